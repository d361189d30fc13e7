"""`kept doctor` and `kept health`. Every service is a stand-in on loopback."""

import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from core.runtime import lock
from tests.standins.telegram import TOKEN, BotApi
from tests.upkeep.files import DAMAGE, make_newer, query

KEY = "sk-very-Secret"
SERVICES = ("Telegram", "Language model", "Speech", "Embeddings", "Overpass", "Amap")
ANSWERS = {
    "/chat/completions": {"choices": [{"message": {"content": "好"}, "finish_reason": "stop"}]},
    "/audio/transcriptions": {"text": ""},
    "/embeddings": {"data": [{"index": 0, "embedding": [0.6, 0.8]}]},
    "/interpreter": {"elements": []},
    "/v5/place/around": {"status": "1", "infocode": "10000", "pois": []},
}


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"] or 0))
        status, body = self.server.fault or (200, json.dumps(ANSWERS[self.path.partition("?")[0]]))
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(body.encode())

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        """Stay quiet."""


@pytest.fixture
def services():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.fault, server.url = None, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def configure(monkeypatch):
    def point_at(url, telegram_url):
        settings = {"TELEGRAM_TOKEN": TOKEN, "TELEGRAM_API_URL": telegram_url}
        settings |= {"OVERPASS_URL": f"{url}/interpreter", "AMAP_URL": url, "AMAP_KEY": KEY}
        for name in "LLM", "STT", "EMBEDDING":
            settings |= {f"{name}_MODEL": "m", f"{name}_BASE_URL": url, f"{name}_API_KEY": KEY}
        for name, value in settings.items():
            monkeypatch.setenv(f"KEPT_{name}", value)

    return point_at


def subjects(ran, level):
    return tuple(line[6:].partition(":")[0] for line in ran.out.splitlines() if line.startswith(level))


def test_a_fresh_installation_passes_and_nothing_is_created(kept, tmp_path):
    ran = kept("doctor")
    assert (ran.code, subjects(ran, "off")) == (0, SERVICES)
    assert list(tmp_path.iterdir()) == []


def test_each_configured_service_is_asked(kept, database, services, configure):
    with BotApi() as api:
        configure(services.url, api.url)
        ran = kept("doctor")
    assert (ran.code, subjects(ran, "ok")) == (0, ("Settings", "Database", "File modes", *SERVICES))
    assert "@kept_test_bot" in ran.out
    assert [method for method, _ in api.calls] == ["getMe"]


@pytest.mark.parametrize(
    "fault", [(401, json.dumps({"error": f"bad key {KEY} {TOKEN}"})), (200, "<html>"), (200, "[]"), None]
)
def test_each_failing_service_gets_a_remedy_and_no_secret_is_shown(kept, services, configure, fault):
    services.fault = fault
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = services.url if fault else f"http://127.0.0.1:{deaf.getsockname()[1]}"
        configure(url, url)
        ran = kept("doctor")
    assert (ran.code, subjects(ran, "FAULT")) == (1, SERVICES)
    assert ran.out.count("→") == len(SERVICES)
    assert "Secret" not in ran.out + ran.err


def test_a_wrong_setting_is_a_fault(kept, monkeypatch):
    monkeypatch.setenv("KEPT_TIMEZONE", "Mars/Olympus")
    ran = kept("doctor")
    assert (ran.code, "KEPT_TIMEZONE" in ran.out) == (1, True)


def test_settings_that_do_nothing_are_pointed_out(kept):
    Path(".env").write_text(f"KEPT_TELEGRAM_TOKN={TOKEN}\nKEPT_LLM_API_KEY={KEY}\n")
    Path(".env").chmod(0o644)
    ran = kept("doctor")
    assert ran.code == 0
    for advice in "Did you mean KEPT_TELEGRAM_TOKEN?", "Set KEPT_LLM_MODEL", "chmod 600 .env":
        assert advice in ran.out
    assert "Secret" not in ran.out


@pytest.mark.parametrize("spoil", [*DAMAGE, make_newer])
def test_a_database_that_cannot_be_used_is_reported_and_left_alone(kept, database, spoil):
    spoil(database)
    before = database.read_bytes()
    ran = kept("doctor")
    assert (ran.code, subjects(ran, "FAULT")) == (1, ("Database",))
    assert ("Upgrade Kept" if spoil is make_newer else "kept restore") in ran.out
    assert database.read_bytes() == before


def test_a_data_folder_that_is_a_file(kept):
    Path("file").touch()
    assert subjects(kept("doctor", data="file"), "FAULT") == ("Database",)


def test_a_database_that_others_can_read(kept, database):
    database.chmod(0o644)
    ran = kept("doctor")
    assert (ran.code, f"chmod 600 {database}" in ran.out) == (1, True)


def test_health_fails_when_a_reminder_is_stuck(kept, database):
    with lock.held(database.parent):
        assert kept("health").out == "healthy\n"
        query(database, "UPDATE memories SET next_fire_at = 1")
        ran = kept("health")
    assert (ran.code, "has not fired" in ran.out) == (1, True)


def test_health_exits_1_on_any_fault(kept, monkeypatch):
    assert kept("health").code == 1
    monkeypatch.setenv("KEPT_BACKUP_DAYS", "many")
    assert kept("health").code == 1
