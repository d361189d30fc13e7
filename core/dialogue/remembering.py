"""Storing what was understood, and confirming it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice

from core.chinese.display import fit
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.dialogue.places import sharing_hint
from core.dialogue.schemas import schema_warning
from core.dialogue.turn import UNDO, Turn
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
    return list(islice(cycles.coming(memory.cycle, now), 3)) if memory.cycle and memory.armed else []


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
    shown = [one.memory for one in taken] + [old for one in taken for old in one.outdated]
    turn.reply("\n".join(lines), buttons, about=shown)


def _entry(turn: Turn, one: _Taken) -> list[str]:
    history = say.differs if one.memory.sender else say.replaces
    return [say.heading(one.memory), *describe(one.memory, turn.now), *map(history, one.outdated[-2:])]


def _buttons(new: list[_Taken]) -> Keyboard:
    timed = [one for one in new if one.memory.status == "open" and not one.draft.ask]
    timed = timed if len(new) == 1 else [one for one in timed if one.memory.next_fire_at][:3]
    main, others = [UNDO] if new else [], []
    for one in timed:
        memory, draft = one.memory, one.draft
        main.append(
            Button(say.CHANGE_TIME if len(new) == 1 else say.change_time_of(memory), f"retime:{memory.id}")
        )
        if draft.alternative:
            others.append(
                Button(
                    say.other_moment(draft.alternative),
                    f"move:{memory.id}:{draft.alternative.timestamp():.0f}",
                )
            )
        if draft.alternative_rule:
            others.append(Button(say.other_cycle(draft.alternative_rule), f"stretch:{memory.id}"))
        if memory.offer_nag and memory.next_fire_at and not memory.nag_minutes and len(new) == 1:
            main.append(Button(say.NAG, f"do:nag:{memory.id}"))
    others += [
        Button(say.USE_THIS, f"supersede:{one.memory.id}")
        for one in new
        if one.outdated and one.memory.sender
    ]
    return [main[:3], main[3:], others[:3]]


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
    if not memory.photo and (twin := await _twin(turn, memory)):
        if _is_timed(twin) or not _is_timed(memory) or memory.sender:
            return _Taken(draft, twin, is_new=False)
        memory.id, memory.created_at = twin.id, twin.created_at
    outdated = await retire_facts(turn, memory, change=not memory.sender)
    await turn.save(memory)
    return _Taken(draft, memory, outdated=outdated)


def _is_timed(memory: Memory) -> bool:
    return bool(memory.cycle or memory.triggers_of("time"))


async def _twin(turn: Turn, new: Memory) -> Memory | None:
    """The live memory that says this already. A shopping list first loses what another list has."""
    if (
        new.kind == "purchase"
        and new.items
        and not _is_timed(new)
        and (listed := await _drop_listed(turn, new))
    ):
        return listed
    same = await memories.saying_the_same(turn.tx, turn.user.id, new)
    if new.event_time and new.status == "open":
        at_once = await memories.dated(
            turn.tx, turn.user.id, new.event_time, new.event_time + timedelta(seconds=1)
        )
        same += [old for old in at_once if _same_words(memories.key(old), memories.key(new))]
    return next((old for old in same if old.status == new.status and _same_occasion(old, new)), None)


def _same_words(old: str, new: str) -> bool:
    """The new telling adds nothing to the old but word order and small words."""
    return (
        len(new) > 1
        and not set(new) - set(old) - set("的把去给要得一下个")
        and not any(map(str.isdigit, new))
    )


def _same_occasion(old: Memory, new: Memory) -> bool:
    if new.status == "kept":
        unchanging = bool(new.facts) and all(fact.single for fact in new.facts) and not old.retired_facts
        return unchanging or (
            old.event_time == new.event_time and new.said_at - old.said_at < timedelta(hours=1)
        )
    if old.cycle and new.cycle:
        both_fuzzy = cycles.is_fuzzy(old.cycle) and cycles.is_fuzzy(new.cycle)
        return both_fuzzy or (not old.paused and upcoming(old, new.said_at) == upcoming(new, new.said_at))
    if _is_timed(old) and _is_timed(new):
        return not (old.cycle or new.cycle) and old.event_time == new.event_time
    waits = {(trigger.type, trigger.value, trigger.leaving) for trigger in old.triggers}
    if _is_timed(new):
        return not old.done_items
    return not old.done_items and all(
        (trigger.type, trigger.value, trigger.leaving) in waits for trigger in new.triggers
    )


async def _drop_listed(turn: Turn, new: Memory) -> Memory | None:
    places = {trigger.value for trigger in new.triggers}
    holders = {
        normalise(item): old
        for old in await memories.open_sharing(turn.tx, turn.user.id, new.items)
        if old.kind == "purchase" and places <= {trigger.value for trigger in old.triggers}
        for item in old.open_items
    }
    missing = [item for item in new.items if normalise(item) not in holders]
    if not missing:
        return holders[normalise(new.items[0])]
    if missing != new.items:
        relist(new, missing)
    return None


def relist(memory: Memory, items: list[str]) -> None:
    """Make a shopping list of just these items."""
    memory.items = items
    memory.done_items = [item for item in memory.done_items if item in items]
    memory.entities = items
    memory.summary = "买" + "、".join(items)
    memory.display = fit("、".join(items))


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
