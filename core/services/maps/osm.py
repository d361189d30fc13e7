"""Reading shops with OpenStreetMap's tags, from Overpass JSON or GeoJSON."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from core.chinese.lexicon import place_kinds
from core.chinese.normalise import normalise
from core.chinese.shop_names import shop_name, signs
from core.model.errors import KeptError
from core.model.geo import Box, Point, Shop

_NAMES = (
    "name:zh",
    "name:zh-hans",
    "name",
    "brand:zh",
    "brand",
    "name:en",
    "brand:en",
    "short_name",
    "alt_name",
)
_PURPOSES = ("shop", "amenity", "leisure")
_OSM_ID = re.compile(r"(node|way|relation)/\d+")

Json = dict[str, Any]


@dataclass
class Reading:
    shops: list[Shop] = field(default_factory=list)
    not_shops: int = 0
    unplaced: int = 0


def read_shops(document: object) -> Reading:
    """Raises KeptError, naming the entry, when the document or a position in it makes no sense."""
    entries = [_lower(entry) for entry in _entries(document)]
    nodes = {str(entry.get("id")): entry for entry in entries if "lat" in entry}
    reading = Reading()
    for number, entry in enumerate(entries, 1):
        tags = _tags(entry)
        kinds = _kinds(*(tags.get(key, "") for key in _PURPOSES))
        names = [name for key in _NAMES if key in tags and (name := shop_name(tags[key]))]
        if not kinds and not (names and any(key in tags for key in _PURPOSES)):
            reading.not_shops += bool(tags) or "geometry" in entry
            continue
        try:
            points = list(_points(entry, nodes))
        except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
            raise KeptError(
                f"entry {number} ({next(iter(names), 'unnamed')}) has no valid position: "
                "it needs a longitude and a latitude in WGS-84 degrees, longitude first in GeoJSON"
            ) from None
        if points:
            reading.shops.append(_shop(entry, tags, kinds, names, points))
        else:
            reading.unplaced += 1
    return reading


def _entries(document: object) -> list[Any]:
    if isinstance(document, list):
        return document
    top = _lower(document)
    # Overpass reports a time-out as a remark beside whatever it had found by then.
    if "error" in str(top.get("remark", "")).lower():
        raise KeptError(f"Overpass did not finish this answer ({str(top['remark'])[:120]})")
    for key in "elements", "features":
        if isinstance(entries := top.get(key), list):
            return entries
    if "geometry" in top:
        return [top]
    raise KeptError('neither GeoJSON (with "features") nor Overpass JSON (with "elements")')


def _lower(value: object) -> Json:
    return {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _tags(entry: Json) -> dict[str, str]:
    given = _lower(entry.get("properties") or entry.get("tags"))
    given |= _lower(given.get("tags"))
    texts = ((key, str(value).strip()) for key, value in given.items() if isinstance(value, str | int))
    return {key: text for key, text in texts if text}


@cache
def _kinds_by_tag() -> dict[tuple[str, str], str]:
    return {tag: name for name, kind in place_kinds().items() for tag in kind.osm}


@lru_cache(maxsize=4096)
def _kinds(*purposes: str) -> tuple[str, ...]:
    known = _kinds_by_tag()
    tags = zip(_PURPOSES, map(normalise, purposes), strict=True)
    pairs = ((key, value.strip(" .,。")) for key, values in tags for value in values.split(";"))
    return tuple(dict.fromkeys(known[pair] for pair in pairs if pair in known))


def _point(lat: Any, lon: Any) -> Point:
    point = Point(float(lat), float(lon))
    if not (abs(point.lat) <= 90 and abs(point.lon) <= 180):
        raise ValueError("out of range")
    return point


def _points(entry: Json, nodes: dict[str, Json]) -> Iterator[Point]:
    """The corners of an entry, in whichever of the formats' ways they are given."""
    if "lat" in entry or "lon" in entry:
        yield _point(entry["lat"], entry["lon"])
    elif bounds := _lower(entry.get("bounds")):
        yield _point(bounds["minlat"], bounds["minlon"])
        yield _point(bounds["maxlat"], bounds["maxlon"])
    elif "coordinates" in entry:
        yield from _coordinates(entry["coordinates"])
    elif part := next(filter(None, map(entry.get, ("center", "geometry", "geometries", "members"))), None):
        for inner in part if isinstance(part, list) else [part]:
            yield from _points(_lower(inner), nodes)
    else:
        for node in filter(None, (nodes.get(str(ref)) for ref in entry.get("nodes") or ())):
            yield _point(node["lat"], node["lon"])


def _coordinates(nested: Any) -> Iterator[Point]:
    if not nested:
        return
    if not isinstance(nested, list):
        raise TypeError("not a list")
    if isinstance(nested[0], list):
        for inner in nested:
            yield from _coordinates(inner)
    else:
        yield _point(nested[1], nested[0])


def _shop(
    entry: Json, tags: dict[str, str], kinds: tuple[str, ...], names: list[str], points: list[Point]
) -> Shop:
    lats, lons = zip(*points, strict=True)
    box = Box(min(lats), min(lons), max(lats), max(lons))
    lat, lon = box.centre
    name = names[0] if names else place_kinds()[kinds[0]].label
    # Only OpenStreetMap's own ids mean the same in every file.
    ids = (f"{entry.get('type')}/{entry.get('id')}", str(entry.get("id")), tags.get("@id"), tags.get("id"))
    key = next((id_ for id_ in ids if id_ and _OSM_ID.fullmatch(id_)), f"{lat:.6f},{lon:.6f},{name}")
    return Shop(name, lat, lon, kinds, signs(names), key, *box.half_size)
