"""Positions, shops and map tiles, in WGS-84 degrees and metres."""

import math
from dataclasses import dataclass
from typing import NamedTuple, Protocol

METRES_PER_DEGREE = 111_195
MAX_HALF_WIDTH = 150
"""An outline counts for no more than this many metres from its centre."""


class Position(Protocol):
    @property
    def lat(self) -> float: ...
    @property
    def lon(self) -> float: ...


class Point(NamedTuple):
    lat: float
    lon: float


def distance(a: Position, b: Position) -> float:
    """Metres along the ground."""
    north, east = math.radians(b.lat - a.lat), math.radians(b.lon - a.lon)
    across = math.cos(math.radians(a.lat)) * math.cos(math.radians(b.lat))
    chord = math.sin(north / 2) ** 2 + across * math.sin(east / 2) ** 2
    return 2 * METRES_PER_DEGREE * math.degrees(math.asin(min(1, math.sqrt(chord))))


def _metres_per_lon(lat: float) -> float:
    return METRES_PER_DEGREE * max(math.cos(math.radians(lat)), 0.01)


def moved(start: Position, north: float = 0, east: float = 0) -> Point:
    """A point some metres away."""
    return Point(start.lat + north / METRES_PER_DEGREE, start.lon + east / _metres_per_lon(start.lat))


class Box(NamedTuple):
    south: float
    west: float
    north: float
    east: float

    @classmethod
    def around(cls, centre: Position, metres: float) -> "Box":
        return cls(centre.lat, centre.lon, centre.lat, centre.lon).padded(metres)

    @property
    def centre(self) -> Point:
        return Point((self.south + self.north) / 2, (self.west + self.east) / 2)

    @property
    def half_size(self) -> tuple[float, float]:
        """Metres from the centre to the northern and to the eastern edge."""
        return (
            (self.north - self.south) / 2 * METRES_PER_DEGREE,
            (self.east - self.west) / 2 * _metres_per_lon(self.centre.lat),
        )

    def padded(self, metres: float) -> "Box":
        lat, lon = metres / METRES_PER_DEGREE, metres / _metres_per_lon(self.centre.lat)
        return Box(
            max(self.south - lat, -90),
            max(self.west - lon, -180),
            min(self.north + lat, 90),
            min(self.east + lon, 180),
        )

    def quarters(self) -> list["Box"]:
        lat, lon = self.centre
        return [
            Box(south, west, north, east)
            for south, north in ((self.south, lat), (lat, self.north))
            for west, east in ((self.west, lon), (lon, self.east))
        ]

    def holds(self, point: Position) -> bool:
        return self.south <= point.lat <= self.north and self.west <= point.lon <= self.east


@dataclass(frozen=True, slots=True)
class Shop:
    """Any place that an errand can wait on."""

    name: str
    lat: float
    lon: float
    kinds: tuple[str, ...] = ()
    signs: str = ""
    """All its names and brands, as `core.chinese.shop_names.signs` writes them."""
    key: str = ""
    """Its id at the source."""
    half_height: float = 0
    half_width: float = 0

    def metres_from(self, point: Position) -> float:
        """To its outline's box where it has one: the door of a big store is far from its middle."""
        if not (self.half_height or self.half_width):
            return distance(self, point)
        north = abs(point.lat - self.lat) * METRES_PER_DEGREE - min(self.half_height, MAX_HALF_WIDTH)
        east = abs(point.lon - self.lon) * _metres_per_lon(self.lat) - min(self.half_width, MAX_HALF_WIDTH)
        return math.hypot(max(north, 0), max(east, 0))
