"""`kept places`: shops for use with no map service."""

import asyncio
import gc
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.inputs import load_settings, read_file, tell_if_new
from core.model.errors import KeptError
from core.model.geo import Shop

MAX_FILE_MB = 200
BATCH = 20_000
"""Shops in one transaction: a running bot's writes wait for no more than this."""

app = typer.Typer(help="Shops for use with no map service.", no_args_is_help=True)


@app.command("import")
def import_shops(
    file: Annotated[Path, typer.Argument(help="GeoJSON with OpenStreetMap tags, or Overpass JSON.")],
    replace: Annotated[bool, typer.Option("--replace", help="Drop all shops imported before.")] = False,
) -> None:
    """Import shops. Example: kept places import hangzhou.geojson"""
    from core.services.maps.osm import read_shops

    settings = load_settings()
    if file.is_file() and file.stat().st_size > MAX_FILE_MB * 1024 * 1024:
        raise KeptError(f"{file} is larger than {MAX_FILE_MB} MB; split it, and import each part.")
    text = read_file(file)
    # Millions of small objects and no cycles: collecting among them would only take time.
    gc.disable()
    try:
        reading = read_shops(json.loads(text))
    except (ValueError, RecursionError) as error:
        raise KeptError(f"Cannot import {file}: not JSON ({error})") from None
    except KeptError as error:
        raise KeptError(f"Cannot import {file}: {error}") from None
    finally:
        gc.enable()
    if not reading.shops:
        raise KeptError(
            f"{file} has no shops. Each needs a position, and a tag such as shop=supermarket or "
            "amenity=pharmacy; from Overpass, ask for `out center`."
        )
    tell_if_new(settings.data_dir)
    asyncio.run(store(settings.data_dir, reading.shops, replace=replace))
    print(f"Imported shops: {len({shop.key for shop in reading.shops})}")
    for count, why in (reading.not_shops, "not a shop"), (reading.unplaced, "no position"):
        if count:
            print(f"Skipped ({why}): {count}")


async def store(folder: Path, found: Sequence[Shop], *, replace: bool = False) -> None:
    from core.store import shops
    from core.store.database import Database

    async with Database.open(folder) as db:
        for start in range(0, len(found), BATCH):
            async with db.write() as tx:
                if replace and not start:
                    await shops.clear(tx, shops.IMPORTED)
                await shops.add(tx, shops.IMPORTED, found[start : start + BATCH])
