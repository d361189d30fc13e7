"""Times that were said with no day: a week, a month, a season, a year."""

from datetime import datetime, timedelta

from core.wording import times

_WEEKS = {-2: "上上周", -1: "上周", 0: "这周", 1: "下周", 2: "下下周"}
_THIRDS = {1: "上旬", 11: "中旬", 21: "下旬"}


def is_whole(start: datetime, end: datetime) -> bool:
    """Whether it is a calendar week, or whole months."""
    return start.day == end.day == 1 or (start.weekday() == 0 and (end - start).days == 7)


def stretch(start: datetime, end: datetime, guess: datetime, now: datetime) -> str:
    """2025年, 4月, 4月中旬 or 上周. One with no name of its own is given as around the `guess`."""
    last, days = end - timedelta(days=1), (end - start).days
    if start.day == end.day == 1:
        if start.month == end.month == 1:
            return f"{start.year}年"
        return _month(start, now) + f"到{_month(last, start)}" * (days > 31)
    if (start.weekday(), days) in ((0, 7), (5, 2)):
        weeks = ((start.date() - now.date()).days + now.weekday()) // 7
        if weeks in _WEEKS:
            return _WEEKS[weeks] + "末" * (days == 2)
        middle = start + timedelta(days=days // 2)
        third = _THIRDS[max(first for first in _THIRDS if first <= middle.day)]
        return f"{_month(middle, now)}{third}{'的周末' if days == 2 else '那周'}"
    if start.day in _THIRDS and end.day in _THIRDS and days <= 11:
        return _month(start, now) + _THIRDS[start.day]
    return around(guess, now)


def around(at: datetime, now: datetime, *, unit: str = "") -> str:
    """`unit` is the one that it was counted back in."""
    if unit in ("年", "月"):
        return f"{_month(at, now)}前后"
    near = abs((at.date() - now.date()).days) <= 2
    return "这几天" if near else f"{times.short_moment(at, now, all_day=True)}前后"


def _month(at: datetime, now: datetime) -> str:
    return f"{f'{at.year}年' * (at.year != now.year)}{at.month}月"
