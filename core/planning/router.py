"""The cheap router: a ContextPlan from word classes and the time grammar."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import lru_cache

from core.chinese.lexicon import synonyms
from core.chinese.normalise import normalise
from core.chinese.time import find_period
from core.chinese.vocabulary import blank, has, is_all, pattern, word_class
from core.chinese.words import words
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
    StatusFilter,
    Target,
    TargetType,
    TemporalMode,
    TimeRange,
    Times,
)
from core.model.times import Period
from core.planning.focus import Focus, read_focus
from core.planning.modes import NOTIFIED, PAST, UNDONE, temporal_mode
from core.planning.own_traits import OWN_TRAITS
from core.planning.speech import QUOTED, THINK_BACK, Act, speech_act

LONGEST_QUESTION = 200
"""Only so many characters of a question are read."""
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


@dataclass(frozen=True)
class Reading:
    """A question, taken apart."""

    focus: Focus
    period: Period | None
    mode: TemporalMode
    status: StatusFilter
    listing: bool
    """It asks what there is, rather than about one thing."""


def read_question(text: str, now: datetime) -> Reading:
    # Planning, following up and answering each ask for the same reading.
    return _read_question(text[:LONGEST_QUESTION], now, (now.tzinfo, now.fold))


@lru_cache(maxsize=8)
def _read_question(text: str, now: datetime, _zone: object) -> Reading:
    text = _unframed(text)
    said = blank(QUOTED, normalise(text))
    period = _period(said, now)
    spans = period.spans if period else ()
    for start, end in spans:
        said = said[:start] + "□" * (end - start) + said[end:]
    status = _status(said)
    plain = read_focus(text, spans)
    broad = read_focus(text, spans, listing=True)
    listing = (
        not broad.aspects
        and broad.form != "last_time"
        and (
            not broad.topic
            or has(
                r"哪些|有(?:什么|啥|没有|[几多])|[了过]些?(?:什么"
                r"|啥)|都.*(?:什么|啥|哪|谁)|的<things>$|<agenda>$",
                said,
            )
            or (status != "any" and has("什么|啥", said))
        )
    )
    focus = broad if listing else plain
    mode = temporal_mode(said, period, now, focus, listing=listing)
    if mode == "DUE_IN" and status == "any" and not (period and period.end <= now):
        status = "unresolved"
    return Reading(focus, period, mode, status, listing)


def _unframed(text: str) -> str:
    """A passed-on question without its asker and its closing plea. What is left keeps its place."""
    plain = normalise(text)
    plea = pattern(THINK_BACK).search(plain)
    asker = pattern("[^,□]{1,4}问(?=我(?![借要]))(?!.*[他她])").match(plain)
    if not (plea and asker):
        return text
    return " " * asker.end() + text[asker.end() : plea.start()]


def _without_labels(said: str) -> str:
    """In 三号仓库 the number names a thing, and no day. In 三号房租 it is a day."""
    for number in pattern(
        r"(?<![月\d一二三四五六七八九十])[\d一二三四五六七八九十]+号(?=\w)(?!线[上下]|桌游)"
    ).finditer(said):
        if words(said[number.end() :])[0].text in word_class("numbered"):
            said = said[: number.start()] + "□" * len(number[0]) + said[number.end() :]
    return said


def _period(said: str, now: datetime) -> Period | None:
    # 今年多大 asks for an age, and 上次 for the latest of any time.
    said = blank(
        r"今年(?=有?多大|几岁|多少岁|高寿|的?年[龄纪])|<last_time>"
        r"|现在|目前|周几|星期几|礼拜几|几[点号月]|平时",
        _without_labels(said),
    )
    ahead = has("<planned>|<due>|<upcoming>|要|得|该", said)
    behind = has(f"{PAST}|<said_word>|<created>|那(?:几天|会儿|阵子?)我?都?在", said) and not has(
        "(?<![搞决敲])[排约定订]了", said
    )
    # 那天…来着 and 在干嘛 recollect a day, unless something in the question looks ahead.
    behind = behind or (has("那天.*(?:来着|在哪)|(?<![现□])在[干做忙]", said) and not ahead)
    # So does 来着 when the day is all that is named: 周三干嘛来着.
    behind = behind or (
        has(
            r"^我?(?:周|星期|礼拜).[^,几有去]{0,4}(?:什么|啥|嘛|哪儿?|[怎咋]么?回?)(?:情况|事儿?|了)?来着",
            said,
        )
        and not ahead
    )
    period = find_period(said, now, prefer="past" if behind and not has("<due>", said) else "future")
    if (
        period
        and period.label == "recent_days"
        and period.end <= now + timedelta(days=1)
        and ahead
        and not behind
    ):
        today = now.replace(hour=0, minute=0, second=0, microsecond=0)
        return Period(today, today + timedelta(days=8), period.spans, period.label)
    return period


def _status(said: str) -> StatusFilter:
    if has(rf"{UNDONE}|<pending>|<overdue>的|[些么啥].*<overdue>", said) and not has(
        "谁|多久没|天没|[了过]没|(.)没\\1", said
    ):
        return "unresolved"
    if has("^(?:我|家里)?还?(?:缺|少|差)(?:些|点)?(?:什么|啥|哪些)", said):
        return "unresolved"
    if (
        has(r"(?:[要得该]|需要)(?:<errand>)(?:的|些?什么|些?啥|哪些|\W*$|吗)|还剩.{0,3}<things>", said)
        and "□" not in said
    ):
        return "unresolved" if has("还|什么|啥|哪些|的", said) else "any"
    if has(r"<finish>(?:了|的)|已经?(?:<finish>|<errand>)|已办|买[好到齐]了", said) and has(
        "什么|啥|哪些|的|几|多少", said
    ):
        return "completed"
    return "any"


def _about_user(reading: Reading) -> bool:
    """Whether the user's own traits are asked for."""
    said = reading.focus.text
    # 我这当妈的 and 我这老头子 are the user.
    others = reading.focus.people and not has("我这个?[老当做]|我是个?(?:什么|啥|怎么?)样的", said)
    if others or (reading.period and not has("<self_whole>|一般|通常|平时|平常", said)):
        return False
    if has("我(?![们家]).*<self_whole>", said) and all(
        has(
            "<self_whole>|生活|饮食|工作|学习|消费|运动|睡眠|方面|看|<look>|<recount>|记住|清楚|晓得"
            "|[好坏]|个人",
            term.text,
        )
        for term in reading.focus.topic
    ):
        return True
    return any(has(construction, said) for construction in OWN_TRAITS)


