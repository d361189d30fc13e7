"""What the four sources yield: one shape for a memory, a message and a calendar event."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import islice

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has
from core.model.cycle import Cycle
from core.model.extraction import SELF
from core.model.memory import Memory
from core.model.plan import ContextPlan, Source, TargetType, TemporalMode, TimeRange
from core.planning.aspects import NUMBER
from core.recall.calendar import CalendarEvent
from core.store.messages import Message
from core.triggers import cycles
from core.wording.precision import roughly

IMPORTANT = 0.7
_ACHIEVED = "把|[完好掉成]了|<finish>|(?:<errand>|洗|换|签|写|考)[了完]"
_BILL = "信用卡|[房车]贷|贷款|月供|花呗|白条|账单|租金|(?<![免消浪])费(?![劲力心事时])"
"""What comes round only to be paid."""
_MOST_OCCURRENCES = 62
_STRATEGIES: dict[str, set[TargetType]] = {
    "events": {"event", "calendar_event", "decision"},
    "commitments_and_decisions": {"commitment", "decision"},
}


@dataclass(frozen=True)
class Entry:
    source: Source
    text: str
    said_at: datetime | None
    when: datetime | None = None
    """When the thing happens or happened; in a timeline, the moment that puts it there."""
    all_day: bool = False
    memory: Memory | None = None
    linked: tuple[Memory, ...] = ()
    """The memories that a message made."""
    stale: bool = False
    """Something newer has taken its place."""
    happened: bool = False
    repeats: int = 1
    """How often a cycle falls in the period, from `when` on."""

    @property
    def memories(self) -> tuple[Memory, ...]:
        return (self.memory,) if self.memory else self.linked

    @property
    def importance(self) -> float:
        return max((memory.importance for memory in self.memories), default=0.5)

    @property
    def targets(self) -> set[TargetType]:
        found: set[TargetType] = {"mention"}
        if self.source == "calendar" and not self.memory:
            return found | {"calendar_event"}
        for memory in self.memories:
            found |= _targets(memory)
        if self.happened and "decision" not in found:
            found.add("event")
        if "event" in found and self.importance >= IMPORTANT:
            found.add("important_event")
        return found


def _targets(memory: Memory) -> set[TargetType]:
    said = normalise(memory.source or memory.summary)
    owed = memory.people or memory.triggers_of("person") or has("<promise>", said)
    fitting: dict[TargetType, object] = {
        "event": memory.kind == "event",
        "decision": memory.kind == "decision"
        or has("决定|[敲商说]定|想好了|拍板|(?<![预约设锁搞])定[了的]", said),
        "schedule": memory.kind == "appointment"
        or memory.cycle
        or (memory.type != "action" and memory.event_time),
        "todo": memory.type in ("action", "intent"),
        "commitment": has("<promise>", said)
        or (owed and memory.type == "action" and memory.kind != "appointment"),
    }
    return {name for name, fits in fitting.items() if fits}


def weight(entry: Entry, plan: ContextPlan) -> float:
    """How much the plan wants this entry. At 0 it is left out."""
    filters, targets = plan.filters, entry.targets
    statuses = {memory.status for memory in entry.memories}
    imported = "calendar_event" in targets
    allowed = {
        "any": True,
        "unresolved": "open" in statuses or (plan.temporal_mode == "DUE_IN" and statuses <= {"kept"}),
        "planned": ("open" in statuses or (imported and not entry.happened)) and entry.when is not None,
        "completed": "done" in statuses
        or (entry.happened and ("open" in statuses or has(_ACHIEVED, entry.text))),
    }
    if not allowed[filters.status] or entry.importance < filters.importance_min:
        return 0
    wanted = max((target.weight for target in plan.targets if target.type in targets), default=0)
    searched = [
        one.weight
        for one in plan.retrievals
        if one.source == entry.source
        and one.weight >= one.skip_below
        and targets & _STRATEGIES.get(one.query_type, targets)
        and (one.query_type != "important_mentions" or entry.importance >= IMPORTANT)
    ]
    return wanted * min(max(searched, default=0), plan.sources.get(entry.source, 1))


def searches(plan: ContextPlan, source: Source) -> bool:
    return plan.sources.get(source, 1) > 0 and any(
        one.source == source and one.weight >= one.skip_below and one.weight for one in plan.retrievals
    )


def of_memory(memory: Memory, now: datetime) -> Entry:
    """A dated plan belongs to the calendar, and everything else to the memories."""
    when = memory.event_time or (memory.next_fire_at if memory.type != "knowledge" else None)
    all_day = memory.all_day
    if memory.cycle and memory.armed and not (cycle := Cycle.parse(memory.cycle.value)).fuzzy:
        when, all_day = (
            next(cycles.coming(memory.cycle, now), when),
            not cycle.times and cycle.unit not in ("hour", "minute"),
        )
    stale = memory.status == "replaced"
    text = memory.summary
    if memory.type == "knowledge":
        all_day = all_day or not has(r"[点时:]", normalise(memory.source))
        # A summary leaves out time words, which in a fact are often the point.
        shortened = (memory.kind != "event" and memory.event_time) or text.endswith("…")
        text = memory.source if shortened and memory.source else text
    return Entry(
        "memory_v2",
        _standing(text, [memory], whole=stale),
        memory.said_at,
        when,
        all_day,
        memory,
        stale=stale,
    )


def of_message(message: Message, linked: list[Memory], *, verbatim: bool = False) -> Entry | None:
    """A message, less what has since been cancelled or replaced. `verbatim` keeps what was replaced."""
    if message.kind != "statement":
        return Entry("chat", message.text, message.at, linked=tuple(linked))
    replaceable = [] if verbatim else [one for one in linked if not _borrows_subject(one, message.text)]
    gone = [
        one
        for one in linked
        if one.status == "cancelled" or (one.status == "replaced" and one in replaceable)
    ]
    if linked and len(gone) == len(linked):
        return None
    text = message.text
    for memory in gone:
        text = text.replace(memory.source, "") if memory.source else text
    kept = tuple(memory for memory in linked if memory not in gone)
    return Entry("meinput", _standing(text, replaceable).strip("，,；; "), message.at, linked=kept)


def _borrows_subject(memory: Memory, message: str) -> bool:
    """In 林薇的邮箱是…，办公室在十楼 the office is hers: another's office does not replace it."""
    before = normalise(message[: max(message.find(memory.source), 0)])
    own = memory.people or any(fact.subject not in memory.source + SELF for fact in memory.facts)
    return not own and has("^[^,。]{2,16}(?:的.{1,8}[是为]|由|[是为]|[今现]年)[^。;]*,$", before)


