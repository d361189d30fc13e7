"""Finding the target of a request that describes none: by number, by time, by focus, or by its verb."""

import re
from collections.abc import Sequence
from datetime import timedelta

from core.chinese.names import find_people
from core.chinese.numerals import parse_integer
from core.dialogue.aiming.aim import ON_CYCLES, Aim, Pair, does, is_then, pair, time_searched
from core.dialogue.aiming.focus import Focus
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests import Clause, Description, Request, cues
from core.dialogue.requests.description import fits_anything
from core.dialogue.turn import Turn
from core.model.change import Change
from core.store import memories, state
from core.triggers import agenda
from core.triggers.quiet import midnight

_JUST_MADE = timedelta(minutes=30)
_NOTICE_ANSWERABLE = timedelta(hours=12)


def position(ordinal: re.Match[str]) -> int:
    """The index that 第二个 or 最后一个 stands for."""
    number = ordinal["number"] or ordinal["digits"]
    return (parse_integer(number) or 1) - 1 if number else -1


def _positions(about: str) -> tuple[list[int], str]:
    """The indexes that the words give, and the other words."""
    ranged = [
        at
        for found in cues.ORDINAL_RANGE.finditer(about)
        for at in range(int(found["first"] or 1) - 1, parse_integer(found["last"] or found["count"]) or 0)
    ]
    about = cues.ORDINAL_RANGE.blank(about, " ")
    return [*ranged, *map(position, cues.ORDINAL.finditer(about))], cues.ORDINAL.blank(about, " ")


async def by_number(turn: Turn, request: Request, focus: Focus) -> Aim:
    """第二个 counts in the list, or among the things, last shown. 两个都 are the two last spoken of."""
    ordinals, about = _positions(request.about)
    if Description.of(about):
        return Aim()
    ids = [memory.id for memory in focus.memories]
    if ordinals:
        listed = await state.get(turn.tx, turn.user.id, "listed") or []
        ids = listed if set(ids) <= set(listed) else ids
        wanted = await memories.get_many(
            turn.tx, turn.user.id, (ids[at] for at in ordinals if -len(ids) <= at < len(ids))
        )
        return Aim([(memory, request.change) for memory in wanted])
    found = cues.HOW_MANY.search(request.clause.masked)
    count = parse_integer(found["count"]) if found else None
    if (
        not count
        or request.change.period
        or sum(max(1, len(memory.open_items)) for memory in focus.memories) >= count
    ):
        return Aim()
    newest = [one for one in await memories.all_open(turn.tx, turn.user.id) if does(request, Candidate(one))]
    return Aim.at(
        [(memory, request.change) for memory in newest[-count - 3 :]], all_meant=len(newest) == count
    )


async def by_time(turn: Turn, request: Request, focus: Focus) -> Aim:
    """明天的都取消; 把三点的改到四点; 清空所有提醒."""
    if request.clause.has(cues.OVERDUE):
        grouped = agenda.in_order(await memories.all_open(turn.tx, turn.user.id), turn.now)
        return Aim([(memory, request.change) for group, memory in grouped if group == "overdue"])
    timed = request.change.period or request.clock
    everything = request.verb != "finish" and request.clause.has(cues.EVERYTHING)
    answers_the_notice = (
        focus.just_announced and not request.every and not request.clause.has(cues.TIME_NAMES_IT)
    )
    if not (timed or everything) or answers_the_notice or request.verb in ("snooze", "nag", "lead"):
        return Aim()
    if request.verb == "finish" and not request.every and not request.clause.has(cues.TIME_NAMES_IT):
        return Aim()
    if timed:
        pool = await memories.open_around(turn.tx, turn.user.id, *time_searched(turn, request), request.clock)
    else:
        pool = await memories.all_open(turn.tx, turn.user.id)
    found = [
        pair(turn, request, Candidate(memory))
        if request.verb in ("move", "resume")
        else (memory, request.change)
        for memory in pool
        if (not timed or is_then(turn, request, memory)) and does(request, Candidate(memory))
    ]
    just_said = [one for one in found if focus.fresh and focus.holds(one[0]) and not request.sure]
    return Aim(found) if request.every else Aim.at(just_said or found)


