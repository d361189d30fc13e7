"""Every database that a released Kept wrote must open, whole, with today's code."""

import io
import json
import lzma
import sqlite3
import zipfile
from contextlib import closing

import pytest

from bot.settings import Settings
from core.store import access, inbox, outbox, schema, tokens
from core.store.database import FILE_NAME
from tests.bench.life import row_counts
from tests.chatting import Chat, at
from tests.store.make_fixture import FIXTURES, HOME, MARKET, STOPPED_AT, TOKEN

FILES = sorted(FIXTURES.glob("format-*.db.xz"))


@pytest.fixture(params=FILES, ids=lambda file: file.name)
async def old(request, tmp_path):
    """The bot, started again where the fixture's stopped."""
    (tmp_path / FILE_NAME).write_bytes(lzma.decompress(request.param.read_bytes()))
    chat = Chat(Settings(data_dir=tmp_path, overpass_url=None))
    await chat.start(at(STOPPED_AT))
    yield chat
    await chat.stop()


async def exported(chat, form):
    return next(one.document.content for one in await chat.say(f"/export {form}") if one.document)


def layout(path):
    with closing(sqlite3.connect(path)) as db:
        return set(db.execute("SELECT type, name, sql FROM sqlite_master"))


def test_the_current_format_has_a_fixture():
    assert FILES[-1].name == f"format-{max(schema.migrations()):04}.db.xz"


async def test_it_is_sound_and_laid_out_like_a_new_one(old, tmp_path):
    schema.prepare(new := tmp_path / "new" / FILE_NAME)
    assert layout(old.db.path) == layout(new), "a migration was changed after its fixture was written"
    async with old.db.read() as tx:
        assert await tx.value("PRAGMA integrity_check") == "ok"
        assert not await tx.all("PRAGMA foreign_key_check")


async def test_it_exports_everything(old):
    archive = json.loads(await exported(old, "json"))
    memories = archive["memories"]
    assert len(memories) == 17
    assert {one["type"] for one in memories} == {"action", "intent", "knowledge", "recurring"}
    assert {one["status"] for one in memories} == {"open", "kept", "done", "cancelled", "replaced"}
    triggers = {trigger["type"] for one in memories for trigger in one["triggers"]}
    assert triggers == {"time", "periodic", "location", "person"}
    assert "房产证在书房抽屉里" in [one["text"] for one in archive["messages"]]
    assert "合唱团排练" in (await exported(old, "ics")).decode()
    with zipfile.ZipFile(io.BytesIO(await exported(old, "markdown"))) as vault:
        assert any("Monstera" in vault.read(name).decode() for name in vault.namelist())


async def test_it_answers_each_user_from_their_own(old):
    for question, words in {
        "房产证在哪": "保险柜",
        "房产证以前放在哪": "书房抽屉",
        "储藏室的门锁密码是多少": "804617",
        "明天有什么安排": "合唱团排练",
        "/schema 植物": "学名",
    }.items():
        assert words in (await old.say(question)).text, question
    assert "行李箱" not in (await old.say("护照在哪")).text
    assert "行李箱" in (await old.say("护照在哪", user=2)).text


async def test_its_times_and_cycles_fire(old):
    week = await old.wait_until("03-22 08:00")
    assert week.when("物业费") == ["03-12 15:00"]
    assert week.when("洗牙")[0] == "03-13 09:00"
    assert week.when("鱼缸") == ["03-14 09:00", "03-21 09:00"]
    assert week.when("练琴") == week.when("洗车") == week.when("烤箱") == []
    await old.say("恢复练琴的提醒")
    assert (await old.wait_until("03-22 22:00")).when("练琴") == ["03-22 21:00"]


async def test_its_places_and_people_fire(old):
    at_the_market = (await old.pin(*MARKET)).notifications[0].text
    assert "蚝油" in at_the_market and "挂面" not in at_the_market
    await old.wait(hours=1)
    assert (await old.pin(*HOME)).when("被子")
    assert (await old.say("见到老韩了")).when("卷尺")


async def test_its_last_change_is_undone(old):
    await old.say("/undo")
    assert (await old.wait_until("03-14 00:00")).when("包裹") == ["03-13 08:00"]


async def test_its_waiting_work_is_done(old):
    async with old.db.read() as tx:
        [received], [queued] = await inbox.waiting(tx), await outbox.waiting(tx)
    assert await row_counts(old.db, ["jobs"]) == {"jobs": 1}
    await old.app.assistant.handle(received.user_id, received.event, old.now, inbox_id=received.id)
    assert queued.message.text == "还没送出的回复"
    assert queued.message in await old.wait(minutes=1)
    assert await row_counts(old.db, ["outbox", "jobs"]) == {"outbox": 0, "jobs": 0}
    assert "钱包" in (await old.say("社保卡在哪")).text


async def test_its_token_and_members_are_still_let_in(old):
    async with old.db.write() as tx:
        assert (await tokens.holder(tx, TOKEN)).is_owner
        assert await access.is_member(tx, 2)
        assert await access.redeem(tx, "unused", 3, "朋友", old.now)
