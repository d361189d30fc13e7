"""Users and their profiles."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from core.model.errors import KeptError
from core.model.user import Profile, User
from core.store.database import Tx, Value


def read(row: sqlite3.Row) -> User:
    return User(
        row["id"], row["telegram_id"], bool(row["is_owner"]), Profile.model_validate_json(row["profile"])
    )


async def _where(tx: Tx, condition: str, *values: Value) -> list[User]:
    return [read(row) for row in await tx.all(f"SELECT * FROM users WHERE {condition}", *values)]


async def get(tx: Tx, user_id: int) -> User:
    [user] = await _where(tx, "id = ?", user_id)
    return user


async def by_telegram_id(tx: Tx, telegram_id: int) -> User | None:
    return next(iter(await _where(tx, "telegram_id = ?", telegram_id)), None)


async def owner(tx: Tx) -> User | None:
    return next(iter(await _where(tx, "is_owner")), None)


async def add(tx: Tx, timezone: str, *, telegram_id: int | None = None, is_owner: bool = False) -> User:
    profile = Profile(timezone=timezone)
    user_id = await tx.value(
        "INSERT INTO users (telegram_id, is_owner, profile) VALUES (?, ?, ?) RETURNING id",
        telegram_id,
        is_owner,
        profile.model_dump_json(),
    )
    return User(user_id, telegram_id, is_owner, profile)


async def chosen(tx: Tx, telegram_id: int | None, timezone: str) -> User:
    """The user that `--user` names: by default the owner, or the only user, or a new owner."""
    if telegram_id is not None:
        if user := await by_telegram_id(tx, telegram_id):
            return user
        raise KeptError(f"No user has the Telegram id {telegram_id}.")
    if user := await owner(tx):
        return user
    match await _where(tx, "1 LIMIT 2"):
        case []:
            return await add(tx, timezone, is_owner=True)
        case [only]:
            return only
    raise KeptError("There are several users and no owner: name one with --user.")


async def another_has(
    tx: Tx, user_id: int, table: Literal["memories", "messages"], made: Sequence[tuple[int, float]]
) -> bool:
    """Whether another user has a row with one of these ids, made at the time beside it."""
    column = "created_at" if table == "memories" else "at"
    found = await tx.value(
        f"SELECT 1 FROM json_each(?) AS made CROSS JOIN {table} AS t "
        "ON t.id = json_extract(made.value, '$[0]') "
        f"WHERE t.user_id != ? AND abs(t.{column} - json_extract(made.value, '$[1]')) < 0.001 LIMIT 1",
        json.dumps(made),
        user_id,
    )
    return bool(found)


async def save_profile(tx: Tx, user: User) -> None:
    await tx.run("UPDATE users SET profile = ? WHERE id = ?", user.profile.model_dump_json(), user.id)


async def set_next_digest(tx: Tx, user_id: int, at: datetime | None) -> None:
    await tx.run(
        "UPDATE users SET next_digest_at = ?1 WHERE id = ?2 AND next_digest_at IS NOT ?1", at, user_id
    )


async def due_for_digest(tx: Tx, now: datetime, limit: int) -> list[User]:
    return await _where(tx, "next_digest_at <= ? LIMIT ?", now, limit)


async def waiting_without_digest(tx: Tx) -> list[User]:
    """Those who have a person trigger armed, and the morning message off."""
    return await _where(tx, "next_digest_at IS NULL AND id IN (SELECT user_id FROM memories WHERE on_person)")
