"""The installed command, as a shell would run it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.settings import load_settings
from core.model.errors import KeptError


def kept(*arguments, given="", **settings):
    data = given if isinstance(given, bytes) else given.encode()
    done = subprocess.run(
        [sys.executable, "-m", "bot", *arguments],
        input=data,
        capture_output=True,
        env=os.environ | settings,
        timeout=120,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def lines(*rows):
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def test_with_no_token_kept_opens_a_conversation_whose_words_are_exported():
    code, out, err = kept(given="明天八点提醒我倒垃圾\n1\n雨伞在玄关\n雨伞在哪\n".encode("gb18030"))
    assert code == 0 and "@BotFather" in err
    assert "[1] 撤销" in out and "已撤销" in out and out.count("雨伞在玄关") == 2
    assert [memory["summary"] for memory in json.loads(kept("export")[1])["memories"]] == ["雨伞在玄关"]


def test_a_reminder_fires_live_in_the_terminal():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-m", "bot", "chat"], **pipes) as chat:
        chat.stdin.write("1秒后提醒我关火\n")
        chat.stdin.flush()
        assert "关火" in next(line for line in chat.stdout if line.startswith("🔔"))
        assert "完成" in chat.communicate("1\n", timeout=60)[0]


def test_the_demo_has_a_walk_and_a_meeting_and_stores_nothing():
    code, out, _ = kept("demo")
    assert code == 0 and "🔔 盐、酱油" in out and "🔔 还钱" in out
    assert not Path(os.environ["KEPT_DATA_DIR"]).exists()


def test_extract_reads_on_the_given_clock_whatever_the_hosts():
    _, out, _ = kept(
        "extract", "明天下午两点看牙", "--now", "2026-03-11T10:00", "--tz", "asia/tokyo", TZ="America/Lima"
    )
    [memory] = json.loads(out)["memories"]
    assert memory["event_time"] == "2026-03-12T14:00:00+09:00"
    assert memory["triggers"][0]["value"] == "2026-03-12T13:00:00+09:00"


def test_replay_tells_what_each_event_and_the_clock_caused():
    script = lines(
        {"at": "2026-03-11T10:00+08:00", "text": "三点提醒我浇花", "note": "ignored"},
        {"at": "2026-03-11T15:01+08:00", "tap": "完成"},
    )
    _, out, _ = kept("replay", "-", given=script.replace("\n", "\r\n").encode("utf-8-sig"))
    rows = [json.loads(line) for line in out.splitlines()]
    assert [(row["kind"], row["event"]) for row in rows] == [
        ("reply", 0),
        ("notification", None),
        ("reply", 1),
    ]
    assert rows[1]["at"] == "2026-03-11T15:00:00+08:00" and {"完成", "稍后", "明天"} <= set(
        rows[1]["buttons"]
    )


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["extract", "浇花", "--now", "soon"], "", "--now"),
        (["plan", "在哪", "--tz", "Mars/Base"], "", "Mars/Base"),
        (["extract", "--jsonl"], "{oops\n", "line 1"),
        (["extract", "字" * 5000], "", "4096"),
        (["replay", "missing.jsonl"], "", "missing.jsonl"),
        (["replay", "-"], lines({"at": "2026-03-11T10:00", "location": [95, 0]}), "location"),
        (["replay", "-"], lines({"at": "2026-03-11T10:00"}, {"at": "2026-03-10T10:00"}), "time order"),
        (["run"], "", "KEPT_TELEGRAM_TOKEN"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_exits_2_with_its_cause(arguments, given, cause):
    code, out, err = kept(*arguments, given=given)
    assert (code, out) == (2, "") and cause in err and "Traceback" not in err


@pytest.mark.parametrize(
    "data",
    [
        "# 设置\r\nKEPT_TIMEZONE=Asia/Tokyo\r\nKEPT_ALLOWED_USERS=1,2\r\n".encode("gb18030"),
        "kept_timezone＝asia/tokyo\nKEPT_ALLOWED_USERS=１，２".encode("utf-8-sig"),
        "set KEPT_TIMEZONE=“Asia/Tokyo”\nKEPT_ALLOWED_USERS: 1 2".encode("utf-16"),
    ],
    ids=["gb18030", "full-width", "windows"],
)
def test_an_env_file_as_people_save_it(data):
    Path(".env").write_bytes(data)
    settings = load_settings()
    assert (settings.timezone, settings.allowed_users) == ("Asia/Tokyo", (1, 2))


def test_a_windows_path_keeps_its_backslashes(monkeypatch):
    monkeypatch.delenv("KEPT_DATA_DIR")
    Path(".env").write_text('KEPT_DATA_DIR="C:\\new\\kept"\n')
    assert str(load_settings().data_dir) == "C:\\new\\kept"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('\nKEPT_TIMEZONE="Asia/Tokyo\n', "line 2"),
        ("KEPT_LLM_BASE_URL=sk-secret", "KEPT_LLM_BASE_URL"),
        ("KEPT_LLM_TIMEOUT=0", "KEPT_LLM_TIMEOUT"),
    ],
)
def test_a_wrong_setting_is_named_and_its_value_is_not(text, cause):
    Path(".env").write_text(text)
    with pytest.raises(KeptError, match=cause) as error:
        load_settings()
    assert "sk-secret" not in str(error.value)