def _query_type(reading: Reading) -> tuple[QueryType, str]:
    if _about_user(reading):
        return "profile_only", "own_traits"
    if reading.period:
        return "personal_temporal_recall", "period"
    said = reading.focus.text
    if (
        reading.listing
        and reading.mode in ("PLANNED_IN", "DUE_IN")
        and has("<upcoming>|到期|截止|安排|日程|行程", said)
    ):
        return "personal_temporal_recall", "agenda"
    return "memory_lookup", "listing" if reading.listing else "topic"


def without_command(text: str) -> str:
    return pattern(r"(?ia)^\s*/recall(?:@\w+)?\s*").sub("", text)


def route(text: str, now: datetime, *, forced: bool = False) -> ContextPlan:
    """Plan a text by rules alone. A `forced` one is a question, whatever its form."""
    if (asked := without_command(text)) != text:
        text, forced = asked, True
    act = Act("question", "command", 0.9) if forced else speech_act(text)
    if act.kind == "question":
        return _question_plan(read_question(text, now), act, now)
    query_type: QueryType = "general_chat" if act.kind == "chat" else "task_execution"
    return ContextPlan(
        query_type=query_type,
        time=Times(mention_range=TimeRange(start=EPOCH, end=now)),
        temporal_mode="AMBIGUOUS",
        targets=[Target(type="mention" if act.kind == "chat" else "todo", weight=1)],
        sources={},
        retrievals=[],
        # What sounds like general knowledge may be in a note of the user's own.
        context_needs=_needs(query_type).model_copy(
            update={"memory_retrieval": "OPTIONAL" if act.rule in ("advice", "world_knowledge") else "SKIP"}
        ),
        planner_meta=PlannerMeta(rule_hits=[act.rule], confidence=act.confidence),
    )


def _needs(query_type: QueryType) -> ContextNeeds:
    snapshot, temporal, retrieval = _NEEDS[query_type]
    return ContextNeeds(user_snapshot=snapshot, temporal_recall=temporal, memory_retrieval=retrieval)


def _question_plan(reading: Reading, act: Act, now: datetime) -> ContextPlan:
    query_type, rule = _query_type(reading)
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
            participants=reading.focus.people,
        ),
        output=_output(reading),
        context_needs=_needs(query_type),
        planner_meta=PlannerMeta(
            rule_hits=[act.rule, rule, mode.lower(), *filter(None, [reading.focus.form])],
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
