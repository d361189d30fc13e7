"""Answers to questions."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from core.model.answer import Answer, Line
from core.model.cycle import Cycle
from core.model.memory import Memory
from core.model.plan import ContextPlan, TimeRange
from core.wording import times

WHY = "为什么"
PREVIOUS, NEXT = "‹ 上一页", "下一页 ›"
NEAR = "看看相近的"
NEAR_HEADING = "这几条不是你要找的，只是有些相近："
MAYBE = "可能是这个："
MAYBE_SEVERAL = "可能在这几条里："
EXPIRED = "这个回答过期了，再问我一次吧。"
WHAT_TO_FIND = "想找什么？比如：/recall 护照，或者直接问我「下周有什么安排」。"
PROFILE = "关于你，我记得这些："
NOW, BEFORE = "现在", "之前"
TO_BUY, WISHES = "要买的东西", "想做的事"
UNDATED = "没定时间"
SOMEONE_ELSE = "别人"
NO_RECORD = "没找到那次完成的记录："
NO_DAY = "没说哪天"
OVERDUE, AHEAD = "已过期", "接下来"

SOURCES = {"memory_v2": "记忆", "meinput": "你的原话", "chat": "对话记录", "calendar": "日历"}
TYPES = {"action": "待办", "intent": "想做的", "knowledge": "记下的", "recurring": "周期的", None: "其他"}
_PERIODS = {
    "today": "今天",
    "yesterday": "昨天",
    "day_before_yesterday": "前天",
    "this_week": "这周",
    "last_week": "上周",
    "this_month": "这个月",
    "last_month": "上个月",
    "recent_days": "最近",
}
_WEEKENDS = {-1: "上周末", 0: "这周末", 1: "下周末"}
_MODES = {
    "OCCURRED_IN": "做过的事",
    "MENTIONED_IN": "提到的事",
    "PLANNED_IN": "的安排",
    "CREATED_IN": "记下的事",
    "DUE_IN": "到期的事",
    "AMBIGUOUS": "的事",
}
_QUERY_TYPES = {
    "personal_temporal_recall": "按时间回顾",
    "memory_lookup": "查记忆",
    "profile_only": "查你自己的情况",
}
_STATUSES = {"unresolved": "还没办的事", "planned": "排好的事", "completed": "办完的事"}
_LONGEST_LINE = 80


def _period(plan: ContextPlan, span: TimeRange, now: datetime) -> str:
    if plan.time.relative_label:
        return _PERIODS[plan.time.relative_label]
    if (
        span.end - span.start == timedelta(weeks=1)
        and (span.start.date() - now.date()).days == 7 - now.weekday()
    ):
        return "下周"
    if span.start.weekday() == 5 and (span.end - span.start) == timedelta(days=2):
        weeks = ((span.start.date() - now.date()).days + now.weekday()) // 7
        if weeks in _WEEKENDS:
            return _WEEKENDS[weeks]
    last = max(span.start, span.end - timedelta(seconds=1))
    days = dict.fromkeys(times.short_moment(at, now, all_day=True) for at in (span.start, last))
    return "到".join(days)


def _subject(plan: ContextPlan, now: datetime) -> str:
    """What a list is a list of."""
    status = _MODES["DUE_IN"] if plan.temporal_mode == "DUE_IN" else _STATUSES.get(plan.filters.status)
    if plan.period:
        return _period(plan, plan.period, now) + (status or _MODES[plan.temporal_mode])
    return status or ""


def list_heading(plan: ContextPlan, count: int, now: datetime, *, cut: bool, subject: str = "") -> str:
    size = f"只列 {count} 条" if cut else f"{count} 条"
    people = "、".join(plan.filters.participants)
    subject = subject or _subject(plan, now) or (f"关于{people}" if people else "找到这些")
    return f"{subject}（{size}）："


def not_found(plan: ContextPlan, now: datetime, *, whole: bool, subject: str = "") -> str:
    """`whole` says that a list is empty, rather than that it lacks one thing."""
    if subject := subject or _subject(plan, now) * whole:
        return f"没找到{subject}。"
    return "没找到相关的记录。告诉我一声，下次就记得了。"


def free(plan: ContextPlan, span: TimeRange, now: datetime) -> str:
    return f"有空，没找到{_period(plan, span, now)}的安排。"


def not_yet(verb: str) -> str:
    return f"还没{verb or '办'}，这件事还在待办里："


def not_yours(owner: str) -> str:
    """Another's secret is shown only on request."""
    return f"没找到你自己的，只记过{owner}的。"


def turn_heading(verb: str, *, done: bool) -> str:
    return f"{verb or '办'}了：" if done else f"还没{verb or '办'}："


def turn_line(
    text: str, due: datetime | None, last_done: datetime | None, now: datetime, *, done: bool, all_day: bool
) -> str:
    """Where the present turn of a cycle stands."""
    notes = [_one_line(text, _LONGEST_LINE)]
    if done and last_done:
        return f"{notes[0]} · {times.short_moment(last_done, now)} 完成 ✅"
    if due:
        notes.append(f"{'这次是' if due > now else '本该在'}{times.short_moment(due, now, all_day=all_day)}")
    if last_done:
        long_ago = now - last_done > timedelta(days=2)
        notes.append(f"上次是{times.short_moment(last_done, now, all_day=long_ago)}")
    return " · ".join(notes)


