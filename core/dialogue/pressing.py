"""The buttons of notifications and confirmations. A LookupError means that one has gone stale."""

from datetime import UTC, datetime, timedelta

from core.dialogue import moving_cycles
from core.dialogue.changes import SNOOZE, apply
from core.dialogue.listing import tick_buttons, tick_off
from core.dialogue.meeting import known_about
from core.dialogue.remembering import describe, retire_facts, upcoming
from core.dialogue.turn import UNDO, Turn
from core.model.change import Change
from core.model.cycle import Cycle
from core.model.memory import Memory
from core.model.outgoing import Button, Keyboard
from core.store import memories, notices
from core.triggers.quiet import later
from core.wording import changes as say
from core.wording import memories as show

_LATE = timedelta(minutes=5)
_NIGHT = timedelta(hours=4)


async def needed(turn: Turn, memory_id: str) -> Memory:
    if memory := await turn.memory(int(memory_id)):
        return memory
    raise LookupError(memory_id)


async def change_all(
    turn: Turn, targets: list[Memory], change: Change, more: Keyboard | None = None, *, in_place: bool = False
) -> None:
    """Apply a change and report it. Only a change that took effect rewrites the tapped message."""
    outcomes = [await apply(turn, memory, change) for memory in targets]
    turn.confirm("\n".join(outcomes), targets, more, in_place=in_place)


async def _notice(turn: Turn, number: str) -> tuple[notices.Notice, list[Memory]]:
    notice = await notices.get(turn.tx, turn.user.id, int(number))
    about = await memories.get_many(turn.tx, turn.user.id, notice.memory_ids) if notice else []
    if not notice or not about:
        raise LookupError(number)
    return notice, [memory for memory in about if memory.status == "open"] or about


async def done(turn: Turn, number: str) -> None:
    notice, about = await _notice(turn, number)
    if any(memory.done_at and memory.done_at[-1] >= notice.at for memory in about):
        turn.reply(say.occurrence_done_already(about[0]), about=about)
    else:
        await change_all(turn, about, Change(verb="finish", this_time=True), in_place=True)


async def snooze(turn: Turn, number: str, minutes: str = "") -> None:
    notice, about = await _notice(turn, number)
    if notice.cause == "place" and about[0].status == "open":
        turn.reply(say.NEXT_VISIT, about=about)
        return
    gap = timedelta(minutes=int(minutes)) if minutes else SNOOZE
    longer = [Button(words, f"later:{number}:{length}") for words, length in say.LONGER.items()]
    await _put_off(turn, notice, about, later(turn.now, gap), [longer])


async def tomorrow(turn: Turn, number: str) -> None:
    notice, about = await _notice(turn, number)
    due = notice.due.astimezone(turn.user.zone)
    # Pressed in the small hours, about last evening, tomorrow is the day that begins after sleep.
    today = max(due.date(), (turn.now - _NIGHT).date())
    at = datetime.combine(today + timedelta(days=1), due.time().replace(second=0, microsecond=0), due.tzinfo)
    await _put_off(turn, notice, about, at if at > turn.now else at + timedelta(days=1), [])


async def _put_off(
    turn: Turn, notice: notices.Notice, about: list[Memory], to: datetime, more: Keyboard
) -> None:
    first = about[0]
    if first.done_at and first.done_at[-1] >= notice.at:
        turn.reply(say.occurrence_done_already(first), about=about)
    elif _moved_since(first, notice):
        turn.reply(say.moved_already(first, describe(first, turn.now)), about=about)
    else:
        await change_all(turn, about, Change(verb="snooze", to=to), more, in_place=True)


def _moved_since(memory: Memory, notice: notices.Notice) -> bool:
    """A move makes new triggers, none of which has fired."""
    never_fired = not any(trigger.fired_at for trigger in memory.triggers)
    return (
        notice.cause == "time"
        and memory.status == "open"
        and never_fired
        and not any(trigger.role in ("snooze", "nag") for trigger in memory.triggers)
    )


async def details(turn: Turn, number: str) -> None:
    notice, about = await _notice(turn, number)
    parts = [show.spot(notice.spot)] if notice.spot else []
    parts += [show.details(memory, turn.now, upcoming(memory, turn.now)[:1]) for memory in about]
    if notice.at - notice.due > _LATE:
        parts.append(show.was_due(notice.due, turn.now))
    known: list[Memory] = []
    names = [name for one in about for name in (*(t.value for t in one.triggers_of("person")), *one.people)]
    for person in list(dict.fromkeys(names))[:3]:
        if facts := [fact for fact in await known_about(turn, person) if fact not in known]:
            parts.append(show.known_about(person, facts))
            known += facts
    buttons = [*tick_buttons(about, f"notice-tick:{number}"), [UNDO] if turn.before else []]
    reply = turn.reply("\n\n".join(parts), buttons, about=about + known, in_place=bool(turn.before))
    if not turn.before:
        reply.spot, reply.photo = notice.spot, about[0].photo


async def tick(turn: Turn, number: str, memory_id: str, position: str) -> None:
    if await tick_off(turn, memory_id, position):
        await details(turn, number)


async def do(turn: Turn, verb: str, memory_id: str) -> None:
    """Any change that needs no more than its verb."""
    await change_all(turn, [await needed(turn, memory_id)], Change.model_validate({"verb": verb}))


async def move_to(turn: Turn, memory_id: str, seconds: str) -> None:
    to = datetime.fromtimestamp(int(seconds), UTC)
    await change_all(turn, [await needed(turn, memory_id)], Change(verb="move", to=to))


async def other_cycle(turn: Turn, memory_id: str) -> None:
    memory = await needed(turn, memory_id)
    if memory.status != "open" or not memory.alternative_rule:
        raise LookupError(memory_id)
    moving_cycles.set_cycle(memory, Cycle.parse(memory.alternative_rule), turn.now)
    await turn.save(memory)
    turn.reply(say.changed(memory, describe(memory, turn.now)), [[UNDO]], about=[memory])


async def supersede(turn: Turn, memory_id: str) -> None:
    """Let a forwarded fact replace the user's own."""
    memory = await needed(turn, memory_id)
    if not await retire_facts(turn, memory):
        raise LookupError(memory_id)
    turn.reply(say.changed(memory, []), [[UNDO]], about=[memory])
