"""Deciding on arrival and leaving. It reads no store and no clock, and changes only the track's visits."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from math import inf
from typing import NamedTuple

from core.model.geo import Position, Shop, distance
from core.triggers.place_track import SPARSE, VISIT_LAPSE, Fix, Track, Visit

ARRIVE_METRES = 100
WORST_CASE_METRES = 170
"""Distance and accuracy together: a vaguer fix has to be nearer."""
LEAVE_METRES = 150
STREET_METRES = 300
JUST_OUTSIDE_METRES = 500
INDOORS_METRES = 40
"""How far a fix strays, beyond its stated accuracy, while its owner sits still."""
FRESH = timedelta(minutes=2)
LONG_BEHIND = timedelta(minutes=15)
SILENCE = timedelta(seconds=90)
"""A phone on the move reports more often than this."""
BACKLOG_PAUSE = timedelta(seconds=10)
OVERNIGHT = timedelta(hours=16)
SAME_OUTING = timedelta(minutes=30)


@dataclass(frozen=True)
class Wait:
    """A memory's wait for any of some shops, or for one saved place."""

    memory_id: int
    values: tuple[str, ...]
    since: datetime
    leaving: bool = False
    saved: bool = False

    @property
    def key(self) -> str:
        return f"{self.memory_id}{'<' if self.leaving else '>'}{self.values[0] if self.saved else ''}"


class Alert(NamedTuple):
    memory_id: int
    place: Shop | None = None
    metres: float = inf


@dataclass
class Verdict:
    alerts: list[Alert] = field(default_factory=list)
    look_again_at: datetime | None = None
    """Something hangs on what comes next. If no newer fix has by then, judge this one again as `settled`."""


def judge(
    track: Track,
    waits: Iterable[tuple[Wait, Sequence[Shop]]],
    bases: Sequence[Position],
    now: datetime,
    *,
    settled: bool = False,
) -> Verdict:
    """What the latest fix sets off. Each wait comes with its places nearby; `bases` are home and work.

    Judging a fix a second time sets off only what the first could not know.
    """
    if (fix := track.latest) is None:
        return Verdict()
    judgement = _Judgement(track, fix, bases, now, settled)
    for wait, places in waits:
        judgement.consider(wait, places)
    return judgement.verdict