def of_event(event: CalendarEvent, now: datetime) -> Entry:
    text = f"{event.title}（{event.location}）" if event.location else event.title
    return Entry("calendar", text, None, event.start, event.all_day, happened=event.start <= now)


def _standing(text: str, memories: Iterable[Memory], *, whole: bool = False) -> str:
    """The text with the value of each retired fact struck out."""
    for memory in () if whole else memories:
        current = [fact.value for fact in memory.current_facts]
        for fact in (memory.facts[at] for at in memory.retired_facts if at < len(memory.facts)):
            if fact.value and not fact.negated and not any(fact.value in value for value in current):
                clause = rf"[，,；;][^，,；;。]*{re.escape(fact.value)}[^，,；;。]*"
                text = re.sub(clause, "", text).replace(fact.value, "…")
    return text


def in_period(memory: Memory, mode: TemporalMode, span: TimeRange, now: datetime) -> list[Entry]:
    """The memory once for each time that puts it in the period."""
    entry = of_memory(memory, now)
    if memory.status == "cancelled":
        return []
    if mode == "OCCURRED_IN":
        return [
            one for one in happenings(entry, now) if span.holds(one.when) and not outlasts(one, span, now)
        ]
    if mode == "PLANNED_IN":
        return list(_plans(entry, memory, span, now))
    if mode == "DUE_IN":
        return [one for one in _plans(entry, memory, span, now) if memory.status != "done"]
    if mode == "AMBIGUOUS":
        dated = in_period(memory, "OCCURRED_IN", span, now) or in_period(memory, "PLANNED_IN", span, now)
        return dated or ([] if entry.when else in_period(memory, "MENTIONED_IN", span, now))
    at = memory.created_at if mode == "CREATED_IN" else memory.said_at
    return [replace(entry, when=at, all_day=False)] if span.holds(at) else []


