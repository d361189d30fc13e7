"""A vault that is edited, and talked past, between an export and an import."""

from pathlib import Path

import pytest

from core.notes.markdown import parse_note
from core.runtime.clock import system_clock
from tests.notes.running import read_notes, send_file, write_files

EXPORT = ("export", "--format", "markdown", "--out", "vault")
TORCH = "---\ntype: 物品\n---\n- [位置] 鞋柜顶上\n"


def edit(path, old, new):
    file = Path("vault", path)
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    return file.read_text("utf-8")


async def where(chat, thing):
    """The answer's first line. A command imports on the real clock, which the chat first catches up with."""
    await chat.go_down(until=max(chat.now, system_clock()))
    return (await chat.say(f"{thing}在哪")).text.split("\n")[0]


async def values(kept, chat, path, field="位置"):
    assert (await kept.beside(chat, *EXPORT)).code == 0
    note = parse_note(read_notes(Path("vault"))[path], path)
    return [each.content for each in note.observations if each.category == field]


@pytest.mark.parametrize("old", ["] 书桌上", "书桌上"], ids=["the line", "the quotation too"])
async def test_a_corrected_value_replaces_the_one_that_was_said(chat, kept, old):
    await chat.say("剪刀在书桌上")
    await kept.beside(chat, *EXPORT)
    [value] = await values(kept, chat, "物品/剪刀.md")
    old = old.replace("书桌上", value)
    edit("物品/剪刀.md", old, old.replace(value, "工具箱"))
    await kept.beside(chat, "import", "vault")
    assert "工具箱" in await where(chat, "剪刀")
    assert await values(kept, chat, "物品/剪刀.md") == ["工具箱"]
    assert read_notes(Path("vault"))["物品/剪刀.md"].count("## 原话") == 1


async def test_a_correction_sent_in_chat_can_be_undone(chat, kept):
    await chat.say("剪刀在阳台")
    await kept.beside(chat, *EXPORT)
    await send_file(chat, "剪刀.md", edit("物品/剪刀.md", "] 阳台", "] 工具箱"))
    assert [memory.status for memory in await chat.memories()] == ["replaced", "kept"]
    await chat.tap("撤销")
    assert "阳台" in (await chat.say("剪刀在哪")).text
    assert [memory.status for memory in await chat.memories()] == ["kept"]


async def test_a_note_from_elsewhere_retires_nothing(chat):
    await chat.say("手电筒在阳台")
    await send_file(chat, "手电筒.md", TORCH)
    assert [memory.status for memory in await chat.memories()] == ["kept", "kept"]


async def test_an_untouched_line_does_not_undo_what_was_said_since_the_export(chat, kept):
    await chat.say("剪刀在阳台")
    await kept.beside(chat, *EXPORT)
    await chat.say("剪刀挪到厨房了")
    edit("物品/剪刀.md", "] 阳台", "] 阳台\n- [型号] K2")
    await kept.beside(chat, "import", "vault")
    assert "厨房" in await where(chat, "剪刀")
    assert await values(kept, chat, "物品/剪刀.md") == ["厨房"]

    edit("物品/剪刀.md", "] 厨房", "] 阳台")
    await kept.beside(chat, "import", "vault")
    assert await values(kept, chat, "物品/剪刀.md") == ["阳台"]


async def test_nor_does_one_in_a_note_that_is_imported_again_and_again(chat, kept):
    await send_file(chat, "手电筒.md", TORCH)
    await chat.say("手电筒挪到厨房了")
    for more in "- [型号] K2\n", "- [型号] K3\n", "\n没电了。\n":
        await send_file(chat, "手电筒.md", TORCH + more)
        assert "厨房" in await where(chat, "手电筒")
        assert await values(kept, chat, "手电筒.md") == ["厨房"]


async def test_an_edited_reminder_is_said_to_be_unchanged(chat, kept):
    await chat.say("明天下午4点提醒我取大衣")
    await kept.beside(chat, *EXPORT)
    edit("待办/取大衣.md", "16:00", "18:00")
    assert (
        "取大衣.md: saved as a note; its reminder is unchanged"
        in (await kept.beside(chat, "import", "vault")).err
    )
    assert (await chat.wait_until("03-12 19:00")).when("大衣") == ["03-12 16:00"]


async def test_a_cycle_is_written_in_words(chat, kept):
    await chat.say("每周五晚上8点给鱼缸换水")
    assert await values(kept, chat, "周期/给鱼缸换水.md", "重复") == ["每周五 20:00"]


