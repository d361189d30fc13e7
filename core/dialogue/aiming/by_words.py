"""Finding a request's target by its description."""

import re

from core.chinese.lexicon import find_goods, good
from core.chinese.normalise import normalise
from core.dialogue.aiming.aim import ON_CYCLES, Aim, is_then, not_yet_done, pair
from core.dialogue.aiming.focus import Focus
from core.dialogue.aiming.matching import Candidate, best
from core.dialogue.aiming.plausible import could_mean
from core.dialogue.requests import Description, Request, cues
from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.store import memories
from core.triggers import agenda

FAIR, GOOD, CLOSE = 0.45, 0.6, 0.8
_LEFT_UNDONE = re.compile("没|忘了")
_AND = re.compile("、|还有|以及|[和跟与及啊]")


async def candidates(turn: Turn, description: Description, *, closed: bool = False) -> list[Candidate]:
    search = memories.closed_sharing if closed else memories.open_sharing
    return [Candidate(memory) for memory in await search(turn.tx, turn.user.id, description.search_words)]


async def described(turn: Turn, description: Description) -> list[Memory]:
    """The memories of any status that fit the words best."""
    found = await candidates(turn, description) + await candidates(turn, description, closed=True)
    return [
        candidate.memory
        for candidate in best(found, description, GOOD) or best(found, description, GOOD, loosely=True)
    ]


async def by_words(
    turn: Turn, request: Request, description: Description, focus: Focus, least: float = FAIR
) -> Aim:
    found = await _possible(turn, request, description, focus)
    # A report that something is done has no verb of Kept's to vouch for it, so all its words must fit.
    loosely = least == FAIR and (
        request.sure or request.verb not in ("finish", "rewrite", "cancel") or not request.description
    )
    least = max(least, GOOD) if request.verb == "rewrite" and "不是" not in request.clause.plain else least
    aim = Aim()
    for part in _parts(description, found):
        timely = [
            one
            for one in found
            if request.clause.has(cues.TIME_NAMES_IT) and is_then(turn, request, one.memory)
        ]
        if not timely and request.verb in ("move", "snooze") and not any(one.fit(part) == 1 for one in found):
            # What has a time is likelier to move than a remark about it.
            timely = [
                one for one in found if one.memory.next_fire_at and one.fit(part, loosely=loosely) >= GOOD
            ]
        fitting = best(timely, part, least, loosely=loosely) or best(found, part, least, loosely=loosely)
        fitting = _narrow(turn, request, fitting, focus)
        one_item_on_two_lists = request.verb == "finish" and all(
            one.memory.kind == "purchase" and one.fit(part) == 1 for one in fitting
        )
        every = request.every and not request.clause.has(cues.FOR_GOOD)
        aim.add(
            Aim.at(
                [pair(turn, request, one, part) for one in fitting], all_meant=every or one_item_on_two_lists
            )
        )
    if not aim and (
        request.verb == "keep"
        or (request.sure and request.verb in ("cancel", "resume") and not request.deeds)
    ):
        rest = [
            one
            for one in await candidates(turn, description, closed=True)
            if one.memory.status == "cancelled"
            or (one.memory.status, request.verb) in (("kept", "cancel"), ("done", "resume"))
        ]
        return Aim.at([(one.memory, request.change) for one in best(rest, description, CLOSE)])
    return aim


async def _possible(turn: Turn, request: Request, description: Description, focus: Focus) -> list[Candidate]:
    """What the request could mean, searched for no more widely than can matter."""

    def sifted(found: list[Candidate]) -> list[Candidate]:
        known = {candidate.memory.id for candidate in found}
        found += [Candidate(memory) for memory in focus.memories if memory.id not in known]
        possible = [one for one in found if could_mean(request, one, description, focus)]
        return [one for one in possible if not is_half_done(turn, request, one)]

    if request.reports_running_out:
        return sifted([])
    things = [term.text for term in description.terms if term.weight > 0.5]
    is_one_good = len(things) == 1 and len(description.terms) < 3 and good(things[0])
    if is_one_good and not request.clause.has(cues.TIME_NAMES_IT):
        # Beside a memory that fits every word, one without the thing's own name is never close enough.
        naming = await memories.open_naming(turn.tx, turn.user.id, things)
        found = sifted([Candidate(memory) for memory in naming])
        if any(one.fit(description) == 1 for one in found):
            return found
    return sifted(await candidates(turn, description))


def is_half_done(turn: Turn, request: Request, candidate: Candidate) -> bool:
    """机票订好了，酒店还没订. A list is ticked off item by item instead."""
    if (
        request.verb != "finish"
        or len(candidate.memory.items) > 1
        or not _LEFT_UNDONE.search(normalise(turn.text))
    ):
        return False
    left = (term.text for term in not_yet_done(turn).terms if term.is_thing and len(term.text) > 1)
    return any(thing in candidate.summary and thing not in request.clause.plain for thing in left)


def _parts(description: Description, found: list[Candidate]) -> list[Description]:
    """One description, or one for each of several things joined in it."""
    if any(candidate.fit(description) > 0.9 for candidate in found):
        return [description]
    text = description.text
    joined = [part for piece in _AND.split(text) if (part := Description.of(piece))]
    goods = [Description.of(text[start:end]) for start, end, _ in find_goods(text)]
    # What a gap leaves over, such as the 过 of 续过, names nothing.
    spaced = [part for piece in text.split() if _names_a_thing(part := Description.of(piece))]
    for parts in goods, joined, spaced:
        named = {one.memory.id for part in parts for one in best(found, part, GOOD)[:1]}
        if len(named) > 1:
            return parts
    return joined if len(joined) > 1 and not best(found, description, FAIR) else [description]


def _names_a_thing(part: Description) -> bool:
    return bool(part) and any(
        term.text not in cues.VOCABULARY.words("result")
        for term in part.terms
        if not term.is_verb or len(term.text) > 1
    )


def _narrow(turn: Turn, request: Request, fitting: list[Candidate], focus: Focus) -> list[Candidate]:
    """Of several that fit the words, those that also fit the time, the talk and the verb."""
    timely = [one for one in fitting if is_then(turn, request, one.memory)]
    if request.verb == "cancel" and request.change.period and request.clause.has(cues.TIME_NAMES_IT):
        fitting = [one for one in fitting if one in timely or not agenda.due_at(one.memory)]
    pointed = (
        focus.replied
        or request.clause.has(cues.POINTER)
        or (focus.just_announced and request.verb in ("finish", "snooze"))
    )
    for preferred in (
        timely,
        [one for one in fitting if request.verb == "keep" and one.memory.status == "cancelled"],
        [one for one in fitting if pointed and focus.holds(one.memory)],
        [one for one in fitting if one.memory.paused == (request.verb == "resume")],
        [one for one in fitting if one.memory.cycle and request.verb in ON_CYCLES],
    ):
        fitting = [one for one in fitting if one in preferred] or fitting
    return fitting
