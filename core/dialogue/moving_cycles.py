"""Giving a cycle another rule, or some of its turns another time. Every `now` is in the user's zone."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from core.chinese.normalise import normalise
from core.chinese.time import reschedule
from core.dialogue.new_times import first_time, new_moment, snooze_until
from core.extraction.scheduling import cycle_trigger
from core.model.change import Days
from core.model.cycle import Cycle
from core.model.memory import Memory, Trigger
from core.model.times import TimeExpression
from core.triggers import cycles
from core.triggers.agenda import due_at
from core.triggers.firing import arm, drop_extras
from core.triggers.quiet import is_past, midnight

JUST_ANNOUNCED = timedelta(hours=3)
"""For this long after a notification, 这次 is the occurrence that it was for."""
_LONGEST_STRETCH = timedelta(days=31)
_OF_24_HOURS = re.compile(r"(?:[02]\d|1[3-9]|十[三四五六七八九]|二十.?|零)[点:时]")
_STARTS_AT = re.compile(r"（([01]\d:[0-5]\d|2[0-3]:[0-5]\d)）$")


def made_up_at(words: str, memory: Memory, now: datetime) -> datetime | None:
    """今天做不了，明天再做: when a cycle's skipped turn is made up, unless that day has a turn anyway."""
    said = first_time(words, now)
    at = snooze_until(words, memory, now) if said and said.has_day and not said.vague else None
    if not (at and memory.cycle) or is_past(at, now):
        return None
    return None if any(cycles.between(memory.cycle, midnight(at), midnight(at, 1))) else at


def set_cycle(memory: Memory, cycle: Cycle, now: datetime) -> None:
    """Give it a rule. A cycle that stood keeps its end, its skipped days, and today's being done."""
    old = memory.cycle
    last = cycles.last_day(old, now) if old and not cycle.fuzzy else None
    if old and last and (cycle.until, cycle.count) in ((None, None), _ends(old)):
        cycle = replace(cycle, until=datetime.combine(last, time.max.replace(microsecond=0)), count=None)
    [trigger] = arm([cycle_trigger(cycle, now)], now)
    if old and not cycle.fuzzy:
        trigger.fired_at, trigger.ahead_days = old.fired_at, old.ahead_days if cycle.unit == "year" else 0
        if len(cycle.times) <= 1 and cycle.unit not in ("minute", "hour"):
            spent = [*old.skipped, *((at, at) for at in memory.done_at[-1:])]
            trigger.skipped = [_whole_days(start, end, now) for start, end in spent]
        cycles.advance(trigger, now)
    memory.triggers = [one for one in memory.triggers if one.type in ("location", "person")] + [trigger]
    memory.type, memory.status, memory.paused = "recurring", "open", False
    memory.event_time, memory.all_day = None, False


def set_days_apart(memory: Memory, days: Days, now: datetime) -> Memory | None:
    """Leave a daily cycle on these days alone. Returns a new memory for the other days."""
    if not memory.cycle:
        return None
    daily = Cycle.parse(memory.cycle.value)
    weekend, weekdays = (replace(daily, unit="week", weekdays=them) for them in ((5, 6), (0, 1, 2, 3, 4)))
    own, rest = {
        "weekend": (weekend, weekdays),
        "weekdays": (weekdays, weekend),
        "workdays": (replace(daily, day_kind="work"), replace(daily, day_kind="rest")),
    }[days]
    others = memory.model_copy(update={"id": 0}, deep=True)
    set_cycle(others, rest, now)
    set_cycle(memory, own, now)
    return others


def _ends(trigger: Trigger) -> tuple[datetime | None, int | None]:
    cycle = Cycle.parse(trigger.value)
    return cycle.until, cycle.count


def _whole_days(start: datetime, end: datetime, now: datetime) -> tuple[datetime, datetime]:
    last = max(start, end - timedelta(seconds=1))
    return midnight(start.astimezone(now.tzinfo)), midnight(last.astimezone(now.tzinfo), 1)


