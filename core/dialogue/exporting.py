"""/export: a user's data as a file."""

import asyncio
import re

from core.chinese.normalise import normalise
from core.dialogue.turn import Turn
from core.model.outgoing import Button, Document
from core.notes.archive import export_archive
from core.notes.bundle import vault_of, zipped
from core.recall.calendar import export_calendar
from core.wording import transfer as wording

MAX_FILE_BYTES = 50 * 1000 * 1000
"""The most that a bot may upload to Telegram."""

_SUFFIXES = {"json": "json", "markdown": "zip", "ics": "ics"}
_NAMED = {"json": "json", "ics": "ics", "日历": "ics"} | dict.fromkeys(
    ("markdown", "md", "zip", "obsidian", "笔记"), "markdown"
)
_ASKS = re.compile(
    r"(?:帮我|我要|我想)?(?:导出|备份(?=.*我的))(?:一下)?(?:我的)?(?:全部|所有)?的?(?:数据|记忆|记录|资料|(日历|笔记|json))?"
)


async def command(turn: Turn, argument: str) -> None:
    """Send the format that is named, or offer the three."""
    form = _NAMED.get(normalise(argument).strip())
    if form is None:
        turn.reply(
            wording.WHICH_FORMAT,
            [[Button(label, f"export:{name}")] for name, label in wording.FORMATS.items()],
        )
        return
    content, secret = await _content(turn, form)
    if len(content) > MAX_FILE_BYTES:
        turn.reply(wording.TOO_BIG_TO_SEND)
        return
    message = turn.reply(wording.CAPTIONS[form] + wording.HOLDS_SECRETS * secret)
    message.document = Document(name=f"kept-{turn.now:%Y-%m-%d}.{_SUFFIXES[form]}", content=content)


async def tapped(turn: Turn, *args: str) -> None:
    await command(turn, "".join(args))


async def phrase(turn: Turn, text: str) -> bool:
    asked = _ASKS.fullmatch(normalise(text).strip(" .!。")) if len(text) < 20 else None
    if asked:
        await command(turn, asked[1] or "")
    return asked is not None


async def _content(turn: Turn, form: str) -> tuple[bytes, bool]:
    """The file, and whether it holds a secret."""
    if form == "ics":
        return await export_calendar(turn.tx, turn.user, turn.now), False
    archive = await export_archive(turn.tx, turn.user)
    content = await asyncio.to_thread(
        lambda: archive.as_json().encode() if form == "json" else zipped(vault_of(archive, turn.user))
    )
    return content, any(memory.secret for memory in archive.memories)
