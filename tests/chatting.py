"""A conversation with the real assistant, store and scheduler on a virtual clock."""

from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.app import open_app
from bot.script import Stage, Step
from core.model.outgoing import Outgoing
from core.store import memories

ZONE = ZoneInfo("Asia/Shanghai")
START = datetime(2026, 3, 11, 10, tzinfo=ZONE)  # a Wednesday


def at(moment):
    """A moment from "2026-03-11 15:00", "03-11 15:00" or "15:00" (on the first day), in Shanghai."""
    if isinstance(moment, datetime):
        return moment
    whole = {5: "2026-03-11 ", 11: "2026-"}.get(len(moment), "") + moment
    parsed = datetime.fromisoformat(whole)
    return parsed if parsed.tzinfo else parsed.replace(tzinfo=ZONE)


class Messages(list):
    """What the bot sent, as `Outgoing`s; `times` holds when."""

    def __init__(self, delivered):
        super().__init__(one.message for one in delivered)
        self.times = [one.at.astimezone(ZONE) for one in delivered]

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def labels(self):
        return [button.label for message in self for row in message.buttons for button in row]

    @property
    def notifications(self) -> list[Outgoing]:
        return [message for message in self if message.kind == "notification"]

    def when(self, word=""):
        """When each notification with this word came, as "03-11 15:00"."""
        pairs = zip(self.times, self, strict=True)
        return [f"{at:%m-%d %H:%M}" for at, one in pairs if one.kind == "notification" and word in one.text]


class Chat:
    def __init__(self, settings):
        self.settings = settings
        self._running = AsyncExitStack()
        self._stage = None

    @property
    def now(self):
        return self._stage.simulation.now.astimezone(ZONE)

    async def start(self, now=START):
        self.app = await self._running.enter_async_context(open_app(self.settings, durable=False))
        self.db = self.app.db
        self._stage = self._stage or Stage(self.app, now)
        self._stage.open(self.app, now)

    async def stop(self):
        await self._running.aclose()

    async def restart(self):
        await self.go_down(until=self.now)

    async def go_down(self, until):
        await self.stop()
        await self.start(at(until))

    async def user_id(self, user=1):
        return await self._stage.user_id(user)

    async def memories(self, user=1):
        user_id = await self.user_id(user)
        async with self.db.read() as tx:
            return await memories.everything(tx, user_id)

    async def say(self, text, **options):
        """Options are a replay step's: user, reply, edit."""
        return await self._play(text=text, **options)

    async def tap(self, word, **options):
        return await self._play(tap=word, **options)

    async def pin(self, lat, lon, **options):
        return await self._play(location=(lat, lon), **options)

    async def send(self, event, user=1):
        return Messages(await self._stage.send(user, event))

    async def wait_until(self, moment):
        """All that the clock brings, the digest too; `.notifications` leaves that out."""
        return Messages(await self._stage.wait_until(at(moment)))

    async def wait(self, **length):
        return await self.wait_until(self.now + timedelta(**length))

    async def _play(self, **fields):
        return Messages(await self._stage.play(Step(at=self.now, **fields)))
