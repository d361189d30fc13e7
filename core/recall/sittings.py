"""Answering from the run of messages in which a subject was described."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from core.chinese.lexicon import categories
from core.chinese.normalise import normalise
from core.chinese.vocabulary import has
from core.model.answer import Line
from core.model.memory import Memory
from core.model.plan import ContextPlan
from core.recall import composing, entries
from core.recall.consulting import consult
from core.recall.dossiers import FORMAL, Dossier, Passage, compile_dossier, is_description, is_written
from core.recall.entries import Entry
from core.recall.matching import HINT, KIND_OF, PART, SAME
from core.recall.passages import Section, sections
from core.recall.ranking import Hit, Query
from core.store import timeline
from core.store.database import Tx
from core.store.gathering import Gathering
from core.store.messages import Message

_REACH = timedelta(hours=12)
_PAUSE = timedelta(hours=2)
"""After a longer silence, 他 and 该产品 no longer point back."""
_LIKELY, _SURE = 0.5, 0.68
_MOST_MESSAGES = 30
_LONGEST = 300
"""A longer message is a document, which names its own subjects."""


@dataclass(frozen=True)
class Told:
    """What a description says in answer. No lines: it describes the subject, and does not say."""

    lines: list[Line]
    sure: bool = False


def may_be_read(plan: ContextPlan) -> bool:
    """Whether the plan allows a wide search of the user's own messages."""
    wide = plan.output.wide_recall and plan.context_needs.memory_retrieval != "SKIP"
    return wide and entries.searches(plan, "meinput") and plan.filters.status == "any"


def is_settled(hit: Hit) -> bool:
    """Whether a hit answers so plainly that its neighbours need not be read."""
    if not _is_literal(hit):
        return hit.sure and len(hit.entry.text) < FORMAL
    return (
        hit.sure
        and (len(hit.entry.text) < FORMAL or len(hit.section.clauses) < 3)
        and len(hit.entry.text) < 2 * FORMAL
    )


def _is_literal(hit: Hit) -> bool:
    """Whether it holds all of the question, and the last word in its own text rather than by context."""
    return hit.score >= 0.95 and all(form for _, form in hit.forms[-1:])


async def ask(
    tx: Tx, user_id: int, query: Query, read: Sequence[Hit], top: Hit | None, now: datetime
) -> Told | None:
    """None unless the subject was described, and that gives a better answer than the `top` hit."""
    stated = len(query.focus.text) >= FORMAL and not has("<wh>|[?吗几]|多[少大高重长远久]", query.focus.text)
    if stated or (anchor := _anchor(query, read)) is None:
        return None
    sitting = await _sitting(tx, user_id, anchor)
    if not is_description(sitting) or (dossier := compile_dossier(query, sitting)) is None:
        return None
    if top and top.sure and top.entry.said_at not in {entry.said_at for entry in sitting}:
        return None
    dossier.passages.extend(await _said_since(tx, user_id, dossier, sitting[-1]))
    if not (passages := consult(query, dossier)):
        return Told([]) if top and _has_only_the_name(query, dossier, top) else None
    if top and top.sure and _is_literal(top):
        if all(one.entry.said_at != top.entry.said_at for one in dossier.passages):
            # It names the subject and the attribute, so it is the reading in order that has gone astray.
            return None
        # Nor is it doubted for the sake of a passage that only follows the subject.
        if any(one.entry.said_at == top.entry.said_at for one in passages):
            passages = [
                one for one in passages if one.entry.said_at == top.entry.said_at or _names(one, dossier)
            ]
    sure = passages[0].score >= _SURE
    if (
        top
        and top.sure
        and (passages[0].score < _LIKELY or all(_is_same(one, top, dossier) for one in passages))
    ):
        return None
    label = _as_typed(dossier.subject, sitting)
    lines = [
        composing.told_line(one.entry, text, label * (label not in text), now)
        for one in passages
        for text in ["，".join(one.clauses)]
    ]
    return Told(composing.within_room(lines), sure)


def _names(passage: Passage, dossier: Dossier) -> bool:
    return any(name in normalise(passage.entry.text) for name in (dossier.subject, *dossier.names))


