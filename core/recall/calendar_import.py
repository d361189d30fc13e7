"""Reading an iCalendar file, mending what calendar programs get wrong, and storing its events."""

import asyncio
import hashlib
import re
from calendar import monthrange
from datetime import UTC, date, datetime, time, tzinfo
from itertools import pairwise
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from core.chinese.normalise import normalise
from core.model.errors import KeptError
from core.model.user import User
from core.recall.calendar import DAY, aware, expand
from core.recall.calendar_export import OWN_UID, calendar_of, uid_of
from core.store import calendar, memories
from core.store.database import Tx

MOST_EVENTS = 10_000
_FOREVER = datetime(9000, 1, 1, tzinfo=UTC)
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


class CalendarFile(NamedTuple):
    batch: str
    series: list[calendar.Series]
    skipped: list[str]


async def read_calendar(text: str, user: User, now: datetime) -> CalendarFile:
    """The slow half of an import, which needs no transaction."""
    series, skipped = await asyncio.to_thread(_read, text, user.zone)
    if skipped and not series:
        raise KeptError(skipped[0])
    return CalendarFile(_digest(f"{now}{text}"), series, skipped)


async def store_calendar(tx: Tx, user: User, file: CalendarFile) -> None:
    series = file.series
    own = {int(found[1]): found[0] for one in series if (found := OWN_UID.fullmatch(one.uid))}
    # Kept's own export comes back as memories that are still here.
    here = {uid_of(memory) for memory in await memories.get_many(tx, user.id, own)}
    fresh = [one for one in series if one.uid not in here]
    await calendar.replace(tx, user.id, file.batch, fresh)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]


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
        bounds = [aware(at, zone) for event in slim for at in (event.start, event.end)]
        for event in slim:
            event["UID"] = uid
            _check_rules(event)
        body = b"".join(event.to_ical() for event in slim).decode()
        ics = calendar_of([*(part for name, part in zones.items() if name in body), *slim]).to_ical().decode()
        first = min(bounds)
        repeats = any("RRULE" in event or "RDATE" in event for event in slim)
        if repeats:
            # A rule that cannot be expanded is refused now, rather than failing each question later.
            list(expand(ics, first.astimezone(zone), first.astimezone(zone) + DAY))
        words = " ".join(str(event.get(name, "")) for event in slim for name in ("SUMMARY", "LOCATION"))
        return calendar.Series(
            uid, normalise(words), first - DAY, _FOREVER if repeats else max(bounds) + DAY, ics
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
            event.end = start + DAY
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
