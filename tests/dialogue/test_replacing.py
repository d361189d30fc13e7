"""A cycle follows when the thing that it names is replaced."""

import pytest

PILL = "每天早上七点提醒我爸吃氯沙坦"


async def fired(chat):
    return [one.text for one in (await chat.wait_until("03-12 23:00")).notifications]


async def cycles(chat):
    return [memory.summary for memory in await chat.memories() if memory.cycle]


@pytest.mark.parametrize(
    "news",
    [
        "我爸的药换成厄贝沙坦了",
        "老爸的降压药换成了厄贝沙坦",
        "我爸的藥換成厄贝沙坦了",
        "大夫给我爸换成厄贝沙坦了",
        "爸爸现在改吃厄贝沙坦了",
        "氯沙坦换成厄贝沙坦啦",
        "我爸的药从氯沙坦换成厄贝沙坦了",
        "我爸不吃氯沙坦了，改吃厄贝沙坦",
        "我爸的氯沙坦停了，现在吃厄贝沙坦",
        "我爸换药了，现在吃厄贝沙坦",
        "把我爸的药换成厄贝沙坦",
    ],
)
async def test_the_reminder_takes_the_new_name(chat, news):
    await chat.say(PILL)
    assert "改好了" in (await chat.say(news)).text
    assert await fired(chat) == ["提醒我爸吃厄贝沙坦 💊"]


async def test_the_news_is_kept_and_undone_with_the_change(chat):
    await chat.say(PILL)
    await chat.say("我爸的药换成厄贝沙坦了")
    assert len(await chat.memories()) == 2
    await chat.tap("撤销")
    assert [memory.summary for memory in await chat.memories()] == ["提醒我爸吃氯沙坦"]


@pytest.mark.parametrize("more", ["改到九点", "每天早上九点提醒我"])
async def test_a_new_time_may_come_with_it(chat, more):
    await chat.say(PILL)
    await chat.say(f"我爸的药换成厄贝沙坦了，{more}")
    notices = await chat.wait_until("03-12 23:00")
    assert (notices.when("厄贝沙坦"), len(notices.notifications)) == (["03-12 09:00"], 1)


async def test_of_several_medicines_the_one_of_the_same_class_follows(chat):
    for said in PILL, "每天晚上八点提醒我爸吃氯沙坦", "每天中午提醒我爸吃二甲双胍":
        await chat.say(said)
    await chat.say("我爸的药换成厄贝沙坦了")
    assert await cycles(chat) == ["提醒我爸吃厄贝沙坦", "提醒我爸吃厄贝沙坦", "提醒我爸吃二甲双胍"]


async def test_when_two_may_be_meant_it_asks(chat):
    await chat.say(PILL)
    await chat.say("每天中午提醒我爸吃二甲双胍")
    assert "要改哪一条" in (await chat.say("我爸的药换成安舒宁了")).text
    await chat.tap("二甲双胍")
    assert await cycles(chat) == ["提醒我爸吃氯沙坦", "提醒我爸吃安舒宁"]


@pytest.mark.parametrize(
    ("cycle", "news", "reworded"),
    [
        (PILL, "我爸的药换成安舒宁了", "提醒我爸吃安舒宁"),
        (PILL, "我爸的药下周一开始换成厄贝沙坦", "提醒我爸吃厄贝沙坦"),
        ("每天七点提醒我爸吃药", "我爸的药换成厄贝沙坦了", "提醒我爸吃厄贝沙坦"),
        ("每天七点提醒我吃两片氯沙坦", "我的药换成厄贝沙坦了", "吃两片厄贝沙坦"),
        ("每天晚上滴左氧氟沙星", "眼药水换成玻璃酸钠了", "滴玻璃酸钠"),
    ],
)
async def test_what_is_not_sure_is_offered(chat, cycle, news, reworded):
    await chat.say(cycle)
    before = await cycles(chat)
    assert f"要改成「{reworded}」吗" in (await chat.say(news)).text
    assert await cycles(chat) == before
    await chat.say("好的")
    assert await cycles(chat) == [reworded]


@pytest.mark.parametrize(
    ("cycle", "news", "reworded"),
    [
        ("每天早上喝牛奶", "牛奶换成豆浆了", "喝豆浆"),
        ("每周日送女儿上书法课", "女儿的书法课换成围棋课了", "送女儿上围棋课"),
    ],
)
async def test_other_things_follow_too(chat, cycle, news, reworded):
    await chat.say(cycle)
    await chat.say(news)
    assert await cycles(chat) == [reworded]


@pytest.mark.parametrize(
    ("cycle", "news"),
    [
        (PILL, "我妈的药换成厄贝沙坦了"),
        (PILL, "我的药换成厄贝沙坦了"),
        (PILL, "我爸的感冒药换成布洛芬了"),
        (PILL, "我爸的药没换成厄贝沙坦"),
        (PILL, "我爸的药改成半片了"),
        (PILL, "我爸改吃素了"),
        ("每周六给儿子刷鞋", "儿子的鞋换成安踏了"),
        ("每三个月换一次邮箱密码", "邮箱密码改成tulip88了"),
        ("每天晚上给手机充电", "手机换成小米手机了"),
    ],
)
async def test_other_news_leaves_the_cycle_alone(chat, cycle, news):
    await chat.say(cycle)
    before = await cycles(chat)
    assert "照着改" not in (await chat.say(news)).labels
    assert await cycles(chat) == before
