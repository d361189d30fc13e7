"""Days, weeks, months and years; solar and lunar."""

from datetime import date

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Length, Parts, Stretch
from core.chinese.time.tokens import Number
from core.model.cycle import DayKind

_STRETCHES = {
    "start": Stretch(1, 10, 1),
    "middle": Stretch(11, 20, 15),
    "end": Stretch(21, -1, -1),
    "last_third": Stretch(21, -1, 21),
    "first_half": Stretch(1, 15, 1),
    "second_half": Stretch(16, -1, 16),
}
_MONTH_OF_YEAR = {"start": 1, "middle": 6, "end": 12}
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


# Weeks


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


@rule("weekdays", "english_weekday")
def english_weekday(day: int) -> Parts:
    return {"weekdays": (day,)}


@rule("weekdays", "周末")
def weekend() -> Parts:
    return {"weekend": True}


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


# Months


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
    """三月十二, 腊月廿三."""
    return month_and_day(month, day) if day_number(day) else None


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


# The lunar calendar


@rule("lunar_days", "初 number")
def early_lunar_day(number: Number) -> tuple[int, ...] | None:
    return (number.value,) if 1 <= number.value <= 10 else None


@rule("lunar_days", "lunar_days 和? number")
def further_lunar_day(days: tuple[int, ...], number: Number) -> tuple[int, ...] | None:
    """初一十五."""
    return further_day_number(days, number) if 10 < number.value <= 30 else None


@rule("date", "lunar_days")
def bare_lunar_day(days: tuple[int, ...]) -> Parts:
    return {"monthdays": days, "lunar": True}


@rule("date", "month lunar_days")
def month_and_lunar_day(month: Parts, days: tuple[int, ...]) -> Parts:
    return month | bare_lunar_day(days)


@rule("date", "大年 lunar_days")
def day_of_new_year(days: tuple[int, ...]) -> Parts:
    return month_and_lunar_day({"months": (1,)}, days)


@rule("date", "农历 的? day_numbers")
def lunar_day_by_number(days: tuple[int, ...]) -> Parts:
    """农历十五."""
    return bare_lunar_day(days)


@rule("date", "calendar 的? date")
def in_calendar(name: str, parts: Parts) -> Parts | None:
    """农历八月十五, 阳历三月五号."""
    return None if "festival" in parts or parts.get("each") else parts | {"lunar": name == "lunar"}


@rule(PIECE, "calendar")
def calendar_apart(name: str) -> Parts:
    """农历, said before a 每月 or after the date."""
    return {"lunar": name == "lunar"}


# Years


@rule("year", "number|digits 年")
def numbered_year(number: Number) -> Parts | None:
    return {"year": number.value} if len(number.text) == 4 and 1900 <= number.value <= 2200 else None


@rule(PIECE, "number|digits 年 date")
def short_year(number: Number, parts: Parts) -> Parts | None:
    """27年3月, 九八年五月."""
    if len(number.text) != 2 or "十" in number.text or "months" not in parts:
        return None
    return parts | {"year": number.value + (2000 if number.value < 50 else 1900)}


@rule("year", "relative_year")
def relative_year(years: int) -> Parts:
    return {"years_on": years}


@rule(PIECE, "year")
def bare_year(parts: Parts) -> Parts:
    return parts


@rule("date", "年 edge")
def edge_of_year(name: str) -> Parts:
    """年底."""
    return stretch_of_month(name) | {"months": (_MONTH_OF_YEAR[name],)}


@rule(PIECE, "year edge")
def edge_of_named_year(year: Parts, name: str) -> Parts:
    """明年初."""
    return year | edge_of_year(name)


@rule("date", "season")
def season(months: str) -> Parts:
    """上半年, 暑假."""
    first, last = map(int, months.split("-"))
    return {"season": (first, last)}


@rule(PIECE, "第? number 季度 edge?")
def numbered_quarter(number: Number, edge: str | None) -> Parts | None:
    if not 1 <= number.value <= 4:
        return None
    quarter: Parts = {"season": (number.value * 3 - 2, number.value * 3)}
    return quarter | stretch_of_month(edge) if edge else quarter


@rule(PIECE, "which 个? 季度")
def relative_quarter(quarters: int) -> Parts:
    return {"quarters_on": quarters}


@rule(PIECE, "which? 个? 季度 edge")
def edge_of_quarter(quarters: int | None, name: str) -> Parts:
    return relative_quarter(quarters or 0) | stretch_of_month(name)


@rule(PIECE, "piece 的? 今天")
def today_in_another_period(parts: Parts) -> Parts | None:
    """明年的今天, 一个月后的今天, 每年今天."""
    is_period = len(parts) == 1 and parts.keys() <= {
        "years_on",
        "year",
        "months_on",
        "weeks_on",
        "offset",
        "every",
    }
    length = parts.get("offset") or parts.get("every")
    if not is_period or (length and length.unit not in ("week", "month", "year")):
        return None
    return parts if "offset" in parts else parts | {"same_day": True}


# Festivals


@rule("date", "festival 节气?")
def festival_day(name: str) -> Parts:
    return {"festival": name}


@rule("date", "festival 的? 假期")
def festival_holiday(name: str) -> Parts:
    """国庆假期, 春节那几天."""
    return {"festival": name, "holiday": "during"}


@rule("date", "festival 假期? 的? ordinal 天")
def day_of_holiday(name: str, position: int) -> Parts:
    """国庆假期最后一天."""
    return festival_holiday(name) | {"day_of_holiday": position}


@rule("date", "festival 前夕")
def eve_of_festival(name: str) -> Parts:
    return {"festival": name, "shift": -1}


@rule("date", "festival 假期? 前 的? ordinal 个 工作日")
def before_holiday(name: str, position: int) -> Parts | None:
    """国庆前最后一个工作日."""
    return {"festival": name, "holiday": "before"} if position == -1 else None


@rule("back", "festival 假期? 节后", "过完 festival 假期?")
def after_holiday(name: str) -> Parts:
    """The first day back."""
    return {"festival": name, "holiday": "after"}


@rule("date", "back 的? ordinal 天", "back 的? ordinal 个 工作日", "back")
def nth_day_back(parts: Parts, position: int | None = None) -> Parts:
    """节后第一个工作日."""
    return parts | {"shift": position - 1} if position and position > 1 else parts


@rule("back", "年后")
def after_new_year() -> Parts:
    return after_holiday("春节")


@rule("date", "年前")
def before_new_year() -> Parts:
    return {"festival": "除夕", "deadline": True}


@rule("date", "date 的? side length")
def days_beside_date(parts: Parts, side: int, length: Length) -> Parts | None:
    """母亲节前一天, 月底前三天."""
    is_day = "festival" in parts or "monthdays" in parts or "stretch" in parts
    if not is_day or "shift" in parts or length.unit not in ("day", "week") or length.amount > 50:
        return None
    return parts | {"shift": side * length.delta.days}