def arranged(at: datetime, now: datetime) -> str:
    """In place of when it was said, for what was said before it took place."""
    return f"（{times.short_moment(at, now, all_day=True)}安排的）"


def counted(count: int) -> str:
    return f"记下的一共 {count} 次："


def last_time(at: datetime, now: datetime) -> str:
    days = (now.date() - at.astimezone(now.tzinfo).date()).days
    return f"上次是{times.day(at, now)}{f'，距今 {days} 天' * (days > 2)}："


def last_stretch(words: str, end: datetime | None, now: datetime) -> str:
    """The last time, where no day was said. `end` is when the stretch was over."""
    days = (now.date() - end.date()).days + 1 if end else 0
    return f"上次是{words}{f'，距今至少 {days} 天' * (days > 2)}："


def day_heading(at: datetime, now: datetime) -> str:
    return times.day(at, now)


def _one_line(text: str, limit: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= limit else text[: limit - 1] + "…"


def _state(memory: Memory | None) -> str:
    if memory is None:
        return ""
    if memory.status == "done":
        return " ✅"
    return "（暂停中）" if memory.paused else "（已经变了）" if memory.status == "replaced" else ""


def content(text: str, memory: Memory | None, *, only_open: bool) -> str:
    """A half-done shopping list says what is left."""
    if not (memory and memory.status == "open" and memory.done_items and memory.open_items):
        return text
    left = "、".join(memory.open_items)
    verb = "买" if memory.kind == "purchase" else "办"
    return verb + left if only_open else f"{'、'.join(memory.done_items)}已经{verb}了，还差{left}"


def found_line(
    text: str,
    memory: Memory | None,
    when: datetime | None,
    said_at: datetime | None,
    now: datetime,
    *,
    all_day: bool,
    happened: bool,
    rough: str = "",
) -> str:
    """The answer, its time if it has one, and when it was said. `rough` stands for a time with no day."""
    notes = []
    repeating = memory is not None and memory.cycle is not None and memory.status == "open"
    if memory and memory.cycle and repeating and not happened and memory.kind != "anniversary":
        notes.append(times.cycle(Cycle.parse(memory.cycle.value)))
    if memory and memory.status == "done" and memory.closed_at:
        notes.append(f"{times.short_moment(memory.closed_at, now, all_day=True)}完成")
    elif when and repeating and happened:
        notes.append(f"{times.short_moment(when, now)} 完成 ✅")
    elif when:
        notes.append(rough or "下次" * repeating + times.moment(when, now, all_day=all_day))
    who = f"{memory.sender} " if memory and memory.sender else ""
    said = f"（{who}{times.short_moment(said_at, now, all_day=True)}说的）" if said_at else ""
    return " · ".join([_one_line(text, 140) + _state(memory), *notes]) + said


def listed_line(
    text: str,
    memory: Memory | None,
    when: datetime | None,
    now: datetime,
    *,
    all_day: bool,
    dated: bool,
    repeats: int,
    rough: str = "",
) -> str:
    """A line of a list. One under a day's heading is not `dated` again."""
    time = ""
    if rough:
        time = rough * dated
    elif when and dated:
        time = times.short_moment(when, now, all_day=all_day)
    elif when and not all_day:
        time = f"{when.astimezone(now.tzinfo):%H:%M}"
    cycle = (
        f"（{times.cycle(Cycle.parse(memory.cycle.value))}）"
        if repeats > 1 and memory and memory.cycle
        else ""
    )
    return f"{time} {_one_line(text, _LONGEST_LINE)}{cycle}{_state(memory)}".lstrip()


def page(heading: str, lines: Sequence[Line], number: int, pages: int) -> str:
    if len(lines) == 1 and pages == 1 and not lines[0].group:
        return f"{heading}\n{lines[0].text}".lstrip()
    rows, group = [heading], ""
    for line in lines:
        if line.group != group:
            group = line.group
            rows.append(f"\n{group}")
        rows.append(f"· {line.text}")
    if pages > 1:
        rows.append(f"\n第 {number + 1}/{pages} 页")
    return "\n".join(rows).strip()


def why(answer: Answer, lines: Sequence[Line], now: datetime) -> str:
    """The plan in words, and the source of each line."""
    plan = answer.plan
    planner = "模型" if plan.planner_meta.level == "semantic_planner" else "规则"
    kind = _QUERY_TYPES.get(plan.query_type, "查记忆")
    rows = [f"我把它理解为：{kind}（{planner}判断，把握 {plan.planner_meta.confidence:.0%}）"]
    if subject := _subject(plan, now):
        rows.append(f"范围：{subject}")
    if span := plan.period:
        rows.append(f"时间：{times.moment(span.start, now)} 至 {times.moment(span.end, now)}")
    if plan.filters.participants:
        rows.append(f"相关的人：{'、'.join(plan.filters.participants)}")
    if words := dict.fromkeys(word for one in plan.retrievals for word in one.expanded_queries):
        rows.append(f"找的词：{'、'.join(list(words)[:12])}")
    searched = (
        f"{SOURCES[one.source]} {one.weight:.0%}" for one in plan.retrievals if one.weight >= one.skip_below
    )
    rows.append(f"查了：{'、'.join(searched)}")
    if lines:
        rows += ["", "每一条的出处：", *(f"· [{SOURCES[line.source]}] {line.text}" for line in lines)]
    return "\n".join(rows)
