"""Calendar facts: months, lunar dates, festivals, solar terms, and mainland working days."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from core.chinese.patterns import read_yaml

DAY = timedelta(days=1)
LUNAR_YEARS = range(1901, 2100)
"""The years for which lunar dates and solar terms are known."""
_A_GENG_DAY = date(2025, 7, 20)  # The ten heavenly stems name the days in turn; this was a 庚.


def load_data(name: str) -> Any:
    """One of the time grammar's YAML files."""
    return read_yaml(Path(__file__).parent / "time" / "data" / f"{name}.yaml")


class Month(NamedTuple):
    """The days of a solar or lunar month."""

    first: date
    length: int

    def day(self, number: int) -> date:
        """Its nth day, from the end when negative. A day that it lacks falls on its last."""
        index = min(number, self.length) - 1 if number > 0 else max(self.length + number, 0)
        return self.first + index * DAY

    def days(self) -> list[date]:
        return [self.first + index * DAY for index in range(self.length)]


def solar_month(year: int, month: int) -> Month:
    """`month` may run past 12 or below 1, into other years."""
    years, index = divmod(month - 1, 12)
    return Month(date(year + years, index + 1, 1), monthrange(year + years, index + 1)[1])


def add_months(day: date, months: int) -> date:
    return solar_month(day.year, day.month + months).day(day.day)


def monday_of(day: date) -> date:
    return day - day.weekday() * DAY


class LunarDay(NamedTuple):
    year: int
    month: int
    day: int
    leap: bool


def to_lunar(day: date) -> LunarDay | None:
    """None outside the years that are known."""
    from borax.calendars.lunardate import LunarDate

    if day.year not in LUNAR_YEARS:
        return None
    lunar = LunarDate.from_solar(day)
    return LunarDay(lunar.year, lunar.month, lunar.day, bool(lunar.leap))


@lru_cache(maxsize=1024)
def lunar_month(year: int, month: int, leap: bool = False) -> Month | None:
    """None when that year has no such month, or is not known."""
    from borax.calendars.lunardate import LCalendars, LunarDate

    if year not in LUNAR_YEARS or not 1 <= month <= 12 or (leap and LCalendars.leap_month(year) != month):
        return None
    return Month(
        LunarDate(year, month, 1, int(leap)).to_solar_date(), LCalendars.ndays(year, month, int(leap))
    )


@lru_cache(maxsize=1024)
def lunar_month_from(day: date, months: int = 0) -> Month | None:
    """The lunar month that holds `day`, or the one so many months on, leap months included."""
    here = to_lunar(day)
    if here and months:
        # The mean month is never more than a day or two out, so aiming at mid-month is safe.
        here = to_lunar(day + round(15 - here.day + months * 29.530589) * DAY)
    return lunar_month(here.year, here.month, here.leap) if here else None


@dataclass(frozen=True)
class Festival:
    """A row of festivals.yaml, which explains the fields."""

    also: tuple[str, ...] = ()
    solar: tuple[int, int] | None = None
    lunar: tuple[int, int] | None = None
    weekday: tuple[int, int, int] | None = None
    term: str | None = None
    geng: int = 0
    easter: bool = False
    plus: int = 0
    days: int = 0


@cache
def festivals() -> dict[str, Festival]:
    return {name: Festival(**row) for name, row in load_data("festivals").items()}


@lru_cache(maxsize=1024)
def festival_day(name: str, year: int) -> date | None:
    """The day of a festival or solar term in a solar year (a lunar year, for lunar ones), if known."""
    festival = festivals().get(name)
    day = _unshifted(festival, year) if festival else None
    return day + festival.plus * DAY if festival and day else None


def _unshifted(festival: Festival, year: int) -> date | None:
    if festival.solar:
        return date(year, *festival.solar)
    if festival.lunar:
        month = lunar_month(year, festival.lunar[0])
        return month.day(festival.lunar[1]) if month else None
    if festival.weekday:
        number, nth, weekday = festival.weekday
        return [day for day in solar_month(year, number).days() if day.weekday() == weekday][nth - 1]
    if year not in LUNAR_YEARS:
        return None
    if festival.easter:
        from dateutil.easter import easter

        return easter(year)
    from borax.calendars.lunardate import TermUtils

    day: date = TermUtils.nth_term_day(year, term_name=festival.term)
    if festival.geng:
        day += ((_A_GENG_DAY - day).days % 10 + 10 * (festival.geng - 1)) * DAY
    return day


def holiday_around(name: str, day: date) -> tuple[date, date]:
    """The first and last of the days off that go with the festival falling on `day`."""
    usual = festivals()[name].days
    if not usual or not workdays_known(day.year):
        return day, day + max(usual - 1, 0) * DAY
    first = last = day
    while not is_workday(first - DAY):
        first -= DAY
    while not is_workday(last + DAY):
        last += DAY
    return first, last


@lru_cache(maxsize=64)
def _official_days(year: int) -> tuple[frozenset[date], frozenset[date]]:
    """A year's days off, and the weekend days worked to make up for them."""
    from holidays import country_holidays

    # A make-up day in late December belongs to the next year's table.
    table = country_holidays("CN", years=(year, year + 1))
    return frozenset(table), frozenset(day for day in table.weekend_workdays if day.year == year)


def workdays_known(year: int) -> bool:
    """Whether that year's make-up days (调休) are known. If not, only statutory holidays are."""
    return year in LUNAR_YEARS and bool(_official_days(year)[1])


def is_workday(day: date) -> bool:
    if day.year not in LUNAR_YEARS:
        return day.weekday() < 5
    off, made_up = _official_days(day.year)
    return day in made_up or (day.weekday() < 5 and day not in off)


def add_workdays(day: date, count: int) -> date:
    """The nth working day after `day`, or before it when negative."""
    step = DAY if count > 0 else -DAY
    for _ in range(abs(count)):
        day += step
        while not is_workday(day):
            day += step
    return day
