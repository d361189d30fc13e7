"""Arming a memory's triggers, and firing those that are due."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from core.model.extraction import Role, TriggerSpec
from core.model.memory import Memory, Trigger
from core.model.user import User
from core.store import memories, outbox
from core.store.database import Tx
from core.triggers import cycles, people
from core.triggers.notices import notify
from core.triggers.quiet import held_until, later
from core.wording.notices import ahead_of, headline


def arm(specs: Iterable[TriggerSpec], said_at: datetime) -> list[Trigger]:
    """Triggers for the schedule. They count from when they were said, so a missed one fires at once."""
    triggers = [Trigger(**spec.model_dump(exclude={"upcoming", "label"})) for spec in specs]
    for trigger in triggers:
        if trigger.type == "time":
            trigger.fire_at = datetime.fromisoformat(trigger.value)
        elif trigger.type == "periodic":
            cycles.advance(trigger, said_at)
    return triggers


def set_extra(memory: Memory, role: Role, at: datetime) -> None:
    """Set the memory's one snooze or nag. Either takes the other's place."""
    drop_extras(memory)
    memory.triggers.append(Trigger(type="time", value=at.isoformat(), role=role, fire_at=at))


def drop_extras(memory: Memory) -> None:
    memory.triggers = [trigger for trigger in memory.triggers if trigger.role not in ("snooze", "nag")]


async def fire(tx: Tx, user: User, memory: Memory, clock: datetime) -> None:
    """Queue one notification for all of the memory's due triggers, however many were missed."""
    now = clock.astimezone(user.zone)
    due = [trigger for trigger in memory.triggers if trigger.fire_at and trigger.fire_at <= now]
    since = min(trigger.fire_at for trigger in due if trigger.fire_at)
    hold = held_until(user.profile.quiet, now)
    if hold and all(trigger.inferred for trigger in due):
        for trigger in due:
            trigger.fire_at = hold
    else:
        text = _text(memory, due[-1], now)
        for trigger in due:
            await _move_on(tx, user, memory, trigger, now)
        _nag(memory, now)
        await outbox.post(tx, await notify(tx, [memory], now, "time", text=text, due=since), now)
    await memories.save_schedule(tx, memory)


def _text(memory: Memory, trigger: Trigger, now: datetime) -> str:
    if trigger.ahead_days:
        day = next(cycles.coming(trigger, now - timedelta(days=1)), now)
        return ahead_of(memory, day, now, all_day=True)
    if memory.event_time and memory.kind in ("appointment", "deadline") and not memory.cycle:
        return ahead_of(memory, memory.event_time, now, all_day=memory.all_day)
    return headline([memory])


async def _move_on(tx: Tx, user: User, memory: Memory, trigger: Trigger, now: datetime) -> None:
    trigger.fire_at, trigger.fired_at = None, now
    if trigger.type == "periodic":
        cycles.advance(trigger, now)
    elif trigger.type == "person":
        await people.move_on(tx, user, memory, trigger, now)


def _nag(memory: Memory, now: datetime) -> None:
    # A notice on the day before is a warning, not yet a reason to nag.
    waiting = any(
        trigger.fire_at and trigger.fire_at - now > timedelta(hours=3)
        for trigger in memory.triggers_of("time")
    )
    if memory.nag_minutes and not (
        waiting and memory.kind in ("appointment", "deadline") and not memory.cycle
    ):
        set_extra(memory, "nag", later(now, timedelta(minutes=memory.nag_minutes)))
