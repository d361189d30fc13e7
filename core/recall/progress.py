"""Questions about whether something has been done yet."""

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import pairwise

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, pattern
from core.chinese.words import words
from core.model.memory import Memory
from core.model.plan import EPOCH, TimeRange
from core.planning.focus import Focus
from core.recall.entries import Entry, happenings
from core.recall.matching import PART
from core.recall.passages import sections
from core.recall.ranking import Hit
from core.recall.senses import is_chore_for
from core.recall.turns import Turn, current_turn

_WHETHER_DONE = (
    r"(?:[了过]|[了过完好].{1,6})(?:吗|么|没有?)(?:<particle>|\W)*$|(.)没\1|有没有.*[了过]"
    "|是不是(?:还没|已经)|还没.{1,6}吗"
)
_ABOUT_THE_RECORD = "<wh>|[说记提设讲]|[到过]期|截止|取消|改|忘"
_AWAY = "(?:出差|旅游|旅行|度假|回老家)(?:$|[，,])"
_ANOTHER_TIME = (
    r"[今昨前][天晚早儿]|[早晚]上|[上中下]午|半夜|凌晨|[\d一二两三四五六七八九十]点|\d[:：]"
    "|[时钟天周月年之以]前|上个?[周月]|周[一二三四五六日]"
)


def still_open(focus: Focus, hits: list[Hit], now: datetime) -> Memory | None:
    """The task that makes the answer to X了吗 "not yet", unless later news says otherwise."""
    if not has(_WHETHER_DONE, focus.text):
        return None
    found = [memory for hit in hits if hit.sure for memory in hit.entry.memories]
    for task in found:
        # An appointment that has passed was most likely kept.
        passed = task.kind == "appointment" and (task.event_time or now) <= now
        if task.type != "action" or task.status != "open" or task.cycle or task.done_items or passed:
            continue
        asked = "".join(char for char in focus.text if char not in task.summary)
        news = (one.closed_at or one.said_at for one in found if one.status != "open")
        if not has(_ABOUT_THE_RECORD, asked) and max(news, default=EPOCH) < task.said_at:
            return task
    return None


def turn_asked(
    focus: Focus, hits: list[Hit], period: TimeRange | None, now: datetime
) -> tuple[Memory, Turn] | None:
    """The cycle that X了吗 asks about, and its present turn, unless later news says otherwise."""
    if not has(_WHETHER_DONE, focus.text):
        return None
    found = [
        memory
        for hit in hits
        if hit.score >= PART and hit.rank >= hits[0].rank - 0.1
        for memory in hit.entry.memories
    ]
    turns = []
    for task in {memory.id: memory for memory in found}.values():
        asked = "".join(char for char in focus.text if char not in task.summary)
        if not (task.cycle and task.armed) or task.kind == "anniversary" or has(_ABOUT_THE_RECORD, asked):
            continue
        turns.append((task, current_turn(task, task.cycle, period, now)))
    if not turns:
        return None
    # Of two cycles for one thing, such as morning and evening pills, the one last due is meant.
    task, turn = min(turns, key=lambda pair: ((due := pair[1].due or now) > now, abs(due - now)))
    events = (one.event_time or one.said_at for one in found if one.kind == "event")
    begun = min(turn.due or (period.start if period else now), now).replace(hour=0, minute=0)
    return None if not turn.done and max(events, default=EPOCH) >= begun else (task, turn)


def verb_asked(focus: Focus, task: Memory) -> str:
    """The task's verb, where the question uses it too."""
    if (twice := pattern(r"(.)没\1").search(focus.text)) and twice[1] in task.summary:
        return twice[1]
    for word, following in pairwise(words(focus.text)):
        verbal = word.tag.startswith("v") or word.text == "还"
        if verbal and following.text[0] in "了过" and word.text in task.summary:
            return word.text
    verbs = (word.text for word in words(task.summary) if word.tag == "v" and len(word.text) == 1)
    return next((verb for verb in verbs if verb in focus.text), "")


def is_chore(focus: Focus, hit: Hit) -> bool:
    forms = [form for term, (_, form) in zip(focus.terms, hit.forms, strict=True) if term.kind != "person"]
    return is_chore_for(focus, hit.entry.memory, hit.section, forms)


def times_of(hit: Hit, now: datetime) -> list[Entry]:
    """Each time that it took place. A trip is dated by its start, whenever it was ticked off, if ever."""
    entry, memory = hit.entry, hit.entry.memory
    start = memory.event_time if memory and memory.type == "action" else None
    if memory and start and start <= (memory.closed_at or now) and has(_AWAY, entry.text):
        return [replace(entry, happened=True)]
    return happenings(entry, now) or _told_as_past(hit)


def _told_as_past(hit: Hit) -> list[Entry]:
    """What is in the past tense took place when it was said, for all that Kept knows."""
    entry, memory = hit.entry, hit.entry.memory
    if memory is None:
        return []
    past = replace(entry, when=entry.said_at, all_day=True, happened=True)
    if memory.type == "knowledge":
        return [past] if not entry.when and has("了|过", hit.section.plain) else []
    # A task may open with what led to it: 吃了退烧药，四小时后量体温.
    first, *rest = hit.section.clauses
    forms = [form for _, form in hit.forms if form]
    done = rest and forms and all(form in normalise(first) for form in forms) and has("了.", first)
    return [replace(past, text=first)] if done and is_told_at_once(past) else []


def is_told_at_once(entry: Entry) -> bool:
    """Whether nothing says that it took place at any other moment than that of the telling."""
    memory = entry.memory
    if memory is None or memory.cycle:
        return False
    same_day = entry.when and entry.said_at and abs(entry.when - entry.said_at) < timedelta(days=1)
    return bool(same_day) and not has(_ANOTHER_TIME, sections(memory.source)[0].clauses[0])