@dataclass
class _Judgement:
    track: Track
    fix: Fix
    bases: Sequence[Position]
    now: datetime
    settled: bool
    verdict: Verdict = field(default_factory=Verdict)

    def consider(self, wait: Wait, places: Sequence[Shop]) -> None:
        visit = self._visit(wait, places)
        nearest = min(places, key=lambda place: place.metres_from(self.fix), default=None)
        metres = nearest.metres_from(self.fix) if nearest else inf
        fence = LEAVE_METRES if wait.saved or wait.leaving else STREET_METRES
        if nearest is None or metres - self.fix.accuracy > fence:
            if visit:
                self._depart(wait, visit, Alert(wait.memory_id, nearest, metres))
            return
        if not wait.saved and not self._out_shopping(nearest):
            return
        if visit and (visit.located or not wait.leaving):
            visit.seen, visit.until, visit.located = self.fix.at, self._lapse(wait, self.fix), True
        if not _within(nearest, self.fix):
            return
        if wait.leaving:
            if not (visit and visit.located) and self.track.pace != "fast":
                self._begin(wait)
        elif (not visit or not (visit.told or (visit.already_there and self.fix.live))) and self._arrived(
            wait
        ):
            self._begin(wait).told = self.fix.at
            self.verdict.alerts.append(Alert(wait.memory_id, nearest, metres))

    def _lapse(self, wait: Wait, fix: Fix) -> datetime:
        # A phone lying at home is silent for hours, and people do not set out at once.
        return fix.at + (OVERNIGHT if wait.saved and (fix.live or wait.leaving) else VISIT_LAPSE)

    def _begin(self, wait: Wait) -> Visit:
        visit = self.track.visits[wait.key] = Visit(seen=self.fix.at, until=self._lapse(wait, self.fix))
        return visit

    def _visit(self, wait: Wait, places: Sequence[Shop]) -> Visit | None:
        """The visit under way, which may have begun before the memory did."""
        visit = self.track.visits.pop(wait.key, None) or self._there_when_asked(wait, places)
        if visit is None or self.fix.at > visit.until:
            return None
        if not (self.fix.live or wait.leaving) and self.fix.at - visit.seen > VISIT_LAPSE:
            return None
        self.track.visits[wait.key] = visit
        return visit

    def _there_when_asked(self, wait: Wait, places: Sequence[Shop]) -> Visit | None:
        if not (wait.saved or wait.leaving):
            return None
        for fix in filter(None, (self.fix, self.track.previous)):
            earlier = fix is not self.fix
            counts = fix.at < wait.since or (earlier and fix.at == wait.since)
            # A pin may have been given its name only after it was judged.
            counts |= earlier and wait.leaving and not fix.live
            if counts and any(_within(place, fix) for place in places):
                # In doubt, a homecoming is announced early rather than never.
                trusted = fix.at + (VISIT_LAPSE if fix.live else SAME_OUTING)
                return Visit(
                    seen=fix.at, until=self._lapse(wait, fix) if wait.leaving else trusted, already_there=True
                )
        return None

    def _arrived(self, wait: Wait) -> bool:
        """Whether being in range is arriving, or only passing."""
        age, pace = self.now - self.fix.at, self.track.pace
        if age > (OVERNIGHT if wait.saved else LONG_BEHIND) or (pace == "fast" and not wait.saved):
            return False
        at_rest = pace == "slow" or (wait.saved and pace != "fast")
        return (at_rest and age <= FRESH) or self._stayed(soon=at_rest)

    def _stayed(self, *, soon: bool = False) -> bool:
        """Whether no newer fix has followed this one. Until that is known, it asks for another look."""
        if not self.settled:
            due = max(self.now + BACKLOG_PAUSE, self.fix.at if soon else self.fix.at + SILENCE)
            self.verdict.look_again_at = max(due, self.verdict.look_again_at or due)
        return self.settled

    def _out_shopping(self, shop: Shop) -> bool:
        """False while the user may just be sitting at home or at work, whatever is next door."""
        base = min(self.bases, key=lambda base: distance(base, self.fix), default=None)
        if base is None or distance(base, self.fix) - self.fix.accuracy > LEAVE_METRES:
            return True

        def at_the_door(fix: Fix) -> bool:
            away = distance(base, fix)
            return away > INDOORS_METRES + fix.accuracy and shop.metres_from(fix) < away / 2

        if not self.fix.live:
            return shop.name == self.fix.title or at_the_door(self.fix)
        before = self.track.previous
        if before is None or not at_the_door(self.fix):
            return False
        # One stray fix is no trip to the shop.
        return at_the_door(before) or distance(base, before) > LEAVE_METRES

    def _depart(self, wait: Wait, visit: Visit, alert: Alert) -> None:
        fix, before = self.fix, self.track.previous
        if not fix.live and self.track.fixes and fix.at - self.track.fixes[-1].at < SPARSE:
            return  # A pin dropped elsewhere does not outweigh live sharing.
        if not visit.located:
            # The user's own word outlasts a map that lacks the shop.
            if fix.at - visit.seen > SAME_OUTING:
                del self.track.visits[wait.key]
            return
        leapt = (
            self.track.pace == "fast" and before and before.at == visit.seen and fix.at - before.at < SILENCE
        )
        if leapt and not self._stayed():
            return  # A single leap is more often a glitch than a car.
        if not wait.leaving:
            del self.track.visits[wait.key]
            return
        just_left = fix.at - visit.seen <= VISIT_LAPSE or alert.metres <= JUST_OUTSIDE_METRES
        announced = visit.told and visit.seen - visit.told <= SAME_OUTING
        if just_left and not announced and self.now - fix.at <= LONG_BEHIND:
            self.verdict.alerts.append(alert)
            visit.told = fix.at
        visit.seen, visit.until, visit.located = fix.at, fix.at + VISIT_LAPSE, False


def _within(place: Shop, fix: Fix) -> bool:
    return place.metres_from(fix) <= min(ARRIVE_METRES, WORST_CASE_METRES - fix.accuracy)


def declare(track: Track, waits: Iterable[Wait], at: datetime, *, leaving: bool) -> list[Alert]:
    """The user says that they have reached, or are leaving, the place that these waits are for."""
    alerts = []
    for wait in waits:
        visit = track.visits.pop(wait.key, None)
        if wait.leaving != leaving:
            if leaving:
                # Their next few fixes will still be there.
                track.visits[wait.key] = Visit(seen=at, until=at + SPARSE, already_there=True)
            continue
        if leaving:
            repeated = visit and visit.told and at - visit.told <= SAME_OUTING
        else:
            repeated = visit and visit.told and at - visit.seen <= VISIT_LAPSE
        if visit and repeated:
            track.visits[wait.key] = visit
        else:
            track.visits[wait.key] = Visit(seen=at, until=at + VISIT_LAPSE, told=at, located=leaving)
            alerts.append(Alert(wait.memory_id))
    return alerts
