"""From a model's entries to memories. The model reads; dates, triggers and limits are worked out here."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from core.chinese.display import fit
from core.chinese.lexicon import (
    brand_named,
    find_places,
    kind_named,
    place_kinds,
    saved_place_named,
)
from core.chinese.normalise import normalise
from core.chinese.secrets import unmask
from core.chinese.time import find_times
from core.extraction import shopping, tense
from core.extraction.drafts import finish
from core.extraction.facts import Claim, facts_of
from core.extraction.model_prompt import Entry
from core.extraction.phrase import Phrase
from core.extraction.scheduling import cycle_trigger
from core.extraction.timing import schedule
from core.extraction.triggers import person_trigger
from core.extraction.vocabulary import Cue, attributes
from core.model.cycle import Cycle
from core.model.extraction import SELF, Draft, Fact, Kind, MemoryType, TriggerSpec
from core.model.times import Span, TimeExpression
from core.wording import labels

SURE = 0.7
"""From this confidence up, the rules need no second opinion."""

_CONFIDENCE = 0.8
_KINDS: dict[MemoryType, tuple[Kind, ...]] = {
    "action": ("task", "purchase", "appointment", "deadline"),
    "intent": ("wish",),
    "knowledge": ("note", "fact", "event", "decision"),
    "recurring": ("task", "anniversary", "appointment", "purchase"),
}
"""The kinds that go with each type; the first is taken when a model gives another."""
_OWN_PLACES = {
    "home": ("家", Cue("[到回在离出进].?家|家[里门]|[出进]门|回[去来]|home")),
    "work": ("公司", Cue("公司|单位|办公室|工位|[上下]班|office|work")),
}
_INTERVAL = re.compile(r"[1-9]\d{0,2} ?(?:day|week|month|year)s?")
_LONGEST_INTERVAL = timedelta(days=3650)
_NUMBER = re.compile(r"\d{3,}")
_LEAST_OWN_WORDS, _LEAST_QUOTED, _LEAST_RETOLD = 0.6, 0.5, 0.3


class Ungrounded(Exception):
    """The answer says what the message does not, or loses part of it. The reason quotes neither."""


@dataclass(frozen=True)
class Grounding:
    """A message, and all that an answer about it is checked against."""

    text: str
    now: datetime
    places: Collection[str]
    secrets: Mapping[str, str]
    """By placeholder."""
    by_rules: Sequence[Draft]

    def drafts(self, entries: Sequence[Entry]) -> list[Draft]:
        """The entries as memories, with the rules' reading of whatever they pass over."""
        drafts: list[Draft] = []
        for number, entry in enumerate(entries):
            try:
                draft = self._draft(entry)
            except Ungrounded as error:
                raise Ungrounded(f"memories.{number}.{error}") from None
            if draft not in drafts:
                drafts.append(draft)
        drafts += [old for old in self.by_rules if not any(self._overlap(old, new) for new in drafts)]
        self._check_nothing_lost(drafts)
        return sorted(drafts, key=lambda draft: self.text.find(draft.source))

    @cached_property
    def _plain(self) -> str:
        return normalise(self.text)

    @cached_property
    def _times(self) -> list[TimeExpression]:
        return find_times(self.text, self.now)

    def _find(self, words: str, near: Span = (0, 0)) -> Span | None:
        """Where the message has these words, punctuation aside: inside `near`, if they are there."""
        letters = re.findall(r"\w", normalise(words))
        if not letters:
            return None
        pattern = re.compile(r"\W*".join(letters))
        found = pattern.search(self._plain, *near) or pattern.search(self._plain)
        return found.span() if found else None

    def _as_said(self, words: str) -> str | None:
        """The message's own spelling of these words."""
        if words and words in self.text:
            return words
        span = self._find(words)
        return self.text[slice(*span)] if span else None

    def _span(self, draft: Draft) -> Span:
        start = self.text.find(draft.source)
        return start, start + len(draft.source)

    def _overlap(self, one: Draft, other: Draft) -> bool:
        return _touch(self._span(one), self._span(other))

    def _draft(self, entry: Entry) -> Draft:
        source = self._as_said(unmask(entry.said, self.secrets))
        if source is None:
            raise Ungrounded("said is not copied from the message")
        summary = " ".join(unmask(entry.summary, self.secrets).split())
        kinds = _KINDS[entry.type]
        draft = Draft(
            type=entry.type,
            kind=entry.kind if entry.kind in kinds else kinds[0],
            summary=summary,
            display=summary,
            source=source,
            confidence=_CONFIDENCE,
        )
        self._check_summary(draft)
        if draft.type == "knowledge" or draft.kind == "anniversary":
            draft.facts = self._facts(entry, draft)
        if draft.type == "knowledge":
            return self._finish(self._dated_knowledge(entry, draft))
        display = unmask(entry.display, self.secrets)
        if _share(display, normalise(summary)) >= _LEAST_OWN_WORDS and not self._new_numbers(display):
            draft.display = display
        if draft.type == "action":
            draft.items = list(dict.fromkeys(filter(self._shares_words, entry.items)))
        return self._finish(self._with_triggers(entry, draft))

    def _shares_words(self, words: str) -> bool:
        return _share(words, self._plain) > 0

    def _new_numbers(self, words: str) -> bool:
        return any(number not in self._plain for number in _NUMBER.findall(normalise(words)))

    def _check_summary(self, draft: Draft) -> None:
        """A need may be put in other words. Knowledge stays close to what was said."""
        own = _share(draft.summary, self._plain)
        if not own or (draft.type == "knowledge" and own < _LEAST_OWN_WORDS):
            raise Ungrounded("summary does not say what the message says")
        if self._new_numbers(draft.summary):
            raise Ungrounded("summary has a number that the message does not")

    def _facts(self, entry: Entry, draft: Draft) -> list[Fact]:
        """The rules' facts come first: a new value finds the old one by their names for things."""
        facts = [fact for old in self.by_rules for fact in old.facts if fact.value in draft.source]
        for stated in entry.facts:
            subject = SELF if stated.subject == SELF else self._as_said(stated.subject)
            value = self._as_said(unmask(stated.value, self.secrets))
            if not (subject and value and stated.attribute):
                continue
            if not any(value in fact.value or fact.value in value for fact in facts):
                name, single = attributes().get(normalise(stated.attribute), (stated.attribute, False))
                facts += facts_of([(Phrase(), [Claim(Phrase.of(subject), name, Phrase.of(value), single)])])
        return facts

    def _time(self, key: str, words: str, draft: Draft) -> TimeExpression | None:
        """The time that these words are part of, as the whole message dates it: corrections and all."""
        if not words:
            return None
        if span := self._find(words, self._span(draft)):
            return next((time for time in self._times if _touches(time, span)), None)
        # The pieces of one time may stand apart in the message, and be joined in the answer.
        for read in find_times(words, self.now)[:1]:
            for time in self._times:
                if (time.start, time.cycle) == (read.start, read.cycle) and time.start:
                    return time
        raise Ungrounded(f"{key} is not copied from the message")

    def _dated_knowledge(self, entry: Entry, draft: Draft) -> Draft:
        when = self._time("when", entry.when, draft)
        if when and (when.past or draft.kind == "event"):
            draft = schedule(draft, [tense.looking_back(when, self.now)], self.now)
        elif draft.kind in ("event", "decision"):
            draft.event_time = self.now
        if draft.event_time:
            draft.event_time = min(draft.event_time, self.now)
        return draft

    def _with_triggers(self, entry: Entry, draft: Draft) -> Draft:
        when, notice = self._time("when", entry.when, draft), self._time("notice", entry.notice, draft)
        times = [time for time in (when, notice) if time]
        times += [t for t in self._times if t.kind in ("lead", "nag") and _touches(t, self._span(draft))]
        if notice is when or (notice and notice.kind in ("lead", "nag")):
            notice = None
        exact = any(time.has_clock or time.cycle for time in times)
        draft.triggers = self._places(entry, draft, exact=exact)
        if entry.person:
            if (name := self._as_said(entry.person)) is None:
                raise Ungrounded("person is not copied from the message")
            if name != SELF and all(time.vague for time in times):
                draft.triggers.append(person_trigger(name, prepare=bool(draft.items)))
        if draft.type == "recurring" and not any(time.cycle for time in times):
            if not times and (interval := _interval(entry.every)):
                draft.triggers = [cycle_trigger(interval, self.now)]
            elif not (when and draft.kind == "anniversary"):
                draft.type, draft.kind = "action", "task"
        # Words for a time that the grammar cannot date are asked about, never guessed.
        wanted = entry.remind or (draft.type == "action" and bool(entry.when or entry.notice))
        own = [time for time in times if time is not notice]
        return schedule(draft, own, self.now, notice=notice, requested=wanted)

    def _places(self, entry: Entry, draft: Draft, *, exact: bool) -> list[TriggerSpec]:
        """A clock time is occasion enough, a wish waits at no shop, and nor does an online order."""
        found = {
            one.value: one for one in (self._place(name, entry.leaving) for name in entry.places if name)
        }
        source = normalise(draft.source)
        if exact or draft.type == "intent" or draft.kind == "appointment" or shopping.is_online(source):
            agreed = {t.value for old in self.by_rules if self._overlap(old, draft) for t in old.triggers}
            return [trigger for value, trigger in found.items() if value in agreed]
        return list(found.values())

    def _place(self, name: str, leaving: bool) -> TriggerSpec:
        value, label = self._place_named(name)
        is_own = value in self.places or value in _OWN_PLACES
        return TriggerSpec(
            type="location",
            value=value,
            confidence=_CONFIDENCE,
            label=labels.place(label, nearby=not is_own, leaving=leaving),
            leaving=leaving,
        )

    def _place_named(self, name: str) -> tuple[str, str]:
        """A trigger's value and its name in Chinese. Only a kind of shop may be inferred."""
        plain, said = normalise(name), self._as_said(name)
        if own := plain if plain in _OWN_PLACES else saved_place_named(plain):
            label, cue = _OWN_PLACES[own]
            if cue.within(self._plain):
                return own, label
        elif said and (saved := next((one for one in self.places if normalise(one) == plain), None)):
            return saved, saved
        elif brand := brand_named(plain):
            if said or any(place == brand for _, _, place in find_places(self._plain)):
                return brand.id, brand.label
        elif kind := kind_named(plain):
            return kind.kind, place_kinds()[kind.kind].label
        elif said:
            return said, said
        raise Ungrounded("places has one that is neither in the message nor a listed kind")

    def _finish(self, draft: Draft) -> Draft:
        """A stretch of the message may hold a secret without the word that gave it away."""
        held = [secret for secret in self.secrets.values() if secret in draft.source + draft.summary]
        if draft.type != "knowledge":
            for secret in self.secrets.values():
                draft.display = draft.display.replace(secret, "")
            draft.display = fit(draft.display) or "提醒"
        draft = finish(draft)
        draft.secrets = list(dict.fromkeys([*draft.secrets, *held]))
        draft.secret = bool(draft.secrets)
        draft.entities = [name for name in draft.entities if not any(name in s or s in name for s in held)]
        return draft

    def _check_nothing_lost(self, drafts: Sequence[Draft]) -> None:
        """The model may read more into a message than the rules did, but no less."""
        written = normalise(" ".join(" ".join([draft.summary, *draft.items]) for draft in drafts))
        if any(normalise(secret) not in written for secret in self.secrets.values() if self._kept(secret)):
            raise Ungrounded("a [SECRET] mark is missing from the summaries")
        quoted = normalise(" ".join(draft.source for draft in drafts))
        due = {moment for draft in drafts for moment in _reminders(draft)}
        for old in self.by_rules:
            if not _reminders(old) <= due:
                raise Ungrounded("a time in the message is in no action's when")
            details = [*old.items, *_NUMBER.findall(normalise(old.summary))]
            if any(normalise(detail) not in written for detail in details):
                raise Ungrounded("a number or a thing to buy is missing from the summaries")
            if old.confidence >= SURE:
                _check_retold(old, [new for new in drafts if self._overlap(old, new)])
            elif _share(old.source, quoted) < _LEAST_QUOTED:
                raise Ungrounded("part of the message is in no memory")

    def _kept(self, secret: str) -> bool:
        return any(secret in old.summary for old in self.by_rules)


