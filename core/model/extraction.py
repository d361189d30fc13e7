"""What a message is understood as. Published as schemas/extraction.schema.json."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

MemoryType = Literal["action", "intent", "knowledge", "recurring"]
TriggerType = Literal["time", "location", "person", "periodic"]
Kind = Literal[
    "task", "purchase", "appointment", "deadline", "wish", "anniversary", "fact", "event", "decision", "note"
]
Role = Literal["due", "lead", "start", "prepare", "snooze", "nag"]

SELF = "我"
"""The subject of the user's own facts."""


class Fact(BaseModel):
    """One attribute of one person, thing or place."""

    subject: str = Field(description="Who or what it is about, as said; 我 for the user.")
    attribute: str = Field(description="A canonical name: 位置, 电话, 密码, 生日, 过敏, 喜欢, 就职于, …")
    value: str
    subject_type: Literal["人物", "物品", "地点"] = "物品"
    single: bool = Field(default=False, description="A new value replaces the old one.")
    relation: bool = Field(default=False, description="The value names another person, thing or place.")
    negated: bool = Field(
        default=False, description="It no longer holds, and retires the fact that it names."
    )


class TriggerSpec(BaseModel):
    """When a memory should come back."""

    type: TriggerType
    value: str = Field(
        description="time: the notification's ISO moment. periodic: a fuzzy cycle or a recurrence rule. "
        "location: a kind, a saved place, a brand or a shop's name. person: the name as said."
    )
    confidence: float = Field(default=0.9, ge=0, le=1)
    label: str = ""
    upcoming: list[datetime] = Field(
        default_factory=list, description="A periodic trigger's next three moments."
    )
    role: Role = Field(
        default="due",
        description="due: the thing itself. lead: ahead of an appointment or deadline. start: as it begins. "
        "prepare: get something the day before a meeting. snooze and nag are added in conversation.",
    )
    inferred: bool = Field(default=False, description="Kept chose the hour, so quiet hours may hold it.")
    leaving: bool = Field(default=False, description="A location trigger fires on leaving, not on arrival.")
    ahead_days: int = Field(default=0, description="A periodic trigger also fires this many days ahead.")


class Content(BaseModel):
    """What a memory says, apart from its triggers and its life in the store."""

    type: MemoryType
    summary: str
    display: str = Field(description="The notification's text: at most 15 characters when it has a trigger.")
    kind: Kind = Field(default="note", description="A finer class than the type.")
    event_time: datetime | None = Field(default=None, description="When the thing happens or is due.")
    all_day: bool = Field(default=False, description="A day was named, with no clock time or part of day.")
    lasts_minutes: int | None = Field(
        default=None,
        description="How long after `event_time` it ends, if that was said. Whole days name the last day.",
    )
    entities: list[str] = Field(default_factory=list)
    people: list[str] = Field(
        default_factory=list, description="The people who take part or are spoken of, as said."
    )
    items: list[str] = Field(default_factory=list, description="Things to tick off singly.")
    facts: list[Fact] = Field(default_factory=list)
    importance: float = Field(default=0.5, ge=0, le=1)
    secret: bool = False
    secrets: list[str] = Field(
        default_factory=list, description="The passwords and numbers themselves, as typed."
    )
    confidence: float = Field(default=0.5, ge=0, le=1)
    source: str = Field(default="", description="The part of the message that this came from, as typed.")
    lead_minutes: int | None = Field(default=None, description="How far ahead an appointment is announced.")
    nag_minutes: int | None = Field(default=None, description="Repeat this often until it is done.")
    offer_nag: bool = Field(default=False, description="A medicine or a deadline: offer to repeat it.")


class Draft(Content):
    """A memory as read from a message, not yet stored."""

    triggers: list[TriggerSpec] = Field(default_factory=list)
    ask: Literal["when", "past", "impossible", "night"] | None = Field(
        default=None, description="A reminder is wanted, and this is why it has no usable time."
    )
    alternative: datetime | None = Field(default=None, description="A close second reading of the time.")
    alternative_rule: str | None = Field(default=None, description="A close second reading of the cycle.")


class TimeRead(BaseModel):
    """A time expression as said, before any lead."""

    text: str
    start: datetime


class Extraction(BaseModel):
    """The memories and times in one message."""

    memories: list[Draft] = Field(default_factory=list)
    times: list[TimeRead] = Field(default_factory=list)
    engine: Literal["rules", "model"] = "rules"

    @property
    def has_triggers(self) -> bool:
        """Something in it is to come back, now or once its time is known."""
        return any(draft.triggers or draft.ask for draft in self.memories)
