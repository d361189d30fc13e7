"""Sending through the Bot API."""

from typing import Any

from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, TelegramError

from bot.telegram import rendering
from bot.telegram.client import NO_PREVIEW, Client, cause, retry_after
from core.model.outgoing import Outgoing
from core.model.user import User
from core.runtime.channel import Channel, TryLater, Undeliverable
from core.runtime.clock import Bell
from core.runtime.pace import Limits, Rate
from core.wording import attachments

LIMITS = Limits(to_chat=Rate(1, burst=3), to_all=Rate(29, burst=2), from_user=Rate(1, burst=30))
"""Telegram allows about one message a second to a chat, and thirty in all."""


class TelegramChannel(Channel):
    limits = LIMITS

    def __init__(self, client: Client) -> None:
        self.sent = Bell()
        self._client = client

    def reaches(self, user: User) -> bool:
        return user.telegram_id is not None

    def split(self, message: Outgoing) -> list[Outgoing]:
        return rendering.split(message)

    async def send(self, user: User, message: Outgoing) -> str | None:
        assert user.telegram_id is not None
        try:
            return await self._send_somehow(user.telegram_id, message)
        except (Forbidden, BadRequest) as error:
            raise Undeliverable(cause(error)) from None
        except TelegramError as error:
            # After a time-out it may have arrived. Twice is better than never.
            raise TryLater(cause(error), retry_after=retry_after(error)) from None
        finally:
            self.sent.ring()

    async def _send_somehow(self, chat_id: int, message: Outgoing) -> str | None:
        """When Telegram refuses a message's form, its words still go out in a plainer one."""
        try:
            if message.edits:
                await self._edit(chat_id, int(message.edits), message)
                return message.edits
            return str(await self._send(chat_id, message))
        except BadRequest as error:
            if "not modified" in error.message.lower():
                return message.edits
            if message.edits:
                plainer: dict[str, Any] = {"edits": None}
            elif message.photo or message.document:
                text = f"{message.text}\n{attachments.COULD_NOT_ATTACH}".strip()
                plainer = {"photo": None, "document": None, "text": text}
            elif message.buttons:
                plainer = {"buttons": []}
            else:
                raise
            return await self._send_somehow(chat_id, message.model_copy(update=plainer))

    async def _edit(self, chat_id: int, message_id: int, message: Outgoing) -> None:
        await self._client.edit_message_text(
            rendering.to_html(message.text, message.hidden),
            chat_id,
            message_id,
            parse_mode=ParseMode.HTML,
            reply_markup=rendering.to_markup(message.buttons),
            link_preview_options=NO_PREVIEW,
        )

    async def _send(self, chat_id: int, message: Outgoing) -> int:
        client, text = self._client, rendering.to_html(message.text, message.hidden)
        if not (message.spot or message.photo or message.document):
            return await client.say(chat_id, text, message.buttons)
        markup = rendering.to_markup(message.buttons)
        form: dict[str, Any] = {"parse_mode": ParseMode.HTML, "reply_markup": markup}
        if spot := message.spot:
            sent = await client.send_location(chat_id, spot.lat, spot.lon, reply_markup=markup)
        elif file := message.document:
            sent = await client.send_document(chat_id, file.content, text, filename=file.name, **form)
        else:
            sent = await client.send_photo(chat_id, message.photo or "", text, **form)
        return sent.message_id
