"""/export: a user's data as a file."""

import asyncio
import re
from datetime import datetime

from core.chinese.normalise import normalise
from core.dialogue.turn import Turn
from core.model.events import JobDone, JobFailed
from core.model.jobs import Job
from core.model.outgoing import Button, Document, Outgoing
from core.model.user import User
from core.notes.archive import export_archive
from core.notes.bundle import vault_of, zipped
from core.recall.calendar_export import export_calendar
from core.store import jobs, memories, outbox, users
from core.store.database import Database, Tx
from core.wording import transfer as wording

EXPORT = "export"
MAX_FILE_BYTES = 50 * 1000 * 1000
"""The most that a bot may upload to Telegram."""

_FEW_ROWS = 300
"""So few are written out in a moment. More are left to a job, which holds up nobody."""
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
    # The API's caller, and the terminal beside a bot, get nothing but this turn's replies.
    if (
        turn.event.ref
        and not turn.direct
        and await memories.holds_more_than(turn.tx, turn.user.id, _FEW_ROWS)
    ):
        await turn.start_job(EXPORT, {"form": form}, key=form)
        turn.reply(wording.PACKING)
    else:
        turn.send(await _message(turn.tx, turn.user, form, turn.now))


async def export_job(db: Database, job: Job, now: datetime) -> None:
    async with db.read() as tx:
        user = await users.get(tx, job.user_id)
        message = await _message(tx, user, job.payload["form"], now.astimezone(user.zone))
    async with db.write() as tx:
        if await jobs.is_wanted(tx, job):
            await outbox.post(tx, message, now)
            # With the file, so that an erasure finds one or the other, and a restart sends no second.
            await jobs.remove(tx, job)


async def is_under_way(turn: Turn) -> bool:
    return bool(await jobs.of_kind(turn.tx, turn.user.id, EXPORT))


async def start_over(turn: Turn) -> None:
    """After an erasure: an export that is being built may have read the erased words."""
    for job in await jobs.of_kind(turn.tx, turn.user.id, EXPORT):
        await jobs.remove(turn.tx, job)
        await turn.start_job(EXPORT, job.payload, key=job.payload["form"])


async def failed(turn: Turn, outcome: JobDone | JobFailed) -> None:
    """A file that is built goes straight to the outbox, so this hears only of failure."""
    if isinstance(outcome, JobFailed):
        turn.reply(wording.NOT_EXPORTED if outcome.final else wording.TRYING_AGAIN)


async def tapped(turn: Turn, *args: str) -> None:
    await command(turn, "".join(args))


async def phrase(turn: Turn, text: str) -> bool:
    asked = _ASKS.fullmatch(normalise(text).strip(" .!。")) if len(text) < 20 else None
    if asked:
        await command(turn, asked[1] or "")
    return asked is not None


async def _message(tx: Tx, user: User, form: str, now: datetime) -> Outgoing:
    content, secret = await _content(tx, user, form, now)
    if len(content) > MAX_FILE_BYTES:
        return Outgoing(user_id=user.id, text=wording.TOO_BIG_TO_SEND)
    return Outgoing(
        user_id=user.id,
        text=wording.CAPTIONS[form] + wording.HOLDS_SECRETS * secret,
        document=Document(name=f"kept-{now:%Y-%m-%d}.{_SUFFIXES[form]}", content=content),
    )


async def _content(tx: Tx, user: User, form: str, now: datetime) -> tuple[bytes, bool]:
    """The file, and whether it holds a secret."""
    if form == "ics":
        return await export_calendar(tx, user, now), False
    archive = await export_archive(tx, user)
    content = await asyncio.to_thread(
        lambda: archive.as_json().encode() if form == "json" else zipped(vault_of(archive, user))
    )
    return content, any(memory.secret for memory in archive.memories)
