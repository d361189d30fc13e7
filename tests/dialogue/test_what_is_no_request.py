"""Words that look like a request, said just after a reminder that they have nothing to do with."""

import pytest


@pytest.fixture
async def errand(chat):
    await chat.say("明天下午三点提醒我取相框")
    await chat.wait(minutes=2)
    return chat


async def fired(chat):
    return (await chat.wait_until("04-30 23:00")).when("相框")


@pytest.mark.parametrize(
    "words",
    [
        "下午带侄子去玄武湖划了船",
        "切菜把手划了个口子",
        "车门被电动车划了",
        "仓库钥匙在前台，别给我弄丢了",
        "蒸蛋要看着火，晚一分钟就老",
        "今天晚点了两个小时，累坏了",
        "【体检中心】您已预约周五上午，请提前20分钟报到。",
        "桥头那家面馆太咸，下回不去了",
        "洗衣机又卡住，彻底不动了",
        "完了完了，护照下个月到期",
        "上周做了肠镜，没什么毛病",
        "整理一下去年的发票，排在周六上午",
        "兽医说打完针先停两天罐头",
        "海鲜隔夜就别吃了",
        "车位号原来是B12，现在改成C07",
        "惊喜的事先别告诉",
        "早上六点半闹钟",
    ],
)
async def test_a_statement_is_kept_and_changes_nothing(errand, words):
    assert "记下了" in (await errand.say(words)).text
    assert await fired(errand) == ["03-12 15:00"]


@pytest.mark.parametrize(
    "words",
    [
        "陶艺课不去了，帮我取消",
        "标书写完了，划掉",
        "删掉八点二十那一个",
        "别的不用管，把周六那个取消",
        "取消周末的提醒",
    ],
)
async def test_a_request_for_something_else_does_not_fall_on_the_last_reminder(errand, words):
    await errand.say(words)
    assert await fired(errand) == ["03-12 15:00"]


@pytest.mark.parametrize("words", ["下雨不去了，取消吧", "师傅不来了，取消吧", "加班不去了，删了吧"])
async def test_a_reason_still_leaves_the_last_reminder_meant(errand, words):
    await errand.say(words)
    assert await fired(errand) == []


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("改下周三", "03-18 15:00"),
        ("改一下周五", "03-13 15:00"),
        ("相框改下午五点了", "03-12 17:00"),
        ("改约下星期一", "03-16 15:00"),
        ("相框改下个月2号", "04-02 15:00"),
        ("还是周末吧", "03-14 15:00"),
        ("往后半小时", "03-12 15:30"),
        ("算了，改周六", "03-14 15:00"),
        ("不行来不及，改成四点", "03-12 16:00"),
    ],
)
async def test_a_short_move_lands_on_the_time_said(errand, words, moment):
    await errand.say(words)
    assert await fired(errand) == [moment]


async def test_how_early_to_come_is_part_of_a_new_appointment(chat):
    reply = await chat.say("周六上午十点面试，提前半小时到")
    assert "没找到" not in reply.text
    assert "03-14 09:30" in (await chat.wait_until("03-14 12:00")).when("面试")


async def test_a_second_errand_for_the_same_shop_is_added(chat):
    await chat.say("到药店提醒我买纱布")
    await chat.say("到药店再提醒我买瓶碘伏")
    assert [memory.summary for memory in await chat.memories()] == ["买纱布", "买瓶碘伏"]


async def test_things_given_one_time_move_together(chat):
    await chat.say("明早六点提醒我浇花，还要倒垃圾")
    await chat.say("改成七点")
    sent = await chat.wait_until("03-12 12:00")
    assert (sent.when("浇花"), sent.when("垃圾")) == (["03-12 07:00"], ["03-12 07:00"])


async def test_asking_for_peace_until_later_is_a_snooze(chat):
    await chat.say("十一点提醒我晾衣服")
    await chat.wait_until("03-11 11:01")
    await chat.say("别催了，一小时后再说")
    assert (await chat.wait_until("03-11 13:00")).when("衣服") == ["03-11 12:01"]
