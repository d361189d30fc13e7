"""How often, for how long, and how many times."""

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Length, LengthUnit, Parts
from core.chinese.time.rules.dates import stretch_of_month
from core.chinese.time.rules.years import edge_of_year
from core.chinese.time.tokens import Number
from core.chinese.time.vocabulary import day_part
from core.model.cycle import DayKind

_DAILY = Length(1, "day")
_MOST_TIMES = 1000


@rule("every", "每 个? unit|counted_unit|clipped_unit", "every_word")
def every_unit(unit: LengthUnit) -> Parts | None:
    """每天, 每个月, 天天."""
    return {"every": Length(1, unit)} if unit not in ("second", "workday") else None


@rule("every", "每 再过? 个? length|clipped_length", "每做 length")
def every_length(length: Length) -> Parts:
    """每三天, 每坐一小时."""
    return {"every": length}


@rule("every", "每 隔 个? length|clipped_length")
def every_with_gap(length: Length) -> Parts:
    """每隔一天 is every second day; from 每隔两天 up, speakers differ."""
    if length.unit not in ("day", "week", "month", "year") or length.rough:
        return {"every": length}
    if length == _DAILY:
        return {"every": length.times(2)}
    if length == Length(1, "week"):
        return {"every": length.times(2), "other_interval": 1}
    if length.amount == 1 or length.unit == "day":
        return {"every": length, "other_interval": length.amount + 1}
    return {"every": length}


@rule("every", "隔 个? length")
def gap_with_no_every(length: Length) -> Parts:
    """隔两天浇一次."""
    return every_with_gap(length)


@rule(PIECE, "隔 个? length 再")
def after_a_gap(length: Length) -> Parts:
    """隔两天再问 happens once."""
    return {"offset": length}


@rule("every", "每? 隔 unit|counted_unit|clipped_unit", "每 OTHER unit|counted_unit")
def every_other(unit: LengthUnit) -> Parts | None:
    """隔天, 隔周."""
    return {"every": Length(2, unit)} if unit in ("day", "week", "month", "year") else None


@rule("every", "每? 双周")
def fortnightly() -> Parts:
    return {"every": Length(2, "week")}


@rule(PIECE, "每? 隔 weekdays", "每 OTHER weekdays", "每? 双 weekdays")
def every_other_weekday(parts: Parts) -> Parts:
    """隔周三."""
    return parts | fortnightly()


@rule("every", "每 个? 季度")
def quarterly() -> Parts:
    return {"every": Length(3, "month"), "quarterly": True}


@rule(PIECE, "every")
def bare_every(parts: Parts) -> Parts:
    return parts


@rule(PIECE, "every edge")
def every_edge(parts: Parts, name: str) -> Parts | None:
    """每月底, 每年初."""
    unit = parts["every"].unit
    if unit not in ("month", "year"):
        return None
    return parts | (stretch_of_month(name) if unit == "month" else edge_of_year(name))


@rule(PIECE, "every 的? day_numbers")
def every_month_on_number(parts: Parts, days: tuple[int, ...]) -> Parts | None:
    """每月十五."""
    return parts | {"monthdays": days} if parts["every"].unit == "month" and days[-1] >= 10 else None


@rule(PIECE, "every 的? lunar_days")
def every_lunar_month(parts: Parts, days: tuple[int, ...]) -> Parts | None:
    """每月初一."""
    return parts | {"monthdays": days, "lunar": True} if parts["every"].unit == "month" else None


@rule(PIECE, "every 的 weekday_run")
def every_week_on_numbers(parts: Parts, days: tuple[int, ...]) -> Parts | None:
    """每周的一三五."""
    return parts | {"weekdays": days} if parts["every"].unit == "week" and len(days) > 1 else None


@rule(PIECE, "每|每逢 个? date")
def each_date(parts: Parts) -> Parts | None:
    """每周三, 每逢初一, 每个月底."""
    return None if parts.keys() <= {"months", "months_on"} else parts | {"each": True}


@rule(PIECE, "每 个? short_part|part")
def each_part_of_day(name: str) -> Parts:
    """每晚."""
    return {"every": _DAILY, "part": day_part(name)}


@rule(PIECE, "每|每逢 个? day_kind")
def each_kind_of_day(kind: DayKind) -> Parts:
    return {"each": True, "day_kind": kind}


@rule(PIECE, "ON? day_kind")
def kind_of_day(kind: DayKind) -> Parts:
    """工作日 repeats with no 每."""
    return each_kind_of_day(kind)


@rule(PIECE, "每|每逢? 个? alternate_days")
def odd_or_even_days(first: int) -> Parts:
    """单号, 双号."""
    return {"each": True, "monthdays": tuple(range(first, 31, 2))}


@rule(PIECE, "每|每逢 个? 整点")
def on_every_hour() -> Parts:
    return {"every": Length(1, "hour"), "on_the_hour": True}


@rule(PIECE, "rounds 各?")
def rounds_of_the_day(names: str) -> Parts:
    """早晚, 早中晚."""
    return {"rounds": tuple(map(day_part, names.split()))}


@rule("times", "number 次")
def so_many_times(number: Number) -> int | None:
    return number.value if 1 <= number.value <= _MOST_TIMES else None


@rule("times", "digits 次")
def a_few_times(pair: Number) -> int | None:
    """两三次."""
    return pair.earlier


@rule(PIECE, "every times")
def times_in_every(parts: Parts, times: int) -> Parts:
    """每天三次."""
    return parts | {"per": times}


@rule(PIECE, "length|clipped_length 左右? times")
def times_in_length(length: Length, times: int) -> Parts:
    """两周一次, 一日三次."""
    return {"every": length, "per": times, "habit": True}


@rule(PIECE, "number 月 times")
def times_in_month(number: Number, times: int) -> Parts | None:
    """一月一次."""
    return times_in_length(Length(number.value, "month"), times) if number.text in "一两三" else None


@rule(PIECE, "now_and_then")
def now_and_then(days: int) -> Parts:
    """隔三差五."""
    return {"every": Length(days, "day", rough=True)}


@rule(PIECE, "时不时")
def from_time_to_time() -> Parts:
    return {"every": Length(1, "month", rough=True), "vague": True}


@rule(PIECE, "一共 提醒? times")
def times_in_all(times: int) -> Parts:
    return {"count": times}


@rule(PIECE, "提醒 times")
def times_to_remind(times: int) -> Parts | None:
    """提醒三次. 提醒一次 goes with 每天, and sets no end."""
    return times_in_all(times) if times > 1 else None


@rule(PIECE, "times 为止")
def times_and_no_more(times: int) -> Parts:
    return times_in_all(times)


@rule(PIECE, "连续|一共 提醒? length", "FOR length")
def lasting(length: Length) -> Parts:
    """连续七天."""
    return {"lasting": length}


@rule(PIECE, "一直催")
def keep_nagging() -> Parts:
    return {"nag": Length(10, "minute")}
