"""Acting on the changes that a message asks for, and asking when it is not clear what is meant."""

import re
from datetime import datetime
from typing import Any

from core.chinese.normalise import normalise
from core.dialogue import clarifying, cues, targets
from core.dialogue.aiming import Aim, aim, position
from core.dialogue.changes import Change, apply
from core.dialogue.matching import Candidate, Description
from core.dialogue.remembering import as_note, remember
from core.dialogue.requests import Clause, read_requests
from core.dialogue.turn import UNDO, Turn
from core.extraction import extract
from core.model.events import Said
from core.model.extraction import Draft, Extraction
from core.model.memory import Memory
from core.model.outgoing import Button
from core.store import memories, state
from core.triggers import agenda
from core.wording import changes as say

_MOST_CHOICES = 8
Pair = tuple[Memory, Change]


def is_request(text: str, now: datetime) -> bool:
    """Whether the text can be nothing but a request for a change."""
    return any(request.sure for request in read_requests(text, now).requests)


async def handle(turn: Turn, text: str) -> bool:
    """False when the text asks for no change after all, and is something to remember."""
    message, whole = read_requests(text, turn.said_at), normalise(text)
    found, rest, missed = Aim(), list(message.rest), False
    for request in sorted(message.requests, key=lambda one: not Description.of(one.about)):
        # 盐不用买了，删掉吧 is one request said twice.
        if not Description.of(request.about) and (found or missed) and not _adds_to(found, request.change):
            continue
        if not Description.of(request.about) and found.hits:
            found.hits += [(memory, request.change) for memory, _ in found.hits[-1:]]
        elif one := await aim(turn, request, rest, whole):
            found.hits += one.hits
            found.choices = found.choices or one.choices
        else:
            missed = missed or (
                request.sure and bool(Description.of(request.about) or request is message.requests[-1])
            )
            rest += [] if request.sure else [Clause.of(request.clause, turn.said_at)]
    if isinstance(turn.event, Said) and turn.event.sender:
        return await _propose(turn, text, found)
    if not found and not missed:
        return False
    if found.hits:
        await _make(turn, found.hits)
    if found.choices:
        await _ask_which(turn, found.choices)
    if missed:
        await _not_found(
            turn, text, offer=not found and any(one.change.verb == "move" for one in message.requests)
        )
    if news := _news_in(turn, rest, [memory for memory, _ in found.hits + found.choices]):
        await remember(turn, Extraction(memories=news))
    return True


def _adds_to(found: Aim, change: Change) -> bool:
    """改到四点，提前半小时提醒: a second, different thing asked of the same memory."""
    return (
        change.verb in ("lead", "nag", "calm") and bool(found.hits) and found.hits[-1][1].verb != change.verb
    )


async def _make(turn: Turn, pairs: list[Pair]) -> None:
    merged: dict[tuple[int, str], Pair] = {}
    for memory, change in pairs:
        if (earlier := merged.get((memory.id, change.verb))) and earlier[1].items and change.items:
            change = change.model_copy(update={"items": list(dict.fromkeys(earlier[1].items + change.items))})
        merged[memory.id, change.verb] = memory, change
    outcomes, shown = [], []
    for stale, change in merged.values():
        if not (memory := await turn.memory(stale.id)):
            continue
        if change.verb == "move" and not change.when and not change.to:
            await clarifying.ask_when(turn, str(memory.id))
        else:
            outcomes.append(await apply(turn, memory, change))
            shown.append(memory)
        if change.verb == "finish":
            turn.heard_as = "statement"
    if outcomes:
        turn.reply("\n".join(outcomes), [[UNDO]] if turn.before else [], about=shown)


def _news_in(turn: Turn, rest: list[Clause], changed: list[Memory]) -> list[Draft]:
    """The new things said beside a request, as against its reasons."""
    news = []
    for clause in rest:
        if any(Candidate(memory).fit(Description.of(clause.masked)) >= 0.4 for memory in changed) and not (
            cues.NEW_REMINDER.search(clause.masked) and clause.times
        ):
            continue
        marked = cues.NEW_REMINDER.search(clause.masked) or cues.CONNECTIVE.match(clause.plain)
        news += [
            draft
            for draft in extract(clause.typed, turn.said_at, places=turn.user.profile.places).memories
            if marked
            or (draft.kind == "purchase" and draft.items)
            or (draft.kind in ("appointment", "deadline") and clause.clock and turn.heard_as == "statement")
            or any(fact.single for fact in draft.facts if draft.confidence >= 0.8)
        ]
    return news


async def _not_found(turn: Turn, text: str, *, offer: bool) -> None:
    turn.heard_as = "statement"
    number = await state.stash(
        turn.tx, turn.user.id, {"text": text, "at": turn.said_at.isoformat()}, turn.now
    )
    turn.reply(say.NOT_FOUND, [[Button(say.AS_NEW, f"as-new:{number}")]] if offer or "删" in text else [])


async def as_new(turn: Turn, number: str) -> None:
    """What looked like a request was a thing to remember."""
    if not (stashed := await state.take_stashed(turn.tx, turn.user.id, int(number))):
        raise LookupError(number)
    said_at = datetime.fromisoformat(stashed["at"]).astimezone(turn.user.zone)
    text = re.sub("[改换挪调][到成为至]", " ", stashed["text"])
    extraction = extract(f"提醒我{text}", said_at, places=turn.user.profile.places)
    await remember(turn, extraction if extraction.memories else as_note(stashed["text"]))


