"""The real process against the Bot API stand-in."""

import json
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.standins.telegram import TOKEN, Fault


def test_a_reminder_outlives_a_kill_and_can_be_finished(api, kept):
    kept.start()
    assert "喂鱼" in api.ask(1, "4秒后提醒我喂鱼").text
    kept.process.kill()
    kept.exit_status()
    api.post(1, "雨伞在玄关柜子里")

    kept.start()
    [reminder] = api.until(lambda: api.reminders("喂鱼"))
    query = api.press(reminder, "完成")
    api.until(lambda: {"callback_query_id": query} in api.called("answerCallbackQuery"))
    api.post(1, "/recall 雨伞")
    api.until(lambda: sum("玄关" in sent.text for sent in api.to(1)) >= 2)
    assert "喂鱼" not in api.ask(1, "/list").text
    assert len(api.reminders()) == 1
    assert "list" in api.called("setMyCommands")[0]["commands"]
    assert not any(private in kept.log for private in (TOKEN, "喂鱼", "玄关"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_a_second_instance_is_refused_and_sigterm_stops_the_first(api, kept):
    kept.start()
    first = kept.process
    kept.launch()
    assert kept.exit_status() == 2
    assert "already running" in kept.log

    api.ask(1, "/help")
    first.send_signal(signal.SIGTERM)
    assert first.wait(30) == 0
    assert json.loads(kept.log.splitlines()[-1])["event"] == "stopped"
    assert not (kept.data / "kept.db-wal").exists()


@pytest.mark.parametrize("token", ["4242:revoked-Secret", "no Secret of this shape"])
def test_a_bad_token_exits_2_without_showing_it(kept, token):
    kept.launch(KEPT_TELEGRAM_TOKEN=token)
    assert kept.exit_status() == 2
    [message] = kept.log.splitlines()
    assert "KEPT_TELEGRAM_TOKEN" in message
    assert "Secret" not in message


def test_it_carries_on_through_each_http_fault_until_the_token_is_revoked(api, kept):
    api.faults["getMe"].append(Fault(502, "Bad Gateway"))
    api.faults["getUpdates"] += [Fault(409, "Conflict"), Fault(429, "Too Many Requests", retry_after=1)]
    api.faults["setMyCommands"].append(Fault(500))
    api.faults["sendMessage"] += [Fault(0), Fault(429, "Too Many Requests", retry_after=1)]
    api.update(message={"message_id": 1, "chat": {"id": 3, "type": "private"}, "text": "没有日期"})
    kept.start()
    api.saw(3, "看不懂")
    api.blocked.add(2)
    api.post(2, "/help")
    api.until(lambda: [call for call in api.called("sendMessage") if call["chat_id"] == "2"])
    api.ask(1, "/help")
    assert len(api.to(3)) == 1

    api.faults["getUpdates"].append(Fault(401, "Unauthorized"))
    api.post(1, "/help")
    assert kept.exit_status() == 2
    assert "409" in kept.log
    assert TOKEN not in kept.log


def test_pairing_inviting_and_refusing(api, kept):
    kept.start(KEPT_ALLOWED_USERS="")
    code = re.search(r"Pairing code: (\w+)", kept.log)[1]
    assert "私人" in api.ask(2, "陌生人的悄悄话").text
    api.post(2, "再说一句")
    for _ in range(2):
        api.post(1, "群里的闲话", chat={"id": -9, "type": "group"})
    assert "配对成功" in api.ask(1, f"/start {code}").text
    api.post(1, "/invite")
    invitation = re.search(r"邀请码：(\w+)", api.saw(1, "邀请码：").text)[1]
    assert (len(api.to(2)), len(api.to(-9))) == (1, 1)

    api.ask(2, invitation)
    api.post(2, "/status")
    api.saw(2, "只有主人")
    api.post(1, "/status")
    assert "用户 2 位" in api.saw(1, "运行状态").text
    with closing(sqlite3.connect(kept.data / "kept.db")) as db:
        stored = "\n".join(db.iterdump())
    assert not any(words in stored for words in ("悄悄话", "闲话", code))


def test_a_file_is_downloaded_and_read(api, kept):
    lines = "BEGIN:VCALENDAR", "BEGIN:VEVENT", "UID:1", "DTSTART:20990105T090000Z", "SUMMARY:体检"
    api.files["f"] = "\r\n".join([*lines, "END:VEVENT", "END:VCALENDAR"]).encode()
    kept.start()
    reply = api.ask(1, document={"file_id": "f", "file_unique_id": "u", "file_name": "日程.ics"})
    assert "1" in reply.text
    assert "导入" in reply.text
