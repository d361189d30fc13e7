"""What one clause does: instructs, wishes, states, asks, or only chats."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto

from core.chinese.lexicon import errand_kinds, find_upkeep
from core.chinese.normalise import normalise
from core.extraction import anchors, facts, moods, shopping, syntax, tense, tidy
from core.extraction.anchors import Anchor
from core.extraction.clauses import Clause
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression


class Act(Enum):
    """The order is that of precedence: a need takes its type from the first of these that it holds."""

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
    # The rest cannot stand beside another need: they are its background.
    FAULT = auto()
    PRAISE = auto()
    OCCASION = auto()
    """A time, a place or 提醒我, with nothing to do then."""
    QUESTION = auto()
    GOODS = auto()
    REMARK = auto()
    CHAT = auto()


DEEDS = frozenset({Act.APPOINTMENT, Act.SHORTAGE, Act.PURCHASE, Act.TASK})


@dataclass
class Reading:
    """A clause, and what was found in it."""

    clause: Clause
    body: Phrase
    """Without fillers, times and requests."""
    deed: Phrase
    """The body without the place or person that it waits for, nor 我 and 要."""
    times: list[TimeExpression]
    requested: bool
    """提醒我."""
    urged: bool
    """记得."""
    place: Anchor | None
    person: Anchor | None
    act: Act = Act.REMARK
    sure: bool = True
    items: list[shopping.Item] = field(default_factory=list)
    claims: list[facts.Claim] = field(default_factory=list)

    @property
    def strong(self) -> bool:
        return self.act.value <= Act.EVENT.value

    @property
    def when(self) -> TimeExpression | None:
        """Its moment or cycle, as against a lead or a nag."""
        return next((time for time in self.times if time.kind in ("moment", "cycle")), None)

    @property
    def awaits(self) -> bool:
        return any(anchor and anchor.occasion for anchor in (self.place, self.person))

    @property
    def prompted(self) -> bool:
        """It says in so many words that something is to be done."""
        return self.requested or self.urged

    @property
    def timed_request(self) -> bool:
        """The time belongs to the request (三点提醒我开会), not to the thing (提醒我三点开会)."""
        plain = self.clause.said.plain
        return any(
            _TIME_THEN_REQUEST.search(plain[max(start - 6, 0) : start])
            or plain[end : end + 2].startswith(TIME)
            and not self.body
            for start, end in tidy.request_spans(plain)
        )


_TIME_THEN_REQUEST = Cue(f"{TIME}(?:的时候|那天|左右|[的吧啊 ])*$")
_ANNIVERSARY = Cue("<anniversary>(?!<celebration>)")
_DUE_AGAIN = Cue("(?<!不)(?<!应)该(?!有|是|不).{0,14}了$|又[得要该].{1,12}了$|^(?:差不多|也|又)?该[^有是不]")
_OVERDUE = Cue("<overdue>")
_NOW_AND_THEN = Cue("又该|差不多该|又到.{1,10}的时候")
_ARRANGING = Cue("<arranging>(?![了的好到着在])")
_BOOKED = Cue("<booked>")
_TOGETHER = Cue("<together>")
_COMPANY = Cue("[跟和与约请陪见]|一起|with")
_VISIT = Cue("^(?:要?去?见|去.{1,5}家)|(?:要|会)?(?:来|过来|到)(?:家|店|公司|访|检查|修|装|送|取|看|玩|$)")
_DUE = Cue("<due>")
_ROUTINE = Cue("<opening_hours>|<habit>")
_WEATHER = Cue("<weather>")
_FAULT = Cue("<fault>")
_CREDIT = Cue("<credit>.{0,5}(?:<run_out>|不足|欠费)|没<credit>了")
_WAITING = Cue("到了|到.{1,8}了$|亮了|没.{0,3}油|油.{0,4}(?:<run_out>)|在.{1,8}(?:驿站|丰巢|柜)|取件码")
_DECIDED = Cue("(?<!没)(?<!不)(?<!再)<decided>")
_NEGATIVE = Cue("^(?:我们?|[他她]们?|这|那)?[还也都就]?(?:不|没|别)|[不没]在家|没空|没人|有事$")
_HABITUAL_SUBJECT = Cue("^[他她]")


def read(clause: Clause, now: datetime, places: Collection[str]) -> Reading:
    """Read a clause by itself. Its neighbours have their say in `needs`."""
    body = tidy.content(clause.said)
    place, person = anchors.find_place(body, places), anchors.find_person(body)
    if place and person and person.occasion and not place.kinds and person.start <= place.start:
        place = None
    waits = [(anchor.start, anchor.end) for anchor in (place, person) if anchor and anchor.occasion]
    said = clause.said.plain
    reading = Reading(
        clause,
        body,
        tidy.instruction(body.cut(waits).trimmed()),
        list(clause.times),
        tidy.is_request(said),
        tidy.is_urged(said),
        place,
        person,
    )
    reading.act = next(act for rule in _RULES if (act := rule(reading, now)))
    return reading


def _chat(r: Reading, now: datetime) -> Act | None:
    if moods.is_pleasantry(normalise(r.clause.said.typed)):
        return Act.CHAT
    if r.body:
        return None
    return Act.OCCASION if r.times or r.prompted else Act.CHAT


def _cancellation(r: Reading, now: datetime) -> Act | None:
    if _DECIDED.within(r.body.plain) or not moods.is_called_off(
        tidy.without_times(tidy.statement(r.clause.said))
    ):
        return None
    return Act.CANCEL


def _question(r: Reading, now: datetime) -> Act | None:
    if r.awaits and r.deed or r.prompted and not moods.ends_in_question_word(r.body):
        return None
    return Act.QUESTION if moods.is_question(r.clause.said, r.body) else None


def _anniversary(r: Reading, now: datetime) -> Act | None:
    """妈妈生日是5月3号; but not 明天给妈妈过生日, which is a thing to do."""
    if not _ANNIVERSARY.within(r.body.plain) or r.when is None or r.when.problem:
        return None
    doing = syntax.opens_with_instruction(r.deed) and not r.deed.plain.startswith(("跟", "和"))
    if r.when.cycle:
        return Act.ANNIVERSARY if r.when.cycle.unit == "year" and not doing else None
    return Act.ANNIVERSARY if r.when.has_day and not (doing or r.when.has_clock or r.when.vague) else None


def _cycle(r: Reading, now: datetime) -> Act | None:
    """A cycle is a thing to do again and again, unless it tells of opening hours or someone's habits."""
    if r.when is None or r.when.cycle is None:
        return None
    described = _ROUTINE.within(r.body.plain) and not syntax.opens_with_instruction(r.deed)
    if not r.prompted and (described or _HABITUAL_SUBJECT.match(r.body.plain)):
        return Act.FACT
    return Act.WISH if not r.prompted and moods.is_wish(r.body) and r.when.vague else Act.TASK


