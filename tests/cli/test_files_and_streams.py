"""Slips in the paths that commands are given, and `-` for a stream."""

import io
import json
import os
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from bot import terminal
from core.model.jobs import JobError
from core.model.outgoing import Button, Outgoing
from core.runtime.clock import system_clock
from tests.cli.test_commands import kept as process
from tests.dialogue.test_files_in_chat import ics
from tests.notes.running import Command, send_file, write_files

NOTE = "---\ntitle: 剪刀\ntype: 物品\n---\n- [位置] 书桌\n- 买自 [[五金店]]\n"


@pytest.fixture
def kept(monkeypatch, capfd, tmp_path):
    command = Command(monkeypatch, capfd)
    command("import", write_files(tmp_path / "notes", {"剪刀.md": NOTE}))
    return command


@pytest.fixture
def pipe(monkeypatch):
    return lambda data: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


@pytest.mark.parametrize("out", ["data/kept.db", "data/kept.db-wal", "copy.db", "link"])
def test_an_export_never_overwrites_a_database(kept, out):
    kept("backup", "copy.db")
    Path("link").symlink_to("data/kept.db")
    ran = kept("export", "--out", out)
    assert (ran.code, "is a database" in ran.err) == (2, True)
    assert kept("restore", "copy.db").code == 0
    assert len(kept("export").json["notes"]) == 1


def test_a_new_export_is_private_and_a_tilde_is_home(kept, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "notes"))
    kept("export", "--out=~/all.json")
    file = tmp_path / "notes/all.json"
    assert (file.stat().st_mode & 0o077, len(json.loads(file.read_bytes())["notes"])) == (0, 1)


@pytest.mark.parametrize("earlier", ["", "short", "long" * 10_000], ids=len)
def test_an_export_over_a_file_keeps_its_mode_and_its_links(kept, earlier):
    (file := Path("all.json")).write_text(earlier)
    file.chmod(0o640)
    Path("twin.json").hardlink_to(file)
    assert kept("export", "--out", file).code == 0
    assert file.stat().st_mode & 0o777 == 0o640
    assert json.loads(Path("twin.json").read_bytes()) == kept("export").json


def test_an_export_with_no_room_leaves_the_earlier_one_whole(kept, tmp_path):
    resource = pytest.importorskip("resource")
    kept("export", "--out", "all.json")
    earlier = Path("all.json").read_bytes()
    kept("import", write_files(tmp_path / "more", {"日记.md": "很长的一天。" * 20_000}))
    for name in "all.json", "new.json":
        done = subprocess.run(
            [sys.executable, "-m", "bot", "export", "--out", name],
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000)),
            capture_output=True,
            timeout=60,
        )
        assert (done.returncode, f"Cannot write {name}".encode() in done.stderr) == (2, True)
    assert (Path("all.json").read_bytes(), Path("new.json").exists()) == (earlier, False)


@pytest.mark.parametrize("command", ["extract", "plan"])
@pytest.mark.parametrize(("text", "warned"), [("-", False), ("浇花", True)])
def test_json_lines_come_from_standard_input_whatever_the_text(kept, pipe, command, text, warned):
    pipe('{"text": "喂鱼"}\n{"text": "伞在哪"}\n'.encode())
    ran = kept(command, "--jsonl", text)
    assert (ran.code, len(ran.out.splitlines()), "ignored" in ran.err) == (0, 2, warned)


@pytest.mark.parametrize(
    ("head", "required", "warned"),
    [
        ("高度: number\n产地?: string", ["高度"], False),
        ("title: string, 书名\ntype: string", ["title", "type"], False),
        ("title: 剪刀\ntype: 物品", ["title", "type"], True),
    ],
)
def test_frontmatter_above_prose_is_read_as_fields(kept, head, required, warned):
    Path("p.md").write_text(f"---\n{head}\n---\n阳台上的东西。\n", "utf-8")
    ran = kept("schema", "json", "p.md")
    assert (ran.code, ran.json["required"], "has no 'schema'" in ran.err) == (0, required, warned)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_export_goes_through_a_pipe(kept, pipe, tmp_path, encoding):
    pipe(kept("export", "--out", "-").out.encode(encoding))
    assert "notes: 1" in kept("import", "-", data=tmp_path / "other").err


