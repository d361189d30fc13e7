"""Whether the next clause starts a new need. A comma alone does not: it takes a reason.

Each rule knows one kind of pair, and gives None for the rest.
"""

from collections.abc import Callable

from core.chinese.lexicon import errand_kinds, find_upkeep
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
_TELLS = Cue("(?:说|讲|问|告诉.{1,4}|商量)(?:一下|一声|下|问|个事)?$")
_GETTING_UP = Cue("起床|起来|起")
_FOR_SOMEONE = Cue("送给.{1,12}|送.{1,8}的.{1,5}")
_SETTLING = Cue(
    "<making_sure>|<decided>|[给出]个?(?:结论|答复|结果)",
    "去?(?:问问|问一?下|打听一?下)(?:(?!<question_word>).){0,3}",
    "去?(?:点|数|查|核对|确认|统计)一?下",
)
_AILING = Cue("<ailing>")
_LOOSE = frozenset({facts.CONTENT, "身份", "想要"})


def stands_apart(need: Need, unit: Need) -> bool:
    """Whether `unit`, which follows `need`, is a need of its own."""
    verdicts = (rule(need, unit) for rule in _RULES)
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _lead(need: Need, unit: Need) -> bool | None:
    """提前半小时 can only be about the time before it."""
    leads = any(time.kind != "moment" and time.kind != "cycle" for time in unit.readings[0].times)
    return False if leads and need.when and not unit.when else None


def _reason_to_nag(need: Need, unit: Need) -> bool | None:
    """催我报名直到完成，今晚就截止了 is one need."""
    return False if need.nags_from_now and unit.joint <= Joint.PAUSE and unit.head.sets_a_limit else None


def _aside(need: Need, unit: Need) -> bool | None:
    """A weak clause stays with the need before it, unless it is plainly about something else."""
    if unit.head.strong:
        return None
    added = unit.joint >= Joint.ADDITION
    if unit.act is Act.OCCASION:
        wants_a_time = need.act is Act.TASK and need.when is None
        return added and unit.when is not None and not wants_a_time
    if unit.act is Act.QUESTION:
        return need.act in STATEMENTS
    more_goods = unit.act is Act.GOODS and need.act in (*BUYING, Act.GOODS)
    if more_goods or not unit.has_content or unit.leans or need.shares_a_name(unit):
        return False
    if unit.act in (Act.FAULT, Act.PRAISE) and need.head.strong:
        return added or need.act in (Act.SHORTAGE, Act.FACT)
    if unit.joint is Joint.NEW_TOPIC:
        # The lines of one note stay together.
        announced = need.has_content and _ANNOUNCED.match(unit.readings[0].said) is not None
        return announced or need.act not in (Act.REMARK, Act.OCCASION, *STATEMENTS)
    a_sentence = unit.act is Act.REMARK and len(unit.head.body) > 5
    return a_sentence and unit.joint is Joint.ADDITION and need.act in DEEDS


def _background(need: Need, unit: Need) -> bool | None:
    """A weak clause is the background of the need after it."""
    if need.head.strong:
        return None
    if need.act is Act.QUESTION:
        return not (unit.leans or unit.act is Act.WISH or _settles(unit))
    if need.act is Act.OCCASION:
        an_alarm = need.when is not None and need.requested
        fills_it = unit.act in DEEDS - {Act.SHORTAGE} and unit.when is None and unit.joint < Joint.ADDITION
        return an_alarm and not fills_it
    if not need.has_content or unit.leans or need.shares_a_name(unit) or need.readings[-1].said.endswith(":"):
        return False
    unrelated = unit.act in (Act.FACT, Act.UPKEEP) or (unit.act is Act.SHORTAGE and bool(need.head.items))
    return (need.act is Act.FAULT and unrelated) or unit.joint in (Joint.ADDITION, Joint.NEW_TOPIC)


