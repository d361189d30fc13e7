import asyncio
import logging

import pytest

from bot.telegram import client as client_module
from bot.telegram.channel import TelegramChannel
from core.model.errors import KeptError
from core.model.jobs import JobError
from core.model.outgoing import Button, Document, Outgoing, Spot
from core.model.user import Profile, User
from core.runtime.channel import TryLater, Undeliverable
from tests.standins.telegram import TOKEN, BotApi, Fault, Page

USER = User(1, 55, False, Profile(timezone="Asia/Shanghai"))


async def send(client, text="你好", **more):
    return await TelegramChannel(client).send(USER, Outgoing(user_id=1, text=text, **more))


async def test_text_arrives_as_written(api, client):
    ref = await send(client, "<a> & 8842", hidden=["8842"], buttons=[[Button("好", "ok:1")]])
    [sent] = api.to(55)
    assert (sent.text, sent.spoilers, sent.buttons) == ("<a> & 8842", ["8842"], {"好": "ok:1"})
    assert ref == str(sent.message_id)


async def test_photos_files_and_pins(api, client):
    await send(client, "合同", photo="p1")
    await send(client, "导出", document=Document(name="kept.json", content=b"{}"))
    await send(client, "", spot=Spot(name="药店", lat=30.5, lon=114.25))
    photo, file, pin = api.to(55)
    assert (photo.params["photo"], photo.text) == ("p1", "合同")
    assert file.params["document"] == ("kept.json", b"{}")
    assert (pin.params["latitude"], pin.params["longitude"]) == ("30.5", "114.25")


async def test_an_edit_that_changes_nothing_is_done(api, client):
    api.faults["editMessageText"].append(Fault(400, "Bad Request: message is not modified"))
    assert await send(client, edits="8") == "8"
    assert api.sent == []


async def test_an_edit_of_a_deleted_message_is_sent_anew(api, client):
    api.faults["editMessageText"].append(Fault(400, "Bad Request: message to edit not found"))
    await send(client, edits="8")
    assert [(sent.method, sent.text) for sent in api.sent] == [("sendMessage", "你好")]


async def test_the_words_outlive_a_refused_photo_or_button(api, client):
    api.faults["sendPhoto"].append(Fault(400, "Bad Request: wrong file identifier"))
    await send(client, "合同", photo="gone", buttons=[[Button("好", "x" * 65)]])
    assert [sent.text for sent in api.sent] == ["合同\n（附件没能发出来）"]


@pytest.mark.parametrize(
    ("fault", "wait"),
    [
        (Fault(429, "Too Many Requests", retry_after=17), 17),
        (Fault(500, "Internal Server Error"), None),
        (Fault(502, "Bad Gateway"), None),
        (Fault(404, "Not Found"), None),
        (Fault(0), None),
        (Page(403, "<h1>Access denied</h1>"), None),
        (Page(400, '{"message": "no upstream"}'), None),
    ],
)
async def test_passing_faults_are_tried_later(api, client, fault, wait):
    api.faults["sendMessage"].append(fault)
    with pytest.raises(TryLater) as raised:
        await send(client)
    assert raised.value.retry_after == wait


@pytest.mark.parametrize("fault", [Fault(403, "Forbidden"), Fault(400, "Bad Request: chat not found")])
async def test_lasting_faults_are_not(api, client, fault):
    api.faults["sendMessage"].append(fault)
    with pytest.raises(Undeliverable):
        await send(client)


async def test_a_file_too_large_for_a_relay_does_not_block_the_chat(api, client):
    api.faults["sendDocument"].append(Page(413, "<h1>Request Entity Too Large</h1>"))
    await send(client, "导出", document=Document(name="kept.json", content=b"{}"))
    assert [sent.text for sent in api.sent] == ["导出\n（附件没能发出来）"]


async def test_a_page_that_quotes_the_token_is_not_logged(api, client, caplog):
    api.faults["sendMessage"].append(Page(404, f"<pre>Cannot POST /bot{TOKEN}/sendMessage</pre>"))
    with pytest.raises(TryLater) as raised:
        await send(client)
    warnings = [record.getMessage() for record in caplog.records if record.levelno >= logging.WARNING]
    assert TOKEN not in f"{warnings} {raised.value}"


async def test_a_time_out_is_tried_later(monkeypatch):
    async def say_nothing(reader, writer):
        await reader.read()
        writer.close()

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(client_module, "TIMEOUT_SECONDS", 0.1)
    async with await asyncio.start_server(say_nothing, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
        async with client_module.open_client(TOKEN, url) as client:
            with pytest.raises(TryLater, match="timed out"):
                await send(client)


async def test_the_environments_proxy_is_used(api, monkeypatch):
    monkeypatch.setenv("http_proxy", api.url)
    monkeypatch.setenv("no_proxy", "")
    with BotApi() as direct:
        async with client_module.open_client(TOKEN, direct.url) as client:
            await send(client)
    assert (len(api.sent), direct.calls) == (1, [])


async def test_an_unusable_proxy_is_named(api, monkeypatch):
    monkeypatch.setenv("all_proxy", "gopher://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "")
    with pytest.raises(KeptError, match="ALL_PROXY"):
        async with client_module.open_client(TOKEN, api.url):
            pass


async def test_downloads(api, client):
    api.files["f"] = b"bytes"
    assert await client.fetch("f") == b"bytes"
    api.faults["getFile"].append(Fault(502))
    for file_id, final in ("f", False), ("unknown", True):
        with pytest.raises(JobError) as raised:
            await client.fetch(file_id)
        assert raised.value.final is final
