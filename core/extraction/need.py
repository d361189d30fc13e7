"""The clauses that make one memory."""

from dataclasses import dataclass, field

from core.chinese.lexicon import errand_kinds
from core.extraction import moods, syntax
from core.extraction.anchors import Anchor
from core.extraction.clauses import Joint
from core.extraction.reading import BUYING, DEEDS, STATEMENTS, Act, Reading
from core.extraction.shopping import Item
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

NEAR = 12
"""How many of a need's clauses it is judged by, however long it grows."""

_PRONOUN = Cue("(?<![其吉])[他她它]|这[个事些]$|那边|的那个$")
_TO_THE_FAMILY = Cue("[给跟往]家里")
_CHORE = Cue("(?:<manner>){0,2}(?:去.{0,6}?|给.{1,6}?|把.{1,12}?|跟.{1,6}?)??<chore>(?!速|完|成)")
_OUTSTANDING = Cue("<not_yet>去?<chore>.{0,3}$", ".[要得该]去?[取拿交还寄买缴充续换退].{0,3}$")


@dataclass
class Need:
    """`head` is the clause that gives it its type."""

    readings: list[Reading]
    head: Reading
    shared: TimeExpression | None = None
    """A time said once, in an earlier need, that covers this one too."""
    rota: TimeExpression | None = None
    """Which of its cycles this is, when it has different hours on different days."""
    items: list[Item] = field(default_factory=list)

    @classmethod
    def of(cls, reading: Reading) -> "Need":
        return cls([reading], reading)

    def add(self, other: "Need") -> None:
        """Take in the need that follows."""
        self.readings += other.readings
        if _outranks(other.head, self.head):
            self.head = other.head

    @property
    def act(self) -> Act:
        return self.head.act

    @property
    def joint(self) -> Joint:
        return self.readings[0].clause.joint

    @property
    def near(self) -> list[Reading]:
        return self.readings if len(self.readings) <= NEAR else [self.head, *self.readings[-NEAR:]]

    @property
    def doing(self) -> list[Reading]:
        """The head, and the other clauses that say what to do or when."""
        if len(self.readings) == 1:
            return self.readings
        others = (r for r in self.near if r is not self.head and (r.act in DEEDS or r.act is Act.OCCASION))
        return [self.head, *others]

    @property
    def text(self) -> str:
        """What it says, less any bare occasion, for looking up in the lexicons."""
        return " ".join(r.body.plain[:100] for r in self.near if r.act is not Act.OCCASION)

    @property
    def when(self) -> TimeExpression | None:
        """The time of the thing to do, passing over those in its background."""
        if self.rota:
            return self.rota
        for reading in self.doing:
            if reading.when:
                return reading.when
        return self.shared

    @property
    def place(self) -> Anchor | None:
        return _foremost([r.place for r in self.doing if r.place and r.act not in STATEMENTS])

    @property
    def person(self) -> Anchor | None:
        return _foremost([r.person for r in self.doing if r.person and r.act not in STATEMENTS])

    @property
    def awaits(self) -> bool:
        return any(anchor and anchor.occasion for anchor in (self.place, self.person))

    @property
    def requested(self) -> bool:
        return any(r.requested for r in self.near)

    @property
    def nags_from_now(self) -> bool:
        """每10分钟催我, with no time at which to begin."""
        head = self.head
        return head.when is None and bool(head.times) and any(time.kind == "nag" for time in head.times)

    @property
    def has_content(self) -> bool:
        return any(syntax.has_object(r.deed) and not moods.is_grumble(r.body) for r in self.near)

    @property
    def leans(self) -> bool:
        """It cannot be understood alone: it names nothing, or says 他 of someone named before."""
        if self.head.act in BUYING and len(self.readings) == 1 and not self.head.items:
            return True
        if any(r.items and r.act in BUYING for r in self.near):
            return False
        if not any(syntax.has_object(r.deed) for r in self.near):
            return not ((self.person and self.when) or _TO_THE_FAMILY.match(self.head.deed.plain))
        return _PRONOUN.within(self.head.deed.plain) and not any(r.body.people or r.person for r in self.near)

    @property
    def is_outstanding(self) -> bool:
        """快递还没取, 药也得买: a chore named as pending, which no earlier time covers."""
        return _OUTSTANDING.within(self.head.body.plain[-20:])

    @property
    def is_chore(self) -> bool:
        """Whether its deed would be a line on a list by itself."""
        deed = self.head.deed.plain[:60]
        chore = _CHORE.match(deed)
        said = chore is not None and any(map(syntax.is_verb, self.head.deed[: chore.end() + 3].words))
        return bool(self.head.items or self.is_outstanding or said or errand_kinds(deed))

    def shares_a_name(self, other: "Need") -> bool:
        return not self._names.isdisjoint(other._names)

    @property
    def _names(self) -> set[str]:
        return {name for r in self.near for name in (*r.names, *(item.name.plain for item in r.items[:NEAR]))}


def _foremost(anchors: list[Anchor]) -> Anchor | None:
    return min(anchors, key=lambda anchor: not anchor.occasion) if anchors else None


def _outranks(later: Reading, head: Reading) -> bool:
    if _only_explains(later, head):
        return False
    if _only_explains(head, later):
        return True
    same = later.act in DEEDS and head.act in DEEDS
    return later.act < head.act or (same and head.act is Act.TASK and later.prompted and not head.prompted)


def _only_explains(reading: Reading, other: Reading) -> bool:
    """The second half of 想去西安，看看城墙 is no task; nor is 该换了 a cycle once it is given a time."""
    bare = not (reading.prompted or reading.awaits or reading.dated)
    if reading.act in DEEDS and other.act is Act.WISH:
        return bare and reading.act is not Act.SHORTAGE and not reading.person
    if reading.act in DEEDS and other.act in STATEMENTS:
        return bare and reading.guessed and other.clause.start < reading.clause.start and not reading.items
    if reading.act is Act.UPKEEP:
        return other.act in DEEDS and other.when is not None
    if reading.act is Act.APPOINTMENT:
        return reading.guessed and other.act in DEEDS and (other.prompted or other.dated)
    return (
        reading.act is Act.SHORTAGE
        and not reading.items
        and other.act is Act.TASK
        and (other.dated or other.clause.start < reading.clause.start)
    )
