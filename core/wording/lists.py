"""/list, /today and the morning digest."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple

from core.model.memory import Memory
from core.wording import times
from core.wording.memories import line

NOTHING_OPEN = "没有待办的事，一身轻松。"
NOTHING_TODAY = "今天没有安排，也没有拖着的事。"
PREVIOUS = "‹ 上一页"
NEXT = "下一页 ›"

_HEADINGS = {
    "overdue": "⚠️ 过了时间的",
    "today": "📌 今天",
    "later": "🗓 之后",
    "undated": "📝 没定时间的",
    "places": "📍 到了地方再办",
    "people": "👤 见到人再办",
    "cycles": "🔁 定期的",
    "wishes": "💭 想做的",
}


class Planned(NamedTuple):
    start: datetime
    all_day: bool
    title: str
    length: timedelta = timedelta()
    """Nothing, when no end is known. Whole days reach to the start of the last one."""


def page(entries: Sequence[tuple[str, Memory]], now: datetime, number: int, pages: int) -> str:
    """Entries come sorted by group; `number` counts from 0."""
    sections = [
        "\n".join([_HEADINGS[group], *(f"{at}. {line(memory, now)}" for at, (_, memory) in members)])
        for group, members in groupby(enumerate(entries, 1), key=lambda entry: entry[1][0])
    ]
    return "\n\n".join(sections + ([f"第 {number + 1}/{pages} 页"] if pages > 1 else []))


def day_plan(
    timed: Sequence[Planned | tuple[datetime, bool, str]],
    overdue: Sequence[Memory],
    errands: Sequence[Memory],
    now: datetime,
    longest: int,
) -> str:
    sections = {
        "today": [_planned(Planned(*one), now) for one in timed],
        "overdue": [line(memory, now) for memory in overdue],
        "places": [line(memory, now) for memory in errands],
    }
    return "\n\n".join(
        "\n".join(
            [_HEADINGS[group], *(f"· {text}" for text in lines[:longest])]
            + ([f"还有 {len(lines) - longest} 件，见 /list"] if len(lines) > longest else [])
        )
        for group, lines in sections.items()
        if lines
    )


def _planned(one: Planned, now: datetime) -> str:
    start = one.start.astimezone(now.tzinfo)
    end = start + one.length
    begins_today = not one.all_day and start.date() == now.date()
    if begins_today and (end.date() == now.date() or one.length < timedelta(days=1)):
        until = f"–{'次日 ' * (end.date() != now.date())}{end:%H:%M}" if one.length else ""
        return f"{start:%H:%M}{until} {one.title}"
    until = f"（到{times.short_moment(end, now, all_day=not one.length.seconds)}）" if one.length else ""
    return f"{f'{start:%H:%M} ' * begins_today}{one.title}{until}"


def older(count: int) -> str:
    return f"\n\n另有 {count} 件过了一周以上，见 /list；说「过期的都取消」可以清掉。" if count else ""


def digest(plan: str, now: datetime) -> str:
    greeting = "早上好" if now.hour < 11 else "你好"
    return f"{greeting}，今天是 {now.month}月{now.day}日 周{'一二三四五六日'[now.weekday()]}。\n\n{plan}"
