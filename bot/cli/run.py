"""`kept run`: the Telegram bot."""

import asyncio
import logging
import signal
from typing import TYPE_CHECKING

from bot.cli.inputs import load_settings
from bot.logs import start_logging
from core.model.errors import KeptError

if TYPE_CHECKING:
    from bot.settings import Settings

log = logging.getLogger(__name__)


def run() -> None:
    """Run the Telegram bot. It needs KEPT_TELEGRAM_TOKEN, and stops cleanly on Ctrl-C or SIGTERM."""
    from core.runtime import lock

    settings = load_settings()
    if not settings.telegram_token:
        raise KeptError(
            "KEPT_TELEGRAM_TOKEN is not set. Send /newbot to @BotFather in Telegram to get a token, "
            "or try `kept chat`, which needs none."
        )
    token = settings.telegram_token.get_secret_value()
    start_logging(secrets=[token])
    with lock.held(settings.data_dir), asyncio.Runner(loop_factory=_new_loop) as runner:
        runner.run(_run(settings, token))
    log.info("stopped")


def _new_loop() -> asyncio.AbstractEventLoop:
    """A reply takes dozens of turns of the loop, and uvloop's are quicker."""
    try:
        import uvloop
    except ImportError:  # Windows
        return asyncio.new_event_loop()
    return uvloop.new_event_loop()


async def _run(settings: "Settings", token: str) -> None:
    stop = _on_signal()

    from bot.app import open_app
    from bot.telegram.client import open_client
    from bot.telegram.service import serve
    from core.runtime.patience import together
    from core.store.faults import damage_explained

    async with open_client(token, settings.telegram_api_url) as client, open_app(settings) as app:
        with damage_explained(app.db.path):
            await together(serve(app, client), stop.wait())


def _on_signal() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop
