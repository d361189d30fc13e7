"""Writing up what is to be done, wished for, or kept up."""

from dataclasses import replace
from datetime import datetime, timedelta

from core.chinese.lexicon import find_upkeep
from core.extraction import appointments, displays, moods, rechecks, summary, syntax, tense, triggers
from core.extraction.facts import facts_of
from core.extraction.need import Need
from core.extraction.phrase import TIME, Phrase, join
from core.extraction.reading import Act
from core.extraction.scheduling import cycle_trigger
from core.extraction.timing import schedule_in_place
from core.extraction.vocabulary import Cue
from core.model.cycle import Cycle
from core.model.extraction import Draft, Fact, Kind
from core.model.times import TimeExpression

_USUAL_CYCLE = "1months"
_LONGEST_LIST = 7
_WAKING_HOURS = range(4, 10)
_A_SLEEP = timedelta(hours=3)
_IMPLIED = {"express_pickup": "取快递", "gas_station": "加油", "bank": "取现金"}

_CALLING = Cue("[叫喊]")
_WEATHER = Cue("<weather>")
_COUNTED_FROM = Cue("(?:开始|起)?算起?$|[^把给跟].?的")
_AN_HOUR = Cue(r"[\d一两二三四五六七八九十][点:]")
_VEHICLE = Cue("<flight>|<train>")
_SAYS_WHAT_TO_DO = Cue("[取拿寄领退加发收去办换存还交激]")


def action(need: Need, now: datetime) -> Draft:
    """A task, a purchase, an appointment or a fixed cycle."""
    places = triggers.place_triggers(need)
    person = triggers.person_awaited(need)
    gifts = triggers.things_to_get(need) if person or need.when else []
    whole, display = _words(need, now, placed=bool(places))
    if person and person not in whole:
        whole = f"见{person}时{whole}"
    draft = Draft(
        type="action",
        kind="appointment" if gifts and need.when else _kind(need),
        summary=whole,
        display=display,
        items=[item.name.typed for item in need.items or gifts],
        triggers=[*places, *([triggers.person_trigger(person, prepare=bool(gifts))] if person else [])],
        facts=_facts_in_passing(need),
        confidence=_confidence(need),
    )
    times, notice = _times(need)
    return schedule_in_place(draft, times, now, notice=notice, requested=need.requested)


def wish(need: Need, now: datetime) -> Draft:
    """It has a trigger only when it names a day or a place."""
    told = summary.told(need)
    whole = join((reading.body for reading in told), "，")
    wished = summary.as_wish(need.head.deed or need.head.body)
    topics = [reading.body for reading in told if syntax.has_object(reading.body)]
    draft = Draft(
        type="intent",
        kind="wish",
        summary=whole.typed.removeprefix("我") if whole.plain.startswith(("我想", "我好想")) else whole.typed,
        display=displays.display([wished] if syntax.has_object(wished) else topics[:1] or [wished]),
        triggers=triggers.place_triggers(need) if need.act is Act.WISH else [],
        confidence=0.85 if need.act is Act.WISH else 0.7,
    )
    if need.act is Act.PRAISE or (need.when and need.when.past):
        return draft
    times, notice = _times(need)
    return schedule_in_place(draft, times, now, notice=notice)


def upkeep(need: Need, now: datetime) -> Draft:
    """A chore that comes round: it first fires one cycle from now."""
    chore = find_upkeep(need.head.body.plain) or find_upkeep(need.text)
    own = summary.deed_of(need.head)
    unnamed = len(need.readings) > 1 and not syntax.has_object(own)
    if chore and (unnamed or "没" in own.plain):
        said = join((reading.body for reading in summary.told(need)), "，")
        whole, choices = f"{chore.name}（{said.typed}）", [Phrase.of(chore.name)]
    else:
        whole, choices = summary.whole(need).typed, displays.choices(need)
    return Draft(
        type="recurring",
        kind="task",
        summary=whole,
        display=displays.display(choices, chore.emoji if chore else None),
        triggers=[cycle_trigger(Cycle.parse(chore.interval if chore else _USUAL_CYCLE), now)],
        confidence=0.85 if chore else 0.6,
    )


