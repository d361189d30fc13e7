import re
from datetime import timedelta
from itertools import count

import pytest

from core.model.events import Said, Tapped
from core.runtime.gate import Gate
from core.store import access, users
from core.wording import access as wording

KEYS = count()


async def opened(live, allowed=None):
    gate = Gate(allowed, "Asia/Shanghai")
    async with live.db.write() as tx:
        return gate, await gate.open(tx)


async def knock(live, gate, telegram_id, text, key=None):
    """The refusal's words, or None when the message is let in."""
    event = Said(at=live.now, text=text)
    async with live.db.write() as tx:
        refusal = await gate.receive(tx, telegram_id, "阿青", event, live.now, key=key or str(next(KEYS)))
    return refusal and refusal.text


async def owner(live):
    async with live.db.read() as tx:
        return await users.owner(tx)


async def terminal_owner(live):
    async with live.db.write() as tx:
        user = await users.add(tx, "Asia/Shanghai", is_owner=True)
    await live.assistant.handle(user.id, Said(at=live.now, text="相册在阁楼上"), live.now)
    return user


async def test_pairing_hands_over_what_was_said_in_the_terminal_and_works_once(live):
    before = await terminal_owner(live)
    gate, code = await opened(live)
    assert await knock(live, gate, 50, "你好") == wording.STRANGER
    assert await knock(live, gate, 50, f"配对码：{code[:4].lower()} {code[4:]}。") is None
    after = await owner(live)
    assert (after.id, after.telegram_id) == (before.id, 50)
    assert await knock(live, gate, 51, code) == wording.WRONG_CODE
    assert (await opened(live))[1] is None


async def test_guessing_is_limited_for_the_guesser_alone(live):
    gate, code = await opened(live)
    for number in range(5):
        assert await knock(live, gate, 50, f"0000000{number}") == wording.WRONG_CODE
    assert "太多" in await knock(live, gate, 50, code)
    assert await knock(live, gate, 51, code) is None


async def test_the_first_listed_id_is_the_owner(live):
    before = await terminal_owner(live)
    gate, code = await opened(live, (60, 2))
    assert (code, (await owner(live)).id) == (None, before.id)
    assert [await knock(live, gate, id_, "在吗") for id_ in (60, 2, 3)] == [None, None, wording.STRANGER]

    gate, _ = await opened(live, (2,))
    assert (await owner(live)).id == 2
    assert await knock(live, gate, 60, "在吗") == wording.STRANGER


@pytest.mark.parametrize(("said_in_telegram", "paired"), [("/help", True), ("球拍在后备箱里", False)])
async def test_pairing_an_open_bot_never_strands_memories(live, said_in_telegram, paired):
    before = await terminal_owner(live)
    await live.assistant.handle(1, Said(at=live.now, text=said_in_telegram), live.now)
    gate, code = await opened(live, "*")
    assert await knock(live, gate, 1, code) is None
    after = await owner(live)
    assert (after.id, after.telegram_id) == (before.id, 1 if paired else None)


async def test_an_update_that_comes_twice_is_stored_once(live):
    gate, _ = await opened(live, "*")
    for _ in range(2):
        assert await knock(live, gate, 70, "hello", key="same") is None
    assert await live.value("SELECT count(*) FROM inbox") == 1


async def test_an_invitation_works_once_for_a_week_and_only_the_owner_can_take_it_back(live):
    async def invite():
        [reply] = await live.assistant.handle(1, Said(at=live.now, text="/invite"), live.now)
        return re.search(r"[0-9A-Z]{8}", reply.text)[0], reply.buttons

    gate, _ = await opened(live, (1,))
    (used, _), (stale, _) = await invite(), await invite()
    assert await knock(live, gate, 2, used) is None
    assert await knock(live, gate, 3, used) == wording.WRONG_CODE
    live.now += timedelta(days=8)
    assert await knock(live, gate, 3, stale) == wording.WRONG_CODE

    _, [[remove]] = await invite()
    for presser, still_member in (2, True), (1, False):
        await live.assistant.handle(presser, Tapped(at=live.now, data=remove.data), live.now)
        async with live.db.read() as tx:
            assert await access.is_member(tx, 2) is still_member
    assert await knock(live, gate, 2, "在吗") == wording.STRANGER
