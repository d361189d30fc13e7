"""Firing what is due. The database is the schedule: no timer lives only in memory."""

import asyncio
import logging

from core.assistant import Assistant
from core.runtime.clock import LOOK_SECONDS, Bell, Clock
from core.runtime.patience import forever, together

log = logging.getLogger(__name__)

SETTLE_SECONDS = 0.03
"""A pause after a write or a batch of firings, which lets a reply that is under way go first."""
FIRST_TIDY_SECONDS = 60.0
TIDY_SECONDS = 24 * 3600.0


class Scheduler:
    def __init__(self, assistant: Assistant, clock: Clock) -> None:
        self.bell = Bell()
        self._assistant, self._clock = assistant, clock

    async def run(self) -> None:
        await together(forever(self._step), self._tidy_daily())

    async def _step(self) -> None:
        self.bell.hush()  # The read sees every write that has rung so far.
        due, now = await self._assistant.next_due(), self._clock()
        wait = LOOK_SECONDS if due is None else (due - now).total_seconds()
        if wait <= 0:
            await self._assistant.tick(now)
        else:
            await self.bell.sleep(wait)
        if not 0 < wait < SETTLE_SECONDS:
            await asyncio.sleep(SETTLE_SECONDS)

    async def _tidy_daily(self) -> None:
        await asyncio.sleep(FIRST_TIDY_SECONDS)
        while True:
            try:
                await self._assistant.tidy(self._clock())
            except Exception:
                log.exception("tidying failed")
            await asyncio.sleep(TIDY_SECONDS)
