"""What Kept says when it has taken something down."""

from collections.abc import Sequence
from datetime import datetime

from core.model.cycle import Cycle
from core.model.memory import Memory
from core.wording import times
from core.wording.memories import label, title

CHANGE_TIME = "改时间"
NAG = "一直催我"
NO_TIME = "不用定时"
USE_THIS = "以这条为准"
PHOTO = "一张照片"
PHOTO_HINT = "发照片时配一句说明，以后更好找。"
TIME_CHOICES = ("10分钟后", "1小时后", "今晚8点", "明早9点", "周末")
NO_TIME_KEPT = "好，不定时间，留在 /list 里。"

ABOUT_WHAT = "要提醒什么？接着说一句就行。"

QUESTIONS = {
    "when": "什么时候提醒你？点一个，或者直接告诉我。",
    "past": "这个时间已经过了，改到什么时候？",
    "impossible": "好像没有这个日期或时间，改到什么时候？",
    "night": "夜里几点提醒你？",
}


def noted(entries: Sequence[Sequence[str]]) -> str:
    """Each entry is a title and the lines under it."""
    if len(entries) == 1:
        return "记下了：" + "\n".join(entries[0])
    numbered = (f"{at}. " + "\n    ".join(entry) for at, entry in enumerate(entries, 1))
    return "\n".join([f"记下了 {len(entries)} 件事：", *numbered])


def already(entry: Sequence[str]) -> str:
    return "这个已经记着了：" + "\n".join(entry)


def heading(memory: Memory) -> str:
    sender = f"（来自 {memory.sender}）" if memory.sender else ""
    return title(memory, 120) + sender + (" 📷" if memory.photo else "")


def replaces(old: Memory) -> str:
    """Of a memory that says several things, only the value that has changed."""
    values = [old.facts[at].value for at in old.retired_facts[-1:] if old.current_facts]
    return f"（之前是「{values[0] if values else title(old, 30)}」，留作历史）"


def differs(old: Memory) -> str:
    return f"（和你之前说的「{title(old, 30)}」不一样，我没改那条）"


def comes_along(memory: Memory, now: datetime) -> str:
    when = times.moment((memory.next_fire_at or now).astimezone(now.tzinfo), now)
    return f"这次见面别忘了「{title(memory, 30)}」，我 {when} 提醒你。"


def transcript(text: str) -> str:
    return f"🎙「{text if len(text) <= 500 else text[:500] + '…'}」"


def other_moment(at: datetime, memory: Memory | None) -> str:
    return f"{label(memory.summary, memory, 6) if memory else ''}是{at.month}月{at.day}日 {at:%H:%M}"


def other_cycle(rule: str) -> str:
    return f"是{times.cycle(Cycle.parse(rule))}"


def change_time_of(memory: Memory) -> str:
    return f"{CHANGE_TIME}：{label(memory.summary, memory, 6)}"


def when_for(memory: Memory) -> str:
    return f"「{title(memory, 30)}」改到什么时候？点一个，或者直接告诉我。"
