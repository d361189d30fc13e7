"""Audio that waits to be transcribed. It lives in the database, so that an erasure takes it along."""

from datetime import datetime, timedelta

from core.store.database import Tx

KEPT_FOR = timedelta(days=30)


async def get(tx: Tx, user_id: int, file_id: str) -> bytes | None:
    audio: bytes | None = await tx.value(
        "SELECT audio FROM recordings WHERE user_id = ? AND file_id = ?", user_id, file_id
    )
    return audio


async def keep(tx: Tx, user_id: int, file_id: str, audio: bytes, now: datetime) -> None:
    """Those that were never transcribed, and can no longer be retried, make way."""
    await tx.run("DELETE FROM recordings WHERE at < ?", now - KEPT_FOR)
    await tx.run("INSERT OR REPLACE INTO recordings VALUES (?, ?, ?, ?)", user_id, file_id, now, audio)


async def discard(tx: Tx, user_id: int, file_id: str) -> None:
    await tx.run("DELETE FROM recordings WHERE user_id = ? AND file_id = ?", user_id, file_id)
