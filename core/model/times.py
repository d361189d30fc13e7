"""What the time grammar finds in a text."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from core.model.cycle import Cycle

Span = tuple[int, int]
"""A stretch of text: `text[span[0]:span[1]]`."""

TimeKind = Literal["moment", "cycle", "lead", "nag"]
TimeProblem = Literal["impossible", "night"]
Prefer = Literal["future", "past"]
PeriodLabel = Literal[
    "today",
    "yesterday",
    "day_before_yesterday",
    "this_week",
    "last_week",
    "this_month",
    "last_month",
    "recent_days",
]


@dataclass(frozen=True)
class TimeExpression:
    """One time, however many pieces it was said in."""

    text: str
    """The words as said; pieces that stood apart are joined."""
    spans: tuple[Span, ...]
    """Every stretch of the original that it consumed, in order. Cutting them out leaves the content."""
    kind: TimeKind = "moment"
    """A moment (明天三点), a cycle (每周一), a lead (提前半小时, 前一天) or a nag (每10分钟催我直到完成)."""
    start: datetime | None = None
    """The moment, with defaults applied (a bare day is 09:00), before any lead.

    For a cycle, its first occurrence. For a lead, the moment of the notice, when the time that it leads is
    known. None for a nag, and when there is a `problem`.
    """
    end: datetime | None = None
    """The exclusive end of the day, week, month or span named; None for a single clock time."""
    has_day: bool = False
    """A day (or a week, a month) was named or inherited."""
    has_part: bool = False
    """A part of the day (下午, 睡前) was named."""
    has_clock: bool = False
    """The time of day is exact: a clock time, or a relative time in hours, minutes or seconds."""
    offset: timedelta | None = None
    """How far off a relative time is (negative for 三天前), how long a lead, how often a nag.

    A lead with a time of its own (前一天晚上八点) has `has_clock` or `has_part`: its `start` is the notice.
    """
    deadline: bool = False
    """Said as a limit: 周五前, 最晚明天, 三天内. `start` is when the thing is due."""
    past: bool = False
    """It was over when it was said."""
    cycle: Cycle | None = None
    alternative: datetime | None = None
    """A close second reading of `start`."""
    alternative_cycle: Cycle | None = None
    """A close second reading of `cycle`."""
    problem: TimeProblem | None = None
    """Why it has to be asked about: no such time (2月30号), or 凌晨 with no hour."""
    yearly: Cycle | None = None
    """The same date every year, in the calendar that it was named in (农历八月初二, 母亲节)."""
    vague: bool = False
    """No particular day is meant (改天, 下个月, 明年): `start` is only a fair guess."""


@dataclass(frozen=True)
class Period:
    """The stretch of time that a question is about."""

    start: datetime
    end: datetime
    """Exclusive."""
    spans: tuple[Span, ...] = ()
    label: PeriodLabel | None = None
    """The ContextPlan's `relative_label`, where one fits."""
