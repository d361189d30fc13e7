"""Changing what a memory says."""

import re
from datetime import datetime

from core.chinese.display import fit
from core.chinese.lexicon import emoji_for
from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import extract
from core.model.memory import Memory
from core.triggers.firing import arm

_HOW_MUCH = re.compile(
    r"(?:[\d.]+|[半一两二三四五六七八九十]+)(?:[片粒颗袋支包滴勺斤瓶盒块元]|毫[克升]|m[gl]|单位)半?|\d{3,}"
)
_HOW_OR_WHERE = re.compile(
    r"^(?:线[上下]|视频|电话|语音|远程|现场|当面)(?:的|开|进行)?$|^[^去到]*[室楼厅店馆]$"
)


def swap(text: str, old: str, new: str) -> str:
    """Replace `old` whatever its script or letter case."""
    found = re.search(re.escape(normalise(old)), normalise(text))
    return text[: found.start()] + new + text[found.end() :] if found else text


def rewrite(memory: Memory, old: str, new: str, now: datetime) -> None:
    """Put `new` in the place of `old`, or of everything, and read the result afresh. Its times stay."""
    if listed := [
        item for item in memory.items if old and normalise(item) == normalise(old) and len(memory.items) > 1
    ]:
        relist(memory, [new.removeprefix("买") if item in listed else item for item in memory.items])
        return
    if not old and memory.status == "kept" and len(memory.facts) == 1 and memory.facts[0].subject not in new:
        # 不对，是在柜子里 gives the fact another value, and keeps what it is a fact about.
        old, new = memory.facts[0].value, re.sub("^(?:放|搁)?在", "", new)
    person = re.sub("^[给給跟和找向]", "", new)
    if not old and len(memory.people) == 1 and find_people(person) == [person]:
        # 不对，是给陈总 changes for whom, and nothing else.
        old, new = memory.people[0], person
    if _HOW_MUCH.fullmatch(normalise(new)) and not _HOW_MUCH.search(normalise(old)):
        # A new amount replaces the old amount, and never the thing itself.
        amount = _HOW_MUCH.search(normalise(memory.summary))
        old = amount[0] if amount else ""
    if not old and (re.search("[他她它]", new) or _is_a_detail(memory, new)):
        # 改成老婆带她去 leans on what stood before, which must stay.
        new = f"{memory.summary}，{new}"
    summary = swap(memory.summary, old, new) if old else new
    source = swap(memory.source, old, new) if old and normalise(old) in normalise(memory.source) else summary
    drafts = extract(summary if memory.status == "open" else source, now).memories
    draft = drafts[0] if len(drafts) == 1 else None
    # A cycle is read here without its times, and so gets no emoji of its own.
    emoji = (emoji_for(normalise(summary)) or "") if memory.cycle else ""
    memory.summary, memory.source = summary, source
    memory.secrets = find_secrets(source)
    memory.secret = bool(memory.secrets)
    memory.display = draft.display if draft and draft.triggers else fit(summary + emoji)
    memory.entities, memory.people = (draft.entities, draft.people) if draft else ([], [])
    memory.facts, memory.retired_facts = draft.facts if draft else [], []
    memory.items = draft.items if draft else []
    memory.done_items = [item for item in memory.done_items if item in memory.items]
    if "purchase" in (memory.kind, draft and draft.kind):
        memory.kind = "purchase" if draft and draft.kind == "purchase" else "task"
        if (
            memory.triggers_of("location")
            and draft
            and any(spec.type == "location" for spec in draft.triggers)
        ):
            shops = arm([spec for spec in draft.triggers if spec.type == "location"], now)
            memory.triggers = [trigger for trigger in memory.triggers if trigger.type != "location"] + shops
    for trigger in memory.triggers_of("person"):
        trigger.value = swap(trigger.value, old, new) if old else trigger.value


def _is_a_detail(memory: Memory, new: str) -> bool:
    """半片, 线上 and 三楼会议室 say how much, how or where, and are nothing to do by themselves."""
    plain = normalise(new)
    return bool(_HOW_MUCH.fullmatch(plain) or (memory.kind == "appointment" and _HOW_OR_WHERE.search(plain)))


def add(memory: Memory, words: str, now: datetime) -> None:
    """Put more on a shopping list, or after what a task says."""
    if memory.kind != "purchase":
        rewrite(memory, "", f"{memory.summary}，{words}", now)
        return
    items = [item for draft in extract(f"买{words.removeprefix('买')}", now).memories for item in draft.items]
    new, told = [item for item in items or [words] if item not in memory.items], memory.summary
    goes_on = new and memory.items and told.endswith(memory.items[-1]) and not told.startswith(("买", "购买"))
    relist(memory, [*memory.items, *dict.fromkeys(new)])
    if goes_on:
        # Where, and for whom, holds for the new things too.
        memory.summary = "、".join([told, *new])


def relist(memory: Memory, items: list[str]) -> None:
    """Make a shopping list of just these items."""
    memory.items = items
    memory.done_items = [item for item in memory.done_items if item in items]
    memory.entities = items
    memory.summary = "买" + "、".join(items)
    memory.display = fit("、".join(items))


def part_items(memory: Memory, named: list[str]) -> None:
    """Cut in two any item of which a change names only the beginning."""
    for word in set(named) - set(memory.items):
        parts = (
            [word, item.removeprefix(word)] if item.startswith(word) else [item] for item in memory.items
        )
        memory.items = [part for pair in parts for part in pair]
