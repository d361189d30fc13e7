"""One event's transaction: who it is for, what it changes, and what it says back."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from core.model.events import Event, Said, Tapped
from core.model.memory import Memory
from core.model.outgoing import Button, Keyboard, Outgoing
from core.model.user import Abilities, Profile, User
from core.store import jobs, journal, memories, messages, outbox, state, users
from core.store.database import Tx
from core.wording import buttons

UNDO = Button(buttons.UNDO, "undo")
"""Put it on a reply, and it undoes all that the turn changed."""


@dataclass
class Turn:
    tx: Tx
    user: User
    event: Event
    clock: datetime
    abilities: Abilities
    heard_as: messages.MessageKind | None = "request"
    """How the user's message is filed, if at all. Only a statement is ever searched."""
    before: journal.Before = field(default_factory=journal.Before)
    sent: list[Outgoing] = field(default_factory=list)
    reworded: list[Memory] = field(default_factory=list)
    """After an edit, the memories that the new reading is to carry on from."""
    undoable: bool = True
    erased: bool = False
    direct: bool = False
    """The caller shows the replies itself, so whatever a job posts later would reach another channel."""

    @property
    def now(self) -> datetime:
        """The present, in the user's zone."""
        return self.clock.astimezone(self.user.zone)

    @property
    def said_at(self) -> datetime:
        """When the event was sent, in the user's zone. Relative times count from here."""
        return self.event.at.astimezone(self.user.zone)

    @property
    def text(self) -> str:
        """What the user said, if the event is a message."""
        return self.event.text if isinstance(self.event, Said) else ""

    def reply(
        self,
        text: str,
        buttons: Keyboard | None = None,
        *,
        about: Iterable[Memory] = (),
        in_place: bool = False,
    ) -> Outgoing:
        """Answer, hiding the secrets of the memories shown. `in_place` rewrites a tapped message."""
        shown = list(about)
        return self.send(
            Outgoing(
                user_id=self.user.id,
                text=text,
                buttons=[row for row in buttons or [] if row],
                hidden=[secret for memory in shown for secret in memory.secrets],
                about=[memory.id for memory in shown],
                edits=self.event.ref if in_place and isinstance(self.event, Tapped) else None,
            )
        )

    def confirm(
        self, text: str, about: Iterable[Memory], more: Keyboard | None = None, *, in_place: bool = False
    ) -> Outgoing:
        """Report an attempt at a change. Only one that took effect offers undo, or rewrites a message."""
        changed = bool(self.before)
        return self.reply(
            text, [*(more or []), [UNDO]] if changed else [], about=about, in_place=in_place and changed
        )

    def send(self, message: Outgoing) -> Outgoing:
        self.sent.append(message)
        return message

    async def save(self, memory: Memory) -> None:
        """Store a new or changed memory, undoably."""
        old = await memories.get(self.tx, self.user.id, memory.id) if memory.id else None
        await memories.save(self.tx, memory)
        self.before.memories.setdefault(memory.id, old)

    async def delete(self, memory: Memory) -> None:
        await memories.delete(self.tx, memory)
        self.before.memories.setdefault(memory.id, memory)

    async def memory(self, memory_id: int) -> Memory | None:
        return await memories.get(self.tx, self.user.id, memory_id)

    async def save_profile(self, profile: Profile) -> None:
        """Replace the user's profile with a changed copy, undoably."""
        self.before.profile = self.before.profile or self.user.profile
        self.user.profile = profile
        await users.save_profile(self.tx, self.user)

    async def expect(self, topic: str, **details: Any) -> None:
        """Offer the user's next message to this topic's handler in `routes.ANSWERS` first."""
        pending = {"topic": topic, "at": self.now.isoformat(), "details": details}
        await state.put(self.tx, self.user.id, "expected", pending)

    async def start_job(self, kind: str, payload: dict[str, Any], *, key: str | None = None) -> None:
        await jobs.add(self.tx, self.user.id, kind, payload, self.now, key=key)

    async def close(self, *, queue_replies: bool) -> None:
        """File the user's message, journal the change, and post what was said."""
        filed, change_id = False, None
        if isinstance(said := self.event, Said) and self.heard_as:
            touched = self.before.memories or [id_ for message in self.sent for id_ in message.about]
            await messages.add(
                self.tx,
                self.user.id,
                self.heard_as,
                said.text,
                said.at,
                ref=said.ref,
                spoken=said.spoken,
                about=touched,
            )
            filed = True
        if self.before and self.undoable:
            change_id = await journal.add(self.tx, self.user.id, self.before, self.now, by_message=filed)
        undo = Button(UNDO.label, f"undo:{change_id or 0}")
        for message in self.sent:
            message.buttons = [
                [undo if button == UNDO else button for button in row] for row in message.buttons
            ]
            await outbox.post(
                self.tx, message, self.now, queue=queue_replies or message.kind == "notification"
            )
