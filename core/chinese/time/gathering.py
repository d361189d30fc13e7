"""A cycle gathers what the rest of the sentence says of it: its hours, start, end, count and exceptions."""

from core.chinese.numerals import parse_integer
from core.chinese.time import parts as p
from core.chinese.time.parts import Length, Parts, Phrase
from core.chinese.time.setting import Setting
from core.chinese.time.vocabulary import cue

_DAILY: Parts = {"every": Length(1, "day")}
_LOOK_BACK = 3
_MOST_TIMES = 24
_FITS_UNIT = {
    "year": {"months", "festival", "season"},
    "month": {"monthdays", "stretch", "position"},
    "week": {"weekdays", "weekend"},
}


def with_cycles(found: list[Phrase], setting: Setting) -> list[Phrase]:
    merged: list[Phrase] = []
    cycle: Phrase | None = None
    for index, phrase in enumerate(found):
        _recognise(phrase, merged[-1] if merged else None, setting)
        if _as_nag(phrase, index > 0, setting):
            merged.append(phrase)
        elif cycle and _takes(cycle, phrase, setting, nearest=merged[-1] is cycle):
            continue
        elif p.repeats(phrase.parts):
            cycle = phrase
            for _ in range(_LOOK_BACK):
                if not merged or p.repeats(merged[-1].parts) or not _takes(cycle, merged[-1], setting):
                    break
                merged.pop()
            merged.append(cycle)
        else:
            merged.append(phrase)
    return merged


def _recognise(phrase: Phrase, previous: Phrase | None, setting: Setting) -> None:
    """Turn a phrase into a cycle where it repeats with no 每, and take in a 一次 further on."""
    parts, text = phrase.parts, setting.text
    if "length" in parts or (p.repeats(parts) and "per" not in parts):
        _take_frequency(phrase, setting)
    elif p.repeats(parts):
        return
    elif "lasting" in parts and not parts["lasting"].exact and _is_for_each_day(phrase, previous, setting):
        phrase.parts |= _DAILY
    elif "rounds" in parts:
        phrase.first = phrase.last = p.without(parts, p.TIME_TIERS) if p.has_date(parts) else None
        phrase.parts = p.only(parts, p.TIME_TIERS) | _DAILY
    elif "weekdays" in parts and "weeks_on" not in parts and "position" not in parts:
        working_week = parts["weekdays"] == (0,) and parts.get("to", {}).get("weekdays") in ((4,), (5,), (6,))
        listed = len(parts["weekdays"]) > 1 and (parts["weekdays"] != (5, 6) or p.has_time(parts))
        habitual = cue("near_always").after(text, phrase.end) or cue("near_henceforth").before(
            text, phrase.start
        )
        if listed or (p.has_time(parts) and (working_week or habitual)) or _all_at_an_hour(phrase, setting):
            parts["each"] = True
    elif _is_each_day_of_a_stretch(phrase, setting):
        phrase.first = phrase.last = p.without(parts, p.TIME_TIERS)
        phrase.parts = p.only(parts, p.TIME_TIERS) | _DAILY
    elif _lists_days(parts):
        # 下周一三五, 下个月5、8号: a cycle that ends with its week or month.
        period = p.only(parts, {p.YEAR, p.MONTH, p.WEEK})
        phrase.first = phrase.last = period or None
        phrase.parts = p.without(parts, {p.YEAR, p.MONTH, p.WEEK}) | {"each": True}
        if not period:
            phrase.parts["count"] = len(parts["monthdays"])
    elif p.is_time_of_day(parts):
        only_lasts = previous and "lasting" in previous.parts and "per" not in previous.parts
        lasts = previous and only_lasts and (setting.together(previous, phrase) or setting.bare(previous))
        if lasts or cue("near_henceforth").before(setting.rest, phrase.start):
            phrase.parts |= _DAILY
    elif p.has_time(parts) and parts.keys() & {"reach", "around"} and "offset" not in parts:
        phrase.first = phrase.last = p.without(parts, p.TIME_TIERS)
        phrase.parts = p.only(parts, p.TIME_TIERS) | _DAILY


