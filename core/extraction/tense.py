"""Whether a clause with a time in it tells of the past."""

from collections.abc import Sequence
from datetime import datetime

from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.extraction import moods, syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_BOOKED = Cue("<booked>|买了.{0,8}票|<due>")
_TODAY = Cue("今[天儿晚早日]|刚|现在")
_DEICTIC = Cue("[今昨前明后][天儿晚早日年]|[上下这本]个?(?:周|星期|礼拜|月)|去年|刚|现在|最近|[前后]$")


def is_deictic(time: TimeExpression) -> bool:
    """Whether its words go stale: 昨天 does, 5月3号 does not."""
    return _DEICTIC.within(normalise(time.text))


def looking_back(time: TimeExpression, now: datetime) -> TimeExpression:
    """The same words as they read in a sentence about the past: 周六 is then the last one."""
    return next(iter(find_times(time.text, now, prefer="past")), time) if not time.past else time


def has_happened(body: Phrase, times: Sequence[TimeExpression], now: datetime) -> bool:
    """昨天…, 周六去爬了山; but not 周六把碗洗了, nor 周六约了牙医."""
    time = next((time for time in times if time.kind == "moment" and time.start), None)
    if time is None:
        return False
    finished = moods.is_finished(body)
    if time.past:
        earlier_today = time.start is not None and time.start.date() == now.date()
        return finished or not (earlier_today and syntax.opens_with_instruction(body))
    if (
        not finished
        or _BOOKED.within(body.plain)
        or syntax.is_appointment(body)
        and _is_only_final(body)
        and time.has_clock
    ):
        return False
    back = looking_back(time, now)
    if back.start is None or time.start is None or back.start.date() > now.date():
        return False
    if not _is_only_final(body):
        return True
    if back.start.date() == now.date():
        return back.start <= now or not (time.has_clock or time.has_part)
    return "把" not in body.plain and not time.deadline and not time.has_clock


def _is_only_final(body: Phrase) -> bool:
    """A final 了 may only urge (把碗洗了); one before the object always reports (洗了碗)."""
    plain = body.plain
    return (
        not syntax.has_aspect(body[:-1])
        and not plain.startswith(("刚", "已经", "终于"))
        and "已经" not in plain
        or plain.startswith("把")
        and not plain.endswith("了")
    )


def is_today(time: TimeExpression) -> bool:
    """Whether it says 今天, 刚才 or 现在."""
    return _TODAY.within(normalise(time.text))
