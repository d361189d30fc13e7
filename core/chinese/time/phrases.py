"""Pieces that stand side by side become phrases: 下周三 + 下午 + 三点 + 之前."""

from core.chinese.time import parts as p
from core.chinese.time import rules
from core.chinese.time.grammar import pieces
from core.chinese.time.parts import DayPart, Mark, Parts, Phrase
from core.chinese.time.tokens import Token
from core.chinese.time.vocabulary import any_cue, cue, day_part, masks

__all__ = ["phrases", "rules"]

_LONGEST_GAP = 10
_USUAL_RUNS = ((0, 2, 4), (1, 3, 5), (1, 3), (5, 6))
_STANDS_ALONE = {"length", "lasting", "count", "nag"}
_AFTER = ("after_rough", "after_plain", "after_deadline", "after_after", "near_deadline_after")
_BEFORE = ("before_rough", "before_deadline", "before_since", "before_plain", "near_deadline_before")
_NAMES_A_DAY = {"days_on", "weekdays", "weekend", "monthdays"}
_COUNTED_FROM_NOW = {"days_on", "weeks_on", "months_on", "years_on", "offset", "days_after_previous"}


def phrases(text: str) -> list[Phrase]:
    """The phrases of a normalised text, in order."""
    found: list[Phrase] = []
    for piece in _without_themes(pieces(masks().remove(text, "□")), text):
        last = found[-1] if found else None
        joined = last and _joined(last.parts, piece.value, text[last.end : piece.start], text[piece.start])
        if last and joined:
            last.parts = joined
            last.extend(piece.end)
        else:
            found.append(Phrase(piece.value, [(piece.start, piece.end)]))
    if not found:
        return found
    found = _with_ranges(_with_weeks(found), text)
    for index, phrase in enumerate(found):
        _mark_after(phrase, text, found[index + 1].start if index + 1 < len(found) else len(text))
        _mark_before(phrase, text, found[index - 1].end if index else 0)
    return found


def _without_themes(found: list[Token], text: str) -> list[Token]:
    """周五圣诞节活动 is held on Friday, whenever the festival is."""
    themes = [
        piece
        for piece in found
        if piece.value.keys() == {"festival"} and cue("festivity").after(text, piece.end)
    ]
    if not themes:
        return found
    days = [piece for piece in found if not _NAMES_A_DAY.isdisjoint(piece.value)]

    def is_dated(theme: Token) -> bool:
        gaps = (text[min(theme.end, day.end) : max(theme.start, day.start)] for day in days)
        return any(len(gap) <= _LONGEST_GAP and "," not in gap for gap in gaps)

    return [piece for piece in found if piece not in themes or not is_dated(piece)]


def _joined(first: Parts, second: Parts, gap: str, initial: str) -> Parts | None:
    """The two as one time, if they are."""
    if gap and (len(gap) > _LONGEST_GAP or not cue("glue").fills(gap)):
        return None
    if "elliptic" in second and p.has_time(first):
        return None
    if not _STANDS_ALONE.isdisjoint([*first, *second]) or "lead" in second or "only_asked" in first:
        return None
    old, new = p.tiers(first), p.tiers(second)
    if "lead" in first:
        fits = p.is_time_of_day(second) and not first["lead"].exact and min(new) > max(old, default=0)
        return first | second if fits else None
    if not old or not new:
        return first | second
    if "offset" in second and second["offset"].exact and max(old) < p.CLOCK and not gap:
        return _later_that_day(first, second)
    if "offset" in second or ("offset" in first and first["offset"].exact):
        return None
    if min(new) > max(old):
        return None if p.repeats(first) and _COUNTED_FROM_NOW & second.keys() else first | second
    if initial.isascii() and initial.isalpha() and old.isdisjoint(new) and "," not in gap:
        return first | second  # English also runs from small to large: 3pm tomorrow.
    if max(old) == p.PART and "part" in first and "part" in second and new <= p.TIME_TIERS:
        part = _narrowed(first["part"], second["part"])
        return first | second | {"part": part} if part else None
    if max(old) == p.DAY and p.DAY in new and not p.repeats(first) and not p.repeats(second):
        return _restated(first, second, gap)
    return None


def _later_that_day(day: Parts, soon: Parts) -> Parts | None:
    """今天晚点 is soon; 明天晚些时候 is tomorrow afternoon."""
    if day == {"days_on": 0}:
        return soon
    if not soon["offset"].rough:
        return None
    return day if "part" in day else day | {"part": day_part("afternoon")}


def _narrowed(first: DayPart, second: DayPart) -> DayPart | None:
    """晚上睡前, 今晚凌晨."""
    if first.closes >= 24 and second == day_part("small_hours"):
        return day_part("dead_of_night")
    return second if first.opens <= second.closes - 2 and second.opens < first.closes else None


