"""Shops in mainland China, from Amap's (高德) search around a point."""

import asyncio
import math
from datetime import datetime
from typing import Any

from core.chinese.lexicon import brands, place_kinds
from core.chinese.shop_names import shop_name, signs
from core.model.geo import Box, Point, Shop
from core.services.maps import Area
from core.services.maps.china import from_gcj02, to_gcj02
from core.services.maps.http import MAX_REST_SECONDS, REST_SECONDS, Endpoint

PAGE_SIZE = 25
MAX_PAGES = 8
"""Amap gives no more than 200 results for one search."""
MAX_KEYWORD_CHARS = 80
DAILY_REQUESTS = 2000
_ERRORS = {
    "10001": ("the key is wrong or has expired", MAX_REST_SECONDS),
    "10003": ("the day's quota is used up", MAX_REST_SECONDS),
    "10004": ("too many requests", 60),
    "10005": ("this machine is not on the key's IP whitelist", MAX_REST_SECONDS),
    "10007": ("the key wants a digital signature; switch that off", MAX_REST_SECONDS),
    "10009": ("the key is not of the Web服务 type", MAX_REST_SECONDS),
    "10021": ("too many requests in a second", 2),
    "10044": ("the account's quota for the day is used up", MAX_REST_SECONDS),
}


class Amap:
    def __init__(self, url: str, key: str, *, timeout: float = 15, page_seconds: float = 0.35) -> None:
        """`page_seconds` between pages keeps within a personal key's three requests a second."""
        self._endpoint = Endpoint(f"{url}/v5/place/around", timeout=timeout, daily_requests=DAILY_REQUESTS)
        self._key = key
        self._page_seconds = page_seconds
        self._turn = asyncio.Lock()

    async def shops(self, area: Area, now: datetime) -> list[Shop]:
        found = await self._search(area.box, area.topic, now)
        if len(found) >= PAGE_SIZE * MAX_PAGES:
            # The nearest come first, so a full answer has left out the tile's edges.
            for quarter in area.box.quarters():
                found += await self._search(quarter, area.topic, now)
        try:
            return list({shop.key: shop for shop in map(_shop, found)}.values())
        except (ValueError, TypeError, LookupError):
            raise self._endpoint.failure("the answer is malformed", now) from None

    async def _search(self, box: Box, topic: str, now: datetime) -> list[Any]:
        lat, lon = to_gcj02(box.centre)
        query = {
            "key": self._key,
            "location": f"{lon:.6f},{lat:.6f}",
            "radius": str(math.ceil(math.hypot(*box.half_size))),
            "page_size": str(PAGE_SIZE),
            **_filter(topic),
        }
        found: list[Any] = []
        for number in range(1, MAX_PAGES + 1):
            # The limit is the key's, so searches that run side by side share the pause.
            async with self._turn:
                page = self._page(await self._endpoint.ask(now, query=query | {"page_num": str(number)}), now)
                await asyncio.sleep(self._page_seconds)
            found += page
            if len(page) < PAGE_SIZE:
                break
        return found

    def _page(self, reply: dict[str, Any], now: datetime) -> list[Any]:
        if str(reply.get("status")) != "1":
            code = "".join(filter(str.isdecimal, str(reply.get("infocode"))))[:5]
            cause, rest = _ERRORS.get(code, ("refused", REST_SECONDS))
            raise self._endpoint.failure(f"{cause} (Amap {code})", now, rest)
        places = reply.get("pois", [] if str(reply.get("count")) == "0" else None)
        if not isinstance(places, list):
            raise self._endpoint.failure("the answer is malformed", now)
        return places


def _filter(topic: str) -> dict[str, str]:
    if kind := place_kinds().get(topic):
        return {"types": "|".join(kind.amap)}
    brand = brands().get(topic)
    return {"keywords": (brand.label if brand else topic)[:MAX_KEYWORD_CHARS]}


def _kinds(code: str, name: str) -> list[str]:
    """The kinds that claim a type code most exactly: 屈臣氏's lies under supermarkets, and is none."""
    for wanted in code, code[:4] + "00":
        if kinds := [kind for kind in place_kinds().values() if wanted in kind.amap]:
            # A search takes one keyword only, so a kind's several are looked for here.
            return [kind.kind for kind in kinds if any(word in name for word in kind.amap_keyword.split("|"))]
    return []


def _shop(place: Any) -> Shop:
    lon, lat = map(float, str(place["location"]).split(","))
    if not (abs(lat) <= 90 and abs(lon) <= 180):
        raise ValueError("out of range")
    # An empty field is sent as [].
    name, codes, key = (shop_name(str(place.get(field) or "")) for field in ("name", "typecode", "id"))
    kinds = dict.fromkeys(kind for code in codes.split("|") for kind in _kinds(code, name))
    return Shop(name, *from_gcj02(Point(lat, lon)), tuple(kinds), signs([name]), key or f"{lat},{lon},{name}")