def test_a_note_in_a_renamed_folder_is_not_doubled_and_a_replaced_one_is_counted(kept, tmp_path):
    kept("import", write_files(tmp_path / "a", {"家/手电筒.md": TORCH}))
    assert "nothing new" in kept("import", write_files(tmp_path / "b", {"旧家/手电筒.md": TORCH})).err
    assert "Replaced: 1." in kept("import", write_files(tmp_path / "c", {"家/手电筒.md": "丢了"})).err
    assert len(kept("export").json["notes"]) == 1


async def test_an_export_never_wipes_the_vault_of_another_user_or_database(chat, kept, tmp_path):
    await chat.say("剪刀在阳台")
    await chat.say("雨伞在玄关", user=2)
    await kept.beside(chat, *EXPORT, "--user", 1)
    before = read_notes(tmp_path / "vault")
    assert "another user or database" in (await kept.beside(chat, *EXPORT, "--user", 2)).err
    chat.settings.data_dir = tmp_path / "mistyped"
    ran = await kept.beside(chat, *EXPORT)
    assert (ran.code, "starting a new database" in ran.err) == (2, True)
    assert read_notes(tmp_path / "vault") == before


async def erase_everything(chat, user=1):
    await chat.wait(minutes=1)
    await chat.say("/forget 全部", user=user)
    assert "已彻底删除" in (await chat.say("确认删除", user=user)).text


@pytest.mark.parametrize("marked", [True, False])
async def test_an_export_after_an_erasure_takes_the_erased_out_of_the_vault(chat, kept, marked):
    await chat.say("储物柜密码是528417")
    await chat.say("雨伞在玄关", user=2)
    await kept.beside(chat, *EXPORT, "--user", 1)
    if not marked:
        Path("vault/.kept/owner").unlink()
    await erase_everything(chat)
    await chat.say("手电筒在鞋柜里")
    assert (await kept.beside(chat, *EXPORT, "--user", 1)).code == 0
    held = "".join(file.read_text("utf-8") for file in Path("vault").rglob("*") if file.is_file())
    assert "手电筒" in held and "528417" not in held


@pytest.mark.parametrize("marked", [True, False])
async def test_an_erasure_opens_nobody_elses_vault(chat, kept, marked):
    await chat.say("剪刀在阳台")
    await kept.beside(chat, *EXPORT, "--user", 1)
    before = read_notes(Path("vault"))
    if marked:
        await erase_everything(chat)
    else:
        Path("vault/.kept/owner").unlink()
    await erase_everything(chat, user=2)
    assert "another user or database" in (await kept.beside(chat, *EXPORT, "--user", 2)).err
    assert read_notes(Path("vault")) == before


async def test_a_vault_follows_its_data_to_another_database(chat, kept, tmp_path):
    await chat.say("剪刀在阳台")
    await kept.beside(chat, *EXPORT)
    chat.settings.data_dir = tmp_path / "moved"
    await kept.beside(chat, "import", "vault")
    assert (await kept.beside(chat, *EXPORT)).code == 0


async def test_a_vault_in_an_existing_folder_is_private(chat, kept, tmp_path):
    await chat.say("储物柜密码是739184")
    (tmp_path / "vault").mkdir()
    await kept.beside(chat, *EXPORT)
    assert {file.stat().st_mode & 0o077 for file in (tmp_path / "vault").rglob("*")} == {0}


@pytest.mark.parametrize("line", [r"- [密码] Ab\739184", f"- [密码] {'旧' * 53}密码是73918405"])
async def test_a_secret_is_masked_though_a_message_escapes_or_cuts_it(chat, kept, line):
    await send_file(chat, "储物柜.md", f"---\ntype: 物品\n---\n{line}\n")
    await chat.say("/schema 物品\n密码: integer")
    for command in ("validate",), ("diff", "物品"):
        out = (await kept.beside(chat, "schema", *command, "--json")).out
        assert "expected integer" in out and "7391" not in out


@pytest.mark.parametrize("place", ["工具箱", "老周那", "在B区3号"])
async def test_any_imported_place_answers_where(chat, place):
    await send_file(chat, "电钻.md", f"- [型号] K2\n- [位置] {place}\n")
    assert place in (await chat.say("电钻在哪")).text


async def test_a_corrected_birthday_leaves_its_reminder_and_says_so(chat, kept):
    await chat.say("小满的生日是5月2日")
    await kept.beside(chat, *EXPORT)
    edit("人物/小满.md", "] 5月2日", "] 5月9日")
    assert "reminder is unchanged" in (await kept.beside(chat, "import", "vault")).err
    assert (await chat.memories())[0].armed
