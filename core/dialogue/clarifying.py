"""Asking when, and taking the answer."""

import re
from datetime import timedelta

from core.chinese.time import find_times
from core.dialogue.changes import apply
from core.dialogue.pressing import needed
from core.dialogue.remembering import describe, time_choices
from core.dialogue.requests import Clause, Description, cues, read_requests
from core.dialogue.turn import UNDO, Turn
from core.extraction import extract
from core.model.change import Change
from core.model.memory import Memory
from core.triggers.firing import arm
from core.wording import changes, confirmations

_CONTENT_WITHIN = timedelta(minutes=5)
_HEDGES = cues.cue(
    "那就|要不|大概|差不多|左右|随便|都行|定|[改换设][到成在为]?|搞|弄|好|行|可以|对|噢|[叫喊]我|说|想想|看看|的时候"
)
_SETTLED = re.compile("[^□]*□+(?:左右)?(?:吧|好了|就行|(?=那会|那时|那天|你?到时候))")
_NO_TIME = re.compile("(?:不用定时间?|不用了|先不[定用]了?|不知道|再说|随便|不定|都行|[吧啊,.。 ])+")
_PLACE_OR_PERSON = re.compile("(?:那就|就|等我?)?(?:到|回|路过|经过|去|出门|离开|下次见|见到?|碰到).{0,10}")


async def ask_when(turn: Turn, memory_id: str) -> None:
    memory = await needed(turn, memory_id)
    if memory.status != "open":
        turn.reply(changes.closed_already(memory), about=[memory])
        return
    await turn.expect("when", memory_id=memory.id, why="change")
    turn.reply(confirmations.when_for(memory), time_choices(memory), about=[memory])


async def choose_time(turn: Turn, memory_id: str, choice: str) -> None:
    memory = await needed(turn, memory_id)
    if choice == "none":
        await _leave_undated(turn, memory)
        return
    [said] = find_times(confirmations.TIME_CHOICES[int(choice)], turn.now)
    await _set(turn, memory, Change(verb="move", to=said.start))


async def _leave_undated(turn: Turn, memory: Memory) -> None:
    if memory.status == "open" and (memory.triggers_of("time") or memory.cycle or memory.event_time):
        memory.triggers = [trigger for trigger in memory.triggers if trigger.type in ("location", "person")]
        memory.event_time, memory.type = None, "action" if memory.type == "recurring" else memory.type
        await turn.save(memory)
    turn.confirm(confirmations.NO_TIME_KEPT, [memory])


async def _set(turn: Turn, memory: Memory, change: Change) -> None:
    outcome = await apply(turn, memory, change)
    if outcome == changes.PAST:
        await turn.expect("when", memory_id=memory.id, why="change")
    turn.reply(outcome, [[UNDO]] if turn.before else time_choices(memory), about=[memory])


async def answer(turn: Turn, text: str, memory_id: int, why: str) -> bool:
    """Take the message as the answer, if it is a time, a place or a person, and nothing more."""
    memory = await turn.memory(memory_id)
    if not memory or memory.status != "open" or len(text) > 40:
        return False
    clause = Clause.of(f"{text}点" if text.isdecimal() else text, turn.said_at)
    clause = _without_its_reason(clause)
    if _NO_TIME.fullmatch(clause.plain) and "不用了" not in clause.plain:
        await _leave_undated(turn, memory)
    elif clause.times and not _says_more(clause, memory):
        await _set(turn, memory, _move_for(turn, memory, clause, why))
    elif not (_PLACE_OR_PERSON.fullmatch(clause.plain) and await _wait_for(turn, memory, text)):
        return False
    return True


def _without_its_reason(clause: Clause) -> Clause:
    """那就周五吧，那天我休息 settles on a time, and then says why."""
    settled = _SETTLED.match(clause.masked)
    if not settled or clause.has(cues.NEW_REMINDER) or Description.of(_HEDGES.blank(settled[0], " ")):
        return clause
    return clause.part(0, settled.end())


def _says_more(clause: Clause, memory: Memory) -> bool:
    terms = Description.of(clause.without(cues.MISTAKE, cues.RIGHT_ONE, _HEDGES)).terms
    return any(term.text not in memory.summary for term in terms)


def _move_for(turn: Turn, memory: Memory, clause: Clause, why: str) -> Change:
    """A reminder that was asked about has no good time to keep a part of, except the part that was sound."""
    said = clause.times[0]
    first = next(iter(find_times(memory.source, memory.said_at.astimezone(turn.user.zone))), None)
    if why == "night" and first and said.has_clock and not said.has_part:
        return Change(verb="move", when=first.text + said.text)
    if why in ("past", "impossible") and not said.cycle and (said.has_clock or said.has_part):
        return Change(verb="move", to=said.start)
    return Change(verb="move", when=clause.typed)


async def _wait_for(turn: Turn, memory: Memory, text: str) -> bool:
    condition = re.sub("提醒我?|再说|[吧啊。.]+$", "", text)
    drafts = extract(
        f"{condition}提醒我{memory.summary}", turn.said_at, places=turn.user.profile.places
    ).memories
    specs = [spec for draft in drafts for spec in draft.triggers if spec.type in ("location", "person")]
    if len(drafts) != 1 or not specs or condition.endswith("了"):
        return False
    memory.triggers = arm(specs, turn.said_at)
    await turn.save(memory)
    turn.reply(changes.changed(memory, describe(memory, turn.now)), [[UNDO]], about=[memory])
    return True


async def content(turn: Turn, text: str, memory_id: int) -> bool:
    """After a time with nothing to it, a thing to do with no time is what it is for."""
    memory = await turn.memory(memory_id)
    if not memory or memory.status != "open" or turn.now - memory.created_at > _CONTENT_WITHIN:
        return False
    read = extract(text, turn.said_at)
    if (
        read.times
        or [draft.type for draft in read.memories] != ["action"]
        or read_requests(text, turn.said_at).requests
    ):
        return False
    turn.confirm(await apply(turn, memory, Change(verb="rewrite", new=read.memories[0].summary)), [memory])
    turn.heard_as = "statement"
    return True
