"""Making changes, and asking which one is meant when several fit."""

from typing import Any

from core.chinese.normalise import normalise
from core.dialogue import clarifying
from core.dialogue.aiming.aim import Pair, is_then
from core.dialogue.aiming.by_talk import position
from core.dialogue.aiming.by_words import FAIR
from core.dialogue.aiming.matching import Candidate, best
from core.dialogue.changes import apply
from core.dialogue.requests import Clause, Description, Request, cues, read_requests
from core.dialogue.turn import Turn
from core.model.change import Change, Verb
from core.model.outgoing import Button
from core.store import memories, state
from core.triggers import agenda
from core.wording import changes as say

_MOST_CHOICES = 8
_NONE = cues.cue("(?:都不是|算了|不用|不改|<particle>|[,.。 ])+")
_YES = cues.cue("(?:[是对嗯好的]|<particle>|[,.。 ])+")
_NOT_THAT = cues.cue("不是(?P<spared>[^,是]{2,})")
_SPARED = cues.cue(
    "(?:(?<=[吧啊呀了, ])|(?<=那个))(?P<spared>(?:(?!那个.{3,}(?:留着|不|别|还))[^吧啊呀了, ]){2,}?)"
    "(?:留着|不[能要用]?(?:取消|删|改|动|变)|别(?:取消|删|改|动)|还[得要]).*"
)
_FORMER_OR_LATTER = cues.cue("(?:(?P<former>前|早)|后|晚)(?:一个|面那?|者|的那)")


async def make(turn: Turn, pairs: list[Pair]) -> None:
    """Apply each change, and report them in one reply."""
    merged: dict[tuple[int, str], Change] = {}
    for memory, change in pairs:
        if (earlier := merged.get((memory.id, change.verb))) and earlier.items and change.items:
            change = change.model_copy(update={"items": list(dict.fromkeys(earlier.items + change.items))})
        merged[memory.id, change.verb] = change
    outcomes, shown = [], []
    stored = await memories.get_many(turn.tx, turn.user.id, {memory_id for memory_id, _ in merged})
    by_id = {memory.id: memory for memory in stored}
    for (memory_id, verb), change in merged.items():
        if verb == "move" and not change.when and not change.to:
            await clarifying.ask_when(turn, str(memory_id))
        elif current := by_id.get(memory_id):
            outcomes.append(await apply(turn, current, change))
            shown.append(current)
        if verb == "finish":
            # A report may say more than that it is done: what it cost, how it went.
            turn.heard_as = "statement"
    if outcomes:
        turn.confirm(say.several(outcomes), shown)


async def offer(turn: Turn, pairs: list[Pair]) -> int:
    """Set changes aside for `choose` buttons to pick from."""
    options = [[memory.id, change.model_dump(mode="json", exclude_defaults=True)] for memory, change in pairs]
    return await state.stash(turn.tx, turn.user.id, {"options": options}, turn.now)


async def ask_which(turn: Turn, pairs: list[Pair]) -> None:
    changes = {memory.id: change for memory, change in pairs}
    shown = [memory for _, memory in agenda.in_order([memory for memory, _ in pairs], turn.now)][
        :_MOST_CHOICES
    ]
    number = await offer(turn, [(memory, changes[memory.id]) for memory in shown])
    buttons = [[Button(say.choice(at + 1, one), f"choose:{number}:{at}")] for at, one in enumerate(shown)]
    every = [Button(say.ALL_OF_THEM, f"choose:{number}:all")] * (len(shown) > 1)
    buttons.append([*every, Button(say.NONE_OF_THEM, f"drop:{number}")])
    await turn.expect("which", number=number)
    turn.reply(say.which(shown, turn.now), buttons, about=shown)


async def _options(turn: Turn, stashed: dict[str, Any] | None) -> list[Pair]:
    changes = {id_: Change.model_validate(change) for id_, change in (stashed or {}).get("options", [])}
    found = await memories.get_many(turn.tx, turn.user.id, changes)
    return [(memory, changes[memory.id]) for memory in found] if len(found) == len(changes) else []


