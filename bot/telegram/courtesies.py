"""Calls that are worth one try and are stored nowhere: nothing waits for them."""

import asyncio
import logging
from collections.abc import Awaitable

from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.telegram.client import Client, cause
from core.runtime.clock import steady
from core.runtime.pace import Pace, Rate
from core.wording.access import MENU

log = logging.getLogger(__name__)

REFUSALS = Rate(1, burst=5)
"""Strangers, however many, must not use up what Telegram lets the bot send."""
REFUSALS_REMEMBERED = 10_000


class Courtesies:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._under_way: set[asyncio.Task[None]] = set()
        self._refused: dict[tuple[int, str], None] = {}
        self._pace = Pace(REFUSALS)

    def publish_menu(self) -> None:
        self._start(self._client.set_my_commands(list(MENU.items())))

    def answer_tap(self, query_id: str) -> None:
        """The button spins until this arrives."""
        self._start(self._client.answer_callback_query(query_id))

    def show_typing(self, chat_id: int) -> None:
        self._start(self._client.send_chat_action(chat_id, ChatAction.TYPING))

    def refuse(self, chat_id: int, text: str) -> None:
        """Each chat hears each refusal once."""
        if (chat_id, text) in self._refused or steady() < self._pace.free_at:
            return
        self._pace.take(steady())
        self._refused[chat_id, text] = None
        if len(self._refused) > REFUSALS_REMEMBERED:
            del self._refused[next(iter(self._refused))]
        log.info("refused", extra={"chat": chat_id})
        self._start(self._client.send_message(chat_id, text))

    async def aclose(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)

    def _start(self, call: Awaitable[object]) -> None:
        task = asyncio.create_task(_quietly(call))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)


async def _quietly(call: Awaitable[object]) -> None:
    try:
        await call
    except TelegramError as error:
        log.info("a courtesy call failed", extra={"reason": cause(error)})
