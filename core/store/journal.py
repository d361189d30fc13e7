"""What each change replaced, which is what undo puts back."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from core.model.memory import Memory
from core.model.user import Profile
from core.store.calendar import Row
from core.store.database import Tx, Value
from core.store.messages import NEWEST


class Before(BaseModel):
    """The state before a change. None stands for something that the change created."""

    memories: dict[int, Memory | None] = {}
    profile: Profile | None = None
    notes: dict[str, str | None] = {}
    retracted: list[int] = []
    """The messages that the change retracted."""
    events: dict[str, Row | None] = {}
    """Imported calendar events, by UID."""
    messages: list[int] = []
    """The messages that an import added."""
    imported: bool = False

    def __bool__(self) -> bool:
        return bool(self.memories or self.profile or self.notes or self.events or self.messages)


@dataclass(frozen=True)
class Change:
    id: int
    message_id: int | None
    undone: bool
    before: Before


async def _where(tx: Tx, user_id: int, condition: str, *values: Value) -> list[Change]:
    rows = await tx.all(f"SELECT * FROM journal WHERE user_id = ? AND {condition}", user_id, *values)
    return [
        Change(row["id"], row["message_id"], bool(row["undone"]), Before.model_validate_json(row["body"]))
        for row in rows
    ]


async def add(tx: Tx, user_id: int, before: Before, now: datetime, *, by_message: bool) -> int:
    """A change `by_message` was made by the message that this transaction has just added."""
    message = NEWEST if by_message else "NULL"
    change_id: int = await tx.value(
        f"INSERT INTO journal (user_id, at, message_id, body) VALUES (?, ?, {message}, ?) RETURNING id",
        user_id,
        now,
        before.model_dump_json(exclude_defaults=True),
    )
    return change_id


async def get(tx: Tx, user_id: int, change_id: int) -> Change | None:
    return next(iter(await _where(tx, user_id, "id = ?", change_id)), None)


async def latest(tx: Tx, user_id: int) -> Change | None:
    return next(iter(await _where(tx, user_id, "NOT undone ORDER BY id DESC LIMIT 1")), None)


async def made_by(tx: Tx, user_id: int, message_id: int) -> Change | None:
    found = await _where(tx, user_id, "message_id = ? AND NOT undone ORDER BY id DESC LIMIT 1", message_id)
    return next(iter(found), None)


async def since(tx: Tx, user_id: int, change_id: int) -> list[Change]:
    """The later changes that still stand."""
    return await _where(tx, user_id, "id > ? AND NOT undone ORDER BY id", change_id)


async def mark_undone(tx: Tx, user_id: int, change_id: int) -> None:
    await tx.run("UPDATE journal SET undone = 1 WHERE id = ? AND user_id = ?", change_id, user_id)


async def stands(tx: Tx, user_id: int, change_id: int) -> bool:
    """Whether a change has been neither undone nor erased."""
    return bool(
        await tx.value("SELECT NOT undone FROM journal WHERE id = ? AND user_id = ?", change_id, user_id)
    )


async def rewrite(tx: Tx, user_id: int, change_id: int, before: Before) -> None:
    """Bring up to date a change that takes several transactions."""
    body = before.model_dump_json(exclude_defaults=True)
    await tx.run("UPDATE journal SET body = ? WHERE id = ? AND user_id = ?", body, change_id, user_id)


async def remove(tx: Tx, user_id: int, change_id: int) -> None:
    await tx.run("DELETE FROM journal WHERE id = ? AND user_id = ?", change_id, user_id)
