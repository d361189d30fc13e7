"""Finding what a request is about: by a reply, by its place in the talk, by description or by time."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core.dialogue.matching import Candidate, Description
from core.dialogue.turn import Turn
from core.model.events import Said
from core.model.memory import Memory
from core.store import memories, messages

_CLOSE = 0.12
"""Fits this near the best are as good as it."""
_FAIR = 0.4
_RECENT_MESSAGES = 12
_NOTICE_LINGERS = timedelta(hours=2)


@dataclass(frozen=True)
class Focus:
    """What the talk is about just now."""

    memories: list[Memory] = field(default_factory=list)
    age: timedelta = timedelta.max
    announced: bool = False
    replied: bool = False


async def focus(turn: Turn, *, notice_first: bool = False) -> Focus:
    """What was replied to, or else last spoken of. `notice_first` prefers a notification still unanswered."""
    tx, user_id = turn.tx, turn.user.id

    async def of(about: list[messages.Message], *, replied: bool = False) -> Focus:
        ids = [id_ for message in about for id_ in await messages.memories_of(tx, user_id, message.id)]
        found = await memories.get_many(tx, user_id, dict.fromkeys(ids))
        age = timedelta() if replied else turn.now - about[0].at
        return Focus(found, age, about[0].kind == "notification", replied)

    reply_to = turn.event.reply_to if isinstance(turn.event, Said) else None
    if reply_to and (replied := await messages.by_ref(tx, user_id, reply_to)):
        if (found := await of([replied], replied=True)).memories:
            return found
    said = [one for one in await messages.latest(tx, user_id, _RECENT_MESSAGES) if not one.from_user]
    notices = [one for one in said if one.kind == "notification"]
    together = [one for one in notices if notices[0].at - one.at < timedelta(seconds=5)]
    if notice_first and together and turn.now - together[0].at < _NOTICE_LINGERS:
        found = await of(together)
        if any(_unanswered(memory, together[0].at) for memory in found.memories):
            return found
    for message in said:
        is_digest = message.kind == "reply" and not await messages.answered_by(tx, user_id, message)
        found = await of(together if message in together else [message])
        if found.memories and not (
            is_digest
            and message is not said[-1]
            and not any(m.closed_at or m.done_at for m in found.memories)
            and len(found.memories) > 1
        ):
            return found
    return Focus()


def _unanswered(memory: Memory, since: datetime) -> bool:
    return memory.status == "open" and not (memory.done_at and memory.done_at[-1] >= since)


async def in_focus(turn: Turn) -> list[Memory]:
    return (await focus(turn)).memories


async def candidates(turn: Turn, description: Description, *, closed: bool = False) -> list[Candidate]:
    search = memories.closed_sharing if closed else memories.open_sharing
    return [Candidate(memory) for memory in await search(turn.tx, turn.user.id, description.search_words)]


def best(found: list[Candidate], description: Description, least: float = _FAIR) -> list[Candidate]:
    """Those that fit best, and about equally."""
    fits = [(candidate.fit(description), candidate) for candidate in found]
    top = max((fit for fit, _ in fits), default=0)
    return [candidate for fit, candidate in fits if fit >= max(least, top - _CLOSE)]


async def described(turn: Turn, description: Description, *, any_status: bool = False) -> list[Memory]:
    found = await candidates(turn, description)
    if any_status:
        found += await candidates(turn, description, closed=True)
    return [candidate.memory for candidate in best(found, description, 0.6)]
