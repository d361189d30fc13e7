"""The assistant in a terminal: buttons as numbered choices, reminders firing live."""

import asyncio
import codecs
import re
import sys
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from itertools import chain, count
from pathlib import Path
from uuid import uuid4

from bot.app import App
from core.dialogue.exporting import EXPORT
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
from core.store import inbox, jobs
from core.wording import general

_QUIT = ("/quit", "/exit", "退出")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def render(message: Outgoing) -> str:
    """A message as terminal text. Control characters in a user's words stay inert."""
    lines = [f"🔔 {message.text}" if message.kind == "notification" else message.text]
    if buttons := [button for row in message.buttons for button in row]:
        lines.append("  ".join(f"[{number}] {button.label}" for number, button in enumerate(buttons, 1)))
    return _CONTROL.sub(" ", "\n".join(lines))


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
            try:
                print(general.saved_as(_save(message.document)), end="\n\n", flush=True)
            except OSError as error:
                print(
                    f"kept: cannot save the file here ({error.strerror}); use `kept export`.", file=sys.stderr
                )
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
    wanted = Path(Path(document.name).name)
    names = chain([wanted], (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(1)))
    path = next(name for name in names if not name.exists())
    path.touch(mode=0o600)
    path.write_bytes(document.content)
    return str(path)


def _lines() -> Iterator[str]:
    """Standard input, each line as it comes. A file in UTF-16 cannot be cut at bytes, so is read whole."""
    if not sys.stdin:
        return
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as source:
        for data in source:
            if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                yield from (data + source.readall()).decode("utf-16", "replace").split("\n")
                continue
            try:
                yield decode(data)
            except KeptError:
                yield data.decode(errors="replace")


async def _typed_lines() -> AsyncIterator[str]:
    """Read on a daemon thread, so that Ctrl-C does not wait for a line that never comes."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str]()

    def read() -> None:
        # A terminal that has gone away raises OSError; a loop that has closed, RuntimeError.
        with suppress(RuntimeError):
            with suppress(OSError):
                for line in _lines():
                    loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, _QUIT[0])

    threading.Thread(target=read, daemon=True).start()
    while (line := (await lines.get()).strip()) not in _QUIT:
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
            async with _exports_end_here(app, user):
                await together(runtime.run(), _talk(app, user, terminal, runtime))
        else:
            await _talk(app, user, terminal, None)


@asynccontextmanager
async def _exports_end_here(app: App, user: User) -> AsyncIterator[None]:
    """Drop the exports that this chat leaves unfinished, which the next bot would send to Telegram."""
    async with app.db.read() as tx:
        inherited = {job.id for job in await jobs.of_kind(tx, user.id, EXPORT)}
    try:
        yield
    finally:
        async with app.db.write() as tx:
            for job in await jobs.of_kind(tx, user.id, EXPORT):
                if job.id not in inherited:
                    await jobs.remove(tx, job)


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
    """Wait for the reply, whose buttons the next line of a piped script may press, and for any file."""
    while True:
        async with app.db.read() as tx:
            if not await inbox.is_owed_a_reply(tx, user.id, EXPORT):
                return
        await asyncio.sleep(0.02)
