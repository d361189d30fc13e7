"""Several of recall's searches in one trip to the database, which costs more than they do."""

import sqlite3
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from core.model.memory import Memory
from core.store import memories, messages, search
from core.store.database import Tx, Value
from core.store.messages import Message

Searches = Iterable[Iterable[Iterable[str]]]
"""As `search.newest_matching` takes them."""


class Gathering:
    """Searches are held back, and travel with the transaction's next query or with `collect`."""

    def __init__(self, tx: Tx, user_id: int) -> None:
        self._tx, self._user_id = tx, user_id
        self._waiting = False
        self._parsed: dict[int, Memory] = {}
        self._found: dict[int, Memory] = {}
        self._said: dict[int, tuple[Message, dict[int, Memory]]] = {}

    async def memories(self, searches: Searches, limit: int) -> None:
        sql, queries = search.newest_matching(self._user_id, "memory_index", searches, limit)
        if queries:
            await self._memories_among(sql, "m.id", *queries)

    async def facts(self, subject: str, attribute: str | None, limit: int) -> None:
        """The newest memories that hold a current fact about a subject."""
        await self._memories_among(
            "SELECT DISTINCT memory_id AS id FROM facts WHERE user_id = ? AND subject = ? AND current "
            + ("AND attribute = ? " if attribute else "AND ? IS NULL ")
            + "ORDER BY memory_id DESC LIMIT ?",
            "m.id DESC",
            self._user_id,
            memories.subject_key(subject),
            attribute,
            limit,
        )

    async def messages(self, searches: Searches, limit: int) -> None:
        """Those that still stand, each with the memories that it made or spoke of."""
        sql, queries = search.newest_matching(self._user_id, "message_index", searches, limit)
        if queries:
            await self._messages_among(sql, *queries)

    async def statements_around(self, at: datetime, reach: timedelta, limit: int) -> None:
        """The nearest on each side of a moment."""
        side = (
            "SELECT id FROM (SELECT id FROM messages WHERE user_id = ? AND at >= ? AND at < ? "
            "AND kind = 'statement' ORDER BY at {} LIMIT ?)"
        )
        await self._messages_among(
            f"{side.format('DESC')} UNION {side.format('ASC')}",
            *(self._user_id, at - reach, at, limit),
            *(self._user_id, at, at + reach, limit),
        )

    async def collect(self) -> tuple[list[Memory], list[tuple[Message, list[Memory]]]]:
        """What has been found since the last time."""
        if self._waiting:
            await self._tx.all("SELECT 1")
        found, said, self._found, self._said = self._found, self._said, {}, {}
        return list(found.values()), [(one, list(linked.values())) for one, linked in said.values()]

    async def _hold(self, take: Callable[[sqlite3.Row], None], sql: str, *values: Value) -> None:
        await self._tx.later(take, sql, *values)
        # A search may find nothing, so one row that always comes tells that it has travelled.
        await self._tx.later(self._arrive, "SELECT 1")
        self._waiting = True

    def _arrive(self, _: sqlite3.Row) -> None:
        self._waiting = False

    async def _memories_among(self, ids: str, order: str, *values: Value) -> None:
        await self._hold(
            self._take_memory,
            f"SELECT m.id AS memory_id, m.body FROM ({ids}) AS hit CROSS JOIN memories AS m ON m.id = hit.id "
            f"WHERE +m.user_id = ? ORDER BY {order}",
            *values,
            self._user_id,
        )

    async def _messages_among(self, ids: str, *values: Value) -> None:
        await self._hold(
            self._take_message,
            f"SELECT said.*, m.id AS memory_id, m.body FROM ({ids}) AS hit "
            "CROSS JOIN messages AS said ON said.id = hit.id "
            "LEFT JOIN mentions ON mentions.message_id = said.id "
            "LEFT JOIN memories AS m ON m.id = mentions.memory_id AND +m.user_id = said.user_id "
            "WHERE +said.user_id = ? AND NOT said.retracted ORDER BY said.id, m.id",
            *values,
            self._user_id,
        )

    def _take_memory(self, row: sqlite3.Row) -> None:
        self._found[row["memory_id"]] = self._memory(row)

    def _take_message(self, row: sqlite3.Row) -> None:
        _, linked = self._said.setdefault(row["id"], (messages.read(row), {}))
        if row["memory_id"] is not None:
            linked[row["memory_id"]] = self._memory(row)

    def _memory(self, row: sqlite3.Row) -> Memory:
        if (memory := self._parsed.get(row["memory_id"])) is None:
            memory = self._parsed[row["memory_id"]] = Memory.model_validate_json(row["body"])
            memory.id = row["memory_id"]
        return memory
