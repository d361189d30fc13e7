"""Weeks, weekdays and working days."""

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Parts
from core.chinese.time.tokens import Number
from core.model.cycle import DayKind


@rule("weekday", "number")
def numbered_weekday(number: Number) -> tuple[int, ...] | None:
    return (number.value - 1,) if 1 <= number.value <= 7 and number.text not in "两幺" else None


@rule("weekday", "周日")
def sunday() -> tuple[int, ...]:
    return (6,)


@rule("weekday_run", "weekday")
def one_weekday(day: tuple[int, ...]) -> tuple[int, ...]:
    return day


@rule("weekday_run", "weekday_run 和? weekday")
def further_weekday(days: tuple[int, ...], day: tuple[int, ...]) -> tuple[int, ...] | None:
    """一三五, 二、四, 六日."""
    return days + day if day[0] > days[-1] else None


@rule("weekday_run", "number")
def weekdays_in_figures(number: Number) -> tuple[int, ...] | None:
    """135."""
    if not number.text.isdecimal() or len(number.text) < 2:
        return None
    days = tuple(int(digit) - 1 for digit in number.text)
    return days if list(days) == sorted(set(days) & set(range(7))) else None


@rule("weekdays", "周 weekday_run")
def weekdays_by_number(days: tuple[int, ...]) -> Parts:
    return {"weekdays": days}


@rule("weekdays", "周 weekday 到 weekday")
def weekdays_sharing_a_unit(first: tuple[int, ...], last: tuple[int, ...]) -> Parts:
    """周一至五."""
    return {"weekdays": first, "to": {"weekdays": last}}


@rule(PIECE, "weekday_run")
def weekdays_with_no_week(days: tuple[int, ...]) -> Parts | None:
    """二四六. Neighbours such as 三四 are a rough number instead."""
    is_spread = days[-1] - days[0] >= len(days)
    return {"weekdays": days, "elliptic": True} if is_spread or days == (5, 6) else None


@rule("weekdays", "english_weekday")
def english_weekday(day: int) -> Parts:
    return {"weekdays": (day,)}


@rule("weekdays", "周末")
def weekend() -> Parts:
    return {"weekend": True}


@rule("weekdays", "周末 两天")
def both_days_of_weekend() -> Parts:
    return {"weekend": True, "weekdays": (5, 6)}


@rule("weekdays", "周末 的 周 weekday")
def day_of_weekend(day: tuple[int, ...]) -> Parts | None:
    """周末的周日."""
    return {"weekdays": day} if day[0] >= 5 else None


@rule("date", "weekdays")
def bare_weekdays(parts: Parts) -> Parts:
    return parts


@rule(PIECE, "周 number")
def weekday_off_the_week(number: Number) -> Parts | None:
    """星期八, which is asked about."""
    return {"days_on": 0, "impossible": True} if number.value in (8, 9) else None


@rule(PIECE, "ON? which 个? weekdays")
def weekdays_of_a_week(weeks: int, parts: Parts) -> Parts:
    """下周三, 这个周末, next Monday."""
    return parts | {"weeks_on": weeks}


@rule(PIECE, "which 个? 周")
def relative_week(weeks: int) -> Parts:
    return {"weeks_on": weeks}


@rule(PIECE, "which 个? 周 edge")
def edge_of_week(weeks: int, name: str) -> Parts | None:
    """下周初, 这周中. 周末 is a word of its own."""
    weekday = {"start": 0, "middle": 2}.get(name)
    return None if weekday is None else {"weeks_on": weeks, "weekdays": (weekday,)}


@rule(PIECE, "which 个? 周 english_weekday")
def english_weekday_of_a_week(weeks: int, day: int) -> Parts:
    """下周Wed."""
    return {"weeks_on": weeks, "weekdays": (day,)}


@rule(PIECE, "END_OF which? 周")
def end_of_working_week(weeks: int | None) -> Parts:
    return english_weekday_of_a_week(weeks or 0, 4)


@rule(PIECE, "which 个? 周 的? ordinal 天")
def nth_day_of_week(weeks: int, position: int) -> Parts | None:
    """本周最后一天."""
    return english_weekday_of_a_week(weeks, (position - (position > 0)) % 7) if abs(position) <= 7 else None


@rule("ordinal", "第 number")
def nth(number: Number) -> int | None:
    return number.value if 1 <= number.value <= 31 else None


@rule("ordinal", "倒数 ordinal")
def nth_from_the_end(position: int) -> int:
    return -abs(position)


@rule("ordinal", "end_position")
def first_or_last(position: int) -> int:
    return position


@rule("date", "ordinal 个? weekdays")
def nth_weekday(position: int, parts: Parts) -> Parts | None:
    """第二个周六, 最后一个周末."""
    return parts | {"position": position} if abs(position) <= 5 else None


@rule("date", "ordinal 个? 和? ordinal 个? weekdays")
def two_nth_weekdays(first: int, second: int, parts: Parts) -> Parts | None:
    """第二和第四个周三."""
    fits = abs(first) <= 5 and abs(second) <= 5
    return parts | {"position": first, "second_position": second} if fits else None


@rule(PIECE, "ordinal 个? 周")
def nth_week(position: int) -> Parts | None:
    return {"week_of_month": position} if abs(position) <= 5 else None


@rule("date", "ordinal 个? day_kind")
def nth_working_day(position: int, kind: DayKind) -> Parts:
    return {"position": position, "day_kind": kind}


@rule(PIECE, "which 个? day_kind")
def next_working_day(days: int, kind: DayKind) -> Parts | None:
    """下一个工作日."""
    return {"workdays_on": days} if kind == "work" and days else None
