"""How a memory is shown."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from core.chinese.calendars import workdays_known
from core.chinese.display import fit, split_emoji
from core.model.cycle import Cycle
from core.model.memory import Memory, Trigger
from core.model.outgoing import Spot
from core.wording import buttons, times
from core.wording.notices import headline
from core.wording.places import place_label
from core.wording.precision import roughly

_TITLE_CHARS = 60


def title(memory: Memory, limit: int = _TITLE_CHARS) -> str:
    """The summary; of a list that is partly ticked off, what is left."""
    text = memory.summary
    if memory.done_items and memory.open_items:
        text = ("买" if memory.kind == "purchase" else "") + "、".join(memory.open_items)
    if len(text) <= limit:
        return text
    # Cutting through a secret would leave its first half unhidden.
    for secret in memory.secrets:
        text = text.replace(secret, "•••")
    return text if len(text) <= limit else fit(text[: limit * 2], limit) + "…"


def label(text: str, memory: Memory, limit: int = 10) -> str:
    """A user's words on a button, where nothing can be hidden and 稍后 marks a notification."""
    for secret in memory.secrets:
        text = text.replace(secret, "•••")
    return fit(text.replace(buttons.LATER, ""), limit)


def line(memory: Memory, now: datetime) -> str:
    """One line of a list."""
    when = _in_short(memory, now)
    return f"{title(memory)} · {when}" if when else title(memory)


def _in_short(memory: Memory, now: datetime) -> str:
    if memory.cycle:
        return times.cycle(Cycle.parse(memory.cycle.value)) + ("（暂停中）" if memory.paused else "")
    if rough := _roughly_when(memory, now):
        return rough
    if memory.event_time and memory.lasts_minutes:
        start, length = memory.event_time.astimezone(now.tzinfo), timedelta(minutes=memory.lasts_minutes)
        if start + length >= now or not memory.next_fire_at:
            return times.short_moment(start, now, all_day=memory.all_day) + times.ending(start, length, now)
    is_ahead = memory.event_time and memory.event_time >= now
    if at := memory.event_time if is_ahead else memory.next_fire_at or memory.event_time:
        at = at.astimezone(now.tzinfo)
        return times.day(at, now) if memory.all_day else times.short_moment(at, now)
    return "" if memory.summary.startswith("见") else _people(memory) or _places(memory)


def _roughly_when(memory: Memory, now: datetime) -> str:
    """The month or week of something that happened on a day that was never said."""
    is_dated = memory.type == "knowledge" and memory.event_time != memory.said_at
    rough = roughly(memory, memory.event_time, now) if is_dated else None
    return rough.words if rough else ""


def _people(memory: Memory) -> str:
    names = [trigger.value for trigger in memory.triggers_of("person")]
    return f"见到{'、'.join(names)}时" if names else ""


def _places(memory: Memory) -> str:
    triggers = memory.triggers_of("location")
    names = "、".join(dict.fromkeys(place_label(trigger.value) for trigger in triggers))
    if not triggers:
        return ""
    if triggers[0].leaving:
        return "出门时" if triggers[0].value == "home" else f"离开{names}时"
    return f"到{names}时"


def schedule(memory: Memory, now: datetime, upcoming: Sequence[datetime] = ()) -> list[str]:
    """When and where it comes back, in full: date, weekday and clock time."""
    lines = _cycle_lines(memory.cycle, now, upcoming) if memory.cycle else []
    notices = sorted(
        trigger.fire_at.astimezone(now.tzinfo)
        for trigger in memory.triggers
        if trigger.fire_at
        and trigger.type != "periodic"
        and trigger.role not in ("start", "nag")
        and trigger.fire_at not in upcoming
    )
    event = memory.event_time.astimezone(now.tzinfo) if memory.event_time and not memory.cycle else None
    if rough := _roughly_when(memory, now):
        lines.append(f"📅 {rough}")
    elif event and memory.lasts_minutes:
        length = timedelta(minutes=memory.lasts_minutes)
        lines.append(f"📅 {times.span(event, length, now, all_day=memory.all_day)}")
    elif event and event not in notices and event != memory.said_at:
        lines.append(
            f"📅 {times.moment(event, now, all_day=memory.all_day)}" + _KIND_NOTES.get(memory.kind, "")
        )
    if notices and memory.armed and notices[-1].timestamp() < now.timestamp():
        lines.append("⏰ 时间已经到了，这就提醒你")
    elif notices and memory.armed:
        shown = [
            f"{at:%H:%M}"
            if event and event not in notices and notices[0].date() == at.date() == event.date()
            else times.moment(at, now)
            for at in notices
        ]
        lines.append(f"⏰ {'、'.join(shown)} 提醒你")
    if people := _people(memory):
        lines.append(f"👤 {people}提醒你")
    if places := _places(memory):
        lines.append(f"📍 {places}提醒你")
    if memory.nag_minutes:
        lines.append(f"🔔 之后每 {memory.nag_minutes} 分钟催一次，直到你说做完了")
    return lines


_KIND_NOTES = {"deadline": " 截止"}


def _cycle_lines(trigger: Trigger, now: datetime, upcoming: Sequence[datetime]) -> list[str]:
    cycle = Cycle.parse(trigger.value)
    lines = [
        f"🔁 {times.cycle(cycle)}" + (f"，提前 {trigger.ahead_days} 天也提醒" if trigger.ahead_days else "")
    ]
    if upcoming and cycle.fuzzy:
        lines.append(f"下次：{times.moment(upcoming[0], now)}。做完告诉我，我从那天重新算")
    elif upcoming:
        lines += ["接下来：", *(f"  {times.moment(at, now)}" for at in upcoming)]
    if cycle.day_kind and (unknown := [at.year for at in upcoming if not workdays_known(at.year)]):
        lines.append(f"{unknown[0]} 年的调休安排我还没有，先按周一到周五算。")
    return lines


def details(memory: Memory, now: datetime, upcoming: Sequence[datetime]) -> str:
    status = {"done": "（已完成）", "cancelled": "（已取消）", "replaced": "（已更新）"}.get(
        memory.status, ""
    )
    lines = [title(memory, 300) + status, *schedule(memory, now, upcoming)]
    said = times.day(memory.said_at.astimezone(now.tzinfo), now)
    if memory.source and len(memory.source) <= 300:
        lines.append(f"{said}{f' {memory.sender} ' if memory.sender else '你'}说：{memory.source}")
    return "\n".join(lines)


def spot(place: Spot) -> str:
    return f"📍 {place.name}" + ("" if place.metres is None else f"，约 {place.metres} 米")


def was_due(due: datetime, now: datetime) -> str:
    return f"这条本该在 {times.moment(due.astimezone(now.tzinfo), now)} 提醒，我当时没在运行，抱歉。"


def known_about(person: str, known: Sequence[Memory]) -> str:
    return "\n".join([f"关于{person}，你说过：", *(f"· {title(memory)}" for memory in known)])


def meeting(person: str, waiting: Sequence[Memory]) -> str:
    return f"见{person}别忘了：" + "；".join(split_emoji(headline([memory]))[0] for memory in waiting)
