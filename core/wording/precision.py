"""How exactly a time was said. 上个月 is stored as the 1st, which an answer must not give as the day."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from functools import lru_cache

from core.chinese.normalise import normalise
from core.chinese.time import find_period
from core.chinese.vocabulary import has, pattern
from core.model.memory import Memory
from core.wording import stretches

_MAY_BE_ROUGH = "[周月年季假节旬春夏秋冬]|星期|礼拜|[几两些]天|国庆|五一|十一|最近"
_NAMES_A_DAY = r"[\d一二三四五六七八九十][号日]|(?:周|星期|礼拜)[一二三四五六日天1-7]|\d[./-]\d"
_COUNTED_BACK = r"[\d一二两三四五六七八九十半几]个?[多半]?(年|月|周|星期|礼拜)[多半]?[以之]?前"
_DAY, _WEEK = timedelta(days=1), timedelta(weeks=1)


@dataclass(frozen=True)
class Rough:
    """A stretch of time that was named in place of a day."""

    words: str
    start: datetime | None = None
    end: datetime | None = None
    """Exclusive. A time that was only counted back (三个月前) has no bounds."""

    @property
    def is_long(self) -> bool:
        return not (self.start and self.end) or self.end - self.start >= _WEEK


def roughly(memory: Memory | None, when: datetime | None, now: datetime) -> Rough | None:
    """What was said in place of `when`, if that is the memory's own time and names no day."""
    if not (memory and when and when == memory.event_time) or memory.cycle:
        return None
    said = normalise(memory.source)
    if not (memory.all_day or (when == memory.said_at and has("^我?(?:今年|最近)", said))):
        return None
    when, said_at = when.astimezone(now.tzinfo), memory.said_at.astimezone(now.tzinfo)
    over = memory.type == "knowledge" and when <= said_at
    if over and (counted := pattern(_COUNTED_BACK).search(said)):
        return Rough(stretches.around(when, now, unit=counted[1]))
    if not has(_MAY_BE_ROUGH, said) or not (bounds := _named(said, said_at, now.tzinfo, past=over)):
        return None
    start, end = bounds
    tomorrow = said_at.replace(hour=0, minute=0, second=0, microsecond=0) + _DAY
    if not start <= when < end or (min(end, tomorrow) if over else end) - start <= _DAY:
        return None
    # A task for 周末 or 月底 has its day by convention, and one that was moved has the day that it was given.
    if not over and (when.date() != max(start, said_at).date() or not stretches.is_whole(start, end)):
        return None
    return Rough(stretches.stretch(start, end, when, now), start, end)


@lru_cache(maxsize=256)
def _named(said: str, at: datetime, _zone: tzinfo | None, *, past: bool) -> tuple[datetime, datetime] | None:
    period = find_period(said, at, prefer="past" if past else "future")
    if period is None or any(has(_NAMES_A_DAY, said[start:end]) for start, end in period.spans):
        return None
    return period.start, period.end
