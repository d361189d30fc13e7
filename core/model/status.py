"""How the installation is doing."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Queues:
    inbox: int
    set_aside: int
    outbox: int
    jobs: int
    armed: int
    overdue: int
    """Due for over a minute, and not fired."""


@dataclass(frozen=True)
class Lateness:
    """From falling due to delivery, over the last day's reminders."""

    count: int
    mean_seconds: float
    worst_seconds: float


@dataclass(frozen=True)
class ServiceState:
    name: str
    fault: str | None
    since: datetime


@dataclass(frozen=True)
class Status:
    users: int
    database_bytes: int
    queues: Queues
    lateness: Lateness
    services: list[ServiceState]
