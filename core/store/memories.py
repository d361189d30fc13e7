"""Memories, and the schedule that is an index over them."""

import json
import re
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import datetime, time, timedelta

from core.chinese.lexicon import canonical_person
from core.chinese.normalise import normalise
from core.model.cycle import DEFAULT_TIME, FREQUENCIES, Cycle
from core.model.extraction import Content, Kind
from core.model.memory import Memory
from core.store import search
from core.store.database import Tx, Value, moment

_COLUMNS = (
    "user_id, type, kind, status, key, said_at, created_at, event_time, closed_at, next_fire_at, "
    "on_place, on_person, body"
)
_HAS_TIME_TRIGGER = """instr(body, '"time"')"""
# Taken from a cycle's own text, so that the searches follow how it is written.
_FIXED_SIGN, _TIMES_SIGN = re.findall("[^;=]+=", Cycle(times=(DEFAULT_TIME,)).rule)
_MARKS = ", ".join("?" * len(_COLUMNS.split(",")))
_SHORT_PERIOD = timedelta(days=7)
_MOST_NAMING = 20


def key(content: Content) -> str:
    """What two memories share when they say the same thing."""
    return "".join(char for char in normalise(content.summary) if char.isalnum())


def subject_key(subject: str) -> str:
    """What all the names of one person or thing share."""
    return canonical_person("".join(normalise(subject).split()))


def _read(row: sqlite3.Row) -> Memory:
    memory = Memory.model_validate_json(row["body"])
    memory.id = row["id"]
    return memory


def _row(memory: Memory) -> tuple[Value, ...]:
    return (
        memory.user_id,
        memory.type,
        memory.kind,
        memory.status,
        key(memory),
        memory.said_at,
        memory.created_at,
        memory.event_time,
        memory.closed_at,
        memory.next_fire_at,
        memory.armed and bool(memory.triggers_of("location")),
        memory.armed and bool(memory.triggers_of("person")),
        memory.model_dump_json(exclude={"id"}, exclude_defaults=True),
    )


async def where(tx: Tx, user_id: int, condition: str, *values: Value) -> list[Memory]:
    """A user's memories that meet an SQL condition. For the store's own modules."""
    rows = await tx.all(f"SELECT id, body FROM memories WHERE user_id = ? AND {condition}", user_id, *values)
    return [_read(row) for row in rows]


async def save(tx: Tx, memory: Memory) -> None:
    """Store a memory with its facts and index entry. A new one gets its id."""
    if memory.id:
        await save_schedule(tx, memory)
        await tx.run("DELETE FROM facts WHERE memory_id = ?", memory.id)
    else:
        memory.id = await tx.value(
            f"INSERT INTO memories ({_COLUMNS}) VALUES ({_MARKS}) RETURNING id", *_row(memory)
        )
    await tx.run_many(
        "INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?)",
        [
            (
                memory.id,
                position,
                memory.user_id,
                subject_key(fact.subject),
                fact.attribute,
                position not in memory.retired_facts and memory.status != "cancelled",
            )
            for position, fact in enumerate(memory.facts)
        ],
    )
    await search.index_memory(tx, memory)


async def save_schedule(tx: Tx, memory: Memory) -> None:
    """Store a memory whose words have not changed."""
    await tx.run(
        f"UPDATE memories SET ({_COLUMNS}) = ({_MARKS}) WHERE id = ? AND user_id = ?",
        *_row(memory),
        memory.id,
        memory.user_id,
    )


async def delete(tx: Tx, memory: Memory) -> None:
    await tx.run("DELETE FROM memories WHERE id = ? AND user_id = ?", memory.id, memory.user_id)
    await search.unindex_memory(tx, memory.id)


async def restore(tx: Tx, memory: Memory) -> None:
    """Store an earlier state of a memory, which may have been deleted since."""
    await tx.run(
        f"INSERT OR IGNORE INTO memories (id, {_COLUMNS}) VALUES (?, {_MARKS})", memory.id, *_row(memory)
    )
    await save(tx, memory)


async def get(tx: Tx, user_id: int, memory_id: int) -> Memory | None:
    return next(iter(await where(tx, user_id, "id = ?", memory_id)), None)


async def get_many(tx: Tx, user_id: int, ids: Iterable[int]) -> list[Memory]:
    """Those that exist, in the order asked for."""
    if not (wanted := list(ids)):
        return []
    rows = await tx.all(
        "SELECT m.id, m.body FROM json_each(?) AS wanted CROSS JOIN memories AS m "
        "ON m.id = wanted.value AND m.user_id = ? ORDER BY wanted.key",
        json.dumps(wanted),
        user_id,
    )
    return [_read(row) for row in rows]


