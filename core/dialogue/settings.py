"""/settings: the morning digest and quiet hours, by buttons or in words."""

import re
from datetime import time

from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.dialogue.turn import UNDO, Turn
from core.model.outgoing import Button
from core.model.user import Profile
from core.triggers.quiet import midnight
from core.wording import settings as say

_DIGEST = re.compile("早报|晨报|每日(?:摘要|简报|汇总)|早[上间]的?(?:摘要|简报|汇总)")
_QUIET = re.compile("免打扰|勿扰|安静时[段间]")
_OFF = re.compile("关|停|取消|不要|不用|别发|别再|off")
_ON = re.compile("开|恢复|on")
_OWN_REMINDER = re.compile("提醒我|记得|[看读写买]")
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
    plain = normalise(text)
    name = "digest_at" if _DIGEST.search(plain) else "quiet" if _QUIET.search(plain) else None
    if not name or len(plain) > 40 or _OWN_REMINDER.search(plain):
        return False
    pieces = re.split("[到至~-]", plain)
    clocks = [
        said.start.time()
        for piece in pieces
        for said in find_times(piece, midnight(turn.now))
        if said.start and said.has_clock
    ]
    if name == "digest_at" and clocks:
        # A morning message at a bare 六点半 is not meant for the evening.
        evening = re.search("下午|晚|1[2-9]|2[0-3][:点]", plain)
        await _set(turn, digest_at=clocks[-1] if evening else clocks[-1].replace(hour=clocks[-1].hour % 12))
    elif name == "quiet" and len(clocks) == 2:
        start, end = clocks
        night = "午" not in plain
        start = start.replace(hour=(start.hour + 12) % 24) if night and 7 <= start.hour <= 12 else start
        await _set(turn, quiet=(start, end.replace(hour=end.hour % 12) if night else end))
    elif _OFF.search(plain):
        await _set(turn, **{name: None})
    elif _ON.search(plain):
        await _set(turn, **{name: Profile.model_fields[name].default})
    else:
        return False
    return True
