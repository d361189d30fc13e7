"""The Telegram bot, put together."""

import asyncio
import logging
import sys
from contextlib import aclosing

from bot.app import App
from bot.telegram.channel import TelegramChannel
from bot.telegram.client import Client
from bot.telegram.courtesies import Courtesies
from bot.telegram.poller import Poller
from core.extraction import extract
from core.runtime import attachments
from core.runtime.clock import system_clock
from core.runtime.gate import Gate
from core.runtime.live import Runtime
from core.runtime.patience import together

log = logging.getLogger(__name__)

FIRST_POLL_SECONDS = 0.05
WARM_UP_TEXTS = ("明天上午十点去银行找小王，顺路买瓶醋", "每周六浇花", "剪刀在书桌上")


async def serve(app: App, client: Client) -> None:
    """Run until cancelled."""
    gate = Gate(app.settings.allowed_users, app.settings.timezone)
    async with app.db.write() as tx:
        pairing_code = await gate.open(tx)
    jobs = {**app.jobs, **attachments.handlers(app.db, client.fetch, app.speech)}
    runtime = Runtime(app.assistant, jobs, TelegramChannel(client))
    async with aclosing(Courtesies(client)) as courtesies:
        poller = Poller(client, app.db, gate, courtesies, runtime.health, system_clock)
        me = await poller.connect()
        log.info("started", extra={"bot": me.username})
        if pairing_code:
            print(
                f"Pairing code: {pairing_code}\nSend it to @{me.username} to become its owner, "
                f"or open https://t.me/{me.username}?start={pairing_code}",
                file=sys.stderr,
                flush=True,
            )
        courtesies.publish_menu()
        await together(poller.run(), _warm_and_run(runtime))


async def _warm_and_run(runtime: Runtime) -> None:
    # Updates are already being stored while the dictionaries load.
    await asyncio.sleep(FIRST_POLL_SECONDS)
    await asyncio.to_thread(_warm_up)
    await runtime.run()


def _warm_up() -> None:
    for text in WARM_UP_TEXTS:
        extract(text, system_clock())
