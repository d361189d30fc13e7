"""The script behind `LocalSpeech`: audio on standard input, one line of JSON out."""

import io
import json
import sys
from pathlib import Path
from typing import Any

_SAMPLES_PER_SECOND = 16_000


def transcribe(audio: bytes, model_name: str, prompt: str, max_seconds: int) -> dict[str, Any]:
    try:
        from faster_whisper import decode_audio
    except ImportError:
        return {"error": "local Whisper is not installed: pip install 'kept[voice]'", "final": True}
    try:
        samples = decode_audio(io.BytesIO(audio), sampling_rate=_SAMPLES_PER_SECOND)
    except Exception:
        return {"error": "the audio cannot be decoded", "final": True}
    if len(samples) // _SAMPLES_PER_SECOND > max_seconds:
        return {"too_long": True}
    try:
        model = _load(model_name)
    except Exception as error:
        return {"error": f"KEPT_STT_MODEL cannot be loaded: {type(error).__name__}", "final": False}
    # Given silence, Whisper invents words; the filter keeps silence from it.
    segments, _ = model.transcribe(samples, language="zh", initial_prompt=prompt, vad_filter=True)
    return {"text": " ".join(segment.text.strip() for segment in segments)}


def _load(name: str) -> Any:
    """The model hub is asked only for a model that is not on this machine yet."""
    from faster_whisper import WhisperModel

    name = str(Path(name).expanduser()) if name.startswith("~") else name
    try:
        return WhisperModel(name, device="cpu", compute_type="int8", local_files_only=True)
    except (OSError, RuntimeError):
        return WhisperModel(name, device="cpu", compute_type="int8")


if __name__ == "__main__":
    print(json.dumps(transcribe(sys.stdin.buffer.read(), sys.argv[1], sys.argv[2], int(sys.argv[3]))))
