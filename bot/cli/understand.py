"""`kept extract` and `kept plan`: how a message is read. They store nothing."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Iterable
from datetime import datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any
from zoneinfo import ZoneInfo

import typer

from bot.cli.inputs import json_lines, load_settings, read_moment, read_zone, standard_input
from core.model.errors import KeptError
from core.model.limits import MESSAGE_CHARS

if TYPE_CHECKING:
    from bot.settings import Settings

Text = Annotated[str | None, typer.Argument(help="The message; read from standard input if left out.")]
Now = Annotated[str | None, typer.Option(metavar="ISO", help="When it is said, such as 2026-03-11T10:00.")]
Zone = Annotated[str | None, typer.Option(metavar="ZONE", help="The speaker's time zone.")]
Lines = Annotated[
    bool, typer.Option("--jsonl", help='Read one {"text", "now"} a line; write one result a line.')
]


class Engine(StrEnum):
    RULES = "rules"
    MODEL = "model"


def extract(
    text: Text = None,
    now: Now = None,
    tz: Zone = None,
    jsonl: Lines = False,
    engine: Annotated[
        Engine | None, typer.Option(help="Use this engine, whatever KEPT_LLM_WHEN says.")
    ] = None,
) -> None:
    """Show the memories in a message. Example: kept extract 后天下午两点看牙"""
    from bot.app import build_extractor

    settings = load_settings()
    if engine is Engine.MODEL and not settings.llm_model:
        raise KeptError("--engine model needs KEPT_LLM_MODEL.")
    if engine:
        forced = {"llm_when": "always"} if engine is Engine.MODEL else {"llm_model": None}
        settings = settings.model_copy(update=forced)
    extractor = build_extractor(settings)

    async def read(text: str, now: datetime) -> dict[str, Any]:
        return (await extractor.extract(text, now)).model_dump(mode="json")

    asyncio.run(_show(read, _messages(settings, text, now, tz, jsonl), jsonl))


def plan(text: Text = None, now: Now = None, tz: Zone = None, jsonl: Lines = False) -> None:
    """Show a question's ContextPlan. Example: kept plan 上周做了什么"""
    from bot.app import build_planner

    settings = load_settings()
    planner = build_planner(settings)

    async def read(text: str, now: datetime) -> dict[str, Any]:
        return (await planner.plan(text, now)).as_json()

    asyncio.run(_show(read, _messages(settings, text, now, tz, jsonl), jsonl))


def _messages(
    settings: "Settings", text: str | None, now: str | None, tz: str | None, jsonl: bool
) -> Iterable[tuple[str, datetime]]:
    zone = read_zone(tz) if tz else ZoneInfo(settings.timezone)
    default = read_moment(now, zone, "--now") if now else datetime.now(zone).replace(microsecond=0)
    if not jsonl:
        yield standard_input().strip() if text is None else text, default
        return
    if text not in (None, "-"):
        print("kept: --jsonl reads standard input, so the text is ignored.", file=sys.stderr)
    for number, row in json_lines(standard_input()):
        if not isinstance(row.get("text"), str):
            raise KeptError(f'line {number}: "text" must be a string')
        yield (
            row["text"],
            read_moment(row["now"], zone, f'line {number}: "now"') if row.get("now") else default,
        )


async def _show(
    read: Callable[[str, datetime], Awaitable[dict[str, Any]]],
    messages: Iterable[tuple[str, datetime]],
    jsonl: bool,
) -> None:
    for text, now in messages:
        if len(text) > MESSAGE_CHARS:
            raise KeptError(f"A message may have {MESSAGE_CHARS} characters; this one has {len(text)}.")
        whole = text.encode(errors="replace").decode()
        print(json.dumps(await read(whole, now), ensure_ascii=False, indent=None if jsonl else 2))
