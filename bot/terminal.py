"""The assistant in a terminal: buttons as numbered choices, reminders firing live."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from pathlib import Path
from uuid import uuid4

from bot.app import App
from core.model.errors import KeptError
from core.model.events import Event, Said, Tapped
from core.model.outgoing import Button, Document, Outgoing
from core.model.textfile import decode
from core.model.user import User
from core.runtime import lock
from core.runtime.channel import Channel
from core.runtime.clock import system_clock
from core.runtime.live import Runtime
from core.runtime.patience import together
from core.store import inbox, outbox
from core.wording import general

_QUIT = ("/quit", "/exit", "退出")


def render(message: Outgoing) -> str:
    """A message as terminal text. Control characters in a user's words stay inert."""
    text = "".join(
        char if char == "\n" or (char >= " " and not "\x7f" <= char <= "\x9f") else " "
        for char in message.text
    )
    lines = [f"🔔 {text}" if message.kind == "notification" else text]
    if buttons := [button for row in message.buttons for button in row]:
        lines.append("  ".join(f"[{number}] {button.label}" for number, button in enumerate(buttons, 1)))
    return "\n".join(lines)


class Terminal(Channel):
    def __init__(self, user: User) -> None:
        self._user = user
        self._choices: list[Button] = []
        self._ref: str | None = None

    def reaches(self, user: User) -> bool:
        return user.id == self._user.id

    async def send(self, user: User, message: Outgoing) -> str:
        print(render(message), end="\n\n", flush=True)
        if message.document:
            print(general.saved_as(_save(message.document)), end="\n\n", flush=True)
        self._choices = [button for row in message.buttons for button in row]
        self._ref = message.edits or uuid4().hex
        return self._ref

    def event(self, line: str) -> Event:
        """A bare number presses that button of the latest message."""
        now = system_clock()
        if line.isdecimal() and len(line) < 3 and 1 <= int(line) <= len(self._choices):
            return Tapped(at=now, ref=self._ref, data=self._choices[int(line) - 1].data)
        return Said(at=now, ref=uuid4().hex, text=line)


def _save(document: Document) -> str:
    path = Path(Path(document.name).name)
    while path.exists():
        path = path.with_stem(f"{path.stem}-1")
    path.touch(mode=0o600)
    path.write_bytes(document.content)
    return str(path)


async def _typed_lines() -> AsyncIterator[str]:
    """Read on a daemon thread, so that Ctrl-C does not wait for a line that never comes."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes]()

    def read() -> None:
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
            for data in source:
                loop.call_soon_threadsafe(lines.put_nowait, data)
        loop.call_soon_threadsafe(lines.put_nowait, b"")

    threading.Thread(target=read, daemon=True).start()
    while data := await lines.get():
        try:
            line = decode(data).strip()
        except KeptError:
            line = data.decode(errors="replace").strip()
        if line in _QUIT:
            return
        if line:
            yield line


async def chat(app: App) -> None:
    """Talk as the owner. Reminders are delivered here, unless a running bot delivers them."""
    user = await app.user()
    terminal = Terminal(user)
    with lock.if_free(app.settings.data_dir) as alone:
        print(general.TERMINAL if alone else general.TERMINAL_BESIDE_BOT, end="\n\n", flush=True)
        if alone:
            runtime = Runtime(app.assistant, app.jobs, terminal)
            await together(runtime.run(), _talk(app, user, terminal, runtime))
        else:
            await _talk(app, user, terminal, None)


async def _talk(app: App, user: User, terminal: Terminal, runtime: Runtime | None) -> None:
    async for line in _typed_lines():
        event = terminal.event(line)
        if runtime:
            await runtime.receive(user.id, event)
            await _answered(app, user)
        else:
            for message in await app.assistant.handle(user.id, event, system_clock()):
                await terminal.send(user, message)


async def _answered(app: App, user: User) -> None:
    """Wait for the reply, whose buttons the next line of a piped script may press."""
    while True:
        async with app.db.read() as tx:
            waiting = [one.user_id for one in await inbox.waiting(tx)]
            waiting += [one.message.user_id for one in await outbox.waiting(tx)]
        if user.id not in waiting:
            return
        await asyncio.sleep(0.02)
