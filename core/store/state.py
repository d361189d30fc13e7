"""Small JSON values of a user's: by name, or stashed under a number for a button to carry."""

import json
from datetime import datetime
from typing import Any

from core.store.database import Tx


async def get(tx: Tx, user_id: int, key: str) -> Any:
    stored = await tx.value("SELECT value FROM state WHERE user_id = ? AND key = ?", user_id, key)
    return None if stored is None else json.loads(stored)


async def put(tx: Tx, user_id: int, key: str, value: Any) -> None:
    """Set a value; None removes it."""
    if value is None:
        await tx.run("DELETE FROM state WHERE user_id = ? AND key = ?", user_id, key)
    else:
        await tx.run("INSERT OR REPLACE INTO state VALUES (?, ?, ?)", user_id, key, json.dumps(value))


async def take(tx: Tx, user_id: int, key: str) -> Any:
    """Read a value and remove it."""
    stored = await tx.value("DELETE FROM state WHERE user_id = ? AND key = ? RETURNING value", user_id, key)
    return None if stored is None else json.loads(stored)


async def stash(tx: Tx, user_id: int, value: Any, now: datetime) -> int:
    """Keep a value for 30 days, or until the user erases anything."""
    number: int = await tx.value(
        "INSERT INTO stash (user_id, at, value) VALUES (?, ?, ?) RETURNING id",
        user_id,
        now,
        json.dumps(value),
    )
    return number


async def unstash(tx: Tx, user_id: int, number: int) -> Any:
    stored = await tx.value("SELECT value FROM stash WHERE id = ? AND user_id = ?", number, user_id)
    return None if stored is None else json.loads(stored)


async def is_stashed(tx: Tx, user_id: int, number: int) -> bool:
    return bool(await tx.value("SELECT 1 FROM stash WHERE id = ? AND user_id = ?", number, user_id))


async def take_stashed(tx: Tx, user_id: int, number: int) -> Any:
    """Read a stashed value and remove it, so that its button works once."""
    stored = await tx.value("DELETE FROM stash WHERE id = ? AND user_id = ? RETURNING value", number, user_id)
    return None if stored is None else json.loads(stored)
