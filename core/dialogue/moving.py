"""Giving a memory another time. Every `now` is in the user's zone."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import islice

from core.chinese.time import find_duration, find_times
from core.dialogue.moving_cycles import keep_lead, keeping_clock, move_in_cycle, no_later, set_cycle
from core.dialogue.new_times import first_time, new_moment
from core.extraction.scheduling import time_triggers
from core.model.cycle import Cycle
from core.model.memory import Memory, Trigger
from core.triggers import cycles
from core.triggers.agenda import due_at
from core.triggers.firing import arm
from core.triggers.quiet import is_past, midnight

_MOST_KEPT = 100


def move(
    memory: Memory,
    now: datetime,
    *,
    words: str = "",
    to: datetime | None = None,
    only_in: tuple[datetime, datetime] | None = None,
) -> bool:
    """Move it to a moment, or by words. False, with nothing changed, when that is no time to come."""
    said = first_time(words, now)
    if said and said.cycle:
        set_cycle(memory, keeping_clock(said, memory, now), now)
        return True
    if memory.cycle:
        before = Cycle.parse(memory.cycle.value)
        moved = move_in_cycle(memory, memory.cycle, now, words, to, only_in)
        if moved and "提醒" not in words:
            keep_lead(memory, before, now)
        return moved
    old = due_at(memory)
    new = to or new_moment(words, old.astimezone(now.tzinfo) if old else None, now)
    if new is None or is_past(new, now):
        return False
    new = new.astimezone(now.tzinfo)
    only_a_day = bool(said and not said.has_clock and not said.has_part)
    memory.all_day = (
        only_a_day if old is None else memory.all_day and new.time() == old.astimezone(now.tzinfo).time()
    )
    memory.event_time = new
    if said and said.has_clock and said.start and said.end and not said.vague and not said.deadline:
        # 改到三点到五点 names its end too. Otherwise it lasts as long as it did.
        memory.lasts_minutes = (said.end - said.start) // timedelta(minutes=1) or memory.lasts_minutes
    _rearm(memory, now, shift=new - old if old else timedelta())
    return True


def move_from(memory: Memory, words: str, since: datetime, now: datetime) -> bool:
    """下个月起改到15号: until then, each occurrence stands as it was."""
    assert memory.cycle
    since, rule = since.astimezone(now.tzinfo), memory.cycle.value
    meanwhile = [*islice(cycles.between(memory.cycle, now, since), _MOST_KEPT), *cycles.moved(memory, now)]
    if not move(memory, since, words=words):
        return False
    if memory.cycle.value != rule and not cycles.is_fuzzy(memory.cycle) and (first := memory.cycle.fire_at):
        start = midnight(first.astimezone(now.tzinfo)).replace(tzinfo=None)
        memory.cycle.value = replace(Cycle.parse(memory.cycle.value), start=start).rule
        memory.triggers += [Trigger(type="time", value=at.isoformat(), fire_at=at) for at in meanwhile]
    cycles.advance(memory.cycle, now)
    return True


def _rearm(memory: Memory, now: datetime, shift: timedelta) -> None:
    getting_ready = [trigger for trigger in memory.triggers_of("time") if trigger.role == "prepare"]
    if memory.status == "kept":
        memory.type, memory.kind, memory.status = "action", "task", "open"
    fresh = arm(time_triggers(memory, now, inferred=memory.all_day), now)
    for trigger in getting_ready:
        if (at := datetime.fromisoformat(trigger.value) + shift) > now:
            fresh.append(trigger.model_copy(update={"value": at.isoformat(), "fire_at": at}))
    memory.triggers = [trigger for trigger in memory.triggers if trigger.type != "time"] + fresh
    memory.paused = False


def add_time(memory: Memory, words: str, now: datetime) -> bool:
    """One more time of day for a cycle, or one more notice of a single thing."""
    said = first_time(words, now)
    cycle = Cycle.parse(memory.cycle.value) if memory.cycle else None
    if cycle and cycle.times and said and said.start and not said.has_day:
        start = no_later(cycle.start, now)
        set_cycle(
            memory, replace(cycle, times=tuple(sorted({*cycle.times, said.start.time()})), start=start), now
        )
        return True
    old = due_at(memory)
    at = new_moment(words, old and old.astimezone(now.tzinfo), now)
    if at is None or is_past(at, now):
        return False
    memory.triggers.append(Trigger(type="time", value=at.isoformat(), fire_at=at))
    return True


def set_lead(memory: Memory, words: str, now: datetime) -> bool:
    """Announce it this long ahead. False when that moment has passed."""
    gap = find_duration(words) or next((said.offset for said in find_times(words, now) if said.offset), None)
    if gap and memory.cycle:
        if gap >= timedelta(days=1):
            memory.cycle.ahead_days = gap.days
            cycles.advance(memory.cycle, now)
            return True
        return move(memory, now, words=words)
    if not gap or not memory.event_time or memory.event_time - gap <= now:
        return False
    if memory.kind not in ("appointment", "deadline") and not memory.all_day:
        # A task has no time but its reminder's, so that is what comes earlier.
        return move(memory, now, to=memory.event_time - gap)
    memory.lead_minutes = gap // timedelta(minutes=1)
    memory.kind = "deadline" if memory.kind == "deadline" else "appointment"
    memory.event_time = memory.event_time.astimezone(now.tzinfo)
    _rearm(memory, now, shift=timedelta())
    return True


def is_really_a_move(words: str, memory: Memory, now: datetime) -> bool:
    """四点再说, of a task that has not come up yet, gives it a new time on the same day."""
    said = first_time(words, now)
    waiting = memory.next_fire_at and not any(trigger.fired_at for trigger in memory.triggers)
    is_task = memory.kind not in ("appointment", "deadline") and not memory.cycle
    return bool(said and not said.offset and waiting and is_task)
