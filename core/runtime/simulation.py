"""The real assistant, inbox, jobs and outbox on a virtual clock: for replays, the demo and tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from core.assistant import Assistant
from core.model.events import Event
from core.model.jobs import JobHandler
from core.model.outgoing import Outgoing
from core.runtime.jobs import run_job
from core.store import inbox, jobs, outbox


@dataclass(frozen=True)
class Delivered:
    at: datetime
    ref: str
    message: Outgoing


class Simulation:
    def __init__(self, assistant: Assistant, handlers: Mapping[str, JobHandler], start: datetime) -> None:
        self.now = start
        self._assistant = assistant
        self._db = assistant.db
        self._handlers = handlers
        self._tidied = start

    async def advance(self, until: datetime) -> list[Delivered]:
        """Let time pass. All that falls due fires, each at its own moment."""
        delivered: list[Delivered] = []
        while (due := await self._next_due()) and due <= until:
            self.now = max(self.now, due)
            await self._assistant.tick(self.now)
            await self._run_jobs()
            delivered += await self._deliver()
        self.now = max(self.now, until)
        if self.now - self._tidied >= timedelta(days=1):
            self._tidied = self.now
            await self._assistant.tidy(self.now)
        return delivered

    async def send(self, user_id: int, event: Event) -> list[Delivered]:
        """Handle an event now, and deliver all that it causes."""
        async with self._db.write() as tx:
            received = await inbox.add(tx, user_id, event, self.now)
        await self._handle(received)
        return await self._deliver() + await self.advance(self.now)

    async def _next_due(self) -> datetime | None:
        async with self._db.read() as tx:
            job = await jobs.next_due(tx)
        return min(filter(None, [job, await self._assistant.next_due()]), default=None)

    async def _handle(self, received: inbox.Received | None) -> None:
        if received:
            await self._assistant.handle(received.user_id, received.event, self.now, inbox_id=received.id)

    async def _run_jobs(self) -> None:
        async with self._db.read() as tx:
            ready = await jobs.ready(tx, self.now)
        for job in ready:
            await self._handle(await run_job(self._db, self._handlers, job, self.now))

    async def _deliver(self) -> list[Delivered]:
        async with self._db.read() as tx:
            waiting = await outbox.waiting(tx)
        delivered = [
            Delivered(self.now, one.message.edits or f"out-{one.id}", one.message) for one in waiting
        ]
        if waiting:
            async with self._db.write() as tx:
                for queued, sent in zip(waiting, delivered, strict=True):
                    await outbox.mark_delivered(tx, queued, sent.ref)
        return delivered