def _is_for_each_day(lasting: Phrase, previous: Phrase | None, setting: Setting) -> bool:
    """连续五天提醒我; 八点吃药，连续五天."""
    follows_an_hour = previous and p.is_time_of_day(previous.parts) and not p.repeats(previous.parts)
    return bool(
        cue("request").after(setting.text, lasting.end) or (follows_an_hour and setting.bare(lasting))
    )


def _all_at_an_hour(phrase: Phrase, setting: Setting) -> bool:
    """周一到周五都要六点: a stretch of days, and then their hour."""
    return "to" in phrase.parts and cue("all_at").after(setting.rest, phrase.end) is not None


def _is_each_day_of_a_stretch(phrase: Phrase, setting: Setting) -> bool:
    """下周一到周五七点叫我 is a call on each of the days; 下周一到周五出差 is one trip."""
    closing = phrase.parts.get("to")
    if not closing or not p.has_date(closing) or p.has_time(closing):
        return False
    if "clock" not in phrase.parts:
        return _all_at_an_hour(phrase, setting)
    return bool(cue("each_time").after(setting.rest, phrase.end))


def _lists_days(parts: Parts) -> bool:
    """Whether several days are named, and not just as a stretch: 这周六日."""
    named = parts.get("monthdays") or (parts.get("weekdays", ()) if "weeks_on" in parts else ())
    return len(named) > 1 and (p.has_time(parts) or named[-1] - named[0] >= len(named))


def _take_frequency(phrase: Phrase, setting: Setting) -> None:
    """三个月换一次, 每周去三次."""
    parts = phrase.parts
    found = cue("how_often").after(setting.rest, phrase.end)
    if not found or ("length" in parts and setting.before(phrase).endswith(("了", "过", "有", "前"))):
        return
    times = parse_integer(found["times"]) or 1
    if "length" in parts:
        phrase.parts = {"every": parts["length"], "per": times, "habit": True}
    elif times > 1 and (p.has_time(parts) or p.has_date(parts) or parts.get("every", Length(1, "day")).exact):
        return  # 每天八点做三次 says how much to do, not how often.
    else:
        parts["per"] = times
    if cue("after_rough").after(setting.text, found.end()):
        phrase.marks.add("rough")
    phrase.spans.append(found.span("all"))


def _as_nag(phrase: Phrase, follows_a_time: bool, setting: Setting) -> bool:
    """每10分钟催我直到完成."""
    every = phrase.parts.get("nag") or phrase.parts.get("every")
    if not every or not every.exact or p.has_date(phrase.parts) or p.has_time(phrase.parts):
        return False
    opening_end = phrase.spans[0][1]
    nagging = cue("nagging").after(setting.text, opening_end)
    until = cue("until_done").within(setting.rest[opening_end : opening_end + 30])
    condition = cue("if_not_done").before(setting.rest, phrase.start)
    insists = (nagging and "催" in nagging[0]) or (condition and condition[0].endswith("就"))
    if not (until or "nag" in phrase.parts or (insists and (follows_a_time or condition))):
        return False
    phrase.parts = {"nag": every}
    phrase.spans = [
        (condition.start() if condition else phrase.start, nagging.end() if nagging else opening_end)
    ]
    if until:
        phrase.spans.append((opening_end + until.start(), opening_end + until.end()))
    return True


def _takes(cycle: Phrase, other: Phrase, setting: Setting, nearest: bool = True) -> bool:
    """Whether `other`, said before or after the cycle, is part of it. If so, it is taken in."""
    first, second = (cycle, other) if cycle.start < other.start else (other, cycle)
    gap = setting.between(first, second)
    if cue("aside").within(gap) or other.parts.keys() & {"lead", "nag"}:
        return False
    close = setting.together(first, second) and not cue("new_topic").within(gap)
    taken = _takes_extent(cycle, other, setting) or _takes_bound(cycle, other, setting, close)
    if not taken and nearest and _has_own_hour(cycle, other, setting):
        if _is_daily(cycle.parts) and cycle.excepted is None:
            cycle.excepted = p.without(other.parts, p.TIME_TIERS)
        other.parts["each"] = True
        if "weekend" in other.parts:
            other.parts["weekdays"] = (5, 6)
    elif not taken and nearest:
        linked = cue("bare").fills(gap) or cue("list").fills(gap) or setting.bare(other)
        if p.repeats(other.parts):
            taken = linked and _takes_cycle(cycle, other)
        elif p.is_time_of_day(other.parts):
            taken = _takes_time(cycle, other, setting, linked or close or setting.bare(cycle))
        elif p.tiers(other.parts):
            before = other is first and (cue("bare").fills(gap) or setting.bare(cycle))
            taken = (linked or close or before) and _takes_date(cycle, other, setting, before)
    if taken:
        cycle.absorb(other)
    return taken


