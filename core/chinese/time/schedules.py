"""From what was said of a cycle to a `Cycle`."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import cast
from zoneinfo import ZoneInfo

from core.chinese.calendars import DAY
from core.chinese.recurrence import occurrences
from core.chinese.time import days, hours
from core.chinese.time import parts as p
from core.chinese.time.hours import HOUR
from core.chinese.time.moments import Resolver
from core.chinese.time.parts import Length, Parts, Phrase
from core.model.cycle import Cycle, Unit
from core.model.times import TimeProblem

_LONGEST_PERIOD = timedelta(days=36500)
_LONGEST_MONTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
# Where so many times in a period fall, when that is all that was said.
_HOURS_BY_COUNT = {2: (8, 20), 3: (8, 12, 18), 4: (8, 12, 16, 20), 5: (8, 11, 14, 17, 20)}
_WEEKDAYS_BY_COUNT = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
_WORKING_HOURS = (time(9), time(18))


class Unschedulable(Exception):
    def __init__(self, problem: TimeProblem = "impossible") -> None:
        self.problem = problem


def schedule(phrase: Phrase, resolver: Resolver) -> tuple[Cycle, Cycle | None]:
    """The cycle, and a close second reading of it. Raises Unschedulable."""
    try:
        cycle = _schedule(phrase, resolver)
        other = None
        if "other_interval" in phrase.parts and not cycle.fuzzy:
            every = phrase.parts["every"]._replace(amount=phrase.parts["other_interval"])
            other = _schedule(replace(phrase, parts=phrase.parts | {"every": every}), resolver)
        elif "weekend" in phrase.parts and cycle.weekdays == (5,) and not cycle.positions:
            other = replace(cycle, weekdays=(5, 6))
    except (OverflowError, ValueError) as error:
        raise Unschedulable from error
    return cycle, other


def yearly(parts: Parts) -> Cycle | None:
    """Every year on the date named, if it is one that comes round yearly."""
    if "then_weekday" in parts:
        return None
    if "festival" not in parts and not ("months" in parts and parts.keys() & {"monthdays", "position"}):
        return None
    hour = hours.time_of_day(parts)
    return replace(_days_of("year", 1, parts), times=() if hour is None else (_clock(hour),))


def _schedule(phrase: Phrase, resolver: Resolver) -> Cycle:
    parts = phrase.parts
    every = parts.get("every") or _implied_period(parts)
    if "then_weekday" in parts or ("holiday" in parts and "festival" not in parts):
        raise Unschedulable
    if "impossible" in parts or not timedelta(minutes=1) <= every.delta <= _LONGEST_PERIOD:
        raise Unschedulable
    if fuzzy := _fuzzy(phrase, every):
        return fuzzy
    if every.unit == "second":
        every = Length(round(every.amount / 60), "minute")
    if every.unit == "workday":
        raise Unschedulable
    cycle = _days_of(cast(Unit, every.unit), every.amount, parts)
    longest = max((_LONGEST_MONTHS[month - 1] for month in cycle.months), default=31)
    if min(cycle.monthdays, default=1) > (30 if cycle.lunar else longest):
        raise Unschedulable
    cycle = _less_exceptions(cycle, phrase.excepted) if phrase.excepted else cycle
    if every.exact:
        cycle = _within_days(cycle, phrase, resolver)
    else:
        cycle = _started(_at_times(cycle, phrase, resolver), phrase, resolver)
    cycle = _ended(cycle, phrase, resolver)
    if not cycle.is_sound():
        raise Unschedulable
    return cycle


def _implied_period(parts: Parts) -> Length:
    """每逢周三 is weekly, 每个月底 monthly."""
    if parts.keys() & {"months", "festival", "season"}:
        return Length(1, "year")
    if parts.keys() & {"monthdays", "stretch", "position"}:
        return Length(1, "month")
    return Length(1, "week" if parts.keys() & {"weekdays", "weekend"} else "day")


def _fuzzy(phrase: Phrase, every: Length) -> Cycle | None:
    """A rough length with no day or hour to it; or a long one, said as a habit (三个月换一次)."""
    parts = phrase.parts
    if p.has_date(parts) or p.has_time(parts) or phrase.first or phrase.last or every.exact:
        return None
    per = parts.get("per", 1)
    is_rough = (every.rough or "rough" in phrase.marks) and every.delta > DAY
    is_habit = "habit" in parts and every.delta > 7 * DAY and not parts.keys() & {"count", "lasting"}
    if not is_rough and not is_habit and not (per > 1 and every.delta > 7 * DAY):
        return None
    return Cycle(fuzzy=max(every.delta.days // per, 1) * DAY, vague="vague" in parts)


def _days_of(unit: Unit, interval: int, parts: Parts) -> Cycle:
    closing = parts.get("to", {})
    weekdays = _run(parts.get("weekdays", ()), closing.get("weekdays"), 7)
    if "weekend" in parts and not weekdays:
        weekdays = (5,) if unit in ("week", "month", "year") else (5, 6)
    monthdays = _run(parts.get("monthdays", ()), closing.get("monthdays"), 32)
    monthdays = monthdays or ((parts["stretch"].usual,) if "stretch" in parts else ())
    months = _run(parts.get("months", ()), closing.get("months"), 13) or parts.get("season", ())[:1]
    if "quarterly" in parts and p.has_date(parts):
        interval, months = 1, (3, 6, 9, 12) if days.from_the_end(parts) else (1, 4, 7, 10)
    if monthdays and unit in ("day", "week"):
        unit, interval = "month", 1
    if "festival" in parts:
        unit = "year"
    if months and not weekdays and not monthdays and "day_kind" not in parts:
        monthdays = (1,)
    if unit == "week" and not weekdays and "day_kind" not in parts:
        weekdays = _WEEKDAYS_BY_COUNT.get(parts.get("per", 1), ())
    position = parts.get("position") or parts.get("week_of_month")
    if "week_of_month" in parts and not weekdays:
        weekdays = (0,)
    return Cycle(
        unit,
        interval,
        weekdays=weekdays,
        monthdays=monthdays,
        months=months,
        positions=tuple(filter(None, (position, parts.get("second_position")))),
        day_kind=parts.get("day_kind"),
        lunar=parts.get("lunar", False) and bool(monthdays),
        leap=parts.get("leap", False),
        festival=parts.get("festival"),
        shift=parts.get("shift", 0),
    )


def _run(first: tuple[int, ...], last: tuple[int, ...] | None, wrap: int) -> tuple[int, ...]:
    """周五到周一 runs on through the weekend; days and months have no number 0."""
    if not first or not last or min(first + last) < 0:
        return first
    run = {(first[-1] + n) % wrap for n in range((last[-1] - first[-1]) % wrap + 1)}
    return tuple(sorted({*first, *run} - ({0} if wrap != 7 else set())))


def _less_exceptions(cycle: Cycle, excepted: Parts) -> Cycle:
    if "day_kind" in excepted:
        return replace(cycle, day_kind="rest" if excepted["day_kind"] == "work" else "work")
    left_out = _days_of("day", 1, excepted).weekdays
    return replace(cycle, weekdays=tuple(day for day in cycle.weekdays or range(7) if day not in left_out))


def _clock(hour: timedelta) -> time:
    seconds = hour.seconds
    return time(seconds // 3600, seconds // 60 % 60, seconds % 60)


def _hours(phrase: Phrase, resolver: Resolver) -> list[timedelta]:
    parts = phrase.parts
    said = [p.only(parts, p.TIME_TIERS) | {"part": part} for part in parts.get("rounds", ())] or [parts]
    said += phrase.more_times
    if not p.has_time(parts):
        per = parts.get("per", 1) if parts.get("every", _implied_period(parts)).unit == "day" else 1
        spread = _HOURS_BY_COUNT.get(per) or [8 + 14 * n // (per - 1) for n in range(per * (per > 1))]
        return [hour * HOUR for hour in spread] or [hours.WEEKEND_HOUR] * ("weekend" in parts)
    found: list[timedelta] = []
    for one in said:
        if "clock" in one and not one["clock"].possible:
            raise Unschedulable
        hour = hours.following(one, found[-1]) if found else hours.time_of_day(one, resolver.doing)
        if hour is None:
            raise Unschedulable("night")
        found.append(hour)
    return found


def _at_times(cycle: Cycle, phrase: Phrase, resolver: Resolver) -> Cycle:
    found = _hours(phrase, resolver)
    if "zone" in phrase.parts:
        # A cycle follows the user's wall clock, so another zone's hour is converted once.
        there = resolver.now.astimezone(ZoneInfo(phrase.parts["zone"]))
        found = [hour + (resolver.now.replace(tzinfo=None) - there.replace(tzinfo=None)) for hour in found]
    spills = {hour // DAY for hour in found}
    if len(spills) == 1 and (spill := spills.pop()) and p.has_date(phrase.parts):
        # 每周五晚上十二点 is in Saturday.
        if cycle.unit == "week" and cycle.interval == 1 and cycle.weekdays:
            cycle = replace(cycle, weekdays=tuple(sorted((day + spill) % 7 for day in cycle.weekdays)))
        else:
            cycle = replace(cycle, shift=cycle.shift + spill)
    return replace(cycle, times=tuple(sorted({_clock(hour) for hour in found})))


def _opening(phrase: Phrase, resolver: Resolver) -> datetime | None:
    """The start that was named, on the wall clock."""
    if phrase.first is None:
        return None
    moment = replace(resolver, deadline=False).resolve(phrase.first)
    if moment.start is None:
        raise Unschedulable(moment.problem or "impossible")
    start = moment.start.replace(tzinfo=None)
    return start if p.has_time(phrase.first) else datetime.combine(start.date(), time())


def _started(cycle: Cycle, phrase: Phrase, resolver: Resolver) -> Cycle:
    """Anchor the cycle on its first occurrence, so that its interval and count run from there."""
    now = resolver.now.replace(tzinfo=None)
    named = _opening(phrase, resolver)
    has_day = bool(cycle.weekdays or cycle.monthdays or cycle.festival or cycle.day_kind)
    day = (named or now).date()
    if not has_day and not named and not cycle.times and (cycle.interval > 1 or cycle.unit != "day"):
        day = days.moved(day, Length(cycle.interval, cycle.unit))
    if not has_day and cycle.unit == "week":
        cycle = replace(cycle, weekdays=(day.weekday(),))
    elif not has_day and cycle.unit in ("month", "year"):
        months = (day.month,) * (cycle.unit == "year")
        cycle = replace(cycle, monthdays=((named or now).day,), months=months)
    start = datetime.combine(day, time())
    since = start if named and day < now.date() else max(start, named or now, now)
    after = (since - timedelta(microseconds=since != now)).replace(tzinfo=resolver.now.tzinfo)
    first = next(occurrences(replace(cycle, interval=1), after), None)
    if first is None:
        raise Unschedulable
    if named and not has_day and cycle.unit != "day" and first.date() > day:
        # The hour of the day that was named has gone by, and the interval still counts from that day.
        return replace(cycle, start=start)
    return replace(cycle, start=first.replace(tzinfo=None))


def _within_days(cycle: Cycle, phrase: Phrase, resolver: Resolver) -> Cycle:
    """A cycle of minutes or hours: its window in each day, and its first time."""
    parts, now = phrase.parts, resolver.now.replace(tzinfo=None)
    step = Length(cycle.interval, cycle.unit).delta
    window = _window(parts)
    if window is None and (cycle.day_kind or cycle.weekdays):
        window = _WORKING_HOURS
    start = _opening(phrase, resolver)
    if start and phrase.first and "clock" not in phrase.first and "offset" not in phrase.first:
        start = max(start, datetime.combine(start.date(), window[0] if window else time(8)))
        start = start if start > now else None
    if start is None and (window or "on_the_hour" in parts):
        start = now if window else _later(now.replace(minute=0, second=0), HOUR, resolver)
    start = start or _later(now.replace(second=0) if step > timedelta(minutes=5) else now, step, resolver)
    return replace(cycle, window=window, start=start.replace(microsecond=0))


def _later(local: datetime, length: timedelta, resolver: Resolver) -> datetime:
    """What the wall clock reads when so long has really passed."""
    return Resolver(local.replace(tzinfo=resolver.now.tzinfo)).after(length).replace(tzinfo=None)


def _window(parts: Parts) -> tuple[time, time] | None:
    opens = hours.time_of_day(parts)
    if opens is not None and p.has_time(parts.get("to", {})):
        closes = hours.following(parts["to"], opens)
        return (_clock(opens), _clock(closes)) if closes is not None else None
    if opens is not None and "clock" in parts:
        return _clock(opens), _clock(max(opens + HOUR, 22 * HOUR))
    part = parts.get("part")
    return (_clock(part.opens * HOUR), _clock(part.closes * HOUR)) if part else None


def _ended(cycle: Cycle, phrase: Phrase, resolver: Resolver) -> Cycle:
    parts, start = phrase.parts, cycle.start or resolver.now.replace(tzinfo=None)
    until = None
    if phrase.last:
        until = _closing(phrase.last, start, resolver)
    elif "lasting" in parts and parts["lasting"].exact:
        until = _later(start, parts["lasting"].delta - timedelta(seconds=1), resolver)
    elif "lasting" in parts:
        until = datetime.combine(days.moved(start.date(), parts["lasting"]) - DAY, time(23, 59, 59))
    return replace(cycle, until=until, count=parts.get("count"))


def _closing(last: Parts, start: datetime, resolver: Resolver) -> datetime:
    """The last moment of the end that was named: 到12号为止 takes the 12th in."""
    if days.floats(last) and "to" not in last:
        # Read from the start, so that 从下周一到周五 ends on that week's Friday.
        opening = (
            start if p.is_time_of_day(last) else datetime.combine(start.date(), time()) - timedelta(seconds=1)
        )
        resolver = Resolver(opening.replace(tzinfo=resolver.now.tzinfo))
    moment = resolver.resolve(last)
    if moment.start is None:
        raise Unschedulable(moment.problem or "impossible")
    if "stretch" in last and "to" not in last:
        return datetime.combine(moment.start.date(), time(23, 59, 59))
    if moment.end is None:
        return moment.start.replace(tzinfo=None)
    return moment.end.replace(tzinfo=None) - timedelta(seconds="clock" not in last.get("to", {}))
