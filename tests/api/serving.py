"""The real `kept serve`, in a process of its own, on loopback."""

import asyncio
import itertools
import json
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from core.runtime.clock import system_clock
from core.store import tokens, users
from core.store.database import Database

KEPT = (sys.executable, "-m", "bot")


def environment(folder, allowed="*"):
    return {
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "KEPT_DATA_DIR": str(folder / "data"),
        "KEPT_OVERPASS_URL": "off",
        "KEPT_ALLOWED_USERS": allowed,
    }


class Server:
    def __init__(self, process, data, stack):
        self.process, self.data, self._stack = process, data, stack
        self._ids = itertools.count(1000)
        first = process.stderr.readline()
        assert '"started"' in first, first + process.stderr.read()
        self.url = json.loads(first)["url"]

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.Client(base_url=self.url, headers=headers, timeout=60, trust_env=False)
        return self._stack.enter_context(client)

    def in_store(self, work):
        async def run():
            async with Database.open(self.data) as db, db.write() as tx:
                return await work(tx)

        return asyncio.run(run())

    def new_user(self, telegram_id=None):
        """A client with the token of a user who has said nothing yet."""

        async def enrol(tx):
            user = await users.add(tx, "Asia/Shanghai", telegram_id=telegram_id or next(self._ids))
            return (await tokens.create(tx, user.id, "", system_clock()))[1]

        return self.client(self.in_store(enrol))


@contextmanager
def serving(folder, allowed="*"):
    options = {"env": environment(folder, allowed), "cwd": folder, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*KEPT, "serve", "--port", "0"], **options) as process, ExitStack() as stack:
        try:
            yield Server(process, folder / "data", stack)
        finally:
            process.kill()


def post(client, path, **body):
    response = client.post(path, json=body)
    assert response.status_code == 200, response.text
    return response.json()


def say(client, text):
    return post(client, "/say", text=text)
