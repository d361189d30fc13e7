"""The calendar source: the occurrences of imported events."""

import asyncio
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta, tzinfo

from core.model.user import User
from core.store import calendar
from core.store.database import Tx

DAY = timedelta(days=1)


@dataclass(frozen=True)
class CalendarEvent:
    title: str
    start: datetime
    end: datetime
    all_day: bool
    location: str = ""


async def events_between(
    tx: Tx, user: User, start: datetime, end: datetime, *, words: Iterable[str] | None = None
) -> list[CalendarEvent]:
    """Every occurrence that overlaps this time, earliest first. `words` narrow it to titles that hold one."""
    stored = await calendar.overlapping(tx, user.id, start, end, words)
    span = start.astimezone(user.zone), end.astimezone(user.zone)
    events = (event for ics in stored for event in expand(ics, *span))
    return sorted(await asyncio.to_thread(list, events), key=lambda event: event.start) if stored else []


def aware(at: date, zone: tzinfo | None) -> datetime:
    """Dates and floating times are on the user's own clock."""
    moment = at if isinstance(at, datetime) else datetime.combine(at, time())
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def expand(ics: str, start: datetime, end: datetime) -> Iterator[CalendarEvent]:
    """A stored series' occurrences that overlap this time, in the zone of `start`."""
    import recurring_ical_events
    from icalendar import Calendar

    for event in recurring_ical_events.of(Calendar.from_ical(ics)).between(start - DAY, end + DAY):
        begins, ends = aware(event.start, start.tzinfo), aware(event.end, start.tzinfo)
        if (
            str(event.get("STATUS")).upper() != "CANCELLED"
            and begins < end
            and (ends > start or begins >= start)
        ):
            title, location = (" ".join(str(event.get(name, "")).split()) for name in ("SUMMARY", "LOCATION"))
            yield CalendarEvent(title, begins, ends, not isinstance(event.start, datetime), location)
