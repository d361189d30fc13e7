"""Joining clauses into needs: one need is one memory, and a comma alone does not split."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from core.chinese.lexicon import find_upkeep
from core.extraction import anchors, facts, moods, shopping, syntax
from core.extraction.acts import DEEDS, Act, Reading
from core.extraction.clauses import Joint
from core.extraction.phrase import QUOTED
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_BUYING = (Act.SHORTAGE, Act.PURCHASE)
_KNOWING = (Act.FACT, Act.EVENT, Act.DECISION)
_RECENT = 12

_FOLLOW_UP = Cue("(?:<manner>|<must>){0,2}(?:<follow_up>|把.{1,12}(?:带|拿上|捎))")
_PREPARING = Cue("<preparing>")
_CHORE = Cue("(?:<manner>){0,2}(?:去.{0,6}?|给.{1,6}?|把.{1,12}?|跟.{1,6}?)?<chore>")
_ERRAND = Cue("<not_yet>|^.{2,8}(?:要|得|该).{1,4}$")
_PRONOUN = Cue("(?<!其)(?<!吉)[他她它]|这[个事些]$|那边|到时候|的那个$")
_ONLY_GOING = Cue("(?:<going>|回|到|<passing>).{1,10}$")
_COME_DUE = Cue("<due>")


@dataclass
class Need:
    """The clauses of one memory. `head` is the one that gives it its type."""

    readings: list[Reading]
    head: Reading
    shared: TimeExpression | None = None
    """A time said once, in an earlier need, that covers this one too."""
    items: list[shopping.Item] = field(default_factory=list)

    @classmethod
    def of(cls, reading: Reading) -> "Need":
        return cls([reading], reading)

    def add(self, other: "Need") -> None:
        self.readings += other.readings
        if other.head.act.value < self.head.act.value and not _only_explains(other.head, self.head):
            self.head = other.head
        elif _only_explains(self.head, other.head):
            self.head = other.head

    @property
    def act(self) -> Act:
        return self.head.act

    @property
    def joint(self) -> Joint:
        return self.readings[0].clause.joint

    @property
    def near(self) -> list[Reading]:
        """Enough of its clauses to judge by, however long it has grown."""
        return self.readings if len(self.readings) <= _RECENT else [self.head, *self.readings[-_RECENT:]]

    @property
    def when(self) -> TimeExpression | None:
        """The time of the thing to do, passing over those in its background."""
        timed = (
            r
            for r in (self.head, *self.near)
            if r.when and (r is self.head or r.act in DEEDS or r.act is Act.OCCASION)
        )
        return next((r.when for r in timed), self.shared)

    @property
    def place(self) -> anchors.Anchor | None:
        found = [
            r.place for r in self.near if r.place and (r.act in DEEDS or r.act in (Act.OCCASION, Act.WISH))
        ]
        return min(found, key=lambda anchor: not anchor.occasion, default=None)

    @property
    def awaits(self) -> bool:
        return any(r.awaits and r.act not in _KNOWING for r in self.near)

    @property
    def names(self) -> set[str]:
        found = {name for r in self.near for name in syntax.names(r.deed) if len(name) > 1 and name != QUOTED}
        return found | {item.name.plain for r in self.near for item in r.items}

    @property
    def leans(self) -> bool:
        """It cannot be understood alone: it names nothing, or says 他 of someone named before."""
        if not any(syntax.has_object(r.deed) for r in self.near):
            return True
        deed = self.head.deed
        return _PRONOUN.within(deed.plain) and not any(r.body.people or r.person for r in self.near)

    @property
    def has_content(self) -> bool:
        return any(syntax.has_object(r.deed) and not moods.is_grumble(r.body) for r in self.near)


def _only_explains(reading: Reading, other: Reading) -> bool:
    """In 想去敦煌，看看壁画 the second clause is no task of its own; nor is 该换了 when a time is given."""
    if reading.act in (Act.TASK, Act.PURCHASE, Act.APPOINTMENT) and other.act in (Act.WISH, Act.DECISION):
        return not (
            reading.prompted
            or reading.awaits
            or reading.when
            and not reading.when.vague
            or moods.is_obliged(reading.body)
            and other.act is Act.DECISION
        )
    if reading.act is Act.TASK and other.act is Act.FACT:
        return other.clause.start < reading.clause.start and not (
            reading.prompted or reading.awaits or reading.when or moods.is_obliged(reading.body)
        )
    if reading.act is Act.UPKEEP and other.act in DEEDS:
        return other.when is not None
    return (
        reading.act is Act.SHORTAGE and not reading.items and other.act is Act.TASK and other.when is not None
    )


def group(readings: list[Reading]) -> list[Need]:
    """The needs in a message, in order."""
    needs: list[Need] = []
    heading: TimeExpression | None = None
    for unit in _units(_without_chat(readings)):
        if needs and not _stands_apart(needs[-1], unit):
            needs[-1].add(unit)
            continue
        if needs:
            _share_occasion(needs[-1], unit, heading)
        heading = _heading(unit) or heading
        needs.append(unit)
    return _errands([need for need in needs if _is_worth_keeping(need, len(needs))])


def _without_chat(readings: list[Reading]) -> list[Reading]:
    """A dropped 对了 still separates what comes after it."""
    kept, joint = [], Joint.GLUED
    for reading in readings:
        joint = max(joint, reading.clause.joint)
        if reading.act is not Act.CHAT:
            reading.clause = replace(reading.clause, joint=joint)
            kept.append(reading)
            joint = Joint.GLUED
    return kept


def _units(readings: list[Reading]) -> list[Need]:
    """Each clause, with any before it that only lead up to it."""
    units: list[Need] = []
    for at in reversed(range(len(readings))):
        unit = Need.of(readings[at])
        if units and _leads_up_to(unit, units[-1], readings[at - 1] if at else None):
            unit.add(units.pop())
        units.append(unit)
    return units[::-1]


def _leads_up_to(first: Need, second: Need, before: Reading | None) -> bool:
    reading = first.head
    if (
        reading.strong
        or len(second.readings) > _RECENT
        or not (second.head.strong or second.act is Act.PRAISE)
    ):
        return False
    if reading.act is Act.OCCASION:
        if (
            reading.times
            and not reading.when
            or reading.when
            and second.when
            or reading.awaits
            and second.awaits
        ):
            return False
        closes = (
            before is not None
            and first.joint < Joint.ADDITION
            and (second.joint >= Joint.ADDITION or second.act not in DEEDS or second.act is Act.SHORTAGE)
        )
        return not closes
    if second.joint is Joint.NEW_TOPIC or reading.act is Act.QUESTION:
        return False
    if reading.act is Act.GOODS:
        return second.act is Act.SHORTAGE or second.leans
    return second.leans and first.has_content or bool(first.names & second.names)


def _stands_apart(need: Need, unit: Need) -> bool:
    if not unit.head.strong:
        return _is_aside(need, unit)
    if not need.head.strong:
        return _needs_no_background(need, unit)
    if need.act is Act.CANCEL or unit.act is Act.CANCEL:
        return not (
            unit.act in _KNOWING
            and unit.joint < Joint.ADDITION
            or need.act in _KNOWING
            and unit.joint < Joint.ADDITION
            or unit.act is Act.CANCEL
            and unit.leans
        )
    if unit.joint is Joint.NEW_TOPIC:
        return not (unit.leans and not unit.when or _is_about_bringing(need, unit))
    verdicts = (rule(need, unit) for rule in _PARTINGS)
    return next((verdict for verdict in verdicts if verdict is not None), True)


def _is_aside(need: Need, unit: Need) -> bool:
    """A weak clause stays with the need before it, unless it is plainly about something else."""
    if unit.act is Act.OCCASION:
        return unit.joint is Joint.NEW_TOPIC and unit.when is not None and need.when is not None
    if unit.act is Act.GOODS and need.act in (*_BUYING, Act.GOODS):
        return False
    if unit.act is Act.QUESTION:
        return need.act in _KNOWING
    if not unit.has_content or unit.leans or need.names & unit.names:
        return False
    if unit.act in (Act.FAULT, Act.PRAISE) and need.head.strong and unit.joint > Joint.GLUED:
        return need.act in (Act.SHORTAGE, Act.FACT) or unit.joint >= Joint.ADDITION
    if unit.joint is Joint.NEW_TOPIC:
        return need.head.strong or need.act is not Act.REMARK and need.act is not Act.OCCASION
    return (
        unit.joint is Joint.ADDITION
        and need.act not in (Act.REMARK, *_KNOWING)
        and moods.describes(unit.head.body)
    )


def _needs_no_background(need: Need, unit: Need) -> bool:
    if need.act is Act.QUESTION:
        return True
    if need.act is Act.OCCASION:
        return need.when is not None and unit.when is not None and unit.joint >= Joint.ADDITION
    if (
        not need.has_content
        or unit.leans
        or need.names & unit.names
        or need.readings[-1].clause.said.plain.endswith(":")
    ):
        return False
    if need.act in (Act.FAULT, Act.PRAISE) and (
        unit.act in (Act.FACT, Act.UPKEEP) or unit.act is Act.SHORTAGE and need.head.items
    ):
        return True
    return unit.joint >= Joint.ADDITION and (
        unit.joint is not Joint.SENTENCE or unit.act in _KNOWING and False
    )


def _is_about_bringing(need: Need, unit: Need) -> bool:
    return (
        need.act is Act.APPOINTMENT
        and not unit.when
        and not unit.awaits
        and unit.head.deed.plain.startswith("带")
    )


def _two_times(need: Need, unit: Need) -> bool | None:
    """Each time has its own need, unless the second only says when to prepare for the first."""
    first, second = need.when, unit.when
    if not (first and second and need.act not in _KNOWING and unit.act not in _KNOWING):
        return None
    if unit.act is Act.UPKEEP or need.act is Act.WISH and unit.act is Act.WISH and unit.leans:
        return not unit.leans
    if second.cycle:
        return not (
            unit.leans
            or need.act in (Act.UPKEEP, Act.TASK)
            and first.cycle is not None
            and first.cycle.fuzzy is not None
            and bool(need.names & unit.names)
        )
    earlier = first.start is not None and second.start is not None and second.start <= first.start
    ahead = need.act in (Act.APPOINTMENT, Act.ANNIVERSARY) or _COME_DUE.within(need.head.body.plain)
    if ahead and earlier and unit.act is not Act.APPOINTMENT:
        return not (
            unit.leans
            or _PREPARING.match(unit.head.deed.plain)
            or need.act is not Act.APPOINTMENT
            and need.names & unit.names
        )
    return not (
        unit.leans
        and unit.joint < Joint.ADDITION
        and (second.past or first.cycle or unit.act is Act.APPOINTMENT and not earlier and not second.has_day)
    )


def _two_occasions(need: Need, unit: Need) -> bool | None:
    if unit.awaits and need.act in DEEDS and (need.awaits or need.when) and not unit.leans:
        return not (
            need.act is Act.APPOINTMENT
            and unit.head.person
            and (need.names & set(syntax.names(unit.head.body)))
        )
    return None


def _leaning(need: Need, unit: Need) -> bool | None:
    if unit.act is Act.ANNIVERSARY:
        return need.act not in _KNOWING or not unit.leans and bool(unit.head.body.people)
    if unit.act is Act.UPKEEP and find_upkeep(unit.head.body.plain) and need.act is not Act.EVENT:
        return not need.names & unit.names
    return (
        False
        if unit.leans and not (unit.act in _KNOWING and need.act in DEEDS and unit.joint >= Joint.ADDITION)
        else None
    )


def _two_statements(need: Need, unit: Need) -> bool | None:
    """Statements part when each has a subject of its own; a long sentence about one subject stays whole."""
    if need.act not in _KNOWING or unit.act not in _KNOWING:
        return None
    before = [claim for r in need.near for claim in r.claims if facts.has_own_subject(claim)]
    after = [claim for claim in unit.head.claims if facts.has_own_subject(claim)]
    if unit.act is Act.EVENT or need.act is Act.EVENT and not before:
        dated = need.head.when is not None and unit.head.when is not None
        return (
            dated
            and unit.act is Act.EVENT
            and need.head.when.has_day
            and unit.head.when.has_day
            or unit.joint is Joint.ADDITION
            and not need.names & unit.names
            and unit.act is not need.act
        )  # type: ignore[union-attr]
    if not after or not before:
        return bool(after) and unit.joint is Joint.ADDITION
    said = "".join(r.body.plain for r in need.near)
    subject = after[0].subject
    if subject.plain.removeprefix("我") in said and subject.plain != "我" or subject.plain[0] in "他她它":
        return False
    everyday = {"位置", "密码", "过敏", "电话"}
    if after[0].attribute in everyday and before[-1].attribute in everyday or unit.joint is Joint.ADDITION:
        return True
    role = subject.people and subject.people[0] == (0, len(subject)) and not before[0].subject.people
    return (
        len(need.readings) == 1
        and not role
        and after[0].attribute != "内容"
        and (
            after[0].attribute == before[0].attribute
            or after[0].attribute in everyday
            or before[0].attribute in everyday
            and bool(subject.people)
        )
    )


def _statement_then_deed(need: Need, unit: Need) -> bool | None:
    """A statement is the reason for what follows, unless it is worth keeping by itself."""
    if need.act not in _KNOWING:
        return None
    if unit.joint is Joint.ADDITION:
        return True
    if need.names & unit.names:
        return False
    if need.act is Act.EVENT:
        when = need.head.when
        told = when is not None and when.past and when.has_day and moods.is_finished(need.head.body)
        return (
            told
            and (unit.when is not None or unit.act in _BUYING)
            and not _FOLLOW_UP.match(unit.head.deed.plain)
        )
    if need.act is Act.DECISION:
        return unit.when is not None or unit.act is Act.SHORTAGE
    worth = any(
        claim.attribute not in ("内容", "身份", "价格", "想要") for r in need.near for claim in r.claims
    )
    own = (
        unit.when
        or unit.awaits
        or unit.act is not Act.TASK
        or _CHORE.match(unit.head.deed.plain)
        or _ERRAND.search(unit.head.body.plain)
    )
    return bool(worth and own)


def _deed_then_statement(need: Need, unit: Need) -> bool | None:
    """明天开会，地点在三楼 is one need; 明天开会，护照在抽屉里 is two."""
    if unit.act not in _KNOWING:
        return None
    if unit.joint is Joint.ADDITION:
        return True
    if need.names & unit.names:
        return False
    if unit.act is not Act.FACT:
        when = unit.head.when
        return (
            unit.act is Act.EVENT
            and when is not None
            and when.past
            and when.has_day
            and need.act is not Act.WISH
            and moods.is_finished(unit.head.body)
            and need.act is not Act.UPKEEP
        )
    return any(
        facts.has_own_subject(claim)
        and claim.attribute not in ("内容", "身份", "想要")
        and not claim.subject.plain.endswith(_DETAILS)
        and not (claim.subject.plain == "我" and claim.attribute == "位置")
        for claim in unit.head.claims
    )


_DETAILS = (
    "地点",
    "地方",
    "位置",
    "会议室",
    "考场",
    "诊室",
    "座位",
    "会议",
    "票",
    "材料",
    "登机口",
    "集合",
    "酒店",
    "餐厅",
)


def _shopping(need: Need, unit: Need) -> bool | None:
    """Purchases part here, and are gathered by shop afterwards."""
    if unit.act in _BUYING:
        if (
            need.act is Act.TASK
            and _ONLY_GOING.fullmatch(need.head.body.plain)
            and not _CHORE.match(need.head.body.plain[1:])
            and need.head.place
        ):
            return False
        if need.act is Act.APPOINTMENT and unit.act is Act.PURCHASE and not unit.head.place:
            return (
                _ERRAND.search(unit.head.body.plain) is not None
                or unit.joint is Joint.ADDITION
                or not (unit.head.urged or need.head.body.people)
            )
        if need.act is Act.ANNIVERSARY and unit.act is Act.PURCHASE:
            return False
        return not (need.names & unit.names)
    if need.act in _BUYING and unit.act is Act.TASK:
        going = (
            unit.head.place
            and _ONLY_GOING.fullmatch(unit.head.deed.plain)
            and unit.head.place.kinds
            and unit.head.place.end >= len(unit.head.body) - 2
        )
        if going or need.names & unit.names:
            return False
    return None


def _wishes(need: Need, unit: Need) -> bool | None:
    if unit.act is Act.WISH:
        related = (
            need.names & unit.names
            or need.act is Act.WISH
            and not (moods.says_want(unit.head.body) and moods.says_want(need.head.body))
            and unit.joint < Joint.ADDITION
        )
        return not related and not (need.act is Act.WISH and not need.has_content)
    if need.act is Act.WISH and unit.act is Act.TASK:
        head = unit.head
        return bool(
            unit.when
            or unit.awaits
            or head.prompted
            or head.person
            or _ERRAND.search(head.body.plain)
            or moods.is_obliged(head.body)
            and _CHORE.match(head.deed.plain)
        )
    return None


def _two_deeds(need: Need, unit: Need) -> bool | None:
    """A second deed with no time of its own is part of the first, unless it is a chore in its own right."""
    head = unit.head
    if unit.act is Act.UPKEEP or need.act is Act.UPKEEP:
        return not (need.names & unit.names)
    if unit.when and not need.when:
        return not (
            need.names & unit.names
            or need.act is Act.TASK
            and not need.head.prompted
            and not need.awaits
            and _FOLLOW_UP.match(head.deed.plain)
            and unit.joint < Joint.ADDITION
        )
    if unit.awaits or head.person and not need.when and not _FOLLOW_UP.match(head.deed.plain):
        return not (need.names & unit.names)
    if need.act is Act.SHORTAGE or _ERRAND.search(head.body.plain):
        return not (need.names & unit.names)
    if _FOLLOW_UP.match(head.deed.plain) or need.names & unit.names and unit.joint < Joint.ADDITION:
        return False
    if need.act in (Act.APPOINTMENT, Act.ANNIVERSARY) and unit.joint is not Joint.ADDITION:
        return not head.urged and bool(shopping_or_errand(head))
    if need.head.place and not need.head.place.occasion and need.head.place.end >= len(need.head.body):
        return False
    return _CHORE.match(head.deed.plain) is not None or unit.joint >= Joint.ADDITION


def shopping_or_errand(reading: Reading) -> bool:
    from core.chinese.lexicon import errand_kinds

    return bool(errand_kinds(reading.body.plain))


_PARTINGS: tuple[Callable[[Need, Need], bool | None], ...] = (
    _two_times,
    _two_occasions,
    _leaning,
    _two_statements,
    _statement_then_deed,
    _deed_then_statement,
    _shopping,
    _wishes,
    _two_deeds,
)


def _heading(unit: Need) -> TimeExpression | None:
    """The time over a list: 明天要做的事：…"""
    first = unit.readings[0]
    return (
        first.when
        if first.clause.said.plain.endswith(":")
        or first.act is Act.OCCASION
        and len(unit.readings) > 1
        and unit.readings[1].clause.joint is Joint.NEW_TOPIC
        else None
    )


def _share_occasion(need: Need, unit: Need, heading: TimeExpression | None) -> None:
    """明天交水费，再取快递: the time, place or person said once covers the deeds that run on from it."""
    if unit.act not in (Act.TASK, Act.PURCHASE) or unit.when or unit.awaits:
        return
    runs_on = unit.joint < Joint.SENTENCE and need.act in (Act.TASK, Act.PURCHASE, Act.APPOINTMENT)
    if (
        not runs_on
        or _ERRAND.search(unit.head.body.plain)
        or unit.head.clause.said.plain.startswith("还有")
        and (unit.head.prompted or moods.is_obliged(unit.head.body) or unit.head.person)
    ):
        unit.shared = heading
        return
    if (
        need.act is not Act.APPOINTMENT
        or unit.joint is Joint.ADDITION
        and not unit.head.clause.said.plain.startswith("还有")
    ):
        unit.shared = need.when
    if (
        not unit.head.place
        and need.place
        and (need.place.occasion or unit.act is Act.PURCHASE and need.act is Act.PURCHASE)
    ):
        unit.head.place = need.place
    if not unit.head.person and need.head.person and need.head.person.occasion:
        unit.head.person = need.head.person


def _is_worth_keeping(need: Need, among: int) -> bool:
    if need.act is Act.OCCASION:
        return any(r.requested for r in need.near) or need.has_content or among == 1
    if need.act is Act.REMARK and among > 1:
        return need.has_content
    if any(r.act is Act.CANCEL for r in need.near) and need.act is not Act.DECISION:
        return (
            need.act is Act.FACT
            and need.readings[0].act is not Act.CANCEL
            or need.act in DEEDS
            and need.readings[-1].act is not Act.CANCEL
        )
    return need.act is not Act.QUESTION


def _errands(needs: list[Need]) -> list[Need]:
    """One memory for each kind of shop: things said apart are gathered, and a mixed list is divided."""
    gathered: list[Need] = []
    lists: dict[tuple[object, ...], Need] = {}
    for need in needs:
        need.items = _items(need)
        if not need.items:
            gathered.append(need)
            continue
        place = need.place
        online = any(shopping.is_online(r.body.plain) for r in need.near)
        for items in [need.items] if place or online else shopping.by_shop(need.items):
            shops = shopping.errand_of(items[0])
            key = (
                id(need.when),
                place.value if place else online or shops or id(need),
                need.head.person and need.head.person.value,
            )
            if key in lists:
                lists[key].readings = lists[key].readings + need.readings
                lists[key].items += [item for item in items if item not in lists[key].items]
            else:
                lists[key] = replace(need, items=list(items))
                gathered.append(lists[key])
    return gathered


def _items(need: Need) -> list[shopping.Item]:
    """What a purchase is for. 得买个新的 takes it from the clause before."""
    if need.act not in (*_BUYING, Act.GOODS) and not (need.act is Act.FAULT and need.head.items):
        return []
    named = [item for r in need.readings if r.act in (*_BUYING, Act.GOODS) for item in r.items]
    if named:
        return list({item.name.plain: item for item in named}.values())
    others = [
        r
        for r in need.near
        if r.act not in _BUYING and r.act is not Act.OCCASION and syntax.has_object(r.deed)
    ]
    return next((items for r in others if (items := r.items or shopping.topic_of(r.body))), [])
