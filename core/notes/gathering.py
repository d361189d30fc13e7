"""Memories as notes.

The facts about one person, thing or place gather on one note: an imported one of that title if there is
one. Every other memory is a note by itself. None of this is stored, so it follows every change and undo.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from core.model.cycle import Cycle
from core.model.extraction import Fact
from core.model.memory import Memory, Trigger
from core.model.note import Note, Observation, Relation, lookup, type_key
from core.notes.body import parse_body
from core.notes.markdown import label, observation_line, one_line, relation_line, write_note
from core.notes.paths import Paths, safe_name
from core.store.memories import subject_key
from core.wording import notes as wording
from core.wording.places import place_label
from core.wording.times import cycle

_PEOPLE = {"人物", "person", "people", "contact"}
_PLACES = {"地点", "place", "location"}

Claim = tuple[str, str]
"""An attribute and its value, whether a note holds it as an observation or as a relation."""


@dataclass
class _Subject:
    facts: list[Fact] = field(default_factory=list)
    retired: set[Claim] = field(default_factory=set)
    memories: dict[int, Memory] = field(default_factory=dict)


@dataclass
class Gathered:
    """A note, and what it takes to write it out. Writing is put off, since only an export needs it."""

    note: Note
    blocks: list[str] = field(default_factory=list)
    added: Sequence[Observation | Relation] = ()

    def text(self) -> str:
        lines = [observation_line(a) if isinstance(a, Observation) else relation_line(a) for a in self.added]
        blocks = [block for block in ("\n".join(lines), *self.blocks) if block]
        if not self.note.text:
            return write_note(self.note.frontmatter, [f"# {one_line(self.note.title)}", *blocks])
        above, heading, below = self.note.text.partition(f"\n{wording.SAID}\n")
        if heading and lines:
            above += f"\n{blocks.pop(0)}\n"
        blocks = [block for block in blocks if not (heading and block == wording.SAID)]
        return above + heading + below + "".join(f"\n{block}\n" for block in blocks)


def claim(fact: Fact) -> Claim:
    return label(fact.attribute), label(fact.value) if fact.relation else one_line(fact.value)


def claims(observations: Iterable[Observation], relations: Iterable[Relation]) -> set[Claim]:
    return {(o.category, o.content) for o in observations} | {(r.name, r.target) for r in relations}


def subject_type(note: Note) -> str:
    """Which of a fact's three kinds of subject a note is about."""
    kind = type_key(note.type)
    return "人物" if kind in _PEOPLE else "地点" if kind in _PLACES else "物品"


def takes_facts(note: Note) -> bool:
    """Whether a fact about its title would join it, as it would not a memory's own note."""
    return bool(note.text) or note.type not in wording.TYPES.values()


def gather(
    stored: Sequence[Note], backing: Mapping[int, str], memories: Sequence[Memory], zone: ZoneInfo
) -> list[Gathered]:
    """All of a user's notes. `backing` gives the path of each memory that stands for a stored note."""
    paths = Paths(note.path for note in stored)
    subjects = _subjects(memories)
    living = {key for key, subject in subjects.items() if subject.facts}
    names = {key: subjects[key].facts[0].subject for key in living}
    # A note's own facts stay with it, though another note has the same title.
    own = {path: memory_id for memory_id, path in backing.items()}
    by_id = {memory.id: memory for memory in memories}
    found = []
    for note in stored:
        subject = _Subject() if note.is_schema else subjects.pop(subject_key(note.title), _Subject())
        if memory := by_id.get(own.get(note.path, 0)):
            subject.retired |= retired(memory)
        found.append(_joined(note, subject, backing, zone))
    for key, subject in subjects.items():
        if subject.facts:
            found.append(_joined(_blank(names[key], subject, paths), subject, backing, zone))
    edited = set(map(note_stamp, stored))
    for memory in memories:
        gathered = memory.status != "cancelled" and any(
            subject_key(f.subject) in living for f in memory.facts
        )
        if memory.id in backing or (gathered and memory.type == "knowledge" and not memory.triggers):
            continue
        if memory_stamp(memory, zone) not in edited:
            found.append(memory_note(memory, paths, zone))
    return found


def memory_stamp(memory: Memory, zone: ZoneInfo) -> tuple[str, str]:
    """Equal to the `note_stamp` of the note that the memory was exported as."""
    return _title(memory), _clock(memory.created_at, zone)


def note_stamp(note: Note) -> tuple[str, str]:
    return note.title, str(lookup(note.frontmatter, "created"))


def quotes(note: Note, memory: Memory) -> bool:
    return _words(memory) in note.text


def retired(memory: Memory) -> set[Claim]:
    replaced = memory.status == "replaced"
    return {claim(fact) for at, fact in enumerate(memory.facts) if replaced or at in memory.retired_facts}


