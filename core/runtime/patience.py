"""Carrying on through faults."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from itertools import count
from typing import Any, TypeVar

from core.runtime.clock import backoff
from core.store import faults

log = logging.getLogger(__name__)

T = TypeVar("T")

STORAGE_WAIT_SECONDS = 1.0


async def patiently(work: Callable[[], Awaitable[T]]) -> T:
    """Do the work, waiting out a full disk or a locked database for as long as it takes."""
    tries = count()
    while True:
        try:
            return await work()
        except Exception as error:
            if not faults.is_passing(error):
                raise
            if next(tries) % 60 == 0:
                log.error("cannot write; waiting", extra={"reason": str(error)})
        await asyncio.sleep(STORAGE_WAIT_SECONDS)


async def forever(step: Callable[[], Awaitable[object]]) -> None:
    """Repeat a loop's step. Only a damaged database ends it."""
    failures = 0
    while True:
        try:
            await patiently(step)
            failures = 0
        except Exception as error:
            if faults.is_damage(error):
                raise
            failures += 1
            log.exception("a loop failed; trying again")
            await asyncio.sleep(backoff(failures))


async def together(*loops: Coroutine[Any, Any, object]) -> None:
    """Run until one of them ends; then stop the others, and raise that one's own error, if any."""
    tasks = [asyncio.create_task(loop) for loop in loops]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    try:
        ended.pop().result()
    except ExceptionGroup as group:
        raise group.exceptions[0] from None
