"""Making a database file ready: checked, private, backed up and migrated."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from core.model.errors import KeptError

BUSY_SECONDS = 5.0


def migrations() -> dict[int, str]:
    """The scripts by number, in order. A released one is never changed."""
    scripts = (
        entry for entry in (files("core.store") / "migrations").iterdir() if entry.name.endswith(".sql")
    )
    return dict(sorted((int(entry.name[:4]), entry.read_text("utf-8")) for entry in scripts))


def prepare(path: Path) -> None:
    """Bring the file to the current version, or refuse it untouched."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)
        elif not path.stat().st_size and any(path.parent.glob("backups/daily-*.db")):
            # SQLite takes an empty file for a new database, and the good copies would then rotate away.
            raise damaged(path, "it is empty")
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as db:
            _migrate(db, path)
    except (OSError, sqlite3.OperationalError) as error:
        raise KeptError(f"Cannot open the database {path}: {error}") from error
    except sqlite3.DatabaseError as error:
        raise damaged(path, str(error)) from error


def damaged(path: Path, cause: str) -> KeptError:
    return KeptError(
        f"The database {path} is damaged ({cause}), and Kept has left it as it is. "
        f"Stop Kept, then run `kept restore FILE` with the newest daily copy in {path.parent / 'backups'}."
    )


def too_new(path: Path, found: int, known: int) -> KeptError:
    return KeptError(
        f"The database {path} was written by a newer Kept (format {found}; this one knows {known}). "
        "Upgrade Kept; the file is untouched."
    )


def copy(db: sqlite3.Connection, target: Path) -> None:
    """Write a consistent copy that only its owner can read. A failure leaves `target` as it was."""
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(partial)) as out:
            db.backup(out)
            out.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    scripts, found = migrations(), _version(db)
    if found > max(scripts):
        raise too_new(path, found, max(scripts))
    db.execute("PRAGMA journal_mode = WAL")
    if found == max(scripts):
        return
    if found:
        copy(db, path.parent / "backups" / f"before-format-{max(scripts)}.db")
    db.execute("BEGIN IMMEDIATE")
    with db:
        # Read again under the lock: another process may have migrated meanwhile.
        for number in [number for number in scripts if number > _version(db)]:
            for statement in _statements(scripts[number]):
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {number}")


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _statements(script: str) -> Iterator[str]:
    # executescript() would commit first, and so leave the transaction.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
