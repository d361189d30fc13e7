"""Whether what was found has a time to answer with, and whether that time is still to come."""

from datetime import datetime, timedelta

from core.planning.focus import Focus
from core.recall.entries import Entry
from core.recall.ranking import Hit, gives_in
from core.recall.senses import asks_when_they_meet
from core.wording import times

_DAY = 24 * 60


def is_over(entry: Entry, now: datetime) -> bool:
    """Whether all that it speaks of is finished, or was to take place before today."""
    today = now.replace(hour=0, minute=0)
    return bool(entry.memories) and all(
        one.status == "done" or (one.kind == "appointment" and (one.event_time or now) < today)
        for one in entry.memories
    )


def lacks_the_time(hit: Hit, focus: Focus) -> bool:
    """Asked when, it is a task that has no time and tells of none."""
    undated = all(
        one.type == "action"
        and one.status == "open"
        and not (one.event_time or one.cycle or one.next_fire_at)
        for one in hit.entry.memories
    )
    return (
        focus.wanted == "time"
        and bool(hit.entry.memories)
        and undated
        and not gives_in(focus, hit.section.plain)
    )


def notes_for(focus: Focus, chosen: list[Hit], read: list[Hit]) -> list[Hit]:
    """What is still to be done for the meeting whose time is asked: 周总的会带样品."""
    if not asks_when_they_meet(focus):
        return []
    shown = [memory for hit in chosen for memory in hit.entry.memories]
    people = {name for one in shown if one.kind == "appointment" for name in one.people}
    return [
        hit
        for hit in read
        if hit.sure
        and hit.entry.memory
        and hit.entry.memory not in shown
        and people & set(hit.section.people)
        and lacks_the_time(hit, focus)
    ]


def whole_stay(entry: Entry, when: datetime | None, now: datetime) -> str:
    """From the first day to the last, for what takes several."""
    memory = entry.memory
    if not (memory and when and when == memory.event_time and (memory.lasts_minutes or 0) >= _DAY):
        return ""
    return times.span(when, timedelta(minutes=memory.lasts_minutes or 0), now, all_day=entry.all_day)
