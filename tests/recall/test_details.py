"""Details that nobody labelled: what came with a change, a code inside a plan, what a task amounts to."""

import pytest


async def ask_after(chat, task, later, question, *, at="2026-03-13 20:00"):
    await chat.say(task)
    await chat.wait_until(at)
    for text in later:
        await chat.say(text)
    return (await chat.say(question)).text


@pytest.mark.parametrize(
    ("task", "later", "question", "wanted"),
    [
        ("周五上午十点跟郑总签协议", "协议签了，35万", "郑总的协议签了多少钱", "35万"),
        ("周五去办签证", "签证办好了，放床头柜了", "签证在哪", "床头柜"),
        ("周六下午两点跟何总开会", "何总的会改到周日下午三点，在金茂大厦", "何总的会在哪", "金茂大厦"),
        ("周五给吴总寄样品", "样品寄了，圆通YT7700123456789", "样品的快递单号是多少", "YT7700123456789"),
    ],
)
async def test_what_came_with_a_change_is_recalled(chat, task, later, question, wanted):
    assert wanted in await ask_after(chat, task, [later], question)


async def test_what_came_with_an_undone_change_is_not(chat):
    later = ["协议签了，35万", "撤销"]
    assert "35万" not in await ask_after(chat, "周五上午十点跟郑总签协议", later, "郑总的协议签了多少钱")


async def test_a_password_that_came_with_a_change_is_not_volunteered(chat):
    text = await ask_after(chat, "周五去银行办卡", ["卡办好了，密码是730915"], "办卡的事怎么样了")
    assert "办卡" in text
    assert "730915" not in text


async def test_a_rebooked_flight_has_its_new_number(chat):
    later = ["去厦门的飞机改到周日上午十点，HU7191"]
    text = await ask_after(chat, "周六上午九点的飞机去厦门，MF8102", later, "我的航班号是多少")
    assert "HU7191" in text
    assert "MF8102" not in text


@pytest.mark.parametrize(
    ("report", "wanted"), [("视力查完了，大夫说三个月查一次", "6月13日"), ("视力查完了", "没找到")]
)
async def test_the_last_time_is_not_the_next(chat, report, wanted):
    assert wanted in await ask_after(chat, "周五上午十点查视力", [report], "下次什么时候查视力")


@pytest.mark.parametrize(
    ("note", "question", "code"),
    [
        ("周六上午九点飞厦门，MF8102", "航班号多少来着", "MF8102"),
        ("周六上午九点的动车去苏州，D3125，3车07A", "我的车次是多少", "D3125"),
        ("周六上午九点的动车去苏州，D3125，3车07A", "座位号是多少", "07A"),
        ("下班去丰巢拿快递，504418", "取件码是啥", "504418"),
        ("今晚住如家酒店，0715", "我的房间号是多少", "0715"),
    ],
)
async def test_a_code_is_known_by_its_shape(chat, note, question, code):
    await chat.say(note)
    text = (await chat.say(question)).text
    assert code in text
    assert "可能" not in text


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("显示器型号是VX2478", "我的航班号是多少"),
        ("周六上午九点的动车去苏州，D3125", "我的航班号是多少"),
        ("周六上午九点飞厦门，MF8102", "去昆明的航班号是多少"),
        ("周六上午九点去机场接我爸，MF8102", "我的航班号是多少"),
        ("今晚住如家酒店，329块", "我的房间号是多少"),
        ("快递员电话13900001111", "取件码是多少"),
        ("下次见小高把雨伞还他", "小高欠我什么"),
        ("小高还在广州", "我还欠小高什么"),
        ("今天下午四点看牙", "今天下午的会是几点"),
    ],
)
async def test_a_likeness_is_no_answer(chat, note, question):
    await chat.say(note)
    assert (await chat.say(question)).text.startswith("没找到")


@pytest.mark.parametrize("question", ["我欠小高啥来着", "我有什么要还给小高的"])
async def test_what_is_to_be_given_back_is_owed(chat, question):
    await chat.say("下次见小高把雨伞还他")
    assert "雨伞" in (await chat.say(question)).text


@pytest.mark.parametrize("question", ["明天下午的会是几点", "何总的会几点"])
async def test_a_meeting_comes_with_its_time_and_its_notes(chat, question):
    await chat.say("明天下午四点见何总")
    await chat.say("何总的会别忘了带名片")
    text = (await chat.say(question)).text
    assert "16:00" in text
    assert "名片" in text


async def test_a_chore_for_a_trip_is_not_the_trip(chat):
    await chat.say("周四到周六去西安出差")
    text = await ask_after(
        chat, "下周二交出差的发票", ["发票交了"], "上次出差是什么时候", at="2026-03-17 12:00"
    )
    assert "3月12日 周四 到 3月14日" in text
    assert "发票" not in text
