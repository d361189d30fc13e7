"""Undo and erasure while a file is being fetched, imported or built."""

import asyncio
import io
import zipfile
from contextlib import asynccontextmanager
from functools import partial

import pytest

from core.dialogue import exporting, files
from core.model.events import Attached, Said
from core.model.jobs import JobError
from core.notes import importing
from core.runtime import attachments

NOTES = 5


class Pause:
    """Holds a step up until the test has had its say."""

    def __init__(self):
        self.reached, self.over = asyncio.Event(), asyncio.Event()

    async def hold(self):
        self.reached.set()
        await self.over.wait()

    @asynccontextmanager
    async def meanwhile(self, live):
        await asyncio.wait_for(self.reached.wait(), 30)
        yield
        await live.drained()
        self.over.set()
        await settled(live)


async def settled(live):
    """A removed job has no row to watch, so this waits for one of each kind that is queued behind it."""
    await ask_for_export(live, user=3)
    await send_vault(live, user=3)
    await live.heard("导入了", user=3)
    async with asyncio.timeout(30):
        while await live.value("SELECT count(*) FROM jobs"):
            await asyncio.sleep(0.01)
    await live.drained()


def vault():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for number in range(NOTES):
            packed.writestr(f"箱{number}.md", f"- [位置] 阁楼{number}号\n")
    return buffer.getvalue()


async def send_vault(live, user=1):
    await live.runtime().receive(user, Attached(at=live.now, media="document", file_id="f", name="家.zip"))


async def ask_for_export(live, user=1):
    await live.runtime().receive(user, Said(at=live.now, ref="asked", text="/export json"))


def fetching(live, fetch):
    live.jobs.update(attachments.handlers(live.db, fetch, None))


@pytest.fixture
def pause(live, monkeypatch):
    async def fetch(_file_id):
        return vault()

    fetching(live, fetch)
    live.jobs[files.IMPORT] = partial(files.import_job, live.db)
    live.jobs[exporting.EXPORT] = partial(exporting.export_job, live.db)
    monkeypatch.setattr(importing, "BATCH", 2)
    monkeypatch.setattr(exporting, "_FEW_ROWS", -1)
    return Pause()


@pytest.fixture
def in_download(live, pause):
    async def fetch(_file_id):
        await pause.hold()
        return vault()

    fetching(live, fetch)
    return pause


@pytest.fixture
def in_import(pause, monkeypatch):
    """Between its first batch of notes and its second."""

    def paused(write, *arguments, **options):
        @asynccontextmanager
        async def slowly():
            if importer.added["notes"]:
                await pause.hold()
            async with write() as tx:
                yield tx

        importer = importing.Importer(slowly, *arguments, **options)
        return importer

    monkeypatch.setattr(files, "Importer", paused)
    return pause


@pytest.fixture
def in_export(pause, monkeypatch):
    """With the file built, and not yet posted."""
    build = exporting._message

    async def slowly(*arguments):
        message = await build(*arguments)
        await pause.hold()
        return message

    monkeypatch.setattr(exporting, "_message", slowly)
    return pause


@pytest.fixture(params=["in_download", "in_import"])
def on_its_way(request, live):
    return request.getfixturevalue(request.param)


async def count(live, table):
    return await live.value(f"SELECT count(*) FROM {table} WHERE user_id = 1")


def documents(live):
    return [one.document.content.decode() for to, one in live.channel.sent if to == 1 and one.document]


async def test_erasing_everything_stops_an_import(live, on_its_way):
    async with live.running():
        await send_vault(live)
        async with on_its_way.meanwhile(live):
            await live.say("/forget 全部")
            await live.say("确认删除")
    assert "已彻底删除" in live.texts()[-1]
    assert [await count(live, table) for table in ("memories", "notes", "journal", "stash")] == [0] * 4


async def test_undo_stops_an_import_and_leaves_what_came_before(live, on_its_way):
    async with live.running():
        await live.say("卷尺在工具箱里")
        await send_vault(live)
        async with on_its_way.meanwhile(live):
            await live.say("撤销")
        assert "导入" in live.texts()[-1] and "导入了 " not in live.texts()[-1]
        assert [await count(live, table) for table in ("memories", "notes", "stash")] == [1, 0, 0]
        await live.say("撤销")
        await live.heard("不记「卷尺")


async def test_undo_takes_back_what_was_said_since_the_file_and_then_the_import(live, on_its_way):
    async with live.running():
        await send_vault(live)
        async with on_its_way.meanwhile(live):
            await live.say("卷尺在工具箱里")
            await live.say("撤销")
        assert await count(live, "memories") == await count(live, "notes") == NOTES
        await live.say("撤销")
        await live.heard("已撤销这次导入")
    assert await count(live, "memories") == 0


async def test_erasing_one_thing_stops_an_import_and_says_so(live, in_import):
    async with live.running():
        await live.say("卷尺在工具箱里")
        await send_vault(live)
        async with in_import.meanwhile(live):
            await live.say("彻底删除卷尺")
            await live.say("确认")
        assert "没导完" in live.texts()[-1]
        await live.say("撤销")
        await live.heard("已撤销这次导入")
    assert await count(live, "notes") == 0


async def test_a_file_that_never_came_leaves_nothing_to_undo(live):
    async def fail(_file_id):
        raise JobError("gone", final=True)

    fetching(live, fail)
    async with live.running():
        await live.say("卷尺在工具箱里")
        await send_vault(live)
        await live.until(lambda: len(live.texts()) == 2)
        await live.say("撤销")
        assert await live.heard("不记「卷尺")


async def test_a_large_file_is_acknowledged_at_once(live, in_import, monkeypatch):
    monkeypatch.setattr(files, "_SLOW_BYTES", 100)
    async with live.running():
        await send_vault(live)
        assert await live.heard("正在导入") == live.texts()


async def test_erasing_everything_warns_of_an_export_and_then_drops_it(live, in_export):
    async with live.running():
        await live.say("卷尺在工具箱里")
        await ask_for_export(live)
        async with in_export.meanwhile(live):
            await live.say("/forget 全部")
            await live.say("确认删除")
    assert "导出还没做好" in live.texts()[-2] and "已彻底删除" in live.texts()[-1]
    assert documents(live) == []


async def test_an_export_asked_for_after_the_question_is_not_lost_to_its_answer(live, in_export):
    async with live.running():
        for said in "卷尺在工具箱里", "/forget 全部":
            await live.say(said)
        await ask_for_export(live)
        async with in_export.meanwhile(live):
            await live.say("确认删除")
        assert "导出还没做好" in live.texts()[-2]
        assert "卷尺" in documents(live)[0]
        await live.say("确认删除")
        await live.heard("已彻底删除")
    assert await count(live, "memories") == 0


async def test_an_export_leaves_out_what_was_erased_while_it_was_built(live, in_export):
    async with live.running():
        for said in "卷尺在工具箱里", "保险柜密码是604218":
            await live.say(said)
        await ask_for_export(live)
        async with in_export.meanwhile(live):
            await live.say("彻底删除保险柜密码")
            await live.say("确认")
    [file] = documents(live)
    assert "卷尺" in file and "604218" not in file
