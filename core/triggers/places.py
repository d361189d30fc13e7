"""Place triggers: what a user is waiting for, the shops around them, and the notification."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from math import isfinite

from core.chinese.lexicon import place_kinds
from core.chinese.shop_names import fits, place_key, saved_as, shop_called
from core.model.geo import Shop
from core.model.memory import Memory
from core.model.outgoing import Outgoing, Spot
from core.model.user import User
from core.store import memories, shops, state
from core.store.database import Tx
from core.triggers.notices import notify
from core.triggers.place_rules import STREET_METRES, Alert, Verdict, Wait, judge
from core.triggers.place_track import Fix, Track
from core.wording.places import place_label

BASES = ("home", "work")


def saved_name(value: str, saved: Collection[str]) -> str | None:
    """The saved place that a trigger's value means. Home and work are such even before they are set."""
    if value in place_kinds():
        return None
    return key if (key := place_key(value)) in BASES else saved_as(value, saved)


def waits_of(memory: Memory, user: User, now: datetime) -> list[Wait]:
    # 明天到公司 is not today's arrival, whereas salt wanted for tomorrow can be bought today.
    early = (
        memory.event_time is not None
        and memory.kind != "deadline"
        and memory.event_time.astimezone(user.zone).date() > now.astimezone(user.zone).date()
    )
    waits = []
    for leaving in False, True:
        values = [trigger.value for trigger in memory.triggers_of("location") if trigger.leaving == leaving]
        names = {value: saved_name(value, user.profile.places) for value in values}
        if wanted := tuple(value for value, name in names.items() if name is None):
            waits.append(Wait(memory.id, wanted, memory.said_at, leaving))
        if not early:
            waits += [
                Wait(memory.id, (name,), memory.said_at, leaving, True) for name in names.values() if name
            ]
    return waits


@dataclass
class Errands:
    """A user's track and waiting memories, within one transaction."""

    tx: Tx
    user: User
    now: datetime
    track: Track
    memories: dict[int, Memory]
    waits: list[Wait]

    @classmethod
    async def load(cls, tx: Tx, user: User, now: datetime) -> "Errands":
        track = Track.model_validate(await state.get(tx, user.id, "track") or {})
        waiting = {memory.id: memory for memory in await memories.waiting_on_places(tx, user.id)}
        waits = [wait for memory in waiting.values() for wait in waits_of(memory, user, now)]
        return cls(tx, user, now, track, waiting, waits)

    async def save(self) -> None:
        keys = {wait.key for wait in self.waits}
        self.track.visits = {key: visit for key, visit in self.track.visits.items() if key in keys}
        await state.put(
            self.tx, self.user.id, "track", self.track.model_dump(mode="json", exclude_defaults=True)
        )

    @property
    def wanted_shops(self) -> set[str]:
        return {value for wait in self.waits if not wait.saved for value in wait.values}

    async def places_near(self, fix: Fix, metres: float) -> list[tuple[Wait, list[Shop]]]:
        """Each wait with its saved place, or with the fitting shops in reach. An unset place is left out."""
        saved, wanted = self.user.profile.places, self.wanted_shops
        around = await shops.near(self.tx, fix, metres, wanted)
        if wanted:
            around += [shop_called(name, place) for name, place in saved.items() if name not in BASES]
            around += [shop_called(fix.title, fix)] if fix.title else []
        fitting = {value: [shop for shop in around if fits(value, shop)] for value in wanted}
        found = []
        for wait in self.waits:
            if not wait.saved:
                found.append((wait, [shop for value in wait.values for shop in fitting[value]]))
            elif place := saved.get(wait.values[0]):
                found.append((wait, [Shop(place_label(wait.values[0]), place.lat, place.lon)]))
        return found

    async def judge(self, *, settled: bool = False) -> Verdict:
        fix = self.track.latest
        if fix is None or not self.waits:
            return Verdict()
        waits = await self.places_near(fix, STREET_METRES + fix.accuracy)
        bases = [place for name, place in self.user.profile.places.items() if name in BASES]
        return judge(self.track, waits, bases, self.now, settled=settled)

    async def notification(self, alerts: Sequence[Alert]) -> Outgoing:
        """One for all that is due, showing the nearest of their places."""
        about = [self.memories[id_] for id_ in dict.fromkeys(alert.memory_id for alert in alerts)]
        return await notify(self.tx, about, self.now, "place", spot=spot_of(alerts))


def spot_of(alerts: Sequence[Alert]) -> Spot | None:
    _, place, metres = min(alerts, key=lambda alert: alert.metres)
    if place is None or not isfinite(metres):
        return None
    return Spot(name=place.name, lat=place.lat, lon=place.lon, metres=round(metres))
