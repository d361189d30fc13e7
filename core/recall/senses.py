"""What a task amounts to, whatever its words: a meeting, a debt, or only a chore around something else."""

import re

from core.chinese.vocabulary import has, is_all
from core.model.memory import Memory
from core.planning.focus import Focus
from core.recall.passages import Section

_MEETING = "会议?|开会|会面"
_MEETS = "见|拜访|面谈|洽谈|约谈|[谈聊]|汇报|评审|复盘|碰[个一头面]|1on1"
_FOR_IT = (
    "的(?!时候|那|当|路上|途中|过程|\\W|$)|报[销告名]|申请|[发机车门]?票|[单卡券费]"
    "|酒店|材料|补[贴助]|结果|装备|用品"
)
_AHEAD_OF_IT = "预[约订定]|报销|报名|申请|准备"


def implied(focus: Focus, memory: Memory | None, section: Section) -> str:
    """The question's words that a memory bears out without using them."""
    if memory is None:
        return ""
    meeting = [term.text for term in focus.terms if is_all(_MEETING, term.text)]
    if meeting and _is_meeting(memory, section):
        return " ".join(meeting)
    if memory.status != "done" and _owes(focus, section):
        return " ".join(term.text for term in focus.terms if has("^[欠还]", term.text))
    return ""


def asks_when_they_meet(focus: Focus) -> bool:
    return focus.wanted == "time" and any(is_all(_MEETING, term.text) for term in focus.terms)


def _is_meeting(memory: Memory, section: Section) -> bool:
    """见孙总 is one, and so is an appointment that says only with whom."""
    return memory.kind == "appointment" and (
        has(_MEETS, section.plain)
        or any(is_all(f"[跟和与]?{re.escape(one)}", section.plain) for one in section.people)
    )


def _owes(focus: Focus, section: Section) -> bool:
    """Whether the user asks what they owe someone, and has something to give back to that person."""
    if len(focus.people) != 1 or not has("[欠还]", focus.text):
        return False
    name = re.escape(focus.people[0])
    if not has(f"(?:欠着?|还给|[要得该没]还){name}", focus.text):
        return False
    return has(
        f"(?:还给?|欠){name}(?!还)|把[^,]+还给?[他她]|还给[他她]|还[他她](?!们)|^我?(?:借了|[跟找问向]){name}.*(?:的|借)",
        section.plain,
    ) and not has("还给?我|还了|还清", section.plain)


def is_chore_for(focus: Focus, memory: Memory | None, section: Section, forms: list[str]) -> bool:
    """取体检报告 is no 体检, nor is claiming a trip's expenses a trip."""
    if memory is None or memory.type != "action":
        return False
    for form in (re.escape(one) for one in forms if len(one) > 1):
        beside = re.search(f"({_AHEAD_OF_IT}){form}|{form}({_FOR_IT})", section.plain)
        if not beside or (word := beside[1] or beside[2]) in focus.text.replace("的", ""):
            continue
        # 买游泳的眼镜 is itself what 上次买眼镜 and 上次买游泳的眼镜 ask about.
        after = section.plain[beside.end() :][:2]
        if word != "的" or after not in focus.text:
            return True
    return False
