"""Searching the sources for a question's words: exactly first, then ever more widely."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from core.chinese.lexicon import categories, kin_terms, members, person_aliases, roles, titles
from core.chinese.normalise import normalise
from core.chinese.vocabulary import has
from core.model.extraction import SELF
from core.model.memory import Memory
from core.model.plan import ContextPlan
from core.model.user import User
from core.planning.focus import Focus, Term
from core.recall import entries, sequels, updates
from core.recall.calendar import events_between
from core.recall.entries import Entry, searches
from core.recall.matching import DISTANT, KIND_OF, RELATED, SAME, Sought, abbreviate, seek, widen
from core.recall.passages import Section, sections
from core.recall.ranking import Hit, Query, judge
from core.recall.sounds import sound_alikes
from core.store import timeline
from core.store.database import Tx
from core.store.gathering import Gathering

_CLOSE, _WIDE, _NEWS = 16, 10, 3
"""How many of the newest rows are read by a close search, a wide one, and one for news of a change."""
_CALENDAR_REACH = timedelta(days=366)
_SHARED_ROLES = ("同事", "朋友", "同学", "客户", "邻居", "好友", "老师", "医生", "师傅", "亲戚", "学生")
_SITTING = timedelta(hours=12)

Search = list[list[str]]


def build_query(focus: Focus, plan: ContextPlan) -> Query:
    """The question's own terms, with the people and further words that the plan adds."""
    named = [normalise(name) for name in plan.filters.participants]
    more = [Term(name, "person", len(focus.text)) for name in named if name and name not in focus.people]
    focus = replace(
        focus, terms=(*(term for term in focus.terms if term.text not in {t.text for t in more}), *more)
    )
    sought = [seek(term, wide=plan.output.wide_recall) for term in focus.terms]
    if plan.output.wide_recall:
        widen(sought, focus.text)
    expanded = {normalise(word).strip() for one in plan.retrievals for word in one.expanded_queries}
    # The router's words are the terms and their synonyms, which are sought already.
    hints = sorted(word for word in expanded if word and word not in focus.text and not _covers(sought, word))
    hints = hints if plan.output.wide_recall else []
    return Query(focus, sought, own=plan.context_needs.user_snapshot == "REQUIRED", hints=hints[:16])


def _covers(sought: list[Sought], word: str) -> bool:
    return any(word in one.forms for one in sought)


