"""Person triggers: on meeting, and ahead of a meeting that has a date."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from functools import lru_cache

from core.chinese.lexicon import person_aliases
from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.model.memory import Memory, Trigger
from core.model.user import User
from core.recall.calendar import events_between
from core.store import memories
from core.store.database import Tx

_HORIZON = timedelta(days=120)
_LEAD = timedelta(hours=1)
_MORNING = time(9)
_IN_PERSON = re.compile(
    "见|碰|聚|约|饭|餐|喝|逛|拜访|看望|探望|去看|去找|[来去].*家|过来|接|陪|一起|开会|面谈"
)
_SOMEONE_ELSE = "(?!的?(?:妈|爸|姐|哥|弟|妹|老婆|老公|女儿|儿子))"


@dataclass(frozen=True)
class _Meeting:
    start: datetime
    all_day: bool
    title: str
    people: list[str]


def is_named(person: str, text: str, people: Iterable[str] = ()) -> bool:
    """Whether a text names this very person: not Amy in Amy妈, nor 妈 in 乐乐妈."""
    key, aliases = _names_of(person)
    found, plain = _names_in(text, tuple(people))
    # 工程部老符 is 老符 for short.
    is_short_for = any(name[0] in "老小阿" and len(name) > 1 and key[2:].endswith(name) for name in found)
    return (
        key in found
        or is_short_for
        or any(
            alias in plain
            and not any(alias in name for name in found)
            and re.search(f"(?<![a-z]){re.escape(alias)}(?![a-z]){_SOMEONE_ELSE}", plain)
            for alias in aliases
        )
    )


@lru_cache(maxsize=512)
def _names_of(person: str) -> tuple[str, list[str]]:
    key = memories.subject_key(person)
    return key, [alias for alias in {key, *person_aliases(key)} if len(alias) > 1]


@lru_cache(maxsize=512)
def _names_in(text: str, people: tuple[str, ...]) -> tuple[list[str], str]:
    found = [memories.subject_key(name) for name in (*people, *find_people(text))]
    return found, "".join(normalise(text).split())


async def link_meetings(tx: Tx, user: User, now: datetime) -> list[Memory]:
    """Set each person trigger for the next dated meeting with that person. Returns those newly set."""
    return await _link_all(tx, user, await memories.waiting_on_people(tx, user.id), now)


async def link_changed(tx: Tx, user: User, changed: Sequence[Memory], now: datetime) -> list[Memory]:
    """The same, for just the triggers that these memories, or earlier states of them, bear on."""
    ids = {memory.id for memory in changed if memory.triggers_of("person")}
    meetings = _said_meetings(changed)
    for memory_id, person in await memories.people_waited_on(tx, user.id) if meetings else []:
        if any(is_named(person, meeting.title, meeting.people) for meeting in meetings):
            ids.add(memory_id)
    waiting = await memories.get_many(tx, user.id, sorted(ids)) if ids else []
    return await _link_all(tx, user, [memory for memory in waiting if memory.armed], now)


async def _link_all(tx: Tx, user: User, waiting: list[Memory], now: datetime) -> list[Memory]:
    meetings = await _meetings(tx, user, now) if waiting else []
    linked = []
    for memory in waiting:
        if [trigger for trigger in memory.triggers_of("person") if _link(memory, trigger, meetings, now)]:
            await memories.save_schedule(tx, memory)
            linked += [memory] if memory.next_fire_at else []
    return linked


async def move_on(tx: Tx, user: User, memory: Memory, trigger: Trigger, now: datetime) -> None:
    """After firing ahead of one meeting, wait for the next."""
    trigger.announced = [*trigger.announced[-4:], trigger.meeting or now]
    _link(memory, trigger, await _meetings(tx, user, now), now)


def _said_meetings(said: Iterable[Memory]) -> list[_Meeting]:
    return [
        _Meeting(memory.event_time, memory.all_day, memory.summary, memory.people)
        for memory in said
        if memory.event_time
        and memory.status == "open"
        and (memory.kind == "appointment" or _IN_PERSON.search(normalise(memory.source)))
    ]


async def _meetings(tx: Tx, user: User, now: datetime) -> list[_Meeting]:
    now = now.astimezone(user.zone)
    said = _said_meetings(await memories.dated(tx, user.id, now, now + _HORIZON))
    imported = [
        _Meeting(event.start, event.all_day, event.title, [])
        for event in await events_between(tx, user, now, now + _HORIZON)
    ]
    return sorted(said + imported, key=lambda meeting: meeting.start)


def _link(memory: Memory, trigger: Trigger, meetings: list[_Meeting], now: datetime) -> bool:
    # A memory with times of its own has had its meeting's date from the start.
    own_times = any(other.role not in ("snooze", "nag") for other in memory.triggers_of("time"))
    fitting = (
        meeting
        for meeting in ([] if own_times else meetings)
        if meeting.start not in trigger.announced and is_named(trigger.value, meeting.title, meeting.people)
    )
    meeting = next(fitting, None)
    if (meeting.start if meeting else None) == trigger.meeting:
        return False
    trigger.meeting = meeting.start if meeting else None
    trigger.fire_at = _ahead(meeting, trigger, now) if meeting else None
    trigger.inferred = bool(
        meeting and trigger.role == "prepare" and meeting.start - now > timedelta(hours=12)
    )
    return True


def _ahead(meeting: _Meeting, trigger: Trigger, now: datetime) -> datetime:
    start = meeting.start.astimezone(now.tzinfo)
    morning = datetime.combine(start.date(), _MORNING, start.tzinfo)
    on_the_day = morning if meeting.all_day else start - _LEAD
    if trigger.role != "prepare":
        return max(on_the_day, now)
    day_before = morning - timedelta(days=1)
    return day_before if day_before > now else max(now, min(now + _LEAD, on_the_day - _LEAD))
