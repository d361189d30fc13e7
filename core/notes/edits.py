"""A note that comes back edited, against what has been said about its subject.

The later word stands. A note is later than the memories that it was exported with, and earlier than the rest.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from core.model.extraction import Fact
from core.model.memory import Memory
from core.model.note import LINKS_TO, Note
from core.notes.gathering import Claim, claim, quotes, retired, subject_type
from core.store import memories
from core.store.database import Tx
from core.wording.notes import SAID


@dataclass
class Edit:
    fresh: list[Fact] = field(default_factory=list)
    """What the note alone says."""
    stale: list[Fact] = field(default_factory=list)
    """Its lines that the user has since replaced by talking."""
    corrected: list[tuple[Memory, list[int]]] = field(default_factory=list)
    """The memories to which it gives a new value, and the positions of those facts."""


async def weigh(tx: Tx, user_id: int, note: Note, own: Memory | None, exported: Collection[int]) -> Edit:
    """`own` stands for the note's last version; `exported` are the memories in the export beside it."""

    def predates(memory: Memory) -> bool:
        return SAID in note.text and (memory.id in exported or quotes(note, memory))

    others = [m for m in await memories.about(tx, user_id, note.title) if not own or m.id != own.id]
    current = [(memory, at, fact) for memory in others for at, fact in _about(note, memory)]
    outdated: set[Claim] = set()
    for attribute in {fact.attribute for memory, _, fact in current if not predates(memory)}:
        for memory in await memories.once_about(tx, user_id, note.title, attribute):
            if predates(memory) or (own and memory.id == own.id):
                outdated |= {each for each in retired(memory) if each[0] == attribute}

    edit, facts, said = Edit(), _facts(note), {claim(fact) for _, _, fact in current}
    for fact in facts:
        if claim(fact) not in said:
            (edit.stale if claim(fact) in outdated else edit.fresh).append(fact)
    written, changed = set(map(claim, facts)), {fact.attribute for fact in edit.fresh}
    for memory in filter(predates, others):
        positions = [
            at
            for at, fact in _about(note, memory)
            if fact.single and fact.attribute in changed and claim(fact) not in written
        ]
        if positions:
            edit.corrected.append((memory, positions))
    return edit


def _about(note: Note, memory: Memory) -> Sequence[tuple[int, Fact]]:
    key = memories.subject_key(note.title)
    return [
        (at, fact)
        for at, fact in enumerate(memory.facts)
        if at not in memory.retired_facts and memories.subject_key(fact.subject) == key
    ]


def _facts(note: Note) -> list[Fact]:
    common = {"subject": note.title, "subject_type": subject_type(note)}
    rows = [(each.category, each.content, False) for each in note.observations]
    rows += [(each.name, each.target, True) for each in note.relations if each.name != LINKS_TO]
    return [Fact.model_validate(common | {"attribute": a, "value": v, "relation": r}) for a, v, r in rows]
