"""Questions in other words than the note's, and questions about what was never said."""

import pytest

from core.store import database


@pytest.mark.parametrize(
    ("note", "question", "answer"),
    [
        ("卷尺在工具箱最底下", "量尺寸的那个东西在哪", "工具箱"),
        ("挂烫机借给小邹了", "熨衣服的机器在谁那", "小邹"),
        ("电钻借给对门了", "电钻在哪", "对门"),
        ("家里的狗叫来福", "宠物叫什么", "来福"),
        ("茉莉要多晒太阳才不掉叶", "茉莉蔫了怎么办", "晒太阳"),
        ("丫头怕黑", "闺女害怕什么", "怕黑"),
        ("年终奖一月二十号到账", "奖金哪天发", "年终奖"),
        ("存单压在床垫底下", "存款的单子在哪", "床垫"),
        ("我哥在码头开吊车", "我哥是做什么的", "吊车"),
        ("公司的wifi密码是lan2468", "公司无线网怎么连", "lan2468"),
        ("小姑嫁到成都了，姑父开了家茶馆", "姑父做什么生意", "茶馆"),
        ("我的护照2031年到期", "护照什么时候过期", "2031"),
    ],
)
async def test_found_in_other_words(chat, note, question, answer):
    await chat.say(note)
    assert answer in (await chat.say(question)).text


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("俺爹腿不好", "俺爹爱喝啥"),
        ("小川今年上初一", "小川的班主任是谁"),
        ("那本字典借给小邹了", "房产证在哪"),
        ("东门的保安姓牛", "西门的保安姓什么"),
        ("公司的wifi密码是lan2468", "家里的wifi密码是多少"),
        ("帐篷被老柯借走了", "投影仪被谁借走了"),
        ("大女儿在南昌当会计", "二女儿在哪工作"),
        ("楼下老太太的电话是13900001111", "我妈的电话是多少"),
        ("洗衣机开机密码是2468", "咖啡机坏了找谁"),
        ("每月8号给阿姨发工资", "阿姨工资多少"),
    ],
)
async def test_the_nearest_wrong_thing_is_no_answer(chat, note, question):
    await chat.say(note)
    assert "没找到" in (await chat.say(question)).text


@pytest.fixture
async def busy(chat):
    for text in "得把门把手修一下", "买两节电池", "要去补办公交卡", "公交卡补办好了":
        await chat.say(text)
    return chat


@pytest.mark.parametrize(
    "question",
    ["手里还压着哪些活", "有没有漏了没办的事", "还有啥事没弄妥当", "有什么事一直拖着", "还堆着什么任务"],
)
async def test_ways_to_ask_what_is_open(busy, question):
    text = (await busy.say(question)).text
    assert "门把手" in text
    assert "电池" in text
    assert "公交卡" not in text


@pytest.mark.parametrize("question", ["家里还缺点啥", "有什么要补货的", "有哪些东西需要添置"])
async def test_ways_to_ask_what_to_buy(busy, question):
    text = (await busy.say(question)).text
    assert "电池" in text
    assert "门把手" not in text


async def test_what_is_finished(busy):
    text = (await busy.say("哪些事已经办完了")).text
    assert "公交卡" in text
    assert "电池" not in text


async def test_a_plain_lookup_searches_in_one_trip(chat, monkeypatch):
    await chat.say("针线盒在电视柜里")
    searches, fetch = [], database.fetch

    async def counted(connection, statements, **more):
        if any(" MATCH " in sql or "FROM facts" in sql or "calendar_events" in sql for sql, _ in statements):
            searches.append(statements)
        return await fetch(connection, statements, **more)

    monkeypatch.setattr(database, "fetch", counted)
    assert "电视柜" in (await chat.say("针线盒在哪")).text
    assert len(searches) == 1
