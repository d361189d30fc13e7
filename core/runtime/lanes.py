"""Deciding which queued message goes next. No I/O, and the time is handed in."""

import math
from dataclasses import dataclass, field

from core.runtime.pace import Limits, Pace

REMINDERS_PER_REPLY = 2
"""When both wait, every third send is for a reply."""
OVERTAKE_AFTER = 5
"""A chat's messages keep their order, except that a reminder does not wait behind more replies than this."""


@dataclass
class Lane:
    """One chat's queue, as outbox ids."""

    user_id: int
    pace: Pace
    reminders: list[int] = field(default_factory=list)
    replies: list[int] = field(default_factory=list)
    busy: bool = False
    failures: int = 0

    @property
    def head(self) -> int:
        ahead = self.replies[: OVERTAKE_AFTER + 1]
        if self.reminders and len(ahead) > OVERTAKE_AFTER and ahead[-1] < self.reminders[0]:
            return self.reminders[0]
        return min(self.reminders[:1] + ahead)

    @property
    def is_empty(self) -> bool:
        return not (self.reminders or self.replies)

    def remove(self, outbox_id: int) -> None:
        (self.reminders if outbox_id in self.reminders else self.replies).remove(outbox_id)
        self.failures = 0


class Lanes:
    def __init__(self, limits: Limits) -> None:
        self.pace = Pace(limits.to_all)
        self._limits = limits
        self._lanes: dict[int, Lane] = {}
        self._reminders_in_a_row = 0

    def add(self, user_id: int, outbox_id: int, *, is_reminder: bool) -> None:
        lane = self._lanes.setdefault(user_id, Lane(user_id, Pace(self._limits.to_chat)))
        (lane.reminders if is_reminder else lane.replies).append(outbox_id)

    def take(self, now: float) -> Lane | None:
        """The lane that may send now, marked busy and charged for one send."""
        if now < self.pace.free_at:
            return None
        ready = [lane for lane in self._waiting() if lane.pace.free_at <= now]
        oldest_reminder = min((x for x in ready if x.reminders), key=lambda x: x.reminders[0], default=None)
        # Newest first: someone who has just spoken is waiting, and a thousand morning digests are not.
        newest_reply = max((x for x in ready if x.replies), key=lambda x: x.replies[-1], default=None)
        if oldest_reminder and not (newest_reply and self._reminders_in_a_row >= REMINDERS_PER_REPLY):
            lane = oldest_reminder
            self._reminders_in_a_row += 1
        elif newest_reply:
            lane = newest_reply
            self._reminders_in_a_row = 0
        else:
            return None
        lane.busy = True
        lane.pace.take(now)
        self.pace.take(now)
        return lane

    def next_free(self, now: float) -> float:
        """When `take` will next yield a lane, if nothing changes. Lanes at rest are forgotten."""
        self._lanes = {id_: x for id_, x in self._lanes.items() if not x.is_empty or x.pace.full_at > now}
        return max(self.pace.free_at, min((x.pace.free_at for x in self._waiting()), default=math.inf))

    def _waiting(self) -> list[Lane]:
        return [lane for lane in self._lanes.values() if not lane.busy and not lane.is_empty]
