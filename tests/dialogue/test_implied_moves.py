"""A new time that is given without naming the thing, or for only some of a cycle's days."""

import pytest


@pytest.mark.parametrize(
    ("journey", "words", "first_notice"),
    [
        ("周六早上八点的高铁去南京", "车票改签了，九点四十的", ["03-14 07:40"]),
        ("周六早上八点的高铁去南京", "火车票改到周日了", ["03-15 06:00"]),
        ("周五下午三点的飞机去南京", "航班改签了，晚上七点的", ["03-13 16:00"]),
        ("周五下午三点的飞机去南京", "机票退了", []),
        ("周五下午三点的飞机去南京", "去厦门的机票改到周六了", ["03-13 12:00"]),
        ("周五下午三点的飞机去南京", "电影票改到周六了", ["03-13 12:00"]),
        ("周五下午三点的飞机去南京", "机票搞定了", ["03-13 12:00"]),
    ],
)
async def test_a_ticket_stands_for_its_journey(chat, journey, words, first_notice):
    await chat.say(journey)
    await chat.wait(hours=1)
    await chat.say(words)
    assert (await chat.wait_until("03-16 00:00")).when("南京")[:1] == first_notice


@pytest.mark.parametrize(
    ("plan", "words", "word", "notices"),
    [
        ("周六去爬山", "周六下雨，周日去吧", "爬山", ["03-15 09:00"]),
        ("今天下午把报表给小刘", "小刘今天不在，明天给她", "报表", ["03-12 15:00"]),
        ("今天下午把报表给小刘", "老陈今天不在，明天给他", "报表", ["03-11 15:00"]),
        ("明天下午三点去看牙", "牙医明天不在，周五再去", "看牙", ["03-13 14:00", "03-13 15:00"]),
    ],
)
async def test_the_day_that_fell_through_says_what_moves(chat, plan, words, word, notices):
    await chat.say(plan)
    await chat.say("周六交房租")
    await chat.wait(hours=1)
    await chat.say(words)
    sent = await chat.wait_until("03-16 00:00")
    assert (sent.when(word), sent.when("房租")) == (notices, ["03-14 09:00"])


async def test_with_no_verb_to_go_by_it_asks(chat):
    await chat.say("周六去爬山")
    await chat.wait(hours=1)
    assert "哪一个" in (await chat.say("周六要加班，改到周日")).text
    await chat.tap("爬山")
    assert (await chat.wait_until("03-16 00:00")).when("爬山") == ["03-15 09:00"]


async def test_going_another_day_moves_an_announced_appointment(chat):
    await chat.say("明天下午三点去看牙")
    await chat.wait_until("03-12 14:05")
    await chat.say("今天去不了，明天再去")
    assert (await chat.wait_until("03-16 00:00")).when("看牙") == ["03-13 14:00", "03-13 15:00"]


@pytest.mark.parametrize(
    ("words", "hours"),
    [
        ("后天改到八点", "7 8 7 7 7 7 7 7 7 7 7"),
        ("这周末改到九点", "7 7 9 9 7 7 7 7 7 7 7"),
        ("下周改到八点", "7 7 7 7 8 8 8 8 8 8 8"),
        ("周末改到九点", "7 7 9 9 7 7 7 7 7 9 9"),
        ("周末的起床闹钟改到九点", "7 7 9 9 7 7 7 7 7 9 9"),
        ("以后工作日改到六点", "6 6 7 7 6 6 6 6 6 7 7"),
        ("下周起改到八点", "7 7 7 7 8 8 8 8 8 8 8"),
        ("从后天开始改成八点", "7 8 8 8 8 8 8 8 8 8 8"),
        ("改成每周五", "7 7"),
        ("改成每周五六点", "6 6"),
        ("改成每周五18点", "18 18"),
    ],
)
async def test_some_days_of_a_daily_cycle_get_another_hour(chat, words, hours):
    await chat.say("每天早上七点叫我起床")
    await chat.say(words)
    sent = await chat.wait_until("03-22 23:00")
    assert " ".join(str(int(at[6:8])) for at in sent.when("起床")) == hours


