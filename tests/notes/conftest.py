import pytest


@pytest.fixture
def kept(monkeypatch, capfd):
    from tests.notes.running import Command

    return Command(monkeypatch, capfd)
