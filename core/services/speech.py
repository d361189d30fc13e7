"""Speech to text: an OpenAI-compatible endpoint, or Whisper on this machine."""

import asyncio
import importlib
import json
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Protocol

from core.model.jobs import JobError
from core.model.limits import RECORDING_SECONDS

PROMPT = "以下是普通话的日常备忘，用简体中文记录。"
"""Without a prompt in Simplified characters, Whisper writes Traditional ones."""
ENDPOINT_SECONDS = 180
LOCAL_SECONDS = 3600

_LISTED_FORMATS = {".flac", ".m4a", ".mp3", ".mp4", ".mpeg", ".mpga", ".ogg", ".wav", ".webm"}


class TooLong(Exception):
    """The recording turns out to be past the limit."""


class Speech(Protocol):
    async def transcribe(self, audio: bytes, name: str) -> str:
        """The words, or nothing for silence. A failure raises `JobError`."""


def open_speech(model: str, base_url: str | None, api_key: str | None) -> Speech:
    return EndpointSpeech(model, base_url, api_key) if base_url else LocalSpeech(model)


class EndpointSpeech:
    def __init__(self, model: str, base_url: str, api_key: str | None) -> None:
        self._model, self._base_url, self._api_key = model, base_url, api_key

    async def transcribe(self, audio: bytes, name: str) -> str:
        # The import takes half a second, which the event loop cannot spare.
        await asyncio.to_thread(importlib.import_module, "openai")
        import openai

        # Endpoints go by the extension. Telegram's own .oga and .opus are Ogg.
        extension = PurePath(name).suffix.lower()
        file = (f"audio{extension if extension in _LISTED_FORMATS else '.ogg'}", audio)
        client = openai.AsyncOpenAI(
            base_url=self._base_url, api_key=self._api_key or "none", timeout=ENDPOINT_SECONDS, max_retries=0
        )
        try:
            async with client:
                result = await client.audio.transcriptions.create(
                    model=self._model, file=file, language="zh", prompt=PROMPT
                )
        except openai.APIStatusError as error:
            passing = error.status_code in (408, 409, 429) or error.status_code >= 500
            raise JobError(f"speech endpoint: HTTP {error.status_code}", final=not passing) from None
        except openai.APIError as error:
            raise JobError(f"speech endpoint: {type(error).__name__}") from None
        if not isinstance(text := getattr(result, "text", None), str):
            raise JobError("speech endpoint: no transcript in the answer")
        return text.strip()


class LocalSpeech:
    """Each recording gets a process of its own: the model's memory is given back, and a stop is prompt."""

    def __init__(self, model: str) -> None:
        self._model = model

    async def transcribe(self, audio: bytes, name: str) -> str:
        script = Path(__file__).with_name("whisper_process.py")
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", script, self._model, PROMPT, str(RECORDING_SECONDS)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        try:
            output, _ = await asyncio.wait_for(process.communicate(audio), LOCAL_SECONDS)
        except TimeoutError:
            raise JobError("Whisper took too long", final=True) from None
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        match json.loads(output.splitlines()[-1]) if output and not process.returncode else None:
            case {"text": str(text)}:
                return text.strip()
            case {"too_long": True}:
                raise TooLong
            case {"error": str(reason), "final": bool(final)}:
                raise JobError(reason, final=final)
        raise JobError(f"Whisper ended with status {process.returncode}")
