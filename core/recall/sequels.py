"""What a message said besides finishing or moving something: 80万 in 合同签了！80万."""

from dataclasses import replace
from datetime import datetime

from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.chinese.time import find_times
from core.chinese.vocabulary import has, is_all, pattern
from core.chinese.words import words
from core.model.memory import Memory
from core.planning.aspects import NUMBER, aspects
from core.recall import entries
from core.recall.entries import Entry
from core.recall.matching import PART
from core.recall.passages import sections
from core.recall.ranking import Hit
from core.store import messages, timeline
from core.store.database import Tx
from core.store.messages import Message

_MOST_TASKS, _MOST_MESSAGES = 4, 8
_NO_NEWS = "^/|提醒|[叫催喊]我|不是|不对|错了|[改换][成为](?![^,]*[点号天周午晚])"
"""A command, a snooze or a correction."""
_MOVES = "[改挪推延调换定约][到在成为至]?|提前|放[到在]"
_EMPTY = "<edit>|<finish>|<filler>|<function>|<particle>|<measure>|已经|终于|总算|刚|[完掉好]|\\W"
_LENGTH = rf"{NUMBER}个?半?(?:年|月|周|星期|礼拜|天)"
_AGAIN = rf"({_LENGTH})(?:左右)?(?:[^,\d]{{0,3}}一[次回]|[以之]?后(?:再|还|复[查诊]))|过({_LENGTH})再"


async def read(tx: Tx, user_id: int, hits: list[Hit], now: datetime) -> list[tuple[Entry, str]]:
    """The likeliest tasks among the hits, once for each later message that added to them, and its text."""
    tasks: dict[int, Memory] = {}
    for hit in sorted(hits, key=lambda hit: (hit.score, hit.entry.said_at or now), reverse=True):
        if hit.fits or any(held >= PART for held, _ in hit.forms):
            tasks |= {one.id: one for one in hit.entry.memories if one.type == "action" and not one.cycle}
    tasks = dict(list(tasks.items())[:_MOST_TASKS])
    if not tasks:
        return []
    first = min(task.said_at for task in tasks.values())
    later = [
        one
        for one in await messages.mentioning(tx, user_id, tasks)
        if one.kind in ("statement", "request")
        and one.at > first
        and not (one.retracted or has(_NO_NEWS, normalise(one.text)))
    ][-_MOST_MESSAGES:]
    links = await timeline.links(tx, user_id, (one.id for one in later)) if later else {}
    found = []
    for message in later:
        linked = links.get(message.id, [])
        changed = [one for one in linked if one.said_at < message.at]
        # Of two things changed at once, nothing says which the rest is about.
        if len(changed) != 1 or changed[0].id not in tasks:
            continue
        if rest := _besides(message, changed[0], [one for one in linked if one not in changed], now):
            entry = entries.of_memory(changed[0], now)
            entry = replace(
                entry, text="，".join([*_still_true(entry.text, rest), *rest]), said_at=message.at
            )
            found.append((entry, message.text))
    return found


def _besides(message: Message, task: Memory, made: list[Memory], now: datetime) -> list[str]:
    """The clauses that neither make the change nor have become memories of their own, less secrets."""
    known = normalise(task.summary + task.source)
    rest = []
    for at, clause in enumerate(one for part in sections(message.text) for one in part.clauses):
        if find_secrets(clause) or any(
            one.source and (clause in one.source or one.source in clause) for one in made
        ):
            continue
        times = find_times(clause, message.at.astimezone(now.tzinfo))
        ends = [end for time in times for _, end in time.spans]
        # The time that it was moved to is the task's own, and may have changed again.
        moves = ends and task.event_time and (not at or has(_MOVES, normalise(clause)))
        news = clause[max(ends) :].strip() if moves else clause
        said = [
            one.text for one in words(news) if one.tag[0] == "n" or not is_all(f"(?:{_EMPTY})+", one.text)
        ]
        # The opening clause names the task, often in other words made of the same characters.
        if sum(len(piece) for piece in (said if at else "".join(said)) if piece not in known) > 1:
            rest.append(news)
    return rest


def _still_true(text: str, news: list[str]) -> list[str]:
    """A task's clauses, less a code for which another has been given: a rebooked flight's."""
    shapes = [one.shape for one in aspects() if one.shape and has(one.shape, normalise("，".join(news)))]
    return [one for one in text.split("，") if not any(is_all(shape, normalise(one)) for shape in shapes)]


def due_again(entry: Entry, now: datetime) -> datetime | None:
    """When something finished comes round again, going by 半年洗一次 or 三个月后再来."""
    memory = entry.memory
    if not (memory and memory.closed_at and (said := pattern(_AGAIN).search(normalise(entry.text)))):
        return None
    times = find_times(f"{said[1] or said[2]}后", memory.closed_at.astimezone(now.tzinfo))
    return times[0].start if times else None
