"""Which time of day the parts name. It is counted from midnight, and may run past the next."""

from datetime import datetime, timedelta
from functools import cache

from core.chinese.time.parts import Clock, DayPart, Parts
from core.chinese.time.vocabulary import Cue, cue, cue_table, day_part

HOUR = timedelta(hours=1)
HALF_DAY = 12 * HOUR
DEFAULT_HOUR = 9 * HOUR
WEEKEND_HOUR = 10 * HOUR

# The hours that each activity speaks for: breakfast does not move 三点 to the night.
_HOURS_OF = {
    "waking": range(1, 12),
    "morning": range(4, 12),
    "noon": (10, 11, 12, 1, 2),
    "evening": range(4, 12),
    "night": (8, 9, 10, 11, 12),
    "afternoon": range(1, 8),
}


@cache
def _activities() -> dict[str, Cue]:
    return cue_table("activities")


def activity(before: str, after: str) -> str | None:
    """What is done at a time, where that tells the part of the day; the words after it come first."""
    for words in (after, before):
        hits = [(found.start(), name) for name, it in _activities().items() if (found := it.within(words))]
        if hits and not cue("not_doing_it").before(words, min(hits)[0]):
            return min(hits)[1]
    return None


def since_midnight(moment: datetime) -> timedelta:
    return timedelta(hours=moment.hour, minutes=moment.minute, seconds=moment.second)


def _at(hour: int, clock: Clock) -> timedelta:
    return timedelta(hours=hour, minutes=clock.minutes, seconds=clock.seconds)


def in_part(clock: Clock, part: DayPart) -> timedelta:
    if clock.hour > 12:
        return _at(clock.hour, clock)
    if clock.hour == 0:
        return _at(24 * (part.closes >= 24), clock)
    return _at(part.dial + (clock.hour - part.dial) % 12, clock)


def is_open(parts: Parts, doing: str | None = None) -> bool:
    """Whether nothing tells morning from evening."""
    clock = parts.get("clock")
    if clock is None or clock.settled or "part" in parts or parts.get("to", {}).get("clock", clock).settled:
        return False
    return not _governs(doing, parts)


def _governs(doing: str | None, parts: Parts) -> bool:
    return doing is not None and parts["clock"].hour in _HOURS_OF[doing]


def time_of_day(parts: Parts, doing: str | None = None) -> timedelta | None:
    """The time on a named day: with no part of the day, 1 to 6 is afternoon and 7 to 11 morning.

    None when none is named, or only 凌晨.
    """
    clock, part = parts.get("clock"), parts.get("part")
    if clock is None:
        return part.usual * HOUR if part and part.usual is not None else None
    if part:
        return in_part(clock, part)
    if clock.settled:
        return _at(clock.hour, clock)
    return in_part(clock, day_part(doing if doing and _governs(doing, parts) else "daytime"))


def other_half(hour: timedelta) -> timedelta:
    """The same place on the dial, in the other half of the day; noon's is the midnight after."""
    return hour + HALF_DAY if hour < 13 * HOUR else hour - HALF_DAY


def following(parts: Parts, earlier: timedelta) -> timedelta | None:
    """A time said after another of the same day: in 晚上七点到九点, nine is in the evening."""
    hour = time_of_day(parts)
    if hour is not None and is_open(parts):
        return earlier + ((hour - earlier) % HALF_DAY or HALF_DAY)
    return hour


def as_clock(hour: timedelta) -> Clock:
    """A clock time whose half of the day is settled."""
    return Clock(hour // HOUR, hour.seconds // 60 % 60, hour.seconds % 60, settled=True)
