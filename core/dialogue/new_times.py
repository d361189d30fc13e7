"""The moment that some words give a memory, by the light of the one that it has."""

from datetime import datetime

from core.chinese.time import find_duration, find_times, reschedule
from core.model.memory import Memory
from core.model.times import TimeExpression
from core.triggers.agenda import due_at
from core.triggers.quiet import later


def first_time(words: str, now: datetime) -> TimeExpression | None:
    return next(iter(find_times(words, now)), None) if words else None


def new_moment(words: str, old: datetime | None, now: datetime) -> datetime | None:
    said = first_time(words, now)
    fresh = said.start if said and said.kind == "moment" else None
    if old is None:
        return fresh or ((gap := find_duration(words)) and later(now, gap)) or None
    new = reschedule(words, old, now)
    if new and new <= now and old <= now:
        # The old time has gone by, so "put it off an hour" counts from now, and "four" is the next four.
        return fresh if fresh else later(now, new - old)
    return new


def snooze_until(words: str, memory: Memory, now: datetime) -> datetime | None:
    """A length counts from now; a bare day keeps the clock time at which it was announced."""
    said = first_time(words, now)
    if not said or said.kind != "moment" or not said.start:
        return ((gap := find_duration(words)) and later(now, gap)) or None
    fired = [trigger.fired_at for trigger in memory.triggers if trigger.fired_at and trigger.type != "person"]
    old = min(fired[-1:], default=None) or due_at(memory)
    if old and not said.has_clock and not said.has_part:
        kept = reschedule(words, old.astimezone(now.tzinfo), now)
        return kept if kept and kept > now else said.start
    return said.start
