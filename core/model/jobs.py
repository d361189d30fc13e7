"""Slow work that runs off a user's worker."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from core.model.events import Event


@dataclass(frozen=True)
class Job:
    id: int
    user_id: int
    kind: str
    payload: dict[str, Any]
    attempts: int


class JobError(Exception):
    """A job has failed. Its message is a short cause that is fit for a log and holds no secret."""

    def __init__(self, reason: str, *, final: bool = False, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.final = final
        self.retry_after = retry_after


JobHandler = Callable[[Job, datetime], Awaitable[Event | None]]
"""Does the work, given the time. The event that it returns goes to the user's inbox."""
