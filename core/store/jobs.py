"""The queue of slow work."""

import json
import sqlite3
from datetime import datetime
from typing import Any

from core.model.jobs import Job
from core.store.database import Tx, moment


async def add(
    tx: Tx, user_id: int, kind: str, payload: dict[str, Any], now: datetime, *, key: str | None = None
) -> None:
    """Queue a job, unless the user has one of this kind and key waiting."""
    await tx.run(
        "INSERT OR IGNORE INTO jobs (user_id, kind, key, payload, not_before) VALUES (?, ?, ?, ?, ?)",
        user_id,
        kind,
        key,
        json.dumps(payload),
        now,
    )


async def ready(tx: Tx, now: datetime) -> list[Job]:
    rows = await tx.all("SELECT * FROM jobs WHERE not_before <= ? ORDER BY id", now)
    return [_read(row) for row in rows]


async def of_kind(tx: Tx, user_id: int, kind: str) -> list[Job]:
    """A user's jobs that wait or run."""
    rows = await tx.all("SELECT * FROM jobs WHERE user_id = ? AND kind = ? ORDER BY id", user_id, kind)
    return [_read(row) for row in rows]


def _read(row: sqlite3.Row) -> Job:
    return Job(row["id"], row["user_id"], row["kind"], json.loads(row["payload"]), row["attempts"])


async def is_wanted(tx: Tx, job: Job) -> bool:
    """An erasure removes even a job that is running, which must then store nothing."""
    return bool(await tx.value("SELECT 1 FROM jobs WHERE id = ?", job.id))


async def next_due(tx: Tx) -> datetime | None:
    seconds = await tx.value("SELECT min(not_before) FROM jobs")
    return None if seconds is None else moment(seconds)


async def postpone(tx: Tx, job: Job, until: datetime) -> None:
    await tx.run("UPDATE jobs SET attempts = attempts + 1, not_before = ? WHERE id = ?", until, job.id)


async def remove(tx: Tx, job: Job) -> None:
    await tx.run("DELETE FROM jobs WHERE id = ?", job.id)


async def add_deaths(tx: Tx, job: Job, change: int) -> int | None:
    """Change the count of times that the process died on the job. None when the job is gone."""
    deaths: int | None = await tx.value(
        "UPDATE jobs SET deaths = deaths + ? WHERE id = ? RETURNING deaths", change, job.id
    )
    return deaths
