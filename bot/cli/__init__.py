"""The `kept` command. Each module holds one group of commands, and imports its heavy parts late."""

import io
import sqlite3
import sys

import typer

from bot.cli import places, run, schema, talk, transfer, understand
from core.model.errors import KeptError

app = typer.Typer(
    help="Kept (别忘了): say it once, and be reminded at the right time, place or person.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(talk.start)
app.command()(run.run)
app.command()(talk.chat)
app.command()(talk.demo)
app.command()(talk.replay)
app.command()(understand.extract)
app.command()(understand.plan)
app.command()(transfer.export)
app.command("import")(transfer.import_)
app.add_typer(schema.app, name="schema")
app.add_typer(places.app, name="places")


def main() -> None:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app()
    except (KeptError, OSError, sqlite3.Error) as error:
        print(f"kept: {error}", file=sys.stderr)
        sys.exit(2)
