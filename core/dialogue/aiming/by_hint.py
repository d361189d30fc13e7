"""Finding a target that the message only implies: by its ticket, its day, or who speaks of it."""

from collections.abc import Sequence
from itertools import pairwise

from core.chinese.names import find_people
from core.dialogue.aiming.aim import Aim, is_then, pair
from core.dialogue.aiming.focus import Focus
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests import Clause, Description, Request, cues
from core.dialogue.turn import Turn
from core.store import memories
from core.triggers.quiet import midnight

_JOURNEYS = (cues.cue("<by_air>"), cues.cue("<by_rail>"))
_TICKET = "票"


async def by_its_ticket(turn: Turn, request: Request) -> Aim:
    """车票改到九点四十了 moves 坐高铁去南京."""
    about = request.description.text
    is_any = about.strip() == _TICKET or (not request.description and "改签" in request.clause.plain)
    kinds = [kind for kind in _JOURNEYS if kind.within(about) or is_any]
    if request.verb not in ("move", "cancel") or not kinds:
        return Aim()
    others = Description.of(_JOURNEYS[1].blank(_JOURNEYS[0].blank(about, " "), " ").replace(_TICKET, " "))
    words = sorted(cues.VOCABULARY.words("by_air") | cues.VOCABULARY.words("by_rail"))
    found = [
        one
        for one in map(Candidate, await memories.open_sharing(turn.tx, turn.user.id, words))
        if one.memory.kind == "appointment"
        and one.memory.next_fire_at
        and any(kind.within(one.text) for kind in kinds)
        and all(one.has(term) for term in others.terms if not term.is_verb)
        and (not request.change.period or is_then(turn, request, one.memory))
    ]
    return Aim.at([pair(turn, request, one) for one in found])


async def by_the_day_in_the_way(turn: Turn, request: Request, rest: Sequence[Clause], focus: Focus) -> Aim:
    """周六下雨，周日去吧 moves Saturday's outing. With no verb to go by, that is a guess, and is asked."""
    hindrance = next((one for one in rest if one.has(cues.HINDRANCE) and one.period), None)
    if request.verb not in ("move", "snooze") or not request.change.when or not hindrance:
        return Aim()
    if focus.just_announced or (focus.fresh and not request.deeds) or not (period := hindrance.period):
        return Aim()
    then = hindrance.asks("cancel", "")
    found = [
        Candidate(memory)
        for memory in await memories.open_around(turn.tx, turn.user.id, *period, None)
        if not memory.cycle and is_then(turn, then, memory)
    ]
    if request.deeds:
        found = [one for one in found if any(_is_its_deed(deed, one) for deed in request.deeds)]
    named = [term for term in Description.of(hindrance.without(cues.HINDRANCE)).terms if not term.is_verb]
    people = set(map(memories.subject_key, find_people(hindrance.plain)))
    # 小刘不在 is no reason to put off what is set with someone else.
    found = [one for one in found if not (people and one.people) or people & one.people]
    sharing = [one for one in found if people & one.people or any(map(one.has, named))]
    pairs = [pair(turn, request, one) for one in sharing or found]
    return Aim.at(pairs) if request.deeds or sharing else Aim(choices=pairs)


async def by_its_day(turn: Turn, request: Request) -> Aim:
    """李梅打电话说周四来不了，推到周一: of that day's things, the one that shares a word with it."""
    if request.verb not in ("move", "skip") or not request.sure or not request.change.period:
        return Aim()
    about = cues.SENDS_WORD.blank(request.description.text, " ")
    words = {first + second for first, second in pairwise(about) if (first + second).isalpha()}
    found = [
        one
        for one in map(Candidate, await memories.open_around(turn.tx, turn.user.id, *request.change.period))
        if is_then(turn, request, one.memory) and any(word in one.summary for word in words)
    ]
    pairs = [pair(turn, request, one) for one in found]
    # A word that the memory begins with is its subject. Any other may be shared by chance.
    is_its_subject = all(one.summary[:2] in words for one in found)
    return Aim.at(pairs) if is_its_subject else Aim(choices=pairs)


def by_its_notice(turn: Turn, request: Request, focus: Focus) -> Aim:
    """爷爷药吃过了, just after 提醒爷爷吃二甲双胍: the same person and the same verb."""
    if request.verb != "finish" or not focus.just_announced or request.clause.has(cues.TOWARD_ME):
        return Aim()
    announced = [Candidate(memory) for memory in focus.memories if memory.status == "open"]
    found = [one for one in announced if any(_is_done_by_them(request, deed, one) for deed in request.deeds)]
    return Aim.at([pair(turn, request, one) for one in found])


def _is_done_by_them(request: Request, deed: str, candidate: Candidate) -> bool:
    """All that the report names, but for a bare 药, stands before the same verb in the memory."""
    doer = "".join(request.description.text.split()).removesuffix(deed).removesuffix("药")
    subject, verb, _ = candidate.summary.partition(deed)
    return bool(verb) and len(doer) > 1 and doer in subject


async def by_who_sends_word(turn: Turn, request: Request, rest: Sequence[Clause], focus: Focus) -> Aim:
    """老曹来电话，要晚一小时 may be about his visit today, whatever was announced last. So it is asked."""
    callers = [name for one in rest if one.has(cues.SENDS_WORD) for name in find_people(one.plain)]
    if request.verb != "move" or not callers:
        return Aim()
    today = await memories.open_around(turn.tx, turn.user.id, turn.now, midnight(turn.now, 1))
    theirs = [
        one
        for one in map(Candidate, today)
        if not one.memory.cycle and any(name.startswith(own) for name in callers for own in one.people)
    ]
    pairs = [pair(turn, request, one) for one in theirs]
    return (
        Aim.at(pairs)
        if all(focus.holds(one.memory) for one in theirs) or not focus.fresh
        else Aim(choices=pairs)
    )


def _is_its_deed(deed: str, candidate: Candidate) -> bool:
    return deed in candidate.summary or (deed == "去" and candidate.memory.kind == "appointment")
