"""When a cycle falls."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from itertools import count, islice

from core.chinese import calendars
from core.chinese.calendars import DAY, Month
from core.model.cycle import DEFAULT_TIME, FREQUENCIES, UNIT_LENGTHS, WEEKDAY_CODES, Cycle

# What intervals are counted from in a cycle with no start: a Monday, and the first of a year.
_EPOCH = datetime.combine(date(2001, 1, 1), time())
# A cycle that has no day in this many periods running has none at all.
_BARREN_PERIODS = {"day": 1500, "week": 110, "month": 100, "year": 40}


def on_wall_clock(local: datetime, zone: tzinfo | None) -> datetime:
    """A naive time in a zone. One that daylight saving skips moves on; one that it repeats is the first."""
    return local.replace(tzinfo=zone, fold=0).astimezone(UTC).astimezone(zone)


def occurrences(cycle: Cycle, after: datetime) -> Iterator[datetime]:
    """The cycle's moments strictly after `after`, in order, in its zone. There may be no end to them."""
    local = after.replace(tzinfo=None)
    latest = after.timestamp()
    try:
        if _is_frequent(cycle):
            moments = _by_stopwatch(cycle, after)
        else:
            naive = _fuzzy(cycle.fuzzy, local) if cycle.fuzzy else _fixed(cycle, local)
            moments = (on_wall_clock(moment, after.tzinfo) for moment in naive)
        for moment in moments:
            if moment.timestamp() > latest:
                latest = moment.timestamp()
                yield moment
    except (OverflowError, ValueError):
        return  # The calendar ends with the year 9999.


def upcoming(cycle: Cycle, now: datetime, limit: int = 3) -> list[datetime]:
    """The cycle's next few moments."""
    return list(islice(occurrences(cycle, now), limit))


def _fuzzy(length: timedelta, after: datetime) -> Iterator[datetime]:
    for step in count(1):
        moment = after + step * length
        yield moment if length < DAY else datetime.combine(moment.date(), DEFAULT_TIME)


def _fixed(cycle: Cycle, after: datetime) -> Iterator[datetime]:
    # An hour's grace: a clock time that daylight saving skipped falls later than it reads.
    since = after - timedelta(hours=1)
    start = cycle.start
    if start and cycle.shift < 0:
        # The notice of the first occurrence comes before the occurrence does.
        start = datetime.combine(start.date() + cycle.shift * DAY, time())
    if start and (cycle.count or start > since):
        since = start
    if cycle.unit in ("minute", "hour"):
        moments = _within_days(cycle, since)
    else:
        clocks = sorted(cycle.times) or [DEFAULT_TIME]
        shift = cycle.shift * DAY
        days = _days(cycle, since.date() - shift)
        moments = (datetime.combine(day + shift, clock) for day in days for clock in clocks)
    for moment in islice((moment for moment in moments if moment >= since), cycle.count):
        if cycle.until and moment > cycle.until:
            return
        yield moment


def _is_frequent(cycle: Cycle) -> bool:
    """Every 20 minutes is a pace, kept when the clocks change; every 8 hours has its clock times."""
    return not cycle.fuzzy and (cycle.unit == "minute" or (cycle.unit == "hour" and cycle.interval == 1))


def _by_stopwatch(cycle: Cycle, after: datetime) -> Iterator[datetime]:
    """As `_fixed`, counting in real time, so that a repeated hour is not silent."""

    def in_utc(local: datetime) -> datetime:
        return local.replace(tzinfo=after.tzinfo).astimezone(UTC)

    since = after.astimezone(UTC)
    if cycle.start and (cycle.count or in_utc(cycle.start) > since):
        since = in_utc(cycle.start)
    for moment in islice(_within_days(cycle, since, in_utc), cycle.count):
        if cycle.until and moment > in_utc(cycle.until):
            return
        yield moment.astimezone(after.tzinfo)


def _within_days(
    cycle: Cycle, since: datetime, place: Callable[[datetime], datetime] = lambda local: local
) -> Iterator[datetime]:
    """A cycle of minutes or hours: all day round, or afresh in each day's window.

    `place` puts a time of the wall clock on the clock that `since` is on, and that the steps are counted by.
    """
    step = cycle.interval * UNIT_LENGTHS[cycle.unit]
    for day in _days(replace(cycle, unit="day", interval=1), since.date() - 2 * DAY):
        if cycle.window:
            origin, last = (datetime.combine(day, clock) for clock in cycle.window)
            opens, last = origin, last if last > origin else last + DAY
        else:
            origin, opens = cycle.start or _EPOCH, datetime.combine(day, time())
            last = datetime.combine(day, time.max.replace(fold=1))
        origin, opens, last = place(origin), place(opens), place(last)
        moment = origin - (origin - max(opens, since)) // step * step
        while moment <= last:
            yield moment
            moment += step


def _days(cycle: Cycle, since: date) -> Iterator[date]:
    """The cycle's days in order, from the period that holds `since`."""
    anchor = (cycle.start or _EPOCH).date()
    elapsed = _periods_between(cycle, anchor, since)
    barren = 0
    for index in count(elapsed - elapsed % cycle.interval, cycle.interval):
        days = _days_of_period(cycle, anchor, index)
        barren = 0 if days else barren + 1
        if barren > _BARREN_PERIODS[cycle.unit]:
            return
        yield from days