def end_cycle(memory: Memory, end: datetime, now: datetime) -> bool:
    if not memory.cycle or cycles.is_fuzzy(memory.cycle) or end <= now:
        return False
    last = end.astimezone(now.tzinfo).replace(tzinfo=None) - timedelta(seconds=1)
    memory.cycle.value = replace(Cycle.parse(memory.cycle.value), until=last, count=None).rule
    cycles.advance(memory.cycle, now)
    return True


def keeping_clock(said: TimeExpression, memory: Memory, now: datetime) -> Cycle:
    """A new cycle that names no clock time keeps the old one."""
    assert said.cycle
    if hour := _nearest_hour(said, memory, now):
        return _at_times(said, (hour,), now)
    if said.has_clock or said.has_part or said.cycle.fuzzy or said.cycle.unit in ("minute", "hour"):
        return said.cycle
    if memory.cycle:
        return _at_times(said, Cycle.parse(memory.cycle.value).times, now)
    old = due_at(memory)
    return _at_times(said, (old.astimezone(now.tzinfo).time(),), now) if old else said.cycle


def _at_times(said: TimeExpression, times: tuple[time, ...], now: datetime) -> Cycle:
    """Its start was found by other times of day, and must not cut off a turn at these."""
    assert said.cycle
    cycle = said.cycle
    starts_at_once = cycle.interval == 1 and not re.search("[从起下]|开始", normalise(said.text))
    first = now.replace(tzinfo=None) if starts_at_once and not cycle.count else cycle.start
    return replace(cycle, times=times, start=first and datetime.combine(first, time(), first.tzinfo))


def _nearest_hour(said: TimeExpression, memory: Memory, now: datetime) -> time | None:
    """改成每周三六点半 stays in the half of the day that the cycle was in."""
    old = Cycle.parse(memory.cycle.value).times if memory.cycle else ()
    times = said.cycle.times if said.cycle and said.has_clock and not said.has_part else ()
    if len(old) != 1 or len(times) != 1 or _OF_24_HOURS.search(normalise(said.text)):
        return None
    words = f"{times[0].hour % 12 or 12}点{times[0].minute:02}分"
    new = reschedule(words, datetime.combine(midnight(now, 1), old[0], now.tzinfo), now)
    return new.time() if new else None


def move_in_cycle(
    memory: Memory,
    trigger: Trigger,
    now: datetime,
    words: str,
    to: datetime | None,
    only_in: tuple[datetime, datetime] | None,
) -> bool:
    cycle = Cycle.parse(trigger.value)
    if only_in and only_in[1] <= now and len(cycle.times) > 1 and (part := _part_of_day(cycle, only_in, now)):
        return _move_one_time(memory, cycle, part, words, now)
    start, end = only_in or (now, now + timedelta(days=800))
    fired = trigger.fired_at.astimezone(now.tzinfo) if trigger.fired_at else None
    just_fired = fired if fired and only_in and start <= now and now - fired < JUST_ANNOUNCED else None
    old = just_fired or next(cycles.between(trigger, max(start, now).astimezone(now.tzinfo), end), None)
    new = to or new_moment(words, old, now)
    if old is None or new is None:
        return False
    new = new.astimezone(now.tzinfo)
    if not only_in and not to and (lasting := _lasting(cycle, old, new, words)):
        set_cycle(memory, lasting, now)
        return True
    if is_past(new, now):
        return False
    if cycle.fuzzy:
        trigger.fire_at, trigger.inferred = new, False
        drop_extras(memory)
        return True
    moves = {old: new} | (_on_its_other_days(trigger, old, new, end) if only_in and not to else {})
    for at in moves:
        if at > now:
            cycles.skip(trigger, now, at)
        else:
            drop_extras(memory)
    spent = [one for one in memory.triggers_of("time") if not one.fire_at]
    memory.triggers = [one for one in memory.triggers if one not in spent]
    memory.triggers += [Trigger(type="time", value=at.isoformat(), fire_at=at) for at in moves.values()]
    return True


