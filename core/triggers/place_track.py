"""All that Kept knows of where a user is: the last few fixes, and the visits under way."""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import BaseModel

from core.model.geo import distance

KEPT_FIXES = 4
VAGUE_METRES = 100
USUAL_ACCURACY = 20
WALKING = 3.0
DRIVING = 5.0
"""Metres a second."""
BASELINE = timedelta(seconds=15)
"""Over any less, GPS noise passes for speed."""
SPARSE = timedelta(minutes=10)
"""Over any more, a low average says nothing about the pace now."""
RED_LIGHT = timedelta(seconds=60)
VISIT_LAPSE = timedelta(hours=2)

Pace = Literal["slow", "halted", "fast", "unknown"]
"""`halted` is slow, but so soon after driving that it may be traffic."""


class Fix(BaseModel):
    at: datetime
    lat: float
    lon: float
    accuracy: float = 0
    live: bool = False
    title: str | None = None


class Visit(BaseModel):
    """One memory's stay at the places that it waits on."""

    seen: datetime
    until: datetime
    """With no further sign of the user, it is over by then."""
    located: bool = True
    """A fix put the user there, and none has put them elsewhere since."""
    told: datetime | None = None
    already_there: bool = False
    """Being there is no arrival: the user was there when they asked, or is on their way out."""


class Track(BaseModel):
    fixes: list[Fix] = []
    """Live fixes, oldest first."""
    pin: Fix | None = None
    drove_at: datetime | None = None
    visits: dict[str, Visit] = {}

    @property
    def latest(self) -> Fix | None:
        return next(iter(self._newest_first()), None)

    @property
    def previous(self) -> Fix | None:
        return next(iter(self._newest_first()[1:]), None)

    def _newest_first(self) -> list[Fix]:
        known = [self.pin, *self.fixes] if self.pin else self.fixes
        return sorted(known, key=lambda fix: fix.at, reverse=True)

    def record(self, fix: Fix) -> bool:
        """Take a fix in. False when it is too vague to use, a repeat, or older than one already seen."""
        if fix.accuracy > VAGUE_METRES or ((latest := self.latest) and fix.at < latest.at):
            return False
        if not fix.live:
            self.pin = fix
            return True
        if self.fixes and fix.at == self.fixes[-1].at:
            return False
        # Thinning out quick updates keeps a baseline among so few.
        if len(self.fixes) > 1 and self.fixes[-1].at - self.fixes[-2].at < BASELINE:
            self.fixes.pop()
        self.fixes = [*self.fixes, fix][-KEPT_FIXES:]
        if (measured := self._speed()) and measured[0] > DRIVING and measured[1] <= 2 * RED_LIGHT:
            self.drove_at = fix.at
        return True

    def _speed(self) -> tuple[float, timedelta] | None:
        """The last fix's speed, and the time that it was measured over."""
        *earlier, fix = self.fixes
        if not earlier:
            return None
        start = next((old for old in reversed(earlier) if fix.at - old.at >= BASELINE), earlier[0])
        noise = min(max(fix.accuracy, start.accuracy) / 2, USUAL_ACCURACY)
        span = fix.at - start.at
        return max(distance(start, fix) - noise, 0) / span.total_seconds(), span

    @property
    def pace(self) -> Pace:
        """How the user was moving at the latest fix. A pin counts as standing there."""
        fix = self.latest
        if fix is None or not fix.live:
            return "slow"
        speed, span = self._speed() or (0, timedelta(0))
        if speed > WALKING:
            return "fast"
        if not BASELINE <= span <= SPARSE:
            return "unknown"
        return "halted" if self.drove_at and fix.at - self.drove_at < RED_LIGHT else "slow"

    def stop(self) -> None:
        """Sharing has ended, so silence no longer means that the user has stayed put."""
        self.fixes = self.fixes[-1:]
        for visit in self.visits.values():
            visit.until = min(visit.until, visit.seen + VISIT_LAPSE)

    def start(self, at: datetime) -> None:
        """Sharing begins. The last may have run out unannounced."""
        self.stop()
        self.fixes = [fix for fix in self.fixes if at - fix.at <= VISIT_LAPSE]
