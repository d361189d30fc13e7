"""An import can be taken back, and no file is read or built while others wait to write."""

import asyncio
import io
import json
import zipfile

import pytest

from core.dialogue import exporting, files
from core.model.events import Said
from core.notes import importing
from core.recall import calendar_export, calendar_import
from tests.notes.running import send_file


def ics(**titles):
    events = "".join(
        f"BEGIN:VEVENT\nUID:{uid}\nDTSTART:20260311T150000\nDTEND:20260311T163000\nSUMMARY:{title}\nEND:VEVENT\n"
        for uid, title in titles.items()
    )
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{events}END:VCALENDAR\n"


async def exported(chat, user=1, form="json"):
    return (await chat.say(f"/export {form}", user=user))[-1].document.content


async def anothers_export(chat, form="json"):
    await send_file(chat, "work.ics", ics(a="评审"), user=2)
    await send_file(chat, "茶.md", "# 茶\n\n- [产地] 武夷山\n", user=2)
    for said in "明天九点提醒我寄样品", "备用钥匙在鞋柜里", "关掉早报":
        await chat.say(said, user=2)
    return await exported(chat, 2, form)


def belongings(export):
    held = json.loads(export)
    statements = [one["text"] for one in held["messages"] if one["kind"] == "statement"]
    return held["settings"], held["memories"], held["notes"], held["calendar"], statements


@pytest.mark.parametrize(("form", "name"), [("json", "kept.json"), ("markdown", "kept.zip")])
async def test_an_export_is_taken_back_whole(chat, form, name):
    await chat.say("后天八点提醒我浇花")
    file = await anothers_export(chat, form)
    mine, theirs = belongings(await exported(chat)), belongings(await exported(chat, 2))
    await send_file(chat, name, file)
    assert "鞋柜" in (await chat.say("备用钥匙在哪")).text
    assert "已撤销这次导入" in (await chat.say("/undo")).text
    assert belongings(await exported(chat)) == mine
    assert belongings(await exported(chat, 2)) == theirs
    assert "没找到" in (await chat.say("备用钥匙在哪")).text
    assert "3 条记忆" in (await send_file(chat, name, file)).text


async def test_undoing_a_calendar_brings_back_the_version_before(chat):
    await send_file(chat, "work.ics", ics(a="评审", b="培训"))
    assert "撤销" not in (await send_file(chat, "work.ics", ics(a="评审", b="培训"))).labels
    await send_file(chat, "work.ics", ics(a="复盘"))
    await chat.tap("撤销")
    assert (await chat.say("/today")).text.splitlines()[1:] == ["· 15:00–16:30 培训", "· 15:00–16:30 评审"]
    await chat.say("/undo")
    assert "没有安排" in (await chat.say("/today")).text


async def test_an_import_that_was_interrupted_is_undone_whole(chat, monkeypatch):
    file = await anothers_export(chat)

    async def fail(*_):
        raise RuntimeError

    with monkeypatch.context() as broken:
        broken.setattr(importing.Importer, "_messages", fail)
        assert "再试" in (await send_file(chat, "kept.json", file)).text
    assert "导入了" in (await chat.wait(minutes=1)).text
    await chat.tap("撤销")
    assert await chat.memories() == []


@pytest.mark.parametrize(
    ("module", "step"),
    [(files, "read_file"), (calendar_import, "_read"), (exporting, "zipped"), (calendar_export, "_joined")],
)
async def test_others_are_answered_while_a_file_is_read_or_built(chat, monkeypatch, module, step):
    other, loop, answers, slow = await chat.user_id(2), asyncio.get_running_loop(), [], getattr(module, step)

    def meanwhile(*arguments):
        asking = chat.app.assistant.handle(other, Said(at=chat.now, text="/list"), chat.now)
        answers.extend(asyncio.run_coroutine_threadsafe(asking, loop).result(10))
        return slow(*arguments)

    monkeypatch.setattr(module, step, meanwhile)
    many = ics(**{f"e{number}": "值班" for number in range(301)})
    assert "301 个日程" in (await send_file(chat, "rota.ics", many)).text
    assert (await exported(chat, form="markdown")).startswith(b"PK")
    assert answers


async def test_a_large_export_comes_back_to_a_caller_that_shows_replies_itself(chat):
    await send_file(chat, "rota.ics", ics(**{f"e{number}": "值班" for number in range(301)}))
    asked = Said(at=chat.now, text="/export ics", ref="terminal:1")
    [reply] = await chat.app.assistant.handle(await chat.user_id(1), asked, chat.now)
    assert reply.document.content.count(b"BEGIN:VEVENT") == 301


async def test_an_import_names_the_notes_whose_reminders_it_leaves_alone(chat):
    await chat.say("明天下午四点提醒我取大衣")
    with zipfile.ZipFile(io.BytesIO(await exported(chat, form="markdown"))) as vault:
        [path] = [name for name in vault.namelist() if name.endswith("取大衣.md")]
        edited = vault.read(path).decode().replace("16:00", "18:00")
    told = (await send_file(chat, "取大衣.md", edited)).text
    assert "提醒没变" in told and "取大衣.md" in told
    assert (await chat.wait(days=2)).when("大衣") == ["03-12 16:00"]
