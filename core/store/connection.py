"""An aiosqlite connection that takes several statements in one trip to its thread.

The trip costs more than most statements do, and far more when the machine is busy.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from core.store import schema

Value = str | int | float | bytes | datetime | None
Statement = tuple[str, list[Any]]

_INTEGERS = range(-(2**63), 2**63)


class _Preceded(list[Any]):
    """A statement's values, carrying the statements that are to run before it."""

    earlier: Sequence[Statement]
    signal: Callable[[], object] | None


class Awaited(list[Any]):
    """The values of an earlier statement whose rows are wanted too."""

    rows: Sequence[sqlite3.Row] = ()


class _Batching(sqlite3.Connection):
    def execute(self, sql: str, values: Any = (), /) -> sqlite3.Cursor:
        if isinstance(values, _Preceded):
            for earlier, bound in values.earlier:
                rows = super().execute(earlier, bound).fetchall()
                if isinstance(bound, Awaited):
                    bound.rows = rows
            if values.signal:
                values.signal()
        return super().execute(sql, values)


async def connect(path: Path) -> aiosqlite.Connection:
    connection = await aiosqlite.connect(
        path, timeout=schema.BUSY_SECONDS, isolation_level=None, factory=_Batching
    )
    connection.row_factory = sqlite3.Row
    return connection


async def fetch(
    connection: aiosqlite.Connection,
    statements: Sequence[Statement],
    *,
    meanwhile: Callable[[], None] | None = None,
) -> list[sqlite3.Row]:
    """Run the statements in order, stopping at one that fails. Returns the last one's rows.

    `meanwhile` runs on the event loop as the last one begins. Any sooner, it would only keep the
    interpreter's lock from the connection's thread.
    """
    *earlier, (sql, values) = statements
    carrier = _Preceded(values)
    carrier.earlier = earlier
    carrier.signal = (
        partial(asyncio.get_running_loop().call_soon_threadsafe, meanwhile) if meanwhile else None
    )
    return list(await connection.execute_fetchall(sql, carrier))


def bind(values: Iterable[Value]) -> list[Any]:
    """Datetimes become seconds since 1970. What SQLite cannot hold is refused now, and not amid a batch."""
    bound = [value.timestamp() if isinstance(value, datetime) else value for value in values]
    for value in bound:
        if isinstance(value, str):
            value.encode()
        elif isinstance(value, int) and int(value) not in _INTEGERS:
            raise OverflowError("an integer is too large to store")
    return bound
