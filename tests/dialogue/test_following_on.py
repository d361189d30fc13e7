"""A message that leans on the one before it, or on a day that Kept knows."""

import pytest


@pytest.mark.parametrize(
    ("first", "then", "word", "fires"),
    [
        ("明天早上七点叫我起来蒸包子", "顺便把雨衣找出来", "雨衣", ["03-12 07:00"]),
        ("周五晚上七点同学聚会", "那天让我弟去遛狗", "遛狗", ["03-13 09:00"]),
        ("周五晚上七点同学聚会", "前一天晚上熨衬衫", "衬衫", ["03-12 19:00"]),
        ("周五下午四点十分爸到火车站", "提醒我提前四十分钟开车去接", "开车", ["03-13 15:30"]),
        ("周四下午两点跟供应商开会", "周五下午两点也有一场", "供应商", ["03-12 13:00", "03-13 13:00"]),
    ],
)
async def test_it_takes_its_time_from_the_last_reminder(chat, first, then, word, fires):
    await chat.say(first)
    await chat.wait(minutes=1)
    await chat.say(then)
    sent = (await chat.wait_until("03-20 23:00")).when(word)
    assert [at for at in sent if not at.endswith("14:00")] == fires


async def test_it_does_not_once_the_talk_has_gone_cold(chat):
    await chat.say("明天早上七点叫我起来蒸包子")
    await chat.wait(hours=2)
    await chat.say("顺便把雨衣找出来")
    assert (await chat.wait_until("03-20 23:00")).when("雨衣") == []


async def test_a_story_about_that_day_sets_nothing(chat):
    await chat.say("周五晚上七点同学聚会")
    await chat.say("那天班长喝多了")
    assert (await chat.wait_until("03-20 23:00")).when("班长") == []


async def test_a_known_day_dates_an_errand_and_stays_as_it_is(chat):
    await chat.say("外婆生日是3月20号")
    await chat.wait(days=1)
    await chat.say("外婆生日前两天提醒我订寿桃")
    await chat.say("外婆生日那天晚上打个视频")
    sent = await chat.wait_until("03-21 23:00")
    assert sent.when("寿桃") == ["03-18 09:00"]
    assert sent.when("视频") == ["03-20 19:00"]
    assert sent.when("外婆生日") == ["03-17 09:00", "03-20 09:00"]


async def test_one_more_thing_joins_the_last_errand(chat):
    await chat.say("网上给爸买双棉鞋")
    assert "给爸买双棉鞋、手套" in (await chat.say("还有手套")).text
    await chat.say("周五前把报销单交了")
    assert "报销单交了，加班单" in (await chat.say("还有加班单")).text


@pytest.mark.parametrize("words", ["还有个问题", "还有时间", "还有三个苹果"])
async def test_what_there_still_is_joins_nothing(chat, words):
    await chat.say("周五前把报销单交了")
    assert "改好了" not in (await chat.say(words)).text


async def test_a_booking_that_came_off_becomes_its_appointment(chat):
    await chat.say("明早七点抢口腔医院的号")
    await chat.wait_until("03-12 07:05")
    reply = await chat.say("抢到了，周六上午十点，正畸科")
    assert "口腔医院，正畸科" in reply.text
    assert "03-14 09:00" in (await chat.wait_until("03-15 00:00")).when("口腔医院")


async def test_a_reason_after_a_new_time_is_not_what_moves(chat):
    await chat.say("每周六上午九点打网球")
    await chat.say("周六带爸去钓鱼")
    await chat.say("周日吧，周六要打网球")
    sent = await chat.wait_until("03-16 00:00")
    assert (sent.when("网球"), sent.when("钓鱼")) == (["03-14 09:00"], ["03-15 09:00"])


async def test_protesting_at_the_wrong_target_takes_the_change_back(chat):
    await chat.say("每周六上午九点打网球")
    await chat.say("网球改到周日")
    await chat.say("不是改网球！")
    assert (await chat.wait_until("03-16 00:00")).when("网球") == ["03-14 09:00"]


async def test_protesting_at_the_wrong_day_moves_it(chat):
    await chat.say("周四上午九点提醒我寄合同")
    await chat.say("改到周五")
    await chat.say("不是改到周五，是周六")
    assert (await chat.wait_until("03-16 00:00")).when("合同") == ["03-14 09:00"]