def is_undated(entry: Entry) -> bool:
    """小时候去过 and 戒烟三个月了 did not take place on the day that they were said."""
    memory = entry.memory
    if not (memory and memory.type == "knowledge" and entry.when == memory.said_at):
        return False
    return has(
        f"{NUMBER}个?[多半]?(?:年|月|周|星期|天)[多半]?了|以前|当年|小时候|曾经|前阵子|前段时间",
        memory.source,
    )


def outlasts(entry: Entry, span: TimeRange, now: datetime) -> bool:
    """What was done 上个月 was not done on its first day, for all that is known."""
    if is_undated(entry):
        return True
    if span.end - span.start > timedelta(days=2):
        return False
    rough = roughly(entry.memory, entry.when, now)
    return rough is not None and rough.is_long


def happenings(entry: Entry, now: datetime) -> list[Entry]:
    """Each time that it took place: an event, a finished action, a past appointment, a cycle's turn."""
    if (memory := entry.memory) is None:
        return [entry] if entry.happened else []
    times: list[tuple[datetime, bool]] = [(at, False) for at in memory.done_at]
    begun = memory.event_time if memory.event_time and memory.event_time <= now else None
    if memory.type == "knowledge" and memory.event_time and memory.all_day and memory.kind == "event":
        # A day with no hour is dated 09:00, which may be later than it was told.
        begun = memory.event_time if memory.event_time.date() <= now.date() else None
    if begun and (memory.kind == "appointment" or memory.type == "knowledge"):
        times.append((begun, entry.all_day))
    elif memory.status == "done" and memory.closed_at and not times:
        times.append((memory.closed_at, False))
    elif memory.kind in ("event", "decision") and not memory.event_time:
        times.append((memory.said_at, True))
    return [replace(entry, when=at, all_day=all_day, happened=True) for at, all_day in times]


def _plans(entry: Entry, memory: Memory, span: TimeRange, now: datetime) -> Iterator[Entry]:
    entry = replace(entry, source="calendar")
    if memory.cycle and not cycles.is_fuzzy(memory.cycle):
        since = max(span.start, memory.said_at).astimezone(now.tzinfo)
        turns = islice(cycles.between(memory.cycle, since, span.end), _MOST_OCCURRENCES)
        if memory.armed and (moments := sorted([*turns, *filter(span.holds, cycles.moved(memory, now))])):
            ahead = [at for at in moments if at >= now] or moments
            yield replace(entry, when=ahead[0], repeats=len(ahead))
    elif entry.when and span.holds(entry.when) and not entry.stale:
        foreseen = memory.type != "knowledge" or (entry.when > memory.said_at and memory.kind != "event")
        if foreseen and (memory.status != "done" or span.end <= now):
            yield entry


def falls_due(entry: Entry) -> bool:
    """Whether it is something to hand in, pay or renew by its time."""
    memory = entry.memory
    said = normalise(f"{entry.text} {memory.source if memory else ''}")
    if memory and memory.cycle and has(_BILL, said):
        return True
    return (memory is not None and memory.kind == "deadline") or (
        not (memory and memory.kind == "appointment")
        and has("<due>|交(?![流通警接往换大])|缴|付|续|还(?:[款钱书贷]|.{0,3}[贷卡呗])|房租|报销|申报", said)
    )