async def by_focus(turn: Turn, request: Request, focus: Focus, *, doubtful: bool) -> Aim:
    """`doubtful`: the message has other words, which name nothing that Kept knows."""
    if not _may_follow(request, focus):
        return Aim()
    found = [one for one in map(Candidate, focus.memories) if does(request, one)]
    live = [one for one in found if _takes(request, one, focus)]
    if doubtful and request.verb == "move" and not focus.replied:
        # A note is not made a reminder on a guess.
        live = [one for one in live if one.memory.status != "kept"]
    has_a_verb = any(not fits_anything(deed) for deed in request.deeds)
    if not live and (request.verb in ON_CYCLES or (has_a_verb and not doubtful and not found)):
        return await _by_verb(turn, request)
    if request.verb == "lead" and not any(one.memory.event_time or one.memory.cycle for one in live):
        # Remarks about an appointment may have come between it and its lead.
        ahead = await memories.dated(turn.tx, turn.user.id, turn.now, midnight(turn.now, 400))
        just_made = [one for one in ahead if one.status == "open" and turn.now - one.created_at < _JUST_MADE]
        return Aim([(one, request.change) for one in sorted(just_made, key=lambda one: one.id)[-1:]])
    if not live:
        closed = [
            one.memory for one in found if one.memory.closed_at and focus.fresh and request.needs == "focus"
        ]
        return Aim([(memory, request.change) for memory in closed if len(found) == 1])
    if all(one.memory.status == "kept" for one in live) and request.verb == "rewrite":
        live = [max(live, key=lambda one: one.memory.id)]
    if request.verb in ("move", "lead"):
        live = [one for one in live if agenda.due_at(one.memory) or one.memory.cycle] or live
    pairs = [_in_answer_to(focus, request, pair(turn, request, one)) for one in live]
    if doubtful and not focus.fresh:
        return Aim(choices=pairs if request.sure else [])
    at_one_shop = all(one.memory.kind == "purchase" for one in live)
    announced_together = focus.announced and (request.verb == "snooze" or at_one_shop)
    return Aim.at(pairs, all_meant=request.every or announced_together or _move_as_one(request, live))


def _move_as_one(request: Request, live: list[Candidate]) -> bool:
    """One message gave them one time, and it is that time which changes."""
    times = {(one.memory.said_at, agenda.due_at(one.memory)) for one in live}
    return request.verb == "move" and len(times) == 1 and all(due for _, due in times)


def _may_follow(request: Request, focus: Focus) -> bool:
    if focus.replied:
        return True
    if request.needs == "notice":
        return focus.announced and focus.age < _NOTICE_ANSWERABLE
    if request.clause.has(cues.OVERDUE):
        return False
    timed = request.change.period or (request.clock and request.verb == "cancel")
    names_another_time = timed and request.clause.has(cues.NAMES_BY_ITS_TIME) and not focus.announced
    return not names_another_time and (focus.fresh or request.needs == "focus")


def _takes(request: Request, candidate: Candidate, focus: Focus) -> bool:
    memory = candidate.memory
    if memory.status == "kept":
        meant = request.sure or focus.replied or cues.MISTAKE.within(request.clause.plain)
        alone = not any(other.status == "open" for other in focus.memories)
        return focus.fresh and meant and alone and request.verb in ("cancel", "rewrite", "move")
    if memory.status != "open":
        return memory.status == "cancelled" and request.verb in ("keep", "resume") and focus.fresh
    if request.verb in ON_CYCLES:
        return memory.paused if request.verb == "resume" else bool(memory.cycle) or focus.fresh
    # After 三点提醒我浇花, a bare 五点提醒我 is another alarm; after 盐没了 it gives the salt a time.
    another_alarm = (
        request.verb == "snooze" and request.needs == "fresh" and request.clause.has(cues.REMIND_ME)
    )
    untouched = (
        memory.next_fire_at and memory.kind == "task" and not any(one.fired_at for one in memory.triggers)
    )
    return not (another_alarm and untouched and not focus.replied)


