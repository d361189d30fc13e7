import asyncio
import logging
import re
from datetime import datetime, timedelta

import pytest

from core.model.geo import Box, Point, distance, moved
from core.model.jobs import JobError
from core.services.maps import areas_at, overpass
from core.services.maps.amap import Amap
from core.services.maps.china import from_gcj02, in_mainland, to_gcj02
from core.services.maps.overpass import Overpass
from tests.map_servers import map_server, node

NOW = datetime.fromisoformat("2026-03-11T10:00+08:00")
HERE = Point(30.274153, 120.155137)
[TILE] = areas_at(HERE, ["supermarket"], ["overpass"])


@pytest.fixture
def server():
    with map_server() as running:
        yield running


async def test_overpass_learns_a_tile_and_who_asks(server):
    await Overpass(server.url).shops(TILE, NOW)
    box = Box(*map(float, re.search(r"bbox:(.*?)]", server.asked[0]["data"])[1].split(",")))
    assert box.holds(HERE) and distance(box.centre, HERE) > 300
    assert areas_at(moved(HERE, 300, -400), ["florist", "ikea"], ["overpass"]) == [TILE]
    assert server.agents[0].startswith("Kept/")


async def test_overpass_outlines_and_several_values(server):
    bounds = {"minlat": 30.273, "maxlat": 30.275, "minlon": 120.154, "maxlon": 120.156}
    server.has(
        {"type": "way", "id": 7, "bounds": bounds, "tags": {"shop": "supermarket; bakery", "name": "大卖场"}},
        node(HERE, "", amenity="bench"),
    )
    [shop] = await Overpass(server.url).shops(TILE, NOW)
    assert shop.kinds == ("supermarket", "bakery")
    assert shop.metres_from(moved(Point(30.275, 120.155), 40)) == pytest.approx(40, abs=1)


@pytest.mark.parametrize(
    "answer",
    [
        {"elements": [], "remark": "runtime error: Query timed out"},
        b"<html>busy</html>",
        {"version": 0.6},
        [],
        {"elements": [{"lat": "north", "lon": 1, "tags": {"shop": "books"}}]},
    ],
)
async def test_a_wrong_answer_is_no_empty_area(server, answer):
    server.answer = lambda params: answer
    with pytest.raises(JobError):
        await Overpass(server.url).shops(TILE, NOW)


async def test_overpass_is_left_alone_for_as_long_as_it_asks(server):
    server.status, server.reply_headers = 429, {"Retry-After": 90}
    service = Overpass(server.url)
    for seconds in 0, 60:
        with pytest.raises(JobError, match="429") as raised:
            await service.shops(TILE, NOW + timedelta(seconds=seconds))
        assert raised.value.retry_after == 90 - seconds
    assert len(server.asked) == 1
    server.status = 200
    assert await service.shops(TILE, NOW + timedelta(seconds=90)) == []


async def test_a_hanging_service_is_given_up_and_never_asked_twice_at_once(server):
    server.open.clear()
    service = Overpass(server.url, timeout=0.2)
    outcomes = await asyncio.gather(*(service.shops(TILE, NOW) for _ in range(3)), return_exceptions=True)
    assert [str(outcome) for outcome in outcomes] == ["TimeoutError"] * 3
    assert len(server.asked) <= 1


async def test_the_days_requests_are_capped(server, monkeypatch):
    monkeypatch.setattr(overpass, "DAILY_REQUESTS", 1)
    service = Overpass(server.url)
    await service.shops(TILE, NOW)
    with pytest.raises(JobError, match="used up"):
        await service.shops(TILE, NOW)
    await service.shops(TILE, NOW + timedelta(days=1))
    assert len(server.asked) == 2


def poi(number, name="好邻居超市", typecode="060400", at=HERE):
    lat, lon = to_gcj02(at)
    location = f"{lon:.6f},{lat:.6f}"
    return {"id": f"B0{number}", "name": name, "typecode": typecode, "location": location, "address": []}


def amap_has(server, places):
    def answer(params):
        start = (int(params["page_num"]) - 1) * int(params["page_size"])
        page = places[start : start + int(params["page_size"])]
        return {"status": "1", "info": "OK", "infocode": "10000", "count": str(len(page)), "pois": page}

    server.answer = answer


