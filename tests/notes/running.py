"""The `kept` command, run in this process, and files sent to the bot."""

import asyncio
import json
import sys
from base64 import b64encode
from dataclasses import dataclass

from bot.cli import main
from core.model.events import JobDone


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Command:
    def __init__(self, monkeypatch, capfd):
        self.monkeypatch, self.capfd = monkeypatch, capfd

    def __call__(self, *args, data=None):
        if data:
            self.monkeypatch.setenv("KEPT_DATA_DIR", str(data))
        self.monkeypatch.setattr(sys, "argv", ["kept", *map(str, args)])
        try:
            main()
        except SystemExit as stopped:
            sys.stdout.flush()
            return Ran(stopped.code or 0, *self.capfd.readouterr())
        raise AssertionError("a command always exits")

    async def beside(self, chat, *args):
        """On a running chat's database."""
        return await asyncio.to_thread(self, *args, data=chat.settings.data_dir)


async def send_file(chat, name, content, user=1):
    data = content.encode() if isinstance(content, str) else content
    fetched = JobDone(
        at=chat.now, kind="download", result={"name": name, "content": b64encode(data).decode()}
    )
    return await chat.send(fetched, user)


def write_files(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def read_notes(folder):
    return {file.relative_to(folder).as_posix(): file.read_text("utf-8") for file in folder.rglob("*.md")}
