"""Speech to text: an OpenAI-compatible endpoint, or Whisper on this machine."""

import asyncio
import json
import re
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, Protocol

from core.model.jobs import JobError
from core.model.limits import RECORDING_SECONDS
from core.services.openai_client import as_job, connect

PROMPT = "以下是普通话的日常备忘，用简体中文记录。"
"""Without a prompt in Simplified characters, Whisper writes Traditional ones."""
ENDPOINT_SECONDS = 180
LOCAL_SECONDS = 3600

_LISTED_FORMATS = {".flac", ".m4a", ".mp3", ".mp4", ".mpeg", ".mpga", ".ogg", ".wav", ".webm"}
# Given silence or noise, Whisper repeats its prompt, or the credits of the subtitles that it learnt from.
_INVENTED = re.compile(
    r"(?:以下是普通话的日常备忘(?:\W*用简体中文记录)?|^\W*用简体中文记录\W*$"
    r"|请不吝点赞.{0,20}?点点栏目|字幕由\s*Amara\.org\s*社[区群]提供)\W*"
)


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
        # Endpoints go by the extension. Telegram's own .oga and .opus are Ogg.
        extension = PurePath(name).suffix.lower()
        file = (f"audio{extension if extension in _LISTED_FORMATS else '.ogg'}", audio)
        async with (
            as_job("speech endpoint", ENDPOINT_SECONDS),
            connect("audio", self._base_url, self._api_key) as client,
        ):
            result = await client.audio.transcriptions.create(
                model=self._model, file=file, prompt=PROMPT, **self._language()
            )
        if not isinstance(text := getattr(result, "text", None), str):
            raise JobError("speech endpoint: no transcript in the answer")
        return _spoken(text)

    def _language(self) -> dict[str, Any]:
        """OpenAI's gpt-transcribe takes a list, under another name."""
        listed = self._model.startswith("gpt-transcribe")
        return {"extra_body": {"languages": ["zh"]}} if listed else {"language": "zh"}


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
                return _spoken(text)
            case {"too_long": True}:
                raise TooLong
            case {"error": str(reason), "final": bool(final)}:
                raise JobError(reason, final=final)
        raise JobError(f"Whisper ended with status {process.returncode}")


def _spoken(transcript: str) -> str:
    return _INVENTED.sub("", transcript).strip()
