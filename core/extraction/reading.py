"""A clause, with what was found in it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from enum import IntEnum, auto

from core.chinese.lazy import lazy
from core.extraction import encounters, moods, syntax, tidy, whereabouts
from core.extraction.anchors import Anchor
from core.extraction.clauses import Clause
from core.extraction.facts import Claim
from core.extraction.phrase import QUOTED, TIME, Phrase
from core.extraction.shopping import Item
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression


class Act(IntEnum):
    """What a clause does. A need takes its type from the first of these that it holds."""

    ANNIVERSARY = auto()
    UPKEEP = auto()
    APPOINTMENT = auto()
    SHORTAGE = auto()
    PURCHASE = auto()
    TASK = auto()
    WISH = auto()
    DECISION = auto()
    FACT = auto()
    CANCEL = auto()
    EVENT = auto()
    # The rest are background, when there is anything for them to be the background of.
    FAULT = auto()
    PRAISE = auto()
    OCCASION = auto()
    """A time, a place or 提醒我, with nothing to do then."""
    QUESTION = auto()
    GOODS = auto()
    REMARK = auto()
    CHAT = auto()


BUYING = frozenset({Act.SHORTAGE, Act.PURCHASE})
DEEDS = BUYING | {Act.APPOINTMENT, Act.TASK}
STATEMENTS = frozenset({Act.FACT, Act.EVENT, Act.DECISION})

_ANCHOR_REACH = 100

_TIME_BEFORE = Cue(f"{TIME}(?:的时候|那天|左右|[的吧啊呢 ])*$")
_CONDITION = Cue(".{0,36}?的话(?=.)", ".{0,6}?(?:没|还不)[^了就]{1,5}(?:我?就|再)(?=.)(?!.*了$)")
_LIST_TITLE = Cue(
    "我?有?(?:(?:需?要|得|待)(?:[买做办带干]|准备|处理)的(?:事情?|东西|有)?|记?[一两二三四五几][件个]事儿?|待办(?:事项)?|(?:购物|采购)清单)"
    "(?:有|是|如下)?(?::|$)"
)


@dataclass
class Reading:
    """`acts` fills in the act, and the items or claims that go with it."""

    clause: Clause
    body: Phrase
    """Without fillers, times and requests."""
    place: Anchor | None
    person: Anchor | None
    act: Act = Act.REMARK
    guessed: bool = False
    """No word says that it is a thing to do: it only has a date, or only starts with a verb."""
    items: list[Item] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.said = self.clause.said.plain
        self.uncovered = Phrase.of(self.clause.said.typed)
        """The clause with its times, titles and secrets open to matching."""
        self.times = self.clause.times
        self.when = _moment_or_cycle(self.times)
        """Its moment or cycle, as against a lead or a nag."""
        self.dated = self.when is not None and not (self.when.vague or self.when.past)
        """It has a definite time to come."""
        self.requested = tidy.is_request(self.said) or (
            self.dated and not self.body and tidy.is_for_an_alarm(self.clause.said)
        )
        """提醒我."""
        self.prompted = self.requested or tidy.is_urged(self.said)
        """提醒我 or 记得."""

    @classmethod
    def of(cls, clause: Clause, places: Collection[str]) -> "Reading":
        body = _without_title(tidy.content(clause.said))
        opening = body[:_ANCHOR_REACH]
        place, person = whereabouts.find_place(opening, places), encounters.find_person(opening)
        if not (place or person):
            place = whereabouts.place_before_request(clause.said, opening)
        if place and person and person.occasion and not place.kinds and person.start <= place.start:
            place = None
        return cls(clause, body, place, person)

    @lazy
    def deed(self) -> Phrase:
        """The body, without the place or person that it waits for, nor 我 and 要."""
        waits = [(it.start, it.end) for it in (self.place, self.person) if it and it.occasion]
        return tidy.instruction(self.body.cut(waits).trimmed() if waits else self.body)

    @lazy
    def instructs(self) -> bool:
        """It opens with a verb, perhaps after a condition: 天好的话把被子晒了."""
        if syntax.opens_with_instruction(self.deed):
            return True
        condition = self.when and _CONDITION.match(self.deed.plain)
        if not condition:
            return False
        return syntax.opens_with_instruction(tidy.instruction(self.deed[condition.end() :]))

    @lazy
    def names(self) -> frozenset[str]:
        """The words by which another clause can be seen to be about the same thing."""
        return frozenset(name for name in syntax.names(self.deed) if len(name) > 1 and name != QUOTED)

    @property
    def timed_request(self) -> bool:
        """The time belongs to the request (三点提醒我开会), not to the thing (提醒我三点开会)."""
        if not self.requested or any(time.kind == "lead" for time in self.times):
            return False
        spans = tidy.request_spans(self.said)
        return not self.body or any(_TIME_BEFORE.within(self.said[max(at - 8, 0) : at]) for at, _ in spans)

    @property
    def awaits(self) -> bool:
        """It waits for a place or a meeting."""
        return bool((self.place and self.place.occasion) or (self.person and self.person.occasion))

    @property
    def is_about_another(self) -> bool:
        """Its subject is someone other than the user."""
        return self.body.plain.startswith(("他", "她")) or any(
            start <= 1 and not self.instructs for start, _ in self.body.people
        )

    @property
    def sets_a_limit(self) -> bool:
        """今晚就截止, 五点窗口就关了: it says when it will be too late, and asks for nothing."""
        if self.when is None or self.prompted or self.instructs:
            return False
        return moods.falls_due(self.body.plain) or self.body.plain.endswith("了")

    @property
    def strong(self) -> bool:
        return self.act <= Act.EVENT


def _moment_or_cycle(times: list[TimeExpression]) -> TimeExpression | None:
    for time in times:
        if time.kind in ("moment", "cycle"):
            return time
    return None


def _without_title(body: Phrase) -> Phrase:
    """要做的事：… says nothing itself, and 要买的：… only says 买."""
    title = _LIST_TITLE.match(body.plain)
    if title is None:
        return body
    rest = body[title.end() :].trimmed()
    buying = rest and ("买" in title[0] or "购" in title[0])
    return Phrase.of("买") + rest if buying else rest
