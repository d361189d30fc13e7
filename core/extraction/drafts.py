"""A need, written up as a memory."""

from dataclasses import replace
from datetime import datetime

from core.chinese.display import fit
from core.chinese.lexicon import errand_kinds, find_goods, find_places, find_upkeep
from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import anchors, facts, moods, shopping, summary, syntax, tense, tidy, triggers
from core.extraction.acts import DEEDS, Act, Reading
from core.extraction.clauses import Joint
from core.extraction.needs import Need
from core.extraction.phrase import Phrase, join
from core.extraction.scheduling import cycle_trigger
from core.extraction.timing import schedule
from core.extraction.vocabulary import Cue
from core.model.cycle import Cycle
from core.model.extraction import SELF, Draft, Fact, Kind
from core.model.times import TimeExpression

_USUAL_CYCLE = "1months"
_MOST_ENTITIES = 12
_IMPLIED = {"express_pickup": "取快递", "gas_station": "加油"}

_DUE = Cue("<due>")
_STRESS = Cue("<stress>")
_WEIGHTY = Cue("<weighty>")
_MEDICINE = Cue("<medicine>")
_JUST_NOW = Cue("刚|已经|终于|今天|了")
_LONG_AGO = Cue("以前|之前|当年|小时候|曾经|上次|上回|前阵子|前段时间|过(?!了)")
_WHOSE_DAY = Cue(
    "(?:是)?(?P<whose>.{0,12}?)的?(?:农历|阳历|阴历|公历)?(?P<day>生日|生辰|忌日|祭日|.{0,2}纪念日)"
)
_COPULA = Cue("^是|[是在]$")
_AIMLESS = Cue("^(?:过了?就|不然|要不然?|否则|免得|省得|怕|因为)")


def write(need: Need, text: str, now: datetime) -> Draft:
    """The memory, with every trigger that its words or its need call for."""
    if need.act is Act.ANNIVERSARY:
        draft = _anniversary(need, now)
    elif need.act is Act.UPKEEP and not (need.when and need.when.cycle):
        draft = _upkeep(need, now)
    elif need.act in (Act.WISH, Act.PRAISE):
        draft = _wish(need, now)
    elif need.act in DEEDS or need.act in (Act.FAULT, Act.GOODS, Act.UPKEEP) or _is_prompted(need):
        draft = _action(need, now)
    else:
        draft = _knowledge(need, text, now)
    draft.source = text[min(r.clause.start for r in need.readings) : max(r.clause.end for r in need.readings)]
    return finish(draft)


def finish(draft: Draft) -> Draft:
    """Fill in what follows from the words alone: people, entities, secrets and importance."""
    plain = normalise(draft.source)
    met = [trigger.value for trigger in draft.triggers if trigger.type == "person"]
    subjects = [fact.subject for fact in draft.facts if fact.subject_type == "人物" and fact.subject != SELF]
    draft.people = list(dict.fromkeys([*met, *find_people(draft.summary), *subjects]))
    draft.secrets = find_secrets(draft.source)
    draft.secret = bool(draft.secrets)
    draft.entities = _entities(draft)
    draft.offer_nag = draft.type in ("action", "recurring") and (
        draft.offer_nag or draft.kind != "purchase" and _MEDICINE.within(plain)
    )
    raised = (
        0.2 * _WEIGHTY.within(plain)
        + 0.2 * _STRESS.within(plain)
        + 0.2 * (draft.kind in ("deadline", "anniversary"))
    )
    draft.importance = round(min((0.3 if draft.type == "intent" else 0.5) + raised, 1), 2)
    if draft.triggers:
        for secret in draft.secrets:
            draft.display = draft.display.replace(secret, "")
        draft.display = fit(draft.display) or "提醒"
    return draft


def _entities(draft: Draft) -> list[str]:
    phrase = Phrase.of(draft.summary[:200])
    known = [
        phrase.typed[start:end] for start, end, _ in (*find_goods(phrase.plain), *find_places(phrase.plain))
    ]
    subjects = [fact.subject for fact in draft.facts if fact.subject != SELF]
    found = [*draft.people, *draft.items, *subjects, *known]
    nouns = [phrase.typed[w.start : w.end] for w in phrase.words if w.tag[0] in "ne" and len(w.text) > 1]
    found += [noun for noun in nouns if not any(noun in other for other in found)]
    safe = [name for name in found if not any(name in secret or secret in name for secret in draft.secrets)]
    return list(dict.fromkeys(safe))[:_MOST_ENTITIES]


