"""What happens to the assistant. Events wait in the inbox as JSON, so fields are only ever added."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field


class _Event(BaseModel):
    at: datetime
    """When it was sent, which may be long before it is handled. For an edit: when first sent."""
    ref: str | None = None
    """The front end's name for the message."""


class Said(_Event):
    """A message, a command, a caption or a transcript."""

    event: Literal["said"] = "said"
    text: str
    reply_to: str | None = None
    edited: bool = False
    spoken: bool = False
    photo: str | None = None
    sender: str | None = None
    """Who first sent a forwarded message; `at` is then when they did."""


class Tapped(_Event):
    """A button press; `ref` is the message that holds the button."""

    event: Literal["tapped"] = "tapped"
    data: str


class Located(_Event):
    """A pin, a venue, or a live-location update."""

    event: Literal["located"] = "located"
    lat: float = Field(ge=-90, le=90)
    lon: float = Field(ge=-180, le=180)
    accuracy: float | None = Field(default=None, ge=0)
    live: bool = False
    title: str | None = None


class StoppedSharing(_Event):
    event: Literal["stopped_sharing"] = "stopped_sharing"


class Attached(_Event):
    """A recording or a file that the front end has yet to fetch."""

    event: Literal["attached"] = "attached"
    media: Literal["audio", "document", "other"]
    file_id: str = ""
    name: str = ""
    size: int = 0
    seconds: int = 0
    caption: str = ""
    reply_to: str | None = None
    sender: str | None = None


class JobDone(_Event):
    """The result of slow work that a turn started."""

    event: Literal["job_done"] = "job_done"
    kind: str
    result: dict[str, Any] = {}


class JobFailed(_Event):
    """Slow work has failed: for the first time, or, when `final`, for good."""

    event: Literal["job_failed"] = "job_failed"
    kind: str
    payload: dict[str, Any] = {}
    reason: str = ""
    final: bool = True


Event = Annotated[
    Said | Tapped | Located | StoppedSharing | Attached | JobDone | JobFailed, Field(discriminator="event")
]