async def everything(tx: Tx, user_id: int) -> list[Memory]:
    return await where(tx, user_id, "1 ORDER BY id")


async def any_kept(tx: Tx, user_id: int) -> bool:
    return bool(await where(tx, user_id, "1 LIMIT 1"))


async def holds_more_than(tx: Tx, user_id: int, rows: int) -> bool:
    """Whether a user's memories, messages and imported events come to more than so many."""
    own = (
        f"SELECT 1 FROM {table} WHERE user_id = ?1" for table in ("memories", "messages", "calendar_events")
    )
    return bool(await tx.value(f"{' UNION ALL '.join(own)} LIMIT 1 OFFSET ?2", user_id, rows))


async def all_open(tx: Tx, user_id: int) -> list[Memory]:
    return await where(tx, user_id, "status = 'open' ORDER BY id")


async def cycles(tx: Tx, user_id: int) -> list[Memory]:
    return await where(tx, user_id, "status = 'open' AND type = 'recurring' ORDER BY id")


async def waiting_on_places(tx: Tx, user_id: int) -> list[Memory]:
    return await where(tx, user_id, "on_place ORDER BY id")


async def waiting_on_people(tx: Tx, user_id: int) -> list[Memory]:
    return await where(tx, user_id, "on_person ORDER BY id")


async def people_waited_on(tx: Tx, user_id: int) -> list[tuple[int, str]]:
    """The memory and the name of each armed person trigger."""
    rows = await tx.all(
        "SELECT m.id, json_extract(t.value, '$.value') "
        "FROM memories AS m, json_each(m.body, '$.triggers') AS t "
        "WHERE user_id = ? AND on_person AND json_extract(t.value, '$.type') = 'person'",
        user_id,
    )
    return [(row[0], row[1]) for row in rows]


async def open_around(
    tx: Tx, user_id: int, start: datetime, end: datetime, clock: time | None = None
) -> list[Memory]:
    """The open memories that may fall from `start` up to `end`: by their date, a cycle, or a notice.

    With a `clock`, cycles that cannot fall at it, morning or evening, are left out.
    """
    own = "SELECT id FROM memories WHERE user_id = ?1 AND"
    sources = [
        f"{own} event_time >= ?2 AND event_time < ?3",
        f"{own} status = 'open' AND type = 'recurring' AND {_may_recur_at(clock)}",
    ]
    undated = f"event_time IS NULL AND +type != 'recurring' AND {_HAS_TIME_TRIGGER}"
    if end - start > _SHORT_PERIOD:
        sources.append(f"{own} status = 'open' AND {undated}")
    else:
        # Far fewer notices are due or sent within a few days than there are open memories.
        sources += [
            "SELECT id FROM memories INDEXED BY schedule "
            f"WHERE next_fire_at < ?3 AND user_id = ?1 AND {undated}",
            "SELECT memory_id FROM messages AS said JOIN mentions ON said.id = message_id "
            "WHERE user_id = ?1 AND at >= ?2 AND at < ?3 AND kind = 'notification'",
        ]
    rows = await tx.all(
        f"SELECT id, body FROM memories WHERE id IN ({' UNION ALL '.join(sources)}) "
        "AND +user_id = ?1 AND +status = 'open' ORDER BY id",
        user_id,
        start,
        end,
    )
    return [_read(row) for row in rows]


def _may_recur_at(clock: time | None) -> str:
    """SQL for a cycle that names this clock time, has no fixed ones, or has had an occurrence moved."""
    if clock is None:
        return "1"
    twins = [time(clock.hour % 12 + half, clock.minute) for half in (0, 12)]
    signs = [*(f"{at:%H:%M}" for at in twins), FREQUENCIES["hour"], FREQUENCIES["minute"]]
    unfixed = _TIMES_SIGN if DEFAULT_TIME in twins else _FIXED_SIGN
    found = " OR ".join(f"instr(body, '{sign}')" for sign in signs)
    return f"({found} OR {_HAS_TIME_TRIGGER} OR NOT instr(body, '{unfixed}'))"


async def dated(tx: Tx, user_id: int, start: datetime, end: datetime) -> list[Memory]:
    """Memories of any status whose event time is from `start` up to `end`, earliest first."""
    return await where(tx, user_id, "event_time >= ? AND event_time < ? ORDER BY event_time", start, end)


