"""The calendar source: iCalendar files in and out, and their occurrences."""

import asyncio
import hashlib
import re
from calendar import monthrange
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import islice, pairwise, takewhile
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from core.chinese.normalise import normalise
from core.chinese.recurrence import occurrences, to_rrule
from core.chinese.secrets import find_secrets
from core.model.cycle import Cycle
from core.model.errors import KeptError
from core.model.memory import Memory
from core.model.user import User
from core.store import calendar, memories
from core.store.database import Tx

MOST_EVENTS = 10_000
_DAY = timedelta(days=1)
_FOREVER = datetime(9000, 1, 1, tzinfo=UTC)
_SPELT_OUT = timedelta(days=3 * 366), 400
"""How far, and how many times, a cycle is written date by date when no RRULE can say it."""
_OWN_UID = re.compile(r"memory-(\d{1,18})-(\d+)@kept")
_KEPT_PROPERTIES = [
    "UID",
    "DTSTAMP",
    "SEQUENCE",
    "SUMMARY",
    "LOCATION",
    "DTSTART",
    "DTEND",
    "DURATION",
    "RRULE",
    "RDATE",
    "EXDATE",
    "RECURRENCE-ID",
    "STATUS",
]


@dataclass(frozen=True)
class CalendarEvent:
    title: str
    start: datetime
    end: datetime
    all_day: bool
    location: str = ""


class Imported(NamedTuple):
    events: int
    skipped: list[str]
    """Why each event that could not be read was left out."""


class CalendarFile(NamedTuple):
    batch: str
    series: list[calendar.Series]
    skipped: list[str]


async def import_calendar(tx: Tx, user: User, text: str, now: datetime) -> Imported:
    """Store a file's events in place of their older versions. A file with no readable one is refused."""
    file = await read_calendar(text, user, now)
    await store_calendar(tx, user, file)
    return Imported(len(file.series), file.skipped)


async def read_calendar(text: str, user: User, now: datetime) -> CalendarFile:
    """The slow half of an import, which needs no transaction."""
    series, skipped = await asyncio.to_thread(_read, text, user.zone)
    if skipped and not series:
        raise KeptError(skipped[0])
    return CalendarFile(_digest(f"{now}{text}"), series, skipped)


async def store_calendar(tx: Tx, user: User, file: CalendarFile) -> None:
    series = file.series
    own = {int(found[1]): found[0] for one in series if (found := _OWN_UID.fullmatch(one.uid))}
    # Kept's own export comes back as memories that are still here.
    here = {_uid(memory) for memory in await memories.get_many(tx, user.id, own)}
    fresh = [one for one in series if one.uid not in here]
    await calendar.replace(tx, user.id, file.batch, fresh)


async def events_between(
    tx: Tx, user: User, start: datetime, end: datetime, *, words: Iterable[str] | None = None
) -> list[CalendarEvent]:
    """Every occurrence that overlaps this time, earliest first. `words` narrow it to titles that hold one."""
    stored = await calendar.overlapping(tx, user.id, start, end, words)
    span = start.astimezone(user.zone), end.astimezone(user.zone)
    events = (event for ics in stored for event in _expand(ics, *span))
    return sorted(await asyncio.to_thread(list, events), key=lambda event: event.start) if stored else []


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


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


def _calendar(components: Iterable[Any]) -> Any:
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
    whole = _calendar([*zones.values(), *(part for part in parts if part.name == "VEVENT"), *own])
    whole.add_missing_timezones()
    written: bytes = whole.to_ical()
    return written


def _read(text: str, zone: tzinfo) -> tuple[list[calendar.Series], list[str]]:
    from icalendar import Calendar

    # Editors leave spaces at the ends of lines; only before a folded line do they mean something.
    text = "\n".join(
        line if after[:1] in (" ", "\t") else line.rstrip()
        for line, after in pairwise([*text.split("\n"), ""])
    )
    if not re.search(r"(?im)^\s*BEGIN:VCALENDAR", text):
        raise KeptError("not an iCalendar file: it has no BEGIN:VCALENDAR")
    if not re.search(r"(?im)^\s*END:VCALENDAR", text):
        raise KeptError("the calendar is cut short: it has no END:VCALENDAR")
    if len(re.findall(r"(?im)^BEGIN:VEVENT", text)) > MOST_EVENTS:
        raise KeptError(f"a calendar may have {MOST_EVENTS} events")
    try:
        files: Any = Calendar.from_ical(text.strip().encode(errors="replace"), multiple=True)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise KeptError(f"not a valid iCalendar file: {str(error)[:100]}") from None
    series, skipped = [], []
    for file in files:
        zones = {str(part.get("TZID")): part for part in file.walk("VTIMEZONE")}
        by_uid: dict[str, list[Any]] = {}
        for event in file.walk("VEVENT"):
            by_uid.setdefault(str(event.get("UID") or _digest(_name(event))), []).append(event)
        home = _home_zone(file)
        for uid, events in by_uid.items():
            try:
                series.append(_series(uid, events, zones, zone, home))
            except KeptError as error:
                skipped.append(str(error))
    return series, skipped


def _home_zone(file: Any) -> tzinfo | None:
    """The zone that the file names for its floating times, if it is a known one."""
    try:
        return ZoneInfo(str(file["X-WR-TIMEZONE"]).strip())
    except (LookupError, ValueError, OSError):
        return None


