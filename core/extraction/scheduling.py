"""From when a thing happens to when its notices go out."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from core.chinese.time import upcoming
from core.model.cycle import Cycle
from core.model.extraction import Content, Role, TriggerSpec
from core.wording import labels

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
USUAL_LEAD_MINUTES = 60

_SHORTER_LEADS = tuple(timedelta(minutes=minutes) for minutes in (60, 30, 10, 5, 1))
_FAR_DEADLINE_DAYS = 3
_MORNING, _EVENING = 9, 18

_Notice = tuple[datetime, Role]


def time_triggers(content: Content, now: datetime, *, inferred: bool) -> list[TriggerSpec]:
    """The notices for a dated thing, earliest first. There are none once it is past.

    `inferred` says that Kept chose the hour. An appointment with `items` is one to bring them to.
    """
    if content.event_time is None or _is_before(content.event_time, now):
        return []
    at = content.event_time.astimezone(now.tzinfo)
    notices = {
        moment.timestamp(): (moment, role) for moment, role in reversed(list(_notices(content, at, now)))
    }
    earliest = now.timestamp()
    return [
        time_trigger(moment, role, inferred=inferred or _is_own_idea(content, role, at - moment))
        for stamp, (moment, role) in sorted(notices.items())
        if stamp >= earliest
    ]


def _is_before(first: datetime, second: datetime) -> bool:
    """Within one zone `<` goes by the wall clock, which daylight saving can turn back."""
    return first.timestamp() < second.timestamp()


def time_trigger(moment: datetime, role: Role = "due", *, inferred: bool = False) -> TriggerSpec:
    """One notice at this moment."""
    return TriggerSpec(
        type="time",
        value=moment.isoformat(),
        confidence=0.8 if inferred else 0.95,
        label=labels.moment(moment, ahead=role in ("lead", "prepare")),
        role=role,
        inferred=inferred,
    )


def cycle_trigger(cycle: Cycle, now: datetime) -> TriggerSpec:
    """The trigger for a fixed or a fuzzy cycle, with its next three moments."""
    fuzzy = cycle.fuzzy is not None
    return TriggerSpec(
        type="periodic",
        value=cycle.rule,
        confidence=0.7 if fuzzy else 0.95,
        label=labels.cycle(cycle),
        upcoming=upcoming(cycle, now),
        inferred=fuzzy or not (cycle.times or cycle.unit in ("minute", "hour")),
    )


def _notices(content: Content, at: datetime, now: datetime) -> Iterator[_Notice]:
    if content.kind == "appointment" and content.items:
        yield _day_before(at, now), "prepare"
    minutes = content.lead_minutes
    if minutes is None and content.kind in ("appointment", "deadline") and not content.all_day:
        minutes = USUAL_LEAD_MINUTES
    if content.kind == "deadline" and (at.date() - now.date()).days >= _FAR_DEADLINE_DAYS:
        yield (at - DAY).replace(hour=_MORNING, minute=0, second=0), "lead"
    if not minutes:
        yield at, "due"
        return
    lead = timedelta(minutes=minutes)
    leads = [lead, *(shorter for shorter in _SHORTER_LEADS if shorter < lead)]
    for gap in leads:
        if _is_before(now, ahead := _ahead_of(at, gap)):
            yield ahead, "lead"
            break
    if lead >= DAY / 2 and content.kind == "appointment" and not content.all_day:
        yield _ahead_of(at, HOUR), "lead"
    yield at, "start" if content.kind == "appointment" and not content.all_day else "due"


def _ahead_of(at: datetime, gap: timedelta) -> datetime:
    """Days are counted on the wall clock, and hours as they really pass."""
    return at - gap if gap >= DAY else (at.astimezone(UTC) - gap).astimezone(at.tzinfo)


def _day_before(at: datetime, now: datetime) -> datetime:
    """The morning before, the evening before, or else as soon as is useful."""
    usual = ((at - DAY).replace(hour=hour, minute=0, second=0) for hour in (_MORNING, _EVENING))
    soon = min(now + HOUR, now + (at - now) / 2).replace(second=0, microsecond=0)
    return next((moment for moment in usual if moment > now), soon)


def _is_own_idea(content: Content, role: Role, ahead: timedelta) -> bool:
    return role == "prepare" or (content.kind == "deadline" and ahead > HOUR and not content.lead_minutes)
