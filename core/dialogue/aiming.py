"""Pairing a request with the memories that it means."""

import re
from dataclasses import dataclass, field, replace
from datetime import timedelta

from core.chinese.lexicon import find_goods
from core.chinese.normalise import normalise
from core.chinese.numerals import parse_number
from core.dialogue import cues, targets
from core.dialogue.changes import Change
from core.dialogue.matching import Candidate, Description
from core.dialogue.requests import Clause, Request
from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.store import memories, state
from core.triggers import agenda, cycles
from core.triggers.quiet import midnight

_FRESH = timedelta(minutes=15)
_NOTICE_FRESH = timedelta(hours=3)
_AND = re.compile("、|还有|以及|[和跟与及]|啊")
_ON_CYCLES = ("skip", "pause", "resume")


@dataclass
class Aim:
    hits: list[tuple[Memory, Change]] = field(default_factory=list)
    choices: list[tuple[Memory, Change]] = field(default_factory=list)
    """Several fit, or one fits too loosely to act on unasked."""

    def __bool__(self) -> bool:
        return bool(self.hits or self.choices)


async def aim(turn: Turn, request: Request, rest: list[Clause], whole: str) -> Aim:
    """`rest` holds the message's other clauses, which may be what names the target."""
    request = _with_time_from(request, rest)
    if numbered := await _by_number(turn, request):
        return numbered
    description = Description.of(request.about)
    if description:
        return await _by_description(turn, request, description, whole)
    change = request.change
    context = Description.of(" ".join(clause.masked for clause in rest if not _is_pending(clause, change)))
    focus = await targets.focus(turn, notice_first=change.verb in ("finish", "snooze", "calm", "nag"))
    if context and not focus.replied and not request.after_notice:
        least = 0.8 if change.verb == "snooze" and focus.announced else 0.4
        if found := await _by_description(turn, request, context, whole, least):
            return found
        if _sets_up_its_own(request, rest):
            return Aim()
    if (
        not focus.replied
        and change.verb not in ("snooze", "nag", "lead")
        and (found := await _by_time(turn, request, focus))
    ):
        return found
    return await _by_focus(turn, request, focus, whole, doubtful=bool(context))


def _is_pending(clause: Clause, change: Change) -> bool:
    """盐还没买 names what is not finished."""
    return change.verb == "finish" and bool(
        cues.NOT_DONE.search(clause.masked) or cues.EXCEPT.search(clause.masked + ",")
    )


def _with_time_from(request: Request, rest: list[Clause]) -> Request:
    """这周六不在家，跳过一次: the reason names the occurrence."""
    change = request.change
    if (
        change.period
        or change.verb not in ("cancel", "skip")
        or cues.FOR_GOOD.search(normalise(request.clause))
    ):
        return request
    period = next(
        filter(None, (clause.period for clause in rest if not any(said.past for said in clause.times))), None
    )
    plainly_all = (
        change.verb == "cancel"
        and request.sure
        and not request.deeds
        and Description.of(request.about)
        and not re.search("不用|别|不要", normalise(request.clause))
    )
    return (
        replace(request, change=change.model_copy(update={"period": period}))
        if period and not plainly_all
        else request
    )


def _sets_up_its_own(request: Request, rest: list[Clause]) -> bool:
    """周五三点开会，提前半小时提醒 is about the meeting that it has just brought up."""
    times = [said for clause in rest for said in clause.times]
    if request.change.verb in ("lead", "nag", "rewrite") or request.fresh_only:
        return (
            bool(times)
            and request.change.verb != "cancel"
            and not any(said.past or said.offset for said in times)
        )
    return (
        request.change.verb == "move"
        and any(said.has_clock for said in times)
        and not any(re.search("有事|没空|来不及|太[早晚]|不行|赶不", clause.plain) for clause in rest)
    )


