"""Rate limits."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    """Up to `burst` at once, and from then on `per_second`."""

    per_second: float
    burst: int = 1


UNLIMITED = Rate(math.inf)


@dataclass(frozen=True)
class Limits:
    """What a channel allows. The default is no limit at all."""

    to_chat: Rate = UNLIMITED
    to_all: Rate = UNLIMITED
    from_user: Rate = UNLIMITED


class Pace:
    """A token bucket, kept as the moment at which it will be full again."""

    def __init__(self, rate: Rate) -> None:
        self._step = 1 / rate.per_second
        self._slack = (rate.burst - 1) * self._step
        self.full_at = -math.inf

    @property
    def free_at(self) -> float:
        return self.full_at - self._slack

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self._step

    def give_back(self) -> None:
        self.full_at -= self._step

    def hold(self, until: float) -> None:
        self.full_at = max(self.full_at, until + self._slack)
