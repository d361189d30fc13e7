"""Importing shops, against only parsing the file; and a fix among 100,000 shops, against one among 1,000."""

import asyncio
import json
import math
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from bot.app import open_app
from bot.settings import Settings
from core.model.events import Located, Said
from core.model.geo import Point, moved
from tests.bench.figures import Figure

IMPORT_LIMIT = 15
FIX_LIMIT = 1.5

CENTRE = Point(30.27, 120.15)
SHOPS_PER_KM2 = 250
TRADES = ["supermarket", "convenience", "bakery", "clothes", "hairdresser", "florist", "books", "shoes"]


def write_shops(file: Path, count: int) -> None:
    """A town that grows outwards, as dense as a city centre throughout."""
    chance, reach = random.Random(4), 500 * math.sqrt(count / SHOPS_PER_KM2)
    features = []
    for number in range(count):
        lat, lon = moved(CENTRE, chance.uniform(-reach, reach), chance.uniform(-reach, reach))
        geometry = {"type": "Point", "coordinates": [lon, lat]}
        tags = {"name": f"第{number}号店", "shop": chance.choice(TRADES)}
        features.append({"type": "Feature", "id": f"node/{number}", "geometry": geometry, "properties": tags})
    file.write_text(json.dumps({"type": "FeatureCollection", "features": features}), "utf-8")


def _import(folder: Path, count: int) -> tuple[float, float]:
    write_shops(file := folder / "shops.geojson", count)
    start = time.perf_counter()
    json.loads(file.read_bytes())
    parsed = time.perf_counter()
    command = [sys.executable, "-m", "bot", "places", "import", str(file)]
    subprocess.run(command, env=os.environ | {"KEPT_DATA_DIR": str(folder)}, capture_output=True, check=True)
    return time.perf_counter() - parsed, parsed - start


def measure_import(count: int = 100_000) -> tuple[float, float]:
    """Seconds for the whole command, start-up included, and for `json.loads` of the same file."""
    with tempfile.TemporaryDirectory() as name:
        return _import(Path(name), count)


async def _walk(folders: list[Path], steps: int) -> list[float]:
    many, few = (Settings(data_dir=folder, overpass_url=None) for folder in folders)
    now = datetime(2026, 3, 11, 2, tzinfo=UTC)
    async with open_app(many, durable=False) as first, open_app(few, durable=False) as second:
        runs = [(app.assistant, (await app.user()).id, []) for app in (first, second)]
        for assistant, user_id, _ in runs:
            for text in "酱油用完了", "路过花店提醒我买花泥", "路过宜家提醒我买灯泡":
                await assistant.handle(user_id, Said(at=now, text=text), now)
        for step in range(steps):
            now += timedelta(seconds=5)
            fix = Located(
                at=now, live=True, accuracy=15, **moved(CENTRE, 1200 * (step / steps - 0.5))._asdict()
            )
            # Turn about, so that a busy machine slows both alike.
            for assistant, user_id, seconds in runs:
                start = time.perf_counter()
                await assistant.handle(user_id, fix, now)
                seconds.append(time.perf_counter() - start)
    return [statistics.median(seconds) for _, _, seconds in runs]


def measure_fix(count: int = 100_000, baseline: int = 1000, steps: int = 300) -> tuple[float, float]:
    """Median seconds for a live fix, its transaction included, among `count` shops and among `baseline`."""
    with tempfile.TemporaryDirectory() as many, tempfile.TemporaryDirectory() as few:
        _import(Path(many), count)
        _import(Path(few), baseline)
        figure, base = asyncio.run(_walk([Path(many), Path(few)], steps))
    return figure, base


def figures():
    fix = (1000 * seconds for seconds in measure_fix())
    return [
        Figure("importing 100,000 shops", *measure_import(), "s", IMPORT_LIMIT, "against parsing the file"),
        Figure("a live fix, 100,000 shops", *fix, "ms", FIX_LIMIT, "against 1,000"),
    ]
