"""Mainland China's outline, and GCJ-02, the shifted coordinates that its maps use."""

from itertools import pairwise
from math import cos, pi, radians, sin, sqrt

from core.model.geo import Box, Point, Position

# Latitude, longitude. It only chooses a service, and is good to some tens of kilometres on remote borders.
# fmt: off
_OUTLINE = (
    (39.8, 124.2), (40.1, 124.41), (40.9, 125.9), (41.8, 126.9), (41.4, 128.1), (42.0, 128.2), (42.45, 129.7),
    (42.95, 129.9), (42.45, 130.6), (43.0, 131.1), (44.9, 131.3), (45.1, 133.1), (48.35, 134.75),
    (47.7, 131.0), (48.9, 130.6), (49.7, 127.7), (50.25, 127.53), (53.0, 125.7), (53.55, 123.3),
    (53.3, 120.9), (50.3, 119.2), (49.55, 117.8), (49.85, 116.7), (47.9, 115.6), (47.7, 118.6),
    (46.7, 119.9), (45.4, 114.7), (45.0, 111.9), (43.7, 111.9), (42.5, 109.5), (41.6, 105.0), (42.75, 96.4),
    (44.3, 95.3), (45.3, 90.9), (47.0, 90.9), (49.15, 87.4), (47.0, 85.4), (47.2, 83.0), (45.2, 82.4),
    (44.9, 79.9), (42.1, 80.2), (40.4, 75.7), (39.5, 73.6), (37.0, 74.9), (35.5, 77.8), (32.5, 79.0),
    (30.2, 81.1), (27.9, 86.0), (28.1, 89.5), (27.8, 92.0), (29.3, 95.4), (28.2, 97.6), (27.5, 98.7),
    (24.8, 97.55), (23.9, 97.6), (24.05, 98.8), (22.1, 99.2), (21.15, 101.7), (22.4, 101.8), (22.5, 103.97),
    (23.35, 105.3), (22.0, 106.7), (21.53, 107.98), (18.0, 108.3), (17.9, 110.5), (21.5, 114.5),
    (23.2, 117.6), (24.39, 118.1), (24.55, 118.3), (24.5, 118.8), (25.4, 120.0), (30.0, 123.2),
    (37.5, 123.2),
)
# fmt: on
_HONG_KONG_AND_MACAO = (
    Box(22.13, 113.82, 22.44, 114.45),
    Box(22.44, 113.96, 22.505, 114.45),
    Box(22.505, 114.09, 22.53, 114.35),
    Box(22.16, 113.53, 22.215, 113.6),
    Box(22.1, 113.55, 22.16, 113.6),
)
# The Krasovsky ellipsoid.
_AXIS = 6_378_245
_ECCENTRICITY_SQUARED = 0.006693421622965943


def in_mainland(point: Position) -> bool:
    crossings = sum(
        point.lon < lon + (point.lat - lat) * (next_lon - lon) / (next_lat - lat)
        for (lat, lon), (next_lat, next_lon) in pairwise((*_OUTLINE, _OUTLINE[0]))
        if (lat > point.lat) != (next_lat > point.lat)
    )
    return crossings % 2 == 1 and not any(box.holds(point) for box in _HONG_KONG_AND_MACAO)


def _waves(angle: float, *terms: tuple[float, float]) -> float:
    return sum(height * sin(angle * pi * rate) for height, rate in terms) * 2 / 3


def to_gcj02(point: Position) -> Point:
    x, y = point.lon - 105, point.lat - 35
    ripple = _waves(x, (20, 6), (20, 2))
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x)) + ripple
    north += _waves(y, (20, 1), (40, 1 / 3), (160, 1 / 12), (320, 1 / 30))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x)) + ripple
    east += _waves(x, (20, 1), (40, 1 / 3), (150, 1 / 12), (300, 1 / 30))
    curve = 1 - _ECCENTRICITY_SQUARED * sin(radians(point.lat)) ** 2
    meridian = _AXIS * (1 - _ECCENTRICITY_SQUARED) / curve**1.5
    parallel = _AXIS / sqrt(curve) * cos(radians(point.lat))
    return Point(point.lat + north / radians(meridian), point.lon + east / radians(parallel))


def from_gcj02(point: Position) -> Point:
    """The shift has no inverse formula, but changes so slowly that three guesses come within a centimetre."""
    guess = Point(point.lat, point.lon)
    for _ in range(3):
        shifted = to_gcj02(guess)
        guess = Point(guess.lat + point.lat - shifted.lat, guess.lon + point.lon - shifted.lon)
    return guess
