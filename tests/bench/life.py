"""A seeded user who lives with Kept day after day, on the virtual clock."""

import random
from datetime import timedelta

from core.model.geo import Point, Shop, moved
from core.store import shops
from tests.bench.sayings import fill, question, statement

HOME = Point(30.27, 120.15)
BOOKKEEPING = "inbox", "outbox", "jobs", "journal", "notices", "stash"

_REQUESTS = (
    "{goods}买好了",
    "{habit}不用再提醒了",
    "改到{day}{hour}",
    "撤销",
    "见到{kin}了",
    "/today",
    "/list",
)
_ANSWERS_TO_A_NOTICE = {"完成": 75, "稍后": 7, "明天": 3, "详情": 5, None: 10}


async def row_counts(db, tables=BOOKKEEPING):
    async with db.read() as tx:
        return {table: await tx.value(f"SELECT count(*) FROM {table}") for table in tables}


class Life:
    def __init__(self, chat, messages_a_day):
        self.chat, self.messages_a_day = chat, messages_a_day
        self.said = []
        self.notified = 0
        self._chance = random.Random(5)

    async def move_in(self):
        """A home, and a street of shops that runs north from it."""
        kinds = "supermarket", "pharmacy", "convenience", "post_office", "florist", "bank"
        street = [
            Shop(f"第{at}家店", *moved(HOME, 500 * at), kinds=(kind,), key=kind)
            for at, kind in enumerate(kinds, 1)
        ]
        async with self.chat.db.write() as tx:
            await shops.add(tx, shops.IMPORTED, street)
        await self.chat.pin(*HOME)
        await self._say("这里是我家")

    async def live(self, days):
        for _ in range(days):
            morning = (self.chat.now + timedelta(days=1)).replace(hour=7, minute=0, second=0)
            for minute in sorted(self._chance.sample(range(13 * 60), self.messages_a_day)):
                await self._wait_until(morning + timedelta(minutes=minute))
                await self._say(self._something())
            await self._wait_until(morning + timedelta(hours=13))
            if morning.weekday() in (2, 5):
                await self._walk()

    def _something(self):
        roll = self._chance.random()
        if roll < 0.15:
            return fill(self._chance.choice(_REQUESTS), self._chance)
        return question(self._chance) if roll < 0.35 else statement(self._chance)

    async def _say(self, text):
        self.said.append(text)
        replies = await self.chat.say(text)
        assert replies, text
        await self._react(replies)

    async def _wait_until(self, moment):
        await self._react(await self.chat.wait_until(moment))

    async def _walk(self):
        """To one of the shops, a few minutes inside, and home again, sharing a live location."""
        far = 500 * self._chance.randint(1, 6)
        for north in 0, far - 250, far, far, far, far - 250, 0, 0:
            await self._wait_until(self.chat.now + timedelta(minutes=3))
            await self._react(await self.chat.pin(*moved(HOME, north), live=True, accuracy=15))

    async def _react(self, messages):
        """Press a button on the latest notification, most of the time."""
        self.notified += len(messages.notifications)
        if messages.notifications:
            [label] = self._chance.choices(list(_ANSWERS_TO_A_NOTICE), list(_ANSWERS_TO_A_NOTICE.values()))
            if label in messages.labels:
                await self.chat.tap(label)