def _upkeep(r: Reading, now: datetime) -> Act | None:
    """该理发了."""
    plain = r.body.plain
    due = _DUE_AGAIN.within(plain)
    if r.awaits or (
        r.when and not r.when.vague and not r.when.past and r.when.offset is None and _is_named(r.when)
    ):
        return None
    if (
        not (due or _OVERDUE.within(normalise(r.clause.said.typed)))
        or shopping.to_restock(r.body) is not None
    ):
        return None
    known = find_upkeep(plain) is not None or (due and not syntax.has_object(r.deed))
    return Act.UPKEEP if known or _NOW_AND_THEN.within(plain) else None


def _is_named(time: TimeExpression) -> bool:
    return time.has_day or time.has_clock or time.has_part


def _shortage(r: Reading, now: datetime) -> Act | None:
    if _CREDIT.within(r.body.plain) or (_WAITING.within(r.body.plain) and _is_errand(r.body)):
        return Act.TASK
    if (
        r.prompted
        and syntax.opens_with_instruction(r.deed)
        or r.awaits
        and r.deed
        and not syntax.is_shortage(r.deed)
    ):
        return None
    items = shopping.to_restock(r.body)
    items = shopping.run_out(r.body) if items is None and not moods.is_rule_of_thumb(r.body) else items
    if items is None:
        return None
    r.items = items
    return Act.SHORTAGE


def _is_errand(body: Phrase) -> bool:
    return errand_kinds(body.plain)[:1] in (("express_pickup",), ("gas_station",)) and not moods.is_finished(
        body
    )


def _wish(r: Reading, now: datetime) -> Act | None:
    if r.requested and (r.when or r.awaits) or r.person and r.person.occasion and r.deed:
        return None
    if r.place and r.place.occasion and r.deed and not moods.says_want(r.body):
        return None
    wanted = (
        moods.is_wish(r.body)
        or moods.is_wish(Phrase.of(r.clause.said.typed))
        and r.when is not None
        and r.when.vague
    )
    return Act.WISH if wanted and not (r.urged and r.when and not r.when.vague) else None


def _prompted(r: Reading, now: datetime) -> Act | None:
    if r.awaits and not r.deed:
        met = r.person and r.when and not r.when.vague and not r.timed_request
        if tense.has_happened(r.body, r.times, now) and not r.prompted and r.when:
            return Act.EVENT
        return (
            Act.APPOINTMENT
            if met
            else _deed(r)
            if r.when and not r.prompted and r.place and not r.place.value in ("home", "work")
            else Act.OCCASION
        )
    if r.prompted and not r.when and not r.awaits and not syntax.opens_with_instruction(r.deed):
        r.claims = [claim for claim in facts.claims_in(r.body) if claim.firm]
        if r.claims and not r.requested:
            return Act.FACT
    return _deed(r) if r.prompted or moods.is_obliged(r.body) and not (r.when and r.when.past) else None


