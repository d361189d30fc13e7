"""Whether a position lies in another time zone. The zone map takes 34 MiB, so it is the last resort."""

import re
from datetime import datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from core.model.geo import Point, Position, distance
from core.model.zones import zone_name
from core.services.maps.china import in_mainland

HOME_METRES = 100_000
BEIJING = "Asia/Shanghai"
_DEGREES = re.compile(r"([+-]\d\d)(\d\d)(?:\d\d)?([+-]\d{3})(\d\d)")


@cache
def _city(zone: str) -> Point | None:
    """Where the city that a zone is named after lies."""
    for line in (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines():
        cells = line.split("\t")
        if cells[2:3] == [zone] and (found := _DEGREES.match(cells[1])):
            lat, lon = (float(found[at]) + float(found[at][0] + found[at + 1]) / 60 for at in (1, 3))
            return Point(lat, lon)
    return None


def other_zone(point: Position, current: ZoneInfo, now: datetime) -> str | None:
    """The zone at a point, if its clocks differ from the user's. It may block while the map loads."""
    if (city := _city(current.key)) and distance(city, point) < HOME_METRES:
        return None
    name: str | None = BEIJING
    if not in_mainland(point):
        from tzfpy import get_tz

        name = zone_name(get_tz(point.lon, point.lat) or "")
    if name is None or name.startswith("Etc/"):
        return None
    return name if now.astimezone(ZoneInfo(name)).utcoffset() != now.astimezone(current).utcoffset() else None
