"""Applying a change to a memory: the one step that buttons, commands, plain words and the API share."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal

from core.dialogue import moving, moving_cycles, rewriting
from core.dialogue.new_times import snooze_until
from core.dialogue.remembering import describe, upcoming
from core.dialogue.turn import Turn
from core.model.change import Change, Verb
from core.model.memory import Memory, Trigger
from core.store import memories, messages
from core.triggers import cycles
from core.triggers.firing import drop_extras, set_extra
from core.triggers.quiet import is_past, later, midnight
from core.wording import changes as say

SNOOZE = timedelta(minutes=10)
_NAG_MINUTES = 10
_SECOND_THOUGHTS = timedelta(minutes=15)
_DONE_KEPT = 400
_WHEN_NOT_OPEN = {"kept": ("cancel", "rewrite", "move"), "cancelled": ("keep", "resume"), "done": ("resume",)}


async def apply(turn: Turn, memory: Memory, change: Change) -> str:
    """Make the change, undoably, and say what is now the case."""
    reopens = _was_finished_too_soon(memory, change, turn.now)
    if memory.status != "open" and change.verb not in _WHEN_NOT_OPEN.get(memory.status, ()) and not reopens:
        return say.closed_already(memory)
    before = Memory.model_validate(memory.model_dump())  # Several times as fast as a deep copy.
    if reopens:
        memory.status, memory.closed_at, memory.done_items = "open", None, []
    rewriting.part_items(memory, change.items)
    others = moving_cycles.set_days_apart(memory, change.days, turn.said_at) if change.days else None
    outcome = _VERBS[change.verb](memory, change, turn.said_at)
    if others:
        await turn.save(others)
        outcome += "\n" + say.other_days(describe(others, turn.said_at)[0])
    if memory == before:
        return outcome
    if change.verb == "finish" and memory.items == before.items:
        # One report may tick off many things, whose words and facts need no indexing again.
        await memories.save_schedule(turn.tx, memory)
        turn.before.memories.setdefault(memory.id, before)
    else:
        await turn.save(memory)
        if change.verb == "rewrite":
            await _retract_first_telling(turn, memory)
    return outcome


def _was_finished_too_soon(memory: Memory, change: Change, now: datetime) -> bool:
    """交了, and a moment later 不对，下午再交. A button's snooze carries no words."""
    just_done = memory.status == "done" and memory.closed_at and now - memory.closed_at < _SECOND_THOUGHTS
    return bool(just_done and change.verb in ("snooze", "move") and change.when)


async def _retract_first_telling(turn: Turn, memory: Memory) -> None:
    """Words that have been put right must not come back as an answer."""
    tx, user_id = turn.tx, turn.user.id
    for message in await messages.mentioning(tx, user_id, [memory.id]):
        if message.kind == "statement" and await messages.memories_of(tx, user_id, message.id) == [memory.id]:
            await messages.set_retracted(tx, user_id, message.id, True)
            turn.before.retracted.append(message.id)


def _close(memory: Memory, status: Literal["done", "cancelled"], now: datetime) -> None:
    memory.status, memory.closed_at = status, now
    drop_extras(memory)


def _finish(memory: Memory, change: Change, now: datetime) -> str:
    if memory.cycle:
        return _finish_occurrence(memory, memory.cycle, change, now)
    if change.items:
        ticked = [item for item in memory.open_items if item in change.items]
        if not ticked:
            return say.ticked_already(change.items)
        if ticked != memory.open_items:
            memory.done_items += ticked
            return say.ticked(ticked, memory)
    outcome = say.finished(memory)
    memory.done_items = list(memory.items)
    _close(memory, "done", now)
    return outcome


