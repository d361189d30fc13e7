"""What a conversation about places has to remember between messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime, timedelta

from pydantic import BaseModel

from core.dialogue.turn import Turn
from core.model.geo import Point
from core.services.maps import Area, areas_at
from core.store import shops, state
from core.triggers.place_jobs import FETCH
from core.triggers.place_track import Fix
from core.triggers.places import Errands


class Session(BaseModel):
    told: list[str] = []
    """The hints that are given only once."""
    sharing_ref: str | None = None
    shared_at: datetime | None = None
    """The last live update, however vague, while sharing lasts."""
    name: str | None = None
    name_at: datetime | None = None
    """A name that waits for its pin."""
    named_fix_at: datetime | None = None
    """The fix that was last given a name."""
    nearby_at: datetime | None = None
    """A question about what is nearby waits for a position or for the map."""
    map_down: bool = False
    map_told_at: datetime | None = None
    map_gave_up_at: datetime | None = None
    zone_checked: Point | None = None

    def first_time(self, topic: str) -> bool:
        if topic in self.told:
            return False
        self.told = [*self.told, topic]
        return True


MAP_PAUSE = timedelta(minutes=10)


def within(span: timedelta, then: datetime | None, now: datetime) -> bool:
    return then is not None and now - then <= span


@asynccontextmanager
async def open_session(turn: Turn) -> AsyncIterator[Session]:
    stored = await state.get(turn.tx, turn.user.id, "places") or {}
    session = Session.model_validate(stored)
    yield session
    if (changed := session.model_dump(mode="json", exclude_defaults=True)) != stored:
        await state.put(turn.tx, turn.user.id, "places", changed)


async def fetch_missing(turn: Turn, session: Session, errands: Errands, fix: Fix) -> list[Area]:
    """Start fetching the wanted shops around a fix. Returns the areas that are not yet at hand."""
    areas = areas_at(fix, errands.wanted_shops, turn.abilities.maps)
    missing = [area for area in areas if not await shops.is_fresh(turn.tx, area.key, turn.now)]
    if not within(MAP_PAUSE, session.map_gave_up_at, turn.now):
        for area in missing:
            await turn.start_job(FETCH, {"area": area}, key=area.key)
    return missing