def _in_answer_to(focus: Focus, request: Request, aimed: Pair) -> Pair:
    """Said in answer to a notification, a bare time is a snooze, and a cycle means that occurrence."""
    memory, change = aimed
    if not focus.just_announced:
        return aimed
    if change.verb == "move" and request.needs == "fresh" and change.when and not request.deeds:
        return memory, Change(verb="snooze", when=change.when)
    outright = change.verb == "cancel" and request.sure and not request.deeds
    if memory.cycle and not (
        outright or request.clause.has(cues.FOR_GOOD) or request.clause.has(cues.NEXT_TIME)
    ):
        change.this_time |= change.verb in ("cancel", "move") or (
            change.verb == "skip" and "一" not in request.clause.plain
        )
    return memory, change


async def by_its_verb(turn: Turn, request: Request) -> Aim:
    """修东西的那个 is whatever is to be mended, however lately something else was spoken of."""
    said = {found["verb"] or found["deed"] for found in cues.BY_ITS_VERB.finditer(request.clause.masked)}
    verbs = [term.text for term in request.description.terms if term.text in said]
    if not verbs or fits_anything(verbs[0]) or request.clause.has(cues.POINTER):
        return Aim()
    sharing = map(Candidate, await memories.open_sharing(turn.tx, turn.user.id, verbs))
    found = [one for one in sharing if verbs[0] in one.summary and does(request, one)]
    timely = [one for one in found if is_then(turn, request, one.memory)]
    return Aim.at([pair(turn, request, one) for one in timely or found], all_meant=request.every)


async def by_its_verb_alone(turn: Turn, request: Request) -> Aim:
    """遛狗改到八点 may mean 遛豆包. That is a guess, so it is asked."""
    terms = request.description.terms
    verbs = [term.text[0] for term in terms[:1] if term.text[0] in cues.VOCABULARY.words("telling_deed")]
    if not request.sure or not verbs or len(terms) > 2:
        return Aim()
    sharing = map(Candidate, await memories.open_sharing(turn.tx, turn.user.id, verbs))
    return Aim(choices=[pair(turn, request, one) for one in sharing if verbs[0] in one.summary])


async def by_person(turn: Turn, request: Request, rest: Sequence[Clause]) -> Aim:
    """阿杰说今晚加班，改明晚 moves what is set with 阿杰, on that day if one is named."""
    if request.verb not in ("move", "cancel") or not request.sure:
        return Aim()
    pairs = []
    for clause in rest:
        if not (people := find_people(clause.plain)) or not clause.period:
            continue
        sharing = map(Candidate, await memories.open_sharing(turn.tx, turn.user.id, people))
        theirs = [one for one in sharing if one.people & set(map(memories.subject_key, people))]
        if any(said.has_day for said in clause.times):
            theirs = [one for one in theirs if is_then(turn, clause.asks("cancel", ""), one.memory)]
        else:
            theirs = [one for one in theirs if one.memory.next_fire_at and not one.memory.cycle]
        pairs += [pair(turn, request, one) for one in theirs]
    return Aim.at(pairs)


async def _by_verb(turn: Turn, request: Request) -> Aim:
    """已经还他了, 恢复吧: the verb alone may leave one thing that it can be."""
    if request.verb in ON_CYCLES:
        everything = await memories.all_open(turn.tx, turn.user.id)
        found = [
            one
            for one in everything
            if (one.paused if request.verb == "resume" else one.cycle and request.sure)
        ]
    else:
        sharing = await memories.open_sharing(turn.tx, turn.user.id, request.deeds)
        found = [one for one in sharing if any(deed in Candidate(one).summary for deed in request.deeds)]
    pairs = [pair(turn, request, Candidate(memory)) for memory in found]
    if request.verb == "finish" and any(
        (agenda.due_at(one) or turn.now) >= midnight(turn.now, 1) for one in found
    ):
        # One verb is too little to close what is not even due.
        return Aim(choices=pairs)
    return Aim.at(pairs, all_meant=request.every and request.verb in ON_CYCLES)
