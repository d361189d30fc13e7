"""Messages that wait to be delivered."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from core.model.outgoing import Outgoing
from core.model.user import User
from core.store import messages, users
from core.store.database import Tx

_WITH_USER = (
    "SELECT outbox.id AS outbox_id, message_id, body, users.* FROM outbox JOIN users ON users.id = user_id"
)


@dataclass(frozen=True)
class Queued:
    id: int
    message_id: int
    message: Outgoing


async def post(tx: Tx, message: Outgoing, now: datetime, *, queue: bool = True) -> None:
    """Write a message into the dialogue and, unless its caller shows it, queue it."""

    def note(row: sqlite3.Row) -> None:
        tx.last_posted = _read(row)

    await messages.add(tx, message.user_id, message.kind, message.text, now, about=message.about)
    if queue:
        tx.posted = True
        await tx.run(
            "INSERT INTO outbox (user_id, message_id, is_reminder, body, queued_at) "
            f"VALUES (?, {messages.NEWEST}, ?, ?, ?)",
            message.user_id,
            message.kind == "notification",
            message.model_dump_json(exclude_defaults=True),
            now,
        )
        if message.kind == "reply" and not message.document:
            await tx.later(note, f"{_WITH_USER} WHERE outbox.id = last_insert_rowid()")


async def waiting(tx: Tx, *, after: int = 0) -> list[Queued]:
    """Every user's undelivered messages with an id above `after`, oldest first."""
    rows = await tx.all("SELECT id, message_id, body FROM outbox WHERE id > ? ORDER BY id", after)
    return [Queued(row["id"], row["message_id"], Outgoing.model_validate_json(row["body"])) for row in rows]


async def mark_delivered(tx: Tx, queued: Queued, ref: str | None) -> None:
    """Take it off the queue, and note the front end's name for it, by which a reply will refer to it."""
    await tx.run("DELETE FROM outbox WHERE id = ?", queued.id)
    await tx.run("UPDATE messages SET ref = ? WHERE id = ?", ref, queued.message_id)


async def labels(tx: Tx, *, after: int) -> list[tuple[int, int, bool]]:
    """Each later message's id, its user, and whether it is a reminder; oldest first."""
    rows = await tx.all("SELECT id, user_id, is_reminder FROM outbox WHERE id > ? ORDER BY id", after)
    return [(row[0], row[1], bool(row[2])) for row in rows]


async def get(tx: Tx, user_id: int, outbox_id: int) -> tuple[Queued, User] | None:
    """A message that still waits, and the user that it is for."""
    row = await tx.one(f"{_WITH_USER} WHERE outbox.id = ? AND user_id = ?", outbox_id, user_id)
    return _read(row) if row else None


def _read(row: sqlite3.Row) -> tuple[Queued, User]:
    queued = Queued(row["outbox_id"], row["message_id"], Outgoing.model_validate_json(row["body"]))
    return queued, users.read(row)


async def drop(tx: Tx, outbox_id: int) -> None:
    await tx.run("DELETE FROM outbox WHERE id = ?", outbox_id)
