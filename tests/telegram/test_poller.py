import asyncio
import sqlite3
from contextlib import aclosing, closing

import pytest

from bot.telegram import poller as poller_module
from bot.telegram.courtesies import Courtesies
from bot.telegram.poller import Poller
from core.runtime import patience
from core.runtime.clock import Bell, system_clock
from core.runtime.gate import Gate
from core.runtime.health import Health
from core.store import inbox, schema
from core.store.database import Database


@pytest.fixture
async def db(api, client, tmp_path, monkeypatch):
    """A database that a poller is filling."""
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(patience, "STORAGE_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(poller_module, "backoff", lambda failures: 0)
    async with Database.open(tmp_path, durable=False) as db, aclosing(Courtesies(client)) as courtesies:
        poller = Poller(client, db, Gate("*", "UTC"), courtesies, Health(db, system_clock), system_clock)
        await poller.connect()
        polling = asyncio.create_task(poller.run(Bell()))
        yield db
        polling.cancel()
        await asyncio.gather(polling, return_exceptions=True)


async def stored_once_confirmed(api, db):
    await asyncio.to_thread(api.until, lambda: not api.unconfirmed)
    async with db.read() as tx:
        return [received.event.text for received in await inbox.waiting(tx)]


async def stuck(caplog):
    async with asyncio.timeout(30):
        while "cannot write" not in caplog.text:
            await asyncio.sleep(0.01)
    await asyncio.sleep(0.1)


async def test_an_update_stays_unconfirmed_while_the_database_is_locked(api, db, caplog):
    with closing(sqlite3.connect(db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        api.post(1, "锁着的时候说的")
        await stuck(caplog)
        assert len(api.unconfirmed) == 1
    assert await stored_once_confirmed(api, db) == ["锁着的时候说的"]


async def test_an_update_stays_unconfirmed_while_the_disk_is_full(api, db, caplog):
    async with db.write() as tx:
        await tx.run("PRAGMA max_page_count = 1")
    api.post(1, "满" * 4096)
    await stuck(caplog)
    assert len(api.unconfirmed) == 1
    async with db.write() as tx:
        await tx.run("PRAGMA max_page_count = 100000")
    assert await stored_once_confirmed(api, db) == ["满" * 4096]


async def test_ids_may_start_again_lower_after_an_idle_spell(api, db, monkeypatch):
    monkeypatch.setattr("bot.telegram.client.POLL_SECONDS", 0)
    api.post(1, "上周的")
    await stored_once_confirmed(api, db)
    polls = len(api.called("getUpdates"))
    await asyncio.to_thread(api.until, lambda: len(api.called("getUpdates")) > polls)
    api.update(update_id=1, message=api.message(1, text="这周的"))
    assert await stored_once_confirmed(api, db) == ["上周的", "这周的"]
