import io
import json
import zipfile

import pytest

from core.notes.markdown import parse_note
from core.notes.paths import Paths, safe_path
from tests.notes.running import read_notes, send_file, write_files

CALENDAR = (
    "BEGIN:VCALENDAR\nVERSION:2.0\nBEGIN:VEVENT\nUID:choir\nSUMMARY:合唱排练\n"
    "DTSTART:20260320T110000Z\nDTEND:20260320T120000Z\nEND:VEVENT\nEND:VCALENDAR\n"
)
FERN = "---\ntitle: 肾蕨\ntype: 植物\nodd: {kept: 1.10}\n---\n随手写的。\n\n- [位置] 北阳台\n"


@pytest.fixture
async def lived(chat):
    for text in (
        "小满对芒果过敏",
        "小满在青禾上班",
        "明天下午4点提醒我取干洗的大衣",
        "每周五晚上8点给鱼缸换水",
        "酱油用完了",
    ):
        await chat.say(text)
    await chat.pin(31.2, 121.4)
    await chat.say("这里是家")
    await send_file(chat, "choir.ics", CALENDAR)
    await send_file(chat, "肾蕨.md", FERN)
    await chat.say("/schema 植物\n位置: string")
    return chat


@pytest.mark.parametrize("form", ["json", "markdown"])
async def test_round_trip_loses_nothing_and_doubles_nothing(lived, kept, open_chat, tmp_path, form):
    original = (await kept.beside(lived, "export")).json
    assert all((original["calendar"], original["settings"]["places"], original["notes"], original["replies"]))
    await kept.beside(lived, "export", "--format", form, "--out", tmp_path / "out")
    fresh = await open_chat()
    await fresh.user_id()
    assert (await kept.beside(fresh, "import", tmp_path / "out")).code == 0
    assert "nothing new" in (await kept.beside(fresh, "import", tmp_path / "out")).err
    assert (await kept.beside(fresh, "export")).json == original
    fired = await fresh.wait_until("03-13 21:00")
    assert (fired.when("大衣"), fired.when("换水")) == (["03-12 16:00"], ["03-13 20:00"])


async def test_vault_gathers_facts_and_survives_without_its_export(lived, kept, tmp_path, open_chat):
    await kept.beside(lived, "export", "--format", "markdown", "--out", "first")
    notes = read_notes(tmp_path / "first")
    assert "- [过敏] 芒果\n- 就职于 [[青禾]]" in notes["人物/小满.md"]
    assert notes["肾蕨.md"] == FERN
    fresh = await open_chat()
    await fresh.user_id()
    await kept.beside(fresh, "import", write_files(tmp_path / "bare", notes))
    await kept.beside(fresh, "export", "--format", "markdown", "--out", "second")
    assert read_notes(tmp_path / "second") == notes


async def test_an_edit_in_the_vault_comes_back_and_is_never_overwritten(lived, kept, tmp_path):
    export = ("export", "--format", "markdown", "--out", "vault")
    await kept.beside(lived, *export)
    file = tmp_path / "vault/人物/小满.md"
    file.write_text(file.read_text("utf-8") + "\n- [生日] 5月2日\n", "utf-8")
    assert "would be lost" in (await kept.beside(lived, *export)).err
    assert "notes: 1." in (await kept.beside(lived, "import", "vault")).err
    await lived.say("小满的电话是5550123")
    assert (await kept.beside(lived, *export)).code == 0
    note = parse_note(file.read_text("utf-8"), "")
    assert [each.category for each in note.observations] == ["过敏", "电话", "生日"]


async def test_an_imported_note_is_recalled_and_updated_by_talk(chat, kept, tmp_path):
    await send_file(chat, "备用钥匙.md", "---\ntype: 物品\n---\n- [位置] 鞋柜顶上\n- [型号] B7\n")
    assert "鞋柜" in (await chat.say("备用钥匙在哪")).text
    await chat.say("备用钥匙挪到书房了")
    await kept.beside(chat, "export", "--format", "markdown", "--out", "vault")
    text = read_notes(tmp_path / "vault")["备用钥匙.md"]
    assert [each.content for each in parse_note(text, "").observations] == ["B7", "书房"]
    assert "鞋柜顶上" in text


@pytest.mark.parametrize("label", ["JSON", "Markdown"])
async def test_export_in_chat_restores_for_another_user(lived, label):
    await lived.say("/export")
    [sent] = await lived.tap(label)
    assert await lived.memories(user=2) == []
    assert "导入了" in (await send_file(lived, sent.document.name, sent.document.content, user=2)).text
    assert "已经有了" in (await send_file(lived, sent.document.name, sent.document.content, user=2)).text
    assert [m.summary for m in await lived.memories(user=2)] == [m.summary for m in await lived.memories()]


async def test_calendar_export_in_words(lived):
    [sent] = await lived.say("导出日历")
    assert all(word in sent.document.content.decode() for word in ("合唱排练", "大衣"))


async def test_imported_notes_can_be_undone(chat):
    await send_file(chat, "肾蕨.md", FERN)
    await chat.tap("撤销")
    assert "植物" not in (await chat.say("/schema")).text
    assert await chat.memories() == []


@pytest.mark.parametrize("title", ["../../x", "/etc/x", "C:\\x", "..", "NUL", "a\0b", "长" * 300, ".hidden"])
def test_a_title_is_one_plain_file_name(title):
    folder, name = Paths().new(title, title).split("/")
    assert not any(
        part.startswith(".") or "\\" in part or len(part.encode()) > 255 for part in (folder, name)
    )


def test_paths_in_a_zip_stay_inside(kept, tmp_path):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        packed.writestr("../../up.md", "- [a] b")
        packed.writestr("__MACOSX/._up.md", "\0")
        packed.writestr("big.md", "x" * (2**20 + 1))
    (tmp_path / "v.zip").write_bytes(buffer.getvalue())
    ran = kept("import", "v.zip")
    assert (ran.code, "big.md: larger than 1 MB" in ran.err) == (1, True)
    kept("export", "--format", "markdown", "--out", "deep/er/vault")
    assert list(read_notes(tmp_path)) == ["deep/er/vault/up.md"]
    assert safe_path("/a/../.git/b") == "a/git/b.md"


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"said_at": "2026-03-11T10:00"}, "memories[0]: a time needs its offset"),
        ({"triggers": [{"type": "periodic", "value": "often"}]}, "Not a repeat rule"),
        ({"status": "lost"}, "memories[0].status"),
    ],
)
def test_an_unsound_export_is_refused_whole(kept, tmp_path, change, cause):
    moment = "2026-03-11T10:00+08:00"
    memory = {"type": "action", "summary": "浇花", "display": "浇花", "status": "open"}
    memory |= {"said_at": moment, "created_at": moment}
    (tmp_path / "e.json").write_text(json.dumps({"memories": [memory | change, memory]}), "utf-8")
    ran = kept("import", "e.json")
    assert (ran.code, cause in ran.err, kept("export").json["memories"]) == (2, True, [])


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.pdf", b"%PDF\xff\xfe", "读不了"),
        ("a.json", "[1]", "没导入"),
        ("a.zip", "PK", "没导入"),
        ("a.ics", "", "没"),
    ],
)
async def test_other_files_get_a_clear_reply(chat, name, content, said):
    assert said in (await send_file(chat, name, content)).text