def _is_same(passage: Passage, hit: Hit, dossier: Dossier) -> bool:
    """Whether the hit is that message, and all of it about the subject."""
    own = {clause for one in dossier.passages if one.entry is passage.entry for clause in one.clauses}
    held = set(hit.section.clauses)
    return _is_literal(hit) and set(passage.clauses) <= held <= own


def _has_only_the_name(query: Query, dossier: Dossier, top: Hit) -> bool:
    """Every sentence about a product holds its name, which makes none of them a guess."""
    if top.sure or top.meant:
        return False
    if dossier.kind == "part" and query.sought:
        # 冰箱保修多久, where it was a speaker that was described.
        first = query.sought[0]
        unnamed = all(first.find(Section(one.clauses))[0] < PART for one in dossier.passages)
        inside = any(one.entry.said_at == top.entry.said_at for one in dossier.passages)
        return unnamed and inside and bool(categories(first.term.text) & {"家电", "数码"})
    asked = [
        held
        for one, (held, _) in zip(query.sought, top.forms, strict=True)
        if one.term.start >= dossier.end and one.term.weight == 1
    ]
    return dossier.kind == "thing" and bool(asked) and max(asked) < HINT


async def _said_since(tx: Tx, user_id: int, dossier: Dossier, last: Entry) -> list[Passage]:
    """News of a person, who may by then go by another of their names."""
    if not dossier.names or last.said_at is None:
        return []
    gathering = Gathering(tx, user_id)
    await gathering.messages([[dossier.names]], _MOST_MESSAGES)
    return [
        Passage(entry, section.clauses, later=True)
        for message, linked in (await gathering.collect())[1]
        if message.at > last.said_at and message.kind == "statement"
        if (entry := entries.of_message(message, linked))
        for section in sections(entry.text)
        if any(section.plain.startswith(name) and not section.only_owns(name) for name in dossier.names)
    ]


def _anchor(query: Query, read: Sequence[Hit]) -> datetime | None:
    """When the question's first words were last said in a full sentence."""

    def naming(hit: Hit) -> float:
        found = (one.find(hit.section)[0] for one in query.sought)
        return sum(held / (at + 1) for at, held in enumerate(found) if held >= KIND_OF) or 0.01 * hit.fits

    found = [
        (min(named, 2 * SAME), hit.entry.said_at)
        for hit in read
        if hit.entry.said_at and is_written(hit.entry.text) and (named := naming(hit))
    ]
    return max(found)[1] if found else None


async def _sitting(tx: Tx, user_id: int, anchor: datetime) -> list[Entry]:
    """The statements that still stand, oldest first, as far as no long pause parts them from the anchor."""
    said = await timeline.said_around(tx, user_id, anchor, _REACH, _MOST_MESSAGES)
    runs: list[list[Entry]] = []
    last = None
    for at, (message, linked) in enumerate(said):
        if last is None or message.at - last > _PAUSE:
            if last is not None and last >= anchor:
                break
            runs.append([])
        last = message.at
        entry = entries.of_message(message, linked, verbatim=_is_parallel(message, linked, said[at + 1 :]))
        if entry and 0 < len(entry.text) <= _LONGEST:
            runs[-1].append(entry)
    return runs[-1] if runs else []


def _is_parallel(message: Message, linked: list[Memory], later: list[tuple[Message, list[Memory]]]) -> bool:
    """Whether its facts were displaced only by the like facts of something else in the same description."""
    gone = {
        (fact.subject, fact.attribute)
        for memory in linked
        for at, fact in enumerate(memory.facts)
        if memory.status == "replaced" or at in memory.retired_facts
    }

    def opening(text: str) -> str:
        return re.split("[是为，,]", text)[0]

    twins = {
        (fact.subject, fact.attribute)
        for other, memories in (later if gone else ())
        if other.at - message.at < _PAUSE
        and len(other.text) >= FORMAL
        and opening(other.text) != opening(message.text)
        and not has("<changed>|更正|错|不是|应[该当为]", other.text)
        for memory in memories
        for fact in memory.facts
    }
    return bool(gone) and gone <= twins


def _as_typed(subject: str, found: list[Entry]) -> str:
    """The subject with its capitals."""
    for entry in found:
        if (at := normalise(entry.text).find(subject)) >= 0:
            return entry.text[at : at + len(subject)]
    return subject
