"""The day's plan, and the morning message that carries it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from core.model.cycle import Cycle
from core.model.memory import Memory
from core.model.outgoing import Outgoing
from core.model.user import User
from core.recall.calendar import CalendarEvent, events_between
from core.store import memories, outbox, state, users
from core.store.database import Tx
from core.triggers import agenda
from core.triggers.quiet import midnight, next_at
from core.wording import lists
from core.wording.memories import title

_STALE = timedelta(hours=4)
_FOLDED_AFTER = timedelta(days=7)
_LONGEST_SECTION = 15


@dataclass(frozen=True)
class DayPlan:
    text: str
    memories: list[Memory]
    marks: set[str]
    """One for each line; a line whose mark was in the last digest is no news."""


async def plan_day(tx: Tx, user: User, now: datetime) -> DayPlan:
    open_memories = await memories.all_open(tx, user.id)
    today = agenda.rest_of_today(open_memories, now)
    events = await events_between(tx, user, midnight(now), midnight(now, 1))
    grouped = agenda.in_order(open_memories, now)
    overdue = [memory for group, memory in grouped if group == "overdue" and memory.kind != "appointment"]
    long_ago = [memory for memory in overdue if now - (agenda.due_at(memory) or now) > _FOLDED_AFTER]
    overdue = [memory for memory in overdue if memory not in long_ago]
    errands = [memory for group, memory in grouped if group == "places"]
    timed = [*map(_planned, today), *map(_planned_event, events)]
    marks = {_mark(entry, now) for entry in today if not _is_routine(entry.memory)}
    marks |= {f"calendar {event.start}" for event in events}
    marks |= {f"overdue {memory.id}" for memory in overdue} | {f"place {memory.id}" for memory in errands}
    text = lists.day_plan(sorted(timed), overdue, errands, now, _LONGEST_SECTION) + lists.older(len(long_ago))
    return DayPlan(text.strip(), [*(entry.memory for entry in today), *overdue, *errands], marks)


def _planned(entry: agenda.Entry) -> lists.Planned:
    memory = entry.memory
    minutes = 0 if memory.cycle else memory.lasts_minutes or 0
    return lists.Planned(entry.at, memory.all_day, title(memory), timedelta(minutes=minutes))


def _planned_event(event: CalendarEvent) -> lists.Planned:
    # A calendar ends an all-day event on the day after its last.
    length = event.end - event.start - timedelta(days=event.all_day)
    return lists.Planned(event.start, event.all_day, event.title, max(length, timedelta()))


def _mark(entry: agenda.Entry, now: datetime) -> str:
    """What lasts for days is news on the first of them."""
    day = entry.at.astimezone(now.tzinfo) if agenda.is_under_way(entry.memory, now) else now
    return f"today {entry.memory.id} {day.date()}"


def _is_routine(memory: Memory) -> bool:
    """What comes on most days is listed, and is no news."""
    cycle = Cycle.parse(memory.cycle.value) if memory.cycle else None
    return bool(
        cycle and not cycle.fuzzy and (cycle.unit in ("minute", "hour", "day") or len(cycle.weekdays) > 2)
    )


async def schedule_digest(tx: Tx, user: User, now: datetime) -> None:
    clock = user.profile.digest_at
    await users.set_next_digest(tx, user.id, next_at(clock, now) if clock is not None else None)


async def send_digest(tx: Tx, user: User, now: datetime) -> None:
    """Send the morning message, if it is still morning and there is news."""
    at = user.profile.digest_at
    if at is None or now - (next_at(at, now) - timedelta(days=1)) > _STALE:
        return
    plan = await plan_day(tx, user, now)
    told = set(await state.get(tx, user.id, "digest") or [])
    if plan.marks != told:
        await state.put(tx, user.id, "digest", sorted(plan.marks))
    if plan.marks - told:
        message = Outgoing(
            user_id=user.id,
            text=lists.digest(plan.text, now),
            about=[memory.id for memory in plan.memories],
            hidden=[secret for memory in plan.memories for secret in memory.secrets],
        )
        await outbox.post(tx, message, now)