def _is_daily(parts: Parts) -> bool:
    return parts.get("every") == _DAILY["every"] and not p.has_date(parts)


def _has_own_hour(cycle: Phrase, other: Phrase, setting: Setting) -> bool:
    """每天七点叫我，周末九点: the same thing at another hour on some days, which is a cycle of its own."""
    parts, said = cycle.parts, other.parts
    is_weekly = bool(said.keys() & _FITS_UNIT["week"]) and not said.keys() & {"weeks_on", "position"}
    if not is_weekly or "clock" not in parts or "clock" not in said or other.start < cycle.start:
        return False
    is_working_week = parts.get("day_kind") == "work" or parts.get("to", {}).get("weekdays") == (4,)
    return (_is_daily(parts) and setting.bare(other)) or (is_working_week and "weekend" in said)


def _takes_extent(cycle: Phrase, other: Phrase, setting: Setting) -> bool:
    """一共三次, 连着吃七天."""
    if other.parts.keys() & {"count", "lasting"}:
        cycle.parts |= p.without(other.parts, {p.REPEAT})
        return True
    length = other.parts.get("length")
    lead_in = cue("lasting").before(setting.rest, other.start) if length and not length.exact else None
    if not length or not (lead_in or _is_a_course(cycle, other, setting)):
        return False
    cycle.parts["lasting"] = length
    if lead_in:
        other.reach_back(lead_in.start())
    return True


def _is_a_course(cycle: Phrase, other: Phrase, setting: Setting) -> bool:
    """一天两次吃五天 needs no pause, where 每周练三天 would say how often. Its verb stays in the content."""
    if other.parts["length"].exact or "per" not in cycle.parts or not _is_daily(cycle.parts):
        return False
    return cue("course").before(setting.rest, other.start) is not None


def _takes_bound(cycle: Phrase, other: Phrase, setting: Setting, close: bool) -> bool:
    """从下周起, 到月底为止, 周日除外."""
    if not p.tiers(other.parts) or "every" in other.parts:
        return False
    text = setting.rest
    if other.parts.keys() & {"weekdays", "weekend", "day_kind"}:
        opening = cue("before_excepted").before(text, other.start)
        closing = cue("after_excepted").after(text, other.end)
        if opening or closing:
            cycle.excepted = other.parts
            other.spans = [
                (opening.start() if opening else other.start, closing.end() if closing else other.end)
            ]
            return True
    if p.repeats(other.parts):
        return False
    if cycle.last and (found := cue("included").within(setting.clause(other))):
        if closing := cue("included").after(text, other.end):
            other.extend(closing.end())
        return len(setting.clause(other)) <= len(found[0]) + 3
    return _takes_start(cycle, other, setting, close) or _takes_end(cycle, other, setting, close)


def _takes_start(cycle: Phrase, other: Phrase, setting: Setting, close: bool) -> bool:
    closing = cue("after_since").after(setting.rest, other.end)
    if cycle.first or "to" in other.parts or not (closing or other.marks & {"since", "after"}):
        return False
    if (
        not close
        and not setting.bare(cycle)
        and not cue("bare").fills(setting.clause(other).replace("起", ""))
    ):
        return False
    if p.is_time_of_day(other.parts) and not _within_a_day(cycle.parts):
        return False
    cycle.first = other.parts
    if not p.has_time(cycle.parts) and not _within_a_day(cycle.parts):
        cycle.parts |= p.only(other.parts, p.TIME_TIERS)
    if closing:
        other.extend(closing.end())
    return True


