import pytest

from bot.telegram.client import open_client
from tests.standins.bot_process import BotProcess
from tests.standins.telegram import TOKEN, BotApi


@pytest.fixture
def api():
    with BotApi() as api:
        yield api


@pytest.fixture
def kept(api, tmp_path):
    with BotProcess(api, tmp_path) as process:
        yield process


@pytest.fixture
async def client(api, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    async with open_client(TOKEN, api.url) as client:
        yield client
