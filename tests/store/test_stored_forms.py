"""What the store's SQL takes for granted about the order and the form of what is written."""

from datetime import time, timedelta

import pytest

from core.model.events import Said
from core.store import inbox, journal, memories, messages, outbox


async def test_a_turn_ties_its_change_its_index_entry_and_its_replies_to_the_right_messages(chat):
    await chat.say("卷尺在工具箱里")
    user_id, said = await chat.user_id(), Said(at=chat.now, text="雨伞在玄关，卷尺在哪？")
    async with chat.db.write() as tx:
        received = await inbox.add(tx, user_id, said, chat.now)
    await chat.app.assistant.handle(user_id, said, chat.now, inbox_id=received.id)
    async with chat.db.read() as tx:
        texts = {message.id: message.text for message in await messages.everything(tx, user_id)}
        change, queued = await journal.latest(tx, user_id), await outbox.waiting(tx)
        indexed = await tx.value("SELECT rowid FROM message_index(?)", f"{user_id}x雨伞")
    assert texts[change.message_id] == texts[indexed] == said.text
    assert len(queued) == 2
    assert [texts[one.message_id] for one in queued] == [one.message.text for one in queued]


@pytest.mark.parametrize(
    ("said", "clock", "found"),
    [
        (["每天晚上七点半提醒我遛狗"], time(7, 30), True),
        (["每天晚上七点半提醒我遛狗"], time(8, 15), False),
        (["每天晚上七点半提醒我遛狗"], time(9), False),
        (["每天晚上七点半提醒我遛狗", "今天的改到八点一刻"], time(8, 15), True),
        (["每周五提醒我浇花"], time(9), True),
        (["每周五提醒我浇花"], time(11, 15), False),
        (["每两小时提醒我喝水"], time(14), True),
        (["每20分钟提醒我看远处"], time(10, 40), True),
        (["该理发了"], time(15), True),
    ],
)
async def test_a_cycle_is_found_by_the_clock_times_that_it_may_fall_at(chat, said, clock, found):
    for text in said:
        await chat.say(text)
    user_id, start = await chat.user_id(), chat.now + timedelta(days=30)
    async with chat.db.read() as tx:
        assert bool(await memories.open_around(tx, user_id, start, start + timedelta(days=1), clock)) == found
