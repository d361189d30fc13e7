"""Events that have been received, and are handled exactly once."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import TypeAdapter

from core.model.events import Event
from core.store.database import Tx

_EVENT: TypeAdapter[Event] = TypeAdapter(Event)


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
    inbox_id = await tx.value(
        "INSERT OR IGNORE INTO inbox (key, user_id, event, received_at) VALUES (?, ?, ?, ?) RETURNING id",
        key,
        user_id,
        event.model_dump_json(),
        now,
    )
    if not inbox_id:
        return None
    tx.received.append(received := Received(inbox_id, user_id, event))
    return received


async def waiting(tx: Tx, *, after: int = 0) -> list[Received]:
    """Every user's unhandled events with an id above `after`, each user's in order."""
    rows = await tx.all("SELECT * FROM inbox WHERE state = 'waiting' AND id > ? ORDER BY user_id, id", after)
    return [
        Received(row["id"], row["user_id"], _EVENT.validate_json(row["event"]), row["attempts"])
        for row in rows
    ]


async def mark_handled(tx: Tx, inbox_id: int) -> bool:
    """False when it has been handled already."""
    return bool(
        await tx.value(
            "UPDATE inbox SET state = 'handled', event = NULL "
            "WHERE id = ? AND state = 'waiting' RETURNING id",
            inbox_id,
        )
    )


async def set_aside(tx: Tx, inbox_id: int) -> None:
    await tx.run("UPDATE inbox SET state = 'set_aside' WHERE id = ?", inbox_id)


async def last_id(tx: Tx) -> int:
    return int(await tx.value("SELECT max(id) FROM inbox") or 0)


async def set_attempts(tx: Tx, inbox_id: int, attempts: int) -> None:
    await tx.run("UPDATE inbox SET attempts = ? WHERE id = ?", attempts, inbox_id)
