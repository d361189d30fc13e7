"""Moving the user's time zone."""

import re
from zoneinfo import ZoneInfo

from core.chinese.lexicon import zone_of_place
from core.chinese.normalise import normalise
from core.dialogue.requests import cues
from core.dialogue.turn import UNDO, Turn
from core.extraction import extract
from core.model.outgoing import Button
from core.model.zones import zone_name
from core.store import memories, state
from core.triggers import cycles
from core.wording import settings as say

_ARRIVED = re.compile(
    r"(?:我们?)?(?:人|已经|已|刚刚?|现在|终于|平安|安全|顺利|飞机|今天|这周|目前)*"
    r"(?:到达?|抵达|落地|飞到|来到|回到?|搬到|降落在?|在)了?(?P<place>.+?)(?:机场|出差|旅游|旅行|时区|这边|.{2}家)?[了啦咯喽啰]?"
)
_SET = re.compile(
    "(?:请|帮我)?把?(?:我的)?时区[改换切设调]+[成为到用](?P<place>.+?)(?:时间|时区)?"
    "|(?:请|帮我|以后)?都?(?:[改换切]+[成为到用回]|按|用)(?P<named>.+?)(?:时间|时区)(?:算|来)?"
)
_OF_SEVERAL_ZONES = ("美国", "加拿大", "澳洲", "澳大利亚", "俄罗斯", "巴西", "墨西哥", "印尼", "加州")
_HOME = re.compile("(?:我们?)?(?:已经|刚|终于)?回(?:到国内|国内?|大陆)了?")
_PAUSE = re.compile(r"[,.!;。 ]+|(?<=[了啦])(?=..)(?<![到达]了)|呢(?=..)")
_OFFSET = re.compile(r"(?:utc|gmt) ?([+-])(\d{1,2})(?::?00)?")


def _zone(words: str) -> str | None:
    words = normalise(words).strip()
    if offset := _OFFSET.fullmatch(words):
        # The database's Etc zones have the opposite sign.
        return zone_name(f"Etc/GMT{'-' if offset[1] == '+' else '+'}{int(offset[2])}")
    # 日本东京: a city may follow its country.
    cities = (words[start:] for start in range(2, len(words) - 1) if _is_a_country(words[:start]))
    return zone_name(words) or next(filter(None, map(zone_of_place, (words, *cities))), None)


def _is_a_country(words: str) -> bool:
    return bool(zone_of_place(words)) or words in _OF_SEVERAL_ZONES


async def timezone_command(turn: Turn, argument: str) -> None:
    if not argument:
        turn.reply(say.zone_is(turn.now))
    elif name := _zone(argument):
        await move_zone(turn, name)
    else:
        turn.reply(say.UNKNOWN_ZONE)


async def arrived_in_zone(turn: Turn, text: str) -> bool:
    clauses = [cues.bare(one) for one in _PAUSE.split(normalise(text))] if len(text) <= 60 else []
    for at, clause in enumerate(clauses):
        name = _zone_in(clause)
        if name and turn.now.astimezone(ZoneInfo(name)).utcoffset() != turn.now.utcoffset():
            await move_zone(turn, name)
            # Whatever else the message asks for is then read on the new clock.
            return not extract("，".join(clauses[:at] + clauses[at + 1 :]), turn.said_at).has_triggers
    return False


def _zone_in(clause: str) -> str | None:
    if _HOME.fullmatch(clause):
        return zone_of_place("北京")
    found = _SET.fullmatch(clause.removesuffix("了")) or _ARRIVED.fullmatch(clause)
    return _zone(found["place"] or found["named"]) if found else None


async def move_zone(turn: Turn, name: str) -> None:
    """Cycles follow the new wall clock; one-off reminders keep their instant."""
    if zone_name(name) != name:
        raise LookupError(name)
    await turn.save_profile(turn.user.profile.model_copy(update={"timezone": name}))
    for memory in await memories.cycles(turn.tx, turn.user.id):
        missed = memory.next_fire_at and memory.next_fire_at <= turn.now
        if memory.cycle and not missed and not cycles.is_fuzzy(memory.cycle):
            cycles.advance(memory.cycle, turn.now)
            await turn.save(memory)
    turn.reply(say.zone_moved(turn.now), [[UNDO]])


async def offer_zone(turn: Turn, name: str) -> None:
    """A location lies in another zone: ask, once for each."""
    if zone_name(name) != name or turn.now.astimezone(ZoneInfo(name)).utcoffset() == turn.now.utcoffset():
        return
    if await state.get(turn.tx, turn.user.id, "offered_zone") != name:
        await state.put(turn.tx, turn.user.id, "offered_zone", name)
        turn.reply(
            say.zone_offer(turn.now.astimezone(ZoneInfo(name))), [[Button(say.SWITCH_ZONE, f"zone:{name}")]]
        )