def _periods_between(cycle: Cycle, anchor: date, day: date) -> int:
    match cycle.unit:
        case "week":
            return (day - calendars.monday_of(anchor)).days // 7
        case "month" if cycle.lunar:
            return (day - anchor).days * 100 // 2953 - 1
        case "month":
            return (day.year - anchor.year) * 12 + day.month - anchor.month
        case "year":
            # Last year's lunar dates run into this one.
            return day.year - anchor.year - 1
        case _:
            return (day - anchor).days


def _days_of_period(cycle: Cycle, anchor: date, index: int) -> list[date]:
    match cycle.unit:
        case "week":
            monday = calendars.monday_of(anchor) + 7 * index * DAY
            if not cycle.weekdays and not cycle.day_kind:
                return [monday + anchor.weekday() * DAY]
            return _fitting(cycle, [monday + n * DAY for n in range(7)])
        case "month" if cycle.lunar:
            return _days_of_month(cycle, calendars.lunar_month_from(anchor, index), anchor)
        case "month":
            return _days_of_month(cycle, calendars.solar_month(anchor.year, anchor.month + index), anchor)
        case "year" if cycle.festival:
            day = calendars.festival_day(cycle.festival, anchor.year + index)
            return [day] if day else []
        case "year":
            months = (_month(cycle, anchor.year + index, n) for n in sorted(cycle.months) or [anchor.month])
            return [day for month in months for day in _days_of_month(cycle, month, anchor)]
        case _:
            return _fitting(cycle, [anchor + index * DAY])


def _month(cycle: Cycle, year: int, number: int) -> Month | None:
    if not cycle.lunar:
        return calendars.solar_month(year, number)
    return calendars.lunar_month(year, number, cycle.leap) or calendars.lunar_month(year, number)


def _days_of_month(cycle: Cycle, month: Month | None, anchor: date) -> list[date]:
    if month is None:
        return []
    if not cycle.monthdays and (cycle.weekdays or cycle.day_kind):
        return _fitting(cycle, month.days())
    return _fitting(cycle, sorted({month.day(number) for number in cycle.monthdays or (anchor.day,)}))


def _fitting(cycle: Cycle, days: list[date]) -> list[date]:
    """Those of one period's days that the cycle's weekdays, months, kind of day and positions allow."""
    days = [
        day
        for day in days
        if (not cycle.weekdays or day.weekday() in cycle.weekdays)
        and (not cycle.months or cycle.lunar or day.month in cycle.months)
        and (not cycle.day_kind or calendars.is_workday(day) == (cycle.day_kind == "work"))
    ]
    if not cycle.positions:
        return days
    return sorted({days[n - 1 if n > 0 else n] for n in cycle.positions if abs(n) <= len(days)})


def to_rrule(cycle: Cycle) -> str | None:
    """The value of an RFC 5545 RRULE, or None where that cannot say it.

    It goes with a DTSTART at the cycle's first occurrence. UNTIL is in local time, as the cycle is.
    """
    if cycle.fuzzy or cycle.lunar or cycle.festival or cycle.day_kind or cycle.shift or cycle.window:
        return None
    days, clocks = _rrule_days(cycle), _rrule_clocks(cycle.times)
    if days is None or clocks is None or (cycle.count and cycle.until):
        return None
    parts = {
        "FREQ": [FREQUENCIES[cycle.unit]],
        "INTERVAL": [cycle.interval] * (cycle.interval > 1),
        "BYMONTH": list(cycle.months),
        **days,
        **clocks,
        "UNTIL": [f"{cycle.until:%Y%m%dT%H%M%S}"] if cycle.until else [],
        "COUNT": [cycle.count] if cycle.count else [],
    }
    return ";".join(f"{key}={','.join(map(str, values))}" for key, values in parts.items() if values)


def _rrule_days(cycle: Cycle) -> dict[str, list[int] | list[str]] | None:
    codes = [WEEKDAY_CODES[day] for day in cycle.weekdays]
    if cycle.positions:
        fits = len(codes) == 1 and not cycle.monthdays and cycle.unit in ("month", "year")
        return {"BYDAY": [f"{n}{codes[0]}" for n in cycle.positions]} if fits else None
    days = list(cycle.monthdays)
    if not days and not codes and cycle.unit in ("month", "year"):
        days = [(cycle.start or _EPOCH).day]
    shortest = min(calendars.solar_month(_EPOCH.year, month).length for month in cycle.months or (2,))
    if all(day <= shortest for day in days):
        return {"BYMONTHDAY": days, "BYDAY": codes}
    # An RRULE skips a month that lacks the day, where a cycle takes the month's last.
    if days == [31] or (days == [29] and cycle.months == (2,)):
        return {"BYMONTHDAY": [-1], "BYDAY": codes}
    if len(days) == 1 and len(cycle.times) <= 1 and not codes and cycle.unit == "month":
        return {"BYMONTHDAY": list(range(28, days[0] + 1)), "BYSETPOS": [-1]}
    return None


def _rrule_clocks(times: tuple[time, ...]) -> dict[str, list[int]] | None:
    """One clock time is DTSTART's. Several can be said only as every pairing of hours and minutes."""
    if len(times) <= 1:
        return {}
    hours, minutes = sorted({at.hour for at in times}), sorted({at.minute for at in times})
    return {"BYHOUR": hours, "BYMINUTE": minutes} if len(hours) * len(minutes) == len(set(times)) else None