def _on_its_other_days(
    trigger: Trigger, old: datetime, new: datetime, end: datetime
) -> dict[datetime, datetime]:
    """这周末改到九点 and 下周改到八点 give the new hour to each day of the stretch."""
    if new.date() != old.date() or end - old > _LONGEST_STRETCH:
        return {}
    alike = (at for at in cycles.between(trigger, old, end) if at.time() == old.time())
    return {at: datetime.combine(at, new.timetz()) for at in alike if at != old}


def _part_of_day(cycle: Cycle, period: tuple[datetime, datetime], now: datetime) -> time | None:
    """Which of its times falls in a part of the day."""
    start, end = (at.astimezone(now.tzinfo).time() for at in period)
    return next((clock for clock in cycle.times if start <= clock < end), None)


def _move_one_time(memory: Memory, cycle: Cycle, old: time, words: str, now: datetime) -> bool:
    """早上那次改成八点, said once the morning is over, is meant for every morning."""
    new = reschedule(words, datetime.combine(midnight(now, 1), old, now.tzinfo), now)
    if new:
        times = tuple(sorted({*cycle.times} - {old} | {new.time()}))
        set_cycle(memory, replace(cycle, times=times, start=no_later(cycle.start, now)), now)
    return new is not None


def keep_lead(memory: Memory, before: Cycle, now: datetime) -> None:
    """A cycle that is announced ahead names its start in its summary. A new clock time is a new start."""
    named = _STARTS_AT.search(memory.summary)
    cycle = Cycle.parse(memory.cycle.value) if memory.cycle else before
    if not named or cycle.times == before.times or len(cycle.times) != 1 or len(before.times) != 1:
        return
    [old], [start] = before.times, cycle.times
    lead = datetime.combine(now, time.fromisoformat(named[1])) - datetime.combine(now, old)
    notice = datetime.combine(now, start) - lead
    memory.summary = f"{memory.summary[: named.start()]}（{start:%H:%M}）"
    if notice.date() == now.date() and lead > timedelta():
        set_cycle(memory, replace(cycle, times=(notice.time(),)), now)


def _lasting(cycle: Cycle, old: datetime, new: datetime, words: str) -> Cycle | None:
    """The cycle with a new clock time, weekday or day of the month; None when one occurrence is meant."""
    names_one_day = re.search("[今明后]天|[今明][晚早]|[这本下]个?(?:周|星期|礼拜|月)", normalise(words))
    if cycle.fuzzy or cycle.unit in ("minute", "hour") or names_one_day:
        return None
    # Of several times a day, the nearest gives way.
    kept = sorted(cycle.times, key=lambda clock: abs(clock.hour - new.hour))[1:]
    first_day = cycle.start and cycle.start.replace(hour=0, minute=0, second=0)
    cycle = replace(cycle, times=tuple(sorted({*kept, new.time()})), start=first_day)
    if new.date() == old.date() or (cycle.unit == "day" and abs(new - old) < timedelta(hours=24)):
        return cycle
    if cycle.unit == "week" and len(cycle.weekdays) <= 1:
        return replace(cycle, weekdays=(new.weekday(),), start=no_later(first_day, new))
    # A weekday says nothing of the other months.
    by_date = cycle.unit in ("month", "year") and not re.search("周|星期|礼拜", normalise(words))
    if by_date and not cycle.lunar and not cycle.weekdays and not cycle.festival:
        return replace(
            cycle,
            start=no_later(first_day, new),
            monthdays=(new.day,),
            months=(new.month,) if cycle.unit == "year" else cycle.months,
        )
    return None


def no_later(start: datetime | None, new: datetime) -> datetime | None:
    return start and min(start, new.replace(tzinfo=None))
