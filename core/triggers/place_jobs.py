"""The place triggers' jobs: fetching an area's shops, and coming back to a fix."""

import asyncio
from collections.abc import Mapping
from datetime import datetime

from core.model.events import JobDone
from core.model.jobs import Job, JobError, JobHandler
from core.services.maps import Area, MapService
from core.store import shops
from core.store.database import Database

FETCH = "shops"
LOOK_AGAIN = "look_again"
ATTEMPTS = 4
"""By then the user has moved on, and a later fix asks anew."""


def place_jobs(db: Database, services: Mapping[str, MapService]) -> dict[str, JobHandler]:
    locks = {name: asyncio.Lock() for name in services}

    async def fetch(job: Job, now: datetime) -> JobDone | None:
        area = Area(*job.payload["area"])
        if area.service not in services:
            return None
        # Whoever waited here for the same tile finds it cached.
        async with locks[area.service]:
            async with db.read() as tx:
                cached = await shops.is_fresh(tx, area.key, now)
            if not cached:
                try:
                    found = await services[area.service].shops(area, now)
                except JobError as error:
                    error.final = error.final or job.attempts + 1 >= ATTEMPTS
                    raise
                async with db.write() as tx:
                    await shops.cache(tx, area.key, found, now)
        return JobDone(at=now, kind=FETCH)

    async def look_again(job: Job, now: datetime) -> JobDone:
        return JobDone(at=now, kind=LOOK_AGAIN, result=job.payload)

    return {FETCH: fetch, LOOK_AGAIN: look_again}
