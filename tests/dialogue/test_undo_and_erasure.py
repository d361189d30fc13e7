import pytest

from core.model.events import Said


def on_disk(chat):
    return b"".join(path.read_bytes() for path in chat.settings.data_dir.glob("kept.db*"))


@pytest.mark.parametrize("change", ["浇花改到五点", "浇花取消", "花浇了", "改成浇菜", "暂停浇花"])
@pytest.mark.parametrize("how", ["/undo", "撤销"])
async def test_undo_restores_what_was_there(chat, change, how):
    await chat.say("三点提醒我浇花")
    before = await chat.memories()
    await chat.say(change)
    assert await chat.memories() != before
    await chat.say(how)
    assert await chat.memories() == before


async def test_undo_walks_back_step_by_step(chat):
    await chat.say("三点提醒我浇花")
    await chat.say("改到五点")
    await chat.say("/undo")
    await chat.say("/undo")
    assert await chat.memories() == []
    assert "没有可以撤销" in (await chat.say("/undo")).text


async def test_a_new_value_replaces_the_old_until_it_is_undone(chat):
    await chat.say("户口本在床头柜里")
    await chat.say("户口本挪到保险柜了")
    assert [memory.status for memory in await chat.memories()] == ["replaced", "kept"]
    await chat.tap("撤销")
    answer = (await chat.say("户口本在哪")).text
    assert "床头柜" in answer and "保险柜" not in answer
    assert "已经撤销" in (await chat.tap("撤销")).text


async def test_an_edit_redoes_the_message_from_when_it_was_sent(chat):
    await chat.say("半小时后提醒我关窗")
    await chat.wait(minutes=10)
    await chat.say("半小时后提醒我关门", edit=True)
    assert await chat.say("半小时后提醒我关门", edit=True) == []
    sent = await chat.wait(hours=1)
    assert (sent.when("关门"), sent.when("关窗")) == (["03-11 10:30"], [])
    assert not (await chat.say("半小时后提醒我关大门", edit=True)).notifications


async def test_undoing_an_edit_brings_the_first_version_back(chat):
    await chat.say("三点提醒我关窗")
    await chat.say("四点提醒我关门", edit=True)
    await chat.say("/undo")
    assert [one.text[:2] for one in (await chat.wait(hours=9)).notifications] == ["关窗"]


async def test_a_reply_corrects_a_transcript(chat):
    heard = await chat.send(Said(at=chat.now, ref="voice", text="半小时后提醒我收遗物", spoken=True))
    assert "收遗物」" in heard.text
    await chat.wait(minutes=1)
    await chat.say("半小时后提醒我收衣物", reply=True)
    sent = await chat.wait(hours=1)
    assert (sent.when("衣物"), sent.when("遗物")) == (["03-11 10:30"], [])


@pytest.mark.parametrize("words", ["彻底删除保险箱密码", "/forget 保险箱密码"])
async def test_erasure_asks_and_then_leaves_nothing_in_the_file(chat, words):
    await chat.say("雨伞在玄关")
    await chat.say("保险箱密码是qx7731old")
    await chat.say("保险箱密码改成qx8842new了")
    assert "qx8842new" in (await chat.say("保险箱密码是多少"))[0].hidden
    await chat.say(words)
    assert b"qx8842new" in on_disk(chat)
    await chat.tap("确认")
    assert b"qx8842new" not in on_disk(chat) and b"qx7731old" not in on_disk(chat)
    assert [memory.summary for memory in await chat.memories()] == ["雨伞在玄关"]
    await chat.say("/undo")
    assert "没找到" in (await chat.say("保险箱密码是多少")).text


async def test_saying_no_erases_nothing(chat):
    await chat.say("雨伞在玄关")
    await chat.say("彻底删除雨伞那条")
    await chat.say("算了")
    assert "过期" in (await chat.tap("确认")).text
    assert len(await chat.memories()) == 1


async def test_erasing_everything_spares_other_users(chat):
    await chat.say("雨伞在zz玄关")
    await chat.say("三点提醒我浇花")
    await chat.say("雨伞在车里", user=2)
    await chat.say("/forget 全部")
    await chat.say("确定")
    assert await chat.memories() == [] and "zz玄关".encode() not in on_disk(chat)
    assert len(await chat.memories(user=2)) == 1
