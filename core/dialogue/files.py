"""A file sent to the bot: a calendar, a schema, a note, a zipped vault or an export."""

import asyncio
from contextlib import nullcontext

from core.dialogue import schema_editing
from core.dialogue.turn import UNDO, Turn
from core.model.errors import KeptError
from core.model.note import NoteError
from core.notes.bundle import Bundle, UnknownFile, read_file
from core.notes.importing import Importer
from core.notes.markdown import decode_note, parse_note
from core.store import state
from core.wording import schemas
from core.wording import transfer as wording

# A turn holds the database's one writer, so a larger import belongs to `kept import`.
MAX_NOTES = 1000
MAX_NOTE_CHARS = 2_000_000
MAX_ROWS = 10_000
MAX_UNZIPPED_BYTES = 20 * 1024 * 1024


async def receive(turn: Turn, name: str, content: bytes) -> None:
    suffix = name.lower().rpartition(".")[2]
    if await _take_schema(turn, suffix, content):
        return
    importer = Importer(lambda: nullcontext(turn.tx), turn.user, turn.now)
    try:
        bundle = await asyncio.to_thread(read_file, name, content, MAX_UNZIPPED_BYTES)
        if _is_too_much(bundle):
            turn.reply(wording.TOO_MUCH)
            return
        await importer.take(bundle)
    except UnknownFile:
        turn.reply(wording.UNKNOWN_FILE)
        return
    except KeptError as error:
        turn.reply(wording.unreadable(name, suffix, error))
        return
    # An export brings messages and settings along, which undo would leave behind.
    if undoable := bundle.archive is None and bool(importer.before):
        turn.before = importer.before
    if turn.abilities.embeddings and importer.added["memories"]:
        await turn.start_job("embed", {}, key="all")
    told = wording.imported(importer.added, importer.broken, known=importer.known > 0)
    if importer.skipped_events:
        told += f"\n{wording.skipped_events(len(importer.skipped_events))}"
    turn.reply(told, [[UNDO] * undoable])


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
