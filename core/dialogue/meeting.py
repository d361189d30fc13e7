"""The user says that they are with someone, or on the way."""

from datetime import timedelta

from core.chinese.names import find_people
from core.dialogue.requests import read_requests
from core.dialogue.requests.company import read_company
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.memory import Memory
from core.store import memories
from core.triggers.notices import notify
from core.triggers.people import is_named
from core.wording import memories as show

_AGAIN = timedelta(minutes=30)
_MOST_KNOWN = 6


async def with_someone(turn: Turn, text: str) -> bool:
    """Fire what waits on them, and bring along what is known. With nothing waiting, it is just an event."""
    company = read_company(text, turn.said_at)
    if not company.phrases:
        return False
    waiting = [
        (memory, trigger)
        for memory in await memories.waiting_on_people(turn.tx, turn.user.id)
        for trigger in memory.triggers_of("person")
        if any(is_named(trigger.value, phrase) for phrase in company.phrases)
    ]
    just_told = [pair for pair in waiting if pair[1].fired_at and turn.now - pair[1].fired_at <= _AGAIN]
    people = [trigger.value for _, trigger in waiting] or find_people("，".join(company.phrases))
    for person in dict.fromkeys(people):
        await _tell_about(turn, person, [memory for memory, trigger in just_told if trigger.value == person])
    due = [pair for pair in waiting if pair not in just_told]
    for _, trigger in due:
        trigger.fired_at = turn.now
    for memory in {memory.id: memory for memory, _ in due}.values():
        turn.send(await notify(turn.tx, [memory], turn.now, "person"))
        await memories.save_schedule(turn.tx, memory)
    if not waiting:
        return False
    turn.heard_as = "statement"
    asks_more = extract(company.rest, turn.said_at).has_triggers
    return not asks_more and not read_requests(company.rest, turn.said_at).requests


async def _tell_about(turn: Turn, person: str, waiting: list[Memory]) -> None:
    known = await known_about(turn, person)
    parts = [
        show.meeting(person, waiting) if waiting else "",
        show.known_about(person, known) if known else "",
    ]
    if any(parts):
        turn.reply("\n\n".join(filter(None, parts)), about=waiting + known)


async def known_about(turn: Turn, person: str) -> list[Memory]:
    """What is known of someone, the important things first."""
    known = [one for one in await memories.about(turn.tx, turn.user.id, person) if one.kind != "anniversary"]
    known += [
        one
        for one in await memories.closed_sharing(turn.tx, turn.user.id, [person])
        if one.status == "kept"
        and one.kind != "event"
        and one not in known
        and is_named(person, one.summary, one.people)
    ]
    return sorted(known, key=lambda one: (-one.importance, -one.id))[:_MOST_KNOWN]