def _anchor(event: Any, home: tzinfo) -> None:
    """Put an event's floating times, its exceptions and the end of its rule in the file's zone."""

    def placed(at: Any) -> Any:
        if isinstance(at, tuple):
            return tuple(map(placed, at))
        return at.replace(tzinfo=home) if isinstance(at, datetime) and not at.tzinfo else at

    if not isinstance(event.start, datetime) or event.start.tzinfo:
        return
    for name in ("DTSTART", "DTEND", "RECURRENCE-ID"):
        if name in event:
            event.add(name, placed(event.pop(name).dt))
    for name in ("RDATE", "EXDATE"):
        lines = event.pop(name, [])
        for line in lines if isinstance(lines, list) else [lines]:
            event.add(name, [placed(one.dt) for one in line.dts])
    for rule in _rules(event):
        if isinstance(last := rule.get("UNTIL", [None])[0], datetime):
            rule["UNTIL"] = [placed(last).astimezone(UTC)]


def _name(event: Any) -> str:
    return f"{event.get('SUMMARY', '')} {event.get('DTSTART', '')}"


def _series(
    uid: str, events: list[Any], zones: dict[str, Any], zone: tzinfo, home: tzinfo | None
) -> calendar.Series:
    """One UID as a calendar of its own, without the attendees, notes and alarms that Kept has no use for."""
    from icalendar import Event

    title = str(events[0].get("SUMMARY", uid))[:40]
    try:
        slim = [Event({name: event[name] for name in _KEPT_PROPERTIES if name in event}) for event in events]
        for event in slim:
            if home:
                _anchor(event, home)
            _mend(event)
        bounds = [_aware(at, zone) for event in slim for at in (event.start, event.end)]
        for event in slim:
            event["UID"] = uid
            _check_rules(event)
        body = b"".join(event.to_ical() for event in slim).decode()
        ics = _calendar([*(part for name, part in zones.items() if name in body), *slim]).to_ical().decode()
        first = min(bounds)
        repeats = any("RRULE" in event or "RDATE" in event for event in slim)
        if repeats:
            # A rule that cannot be expanded is refused now, rather than failing each question later.
            list(_expand(ics, first.astimezone(zone), first.astimezone(zone) + _DAY))
        words = " ".join(str(event.get(name, "")) for event in slim for name in ("SUMMARY", "LOCATION"))
        return calendar.Series(
            uid, normalise(words), first - _DAY, _FOREVER if repeats else max(bounds) + _DAY, ics
        )
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
        raise KeptError(f"the event {title!r} cannot be read: {str(error)[:100]}") from None


def _rules(event: Any) -> list[Any]:
    rules = event.get("RRULE", [])
    return rules if isinstance(rules, list) else [rules]


def _mend(event: Any) -> None:
    """Read as they were meant the things that RFC 5545 forbids and calendar programs write."""
    if "DTEND" in event:
        event.pop("DURATION", None)
    start = event.start
    if not isinstance(start, datetime):
        if event.end == start:
            event.end = start + _DAY
        return
    for rule in _rules(event):
        last = rule.get("UNTIL", [None])[0]
        if type(last) is date and last < _FOREVER.date():
            end = datetime.combine(last, time(23, 59, 59), start.tzinfo)
            rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]


def _check_rules(event: Any) -> None:
    """Refuse the rules that would take minutes to expand, and those of another calendar."""
    for rule in _rules(event):
        if "RSCALE" in rule:
            raise ValueError("it repeats by another calendar (RSCALE); tell Kept a lunar date in words")
        a_day = len(rule.get("BYHOUR", [0])) * len(rule.get("BYMINUTE", [0])) * len(rule.get("BYSECOND", [0]))
        if str(rule["FREQ"][0]).upper() in ("SECONDLY", "MINUTELY") or a_day > 48:
            raise ValueError("it repeats more often than hourly")
        longest = max(monthrange(2024, int(month))[1] for month in rule.get("BYMONTH", [1]))
        if min(abs(int(day)) for day in rule.get("BYMONTHDAY", [1])) > longest:
            raise ValueError("it repeats on a day that does not exist")
        if int(rule.get("INTERVAL", [1])[0]) < 1:
            raise ValueError("its INTERVAL is below 1")


def _aware(at: date, zone: tzinfo | None) -> datetime:
    """Dates and floating times are on the user's own clock."""
    moment = at if isinstance(at, datetime) else datetime.combine(at, time())
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _expand(ics: str, start: datetime, end: datetime) -> Iterator[CalendarEvent]:
    import recurring_ical_events
    from icalendar import Calendar

    for event in recurring_ical_events.of(Calendar.from_ical(ics)).between(start - _DAY, end + _DAY):
        begins, ends = _aware(event.start, start.tzinfo), _aware(event.end, start.tzinfo)
        if (
            str(event.get("STATUS")).upper() != "CANCELLED"
            and begins < end
            and (ends > start or begins >= start)
        ):
            title, location = (" ".join(str(event.get(name, "")).split()) for name in ("SUMMARY", "LOCATION"))
            yield CalendarEvent(title, begins, ends, not isinstance(event.start, datetime), location)


def _uid(memory: Memory) -> str:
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
            event.add("dtend", end.date() + _DAY if memory.all_day else end)
    else:
        return None
    title = memory.summary
    for secret in (*memory.secrets, *find_secrets(title)):
        title = title.replace(secret, "•••")
    event.add("uid", _uid(memory))
    event.add("dtstamp", now.astimezone(UTC))
    event.add("summary", title)
    return event
