import random
from datetime import UTC, datetime, timedelta

from core.model.geo import Point, Shop, distance, moved
from core.store import shops
from core.store.database import Database

NOW = datetime(2026, 3, 11, tzinfo=UTC)


async def test_near_misses_no_shop_in_reach_and_reads_only_the_index(tmp_path):
    chance = random.Random(2)
    async with Database.open(tmp_path, durable=False) as db, db.write() as tx:
        for centre in Point(30.27, 120.15), Point(0, 0), Point(-54.8, -68.3), Point(69.6, 18.9):
            spots = [moved(centre, chance.uniform(-2e3, 2e3), chance.uniform(-2e3, 2e3)) for _ in range(500)]
            await shops.add(tx, "", [Shop("店", *spot, ("bakery",), key=str(spot)) for spot in spots])
            found = {Point(shop.lat, shop.lon) for shop in await shops.near(tx, centre, 400, ["bakery"])}
            assert {spot for spot in spots if distance(spot, centre) <= 400} < found and len(found) < 80
            assert await shops.near(tx, centre, 400, ["florist", "ikea"]) == []
        plan = await tx.all(f"EXPLAIN QUERY PLAN {shops.NEAR}", "[1]", 0, 1, "[]")
        assert any("shops_by_position (band=? AND lon>? AND lon<?)" in row["detail"] for row in plan)


async def test_a_tile_goes_stale_then_goes_and_imports_stay(tmp_path):
    here = Point(30.27, 120.15)
    async with Database.open(tmp_path, durable=False) as db, db.write() as tx:
        await shops.add(tx, shops.IMPORTED, [Shop("导入的", *here, ("bakery",))])
        await shops.cache(tx, "tile", [Shop("查来的", *here, ("bakery",))], NOW)
        for days, fresh, count in (6, True, 2), (8, False, 2), (31, False, 1):
            await shops.prune(tx, later := NOW + timedelta(days=days))
            assert await shops.is_fresh(tx, "tile", later) is fresh
            assert len(await shops.near(tx, here, 100, ["bakery"])) == count