def _is_prompted(need: Need) -> bool:
    """A remark becomes a task when a reminder is asked for, or a time to come is set beside it."""
    if any(r.requested for r in need.near):
        return True
    occasion = any(
        r.act is Act.OCCASION and (r.urged or r.awaits or r.when and not r.when.past) for r in need.near
    )
    return occasion and need.act is Act.OCCASION and need.has_content


def _told(need: Need) -> list[Reading]:
    """The clauses that say something of the need, less grumbles and bare occasions."""
    told = [r for r in need.readings if r.body and r.act not in (Act.OCCASION, Act.CANCEL)]
    return [r for r in told if r is need.head or not moods.is_grumble(r.body)] or told


def _joined(parts: list[tuple[Reading, Phrase]]) -> Phrase:
    pieces: list[Phrase] = []
    for reading, phrase in parts:
        if phrase and pieces and reading.clause.joint is not Joint.GLUED:
            pieces.append(Phrase.of("，"))
        pieces.append(phrase)
    return join(pieces)


def _deed(reading: Reading) -> Phrase:
    if reading.act is Act.UPKEEP:
        return summary.as_chore(reading.deed)
    if reading.act not in DEEDS:
        return reading.body
    if reading.act is Act.APPOINTMENT:
        return tidy.instruction(reading.body)
    deed = reading.deed
    if meeting := anchors.meeting_unnamed(deed):
        deed = tidy.instruction(deed[meeting.end :])
    return summary.as_deed(deed or reading.body)


def _displays(need: Need, whole: Phrase) -> list[Phrase]:
    """The deed itself; or, when that names nothing, the deed with what it is about."""
    told = _told(need)
    if not told:
        return [whole]
    head = need.head if need.head in told else told[0]
    deed = _deed(head)
    doing = join((_deed(r) for r in told if r.act in DEEDS and not _AIMLESS.match(r.body.plain)), "，")
    if syntax.has_object(deed) and not Need.of(head).leans:
        return [doing, deed]
    topic = next((r for r in told if r is not head and syntax.has_object(r.deed)), None)
    if topic is None:
        return [whole, deed]
    subject = shopping.topic_of(topic.body)
    short = [subject[0].described + Phrase.of("：") + deed] if subject else []
    return [
        whole,
        join([_deed(topic), deed], "，"),
        *[s for s in short if len(subject[0].described) > 3],
        _deed(topic),
    ]


def _times(need: Need) -> tuple[list[TimeExpression], TimeExpression | None]:
    """The times of the thing itself, and the one said on 提醒我."""
    readings = need.near
    asked = [r.when for r in readings if r.when and r.timed_request]
    notice = next((time for time in reversed(asked) if time.cycle), asked[0] if asked else None)
    counted = [r for r in (need.head, *readings) if r is need.head or r.act in DEEDS or r.act is Act.OCCASION]
    own = [
        time for r in counted for time in r.times if time is not notice and time.kind in ("moment", "cycle")
    ]
    if not own and not notice:
        own = [
            r.when
            for r in readings
            if r.when
            and not r.when.past
            and r.act is not Act.EVENT
            and (
                r.when.cycle
                or r.when.has_clock
                or _is_prompted(need)
                and r.when.start
                and not tense.is_today(r.when)
            )
        ]
    own.sort(key=lambda time: (time.cycle is None, time.past))
    if (
        notice is None
        and len(own) > 1
        and need.act is Act.APPOINTMENT
        and own[1].start
        and own[0].start
        and own[1].start < own[0].start
    ):
        notice = own[1]
    extras = [time for r in readings for time in r.times if time.kind in ("lead", "nag")]
    return [*own[:1], *([need.shared] if need.shared and not own and not notice else []), *extras], notice


def _action(need: Need, now: datetime) -> Draft:
    told = _told(need)
    whole = _joined([(r, _deed(r)) for r in told])
    times, notice = _times(need)
    places = triggers.place_triggers(need)
    person = triggers.person_awaited(need)
    gifts = triggers.things_to_get(need) if person or need.act is Act.APPOINTMENT else []
    items = need.items or gifts
    choices, emoji = _displays(need, whole), None
    if need.items:
        whole, choices, emoji = _purchase(need, whole, placed=bool(places))
    elif implied := _implied(whole):
        whole, choices = Phrase.of(f"{implied}（{whole.typed}）"), [Phrase.of(implied)]
    elif not whole:
        whole = Phrase.of(_unnamed(need))
        choices, emoji = [whole], "⏰"
    if person and person not in whole.typed:
        whole = Phrase.of(f"见{person}时") + whole
    draft = Draft(
        type="action",
        kind=_kind(need, whole),
        summary=whole.typed,
        display=summary.display(choices, emoji, topic=whole.typed[:100]),
        items=[item.name.typed for item in items],
        triggers=[*places, *([triggers.person_trigger(person, prepare=bool(gifts))] if person else [])],
        confidence=_confidence(need),
    )
    return schedule(
        draft,
        _with_known_cycle(times, whole),
        now,
        notice=_known(notice, whole),
        requested=any(r.requested for r in need.near),
    )


