"""The resolver: parts and the present in, a moment out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from core.chinese.calendars import DAY
from core.chinese.recurrence import on_wall_clock
from core.chinese.time import days, hours
from core.chinese.time import parts as p
from core.chinese.time.days import Days
from core.chinese.time.hours import HOUR
from core.chinese.time.parts import Parts
from core.model.times import Prefer, TimeProblem

_WAKING_HOURS = (7 * HOUR, 24 * HOUR)
SMALL_HOURS_END = time(4)
_MORNING_GRACE = 2 * HOUR
_LONGEST_NAP = 3 * HOUR
_FURTHEST_YEARS = 200


@dataclass(frozen=True)
class Moment:
    start: datetime | None = None
    end: datetime | None = None
    alternative: datetime | None = None
    problem: TimeProblem | None = None


IMPOSSIBLE = Moment(problem="impossible")


@dataclass(frozen=True)
class Resolver:
    now: datetime
    prefer: Prefer = "future"
    doing: str | None = None
    """The activity that tells morning from evening."""
    deadline: bool = False

    def resolve(self, parts: Parts, on: date | None = None) -> Moment:
        """The moment that the parts name; `on` is the day, when it comes from elsewhere."""
        if "zone" in parts:
            return self._in_zone(parts, on)
        for side in (parts, parts.get("to", {})):
            if "impossible" in parts or ("clock" in side and not side["clock"].possible):
                return IMPOSSIBLE
        try:
            moment = self._resolve(parts, on)
            if moment.start and abs(moment.start.year - self.now.year) > _FURTHEST_YEARS:
                return IMPOSSIBLE
            return self._with_range(parts, moment) if "to" in parts else moment
        except (OverflowError, ValueError):
            return IMPOSSIBLE

    def at(self, day: date, hour: timedelta = timedelta(0)) -> datetime:
        return on_wall_clock(datetime.combine(day, time()) + hour, self.now.tzinfo)

    def ahead(self, moment: datetime) -> bool:
        return moment.timestamp() > self.now.timestamp()

    def after(self, length: timedelta) -> datetime:
        """So long from now by a stopwatch, whatever daylight saving does meanwhile."""
        return (self.now.astimezone(UTC) + length).astimezone(self.now.tzinfo)

    def _in_zone(self, parts: Parts, on: date | None) -> Moment:
        plain = parts.copy()
        there = replace(self, now=self.now.astimezone(ZoneInfo(plain.pop("zone")))).resolve(plain, on)
        start, end = (at and at.astimezone(self.now.tzinfo) for at in (there.start, there.end))
        return Moment(start, end, problem=there.problem)

    def _resolve(self, parts: Parts, on: date | None) -> Moment:
        if "offset" in parts and parts["offset"].exact:
            return Moment(self.after(parts["offset"].delta))
        if on:
            return self._on_days(parts, Days.one(on))
        if not p.has_date(parts):
            return self._with_no_day(parts)
        if "days_on" in parts:
            return self._on_near_day(parts)
        today = self.now.date()
        for reading in days.readings(parts, today, self.prefer):
            if not days.floats(parts):
                return self._on_days(parts, reading)
            if self.prefer == "past":
                if reading.first <= today and (reading.last < today or "weekdays" not in parts):
                    return self._on_days(parts, reading)
            elif reading.last >= today and self._still_to_come(
                parts, moment := self._on_days(parts, reading)
            ):
                weekly = "weekdays" in parts and "position" not in parts and reading.first == today
                return (
                    replace(moment, alternative=moment.start + 7 * DAY) if weekly and moment.start else moment
                )
        return IMPOSSIBLE

    def _still_to_come(self, parts: Parts, moment: Moment) -> bool:
        """Whether a reading that ends today or later is the one meant."""
        if moment.start is None:
            return moment.end is None or self.ahead(moment.end)
        if moment.start.date() != self.now.date():
            return self.ahead(moment.start)
        if parts.keys() & {"months", "festival", "holiday", "season"}:
            return True
        if "weekdays" in parts or "weekend" in parts:
            hour = hours.time_of_day(parts, self.doing)
            if hour is None and "weekend" in parts:
                hour = hours.WEEKEND_HOUR
            if hour is None:
                return self.deadline
            return self.ahead(self.at(self.now.date(), hour))
        return self.ahead(moment.start)

    def _on_near_day(self, parts: Parts) -> Moment:
        today, days_on = self.now.date(), parts["days_on"]
        day = today + (days_on + parts.get("shift", 0)) * DAY
        plain = self._on_days(parts, Days.one(day))
        if self.prefer == "past":
            return plain
        hour = hours.time_of_day(parts, self.doing)
        if time() < self.now.time() < SMALL_HOURS_END and (
            days_on > 0 or (hour and hour >= DAY and not days_on)
        ):
            # Before sleep, tomorrow is the day that has already begun, and tonight is not over.
            sleepless = self._on_days(parts, Days.one(day - DAY))
            if self.ahead(sleepless.start or sleepless.end or self.now):
                return replace(sleepless, alternative=plain.start)
        is_small_hours = hour < 5 * HOUR if hour is not None else plain.problem == "night"
        is_gone = not self.ahead(plain.start or plain.end or self.now)
        if not days_on and is_small_hours and is_gone and (self.now.hour >= 18 or hour == timedelta(0)):
            return self._on_days(parts, Days.one(day + DAY))  # 今天凌晨两点, said in the evening.
        return plain

    def _on_days(self, parts: Parts, named: Days) -> Moment:
        following = named.last + DAY
        day = self._day_among(parts, named)
        hour = hours.time_of_day(parts, self.doing)
        if hour is None and "part" in parts:
            return Moment(end=self.at(day, parts["part"].closes * HOUR), problem="night")
        is_today = day == self.now.date() and self.prefer == "future"
        if hour is None:
            start = self.at(day, hours.WEEKEND_HOUR if "weekend" in parts else hours.DEFAULT_HOUR)
            is_late = is_today and not self.ahead(start)
            return Moment(self._later_today() if is_late else start, self.at(following))
        start = self.at(day, hour)
        if "clock" not in parts:
            end = self.at(day, parts["part"].closes * HOUR)
            is_over = not self.ahead(end if hour >= 12 * HOUR else start + _MORNING_GRACE)
            if is_today and not self.ahead(start) and not is_over:
                start = self._before(end)
            return Moment(start, end)
        if not hours.is_open(parts, self.doing):
            return Moment(start)
        other = self.at(day, hours.other_half(hour))
        if is_today and not days.floats(parts) and not self.ahead(start) and self.ahead(other):
            return Moment(other)
        return Moment(
            start, alternative=other if 6 <= parts["clock"].hour <= 10 and self.ahead(other) else None
        )

    def _day_among(self, parts: Parts, named: Days) -> date:
        """The day of a week, a month or a holiday on which to remind."""
        today = self.now.date()
        if named.first == named.last or self.prefer == "past" or named.last < today:
            return named.usual
        if "weekend" in parts or "weekdays" in parts:
            hour = hours.time_of_day(parts, self.doing) or hours.WEEKEND_HOUR
            return named.first if self.ahead(self.at(named.first, hour)) and not self.deadline else named.last
        if "stretch" in parts:
            return named.usual if days.floats(parts) and "months" not in parts else max(named.usual, today)
        if self.deadline and (named.first <= today or parts.get("deadline")):
            return named.last
        return max(named.usual, today)

    def _later_today(self) -> datetime:
        """For a day with no clock time, once its morning has gone."""
        evening = self.at(self.now.date(), 18 * HOUR)
        return evening if self.now.time() <= time(17) else self.after(HOUR)

    def _before(self, end: datetime) -> datetime:
        """For a part of the day that has begun: in an hour, or half-way to its end."""
        minutes = (end.timestamp() - self.now.timestamp()) // 60
        return self.after(HOUR if minutes >= 60 else timedelta(minutes=max(minutes // 2, 1)))

    def _with_no_day(self, parts: Parts) -> Moment:
        today = self.now.date()
        hour = hours.time_of_day(parts, self.doing)
        if hour is None:
            ends = (self.at(today + n * DAY, parts["part"].closes * HOUR) for n in (-1, 0, 1))
            return Moment(end=next(end for end in ends if self.ahead(end)), problem="night")
        every = sorted(self._readings_of_hour(parts, hour))
        if self.prefer == "past":
            start, *_ = (at for at in reversed(every) if not self.ahead(at))
            return Moment(start)
        start, second, *_ = (at for at in every if self.ahead(at))
        if "clock" in parts:
            return Moment(start, alternative=second if second - start < DAY else None)
        closes = start + (parts["part"].closes * HOUR - hour)
        under_way = self.ahead(closes - DAY)
        return Moment(start, closes, self._before(closes - DAY) if under_way else None)

    def _readings_of_hour(self, parts: Parts, hour: timedelta) -> Iterator[datetime]:
        both = [hour]
        if (
            hours.is_open(parts, self.doing)
            and _WAKING_HOURS[0] <= hours.other_half(hour) <= _WAKING_HOURS[1]
        ):
            both.append(hours.other_half(hour))
        today = self.now.date()
        if self.doing == "waking" and hours.is_open(parts) and hour < 6 * HOUR:
            nap = self.at(today, hours.other_half(hour))
            if self.ahead(nap) and nap.timestamp() <= self.after(_LONGEST_NAP).timestamp():
                yield nap
        yield from (self.at(today + n * DAY, one) for n in range(-2, 3) for one in both)

    def _with_range(self, parts: Parts, moment: Moment) -> Moment:
        if moment.start is None:
            return moment
        closing, day = parts["to"], moment.start.date()
        if p.has_date(closing):
            base = Days.one(day if days.floats(closing) else self.now.date())
            last = days.closing(parts, base)
            if last is None:
                return IMPOSSIBLE
            hour = hours.time_of_day(closing)
            end = self.at(last.last, DAY if hour is None else hour)
        else:
            hour = hours.following(closing, moment.start - self.at(day))
            end = self.at(day, DAY if hour is None else hour)
            end = end if end > moment.start else end + DAY
        return replace(moment, end=end if end > moment.start else moment.end)
