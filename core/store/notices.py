"""The notifications that were sent, as their buttons need them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

from core.model.outgoing import Spot
from core.store.database import Tx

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


async def get(tx: Tx, user_id: int, notice_id: int) -> Notice | None:
    body = await tx.value("SELECT body FROM notices WHERE user_id = ? AND id = ?", user_id, notice_id)
    return Notice.model_validate_json(body).model_copy(update={"id": notice_id}) if body else None
