"""Storing what was understood, and confirming it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from itertools import islice

from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.dialogue.places import sharing_hint
from core.dialogue.requests import Clause, Description
from core.dialogue.schemas import schema_warning
from core.dialogue.turn import UNDO, Turn
from core.dialogue.twins import adds_to, find_twin, is_timed
from core.model.events import Said
from core.model.extraction import Content, Draft, Extraction, Fact
from core.model.memory import Memory
from core.model.outgoing import Button, Keyboard
from core.store import memories
from core.triggers import cycles
from core.triggers.firing import arm
from core.triggers.people import link_changed
from core.wording import confirmations as say
from core.wording.memories import schedule

_MOST_SHOWN = 20


@dataclass
class _Taken:
    draft: Draft
    memory: Memory
    is_new: bool = True
    outdated: list[Memory] = field(default_factory=list)


def as_note(text: str) -> Extraction:
    """What is not understood is kept as it was said."""
    secrets = find_secrets(text)
    note = Draft(
        type="knowledge", summary=text, display=text, source=text, secret=bool(secrets), secrets=secrets
    )
    return Extraction(memories=[note])


def describe(memory: Memory, now: datetime) -> list[str]:
    """The lines that say when and where a memory comes back."""
    return schedule(memory, now, upcoming(memory, now))


def upcoming(memory: Memory, now: datetime) -> list[datetime]:
    """A cycle's next three moments, counting occurrences that were moved."""
    if not memory.cycle or not memory.armed:
        return []
    return sorted(
        [*islice(cycles.coming(memory.cycle, now), 3), *cycles.moved(memory, now)], key=datetime.timestamp
    )[:3]


def time_choices(memory: Memory) -> Keyboard:
    choices = [Button(words, f"when:{memory.id}:{at}") for at, words in enumerate(say.TIME_CHOICES)]
    return [choices[:3], [*choices[3:], Button(say.NO_TIME, f"when:{memory.id}:none")]]


async def remember(turn: Turn, extraction: Extraction) -> None:
    turn.heard_as = "statement"
    taken = [await _take(turn, draft) for draft in extraction.memories]
    new = [one for one in taken if one.is_new]
    fresh = [one.memory for one in new]
    lines = [say.noted([_entry(turn, one) for one in new[:_MOST_SHOWN]])] if new else []
    lines += [say.already(_entry(turn, one)) for one in taken[:_MOST_SHOWN] if not one.is_new]
    linked = await link_changed(turn.tx, turn.user, fresh, turn.now)
    lines += [say.comes_along(memory, turn.now) for memory in linked]
    lines += filter(None, [await sharing_hint(turn, fresh), await schema_warning(turn, fresh)])
    buttons = _buttons(new)
    if unsure := next((one for one in taken if one.draft.ask and not one.memory.next_fire_at), None):
        lines.append(say.QUESTIONS[unsure.draft.ask or "when"])
        buttons = time_choices(unsure.memory) + buttons
        await turn.expect("when", memory_id=unsure.memory.id, why=unsure.draft.ask)
    elif len(fresh) == 1 and _lacks_content(fresh[0], turn.said_at):
        lines.append(say.ABOUT_WHAT)
        await turn.expect("what", memory_id=fresh[0].id)
    shown = [one.memory for one in taken] + [old for one in taken for old in one.outdated]
    turn.reply("\n".join(lines), buttons, about=shown)


def _lacks_content(memory: Memory, now: datetime) -> bool:
    """明天提醒我, and no more. 七点叫我 is whole as it is."""
    if not normalise(memory.source).rstrip("。.!一下").endswith("提醒我"):
        return False
    return not Description.of(Clause.of(memory.source, now).masked).terms


def _entry(turn: Turn, one: _Taken) -> list[str]:
    history = say.differs if one.memory.sender else say.replaces
    return [say.heading(one.memory), *describe(one.memory, turn.now), *map(history, one.outdated[-2:])]


