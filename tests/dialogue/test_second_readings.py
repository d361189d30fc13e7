"""What may be news of an open thing is kept as new, and one tap makes it that news."""

import pytest


@pytest.mark.parametrize(
    ("plan", "news", "word", "first_notice"),
    [
        ("明天上午十点地板送到", "地板厂说缺货，要周六才能送", "地板", "03-14"),
        ("今天晚上六点半请老何吃饭", "馆子改成八点了", "老何", "03-11 19:00"),
        ("明天下午两点去车站接我妈", "我妈车票改了，明天下午五点到", "接我妈", "03-12 1"),
        ("周五上午九点装宽带", "师傅说周五来不了，要到周日上午", "宽带", "03-15"),
    ],
)
async def test_one_tap_moves_the_old_thing_in_place_of_the_new(chat, plan, news, word, first_notice):
    await chat.say(plan)
    [before] = await chat.memories()
    await chat.wait(hours=1)
    assert "改原来的安排" in (await chat.say(news)).text
    assert (await chat.memories())[0].event_time == before.event_time
    await chat.tap("改「")
    [after] = [one for one in await chat.memories() if one.status == "open"]
    assert after.id == before.id and after.event_time > before.event_time
    assert (await chat.wait_until("03-16 00:00")).when(word)[0].startswith(first_notice)


async def test_a_late_tap_keeps_the_day_that_was_meant_and_can_be_undone(chat):
    await chat.say("周六上午十点地板送到")
    await chat.wait(hours=1)
    await chat.say("地板厂说缺货，要后天才能送")
    await chat.wait(days=1)
    await chat.tap("改「")
    assert f"{(await chat.memories())[0].event_time:%d}" == "13"
    await chat.say("撤销")
    assert {one.status for one in await chat.memories()} == {"open"}
    assert f"{(await chat.memories())[0].event_time:%d}" == "14"


async def test_a_plain_new_thing_offers_no_move(chat):
    await chat.say("明天上午十点地板送到")
    assert "改原来的安排" not in (await chat.say("周六给地板打蜡")).text


async def test_a_report_after_a_notification_offers_to_finish_it(chat):
    await chat.say("今天中午十二点提醒我去游泳馆")
    await chat.wait_until("13:30")
    await chat.say("练完回来了")
    assert (await chat.memories())[0].status == "open"
    await chat.tap("划掉")
    assert (await chat.memories())[0].status == "done"


async def test_a_report_among_other_words_offers_to_finish_what_it_names(chat):
    await chat.say("月底之前交取暖费")
    await chat.wait(days=1)
    await chat.say("取暖费刚在手机上交了，2400")
    await chat.tap("划掉")
    assert not (await chat.wait(days=30)).notifications
