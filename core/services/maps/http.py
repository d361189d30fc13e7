"""Asking a map service politely: one request at a time, and none while it has asked for rest."""

import asyncio
import json
import logging
from datetime import datetime, timedelta
from importlib.metadata import version
from typing import Any

from core.model.jobs import JobError

MAX_REPLY_BYTES = 32 * 1024 * 1024
REST_SECONDS = 30
MAX_REST_SECONDS = 3600


class Endpoint:
    def __init__(self, url: str, *, timeout: float, daily_requests: int) -> None:
        self._url = url
        self._timeout = timeout
        self._daily_requests = daily_requests
        self._lock = asyncio.Lock()
        self._day, self._requests = 0, 0
        self._rest_until: datetime | None = None
        self._last_cause = ""

    def failure(self, cause: str, now: datetime, rest: float = REST_SECONDS) -> JobError:
        """The error to raise. No user's job reaches the service until it has rested."""
        self._rest_until, self._last_cause = now + timedelta(seconds=rest), cause
        return JobError(cause, retry_after=rest)

    async def ask(
        self, now: datetime, *, query: dict[str, str] | None = None, form: dict[str, str] | None = None
    ) -> dict[str, Any]:
        """The reply's JSON object. A `form` is posted."""
        async with self._lock:
            if self._rest_until and now < self._rest_until:
                raise JobError(self._last_cause, retry_after=(self._rest_until - now).total_seconds())
            day = int(now.timestamp() // 86_400)
            self._day, self._requests = day, self._requests + 1 if day == self._day else 1
            if self._requests > self._daily_requests:
                raise self.failure("the day's requests are used up", now, MAX_REST_SECONDS)
            body = await self._fetch(now, query, form)
        try:
            reply = await asyncio.to_thread(json.loads, body)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            raise self.failure("the reply is not a JSON object", now)
        return reply

    async def _fetch(self, now: datetime, query: dict[str, str] | None, form: dict[str, str] | None) -> bytes:
        import httpx

        # At INFO, httpx logs each address, and Amap's holds the key.
        logging.getLogger("httpx").setLevel(logging.WARNING)
        headers = {"User-Agent": f"Kept/{version('kept')} (self-hosted reminder bot)"}
        # Loading the certificates takes long enough to hold up a reminder.
        client = await asyncio.to_thread(httpx.AsyncClient, headers=headers, timeout=None)
        body = bytearray()
        try:
            async with (
                client,
                asyncio.timeout(self._timeout),
                client.stream("POST" if form else "GET", self._url, params=query, data=form) as response,
            ):
                if response.status_code != 200:
                    asked = response.headers.get("Retry-After", "")
                    rest = min(max(float(asked) if asked.isdecimal() else 0, REST_SECONDS), MAX_REST_SECONDS)
                    raise self.failure(f"HTTP {response.status_code}", now, rest)
                async for chunk in response.aiter_bytes():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise self.failure("the reply is too large", now)
        except (httpx.HTTPError, TimeoutError) as error:
            raise self.failure(type(error).__name__, now) from None
        return bytes(body)
