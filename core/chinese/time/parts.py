"""What the rules yield: the parts of a time, before any of them is put on a calendar."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal, NamedTuple, TypedDict, cast

from core.model.cycle import DayKind
from core.model.times import Span

LengthUnit = Literal["second", "minute", "hour", "day", "workday", "week", "month", "year"]

SECONDS: dict[LengthUnit, int] = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "workday": 86400,
    "week": 7 * 86400,
    "month": 30 * 86400,
    "year": 365 * 86400,
}
_SMALLER: dict[LengthUnit, tuple[LengthUnit, int]] = {
    "year": ("month", 12),
    "month": ("day", 30),
    "week": ("day", 7),
    "day": ("hour", 24),
    "hour": ("minute", 60),
    "minute": ("second", 60),
}


class Length(NamedTuple):
    """So many of a unit. It keeps the unit, because a month on the calendar is not thirty days."""

    amount: int
    unit: LengthUnit
    rough: bool = False

    @classmethod
    def of(cls, amount: float, unit: LengthUnit, rough: bool = False) -> "Length":
        """A fraction goes into a smaller unit: 半年 is six months."""
        while abs(amount - round(amount)) > 1e-6 and unit in _SMALLER:
            unit, factor = _SMALLER[unit]
            amount *= factor
        return cls(round(amount), unit, rough)

    @property
    def exact(self) -> bool:
        """Whether it is counted on the clock, and not on the calendar."""
        return self.unit in ("second", "minute", "hour")

    @property
    def delta(self) -> timedelta:
        """Raises OverflowError for an absurd length."""
        return timedelta(seconds=self.amount * SECONDS[self.unit])

    def times(self, factor: int) -> "Length":
        return self._replace(amount=self.amount * factor)


class Clock(NamedTuple):
    hour: int
    minutes: int = 0
    """Past the hour; negative for 差十分."""
    seconds: int = 0
    settled: bool = False
    """The hour is on the 24-hour clock, so morning or evening is not in doubt."""

    @property
    def possible(self) -> bool:
        return self.hour <= 24 and abs(self.minutes) < 60 and self.seconds < 60


class DayPart(NamedTuple):
    """A row of `day_parts` in words.yaml, which explains the fields."""

    usual: float | None
    opens: int
    closes: int
    dial: int
    routine: bool = False


class Stretch(NamedTuple):
    """Days of a month, -1 being its last, and the one that stands for them."""

    first: int
    last: int
    usual: int


class Parts(TypedDict, total=False):
    """Whatever was said of one time. A key ending in `_on` counts from the present one: 下周 is 1."""

    zone: str
    every: Length
    each: bool  # It repeats, as often as the day named comes round: 每逢周三.
    quarterly: bool
    on_the_hour: bool
    other_interval: int  # A second reading of `every`.
    per: int  # So many times in each period: 一天三次.
    habit: bool  # A frequency said with no 每: 三个月换一次.
    vague: bool
    year: int
    years_on: int
    lunar: bool
    maybe_lunar: bool
    leap: bool
    months: tuple[int, ...]
    months_on: int
    season: tuple[int, int]  # First and last month.
    quarters_on: int
    weeks_on: int
    week_of_month: int
    days_on: int
    days_after_previous: int  # 当天, 第二天.
    workdays_on: int
    monthdays: tuple[int, ...]
    weekdays: tuple[int, ...]
    weekend: bool
    position: int
    second_position: int
    day_kind: DayKind
    stretch: Stretch
    festival: str
    holiday: Literal["before", "during", "after"]  # With no festival, the nearest public holiday: 节后.
    day_of_holiday: int
    shift: int
    then_weekday: tuple[int, int]  # The nth such weekday after the day named; before it when negative.
    elliptic: bool  # Weekdays with no 周: 二四六.
    part: DayPart
    rounds: tuple[DayPart, ...]  # Several parts of each day: 早晚.
    clock: Clock
    same_time: bool  # The clock time that it is now.
    same_day: bool  # Today's place in another week, month or year.
    offset: Length
    reach: Length  # From today, so far back or ahead: 最近三天.
    around: int  # So many days from today, whichever way the question faces: 这两天.
    only_asked: bool  # A stretch for questions, and no time for a reminder: 最近.
    lead: Length
    nag: Length
    lasting: Length
    count: int
    length: Length  # A bare length, which is no time unless a neighbour makes it one.
    deadline: bool
    impossible: bool
    to: "Parts"


REPEAT, YEAR, MONTH, WEEK, DAY, PART, CLOCK = range(7)
_TIERS = {
    key: tier
    for tier, keys in {
        REPEAT: "every each per habit quarterly on_the_hour other_interval",
        YEAR: "year years_on",
        MONTH: "months months_on season quarters_on leap",
        WEEK: "weeks_on week_of_month",
        DAY: "days_on days_after_previous workdays_on monthdays weekdays weekend position day_kind stretch "
        "festival holiday day_of_holiday shift reach around second_position same_day then_weekday",
        PART: "part rounds",
        CLOCK: "clock same_time",
    }.items()
    for key in keys.split()
}
_OFFSET_TIERS = {"year": YEAR, "month": MONTH, "week": WEEK, "day": DAY, "workday": DAY}
DATE_TIERS = frozenset((YEAR, MONTH, WEEK, DAY))
TIME_TIERS = frozenset((PART, CLOCK))


def _offset_tier(parts: Parts) -> int:
    return _OFFSET_TIERS.get(parts["offset"].unit, CLOCK)


def _tier(parts: Parts, key: str) -> int | None:
    return _offset_tier(parts) if key == "offset" else _TIERS.get(key)


def tiers(parts: Parts) -> set[int]:
    """Which sizes of thing the parts name, from how it repeats down to the clock."""
    named = {_TIERS[key] for key in parts if key in _TIERS}
    return named | {_offset_tier(parts)} if "offset" in parts else named


def only(parts: Parts, wanted: frozenset[int] | set[int]) -> Parts:
    return cast(Parts, {key: value for key, value in parts.items() if _tier(parts, key) in wanted})


def without(parts: Parts, unwanted: frozenset[int] | set[int]) -> Parts:
    return cast(Parts, {key: value for key, value in parts.items() if _tier(parts, key) not in unwanted})


def has_date(parts: Parts) -> bool:
    return not DATE_TIERS.isdisjoint(tiers(parts))


def has_time(parts: Parts) -> bool:
    return not TIME_TIERS.isdisjoint(tiers(parts))


def is_time_of_day(parts: Parts) -> bool:
    """Just a part of the day, a clock time or both."""
    named = tiers(parts)
    return bool(named) and named <= TIME_TIERS and "offset" not in parts and "lead" not in parts


def repeats(parts: Parts) -> bool:
    return "every" in parts or "each" in parts


Mark = Literal["rough", "deadline", "since", "until", "after", "listed"]


@dataclass
class Phrase:
    """Parts that belong to one time, and where they were said."""

    parts: Parts
    spans: list[Span]
    marks: set[Mark] = field(default_factory=set)
    """What the words around it say of it: 大约, 之前, 从…起."""
    retracted: Parts | None = None
    """What a self-correction took back."""
    more_times: list[Parts] = field(default_factory=list)
    """A cycle's further times of day."""
    first: Parts | None = None
    """Where a cycle starts."""
    last: Parts | None = None
    """Where a cycle ends."""
    excepted: Parts | None = None
    """The days that a cycle leaves out."""

    @property
    def start(self) -> int:
        return self.spans[0][0]

    @property
    def end(self) -> int:
        return self.spans[-1][1]

    def absorb(self, other: "Phrase") -> None:
        """Take over the words of a phrase said before or after this one."""
        if other.start >= self.end:
            self.spans += other.spans
        else:
            self.spans = sorted(self.spans + other.spans)

    def extend(self, end: int) -> None:
        self.spans[-1] = (self.spans[-1][0], end)

    def reach_back(self, start: int) -> None:
        self.spans[0] = (start, self.spans[0][1])
