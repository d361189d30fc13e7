"""Handling the inbox: one user's events in order, different users side by side."""

import asyncio
import logging
import sqlite3
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from core.assistant import Assistant
from core.model.events import Attached, Event, Located, Said, Tapped
from core.model.outgoing import Outgoing
from core.runtime.clock import Bell, Clock, steady
from core.runtime.pace import Pace, Rate
from core.runtime.patience import forever, patiently
from core.store import faults, inbox, outbox
from core.store.inbox import Received
from core.wording import service

log = logging.getLogger(__name__)

RETRY_SECONDS = (0.2, 1.0)
MAX_DEATHS = 5
"""How often the process may die while handling one event before that event is set aside."""


@dataclass
class _Desk:
    """One user's waiting events."""

    pace: Pace
    queue: deque[Received] = field(default_factory=deque)
    warned: bool = False


class Workers:
    def __init__(self, assistant: Assistant, clock: Clock, rate: Rate) -> None:
        self._bell = Bell()
        self._offered: list[Received] = []
        self._assistant, self._db, self._clock, self._rate = assistant, assistant.db, clock, rate
        self._desks: dict[int, _Desk] = {}
        self._last_seen = 0
        self._last_inherited = 0
        self._alone = asyncio.Lock()

    async def note_leftovers(self) -> None:
        """Call at the start: what is waiting by now may have killed the last process."""
        async with self._db.read() as tx:
            self._last_inherited = await inbox.last_id(tx)

    def offer(self, stored: list[Received]) -> None:
        """Take events that have just been committed, which saves reading them back."""
        self._offered += stored
        self._bell.ring()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            await forever(partial(self._deal, group))

    async def _deal(self, group: asyncio.TaskGroup) -> None:
        arrived = await self._arrivals()
        for received in arrived:
            self._last_seen = max(self._last_seen, received.id)
            desk = self._desks.setdefault(received.user_id, _Desk(Pace(self._rate)))
            desk.queue.append(received)
            if len(desk.queue) == 1:
                group.create_task(self._work(desk))
        if not arrived:
            now = steady()
            self._desks = {id_: d for id_, d in self._desks.items() if d.queue or d.pace.full_at > now}
        await self._bell.sleep()

    async def _arrivals(self) -> list[Received]:
        offered, self._offered = self._offered, []
        # Ids count up one by one, so a gap may be an event of another process's, which must go first.
        if offered and all(one.id == id_ for id_, one in enumerate(offered, self._last_seen + 1)):
            return offered
        async with self._db.read() as tx:
            return await inbox.waiting(tx, after=self._last_seen)

    async def _work(self, desk: _Desk) -> None:
        while desk.queue:
            received = desk.queue[0]
            if _is_deliberate(received.event):
                await self._hold_back_flood(desk, received.user_id)
            if received.attempts >= MAX_DEATHS or not await self._handle(received):
                await self._set_aside(received)
            desk.queue.popleft()

    async def _hold_back_flood(self, desk: _Desk, user_id: int) -> None:
        """Past the limit nothing is dropped: it is handled more slowly, and the user is told once."""
        wait = desk.pace.free_at - steady()
        if not desk.warned and self._rate.burst > 1:
            waiting = sum(_is_deliberate(received.event) for received in desk.queue)
            if wait > 0 or waiting > self._rate.burst:
                desk.warned = True
                log.warning("flood", extra={"user": user_id})
                await patiently(partial(self._warn, user_id))
        if wait > 0:
            await asyncio.sleep(wait)
        desk.pace.take(steady())

    async def _warn(self, user_id: int) -> None:
        text = service.flood(self._rate.burst, round(self._rate.per_second * 60))
        async with self._db.write() as tx:
            await outbox.post(tx, Outgoing(user_id=user_id, text=text), self._clock())

    async def _handle(self, received: Received) -> bool:
        """False when it has failed on every try."""
        attempt = self._try_watched if received.id <= self._last_inherited else self._try
        for wait in (*RETRY_SECONDS, 0):
            try:
                await patiently(partial(attempt, received))
                return True
            except Exception as error:
                if faults.is_damage(error):
                    raise
                log.exception("an event failed", extra={"inbox": received.id, "user": received.user_id})
            await asyncio.sleep(wait)
        return False

    async def _try(self, received: Received) -> None:
        await self._assistant.handle(received.user_id, received.event, self._clock(), inbox_id=received.id)

    async def _try_watched(self, received: Received) -> None:
        """Count a death in advance, and take it back if there is none.

        That costs a commit, so only leftovers pay it. They go one at a time, so that no other is blamed.
        """
        async with self._alone:
            try:
                await self._count_deaths(received, received.attempts + 1)
                await self._try(received)
            except BaseException:
                with suppress(sqlite3.Error):
                    await self._count_deaths(received, received.attempts)
                raise

    async def _count_deaths(self, received: Received, deaths: int) -> None:
        async with self._db.write() as tx:
            await inbox.set_attempts(tx, received.id, deaths)

    async def _set_aside(self, received: Received) -> None:
        async def untold() -> None:
            async with self._db.write() as tx:
                await inbox.set_aside(tx, received.id)

        log.error("an event is set aside", extra={"inbox": received.id, "user": received.user_id})
        try:
            await patiently(lambda: self._assistant.set_aside(received, self._clock()))
        except Exception:
            log.exception("could not tell the user")
            await patiently(untold)


def _is_deliberate(event: Event) -> bool:
    """Sent by hand, and so answered. A phone's live location is no flood."""
    return not event.live if isinstance(event, Located) else isinstance(event, Said | Tapped | Attached)