async def saying_the_same(tx: Tx, user_id: int, content: Content) -> list[Memory]:
    return await where(tx, user_id, "key = ? ORDER BY id DESC LIMIT 50", key(content))


async def possible_twins(tx: Tx, user_id: int, content: Content) -> list[Memory]:
    """Those that say the same, newest first, and then the other open ones that are for the same moment."""
    rows = await tx.all(
        "SELECT * FROM (SELECT id, body FROM memories WHERE user_id = ?1 AND key = ?2 "
        "ORDER BY id DESC LIMIT 50) UNION ALL SELECT id, body FROM memories "
        "WHERE user_id = ?1 AND event_time >= ?3 AND event_time < ?3 + 1 AND +status = 'open'",
        user_id,
        key(content),
        content.event_time,
    )
    return [_read(row) for row in rows]


async def about(tx: Tx, user_id: int, subject: str, attribute: str | None = None) -> list[Memory]:
    """The memories that hold a current fact about a subject, oldest first."""
    rows = await tx.all(
        "SELECT id, body FROM memories WHERE +user_id = ?1 AND id IN "
        "(SELECT memory_id FROM facts WHERE user_id = ?1 AND subject = ?2 AND current "
        + ("AND attribute = ?3" if attribute else "AND ?3 IS NULL")
        + ") ORDER BY id",
        user_id,
        subject_key(subject),
        attribute or None,
    )
    return [_read(row) for row in rows]


async def once_about(tx: Tx, user_id: int, subject: str, attribute: str) -> list[Memory]:
    """The memories in which this fact has become history."""
    held = (
        "id IN (SELECT memory_id FROM facts "
        "WHERE user_id = ?1 AND subject = ? AND attribute = ? AND NOT current)"
    )
    return await where(tx, user_id, held, subject_key(subject), attribute)


async def open_sharing(tx: Tx, user_id: int, words: Iterable[str]) -> list[Memory]:
    """The newest open memories that share characters with the words."""
    return await get_many(
        tx, user_id, await search.newest_sharing(tx, user_id, " ".join(words), only_open=True)
    )


async def open_naming(tx: Tx, user_id: int, words: Sequence[str], kind: Kind | None = None) -> list[Memory]:
    """The newest open memories that hold the whole of one of the words, oldest first."""
    if not (query := search.holding_any(user_id, words)):
        return []
    rows = await tx.all(
        "SELECT m.id, m.body FROM memory_index CROSS JOIN memories AS m ON m.id = memory_index.rowid "
        "WHERE memory_index MATCH ? AND m.user_id = ? AND m.status = 'open' AND m.kind = coalesce(?, m.kind) "
        "ORDER BY memory_index.rowid DESC LIMIT ?",
        query,
        user_id,
        kind,
        _MOST_NAMING * len(words),
    )
    return [_read(row) for row in reversed(rows)]


async def closed_sharing(tx: Tx, user_id: int, words: Iterable[str]) -> list[Memory]:
    """The same among knowledge, and what is finished or cancelled."""
    return await get_many(
        tx, user_id, await search.newest_sharing(tx, user_id, " ".join(words), only_open=False)
    )


async def run_out(tx: Tx, cutoff: datetime) -> list[Memory]:
    """Every user's open memories that will not fire again: appointments over by `cutoff`, ended cycles."""
    rows = await tx.all(
        "SELECT id, body FROM memories WHERE status = 'open' AND next_fire_at IS NULL "
        "AND (type = 'recurring' OR (kind = 'appointment' AND type = 'action' "
        "AND event_time + 60 * coalesce(json_extract(body, '$.lasts_minutes'), 0) < ?))",
        cutoff,
    )
    return [_read(row) for row in rows]


async def due(tx: Tx, now: datetime, limit: int) -> list[Memory]:
    """Every user's memories with a trigger that is due, earliest first."""
    rows = await tx.all(
        "SELECT id, body FROM memories WHERE next_fire_at <= ? ORDER BY next_fire_at LIMIT ?", now, limit
    )
    return [_read(row) for row in rows]


async def next_due(tx: Tx) -> datetime | None:
    """When the earliest trigger or digest falls due."""
    seconds = await tx.value(
        "SELECT min(at) FROM ("
        "SELECT min(next_fire_at) AS at FROM memories WHERE next_fire_at IS NOT NULL UNION ALL "
        "SELECT min(next_digest_at) FROM users WHERE next_digest_at IS NOT NULL)"
    )
    return None if seconds is None else moment(seconds)
