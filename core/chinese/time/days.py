"""Which days of the calendar the parts name."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from typing import NamedTuple

from core.chinese import calendars
from core.chinese.calendars import DAY, Month
from core.chinese.time import parts as p
from core.chinese.time.parts import Clock, Length, Parts
from core.model.times import Prefer

_MOST_STEPS = 60
_MOST_WORKDAYS = 400
_PINNED = {"year", "years_on", "months_on", "quarters_on", "weeks_on", "days_on", "workdays_on"} | {
    "offset",
    "reach",
    "around",
}
_IN_A_MONTH = {"months", "months_on", "quarters_on", "monthdays", "stretch", "position", "week_of_month"}


class Days(NamedTuple):
    """A run of days, and the one that stands for it in a reminder."""

    first: date
    last: date
    usual: date

    @classmethod
    def one(cls, day: date) -> "Days":
        return cls(day, day, day)


def with_present(parts: Parts, now: datetime) -> Parts:
    """The parts with 的今天 and 这个时候 filled in."""
    if "same_time" not in parts and "same_day" not in parts:
        return parts
    filled = parts.copy()
    if filled.pop("same_time", False):
        filled["clock"] = Clock(now.hour, now.minute, settled=True)
    if filled.pop("same_day", False) or (
        p.DAY not in p.tiers(parts) and p.has_date(parts) and "offset" not in parts
    ):
        unit = parts["every"].unit if "every" in parts else None
        if "weeks_on" in parts or unit == "week":
            filled["weekdays"] = (now.weekday(),)
        else:
            filled["monthdays"] = (now.day,)
        if unit == "year" or (parts.keys() & {"year", "years_on"} and "months" not in parts):
            filled["months"] = (now.month,)
    return filled


def floats(parts: Parts) -> bool:
    """Whether the parts leave open which week, month or year they are in: 周三, 5号, 中秋."""
    return _PINNED.isdisjoint(parts)


def readings(parts: Parts, today: date, prefer: Prefer) -> Iterator[Days]:
    """What the parts can mean, from the nearest on, going the way preferred. None if there is no such day."""
    if "impossible" in parts:
        return
    # Start one step behind: last year's lunar months and holidays may not be over yet.
    steps = range(-1, _MOST_STEPS) if prefer == "future" else range(1, -_MOST_STEPS, -1)
    each = _with_festival(parts)
    for step in steps if floats(parts) else (0,):
        found = [days for one in each if (days := _days(one, today, step, prefer))]
        for days in sorted(found, reverse=prefer == "past"):
            yield _counted_on(parts, days)


def _with_festival(parts: Parts) -> list[Parts]:
    """节后 can be after any of the year's public holidays."""
    if "holiday" not in parts or "festival" in parts:
        return [parts]
    return [parts | {"festival": name} for name, festival in calendars.festivals().items() if festival.days]


def _counted_on(parts: Parts, days: Days) -> Days:
    """The day that is named by its distance from others: 前一天, 之后的第一个周一."""
    if "then_weekday" in parts:
        nth, weekday = parts["then_weekday"]
        step, edge = (1, days.last) if nth > 0 else (-1, days.first)
        distance = (weekday - edge.weekday()) * step % 7 or 7
        days = Days.one(edge + step * (distance + 7 * (abs(nth) - 1)) * DAY)
    return Days.one(days.usual + parts["shift"] * DAY) if parts.get("shift") else days


def nearest(parts: Parts, today: date, prefer: Prefer = "future") -> Days | None:
    """The first reading that is not wholly on the wrong side of today."""
    for days in readings(parts, today, prefer):
        if not floats(parts) or (days.last >= today if prefer == "future" else days.first <= today):
            return days
    return None


def closing(parts: Parts, opening: Days) -> Days | None:
    """The far end of a range: in 下周一到周三, the Wednesday after that Monday."""
    return nearest(parts["to"] | ({"lunar": True} if parts.get("lunar") else {}), opening.first)


def moved(day: date, length: Length) -> date:
    """Raises OverflowError or ValueError beyond the calendar."""
    if length.unit in ("month", "year"):
        return calendars.add_months(day, length.amount * (12 if length.unit == "year" else 1))
    if length.unit == "workday":
        if abs(length.amount) > _MOST_WORKDAYS:
            raise OverflowError
        return calendars.add_workdays(day, length.amount)
    return day + timedelta(days=length.delta.days)


def _days(parts: Parts, today: date, step: int, prefer: Prefer) -> Days | None:
    if "offset" in parts:
        today = moved(today, parts["offset"])
        if not parts.keys() & (_IN_A_MONTH | {"weekdays", "weekend", "festival"}):
            return Days.one(today)
    elif "reach" in parts or "around" in parts:
        return _from_today(parts, today, prefer)
    if "days_on" in parts:
        return Days.one(today + parts["days_on"] * DAY)
    if "workdays_on" in parts:
        return Days.one(calendars.add_workdays(today, parts["workdays_on"]))
    year = parts.get("year", today.year + parts.get("years_on", 0))
    if "festival" in parts:
        return _festival(parts, year + step)
    if "season" in parts:
        return _months(parts, year + step, *parts["season"])
    if "quarters_on" in parts:
        first = today.month - (today.month - 1) % 3 + 3 * parts["quarters_on"]
        return _months(parts, year, first, first + 2)
    if "weeks_on" in parts or (parts.keys() & {"weekdays", "weekend"} and _IN_A_MONTH.isdisjoint(parts)):
        monday = calendars.monday_of(today) + 7 * (parts.get("weeks_on", 0) + step) * DAY
        return _in_week(parts, monday)
    if _IN_A_MONTH.isdisjoint(parts):
        return _months(parts, year, 1, 12)
    month = _month(parts, today, year, step)
    return _in_month(parts, month) if month else None


