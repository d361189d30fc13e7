"""The one way to an OpenAI-compatible endpoint, for chat, speech and embeddings."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import TYPE_CHECKING, Literal

from core.model.jobs import JobError

if TYPE_CHECKING:
    from openai import AsyncOpenAI

Resource = Literal["chat", "audio", "embeddings"]

_PASSING_STATUSES = (408, 409, 429)


@asynccontextmanager
async def connect(resource: Resource, base_url: str, api_key: str | None) -> AsyncIterator["AsyncOpenAI"]:
    """A client that never retries and never gives up: both are the caller's to decide."""
    # The imports and the certificates take half a second, which the event loop cannot spare.
    async with await asyncio.to_thread(_build, resource, base_url, api_key) as client:
        yield client


@asynccontextmanager
async def as_job(service: str, seconds: float) -> AsyncIterator[None]:
    """Limits a whole call, and turns whatever goes wrong in it into a `JobError`."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except Exception as error:
        # A bad key, address or proxy raises from deep in the HTTP stack, in words that may quote it.
        if status := getattr(error, "status_code", None):
            passing = status in _PASSING_STATUSES or status >= 500
            raise JobError(f"{service}: HTTP {status}", final=not passing) from None
        raise JobError(f"{service}: {type(error).__name__}") from None


def _build(resource: Resource, base_url: str, api_key: str | None) -> "AsyncOpenAI":
    client = _client_class()(base_url=base_url, api_key=api_key or "none", timeout=None, max_retries=0)
    getattr(client, resource)  # Its modules load on first use.
    return client


@cache
def _client_class() -> type["AsyncOpenAI"]:
    from openai import AsyncOpenAI, Omit

    # OPENAI_LOG would otherwise put requests in the log.
    logging.getLogger("openai").setLevel(logging.WARNING)

    class Client(AsyncOpenAI):
        @property
        def default_headers(self) -> dict[str, str | Omit]:
            """Without those from OPENAI_* variables, which were set for some other program."""
            return {
                "Accept": "application/json",
                "Content-Type": "application/json",
                "User-Agent": "Kept",
                "Authorization": f"Bearer {self.api_key}",
            }

    return Client
