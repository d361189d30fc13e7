"""What a need waits for, when it is not a time: a place, or a meeting with someone."""

from dataclasses import dataclass

from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue
from core.model.times import Span

REACH = 16
"""How far before a name its verb may stand."""

_SCENE = 8
"""How long a scene may be that is set before the occasion: 下次开家长会见到…"""

_OPENINGS = Cue("(?:<later_on>|<some_day>|<whenever>| ){0,5}$")
_CLOSING = Cue("(?:<on_occasion>| ){0,3}")
_NEXT_TIME = Cue("下次|下回|下一次|再|等|如果|要是|哪天|改天|时候|以后|回头")
_WHEN = Cue("(?:那儿|那里|那边|附近|门口)?(?:的时候|时|的话|以后|之后|后|了)")


@dataclass(frozen=True)
class Anchor:
    """`start` and `end` cover the words that say when; the need is the rest."""

    value: str
    name: str
    start: int
    end: int
    occasion: bool = True
    """It was said as the moment to be reminded (路过…, 见到…), not merely as where to go or whom to tell."""
    leaving: bool = False
    kinds: tuple[str, ...] = ()
    """The kind of shop that it is, if it is one."""


def widened(body: Phrase, start: int, end: int) -> Span:
    """The stretch, with any 下次 before it and 的时候 after it."""
    if (
        body.plain.startswith(("下次", "下回"))
        and start <= _SCENE
        and not any(c in body.plain[:start] for c in "把给买带")
    ):
        start = 0
    near = max(start - REACH, 0)
    opening = _OPENINGS.search(body.plain[near:start])
    closing = _CLOSING.match(body.plain, end)
    after = closing.end() if closing else end
    while after > end and not body.breaks_at(after) and body.plain[after - 1] != "就":
        after -= 1
    return near + opening.start() if opening else start, after


def is_awaited(body: Phrase, start: int, end: int) -> bool:
    """Whether the stretch is said as an occasion: 下次去…, 去…的时候."""
    opening, _ = widened(body, start, end)
    return _NEXT_TIME.within(body.plain[opening:end]) or _WHEN.match(body.plain, end) is not None
