"""`kept export` and `kept import`."""

import asyncio
import os
import re
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.inputs import SQLITE_HEADER, UserOption, at_home, is_stream, opened, read_bytes
from core.model.errors import KeptError
from core.runtime.clock import system_clock

if TYPE_CHECKING:
    from core.model.user import User
    from core.notes.bundle import Bundle
    from core.notes.importing import Importer
    from core.store.database import Database


class Format(StrEnum):
    JSON = "json"
    MARKDOWN = "markdown"
    ICS = "ics"


def export(
    user: UserOption = None,
    form: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="What to write.")
    ] = Format.JSON,
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The folder for markdown; a file for the others.")
    ] = None,
) -> None:
    """Write out everything that a user has. Example: kept export --format markdown --out vault"""
    out = None if out is None or is_stream(out) else at_home(out)
    if form is Format.MARKDOWN and out is None:
        raise KeptError("--format markdown needs --out DIR")
    asyncio.run(_export(user, form, out))


async def _export(telegram_id: int | None, form: Format, out: Path | None) -> None:
    from core.notes.archive import export_archive

    async with opened(telegram_id) as (db, user):
        if form is Format.MARKDOWN and out:
            return await _export_vault(db, user, out)
        async with db.read() as tx:
            if form is Format.ICS:
                from core.recall.calendar_export import export_calendar

                content = await export_calendar(tx, user, system_clock())
            else:
                content = (await export_archive(tx, user)).as_json().encode()
    return _write(content, out, f"kept.{form}")


async def _export_vault(db: "Database", user: "User", folder: Path) -> None:
    from bot.cli.schema_output import progress
    from core.notes import ownership
    from core.notes.archive import export_archive
    from core.notes.bundle import vault_of, write_folder

    async with db.read() as tx:
        archive = await export_archive(tx, user)
        await ownership.check_folder(tx, user.id, folder, archive)
    async with db.write() as tx:
        mark = await ownership.mark_of(tx, user.id)
    files = vault_of(archive, user)
    write_folder(folder, files | {ownership.OWNER: f"{mark}\n"}, progress("Writing"))
    print(f"Wrote {sum(path.lower().endswith('.md') for path in files)} notes to {folder}", file=sys.stderr)


def _write(content: bytes, out: Path | None, name: str) -> None:
    if out is None:
        sys.stdout.buffer.write(content)
        return
    file = out / name if out.is_dir() else out
    try:
        if file.exists() and not file.is_file():  # A pipe, or /dev/stdout.
            file.write_bytes(content)
        elif _is_part_of_database(file.resolve()):
            raise KeptError(f"{file} is a database or part of one. Name another file, such as {name}.")
        else:
            _overwrite(file.resolve(), content)
    except OSError as error:
        raise KeptError(f"Cannot write {file}: {error.strerror}") from None


def _is_part_of_database(file: Path) -> bool:
    database = Path(re.sub("-(?:wal|shm|journal)$", "", str(file)))
    if not database.is_file():
        return False
    with database.open("rb") as stream:
        return stream.read(len(SQLITE_HEADER)) == SQLITE_HEADER


def _overwrite(file: Path, content: bytes) -> None:
    """Write in place, so that a file keeps its mode, owner and links. A new one is private."""
    is_new = not file.exists()
    file.touch(mode=0o600)
    size = file.stat().st_size
    try:
        # What needs more room goes first, so that a full disk leaves the earlier export whole.
        with file.open("ab") as stream:
            stream.write(content[size:])
    except OSError:
        if is_new:
            file.unlink()
        else:
            os.truncate(file, size)
        raise
    with file.open("r+b") as stream:
        stream.write(content[:size])
        stream.truncate(len(content))


def import_(
    path: Annotated[
        Path,
        typer.Argument(
            help="A JSON export, a folder or zip of notes, a note or an .ics file; - is standard input."
        ),
    ],
    user: UserOption = None,
) -> None:
    """Read an export, notes or a calendar in; exit 1 if a note was left out. Example: kept import vault"""
    from bot.cli.schema_output import show_broken

    if not is_stream(path) and not path.exists():
        raise KeptError(f"{path} does not exist")
    done = asyncio.run(_import(path, user))
    show_broken(done.broken)
    counts = ", ".join(f"{kind}: {count}" for kind, count in done.added.items() if count) or "nothing new"
    replaced = f" Replaced: {done.replaced}." if done.replaced else ""
    known = f" Already there: {done.known}." if done.known else ""
    show_broken(f"Skipped: {cause}" for cause in done.skipped_events)
    show_broken(
        f"{note}: saved as a note; its reminder is unchanged, so tell Kept of any change to that"
        for note in done.unscheduled
    )
    missed = len(done.broken) + len(done.skipped_events)
    left_out = f" Left out: {missed}." if missed else ""
    print(f"Imported {counts}.{replaced}{known}{left_out}", file=sys.stderr)
    if missed:
        raise typer.Exit(1 if done.added.total() or done.known else 2)


def _read(path: Path) -> "Bundle":
    from bot.cli.schema_output import progress
    from core.notes.bundle import read_file, read_folder

    if path.is_dir() and not is_stream(path):
        return read_folder(path, progress("Reading"))
    content = read_bytes(path)
    if content.startswith(SQLITE_HEADER):
        raise KeptError("it is a database; `kept restore` takes a backup")
    return read_file(path.name, content)


async def _import(path: Path, telegram_id: int | None) -> "Importer":
    from bot.cli.schema_output import progress
    from core.notes.importing import Importer

    try:
        bundle = _read(path)
        if bundle.is_empty:
            raise KeptError("there are no notes in it")
        async with opened(telegram_id) as (db, user):
            importer = Importer(db.write, user, system_clock(), progress("Importing"))
            await importer.take(bundle)
    except KeptError as error:
        raise KeptError(f"Cannot import {path}: {error}") from None
    return importer