@dataclass
class Finder:
    """One question's search. It keeps what it has read, so that a wider pass only adds to it."""

    tx: Tx
    user: User
    plan: ContextPlan
    query: Query
    now: datetime
    _found: dict[object, Entry] = field(default_factory=dict)
    _contexts: dict[object, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._gathering = Gathering(self.tx, self.user.id)

    async def find(self, *, every: bool = False) -> list[Hit]:
        """All that was read, judged. With `every`, a list is wanted rather than the one best answer."""
        query = self.query
        if self.plan.context_needs.user_snapshot != "SKIP":
            self.add(await snapshot(self.tx, self.user.id, self.plan.output.max_items))
        if self.plan.context_needs.memory_retrieval == "SKIP":
            return self.judged()
        topic = [one for one in query.sought if one.term.weight == 1] or query.sought
        close: Search = [one.spellings(KIND_OF) for one in topic]
        cues: Search = [aspect.cues for aspect in query.focus.aspects[:1]]
        # These travel together with the calendar's query, in one trip to the database.
        await self._ask(
            [close, close + cues], max(self.plan.output.max_items + 1, _CLOSE) if every else _CLOSE
        )
        people = [one for one in topic if one.is_person and self.plan.output.wide_recall]
        if len(topic) > 1:
            await self._ask([[one.spellings(KIND_OF)] for one in people], _WIDE)
        if len(topic) > 1 and (query.focus.wanted or query.focus.aspects):
            await self._ask([updates.search_for(topic[-1])], _NEWS)
        await self._ask_facts(topic)
        await self._read_calendar(topic)
        await self._collect()
        if self._learn_names(people):
            close = [one.spellings(KIND_OF) for one in topic]
            await self._ask([close, close + cues], _CLOSE)
            await self._ask_facts(topic)
            await self._read_calendar(topic)
            await self._collect()
        await self._read_replacements()
        hits = self.judged()
        if not every and (sure := [hit for hit in hits if hit.sure and not hit.entry.stale]):
            return self.judged() if await self._read_changes(sure[-1]) else hits
        if self.plan.output.wide_recall:
            abbreviate(query.sought)
            wide = [one.spellings(RELATED) for one in topic]
            singly = [[one.spellings(least)] for one in topic for least in (SAME, RELATED, DISTANT)]
            spelt = [[[char] for char in one.letters] for one in topic]
            await self._read([wide, cues, *spelt, *singly, *([[hint]] for hint in query.hints)], _WIDE)
            if query.focus.wishes:
                self.add(await timeline.newest(self.tx, self.user.id, "open", "intent", _WIDE))
                self.add(
                    await timeline.newest(self.tx, self.user.id, "kept", "knowledge", _WIDE, kind="decision")
                )
            if self._learn_names([one for one in topic if not one.is_person]):
                close = [one.spellings(KIND_OF) for one in topic]
                await self._read([close, close + cues], _CLOSE)
        await self._read_contexts()
        self._link_sequels()
        hits = self.judged()
        if (
            self.plan.output.wide_recall
            and not any(hit.fits for hit in hits)
            and await self._read_sounds(topic, hits)
        ):
            hits = self.judged()
        return hits

    async def with_sequels(self, hits: list[Hit]) -> list[Hit]:
        """The hits, and their tasks again with what was said in finishing or moving them."""
        focus = self.query.focus
        if not searches(self.plan, "meinput") or (focus.wanted == "time" and focus.form != "next"):
            return hits
        for entry, said in await sequels.read(self.tx, self.user.id, hits, self.now):
            key = ("sequel", said)
            self._found[key], self._contexts[key] = entry, said
            if not focus.aspects and entry.memories[0].event_time:
                # The message itself would be shown as the bare task.
                hits = [hit for hit in hits if (hit.entry.text, hit.entry.linked) != (said, entry.memories)]
            hits = [*hits, judge(self.query, entry, said)]
        return hits

    def add(self, found: Iterable[Memory]) -> None:
        for memory in found:
            if memory.status != "cancelled":
                self._found.setdefault(memory.id, entries.of_memory(memory, self.now))

    def judged(self) -> list[Hit]:
        return [judge(self.query, entry, self._contexts.get(key, "")) for key, entry in self._found.items()]

    async def _read(self, wanted: list[Search], limit: int) -> None:
        await self._ask(wanted, limit)
        await self._collect()

    async def _ask(self, wanted: list[Search], limit: int) -> None:
        if searches(self.plan, "memory_v2") or searches(self.plan, "calendar"):
            await self._gathering.memories(wanted, limit)
        if searches(self.plan, "meinput"):
            await self._gathering.messages(wanted, limit)

    async def _ask_facts(self, topic: list[Sought]) -> None:
        """Facts by subject, however much has been said since."""
        focus = self.query.focus
        attribute = "位置" if focus.locates else next((aspect.name for aspect in focus.aspects), None)
        if attribute and topic:
            await self._gathering.facts("".join(one.term.text for one in topic), attribute, _WIDE)

    async def _collect(self) -> None:
        found, said = await self._gathering.collect()
        self.add(memory for memory in found if memory.id not in self._found)
        for message, linked in said:
            # A message that became one memory, word for word, adds nothing to it.
            repeated = len(linked) == 1 and linked[0].summary == message.text and linked[0].id in self._found
            if not (repeated and searches(self.plan, "memory_v2")) and (
                entry := entries.of_message(message, linked)
            ):
                self._found.setdefault(("said", message.id), entry)

    async def _read_replacements(self) -> None:
        """What has taken the place of a fact that was found."""
        stale = [(key, entry.memory) for key, entry in self._found.items() if entry.stale and entry.memory]
        for _, old in stale[-2:]:
            for fact in old.facts[:1]:
                for newer in await timeline.with_facts(
                    self.tx, self.user.id, fact.subject, fact.attribute, 1
                ):
                    self.add([newer])
                    if not _names_another(newer.summary, old.summary):
                        self._contexts[newer.id] = old.summary.replace(fact.value, " ")

    async def _read_changes(self, hit: Hit) -> bool:
        """Whoever was found by a description may since have been spoken of by name alone: 小马换号了."""
        names = [
            name
            for name in hit.section.subjects
            if name not in self.query.focus.text and f"比{name}" not in hit.section.plain
        ]
        if not (names and self.query.focus.exact and hit.entry.said_at):
            return False
        await self._read([[names[-1:]]], _WIDE)
        for key, entry in self._found.items():
            first = sections(entry.text)[0]
            later = entry.said_at and entry.said_at > hit.entry.said_at
            if later and names[-1] in first.subjects[:2] and has("<changed>", first.plain):
                self._contexts[key] = hit.section.clauses[0]
        return True

    async def _read_calendar(self, topic: list[Sought]) -> None:
        if not topic or not searches(self.plan, "calendar"):
            return
        period = self.plan.period
        start, end = (
            (period.start, period.end) if period else (self.now - _CALENDAR_REACH, self.now + _CALENDAR_REACH)
        )
        words = [form for one in topic for form in one.spellings(KIND_OF)]
        events = await events_between(self.tx, self.user, start, end, words=words)
        past = [event for event in events if event.start <= self.now]
        # Of a series, the next one stands for all, or else the last.
        ordered = (
            past
            if self.query.focus.form in ("last_time", "count")
            else past + events[: len(past) - 1 if past else None : -1]
        )
        for event in ordered:
            key = (event.title, event.start if self.query.focus.form == "count" else None)
            self._found[key] = entries.of_event(event, self.now)

    def _learn_names(self, topic: list[Sought]) -> bool:
        """我表哥陈志远 and 我家猫叫团团 give one being two names; look for both."""
        learnt = False
        for one in topic:
            word = one.term.text
            pet = word in members("宠物") or word == "宠物"
            if not (one.is_person or pet or not categories(word)):
                continue
            known = one.spellings(KIND_OF)
            pairs = {
                pair
                for entry in self._found.values()
                if any(form in normalise(entry.text) for form in known)
                for section in sections(entry.text)
                for pair in _namings(section, pets=pet or not one.is_person)
            }
            names = {name for label, name in pairs if label in known}
            labels = {label for label, name in pairs if name == word and label not in _SHARED_ROLES}
            labels -= titles() - kin_terms()
            # Several 同事 have several names, and none of them stands for the word.
            names = names if len(names) == 1 else set()
            if (names | labels) - one.forms.keys():
                one.forms = (
                    dict.fromkeys(
                        names | {alias for label in labels for alias in person_aliases(label)}, SAME
                    )
                    | one.forms
                )
                learnt = True
        return learnt

    async def _read_contexts(self) -> None:
        """Give 他今年… or 该产品… the subject that an earlier message named."""
        leaning = [
            (key, entry.said_at, first)
            for key, entry in self._found.items()
            if entry.said_at
            and ((first := sections(entry.text)[0]).refers_back or self._opens_with_term(first))
        ]
        for key, said_at, first in leaning[-_WIDE:]:
            before = await timeline.said_between(
                self.tx,
                self.user.id,
                "statement",
                said_at - _SITTING,
                said_at + timedelta(milliseconds=1),
                15,
            )
            own = next(
                (
                    at
                    for at, one in enumerate(before)
                    if sections(one.text)[0].plain.startswith(first.plain[:4])
                ),
                None,
            )
            if own is None:
                continue
            openings = [sections(message.text)[0] for message in before[own + 1 :]]
            if has("^[给带陪帮替]?[他她其]", first.plain):
                openings = [one for one in openings if one.subjects and not one.refers_back][:1]
            else:
                openings = [one for one in openings if not one.refers_back and not one.subjects]
            self._contexts.setdefault(key, " ".join(one.clauses[0] for one in openings))

    def _link_sequels(self) -> None:
        """What was said in finishing something is about the same people: 看完了，下个月复查."""
        for key, entry in self._found.items() if self.query.focus.people else ():
            new = [one for one in entry.linked if one.said_at == entry.said_at]
            finished = [one for one in entry.linked if one not in new and one.status == "done"]
            if len(finished) == 1 and new and all(set(one.people) <= roles() for one in new):
                named = " ".join(name for part in sections(finished[0].summary) for name in part.people)
                for sequel in (key, *(one.id for one in new)):
                    self._contexts[sequel] = self._contexts.get(sequel) or named

    def _opens_with_term(self, section: Section) -> bool:
        """电池容量为… has no subject, when 电池 is asked of something else."""
        later = [one.term.text for one in self.query.sought[1:] if not one.is_person]
        asked = [aspect.name for aspect in self.query.focus.aspects]
        return not self.query.focus.people and section.plain.startswith((*later, *asked))

    async def _read_sounds(self, topic: list[Sought], hits: list[Hit]) -> bool:
        wanted: list[Search] = []
        for one in topic:
            at = self.query.sought.index(one)
            seen = any(hit.forms[at][0] >= SAME for hit in hits)
            if (
                not seen
                and one.term.text not in kin_terms() | roles()
                and (alikes := sound_alikes(one.term.text))
            ):
                one.sound = re.compile("".join(f"[{chars}]" for chars in alikes))
                wanted.append([list(chars) for chars in alikes])
        await self._read(wanted, _WIDE)
        return bool(wanted)


def _names_another(text: str, earlier: str) -> bool:
    """Whether two holders of one title each go by a name of their own."""
    new, old = (set(sections(one)[0].subjects) - kin_terms() - roles() for one in (text, earlier))
    return bool(new and old) and not new & old


def _namings(section: Section, *, pets: bool) -> Iterable[tuple[str, str]]:
    """Each word for a relative, a role or a pet that stands beside a name, with that name."""
    plain, labels = section.plain, kin_terms() | roles()
    for (start, end), (next_start, next_end) in zip(section.spans, section.spans[1:], strict=False):
        first, link, second = plain[start:end], plain[end:next_start], plain[next_start:next_end]
        if section.owner or any(stop <= start for _, stop in section.spans):
            break
        if first in labels and second not in labels and re.fullmatch(",?(?:的?名字)?(?:名?叫做?|是)?", link):
            yield first, second
        elif second in labels and first not in labels and re.fullmatch(",?是我们?[的家]?", link):
            yield second, first
    for at, word in enumerate(section.words):
        if any(start == word.end for start, _ in section.spans):
            continue
        if word.text in kin_terms() or (pets and word.text in members("宠物")):
            called = re.match(r"(?:的?名字|小名)?叫([一-鿿]{2,3}?|[a-z]+)(?:$|\W)", plain[word.end :])
            follows = section.words[at + 1 : at + 2]
            if called:
                yield word.text, called[1]
            elif (
                plain[: word.start].endswith(("我家", "我的"))
                and follows
                and follows[0].tag.startswith("n")
                and len(follows[0].text) == 2
            ):
                yield word.text, follows[0].text


async def snapshot(tx: Tx, user_id: int, limit: int) -> list[Memory]:
    """What the user has said of themselves."""
    gathering = Gathering(tx, user_id)
    await gathering.memories([[[SELF]]], limit)
    found = {memory.id: memory for memory in await timeline.with_facts(tx, user_id, SELF, None, limit)}
    for memory in (await gathering.collect())[0]:
        first = sections(memory.source or memory.summary)[0]
        if (
            memory.kind in ("fact", "note")
            and re.match("我(?![家们跟和把])", first.plain)
            and not first.subjects
        ):
            found.setdefault(memory.id, memory)
    return [memory for memory in found.values() if memory.status == "kept"]
