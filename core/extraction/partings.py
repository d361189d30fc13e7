"""Whether the next clause starts a new need. A comma alone does not: it takes a reason.

Each rule knows one kind of pair, and gives None for the rest.
"""

from collections.abc import Callable

from core.chinese.lexicon import errand_kinds
from core.extraction import facts, moods, syntax
from core.extraction.clauses import Joint
from core.extraction.need import Need
from core.extraction.reading import BUYING, DEEDS, STATEMENTS, Act
from core.extraction.vocabulary import Cue

_FOLLOW_UP = Cue("(?:<manner>|<must>){0,2}(?:<follow_up>|把.{1,12}(?:带|拿上|捎))")
_PREPARING = Cue("(?:把.{1,12}?|提前|先)?<preparing>")
_DUE = Cue("<due>")
_ANNOUNCED = Cue("<new_topic>")
_DETAIL = Cue("<detail>$")
_LOOKED_UP = frozenset({"位置", "密码", "过敏", "电话"})
_LOOSE = frozenset({facts.CONTENT, "身份", "想要"})


def stands_apart(need: Need, unit: Need) -> bool:
    """Whether `unit`, which follows `need`, is a need of its own."""
    verdicts = (rule(need, unit) for rule in _RULES)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _aside(need: Need, unit: Need) -> bool | None:
    """A weak clause stays with the need before it, unless it is plainly about something else."""
    if unit.head.strong:
        return None
    if unit.act is Act.OCCASION:
        return (
            unit.joint >= Joint.ADDITION
            and unit.when is not None
            and (need.when is not None or need.act is not Act.TASK)
        )
    if unit.act is Act.QUESTION:
        return need.act in STATEMENTS
    if unit.act is Act.GOODS and need.act in (*BUYING, Act.GOODS):
        return False
    if not unit.has_content or unit.leans or need.shares_a_name(unit):
        return False
    if unit.act in (Act.FAULT, Act.PRAISE) and need.head.strong:
        return need.act in (Act.SHORTAGE, Act.FACT) or unit.joint >= Joint.ADDITION
    if unit.joint is Joint.NEW_TOPIC:
        return need.act not in (Act.REMARK, Act.OCCASION) or (
            need.has_content and _ANNOUNCED.match(unit.readings[0].said) is not None
        )
    return (
        unit.joint is Joint.ADDITION
        and need.act in DEEDS
        and len(unit.head.body) > 5
        and unit.act is Act.REMARK
    )


def _background(need: Need, unit: Need) -> bool | None:
    """A weak clause is the background of the need after it."""
    if need.head.strong:
        return None
    if need.act is Act.QUESTION:
        return not (unit.leans or unit.act is Act.WISH)
    if need.act is Act.OCCASION:
        return (
            need.when is not None
            and need.requested
            and (
                unit.joint >= Joint.ADDITION
                or unit.act not in DEEDS
                or unit.act is Act.SHORTAGE
                or unit.when is not None
            )
        )
    if not need.has_content or unit.leans or need.shares_a_name(unit) or need.readings[-1].said.endswith(":"):
        return False
    if need.act is Act.FAULT and (
        unit.act in (Act.FACT, Act.UPKEEP) or (unit.act is Act.SHORTAGE and need.head.items)
    ):
        return True
    return unit.joint in (Joint.ADDITION, Joint.NEW_TOPIC)


def _called_off(need: Need, unit: Need) -> bool | None:
    """What explains a refusal goes with it, and a bare 算了 takes back what came just before."""
    if Act.CANCEL not in (need.act, unit.act):
        return None
    explained = unit.joint < Joint.ADDITION and (need.act in STATEMENTS or unit.act in STATEMENTS)
    return not (
        explained or (unit.act is Act.CANCEL and unit.leans) or (unit.head.guessed and not unit.is_chore)
    )


def _new_topic(need: Need, unit: Need) -> bool | None:
    if unit.joint is not Joint.NEW_TOPIC:
        return None
    if (
        unit.when
        or unit.awaits
        or unit.act is Act.WISH
        or (unit.act is Act.FACT and syntax.has_object(unit.head.deed) and need.act is not Act.FACT)
    ):
        return True
    bringing = need.act is Act.APPOINTMENT and unit.head.deed.plain.startswith("带")
    return not (unit.leans or bringing)


