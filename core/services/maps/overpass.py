"""Shops from OpenStreetMap, through an Overpass interpreter."""

import asyncio
from datetime import datetime

from core.chinese.lexicon import place_kinds
from core.model.errors import KeptError
from core.model.geo import Box, Shop
from core.services.maps import Area
from core.services.maps.http import Endpoint
from core.services.maps.osm import read_shops

QUERY_SECONDS = 20
QUEUE_SECONDS = 20
DAILY_REQUESTS = 1000
"""A tenth of what the public server allows, which also keeps Kept under its gigabyte a day."""


def query(box: Box) -> str:
    """Every kind at once: it says nothing of the errand, and one answer serves all later ones."""
    amenities = sorted(
        value for kind in place_kinds().values() for key, value in kind.osm if key == "amenity"
    )
    return (
        f"[out:json][timeout:{QUERY_SECONDS}][bbox:{','.join(f'{edge:.4f}' for edge in box)}];"
        f'(nwr[shop];nwr[amenity~"{"|".join(amenities)}"];nwr[amenity][name];nwr[leisure][name];)->.found;'
        "node.found;out qt;(way.found;relation.found;);out tags bb qt;"
    )


class Overpass:
    def __init__(self, url: str, *, timeout: float = QUERY_SECONDS + QUEUE_SECONDS) -> None:
        self._endpoint = Endpoint(url, timeout=timeout, daily_requests=DAILY_REQUESTS)

    async def shops(self, area: Area, now: datetime) -> list[Shop]:
        reply = await self._endpoint.ask(now, form={"data": query(area.box)})
        try:
            found = await asyncio.to_thread(read_shops, reply)
        except KeptError:
            raise self._endpoint.failure("the answer is incomplete or malformed", now) from None
        return found.shops