def _subjects(memories: Iterable[Memory]) -> dict[str, _Subject]:
    subjects: dict[str, _Subject] = {}
    for memory in memories:
        if memory.status == "cancelled":
            continue
        for position, fact in enumerate(memory.facts):
            subject = subjects.setdefault(subject_key(fact.subject), _Subject())
            subject.memories[memory.id] = memory
            if position in memory.retired_facts or memory.status == "replaced" or fact.negated:
                subject.retired.add(claim(fact))
            elif fact.value.strip():
                subject.facts.append(fact)
    return subjects


def _blank(title: str, subject: _Subject, paths: Paths) -> Note:
    kinds = Counter(fact.subject_type for fact in subject.facts)
    # 物品 is what a subject is taken for when nothing shows that it is more.
    kind = max(kinds, key=lambda name: (name != "物品", kinds[name]))
    return Note(paths.new(kind, title), title, kind, frontmatter={"title": title, "type": kind})


def _joined(note: Note, subject: _Subject, backing: Mapping[int, str], zone: ZoneInfo) -> Gathered:
    """A note with what has been said about it since, and without what that replaced."""
    said = [memory for memory in subject.memories.values() if memory.id not in backing]
    if gone := subject.retired - {claim(fact) for fact in subject.facts}:
        note = _without(note, gone)
    held = claims(note.observations, note.relations)
    by_mouth = {id(fact) for memory in said for fact in memory.facts}
    spoken = [fact for fact in subject.facts if id(fact) in by_mouth]
    added: list[Observation | Relation] = [
        Relation(name, value) if relation else Observation(name, value)
        for (name, value), relation in {claim(fact): fact.relation for fact in spoken}.items()
        if (name, value) not in held
    ]
    note = replace(
        note,
        observations=note.observations + [each for each in added if isinstance(each, Observation)],
        relations=note.relations + [each for each in added if isinstance(each, Relation)],
    )
    quoted = [_quote(memory, zone) for memory in said if not quotes(note, memory)]
    return Gathered(note, [wording.SAID, *quoted] if quoted else [], added)


def _without(note: Note, gone: set[Claim]) -> Note:
    if not gone & claims(note.observations, note.relations):
        return note
    return replace(
        note,
        observations=[o for o in note.observations if (o.category, o.content) not in gone],
        relations=[r for r in note.relations if (r.name, r.target) not in gone],
        text="\n".join(_outdate(line, gone) for line in note.text.split("\n")),
    )


def _outdate(line: str, gone: set[Claim]) -> str:
    """A replaced line stays in the file, as a quotation, where it is no longer an observation."""
    if any(value in line for _, value in gone) and gone & claims(*parse_body(line.strip())):
        return f"> {line.strip().lstrip('-*+ ').replace('[[', '').replace(']]', '')} {wording.OUTDATED}\n"
    return line


def _words(memory: Memory) -> str:
    return one_line(memory.source or memory.summary).replace("[[", "\\[[")


def _quote(memory: Memory, zone: ZoneInfo) -> str:
    outdated = wording.OUTDATED * (memory.status == "replaced")
    return f"> {memory.said_at.astimezone(zone):%Y-%m-%d} {_words(memory)}{outdated}"


def _clock(moment: datetime, zone: ZoneInfo) -> str:
    return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"


def _title(memory: Memory) -> str:
    """A secret stays out of titles, which become file names."""
    title = memory.summary
    for secret in filter(None, memory.secrets):
        title = title.replace(secret, wording.HIDDEN)
    return one_line(title)[:40].strip() or safe_name("")


def memory_note(memory: Memory, paths: Paths, zone: ZoneInfo) -> Gathered:
    kind, title = wording.TYPES[memory.type], _title(memory)
    observations = [
        Observation(name, one_line(value)) for name, value in _details(memory, zone) if value.strip()
    ]
    relations = [
        Relation(wording.INVOLVES, label(name)) for name in dict.fromkeys(memory.people) if name.strip()
    ]
    frontmatter = {"title": title, "type": kind, "created": _clock(memory.created_at, zone)}
    items = [f"- [{'x' if item in memory.done_items else ' '}] {one_line(item)}" for item in memory.items]
    return Gathered(
        Note(paths.new(kind, title), title, kind, observations, relations, frontmatter),
        ["\n".join(items), wording.SAID, _quote(memory, zone)],
        [*observations, *relations],
    )


def _details(memory: Memory, zone: ZoneInfo) -> Iterator[tuple[str, str]]:
    yield wording.CONTENT, memory.summary
    yield wording.STATUS, wording.STATUSES[memory.status]
    if memory.event_time:
        yield wording.TIME, _clock(memory.event_time, zone)[: 10 if memory.all_day else None]
    for trigger in memory.triggers:
        yield wording.TRIGGERS[trigger.type], _when(trigger, zone)


def _when(trigger: Trigger, zone: ZoneInfo) -> str:
    match trigger.type:
        case "time":
            return _clock(datetime.fromisoformat(trigger.value), zone)
        case "location":
            return place_label(trigger.value)
        case "periodic":
            return cycle(Cycle.parse(trigger.value))
    return trigger.value
