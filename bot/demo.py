"""A scripted week through the real assistant."""

from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from bot.app import App
from bot.script import Stage, Step
from bot.terminal import render
from core.runtime.simulation import Delivered
from core.services.maps.osm import read_shops
from core.store import shops

ZONE = ZoneInfo("Asia/Shanghai")
_MONDAY = datetime(2026, 3, 9, tzinfo=ZONE)
_SHOP = {
    "type": "Feature",
    "geometry": {"type": "Point", "coordinates": [121.4500, 31.2200]},
    "properties": {"shop": "supermarket", "name": "街角超市"},
}

_WALK = [
    (
        1,
        f"18:{20 + minute}",
        {"location": (31.2200 - 0.0007 * (5 - minute), 121.4500), "live": True, "accuracy": 15},
    )
    for minute in range(6)
]
_WEEK: list[tuple[int, str, dict[str, Any]]] = [
    (0, "09:10", {"text": "护照放在书房第二个抽屉里了"}),
    (0, "09:12", {"text": "明天三点开会带文件"}),
    (0, "12:30", {"text": "盐没了，酱油也快没了"}),
    (0, "20:05", {"text": "下次见老张还钱"}),
    (0, "20:06", {"text": "老张对花生过敏"}),
    (1, "10:00", {"text": "开会改到四点"}),
    (1, "17:30", {"text": "会开完了"}),
    *_WALK,
    (1, "18:40", {"text": "盐买了"}),
    (2, "21:00", {"text": "每周四晚上八点给妈妈打电话"}),
    (3, "20:02", {"text": "半小时后再提醒我"}),
    (3, "20:45", {"tap": "完成"}),
    (5, "12:00", {"text": "见到老张了"}),
    (5, "12:10", {"tap": "完成"}),
    (6, "19:00", {"text": "护照放哪了"}),
    (6, "19:01", {"text": "/list"}),
]


def _stamp(at: datetime) -> str:
    at = at.astimezone(ZONE)
    return f"周{'一二三四五六日'[at.weekday()]} {at:%H:%M}"


def _show(delivered: list[Delivered]) -> None:
    for one in delivered:
        print(f"{_stamp(one.at)}  别忘了", *render(one.message).split("\n"), sep="\n    ", end="\n\n")


async def play(app: App) -> None:
    async with app.db.write() as tx:
        await shops.add(
            tx, shops.IMPORTED, read_shops({"type": "FeatureCollection", "features": [_SHOP]}).shops
        )
    stage = Stage(app, _MONDAY)
    for day, clock, fields in _WEEK:
        hour, minute = map(int, clock.split(":"))
        step = Step(at=_MONDAY + timedelta(days=day, hours=hour, minutes=minute), **fields)
        _show(await stage.wait_until(step.at))
        if fields is _WALK[0][2]:
            print(f"{_stamp(step.at)}  你\n    （共享实时位置，朝一家超市走去）\n")
        elif not step.location:
            print(f"{_stamp(step.at)}  你\n    {step.text or f'（按下「{step.tap}」）'}\n")
        _show(await stage.play(step))
