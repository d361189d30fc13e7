"""A message is never swallowed by what it merely resembles, and a change spares what it was not about."""

from datetime import datetime

import pytest

from core.model.events import Said
from tests.dialogue.test_undo_and_erasure import on_disk


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("按伦敦时间明天上午九点提醒我连线", "连线"),
        ("明天九点把早报发到群里", "早报"),
        ("下午三点上课手机开勿扰", "上课"),
        ("明天把桌子抹干净", "桌子"),
        ("周五前把旧硬盘的资料彻底删除", "硬盘"),
        ("见到老李了，半小时后提醒我挪车", "挪车"),
        ("花浇了，房东说周五前要交水费", "水费"),
    ],
)
async def test_a_reminder_inside_a_set_phrase_is_kept(chat, text, word):
    await chat.say("下次见老李还书")
    await chat.say("记得浇花")
    await chat.say(text)
    assert (await chat.wait(days=4)).when(word)
    assert "Asia/Shanghai" in (settings := (await chat.say("/settings")).text) and "早报：08:00" in settings


@pytest.mark.parametrize(
    "text", ["奶茶到了，点错了甜度", "我在想巴黎", "要是下雨，花就不浇了", "方案来不及了，推到周五"]
)
async def test_passing_remarks_change_nothing(chat, text):
    await chat.say("每天三点提醒我浇花")
    await chat.say(text)
    assert (await chat.wait(days=1)).when("浇花") == ["03-11 15:00"]


async def test_a_moved_occurrence_outlives_other_days_buttons(chat):
    await chat.say("每天晚上八点提醒我吃钙片")
    await chat.say("明天的钙片改到晚上九点")
    await chat.wait_until("20:01")
    assert "21:00" in (await chat.tap("完成")).text
    assert (await chat.wait_until("03-13 23:00")).when() == ["03-12 21:00", "03-13 20:00"]


@pytest.mark.parametrize("word", ["完成", "稍后"])
async def test_answering_the_first_of_two_times_spares_the_second(chat, word):
    await chat.say("明天上午九点和下午三点提醒我量体温")
    await chat.wait_until("03-12 09:01")
    await chat.tap(word)
    assert "03-12 15:00" in (await chat.wait(days=1)).when()


@pytest.mark.parametrize(
    ("cycle", "first", "expected"),
    [
        ("每天晚上八点提醒我吃钙片，共2次", "好", ["03-11 21:00", "03-12 21:00"]),
        ("每天晚上八点提醒我吃钙片", "明天的钙片跳过", ["03-11 21:00", "03-13 21:00"]),
    ],
)
async def test_a_new_clock_time_keeps_a_cycles_end_and_skips(chat, cycle, first, expected):
    for text in cycle, first, "钙片改到晚上九点":
        await chat.say(text)
    assert (await chat.wait_until("03-13 23:00")).when() == expected


async def test_a_dose_that_is_done_does_not_come_again_at_its_new_time(chat):
    await chat.say("每天十一点提醒我吃钙片")
    await chat.wait_until("11:01")
    await chat.tap("完成")
    await chat.say("钙片改到中午十二点")
    assert (await chat.wait_until("03-12 23:00")).when() == ["03-12 12:00"]


async def test_an_ended_cycle_leaves_the_list(chat):
    await chat.say("每天晚上八点提醒我吃钙片，共2次")
    await chat.wait(days=9)
    assert "钙片" not in (await chat.say("/list")).text


async def test_mending_a_typo_keeps_the_snooze_and_the_buttons(chat):
    await chat.say("十分钟后提醒我关伙")
    await chat.wait(minutes=11)
    await chat.tap("稍后")
    await chat.say("十分钟后提醒我关活", edit=True)
    await chat.say("十分钟后提醒我关火", edit=True)
    assert (await chat.wait(hours=1)).when("关") == ["03-11 10:21"]
    assert [memory.summary for memory in await chat.memories()] == ["关火"]


