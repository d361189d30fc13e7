"""The cheap router: a ContextPlan from word classes and the time grammar."""

from datetime import datetime, timedelta

from core.chinese.lexicon import synonyms
from core.chinese.vocabulary import has, is_all, pattern
from core.model.plan import (
    BY_EVENT,
    EPOCH,
    ContextNeeds,
    ContextPlan,
    Filters,
    Grouping,
    Need,
    Output,
    PlannerMeta,
    QueryType,
    Retrieval,
    Source,
    Target,
    TargetType,
    TemporalMode,
    TimeRange,
    Times,
)
from core.model.times import Period
from core.planning.modes import NOTIFIED, UNDONE
from core.planning.participants import participants
from core.planning.question import LONGEST_QUESTION as LONGEST_QUESTION
from core.planning.question import Reading as Reading
from core.planning.question import kind_of
from core.planning.question import read_question as read_question
from core.planning.speech import Act, speech_act
from core.planning.weighing import LEARNED, MAY_STATE, NOT_A_STATEMENT, kind_of_talk, may_state, weigh

_TALK = "small_talk:"
_IMPORTANT = 0.7
_MOST_ITEMS = {"next": 1, "count": 100}
_AHEAD = timedelta(days=30)

_TARGETS: dict[TemporalMode, dict[TargetType, float]] = {
    "OCCURRED_IN": {"event": 1, "important_event": 1, "calendar_event": 0.8, "decision": 0.5},
    "PLANNED_IN": {"schedule": 1, "calendar_event": 1, "todo": 0.8, "commitment": 0.8},
    "DUE_IN": {"todo": 1, "commitment": 1, "schedule": 0.5, "calendar_event": 0.4},
    "MENTIONED_IN": {"mention": 1},
    "CREATED_IN": {"mention": 1},
    "AMBIGUOUS": {"mention": 1},
}
_SOURCES: dict[TemporalMode, dict[Source, float]] = {
    "OCCURRED_IN": {"memory_v2": 1, "calendar": 0.8, "meinput": 0.2, "chat": 0.1},
    "PLANNED_IN": {"calendar": 1, "memory_v2": 0.9, "meinput": 0.1, "chat": 0.1},
    "DUE_IN": {"memory_v2": 1, "calendar": 0.7, "meinput": 0.1, "chat": 0.1},
    "MENTIONED_IN": {"meinput": 1, "chat": 0.6, "memory_v2": 0.2, "calendar": 0},
    "CREATED_IN": {"memory_v2": 1, "meinput": 0.2, "chat": 0.1, "calendar": 0},
    "AMBIGUOUS": {"memory_v2": 1, "meinput": 0.9, "calendar": 0.9, "chat": 0.1},
}
_NEEDS: dict[QueryType, tuple[Need, Need, Need]] = {
    "personal_temporal_recall": ("SKIP", "REQUIRED", "OPTIONAL"),
    "memory_lookup": ("SKIP", "OPTIONAL", "REQUIRED"),
    "profile_only": ("REQUIRED", "SKIP", "OPTIONAL"),
    "general_chat": ("SKIP", "SKIP", "SKIP"),
    "task_execution": ("SKIP", "SKIP", "SKIP"),
}


def without_command(text: str) -> str:
    return pattern(r"(?ia)^\s*/recall(?:@\w+)?\s*").sub("", text)


def route(text: str, now: datetime, *, forced: bool = False) -> ContextPlan:
    """Plan a text by rules alone. A `forced` one is a question, whatever its form."""
    if (asked := without_command(text)) != text:
        text, forced = asked, True
    act = Act("question", "command", 0.9) if forced else weigh(speech_act(text), text, now)
    doubts = [MAY_STATE] * (act.kind != "task" and not forced and may_state(text, now))
    if act.kind == "question":
        return _question_plan(text, act, now, doubts)
    query_type: QueryType = "general_chat" if act.kind == "chat" else "task_execution"
    hits = [act.rule]
    if act.kind == "chat" and not act.rule.startswith(_TALK):
        hits.append(_TALK + _talk(act, text, now))
    return ContextPlan(
        query_type=query_type,
        time=Times(mention_range=TimeRange(start=EPOCH, end=now)),
        temporal_mode="AMBIGUOUS",
        targets=[Target(type="mention" if act.kind == "chat" else "todo", weight=1)],
        sources={},
        retrievals=[],
        context_needs=_needs(query_type).model_copy(
            update={"memory_retrieval": "OPTIONAL" if _may_be_noted(act, hits[-1]) else "SKIP"}
        ),
        planner_meta=PlannerMeta(rule_hits=hits + doubts, confidence=act.confidence),
    )


def _talk(act: Act, text: str, now: datetime) -> str:
    """A question gets no mere nod."""
    kind = kind_of_talk(text, now)
    return "world" if kind == "remark" and act.rule != NOT_A_STATEMENT else kind