def _past(r: Reading, now: datetime) -> Act | None:
    if r.when is None or not tense.has_happened(r.body, r.times, now):
        return None
    r.claims = facts.claims_in(r.body)
    if _DECIDED.within(r.body.plain):
        return Act.DECISION
    return Act.FACT if any(claim.single and claim.attribute != "内容" for claim in r.claims) else Act.EVENT


def _awaiting(r: Reading, now: datetime) -> Act | None:
    if (
        not r.awaits
        or moods.is_finished(r.deed)
        and not r.deed.plain.startswith("把")
        or moods.describes(r.deed)
        and not syntax.opens_with_instruction(r.deed)
    ):
        return None
    return _deed(r)


def _dated(r: Reading, now: datetime) -> Act | None:
    """Something at a time to come is something to be reminded of, unless the clause only describes."""
    if r.when is None:
        return None
    plain = r.body.plain
    instructs = syntax.opens_with_instruction(r.deed)
    if _ROUTINE.within(plain) and not instructs:
        return Act.FACT
    if _DUE.within(plain):
        return Act.TASK
    if (
        syntax.is_appointment(r.body)
        and not _NEGATIVE.match(plain)
        or instructs
        and not moods.is_remark(r.deed)
    ):
        return _deed(r)
    today = r.when.start is not None and r.when.start.date() == now.date() and not r.when.has_clock
    if today or r.when.vague or _NEGATIVE.search(plain) or _WEATHER.within(plain) or moods.describes(r.body):
        return (
            _deed(r)
            if today and _is_appointment(r) and not moods.describes(r.body) and not _NEGATIVE.search(plain)
            else None
        )
    return _deed(r)


def _statement(r: Reading, now: datetime) -> Act | None:
    said = tidy.statement(r.clause.said)
    dated = r.when is not None and not tense.is_deictic(r.when)
    r.claims = facts.claims_in(Phrase.of(said.typed) if dated else r.body)
    if _DECIDED.within(r.body.plain) and not any(claim.attribute != "内容" for claim in r.claims):
        return Act.DECISION
    if moods.is_praise(r.body):
        return Act.PRAISE
    instructs = syntax.opens_with_instruction(r.body) and not moods.is_remark(r.body)
    if any(claim.firm for claim in r.claims) and not (instructs and moods.is_order(r.body)):
        return Act.FACT
    if instructs and not (moods.is_finished(r.body) and not moods.is_order(r.body)):
        r.claims, r.sure = [], len(r.body) <= 12
        return _deed(r)
    return None


def _remark(r: Reading, now: datetime) -> Act:
    if worn := shopping.worn_out(r.body):
        r.items = worn
    if r.items or _FAULT.within(r.body.plain):
        return Act.FAULT
    if moods.is_promise(r.body):
        return Act.TASK
    if moods.is_finished(r.body) and not moods.is_grumble(r.body):
        return Act.EVENT
    r.items = shopping.only_goods(r.body)
    return Act.GOODS if r.items else Act.REMARK


def _deed(r: Reading) -> Act:
    """A purchase, an appointment or some other task."""
    if r.when and r.when.kind == "moment" and _is_appointment(r):
        return Act.APPOINTMENT
    items = shopping.bought(r.deed, in_shop=bool(r.place and r.place.kinds))
    if items is None:
        return Act.TASK
    r.items = items
    return Act.PURCHASE


def _is_appointment(r: Reading) -> bool:
    """A named appointment that nothing is done to, a meal or game in company, or a visit."""
    plain = r.body.plain
    at = syntax.appointment_start(r.body)
    if at is not None:
        verbs = [m for m in _ARRANGING.finditer(plain) if m.start() < at and r.body.breaks_at(m.start())]
        return not any(r.body.breaks_at(verb.end()) or verb.start() == 0 for verb in verbs)
    if _BOOKED.within(r.clause.said.plain) or _VISIT.search(r.deed.plain) and not r.prompted:
        return True
    if _TOGETHER.within(plain) and _COMPANY.search(plain) or r.person and r.person.occasion:
        return True
    return (
        not r.prompted
        and not any(map(syntax.is_verb, r.body.words))
        and not syntax.opens_with_instruction(r.deed)
        and not _DUE.within(plain)
        and not any(w.tag[0] == "v" for w in r.body.words)
    )


_RULES: tuple[Callable[[Reading, datetime], Act | None], ...] = (
    _chat,
    _cancellation,
    _question,
    _anniversary,
    _cycle,
    _upkeep,
    _shortage,
    _wish,
    _prompted,
    _past,
    _awaiting,
    _dated,
    _statement,
    _remark,
)