async def test_a_second_edit_leaves_one_reminder(chat):
    await chat.say("三点提醒我关窗")
    await chat.say("四点提醒我关门", edit=True)
    await chat.say("五点提醒我关灯", edit=True)
    assert (await chat.wait(days=1)).when() == ["03-11 17:00"]


async def test_a_like_reminder_is_no_duplicate_and_a_repeat_can_add_a_nag(chat):
    for text in (
        "三点提醒我给Lily妈打电话",
        "三点提醒我给Lily打电话",
        "四点提醒我关阀门",
        "四点提醒我关阀门，每10分钟催我直到完成",
    ):
        await chat.say(text)
    sent = await chat.wait_until("16:15")
    assert (len(sent.when("电话")), len(sent.when("阀门"))) == (2, 2)


async def test_two_things_due_together_that_share_most_words_stay_two(chat):
    await chat.say("周五前要交住宅物业费")
    await chat.say("周五前要交物业费")
    assert len(await chat.memories()) == 2


async def test_undoing_a_zone_or_a_move_makes_no_extra_notification(chat):
    await chat.say("每天晚上八点提醒我拉伸")
    await chat.say("我到伦敦了")
    await chat.wait_until("21:00")
    await chat.say("/undo")
    await chat.say("明天三点提醒我浇花")
    await chat.say("改到四点")
    assert (await chat.wait_until("03-12 16:30")).when() == ["03-12 16:00"]
    await chat.say("/undo")
    assert (await chat.wait_until("03-12 23:00")).when() == ["03-12 20:00"]


async def test_a_snooze_works_as_the_clocks_go_back(chat):
    await chat.say("/timezone 纽约")
    await chat.wait_until(datetime.fromisoformat("2026-11-01T01:40-04:00"))
    await chat.say("十五分钟后提醒我关火")
    await chat.wait(minutes=16)
    await chat.tap("稍后")
    assert len((await chat.wait(minutes=11)).notifications) == 1


async def test_a_time_with_nothing_to_it_takes_the_next_words(chat):
    await chat.say("明天提醒我")
    await chat.say("给姑姑寄茶叶")
    [notice] = (await chat.wait(days=2)).notifications
    assert "茶叶" in notice.text


async def test_a_secret_that_was_undone_can_be_erased_and_stays_so(chat):
    first = Said(at=chat.now, ref="7", text="门禁密码是884213")
    await chat.send(first)
    await chat.say("/undo")
    await chat.say("彻底删除门禁密码")
    await chat.tap("确认")
    assert b"884213" not in on_disk(chat)
    assert await chat.send(first.model_copy(update={"edited": True})) == []
    assert await chat.memories() == []


async def test_a_bare_forget_and_a_passing_yes_erase_nothing(chat):
    for text in "记得浇花", "记得还书", "/list", "/forget", "好的", "/forget 全部", "好的":
        await chat.say(text)
    assert len(await chat.memories()) == 2


async def test_what_is_overdue_can_be_cleared_at_once(chat):
    for text in "十一点提醒我关窗", "十二点提醒我订饭", "周日提醒我洗车":
        await chat.say(text)
    await chat.wait(days=1)
    await chat.say("过期的都取消")
    assert [memory.status for memory in await chat.memories()] == ["cancelled", "cancelled", "open"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [("晚上十点以后别打扰我", "22:00–08:00"), ("关掉免打扰", "免打扰：关着"), ("把早报调到六点半", "06:30")],
)
async def test_settings_in_words(chat, text, shown):
    assert shown in (await chat.say(text)).text


@pytest.mark.parametrize(
    ("task", "remark"),
    [
        ("周五下午三点跟客户开会", "打印材料，提前一天"),
        ("周六早上八点的飞机去成都", "对门老刘的航班取消了"),
        ("周五还老刘两百块", "老刘还了我两百块"),
        ("明天三点给舅舅打电话", "舅舅给我打电话了"),
        ("给外甥买球鞋", "给自己买了双球鞋"),
        ("周日提醒我洗窗帘", "上个月洗了窗帘"),
        ("周五前交年报", "我还以为年报交了"),
        ("下次见老刘要收据", "昨天见到老刘了"),
    ],
)
async def test_a_remark_that_only_resembles_a_task_leaves_it_as_it_is(chat, task, remark):
    await chat.say(task)
    [before] = await chat.memories()
    await chat.say(remark)
    assert (await chat.memories())[0] == before


