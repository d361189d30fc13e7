"""Filling in what a message leaves to an earlier one: 那天, 顺便, 也有一个, 生日前一天."""

from datetime import date, datetime, timedelta

from core.chinese.normalise import normalise
from core.chinese.numerals import parse_integer
from core.chinese.time import find_times
from core.dialogue.aiming.by_words import CLOSE, candidates
from core.dialogue.aiming.focus import find_focus
from core.dialogue.aiming.matching import best
from core.dialogue.remembering import upcoming
from core.dialogue.requests import Description, cues
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.memory import Memory
from core.wording import changes

_LONGEST = 60
_EARLY = 10
_OPENING = "^(?:<interjection>|<connective>|[, ]|记得|别忘了|提醒我)*?"
_THAT_DAY = cues.cue(
    _OPENING + "(?P<anchor>(?P<event>[^,]{2,12}?)?的?"
    "(?:[那当]天|(?P<before>前)(?P<days>[一两二三四五六七])天|头一天|(?P<after>第二天)))"
)
_ON_THE_WAY = cues.cue("^(?:<interjection>|[, ])*(?:顺便|顺手|顺道|到时候?)")
_ANOTHER = cues.cue("[也还]有一?[个场次节趟]<particle>*$")
_MAY_FOLLOW = cues.cue("[那当一两二三四五六七]天|顺[便手道]|到时|[也还]有一?[个场次节趟]|提前")


async def on_it(turn: Turn, text: str) -> bool:
    """在写了, in answer to a notification, changes nothing and is nothing to remember."""
    if not cues.ON_IT.fullmatch(normalise(text[:_LONGEST]).rstrip("。!")):
        return False
    focus = await find_focus(turn, notice_first=True, notice_only=True)
    if focus.just_announced:
        turn.heard_as = "chat"
        turn.reply(changes.ON_IT)
    return focus.just_announced


async def filled_in(turn: Turn, text: str) -> str:
    """The text, with the day or the thing that it points back at spelt out."""
    plain = normalise(text)
    if len(text) > _LONGEST or not _MAY_FOLLOW.within(plain):
        return text
    filled = await _fill(turn, text, plain)
    # 那天他喝多了 points back too, and sets nothing.
    drafts = extract(filled, turn.said_at).memories if filled else []
    return filled if filled and any(draft.type == "action" for draft in drafts) else text


async def _fill(turn: Turn, text: str, plain: str) -> str | None:
    found = _THAT_DAY.match(plain)
    rest = text[: found.start("anchor")] + text[found.end() :] if found else text
    times = find_times(rest, turn.said_at)
    if found and not any(said.has_day or said.cycle for said in times) and not rest.endswith("了"):
        event = await _named(turn, found["event"]) if found["event"] else await _just_set(turn)
        if not event or not (at := _next_time(event, turn.now)):
            return None
        days = parse_integer(found["days"] or "") or ("头一天" in found[0]) or -bool(found["after"])
        day = at.date() - timedelta(days=days)
        if day < turn.now.date() or not Description.of(rest):
            return None
        # What is needed that day must come up before an early start.
        is_early = not (times or days or event.all_day or event.cycle) and at.hour < _EARLY
        when = _written(day) + (
            _clock(event.next_fire_at.astimezone(at.tzinfo)) if is_early and event.next_fire_at else ""
        )
        return text[: found.start("anchor")] + when + text[found.end() :]
    another, on_the_way = _ANOTHER.search(plain), _ON_THE_WAY.match(plain) and not times
    only_a_lead = [said.kind for said in times] == ["lead"] and cues.NEW_REMINDER.within(plain)
    if not (another or on_the_way or only_a_lead) or not (last := await _just_set(turn)):
        return None
    if another:
        return text[: another.start()] + last.summary if times and last.event_time else None
    if last.cycle or not (at := _next_time(last, turn.now)):
        return None
    if only_a_lead and times[0].offset and not last.all_day:
        at -= abs(times[0].offset)
        for start, end in reversed(times[0].spans):
            text = text[:start] + text[end:]
    return f"{_written(at.date())}{'' if last.all_day else _clock(at)}{text}" if at > turn.now else None


async def _just_set(turn: Turn) -> Memory | None:
    focus = await find_focus(turn)
    live = [memory for memory in focus.memories if memory.status == "open"]
    return live[0] if focus.fresh and not focus.announced and len(live) == 1 else None


async def _named(turn: Turn, words: str) -> Memory | None:
    description = Description.of(words)
    dated = [one for one in await candidates(turn, description) if _next_time(one.memory, turn.now)]
    fitting = best(dated, description, CLOSE)
    return fitting[0].memory if len(fitting) == 1 else None


def _next_time(memory: Memory, now: datetime) -> datetime | None:
    at = next(iter(upcoming(memory, now)), memory.event_time)
    return at.astimezone(now.tzinfo) if at and at.astimezone(now.tzinfo).date() >= now.date() else None


def _written(day: date) -> str:
    return f"{day.year}年{day.month}月{day.day}日"


def _clock(at: datetime) -> str:
    return f"{'上午' if 6 <= at.hour < 12 else '凌晨' if at.hour < 6 else ''}{at:%H:%M}"
