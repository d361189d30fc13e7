"""Connections and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import aiosqlite

from core.store import schema
from core.store.connection import Awaited, Statement, bind, connect, fetch
from core.store.connection import Value as Value

if TYPE_CHECKING:
    from core.model.events import Event
    from core.model.user import User
    from core.store.inbox import Received
    from core.store.outbox import Queued

FILE_NAME = "kept.db"
_READERS = 3


def moment(seconds: float) -> datetime:
    """A stored time as a datetime."""
    return datetime.fromtimestamp(seconds, UTC)


class Tx:
    """A connection on loan. Datetimes are bound as seconds since 1970.

    Statements that return nothing are held back, and travel with the next query or the commit.
    So a `sqlite3.Error` may come from an earlier statement, and it always ends the whole transaction.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._held: list[Statement] = []
        self._promised: list[tuple[Awaited, Callable[[sqlite3.Row], None]]] = []
        self._failure: sqlite3.Error | None = None
        self.posted = False
        """Whether this transaction has added to the outbox."""
        self.last_posted: tuple[Queued, User] | None = None
        """The last reply that it has added there, and the user that it is for."""
        self.received: list[Received] = []
        """What it has added to the inbox."""
        self.arriving: tuple[User, Event] | None = None
        """The last event that it has been given for the inbox, with its user."""

    async def all(
        self, sql: str, *values: Value, meanwhile: Callable[[], None] | None = None
    ) -> list[sqlite3.Row]:
        if self._failure:
            # Statements were skipped: even if the error was caught, what is left must not be committed.
            raise self._failure
        statements, self._held = [*self._held, (sql, bind(values))], []
        promised, self._promised = self._promised, []
        try:
            rows = await fetch(self._connection, statements, meanwhile=meanwhile)
        except sqlite3.Error as error:
            self._failure = error
            raise
        for awaited, take in promised:
            for row in awaited.rows:
                take(row)
        return rows

    async def one(self, sql: str, *values: Value) -> sqlite3.Row | None:
        return next(iter(await self.all(sql, *values)), None)

    async def value(self, sql: str, *values: Value) -> Any:
        """The first column of the first row, or None."""
        row = await self.one(sql, *values)
        return row[0] if row else None

    async def run(self, sql: str, *values: Value) -> None:
        self._held.append((sql, bind(values)))

    async def later(self, take: Callable[[sqlite3.Row], None], sql: str, *values: Value) -> None:
        """Hold a query back too. `take` is given each of its rows once it has travelled."""
        self._held.append((sql, awaited := Awaited(bind(values))))
        self._promised.append((awaited, take))

    async def run_many(self, sql: str, rows: Sequence[Iterable[Value]]) -> None:
        self._held += [(sql, bind(row)) for row in rows]

    @asynccontextmanager
    async def attempt(self) -> AsyncIterator[None]:
        """A part of the transaction that is taken back by itself when it fails."""
        await self.run("SAVEPOINT attempt")
        if self._promised:
            await self.all("SELECT 1")
        received, last_posted = len(self.received), self.last_posted
        try:
            yield
        except sqlite3.Error:
            # SQLite may have ended the whole transaction, which its owner then rolls back.
            raise
        except Exception:
            await self.run("ROLLBACK TO attempt")
            del self.received[received:]
            self._promised, self.last_posted = [], last_posted
            raise
        await self.run("RELEASE attempt")


class Database:
    """One writer behind a lock, and a few readers that never wait for it."""

    def __init__(self, path: Path, writer: aiosqlite.Connection) -> None:
        self.path = path
        self.after_commit: list[Callable[[Tx], None]] = []
        """Called after each of this process's writes, to wake the loops."""
        self.read_ahead: Callable[[User, Event], None] | None = None
        """Called with an arriving event while its commit waits for the disk. That commit may yet fail."""
        self._writer = writer
        self._write_lock = asyncio.Lock()
        self._idle_readers: list[aiosqlite.Connection] = []
        self._reader_slots = asyncio.Semaphore(_READERS)

    @classmethod
    @asynccontextmanager
    async def open(cls, folder: Path, *, durable: bool = True) -> AsyncIterator["Database"]:
        """Open the folder's database. Only one that is about to be thrown away is not `durable`."""
        path = folder / FILE_NAME
        schema.prepare(path)
        database = cls(path, await connect(path))
        try:
            await database._writer.executescript(
                f"PRAGMA synchronous = {'FULL' if durable else 'OFF'};"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            # Only a connection that has read the file holds the lock by which a restore sees it.
            await Tx(database._writer).all("PRAGMA schema_version")
            yield database
        finally:
            for connection in (*database._idle_readers, database._writer):
                await connection.close()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[Tx]:
        """One transaction: all of it is kept, or none. It is on the disk when this ends."""
        async with self._write_lock:
            tx = Tx(self._writer)
            try:
                await tx.run("BEGIN IMMEDIATE")
                yield tx
                ahead = partial(self.read_ahead, *tx.arriving) if self.read_ahead and tx.arriving else None
                await tx.all("COMMIT", meanwhile=ahead)
            except BaseException:
                await asyncio.shield(self._writer.rollback())
                raise
        for wake in self.after_commit:
            wake(tx)

    @asynccontextmanager
    async def read(self) -> AsyncIterator[Tx]:
        """A reader. Each statement sees the latest commit."""
        async with self._reader_slots:
            connection = self._idle_readers.pop() if self._idle_readers else await connect(self.path)
            try:
                yield Tx(connection)
            finally:
                self._idle_readers.append(connection)

    async def flush_log(self) -> None:
        """Empty the write-ahead log, where erased words would otherwise linger."""
        async with self._write_lock:
            await Tx(self._writer).all("PRAGMA wal_checkpoint(TRUNCATE)")