async def ask_amap(server, topic):
    [area] = areas_at(HERE, [topic], ["overpass", "amap"])
    return area, await Amap(server.url, "k3y", page_seconds=0).shops(area, NOW)


async def test_amap_converts_both_ways_and_pages(server, caplog):
    caplog.set_level(logging.DEBUG)
    amap_has(server, [poi(number) for number in range(30)])
    area, shops = await ask_amap(server, "supermarket")
    assert len(shops) == 30 and distance(shops[0], HERE) < 0.5
    assert [(asked["page_num"], asked["types"]) for asked in server.asked] == [
        ("1", "060400"),
        ("2", "060400"),
    ]
    lon, lat = map(float, server.asked[0]["location"].split(","))
    assert distance(from_gcj02(Point(lat, lon)), area.box.centre) < 0.5
    assert distance(Point(lat, lon), area.box.centre) > 300
    assert "k3y" not in caplog.text


async def test_a_full_amap_answer_is_asked_again_in_quarters(server):
    many = [poi(number) for number in range(200)]
    amap_has(server, many)
    whole = server.answer
    edge = {"status": "1", "pois": [poi(999, "街尾小超")]}
    server.answer = lambda params: whole(params) if int(params["radius"]) > 600 else edge
    _, shops = await ask_amap(server, "supermarket")
    assert len(shops) == 201 and len(server.asked) == 8 + 4


async def test_amap_type_codes(server):
    amap_has(
        server,
        [
            poi(1, "屈臣氏(湖滨店)", "060411"),
            poi(2, "联华", "060401|060200"),
            poi(3, "菜鸟驿站", "070500"),
            poi(4, "货运公司", "070500"),
            poi(5, [], []),
        ],
    )
    _, shops = await ask_amap(server, "watsons")
    assert server.asked[0]["keywords"] == "屈臣氏"
    kinds = [("drugstore",), ("supermarket", "convenience_store"), ("express_pickup",), (), ()]
    assert [shop.kinds for shop in shops] == kinds


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ({"status": "0", "info": "INVALID_USER_KEY", "infocode": "10001"}, "key is wrong"),
        ({"status": "0", "info": "DAILY_QUERY_OVER_LIMIT", "infocode": "10003"}, "quota"),
        ({"status": "0", "info": "ACCESS_TOO_FREQUENT", "infocode": "10004"}, "too many"),
        ({"status": "0", "info": "INVALID_USER_IP", "infocode": "10005"}, "whitelist"),
        ({"status": "0", "info": "CUQPS_HAS_EXCEEDED_THE_LIMIT", "infocode": "10021"}, "too many"),
        ({"status": "0", "infocode": "20003"}, "20003"),
        ({"status": "1", "count": "3"}, "malformed"),
        ({"status": "1", "pois": [{"name": "店", "location": []}]}, "malformed"),
    ],
)
async def test_amap_errors_come_in_the_body(server, answer, cause):
    server.answer = lambda params: answer
    with pytest.raises(JobError, match=cause):
        await ask_amap(server, "pharmacy")


def test_gcj02_matches_a_published_pair():
    # The example of the coordtransform package.
    assert distance(to_gcj02(Point(39.915, 116.404)), Point(39.916404, 116.410244)) < 0.2


def test_amap_serves_the_mainland_only():
    inside = [
        (39.9, 116.4),
        (22.54, 114.06),
        (22.27, 113.57),
        (24.48, 118.09),
        (18.25, 109.5),
        (39.47, 75.99),
    ]
    inside += [(45.8, 126.5), (29.65, 91.1), (22.0, 100.8), (37.5, 122.1), (40.13, 124.38), (22.49, 113.92)]
    outside = [(22.3, 114.17), (22.19, 113.54), (25.03, 121.56), (37.57, 126.98), (21.03, 105.85)]
    outside += [(47.9, 106.9), (43.1, 131.9), (27.7, 85.3), (43.2, 76.9), (22.5, 114.13)]
    assert [point for point in inside if not in_mainland(Point(*point))] == []
    assert [point for point in outside if in_mainland(Point(*point))] == []
    assert areas_at(Point(25.03, 121.56), ["cafe"], ["amap"]) == []
    assert areas_at(Point(25.03, 121.56), ["cafe"], ["amap", "overpass"])[0].service == "overpass"
