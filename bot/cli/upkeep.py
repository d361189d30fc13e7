"""Looking after an installation: `kept doctor`, `kept health`, `kept backup` and `kept restore`."""

import asyncio
import sqlite3
import sys
from datetime import timedelta
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.inputs import at_home, is_stream, load_settings
from core.model.errors import KeptError
from core.runtime.clock import system_clock

STUCK_MINUTES = 5


def _database() -> Path:
    from core.store.database import FILE_NAME

    return load_settings().data_dir / FILE_NAME


def doctor() -> None:
    """Check the settings, the database and each configured service. Exits 1 on a fault."""
    from bot.doctor import examine

    async def run() -> bool:
        sound = True
        async for finding in examine():
            print(finding, flush=True)
            sound &= finding.level != "FAULT"
        return sound

    if not asyncio.run(run()):
        raise typer.Exit(1)


def health() -> None:
    """For a container's health check: exits 1 unless the bot runs and keeps up. It asks no service."""
    try:
        _check_pulse(_database())
    except (KeptError, OSError, sqlite3.Error) as error:
        print(f"unhealthy: {error}")
        # Never 2, which Docker reserves.
        raise typer.Exit(1) from None
    print("healthy")


def _check_pulse(database: Path) -> None:
    from core.runtime import lock
    from core.store import inspection

    with inspection.reading_live(database) as db:
        stuck = inspection.anything_due(db, system_clock() - timedelta(minutes=STUCK_MINUTES))
    with lock.if_free(database.parent) as free:
        if free:
            raise KeptError(f"Kept is not running on {database.parent}.")
    if stuck:
        raise KeptError(f"A reminder has been due for over {STUCK_MINUTES} minutes, and has not fired.")


def backup(file: Annotated[Path, typer.Argument(help="Where to write the copy.")]) -> None:
    """Write a consistent copy of the database, even while Kept runs."""
    from core.store import backups

    if is_stream(file):
        raise KeptError("A backup cannot go to standard output. Name a file.")
    file = at_home(file)
    try:
        backups.back_up(_database(), file)
    except (OSError, sqlite3.OperationalError) as error:
        raise KeptError(f"Cannot back up to {file}: {error}") from None
    print(f"Backed up to {file}.", file=sys.stderr)


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Check a backup and put it in the database's place. Stop Kept first."""
    from core.runtime import lock
    from core.store import backups

    if file.is_dir() or file.suffix.lower() in (".json", ".zip"):
        raise KeptError(f"{file} is not a backup, which is one .db file. `kept import` takes an export.")
    database = _database()
    with lock.held(database.parent):
        aside = backups.restore(database, file, system_clock())
    kept_as = f" The database that it replaces is kept as {aside}." if aside else ""
    print(f"Restored {file}.{kept_as}", file=sys.stderr)
