"""What recall reads by time and by state. Each query is bounded, and walks an index."""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal

from core.model.memory import Memory
from core.store import memories, messages
from core.store.database import Tx
from core.store.gathering import Gathering
from core.store.messages import Message, MessageKind

Column = Literal["said_at", "created_at", "event_time", "closed_at"]


async def between(
    tx: Tx, user_id: int, column: Column, start: datetime, end: datetime, limit: int, *, latest: bool = False
) -> list[Memory]:
    """The earliest, or the `latest`, memories by one of their times."""
    return await memories.where(
        tx,
        user_id,
        f"{column} >= ? AND {column} < ? AND +status != 'cancelled' "
        f"ORDER BY {column} {'DESC' * latest} LIMIT ?",
        start,
        end,
        limit,
    )


async def firing_between(tx: Tx, user_id: int, start: datetime, end: datetime, limit: int) -> list[Memory]:
    """Open things whose only time is that of their next notice."""
    rows = await tx.all(
        "SELECT id FROM memories INDEXED BY schedule WHERE next_fire_at >= ? AND next_fire_at < ? "
        "AND user_id = ? AND event_time IS NULL ORDER BY next_fire_at LIMIT ?",
        start,
        end,
        user_id,
        limit,
    )
    return await memories.get_many(tx, user_id, (row[0] for row in rows))


async def newest(
    tx: Tx, user_id: int, status: str, type_: str, limit: int, *, kind: str | None = None
) -> list[Memory]:
    return await memories.where(
        tx,
        user_id,
        "status = ? AND type = ? AND kind = coalesce(?, kind) ORDER BY id DESC LIMIT ?",
        status,
        type_,
        kind,
        limit,
    )


async def with_facts(tx: Tx, user_id: int, subject: str, attribute: str | None, limit: int) -> list[Memory]:
    """The newest memories that hold a current fact about a subject."""
    gathering = Gathering(tx, user_id)
    await gathering.facts(subject, attribute, limit)
    return (await gathering.collect())[0]


async def said_between(
    tx: Tx, user_id: int, kind: MessageKind, start: datetime, end: datetime, limit: int
) -> list[Message]:
    """Newest first."""
    return await messages.where(
        tx,
        user_id,
        "at >= ? AND at < ? AND kind = ? AND NOT retracted ORDER BY at DESC, id DESC LIMIT ?",
        start,
        end,
        kind,
        limit,
    )


async def said_around(
    tx: Tx, user_id: int, at: datetime, reach: timedelta, limit: int
) -> list[tuple[Message, list[Memory]]]:
    """The nearest statements on each side of a moment, oldest first, each with its memories."""
    gathering = Gathering(tx, user_id)
    await gathering.statements_around(at, reach, limit)
    return sorted((await gathering.collect())[1], key=lambda pair: (pair[0].at, pair[0].id))


async def links(tx: Tx, user_id: int, message_ids: Iterable[int]) -> dict[int, list[Memory]]:
    """The memories that each message made or spoke of."""
    rows = await tx.all(
        "SELECT message_id, memory_id FROM mentions WHERE message_id IN (SELECT value FROM json_each(?))",
        json.dumps(list(message_ids)),
    )
    known = {one.id: one for one in await memories.get_many(tx, user_id, {row[1] for row in rows})}
    linked: dict[int, list[Memory]] = {}
    for message_id, memory_id in rows:
        if memory_id in known:
            linked.setdefault(message_id, []).append(known[memory_id])
    return linked