def _buttons(new: list[_Taken]) -> Keyboard:
    """Undo and change-time first; then whatever is one tap away."""
    settled = [one.memory for one in new if one.memory.status == "open" and not one.draft.ask]
    main = [UNDO] if new else []
    if len(new) > 1:
        timed = [memory for memory in settled if memory.next_fire_at][:3]
        main += [Button(say.change_time_of(memory), f"retime:{memory.id}") for memory in timed]
    for memory in settled if len(new) == 1 else []:
        main.append(Button(say.CHANGE_TIME, f"retime:{memory.id}"))
        if memory.offer_nag and memory.next_fire_at and not memory.nag_minutes:
            main.append(Button(say.NAG, f"do:nag:{memory.id}"))
    return [
        main[:3],
        main[3:],
        [button for one in new for button in _other_readings(one, named=len(new) > 1)][:3],
    ]


def _other_readings(one: _Taken, *, named: bool) -> Iterator[Button]:
    memory, draft = one.memory, one.draft
    if draft.alternative and not draft.ask:
        yield Button(
            say.other_moment(draft.alternative, memory if named else None),
            f"move:{memory.id}:{draft.alternative.timestamp():.0f}",
        )
    if draft.alternative_rule:
        yield Button(say.other_cycle(draft.alternative_rule), f"stretch:{memory.id}")
    if one.outdated and memory.sender:
        yield Button(say.USE_THIS, f"supersede:{memory.id}")


async def _take(turn: Turn, draft: Draft) -> _Taken:
    said = turn.event if isinstance(turn.event, Said) else None
    memory = Memory(
        **{name: getattr(draft, name) for name in Content.model_fields},
        user_id=turn.user.id,
        status="kept" if draft.type == "knowledge" and not draft.triggers else "open",
        said_at=turn.said_at,
        created_at=turn.now,
        triggers=arm(draft.triggers, turn.said_at),
        photo=said.photo if said else None,
        sender=said.sender if said else None,
    )
    memory.alternative_rule = draft.alternative_rule
    if memory.cycle and said and (said.edited or said.sender):
        cycles.advance(memory.cycle, turn.now)
    if turn.reworded:
        await _carry_on(turn, memory, turn.reworded.pop(0))
    elif not memory.photo and (twin := await find_twin(turn, memory)):
        if not adds_to(memory, twin):
            return _Taken(draft, twin, is_new=False)
        if not memory.sender:
            memory.id, memory.created_at, memory.done_at = twin.id, twin.created_at, twin.done_at
    outdated = await retire_facts(turn, memory, change=not memory.sender)
    await turn.save(memory)
    return _Taken(draft, memory, outdated=outdated)


async def _carry_on(turn: Turn, memory: Memory, old: Memory) -> None:
    """Give a reworded reminder the life that it has had so far: moves, snoozes, and being done."""
    if not is_timed(memory) or not is_timed(old):
        return
    waits = [trigger for trigger in memory.triggers if trigger.type in ("location", "person")]
    memory.triggers = waits + [trigger for trigger in old.triggers if trigger.type in ("time", "periodic")]
    for name in "id", "status", "closed_at", "done_at", "paused", "event_time", "all_day", "nag_minutes":
        setattr(memory, name, getattr(old, name))
    await memories.restore(turn.tx, old)


async def retire_facts(turn: Turn, new: Memory, *, change: bool = True) -> list[Memory]:
    """The memories whose facts the new one outdates. With `change`, those facts become history."""
    outdated: dict[int, Memory] = {}
    for fact in new.facts:
        if not (fact.single or fact.negated):
            continue
        for found in await memories.about(turn.tx, turn.user.id, fact.subject, fact.attribute):
            old = outdated.get(found.id, found)
            gone = [
                at
                for at, known in enumerate(old.facts)
                if at not in old.retired_facts and _outdates(fact, known)
            ]
            # What was said later stands, even when an older message is handled after it.
            if gone and old.id != new.id and (old.said_at <= new.said_at or new.sender):
                old.retired_facts += gone
                outdated[old.id] = old
    for old in outdated.values() if change else ():
        if not old.current_facts and (old.status == "kept" or old.kind == "anniversary"):
            old.status, old.closed_at = "replaced", turn.now
        await turn.save(old)
    return list(outdated.values())


def _outdates(new: Fact, old: Fact) -> bool:
    if (memories.subject_key(new.subject), new.attribute) != (
        memories.subject_key(old.subject),
        old.attribute,
    ):
        return False
    before, after = normalise(old.value), normalise(new.value)
    return after in before or before in after if new.negated else True
