"""What the sender asks of a front end."""

from typing import Protocol

from core.model.outgoing import Outgoing
from core.model.user import User
from core.runtime.pace import Limits


class TryLater(Exception):
    """The channel is down or busy. The message is a short cause, fit for a log."""

    def __init__(self, reason: str, *, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Undeliverable(Exception):
    """This message will never get through, and is dropped. The message is a short cause, fit for a log."""


class Channel(Protocol):
    """A way to reach users. Subclass it for the defaults: no limits, and messages sent whole."""

    limits: Limits = Limits()

    def reaches(self, user: User) -> bool:
        """Messages for a user who is out of reach wait in the outbox."""

    def split(self, message: Outgoing) -> list[Outgoing]:
        """The parts that a message goes out in, each a send of its own."""
        return [message]

    async def send(self, user: User, message: Outgoing) -> str | None:
        """Deliver one part, and return the name by which a reply or a tap will refer to it."""
