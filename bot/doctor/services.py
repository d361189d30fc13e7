"""One small request to each configured service, through the bot's own clients. None holds a user's data."""

import asyncio
import io
import wave
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from bot import app
from bot.doctor.finding import Finding
from bot.settings import Settings
from core.model.errors import KeptError
from core.model.geo import Point
from core.model.jobs import JobError
from core.runtime.clock import system_clock
from core.services.language import ModelError
from core.services.maps import areas_at

PATIENCE_SECONDS = 120
_DESERT = Point(39.0, 83.0)
"""In the Taklamakan: both map services cover it, and neither has much to send."""


@dataclass(frozen=True)
class _Service:
    name: str
    switch: str
    """The setting that turns it on."""
    ask: Callable[[Settings], Awaitable[str]]
    remedy: str


async def _telegram(settings: Settings) -> str:
    from telegram.error import TelegramError

    from bot.telegram.client import cause, open_client

    assert settings.telegram_token
    async with open_client(settings.telegram_token.get_secret_value(), settings.telegram_api_url) as client:
        try:
            # Not getUpdates, which would cut off the running bot's poll.
            return f"the token is @{(await client.get_me()).username}'s"
        except TelegramError as error:
            raise KeptError(cause(error)) from None


async def _model(settings: Settings) -> str:
    model = app.build_model(settings)
    assert model
    await model.complete([{"role": "user", "content": "只回答一个字：好"}])
    return "answers"


async def _speech(settings: Settings) -> str:
    speech = app.build_speech(settings)
    assert speech
    silence = io.BytesIO()
    with wave.open(silence, "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(bytes(32_000))
    await speech.transcribe(silence.getvalue(), "silence.wav")
    return "takes a recording"


async def _embeddings(settings: Settings) -> str:
    embedder = app.build_embedder(settings)
    assert embedder
    [vector] = await embedder.embed(["你好"])
    return f"gives vectors of {len(vector)} numbers"


async def _map(name: str, settings: Settings) -> str:
    [area] = areas_at(_DESERT, ["pharmacy"], [name])
    await app.build_maps(settings)[name].shops(area, system_clock())
    return "answers"


_SERVICES = (
    _Service(
        "Telegram",
        "telegram_token",
        _telegram,
        "Check KEPT_TELEGRAM_TOKEN with @BotFather. Where Telegram is blocked, set HTTPS_PROXY, or "
        "KEPT_TELEGRAM_API_URL to a relay.",
    ),
    _Service(
        "Language model",
        "llm_model",
        _model,
        "Check KEPT_LLM_MODEL, KEPT_LLM_BASE_URL (most end in /v1) and KEPT_LLM_API_KEY. "
        "For a slow model, raise KEPT_LLM_TIMEOUT.",
    ),
    _Service(
        "Speech",
        "stt_model",
        _speech,
        "Check KEPT_STT_MODEL, KEPT_STT_BASE_URL and KEPT_STT_API_KEY. With no address, the model is "
        "Whisper on this machine, and needs the `voice` extra.",
    ),
    _Service(
        "Embeddings",
        "embedding_model",
        _embeddings,
        "Check KEPT_EMBEDDING_MODEL, KEPT_EMBEDDING_BASE_URL and KEPT_EMBEDDING_API_KEY. With no address, "
        "the model runs on this machine, and needs the `semantic` extra.",
    ),
    _Service(
        "Overpass",
        "overpass_url",
        partial(_map, "overpass"),
        "After a 429 or 504, try again in a minute. Otherwise set KEPT_OVERPASS_URL to another "
        "interpreter, or to off.",
    ),
    _Service(
        "Amap",
        "amap_key",
        partial(_map, "amap"),
        "Check in Amap's console that KEPT_AMAP_KEY is a Web服务 key with quota left.",
    ),
)


async def check_services(settings: Settings) -> AsyncIterator[Finding]:
    """Asked side by side, and reported in order."""
    for task in [asyncio.create_task(_check(service, settings)) for service in _SERVICES]:
        yield await task


async def _check(service: _Service, settings: Settings) -> Finding:
    if not getattr(settings, service.switch):
        return Finding("off", service.name, f"KEPT_{service.switch.upper()} turns it on")
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return Finding("ok", service.name, await service.ask(settings))
    except TimeoutError:
        cause = f"no answer in {PATIENCE_SECONDS} s"
    except (KeptError, JobError, ModelError) as error:
        cause = str(error)
    except Exception as error:
        # A library's own words may quote the key.
        cause = f"the request failed ({type(error).__name__})"
    return Finding("FAULT", service.name, cause, service.remedy)
