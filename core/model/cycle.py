"""A repeating schedule on the wall clock, and the text that it is stored as.

A fuzzy cycle is stored as a length: `3weeks`, `6months`. A fixed one is stored in the manner of an RFC 5545
rule, with X- parts for what that cannot say: `FREQ=WEEKLY;BYDAY=MO,WE;X-TIMES=07:00,19:30`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any, Literal

from core.model.errors import KeptError

Unit = Literal["minute", "hour", "day", "week", "month", "year"]
DayKind = Literal["work", "rest"]

FREQUENCIES: dict[Unit, str] = {
    "minute": "MINUTELY",
    "hour": "HOURLY",
    "day": "DAILY",
    "week": "WEEKLY",
    "month": "MONTHLY",
    "year": "YEARLY",
}
WEEKDAY_CODES = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
UNIT_LENGTHS: dict[Unit, timedelta] = {
    "year": timedelta(days=365),
    "month": timedelta(days=30),
    "week": timedelta(weeks=1),
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
}
"""What each unit counts for in a fuzzy cycle, the longest first."""
DEFAULT_TIME = time(9)

_FUZZY = re.compile(r"(\d{1,9}) ?(minute|hour|day|week|month|year)s?(;X-VAGUE)?", re.IGNORECASE)


@dataclass(frozen=True)
class Cycle:
    """When something repeats. It has no zone: it follows the user's wall clock.

    A fuzzy cycle is `Cycle(fuzzy=timedelta(weeks=3))`, and uses no other field but `vague`.
    """

    unit: Unit = "day"
    interval: int = 1
    """Every so many units, counted from `start`."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    monthdays: tuple[int, ...] = ()
    """-1 is the last day. A day that a month lacks falls on its last."""
    months: tuple[int, ...] = ()
    positions: tuple[int, ...] = ()
    """Which of a week's or month's fitting days: (1,) is the first, (-1,) the last."""
    day_kind: DayKind | None = None
    """Only working days, or only rest days, by mainland holidays and make-up days."""
    lunar: bool = False
    """`months` and `monthdays` are lunar."""
    leap: bool = False
    """The leap month was named: it is taken in the years that have it."""
    festival: str | None = None
    """A festival or solar term, by its usual name."""
    shift: int = 0
    """Days to move each occurrence by: -3 is three days ahead of it."""
    times: tuple[time, ...] = ()
    """The clock times of each day; none means 09:00. Cycles of minutes or hours have none."""
    window: tuple[time, time] | None = None
    """A cycle of minutes or hours runs each day from the first of these to the second."""
    start: datetime | None = None
    """Naive. Nothing falls before it, and `interval` and `count` are counted from it."""
    until: datetime | None = None
    """Naive. Nothing falls after it."""
    count: int | None = None
    """How many occurrences there are in all."""
    fuzzy: timedelta | None = None
    """Roughly this often; it restarts whenever the thing is done."""
    vague: bool = False
    """No length was said (时不时, 定期): `fuzzy` is a stand-in that a better guess may replace."""

    @property
    def rule(self) -> str:
        """The cycle as text, which `parse` reads back."""
        if self.fuzzy is not None:
            amount, unit = in_largest_unit(self.fuzzy)
            return f"{amount}{unit}{'s' * (amount != 1)}{';X-VAGUE' * self.vague}"
        parts = [f"FREQ={FREQUENCIES[self.unit]}"]
        for key, (name, write, _) in _PARTS.items():
            if (value := getattr(self, name)) != getattr(_PLAIN, name):
                parts.append(f"{key}={write(value)}")
        return ";".join(parts)

    @classmethod
    def parse(cls, rule: str) -> "Cycle":
        """The cycle that `rule` stands for. Raises KeptError when it is not one."""
        try:
            cycle = cls(**_fields(rule.strip()))
        except (ValueError, LookupError, OverflowError):
            cycle = None
        if cycle is None or not cycle.is_sound():
            raise KeptError(f"Not a repeat rule: {rule[:80]!r}")
        return cycle

    def is_sound(self) -> bool:
        """Whether every number is within its range."""
        return (
            1 <= self.interval <= 100_000
            and all(1 <= abs(day) <= 31 for day in self.monthdays + self.positions)
            and all(1 <= month <= 12 for month in self.months)
            and abs(self.shift) <= 366
            and (self.count is None or self.count >= 1)
            and (self.window is None or len(self.window) == 2)
            and (self.fuzzy is None or self.fuzzy > timedelta(0))
        )


def in_largest_unit(length: timedelta) -> tuple[int, Unit]:
    """A length as a whole number of the largest unit that divides it, to the nearest minute."""
    length = timedelta(minutes=max(1, round(length / UNIT_LENGTHS["minute"])))
    return next((length // size, unit) for unit, size in UNIT_LENGTHS.items() if not length % size)


def _fields(rule: str) -> dict[str, Any]:
    if fuzzy := _FUZZY.fullmatch(rule):
        size = next(size for unit, size in UNIT_LENGTHS.items() if unit == fuzzy[2].lower())
        return {"fuzzy": int(fuzzy[1]) * size, "vague": bool(fuzzy[3])}
    parts = dict(part.split("=") for part in rule.split(";"))
    units = {frequency: unit for unit, frequency in FREQUENCIES.items()}
    fields: dict[str, Any] = {"unit": units[parts.pop("FREQ")]}
    for key, value in parts.items():
        name, _, read = _PARTS[key]
        fields[name] = read(value)
    return fields


_Codec = tuple[Callable[[Any], str], Callable[[str], Any]]


def _list_of(write: Callable[[Any], str], read: Callable[[str], Any]) -> _Codec:
    return lambda values: ",".join(map(write, values)), lambda text: tuple(map(read, text.split(",")))


def _one_of(values: dict[str, Any]) -> _Codec:
    return {value: word for word, value in values.items()}.__getitem__, values.__getitem__


_NUMBERS = _list_of(str, int)
_CLOCKS = _list_of(
    lambda at: at.isoformat("seconds" if at.second else "minutes"),
    lambda text: time.fromisoformat(text).replace(tzinfo=None),
)
# A star marks the second of two moments that read alike when daylight saving ends.
_MOMENT: _Codec = (
    lambda at: f"{at.year:04}{at:%m%dT%H%M%S}{'*' * at.fold}",
    lambda text: datetime.fromisoformat(text.removesuffix("*")).replace(tzinfo=None, fold=text.endswith("*")),
)
_PLAIN = Cycle()
_PARTS: dict[str, tuple[str, Callable[[Any], str], Callable[[str], Any]]] = {
    "INTERVAL": ("interval", str, int),
    "BYMONTH": ("months", *_NUMBERS),
    "BYMONTHDAY": ("monthdays", *_NUMBERS),
    "BYDAY": ("weekdays", *_list_of(WEEKDAY_CODES.__getitem__, WEEKDAY_CODES.index)),
    "BYSETPOS": ("positions", *_NUMBERS),
    "X-DAYS": ("day_kind", *_one_of({"WORK": "work", "REST": "rest"})),
    "X-CALENDAR": ("lunar", *_one_of({"LUNAR": True})),
    "X-LEAP": ("leap", *_one_of({"TRUE": True})),
    "X-FESTIVAL": ("festival", str, str),
    "X-SHIFT": ("shift", str, int),
    "X-TIMES": ("times", *_CLOCKS),
    "X-WINDOW": ("window", *_CLOCKS),
    "X-START": ("start", *_MOMENT),
    "UNTIL": ("until", *_MOMENT),
    "COUNT": ("count", str, int),
}