def _known(time: TimeExpression | None, about: Phrase) -> TimeExpression | None:
    """时不时 takes its length from the chore, where the chore is known."""
    if time and time.cycle and time.cycle.vague and (chore := find_upkeep(about.plain[:100])):
        return replace(time, cycle=Cycle.parse(chore.interval))
    return time


def _with_known_cycle(times: list[TimeExpression], about: Phrase) -> list[TimeExpression]:
    return [_known(time, about) or time for time in times]


def _unnamed(need: Need) -> str:
    """What to call a reminder that has no content."""
    said = "".join(r.clause.said.plain for r in need.near)
    if place := need.place:
        return f"{'离开' if place.leaving else '到'}{place.name}了"
    return "闹钟" if "闹" in said else "起床" if "醒" in said.replace("提醒", "") else "时间到了"


def _implied(whole: Phrase) -> str | None:
    """快递到了 means 取快递."""
    kinds = errand_kinds(whole.plain[:100])
    implied = _IMPLIED.get(kinds[0]) if kinds else None
    return implied if implied and not any(verb in whole.plain for verb in "取拿寄领退加发收") else None


def _kind(need: Need, whole: Phrase) -> Kind:
    if need.act is Act.APPOINTMENT:
        return "appointment"
    if need.when and any(_DUE.within(normalise(r.clause.said.typed)) for r in need.near):
        return "deadline"
    return "purchase" if need.items else "task"


def _purchase(need: Need, whole: Phrase, *, placed: bool) -> tuple[Phrase, list[Phrase], str | None]:
    """盐没了 is 购买盐, shown as 盐. A purchase said outright keeps its own words."""
    names = [item.name for item in need.items]
    told = _told(need)
    said = {item.name.plain for r in told for item in r.items}
    outright = (
        all(r.act is not Act.SHORTAGE and r.act is not Act.GOODS for r in told)
        and need.head.items
        and need.act is Act.PURCHASE
    )
    if not outright or said != {name.plain for name in names}:
        described = [item.described for item in need.items]
        whole = Phrase.of("购买") + join([join(described[:-1], "、"), described[-1]], "和")
    verb = Phrase.of("" if placed else "买")
    lists = [
        verb + join(names[:count], "、") + Phrase.of("等" * (count < len(names)))
        for count in range(min(len(names), 7), 0, -1)
    ]
    goods = {item.good.emoji if item.good else None for item in need.items}
    plain_list = all(item.good for item in need.items) and not whole.people
    return (
        whole,
        lists if plain_list or not outright else [whole, *lists],
        goods.pop() if len(goods) == 1 else "🛒",
    )


def _confidence(need: Need) -> float:
    """High when the words say so outright; lower for each clause that was only carried along."""
    head = need.head
    base = 0.95 if head.prompted or head.when or head.awaits else 0.9 if head.sure and head.strong else 0.65
    if need.items and not all(item.good for item in need.items):
        base = min(base, 0.75)
    unread = sum(r.act is Act.REMARK and r is not head for r in need.near)
    return round(max(base - 0.1 * unread, 0.4), 2)


def _wish(need: Need, now: datetime) -> Draft:
    told = _told(need)
    whole = _joined([(r, r.body) for r in told])
    wished = summary.as_wish(need.head.deed or need.head.body)
    context = [] if syntax.has_object(wished) else [r.body for r in told if syntax.has_object(r.body)][:1]
    times, notice = _times(need)
    draft = Draft(
        type="intent",
        kind="wish",
        summary=whole.typed.removeprefix("我") if whole.plain.startswith(("我想", "我好想")) else whole.typed,
        display=summary.display(context or [wished], None),
        triggers=triggers.place_triggers(need) if need.act is Act.WISH else [],
        confidence=0.85 if need.act is Act.WISH else 0.7,
    )
    if need.act is Act.PRAISE or need.when and need.when.past:
        return draft
    return schedule(draft, times, now, notice=notice)


