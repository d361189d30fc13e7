import sqlite3
from contextlib import suppress

import pytest

from core.store import state, users
from core.store.database import Database

FULL = 2
NOBODY = 99


@pytest.fixture
async def db(tmp_path):
    async with Database.open(tmp_path) as db:
        async with db.write() as tx:
            await users.add(tx, "UTC")
        yield db


async def keys(db):
    async with db.read() as tx:
        return [row[0] for row in await tx.all("SELECT key FROM state ORDER BY key")]


async def test_a_query_sees_the_writes_before_it_and_a_reader_only_the_commit(db):
    async with db.write() as tx:
        await state.put(tx, 1, "a", 1)
        await state.put(tx, 1, "a", 2)
        assert await state.get(tx, 1, "a") == 2
        await state.put(tx, 1, "b", 3)
        assert await keys(db) == []
    assert await keys(db) == ["a", "b"]


async def test_a_failed_statement_keeps_nothing_even_if_its_error_is_caught(db):
    async def write():
        async with db.write() as tx:
            await state.put(tx, 1, "before", 1)
            await state.put(tx, NOBODY, "bad", 1)
            with suppress(sqlite3.Error):
                await state.get(tx, 1, "before")
            await state.put(tx, 1, "after", 1)

    with pytest.raises(sqlite3.IntegrityError):
        await write()
    assert await keys(db) == []


@pytest.mark.parametrize(("value", "error"), [(2**63, OverflowError), ("\ud800", UnicodeEncodeError)])
async def test_an_attempt_with_a_value_that_cannot_be_stored_is_taken_back_alone(db, value, error):
    async def attempt(tx):
        async with tx.attempt():
            await state.put(tx, 1, "during", 1)
            await tx.run("UPDATE state SET value = ?", value)

    async with db.write() as tx:
        await state.put(tx, 1, "before", 1)
        with pytest.raises(error):
            await attempt(tx)
        await state.put(tx, 1, "after", 1)
    assert await keys(db) == ["after", "before"]


async def test_every_write_is_synced_in_full(db):
    async with db.write() as tx:
        assert await tx.value("PRAGMA synchronous") == FULL


async def test_a_held_query_gives_its_rows_by_the_commit_unless_it_is_taken_back(db):
    seen = []

    async def put(tx, key):
        await tx.later(
            lambda row: seen.append(row[0]), "INSERT INTO state VALUES (1, ?, '1') RETURNING key", key
        )

    async def attempt(tx):
        async with tx.attempt():
            await put(tx, "during")
            raise LookupError

    async with db.write() as tx:
        await put(tx, "before")
        with pytest.raises(LookupError):
            await attempt(tx)
        await put(tx, "later")
    assert seen == await keys(db) == ["before", "later"]
