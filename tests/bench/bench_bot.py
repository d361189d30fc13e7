"""The running bot, measured through the Bot API stand-in, against an echo bot."""

import asyncio
import sys
import tempfile
import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

from bot.app import open_app
from bot.settings import Settings
from core.model.events import Said
from core.store import users
from tests.bench.figures import Figure, resident_mib
from tests.standins.bot_process import KEPT_RUN, BotProcess
from tests.standins.telegram import BotApi

ECHO = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))
TEXTS = (
    "周{day}上午{hour}点去派出所办证",
    "{good}用完了",
    "{paper}在书房文件夹里",
    "每周{day}晚上{hour}点给花浇水",
    "{paper}在哪",
)
GOODS = ["洗洁精", "抽纸", "生抽", "牙膏", "洗发水", "保鲜膜", "香油", "电池", "垃圾袋", "料酒", "肥皂"]
PAPERS = [
    "体检报告",
    "房产证",
    "毕业证",
    "保单",
    "租房合同",
    "疫苗本",
    "户口本",
    "保修卡",
    "发票",
    "存折",
    "病历",
]
CHORES = "交水费", "喂乌龟", "打卡"
SENDS_PER_SECOND = 30


@contextmanager
def bot(command=KEPT_RUN):
    with (
        tempfile.TemporaryDirectory() as folder,
        BotApi() as api,
        BotProcess(api, Path(folder), command) as process,
    ):
        yield process


def start_up(rounds=5):
    """From launch to the first poll, on a new database."""

    def seconds(command):
        with bot(command) as process:
            began = time.perf_counter()
            process.start()
            return time.perf_counter() - began

    kept, echo = zip(*((seconds(KEPT_RUN), seconds(ECHO)) for _ in range(rounds)), strict=True)
    return Figure("start-up", median(kept), median(echo), "s", 4)


def worded(frame, person):
    good, paper = GOODS[person % len(GOODS)], PAPERS[person % len(PAPERS)]
    return frame.format(day="一二三四五六日"[person % 7], hour=7 + person % 5, good=good, paper=paper)


def reply_time_and_memory(people=40):
    """The two bots are spoken to in turn, so that both meet the same load on the machine.

    Each person words it otherwise than the last, so that no cache holds the message's reading.
    """
    with bot() as kept, bot(ECHO) as echo:
        waits = {kept: [], echo: []}
        for process in waits:
            process.start()
            process.api.ask(people + 1, "/start")
        for frame in TEXTS:
            for person in range(1, people + 1):
                text = worded(frame, person)
                for process, taken in waits.items():
                    time.sleep(1 / SENDS_PER_SECOND)
                    taken.append(1000 * _reply_seconds(process.api, person, text))
        return [
            Figure("reply time, median", median(waits[kept]), median(waits[echo]), "ms", 3),
            Figure("resident memory", *(resident_mib(one.process.pid) for one in waits), "MiB", 3.5),
        ]


def rush_hour(people=1000):
    """Three reminders a person, all due at once, while someone else keeps talking."""
    total = people * len(CHORES)
    with bot() as kept:
        asyncio.run(_set_reminders(kept.data, people))
        kept.start()
        api, waits, deadline = kept.api, [], time.monotonic() + 30 + 3 * total / SENDS_PER_SECOND
        api.until(api.reminders)
        while len(api.reminders()) < total and time.monotonic() < deadline:
            waits.append(_reply_seconds(api, people + 1, "/today"))
            time.sleep(2)
        delivered = api.reminders()
    distinct = len({(sent.chat, sent.text) for sent in delivered})
    assert distinct == len(delivered) == total, f"{len(delivered)} sent, {distinct} distinct, of {total}"
    note = f"none lost; replies meanwhile: median {median(waits):.2f} s, longest {max(waits):.2f} s"
    took = delivered[-1].at - delivered[0].at
    return Figure(f"{total:,} reminders at once", took, total / SENDS_PER_SECOND, "s", 1.1, note)


def figures():
    return [*reply_time_and_memory(), start_up(), rush_hour()]


async def _set_reminders(folder, people):
    """They fell due a moment ago, so the bot finds them all at its start."""
    said_at = datetime.now(UTC) - timedelta(minutes=10)
    # A zone where it is about noon, so that no morning digest joins in.
    zone = ZoneInfo(f"Etc/GMT{said_at.hour - 12:+}").key
    async with open_app(Settings(data_dir=folder, overpass_url="off"), durable=False) as app:
        for person in range(1, people + 1):
            async with app.db.write() as tx:
                user = await users.add(tx, zone, telegram_id=person)
            for chore in CHORES:
                await app.assistant.handle(user.id, Said(at=said_at, text=f"十分钟后提醒我{chore}"), said_at)


def _reply_seconds(api, person, text):
    asked = time.time()
    return api.ask(person, text).at - asked