def _settles(unit: Need) -> bool:
    """哪家便宜，周四前定下来: the question before it is the matter to be settled."""
    follows = unit.when is not None and unit.joint <= Joint.PAUSE
    return follows and _SETTLING.fullmatch(unit.head.deed.plain) is not None


def _called_off(need: Need, unit: Need) -> bool | None:
    """What explains a refusal goes with it, and a bare 算了 takes back what came just before."""
    if Act.CANCEL not in (need.act, unit.act):
        return None
    explained = unit.joint < Joint.ADDITION and (need.act in STATEMENTS or unit.act in STATEMENTS)
    return not (
        explained or (unit.act is Act.CANCEL and unit.leans) or (unit.head.guessed and not unit.is_chore)
    )


def _new_topic(need: Need, unit: Need) -> bool | None:
    """After 另外 or a new line, only what cannot stand alone goes on with the need."""
    if unit.joint is not Joint.NEW_TOPIC:
        return None
    if need.act in STATEMENTS and unit.act is Act.FACT and not _ANNOUNCED.match(unit.readings[0].said):
        return any(map(facts.has_own_subject, unit.head.claims))
    named = syntax.has_object(unit.head.deed) or _states_a_value(unit)
    a_fact = unit.act is Act.FACT and need.act is not Act.FACT and named
    if a_fact or unit.when or unit.awaits or unit.act is Act.WISH:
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
    if second.cycle or unit.act in (Act.UPKEEP, Act.WISH) or not (first.start and second.start):
        return not unit.leans
    earlier = second.start <= first.start
    narrows = first.start.date() == second.start.date() and second.has_clock and not first.has_clock
    if need.head.guessed and (narrows or (unit.requested and not second.has_day)):
        return False
    coming_up = need.act in (Act.APPOINTMENT, Act.ANNIVERSARY) or need.head.guessed or _DUE.within(need.text)
    if coming_up and earlier and unit.act is not Act.APPOINTMENT:
        related = need.act is not Act.APPOINTMENT and need.shares_a_name(unit)
        return not (unit.leans or related or _PREPARING.match(unit.head.deed.plain))
    if narrows and unit.requested and not need.requested:
        return need.is_chore and not unit.leans
    return not (unit.leans and (earlier or first.cycle))


def _two_occasions(need: Need, unit: Need) -> bool | None:
    """A second place or person is a second need, unless it is whom the appointment is with."""
    if not (unit.awaits and need.act in DEEDS and (need.awaits or need.when)) or unit.leans:
        return None
    person = unit.person
    return not (person and need.act is Act.APPOINTMENT and person.name in need.head.body.typed)


def _anniversary(need: Need, unit: Need) -> bool | None:
    """What is said of the person, or is to be got for the day, stays with the day."""
    if unit.act is Act.ANNIVERSARY:
        return need.act not in STATEMENTS or bool(unit.head.body.people and not need.shares_a_name(unit))
    if need.act is Act.ANNIVERSARY and unit.act in (Act.PURCHASE, Act.TASK):
        return unit.joint is Joint.ADDITION or unit.is_outstanding
    return None


def _upkeep(need: Need, unit: Need) -> bool | None:
    """A chore that is due again stays with the reason for it: 头发长了，该剪了."""
    if unit.act is not Act.UPKEEP:
        return None
    said_twice = need.act is Act.UPKEEP and find_upkeep(need.text) == find_upkeep(unit.text)
    reason = need.act is Act.EVENT or need.head.guessed or (need.act is Act.FACT and not _has_own_fact(need))
    return not (said_twice or need.shares_a_name(unit) or (reason and unit.joint is not Joint.ADDITION))


