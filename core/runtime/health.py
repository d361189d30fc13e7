"""Keeping track of how each outside service is doing, for the owner's /status."""

import logging
import sqlite3
from contextlib import suppress

from core.runtime.clock import Clock
from core.store import health
from core.store.database import Database

log = logging.getLogger(__name__)


class Health:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db, self._clock = db, clock
        self._faults: dict[str, str | None] = {}

    async def report(self, service: str, fault: str | None = None) -> None:
        """Note how a call went. Only a change is written, and a failure to write it harms nothing."""
        if service in self._faults and self._faults[service] == fault:
            return
        if fault:
            log.warning("service failing", extra={"service": service, "reason": fault})
        elif service in self._faults:
            log.info("service back", extra={"service": service})
        self._faults[service] = fault
        with suppress(sqlite3.OperationalError):
            async with self._db.write() as tx:
                await health.set_service(tx, service, fault, self._clock())