def _check_retold(sure: Draft, drafts: Sequence[Draft]) -> None:
    """Where the rules were sure, quoting the message is not enough."""
    written = normalise(" ".join(draft.summary for draft in drafts))
    names = [*sure.people, *(fact.subject for fact in sure.facts if fact.subject != SELF)]
    if _share(sure.summary, written) < _LEAST_RETOLD or any(_share(name, written) < 1 for name in names):
        raise Ungrounded("a summary leaves out who or what it is about")
    if sure.facts and not any(draft.facts for draft in drafts):
        raise Ungrounded("a fact is in no knowledge memory")
    if sure.triggers and not any(draft.triggers for draft in drafts):
        raise Ungrounded("a need has nothing in places, person or every to bring it back")


def _share(words: str, plain: str) -> float:
    """How many of the words' characters the other text has, from 0 to 1."""
    letters = re.findall(r"\w", normalise(words))
    return sum(letter in plain for letter in letters) / max(len(letters), 1)


def _touch(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _touches(time: TimeExpression, span: Span) -> bool:
    return any(_touch(piece, span) for piece in time.spans)


def _interval(words: str) -> Cycle | None:
    cycle = Cycle.parse(words) if _INTERVAL.fullmatch(words) else None
    return cycle if cycle and cycle.fuzzy and cycle.fuzzy <= _LONGEST_INTERVAL else None


def _reminders(draft: Draft) -> set[datetime | str]:
    """The moment or the fixed cycle that it is set for."""
    found: set[datetime | str] = {
        trigger.value
        for trigger in draft.triggers
        if trigger.type == "periodic" and not Cycle.parse(trigger.value).fuzzy
    }
    if draft.event_time and any(trigger.type == "time" for trigger in draft.triggers):
        found.add(draft.event_time)
    return found
