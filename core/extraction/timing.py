"""From a need's time expressions to its triggers. Both engines end here."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from core.chinese.normalise import normalise
from core.extraction.scheduling import DAY, cycle_trigger, time_trigger, time_triggers
from core.extraction.vocabulary import Cue
from core.model.cycle import Cycle
from core.model.extraction import Draft
from core.model.times import TimeExpression

ANNIVERSARY_DAYS_AHEAD = 3

_THROUGH = Cue("[^等直] ?[到至~\u2013\u2014-].")
_ATTENDED = Cue("(?:<appointment>|<together>)(?![单表卡证票]|报告|材料|通知)")
_CLOSING_TIME = Cue("下班|放学|中午")
_TRAVEL_LEADS = (
    (Cue("<flight>|飞[^机]{2}"), 180),
    (Cue("<train>|(?<![a-z])[gdkzt]\\d{2,4}(?:次|[去回到]|$)"), 120),
)


def schedule(
    draft: Draft,
    times: Sequence[TimeExpression],
    now: datetime,
    *,
    notice: TimeExpression | None = None,
    requested: bool = False,
) -> Draft:
    """The draft with its event time, its time or periodic triggers, and any question about when.

    `draft.type` and `draft.kind` say what the need is, and may change with what the times say. `times` are
    the time of the thing itself, with any lead and nag. `notice` is a time said on 提醒我, which is kept to
    the minute. `requested` says that a reminder was asked for.
    """
    draft = draft.model_copy(update={"triggers": [trigger.model_copy() for trigger in draft.triggers]})
    return schedule_in_place(draft, times, now, notice=notice, requested=requested)


def schedule_in_place(
    draft: Draft,
    times: Sequence[TimeExpression],
    now: datetime,
    *,
    notice: TimeExpression | None = None,
    requested: bool = False,
) -> Draft:
    """As `schedule`, for a draft that is still being written, and so need not be copied."""
    first = {"moment" if time.kind == "cycle" else time.kind: time for time in reversed(times)}
    when, lead, nag = first.get("moment"), first.get("lead"), first.get("nag")
    if nag and nag.offset:
        draft.nag_minutes = max(_minutes(nag.offset), 1)
    if notice and (when is None or notice.cycle or not _is_ahead_of(notice, when)):
        when, notice = notice, None
        draft.kind = "task" if draft.kind == "appointment" else draft.kind
        exact = True
    else:
        exact = False

    if draft.type == "knowledge":
        _date_knowledge(draft, when)
    elif when is None:
        _start_nagging(draft, now)
    elif when.problem:
        draft.ask = when.problem
    elif draft.kind == "anniversary":
        _every_year(draft, when, lead, now)
    elif when.cycle:
        _repeat(draft, when, lead, now)
    elif not (when.vague and draft.type == "intent"):
        _once(draft, when, lead, notice, now, exact=exact, requested=requested)

    if requested and draft.type != "knowledge" and not draft.triggers and draft.ask is None:
        draft.ask = "when"
    return draft


def _minutes(length: timedelta) -> int:
    return round(length.total_seconds() / 60)


def _is_ahead_of(notice: TimeExpression, when: TimeExpression) -> bool:
    return notice.start is not None and when.start is not None and notice.start <= when.start


def _is_all_day(time: TimeExpression) -> bool:
    return not (time.has_clock or time.has_part)


def _date_knowledge(draft: Draft, when: TimeExpression | None) -> None:
    if when and when.kind == "moment" and when.start:
        draft.event_time, draft.all_day = when.start, _is_all_day(when)


def _start_nagging(draft: Draft, now: datetime) -> None:
    """每10分钟催我 with no other time starts ten minutes from now."""
    if draft.nag_minutes:
        draft.event_time = datetime.fromtimestamp(now.timestamp() + 60 * draft.nag_minutes, now.tzinfo)
        draft.triggers.append(time_trigger(draft.event_time))


def _every_year(draft: Draft, when: TimeExpression, lead: TimeExpression | None, now: datetime) -> None:
    if when.start is None:
        return
    cycle = (
        when.cycle or when.yearly or Cycle("year", months=(when.start.month,), monthdays=(when.start.day,))
    )
    trigger = cycle_trigger(cycle, now)
    trigger.ahead_days = (
        lead.offset.days if lead and lead.offset and lead.offset >= DAY else ANNIVERSARY_DAYS_AHEAD
    )
    draft.type = "recurring"
    draft.triggers.append(trigger)


def _repeat(draft: Draft, when: TimeExpression, lead: TimeExpression | None, now: datetime) -> None:
    assert when.cycle is not None
    notices = _led(when.cycle, lead)
    trigger = cycle_trigger(notices, now)
    if trigger.upcoming:
        if when.has_clock and notices.times != when.cycle.times:
            draft.summary += f"（{'、'.join(f'{at:%H:%M}' for at in when.cycle.times)}）"
        draft.type = "recurring"
        draft.kind = "task" if draft.kind == "deadline" else draft.kind
        draft.triggers = [trigger, *(other for other in draft.triggers if other.type == "person")]
        draft.alternative_rule = when.alternative_cycle.rule if when.alternative_cycle else None
    else:
        draft.ask = "past"


def _led(cycle: Cycle, lead: TimeExpression | None) -> Cycle:
    """The cycle of the notices, when they are to come ahead of each occurrence."""
    if lead is None or lead.offset is None or cycle.fuzzy or cycle.shift:
        return cycle
    if lead.offset >= DAY:
        own_hour = (lead.start.time(),) if lead.start and not _is_all_day(lead) else cycle.times
        until = cycle.until and cycle.until - lead.offset.days * DAY
        return replace(cycle, shift=-lead.offset.days, times=own_hour, until=until)
    clocks = [timedelta(hours=at.hour, minutes=at.minute) - lead.offset for at in cycle.times]
    days = {clock.days for clock in clocks}
    if len(days) != 1:
        return cycle
    times = tuple((datetime.min + clock % DAY).time() for clock in clocks)  # noqa: DTZ901
    if shift := days.pop():
        return replace(cycle, times=times, shift=shift, until=cycle.until and cycle.until - DAY)
    return replace(cycle, times=times, start=cycle.start and cycle.start - lead.offset)


def _once(
    draft: Draft,
    when: TimeExpression,
    lead: TimeExpression | None,
    notice: TimeExpression | None,
    now: datetime,
    *,
    exact: bool,
    requested: bool,
) -> None:
    if when.start is None:
        return
    draft.event_time, draft.all_day, draft.alternative = when.start, _is_all_day(when), when.alternative
    draft.lasts_minutes = _length(when)
    if when.past or when.start.timestamp() < now.timestamp():
        today = when.start.date() == now.date()
        draft.ask = "past" if draft.type == "action" and (today or requested) else None
        return
    if when.deadline and draft.type == "action":
        draft.kind = "deadline"
    draft.lead_minutes = _lead_minutes(draft, when, notice or lead, exact=exact)
    draft.offer_nag = draft.offer_nag or draft.kind == "deadline"
    triggers = time_triggers(draft, now, inferred=draft.all_day)
    draft.triggers = triggers + draft.triggers


def _length(when: TimeExpression) -> int | None:
    """三点到五点 and 周一到周三 say how long it lasts; 下午 and 周末 only say roughly when."""
    if when.start is None or when.end is None or when.deadline or when.vague:
        return None
    days = (when.end.date() - when.start.date()).days
    if days > 1 and when.end.hour == when.end.minute == 0:
        return _minutes(DAY * (days - 1)) if _THROUGH.within(normalise(when.text)) else None
    return _minutes(when.end - when.start) if when.has_clock else None


def _lead_minutes(
    draft: Draft, when: TimeExpression, stated: TimeExpression | None, *, exact: bool
) -> int | None:
    """A stated lead wins. Otherwise a clock time has one, and so have a meal at 中午 and a 下班前."""
    if stated and stated.start and when.start and (stated.kind == "moment" or not _is_all_day(stated)):
        ahead = _minutes(when.start - stated.start)
        if ahead >= 0:
            return ahead
    if stated and stated.kind == "lead" and stated.offset:
        return abs(_minutes(stated.offset))
    if draft.kind not in ("appointment", "deadline") or draft.all_day:
        return None
    text = normalise(draft.summary)
    attended = draft.kind == "appointment" and _ATTENDED.within(text)
    closing = when.deadline and not exact and _CLOSING_TIME.within(normalise(when.text))
    if not (when.has_clock or attended or closing) or (exact and not when.deadline):
        return 0
    usual = next((minutes for cue, minutes in _TRAVEL_LEADS if cue.within(text)), 60)
    return usual if draft.kind == "appointment" else 60
