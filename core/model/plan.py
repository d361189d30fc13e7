"""What a message needs from memory. Published as schemas/context-plan.schema.json."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from core.model.times import PeriodLabel

QueryType = Literal[
    "personal_temporal_recall", "memory_lookup", "profile_only", "general_chat", "task_execution"
]
TemporalMode = Literal["OCCURRED_IN", "MENTIONED_IN", "PLANNED_IN", "CREATED_IN", "DUE_IN", "AMBIGUOUS"]
TargetType = Literal[
    "calendar_event", "event", "schedule", "todo", "commitment", "decision", "mention", "important_event"
]
Source = Literal["calendar", "chat", "meinput", "memory_v2"]
StatusFilter = Literal["any", "unresolved", "planned", "completed"]
Grouping = Literal["importance", "time", "source", "type"]
Need = Literal["REQUIRED", "OPTIONAL", "SKIP"]
Weight = Annotated[float, Field(ge=0, le=1)]

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
"""Where `mention_range` starts when the text names no time of saying."""
BY_EVENT: tuple[TemporalMode, ...] = ("OCCURRED_IN", "PLANNED_IN", "DUE_IN")
"""The modes that select by `event_range`."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class TimeRange(_Part):
    start: AwareDatetime
    end: AwareDatetime
    """Exclusive."""

    def holds(self, moment: datetime | None) -> bool:
        return moment is not None and self.start <= moment < self.end


class Times(_Part):
    mention_range: TimeRange
    event_range: TimeRange | None = None
    relative_label: PeriodLabel | None = None


class Target(_Part):
    type: TargetType
    weight: Weight


class Retrieval(_Part):
    source: Source
    query_type: str
    """How the source is searched: `events`, `commitments_and_decisions`, `important_mentions`, or `all`."""
    expanded_queries: list[Annotated[str, Field(max_length=128)]] = []
    weight: Weight
    skip_below: Weight = 0.3


class Filters(_Part):
    importance_min: Weight = 0
    status: StatusFilter = "any"
    participants: list[str] = []


class Output(_Part):
    group_by: Grouping = "time"
    dedupe: bool = True
    timeline: bool = True
    wide_recall: bool = True
    max_items: int = Field(default=50, ge=1, le=200)


class ContextNeeds(_Part):
    user_snapshot: Need
    temporal_recall: Need
    memory_retrieval: Need


class PlannerMeta(_Part):
    level: Literal["cheap_router", "semantic_planner"] = "cheap_router"
    rule_hits: list[str] = []
    confidence: Weight = 0.5


class ContextPlan(_Part):
    query_type: QueryType
    time: Times
    temporal_mode: TemporalMode
    targets: list[Target] = Field(min_length=1)
    sources: dict[Source | Literal["email", "browser", "tasks", "git"], Weight]
    retrievals: list[Retrieval]
    filters: Filters = Field(default_factory=Filters)
    output: Output = Field(default_factory=Output)
    context_needs: ContextNeeds
    planner_meta: PlannerMeta = Field(default_factory=PlannerMeta)

    @property
    def is_question(self) -> bool:
        """Whether memory is asked."""
        return self.query_type not in ("general_chat", "task_execution")

    @property
    def period(self) -> TimeRange | None:
        """The stretch of time that the question is about, if it names one."""
        said = self.time.mention_range if self.time.mention_range.start > EPOCH else None
        if self.temporal_mode in ("MENTIONED_IN", "CREATED_IN"):
            return said
        return self.time.event_range or said

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json")
