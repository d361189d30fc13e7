"""The connection to the Bot API, and the meaning of its errors."""

import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from functools import lru_cache
from http import HTTPStatus
from typing import Any, cast

import httpx
from telegram import Bot, LinkPreviewOptions, Update
from telegram.error import (
    BadRequest,
    Conflict,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)
from telegram.request import HTTPXRequest, RequestData

from core.model.errors import KeptError
from core.model.jobs import JobError
from core.model.outgoing import Keyboard

# The library warns at each 429 until it is told that durations may be timedeltas.
os.environ.setdefault("PTB_TIMEDELTA", "1")

POLL_SECONDS = 30
TIMEOUT_SECONDS = 15
TRANSFER_SECONDS = 120

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
"""A preview would have Telegram visit every address that a user has saved."""
_NO_PREVIEW_JSON = NO_PREVIEW.to_json()

_parsed = lru_cache(httpx.URL)

_CAUSES: dict[type[Exception], str] = {
    TimedOut: "timed out",
    RetryAfter: "too many requests (429)",
    Forbidden: "blocked by the user (403)",
    Conflict: "another program is polling with this token, or has set a webhook (409)",
    InvalidToken: "token or address not accepted (401 or 404)",
    BadRequest: "request refused (400)",
}


class _Request(HTTPXRequest):
    """Tells Telegram's own answers from those of a relay or a proxy on the way."""

    __slots__ = ()

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *args: Any, **options: Any
    ) -> tuple[int, bytes]:
        if request_data and url.endswith("/sendMessage"):
            status, payload = await self._post_directly(url, request_data)
        else:
            status, payload = await super().do_request(url, method, request_data, *args, **options)
        if status == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
            # Tried again, it would hold up the chat's other messages for ever.
            raise BadRequest("too large")
        if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.FORBIDDEN) and b'"error_code"' not in payload:
            # From Telegram these are final, and the message would be dropped.
            raise TelegramError("refused on the way")
        return status, payload

    async def _post_directly(self, url: str, data: RequestData) -> tuple[int, bytes]:
        """The same request, without parsing the address and merging the client's defaults each time."""
        headers = {"User-Agent": self.USER_AGENT, "Content-Type": "application/x-www-form-urlencoded"}
        request = httpx.Request(
            "POST",
            _parsed(url),
            headers=headers,
            content=data.url_encoded_parameters(),
            extensions={"timeout": self._client.timeout.as_dict()},
        )
        try:
            response = await self._client.send(request)
        except httpx.TimeoutException as error:
            raise TimedOut from error
        return response.status_code, response.content

    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        """The library would log the page, and an error page often quotes the address, token and all."""
        with suppress(ValueError):
            if isinstance(answer := json.loads(payload.decode(errors="replace")), dict):
                return answer
        raise TelegramError("not a JSON object")


class Client(Bot):
    __slots__ = ()

    async def poll(self, offset: int | None) -> list[dict[str, Any]]:
        """Updates, unparsed: in `get_updates`, one that cannot be parsed would block all the others."""
        kinds = [Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY]
        request = {"offset": offset, "timeout": POLL_SECONDS, "allowed_updates": kinds}
        found = await self._post("getUpdates", request, read_timeout=POLL_SECONDS + TIMEOUT_SECONDS)
        return cast("list[dict[str, Any]]", found)

    async def say(self, chat_id: int, html: str, buttons: Keyboard) -> int:
        """Send a text, and return its id. `send_message` would build objects that nobody reads."""
        rows = [[{"text": label, "callback_data": data} for label, data in row] for row in buttons]
        request = {
            "chat_id": chat_id,
            "text": html,
            "parse_mode": "HTML",
            "reply_markup": json.dumps({"inline_keyboard": rows}) if rows else None,
            "link_preview_options": _NO_PREVIEW_JSON,
        }
        message_id: int = (await self._post("sendMessage", request))["message_id"]
        return message_id

    async def fetch(self, file_id: str) -> bytes:
        """Download a file, for a job."""
        try:
            file = await self.get_file(file_id)
            return bytes(await file.download_as_bytearray(read_timeout=TRANSFER_SECONDS))
        except TelegramError as error:
            final, wait = isinstance(error, BadRequest), retry_after(error) or 0
            raise JobError(f"download: {cause(error)}", final=final, retry_after=wait) from None


@asynccontextmanager
async def open_client(token: str, root: str) -> AsyncIterator[Client]:
    """Makes no request. The proxy is the environment's: HTTPS_PROXY, ALL_PROXY and NO_PROXY."""
    if not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise KeptError("KEPT_TELEGRAM_TOKEN is not a bot token. Copy it from @BotFather: digits:letters.")
    try:
        request = _Request(
            read_timeout=TIMEOUT_SECONDS,
            write_timeout=TIMEOUT_SECONDS,
            connect_timeout=TIMEOUT_SECONDS,
            media_write_timeout=TRANSFER_SECONDS,
            # An idle connection is kept for a minute, which spares most replies a TLS handshake.
            httpx_kwargs={"limits": httpx.Limits(max_connections=256, keepalive_expiry=60)},
        )
    except (ValueError, httpx.InvalidURL):
        raise KeptError(
            "The proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY cannot be used. "
            "Write it as http://host:port or socks5://host:port."
        ) from None
    async with request:
        yield Client(
            token,
            base_url=f"{root}/bot",
            base_file_url=f"{root}/file/bot",
            request=request,
            get_updates_request=request,
        )


def cause(error: Exception) -> str:
    """Why a call failed, in our own words: the library's may hold the token or a message."""
    if known := _CAUSES.get(type(error)):
        return known
    if isinstance(error.__cause__, httpx.HTTPError):
        return f"unreachable ({type(error.__cause__).__name__}); check the network or HTTPS_PROXY"
    if isinstance(error, NetworkError):
        return "server error"
    return "the answer is not the Bot API's; check KEPT_TELEGRAM_API_URL"


def retry_after(error: Exception) -> float | None:
    if not isinstance(error, RetryAfter):
        return None
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
