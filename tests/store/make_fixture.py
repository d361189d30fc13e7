"""Write this version's database fixture: `python -m tests.store.make_fixture`.

Run it for a release that adds a migration. The fixtures of released formats are never written again.
"""

import asyncio
import lzma
import sqlite3
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path
from unittest import mock

from bot.settings import Settings
from core.dialogue.attachments import DOWNLOAD
from core.model.events import JobDone, Said
from core.model.geo import Point, Shop, moved
from core.model.outgoing import Outgoing
from core.store import access, inbox, jobs, outbox, recordings, schema, shops, tokens, vectors
from core.triggers.place_jobs import LOOK_AGAIN
from tests.chatting import Chat

FIXTURES = Path(__file__).with_name("fixtures")
HOME = Point(30.27, 120.15)
MARKET = moved(HOME, north=2000)
STOPPED_AT = "03-11 12:00"
TOKEN = "kept_" + "0" * 64

_SAID = (
    "半小时后提醒我关烤箱",
    "明天下午三点提醒我交物业费",
    "周五上午十点去口腔医院洗牙",
    "买蚝油、挂面和紫菜",
    "挂面买好了",
    "到家提醒我收被子",
    "下次见到老韩记得把卷尺还给他",
    "每周六上午九点提醒我给鱼缸换水",
    "每天晚上九点提醒我练琴",
    "练琴先暂停",
    "有空想去敦煌看看",
    "周日上午九点提醒我洗车",
    "洗车的提醒取消",
    "房产证在书房抽屉里",
    "房产证放到保险柜里了",
    "储藏室的门锁密码是804617",
    "外婆的生日是5月6号",
    "昨天和表弟去吃了烤鸭",
    "房产证在哪",
    "/schema 植物\n学名: string\n光照?: string",
)
_FILES = {
    "日程.ics": "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//Fixture//EN\r\nBEGIN:VEVENT\r\nUID:choir\r\n"
    "DTSTART:20260312T110000Z\r\nDTEND:20260312T130000Z\r\nRRULE:FREQ=WEEKLY\r\nSUMMARY:合唱团排练\r\n"
    "END:VEVENT\r\nEND:VCALENDAR\r\n",
    "龟背竹.md": "---\ntitle: 龟背竹\ntype: 植物\n---\n\n- [学名] Monstera deliciosa\n- [光照] 半阴\n",
}


async def _talk(chat):
    await chat.pin(*HOME)
    await chat.say("这里是我家")
    for text in _SAID:
        await chat.wait(minutes=1)
        await chat.say(text)
    await chat.wait_until("10:35")
    await chat.tap("完成")
    for name, text in _FILES.items():
        file = {"name": name, "content": b64encode(text.encode()).decode()}
        await chat.send(JobDone(at=chat.now, kind=DOWNLOAD, result=file))
    await chat.pin(*moved(HOME, east=3000), live=True, accuracy=15)
    await chat.say("护照在行李箱夹层里", user=2)
    await chat.wait_until(STOPPED_AT)
    await chat.say("后天上午八点提醒我寄包裹")
    await chat.say("寄包裹改到后天下午四点")


async def _leave_the_rest(chat):
    """What no message makes, and the work that a stopped bot leaves waiting."""
    user_id, now, [memory, *_] = await chat.user_id(), chat.now, await chat.memories()
    async with chat.db.write() as tx:
        await access.make_owner(tx, 1, chat.settings.timezone)
        for code in "used", "unused":
            await access.invite(tx, code, now, now.replace(month=4))
        await access.redeem(tx, "used", 2, "家人", now)
        with mock.patch("secrets.token_hex", return_value=TOKEN.removeprefix("kept_")):
            await tokens.create(tx, user_id, "shortcuts", now)
        await shops.add(tx, shops.IMPORTED, [Shop("街口超市", *MARKET, kinds=("supermarket",), key="node/1")])
        await shops.cache(tx, "a tile", [], now)
        await vectors.put(tx, memory, "a model", [0.6, -0.8])
        await recordings.keep(tx, user_id, "a recording", b"OggS", now)
        await inbox.add(tx, user_id, Said(at=now, text="社保卡在钱包里"), now, key="waiting")
        await outbox.post(tx, Outgoing(user_id=user_id, text="还没送出的回复"), now)
        await jobs.add(tx, user_id, LOOK_AGAIN, {}, now)


async def write_database(folder):
    chat = Chat(Settings(data_dir=folder, overpass_url=None))
    await chat.start()
    try:
        await _talk(chat)
        await _leave_the_rest(chat)
    finally:
        await chat.stop()
    return chat.db.path


def main():
    target = FIXTURES / f"format-{max(schema.migrations()):04}.db.xz"
    with tempfile.TemporaryDirectory() as folder:
        path = asyncio.run(write_database(Path(folder)))
        with closing(sqlite3.connect(path)) as db:
            db.execute("VACUUM")
        target.write_bytes(lzma.compress(path.read_bytes()))
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
