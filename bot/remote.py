"""What the HTTP API and the MCP server share: one user's door to the assistant, and its answers as data."""

import sqlite3
from base64 import b64encode
from datetime import datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from bot.app import App
from core.model.errors import KeptError
from core.model.events import Event, Said
from core.model.extraction import Kind, MemoryType, TriggerType
from core.model.limits import MESSAGE_CHARS
from core.model.memory import Memory, Status
from core.model.outgoing import Outgoing
from core.model.user import User
from core.notes import service
from core.notes.notebook import ValidationReport
from core.runtime.clock import system_clock
from core.store import faults, memories, schema
from core.triggers import agenda
from core.wording.memories import line

_RECALL = "/recall "
_NAME_CHARS = 500

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MESSAGE_CHARS)]
Question = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MESSAGE_CHARS - len(_RECALL))
]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=_NAME_CHARS)]
Share = Annotated[float, Field(ge=0, le=1, description="The share of notes that makes a field optional.")]


class TriggerView(BaseModel):
    type: TriggerType
    value: str


class MemoryView(BaseModel):
    id: int
    type: MemoryType
    kind: Kind
    status: Status
    summary: str
    line: str = Field(description="As a list shows it.")
    group: agenda.Group | None = Field(description="Where an open one stands in the list.")
    event_time: datetime | None
    next_reminder: datetime | None
    open_items: list[str]
    triggers: list[TriggerView]
    secret: bool

    @classmethod
    def of(cls, memory: Memory, now: datetime) -> "MemoryView":
        event_time, next_reminder = (
            at and at.astimezone(now.tzinfo) for at in (memory.event_time, memory.next_fire_at)
        )
        return cls(
            **memory.model_dump(include={"id", "type", "kind", "status", "summary", "secret", "triggers"}),
            line=line(memory, now),
            group=agenda.group(memory, now) if memory.status == "open" else None,
            event_time=event_time,
            next_reminder=next_reminder,
            open_items=memory.open_items,
        )


class ButtonView(BaseModel):
    label: str
    data: str = Field(description="Post it to /tap to press the button.")


class FileView(BaseModel):
    name: str
    base64: str


class MessageView(BaseModel):
    kind: Literal["reply", "notification"]
    text: str
    buttons: list[ButtonView]
    hidden: list[str] = Field(description="The passwords and numbers in the text, for a client to cover.")
    file: FileView | None

    @classmethod
    def of(cls, message: Outgoing) -> "MessageView":
        file = message.document
        return cls(
            kind=message.kind,
            text=message.text,
            buttons=[ButtonView(label=label, data=data) for row in message.buttons for label, data in row],
            hidden=message.hidden,
            file=FileView(name=file.name, base64=b64encode(file.content).decode()) if file else None,
        )


class Reply(BaseModel):
    text: str = Field(description="All that Kept says, ready to show or speak. It may be empty.")
    messages: list[MessageView]
    memories: list[MemoryView] = Field(description="Those that the messages are about, as they now stand.")


class Listing(BaseModel):
    text: str = Field(description="One line for each, ready to show or speak.")
    total: int
    memories: list[MemoryView]


class Remote:
    """Acts as one user. Replies come back to the caller; the running bot delivers notifications."""

    def __init__(self, app: App, user: User) -> None:
        self.app, self.user = app, user
        self.now = system_clock().astimezone(user.zone)

    async def send(self, event: Event) -> Reply:
        sent = await self.app.assistant.handle(self.user.id, event, self.now)
        ids = dict.fromkeys(id_ for message in sent for id_ in message.about)
        async with self.app.db.read() as tx:
            about = await memories.get_many(tx, self.user.id, ids)
        return Reply(
            text="\n\n".join(message.text for message in sent if message.text),
            messages=[MessageView.of(message) for message in sent],
            memories=[MemoryView.of(memory, self.now) for memory in about],
        )

    async def say(self, text: str) -> Reply:
        return await self.send(Said(at=self.now, text=text))

    async def recall(self, question: str) -> Reply:
        return await self.say(_RECALL + question)

    async def listing(self, offset: int, limit: int) -> Listing:
        async with self.app.db.read() as tx:
            entries = agenda.in_order(await memories.all_open(tx, self.user.id), self.now)
        shown = [MemoryView.of(memory, self.now) for _, memory in entries[offset : offset + limit]]
        return Listing(text="\n".join(one.line for one in shown), total=len(entries), memories=shown)

    async def validate(
        self, entity_type: str | None, identifier: str | None, *, strict: bool
    ) -> ValidationReport:
        if entity_type and identifier:
            raise KeptError("Give entity_type or identifier, not both.")
        async with self.app.db.read() as tx:
            return await service.validate(tx, self.user, entity_type or identifier, strict=strict)


def storage_fault(app: App, error: sqlite3.Error) -> str:
    """What a caller is told when the database fails."""
    if faults.is_damage(error):
        return str(schema.damaged(app.db.path, str(error)))
    return f"The database cannot be used just now ({error}). Try again."