def _words(need: Need, now: datetime, *, placed: bool) -> tuple[str, str]:
    """The summary and the display text."""
    whole = summary.whole(need)
    if need.items:
        return _purchase(need, whole, placed=placed)
    if not whole:
        name = _unnamed(need, now)
        return name, displays.display([Phrase.of(name)], "⏰")
    if recheck := rechecks.name(need):
        others = [r for r in summary.told(need) if not rechecks.says_no_more(r.deed.plain)]
        details = join(map(summary.deed_of, others), "，").typed
        return f"{recheck}（{details}）" if details else recheck, displays.display([Phrase.of(recheck)], "🏥")
    if implied := _implied(whole):
        return f"{implied}（{whole.typed}）", displays.display([Phrase.of(implied)])
    return whole.typed, displays.display(displays.choices(need), topic=need.text)


def _purchase(need: Need, whole: Phrase, *, placed: bool) -> tuple[str, str]:
    """盐没了 is 购买盐, and in the shop just 盐. A purchase said outright keeps its own words."""
    names = [item.name for item in need.items]
    told = summary.told(need)
    outright = all(r.act not in (Act.SHORTAGE, Act.GOODS) for r in told) and need.act is Act.PURCHASE
    said = {item.name.plain for r in told if r.act is Act.PURCHASE for item in r.items}
    if not outright or said != {name.plain for name in names}:
        *others, last = (item.described for item in need.items)
        whole = Phrase.of("购买") + join([join(others, "、"), last], "和")
    verb = Phrase.of("" if placed else "买")
    choices = [
        verb + join(names[:count], "、") + Phrase.of("等" if count < len(names) else "")
        for count in range(min(len(names), _LONGEST_LIST), 0, -1)
    ]
    own = summary.deed_of(need.head)
    if (
        outright
        and len(need.head.items) == len(names)
        and (own.people or not all(item.good for item in need.items))
    ):
        choices.insert(0, own)
    emoji = {item.good.emoji if item.good else None for item in need.items}
    return whole.typed, displays.display(choices, emoji.pop() if len(emoji) == 1 else "🛒")


def _unnamed(need: Need, now: datetime) -> str:
    """What to call a reminder that has no content."""
    if place := need.place:
        return f"{'离开' if place.leaving else '到'}{place.name}了"
    if person := need.person:
        return f"见到{person.name}了"
    said = "".join(reading.uncovered.plain for reading in need.near)
    if "闹" in said:
        return "闹钟"
    if "计时" in said or "定时" in said:
        return "时间到了"
    if not _CALLING.within(said):
        return summary.UNNAMED
    return "起床" if "醒" in said.replace("提醒", "") or _is_on_waking(need.when, now) else "叫你一声"


def _is_on_waking(when: TimeExpression | None, now: datetime) -> bool:
    """An hour of the early morning, with time to sleep before it."""
    if when is None or when.offset is not None or not (when.has_clock or when.has_part):
        return False
    if when.cycle:
        return any(at.hour in _WAKING_HOURS for at in when.cycle.times[:1])
    return when.start is not None and when.start.hour in _WAKING_HOURS and when.start - now >= _A_SLEEP


def _implied(whole: Phrase) -> str | None:
    """快递到了 means 取快递."""
    plain = whole.plain[:100]
    if _SAYS_WHAT_TO_DO.within(plain.replace("取件码", "")) or syntax.opens_with_instruction(whole):
        return None
    if not (kinds := triggers.errand_places(plain)):
        return None
    return "取包裹" if "包裹" in plain else _IMPLIED.get(kinds[0])


def _kind(need: Need) -> Kind:
    if any(r.when and moods.falls_due(r.uncovered.plain) for r in need.near):
        return "deadline"
    if need.act is Act.APPOINTMENT:
        return "task" if _has_only_the_hour_of_its_notice(need) else "appointment"
    if need.when and not need.requested and (any(map(appointments.is_booked, need.near)) or _departs(need)):
        return "appointment"
    return "purchase" if need.items else "task"


