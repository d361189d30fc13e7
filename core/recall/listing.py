"""Gathering what a period holds, or what is open, finished or wished for."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.chinese.vocabulary import has, is_all
from core.model.cycle import Cycle
from core.model.memory import Memory
from core.model.plan import ContextPlan, TemporalMode, TimeRange
from core.model.user import User
from core.recall import entries
from core.recall.calendar import events_between
from core.recall.entries import Entry, searches
from core.recall.passages import sections
from core.store import timeline
from core.store.database import Tx
from core.store.messages import MessageKind
from core.wording.precision import roughly

_COLUMNS: dict[TemporalMode, tuple[timeline.Column, ...]] = {
    "OCCURRED_IN": ("event_time", "closed_at", "said_at"),
    "PLANNED_IN": ("event_time",),
    "DUE_IN": ("event_time",),
    "MENTIONED_IN": ("said_at",),
    "CREATED_IN": ("created_at",),
    "AMBIGUOUS": ("event_time", "closed_at", "said_at"),
}
_NO_PLACE = "^[^,，]*(?<![出回进过下上])去(?:一[趟次回]|看看|试试|尝尝|逛逛|坐坐)?$"
_MOST_SIFTED = 400
_LEAST_READ = 100
_MOST_CYCLES = 100


async def in_period(
    tx: Tx, user: User, plan: ContextPlan, span: TimeRange, now: datetime, *, sifted: bool
) -> list[Entry]:
    """More messages are read when they are to be `sifted` for a topic."""
    mode, limit = plan.temporal_mode, max(2 * plan.output.max_items, _LEAST_READ)
    found: list[Entry] = []
    if searches(plan, "memory_v2") or searches(plan, "calendar"):
        read: list[Memory] = []
        for column in _COLUMNS[mode]:
            read += await timeline.between(
                tx,
                user.id,
                column,
                span.start,
                span.end,
                limit,
                latest=span.start < now and mode not in ("PLANNED_IN", "DUE_IN"),
            )
        if mode not in ("MENTIONED_IN", "CREATED_IN"):
            read += await timeline.firing_between(tx, user.id, span.start, span.end, limit)
            read += await timeline.newest(tx, user.id, "open", "recurring", _MOST_CYCLES)
        for memory in {memory.id: memory for memory in read}.values():
            found += entries.in_period(memory, mode, span, now)
    if searches(plan, "calendar") and mode not in ("MENTIONED_IN", "CREATED_IN"):
        events = [
            entries.of_event(event, now) for event in await events_between(tx, user, span.start, span.end)
        ]
        found += [entry for entry in events if entry.happened or mode != "OCCURRED_IN"]
    if mode in ("MENTIONED_IN", "CREATED_IN"):
        found += await _said(tx, user.id, plan, span, _MOST_SIFTED if sifted else plan.output.max_items + 1)
    return found


async def _said(tx: Tx, user_id: int, plan: ContextPlan, span: TimeRange, limit: int) -> list[Entry]:
    kinds: list[MessageKind] = ["statement"] * searches(plan, "meinput")
    if searches(plan, "chat"):
        notices = any(one.source == "chat" and one.query_type == "notifications" for one in plan.retrievals)
        kinds.append("notification" if notices else "request")
    said = [
        one
        for kind in kinds
        for one in await timeline.said_between(tx, user_id, kind, span.start, span.end, limit)
    ]
    links = await timeline.links(tx, user_id, (message.id for message in said))
    # Commands and bare answers such as 改到四点 tell nothing by themselves.
    telling = [
        one
        for one in said
        if one.kind != "request" or (one.id in links and not is_all(r"/.*|.{0,3}|<edit>.*", one.text))
    ]
    found = [entries.of_message(message, links.get(message.id, []), verbatim=True) for message in telling]
    return [replace(entry, when=entry.said_at) for entry in found if entry]


async def by_state(tx: Tx, user: User, plan: ContextPlan, question: str, now: datetime) -> list[Entry]:
    """With no period: the newest of what the plan's status and targets ask for."""
    limit = plan.output.max_items + 1
    targets = {target.type for target in plan.targets}
    wanted: list[tuple[str, str, str | None]]
    if has("<wish>", question):
        wanted = [("open", "intent", None)]
    elif targets == {"decision"}:
        wanted = [("kept", "knowledge", "decision")]
    elif plan.filters.status == "completed" or plan.temporal_mode == "OCCURRED_IN":
        wanted = [("done", "action", None), ("done", "intent", None), ("kept", "knowledge", "event")]
    else:
        wanted = [("open", "action", None), ("open", "recurring", None)]
        if (
            plan.filters.status == "any"
            and plan.temporal_mode != "PLANNED_IN"
            and not has("<agenda>", question)
        ):
            wanted += [("open", "intent", None), ("kept", "knowledge", None)]
    read = [
        one
        for status, type_, kind in wanted
        for one in await timeline.newest(tx, user.id, status, type_, limit, kind=kind)
    ]
    found = [await _with_its_place(tx, user.id, entries.of_memory(memory, now)) for memory in read]
    if plan.filters.status == "completed":
        return [one for entry in found for one in entries.happenings(entry, now)[-1:]]
    return found


async def _with_its_place(tx: Tx, user_id: int, entry: Entry) -> Entry:
    """改天想去 is shown with the clause before it, which says where."""
    memory = entry.memory
    if not (memory and memory.type == "intent" and memory.source and has(_NO_PLACE, entry.text)):
        return entry
    until = memory.said_at + timedelta(milliseconds=1)
    for message in await timeline.said_between(tx, user_id, "statement", memory.said_at, until, 1):
        if (at := message.text.find(memory.source)) > 0 and (lead := sections(message.text[:at])[-1].clauses):
            return replace(entry, text=f"{lead[-1]}，{entry.text}")
    return entry


def still_to_do(entry: Entry, now: datetime) -> bool:
    """A meeting that is over, and a cycle that runs by itself, wait for nobody."""
    if (memory := entry.memory) is None:
        return False
    if memory.cycle:
        return Cycle.parse(memory.cycle.value).fuzzy is not None
    over = (
        memory.kind == "appointment" and entry.when and entry.when.astimezone(now.tzinfo).date() < now.date()
    )
    return not over


def is_overdue(entry: Entry, now: datetime) -> bool:
    memory = entry.memory
    if not (memory and memory.status == "open" and memory.type == "action" and memory.event_time):
        return False
    if (rough := roughly(memory, memory.event_time, now)) and rough.end and now < rough.end:
        return False
    due = memory.event_time.astimezone(now.tzinfo)
    return memory.kind != "appointment" and (due.date() < now.date() if memory.all_day else due < now)