def _restated(first: Parts, second: Parts, gap: str) -> Parts | None:
    """One day named twice: 3月5号周四, 明天冬至, 今天今晚."""
    time_of_day = p.only(second, p.TIME_TIERS)
    if "days_after_previous" in second:
        return first | time_of_day | ({"shift": 1} if second["days_after_previous"] else {})
    if "days_on" in first and first["days_on"] == second.get("days_on"):
        return first | second
    if "、" in gap or ("," in gap and "months" not in first and "months" not in second and "是" not in gap):
        return None
    names = ("days_on", "monthdays", "festival", "weekdays", "weekend")
    old, new = (next((name for name in names if name in parts), None) for parts in (first, second))
    if not old or not new or old == new or {old, new} == {"weekdays", "weekend"}:
        return first | second if old == "weekend" and new == "weekdays" else None
    if "weeks_on" in first or names.index(old) < names.index(new):
        return first | time_of_day
    return second


def _with_weeks(found: list[Phrase]) -> list[Phrase]:
    """每周一三五跑步，二四游泳: weekdays with no 周 borrow the one before, or else need an hour."""
    kept: list[Phrase] = []
    week: Parts | None = None
    for phrase in found:
        parts = phrase.parts
        if parts.pop("elliptic", False):
            if week is None and not (p.has_time(parts) and parts["weekdays"] in _USUAL_RUNS):
                continue
            phrase.parts = (week or {}) | parts
        elif "weekdays" in parts:
            week = p.only(parts, {p.REPEAT, p.WEEK})
        kept.append(phrase)
    return kept


def _with_ranges(found: list[Phrase], text: str) -> list[Phrase]:
    """三点到五点, 周一到周五."""
    merged: list[Phrase] = []
    for phrase in found:
        last = merged[-1] if merged else None
        gap = text[last.end : phrase.start] if last and phrase.start - last.end < 6 else ""
        if last and gap.strip() and cue("range").fills(gap) and _is_range(last.parts, phrase.parts):
            closing = phrase.parts
            if not p.has_time(last.parts):
                # In 周一到周五早上七点, the hour is every day's.
                last.parts |= p.only(closing, p.TIME_TIERS)
                if "to" in closing and p.has_time(closing["to"]):
                    closing = closing | closing["to"]
                else:
                    closing = p.without(closing, p.TIME_TIERS)
            last.parts["to"] = last.parts.get("to", {}) | closing
            last.extend(phrase.end)
        else:
            merged.append(phrase)
    return merged


def _is_range(first: Parts, second: Parts) -> bool:
    if p.repeats(second) or "offset" in first or p.has_time(first.get("to", {})):
        return False
    if p.has_date(second):
        if p.repeats(first):
            return not p.has_time(first) and bool({"weekdays", "monthdays"} & first.keys() & second.keys())
        return "to" not in first and (p.has_date(first) or (p.has_time(first) and p.has_time(second)))
    return p.has_time(first) and p.is_time_of_day(second)


def _mark_after(phrase: Phrase, text: str, limit: int) -> None:
    """Take in what follows: 左右, 之前, 的时候."""
    if not any_cue(*_AFTER).after(text, phrase.end):
        return
    if "length" in phrase.parts:
        marks: tuple[Mark | None, ...] = ("rough",)
    else:
        marks = ("rough", None, "deadline", "after", None)
    for mark in marks:
        if found := cue(f"after_{mark or 'plain'}").after(text, phrase.end, limit):
            phrase.extend(found.end())
            phrase.marks |= {mark} if mark else set()
    if cue("near_deadline_after").after(text, phrase.end, limit):
        phrase.marks.add("deadline")


def _mark_before(phrase: Phrase, text: str, limit: int) -> None:
    """Take in what comes first: 大约, 最晚, 从."""
    if phrase.start == 0 or not any_cue(*_BEFORE).before(text, phrase.start, limit):
        return
    marks: tuple[Mark | None, ...] = ("rough", "deadline", "since", None)
    for mark in marks[:1] if "length" in phrase.parts else marks:
        if found := cue(f"before_{mark or 'plain'}").before(text, phrase.start, limit):
            phrase.reach_back(found.start())
            if mark:
                phrase.marks.add(mark)
            elif found[0].strip() == "到":
                phrase.marks.add("until")
    if "since" in phrase.marks and (found := cue("after_since").after(text, phrase.end)):
        phrase.extend(found.end())
    if cue("near_deadline_before").before(text, phrase.start, limit):
        phrase.marks.add("deadline")