async def choose(turn: Turn, number: str, which: str) -> None:
    if not (options := await _options(turn, await state.take_stashed(turn.tx, turn.user.id, int(number)))):
        raise LookupError(number)
    await make(turn, options if which == "all" else [options[int(which)]])


async def answer(turn: Turn, text: str, number: int) -> bool:
    """A typed answer to "which one?": its number, its words, its time, or all of them."""
    options = await _options(turn, await state.unstash(turn.tx, turn.user.id, number))
    text, spared = _meant_and_spared(text)
    if spared and not text and (others := _picked(turn, Clause.of(spared[:60], turn.said_at), options)):
        # 不是那个, of two, leaves the other.
        left = [at for at, pair in enumerate(options, 1) if pair not in others]
        text = str(left[0]) if len(left) == 1 else ""
    clause = Clause.of(text[:60], turn.said_at)
    requests = read_requests(text, turn.said_at).requests
    verbs = {change.verb for _, change in options}
    # A request that is whole in itself is not an answer, even when it settles the matter.
    if (
        not options
        or not text
        or clause.has(cues.NEW_REMINDER)
        or any(one.sure and (one.description or one.change.when) for one in requests)
        or any(_asks_for_another_change(one, verbs) for one in requests)
    ):
        return False
    if _NONE.fullmatch(clause.plain):
        turn.reply(say.NEVER_MIND)
    elif picked := _picked(turn, clause, options):
        await make(turn, picked)
    else:
        return False
    await state.take_stashed(turn.tx, turn.user.id, number)
    return True


def _asks_for_another_change(request: Request, asked: set[Verb]) -> bool:
    """后天再提醒我 does not choose what to cancel. A bare time may."""
    closing: set[Verb] = {"finish", "cancel", "skip", "pause"}
    timing: set[Verb] = {"move", "snooze", "lead"}
    if request.needs == "fresh" and not request.deeds:
        return False
    return any(request.verb in kind and not asked & kind for kind in (closing, timing))


def _meant_and_spared(text: str) -> tuple[str, str]:
    """An answer may also say which is not meant: 不是A，是B; B，A留着."""
    plain = normalise(text)
    found = _NOT_THAT.search(plain) or _SPARED.search(plain)
    if not found or _NONE.fullmatch(plain):
        return text, ""
    return (text[: found.start()] + text[found.end() :]).strip("，, "), found["spared"]


def _picked(turn: Turn, clause: Clause, options: list[Pair]) -> list[Pair]:
    bare = clause.plain.strip(" .。吧")
    if ordinal := cues.ORDINAL.search(bare) or cues.ORDINAL.fullmatch(f"第{bare}"):
        return options[position(ordinal) :][:1]
    if len(options) == 2 and not clause.times and (which := _FORMER_OR_LATTER.search(bare)):
        return [options[0 if which["former"] else 1]]
    description = Description.of(clause.without(cues.CANCEL, cues.DONE, cues.EVERY))
    if not description and not clause.times:
        return options if clause.has(cues.EVERY) or (len(options) == 1 and _YES.fullmatch(bare)) else []
    pool = [Candidate(memory) for memory, _ in options]
    named = best(pool, description, FAIR) or [
        one for one in pool if any(term.is_person and term.text in one.people for term in description.terms)
    ]
    if description and not named:
        return []
    ids = [one.memory.id for one in named or pool]
    timely = [one.memory.id for one in named or pool if _is_at(turn, clause, one)]
    ids = timely if clause.times and (timely or not named) else ids
    return [pair for pair in options if pair[0].id in ids] if len(ids) == 1 else []


def _is_at(turn: Turn, clause: Clause, candidate: Candidate) -> bool:
    """下午那个 names a part of whichever day."""
    said = next(iter(clause.times), None)
    at = agenda.due_at(candidate.memory) or candidate.memory.next_fire_at
    if said and said.start and at and said.has_part and not said.has_day and not said.has_clock:
        return abs(at.astimezone(turn.user.zone).hour - said.start.hour) < 4
    return is_then(turn, clause.asks("cancel", ""), candidate.memory)