def _upkeep(need: Need, now: datetime) -> Draft:
    told = _told(need)
    said = " ".join(r.body.plain for r in told[:_MOST_ENTITIES])
    chore = find_upkeep(need.head.body.plain) or find_upkeep(said)
    own = _deed(need.head)
    if (
        chore is None
        and not syntax.has_object(own)
        or chore is None
        and "又" not in said
        and "差不多" not in said
    ):
        need.head.act = Act.TASK
        return _action(need, now)
    whole = _joined([(r, _deed(r)) for r in told])
    named = (
        own if syntax.has_object(own) and "没" not in own.plain or chore is None else Phrase.of(chore.name)
    )
    if named is not own:
        whole = Phrase.of(f"{named.typed}（{_joined([(r, r.body) for r in told]).typed}）")
    return Draft(
        type="recurring",
        kind="task",
        summary=whole.typed,
        display=summary.display([named], chore.emoji if chore else None),
        triggers=[cycle_trigger(Cycle.parse(chore.interval if chore else _USUAL_CYCLE), now)],
        confidence=0.85 if chore else 0.6,
    )


def _anniversary(need: Need, now: datetime) -> Draft:
    head = need.head
    day = head.body.without(_COPULA)
    others = [r for r in _told(need) if r is not head]
    whole = _joined([(r, day if r is head else _deed(r)) for r in _told(need)])
    assert head.when is not None
    whose = _WHOSE_DAY.match(day.plain)
    owner = day[slice(*whose.span("whose"))] if whose else Phrase()
    date = head.when.start
    value = f"{date.month}月{date.day}日" if date and tense.is_deictic(head.when) else head.when.text
    claim = facts.Claim(
        owner,
        whose["day"].replace("生辰", "生日") if whose else "纪念日",
        Phrase.of(value),
        single=True,
        personal=True,
    )
    known: list[Fact] = facts.facts_of((r.body, [claim] if r is head else r.claims) for r in need.readings)
    subject = next((fact.subject for fact in known if fact.value == value), SELF)
    title = day if owner or subject == SELF else Phrase.of(subject) + day.after(Cue("[他她]的?"))
    draft = Draft(
        type="recurring",
        kind="anniversary",
        summary=whole.typed if others else title.typed,
        display=summary.display([title], "🎂" if "生" in day.plain else None),
        facts=known,
        confidence=0.9,
    )
    leads = [time for r in need.near for time in r.times if time.kind == "lead"]
    return schedule(draft, [head.when, *leads], now)


def _knowledge(need: Need, text: str, now: datetime) -> Draft:
    whole = _as_stated(need, text)
    claims = facts.facts_of((r.body, r.claims) for r in need.readings)
    kinds: dict[Act, Kind] = {Act.FACT: "fact", Act.EVENT: "event", Act.DECISION: "decision"}
    kind = kinds.get(need.act, "fact" if claims else "note")
    sure = (
        0.9
        if claims and need.act is Act.FACT
        else 0.8
        if kind != "note"
        else 0.5
        if moods.describes(need.head.body)
        else 0.3
    )
    draft = Draft(type="knowledge", kind=kind, summary=whole, display=whole, facts=claims, confidence=sure)
    dated = [r.when for r in need.near if r.when and r.when.kind == "moment" and r.act in kinds]
    when = tense.looking_back(dated[0], now) if dated and (kind == "event" or dated[0].past) else None
    draft = schedule(draft, [when] if when else [], now)
    happened = kind in ("event", "decision")
    if happened and (
        draft.event_time is None
        and not _LONG_AGO.within(need.head.body.plain)
        or draft.event_time
        and (draft.event_time > now or draft.all_day and draft.event_time.date() == now.date())
    ):
        draft.event_time, draft.all_day = now, draft.event_time is not None and draft.all_day
    return draft


def _as_stated(need: Need, text: str) -> str:
    """Everything that was said, with its own punctuation, less fillers and a 昨天 that would go stale."""
    pieces: list[str] = []
    end = None
    for reading in need.readings:
        clause = reading.clause
        stale = (
            reading.when is not None
            and tense.is_deictic(reading.when)
            and (reading.when.past or reading.act in (Act.EVENT, Act.FACT) and tense.is_today(reading.when))
        )
        said = reading.body if stale and not pieces else tidy.statement(clause.said)
        if said and pieces:
            gap = text[end : clause.start]
            pieces.append(gap if not any(c.isalnum() for c in gap) else "，")
        if said:
            pieces.append(said.typed)
            end = clause.end
    return "".join(pieces) or text.strip()
