"""Looking at a database file without creating, migrating or repairing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from core.model.errors import KeptError
from core.store import faults, schema


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A read-only connection to a Kept database in a format that this version knows."""
    if not path.is_file():
        raise KeptError(f"There is no database at {path}.")
    uri = f"{path.resolve().as_uri()}?mode=ro"
    with closing(sqlite3.connect(uri, uri=True, timeout=schema.BUSY_SECONDS, isolation_level=None)) as db:
        found, known = format_of(db), max(schema.migrations())
        if found > known:
            raise schema.too_new(path, found, known)
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
        if not found or not {"users", "memories", "outbox"} <= tables:
            raise KeptError(f"{path} is not a Kept database.")
        yield db


@contextmanager
def reading_live(path: Path) -> Iterator[sqlite3.Connection]:
    """Like `reading`, for the database in use: damage comes with the way to restore."""
    try:
        with reading(path) as db:
            yield db
    except sqlite3.Error as error:
        if faults.is_damage(error):
            raise schema.damaged(path, str(error)) from error
        raise


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def verify(db: sqlite3.Connection) -> None:
    """Read every page and index. A flaw is raised as the error that SQLite gives for damage."""
    [(verdict,)] = db.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        error = sqlite3.DatabaseError(verdict.splitlines()[-1])
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error


def count_memories(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM memories").fetchone()[0])


def anything_due(db: sqlite3.Connection, before: datetime) -> bool:
    """Whether a reminder that fell due before this moment has still not fired."""
    query = "SELECT 1 FROM memories WHERE next_fire_at < ? LIMIT 1"
    return db.execute(query, (before.timestamp(),)).fetchone() is not None


def is_open_elsewhere(path: Path) -> bool:
    """In WAL mode even an idle connection holds a shared lock, which stands in the way of this one."""
    try:
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False
