"""The notes that a user imported or wrote."""

from dataclasses import dataclass

from core.store.database import Tx, Value


@dataclass(frozen=True)
class StoredNote:
    path: str
    text: str
    memory_id: int | None = None
    subject: str = ""
    """The key of its title, under which facts join it. A schema note has none."""


async def _where(tx: Tx, user_id: int, condition: str, *values: Value) -> list[StoredNote]:
    rows = await tx.all(
        f"SELECT path, text, memory_id, subject FROM notes WHERE user_id = ? AND {condition} ORDER BY id",
        user_id,
        *values,
    )
    return [StoredNote(*row) for row in rows]


async def everything(tx: Tx, user_id: int) -> list[StoredNote]:
    return await _where(tx, user_id, "1")


async def schemas(tx: Tx, user_id: int) -> list[StoredNote]:
    return await about(tx, user_id, "")


async def about(tx: Tx, user_id: int, subject: str) -> list[StoredNote]:
    return await _where(tx, user_id, "subject = ?", subject)


async def get(tx: Tx, user_id: int, path: str) -> StoredNote | None:
    return next(iter(await _where(tx, user_id, "path = ?", path)), None)


async def paths(tx: Tx, user_id: int) -> list[str]:
    return [row[0] for row in await tx.all("SELECT path FROM notes WHERE user_id = ?", user_id)]


async def put(tx: Tx, user_id: int, note: StoredNote) -> None:
    await tx.run(
        "INSERT INTO notes (user_id, path, text, memory_id, subject) VALUES (?1, ?2, ?3, ?4, ?5) "
        "ON CONFLICT (user_id, path) DO UPDATE SET text = ?3, memory_id = ?4, subject = ?5",
        user_id,
        note.path,
        note.text,
        note.memory_id,
        note.subject,
    )


async def restore(tx: Tx, user_id: int, path: str, text: str | None) -> None:
    """Put a note's earlier text back. None removes the note."""
    if text is None:
        await tx.run("DELETE FROM notes WHERE user_id = ? AND path = ?", user_id, path)
    else:
        await tx.run(
            "INSERT INTO notes (user_id, path, text, subject) VALUES (?1, ?2, ?3, '') "
            "ON CONFLICT (user_id, path) DO UPDATE SET text = ?3",
            user_id,
            path,
            text,
        )
