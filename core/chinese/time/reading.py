"""From a text to its times: find the phrases, merge them, and resolve each after the one before."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import lru_cache, partial

from core.chinese.calendars import DAY
from core.chinese.normalise import normalise
from core.chinese.recurrence import occurrences
from core.chinese.time import days, hours, merging
from core.chinese.time import parts as p
from core.chinese.time.gathering import with_cycles
from core.chinese.time.hours import HOUR
from core.chinese.time.moments import Moment, Resolver
from core.chinese.time.parts import Parts, Phrase
from core.chinese.time.phrases import phrases
from core.chinese.time.schedules import Unschedulable, schedule, yearly
from core.chinese.time.setting import Setting
from core.chinese.time.vocabulary import cue, day_part
from core.model.times import Prefer, Span, TimeExpression, TimeKind

_NEARBY = 3 * HOUR
_WIDEST = 60
_NEXT_CLAUSE = 14
_Unresolved = Callable[..., TimeExpression]
"""A time whose words are known, waiting for the rest of its fields."""


def corrected_phrases(text: str, now: datetime | None = None) -> tuple[list[Phrase], Setting]:
    """The phrases of a text, with self-corrections applied."""
    plain = normalise(text).replace("\0", " ")
    found = phrases(plain)
    if now:
        for phrase in found:
            phrase.parts = days.with_present(phrase.parts, now)
    if len(found) > 1:
        found = merging.merge(found, Setting(plain, found), merging.takes_correction)
    return found, Setting(plain, found)


def find_times(
    text: str, now: datetime, *, prefer: Prefer = "future", context: TimeExpression | None = None
) -> list[TimeExpression]:
    """Every time in a text, in order.

    `now` is aware, in the user's zone. `prefer` is the way to read 周三 or 5号. A first time that names
    no day takes the day of `context`, as a later one takes that of the one before it.
    """
    # Several readers ask about each message. Equal moments may differ in zone or fold, so those are keys too.
    return list(_find_times(text, now, prefer, context, (now.tzinfo, now.fold)))


@lru_cache(maxsize=8)
def _find_times(
    text: str, now: datetime, prefer: Prefer, context: TimeExpression | None, _zone: object
) -> list[TimeExpression]:
    found, setting = corrected_phrases(text, now)
    if not found:
        return []
    if len(found) > 1:
        found = merging.merge(merging.without_labels(found, setting), setting, merging.takes_qualifier)
        found = merging.with_lists(merging.merge(found, setting, merging.takes_routine), setting)
    found = [phrase for phrase in with_cycles(found, setting) if _is_time(phrase)]
    found = merging.merge(found, setting, merging.takes_rest_of_time)
    merging.share_hours(found)
    reader = _Reader(text, setting, Resolver(now, prefer), context)
    times = [(phrase, reader.read(phrase)) for phrase in found if not _is_this_year(phrase)]
    # A lead may be said before the time that it leads.
    first = next((time for _, time in times if time.kind in ("moment", "cycle")), None)
    return [reader.lead(phrase, time, first) if time.start is None else time for phrase, time in times]


def _is_time(phrase: Phrase) -> bool:
    parts = phrase.parts
    return "only_asked" not in parts and bool(p.tiers(parts) or parts.keys() & {"lead", "nag"})


def _is_this_year(phrase: Phrase) -> bool:
    """A bare 今年 tells nothing about when."""
    return phrase.parts == {"years_on": 0} and "deadline" not in phrase.marks


def tidy(spans: list[Span], text: str) -> tuple[Span, ...]:
    """In order, joined where they touch, with no space at their edges."""
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and (start <= joined[-1][1] or text[joined[-1][1] : start] == " "):
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start + (text[start] == " "), end))
    return tuple((start, end - (text[end - 1] == " ")) for start, end in joined)


@dataclass
class _Reader:
    text: str
    setting: Setting
    resolver: Resolver
    previous: TimeExpression | None
    previous_phrase: Phrase | None = None

    def read(self, phrase: Phrase) -> TimeExpression:
        parts, spans = phrase.parts, tidy(phrase.spans, self.text)
        named, deadline = p.tiers(parts), "deadline" in phrase.marks or "deadline" in parts
        time = partial(
            TimeExpression,
            "".join([self.text[start:end] for start, end in spans]),
            spans,
            has_day=not p.DATE_TIERS.isdisjoint(named),
            has_part=p.PART in named,
            has_clock=p.CLOCK in named,
            deadline=deadline,
        )
        if length := parts.get("lead") or parts.get("nag"):
            if length.amount > 100_000:
                return time(problem="impossible")
            kind: TimeKind = "nag" if "nag" in parts else "lead"
            return self.lead(phrase, time(kind=kind, offset=length.delta), self.previous)
        doing = self._doing(phrase) if hours.is_open(parts) else None
        resolver = (
            replace(self.resolver, doing=doing, deadline=deadline) if doing or deadline else self.resolver
        )
        self._share_cycle(phrase)
        read = self._cycle if p.repeats(phrase.parts) else self._moment
        self.previous, self.previous_phrase = read(phrase, time, resolver), phrase
        return self.previous

    def _doing(self, phrase: Phrase) -> str | None:
        """The activity that tells morning from evening. It may lie between the pieces of the time."""
        text = self.setting.text
        inside = text[max(phrase.start, phrase.end - _WIDEST) : phrase.end]
        if doing := hours.activity(self.setting.before(phrase) + inside, self.setting.after(phrase)):
            return doing
        around = text[max(phrase.start - _NEXT_CLAUSE, 0) : phrase.end + _NEXT_CLAUSE]
        # Leaving early says less than rising early: it counts only for a time in figures, such as 5:40.
        is_early = cue("rising_early").within(around) or (
            ":" in inside and cue("leaving_early").within(around)
        )
        # An alarm that is set for another day, or for every day, is one to wake by.
        is_for_waking = p.repeats(phrase.parts) or (
            p.has_date(phrase.parts) and phrase.parts.get("days_on") != 0
        )
        if (
            is_for_waking
            and phrase.parts["clock"].hour >= 5
            and cue("alarm").within(self.setting.clause(phrase))
        ):
            return "morning" if phrase.parts["clock"].hour <= 6 else None
        return "morning" if is_early and phrase.parts["clock"].hour <= 6 else None

    def lead(self, phrase: Phrase, time: TimeExpression, led: TimeExpression | None) -> TimeExpression:
        """A lead, with the moment of its notice where the time that it leads is known."""
        if time.kind != "lead" or led is None or led.start is None:
            return time
        length = phrase.parts["lead"]
        hour = hours.time_of_day(phrase.parts)
        try:
            if length.exact:
                start: datetime | None = Resolver(led.start).after(-length.delta)
            else:
                day = days.moved(led.start.date(), length.times(-1))
                start = self.resolver.at(day, hours.since_midnight(led.start) if hour is None else hour)
        except (OverflowError, ValueError):
            start = None
        return replace(time, start=start)

    def _gap(self, phrase: Phrase) -> str:
        return self.setting.between(self.previous_phrase, phrase) if self.previous_phrase else ""

    def _share_cycle(self, phrase: Phrase) -> None:
        """每天早上八点吃药，晚上九点泡脚; 每周一游泳，周三跑步: the 每 covers both."""
        before = self.previous_phrase
        if not before or not p.repeats(before.parts) or not (self.previous and self.previous.cycle):
            return
        parts, cycle = phrase.parts, self.previous.cycle
        if p.repeats(parts) or not days.floats(parts) or cue("new_topic").within(self._gap(phrase)):
            return
        if p.is_time_of_day(parts):
            shared = p.without(before.parts, p.TIME_TIERS) if p.has_time(before.parts) else None
            shared = shared if cycle.unit == "day" or self.setting.bare(phrase) else None
        elif ("weekdays" in parts and cycle.unit == "week") or (
            "monthdays" in parts and cycle.unit == "month"
        ):
            # Two requests have a time each, unless they are said in one breath.
            alike = "months" not in parts and not cue("request").within(self.setting.after(phrase)[:3])
            alike = alike and "deadline" not in phrase.marks and p.has_time(parts) == p.has_time(before.parts)
            shared = p.only(before.parts, {p.REPEAT}) if alike or len(self._gap(phrase)) < 2 else None
        else:
            shared = None
        if shared:
            shared.pop("to", None)
            phrase.parts = shared | parts
            phrase.first, phrase.last, phrase.excepted = before.first, before.last, before.excepted

    def _cycle(self, phrase: Phrase, time: _Unresolved, resolver: Resolver) -> TimeExpression:
        try:
            cycle, other = schedule(phrase, replace(resolver, prefer="future"))
        except Unschedulable as error:
            return time(kind="cycle", problem=error.problem)
        start = next(occurrences(cycle, resolver.now), None)
        if start is None:
            return time(kind="cycle", problem="impossible")
        return time(kind="cycle", start=start, cycle=cycle, alternative_cycle=other)

    def _moment(self, phrase: Phrase, time: _Unresolved, resolver: Resolver) -> TimeExpression:
        parts = self._in_same_period(phrase.parts)
        moment = self._inherited(phrase, parts, resolver)
        has_day = moment is not None or p.has_date(phrase.parts)
        moment = moment or self._told_as_done(phrase, parts, resolver) or resolver.resolve(parts)
        if moment.start is None:
            return time(has_day=has_day, end=moment.end, problem=moment.problem)
        alternative = moment.alternative
        if "maybe_lunar" in parts and "lunar" not in parts:
            alternative = resolver.resolve(parts | {"lunar": True}).start
        is_whole_days = not p.has_time(parts) and moment.end is not None
        over = moment.end if is_whole_days and moment.end and resolver.prefer == "future" else moment.start
        return time(
            has_day=has_day,
            start=moment.start,
            end=moment.end,
            offset=parts["offset"].delta if "offset" in parts else None,
            past=over.timestamp() < resolver.now.timestamp() + (over is moment.end),
            alternative=alternative,
            yearly=yearly(parts),
            vague="vague" in parts
            or (has_day and p.tiers(parts) < {p.YEAR, p.MONTH, p.WEEK} and "offset" not in parts),
        )

    def _told_as_done(self, phrase: Phrase, parts: Parts, resolver: Resolver) -> Moment | None:
        """周二去了医院 is the Tuesday that has been."""
        words = self.setting.after(phrase)
        if parts.get("days_on") == 0 and p.has_time(parts):
            is_done = cue("just_done").after(words, 0)
        else:
            is_done = cue("told_as_done").within(words) if days.floats(parts) else None
        if not is_done:
            return None
        if resolver.deadline or cue("yet_to_do").within(self.setting.clause(phrase)):
            return None
        moment = replace(resolver, prefer="past").resolve(parts)
        is_recent = moment.start and (p.has_date(parts) or moment.start.date() == resolver.now.date())
        return moment if is_recent else None

    def _in_same_period(self, parts: Parts) -> Parts:
        """下周一交稿，周三开会: both are next week's."""
        before = self.previous_phrase.parts if self.previous_phrase else {}
        if "days_after_previous" in parts and not (self.previous and self.previous.start):
            return p.without(parts, {p.DAY}) | {"days_on": parts["days_after_previous"]}
        if not before or not days.floats(parts) or p.repeats(before) or min(p.tiers(parts)) != p.DAY:
            return parts
        # The day before counts too: 下周三出发，周二收拾.
        if (
            parts.get("weekdays", (-9,))[0] + 1 >= before.get("weekdays", (9,))[0]
            and before.get("weeks_on", 0) > 0
        ):
            return parts | p.only(before, {p.WEEK})
        if parts.get("monthdays", ()) > before.get("monthdays", (32,)):
            return (
                parts | p.only(before, {p.YEAR, p.MONTH}) | ({"lunar": True} if before.get("lunar") else {})
            )
        return parts

    def _inherited(self, phrase: Phrase, parts: Parts, resolver: Resolver) -> Moment | None:
        """The moment on the day of the time before it, where a person would hear it so."""
        previous = self.previous
        if previous is None:
            return None
        if previous.problem == "night" and previous.end and p.tiers(parts) == {p.CLOCK}:
            night = parts | {"part": day_part("dead_of_night")}
            return resolver.resolve(night, previous.end.date() - DAY)
        if previous.start is None:
            return None
        day: date = previous.start.astimezone(resolver.now.tzinfo).date()
        if "days_after_previous" in parts:
            return resolver.resolve(parts, day + parts["days_after_previous"] * DAY)
        if not p.is_time_of_day(parts) or previous.kind != "moment" or not previous.has_day or previous.vague:
            return None
        moment = resolver.resolve(self._near(phrase, parts, previous), day)
        if moment.start is None:
            return None if previous.past else moment
        if self.previous_phrase and not self._depends(phrase, previous, moment.start):
            return None
        if previous.past and resolver.prefer == "future" and not self._tells_of_past(phrase):
            return None
        if not previous.past and not resolver.ahead(moment.start) and resolver.prefer == "future":
            return None
        alone = resolver.resolve(parts).start
        return replace(moment, alternative=alone if alone != moment.start and not previous.past else None)

    def _near(self, phrase: Phrase, parts: Parts, previous: TimeExpression) -> Parts:
        """A bare hour goes to the half of the day that the time before it is in."""
        hour = hours.time_of_day(parts)
        if hour is None or previous.start is None or not hours.is_open(parts):
            return parts
        if not previous.has_clock and not previous.has_part:
            return parts
        earlier, other = hours.since_midnight(previous.start), hours.other_half(hour)
        if other > hour:
            fits = hour < earlier - _NEARBY <= other
        else:
            fits = earlier - _NEARBY <= other <= earlier and bool(
                cue("setting_out").within(self.setting.clause(phrase))
            )
        return parts | {"clock": hours.as_clock(other)} if fits else parts

    def _tells_of_past(self, phrase: Phrase) -> bool:
        clause = self.setting.clause(phrase)
        return bool(cue("happened").within(clause)) and not cue("request").within(clause)

    def _depends(self, phrase: Phrase, previous: TimeExpression, start: datetime) -> bool:
        gap = self._gap(phrase)
        if cue("aside").within(gap) or (previous.deadline and not previous.has_clock):
            return False
        is_timed = previous.has_clock or previous.has_part
        if is_timed and previous.start and start < previous.start and cue("new_topic").within(gap):
            return False
        # 明早的飞机，晚上收拾行李: that is the evening before.
        return not (start.hour >= 17 and cue("preparing").within(self.setting.after(phrase)))
