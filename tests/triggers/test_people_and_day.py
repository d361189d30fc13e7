import pytest


@pytest.mark.parametrize(
    "words",
    [
        "见到老李了",
        "我在跟老李吃饭",
        "碰见老李啦",
        "我和老李聊天呢",
        "正在去找老李的路上",
        "老李来了",
        "到老李家了",
        "馬上要見老李",
    ],
)
async def test_being_with_someone_fires_their_reminders(chat, words):
    await chat.say("下次见老李把梯子还他")
    await chat.say("下次见小李问他要照片")
    await chat.say("老李对海鲜过敏")
    sent = await chat.say(words)
    [notice] = sent.notifications
    assert "梯子" in notice.text and "海鲜" in sent.text


@pytest.mark.parametrize(
    "words",
    [
        "老李换工作了",
        "昨天见到老李了",
        "好久没见到老李了",
        "在跟老李打电话",
        "见到老李妈妈了",
        "见到小李了",
        "老李喜欢钓鱼",
    ],
)
async def test_a_mention_fires_nothing(chat, words):
    await chat.say("下次见老李把梯子还他")
    assert not (await chat.say(words)).notifications


async def test_kin_terms_are_one_person(chat):
    await chat.say("下次见我妈问问她体检的事")
    assert (await chat.say("见到老妈了")).when("体检")


async def test_a_dated_meeting_arms_the_trigger_and_takes_it_along(chat):
    await chat.say("下次见老李问他装修的事")
    await chat.say("下次见老李带两盒茶叶")
    await chat.say("周六中午十二点跟老李吃饭")
    await chat.say("吃饭改到周日")
    sent = await chat.wait(days=10)
    assert (sent.when("茶叶"), sent.when("装修")) == (["03-14 09:00"], ["03-15 11:00"])


async def test_a_cancelled_meeting_disarms_it(chat):
    await chat.say("下次见老李问他装修的事")
    await chat.say("周六中午十二点跟老李吃饭")
    await chat.say("周六的吃饭取消")
    assert not (await chat.wait(days=10)).notifications


async def test_an_appointment_is_announced_with_its_start(chat):
    await chat.say("明天三点开会")
    notice = (await chat.wait_until("03-12 14:30")).notifications[0]
    assert notice.text.startswith("15:00 ")
    assert "明天三点开会" in (await chat.tap("详情")).text


async def test_quiet_hours_hold_only_what_was_inferred(chat):
    await chat.say("免打扰改成晚上十点到上午十点")
    await chat.say("明天提醒我浇花")
    await chat.say("明天早上六点提醒我赶车")
    sent = await chat.wait(days=2)
    assert (sent.when("赶车"), sent.when("浇花")) == (["03-12 06:00"], ["03-12 10:00"])


async def test_the_digest_comes_only_with_news(chat):
    await chat.say("醋没了")
    await chat.say("周六下午三点开会")
    sent = await chat.wait_until("03-16 12:00")
    digests = {at.day: one.text for at, one in zip(sent.times, sent, strict=True) if one.kind == "reply"}
    assert list(digests) == [12, 14]
    assert "醋" in digests[12] and "15:00" in digests[14]


async def test_the_digest_moves_and_turns_off(chat):
    await chat.say("醋没了")
    await chat.say("早报改到七点半")
    assert [f"{at:%H:%M}" for at in (await chat.wait(days=1)).times] == ["07:30"]
    await chat.say("白糖没了")
    await chat.say("/settings")
    await chat.tap("关闭早报")
    assert await chat.wait(days=2) == []


async def test_today_shows_the_day_and_what_is_overdue(chat):
    for text in "十点半提醒我关窗", "五点提醒我接孩子", "后天提醒我交表":
        await chat.say(text)
    await chat.wait(hours=1)
    today = (await chat.say("/today")).text
    assert "17:00 接孩子" in today and "关窗" in today and "交表" not in today