def _leaning(need: Need, unit: Need) -> bool | None:
    """A clause that names nothing goes on with the need. One that only says 他 may still stand alone."""
    if not unit.leans:
        return None
    if unit.joint is Joint.ADDITION and (
        _states_a_value(unit) or (unit.when and need.person and not need.when)
    ):
        return None
    named = syntax.has_object(unit.head.deed) and unit.act not in BUYING
    timed_apart = unit.when is not None and need.act in (Act.FACT, Act.SHORTAGE)
    added_fact = unit.joint is Joint.ADDITION and unit.act is Act.FACT and need.act not in STATEMENTS
    added_wish = unit.joint is Joint.ADDITION and unit.act is Act.WISH
    return None if named and (timed_apart or added_fact or added_wish) else False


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
    if unit.joint is Joint.ADDITION or {first.attribute, second.attribute} <= facts.LOOKED_UP:
        return True
    if len(need.readings) > 1 or second.attribute in _LOOSE:
        return False
    two_people = bool(first.subject.people and subject.people) and second.attribute not in ("姓", "名字")
    return (
        two_people
        or second.attribute in facts.LOOKED_UP
        or (first.attribute in facts.LOOKED_UP and second.attribute != "姓")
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
    if need.act in BUYING and _AILING.within(unit.text):
        return False
    return _is_told_with_its_day(unit) and need.act not in (Act.WISH, Act.UPKEEP)


def _wishes(need: Need, unit: Need) -> bool | None:
    """Each 想 is a wish of its own. A deed after a wish only spells it out, unless it has to be done."""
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
    if unit.act not in BUYING:
        return False if need.act in BUYING and _only_goes_somewhere(unit) else None
    if need.shares_a_name(unit):
        return False
    if unit.joint is Joint.ADDITION or need.act in BUYING:
        return True
    if _only_goes_somewhere(need) or not _is_a_need(need):
        return False
    to_take_along = unit.act is Act.PURCHASE and not (unit.place or unit.is_outstanding)
    return not (
        need.act is Act.APPOINTMENT and to_take_along and (unit.head.prompted or need.head.body.people)
    )


def _purpose(need: Need, unit: Need) -> bool | None:
    """What a wake-up call is for stays with it, and so does whom a purchase is for."""
    if unit.when or unit.awaits or unit.joint > Joint.PAUSE or unit.is_outstanding:
        return None
    if need.when and _GETTING_UP.fullmatch(need.head.deed.plain) and not unit.head.prompted:
        return False if unit.act in (Act.TASK, Act.APPOINTMENT) else None
    return (
        False
        if need.act in BUYING and _FOR_SOMEONE.fullmatch(unit.head.deed.plain) and _ends_in_a_name(unit)
        else None
    )


def _ends_in_a_name(unit: Need) -> bool:
    deed = unit.head.deed
    return any(end == len(deed) for _, end in deed.people)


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
    return need.head.prompted or need.is_chore or need.place is not None or _has_own_occasion(need)


def _has_own_fact(need: Need) -> bool:
    return any(
        facts.has_own_subject(claim)
        and claim.attribute not in _LOOSE
        and not _DETAIL.within(claim.subject.plain)
        and (claim.subject.plain, claim.attribute) != ("我", "位置")
        for r in need.near
        for claim in r.claims
    )


def _states_a_value(need: Need) -> bool:
    """我的工号是A17 stands alone, though the dictionary finds no noun in it."""
    return need.act is Act.FACT and any(claim.firm for claim in need.head.claims)


def _is_told_with_its_day(need: Need) -> bool:
    """昨天换了驾照, 今天交了房租."""
    when = need.head.when
    return need.act is Act.EVENT and when is not None and when.has_day and moods.is_finished(need.head.body)


def _only_goes_somewhere(need: Need) -> bool:
    """得去趟药房."""
    head = need.head
    return need.act is Act.TASK and head.place is not None and head.place.end >= len(head.body) - 2


def _is_message_to_come(need: Need) -> bool:
    """跟他说一声，…: what is to be said is still to come."""
    last = need.readings[-1]
    return last.act is Act.TASK and _TELLS.within(last.deed.plain[-8:])


_RULES: tuple[Callable[[Need, Need], bool | None], ...] = (
    _lead,
    _reason_to_nag,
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
    _purpose,
    _shopping,
    _two_deeds,
)
