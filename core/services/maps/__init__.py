"""Where shops come from. A service is asked about a tile of a fixed grid, and never learns a position."""

import math
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import NamedTuple, Protocol

from core.model.geo import Box, Position, Shop
from core.services.maps.china import in_mainland

TILE_DEGREES = {"overpass": 0.02, "amap": 0.01}
MARGIN_METRES = {"overpass": 300, "amap": 120}
"""A tile is fetched with a margin, so that a position at its edge needs no second one."""


class Area(NamedTuple):
    """What one fetch covers, and one entry of the cache."""

    service: str
    row: int
    column: int
    topic: str = ""
    """A kind, a brand or a name; empty for every shop."""

    @property
    def key(self) -> str:
        return "/".join(map(str, self))

    @property
    def box(self) -> Box:
        size = TILE_DEGREES[self.service]
        tile = Box(self.row * size, self.column * size, (self.row + 1) * size, (self.column + 1) * size)
        return tile.padded(MARGIN_METRES[self.service])


class MapService(Protocol):
    async def shops(self, area: Area, now: datetime) -> list[Shop]:
        """The shops in an area. Raises JobError unless the answer is whole."""


def service_at(point: Position, services: Collection[str]) -> str | None:
    """Amap in mainland China, and Overpass elsewhere, as far as each is switched on."""
    if "amap" in services and in_mainland(point):
        return "amap"
    return "overpass" if "overpass" in services else None


def areas_at(point: Position, wanted: Iterable[str], services: Collection[str]) -> list[Area]:
    """The areas that hold the wanted shops around a point."""
    service = service_at(point, services)
    if service is None:
        return []
    size = TILE_DEGREES[service]
    row, column = math.floor(point.lat / size), math.floor(point.lon / size)
    # Amap caps each search, so it is asked for one thing at a time.
    topics = {value if service == "amap" else "" for value in wanted}
    return [Area(service, row, column, topic) for topic in sorted(topics)]
