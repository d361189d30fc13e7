"""Kept without Telegram: `kept chat`, `kept demo` and `kept replay`."""

import asyncio
import json
import logging
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated
from zoneinfo import ZoneInfo

import typer

from bot.cli.inputs import json_lines, load_settings, read_file, read_moment
from bot.cli.run import run
from bot.logs import start_logging
from core.model.errors import KeptError

if TYPE_CHECKING:
    from bot.script import Step
    from bot.settings import Settings

_NO_TOKEN = """\
No Telegram token is set, so this is Kept in the terminal.
For Telegram: send /newbot to @BotFather, and put KEPT_TELEGRAM_TOKEN=<the token> in a file named .env.
"""


def start(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    if load_settings().telegram_token:
        run()
    else:
        print(_NO_TOKEN, file=sys.stderr)
        chat()


def chat() -> None:
    """Talk to Kept in the terminal, with reminders firing live."""
    from bot import terminal
    from bot.app import open_app

    async def talk(settings: "Settings") -> None:
        async with open_app(settings) as app:
            await terminal.chat(app)

    # Python's own handler would print a fault as a traceback, with the words that caused it.
    start_logging()
    logging.disable(logging.INFO)
    with suppress(KeyboardInterrupt):
        asyncio.run(talk(load_settings()))


def demo() -> None:
    """Watch a scripted week on a virtual clock. It stores nothing, and asks no service."""
    from bot import demo as week
    from bot.replay import rehearsal
    from bot.settings import Settings

    async def play() -> None:
        async with rehearsal(Settings(overpass_url=None)) as app:
            await week.play(app)

    asyncio.run(play())


def replay(
    file: Annotated[Path, typer.Argument(help="Events, one JSON object a line; - is standard input.")],
    data_dir: Annotated[Path | None, typer.Option(help="Use this data folder, not a temporary one.")] = None,
) -> None:
    """Play events on a virtual clock, and print each of the bot's messages as JSON."""
    from bot import replay as player

    settings = load_settings()
    steps = _read_steps(read_file(file), ZoneInfo(settings.timezone))

    async def play() -> None:
        async with player.rehearsal(settings, data_dir) as app:
            async for row in player.replay(app, steps):
                print(json.dumps(row, ensure_ascii=False))

    if steps:
        asyncio.run(play())


def _read_steps(text: str, zone: ZoneInfo) -> list["Step"]:
    from pydantic import ValidationError

    from bot.script import Step

    steps: list[Step] = []
    for number, row in json_lines(text):
        given = {name: value for name, value in row.items() if value is not None}
        try:
            step = Step.model_validate(
                given | {"at": read_moment(row.get("at"), zone, f'line {number}: "at"')}
            )
        except ValidationError as error:
            first = error.errors()[0]
            raise KeptError(f'line {number}: "{first["loc"][0]}": {first["msg"]}') from None
        if steps and step.at.timestamp() < steps[-1].at.timestamp():
            raise KeptError(f"line {number}: events must be in time order")
        steps.append(step)
    return steps
