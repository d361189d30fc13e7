"""Time zones by the Chinese names of places."""

from functools import cache

from core.chinese.lexicon.files import Entry, Words, load


class _File(Entry):
    zones: dict[str, Words]
    countries: Words


@cache
def _file() -> _File:
    return load("zones", _File)


@cache
def _zones() -> dict[str, str]:
    return {name: zone for zone, names in _file().zones.items() for name in names}


def zone_of_place(name: str) -> str | None:
    """The IANA zone of 东京, 日本, 美国纽约 or 成都市. A country with several zones has none."""
    zones = _zones()
    name = name.strip()
    for suffix in ("", "市", "省", "州", "岛", "时间", "时区", "机场"):
        if not name.endswith(suffix):
            continue
        place = name.removesuffix(suffix)
        if place in zones:
            return zones[place]
        for cut in range(2, min(len(place), 6)):
            region, city = place[:cut], place[cut:].removeprefix("的")
            if city in zones and (region in _file().countries or zones.get(region) == zones[city]):
                return zones[city]
    return None
