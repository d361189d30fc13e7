"""A user, and what they have set."""

from dataclasses import dataclass
from datetime import time
from zoneinfo import ZoneInfo

from pydantic import BaseModel


class SavedPlace(BaseModel):
    lat: float
    lon: float


class Profile(BaseModel):
    """All that a user can set. A change to it is journalled whole, which gives it undo."""

    timezone: str
    quiet: tuple[time, time] | None = (time(23), time(8))
    digest_at: time | None = time(8)
    places: dict[str, SavedPlace] = {}
    """By name: `home`, `work`, or the user's own word."""


@dataclass
class User:
    id: int
    telegram_id: int | None
    is_owner: bool
    profile: Profile

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.profile.timezone)


@dataclass(frozen=True)
class Abilities:
    """What this installation has switched on, for the replies that depend on it."""

    voice: bool = False
    embeddings: bool = False
    maps: tuple[str, ...] = ()
    """The map services in use: `overpass`, `amap`."""
    backup_days: int = 0
