"""Bearer tokens for the HTTP API."""

import hashlib
import secrets
from dataclasses import dataclass
from datetime import datetime

from core.model.user import User
from core.store import users
from core.store.database import Tx, moment


@dataclass(frozen=True)
class Token:
    id: int
    name: str
    created_at: datetime


def _digest(secret: str) -> bytes:
    # 256 random bits cannot be guessed, so they need no salt and no slow hash.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


async def create(tx: Tx, user_id: int, name: str, now: datetime) -> tuple[int, str]:
    """The new token's number, and its secret, which cannot be read again."""
    secret = f"kept_{secrets.token_hex(32)}"
    number = await tx.value(
        "INSERT INTO tokens (user_id, name, digest, created_at) VALUES (?, ?, ?, ?) RETURNING id",
        user_id,
        name,
        _digest(secret),
        now,
    )
    return number, secret


async def holder(tx: Tx, secret: str) -> User | None:
    user_id = await tx.value("SELECT user_id FROM tokens WHERE digest = ?", _digest(secret))
    return await users.get(tx, user_id) if user_id else None


async def everything(tx: Tx, user_id: int) -> list[Token]:
    rows = await tx.all("SELECT id, name, created_at FROM tokens WHERE user_id = ? ORDER BY id", user_id)
    return [Token(row["id"], row["name"], moment(row["created_at"])) for row in rows]


async def revoke(tx: Tx, user_id: int, number: int) -> bool:
    """False when the user has no such token."""
    return bool(
        await tx.value("DELETE FROM tokens WHERE user_id = ? AND id = ? RETURNING 1", user_id, number)
    )
