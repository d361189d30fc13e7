import os

import pytest
from hypothesis import settings as hypothesis_settings

from bot.settings import Settings
from tests.chatting import Chat
from tests.standins import model

hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """No test reads the developer's settings or data, or reaches beyond loopback."""
    for name in list(os.environ):
        if name.startswith(("KEPT_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("KEPT_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("KEPT_OVERPASS_URL", "off")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def open_chat(tmp_path):
    """Starts a chat with some settings of its own."""
    chats = []

    async def start(**settings):
        defaults = {"data_dir": tmp_path / f"chat-{len(chats)}", "overpass_url": None}
        chats.append(Chat(Settings(**defaults | settings)))
        await chats[-1].start()
        return chats[-1]

    yield start
    for chat in chats:
        await chat.stop()


@pytest.fixture
async def chat(open_chat):
    return await open_chat()


@pytest.fixture
def llm():
    """A language model's endpoint, which fails until it is told what to answer."""
    with model.serving() as endpoint:
        yield endpoint