async def _by_number(turn: Turn, request: Request) -> Aim:
    """第二个 counts in the list, or among the things, last shown."""
    found = list(cues.ORDINAL.finditer(request.about))
    if not found or Description.of(cues.ORDINAL.sub(" ", request.about)):
        return Aim()
    shown = [memory.id for memory in (await targets.focus(turn)).memories]
    listed = await state.get(turn.tx, turn.user.id, "listed") or []
    ids = listed if set(shown) <= set(listed) else shown
    wanted = [ids[at] for one in found if -len(ids) <= (at := position(one)) < len(ids)]
    return Aim(
        [(memory, request.change) for memory in await memories.get_many(turn.tx, turn.user.id, wanted)]
    )


def position(ordinal: re.Match[str]) -> int:
    return -1 if ordinal[2] else int(parse_number(ordinal[1]) or 0) - 1


async def _by_description(
    turn: Turn, request: Request, description: Description, whole: str, least: float = 0.4
) -> Aim:
    least = least if request.sure else max(least, 0.5)
    found = await targets.candidates(turn, description)
    focus = await targets.focus(turn, notice_first=True)
    found += [
        Candidate(one)
        for one in focus.memories
        if one.id not in {c.memory.id for c in found}
        and (one.status == "open" or request.change.verb == "rewrite")
    ]
    found = [candidate for candidate in found if _could_be(turn, request, candidate, focus)]
    total = Aim()
    for part in _parts(description, found):
        fitting = _narrow(turn, request, targets.best(found, part, least), focus)
        pairs = [(one.memory, _for(one, request, part, whole)) for one in fitting]
        all_meant = len(pairs) == 1 or (
            request.every
            and request.change.verb in ("cancel", "finish", "pause", "resume")
            and not cues.FOR_GOOD.search(whole)
        )
        # One item on two lists is bought for both.
        if all_meant or (
            request.change.verb == "finish"
            and all(
                one.memory.kind == "purchase" and normalise(part.text).strip() and one.fit(part) == 1
                for one in fitting
            )
        ):
            total.hits += pairs
        else:
            total.choices = total.choices or pairs
    if not total and request.sure and request.change.verb == "cancel" and not request.deeds:
        known = [
            one
            for one in await targets.candidates(turn, description, closed=True)
            if one.memory.status in ("kept", "cancelled")
        ]
        pairs = [(one.memory, request.change) for one in targets.best(known, description, 0.8)]
        return Aim(pairs) if len(pairs) == 1 else Aim(choices=pairs)
    return total


def _parts(description: Description, found: list[Candidate]) -> list[Description]:
    """One description, or one for each of several things joined in it."""
    if any(candidate.fit(description) > 0.9 for candidate in found):
        return [description]
    text = description.text
    pieces = _AND.split(text)
    goods = [text[start:end] for start, end, _ in find_goods(text)]
    for parts in ([Description.of(piece) for piece in group] for group in (goods, pieces, text.split())):
        if sum(bool(part and targets.best(found, part, 0.6)) for part in parts) > 1:
            return [part for part in parts if part]
    return (
        [description]
        if targets.best(found, description, 0.5) or len(pieces) < 2
        else [Description.of(piece) for piece in pieces]
    )


def _could_be(turn: Turn, request: Request, candidate: Candidate, focus: targets.Focus) -> bool:
    memory, verb = candidate.memory, request.change.verb
    if request.deeds and not any(map(candidate.is_done_by, request.deeds)):
        return False
    if verb == "finish":
        far_off = (
            memory.kind == "appointment" and memory.event_time and memory.event_time >= midnight(turn.now, 1)
        )
        if memory.kind == "anniversary" or (
            far_off and not request.sure and not re.search("已|提前", normalise(request.clause))
        ):
            return False
        # 药吃完了 answers a reminder to take it; at any other time, it has run out.
        return not request.after_notice or (
            focus.announced and memory in focus.memories and memory.kind != "purchase"
        )
    if verb in _ON_CYCLES and not request.sure:
        return memory.paused if verb == "resume" else bool(memory.cycle)
    if verb == "rewrite" and memory.status == "kept":
        return (
            bool(request.change.old)
            and normalise(request.change.old) in candidate.summary
            and "不是" in normalise(request.clause)
        )
    return True


