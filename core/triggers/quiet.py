"""Wall-clock rules of a user's day."""

from datetime import datetime, time, timedelta


def next_at(clock: time, after: datetime) -> datetime:
    """The first moment after `after` at which its zone's clock shows this time."""
    today = datetime.combine(after.date(), clock, after.tzinfo)
    return today if today.timestamp() > after.timestamp() else today + timedelta(days=1)


def held_until(quiet: tuple[time, time] | None, now: datetime) -> datetime | None:
    """When the quiet hours end, if they are on now."""
    if not quiet:
        return None
    start, end = quiet
    inside = start <= now.time() < end if start <= end else not end <= now.time() < start
    return next_at(end, now) if inside else None


def midnight(now: datetime, days: int = 0) -> datetime:
    return datetime.combine(now.date() + timedelta(days=days), time(), now.tzinfo)


def later(now: datetime, gap: timedelta) -> datetime:
    """Elapsed time, which adding to a zoned datetime is not across a daylight-saving change."""
    return datetime.fromtimestamp(now.timestamp() + gap.total_seconds(), now.tzinfo)


def is_past(at: datetime, now: datetime) -> bool:
    """Two datetimes of one zone compare by their wall clocks, which run twice when daylight saving ends."""
    return at.timestamp() <= now.timestamp()
