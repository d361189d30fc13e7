"""Writing up what is only to be kept: facts, events, decisions, notes, and the dates of birthdays."""

from datetime import datetime

from core.chinese.names import find_people
from core.extraction import displays, facts, moods, summary, tense, tidy
from core.extraction.need import Need
from core.extraction.phrase import Phrase, join
from core.extraction.reading import STATEMENTS, Act, Reading
from core.extraction.timing import schedule_in_place
from core.extraction.vocabulary import Cue
from core.model.extraction import SELF, Draft, Kind

_KINDS: dict[Act, Kind] = {Act.FACT: "fact", Act.EVENT: "event", Act.DECISION: "decision"}
_CONFIDENCE: dict[Kind, float] = {"fact": 0.9, "event": 0.8, "decision": 0.8}

_REACH = 60

_LONG_AGO = Cue("以前|之前|当年|小时候|曾经|上次|上回|前阵子|前段时间|过(?![了去来])")
_WHOSE_DAY = Cue(
    "[和跟]?(?P<whose>.{0,12}?)[的过]?(?:农历|阳历|阴历|公历)?(?P<day>生日|生辰|忌日|祭日|(?:结婚|恋爱|领证|相识)?纪念日)"
)
_COPULA = Cue("^是|[是在为]$")
_BORN = Cue("是?(?:出生的?|生的)$")
_HIS = Cue("[他她它]的?")


def statement(need: Need, text: str, now: datetime) -> Draft:
    """Everything that was said, with the facts in it and the time that it happened."""
    whole = _as_stated(need, text)
    opening = need.readings[0].clause.start
    earlier = find_people(text[max(opening - _REACH, 0) : opening])[-1:] if opening else []
    found = facts.facts_of(((r.body, r.claims) for r in need.readings), earlier="".join(earlier))
    if earlier and whole.startswith(("他", "她")) and not whole.startswith("们", 1):
        whole = earlier[0] + whole[1:]
    happened = any(
        reading.act is Act.EVENT and (reading.when or reading is need.readings[0]) for reading in need.near
    )
    kind = "event" if happened and need.act is Act.FACT else _KINDS.get(need.act, "fact" if found else "note")
    if kind == "event":
        # Each meal has its own price: an event replaces nothing but what is looked up.
        found = [
            fact.model_copy(update={"single": fact.single and fact.attribute in facts.LOOKED_UP})
            for fact in found
        ]
    confidence = _CONFIDENCE.get(kind, 0.5 if moods.describes(need.head.body) else 0.3)
    draft = Draft(
        type="knowledge", kind=kind, summary=whole, display=whole, facts=found, confidence=confidence
    )
    when = next(
        (r.when for r in need.near if r.when and r.when.kind == "moment" and r.act in STATEMENTS), None
    )
    if when and (kind == "event" or when.past):
        draft = schedule_in_place(draft, [tense.looking_back(when, now)], now)
    if kind in ("event", "decision") and _is_of_today(draft, need, now):
        draft.event_time = now
    return draft


def _is_of_today(draft: Draft, need: Need, now: datetime) -> bool:
    if draft.event_time is None:
        return not _LONG_AGO.within(need.head.body.plain)
    return draft.event_time.date() == now.date() and (draft.event_time > now or draft.all_day)


def _as_stated(need: Need, text: str) -> str:
    """With its own punctuation, less fillers and an opening 昨天 that would go stale."""
    pieces: list[str] = []
    end = 0
    for reading in need.readings:
        said = reading.body if not pieces and _opens_stale(reading) else tidy.statement(reading.clause.said)
        if said:
            gap = text[end : reading.clause.start]
            lost_its_link = not gap and not reading.clause.said.typed.startswith(said.typed[0])
            pieces += ["，" if lost_its_link or any(c.isalnum() for c in gap) else gap] if pieces else []
            pieces.append(said.typed)
            end = reading.clause.end
    return "".join(pieces) or text.strip()


def _opens_stale(reading: Reading) -> bool:
    when = reading.when
    if when is None or not tense.is_deictic(when) or reading.act not in STATEMENTS:
        return False
    return when.past or tense.is_today(when)


def anniversary(need: Need, text: str, now: datetime) -> Draft:
    """A birthday or the like: a yearly cycle, and a fact about whoever it belongs to."""
    head = need.head
    when = head.when
    assert when is not None
    day = head.body.without(_COPULA)
    if _BORN.within(day.plain):
        day = day.without(_BORN) + Phrase.of("生日")
    date = when.text.replace("每年", "")
    if when.start and tense.is_deictic(when):
        date = f"{when.start.month}月{when.start.day}日"
    whose = _WHOSE_DAY.match(day.plain)
    owner = day[slice(*whose.span("whose"))] if whose else Phrase()
    attribute = whose["day"].replace("生辰", "生日") if whose else "纪念日"
    claim = facts.Claim(owner, attribute, Phrase.of(date), single=True, personal=True)
    found = facts.facts_of((r.body, [claim] if r is head else r.claims) for r in need.readings)
    subject = next((fact.subject for fact in found if fact.value == date), SELF)
    if subject != SELF and subject not in day.typed:
        day = Phrase.of(subject) + day.after(_HIS)
    whole = join((day if r is head else summary.deed_of(r) for r in summary.told(need)), "，").typed
    if any(reading.act in STATEMENTS for reading in need.near):
        whole = _as_stated(need, text)
    draft = Draft(
        type="recurring",
        kind="anniversary",
        summary=whole,
        display=displays.display([day], "🎂" if "生" in day.plain else None),
        facts=found,
        confidence=0.9,
    )
    leads = [time for reading in need.near for time in reading.times if time.kind == "lead"]
    return schedule_in_place(draft, [when, *leads], now)
