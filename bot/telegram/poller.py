"""Fetching updates into the inbox. Telegram forgets one only after it is safely stored."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram import Update, User
from telegram.error import InvalidToken

from bot.telegram.client import Client, cause, retry_after
from bot.telegram.courtesies import Courtesies
from bot.telegram.updates import Incoming, plain_text, translate, unreadable
from core.model.errors import KeptError
from core.model.events import Attached
from core.runtime.clock import Bell, Clock, backoff
from core.runtime.gate import Gate, Refusal
from core.runtime.health import Health
from core.runtime.patience import patiently
from core.store.database import Database
from core.wording import access

log = logging.getLogger(__name__)

T = TypeVar("T")

REPLY_FIRST_SECONDS = 0.06


class Poller:
    def __init__(
        self, client: Client, db: Database, gate: Gate, courtesies: Courtesies, health: Health, clock: Clock
    ) -> None:
        self._client, self._db, self._gate, self._courtesies = client, db, gate, courtesies
        self._health, self._clock = health, clock
        self._me: User | None = None

    async def connect(self) -> User:
        """Wait until Telegram answers, and return the bot's own account."""
        self._me = await self._insist(self._client.get_me)
        await self._insist(self._client.delete_webhook)
        return self._me

    async def run(self, replied: Bell) -> None:
        """`replied` rings after each send."""
        offset = None
        while True:
            batch = await self._insist(partial(self._client.poll, offset))
            await self._take(batch)
            # An offset is sent only to confirm: after an idle week, ids may start again below it.
            offset = batch[-1]["update_id"] + 1 if batch else None
            if len(batch) == 1:
                # Building the next request would hold up the reply, so a quick one goes first.
                replied.hush()
                await replied.sleep(REPLY_FIRST_SECONDS)

    async def _take(self, batch: list[dict[str, Any]]) -> None:
        if arrived := [incoming for raw in batch if (incoming := self._read(raw))]:
            for incoming, refusal in await patiently(partial(self._store, arrived)):
                if refusal:
                    self._courtesies.refuse(incoming.chat_id, refusal.text)
                elif isinstance(incoming.event, Attached) and incoming.event.file_id:
                    self._courtesies.show_typing(incoming.chat_id)

    def _read(self, raw: dict[str, Any]) -> Incoming | None:
        try:
            if plain := plain_text(raw):
                return plain
            update = Update.de_json(raw, self._client)
            if update.callback_query:
                self._courtesies.answer_tap(update.callback_query.id)
            return translate(update, self._clock())
        except Exception:
            log.exception("an update cannot be read", extra={"update": raw["update_id"]})
            return unreadable(raw, self._clock())

    async def _store(self, arrived: list[Incoming]) -> list[tuple[Incoming, Refusal | None]]:
        assert self._me
        outcomes: list[tuple[Incoming, Refusal | None]] = []
        async with self._db.write() as tx:
            for incoming in arrived:
                refusal: Refusal | None = Refusal(access.PRIVATE_ONLY)
                if incoming.private:
                    # Another bot's token on the same database brings update ids of its own.
                    key = f"{self._me.id}:{incoming.update_id}"
                    refusal = await self._gate.receive(
                        tx, incoming.chat_id, incoming.name, incoming.event, self._clock(), key=key
                    )
                outcomes.append((incoming, refusal))
        return outcomes

    async def _insist(self, call: Callable[[], Awaitable[T]]) -> T:
        """Repeat a call until it succeeds. Only a rejected token ends the trying."""
        failures = 0
        while True:
            try:
                result = await call()
            except Exception as error:
                # Once the token has worked, a 404 is a relay's hiccup.
                if isinstance(error, InvalidToken) and (not self._me or "Unauthorized" in error.message):
                    raise KeptError(
                        "Telegram rejected KEPT_TELEGRAM_TOKEN. Copy it again from @BotFather "
                        "(and check KEPT_TELEGRAM_API_URL, if you set it)."
                    ) from None
                failures += 1
                wait = retry_after(error) or backoff(failures)
                await self._health.report("receiving", cause(error))
                await asyncio.sleep(wait)
            else:
                await self._health.report("receiving")
                return result