async def test_undo_makes_one_cycle_of_the_two_again(chat):
    await chat.say("每天早上七点叫我起床")
    assert "其余的日子照旧" in (await chat.say("周末改到九点")).text
    await chat.say("撤销")
    sent = await chat.wait_until("03-15 23:00")
    assert sent.when("起床") == [f"03-{day} 07:00" for day in range(12, 16)]


@pytest.mark.parametrize(
    ("plan", "words", "first_notice"),
    [
        ("周四下午三点张敏来烫头", "张敏打电话说周四来不了，推到下周一同一时间", "03-16 14:00"),
        ("今天下午两点师傅来烫头", "烫头的师傅说今天过不来，明天上午来", "03-12 08:00"),
        ("今天下午两点提醒我去烫头", "烫头今天去不成了，来了个客人，后天再去吧", "03-13 14:00"),
    ],
)
async def test_a_new_day_among_news_and_reasons_moves_it(chat, plan, words, first_notice):
    await chat.say(plan)
    await chat.wait(hours=1)
    await chat.say(words)
    assert (await chat.wait_until("03-17 00:00")).when("烫头")[0] == first_notice


async def test_not_cancelled_but_moved_brings_it_back(chat):
    await chat.say("明天上午十点提醒我去社保局，带上户口本")
    await chat.say("社保局不去了")
    await chat.say("社保局不是取消，是改到周五上午十点")
    assert (await chat.wait_until("03-17 00:00")).when("社保局") == ["03-13 10:00"]


@pytest.mark.parametrize(
    ("cycle", "notices"), [("每周三", ["03-12 11:00"]), ("每天", ["03-12 11:00", "03-13 11:00"])]
)
async def test_a_turn_that_is_put_off_is_made_up_once(chat, cycle, notices):
    await chat.say(f"{cycle}上午十一点做盘点")
    await chat.wait_until("11:20")
    await chat.say("今天停电做不了，明天再做")
    assert (await chat.wait_until("03-13 23:00")).when("盘点") == notices


@pytest.mark.parametrize("words", ["下个月起房贷改成15号还", "从下个月开始，房贷改到15号"])
async def test_a_change_from_next_month_spares_this_one(chat, words):
    await chat.say("每个月20号还房贷")
    await chat.say(words)
    assert (await chat.wait_until("05-31 00:00")).when("房贷") == [
        "03-20 09:00",
        "04-15 09:00",
        "05-15 09:00",
    ]


async def test_a_pause_for_an_absence_begins_with_it(chat):
    await chat.say("每天晚上八点去跑步")
    await chat.say("下周去广州出差，跑步先停一周")
    assert "跑步" not in (await chat.say("下周二有什么安排")).text
    days = [int(at[3:5]) for at in (await chat.wait_until("03-23 23:00")).when("跑步")]
    assert days == [11, 12, 13, 14, 15, 23]


async def test_too_often_gives_the_cycle_another_length(chat):
    await chat.say("每三天提醒我给鱼缸换水")
    await chat.say("算了太勤了，一周一次吧")
    assert (await chat.wait_until("03-26 00:00")).when("鱼缸") == ["03-18 09:00", "03-25 09:00"]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("遛狗那个周六周日不用提醒", [11, 12, 13, 16, 17, 18, 19]),
        ("我下周一到周三在兰州出差，这三天遛狗不用提醒我", [11, 12, 13, 14, 15, 19]),
        ("这几天让邻居帮忙，下周二再开始提醒我", [17, 18, 19]),
    ],
)
async def test_a_cycle_is_silent_on_just_the_days_that_are_meant(chat, words, days):
    await chat.say("每天晚上八点提醒我遛狗")
    await chat.say(words)
    assert [int(at[3:5]) for at in (await chat.wait_until("03-19 23:00")).when("遛狗")] == days


async def test_rebooking_is_of_the_journey(chat):
    await chat.say("明天下午五点的高铁回西安")
    await chat.say("后天交房租")
    await chat.say("事情办得快，我改签到明天上午十点了")
    assert (await chat.wait(days=2)).when("西安")[0] == "03-12 08:00"