def _narrow(turn: Turn, request: Request, fitting: list[Candidate], focus: targets.Focus) -> list[Candidate]:
    """Of several that fit the words, those that also fit the time, the verb and the talk."""
    change = request.change
    timely = [one for one in fitting if _is_then(turn, request, one.memory)]
    if change.verb == "cancel" and change.period and "□的" in request.about:
        fitting = [one for one in fitting if one in timely or not agenda.due_at(one.memory)]
    pointed = (
        focus.replied
        or re.search("刚才|刚刚", normalise(request.clause))
        or (focus.announced and focus.age < _NOTICE_FRESH and change.verb in ("finish", "snooze"))
    )
    preferences = [
        timely,
        [one for one in fitting if one.memory in focus.memories] if pointed else [],
        [one for one in fitting if one.memory.paused == (change.verb == "resume")],
        [one for one in fitting if one.memory.cycle] if change.verb in _ON_CYCLES else [],
    ]
    for preferred in preferences:
        fitting = [one for one in fitting if one in preferred] or fitting
    return fitting


def _is_then(turn: Turn, request: Request, memory: Memory) -> bool:
    start, end = request.change.period or (midnight(turn.now), midnight(turn.now, 400))
    at = (
        agenda.falls_in(memory, start.astimezone(turn.user.zone), end)
        if request.change.period or request.clock
        else None
    )
    if at is None or request.clock is None:
        return at is not None
    at = at.astimezone(turn.user.zone)
    return (at.hour % 12, at.minute) == (request.clock.hour % 12, request.clock.minute)


def _for(candidate: Candidate, request: Request, description: Description, whole: str) -> Change:
    """The change as it applies to one memory: to which items, and to which words."""
    change, memory = request.change.model_copy(), candidate.memory
    if change.verb in ("finish", "cancel") and len(memory.items) > 1:
        change.items = candidate.items_in(description)
        pending = [found["spared"] or found["left"] for found in cues.EXCEPT.finditer(whole + ",")]
        pending += [clause for clause in re.split("[,;。 ]", whole) if "没" in clause]
        spared = candidate.items_in(Description.of(" ".join(pending))) if change.verb == "finish" else []
        if spared and not change.items:
            change.items = [item for item in memory.items if item not in spared]
    if change.verb == "rewrite" and (
        normalise(change.old) not in candidate.summary or _is_whole(change, candidate)
    ):
        change.old = ""
    return change


def _is_whole(change: Change, candidate: Candidate) -> bool:
    """把眼镜改成取蛋糕 brings a verb of its own, so it is not one word of 取眼镜 that changes."""
    new = Description.of(change.new).terms
    return bool(
        new
        and new[0].is_verb
        and not any(term.is_verb for term in Description.of(change.old).terms)
        and len(candidate.memory.items) < 2
    )


async def _by_time(turn: Turn, request: Request, focus: targets.Focus) -> Aim:
    """明天的都取消; 把三点的改到四点."""
    change = request.change
    everything = (
        request.every
        and re.search("所有|全部|清空", normalise(request.clause))
        and change.verb != "finish"
        and cues.ENTRY.search(normalise(request.clause))
    )
    if not (change.period or request.clock or everything):
        return Aim()
    found = [
        memory
        for memory in await memories.all_open(turn.tx, turn.user.id)
        if (_is_then(turn, request, memory) or not (change.period or request.clock))
        and (not request.deeds or any(map(Candidate(memory).is_done_by, request.deeds)))
    ]
    if focus.announced and focus.age < _NOTICE_FRESH and not request.every:
        return Aim()
    if (
        not request.sure
        and not request.every
        and not any(memory in focus.memories for memory in found)
        and set(request.deeds) <= cues.ANY_DEED
        and change.verb == "finish"
    ):
        return Aim()
    pairs = [(memory, change) for memory in found]
    if len(pairs) == 1 or request.every:
        return Aim(pairs)
    just_said = [
        pair for pair in pairs if pair[0] in focus.memories and focus.age < _FRESH and not request.sure
    ]
    return Aim(just_said) if len(just_said) == 1 else Aim(choices=pairs)


