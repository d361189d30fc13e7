"""Where a periodic trigger stands in its cycle. Every `now` is in the user's zone."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from itertools import islice, pairwise, takewhile
from statistics import median

from core.chinese.recurrence import occurrences
from core.model.cycle import Cycle
from core.model.memory import Memory, Trigger
from core.triggers.quiet import later

_MOST_COUNTED = 1000
_INSTANT = timedelta(seconds=1)


def is_fuzzy(trigger: Trigger) -> bool:
    return Cycle.parse(trigger.value).fuzzy is not None


def coming(trigger: Trigger, after: datetime) -> Iterator[datetime]:
    """The occurrences that have not been skipped."""
    cycle = Cycle.parse(trigger.value)
    if cycle.fuzzy and trigger.fire_at and trigger.fire_at > after:
        after = trigger.fire_at.astimezone(after.tzinfo)
        yield after
    while at := next(occurrences(cycle, after), None):
        resumes = [end for start, end in trigger.skipped if start <= at < end]
        if not resumes:
            yield at
        ends = (later(end, -_INSTANT) for end in resumes)
        after = max([at, *ends], key=datetime.timestamp).astimezone(after.tzinfo)


def between(trigger: Trigger, start: datetime, end: datetime) -> Iterator[datetime]:
    return takewhile(lambda at: at.timestamp() < end.timestamp(), coming(trigger, later(start, -_INSTANT)))


def advance(trigger: Trigger, now: datetime) -> None:
    """Set it for its first notification after `now`; a fuzzy cycle starts over."""
    trigger.fire_at = None
    trigger.skipped = [(start, end) for start, end in trigger.skipped if end > now]
    if at := next(coming(trigger, now), None):
        # Even taking nothing away would put a time that daylight saving repeats back to its first showing.
        early = at - timedelta(days=trigger.ahead_days) if trigger.ahead_days else at
        trigger.fire_at = early if early.timestamp() > now.timestamp() else at


def skip(trigger: Trigger, now: datetime, start: datetime, end: datetime | None = None) -> None:
    """Silence one occurrence, or all from `start` up to `end`."""
    end = end or later(start, _INSTANT)
    if not is_fuzzy(trigger):
        trigger.skipped.append((start.astimezone(UTC), end.astimezone(UTC)))
        advance(trigger, now)
    elif trigger.fire_at and start <= trigger.fire_at < end:
        advance(trigger, max(start, end - _INSTANT).astimezone(now.tzinfo))


def done_early(trigger: Trigger, now: datetime, done_before: datetime | None) -> datetime | None:
    """The coming occurrence, if doing the thing now is doing that one rather than the last."""
    first, second, *_ = *islice(coming(trigger, now), 2), None, None
    if first is None:
        return None
    last = trigger.fired_at
    if last and not (done_before and done_before >= last) and not trigger.ahead_days:
        return first if first - now < (now - last) / 3 else None
    gap = second - first if second else timedelta(days=1)
    near = first - now < min(gap / 2, timedelta(days=10))
    return first if near and (gap > timedelta(days=1) or first.date() == now.date()) else None


def learn(trigger: Trigger, done_at: list[datetime]) -> None:
    """Move a fuzzy cycle's length toward the user's own: the median of their last five gaps."""
    guess = Cycle.parse(trigger.value).fuzzy
    if guess is None:
        return
    # Saying twice that it is done is not a gap.
    gaps = [gap for first, second in pairwise(done_at) if (gap := second - first) > guess / 5][-5:]
    days = [gap / timedelta(days=1) for gap in ([*gaps, guess] if len(gaps) == 1 else gaps)]
    if days:
        trigger.value = Cycle(fuzzy=timedelta(days=max(1, round(median(days))))).rule


def moved(memory: Memory, now: datetime) -> list[datetime]:
    """The new moments of a cycle's occurrences that were moved singly."""
    pending = (trigger.fire_at for trigger in memory.triggers_of("time") if trigger.role == "due")
    return [at.astimezone(now.tzinfo) for at in pending if at]


def last_day(trigger: Trigger, now: datetime) -> date | None:
    """When a cycle with an end or a count has its last occurrence."""
    cycle = Cycle.parse(trigger.value)
    if cycle.count:
        return max((at.date() for at in islice(occurrences(cycle, now), _MOST_COUNTED)), default=now.date())
    return cycle.until.date() if cycle.until else None
