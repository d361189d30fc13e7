"""Phrases that stand apart but make one time: self-corrections, lists, a day here and its hour there."""

from collections.abc import Callable
from itertools import pairwise
from typing import cast

from core.chinese.time import parts as p
from core.chinese.time.parts import Parts, Phrase
from core.chinese.time.setting import Setting
from core.chinese.time.vocabulary import cue, is_noun

_LONGEST_CORRECTION = 24
_LONGEST_ASIDE = 16
_LONGEST_NAME = 4
_QUALIFIERS = {"lunar", "zone"}
_LENGTH_ROLES = ("offset", "lead", "every", "lasting")


def merge(
    found: list[Phrase], setting: Setting, takes: Callable[[Phrase, Phrase, Setting], bool]
) -> list[Phrase]:
    """The phrases that are left when each has been offered to the one before it."""
    merged: list[Phrase] = []
    for phrase in found:
        if not merged or not takes(merged[-1], phrase, setting):
            merged.append(phrase)
    return merged


def takes_correction(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """三点，不对，四点: the last one said, keeping what it does not restate."""
    text = setting.text
    if first.retracted and p.tiers(second.parts) and second.parts.items() <= first.retracted.items():
        # "两点我还没醒" explains the correction, and asks for nothing.
        is_remark = not cue("request").within(setting.clause(second))
        if is_remark and _correction_start(first, second, setting) is None:
            first.absorb(second)
            return True
    denial = cue("negation").before(text, second.start, first.end)
    if denial and cue("but_rather").after(setting.rest, second.end):
        return False  # 明天不是三点，是四点: it is the next phrase that corrects.
    if denial and denial[0][-1] != " " and not setting.after(second).strip("啊呀哦哈"):
        second.reach_back(denial.start())
        first.absorb(second)
        return True
    start = _correction_start(first, second, setting)
    corrected = _corrected(first.parts, second.parts) if start is not None else None
    if start is None or corrected is None:
        return False
    if opening := cue("negation").before(text, first.start) or cue("near_former").before(text, first.start):
        first.reach_back(opening.start())
    first.retracted, first.parts = first.parts, corrected
    first.marks |= second.marks - {"until"}
    second.reach_back(start)
    first.absorb(second)
    return True


def _correction_start(first: Phrase, second: Phrase, setting: Setting) -> int | None:
    """Where the words that take `first` back begin, if they lead up to `second`."""
    text = setting.text
    limit = max(first.end, second.start - _LONGEST_CORRECTION)
    position, said = second.start, set[str]()
    while position > limit:
        for name in ("correction", "change", "correction_glue"):
            if found := cue(name).before(text, position, limit):
                position = found.start()
                said.add(name)
                break
        else:
            break
    words, gap = text[position : second.start], text[first.end : second.start]
    if _thinks_again(first, second, gap, setting):
        return first.end
    if "correction" in said:
        return position
    if "是" in words and cue("negation").before(text, first.start):
        return position
    if "change" not in said:
        return None
    if position == first.end:
        return position if words.strip() != "还是" else None  # 三点还是四点 is a question.
    if cue("near_former").before(text, first.start):
        return position
    return position if cue("filler").after(text, position) and setting.bare(second) else None


def _thinks_again(first: Phrase, second: Phrase, gap: str, setting: Setting) -> bool:
    """A correction with no word for it: 七点，哦七点半; 三点太早了，四点吧; 下周嗯下周四."""
    if not gap or len(gap) > _LONGEST_ASIDE or not p.tiers(first.parts) & p.tiers(second.parts):
        return False
    if cue("turned_down").fills(gap):
        return setting.after(second).startswith("吧")
    is_fuller = first.parts.items() <= second.parts.items() and cue("filler").fills(gap) and "、" not in gap
    return (is_fuller and not p.repeats(first.parts)) or cue("second_thought").fills(gap)


def _corrected(old: Parts, new: Parts) -> Parts | None:
    if "length" in new:
        role = next((role for role in _LENGTH_ROLES if role in old), None)
        return cast(Parts, {**old, role: new["length"]}) if role else None
    if "lead" in old or "lead" in new or "count" in old or "count" in new:
        return new if old.keys() & new.keys() else None
    named = p.tiers(new)
    if not named or not p.tiers(old):
        return None
    if any("offset" in parts and parts["offset"].exact for parts in (old, new)):
        return new
    dropped = set(named)
    if named & p.DATE_TIERS:
        dropped |= {tier for tier in p.DATE_TIERS if tier > min(named)} if "months" not in new else set()
        if p.DAY in named and "weekdays" not in new and "weekend" not in new:
            dropped.add(p.WEEK)
        if p.DAY in named and "monthdays" not in new and "stretch" not in new:
            dropped |= {p.YEAR, p.MONTH}
        if "weeks_on" in new and "weekdays" in old:
            dropped -= {p.DAY} - named
    if "clock" in new and "part" in old and "part" not in new and not _within(new, old):
        dropped.add(p.PART)
    if "part" in new and "clock" in old and "clock" not in new and not _within(old, new):
        dropped.add(p.CLOCK)
    kept = p.without(old, dropped)
    kept.pop("to", None)
    kept.pop("impossible", None)
    return kept | new


def _within(with_clock: Parts, with_part: Parts) -> bool:
    """Whether the hour can be in that part of the day: after 上午十点, 两点 cannot."""
    part, clock = with_part["part"], with_clock["clock"]
    hour = clock.hour if clock.hour > 12 else part.dial + (clock.hour - part.dial) % 12
    return part.opens - 1 <= hour <= part.closes + 3 - 2 * (part.closes <= 12)


def with_lists(found: list[Phrase], setting: Setting) -> list[Phrase]:
    """Days in a list. A cycle's become one phrase; single days stay apart, and share their hour."""
    runs: list[list[Phrase]] = []
    for phrase in found:
        if runs and _continues_list(runs[-1][-1], phrase, setting):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    merged: list[Phrase] = []
    for run in runs:
        head, tail = run[0], run[-1]
        weekly = "weekdays" in head.parts and "weeks_on" not in head.parts and len(run) > 1
        repeating = p.repeats(head.parts) or (weekly and (len(run) > 2 or _is_habitual(run, setting.text)))
        if len(run) > 1 and repeating and _differ_in_one_way(run):
            merged.append(_as_one(run))
            continue
        for phrase in run:
            phrase.parts = p.only(head.parts, {p.REPEAT}) | phrase.parts | p.only(tail.parts, p.TIME_TIERS)
        for phrase in run[:-1]:
            phrase.marks.add("listed")
        merged += run
    return merged


def share_hours(found: list[Phrase]) -> None:
    """明天和后天都要七点起床: an hour that the last day of a list took from further on is every day's."""
    for later, phrase in pairwise(reversed(found)):
        if "listed" in phrase.marks and not p.has_time(phrase.parts):
            phrase.parts |= p.only(later.parts, p.TIME_TIERS)


def _continues_list(first: Phrase, second: Phrase, setting: Setting) -> bool:
    if (
        p.has_time(first.parts)
        or "to" in first.parts
        or not (p.has_date(first.parts) and p.has_date(second.parts))
    ):
        return False
    if p.repeats(second.parts) and not p.repeats(first.parts):
        return False
    gap = setting.between(first, second)
    return len(gap) < 4 and cue("list").fills(gap) and ("," not in gap or p.repeats(first.parts))


def _is_habitual(run: list[Phrase], text: str) -> bool:
    """周二周四都, or the days that a cycle leaves out."""
    closes = cue("near_always").after(text, run[-1].end) or cue("after_excepted").after(text, run[-1].end)
    return bool(closes or cue("before_excepted").before(text, run[0].start))


def _differ_in_one_way(run: list[Phrase]) -> bool:
    """One rule can hold several months or several days, but not 3月8号和10月1号, nor two festivals."""
    months = {phrase.parts["months"] for phrase in run if "months" in phrase.parts}
    days = {_days_of_month(phrase.parts) for phrase in run} - {()}
    return (len(months) < 2 or len(days) < 2) and not any("festival" in phrase.parts for phrase in run)


def _as_one(run: list[Phrase]) -> Phrase:
    head = run[0]
    parts = head.parts | p.only(run[-1].parts, p.TIME_TIERS)
    for other in (phrase.parts for phrase in run[1:]):
        if "weekdays" in other or "weekend" in other:
            parts["weekdays"] = _union(parts.get("weekdays", ()), other.get("weekdays", (5, 6)))
        if "months" in other:
            parts["months"] = _union(parts.get("months", ()), other["months"])
        if days := _days_of_month(other):
            parts["monthdays"] = _union(_days_of_month(parts), days)
    head.parts = parts if p.repeats(parts) else parts | {"each": True}
    head.marks |= run[-1].marks
    head.extend(run[-1].end)
    return head


def _days_of_month(parts: Parts) -> tuple[int, ...]:
    return parts.get("monthdays") or ((parts["stretch"].usual,) if "stretch" in parts else ())


def _union(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(sorted({*first, *second}, key=lambda number: (number < 0, number)))


def takes_qualifier(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """A calendar or a zone that is named apart from its time: 九月十二，是农历的."""
    qualifier, time = (second, first) if second.parts.keys() <= _QUALIFIERS else (first, second)
    if not qualifier.parts.keys() <= _QUALIFIERS or second.start - first.end > 2 * _LONGEST_ASIDE:
        return False
    if not time.parts.keys() & ({"monthdays"} if "lunar" in qualifier.parts else {"clock", "part"}):
        return False
    if qualifier.parts.keys() & time.parts.keys() or cue("negation").before(setting.text, qualifier.start):
        return False
    if qualifier is second and not setting.bare(second) and setting.after(second) != "的":
        return False
    first.parts, first.marks = time.parts | qualifier.parts, time.marks
    first.absorb(second)
    return True


def takes_routine(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """In 六点下班, 下班 is what happens, and no time of its own: it is dropped, and stays in the content."""
    is_routine = second.parts.keys() == {"part"} and second.parts["part"].routine
    if not is_routine or not p.has_time(first.parts) or not setting.together(first, second):
        return False
    gap = setting.between(first, second)
    if len(gap) > 5 and cue("request").within(setting.after(second)):
        return False
    setting.give_back(second)
    return True


def takes_rest_of_time(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """周五提醒我交材料，下午三点: one time in two places."""
    old, new = p.tiers(first.parts), p.tiers(second.parts)
    both = first.parts.keys() | second.parts.keys()
    if (
        not old
        or not new
        or p.REPEAT in old | new
        or both & {"lead", "reach", "around", "days_after_previous"}
    ):
        return False
    if "offset" in second.parts or ("offset" in first.parts and first.parts["offset"].exact):
        return False
    if cue("aside").within(setting.between(first, second)):
        return False
    if min(new) > max(old):
        fits = _narrows(first, second, setting)
    else:
        fits = max(new) < min(old) and not setting.together(first, second) and setting.bare(second)
    if not fits and _tells_the_hour(first, second, setting):
        fits = True
        _take_clause(second, setting)
    if fits:
        first.parts |= second.parts
        first.marks |= second.marks
        first.absorb(second)
    return fits


def _narrows(first: Phrase, second: Phrase, setting: Setting) -> bool:
    if "days_on" in second.parts or "festival" in second.parts or "weeks_on" in second.parts:
        return False
    if "weekdays" in second.parts and "weeks_on" not in first.parts:
        return False
    gap, following = setting.between(first, second), setting.after(second)
    if first.parts.get("days_on", 0) < 0 and cue("request").within(setting.clause(second)):
        return False
    if not setting.together(first, second):
        if setting.bare(first) or setting.bare(second):
            return True
        return cue("bare").fills(setting.before(second)) and bool(cue("venue").after(following, 0))
    if cue("bare").fills(gap):
        return True
    if len(gap) > _LONGEST_ASIDE or cue("new_topic").within(gap) or cue("next_step").within(gap):
        return False
    # 明天提醒我订七点的位子: that is the table's hour. And two requests have a time each.
    return not (
        cue("request").within(gap) and (following.startswith("的") or cue("request").within(following))
    )


def _tells_the_hour(first: Phrase, second: Phrase, setting: Setting) -> bool:
    """周六搬家，师傅说八点到: the later clause says when the first thing is, and is no need of its own."""
    if "clock" not in second.parts or not p.is_time_of_day(second.parts) or "deadline" in first.marks:
        return False
    if max(p.tiers(first.parts)) not in (p.DAY, p.PART) or not p.has_date(first.parts):
        return False
    if p.tiers(first.parts) & p.tiers(second.parts) or setting.together(first, second):
        return False
    if len(setting.between(first, second)) > 2 * _LONGEST_ASIDE:
        return False
    leading, following = setting.before(second), setting.after(second).rstrip("了啊呀吧哦呢哈嘛啦.~ ")
    if cue("new_topic").within(leading) or cue("next_step").within(leading) or "现在" in leading:
        return False
    subject = setting.clause(first)
    if (occasion := cue("occasion").within(leading)) and occasion[0] not in subject:
        return False
    ending = cue("attending").after(following, 0)
    if following and not (ending and ending.end() == len(following)):
        return False
    is_same_thing = len(leading) > 1 and leading[:2] in subject
    return (
        is_same_thing
        or following.startswith("才")
        or cue("bare").fills(cue("party").remove(leading))
        or bool(cue("telling").before(leading, len(leading)))
    )


def _take_clause(phrase: Phrase, setting: Setting) -> None:
    """With its hour gone, 师傅说…到 would be a stump. A vehicle or a destination is still worth keeping."""
    leading, following = setting.before(phrase), setting.after(phrase)
    if cue("vehicle").within(leading + following) or not setting.text.startswith(following, phrase.end):
        return
    phrase.reach_back(phrase.start - len(leading))
    if not (following.startswith("到") and len(following) > 2):
        phrase.extend(phrase.end + len(following))


def without_labels(found: list[Phrase], setting: Setting) -> list[Phrase]:
    """In 5号牛明天打针 the day is 明天, and the number only says which one."""
    labels = [first for first, second in pairwise(found) if _is_label(first, second, setting)]
    for label in labels:
        setting.give_back(label)
    starts = {label.start for label in labels}
    return [phrase for phrase in found if phrase.start not in starts]


def _is_label(first: Phrase, second: Phrase, setting: Setting) -> bool:
    if first.parts.keys() != {"monthdays"} or setting.text[first.end - 1] != "号":
        return False
    if not p.has_date(second.parts) or "monthdays" in second.parts or not setting.together(first, second):
        return False
    thing = setting.between(first, second).partition("的")[0]
    return 0 < len(thing) <= _LONGEST_NAME and not cue("occasion").within(thing) and is_noun(thing)
