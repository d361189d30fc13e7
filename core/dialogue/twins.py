"""Telling when a new memory only says again what one says already."""

from datetime import datetime, timedelta
from itertools import islice

from core.chinese.normalise import normalise
from core.dialogue.requests import Description, cues
from core.dialogue.requests.reasons import is_a_clause
from core.dialogue.rewriting import relist
from core.dialogue.turn import Turn
from core.model.memory import Memory, Trigger
from core.store import memories
from core.triggers import cycles

_SMALL_WORDS = set("的把去给要得一下个")
_SAID_TWICE = timedelta(hours=1)


def is_timed(memory: Memory) -> bool:
    return bool(memory.cycle or memory.triggers_of("time"))


def adds_to(new: Memory, twin: Memory) -> bool:
    """The same thing, now with a time, a nag, another lead or another end."""
    if not is_timed(new):
        return False
    old_end, new_end = (cycles.last_day(one.cycle, new.said_at) if one.cycle else None for one in (twin, new))
    other_nag = new.nag_minutes not in (None, twin.nag_minutes)
    return (
        not is_timed(twin)
        or other_nag
        or old_end != new_end
        or (new.lead_minutes or 0) > (twin.lead_minutes or 0)
    )


async def find_twin(turn: Turn, new: Memory) -> Memory | None:
    """The live memory that says this already. A shopping list first loses what another list has."""
    is_a_list = new.kind == "purchase" and new.items and not is_timed(new)
    if is_a_list and (listed := await _drop_listed(turn, new)):
        return listed
    if new.event_time and new.status == "open":
        found = await memories.possible_twins(turn.tx, turn.user.id, new)
    else:
        found = await memories.saying_the_same(turn.tx, turn.user.id, new)
    same = (old for old in found if old.status == new.status and _says_the_same(new, old))
    twin = next((old for old in same if _same_occasion(old, new)), None)
    return twin or await _said_to_be_undone(turn, new)


async def _said_to_be_undone(turn: Turn, new: Memory) -> Memory | None:
    """忙到现在手表还没交 is no second task beside 把手表交到前台."""
    undone = cues.STILL_UNDONE.search(normalise(new.source))
    if not undone or new.triggers or new.status != "open":
        return None
    things = [term for term in Description.of(undone["thing"]).terms[-1:] if len(term.text) > 1]
    sharing = (
        await memories.open_sharing(turn.tx, turn.user.id, [term.text for term in things]) if things else []
    )
    found = [
        one for one in sharing if things[0].text in (own := normalise(one.summary)) and undone["deed"] in own
    ]
    return found[0] if len(found) == 1 and not found[0].cycle else None


def _says_the_same(new: Memory, old: Memory) -> bool:
    """It differs from the old telling in word order and small words alone."""
    if memories.key(new) == memories.key(old) or _is_said_in_case(new, old):
        return True
    said, before = (
        sorted(char for char in memories.key(one) if char not in _SMALL_WORDS) for one in (new, old)
    )
    return (
        said == before
        and not any(char.isdigit() for char in said)
        and set(map(memories.subject_key, new.people)) == set(map(memories.subject_key, old.people))
    )


def _is_said_in_case(new: Memory, old: Memory) -> bool:
    """It is for the same moment, and all that it adds is talk: 不知道说过没有，…."""
    if not (new.event_time and new.event_time == old.event_time and len(old.summary) > 1):
        return False
    before, same, after = normalise(new.summary).partition(normalise(old.summary))
    return bool(same) and (
        cues.SAID_BEFORE.within(normalise(new.source)) or (not after and is_a_clause(before))
    )


def _same_occasion(old: Memory, new: Memory) -> bool:
    if new.status == "kept":
        unchanging = bool(new.facts) and all(fact.single for fact in new.facts) and not old.retired_facts
        return unchanging or (old.event_time == new.event_time and new.said_at - old.said_at < _SAID_TWICE)
    if old.cycle and new.cycle:
        return not old.paused and _same_cycle(old.cycle, new.cycle, new.said_at)
    if is_timed(old) and is_timed(new):
        return not (old.cycle or new.cycle) and old.event_time == new.event_time
    waits, new_waits = ({(t.type, t.value, t.leaving) for t in one.triggers} for one in (old, new))
    return not old.done_items and (is_timed(new) or new_waits <= waits)


def _same_cycle(old: Trigger, new: Trigger, now: datetime) -> bool:
    if cycles.is_fuzzy(old) and cycles.is_fuzzy(new):
        return True
    return list(islice(cycles.coming(old, now), 3)) == list(islice(cycles.coming(new, now), 3))


async def _drop_listed(turn: Turn, new: Memory) -> Memory | None:
    places = {trigger.value for trigger in new.triggers}
    holders = {
        normalise(item): old
        for old in await memories.open_naming(turn.tx, turn.user.id, new.items, "purchase")
        if places <= {trigger.value for trigger in old.triggers}
        for item in old.open_items
    }
    missing = [item for item in new.items if normalise(item) not in holders]
    if not missing:
        return holders[normalise(new.items[0])]
    if missing != new.items:
        relist(new, missing)
    return None
