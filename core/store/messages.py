"""The dialogue: what the user said, and what Kept said."""

import json
import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from core.store import search
from core.store.database import Tx, Value, moment

_ANSWERED_WITHIN = timedelta(minutes=30)

NEWEST = "(SELECT max(id) FROM messages)"
"""SQL for the id of the message that this transaction has just added. Use it before adding another."""

MessageKind = Literal["statement", "request", "question", "chat", "reply", "notification"]
"""The first four are the user's. Only a statement was meant to be remembered."""


@dataclass(frozen=True)
class Message:
    id: int
    kind: MessageKind
    text: str
    at: datetime
    ref: str | None
    spoken: bool
    retracted: bool
    """Undone, edited away or corrected: it stays in an export, and answers nothing."""

    @property
    def from_user(self) -> bool:
        return self.kind not in ("reply", "notification")


def read(row: sqlite3.Row) -> Message:
    return Message(
        row["id"], row["kind"], row["text"], moment(row["at"]), row["ref"], row["spoken"], row["retracted"]
    )


async def where(tx: Tx, user_id: int, condition: str, *values: Value) -> list[Message]:
    """A user's messages that meet an SQL condition. For the store's own modules."""
    rows = await tx.all(f"SELECT * FROM messages WHERE user_id = ? AND {condition}", user_id, *values)
    return [read(row) for row in rows]


async def add(
    tx: Tx,
    user_id: int,
    kind: MessageKind,
    text: str,
    at: datetime,
    *,
    ref: str | None = None,
    spoken: bool = False,
    about: Iterable[int] = (),
) -> None:
    """File a message, without waiting for its id. `NEWEST` then stands for that."""
    await tx.run(
        "INSERT INTO messages (user_id, kind, text, at, ref, spoken) VALUES (?, ?, ?, ?, ?, ?)",
        user_id,
        kind,
        text,
        at,
        ref,
        spoken,
    )
    await tx.run_many(f"INSERT OR IGNORE INTO mentions VALUES ({NEWEST}, ?)", [(id_,) for id_ in about])
    if kind == "statement":
        await search.index_message(tx, NEWEST, user_id, text)


async def newest_id(tx: Tx) -> int:
    return int(await tx.value(f"SELECT {NEWEST}"))


async def everything(tx: Tx, user_id: int) -> list[Message]:
    return await where(tx, user_id, "1 ORDER BY id")


async def by_ref(tx: Tx, user_id: int, ref: str) -> Message | None:
    """The newest version of the message that a front end calls `ref`."""
    return max(await where(tx, user_id, "ref = ?", ref), key=lambda message: message.id, default=None)


async def versions(tx: Tx, user_id: int, message: Message) -> list[Message]:
    """A message and what it was before each edit, newest first."""
    found = await where(tx, user_id, "ref = ?", message.ref) or [message]
    return sorted(found, key=lambda version: -version.id)


async def answered_by(tx: Tx, user_id: int, reply: Message) -> Message | None:
    """The user's message that a reply of Kept's came straight after."""
    before = await where(tx, user_id, "id < ? ORDER BY id DESC LIMIT 1", reply.id)
    return next((one for one in before if one.from_user and reply.at - one.at < _ANSWERED_WITHIN), None)


async def latest(tx: Tx, user_id: int, count: int) -> list[Message]:
    """Newest first."""
    return await where(tx, user_id, "1 ORDER BY id DESC LIMIT ?", count)


async def memories_of(tx: Tx, user_id: int, message_id: int) -> list[int]:
    rows = await tx.all(
        "SELECT memory_id FROM mentions JOIN messages ON id = message_id WHERE id = ? AND user_id = ?",
        message_id,
        user_id,
    )
    return [row[0] for row in rows]


async def mentions(tx: Tx, user_id: int) -> dict[int, list[int]]:
    """The memories of each of a user's messages."""
    rows = await tx.all(
        "SELECT id, json_group_array(memory_id) FROM messages JOIN mentions ON id = message_id "
        "WHERE user_id = ? GROUP BY id",
        user_id,
    )
    return {row[0]: json.loads(row[1]) for row in rows}


async def mentioning(tx: Tx, user_id: int, memory_ids: Iterable[int]) -> list[Message]:
    rows = await tx.all(
        "SELECT * FROM messages WHERE +user_id = ? AND id IN "
        "(SELECT message_id FROM mentions WHERE memory_id IN (SELECT value FROM json_each(?))) ORDER BY id",
        user_id,
        json.dumps(list(memory_ids)),
    )
    return [read(row) for row in rows]


async def without_memories(tx: Tx, user_id: int) -> list[Message]:
    """The user's statements of which no memory stands."""
    held = "SELECT 1 FROM mentions JOIN memories AS m ON m.id = memory_id WHERE message_id = messages.id"
    return await where(tx, user_id, f"kind = 'statement' AND NOT EXISTS ({held}) ORDER BY id")


async def set_retracted(tx: Tx, user_id: int, message_id: int, retracted: bool) -> None:
    await tx.run(
        "UPDATE messages SET retracted = ? WHERE id = ? AND user_id = ?", retracted, message_id, user_id
    )


async def delete(tx: Tx, user_id: int, message_id: int) -> None:
    if await tx.value("DELETE FROM messages WHERE id = ? AND user_id = ? RETURNING id", message_id, user_id):
        await search.unindex_message(tx, message_id)
