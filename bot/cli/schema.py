"""`kept schema`: validate, infer, diff and json, on a user's notes or on a folder."""

import asyncio
import gc
import json
import os
import sys
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from bot.cli.inputs import UserOption, is_stream, opened, read_bytes
from core.model.errors import KeptError

if TYPE_CHECKING:
    from core.model.user import User
    from core.notes.notebook import Notebook
    from core.notes.picoschema import InferenceResult
    from core.store.database import Tx

Result = TypeVar("Result")

app = typer.Typer(help="Check notes against their schemas.", no_args_is_help=True, rich_markup_mode=None)

Vault = Annotated[Path | None, typer.Option(metavar="DIR", help="Work on this folder of Markdown notes.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, not tables.")]
Type = Annotated[str, typer.Argument(metavar="TYPE", help="A type of note, such as 人物.")]


@app.callback()
def _without_collection(context: typer.Context) -> None:
    # Notes hold no reference cycles, and searching a large vault for some takes a quarter of the time.
    gc.disable()
    context.call_on_close(gc.enable)


@app.command()
def validate(
    target: Annotated[str | None, typer.Argument(help="A type, or a note's path or title.")] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Turn warnings into errors.")] = False,
    vault: Vault = None,
    user: UserOption = None,
    as_json: AsJson = False,
) -> None:
    """Validate notes, and exit 1 if one fails. Example: kept schema validate 人物 --strict"""
    from bot.cli import schema_output as output

    if vault:
        if target and (file := _in_full(target)).is_relative_to(_in_full(vault)) and file.is_file():
            target = file.relative_to(_in_full(vault)).as_posix()
        report = asyncio.run(_read(vault, user).validate(target, strict=strict))
    else:
        from core.notes import service

        track = output.progress("Validating")
        report = _ask(user, partial(service.validate, target=target, strict=strict, track=track))
    output.show_broken(report.broken)
    (output.show_json if as_json else output.show_report)(report)
    if not report.passed:
        raise typer.Exit(1)


@app.command()
def infer(
    entity_type: Type,
    threshold: Annotated[float, typer.Option(help="The share of notes that makes a field optional.")] = 0.25,
    save: Annotated[bool, typer.Option("--save", help="Save it as a note under schema/.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Let --save replace the type's schema.")] = False,
    vault: Vault = None,
    user: UserOption = None,
    as_json: AsJson = False,
) -> None:
    """Suggest a schema from the notes of a type. Example: kept schema infer book --vault notes --save"""
    from bot.cli import schema_output as output

    book = _read(vault, user) if vault else None
    if book:
        output.show_broken(book.broken)
        result = asyncio.run(book.infer(entity_type, threshold))
    else:
        from core.notes import service

        result = _ask(user, partial(service.infer, entity_type=entity_type, threshold=threshold))
    if save:
        if not result.suggested_schema:
            raise KeptError(f"nothing to save: no field is in {threshold:.0%} of the '{entity_type}' notes")
        path = (
            _save_file(vault, book, result, force)
            if vault and book
            else asyncio.run(_save(user, result, force))
        )
        print(f"Saved {path}", file=sys.stderr)
    (output.show_json if as_json else output.show_inference)(result)


@app.command()
def diff(entity_type: Type, vault: Vault = None, user: UserOption = None, as_json: AsJson = False) -> None:
    """Show how the notes of a type have drifted from its schema. Example: kept schema diff 人物"""
    from bot.cli import schema_output as output

    if vault:
        book = _read(vault, user)
        output.show_broken(book.broken)
        drift = asyncio.run(book.diff(entity_type))
    else:
        from core.notes import service

        drift = _ask(user, partial(service.diff, entity_type=entity_type))
    (output.show_json if as_json else output.show_drift)(drift)


@app.command("json")
def json_schema(
    file: Annotated[
        Path, typer.Argument(help="A schema note or a Picoschema YAML file; - is standard input.")
    ],
    schemas: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A YAML or JSON mapping of named schemas to inline.")
    ] = None,
) -> None:
    """Print a schema as JSON Schema. Example: kept schema json notes/schema/book.md"""
    from core.model.note import Cause, NoteError
    from core.notes.markdown import decode_note
    from core.notes.safe_yaml import load_yaml
    from core.notes.schema_notes import is_plain_note, json_schema_of
    from core.notes.vault import read_text

    reading = schemas
    try:
        named = load_yaml(read_text(schemas)) if schemas else {}
        if not isinstance(named, dict):
            raise NoteError(Cause.NOT_MAPPING, "--schemas")
        reading = file
        text = decode_note(read_bytes(file)) if is_stream(file) else read_text(file)
        print(json.dumps(json_schema_of(text, named), ensure_ascii=False, indent=2))
        if is_plain_note(text):
            print(
                f"kept: {file} has no 'schema', so its frontmatter was read as the fields.", file=sys.stderr
            )
    except NoteError as error:
        error.path = str(reading)
        raise


def _in_full(path: str | Path) -> Path:
    """With each `..` worked out, and links left alone: a note in a vault may be one."""
    return Path(os.path.normpath(Path(path).absolute()))


def _read(vault: Path, user: int | None) -> "Notebook":
    from bot.cli.schema_output import progress
    from core.notes.vault import read_vault

    if user is not None:
        raise KeptError("--vault and --user name different notes: give one of them")
    return read_vault(vault, progress("Reading"))


def _ask(telegram_id: int | None, operation: "Callable[[Tx, User], Awaitable[Result]]") -> Result:
    """Run one of the service's operations on a user's notes."""

    async def run() -> Result:
        async with opened(telegram_id) as (db, user), db.read() as tx:
            return await operation(tx, user)

    return asyncio.run(run())


def _may_replace(path: str, force: bool) -> None:
    asked = not force and sys.stdin and sys.stdin.isatty() and typer.confirm(f"Replace {path}?", err=True)
    if not force and not asked:
        raise KeptError(f"{path} already exists: add --force to replace it")


def _save_file(vault: Path, book: "Notebook", result: "InferenceResult", force: bool) -> str:
    from core.model.note import type_key
    from core.notes.paths import Paths
    from core.notes.schema_notes import FOLDER, schema_text
    from core.notes.vault import write_file

    old, _ = book.schemas.get(type_key(result.entity_type), (None, None))
    path = old.path if old else Paths().new(FOLDER, result.entity_type)
    if (vault / path).exists():
        _may_replace(path, force)
    write_file(vault, path, schema_text(result.entity_type, result.suggested_schema, old))
    return path


async def _save(telegram_id: int | None, result: "InferenceResult", force: bool) -> str:
    from core.notes import service
    from core.notes.schema_notes import schema_text

    async with opened(telegram_id) as (db, user):
        async with db.read() as tx:
            old = next(iter(await service.own_schemas(tx, user, result.entity_type)), None)
        if old:
            _may_replace(old.path, force)
        text = schema_text(result.entity_type, result.suggested_schema, old)
        async with db.write() as tx:
            return next(iter(await service.save_schema(tx, user, result.entity_type, text)))