def _two_times(need: Need, unit: Need) -> bool | None:
    """Each time has its own need, unless the first is only the reason, or the second says when to prepare."""
    first, second = need.when, unit.when
    if not (first and second) or need.act in STATEMENTS or unit.act in STATEMENTS:
        return None
    if unit.joint is Joint.ADDITION and not unit.leans:
        return True
    if second.cycle or unit.act in (Act.UPKEEP, Act.WISH):
        return not unit.leans
    earlier = first.start is not None and second.start is not None and second.start <= first.start
    coming_up = need.act in (Act.APPOINTMENT, Act.ANNIVERSARY) or _DUE.within(need.text) or need.head.guessed
    if coming_up and earlier and unit.act is not Act.APPOINTMENT:
        related = need.act is not Act.APPOINTMENT and need.shares_a_name(unit)
        return not (unit.leans or related or _PREPARING.match(unit.head.deed.plain))
    if need.head.guessed and unit.requested and not second.has_day:
        return False
    same_day = (
        first.start is not None and second.start is not None and first.start.date() == second.start.date()
    )
    narrows = same_day and not first.has_clock and second.has_clock and unit.requested and not need.requested
    if narrows and not need.is_chore:
        return False
    return not (unit.leans and (second.past or first.cycle or earlier or narrows))


def _two_occasions(need: Need, unit: Need) -> bool | None:
    if unit.awaits and need.act in DEEDS and (need.awaits or need.when) and not unit.leans:
        person = unit.person
        return not (person and need.act is Act.APPOINTMENT and person.name in need.head.body.typed)
    return None


def _anniversary(need: Need, unit: Need) -> bool | None:
    """What is said of the person, or is to be got for the day, stays with the day."""
    if unit.act is Act.ANNIVERSARY:
        return need.act not in STATEMENTS or bool(unit.head.body.people and not need.shares_a_name(unit))
    if need.act is Act.ANNIVERSARY and unit.act in (Act.PURCHASE, Act.TASK):
        return unit.joint is Joint.ADDITION or unit.is_outstanding
    return None


def _upkeep(need: Need, unit: Need) -> bool | None:
    if unit.act is not Act.UPKEEP:
        return None
    alike = need.act is Act.UPKEEP and (
        unit.leans or syntax.names(unit.head.deed)[:1] == syntax.names(need.head.deed)[-1:]
    )
    reason = need.act is Act.EVENT or need.head.guessed or (need.act is Act.FACT and not _has_own_fact(need))
    return not (alike or need.shares_a_name(unit) or (reason and unit.joint is not Joint.ADDITION))


def _leaning(need: Need, unit: Need) -> bool | None:
    """A clause that names nothing goes on with the need. One that only says 他 may still stand alone."""
    if not unit.leans:
        return None
    named = syntax.has_object(unit.head.deed) and unit.act not in BUYING
    timed_apart = unit.when is not None and need.act in (Act.FACT, Act.SHORTAGE)
    added_fact = unit.joint is Joint.ADDITION and unit.act is Act.FACT and need.act in DEEDS
    return None if named and (timed_apart or added_fact) else False


def _two_statements(need: Need, unit: Need) -> bool | None:
    """Statements part when each has a subject of its own; a long sentence about one subject stays whole."""
    if need.act not in STATEMENTS or unit.act not in STATEMENTS:
        return None
    before = [claim for r in need.near for claim in r.claims if facts.has_own_subject(claim)]
    after = [claim for claim in unit.head.claims if facts.has_own_subject(claim)]
    if not (before and after):
        added = unit.joint is Joint.ADDITION and (bool(after) or need.act is not unit.act)
        apart = added or (
            _is_told_with_its_day(unit) and (_is_told_with_its_day(need) or _has_own_fact(need))
        )
        return apart and not need.shares_a_name(unit)
    first, second = before[-1], after[0]
    subject = second.subject
    if (len(subject) > 1 and subject.plain.removeprefix("我") in need.text) or subject.plain[0] in "他她它":
        return False
    if unit.joint is Joint.ADDITION or {first.attribute, second.attribute} <= _LOOKED_UP:
        return True
    if len(need.readings) > 1 or second.attribute in _LOOSE:
        return False
    two_people = bool(first.subject.people and subject.people) and second.attribute not in ("姓", "名字")
    return (
        two_people
        or second.attribute in _LOOKED_UP
        or (first.attribute in _LOOKED_UP and second.attribute != "姓")
    )


def _statement_then_deed(need: Need, unit: Need) -> bool | None:
    """A statement is the reason for what follows, unless it is worth keeping by itself."""
    if need.act not in STATEMENTS:
        return None
    if unit.joint is Joint.ADDITION:
        return True
    if need.shares_a_name(unit) or not _is_a_need(unit):
        return False
    if need.act is Act.EVENT:
        if unit.act is Act.WISH or _FOLLOW_UP.match(unit.head.deed.plain):
            return False
        done = _is_told_with_its_day(need) or ((need.is_chore or "买" in need.text) and unit.is_chore)
        return done and (unit.when is not None or unit.act in BUYING or unit.is_outstanding)
    if need.act is Act.DECISION:
        return unit.when is not None or unit.act is Act.SHORTAGE
    return _has_own_fact(need) or (unit.act is Act.SHORTAGE and bool(need.head.claims))