async def _by_focus(turn: Turn, request: Request, focus: targets.Focus, whole: str, *, doubtful: bool) -> Aim:
    change = request.change
    fresh = focus.age < (_NOTICE_FRESH if focus.announced else _FRESH)
    if (request.fresh_only and not fresh) or (
        request.after_notice
        and not focus.replied
        and not (focus.announced and focus.age < timedelta(hours=12))
    ):
        return Aim()
    if (
        change.verb in ("cancel", "move")
        and change.period
        and "□的" in request.about
        and not focus.replied
        and not focus.announced
    ):
        return Aim()
    found = [
        one
        for one in map(Candidate, focus.memories)
        if not request.deeds or any(map(one.is_done_by, request.deeds))
    ]
    live = [one for one in found if one.memory.status == "open"]
    if change.verb in _ON_CYCLES:
        live = [
            one
            for one in live
            if (one.memory.paused if change.verb == "resume" else one.memory.cycle or fresh)
        ]
    if not live and (
        change.verb in _ON_CYCLES or (set(request.deeds) - cues.ANY_DEED and not doubtful and not found)
    ):
        return await _by_verb(turn, request, whole)
    if (
        not live
        and change.verb in ("cancel", "rewrite", "move")
        and (request.sure or focus.replied or "错" in whole or "不对" in whole)
    ):
        live = [one for one in found if one.memory.status == "kept" and fresh]
    if not live:
        return Aim(
            [(found[0].memory, change)]
            if len(found) == 1 and found[0].memory.closed_at and fresh and not request.after_notice
            else []
        )
    if change.verb in ("move", "lead") and len(live) > 1:
        live = [one for one in live if agenda.due_at(one.memory) or one.memory.cycle] or live
    pairs = [
        (one.memory, _in_light_of(focus, _for(one, request, Description.of(""), whole), request, one.memory))
        for one in live
    ]
    if (
        change.verb == "snooze"
        and request.fresh_only
        and not focus.announced
        and not focus.replied
        and any(
            memory.next_fire_at
            and memory.kind == "task"
            and not any(t.role == "snooze" for t in memory.triggers)
            for memory, _ in pairs
        )
        and cues.REMIND_ME.search(whole)
    ):
        return Aim()
    if doubtful and not fresh:
        return Aim(choices=pairs) if request.sure else Aim()
    together = focus.announced and (
        change.verb == "snooze" or all(one.memory.kind == "purchase" for one in live)
    )
    return Aim(pairs) if len(pairs) == 1 or request.every or together else Aim(choices=pairs)


def _in_light_of(focus: targets.Focus, change: Change, request: Request, memory: Memory) -> Change:
    """Said in answer to a cycle's notification, most things are about that occurrence."""
    if not focus.announced:
        return change
    if change.verb == "move" and request.fresh_only:
        return Change(verb="snooze", when=change.when)
    lasting = cues.FOR_GOOD.search(normalise(request.clause)) or (
        change.verb == "cancel" and request.sure and not request.deeds
    )
    if (
        memory.cycle
        and not lasting
        and not (change.verb == "finish" and cycles.is_fuzzy(memory.cycle))
        and focus.age < _NOTICE_FRESH
        and not cues.NEXT_TIME.search(normalise(request.clause))
    ):
        change.this_time = (
            change.this_time
            or change.verb in ("cancel", "move")
            or (change.verb == "skip" and "一" not in request.clause)
        )
    return change


async def _by_verb(turn: Turn, request: Request, whole: str) -> Aim:
    """已经还他了, 恢复吧: the verb alone may leave one thing that it can be."""
    verb = request.change.verb
    if verb in _ON_CYCLES:
        found = [
            Candidate(one)
            for one in await memories.all_open(turn.tx, turn.user.id)
            if (one.paused if verb == "resume" else one.cycle)
        ]
        found = found if request.sure or verb == "resume" else []
    else:
        found = [Candidate(one) for one in await memories.open_sharing(turn.tx, turn.user.id, request.deeds)]
        found = [one for one in found if any(deed in one.summary for deed in request.deeds)]
    pairs = [(one.memory, _for(one, request, Description.of(""), whole)) for one in found]
    return Aim(pairs) if len(pairs) == 1 or (request.every and verb in _ON_CYCLES) else Aim(choices=pairs)
