"""What the talk is about just now."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from core.dialogue.turn import Turn
from core.model.events import Said
from core.model.memory import Memory
from core.store import memories, messages

_RECENT_MESSAGES = 12
_TOGETHER = timedelta(seconds=5)
_FRESH = timedelta(minutes=15)
_NOTICE_FRESH = timedelta(hours=3)


@dataclass(frozen=True)
class Focus:
    memories: list[Memory] = field(default_factory=list)
    age: timedelta = timedelta.max
    announced: bool = False
    replied: bool = False

    @property
    def fresh(self) -> bool:
        return self.age < (_NOTICE_FRESH if self.announced else _FRESH)

    @property
    def just_announced(self) -> bool:
        return self.announced and self.fresh

    def holds(self, memory: Memory) -> bool:
        return any(memory.id == held.id for held in self.memories)


async def find_focus(turn: Turn, *, notice_first: bool = False, notice_only: bool = False) -> Focus:
    """What was replied to, or else last spoken of. `notice_first` prefers a notification still unanswered.

    With `notice_only`, the caller has no use for other talk, which is then not looked into needlessly.
    """
    tx, user_id = turn.tx, turn.user.id
    reply_to = turn.event.reply_to if isinstance(turn.event, Said) else None
    replied = await messages.by_ref(tx, user_id, reply_to) if reply_to else None
    if replied and (about := await _about(turn, [replied])):
        return Focus(about, timedelta(), replied.kind == "notification", replied=True)
    recent = await messages.latest(tx, user_id, _RECENT_MESSAGES)
    notices = [one for one in recent if one.kind == "notification"]
    notices = [one for one in notices if notices[0].at - one.at < _TOGETHER]
    if notice_only and not notices:
        return Focus()
    if notice_first and notices:
        focus = Focus(await _about(turn, notices), turn.now - notices[0].at, announced=True)
        if focus.fresh and any(_unanswered(memory, notices[0].at) for memory in focus.memories):
            return focus
    for message in recent:
        about = [] if message.from_user else await _about(turn, notices if message in notices else [message])
        # An overview, such as the digest, changes the subject only when it was asked for.
        if len(about) == 1 or (
            about and (message in notices or await messages.answered_by(tx, user_id, message))
        ):
            return Focus(about, turn.now - message.at, message.kind == "notification")
    return Focus()


async def _about(turn: Turn, said: list[messages.Message]) -> list[Memory]:
    ids = [id_ for message in said for id_ in await messages.memories_of(turn.tx, turn.user.id, message.id)]
    return await memories.get_many(turn.tx, turn.user.id, dict.fromkeys(ids))


def _unanswered(memory: Memory, since: datetime) -> bool:
    return memory.status == "open" and not (memory.done_at and memory.done_at[-1] >= since)