def _finish_occurrence(memory: Memory, cycle: Trigger, change: Change, now: datetime) -> str:
    last_done = memory.done_at[-1] if memory.done_at else None
    early = None if change.this_time or cycles.is_fuzzy(cycle) else cycles.done_early(cycle, now, last_done)
    announced_since = cycle.fired_at and last_done and cycle.fired_at > last_done
    if last_done and not announced_since and (change.this_time or now - last_done < timedelta(hours=1)):
        return say.occurrence_done_already(memory)
    memory.done_at = [*memory.done_at[-_DONE_KEPT:], now]
    drop_extras(memory)
    if cycles.is_fuzzy(cycle):
        cycles.learn(cycle, memory.done_at)
        cycles.advance(cycle, now)
    elif early:
        cycles.skip(cycle, now, early)
    if not memory.next_fire_at and not memory.paused:
        _close(memory, "done", now)
        return say.finished(memory)
    return say.occurrence_done(memory, next(iter(upcoming(memory, now)), None), now)


def _cancel(memory: Memory, change: Change, now: datetime) -> str:
    if memory.cycle and (change.period or change.this_time):
        skipped = _skip(memory, change, now)
        if not (at := moving_cycles.made_up_at(change.when, memory, now)):
            return skipped
        set_extra(memory, "snooze", at)
        return say.snoozed(memory, at, now)
    if change.when and not memory.cycle and not change.items:
        return _move(memory, change, now)
    if change.items and set(memory.open_items) - set(change.items):
        rewriting.relist(memory, [item for item in memory.items if item not in change.items])
        return say.dropped(change.items, memory)
    outcome = say.cancelled(memory)
    _close(memory, "cancelled", now)
    return outcome


def _skip(memory: Memory, change: Change, now: datetime) -> str:
    if not (cycle := memory.cycle):
        return _cancel(memory, change, now)
    just_announced = cycle.fired_at and now - cycle.fired_at < moving_cycles.JUST_ANNOUNCED
    if change.period:
        cycles.skip(cycle, now, *change.period)
        start, end = change.period
        memory.triggers = [
            one for one in memory.triggers if one is cycle or not (one.fire_at and start <= one.fire_at < end)
        ]
    elif not (change.this_time and just_announced) and (at := next(cycles.coming(cycle, now), None)):
        cycles.skip(cycle, now, at)
    if not change.period or change.period[0] <= now:
        drop_extras(memory)
    following = next(iter(upcoming(memory, now)), None)
    if change.period and following and following < change.period[0] < change.period[1] - timedelta(days=1):
        return say.paused_during(memory, change.period, now)
    return say.skipped(memory, change.period, following, now)


def _end(memory: Memory, change: Change, now: datetime) -> str:
    if not change.to or not moving_cycles.end_cycle(memory, change.to, now):
        return say.PAST
    return say.changed(memory, describe(memory, now))


def _pause(memory: Memory, change: Change, now: datetime) -> str:
    if memory.cycle and change.period:
        _skip(memory, change, now)
        if change.period[0] > now:
            return say.paused_during(memory, change.period, now)
        return say.paused_until(memory, next(iter(upcoming(memory, now)), None), now)
    memory.paused = True
    drop_extras(memory)
    return say.paused(memory)


def _resume(memory: Memory, change: Change, now: datetime) -> str:
    if memory.status == "done":
        memory.status, memory.closed_at, memory.done_items = "open", None, []
    elif memory.status == "cancelled":
        memory.status, memory.closed_at = "kept" if memory.type == "knowledge" else "open", None
    elif not memory.paused and not (memory.cycle and memory.cycle.skipped):
        return say.unchanged(memory, describe(memory, now))
    memory.paused = False
    for trigger in memory.triggers:
        missed = trigger.fire_at and trigger.fire_at <= now
        if trigger.type == "periodic" and (missed or not cycles.is_fuzzy(trigger)):
            trigger.skipped = [(now, change.period[0])] if change.period else []
            cycles.advance(trigger, now)
        elif missed:
            trigger.fire_at = None
    too_late = memory.triggers_of("time") and not memory.next_fire_at
    return say.resumed(memory, [say.GONE_BY] if too_late else describe(memory, now))


