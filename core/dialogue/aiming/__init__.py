"""Pairing a request with the memories that it means."""

from collections.abc import Sequence

from core.dialogue.aiming.aim import Aim, not_yet_done
from core.dialogue.aiming.by_hint import (
    by_its_day,
    by_its_notice,
    by_its_ticket,
    by_the_day_in_the_way,
    by_who_sends_word,
)
from core.dialogue.aiming.by_talk import (
    by_focus,
    by_its_verb,
    by_its_verb_alone,
    by_number,
    by_person,
    by_time,
)
from core.dialogue.aiming.by_words import CLOSE, FAIR, by_words, is_half_done
from core.dialogue.aiming.focus import Focus, find_focus
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests import Clause, Description, Request, cues
from core.dialogue.requests.closing import cancel, finish, is_not_done
from core.dialogue.requests.reasons import names_a_thing
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.times import TimeExpression

_ANSWERS_A_NOTICE = ("finish", "snooze", "calm", "nag")


async def find_aim(turn: Turn, request: Request, rest: Sequence[Clause]) -> Aim:
    """`rest` holds the message's other clauses, which may be what names the target."""
    notice_only = request.reports_running_out
    focus = await find_focus(turn, notice_first=request.verb in _ANSWERS_A_NOTICE, notice_only=notice_only)
    if notice_only and not focus.announced:
        return Aim()
    if numbered := await by_number(turn, request, focus):
        return numbered
    if description := request.description:
        excusable = request.may_be_a_reason and focus.just_announced
        found = await by_words(turn, request, description, focus, CLOSE if excusable else FAIR)
        if found or not excusable:
            return (
                found
                or by_its_notice(turn, request, focus)
                or await by_its_ticket(turn, request)
                or await by_its_day(turn, request)
                or await by_its_verb_alone(turn, request)
            )
        return await by_focus(turn, request, focus, doubtful=True)
    if not focus.replied and (
        named := await by_its_verb(turn, request)
        or await by_its_ticket(turn, request)
        or await by_the_day_in_the_way(turn, request, rest, focus)
        or await by_who_sends_word(turn, request, rest, focus)
    ):
        return named
    if request.verb in ("move", "snooze") and focus.fresh:
        rest = [clause for clause in rest if not _is_in_the_way(turn, request, clause)]
    context = _context(turn, request, rest)
    # 准备材料，提前一天 and 去买菜，带上袋子 go on about their own first clause.
    goes_on = request.verb == "add" or (request.change.when.startswith("提前") and request.verb == "move")
    if goes_on and not focus.replied and any(_is_a_new_task(turn, clause) for clause in rest):
        return Aim()
    if (
        request.clause.has(cues.AND_ALSO)
        and request.verb == "add"
        and any(_comes_before(turn, one, request) and names_a_thing(one.without(cues.EXCUSE)) for one in rest)
    ):
        return Aim()
    if context and not focus.replied and request.needs != "notice":
        least = CLOSE if focus.just_announced and request.verb == "snooze" and not request.deeds else FAIR
        found = await by_words(turn, request, context, focus, least)
        if found and _is_named_by(context, found, focus):
            return found
        if found and request.sure and not focus.fresh:
            return Aim(choices=found.hits + found.choices)
        # 报价单来不及了，推到周四 names its task, and Kept has no such task.
        names_a_task = any(
            Description.of(cues.EXCUSE.blank(one["task"], " "))
            for clause in rest
            for one in cues.UNFINISHED_TASK.finditer(clause.masked)
        )
        if (names_a_task and not focus.announced) or _sets_up_its_own(request, rest, focus):
            return Aim()
        may_answer = focus.just_announced and not (request.yields and request.verb == "snooze")
        if not may_answer and _is_said_of_the_rest(turn, request, rest, focus):
            return Aim()
    if not focus.replied and (
        told := await by_person(turn, request, rest) or await by_time(turn, request, focus)
    ):
        return told
    aim = await by_focus(turn, request, focus, doubtful=bool(context))
    aim.hits = [one for one in aim.hits if not is_half_done(turn, request, Candidate(one[0]))]
    if aim.hits and not (focus.replied or focus.announced) and _closes_another(request, rest):
        return Aim(choices=aim.hits if request.sure else [])
    return aim


