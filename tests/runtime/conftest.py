"""The live runtime in this process, with a channel and a clock that a test controls."""

import asyncio
from collections import defaultdict, deque
from contextlib import asynccontextmanager, suppress
from datetime import datetime

import pytest

from bot.app import open_app
from bot.settings import Settings
from core.model.events import Said
from core.runtime import patience, sender, workers
from core.runtime.channel import Channel
from core.runtime.live import Runtime
from core.store import schema, users


class Recorder(Channel):
    """`faults[telegram id]` holds what the next sends to that user raise."""

    def __init__(self):
        self.sent = []
        self.faults = defaultdict(deque)

    def reaches(self, user):
        return user.telegram_id is not None

    async def send(self, user, message):
        if self.faults[user.telegram_id]:
            raise self.faults[user.telegram_id].popleft()
        self.sent.append((user.telegram_id, message))
        return f"m{len(self.sent)}"


class Live:
    """Users 1 to 3 exist, each with the same number as their Telegram id."""

    def __init__(self, app):
        self.db, self.assistant, self.jobs = app.db, app.assistant, {}
        self.channel = Recorder()
        self.now = datetime.fromisoformat("2026-05-06T10:00+08:00")

    def runtime(self):
        return Runtime(self.assistant, self.jobs, self.channel, clock=lambda: self.now)

    @asynccontextmanager
    async def running(self):
        task = asyncio.create_task(self.runtime().run())
        try:
            yield
        finally:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task

    async def say(self, text, user=1):
        await self.runtime().receive(user, Said(at=self.now, text=text))

    def texts(self, user=1, kind=None):
        return [m.text for to, m in self.channel.sent if to == user and kind in (None, m.kind)]

    async def until(self, condition):
        async with asyncio.timeout(30):
            while not (found := condition()):
                await asyncio.sleep(0.01)
        return found

    async def heard(self, words, user=1, kind=None):
        return await self.until(lambda: [text for text in self.texts(user, kind) if words in text])

    async def value(self, sql):
        async with self.db.read() as tx:
            return await tx.value(sql)

    async def sql(self, sql):
        async with self.db.write() as tx:
            return await tx.value(sql)

    async def drained(self):
        queued = "SELECT (SELECT count(*) FROM outbox) + (SELECT count(*) FROM inbox WHERE state = 'waiting')"
        async with asyncio.timeout(30):
            while await self.value(queued):
                await asyncio.sleep(0.01)


@pytest.fixture
async def live(tmp_path, monkeypatch):
    monkeypatch.setattr(schema, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(patience, "STORAGE_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(workers, "RETRY_SECONDS", (0, 0))
    monkeypatch.setattr(sender, "OUT_OF_REACH_SECONDS", 0.01)
    monkeypatch.setattr(sender, "backoff", lambda failures: 0.01)
    settings = Settings(data_dir=tmp_path, overpass_url="off", stt_model="any")
    async with open_app(settings, durable=False) as app:
        async with app.db.write() as tx:
            for telegram_id in 1, 2, 3:
                await users.add(tx, settings.timezone, telegram_id=telegram_id)
        yield Live(app)
