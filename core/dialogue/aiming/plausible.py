"""Ruling out memories that a request's words fit, and that it cannot mean."""

from core.chinese.lexicon import kin_terms
from core.chinese.normalise import normalise
from core.dialogue.aiming.aim import ON_CYCLES, does
from core.dialogue.aiming.focus import Focus
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests import Description, Request, cues
from core.model.memory import Memory
from core.triggers.quiet import midnight


def could_mean(request: Request, candidate: Candidate, description: Description, focus: Focus) -> bool:
    memory = candidate.memory
    if memory.status != "open":
        just_cancelled = memory.status == "cancelled" and focus.fresh and focus.holds(memory)
        return (request.verb == "keep" and just_cancelled) or _corrects_a_slip(request, candidate)
    if request.verb == "snooze" and request.needs == "notice" and not request.may_be_a_reason:
        return focus.just_announced and focus.holds(memory) and does(request, candidate)
    if not does(request, candidate) or _is_anothers(request, candidate, description):
        return False
    if request.verb == "finish":
        unrelated = _runs_the_other_way(request, candidate) or _only_prepares(request, candidate)
        return _could_be_done(request, memory, focus) and not unrelated
    if (
        request.verb == "move"
        and memory.kind == "anniversary"
        and request.clause.clock
        and not request.clause.has(cues.ENTRY)
    ):
        return False  # What has an hour is the party, and not the birthday.
    if request.verb == "move" and cues.MOVE_BY.match(normalise(request.change.when)):
        # Only what has a time can be put off by so long.
        return bool(memory.event_time or memory.next_fire_at or memory.cycle) or (
            focus.fresh and focus.holds(memory)
        )
    if request.verb in ON_CYCLES and not request.sure:
        return memory.paused if request.verb == "resume" else bool(memory.cycle)
    return True


def _corrects_a_slip(request: Request, candidate: Candidate) -> bool:
    """Of what is merely known, only 不是…是… is put right here. Any other new value is a new fact."""
    old = normalise(request.change.old)
    is_known = candidate.memory.status == "kept"
    return is_known and "不是" in request.clause.plain and bool(old) and old in candidate.summary


def _is_anothers(request: Request, candidate: Candidate, description: Description) -> bool:
    """It is news of someone else's doings. A relative's cancelled class may still be the user's reminder."""
    is_an_order = request.sure and request.clause.is_an_order and not request.clause.has(cues.HEARSAY)
    if request.verb not in ("finish", "cancel", "move") or is_an_order:
        return False
    others = {one for one in description.bystanders - candidate.people if one not in candidate.text}
    return bool(others - kin_terms() if request.sure else others)


def _could_be_done(request: Request, memory: Memory, focus: Focus) -> bool:
    clause = request.clause
    if memory.kind == "anniversary":
        return False
    if not request.sure and not clause.has(cues.ALREADY):
        starts = memory.event_time if memory.kind == "appointment" else None
        is_still_to_come = starts and starts >= midnight(clause.now, 1)
        # 上周洗了车 tells of a time before this was asked for.
        was_earlier = not memory.cycle and (over := clause.over_by) and over <= memory.said_at
        if is_still_to_come or was_earlier:
            return False
    # 药吃完了 answers a reminder to take it; at any other time, it has run out.
    answers_it = focus.announced and focus.holds(memory) and memory.kind != "purchase"
    return request.needs != "notice" or answers_it


def _only_prepares(request: Request, candidate: Candidate) -> bool:
    """礼物买好了 does not end 生日会，要买礼物 before it has begun."""
    memory, things = candidate.memory, [term.text for term in request.description.terms if term.is_thing]
    if memory.kind != "appointment" or not memory.event_time or memory.event_time <= request.clause.now:
        return False
    occasion, _, besides = candidate.summary.partition(",")
    return (
        not request.sure
        and any(one in besides for one in things)
        and not any(one in occasion for one in things)
    )


def _runs_the_other_way(request: Request, candidate: Candidate) -> bool:
    """老张还了我钱 is not 还老张钱, nor is buying for oneself buying for the child."""
    if not candidate.people or cues.OWED_TO_ME.within(candidate.text):
        return False
    named = {term.text for term in request.description.terms if term.is_person}
    toward_me = request.clause.has(cues.TOWARD_ME) and bool(named & candidate.people)
    return toward_me or request.clause.has(cues.FOR_MYSELF)
