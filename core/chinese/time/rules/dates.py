"""Near days, months, and days of the month."""

from datetime import date

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Parts, Stretch
from core.chinese.time.tokens import Number

_STRETCHES = {
    "start": Stretch(1, 10, 1),
    "middle": Stretch(11, 20, 15),
    "end": Stretch(21, -1, -1),
    "last_third": Stretch(21, -1, 21),
    "first_half": Stretch(1, 15, 1),
    "second_half": Stretch(16, -1, 16),
}
_LONGEST_LIST = 8


@rule(PIECE, "ON? date")
def any_date(parts: Parts) -> Parts:
    """A `date` is whatever 每 can stand before."""
    return parts


@rule(PIECE, "relative_day")
def relative_day(days: int) -> Parts:
    return {"days_on": days}


@rule(PIECE, "pair_of_days")
def pair_of_days(first: int) -> Parts:
    """今明两天."""
    return {"days_on": first, "to": {"days_on": first + 1}}


@rule(PIECE, "following_day")
def day_after_previous(days: int) -> Parts:
    """当天, 第二天."""
    return {"days_after_previous": days}


@rule("month", "number 月")
def numbered_month(number: Number) -> Parts | None:
    return {"months": (number.value,)} if 1 <= number.value <= 12 and number.text != "两" else None


@rule("month", "digits 月")
def one_month_or_the_next(pair: Number) -> Parts | None:
    return {"months": (pair.earlier,)} if pair.earlier else None


@rule("month", "lunar_month")
def named_lunar_month(number: int) -> Parts:
    return {"months": (number,), "lunar": True}


@rule("month", "闰 month")
def leap_month(parts: Parts) -> Parts | None:
    return None if "leap" in parts else parts | {"leap": True, "lunar": True}


@rule("month", "which 个? 月")
def relative_month(months: int) -> Parts:
    return {"months_on": months}


@rule("date", "month")
def bare_month(parts: Parts) -> Parts:
    return parts


@rule("date", "number 到 month")
def months_sharing_a_unit(first: Number, last: Parts) -> Parts | None:
    opens = numbered_month(first)
    return opens | {"to": last} if opens and "months" in last else None


@rule("day_numbers", "number")
def day_number(number: Number) -> tuple[int, ...] | None:
    return (number.value,) if 1 <= number.value <= 31 and number.text != "两" else None


@rule("day_numbers", "day_numbers 和 number")
def further_day_number(days: tuple[int, ...], number: Number) -> tuple[int, ...] | None:
    """1、15号."""
    return (*days, number.value) if days[-1] < number.value <= 31 and len(days) < _LONGEST_LIST else None


@rule("date", "day_numbers 号")
def day_of_month(days: tuple[int, ...]) -> Parts:
    return {"monthdays": days}


@rule("date", "digits 号")
def one_day_or_the_next(pair: Number) -> Parts | None:
    """五六号 is the earlier."""
    return {"monthdays": (pair.earlier,)} if pair.earlier else None


@rule("date", "number 几 号")
def day_in_a_decade(number: Number) -> Parts | None:
    """十几号, 二十来号."""
    names = {10: "middle", 20: "last_third"}
    return stretch_of_month(names[number.value]) if number.value in names else None


@rule("date", "number 号")
def day_off_the_month(number: Number) -> Parts | None:
    """32号, which is asked about."""
    return {"monthdays": (1,), "impossible": True} if 31 < number.value < 100 else None


@rule("date", "number 到 number 号")
def days_sharing_a_unit(first: Number, last: Number) -> Parts | None:
    if 1 <= first.value < last.value <= 31:
        return {"monthdays": (first.value,), "to": {"monthdays": (last.value,)}}
    return None


@rule("date", "month number 号")
def month_and_day(month: Parts, day: Number) -> Parts | None:
    if not 1 <= day.value <= 31:
        return month | {"monthdays": (1,), "impossible": True} if day.value < 100 else None
    parts = month | {"monthdays": (day.value,)}
    return parts | {"lunar": True} if day.text[0] in "廿卅" else parts


@rule("date", "month number")
def month_and_day_with_no_unit(month: Parts, day: Number) -> Parts | None:
    """三月十二, 腊月廿三. Lunar dates are said this way too."""
    parts = month_and_day(month, day) if day_number(day) else None
    return parts | {"maybe_lunar": True} if parts and "months" in parts and not day.arabic else parts


@rule("date", "number 月 number 号")
def month_off_the_year(month: Number, _: Number) -> Parts | None:
    return {"monthdays": (1,), "impossible": True} if 12 < month.value < 100 else None


@rule("date", "ordinal 天")
def nth_day(position: int) -> Parts:
    """最后一天, after a month."""
    return {"monthdays": (position,)}


@rule("date", "月 edge", "month_stretch")
def stretch_of_month(name: str) -> Parts:
    """月底, 中旬."""
    return {"stretch": _STRETCHES[name]}


@rule("date", "月 edge 的? ordinal 天")
def nth_day_at_edge(_: str, position: int) -> Parts:
    """月底最后一天."""
    return nth_day(position)


@rule("date", "month edge")
def edge_of_month(month: Parts, name: str) -> Parts:
    """三月初, 下个月底."""
    return month | stretch_of_month(name)


def _solar_date(month: int, day: int) -> Parts:
    if 1 <= month <= 12 and 1 <= day <= 31:
        return {"months": (month,), "monthdays": (day,)}
    return {"monthdays": (1,), "impossible": True}


@rule("date", "short_date 号")
def figures_with_unit(fields: tuple[str, str, str]) -> Parts | None:
    """3.15号. With a dash it may be a span of days: 3-5号."""
    month, day = int(fields[0]), int(fields[2])
    parts = _solar_date(month, day)
    return None if "impossible" in parts or (fields[1] == "-" and month < day) else parts


@rule("date", "short_date")
def date_in_figures(fields: tuple[str, str, str]) -> Parts | None:
    """12.28, 3/15."""
    parts = _solar_date(int(fields[0]), int(fields[2]))
    return None if "impossible" in parts or (fields[1] == "-" and len(fields[2]) < 2) else parts


@rule(PIECE, "full_date 号?")
def full_date_in_figures(fields: tuple[str, str, str, str]) -> Parts:
    return _solar_date(int(fields[2]), int(fields[3])) | {"year": int(fields[0])}


@rule(PIECE, "number")
def date_in_eight_figures(number: Number) -> Parts | None:
    """20260401."""
    if not number.arabic or len(number.text) != 8 or not number.text.startswith("20"):
        return None
    parts = full_date_in_figures((number.text[:4], "", number.text[4:6], number.text[6:]))
    return None if "impossible" in parts else parts


@rule("date", "english_month number TH?")
def english_month_and_day(month: int, day: Number) -> Parts | None:
    return _solar_date(month, day.value) if day.arabic and day_number(day) else None


@rule("date", "number TH? OF? english_month")
def english_day_and_month(day: Number, month: int) -> Parts | None:
    return english_month_and_day(month, day)


@rule("date", "THE number TH")
def english_day_of_month(day: Number) -> Parts | None:
    return {"monthdays": (day.value,)} if day_number(day) else None


@rule(PIECE, "ON? english_date")
def english_full_date(day: date) -> Parts:
    return _solar_date(day.month, day.day) | {"year": day.year}
