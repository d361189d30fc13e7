"""Copies of the database: on request, daily, and put back. All of this blocks, so loops use a thread."""

import os
import shutil
import sqlite3
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

from core.model.errors import KeptError
from core.store import inspection, schema

_ROTATED = ("daily-*.db*", "before-format-*.db*", "replaced-*.db*")
_COMPANIONS = ("-wal", "-shm", "-journal")


def folder(database: Path) -> Path:
    return database.parent / "backups"


def back_up(database: Path, target: Path) -> None:
    """Copy a database that may be in use. A damaged one is refused, so that it displaces no sound copy."""
    _check_target(database, target)
    with inspection.reading_live(database) as db:
        inspection.verify(db)
        schema.copy(db, target)


def _check_target(database: Path, target: Path) -> None:
    if target.is_dir():
        raise KeptError(f"{target} is a folder. Name a file, such as {target / 'kept-backup.db'}.")
    if target.resolve() in (database.resolve(), *_companions(database.resolve())):
        raise KeptError(f"{target} is part of the live database. Name another file.")
    if target.exists() and not (target.is_file() and _is_blank_or_copy(target)):
        raise KeptError(f"{target} exists and is not a backup. Name another file.")


def _is_blank_or_copy(file: Path) -> bool:
    with file.open("rb") as source:
        header = source.read(19)
    # The last of these bytes is 2 in WAL mode, as in a live database, and 1 in a copy.
    return not header or (header.startswith(b"SQLite format 3\0") and header.endswith(b"\1"))


def newest_daily(database: Path) -> Path | None:
    return max(folder(database).glob("daily-*.db"), default=None)


def keep_daily(database: Path, now: datetime, lifetime: timedelta) -> None:
    """Make today's copy if it is missing, and delete those of Kept's own copies that are past `lifetime`.

    Rotation goes by age, not by count, because an erasure promises when its words will be gone.
    """
    today = folder(database) / f"daily-{now.astimezone(UTC):%Y-%m-%d}.db"
    try:
        if not today.exists():
            back_up(database, today)
            os.utime(today, (now.timestamp(), now.timestamp()))
    finally:
        # While no new copy can be made, the last one may be all that there is.
        spared = today if today.exists() else newest_daily(database)
        for file in [file for pattern in _ROTATED for file in folder(database).glob(pattern)]:
            # A copy dated far ahead, by a clock that was wrong, would otherwise stay until then.
            if file != spared and abs(now.timestamp() - file.stat().st_mtime) > lifetime.total_seconds():
                file.unlink()


def restore(database: Path, source: Path, now: datetime) -> Path | None:
    """Put a checked copy in the database's place. Returns where the one that it replaces is kept.

    The caller holds the instance lock.
    """
    if source.resolve() == database.resolve():
        raise KeptError(f"{source} is the live database itself. Name a backup.")
    staged = database.with_name(f"{database.name}.restoring")
    try:
        _stage(source, staged)
        aside = _set_aside(database, now) if database.exists() else None
        # A log that was left behind would be replayed into the restored file, and ruin it.
        for file in _companions(database):
            file.unlink(missing_ok=True)
        staged.replace(database)
    finally:
        staged.unlink(missing_ok=True)
    return aside


def _stage(source: Path, staged: Path) -> None:
    try:
        with inspection.reading(source) as db:
            inspection.verify(db)
            schema.copy(db, staged)
    except sqlite3.Error as error:
        raise KeptError(f"Cannot restore {source} ({error}). Nothing was changed.") from error


def _set_aside(database: Path, now: datetime) -> Path:
    """Copy the bytes as they are, log included: SQLite may be unable to read them."""
    folder(database).mkdir(mode=0o700, exist_ok=True)
    stamp = f"{now.astimezone(UTC):%Y-%m-%d-%H%M%S}"
    names = (folder(database) / f"replaced-{stamp}-{number}.db" for number in count(1))
    aside = next(name for name in names if not name.exists())
    copies = {database: aside, Path(f"{database}-wal"): Path(f"{aside}-wal")}
    try:
        for original, copy in copies.items():
            if original.exists():
                _copy_bytes(original, copy)
        # Asked only now, since asking opens the file, and that may write to it.
        if inspection.is_open_elsewhere(database):
            raise KeptError(
                f"Another program has {database} open, such as `kept serve` or `kept mcp`. Stop it first."
            )
    except BaseException:
        for copy in copies.values():
            copy.unlink(missing_ok=True)
        raise
    return aside


def _copy_bytes(original: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with original.open("rb") as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target)
        target.flush()
        os.fsync(target.fileno())


def _companions(database: Path) -> list[Path]:
    return [Path(f"{database}{ending}") for ending in _COMPANIONS]
