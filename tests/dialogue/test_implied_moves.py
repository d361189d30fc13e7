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
