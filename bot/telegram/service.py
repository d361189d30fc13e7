"""The Telegram bot, put together."""

import asyncio
import gc
import logging
import sys
from contextlib import aclosing

from bot.app import App
from bot.telegram.channel import TelegramChannel
from bot.telegram.client import Client
from bot.telegram.courtesies import Courtesies
from bot.telegram.poller import Poller
from core.extraction import extract
from core.planning.router import route
from core.runtime import attachments
from core.runtime.clock import system_clock
from core.runtime.gate import Gate
from core.runtime.live import Runtime
from core.runtime.patience import together

log = logging.getLogger(__name__)

FIRST_POLL_SECONDS = 0.05
YOUNG_OBJECTS = 20_000
"""More than a reply allocates, so that most replies meet no collection."""
WARM_UP_TEXTS = ("明天上午十点去银行找小王，顺路买瓶醋", "每周六浇花", "剪刀在书桌上", "剪刀放哪了")


async def serve(app: App, client: Client) -> None:
    """Run until cancelled."""
    gate = Gate(app.settings.allowed_users, app.settings.timezone)
    async with app.db.write() as tx:
        pairing_code = await gate.open(tx)
    jobs = {**app.jobs, **attachments.handlers(app.db, client.fetch, app.speech)}
    channel = TelegramChannel(client)
    runtime = Runtime(app.assistant, jobs, channel)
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
        await together(poller.run(channel.sent), _warm_and_run(runtime))


async def _warm_and_run(runtime: Runtime) -> None:
    # Updates are already being stored while the dictionaries load.
    await asyncio.sleep(FIRST_POLL_SECONDS)
    try:
        await asyncio.to_thread(_warm_up)
    except Exception:
        log.exception("warming up failed; reminders go on")
    # What is loaded by now stays for good, and the collector need not walk it during a reply.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    await runtime.run()


def _warm_up() -> None:
    for text in WARM_UP_TEXTS:
        route(text, system_clock())
        extract(text, system_clock())
