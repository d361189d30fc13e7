"""Taking a question apart: what it is about, when, in what state, and of what kind it is."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache

from core.chinese.normalise import normalise
from core.chinese.vocabulary import blank, has, pattern
from core.model.plan import QueryType, StatusFilter, TemporalMode
from core.model.times import Period
from core.planning.focus import Focus, Term, read_focus
from core.planning.modes import temporal_mode
from core.planning.own_traits import OWN_TRAITS
from core.planning.periods import asked_period, asking_part
from core.planning.speech import QUOTED, THINK_BACK
from core.planning.status import asked_status
from core.planning.weighing import LEARNED, MODES, choose, leaning

LONGEST_QUESTION = 200
"""Only so many characters of a question are read."""
_TYPES: dict[QueryType, Collection[str]] = {
    "memory_lookup": ["lookup"],
    "profile_only": ["profile"],
    "personal_temporal_recall": MODES,
}
_SIGNS: dict[str, float] = {"period": 0.5, "agenda": 0.5, "own_traits": 0.3, "listing": 0.5}
"""How much more it takes for the classifier to overrule each of these rules."""
_FRAMING = r"<period_framing>|(?P<verb><recount>)(?:一?(?P=verb)|一下|一遍)"
_COUNTED_ASPECT = r"哪[些几]个?(\w\w)还?[没要]"
"""哪些电话没打 asks for calls to make, and not for a number."""
_ANOTHER_SENSE = "交[代接]|存[了过].{0,3}[钱款]|说了(?:什么|啥|哪)"
"""Words that look like a mode's verb, and that the rules know better."""
_NO_TRAIT = "<agenda>|<wish>|要[做办买带]|新的|[放搁存停][在到]?哪|[^你我]说我(?!是|这)"
"""Plans, wishes, whereabouts and what others said are looked up, even when they are the user's own."""


@dataclass(frozen=True)
class Reading:
    """A question, taken apart."""

    focus: Focus
    period: Period | None
    mode: TemporalMode
    status: StatusFilter
    listing: bool
    """It asks what there is, rather than about one thing."""


def read_question(text: str, now: datetime) -> Reading:
    # Planning, following up and answering each ask for the same reading.
    return _read_question(text[:LONGEST_QUESTION], now, (now.tzinfo, now.fold))


@lru_cache(maxsize=8)
def _read_question(text: str, now: datetime, _zone: object) -> Reading:
    text = _unframed(text)
    text = " " * (start := asking_part(blank(QUOTED, normalise(text)), now)) + text[start:]
    asked = text.strip()
    said = blank(QUOTED, normalise(text))
    lean = leaning(asked, now)
    period = asked_period(said, now, lean)
    spans = period.spans if period else ()
    for start, end in spans:
        said = said[:start] + "□" * (end - start) + said[end:]
    status = asked_status(said)
    plain = read_focus(text, spans)
    frames = [found.span() for found in pattern(_FRAMING).finditer(said)] if period and lean else []
    broad = read_focus(text, [*spans, *frames], listing=True)
    if status != "any" and (counted := pattern(_COUNTED_ASPECT).search(said)) and broad.aspects:
        broad = replace(broad, aspects=(), terms=(*broad.terms, Term(counted[1], "thing", counted.start(1))))
    listing = (
        not broad.aspects
        and broad.form != "last_time"
        and (
            not broad.topic
            or has(
                r"哪些|有(?:什么|啥|没有|[几多])|[了过]些?(?:什么"
                r"|啥)|都.*(?:什么|啥|哪|谁)|的<things>$|<agenda>$",
                said,
            )
            or (status != "any" and has("什么|啥", said))
        )
    )
    focus = broad if listing else plain
    mode = temporal_mode(said, period, now, focus, listing=listing)
    if period or lean:
        mode = _weighed_mode(mode, period, asked, now)
    if mode == "DUE_IN" and status == "any" and not (period and period.end <= now):
        status = "unresolved"
    return Reading(focus, period, mode, status, listing)


def _weighed_mode(ruled: TemporalMode, period: Period | None, text: str, now: datetime) -> TemporalMode:
    """Nothing has happened in the future, and the past is asked for its plans only in so many words."""
    name = next((name for name, mode in MODES.items() if mode == ruled), None)
    possible = list(MODES)
    if period and period.start > now:
        possible = ["planned", "due"]
    elif period and period.end <= now and name != "planned":
        possible.remove("planned")
    if has(_ANOTHER_SENSE, normalise(text)):
        return ruled
    chosen = choose(name if name in possible else None, {one: [one] for one in possible}, text, now)
    return MODES[chosen] if chosen else ruled


def _unframed(text: str) -> str:
    """A passed-on question without its asker and its closing plea. What is left keeps its place."""
    plain = normalise(text)
    plea = pattern(THINK_BACK).search(plain)
    asker = pattern("[^,□]{1,4}问(?=我(?![借要]))(?!.*[他她])").match(plain)
    if not (plea and asker):
        return text
    return " " * asker.end() + text[asker.end() : plea.start()]


def _about_user(reading: Reading) -> bool:
    """Whether the user's own traits are asked for."""
    said = reading.focus.text
    # 我这当妈的 and 我这老头子 are the user.
    others = reading.focus.people and not has("我这个?[老当做]|我是个?(?:什么|啥|怎么?)样的", said)
    if others or (reading.period and not has("<self_whole>|一般|通常|平时|平常", said)):
        return False
    if has("我(?![们家]).*<self_whole>", said) and all(
        has(
            "<self_whole>|生活|饮食|工作|学习|消费|运动|睡眠|方面|看|<look>|<recount>|记住|清楚|晓得"
            "|[好坏]|个人",
            term.text,
        )
        for term in reading.focus.topic
    ):
        return True
    return any(has(construction, said) for construction in OWN_TRAITS)


def kind_of(reading: Reading, text: str, now: datetime) -> tuple[QueryType, str]:
    """The kind of question, and the rule that says so."""
    ruled, rule = _ruled_type(reading)
    groups = {str(kind): labels for kind, labels in _TYPES.items()}
    if ruled != "profile_only" and has(_NO_TRAIT, reading.focus.text):
        del groups["profile_only"]
    chosen = choose(ruled, groups, text[:LONGEST_QUESTION], now, signs=_SIGNS.get(rule, 0))
    return next((kind, rule if kind == ruled else LEARNED) for kind in _TYPES if kind == chosen)


def _ruled_type(reading: Reading) -> tuple[QueryType, str]:
    if _about_user(reading):
        return "profile_only", "own_traits"
    if reading.period:
        return "personal_temporal_recall", "period"
    said = reading.focus.text
    if (
        reading.listing
        and reading.mode in ("PLANNED_IN", "DUE_IN")
        and has("<upcoming>|到期|截止|安排|日程|行程", said)
    ):
        return "personal_temporal_recall", "agenda"
    return "memory_lookup", "listing" if reading.listing else "topic"
