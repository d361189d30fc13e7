"""A file sent to the bot: a calendar, a schema, a note, a zipped vault or an export.

A job reads and stores it, a batch to a transaction, so that nobody else waits for it.
"""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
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
from core.store import state, users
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


async def receive(turn: Turn, name: str, content: bytes) -> None:
    if not await _take_schema(turn, _suffix(name), content):
        # Not in the payload, which is read at every look at the queue.
        number = await state.stash(turn.tx, turn.user.id, {"file": b64encode(content).decode()}, turn.now)
        await turn.start_job(IMPORT, {"name": name, "number": number})


async def import_job(db: Database, job: Job, now: datetime) -> JobDone:
    name, number = job.payload["name"], job.payload["number"]
    async with db.read() as tx:
        user = await users.get(tx, job.user_id)
        stashed = await state.unstash(tx, user.id, number)
        before = Before.model_validate(await state.get(tx, user.id, _progress(number)) or {})

    @asynccontextmanager
    async def write() -> AsyncIterator[Tx]:
        """Each batch is noted as it is stored, so undo reaches all of an import that was interrupted."""
        async with db.write() as tx:
            yield tx
            await state.put(
                tx, user.id, _progress(number), before.model_dump(mode="json", exclude_defaults=True)
            )

    importer = Importer(write, user, now, before=before, read=db.read)
    told = await _import(importer, name, b64decode(stashed["file"])) if stashed else wording.SEND_AGAIN
    return JobDone(at=now, kind=IMPORT, result={"number": number, "told": told})


async def imported(turn: Turn, outcome: JobDone | JobFailed) -> None:
    """Report on an import, and make it the change that undo takes back."""
    if isinstance(outcome, JobDone):
        number, told = outcome.result["number"], outcome.result["told"]
    elif outcome.final:
        number, told = outcome.payload["number"], wording.SEND_AGAIN
    else:
        turn.reply(wording.TRYING_AGAIN)
        return
    await state.take_stashed(turn.tx, turn.user.id, number)
    done = await state.take(turn.tx, turn.user.id, _progress(number)) or {}
    turn.before = Before.model_validate(done | {"imported": True})
    turn.reply(told, [[UNDO] * bool(turn.before)])


def _suffix(name: str) -> str:
    return name.lower().rpartition(".")[2]


def _progress(number: int) -> str:
    return f"import:{number}"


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
