"""Running the queue of slow work: one job of a kind at a time, different kinds side by side."""

import asyncio
import logging
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import partial

from core.model.events import Event
from core.model.jobs import Job, JobError, JobHandler
from core.runtime.clock import Bell, Clock
from core.runtime.health import Health
from core.runtime.jobs import run_job
from core.runtime.patience import forever, patiently
from core.runtime.scheduler import SETTLE_SECONDS
from core.runtime.workers import MAX_DEATHS
from core.store import faults, jobs
from core.store.database import Database

log = logging.getLogger(__name__)


class JobLoop:
    """A kind with no handler here waits for a process that has one."""

    def __init__(
        self, db: Database, handlers: Mapping[str, JobHandler], clock: Clock, health: Health
    ) -> None:
        self.bell = Bell()
        self._db, self._handlers, self._clock, self._health = db, handlers, clock, health
        self._running: set[str] = set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            await forever(partial(self._deal, group))

    async def _deal(self, group: asyncio.TaskGroup) -> None:
        self.bell.hush()  # The read sees every write that has rung so far.
        # Settled before the read, which may still list a job that ends meanwhile.
        free = self._handlers.keys() - self._running
        async with self._db.read() as tx:
            ready = await jobs.ready(tx, self._clock())
        for job in ready:
            if job.kind in free:
                free.remove(job.kind)
                self._running.add(job.kind)
                group.create_task(self._work(job))
        await self.bell.sleep()
        await asyncio.sleep(SETTLE_SECONDS)

    async def _work(self, job: Job) -> None:
        try:
            await patiently(partial(self._try, job))
        except Exception as error:
            if faults.is_damage(error):
                raise
            log.exception("a job's outcome cannot be stored", extra={"kind": job.kind})
            await patiently(partial(run_job, self._db, {job.kind: _give_up}, job, self._clock()))
        self._running.remove(job.kind)
        self.bell.ring()

    async def _try(self, job: Job) -> None:
        # A death is counted in advance: a recording that exhausts memory must not kill every restart.
        async with self._db.write() as tx:
            deaths = await jobs.add_deaths(tx, job, 1)
        if deaths is None:
            return
        handler = self._watched if deaths <= MAX_DEATHS else _give_up
        try:
            await run_job(self._db, {job.kind: handler}, job, self._clock())
        finally:
            with suppress(sqlite3.Error):
                async with self._db.write() as tx:
                    await jobs.add_deaths(tx, job, -1)

    async def _watched(self, job: Job, now: datetime) -> Event | None:
        try:
            outcome = await self._handlers[job.kind](job, now)
        except Exception as error:
            await self._health.report(
                job.kind, str(error) if isinstance(error, JobError) else type(error).__name__
            )
            raise
        await self._health.report(job.kind)
        return outcome


async def _give_up(job: Job, now: datetime) -> Event | None:
    raise JobError("Kept itself keeps failing on it", final=True)
