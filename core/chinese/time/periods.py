"""The stretch of time that a question is about."""

from datetime import date, datetime, time, timedelta

from core.chinese.calendars import DAY, festivals
from core.chinese.time import days, hours, merging
from core.chinese.time import parts as p
from core.chinese.time.days import Days
from core.chinese.time.hours import HOUR
from core.chinese.time.moments import SMALL_HOURS_END, Resolver
from core.chinese.time.parts import Length, Parts, Phrase
from core.chinese.time.reading import corrected_phrases, tidy
from core.chinese.time.setting import Setting
from core.chinese.time.vocabulary import cue
from core.model.times import Period, PeriodLabel, Prefer

_BEGINNING = date(1970, 1, 2)
_HORIZON = 366 * DAY
_LABELS: list[tuple[Parts, PeriodLabel]] = [
    ({"days_on": 0}, "today"),
    ({"days_on": -1}, "yesterday"),
    ({"days_on": -2}, "day_before_yesterday"),
    ({"weeks_on": 0}, "this_week"),
    ({"weeks_on": -1}, "last_week"),
    ({"months_on": 0}, "this_month"),
    ({"months_on": -1}, "last_month"),
]

_Bounds = tuple[datetime, datetime]


def find_period(text: str, now: datetime, *, prefer: Prefer = "past") -> Period | None:
    """The first stretch of time that a question names."""
    found, setting = corrected_phrases(text, now)
    found = [phrase for phrase in found if p.tiers(phrase.parts) and not p.repeats(phrase.parts)]
    resolver = Resolver(now, prefer)
    for phrase in merging.merge(found, setting, _takes_listed_day):
        try:
            bounds = _bounds(_before_sleep(_as_asked(phrase, setting), now), resolver)
            if bounds:
                start, end = _opened(phrase, bounds, resolver, setting)
                label = _label(phrase.parts, prefer) if (start, end) == bounds else None
                return Period(start, end, tidy(phrase.spans, text), label)
        except (OverflowError, ValueError):
            continue
    return None


def _takes_listed_day(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """今天和明天 is one stretch."""
    gap = setting.between(first, second)
    if not (p.has_date(first.parts) and p.has_date(second.parts) and cue("list").fills(gap)):
        return False
    if "around" in first.parts or "around" in second.parts:
        return False
    first.parts["to"] = second.parts
    first.extend(second.end)
    return True


def _as_asked(phrase: Phrase, setting: Setting) -> Parts:
    """A question about 过年 or 五一 is about its days off, unless it says 那天 or 节."""
    parts = phrase.parts
    is_long = parts.keys() - {"years_on", "year"} == {"festival"} and festivals()[parts["festival"]].days >= 5
    if is_long and not phrase.marks and setting.text[phrase.end - 1] not in "天节":
        return parts | {"holiday": "during"}
    return parts


def _before_sleep(parts: Parts, now: datetime) -> Parts:
    """In the small hours 明天 is the day that has begun, as it is for a reminder."""
    if parts.get("days_on", 0) > 0 and "to" not in parts and time() < now.time() < SMALL_HOURS_END:
        return parts | {"days_on": parts["days_on"] - 1}
    return parts


def _bounds(parts: Parts, resolver: Resolver) -> _Bounds | None:
    now = resolver.now
    if "reach" in parts and "offset" in parts:
        parts = {"reach": parts["reach"]}
    length = parts.get("reach") or parts.get("offset")
    if length and (length.exact or "deadline" in parts):
        return _by_length(parts, length, resolver)
    named = days.nearest(parts, now.date(), resolver.prefer) if p.has_date(parts) else Days.one(now.date())
    if named is None or "days_after_previous" in parts:
        return None
    start, end = _on_days(parts, named, resolver)
    if closing := parts.get("to"):
        last = days.closing(parts, named if days.floats(closing) else Days.one(now.date()))
        if not p.has_date(closing):
            hour = hours.following(closing, hours.since_midnight(start))
            whole_part = "clock" not in closing or hour is None
            end = (
                _on_days(closing, named, resolver)[1] if whole_part else resolver.at(named.last, hour or DAY)
            )
        elif last:
            other = _on_days(closing, last, resolver)
            start, end = min(start, other[0]), max(end, other[1])
    return (start, end) if start < end else None


def _by_length(parts: Parts, length: Length, resolver: Resolver) -> _Bounds | None:
    now = resolver.now
    if "deadline" in parts and resolver.prefer == "past":
        length = length.times(-1)  # 三天内, asked of the past.
    if not length.exact:
        first, last = sorted((now.date(), days.moved(now.date(), length)))
        return resolver.at(first), resolver.at(last + DAY)
    far = resolver.after(length.delta)
    if "offset" in parts and "deadline" not in parts:
        return far - HOUR / 2, far + HOUR / 2
    return (min(now, far), max(now, far)) if length.amount else None


def _on_days(parts: Parts, named: Days, resolver: Resolver) -> _Bounds:
    hour = hours.time_of_day(parts)
    if "clock" in parts and hour is not None:
        return resolver.at(named.first, hour), resolver.at(named.last, hour + HOUR)
    opens, closes = (parts["part"].opens, parts["part"].closes) if "part" in parts else (0, 24)
    return resolver.at(named.first, opens * HOUR), resolver.at(named.last, closes * HOUR)


def _opened(phrase: Phrase, bounds: _Bounds, resolver: Resolver, setting: Setting) -> _Bounds:
    """X之前 and X以来 are open at one end."""
    start, end = bounds
    today = resolver.at(resolver.now.date())
    if "to" in phrase.parts or "reach" in phrase.parts or "around" in phrase.parts:
        return bounds
    if phrase.marks & {"deadline", "until"} and not setting.text[: phrase.end].endswith("内"):
        if "deadline" in phrase.marks and cue("near_deadline_after").after(setting.text, phrase.end):
            return bounds
        limit = start if "clock" in phrase.parts else end
        if resolver.prefer == "future" and limit > today:
            return today, limit
        return resolver.at(_BEGINNING), max(start, resolver.at(_BEGINNING + DAY))
    if "after" in phrase.marks and p.has_date(phrase.parts) and p.has_time(phrase.parts):
        return start, max(end, resolver.at(start.date() + DAY))  # 周四下班以后 ends with that day.
    if phrase.marks & {"after", "since"}:
        return start, today + DAY if start < today and resolver.prefer == "past" else max(
            end, today
        ) + _HORIZON
    return bounds


def _label(parts: Parts, prefer: Prefer) -> PeriodLabel | None:
    if parts.get("reach") == Length(-1, "day"):
        return "today"
    if "around" in parts or ("reach" in parts and -31 * DAY < parts["reach"].delta < timedelta(0)):
        return "recent_days" if prefer == "past" or "reach" in parts else None
    whole = p.without(parts, p.TIME_TIERS)
    return next((label for named, label in _LABELS if named == whole), None)
