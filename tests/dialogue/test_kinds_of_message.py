import re
from datetime import timedelta

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.chinese.display import length
from core.model.events import Said
from core.store import memories

PIECES = re.split(
    " ",
    "明天 三点 每天 提醒我 浇花 盐 老李 见到 改到 取消 不用 了 吧 吗 ， 再 跳过 暂停 恢复 提前 半小时 "
    "不是 是 把 那个 都 第二个 撤销 除了 买 换成 到 以后 彻底删除 密码 8842 早报 时区 纽约 "
    "/ /list 〇 □ 👨‍👩‍👧 <b> \x00 9999999年后 2月30号",
)


async def test_a_caption_is_read_and_its_photo_comes_back(chat):
    await chat.send(Said(at=chat.now, text="车停在B2层的D区", photo="photo-1"))
    assert [message.photo for message in await chat.say("车停哪了") if message.photo] == ["photo-1"]


async def test_a_photo_without_words_is_kept(chat):
    assert "说明" in (await chat.send(Said(at=chat.now, text="", photo="photo-1"))).text
    assert [memory.photo for memory in await chat.memories()] == ["photo-1"]


async def test_a_forward_is_dated_from_its_first_sending_and_keeps_its_sender(chat):
    yesterday = chat.now - timedelta(days=1)
    assert "物业" in (await chat.send(Said(at=yesterday, text="后天下午两点交车位费", sender="物业"))).text
    assert (await chat.wait(days=3)).when("车位费") == ["03-12 14:00"]


async def test_a_forwarded_fact_replaces_nothing_unasked(chat):
    await chat.say("会议室在三楼")
    await chat.send(Said(at=chat.now, text="会议室在五楼", sender="行政"))
    assert [memory.status for memory in await chat.memories()] == ["kept", "kept"]
    await chat.tap("以这条为准")
    assert [memory.status for memory in await chat.memories()] == ["replaced", "kept"]


async def test_a_message_handled_late_counts_from_when_it_was_sent(chat):
    sent = await chat.send(Said(at=chat.now - timedelta(hours=1), text="十分钟后提醒我关火"))
    assert sent.when("关火") == ["03-11 10:00"]
    assert "本该" in (await chat.tap("详情")).text


async def test_a_message_past_the_limit_and_an_unknown_command_are_told_why(chat):
    assert "4096" in (await chat.say("字" * 4097)).text
    assert "/help" in (await chat.say("/nonsense")).text
    assert await chat.memories() == []


async def test_a_secret_stays_out_of_notifications_and_buttons(chat):
    confirmed = await chat.say("三点提醒我改路由器密码，旧密码是zx81kq22")
    listed = await chat.say("/list")
    sent = await chat.wait(hours=6)
    assert sent.notifications and "zx81kq22" not in sent.text + "".join(confirmed.labels + listed.labels)
    assert all("zx81kq22" in one.hidden for one in (*confirmed, *listed) if "zx81kq22" in one.text)


async def test_a_memory_that_cannot_fire_holds_up_no_other(chat):
    await chat.say("每天三点提醒我浇花")
    await chat.say("三点提醒我遛狗", user=2)
    [broken] = await chat.memories()
    broken.cycle.value = "not a rule"
    async with chat.db.write() as tx:
        await memories.save_schedule(tx, broken)
    sent = await chat.wait(hours=6)
    assert sent.when() == ["03-11 15:00"] and "故障" in sent.text and "浇花" in sent.text


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=7).map("".join), min_size=8, max_size=8)
)
async def test_any_talk_is_answered_and_no_notification_is_too_long(chat, talk):
    for text in talk:
        assert await chat.say(text)
        assert all(length(one.text) <= 15 for one in (await chat.wait(hours=2)).notifications)
