"""Shops: those imported, and those cached by map tile."""

import json
import math
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta

from core.chinese.shop_names import spellings
from core.model.geo import MAX_HALF_WIDTH, Box, Position, Shop
from core.store.database import Tx

IMPORTED = ""
FRESH_FOR = timedelta(days=7)
KEPT_FOR = timedelta(days=30)
"""A tile that is no longer fresh still serves until its successor lands."""
_BANDS_PER_DEGREE = 500

NEAR = (
    "SELECT name, lat, lon, kinds, signs, shops.key, half_height, half_width "
    "FROM json_each(?1) AS bands CROSS JOIN shops ON band = bands.value AND lon BETWEEN ?2 AND ?3 "
    "WHERE EXISTS (SELECT 1 FROM json_each(?4) WHERE instr(kinds, value) OR instr(signs, value))"
)


def _band(lat: float) -> int:
    return math.floor(lat * _BANDS_PER_DEGREE)


async def add(tx: Tx, area: str, shops: Sequence[Shop]) -> None:
    """A shop that the area already has is updated."""
    await tx.run_many(
        "INSERT OR REPLACE INTO shops VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [
            (
                area,
                s.key,
                _band(s.lat),
                s.lat,
                s.lon,
                s.half_height,
                s.half_width,
                s.name,
                " ".join(s.kinds),
                s.signs,
            )
            for s in shops
        ],
    )


async def clear(tx: Tx, area: str) -> None:
    await tx.run("DELETE FROM shops WHERE area = ?", area)


async def cache(tx: Tx, area: str, shops: Sequence[Shop], now: datetime) -> None:
    """Keep a service's whole answer for an area, in place of the last."""
    await clear(tx, area)
    await add(tx, area, shops)
    await tx.run("INSERT OR REPLACE INTO map_areas VALUES (?, ?)", area, now)


async def is_fresh(tx: Tx, area: str, now: datetime) -> bool:
    sql = "SELECT 1 FROM map_areas WHERE area = ? AND fetched_at > ?"
    return bool(await tx.value(sql, area, now - FRESH_FOR))


async def prune(tx: Tx, now: datetime) -> None:
    for row in await tx.all("DELETE FROM map_areas WHERE fetched_at < ? RETURNING area", now - KEPT_FOR):
        await clear(tx, row["area"])


async def any_imported(tx: Tx) -> bool:
    return bool(await tx.value("SELECT 1 FROM shops WHERE area = ? LIMIT 1", IMPORTED))


async def near(tx: Tx, point: Position, metres: float, wanted: Collection[str]) -> list[Shop]:
    """Every shop in reach that may be of a wanted kind, brand or name, and some that are not."""
    if not wanted:
        return []
    box = Box.around(point, metres + MAX_HALF_WIDTH)
    bands = range(_band(box.south), _band(box.north) + 1)
    words = {word for value in wanted for word in spellings(value) or [value]}
    rows = await tx.all(NEAR, _array(bands), box.west, box.east, _array(words))
    return [Shop(name, lat, lon, tuple(kinds.split()), *rest) for name, lat, lon, kinds, *rest in rows]


def _array(values: Iterable[int | str]) -> str:
    return json.dumps(list(values))
