"""Time, for the loops.

Only the schedule follows the wall clock, which may jump. Every wait is on the event loop's steady one.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime

Clock = Callable[[], datetime]

LOOK_SECONDS = 0.5
"""The longest that a loop sleeps, so that it notices another process's write or a jump of the clock."""


def system_clock() -> datetime:
    return datetime.now(UTC)


def steady() -> float:
    """Seconds that never jump."""
    return asyncio.get_running_loop().time()


def backoff(failures: int) -> float:
    """The wait after so many failures in a row: 1, 2, 4 … 30 seconds."""
    return float(min(2 ** min(failures - 1, 5), 30))


class Bell:
    """Ends a loop's sleep early. A ring while the loop is awake ends its next sleep."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    def hush(self) -> None:
        """Forget any ring so far."""
        self._rung.clear()

    async def sleep(self, seconds: float = LOOK_SECONDS) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(seconds, LOOK_SECONDS)):
                await self._rung.wait()
        self._rung.clear()
