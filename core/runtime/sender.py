"""Draining the outbox, within a channel's limits.

Delivery is at least once: a message leaves the outbox only after the channel has accepted it.
"""

import asyncio
import logging
from dataclasses import dataclass
from functools import partial

from core.model.outgoing import Outgoing
from core.model.user import User
from core.runtime.channel import Channel, TryLater, Undeliverable
from core.runtime.clock import Bell, Clock, backoff, steady
from core.runtime.health import Health
from core.runtime.lanes import Lane, Lanes
from core.runtime.patience import forever, patiently
from core.store import health, outbox
from core.store.database import Database, Tx
from core.store.outbox import Queued

log = logging.getLogger(__name__)

OUT_OF_REACH_SECONDS = 2.0
STOP_SECONDS = 3.0
"""How long a stop waits for sends under way, each of which would otherwise be repeated."""
MAX_SURPRISES = 3
"""A message is dropped after this many errors that the channel did not foresee."""
THROTTLED_CHATS = 3
"""When so many chats in a row are told to wait, the limit that was met is the overall one."""


@dataclass
class _Progress:
    parts_sent: int = 0
    surprises: int = 0
    ref: str | None = None
    fresh: tuple[Queued, User] | None = None
    """The message as it has just been committed. It serves one try only."""


class Sender:
    def __init__(self, db: Database, channel: Channel, clock: Clock, health: Health) -> None:
        self.bell = Bell()
        self._db, self._channel, self._clock, self._health = db, channel, clock, health
        self._lanes = Lanes(channel.limits)
        self._last_seen = 0
        self._offered: tuple[Queued, User] | None = None
        self._progress: dict[int, _Progress] = {}
        self._throttled: set[int] = set()
        self._under_way: set[asyncio.Task[None]] = set()

    def offer(self, committed: Tx) -> None:
        """Call after each write. A reply that can go at once need not be read back."""
        self._offered = committed.last_posted
        if committed.posted:
            self.bell.ring()

    async def run(self) -> None:
        try:
            await forever(self._deal)
        finally:
            if self._under_way:
                _, unfinished = await asyncio.wait(self._under_way, timeout=STOP_SECONDS)
                for task in unfinished:
                    task.cancel()
                await asyncio.gather(*unfinished, return_exceptions=True)

    async def _deal(self) -> None:
        offered, self._offered = self._offered, None
        # Ids count up one by one, so a gap means other messages, which may have to go first.
        if offered and offered[0].id == self._last_seen + 1:
            arrived = [(offered[0].id, offered[1].id, False)]
        else:
            offered = None
            async with self._db.read() as tx:
                arrived = await outbox.labels(tx, after=self._last_seen)
        for self._last_seen, user_id, is_reminder in arrived:
            self._lanes.add(user_id, self._last_seen, is_reminder=is_reminder)
        while lane := self._lanes.take(steady()):
            if offered and offered[0].id == lane.head:
                self._progress[lane.head] = _Progress(fresh=offered)
            task = asyncio.create_task(self._serve(lane))
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)
        now = steady()
        await self.bell.sleep(self._lanes.next_free(now) - now)

    async def _serve(self, lane: Lane) -> None:
        outbox_id = lane.head
        progress = self._progress.setdefault(outbox_id, _Progress())
        try:
            if await patiently(partial(self._advance, lane, outbox_id, progress)):
                self._forget(lane, outbox_id)
        except TryLater as trouble:
            self._put_off(lane, trouble.retry_after)
            await self._health.report("sending", str(trouble))
        except Exception as error:
            progress.surprises += 1
            if isinstance(error, Undeliverable):
                log.warning("message dropped", extra={"user": lane.user_id, "reason": str(error)})
            else:
                log.exception("a send failed", extra={"user": lane.user_id, "tries": progress.surprises})
            if isinstance(error, Undeliverable) or progress.surprises >= MAX_SURPRISES:
                await patiently(partial(self._drop, outbox_id))
                self._forget(lane, outbox_id)
            else:
                self._put_off(lane, None)
        finally:
            lane.busy = False
            self.bell.ring()

    async def _advance(self, lane: Lane, outbox_id: int, progress: _Progress) -> bool:
        """Send the message's next part; True when nothing is left of it."""
        found, progress.fresh = progress.fresh, None
        if found is None:
            # Read only now, so that what was erased while it waited is not sent.
            async with self._db.read() as tx:
                found = await outbox.get(tx, lane.user_id, outbox_id)
        if found is None:
            return True
        queued, user = found
        if not self._channel.reaches(user):
            self._lanes.pace.give_back()
            lane.pace.hold(steady() + OUT_OF_REACH_SECONDS)
            return False
        parts = self._channel.split(queued.message)
        if progress.parts_sent < len(parts):
            await self._send(user, parts[progress.parts_sent], progress)
        if progress.parts_sent < len(parts):
            return False
        async with self._db.write() as tx:
            await outbox.mark_delivered(tx, queued, progress.ref)
            if due := queued.message.due:
                await health.note_delivery(tx, due, self._clock())
        await self._health.report("sending")
        return True

    async def _send(self, user: User, part: Outgoing, progress: _Progress) -> None:
        ref = await self._channel.send(user, part)
        progress.parts_sent += 1
        if part.text or not progress.ref:
            progress.ref = ref
        self._throttled.clear()

    def _put_off(self, lane: Lane, retry_after: float | None) -> None:
        if retry_after is None:
            lane.failures += 1
            lane.pace.hold(steady() + backoff(lane.failures))
            return
        lane.pace.hold(steady() + retry_after)
        self._throttled.add(lane.user_id)
        if len(self._throttled) >= THROTTLED_CHATS:
            self._lanes.pace.hold(steady() + retry_after)

    async def _drop(self, outbox_id: int) -> None:
        async with self._db.write() as tx:
            await outbox.drop(tx, outbox_id)

    def _forget(self, lane: Lane, outbox_id: int) -> None:
        lane.remove(outbox_id)
        del self._progress[outbox_id]
