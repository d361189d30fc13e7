"""Taking a change back."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core.chinese.normalise import normalise
from core.dialogue.aiming.by_words import FAIR
from core.dialogue.aiming.focus import find_focus
from core.dialogue.aiming.matching import Candidate
from core.dialogue.requests import Clause, Description, cues
from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.store import calendar, erasure, journal, memories, messages, notes
from core.triggers import cycles
from core.wording import changes as say
from core.wording import transfer

_LONGEST = 60
_RECENT = 4
_SECOND_THOUGHTS = timedelta(hours=3)


@dataclass
class Reverted:
    removed: list[Memory] = field(default_factory=list)
    restored: list[Memory] = field(default_factory=list)


async def undo_latest(turn: Turn, _argument: str = "") -> None:
    if change := await journal.latest(turn.tx, turn.user.id):
        await _undo(turn, change)
    else:
        turn.reply(say.NOTHING_TO_UNDO)


async def not_done_after_all(turn: Turn, text: str) -> bool:
    """说岔了，秤还没送呢 takes back the report that has just closed it."""
    plain = normalise(text[:_LONGEST])
    if len(text) > _LONGEST or not cues.NOT_AFTER_ALL.within(plain) or cues.ASKS_OUTRIGHT.within(plain):
        return False
    change = await journal.latest(turn.tx, turn.user.id)
    was_open = (
        [old.id for old in change.before.memories.values() if old and old.status == "open"] if change else []
    )
    if not change or len(was_open) != 1 or not (memory := await turn.memory(was_open[0])):
        return False
    if memory.status != "done" or not memory.closed_at or turn.now - memory.closed_at > _SECOND_THOUGHTS:
        return False
    clause = Clause.of(text, turn.said_at)
    description = Description.of(clause.without(cues.MISTAKE, cues.HOLD_ON, cues.STRIKE, cues.NOT_AFTER_ALL))
    candidate, regrets = Candidate(memory), cues.MISTAKE.within(plain) or cues.HOLD_ON.match(plain)
    # 快递还没拆 goes on from 取快递, and denies nothing.
    named = candidate.fit(Description.of(clause.without(cues.MISTAKE)), loosely=True) >= FAIR
    deeds = [found["deed"] for found in cues.NOT_YET_DONE.finditer(plain)]
    denies = any(map(candidate.is_done_by, deeds))
    if clause.times or not (named or (regrets and (denies or not description))) or not (regrets or denies):
        return False
    await _undo(turn, change)
    return True


async def as_it_was(turn: Turn, text: str) -> bool:
    """算了还是不改了 takes back the move that Kept has just reported, and nothing else."""
    if not cues.LEAVE_IT_AS_IT_WAS.fullmatch(normalise(text[:_LONGEST]).rstrip("。!")):
        return False
    change, focus = await journal.latest(turn.tx, turn.user.id), await find_focus(turn)
    if not change or not focus.fresh or focus.announced or len(focus.memories) != 1:
        return False
    [memory] = focus.memories
    old = change.before.memories.get(memory.id)
    if not old or old.status != memory.status or not await _is_the_last_word(turn, change):
        return False
    await _undo(turn, change)
    return True


async def _is_the_last_word(turn: Turn, change: journal.Change) -> bool:
    said = [one for one in await messages.latest(turn.tx, turn.user.id, _RECENT) if one.from_user]
    return bool(said) and said[0].id == change.message_id


async def undo_button(turn: Turn, change_id: str) -> None:
    change = await journal.get(turn.tx, turn.user.id, int(change_id))
    if change is None:
        raise LookupError(change_id)
    if change.undone:
        turn.reply(say.UNDONE_ALREADY)
    elif any(_clashes(change, later) for later in await journal.since(turn.tx, turn.user.id, change.id)):
        turn.reply(say.CHANGED_SINCE)
    else:
        await _undo(turn, change)


def _clashes(change: journal.Change, later: journal.Change) -> bool:
    """Putting the old state back would wipe out the later change too. Removing a memory outright may."""
    changed = {id_ for id_, old in change.before.memories.items() if old}
    return bool(
        changed & later.before.memories.keys()
        or change.before.notes.keys() & later.before.notes.keys()
        or change.before.events.keys() & later.before.events.keys()
        or (change.before.profile and later.before.profile)
    )


async def _undo(turn: Turn, change: journal.Change) -> None:
    reverted = await revert(turn, change)
    await journal.mark_undone(turn.tx, turn.user.id, change.id)
    # An undo is no change of its own, so the next one goes a step further back.
    turn.undoable = False
    if change.before.imported:
        turn.reply(transfer.TAKEN_BACK if change.before else transfer.NOT_IMPORTING)
        return
    shown = reverted.restored + reverted.removed
    turn.reply(say.undone(reverted.removed, reverted.restored, turn.now), about=shown)


async def revert(turn: Turn, change: journal.Change) -> Reverted:
    """Put back what a change replaced, and retract the message that made it."""
    reverted, tx, user_id = Reverted(), turn.tx, turn.user.id
    if change.before.profile:
        await turn.save_profile(change.before.profile)
    standing = {one.id: one for one in await memories.get_many(tx, user_id, change.before.memories)}
    for memory_id, old in change.before.memories.items():
        current = standing.get(memory_id)
        if old and (current or change.before.retracted):
            _catch_up(old, current, turn.now)
            await memories.restore(tx, old)
            turn.before.memories.setdefault(memory_id, current)
            reverted.restored.append(old)
        elif current:
            await turn.delete(current)
            reverted.removed.append(current)
    for path, text in change.before.notes.items():
        await notes.restore(tx, user_id, path, text)
    await calendar.restore(tx, user_id, change.before.events)
    if change.before.messages:
        await erasure.drop_messages(tx, user_id, change.before.messages)
    for message_id in change.before.retracted:
        await messages.set_retracted(tx, user_id, message_id, False)
    if change.message_id:
        await messages.set_retracted(tx, user_id, change.message_id, True)
    return reverted


def _catch_up(old: Memory, current: Memory | None, now: datetime) -> None:
    """Time has passed since the snapshot: what has fired meanwhile does not fire again."""
    fired = [trigger.fired_at for trigger in (current.triggers if current else []) if trigger.fired_at]
    since = max(fired, default=None)
    for trigger in old.triggers:
        if not trigger.fire_at or trigger.fire_at > now:
            continue
        if trigger.type == "periodic":
            trigger.fired_at = since or trigger.fired_at
            cycles.advance(trigger, now)
        elif since and since >= trigger.fire_at:
            trigger.fire_at, trigger.fired_at = None, since