def _from_today(parts: Parts, today: date, prefer: Prefer) -> Days:
    """So many days back or ahead, today being one of them."""
    length = parts.get("reach") or Length(parts["around"] * (1 if prefer == "future" else -1), "day")
    far = moved(today, length)
    if length.amount < 0:
        return Days(min(far + DAY, today), today, today)
    return Days(today, max(far - DAY, today), today)


def _festival(parts: Parts, year: int) -> Days | None:
    name = parts["festival"]
    lunar = calendars.festivals()[name].lunar
    # 明年除夕 is the one that falls in next year, though it ends this lunar one.
    day = calendars.festival_day(name, year - 1 if lunar and lunar[0] == 12 else year)
    if day is None or "holiday" not in parts:
        return Days.one(day) if day else None
    first, last = calendars.holiday_around(name, day)
    if position := parts.get("day_of_holiday"):
        return Days.one(first + (position - 1) * DAY if position > 0 else last + (position + 1) * DAY)
    if parts["holiday"] == "during":
        return Days(first, last, first)
    return Days.one(last + DAY if parts["holiday"] == "after" else calendars.add_workdays(first, -1))


def _months(parts: Parts, year: int, first: int, last: int) -> Days | None:
    opening, ending = calendars.solar_month(year, first), calendars.solar_month(year, last)
    if not parts.keys() & {"stretch", "monthdays", "position"}:
        return Days(opening.first, ending.day(-1), opening.first)
    return _in_month(parts, ending if from_the_end(parts) else opening)


def from_the_end(parts: Parts) -> bool:
    """Whether the day is counted back from the end of its month."""
    usual = parts["stretch"].usual if "stretch" in parts else 1
    return min(usual, parts.get("position", 1), *parts.get("monthdays", ())) < 0


def _month(parts: Parts, today: date, year: int, step: int) -> Month | None:
    if "months" in parts:
        if parts.get("lunar"):
            return calendars.lunar_month(year + step, parts["months"][0], parts.get("leap", False))
        return calendars.solar_month(year + step, parts["months"][0])
    months_on = parts.get("months_on", 0) + step
    if parts.get("lunar"):
        return calendars.lunar_month_from(today, months_on)
    return calendars.solar_month(year, today.month + months_on)


def _in_month(parts: Parts, month: Month) -> Days | None:
    if "monthdays" in parts:
        number = parts["monthdays"][0]
        # Lunar 三十 falls on a short month's 廿九, and 下个月31号 on its last day; 2月30号 is nothing.
        longest = 30 if parts.get("lunar") else 31 if "months_on" in parts else month.length
        return Days.one(month.day(number)) if number <= longest else None
    if "stretch" in parts:
        return Days(*map(month.day, parts["stretch"]))
    if "week_of_month" in parts:
        position = parts["week_of_month"]
        if "weekdays" in parts or "weekend" in parts:
            return _nth(parts, month, position)
        # A week belongs to the month that has most of it.
        edge = month.day(4 if position > 0 else -4)
        monday = calendars.monday_of(edge) + 7 * (position - 1 if position > 0 else position + 1) * DAY
        return Days(max(monday, month.first), min(monday + 6 * DAY, month.day(-1)), max(monday, month.first))
    if parts.keys() & {"position", "weekdays", "weekend"}:
        return _nth(parts, month, parts.get("position", 1))
    return Days(month.first, month.day(-1), month.first)


def _nth(parts: Parts, month: Month, position: int) -> Days | None:
    if "day_kind" in parts:
        fitting = [day for day in month.days() if calendars.is_workday(day) == (parts["day_kind"] == "work")]
    else:
        fitting = [day for day in month.days() if day.weekday() == parts.get("weekdays", (5,))[0]]
    if abs(position) > len(fitting):
        return None
    day = fitting[position - 1 if position > 0 else position]
    return Days(day, day + DAY * ("weekend" in parts), day)


def _in_week(parts: Parts, monday: date) -> Days:
    if "weekdays" in parts:
        first, last = (monday + parts["weekdays"][index] * DAY for index in (0, -1))
        return Days(first, last, first)
    week = [monday + n * DAY for n in range(7)]
    if "day_kind" in parts and "position" in parts:
        fitting = [day for day in week if calendars.is_workday(day) == (parts["day_kind"] == "work")]
        position = parts["position"]
        if abs(position) <= len(fitting):
            return Days.one(fitting[position - (position > 0)])
    if dated := [day for day in week if day.day in parts.get("monthdays", ())]:
        return Days.one(dated[0])
    first = monday + 5 * DAY if "weekend" in parts else monday
    return Days(first, monday + 6 * DAY, first)
