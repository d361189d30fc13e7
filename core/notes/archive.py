"""Everything that a user has, as one JSON document."""

from datetime import datetime
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, Field, ValidationError, field_validator, model_validator
from pydantic_core import from_json

from core.model.cycle import Cycle
from core.model.errors import KeptError
from core.model.memory import Memory, Trigger
from core.model.user import Profile, User
from core.model.zones import zone_name
from core.recall.calendar_export import export_imported
from core.store import memories, messages, notes
from core.store.database import Tx
from core.store.messages import MessageKind

VERSION = 1


def _sound(moment: datetime) -> datetime:
    if moment.tzinfo is None:
        raise ValueError("a time needs its offset, such as +08:00")
    if not 2 <= moment.year <= 9998:
        raise ValueError("the year is out of range")
    return moment


Moment = Annotated[datetime, AfterValidator(_sound)]


class ArchivedMemory(Memory):
    """A memory checked well enough that the scheduler can trust it, wherever the file has been."""

    user_id: int = Field(default=0, exclude=True)

    @model_validator(mode="after")
    def _schedulable(self) -> Self:
        values = [value for part in (self, *self.triggers) for value in vars(part).values()]
        values += [item for value in values if isinstance(value, list) for item in value]
        for value in (*values, *map(_named_moment, self.triggers)):
            if isinstance(value, datetime):
                _sound(value)
        spans = [
            self.lasts_minutes,
            self.lead_minutes,
            self.nag_minutes,
            *(trigger.ahead_days * 1440 for trigger in self.triggers),
        ]
        if not all(0 <= minutes <= 10_000_000 for minutes in filter(None, spans)):
            raise ValueError("a lead or an interval is out of range")
        return self


def _named_moment(trigger: Trigger) -> datetime | None:
    if trigger.type == "periodic":
        try:
            Cycle.parse(trigger.value)
        except KeptError as error:
            raise ValueError(str(error)) from None
    return datetime.fromisoformat(trigger.value) if trigger.type == "time" else None


class ArchivedMessage(BaseModel):
    id: int = 0
    kind: MessageKind = "statement"
    text: str
    at: Moment
    spoken: bool = False
    retracted: bool = False
    about: list[int] = []


class ArchivedNote(BaseModel):
    path: str
    text: str
    memory: int | None = None


class Archive(BaseModel):
    """`messages` are the user's, `replies` are Kept's, and `calendar` is the imported events as iCalendar."""

    kept_export: int = VERSION
    settings: Profile | None = None
    memories: list[ArchivedMemory]
    messages: list[ArchivedMessage] = []
    replies: list[ArchivedMessage] = []
    notes: list[ArchivedNote] = []
    calendar: str | None = None

    @field_validator("settings")
    @classmethod
    def _usable(cls, profile: Profile | None) -> Profile | None:
        if profile is None:
            return None
        if not (zone := zone_name(profile.timezone)):
            raise ValueError(f"{profile.timezone!r} is not a time zone")
        if not all(abs(place.lat) <= 90 and abs(place.lon) <= 180 for place in profile.places.values()):
            raise ValueError("a saved place is off the map")
        if any(clock and clock.tzinfo for clock in (profile.digest_at, *(profile.quiet or ()))):
            raise ValueError("a clock time has no offset")
        return profile.model_copy(update={"timezone": zone})

    def as_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"


async def export_archive(tx: Tx, user: User) -> Archive:
    mentions = await messages.mentions(tx, user.id)
    # Messages first: a memory made meanwhile by a running bot is then never missing from under one.
    dialogue = await messages.everything(tx, user.id)
    stored = await notes.everything(tx, user.id)
    archive = Archive.model_construct(
        settings=user.profile,
        memories=[ArchivedMemory.model_construct(**vars(m)) for m in await memories.everything(tx, user.id)],
        notes=[ArchivedNote(path=note.path, text=note.text, memory=note.memory_id) for note in stored],
        calendar=await export_imported(tx, user),
    )
    for message in dialogue:
        fields = vars(message) | {
            "at": message.at.astimezone(user.zone),
            "about": mentions.get(message.id, []),
        }
        (archive.messages if message.from_user else archive.replies).append(ArchivedMessage(**fields))
    return archive


def read_archive(text: str) -> Archive:
    """Raises `KeptError`, naming the entry at fault, for anything that is not a sound export."""
    try:
        data = from_json(text.encode(errors="replace"), allow_inf_nan=False)
    except ValueError as error:
        raise KeptError(f"not valid JSON: {error}") from None
    if not isinstance(data, dict) or "memories" not in data:
        raise KeptError('not a Kept export: it has no "memories"')
    if isinstance(version := data.get("kept_export"), int) and version > VERSION:
        raise KeptError("this export is from a newer Kept: upgrade first")
    try:
        return Archive.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        where = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
        raise KeptError(f"{where[1:]}: {first['msg'].removeprefix('Value error, ')}") from None