def _deed_then_statement(need: Need, unit: Need) -> bool | None:
    """明天开会，地点在三楼 is one need; 明天开会，护照在抽屉里 is two."""
    if unit.act not in STATEMENTS:
        return None
    if unit.joint is Joint.ADDITION:
        return True
    if need.shares_a_name(unit) or _is_message_to_come(need):
        return False
    if unit.act is Act.FACT:
        return _has_own_fact(unit)
    return _is_told_with_its_day(unit) and need.act not in (Act.WISH, Act.UPKEEP)


def _wishes(need: Need, unit: Need) -> bool | None:
    if unit.act is Act.WISH:
        if need.shares_a_name(unit) or not need.has_content or _is_message_to_come(need):
            return False
        if need.act is Act.WISH:
            return unit.joint is Joint.ADDITION or all(moods.says_want(one.head.body) for one in (need, unit))
        return _is_a_need(need) or unit.joint is Joint.ADDITION
    if need.act is Act.WISH and unit.act in (Act.TASK, Act.PURCHASE):
        obliged = moods.is_obliged(unit.head.body) and unit.is_chore
        return obliged or unit.head.prompted or _has_own_occasion(unit) or unit.joint is Joint.ADDITION
    return None


def _shopping(need: Need, unit: Need) -> bool | None:
    """Purchases part here, and are gathered by shop afterwards."""
    if unit.act in BUYING:
        if unit.joint is Joint.ADDITION or need.act in BUYING:
            return not need.shares_a_name(unit)
        if _only_goes_somewhere(need) or need.shares_a_name(unit) or not _is_a_need(need):
            return False
        if (
            need.act is Act.APPOINTMENT
            and unit.act is Act.PURCHASE
            and not (unit.place or unit.is_outstanding)
        ):
            return not (unit.head.prompted or need.head.body.people)
        return True
    if need.act in BUYING and unit.act is Act.TASK and _only_goes_somewhere(unit):
        return False
    return None


def _two_deeds(need: Need, unit: Need) -> bool:
    """A second deed with no time of its own is part of the first, unless it is a chore in its own right."""
    head = unit.head
    added = unit.joint >= Joint.ADDITION and not head.said.startswith("顺")
    if not unit.when and (kinds := errand_kinds(unit.text)) and kinds == errand_kinds(need.text):
        return False
    if (need.shares_a_name(unit) and not added) or (
        _is_message_to_come(need) and not _has_own_occasion(unit)
    ):
        return False
    if unit.awaits or (unit.when and not need.when):
        return added or _is_a_need(need)
    if unit.is_outstanding or (head.person and not need.when and not _FOLLOW_UP.match(head.deed.plain)):
        return True
    if _FOLLOW_UP.match(head.deed.plain) or (_only_goes_somewhere(need) and not added):
        return False
    if need.when and head.prompted and not (need.head.prompted or added):
        return False
    if need.act is Act.APPOINTMENT and unit.joint is not Joint.ADDITION:
        return not need.head.guessed and errand_kinds(unit.text) not in ((), ("hospital",))
    return added or (unit.is_chore and _is_a_need(need) and not head.said.startswith("该"))


def _has_own_occasion(need: Need) -> bool:
    return need.when is not None or need.awaits or need.person is not None


def _is_a_need(need: Need) -> bool:
    """Whether it would be worth a memory even beside another: 墙上要挂画 and 明天降温 would not."""
    if need.act is not Act.TASK:
        return not (need.act is Act.APPOINTMENT and need.head.guessed)
    if need.head.guessed and not need.head.instructs:
        return False
    return need.head.prompted or need.is_chore or _has_own_occasion(need)


def _has_own_fact(need: Need) -> bool:
    return any(
        facts.has_own_subject(claim)
        and claim.attribute not in _LOOSE
        and not _DETAIL.within(claim.subject.plain)
        and (claim.subject.plain, claim.attribute) != ("我", "位置")
        for r in need.near
        for claim in r.claims
    )


def _is_told_with_its_day(need: Need) -> bool:
    """昨天换了驾照, 今天交了房租."""
    when = need.head.when
    return need.act is Act.EVENT and when is not None and when.has_day and moods.is_finished(need.head.body)


def _only_goes_somewhere(need: Need) -> bool:
    """得去趟药房."""
    head = need.head
    return need.act is Act.TASK and head.place is not None and head.place.end >= len(head.body) - 2


_TELLS = Cue("(?:说|讲|问|告诉.{1,4}|商量)(?:一下|一声|下|问|个事)?$")


def _is_message_to_come(need: Need) -> bool:
    """跟他说一声，…: what is to be said is still to come."""
    last = need.readings[-1]
    return last.act is Act.TASK and _TELLS.within(last.deed.plain[-8:])


_RULES: tuple[Callable[[Need, Need], bool | None], ...] = (
    _aside,
    _background,
    _called_off,
    _new_topic,
    _two_times,
    _two_occasions,
    _anniversary,
    _upkeep,
    _leaning,
    _two_statements,
    _statement_then_deed,
    _deed_then_statement,
    _wishes,
    _shopping,
    _two_deeds,
)