def _takes_end(cycle: Phrase, other: Phrase, setting: Setting, close: bool) -> bool:
    text = setting.rest
    opening = cue("before_until").before(text, other.start)
    closing = cue("after_until").after(text, other.end)
    if cycle.last or not (opening or closing or other.marks & {"until", "deadline"}):
        return False
    if p.is_time_of_day(other.parts) and not _within_a_day(cycle.parts):
        return False
    rest = cue("after_until").remove(cue("before_until").remove(setting.clause(other)))
    ends_clause = not cue("after_until").remove(setting.after(other)).strip("吧了啊就行")
    if not (cue("bare").fills(rest) or (opening and ends_clause) or (close and other.start < cycle.start)):
        return False
    cycle.last = other.parts
    other.spans = [(opening.start() if opening else other.start, closing.end() if closing else other.end)]
    return True


def _within_a_day(parts: Parts) -> bool:
    return "every" in parts and parts["every"].exact


def _takes_cycle(cycle: Phrase, other: Phrase) -> bool:
    """Two sayings of one cycle: 工作日每小时, 一天两次…每天八点."""
    old, new = cycle.parts, other.parts
    if "vague" in old or "vague" in new:
        cycle.parts = new if "vague" in old else old
        cycle.marks.add("rough")
    elif p.has_time(old) and p.has_time(new):
        if (
            p.without(old, p.TIME_TIERS) != p.without(new, p.TIME_TIERS)
            or len(cycle.more_times) >= _MOST_TIMES
        ):
            return False
        cycle.more_times.append(p.only(new, p.TIME_TIERS))
    elif p.has_date(old) and p.has_date(new):
        return False
    else:
        periods = [
            parts["every"] for parts in (old, new) if parts.get("every", _DAILY["every"]) != _DAILY["every"]
        ]
        if len(set(periods)) > 1:
            return False
        cycle.parts = old | new
        if periods:
            cycle.parts["every"] = periods[0]
    cycle.marks |= other.marks
    return True


def _takes_time(cycle: Phrase, other: Phrase, setting: Setting, near: bool) -> bool:
    parts = cycle.parts
    if _within_a_day(parts) and "to" not in other.parts and "clock" in other.parts:
        if near and not cycle.first:
            cycle.first = other.parts
            return True
        return False
    if not p.has_time(parts) or ("clock" not in parts and p.tiers(other.parts) == {p.CLOCK}):
        if near:
            cycle.parts |= other.parts
        return near
    if other.start < cycle.start or len(cycle.more_times) >= _MOST_TIMES:
        return False
    gap, clause = setting.between(cycle, other), setting.clause(other)
    if cue("list").fills(gap):
        other.reach_back(
            other.start - len(gap) if setting.text.endswith(gap, 0, other.start) else other.start
        )
    elif not setting.bare(other) or (cue("request").within(clause) and not cue("also").within(clause)):
        return False
    if "rounds" in parts:
        del parts["rounds"]
        cycle.parts |= other.parts
    else:
        cycle.more_times.append(other.parts)
    return True


def _takes_date(cycle: Phrase, other: Phrase, setting: Setting, leads_up: bool) -> bool:
    """Its day (九月初六，每年), or the stretch that it runs in (下周每天), or its first time."""
    parts, said = cycle.parts, other.parts
    every = parts.get("every")
    unit = every.unit if every else None
    is_dated = bool(said.keys() & {"weeks_on", "months_on", "days_on", "offset", "year", "years_on", "reach"})
    names_weekdays = bool(said.keys() & _FITS_UNIT["week"]) and unit in ("day", "hour", "minute")
    if (
        not p.has_date(parts)
        and not is_dated
        and (names_weekdays or said.keys() & _FITS_UNIT.get(unit or "", set()))
    ):
        if unit == "month" and "months" in said:
            cycle.first, said = said, p.without(said, {p.MONTH})
        cycle.parts = said | parts
        return True
    if not leads_up or cycle.first:
        return False
    cycle.first = said
    is_one_day = p.DAY in p.tiers(said) and not said.keys() & {"to", "holiday", "reach", "around", "weekend"}
    if _within_a_day(parts):
        cycle.last = said if "to" in said or not said.keys() & {"clock", "offset"} else None
    elif not is_one_day and setting.together(other, cycle):
        cycle.last = said
    if not p.has_time(parts) and not _within_a_day(parts):
        cycle.parts |= p.only(said, p.TIME_TIERS)
    return True
