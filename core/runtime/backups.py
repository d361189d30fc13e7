"""The daily backup, made off the event loop."""

import asyncio
import sqlite3
from datetime import timedelta
from pathlib import Path

from core.model.errors import KeptError
from core.runtime.clock import Clock
from core.runtime.health import Health
from core.store import backups

LOOK_EVERY = timedelta(minutes=10)


async def back_up_daily(database: Path, days: int, clock: Clock, health: Health) -> None:
    """Run until cancelled. With no days, nothing is made and nothing deleted. A failure shows in /status."""
    # One look short, so that no copy outlives the days that an erasure's reply names.
    lifetime = timedelta(days=days) - LOOK_EVERY
    while True:
        if days:
            attempt = asyncio.ensure_future(asyncio.to_thread(_attempt, database, clock, lifetime))
            try:
                await health.report("backup", await asyncio.shield(attempt))
            finally:
                # Were its connection the last to close, the write-ahead log might be left beside the file.
                await asyncio.wait([attempt])
        await asyncio.sleep(LOOK_EVERY.total_seconds())


def _attempt(database: Path, clock: Clock, lifetime: timedelta) -> str | None:
    """The fault, if there is one."""
    try:
        backups.keep_daily(database, clock(), lifetime)
    except (KeptError, OSError, sqlite3.Error) as error:
        return str(error)
    return None
