"""Playing a script, and reporting each of the bot's messages."""

import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.app import App, open_app
from bot.script import NoSuchButton, Stage, Step
from bot.settings import Settings
from core.runtime import lock
from core.runtime.simulation import Delivered
from core.store import users


@asynccontextmanager
async def rehearsal(settings: Settings, data_dir: Path | None = None) -> AsyncIterator[App]:
    """Kept on a temporary database, or alone on the given one: a virtual clock must not share a schedule."""
    with TemporaryDirectory() as temporary:
        folder = data_dir or Path(temporary)
        with lock.held(folder):
            async with open_app(
                settings.model_copy(update={"data_dir": folder}), durable=bool(data_dir)
            ) as app:
                yield app


async def replay(app: App, steps: Sequence[Step]) -> AsyncIterator[dict[str, Any]]:
    stage = Stage(app, steps[0].at)
    for index, step in enumerate(steps):
        for delivered in await stage.wait_until(step.at):
            yield await _row(app, delivered, None)
        try:
            caused = await stage.play(step)
        except NoSuchButton:
            print(f"kept: event {index}: no button has {step.tap!r} in its label", file=sys.stderr)
            continue
        for delivered in caused:
            yield await _row(app, delivered, index)


async def _row(app: App, delivered: Delivered, index: int | None) -> dict[str, Any]:
    message = delivered.message
    async with app.db.read() as tx:
        user = await users.get(tx, message.user_id)
    return {
        "at": delivered.at.astimezone(user.zone).isoformat(),
        "user": user.telegram_id,
        "kind": message.kind,
        "event": index,
        "text": message.text,
        "buttons": [button.label for row in message.buttons for button in row],
    }
