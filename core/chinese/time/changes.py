"""Lengths of time on their own, and moving a moment that is already set."""

from datetime import datetime, timedelta

from core.chinese.calendars import DAY
from core.chinese.time import days, hours, merging
from core.chinese.time import parts as p
from core.chinese.time.hours import HOUR
from core.chinese.time.moments import Resolver
from core.chinese.time.parts import Length, Parts, Phrase
from core.chinese.time.reading import corrected_phrases
from core.chinese.time.setting import Setting
from core.chinese.time.vocabulary import cue

_LONGEST = timedelta(days=36500)


def _length(parts: Parts) -> Length | None:
    return parts.get("length") or parts.get("lead") or parts.get("offset") or parts.get("lasting")


def find_duration(text: str) -> timedelta | None:
    """The first length of time in a text: 半个钟头, 一刻钟, 两周. A month is 30 days, a year 365."""
    for phrase in corrected_phrases(text)[0]:
        length = _length(phrase.parts) or phrase.parts.get("every") or phrase.parts.get("reach")
        if length and 0 < abs(length.amount) * p.SECONDS[length.unit] <= _LONGEST.total_seconds():
            return abs(length.delta)
    return None


def reschedule(text: str, old: datetime, now: datetime) -> datetime | None:
    """Where a text moves `old` to, or None when it names no possible time.

    A new day keeps the clock time, a new clock time keeps the day, and a bare hour is read nearest the
    old one. 推迟 and 提前 count from `old`; 半小时后 counts from `now`. The last time in the text is taken.
    """
    found, setting = corrected_phrases(text, old.astimezone(now.tzinfo))
    found = [phrase for phrase in found if p.tiers(phrase.parts) or _length(phrase.parts)]
    found = merging.merge(found, setting, _takes_adjoining)
    if not found or p.repeats(found[-1].parts):
        return None
    old = old.astimezone(now.tzinfo)
    try:
        shift = _shift(found[-1], setting)
        return _shifted(old, shift, found[-1].parts) if shift else _replaced(found[-1].parts, old, now)
    except (OverflowError, ValueError):
        return None


def _takes_adjoining(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """In 把周四的会改到三点, the two times are the old and the new."""
    is_apart = cue("change").within(setting.between(first, second))
    return not is_apart and merging.takes_rest_of_time(first, second, setting)


def _shift(phrase: Phrase, setting: Setting) -> Length | None:
    length = _length(phrase.parts)
    if "reach" in phrase.parts and cue("later_by").after(setting.text, phrase.start):
        # The grammar reads 往后半小时 as "for the next half hour".
        return _length(phrase.parts | {"length": phrase.parts["reach"]})
    if length is None or "lead" in phrase.parts:
        return length and length.times(-1)
    words = setting.before(phrase)[-8:]
    if "offset" in phrase.parts:
        # 推到两天后 names a time; 往前两天 and 晚一点 name a distance.
        is_distance = words.endswith("往") or (
            length.rough and cue("later_by").after(setting.text, phrase.start)
        )
        return length if is_distance else None
    if cue("earlier_by").within(words) or cue("earlier_by").after(setting.after(phrase), 0):
        return length.times(-1)
    return length if cue("later_by").within(words) else None


def _shifted(old: datetime, length: Length, parts: Parts) -> datetime:
    resolver = Resolver(old)
    if length.exact:
        return resolver.after(length.delta)
    hour = hours.time_of_day(parts)
    return resolver.at(days.moved(old.date(), length), hours.since_midnight(old) if hour is None else hour)


def _replaced(parts: Parts, old: datetime, now: datetime) -> datetime | None:
    resolver = Resolver(now)
    if "length" in parts or "only_asked" in parts:
        return None
    if "offset" in parts and parts["offset"].exact:
        return resolver.resolve(parts).start
    if "days_after_previous" in parts:
        return _shifted(old, Length(parts["days_after_previous"], "day"), parts)
    if p.tiers(parts) & p.DATE_TIERS == {p.WEEK} and "weeks_on" in parts:
        parts = parts | {"weekdays": (old.weekday(),)}
    elif p.tiers(parts) & p.DATE_TIERS == {p.MONTH} and "season" not in parts and "offset" not in parts:
        parts = parts | {"monthdays": (old.day,)}
    parts = _with_hour(parts, hours.since_midnight(old))
    if p.has_date(parts):
        return resolver.resolve(parts).start
    # Tonight's one o'clock belongs to the evening before it.
    is_same_night = old.hour < 5 and (hours.time_of_day(parts) or timedelta(0)) >= 21 * HOUR
    moment = resolver.resolve(parts, old.date() - is_same_night * DAY).start
    return moment if moment is None or resolver.ahead(moment) else resolver.resolve(parts).start


def _with_hour(parts: Parts, old: timedelta) -> Parts:
    """The old clock time where none is named; a bare hour in the half of the day nearest it."""
    if not p.has_time(parts):
        return parts | {"clock": hours.as_clock(old)}
    hour = hours.time_of_day(parts)
    if hour is None or not hours.is_open(parts) or not parts["clock"].possible:
        return parts
    other = hours.other_half(hour)
    # Nobody moves a nine o'clock meeting to three in the morning, as they may an early alarm.
    is_unlikely = other < 5 * HOUR and old >= 8 * HOUR
    return parts | {
        "clock": hours.as_clock(hour if is_unlikely or abs(hour - old) <= abs(other - old) else other)
    }
