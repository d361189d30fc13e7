import asyncio

import pytest

from bot.settings import Settings
from tests.chatting import Chat
from tests.notes.running import Command


@pytest.fixture
def kept(monkeypatch, capfd):
    return Command(monkeypatch, capfd)


@pytest.fixture
def tell(tmp_path):
    """Says things to the assistant on the data folder, which is closed again afterwards."""

    async def talk(*texts):
        chat = Chat(Settings(data_dir=tmp_path / "data", overpass_url=None))
        await chat.start()
        for text in texts:
            await chat.say(text)
        await chat.stop()

    return lambda *texts: asyncio.run(talk(*texts))


@pytest.fixture
def database(tell, tmp_path):
    tell("剪刀在书桌上")
    return tmp_path / "data" / "kept.db"
