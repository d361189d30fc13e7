"""A file sent to the bot: a calendar, a schema, a note, a zipped vault or an export.

A job reads and stores it, a batch to a transaction, so that nobody else waits for it. The import is in the
journal from the moment that the file is sent, so undo and erasure reach it, and stop it, at any point.
"""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import datetime

from core.dialogue import schema_editing
from core.dialogue.turn import UNDO, Turn
from core.model.errors import KeptError
from core.model.events import JobDone, JobFailed
from core.model.jobs import Job
from core.model.note import NoteError
from core.notes.bundle import Bundle, UnknownFile, read_file
from core.notes.importing import Importer
from core.notes.markdown import decode_note, parse_note
from core.store import journal, state, users
from core.store.database import Database, Tx
from core.store.journal import Before
from core.wording import schemas
from core.wording import transfer as wording

IMPORT = "import"

# Undoing an import is one transaction, so a larger one belongs to `kept import`.
MAX_NOTES = 1000
MAX_NOTE_CHARS = 2_000_000
MAX_ROWS = 10_000
MAX_UNZIPPED_BYTES = 20 * 1024 * 1024
_SLOW_BYTES = 64 * 1024
"""A larger file may take seconds, so it is acknowledged at once."""


class _Stopped(Exception):
    """The import has been undone, or the user has erased something, which the file may hold too."""


async def begin(turn: Turn) -> int:
    """Journal an import that has changed nothing yet."""
    return await journal.add(turn.tx, turn.user.id, Before(imported=True), turn.now, by_message=False)


async def receive(turn: Turn, name: str, content: bytes, change_id: int) -> None:
    if await _take_schema(turn, _suffix(name), content):
        await journal.remove(turn.tx, turn.user.id, change_id)
        return
    # Not in the payload, which is read at every look at the queue.
    number = await state.stash(turn.tx, turn.user.id, {"file": b64encode(content).decode()}, turn.now)
    await turn.start_job(IMPORT, {"name": name, "number": number, "change": change_id})
    if len(content) > _SLOW_BYTES:
        turn.reply(wording.IMPORTING)


async def import_job(db: Database, job: Job, now: datetime) -> JobDone:
    number, change_id = job.payload["number"], job.payload["change"]
    async with db.read() as tx:
        user = await users.get(tx, job.user_id)
        stashed = await state.unstash(tx, user.id, number)
        change = await journal.get(tx, user.id, change_id)
    before = change.before if change else Before()

    @asynccontextmanager
    async def write() -> AsyncIterator[Tx]:
        """Each batch is journalled as it is stored, so undo reaches all that there is of the import."""
        async with db.write() as tx:
            if not (
                await journal.stands(tx, user.id, change_id) and await state.is_stashed(tx, user.id, number)
            ):
                raise _Stopped
            yield tx
            await journal.rewrite(tx, user.id, change_id, before)

    told = wording.SEND_AGAIN
    if stashed:
        importer = Importer(write, user, now, before=before, read=db.read)
        with suppress(_Stopped):
            told = await _import(importer, job.payload["name"], b64decode(stashed["file"]))
    return JobDone(at=now, kind=IMPORT, result=job.payload | {"told": told})


async def imported(turn: Turn, outcome: JobDone | JobFailed) -> None:
    """Report on an import, and make it the latest change, which is the one that undo takes back."""
    details = outcome.result if isinstance(outcome, JobDone) else outcome.payload
    change = await journal.get(turn.tx, turn.user.id, details["change"])
    if change and change.undone:
        await state.take_stashed(turn.tx, turn.user.id, details["number"])
        return
    if isinstance(outcome, JobFailed) and not outcome.final:
        turn.reply(wording.TRYING_AGAIN)
        return
    # After an erasure, the counts would be of things that may be gone.
    whole = await state.take_stashed(turn.tx, turn.user.id, details["number"]) and "told" in details
    if change:
        await journal.remove(turn.tx, turn.user.id, change.id)
        turn.before = change.before
    turn.reply(details["told"] if whole else wording.SEND_AGAIN, [[UNDO] * bool(turn.before)])


def _suffix(name: str) -> str:
    return name.lower().rpartition(".")[2]


async def _import(importer: Importer, name: str, content: bytes) -> str:
    """Returns what to tell the user."""
    try:
        bundle = await asyncio.to_thread(read_file, name, content, MAX_UNZIPPED_BYTES)
        if _is_too_much(bundle):
            return wording.TOO_MUCH
        await importer.take(bundle)
    except UnknownFile:
        return wording.UNKNOWN_FILE
    except KeptError as error:
        return wording.unreadable(name, _suffix(name), error)
    told = wording.imported(importer.added, importer.broken, known=importer.known > 0)
    if importer.skipped_events:
        told += f"\n{wording.skipped_events(len(importer.skipped_events))}"
    if importer.unscheduled:
        told += f"\n{wording.unscheduled(importer.unscheduled)}"
    return told


def _is_too_much(bundle: Bundle) -> bool:
    held = bundle.archive
    rows = len(held.memories) + len(held.messages) + len(held.replies) if held else 0
    size = sum(len(text) for _, text in bundle.notes if isinstance(text, str))
    return len(bundle.notes) > MAX_NOTES or rows > MAX_ROWS or size > MAX_NOTE_CHARS


async def _take_schema(turn: Turn, suffix: str, content: bytes) -> bool:
    """YAML, a schema note, or plain text when a schema was asked for."""
    expected = await state.get(turn.tx, turn.user.id, "expected") or {}
    asked = expected.get("topic") == schema_editing.TOPIC
    if suffix not in ("yaml", "yml", "md") and not (asked and suffix == "txt"):
        return False
    try:
        text = decode_note(content)
        if suffix == "md" and not parse_note(text, "").is_schema:
            return False
    except NoteError as error:
        if suffix != "md":
            turn.reply(schemas.bad_schema(error))
        return suffix != "md"
    if asked:
        await state.take(turn.tx, turn.user.id, "expected")
    await schema_editing.define(turn, text, (expected["details"]["entity"] or None) if asked else None)
    return True
