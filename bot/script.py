"""Scripted events through the real assistant on a virtual clock: what `kept replay` and `kept demo` play."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import Annotated

from pydantic import AwareDatetime, BaseModel, Field

from bot.app import App
from core.model.events import Event, Located, Said, Tapped
from core.model.outgoing import Button
from core.runtime.simulation import Delivered, Simulation
from core.store import users


class Step(BaseModel):
    """One line of a script. With none of text, tap and location, time passes."""

    at: AwareDatetime
    user: int = Field(default=1, ge=1, le=2**62)
    text: str | None = None
    reply: bool = False
    edit: bool = False
    tap: str | None = None
    location: (
        tuple[Annotated[float, Field(ge=-90, le=90)], Annotated[float, Field(ge=-180, le=180)]] | None
    ) = None
    live: bool = False
    accuracy: float | None = Field(default=None, ge=0)


@dataclass
class _Screen:
    """What one user has in front of them."""

    user_id: int
    own: Said | None = None
    latest: str | None = None
    buttons: list[tuple[str, Button]] = field(default_factory=list)


class NoSuchButton(LookupError):
    pass


class Stage:
    """Plays steps as a person at a phone would. Users go by their Telegram ids."""

    def __init__(self, app: App, start: datetime) -> None:
        self._screens: dict[int, _Screen] = {}
        self._refs = count(1)
        self._run = f"{start.timestamp():.0f}"
        self.open(app, start)

    def open(self, app: App, now: datetime) -> None:
        """Go on with a Kept that has just started."""
        self.app = app
        self.simulation = Simulation(app.assistant, app.jobs, now)

    async def user_id(self, user: int) -> int:
        if user not in self._screens:
            async with self.app.db.write() as tx:
                known = await users.by_telegram_id(tx, user)
                known = known or await users.add(tx, self.app.settings.timezone, telegram_id=user)
            self._screens[user] = _Screen(known.id)
        return self._screens[user].user_id

    async def wait_until(self, at: datetime) -> list[Delivered]:
        return self._show(await self.simulation.advance(at))

    async def play(self, step: Step) -> list[Delivered]:
        """What the step itself causes. Call `wait_until(step.at)` first."""
        await self.user_id(step.user)
        event = self._event(step, self._screens[step.user])
        return await self.send(step.user, event) if event else []

    async def send(self, user: int, event: Event) -> list[Delivered]:
        return self._show(await self.simulation.send(await self.user_id(user), event))

    def _event(self, step: Step, screen: _Screen) -> Event | None:
        ref = f"in-{self._run}-{next(self._refs)}"
        if step.text is not None:
            text = step.text.encode(errors="replace").decode()
            if step.edit and screen.own:
                return screen.own.model_copy(update={"text": text, "edited": True})
            screen.own = Said(at=step.at, ref=ref, text=text, reply_to=screen.latest if step.reply else None)
            return screen.own
        if step.tap is not None:
            for holder, button in reversed(screen.buttons):
                if step.tap in button.label:
                    return Tapped(at=step.at, ref=holder, data=button.data)
            raise NoSuchButton(step.tap)
        if step.location:
            lat, lon = step.location
            return Located(
                at=step.at,
                ref="live" if step.live else ref,
                lat=lat,
                lon=lon,
                accuracy=step.accuracy,
                live=step.live,
            )
        return None

    def _show(self, delivered: list[Delivered]) -> list[Delivered]:
        for one in delivered:
            for screen in self._screens.values():
                if screen.user_id == one.message.user_id:
                    screen.latest = one.ref
                    # Within a message, the first fitting button is the one that a person would press.
                    screen.buttons += reversed(
                        [(one.ref, button) for row in one.message.buttons for button in row]
                    )
                    del screen.buttons[:-500]
        return delivered
