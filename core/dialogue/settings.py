"""/settings: the morning digest and quiet hours, by buttons or in words."""

import re
from datetime import time

from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.dialogue.requests import Clause, cues
from core.dialogue.turn import UNDO, Turn
from core.model.outgoing import Button
from core.model.user import Profile
from core.triggers.quiet import midnight
from core.wording import settings as say

_DIGEST = "(?:早报|晨报|每日(?:摘要|简报|汇总)|早[上间]的?(?:摘要|简报|汇总))"
_QUIET = "(?:免打扰|勿扰|安静时[段间])(?:时[段间])?"
_OFF = "(?:关闭?|停止?|取消|不要|不用|别)[掉了]?再?(?:给我)?发?了?|off"
_ON = "打开|开启|恢复|开|on"
_ASKING = "(?:请|帮我|麻烦|把|以后|我的|每天|[ ,])*"
_TIMES = "[改调设定换挪]?一?下?[到成为在从]?[□到至~ -]+发?"
# The whole message must be about the setting: 九点发早报给老板 is a thing to do.
_SETTING = re.compile(
    f"{_ASKING}(?P<first>{_OFF}|{_ON})?(?:(?P<digest>{_DIGEST})|{_QUIET}){_ASKING}(?P<last>{_OFF}|{_ON}|{_TIMES})?"
)
_HUSH = re.compile(f"{_ASKING}[□到至]+[以之]?后?就?都?(?:别|不要)再?(?:打扰|吵)我?了?")
_DIGEST_HOURS = (7, 8, 9)
_QUIET_HOURS = ((22, 7), (23, 8), (0, 9))


async def show_settings(turn: Turn, argument: str = "") -> None:
    if not await in_words(turn, argument):
        _show(turn)


def _show(turn: Turn) -> None:
    digest = [Button(say.digest_at(hour), f"digest:{hour}") for hour in _DIGEST_HOURS]
    quiet = [Button(say.quiet_from(start, end), f"quiet:{start}:{end}") for start, end in _QUIET_HOURS]
    off = [Button(say.DIGEST_OFF, "digest"), Button(say.QUIET_OFF, "quiet")]
    buttons = [digest, quiet, off + [UNDO] * bool(turn.before)]
    turn.reply(say.overview(turn.user.profile, changed=bool(turn.before)), buttons, in_place=True)


async def _set(turn: Turn, **values: object) -> None:
    await turn.save_profile(turn.user.profile.model_copy(update=values))
    _show(turn)


async def set_digest(turn: Turn, hour: str = "") -> None:
    await _set(turn, digest_at=time(int(hour)) if hour else None)


async def set_quiet(turn: Turn, start: str = "", end: str = "") -> None:
    await _set(turn, quiet=(time(int(start)), time(int(end))) if start else None)


async def in_words(turn: Turn, text: str) -> bool:
    if len(text) > 40 or not re.search("报|摘要|汇总|扰|静|吵", normalise(text)):
        return False
    clause = Clause.of(text, turn.now)
    said = cues.bare(clause.masked)
    found = _SETTING.fullmatch(said)
    if not (found and (found["first"] or found["last"])) and not _HUSH.fullmatch(said):
        return False
    name = "digest_at" if found and found["digest"] else "quiet"
    if clocks := _clocks(turn, clause.plain):
        await _set(
            turn,
            **{
                name: _digest_time(clocks, clause.plain)
                if name == "digest_at"
                else _quiet_hours(turn, clocks, clause.plain)
            },
        )
    else:
        await _set(turn, **{name: None if re.search(_OFF, said) else Profile.model_fields[name].default})
    return True


def _clocks(turn: Turn, text: str) -> list[time]:
    times = (said for piece in re.split("[到至~-]", text) for said in find_times(piece, midnight(turn.now)))
    return [said.start.time() for said in times if said.start and said.has_clock]


def _digest_time(clocks: list[time], text: str) -> time:
    """A morning message at a bare 六点半 is not meant for the evening."""
    evening = re.search("下午|晚|1[2-9][:点]|2[0-3][:点]", text)
    return clocks[-1] if evening else clocks[-1].replace(hour=clocks[-1].hour % 12)


def _quiet_hours(turn: Turn, clocks: list[time], text: str) -> tuple[time, time]:
    """十一点到七点 is a night. With one time, they begin then and end as before."""
    start, end, *_ = *clocks, (turn.user.profile.quiet or (time(), time(8)))[1]
    if "午" in text:
        return start, end
    return start.replace(hour=(start.hour + 12) % 24) if 7 <= start.hour <= 12 else start, end.replace(
        hour=end.hour % 12
    )
