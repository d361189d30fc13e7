"""The functions that `core` exports. Their signatures stay as they are while the internal ones change."""

from collections.abc import Collection
from datetime import datetime

from core.chinese.time import reading
from core.extraction import rules
from core.model.errors import KeptError
from core.model.extraction import Extraction
from core.model.limits import MESSAGE_CHARS
from core.model.plan import ContextPlan
from core.model.times import TimeExpression
from core.planning import router


def extract(text: str, now: datetime, *, places: Collection[str] = ()) -> Extraction:
    """The memories and times in a message said at `now`. `places` are the speaker's saved places."""
    _check(text, now)
    return rules.extract(text, now, places=places)


def plan(text: str, now: datetime) -> ContextPlan:
    """What a text needs from memory."""
    _check(text, now)
    return router.route(text, now)


def find_times(text: str, now: datetime) -> list[TimeExpression]:
    """Every time expression in a text, in order."""
    _check(text, now)
    return reading.find_times(text, now)


def _check(text: str, now: datetime) -> None:
    if now.utcoffset() is None:
        raise KeptError("`now` needs the speaker's time zone, such as ZoneInfo('Asia/Shanghai').")
    if len(text) > MESSAGE_CHARS:
        raise KeptError(f"A text may have {MESSAGE_CHARS} characters; this one has {len(text)}.")
