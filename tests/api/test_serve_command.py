"""`kept serve` and `kept token`, and the API beside the running bot."""

import asyncio
import socket
import sqlite3
from contextlib import closing

import pytest

from core.runtime.clock import system_clock
from core.store import access
from tests.api.serving import say, serving
from tests.api.test_mcp_server import call, connect
from tests.notes.running import Command
from tests.standins.bot_process import BotProcess
from tests.standins.telegram import BotApi


@pytest.fixture
def kept(monkeypatch, capfd):
    return Command(monkeypatch, capfd)


def test_a_token_is_stored_hashed_and_can_be_revoked(kept, tmp_path):
    token, spare = kept("token", "create", "手机").out.strip(), kept("token", "create").out.strip()
    listed = kept("token", "list").out
    assert [line.split("\t")[::2] for line in listed.splitlines()] == [["1", "手机"], ["2", ""]]
    with serving(tmp_path, allowed="") as server:
        assert server.url.startswith("http://127.0.0.1:")
        say(server.client(token), "剪刀在书桌上")
        server.new_user(7)
        assert kept("token", "revoke", 1, "--user", 7).code == 2
        assert kept("token", "revoke", 1).code == 0
        assert server.client(token).get("/memories").status_code == 401
        assert server.client(spare).get("/memories").status_code == 200

        server.process.terminate()
        assert server.process.wait(30) == 0
        log = server.process.stderr.read()
    assert '"stopped"' in log
    assert not any(private in log + listed for private in (token, spare, "剪刀"))
    assert [file.name for file in server.data.iterdir()] == ["kept.db"]
    assert spare.encode() not in (server.data / "kept.db").read_bytes()


def test_a_token_works_only_while_its_user_is_let_in(tmp_path):
    async def invite(tx):
        now = system_clock()
        await access.invite(tx, "code", now, now.replace(year=2099, day=1))
        await access.redeem(tx, "code", 8, "小陈", now)

    with serving(tmp_path, allowed="7") as server:
        listed, guest = server.new_user(7), server.new_user(8)
        server.in_store(invite)
        assert [one.get("/memories").status_code for one in (listed, guest)] == [200, 200]
        server.in_store(lambda tx: access.remove_member(tx, 8))
        assert guest.get("/memories").status_code == 403


def test_a_locked_database_is_a_503_that_can_be_retried(server):
    me = server.new_user()
    with closing(sqlite3.connect(server.data / "kept.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        busy = me.post("/say", json={"text": "记得买酱油"})
    assert (busy.status_code, "locked" in busy.json()["detail"]) == (503, True)
    say(me, "记得买酱油")
    assert me.get("/memories").json()["total"] == 1


def test_wrong_usage_exits_2_with_its_cause(kept, monkeypatch):
    monkeypatch.setattr("bot.cli.serve.start_logging", lambda: None)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for arguments, cause in [
            (("serve", "--port", taken.getsockname()[1]), "--port"),
            (("serve", "--host", ""), "--host"),
            (("token", "create", "--user", 99), "99"),
            (("token", "create", "a\nb"), "one line"),
            (("mcp", "--user", 99), "99"),
        ]:
            ran = kept(*arguments)
            assert (ran.code, ran.out, cause in ran.err) == (2, "", True)


def test_reminders_made_over_http_and_mcp_fire_in_the_running_bot(kept, tmp_path):
    async def through_mcp():
        async with connect(tmp_path, "--user", "5") as client:
            await call(client, "remember", text="2秒后提醒我浇花")

    with BotApi() as api, BotProcess(api, tmp_path) as bot:
        bot.start(KEPT_ALLOWED_USERS="5")
        with serving(tmp_path) as server:
            say(server.client(kept("token", "create").out.strip()), "2秒后提醒我喂鱼")
        asyncio.run(through_mcp())
        api.until(lambda: api.reminders("喂鱼") and api.reminders("浇花"))
        assert [(sent.chat, sent.is_reminder) for sent in api.sent] == [(5, True)] * 2


def test_a_dropped_upload_logs_no_error_and_a_fault_is_json_without_the_words(tmp_path):
    with serving(tmp_path) as server:
        me = server.new_user()
        head = f"POST /say HTTP/1.1\r\nHost: x\r\nAuthorization: {me.headers['Authorization']}\r\n"
        with socket.create_connection(("127.0.0.1", me.base_url.port)) as phone:
            phone.sendall(f"{head}Content-Length: 50\r\n\r\n{{".encode())
        say(me, "记得买酱油")
        server.in_store(lambda tx: tx.run("UPDATE memories SET body = json_set(body, '$.type', '酱油')"))
        failed = me.get("/memories")
        server.process.terminate()
        log = server.process.stderr.read()
    assert (failed.status_code, "log" in failed.json()["detail"]) == (500, True)
    assert (log.count('"level": "error"'), "酱油" in log) == (1, False)
