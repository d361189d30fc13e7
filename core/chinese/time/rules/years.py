"""Years and quarters, the lunar calendar, and festivals."""

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Length, Parts
from core.chinese.time.rules.dates import further_day_number, stretch_of_month
from core.chinese.time.tokens import Number
from core.chinese.time.vocabulary import day_part

_MONTH_OF_YEAR = {"start": 1, "middle": 6, "end": 12}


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


@rule(PIECE, "year 的? ordinal 天")
def first_or_last_day_of_year(year: Parts, position: int) -> Parts | None:
    return year | {"months": (position % 13,), "monthdays": (position,)} if abs(position) == 1 else None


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


@rule("date", "大年 number")
def day_around_new_year(day: Number) -> Parts | None:
    """年廿八 comes before the new year, and 年十五 after it."""
    if day.arabic or not (11 <= day.value <= 16 or 23 <= day.value <= 29):
        return None
    return month_and_lunar_day({"months": (12 if day.value > 20 else 1,)}, (day.value,))


@rule("lunar_days", "number")
def late_lunar_day(day: Number) -> tuple[int, ...] | None:
    """廿三 is a spelling kept for lunar dates."""
    return (day.value,) if day.text[0] == "廿" and 20 < day.value < 30 else None


@rule("date", "农历 的? day_numbers")
def lunar_day_by_number(days: tuple[int, ...]) -> Parts:
    """农历十五."""
    return bare_lunar_day(days)


@rule("date", "calendar 的? date")
def in_calendar(name: str, parts: Parts) -> Parts | None:
    """农历八月十五, 阳历三月五号."""
    return None if "festival" in parts else parts | {"lunar": name == "lunar"}


@rule(PIECE, "calendar")
def calendar_apart(name: str) -> Parts:
    """农历, said before a 每月 or after the date."""
    return {"lunar": name == "lunar"}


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


@rule("back", "假后")
def after_some_holiday() -> Parts:
    return {"holiday": "after"}


@rule("date", "节前", "节前 的? 最后一天")
def before_some_holiday() -> Parts:
    """The last working day before it."""
    return {"holiday": "before"}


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


def _is_one_day(parts: Parts) -> bool:
    is_named = bool(parts.keys() & {"festival", "monthdays", "weekdays", "days_on"})
    return is_named and parts.keys().isdisjoint({"shift", "then_weekday", "to", "each", "every", "part"})


@rule(PIECE, "piece 的 side length")
def days_beside_day(parts: Parts, side: int, length: Length) -> Parts | None:
    """下周一的前一天."""
    if not _is_one_day(parts) or length.unit not in ("day", "week") or length.amount > 50:
        return None
    return parts | {"shift": side * length.delta.days}


@rule(PIECE, "piece 算起 length 后", "piece 往后 length")
def days_after_day(parts: Parts, length: Length) -> Parts | None:
    """明天起三天后, 周五再往后两天."""
    return days_beside_day(parts, 1, length)


@rule(PIECE, "piece 算起 的? ordinal 天")
def nth_day_from_day(parts: Parts, position: int) -> Parts | None:
    """明天算起第三天 counts tomorrow as the first."""
    return days_after_day(parts, Length(position - 1, "day")) if position > 0 else None


@rule(PIECE, "piece 假期? side 的? ordinal 个 weekdays", "piece 假期? side 的 ordinal? 那个? weekdays")
def weekday_beside_day(parts: Parts, side: int, position: int | None, named: Parts) -> Parts | None:
    """母亲节前的那个周五, 15号之后第一个周一."""
    if not _is_one_day(parts) or "weekdays" in parts or "days_on" in parts or abs(position or 1) > 5:
        return None
    whole: Parts = {"holiday": "during"} if "festival" in parts else {}
    return parts | whole | {"then_weekday": (side * abs(position or 1), named.get("weekdays", (5,))[0])}


@rule(PIECE, "piece 那晚")
def evening_of_day(parts: Parts) -> Parts | None:
    """冬至那晚."""
    return parts | {"part": day_part("evening")} if _is_one_day(parts) else None
