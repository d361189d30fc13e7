import asyncio
import json

import pytest
from typer.testing import CliRunner

from bot.cli import places
from core.model.errors import KeptError
from core.model.geo import Point
from core.store import shops
from core.store.database import Database

CENTRE = Point(30.25, 120.15)
RING = [[120.1499, 30.2499], [120.1501, 30.2499], [120.1501, 30.2501], [120.1499, 30.2499]]
TAGS = {"name": "四季花坊", "shop": "florist"}


def feature(geometry, properties=TAGS):
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def collection(*features):
    return {"type": "FeatureCollection", "features": list(features)}


def point(lon=120.15, lat=30.25):
    return {"type": "Point", "coordinates": [lon, lat]}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("KEPT_DATA_DIR", str(tmp_path))
    monkeypatch.chdir(tmp_path)

    async def stored():
        async with Database.open(tmp_path) as db, db.read() as tx:
            return [shop.name for shop in await shops.near(tx, CENTRE, 50, ["florist"])]

    def run(document, *options, encoding="utf-8"):
        text = document if isinstance(document, str) else json.dumps(document, ensure_ascii=False)
        (tmp_path / "shops.json").write_text(text, encoding)
        result = CliRunner().invoke(places.app, ["shops.json", *options], catch_exceptions=False)
        return result.stdout, asyncio.run(stored())

    return run


@pytest.mark.parametrize(
    "document",
    [
        collection(feature(point())),
        feature(point("120.15", "30.25"), {"Name": "四季花坊", "SHOP": " Florist "}),
        collection(feature({"type": "MultiPolygon", "coordinates": [[RING]]}, {"tags": TAGS})),
        collection(feature({"type": "GeometryCollection", "geometries": [point()]})),
        {"elements": [{"type": "way", "id": 1, "center": CENTRE._asdict(), "tags": TAGS}]},
        {"elements": [{"type": "way", "id": 1, "geometry": [CENTRE._asdict()], "tags": TAGS}]},
        {"elements": [{"type": "way", "id": 1, "nodes": [2], "tags": TAGS}, {"id": 2, **CENTRE._asdict()}]},
    ],
)
def test_shapes(run, document):
    assert run(document) == ("Imported shops: 1\n", ["四季花坊"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_encodings(run, encoding):
    assert run(feature(point()), encoding=encoding)[1] == ["四季花坊"]


def test_importing_again_adds_no_twins_and_replace_starts_over(run):
    run(feature(point()))
    assert run(feature(point()))[1] == ["四季花坊"]
    assert run(feature(point(), {"shop": "florist"}), "--replace")[1] == ["花店"]


def test_a_name_is_kept_to_one_printable_line(run):
    tags = {"name": "Cafe\u0301\n花坊\x00", "shop": "florist"}
    assert run(feature(point(), tags))[1] == ["Café 花坊"]


def test_what_is_skipped_is_counted(run):
    output, _ = run(collection(feature(point()), feature(None), feature(point(), {"highway": "bus_stop"})))
    assert "not a shop): 1" in output and "no position): 1" in output


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ('{"features": [', "not JSON"),
        ({"rows": []}, "neither GeoJSON"),
        (collection(), "no shops"),
        (collection(feature(point()), feature(point(30.25, 120.15))), "entry 2 .*longitude first"),
        ({"elements": [], "remark": "runtime error: out of memory"}, "did not finish"),
    ],
)
def test_bad_files_are_refused_with_the_cause(run, document, cause):
    with pytest.raises(KeptError, match=cause):
        run(document)