def _keep(memory: Memory, change: Change, now: datetime) -> str:
    cancelled = memory.status == "cancelled"
    outcome = _resume(memory, change, now) if cancelled else say.unchanged(memory, describe(memory, now))
    return _move(memory, change, now) if change.when else outcome


def _snooze(memory: Memory, change: Change, now: datetime) -> str:
    if change.when and moving.is_really_a_move(change.when, memory, now):
        return _move(memory, change, now)
    at = change.to or snooze_until(change.when, memory, now) or later(now, SNOOZE)
    if is_past(at, now):
        return say.PAST
    if not memory.cycle and memory.kind not in ("appointment", "deadline"):
        # A plain task is simply put off. A short snooze leaves its time, which a later move starts from.
        if not any(trigger.fired_at for trigger in memory.triggers):
            memory.triggers = [trigger for trigger in memory.triggers if trigger.type != "time"]
        old = memory.event_time
        if not old or old > now or old.astimezone(now.tzinfo).date() != at.astimezone(now.tzinfo).date():
            memory.event_time, memory.all_day = at, False
    elif memory.kind == "deadline" and at >= midnight(now, 1):
        # Put off to another day, it is not to be heard of again today.
        for trigger in memory.triggers_of("time"):
            trigger.fire_at = (
                None if trigger.fire_at and trigger.fire_at < midnight(now, 1) else trigger.fire_at
            )
    memory.paused = False
    set_extra(memory, "snooze", at)
    return say.snoozed(memory, at, now)


def _nag(memory: Memory, change: Change, now: datetime) -> str:
    memory.nag_minutes = change.minutes or _NAG_MINUTES
    fired = [trigger.fired_at for trigger in memory.triggers if trigger.fired_at]
    unanswered = (
        fired and now - max(fired) < moving_cycles.JUST_ANNOUNCED and max([*fired, *memory.done_at]) in fired
    )
    if unanswered or not memory.next_fire_at:
        set_extra(memory, "nag", later(now, timedelta(minutes=memory.nag_minutes)))
    return say.nagging(memory)


def _calm(memory: Memory, _change: Change, _now: datetime) -> str:
    memory.nag_minutes = None
    drop_extras(memory)
    return say.calmed(memory)


def _move(memory: Memory, change: Change, now: datetime) -> str:
    if change.since and memory.cycle:
        moved = moving.move_from(memory, change.when, change.since, now)
        return say.changed(memory, describe(memory, now)) if moved else say.PAST
    once = change.period or ((now, now + timedelta(days=366)) if change.this_time else None)
    if not moving.move(memory, now, words=change.when, to=change.to, only_in=once):
        return say.PAST
    return say.changed(memory, describe(memory, now))


def _lead(memory: Memory, change: Change, now: datetime) -> str:
    standing = [one for one in memory.triggers_of("time") if one.fire_at and change.as_well]
    if not moving.set_lead(memory, change.when, now):
        return say.PAST
    memory.triggers += [one for one in standing if all(one.fire_at != new.fire_at for new in memory.triggers)]
    return say.changed(memory, describe(memory, now))


def _rewrite(memory: Memory, change: Change, now: datetime) -> str:
    rewriting.rewrite(memory, change.old, change.new, now)
    return _move(memory, change, now) if change.when else say.changed(memory, describe(memory, now))


def _add(memory: Memory, change: Change, now: datetime) -> str:
    if not change.when:
        rewriting.add(memory, change.new, now)
    elif not moving.add_time(memory, change.when, now):
        return say.PAST
    return say.changed(memory, describe(memory, now))


_VERBS: dict[Verb, Callable[[Memory, Change, datetime], str]] = {
    "finish": _finish,
    "cancel": _cancel,
    "skip": _skip,
    "pause": _pause,
    "resume": _resume,
    "snooze": _snooze,
    "nag": _nag,
    "calm": _calm,
    "move": _move,
    "lead": _lead,
    "rewrite": _rewrite,
    "add": _add,
    "end": _end,
    "keep": _keep,
}
