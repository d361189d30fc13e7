"""What was kept as new may have been news of an open thing. That is a guess, so it is only offered."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from core.chinese.words import words
from core.dialogue import choosing
from core.dialogue.aiming.by_words import GOOD
from core.dialogue.aiming.focus import find_focus
from core.dialogue.aiming.matching import Candidate, best
from core.dialogue.new_times import new_moment
from core.dialogue.requests import Clause, Description, cues, read_requests
from core.dialogue.turn import Turn
from core.model.change import Change
from core.model.extraction import Extraction
from core.model.memory import Memory
from core.model.outgoing import Button
from core.model.times import TimeExpression
from core.store import memories, state
from core.triggers.quiet import midnight
from core.wording import changes as say

_LONGEST = 80
_MOST_OFFERED = 3
_OVERDUE = timedelta(days=2)


async def offer(turn: Turn, text: str, made: Extraction) -> None:
    """Put buttons under the confirmation that has just been made."""
    new = [id_ for id_, old in turn.before.memories.items() if old is None]
    if not new or len(text) > _LONGEST or (made.times and await _offer_to_move(turn, text, new)):
        return
    if not made.has_triggers:
        await _offer_to_finish(turn, text, new)


async def _offer_to_move(turn: Turn, text: str, new: list[int]) -> bool:
    """瓷砖店说缺货，要周四才能送; 餐厅改成七点了."""
    said = Clause.of(text, turn.said_at)
    ahead = [time for time in said.times if time.kind == "moment"]
    if not (ahead and said.has(cues.MAY_BE_A_MOVE)) or said.has(cues.NEW_REMINDER):
        return False
    found = _movable(turn, await _sharing_a_name(turn, Description.of(said.masked)), new)
    if not found and (day := _old_day(ahead, turn.now)):
        found = _movable(turn, await memories.dated(turn.tx, turn.user.id, day, midnight(day, 1)), new)
    if not found:
        return False
    stashed = {"when": ahead[-1].text, "at": turn.said_at.isoformat(), "new": new}
    number = await state.stash(turn.tx, turn.user.id, stashed, turn.now)
    turn.sent[-1].text += f"\n{say.IF_A_MOVE}"
    turn.sent[-1].buttons += [[Button(say.move_instead(one), f"instead:{number}:{one.id}")] for one in found]
    return True


async def _sharing_a_name(turn: Turn, description: Description) -> list[Memory]:
    """A person, or the beginning of a noun: the 瓷砖 of 瓷砖店."""
    people = {term.text for term in description.terms if term.is_person}
    nouns = [word.text[:2] for word in words(description.text) if word.tag[0] == "n" and len(word.text) > 1]
    sharing = await memories.open_sharing(turn.tx, turn.user.id, [*nouns, *description.search_words])
    return [
        one.memory
        for one in map(Candidate, sharing)
        if people & one.people or any(noun in one.summary for noun in nouns)
    ]


def _old_day(times: list[TimeExpression], now: datetime) -> datetime | None:
    """Of two times, the first is the one given up. An hour alone is another hour of today."""
    if len(times) > 1 and times[0].start:
        return midnight(times[0].start)
    return None if times[-1].has_day else now


def _movable(turn: Turn, found: Iterable[Memory], new: list[int]) -> list[Memory]:
    dated = [
        (at, one.id, one)
        for one in found
        if one.status == "open" and one.id not in new and (at := one.event_time) and at > turn.now - _OVERDUE
    ]
    return [one for *_, one in sorted(dated)[:_MOST_OFFERED]]


async def move_instead(turn: Turn, number: str, memory_id: str) -> None:
    """The old thing gets the time, and what was made of the message is cancelled."""
    old = await turn.memory(int(memory_id))
    if not old or not (stashed := await state.take_stashed(turn.tx, turn.user.id, int(number))):
        raise LookupError(number)
    made = await memories.get_many(turn.tx, turn.user.id, stashed["new"])
    # 明天 counts from when it was said, however much later the button is pressed.
    said_at = datetime.fromisoformat(stashed["at"]).astimezone(turn.user.zone)
    was = old.event_time and old.event_time.astimezone(turn.user.zone)
    if not (to := new_moment(stashed["when"], was, said_at)):
        turn.reply(say.PAST)
        return
    await choosing.make(turn, [(old, Change(verb="move", to=to))])
    for memory in made if turn.before else []:
        if memory.status == "open":
            memory.status, memory.closed_at = "cancelled", turn.now
            await turn.save(memory)


async def _offer_to_finish(turn: Turn, text: str, new: list[int]) -> None:
    """暖气费在手机上交了 names a thing among other words; 练完回来了 follows a notification."""
    reports = [one for one in read_requests(text, turn.said_at).requests if one.verb == "finish"]
    if not reports:
        return
    description = reports[0].description
    topic = [term.text for term in description.terms if term.is_thing and len(term.text) > 1][:1]
    found = [
        Candidate(one)
        for one in await memories.open_naming(turn.tx, turn.user.id, topic)
        if one.id not in new
    ]
    waiting = [one.memory for one in best(found, description, GOOD, loosely=True) if not one.memory.cycle]
    if not waiting:
        focus = await find_focus(turn, notice_first=True, notice_only=True)
        waiting = [one for one in focus.memories if one.status == "open" and focus.just_announced]
    if waiting := waiting[:_MOST_OFFERED]:
        number = await choosing.offer(turn, [(one, Change(verb="finish")) for one in waiting])
        turn.sent[-1].buttons += [
            [Button(say.finish_too(one), f"choose:{number}:{at}")] for at, one in enumerate(waiting)
        ]