def _has_only_the_hour_of_its_notice(need: Need) -> bool:
    """明天开会，早上七点提醒我 does not say when the meeting is, so there is nothing to be early for."""
    return any(r.timed_request and not r.times and _AN_HOUR.within(r.uncovered.plain) for r in need.near[1:])


def _departs(need: Need) -> bool:
    """明天出差，三点的飞机: the hour came from a later clause, and is that of a flight or a train."""
    later = (r.clause.said.plain for r in need.near[1:] if not r.times)
    return bool(need.when and need.when.has_clock) and any(
        TIME in said and _VEHICLE.within(said) for said in later
    )


def _facts_in_passing(need: Need) -> list[Fact]:
    """跟Amy吃饭，她不吃辣: what is learnt of a person outlives the task."""
    if all(reading.act is not Act.FACT for reading in need.near):
        return []
    found = facts_of((r.body, r.claims if r.act is Act.FACT else []) for r in need.near)
    return [fact for fact in found if fact.subject_type == "人物" and not fact.single]


def _confidence(need: Need) -> float:
    """High when the words say so outright; lower for each clause that was only carried along."""
    head = need.head
    if head.guessed or not head.strong:
        base = 0.8 if need.is_chore else 0.6
    else:
        base = 0.95 if head.prompted or need.when or need.awaits else 0.9
    if need.items and not all(item.good for item in need.items):
        base = min(base, 0.75)
    unread = [reading for reading in need.near if reading is not head and reading.act is Act.REMARK]
    return round(max(base - 0.1 * len(unread), 0.4), 2) if unread else base


def _times(need: Need) -> tuple[list[TimeExpression], TimeExpression | None]:
    """The time of the thing itself with its lead and nag, and the time said on 提醒我."""
    extras = [time for reading in need.near for time in reading.times if time.kind in ("lead", "nag")]
    if need.rota:
        return [need.rota, *extras], None
    asked = [reading.when for reading in need.near if reading.when and reading.timed_request]
    notice = next((time for time in reversed(asked) if time.cycle), asked[0] if asked else None)
    own = [
        time
        for r in need.doing
        for time in r.times
        if time is not notice and time.kind in ("moment", "cycle")
    ]
    if not own and not notice:
        own = [need.shared] if need.shared else _borrowed(need)
    if need.nags_from_now:
        # 催我填表，今晚就截止了: the reason's time is when it will be too late, not when to begin.
        own = [time for time in own if not any(r.when is time and r.sets_a_limit for r in need.doing)]
    own.sort(key=lambda time: (time.cycle is None, time.past))
    if notice is None and len(own) > 1 and (need.act is Act.APPOINTMENT or _is_a_step(own[1], need)):
        first, second = own[0].start, own[1].start
        notice = own[1] if first and second and second < first else None
    return [*(_with_length(time, need) for time in own[:1]), *extras], notice and _with_length(notice, need)


def _is_a_step(time: TimeExpression, need: Need) -> bool:
    """周五请他代班，明天跟他说: the time is that of something which the user is to do."""
    if time.kind != "moment" or time.past:
        return False
    return any(r.when is time and r.instructs and not _COUNTED_FROM.match(r.deed.plain) for r in need.doing)


def _borrowed(need: Need) -> list[TimeExpression]:
    """明天降温，提醒我加衣服: a deed with no time may take that of its background."""
    times = [r.when for r in need.near if r.when and r.act is not Act.EVENT and not r.when.past]
    prompted = any(reading.prompted for reading in need.near)
    if need.items and not prompted:
        return []
    # The weather of a day is a reason to do something on that day.
    prompted = prompted or any(r.dated and _WEATHER.within(r.body.plain) for r in need.near)
    return [
        time
        for time in times
        if time.cycle or (prompted and not need.awaits and (time.has_clock or not tense.is_today(time)))
    ]


def _with_length(time: TimeExpression, need: Need) -> TimeExpression:
    """时不时 takes its length from the chore, where the chore is known."""
    if time.cycle and time.cycle.vague and (chore := find_upkeep(need.text)):
        return replace(time, cycle=Cycle.parse(chore.interval))
    return time
