"""The full-text indexes."""

import re
from collections.abc import Iterable
from typing import Literal

from core.chinese.normalise import normalise
from core.model.memory import Memory
from core.store.database import Tx

Index = Literal["memory_index", "message_index"]

_RUNS = re.compile(r"[a-z]+|[0-9]+|《|[^\W_a-z0-9]+")
_MOST_TOKENS = 8
"""So many of a word's tokens are enough to find it by."""


def tokens(user_id: int, text: str) -> list[str]:
    """Latin words, characters and character pairs, each marked with its user.

    The mark gives every user posting lists of their own, so a search never reads another's.
    """
    found: list[str] = []
    for run in _RUNS.findall(normalise(text)):
        found += [run] if run.isascii() else [*run, *(run[at : at + 2] for at in range(len(run) - 1))]
    return [f"{user_id}x{token}" for token in dict.fromkeys(found)]


async def index_memory(tx: Tx, memory: Memory) -> None:
    subjects = (fact.subject for fact in memory.facts)
    named = (*memory.entities, *memory.items, *memory.people, *subjects, memory.sender or "")
    words = " ".join([memory.summary, memory.source, *named])
    await tx.run(
        "INSERT OR REPLACE INTO memory_index (rowid, tokens) VALUES (?, ?)",
        memory.id,
        " ".join(tokens(memory.user_id, words)),
    )


async def unindex_memory(tx: Tx, memory_id: int) -> None:
    await tx.run("DELETE FROM memory_index WHERE rowid = ?", memory_id)


async def index_message(tx: Tx, id_sql: str, user_id: int, text: str) -> None:
    await tx.run(
        f"INSERT OR REPLACE INTO message_index (rowid, tokens) VALUES ({id_sql}, ?)",
        " ".join(tokens(user_id, text)),
    )


async def unindex_message(tx: Tx, message_id: int) -> None:
    await tx.run("DELETE FROM message_index WHERE rowid = ?", message_id)


async def scrub(tx: Tx) -> None:
    """Drop the words of deleted rows, which the indexes otherwise keep."""
    for table in "memory_index", "message_index":
        await tx.run(f"INSERT INTO {table} ({table}) VALUES ('optimize')")


async def newest_sharing(tx: Tx, user_id: int, text: str, *, only_open: bool, limit: int = 20) -> list[int]:
    """For each token of the text, the newest memories that hold it."""
    wanted = tokens(user_id, text)[:60]
    if not wanted:
        return []
    status = "= 'open'" if only_open else "!= 'open'"
    one = (
        "SELECT * FROM (SELECT m.id FROM memory_index CROSS JOIN memories AS m ON m.id = memory_index.rowid "
        f"WHERE memory_index MATCH ? AND m.status {status} ORDER BY memory_index.rowid DESC LIMIT {limit})"
    )
    rows = await tx.all(" UNION ".join([one] * len(wanted)), *(f'"{token}"' for token in wanted))
    return [row[0] for row in rows]


def _holding(user_id: int, word: str) -> str:
    """The query for rows that hold a word. Tokens are letters and digits only, so none is ever syntax."""
    found: list[str] = []
    for run in _RUNS.findall(word):
        found += [run] if run.isascii() or len(run) == 1 else [run[at : at + 2] for at in range(len(run) - 1)]
    return " AND ".join(f'"{user_id}x{token}"' for token in found[:_MOST_TOKENS])


def holding_any(user_id: int, words: Iterable[str]) -> str:
    """The query for rows that hold one of the words, or "" when none of them is indexed."""
    return " OR ".join(f"({query})" for word in words if (query := _holding(user_id, normalise(word))))


def newest_matching(
    user_id: int, index: Index, searches: Iterable[Iterable[Iterable[str]]], limit: int
) -> tuple[str, list[str]]:
    """SQL for the `id` of each search's newest rows, and its values. For the store's own modules.

    A search is a list of groups of normalised words: a row holds a word of every group.
    """
    queries = []
    for groups in searches:
        choices = [[f"({query})" for word in group if (query := _holding(user_id, word))] for group in groups]
        if choices and all(choices):
            queries.append(" AND ".join(f"({' OR '.join(choice)})" for choice in choices))
    queries = list(dict.fromkeys(queries))
    one = f"SELECT rowid AS id FROM {index} WHERE {index} MATCH ? ORDER BY rowid DESC LIMIT {limit}"
    return " UNION ".join([f"SELECT id FROM ({one})"] * len(queries)), queries
