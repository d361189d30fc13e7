"""A stored memory, with its triggers."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from core.model.extraction import Content, Fact, TriggerSpec, TriggerType

Status = Literal["open", "kept", "done", "cancelled", "replaced"]
"""Knowledge is `kept` until a newer fact has `replaced` it; the other types start `open`."""


class Trigger(TriggerSpec):
    """A trigger in the schedule. One that waits on a place or a person has no `fire_at`."""

    fire_at: datetime | None = None
    fired_at: datetime | None = None
    skipped: list[tuple[datetime, datetime]] = Field(default_factory=list)
    """Stretches, each up to but not including its end, in which a cycle stays silent."""
    meeting: datetime | None = None
    """The dated meeting that a person trigger is set for."""
    announced: list[datetime] = Field(default_factory=list)
    """The latest meetings that it has fired ahead of."""


class Memory(Content):
    """One need or one piece of knowledge. It is read, changed and saved as a whole."""

    id: int = 0
    user_id: int
    status: Status
    said_at: datetime
    created_at: datetime
    closed_at: datetime | None = None
    triggers: list[Trigger] = Field(default_factory=list)
    done_items: list[str] = Field(default_factory=list)
    done_at: list[datetime] = Field(default_factory=list)
    """When a cycle's latest occurrences were done, oldest first."""
    retired_facts: list[int] = Field(default_factory=list)
    """The positions in `facts` of those that are history."""
    paused: bool = False
    alternative_rule: str | None = None
    """A close second reading of its cycle, one tap away."""
    photo: str | None = None
    sender: str | None = None
    """Who first sent a forwarded message."""

    @property
    def open_items(self) -> list[str]:
        return [item for item in self.items if item not in self.done_items]

    @property
    def current_facts(self) -> list[Fact]:
        return [fact for at, fact in enumerate(self.facts) if at not in self.retired_facts]

    @property
    def armed(self) -> bool:
        return self.status == "open" and not self.paused

    @property
    def next_fire_at(self) -> datetime | None:
        moments = [trigger.fire_at for trigger in self.triggers if trigger.fire_at]
        return min(moments) if moments and self.armed else None

    @property
    def cycle(self) -> Trigger | None:
        return next(iter(self.triggers_of("periodic")), None)

    def triggers_of(self, type: TriggerType) -> list[Trigger]:
        return [trigger for trigger in self.triggers if trigger.type == type]
