"""Requests about when: nagging, pausing, skipping, leads, moves and snoozes."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from core.chinese.time import find_duration
from core.chinese.words import words
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause, Request
from core.dialogue.requests.content import replacement
from core.dialogue.requests.description import Description, fits_anything, is_verb
from core.model.change import Change


def nagging(clause: Clause) -> Request | None:
    """每十分钟催我一次; 别催了."""
    if clause.has(cues.CALM):
        return clause.asks("calm", clause.without(cues.CALM), sure=True)
    every = next((said.offset for said in clause.times if said.kind == "nag"), None)
    if not every and not clause.has(cues.NAG):
        return None
    every = every or find_duration(clause.typed)
    change = Change(verb="nag", minutes=max(1, every // timedelta(minutes=1)) if every else None)
    return Request(change, clause.without(cues.NAG, cues.NAG_WORDS), clause)


def cycle_control(clause: Clause) -> Request | None:
    """跳过一次; 先停两周; 恢复吧."""
    if clause.has(cues.RESUME):
        sure = clause.has(cues.ENTRY) or bool(
            re.search("(?:^|[给帮]我|[那这][个条](?:可以)?)恢复(?![得的期])", clause.plain)
        )
        return clause.asks("resume", clause.without(cues.RESUME), sure=sure)
    if (found := cues.SKIP.search(clause.masked)) and not _has_leave_to_ask(clause):
        return clause.asks(
            "skip",
            clause.without(cues.SKIP),
            sure="假" not in found[0],
            only="cycle" if "假" in found[0] else None,
        )
    if clause.has(cues.PAUSE) and not (clause.has(cues.AGAIN) and not clause.has(cues.ENTRY)):
        about = clause.without(cues.PAUSE, cues.LENGTH, cues.UNTIL, cues.FOR_A_WHILE, cues.AGAIN)
        return clause.asks("pause", about, {"period": _pause_length(clause)}, sure=True)
    return None


def _has_leave_to_ask(clause: Clause) -> bool:
    """八点跟老师请个假 is a thing to do."""
    return clause.has(cues.ASKS_LEAVE_OF) and not clause.has(cues.BY_REQUEST) and not clause.has(cues.IS_NEWS)


def ending(clause: Clause) -> Request | None:
    """提醒到月底就停."""
    until = re.search("[到至](?=.)", clause.plain)
    last = clause.part(until.end()).period if until and clause.has(cues.END) else None
    return (
        Request(Change(verb="end", to=last[1]), clause.without(cues.END), clause, only="cycle")
        if last
        else None
    )


def from_now_on(clause: Clause) -> Request | None:
    """钙片以后隔天吃, of a cycle that stands, gives it a new rule or clock time."""
    timed = [said for said in clause.times if said.cycle or (said.has_clock and not said.has_day)]
    if not timed or not clause.has(cues.FOR_GOOD):
        return None
    return Request(Change(verb="move", when=timed[0].text), clause.masked, clause, only="cycle")


def going_on(clause: Clause) -> Request | None:
    """接着跳广场舞 resumes it, if it is paused."""
    return clause.asks("resume", clause.without(cues.GO_ON)) if clause.has(cues.GO_ON) else None


def _pause_length(clause: Clause) -> tuple[datetime, datetime] | None:
    period, length = clause.period, find_duration(clause.typed)
    if cues.FOR_A_WHILE.within(clause.plain):
        return None
    if period and (clause.has(cues.UNTIL) or clause.has(cues.AGAIN)):
        return clause.now, period[0] if period[0] > clause.now else period[1]
    if length and not (period and "这" in clause.plain):
        return clause.now, clause.now + length
    return period


def lead(clause: Clause) -> Request | None:
    """提前半小时提醒我."""
    ahead = [said for said in clause.times if said.kind == "lead"]
    sets_its_own_time = len(ahead) < len(clause.times) and not clause.has(cues.TIME_NAMES_IT)
    if not ahead or not clause.has(cues.LEAD) or sets_its_own_time:
        return None
    return Request(
        Change(verb="lead", when=ahead[0].text, as_well=clause.has(cues.AS_WELL)),
        clause.without(cues.LEAD_WORDS),
        clause,
    )


def move(clause: Clause) -> Request | None:
    """往后推半小时; 把开会改到周五; 改个时间."""
    if clause.has(cues.KEEP) or _is_new_with_a_lead(clause):
        return None
    if (found := cues.MOVE_BY.search(clause.plain)) and not clause.has(cues.AGAIN):
        left = clause.part(0, found.start())
        way = "推迟" if found[0][0].isascii() else found[0]
        plainly = not _tells_how_early(clause)
        moved = _moving(clause, left, left.masked, way + clause.typed[found.end() :], plainly=plainly)
        return replace(moved, yields=not plainly)
    for found in cues.MOVE_TO.finditer(clause.plain):
        right = clause.part(found.end())
        if not right.masked.lstrip("那这个").startswith("□"):
            continue
        left, tail = clause.part(0, found.start()), right.without(cues.AFTER_THE_TIME)
        if Description.of(left.masked):
            return _moving(clause, left, left.masked, right.typed, plainly=bool(found["plainly"]))
        if Description.of(tail) and cues.REWRITE.match(found[0]):
            return replacement(clause, left.masked, "", right)
        return _moving(clause, left, tail, right.typed, plainly=bool(found["plainly"]))
    if cues.MOVE_SOMEWHEN.within(clause.plain):
        return clause.asks("move", clause.without(cues.MOVE_SOMEWHEN), needs="fresh")
    return None


def _is_new_with_a_lead(clause: Clause) -> bool:
    """明天三点开会提前半小时提醒我, as it is dictated."""
    kinds = [said.kind for said in clause.times]
    if "lead" not in kinds or len(kinds) < 2 or clause.has(cues.TIME_NAMES_IT):
        return False
    return cues.LEAD_IS_ASKED.within(clause.plain) and not cues.MOVES_A_DAY.within(clause.plain)


def _tells_how_early(clause: Clause) -> bool:
    """提前半小时到 and 比上次晚了三天 describe something."""
    found = cues.HOW_EARLY.search(clause.plain)
    if not found or clause.has(cues.BY_REQUEST):
        return cues.LATENESS.within(clause.plain)
    first = words(found["next"])[0]
    return first.text in ("都", "就") or (first.tag[0] == "v" and first.text not in ("开始", "响"))


def put_off(hindrance: Clause, clause: Clause) -> Request | None:
    """明天取不了了，得等到后天."""
    until = cues.NOT_UNTIL.search(clause.masked)
    if not until or not (unable := cues.UNABLE.search(hindrance.masked)) or clause.has(cues.NEW_REMINDER):
        return None
    when = "".join(said.text for said in clause.part(until.end()).times[:1])
    about = f"{hindrance.masked[: unable.start()]} {unable['deed']}"
    return hindrance.asks("move", about, {"when": when}, deeds=[unable["deed"]]) if when else None


def _moving(clause: Clause, left: Clause, about: str, when: str, *, plainly: bool) -> Request:
    return replace(
        left.asks("move", about, {"when": when}, sure=plainly and clause.is_an_order), clause=clause
    )


def snooze(clause: Clause) -> Request | None:
    """半小时后再叫我; 明天再买; 等我十分钟; 五点提醒我."""
    if cues.A_WHILE_LONGER.match(clause.plain) and not clause.has(cues.WAIT):
        return Request(Change(verb="snooze", when=clause.typed), "", clause, needs="notice")
    marks = (cues.AGAIN, cues.DO_THEN, cues.NOT_YET, cues.REMIND_ME)
    if not (any(map(clause.has, marks)) or cues.LATER.within(clause.plain) or cues.WAIT.within(clause.plain)):
        return None
    timed = any(said.kind == "moment" for said in clause.times)
    vague, length = cues.LATER.within(clause.plain), find_duration(clause.typed)
    about = clause.without(cues.AGAIN, cues.LATER, cues.WAIT, cues.REMIND_ME, cues.LENGTH)
    request = Request(Change(verb="snooze", when=clause.typed), about, clause)
    if (again := cues.AGAIN.search(clause.masked)) and (timed or vague or length or "提醒" in again[0]):
        if not Description.of(after := clause.masked[again.end() :]):
            return replace(request, may_be_a_reason=True)
        # In 到药店再提醒我买纱布, 再 means "as well", unless the gauze is already there.
        return request if timed or vague or length else replace(request, about=after)
    if timed and (then := cues.DO_THEN.search(clause.masked)):
        if clause.has(cues.LATE_AFTER_ALL):
            return replace(request, change=Change(verb="move", when=clause.typed), deeds=[then["deed"]])
        if then["deed"] == "有":
            return replace(request, about=clause.masked[: then.start()], yields=True)
        return replace(request, deeds=[then["deed"]])
    if undone := cues.NOT_YET.match(clause.masked):
        deeds = [deed for deed in [undone["deed"]] if deed and is_verb(deed)]
        return Request(Change(verb="snooze"), "", clause, deeds=deeds, needs="notice")
    waits = vague or (length and cues.WAIT.within(clause.plain))
    if not waits and not (timed and clause.has(cues.REMIND_ME)):
        return None
    # 明早八点叫我 is an alarm of its own, whatever has just been announced.
    another_day = any(
        said.has_clock and not said.offset and said.start and said.start.date() != clause.now.date()
        for said in clause.times
    )
    if another_day and clause.has(cues.WAKE):
        return None
    if not Description.of(about).terms:
        return replace(request, needs="fresh")
    return replace(request, needs="notice", may_be_a_reason=True) if clause.has(cues.EXCUSE) else None


def bare_time(clause: Clause) -> Request | None:
    """晚上吧, as the last word on something."""
    settles = clause.plain.endswith(("吧", "好了", "得了"))
    if not settles or not clause.is_only_a_time:
        return None
    return Request(Change(verb="move", when=clause.typed), "", clause, needs="fresh")


def will_do(clause: Clause) -> Request | None:
    """明天上午写, of what the talk names; and just after its notification, 周报明天写."""
    found = cues.WILL_DO.match(clause.masked)
    if not found or not is_verb(deed := found["deed"]):
        return None
    if any(said.past or said.kind != "moment" or said.deadline for said in clause.times):
        return None
    request = Request(Change(verb="snooze", when=clause.typed), found["topic"], clause, deeds=[deed])
    if request.description:
        return None if fits_anything(deed) else replace(request, needs="notice")
    return replace(request, needs="fresh", yields=True)


def is_at(clause: Clause) -> Request | None:
    """电影是三点二十的 puts right the time of something that has one."""
    found = cues.IS_AT.match(clause.masked)
    if not found or not Description.of(found["topic"]) or clause.times[0].cycle or not clause.clock:
        return None
    return Request(Change(verb="move", when=clause.times[0].text), found["topic"], clause, only="one-off")


def that_one_then(clause: Clause) -> Request | None:
    """开药那个周三提醒我 gives a time to what is there already."""
    found = cues.THAT_ONE_THEN.match(clause.masked)
    if not found or not Description.of(found["topic"]):
        return None
    return Request(Change(verb="move", when=clause.times[0].text), found["topic"], clause)
