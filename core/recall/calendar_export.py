"""Writing an iCalendar file of imported events, dated memories and fixed cycles."""

import asyncio
import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from typing import Any

from core.chinese.recurrence import occurrences, to_rrule
from core.chinese.secrets import find_secrets
from core.model.cycle import Cycle
from core.model.memory import Memory
from core.model.user import User
from core.recall.calendar import DAY
from core.store import calendar, memories
from core.store.database import Tx

OWN_UID = re.compile(r"memory-(\d{1,18})-(\d+)@kept")
_SPELT_OUT = timedelta(days=3 * 366), 400
"""How far, and how many times, a cycle is written date by date when no RRULE can say it."""


async def export_calendar(tx: Tx, user: User, now: datetime) -> bytes:
    """The imported events, with every dated memory and fixed cycle."""
    now = now.astimezone(user.zone)
    dated, stored = await memories.everything(tx, user.id), await calendar.everything(tx, user.id)
    return await asyncio.to_thread(
        lambda: _joined(stored, [event for memory in dated if (event := _event_of(memory, now))])
    )


async def export_imported(tx: Tx, user: User) -> str | None:
    """The imported events alone, if there are any."""
    stored = await calendar.everything(tx, user.id)
    return (await asyncio.to_thread(_joined, stored, [])).decode() if stored else None


def calendar_of(components: Iterable[Any]) -> Any:
    from icalendar import Calendar

    whole = Calendar()
    whole.add("prodid", "-//Kept//Kept//ZH")
    whole.add("version", "2.0")
    whole.subcomponents.extend(components)
    return whole


def _joined(stored: list[str], own: list[Any]) -> bytes:
    from icalendar import Calendar

    parts: list[Any] = [part for ics in stored for part in Calendar.from_ical(ics).subcomponents]
    zones = {str(part["TZID"]): part for part in parts if part.name == "VTIMEZONE"}
    whole = calendar_of([*zones.values(), *(part for part in parts if part.name == "VEVENT"), *own])
    whole.add_missing_timezones()
    written: bytes = whole.to_ical()
    return written


def uid_of(memory: Memory) -> str:
    return f"memory-{memory.id}-{memory.created_at.timestamp():.0f}@kept"


def _event_of(memory: Memory, now: datetime) -> Any:
    from icalendar import Event, vRecur

    if memory.status in ("cancelled", "replaced"):
        return None
    event = Event()
    if memory.cycle and memory.armed:
        cycle = Cycle.parse(memory.cycle.value)
        reach, most = _SPELT_OUT
        ahead = list(islice(takewhile(lambda at: at < now + reach, occurrences(cycle, now)), most))
        if not ahead or cycle.fuzzy:
            return None
        event.add("dtstart", ahead[0])
        # A count runs from the cycle's first day, and an RRULE's from DTSTART.
        if not cycle.count and cycle.unit != "minute" and (rule := to_rrule(cycle)):
            repeat = vRecur.from_ical(rule)
            if cycle.until:
                repeat["UNTIL"] = [cycle.until.replace(tzinfo=now.tzinfo).astimezone(UTC)]
            event.add("rrule", repeat)
        elif ahead[1:]:
            event.add("rdate", ahead[1:])
    elif memory.event_time:
        start = memory.event_time.astimezone(now.tzinfo)
        event.add("dtstart", start.date() if memory.all_day else start)
        if memory.lasts_minutes:
            end = start + timedelta(minutes=memory.lasts_minutes)
            event.add("dtend", end.date() + DAY if memory.all_day else end)
    else:
        return None
    title = memory.summary
    for secret in (*memory.secrets, *find_secrets(title)):
        title = title.replace(secret, "•••")
    event.add("uid", uid_of(memory))
    event.add("dtstamp", now.astimezone(UTC))
    event.add("summary", title)
    return event
