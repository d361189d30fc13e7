"""The notifications that were sent, as their buttons need them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from core.model.outgoing import Spot
from core.store.database import Tx, Value

Cause = Literal["time", "place", "person"]


class Notice(BaseModel):
    id: int = 0
    at: datetime
    due: datetime
    cause: Cause
    memory_ids: list[int]
    spot: Spot | None = None


async def add(tx: Tx, user_id: int, notice: Notice) -> int:
    notice_id: int = await tx.value(
        "INSERT INTO notices (user_id, at, body) VALUES (?, ?, ?) RETURNING id",
        user_id,
        notice.at,
        notice.model_dump_json(exclude_defaults=True),
    )
    return notice_id


async def _first(tx: Tx, user_id: int, condition: str, *values: Value) -> Notice | None:
    row = await tx.one(f"SELECT id, body FROM notices WHERE user_id = ? AND {condition}", user_id, *values)
    return Notice.model_validate_json(row["body"]).model_copy(update={"id": row["id"]}) if row else None


async def get(tx: Tx, user_id: int, notice_id: int) -> Notice | None:
    return await _first(tx, user_id, "id = ?", notice_id)


async def latest(tx: Tx, user_id: int) -> Notice | None:
    return await _first(tx, user_id, "1 ORDER BY id DESC LIMIT 1")