def _is_named_by(context: Description, found: Aim, focus: Focus) -> bool:
    """One character of a reason, as the 车 of 师傅说堵车, is too little to pick a target by."""
    is_alone = sum(not term.is_verb for term in context.terms) < 2 and not focus.just_announced
    names = [term for term in context.terms if len(term.text) > 1 or (is_alone and not term.is_verb)]
    return any(
        focus.holds(memory) or any(map(Candidate(memory).has, names))
        for memory, _ in found.hits + found.choices
    )


def _is_said_of_the_rest(turn: Turn, request: Request, rest: Sequence[Clause], focus: Focus) -> bool:
    """Whether the other clauses are its subject, and no reason for changing what was last spoken of."""
    if request.yields:
        return not (request.verb in ("cancel", "skip") and any(one.cycle for one in focus.memories))
    if request.sure or request.verb not in ("move", "snooze"):
        return False
    # 翻译那篇摘要，排在明晚. A task that is in the way would have a time, or a 要.
    return any(
        not (clause.times or clause.has(cues.OBLIGED))
        and _comes_before(turn, clause, request)
        and _is_a_new_task(turn, clause)
        for clause in rest
    )


def _closes_another(request: Request, rest: Sequence[Clause]) -> bool:
    """游泳课不去了，取消吧 and 报告写完了，划掉 name their thing, and Kept has none by that name."""
    if request.verb not in ("finish", "cancel") or request.clause.has(cues.POINTER):
        return False
    closings = (one for clause in rest for one in (cancel(clause), finish(clause)) if one)
    return any(
        names_a_thing(one.about) and (one.verb == "cancel" or request.verb == "finish") for one in closings
    )


def _is_in_the_way(turn: Turn, request: Request, clause: Clause) -> bool:
    """In 周日吧，周六要游泳, the swimming is why, and is not what moves."""
    return clause.has(cues.I_AM_BUSY) or (
        clause.has(cues.IN_THE_WAY) and not _comes_before(turn, clause, request)
    )


def _comes_before(turn: Turn, clause: Clause, request: Request) -> bool:
    return clause.typed in turn.text.partition(request.clause.typed)[0]


def _is_an_excuse(clause: Clause) -> bool:
    return clause.has(cues.EXCUSE) or clause.has(cues.OBJECTION)


def _is_a_new_task(turn: Turn, clause: Clause) -> bool:
    drafts = (
        []
        if _is_an_excuse(clause) or clause.has(cues.POINTER) or not Description.of(clause.masked)
        else extract(clause.typed, turn.said_at).memories
    )
    return any(draft.type == "action" and draft.kind != "appointment" for draft in drafts)


def _context(turn: Turn, request: Request, rest: Sequence[Clause]) -> Description:
    if request.clause.has(cues.EXCEPT):
        return not_yet_done(turn)
    # 盐还没买 names what is not finished.
    at_last = request.clause.has(cues.AT_LAST)
    named = [
        one
        for one in rest
        if request.verb != "finish"
        or (at_last and one.has(cues.MEANT_TO))
        or not (is_not_done(one.masked) or one.has(cues.EXCEPT))
    ]
    return Description.of(" ".join(clause.without(cues.EXCUSE) for clause in named))


def _sets_up_its_own(request: Request, rest: Sequence[Clause], focus: Focus) -> bool:
    """周五三点开会，提前半小时提醒 is about the meeting that it has just brought up."""
    times = [said for clause in rest for said in clause.times if not _is_an_excuse(clause) and not said.past]
    if request.verb in ("lead", "nag", "rewrite", "add"):
        return bool(times)
    if request.verb in ("move", "snooze") and request.needs == "fresh":
        # 去买菜，下午吧 gives a new thing its time.
        reconsiders = request.clause.has(cues.ON_SECOND_THOUGHTS)
        if _is_the_notice_of(request, [said for clause in rest for said in clause.times]):
            return True
        return not (focus.just_announced or reconsiders or any(map(_is_an_excuse, rest)))
    return request.verb == "move" and any(said.has_clock or not request.sure for said in times)


def _is_the_notice_of(request: Request, times: Sequence[TimeExpression]) -> bool:
    """明天要带水彩笔，七点提醒我 asks to be reminded of that, whatever has just been announced."""
    clause = request.clause
    if not clause.has(cues.REMIND_ME) or any(said.offset for said in clause.times):
        return False
    days = [said.start.date() for said in times if said.has_day and said.start]
    own = max(
        (said.start.date() for said in clause.times if said.has_day and said.start), default=clause.now.date()
    )
    return any(day > clause.now.date() and day >= own for day in days)
