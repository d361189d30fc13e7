import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from core.model.jobs import JobError
from core.services.speech import PROMPT, TooLong, open_speech

# Stands in for faster-whisper: the "audio" is its length in seconds.
FAKE_WHISPER = """
import os
from types import SimpleNamespace

def decode_audio(file, sampling_rate):
    return range(int(file.read()) * sampling_rate)

class WhisperModel:
    def __init__(self, name, local_files_only=False, **options):
        if name == "crashing":
            os._exit(9)
        if name == "absent" or local_files_only:
            raise FileNotFoundError(name)

    def transcribe(self, samples, language, **options):
        return [SimpleNamespace(text=" 买葱"), SimpleNamespace(text=language)], None
"""


class Endpoint(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.request_body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.request_headers = self.headers
        status, answer = self.server.answer
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        """Stay quiet."""


@pytest.fixture
def endpoint(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Endpoint) as server:
        server.speech = open_speech("whisper-1", f"http://127.0.0.1:{server.server_port}/v1", None)
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def whisper(tmp_path, monkeypatch):
    module = tmp_path / "faster_whisper.py"
    module.write_text(FAKE_WHISPER, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    return module


async def test_the_endpoint_gets_an_ogg_file_and_the_language(endpoint):
    endpoint.answer = 200, {"text": " 买葱 "}
    assert await endpoint.speech.transcribe(b"OggS-sound", "私人.oga") == "买葱"
    for expected in b'filename="audio.ogg"', b"OggS-sound", b"\r\nzh\r\n":
        assert expected in endpoint.request_body


async def test_a_model_that_takes_several_languages_gets_a_list(endpoint):
    endpoint.answer = 200, {"text": "买葱"}
    speech = open_speech("gpt-transcribe", f"http://127.0.0.1:{endpoint.server_port}/v1", None)
    await speech.transcribe(b"sound", "voice.ogg")
    assert b'name="languages[]"' in endpoint.request_body and b'name="language"' not in endpoint.request_body


@pytest.mark.parametrize(
    ("status", "final"), [(401, True), (400, True), (429, False), (503, False), (200, False)]
)
async def test_an_endpoints_failure_says_whether_to_retry(endpoint, status, final):
    endpoint.answer = status, {"error": {"message": "quoting sk-key"}}
    with pytest.raises(JobError) as raised:
        await endpoint.speech.transcribe(b"sound", "voice.ogg")
    assert raised.value.final is final
    assert "sk-key" not in str(raised.value)


@pytest.mark.parametrize(
    ("transcript", "words"),
    [
        (PROMPT * 2, ""),
        ("用简体中文记录。", ""),
        ("买葱。请不吝点赞 订阅 转发 打赏支持明镜与点点栏目", "买葱。"),
        ("字幕由Amara.org社区提供", ""),
        ("会议纪要用简体中文记录", "会议纪要用简体中文记录"),
    ],
)
async def test_what_whisper_invents_in_silence_is_left_out(endpoint, transcript, words):
    endpoint.answer = 200, {"text": transcript}
    assert await endpoint.speech.transcribe(b"sound", "voice.ogg") == words


async def test_another_programs_variables_stay_out_of_an_upload(endpoint, monkeypatch):
    for name in "API_KEY", "ORG_ID", "PROJECT_ID":
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: foreign\nAuthorization: Bearer foreign")
    endpoint.answer = 200, {"text": "买葱"}
    await endpoint.speech.transcribe(b"sound", "voice.ogg")
    assert "foreign" not in str(endpoint.request_headers)
    assert endpoint.request_headers["Content-Type"].startswith("multipart/form-data; boundary=")


async def test_local_whisper_joins_its_segments_within_the_limit(whisper):
    speech = open_speech("small", None, None)
    assert await speech.transcribe(b"600", "voice.ogg") == "买葱 zh"
    with pytest.raises(TooLong):
        await speech.transcribe(b"601", "voice.ogg")


@pytest.mark.parametrize(
    ("model", "audio", "cause"),
    [("small", b"noise", "decoded"), ("absent", b"1", "KEPT_STT_MODEL"), ("crashing", b"1", "status 9")],
)
async def test_local_failures_name_their_cause(whisper, model, audio, cause):
    with pytest.raises(JobError, match=cause):
        await open_speech(model, None, None).transcribe(audio, "voice.ogg")


async def test_a_missing_extra_is_named(whisper):
    whisper.write_text("raise ImportError")
    with pytest.raises(JobError, match=r"kept\[voice\]"):
        await open_speech("small", None, None).transcribe(b"1", "voice.ogg")
