"""Events that have been received, and are handled exactly once."""

import sqlite3
from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from core.model.events import Event
from core.model.user import User
from core.store import users
from core.store.database import Tx

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)
_ADD = "INSERT OR IGNORE INTO inbox (key, user_id, event, received_at) VALUES (?, ?, ?, ?) RETURNING id"


@dataclass(frozen=True)
class Received:
    id: int
    user_id: int
    event: Event
    attempts: int = 0


async def add(
    tx: Tx, user_id: int, event: Event, now: datetime, *, key: str | None = None
) -> Received | None:
    """Store an event, unless one with the same key came before."""
    inbox_id = await tx.value(_ADD, key, user_id, event.model_dump_json(), now)
    if not inbox_id:
        return None
    tx.received.append(received := Received(inbox_id, user_id, event))
    return received


async def put(tx: Tx, user: User, event: Event, now: datetime, *, key: str) -> None:
    """As `add`, for a caller that need not wait to hear the outcome."""

    def note(row: sqlite3.Row) -> None:
        tx.received.append(Received(row["id"], user.id, event))

    tx.arriving = user, event
    await tx.later(note, _ADD, key, user.id, event.model_dump_json(), now)


async def waiting(tx: Tx, *, after: int = 0) -> list[Received]:
    """Every user's unhandled events with an id above `after`, each user's in order."""
    rows = await tx.all("SELECT * FROM inbox WHERE state = 'waiting' AND id > ? ORDER BY user_id, id", after)
    return [
        Received(row["id"], row["user_id"], _EVENT.validate_json(row["event"]), row["attempts"])
        for row in rows
    ]


async def is_owed_a_reply(tx: Tx, user_id: int, job_kind: str) -> bool:
    """Whether a user has an unhandled event, an unsent message, or a job of this kind on its first try.

    It is one statement, since each of these turns into another.
    """
    return bool(
        await tx.value(
            "SELECT 1 FROM inbox WHERE user_id = ?1 AND state = 'waiting' "
            "UNION ALL SELECT 1 FROM outbox WHERE user_id = ?1 "
            "UNION ALL SELECT 1 FROM jobs WHERE user_id = ?1 AND kind = ?2 AND NOT attempts LIMIT 1",
            user_id,
            job_kind,
        )
    )


async def claim(tx: Tx, inbox_id: int) -> User | None:
    """Mark an event handled, and return its user. None when it has been handled already."""
    row = await tx.one(
        "SELECT users.* FROM inbox JOIN users ON users.id = user_id WHERE inbox.id = ? AND state = 'waiting'",
        inbox_id,
    )
    if row is None:
        return None
    await tx.run("UPDATE inbox SET state = 'handled', event = NULL WHERE id = ?", inbox_id)
    return users.read(row)


async def set_aside(tx: Tx, inbox_id: int) -> None:
    await tx.run("UPDATE inbox SET state = 'set_aside' WHERE id = ?", inbox_id)


async def last_id(tx: Tx) -> int:
    return int(await tx.value("SELECT max(id) FROM inbox") or 0)


async def set_attempts(tx: Tx, inbox_id: int, attempts: int) -> None:
    await tx.run("UPDATE inbox SET attempts = ? WHERE id = ?", attempts, inbox_id)
