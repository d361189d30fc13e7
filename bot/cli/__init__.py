"""The `kept` command. Each module holds one group of commands, and imports its heavy parts late."""

import io
import sqlite3
import sys
from typing import Annotated

import typer

import core
from bot.cli import places, run, schema, serve, talk, tokens, transfer, understand, upkeep
from bot.cli.inputs import load_settings
from core.model.errors import KeptError

app = typer.Typer(
    help="Kept (别忘了): say it once, and be reminded at the right time, place or person.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def _begin(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    if version:
        print(f"kept {core.__version__}")
        raise typer.Exit
    talk.start(context)


app.command()(run.run)
app.command()(talk.chat)
app.command()(talk.demo)
app.command()(talk.replay)
app.command()(understand.extract)
app.command()(understand.plan)
app.command()(transfer.export)
app.command("import")(transfer.import_)
app.command()(serve.serve)
app.command()(serve.mcp)
app.command()(upkeep.doctor)
app.command()(upkeep.health)
app.command()(upkeep.backup)
app.command()(upkeep.restore)
app.add_typer(tokens.app, name="token")
app.add_typer(schema.app, name="schema")
app.add_typer(places.app, name="places")


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (KeptError, OSError, sqlite3.Error) as error:
        print(f"kept: {_explained(error)}", file=sys.stderr)
        sys.exit(2)


def _explained(error: Exception) -> Exception:
    """Damage deep in the file shows only when that page is read, which any command may be the first to do."""
    from core.store import database, faults
    from core.store.schema import damaged

    if faults.is_damage(error):
        return damaged(load_settings().data_dir / database.FILE_NAME, str(error))
    if isinstance(error, OSError) and error.filename:
        return KeptError(f"{error.filename}: {error.strerror}")
    return error