async def test_an_alarm_after_a_notification_is_its_own(chat):
    await chat.say("十分钟后提醒我关火")
    await chat.wait(minutes=11)
    await chat.say("明早七点叫我")
    sent = await chat.wait(days=1)
    assert (sent.when(), sent.when("关火")) == (["03-12 07:00"], [])


async def test_details_and_further_leads_go_onto_the_appointment(chat):
    for text in "周六上午十点看牙", "那天记得带医保卡", "提前一天提醒我", "再提前半小时提醒一次":
        await chat.say(text)
    [memory] = await chat.memories()
    assert "医保卡" in memory.summary
    assert {"03-13 10:00", "03-14 09:30"} <= set((await chat.wait(days=4)).when("看牙"))


async def test_a_cycle_takes_one_more_time_of_day(chat):
    await chat.say("每天晚上八点提醒我吃钙片")
    await chat.say("再加一个早上七点的")
    assert (await chat.wait_until("03-12 23:00")).when("钙片") == [
        "03-11 20:00",
        "03-12 07:00",
        "03-12 20:00",
    ]


async def test_a_booking_that_is_done_leaves_its_appointment(chat):
    await chat.say("明天提醒我预约体检")
    await chat.say("体检约好了，3月20号早上八点")
    assert (await chat.wait(days=10)).when("体检")[0] == "03-20 07:00"


async def test_numbers_count_in_the_list_just_shown(chat):
    for text in "明天交电费", "后天交水费", "周六交燃气费", "/list", "1和3都交了":
        await chat.say(text)
    assert [memory.status for memory in await chat.memories()] == ["done", "open", "done"]


async def test_a_recheck_said_with_a_report_names_what_it_is_of(chat):
    await chat.say("十一点提醒我去看牙")
    await chat.wait(hours=3)
    await chat.say("牙看完了，医生说两周后复查")
    assert (await chat.wait(days=15)).when("牙") == ["03-25 09:00"]


async def test_what_was_taken_for_small_talk_can_still_be_recalled(chat):
    await chat.say("写一篇作文")
    assert "作文" in (await chat.say("/recall 作文")).text


@pytest.mark.parametrize("good", ["方便面", "节能灯", "功能饮料"])
async def test_a_word_inside_a_goods_name_makes_no_remark_of_buying_it(chat, good):
    await chat.say(f"去超市买{good}")
    assert good in (await chat.say("到超市了")).text


async def test_nagging_needs_no_known_verb(chat):
    await chat.say("每隔十分钟催我传签收单直到我弄完")
    assert (await chat.wait(minutes=25)).when("签收单") == ["03-11 10:10", "03-11 10:20"]


async def test_cannot_go_is_no_question(chat):
    await chat.say("每周三晚上八点去健身房")
    await chat.say("今晚要加班，健身去不了了")
    assert (await chat.wait_until("03-19 00:00")).when("健身") == ["03-18 20:00"]


async def test_a_long_notification_says_that_there_is_more(chat):
    await chat.say("到家把阳台上晒的那两床厚被子收进柜子")
    await chat.say("到家给物业打电话")
    assert "2项" in (await chat.say("到家了")).text


@pytest.mark.parametrize(
    ("told", "then", "word"),
    [
        ("家里没醋了，还有乐乐的牛奶", "到超市了", "牛奶"),
        ("家长会上问一下孙老师能不能换座位", "见到孙老师了", "座位"),
        ("下次见老何还他钥匙", "跟老何碰上头了", "钥匙"),
        ("下次见老何还他钥匙", "到茶馆了，已经见到老何", "钥匙"),
        ("下次见到小何跟她要一月份的发票", "/list", "一月份"),
    ],
)
async def test_the_end_of_a_sentence_is_not_dropped(chat, told, then, word):
    await chat.say(told)
    assert word in (await chat.say(then)).text
