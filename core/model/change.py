"""A change to a memory, however it was asked for."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel

Verb = Literal[
    "finish",
    "cancel",
    "move",
    "snooze",
    "lead",
    "skip",
    "pause",
    "resume",
    "nag",
    "calm",
    "rewrite",
    "add",
    "keep",
    "end",
]
Days = Literal["weekend", "weekdays", "workdays"]


class Change(BaseModel):
    """What to do to a memory."""

    verb: Verb
    items: list[str] = []
    """Only these items of a list."""
    when: str = ""
    """The new time, in words. With `cancel`: when a one-off thing is to be done instead."""
    to: datetime | None = None
    """The new time, when it is known already."""
    period: tuple[datetime, datetime] | None = None
    """The stretch of time that was named: of a cycle, only the occurrences in it are meant."""
    this_time: bool = False
    """Of a cycle, only the occurrence that has just been announced, or else the next."""
    days: Days | None = None
    """Of a daily cycle, only these days move, and they do so for good."""
    since: datetime | None = None
    """A cycle moves for good, but not before this."""
    as_well: bool = False
    """A new lead stands beside the old, not in its place."""
    minutes: int | None = None
    old: str = ""
    new: str = ""
    """For a rewrite: the words that take the place of `old`, or of all."""
