"""Imported calendar events, each kept as the iCalendar text of its UID."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from core.store.database import Tx


class Series(NamedTuple):
    uid: str
    words: str
    """Its titles and places, normalised."""
    first_at: datetime
    last_at: datetime
    ics: str


Row = tuple[str, str, float, float, str]
"""All that is stored under a UID: its batch, words, first and last time, and text."""


async def rows(tx: Tx, user_id: int) -> dict[str, Row]:
    found = await tx.all(
        "SELECT uid, batch, words, first_at, last_at, ics FROM calendar_events WHERE user_id = ?", user_id
    )
    return {row[0]: row[1:] for row in found}


async def restore(tx: Tx, user_id: int, earlier: Mapping[str, Row | None]) -> None:
    """Put back what was stored under each UID. None removes it."""
    await tx.run_many(
        "DELETE FROM calendar_events WHERE user_id = ? AND uid = ?", [(user_id, uid) for uid in earlier]
    )
    await tx.run_many(
        "INSERT INTO calendar_events (user_id, uid, batch, words, first_at, last_at, ics) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(user_id, uid, *row) for uid, row in earlier.items() if row],
    )


async def replace(tx: Tx, user_id: int, batch: str, series: Sequence[Series]) -> None:
    """Store a file's events. An earlier file that it mostly repeats is its older version, and goes."""
    uids = {one.uid for one in series}
    stored = await tx.all("SELECT batch, uid FROM calendar_events WHERE user_id = ?", user_id)
    sizes = Counter(row[0] for row in stored)
    shared = Counter(row[0] for row in stored if row[1] in uids)
    older = [name for name, count in shared.items() if 2 * count >= sizes[name]]
    await tx.run(
        "DELETE FROM calendar_events WHERE user_id = ? AND batch IN (SELECT value FROM json_each(?))",
        user_id,
        json.dumps(older),
    )
    await tx.run_many(
        "INSERT OR REPLACE INTO calendar_events (user_id, batch, uid, words, first_at, last_at, ics) "
        "VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(user_id, batch, *one) for one in series],
    )


async def overlapping(
    tx: Tx, user_id: int, start: datetime, end: datetime, words: Iterable[str] | None = None
) -> list[str]:
    """The series that may occur in this time, and that hold one of the words if any are given."""
    rows = await tx.all(
        "SELECT ics FROM calendar_events WHERE user_id = ?1 AND last_at >= ?2 AND first_at < ?3 "
        "AND (?4 IS NULL OR EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(words, value)))",
        user_id,
        start,
        end,
        None if words is None else json.dumps(list(words)),
    )
    return [row[0] for row in rows]


async def everything(tx: Tx, user_id: int) -> list[str]:
    rows = await tx.all("SELECT ics FROM calendar_events WHERE user_id = ? ORDER BY first_at, uid", user_id)
    return [row[0] for row in rows]
