"""What the assistant says."""

from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict


class Button(NamedTuple):
    label: str
    data: str
    """`verb:argument:…`, at most 64 bytes."""


Keyboard = list[list[Button]]


class Document(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    content: bytes


class Spot(BaseModel):
    """A place on the map, and how far the user was from it."""

    name: str
    lat: float
    lon: float
    metres: int | None = None


class Outgoing(BaseModel):
    """One message. Its text is plain: a front end escapes it, and hides what is in `hidden`."""

    user_id: int
    text: str
    kind: Literal["reply", "notification"] = "reply"
    buttons: Keyboard = []
    hidden: list[str] = []
    about: list[int] = []
    """The memories that it shows: a reply to it refers to them, and their erasure takes it along."""
    edits: str | None = None
    """The front end's name for an earlier message that this one replaces."""
    photo: str | None = None
    document: Document | None = None
    spot: Spot | None = None
    due: datetime | None = None
    """When a notification fell due, to measure lateness."""
