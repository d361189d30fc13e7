"""Whose export a folder holds, so that one user's never takes the place of another's."""

import json
import secrets
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from core.model.errors import KeptError
from core.model.textfile import decode
from core.notes.archive import Archive
from core.notes.bundle import ARCHIVE
from core.store import state, users
from core.store.database import Tx
from core.store.erasure import ERASED_AT, VAULT_MARK

OWNER = ".kept/owner"
"""Holds the mark of the user who exported the folder. A zip from the chat, or an older folder, has none."""


class _Entry(NamedTuple):
    """A memory or a message."""

    is_memory: bool
    id: int
    at: float
    words: str


async def mark_of(tx: Tx, user_id: int) -> str:
    """A random name for this user of this database. It outlives an erasure."""
    mark: str = await state.get(tx, user_id, VAULT_MARK) or secrets.token_hex(12)
    await state.put(tx, user_id, VAULT_MARK, mark)
    return mark


async def check_folder(tx: Tx, user_id: int, folder: Path, archive: Archive) -> None:
    """Raise `KeptError` if writing this export would wipe out someone else's."""
    mark = (folder / OWNER).read_text("utf-8", "replace").strip() if (folder / OWNER).is_file() else None
    if mark and mark == await state.get(tx, user_id, VAULT_MARK):
        return
    earlier = _entries(folder / ARCHIVE)
    mine = {(memory.created_at.timestamp(), memory.source) for memory in archive.memories}
    mine |= {(message.at.timestamp(), message.text) for message in archive.messages + archive.replies}
    # The same data in another database, after an import or a restore.
    if not earlier or any((entry.at, entry.words) in mine for entry in earlier):
        return
    if mark or not await _was_erased(tx, user_id, earlier):
        raise KeptError(
            f"{folder} holds the export of another user or database, which would be lost: "
            "use another folder, or delete this one"
        )


async def _was_erased(tx: Tx, user_id: int, entries: list[_Entry]) -> bool:
    """Whether the user has erased since all of these were made, and none is another user's here."""
    erased_at = await state.get(tx, user_id, ERASED_AT)
    if not erased_at or datetime.fromisoformat(erased_at).timestamp() < max(entry.at for entry in entries):
        return False
    memories = [(entry.id, entry.at) for entry in entries if entry.is_memory]
    messages = [(entry.id, entry.at) for entry in entries if not entry.is_memory]
    return not (
        await users.another_has(tx, user_id, "memories", memories)
        or await users.another_has(tx, user_id, "messages", messages)
    )


def _entries(file: Path) -> list[_Entry]:
    if not file.is_file():
        return []
    try:
        export = json.loads(decode(file.read_bytes()))
        rows = [(True, each["id"], each["created_at"], each["source"]) for each in export["memories"]]
        rows += [
            (False, each["id"], each["at"], each["text"]) for each in export["messages"] + export["replies"]
        ]
        return [
            _Entry(is_memory, int(id_), datetime.fromisoformat(at).timestamp(), str(words))
            for is_memory, id_, at, words in rows
        ]
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError, KeptError):
        return []  # A damaged one could not be imported either.