def test_an_export_with_a_damaged_calendar_says_what_did_come_in(kept, pipe, tmp_path):
    pipe(json.dumps(kept("export").json | {"calendar": "?"}).encode())
    ran = kept("import", "-", data=tmp_path / "other")
    assert (ran.code, "notes: 1" in ran.err, "calendar" in ran.err) == (1, True, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["backup", "-"], "standard output"),
        (["import", "data/kept.db"], "kept restore"),
        (["restore", "notes"], "kept import"),
        (["export", "--out", "no/such.json"], "Cannot write no/such.json: No such"),
        (["export", "--format", "markdown", "--out", "notes/剪刀.md/x"], "x: Not a directory"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_slip_is_named(kept, arguments, cause):
    ran = kept(*arguments)
    assert (ran.code, ran.out) == (2, "") and cause in ran.err


def test_a_schema_comes_through_a_pipe(kept, pipe):
    pipe("---\n高度: number\n---\n".encode("gb18030"))
    assert kept("schema", "json", "-").json["required"] == ["高度"]


def test_a_field_that_is_there_in_the_wrong_form_is_explained(kept, tmp_path, monkeypatch):
    schema = "---\ntype: schema\nentity: 物品\nschema:\n  位置: str\n  买自: string\n---\n"
    monkeypatch.chdir(write_files(tmp_path / "notes", {"schema/s.md": schema}) / "schema")
    [result] = kept("schema", "validate", "../剪刀.md", "--vault", tmp_path / "notes", "--json").json[
        "results"
    ]
    assert "str is none of string" in result["warnings"][0]
    assert "needs an observation" in result["warnings"][1]


def test_checking_a_type_with_no_notes_says_so(kept):
    assert "Nothing was checked" in kept("schema", "validate", "地点").out
    assert kept("schema", "validate", "-h").code == 0


def test_the_doctor_sees_the_name_that_notepad_gives_an_env_file(kept):
    Path(".env.txt").write_text("KEPT_TIMEZONE=Asia/Tokyo\n")
    assert ".env.txt is not read" in kept("doctor").out


def test_chat_reads_a_utf16_file_and_numbers_the_files_that_it_saves():
    _, out, _ = process("chat", given=("雨伞在上铺\r\n" + "/export json\r\n" * 3).encode("utf-16"))
    assert "记下了：雨伞在上铺" in out
    assert sorted(file.stem[15:] for file in Path().glob("kept-*.json")) == ["", "-1", "-2"]


def test_chat_waits_for_a_large_export(kept):
    Path("rota.ics").write_text(ics(**{f"e{number}": "值班" for number in range(301)}), "utf-8")
    kept("import", "rota.ics")
    process("chat", given="/export ics\n")
    [file] = Path().glob("kept-*.ics")
    assert file.read_bytes().count(b"BEGIN:VEVENT") == 301


async def test_an_export_that_the_chat_leaves_unfinished_goes_nowhere_else(chat, monkeypatch, capsys):
    async def typed():
        yield "/export json"

    async def fail(job, now):
        raise JobError("no room")

    await send_file(chat, "rota.ics", ics(**{f"e{number}": "值班" for number in range(301)}))
    monkeypatch.setattr(terminal, "_typed_lines", typed)
    with monkeypatch.context() as broken:
        broken.setitem(chat.app.jobs, "export", fail)
        await terminal.chat(chat.app)
    assert "出了点问题" in capsys.readouterr().out
    assert not any(one.document for one in await chat.wait_until(system_clock() + timedelta(hours=2)))


@pytest.mark.parametrize("command", ["chat", "extract"])
def test_a_closed_standard_input_is_an_empty_one(command):
    done = subprocess.run(
        [sys.executable, "-m", "bot", command],
        preexec_fn=lambda: os.close(0),
        capture_output=True,
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_chat_goes_on_when_a_file_cannot_be_saved(tmp_path):
    (gone := tmp_path / "gone").mkdir()
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-m", "bot", "chat"], cwd=gone, encoding="utf-8", **pipes) as chat:
        chat.stdout.readline()
        gone.rmdir()
        out, err = chat.communicate("/export json\n/list\n", timeout=60)
    assert "cannot save the file" in err and "没有待办" in out


def test_a_button_cannot_drive_the_terminal():
    message = Outgoing(user_id=1, text="一\n二", buttons=[[Button("\x1b[2J", "x")]])
    assert terminal.render(message) == "一\n二\n[1]  [2J"
