"""Sorting what is open by when it will come back."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from typing import Literal, get_args

from core.model.memory import Memory
from core.triggers import cycles
from core.triggers.quiet import midnight

Group = Literal["overdue", "today", "later", "undated", "places", "people", "cycles", "wishes"]
GROUPS: tuple[Group, ...] = get_args(Group)


@dataclass(frozen=True)
class Entry:
    memory: Memory
    at: datetime


def due_at(memory: Memory) -> datetime | None:
    """When a one-off thing happens, is due, or is to be brought up."""
    moments = [trigger.fire_at or trigger.fired_at for trigger in memory.triggers_of("time")]
    return memory.event_time or max((at for at in moments if at), default=None)


def is_under_way(memory: Memory, now: datetime) -> bool:
    """It has begun, and the end that was named for it has not come."""
    if not memory.event_time or not memory.lasts_minutes or memory.cycle:
        return False
    length = timedelta(minutes=memory.lasts_minutes)
    end = memory.event_time.astimezone(now.tzinfo) + length
    return memory.event_time <= now < (end if length.seconds else midnight(end, 1))


def group(memory: Memory, now: datetime) -> Group:
    if memory.cycle:
        return "cycles"
    if is_under_way(memory, now):
        return "today"
    if at := due_at(memory):
        past = at < (midnight(now) if memory.all_day else now)
        if not past or memory.next_fire_at:
            at = memory.next_fire_at if past and memory.next_fire_at else at
            return "today" if at < midnight(now, 1) else "later"
        return "wishes" if memory.type == "intent" else "overdue"
    if memory.type == "intent":
        return "wishes"
    if memory.triggers_of("person"):
        return "people"
    return "places" if memory.triggers_of("location") else "undated"


def in_order(open_memories: list[Memory], now: datetime) -> list[tuple[Group, Memory]]:
    def place(pair: tuple[Group, Memory]) -> tuple[int, float]:
        at = due_at(pair[1]) or pair[1].next_fire_at
        return GROUPS.index(pair[0]), at.timestamp() if at else 0

    return sorted(((group(memory, now), memory) for memory in open_memories), key=place)


def falls_in(memory: Memory, start: datetime, end: datetime) -> datetime | None:
    """The memory's first moment from `start` up to `end`."""
    if memory.cycle:
        moved = [at for at in cycles.moved(memory, start) if start <= at < end]
        return min([*islice(cycles.between(memory.cycle, start, end), 1), *moved], default=None)
    at = due_at(memory)
    return at if at and start <= at < end else None


def rest_of_today(open_memories: list[Memory], now: datetime) -> list[Entry]:
    entries = []
    for memory in open_memories:
        if memory.cycle and not memory.paused:
            at = falls_in(memory, now, midnight(now, 1))
        else:
            at = due_at(memory) if group(memory, now) == "today" else None
        entries += [Entry(memory, at)] if at else []
    return sorted(entries, key=lambda entry: entry.at)