async def _stash(turn: Turn, pairs: list[Pair]) -> int:
    options = [[memory.id, change.model_dump(mode="json", exclude_defaults=True)] for memory, change in pairs]
    return await state.stash(turn.tx, turn.user.id, {"options": options}, turn.now)


async def _propose(turn: Turn, text: str, found: Aim) -> bool:
    """A forwarded message changes nothing unasked. It is kept, as its sender's words."""
    pairs = [pair for pair in found.hits + found.choices if pair[1].verb in ("move", "cancel")][:1]
    if pairs:
        await remember(turn, as_note(text))
        number = await _stash(turn, pairs)
        buttons = [Button(say.GO_AHEAD, f"choose:{number}:0"), Button(say.LEAVE_IT, f"drop:{number}")]
        turn.reply(say.forwarded_change(pairs[0][0], turn.now), [buttons], about=[pairs[0][0]])
    return bool(pairs)


async def _ask_which(turn: Turn, pairs: list[Pair]) -> None:
    order = [memory.id for _, memory in agenda.in_order([memory for memory, _ in pairs], turn.now)]
    pairs = sorted(pairs, key=lambda pair: order.index(pair[0].id))[:_MOST_CHOICES]
    shown, number = [memory for memory, _ in pairs], await _stash(turn, pairs)
    buttons = [[Button(say.choice(at + 1, one), f"choose:{number}:{at}")] for at, one in enumerate(shown)]
    every = [Button(say.ALL_OF_THEM, f"choose:{number}:all")] * (len(pairs) > 1)
    await turn.expect("which", number=number)
    turn.reply(
        say.which(shown, turn.now),
        [*buttons, [*every, Button(say.NONE_OF_THEM, f"drop:{number}")]],
        about=shown,
    )


async def _options(turn: Turn, stashed: dict[str, Any] | None) -> list[Pair]:
    changes = {id_: Change.model_validate(change) for id_, change in (stashed or {}).get("options", [])}
    found = await memories.get_many(turn.tx, turn.user.id, changes)
    return [(memory, changes[memory.id]) for memory in found] if len(found) == len(changes) else []


async def choose(turn: Turn, number: str, which: str) -> None:
    if not (options := await _options(turn, await state.take_stashed(turn.tx, turn.user.id, int(number)))):
        raise LookupError(number)
    await _make(turn, options if which == "all" else [options[int(which)]])


async def answer(turn: Turn, text: str, number: int) -> bool:
    """A typed answer to "which one?": its number, its words, its time, or all of them."""
    options = await _options(turn, await state.unstash(turn.tx, turn.user.id, number))
    clause = Clause.of(text[:60], turn.said_at)
    verbs = {request.change.verb for request in read_requests(text, turn.said_at).requests if request.sure}
    if not options or cues.NEW_REMINDER.search(clause.masked) or verbs - {options[0][1].verb}:
        return False
    if re.fullmatch("(?:都不是|算了|不用了?|不改了|[吧,.。 ])+", clause.plain):
        turn.reply(say.NEVER_MIND)
    elif picked := _picked(turn, clause, options):
        await _make(turn, picked)
    else:
        return False
    await state.take_stashed(turn.tx, turn.user.id, number)
    return True


def _picked(turn: Turn, clause: Clause, options: list[Pair]) -> list[Pair]:
    bare = clause.plain.strip(" .。吧")
    if ordinal := cues.ORDINAL.search(bare) or cues.ORDINAL.fullmatch(f"第{bare}"):
        return options[position(ordinal) :][:1]
    if re.search("前[一面者]|后[一面者]", bare) and len(options) == 2:
        return [options["后" in bare]]
    description = Description.of(clause.without(cues.CANCEL, cues.DONE, cues.EVERY))
    if not description and not clause.times:
        agrees = len(options) == 1 and re.fullmatch("[是对嗯好的啊呀]+", bare)
        return options if agrees or cues.EVERY.search(bare) else []
    fitting = (
        [one.memory for one in targets.best([Candidate(m) for m, _ in options], description)]
        if description
        else []
    )
    period, clock = clause.period, clause.clock

    def is_then(memory: Memory) -> bool:
        at = agenda.falls_in(memory, *period) if period else agenda.due_at(memory) or memory.next_fire_at
        if at is None or clock is None:
            return bool(at and period)
        return at.astimezone(turn.user.zone).strftime("%I%M") == clock.strftime("%I%M")

    def in_part(memory: Memory) -> bool:
        at = agenda.due_at(memory) or memory.next_fire_at
        part = next((said.start for said in clause.times if said.has_part and said.start), None)
        return bool(at and part and abs(at.astimezone(turn.user.zone).hour - part.hour) < 4)

    pool = fitting if description and (fitting or not clause.times) else [memory for memory, _ in options]
    for test in is_then, in_part:
        if len(pool) > 1:
            pool = [memory for memory in pool if test(memory)] or pool
    return [pair for pair in options if pair[0] in pool] if len(pool) == 1 else []