def _may_be_noted(act: Act, talk: str) -> bool:
    """What sounds like general knowledge may be in a note of the user's own."""
    learned = act.kind == "chat" and act.rule.startswith(LEARNED)
    return act.rule in ("advice", "world_knowledge") or (learned and talk == f"{_TALK}world")


def talk_in(plan: ContextPlan) -> str | None:
    """The kind of small talk that a plan names."""
    return next(
        (hit.removeprefix(_TALK) for hit in plan.planner_meta.rule_hits if hit.startswith(_TALK)), None
    )


def _needs(query_type: QueryType) -> ContextNeeds:
    snapshot, temporal, retrieval = _NEEDS[query_type]
    return ContextNeeds(user_snapshot=snapshot, temporal_recall=temporal, memory_retrieval=retrieval)


def _question_plan(text: str, act: Act, now: datetime, doubts: list[str]) -> ContextPlan:
    reading = read_question(text, now)
    query_type, rule = kind_of(reading, text, now)
    said, mode = reading.focus.text, reading.mode
    # With no period, 说过 and 记过 only point at memory.
    if query_type != "personal_temporal_recall" and mode in ("MENTIONED_IN", "CREATED_IN"):
        mode = mode if has(NOTIFIED, said) else "AMBIGUOUS"
    targets, strategy = _targets(reading, mode)
    sources = _SOURCES[mode]
    if has(NOTIFIED, said) and mode == "MENTIONED_IN":
        sources, strategy = {"chat": 1, "meinput": 0.1, "memory_v2": 0.1, "calendar": 0}, "notifications"
    elif not reading.listing:
        sources = sources | {name: max(sources[name], 0.9) for name in ("memory_v2", "meinput")}
    widened = [word for term in reading.focus.topic for word in (term.text, *sorted(synonyms(term.text))[:3])]
    unsure = mode == "AMBIGUOUS" and reading.period is not None
    return ContextPlan(
        query_type=query_type,
        time=_times(
            reading.period,
            mode,
            now,
            ahead=rule == "agenda"
            and has("<upcoming>|快|安排|日程|行程", said)
            and not has(f"{UNDONE}|<overdue>", said),
        ),
        temporal_mode=mode,
        targets=[Target(type=name, weight=weight) for name, weight in targets.items()],
        sources={**sources},
        retrievals=[
            Retrieval(
                source=name, query_type=strategy, expanded_queries=[w[:128] for w in widened], weight=weight
            )
            for name, weight in sources.items()
            if weight
        ],
        filters=Filters(
            importance_min=_IMPORTANT if reading.listing and has("<important>", said) else 0,
            status=reading.status,
            participants=participants(reading.focus, text, reading.period.spans if reading.period else ()),
        ),
        output=_output(reading),
        context_needs=_needs(query_type),
        planner_meta=PlannerMeta(
            rule_hits=[act.rule, rule, mode.lower(), *filter(None, [reading.focus.form]), *doubts],
            confidence=min(act.confidence, 0.55 if unsure else 1),
        ),
    )


def _times(period: Period | None, mode: TemporalMode, now: datetime, *, ahead: bool) -> Times:
    ever = TimeRange(start=EPOCH, end=now)
    if period is None:
        return Times(
            mention_range=ever, event_range=TimeRange(start=now, end=now + _AHEAD) if ahead else None
        )
    span = TimeRange(start=period.start, end=period.end)
    return Times(
        mention_range=ever if mode in BY_EVENT else span,
        event_range=None if mode in ("MENTIONED_IN", "CREATED_IN") else span,
        relative_label=period.label,
    )


def _targets(reading: Reading, mode: TemporalMode) -> tuple[dict[TargetType, float], str]:
    said = reading.focus.text
    if not reading.listing:
        return _TARGETS[mode] | {"mention": 1 if mode == "AMBIGUOUS" else 0.8}, "all"
    if has("<promise>", said):
        return {"commitment": 1}, "commitments_and_decisions"
    if has("<decision>", said):
        return {"decision": 1}, "commitments_and_decisions"
    if has("<important>", said) and mode == "MENTIONED_IN":
        return _TARGETS[mode], "important_mentions"
    if reading.status == "unresolved" and mode != "DUE_IN":
        return {"todo": 1, "commitment": 1, "schedule": 0.6}, "all"
    return _TARGETS[mode], "events" if mode == "OCCURRED_IN" else "all"


def _output(reading: Reading) -> Output:
    said = reading.focus.text
    groupings: dict[Grouping, str] = {
        "importance": "最<important>|按重要|轻重",
        "type": "分类|按类",
        "source": "按来源",
    }
    grouping: Grouping = next((name for name, cue in groupings.items() if has(cue, said)), "time")
    return Output(
        group_by=grouping,
        timeline=reading.listing or reading.focus.form is not None,
        wide_recall=not is_all(r'\s*["“「].*["”」]\s*', said),
        max_items=_MOST_ITEMS.get(reading.focus.form or "", 50),
    )
