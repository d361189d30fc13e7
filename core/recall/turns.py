"""Whether the present turn of a cycle has been done."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from core.chinese.recurrence import occurrences
from core.model.cycle import Cycle
from core.model.memory import Memory, Trigger
from core.model.plan import TimeRange

_DAYS = {"week": 7, "month": 31, "year": 366}
_INSTANT = timedelta(seconds=1)


@dataclass(frozen=True)
class Turn:
    due: datetime | None
    """When this turn falls. A fuzzy cycle names no time."""
    done: bool
    last_done: datetime | None


def current_turn(memory: Memory, trigger: Trigger, asked: TimeRange | None, now: datetime) -> Turn:
    """The turn in the period `asked` about, or else that of this day, week, month or year."""
    cycle = Cycle.parse(trigger.value)
    if asked and asked.end <= now:
        inside = [at for at in memory.done_at if asked.holds(at)]
        return Turn(None, True, inside[-1]) if inside else Turn(None, False, None)
    last_done = memory.done_at[-1] if memory.done_at else None
    if cycle.fuzzy:
        fresh = last_done and (asked.holds(last_done) if asked else now - last_done < cycle.fuzzy)
        return Turn(None, bool(fresh), last_done)
    reach = timedelta(days=_DAYS.get(cycle.unit, 1) * (cycle.interval if cycle.unit in _DAYS else 1))
    if cycle.unit == "day":
        reach = timedelta(days=cycle.interval + 7)
    since = max(now - reach, memory.said_at.astimezone(now.tzinfo) - _INSTANT)
    last = max(takewhile(lambda at: at <= now, occurrences(cycle, since)), default=None)
    coming = next(occurrences(cycle, now), None)

    def is_present(at: datetime) -> bool:
        return asked.holds(at) if asked else _same_stretch(cycle.unit, at, now)

    if last and (is_present(last) or not (coming and is_present(coming))):
        # A turn that was done ahead of its time was never announced.
        unannounced = not trigger.fired_at or trigger.fired_at < last
        early = last_done and coming and unannounced and last - last_done < (coming - last) / 2
        return Turn(last, bool(early or (last_done and last_done >= last)), last_done)
    skipped = coming and any(start <= coming < end for start, end in trigger.skipped)
    # Done since the last turn: that one late, unless it took this one's place or there was none.
    fresh = last_done and (skipped or not last) and (not last or last_done > last)
    return Turn(coming, bool(fresh and (is_present(last_done or now) or not asked)), last_done)


def _same_stretch(unit: str, at: datetime, now: datetime) -> bool:
    at = at.astimezone(now.tzinfo)
    if unit == "week":
        return at.isocalendar()[:2] == now.isocalendar()[:2]
    parts = {"year": 1, "month": 2}.get(unit, 3)
    return at.timetuple()[:parts] == now.timetuple()[:parts]
