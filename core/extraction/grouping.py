"""Joining clauses into needs: one need is one memory."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from core.chinese.lexicon import errand_kinds, find_upkeep
from core.extraction import bystanding, moods, shopping, syntax
from core.extraction.clauses import Joint
from core.extraction.need import NEAR, Need
from core.extraction.partings import stands_apart
from core.extraction.phrase import Phrase
from core.extraction.reading import BUYING, DEEDS, STATEMENTS, Act, Reading
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_LIKEWISE = Cue("(?:也是|也一样|也快了|也差不多了?|也)$")
_MORE = Cue("再?[来要加](?=[一两几]?<measure>)")
_NEEDING = Cue("[得要]去?.{1,6}了$")
_REPLACING = Cue("换(?:一?<measure>)?(?:新的)?了?")
_BRINGING = Cue("(?:一起|都)?[带捎拿](?:回来|回家|上|点)")
_ADMIRING = Cue("(?:[真太很挺超好]|非常|特别|超级)(?:可爱|厉害|棒|不错|好用|聪明|靠谱)了?")
_GOING = Cue("[去出]|下楼")
_OF_GOODS = BUYING | {Act.GOODS}
_SMALL_TALK = 8


def group(readings: list[Reading]) -> list[Need]:
    """The needs in a message, in order."""
    if _is_small_talk(readings):
        return []
    for before, reading in pairwise(readings):
        if reading.act in (Act.CANCEL, Act.CHAT) and _passes_judgement(before, reading):
            reading.act = Act.REMARK
    needs: list[Need] = []
    heading: TimeExpression | None = None
    for unit in _units(_without_chat(readings)):
        if needs:
            for carry_on in (_carry_on_shopping, _carry_on_birthdays, _carry_on_describing):
                carry_on(needs[-1], unit)
            if not stands_apart(needs[-1], unit):
                needs[-1].add(unit)
                continue
            _share_occasion(needs[-1], unit, heading)
        heading = _heading(unit) or heading
        needs.append(unit)
    kept = [need for need in needs if _is_worth_keeping(need, alone=len(needs) == 1)]
    for need in filter(bystanding.is_anothers_affair, kept):
        need.head.act = Act.REMARK
    return [one for need in _errands([_as_upkeep(need) for need in kept]) for one in _rotas(need)]


def _passes_judgement(before: Reading, reading: Reading) -> bool:
    """再也不去了 and 超可爱 say what the user makes of the thing just told."""
    told = before.act in (Act.REMARK, Act.FAULT, Act.FACT, Act.EVENT) and syntax.has_object(before.body)
    if not told or reading.clause.joint > Joint.PAUSE:
        return False
    if reading.act is Act.CANCEL:
        return moods.gives_up_for_good(reading.said)
    return len(before.body) > 4 and _ADMIRING.fullmatch(reading.body.plain) is not None


def _rotas(need: Need) -> list[Need]:
    """工作日七点叫我，周末九点: a memory has one cycle, so each set of days gets its own."""
    timed = [
        (r, time)
        for r in need.near
        for time in r.times
        if time.has_clock and time.cycle and (time.cycle.weekdays or time.cycle.day_kind)
    ]
    if len(timed) < 2 or need.act in STATEMENTS:
        return [need]
    first, last = timed[0][0], timed[-1][0]
    # 每周三七点上课，周二八点提醒我 is one thing and its notice.
    if last.timed_request and not first.timed_request and first.act is not Act.OCCASION:
        return [need]
    return [replace(need, rota=time) for _, time in timed]


def _is_small_talk(readings: list[Reading]) -> bool:
    """A greeting or thanks, and beside it a few words that name nobody and nothing."""

    def is_empty(r: Reading) -> bool:
        vague = r.act in (Act.REMARK, Act.EVENT) or (r.guessed and not Need.of(r).is_chore and not r.when)
        nouns = any(
            (word.tag[0] == "n" and len(word.text) > 1) or word.text.isdigit() for word in r.body.words
        )
        return vague and len(r.body) <= _SMALL_TALK and not (nouns or r.body.people or r.claims)

    greeted = any(r.act is Act.CHAT and len(r.body) > 1 for r in readings)
    return greeted and all(r.act in (Act.CHAT, Act.QUESTION) or is_empty(r) for r in readings)


def _without_chat(readings: list[Reading]) -> list[Reading]:
    """A dropped 对了 still separates what comes after it."""
    kept, joint = [], Joint.GLUED
    for reading in readings:
        joint = max(joint, reading.clause.joint)
        if reading.act is not Act.CHAT:
            if joint is not reading.clause.joint:
                reading.clause = replace(reading.clause, joint=joint)
            kept.append(reading)
            joint = Joint.GLUED
    return kept


def _units(readings: list[Reading]) -> list[Need]:
    """Each clause, with any before it that only lead up to it."""
    units: list[Need] = []
    for reading in reversed(readings):
        unit = Need.of(reading)
        if units and _leads_up_to(unit, units[-1], opens=reading is readings[0]):
            unit.add(units.pop())
        units.append(unit)
    return units[::-1]


def _leads_up_to(first: Need, second: Need, *, opens: bool) -> bool:
    if (
        first.head.strong
        or len(second.readings) > NEAR
        or not (second.head.strong or second.act is Act.PRAISE)
    ):
        return False
    if first.act is Act.OCCASION:
        if (
            (first.head.times and not first.when)
            or (first.when and second.when)
            or (first.awaits and second.awaits)
        ):
            return False
        something_else = (
            second.joint is Joint.ADDITION or second.act not in DEEDS or second.act is Act.SHORTAGE
        )
        closes_the_last = not opens and first.joint < Joint.ADDITION
        complete = first.requested and first.when is not None
        return not (
            ((closes_the_last or complete) and something_else)
            or (closes_the_last and second.joint is Joint.NEW_TOPIC)
        )
    if second.joint is Joint.NEW_TOPIC or first.act is Act.QUESTION:
        return False
    if first.act is Act.GOODS and second.act is Act.SHORTAGE:
        return True
    return (second.leans and first.has_content) or first.shares_a_name(second)


def _carry_on_shopping(need: Need, unit: Need) -> None:
    """After a purchase, 醋也是 and 再来两根葱 are purchases too."""
    head = unit.head
    if need.act not in BUYING or head.items or unit.when:
        return
    if head.act is Act.REMARK and _is_one_more_thing(head):
        if items := shopping.items_in(head.body):
            head.act, head.items = Act.GOODS, items
        return
    more = _MORE.match(head.body.plain)
    likewise = _LIKEWISE.search(head.body.plain[-_SMALL_TALK * 3 :])
    if more or likewise:
        named = head.body[more.end() :] if more else head.body.without(_LIKEWISE)
        if items := shopping.only_goods(named):
            head.act, head.items = need.act, items


def _is_one_more_thing(r: Reading) -> bool:
    """还有爸爸的护膝 names a thing, and says nothing of it."""
    if not r.said.startswith(("还有", "以及")) or not r.body or r.body.is_a_name():
        return False
    name = r.body[r.body.plain.rfind("的") + 1 :]
    is_a_noun = len(name) <= 4 and all(word.tag == "n" for word in name.words) and not name.people
    return bool(shopping.only_goods(name)) or (
        is_a_noun and r.clause.joint <= Joint.ADDITION and len(name) > 1
    )


def _heading(unit: Need) -> TimeExpression | None:
    """The time over a list: 明天要做的事：…"""
    first, *rest = unit.readings[:2]
    over_lines = rest and first.act is Act.OCCASION and rest[0].clause.joint is Joint.NEW_TOPIC
    return first.when if over_lines or ":" in first.said else None


def _share_occasion(need: Need, unit: Need, heading: TimeExpression | None) -> None:
    """明天交水费，再取快递: a time, place or person said once covers the deeds that run on from it."""
    head = unit.head
    if unit.act not in (Act.TASK, Act.PURCHASE) or unit.when or unit.awaits:
        return
    also = head.said.startswith("还有")
    fresh = unit.is_outstanding or (also and (head.prompted or head.person or moods.is_obliged(head.body)))
    if fresh or unit.joint >= Joint.SENTENCE or need.act not in (Act.TASK, Act.PURCHASE, Act.APPOINTMENT):
        unit.shared = heading
        return
    if _is_only_a_timer(need, unit):
        return
    if need.act is not Act.APPOINTMENT or (unit.joint is Joint.ADDITION and not also):
        unit.shared = need.when
    place, person = need.place, need.person
    if place and not head.place and (place.occasion or unit.act is need.act is Act.PURCHASE):
        head.place = place
    if person and person.occasion and not head.person:
        head.person = person


def _is_only_a_timer(need: Need, unit: Need) -> bool:
    """十分钟后关火 买酱油: a timer on something at hand does not cover an errand listed after it."""

    def is_errand(one: Need) -> bool:
        return bool(one.head.items or one.place or errand_kinds(one.text))

    timer = need.when is not None and need.when.offset is not None and not need.when.has_day
    listed = unit.joint is Joint.PAUSE and not unit.head.said.startswith(("再", "和", "跟", "并"))
    return (
        timer
        and listed
        and is_errand(unit)
        and not is_errand(need)
        and not _GOING.match(need.head.deed.plain)
    )


def _is_worth_keeping(need: Need, *, alone: bool) -> bool:
    act = need.act
    if act in DEEDS:
        return need.readings[-1].act is not Act.CANCEL
    if act is Act.OCCASION:
        return alone or need.requested or need.has_content
    if act is Act.REMARK:
        return alone or need.has_content
    if act is Act.FACT:
        return need.readings[0].act is not Act.CANCEL
    return act not in (Act.QUESTION, Act.CANCEL)


def _as_upkeep(need: Need) -> Need:
    """狗都有味了，该洗了: which chore it is, or that it comes round, may be in another clause."""
    head = need.head
    if need.act is not Act.TASK or need.when or need.awaits or need.person or need.items:
        return need
    again = "又" in need.text or "差不多" in need.text
    due = moods.is_due_again(head.uncovered)
    if not (due or (again and _NEEDING.within(head.body.plain))):
        return need
    if (due and again) or (find_upkeep(need.text) and not moods.is_low_on_fuel(need.text)):
        head.act = Act.UPKEEP
    return need


def _errands(needs: list[Need]) -> list[Need]:
    """One memory for each kind of shop: things said apart are gathered, and a mixed list is divided."""
    gathered: list[Need] = []
    lists: dict[object, Need] = {}
    for need in needs:
        items = _items(need)
        if not items:
            gathered.append(need)
            continue
        for where, part in _lists(need, items):
            key = id(need.when), where, need.person and need.person.value
            if key in lists:
                lists[key].readings += need.readings
                lists[key].items += part
            else:
                lists[key] = replace(need, readings=list(need.readings), items=part)
                gathered.append(lists[key])
    for need in lists.values():
        need.items = list({item.name.plain: item for item in need.items}.values())
    return gathered


def _lists(need: Need, items: list[shopping.Item]) -> Iterator[tuple[object, list[shopping.Item]]]:
    """Where each part of a purchase is to be bought."""
    if need.place or shopping.is_online(need.text):
        yield need.place.value if need.place else "online", items
        return
    for part in shopping.by_shop(items):
        yield shopping.errand_of(part[0]) or id(need), part


def _items(need: Need) -> list[shopping.Item]:
    """What a purchase is for. 得买个新的 takes it from the clause before."""
    act = need.act
    if act is Act.TASK and _REPLACING.fullmatch(need.head.deed.plain) and not need.when:
        return [item for r in need.near if r.act is Act.FAULT for item in r.items]
    if act is Act.TASK and need.place and need.place.kinds and _BRINGING.fullmatch(need.head.deed.plain):
        return [item for r in need.near if r.act is Act.GOODS for item in r.items]
    if act not in _OF_GOODS and not (need.head.items and act is Act.FAULT):
        return []
    if named := [item for r in need.readings if r.act in _OF_GOODS for item in r.items]:
        return named
    others = (r for r in need.near if r.act not in (*BUYING, Act.OCCASION) and syntax.has_object(r.deed))
    return next((items for r in others if (items := r.items or shopping.topic_of(r.body))), [])


def _carry_on_birthdays(need: Need, unit: Need) -> None:
    """After one birthday, 老李是6月2号 is another."""
    head = unit.head
    only_a_name = head.body.is_a_name("的")
    if (
        need.act is Act.ANNIVERSARY
        and only_a_name
        and head.when
        and head.when.has_day
        and "生日" in need.text
    ):
        head.act, head.body = Act.ANNIVERSARY, head.body + Phrase.of("生日")


def _carry_on_describing(need: Need, unit: Need) -> None:
    """After 我爸血糖高, an unprompted 每天吃药 is his habit, and no reminder for the user."""
    head, cycle = unit.head, unit.when and unit.when.cycle
    if not cycle:
        return
    described = (
        need.act in (Act.REMARK, Act.FACT) and need.head.is_about_another and unit.joint < Joint.ADDITION
    )
    if described and head.instructs and not (cycle.times or head.prompted or moods.is_obliged(head.body)):
        head.act = Act.FACT
