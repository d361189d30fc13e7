"""Schemas over one user's notes: what the CLI, /schema, the HTTP API and the MCP server all call."""

import asyncio
import re
from collections.abc import Callable, Iterable, Sequence

from core.model.memory import Memory
from core.model.note import Note, NoteError, lookup, type_key
from core.model.user import User
from core.notes.gathering import Gathered, gather
from core.notes.notebook import OPTIONAL_FROM, Notebook, Track, ValidationReport, parse_all
from core.notes.paths import Paths
from core.notes.picoschema import InferenceResult, SchemaDrift
from core.notes.picoschema.values import quoted
from core.notes.schema_notes import FOLDER, parsed_starters
from core.store import memories, notes
from core.store.database import Tx
from core.store.notes import StoredNote
from core.wording.notes import HIDDEN


async def validate(
    tx: Tx, user: User, target: str | None = None, *, strict: bool = False, track: Track = iter
) -> ValidationReport:
    """Every note, or those of a type, or one by path or title. An unknown target is a `KeptError`."""
    book = await notebook(tx, user)
    report = await book.validate(target, strict=strict, track=track)
    mask = _mask(book)
    for result in report.results if book.secrets else ():
        result.warnings, result.errors = mask(result.warnings), mask(result.errors)
        for each in result.field_results:
            each.values = mask(each.values)
            each.message = each.message and mask([each.message])[0]
    return report


async def infer(tx: Tx, user: User, entity_type: str, threshold: float = OPTIONAL_FROM) -> InferenceResult:
    """A schema for a type. A type with no notes is a `KeptError`."""
    book = await notebook(tx, user)
    result = await book.infer(entity_type, threshold)
    mask = _mask(book)
    for each in result.field_frequencies:
        each.sample_values = mask(each.sample_values)
    return result


async def diff(tx: Tx, user: User, entity_type: str) -> SchemaDrift:
    """How a type's notes have drifted. A type with no schema is a `KeptError`."""
    book = await notebook(tx, user)
    drift = await book.diff(entity_type)
    mask = _mask(book)
    for each in drift.new_fields + drift.dropped_fields:
        each.sample_values = mask(each.sample_values)
    drift.type_mismatches = mask(drift.type_mismatches)
    return drift


def _mask(book: Notebook) -> Callable[[list[str]], list[str]]:
    """Results may be handed to a language model, so passwords and card numbers are kept out of them."""
    if not book.secrets:
        return list
    secret = re.compile("|".join(map(re.escape, book.secrets)))
    # A message shortens and escapes the value that it quotes, which could leave a secret unrecognised.
    shown = {
        quoted(each.content): quoted(secret.sub(HIDDEN, each.content))
        for note in book.notes
        for each in note.observations
        if secret.search(each.content)
    }
    either = re.compile("|".join([*map(re.escape, shown), secret.pattern]))
    return lambda texts: [either.sub(lambda found: shown.get(found[0], HIDDEN), text) for text in texts]


async def notebook(tx: Tx, user: User) -> Notebook:
    """All of a user's notes, with the starter schemas."""
    stored, said = await notes.everything(tx, user.id), await memories.everything(tx, user.id)
    return await asyncio.to_thread(_notebook, user, stored, said)


async def schemas(tx: Tx, user: User) -> Notebook:
    """A notebook of the user's schemas alone, which is quick to load."""
    return _notebook(user, await notes.schemas(tx, user.id), [])


async def has_schemas(tx: Tx, user: User) -> bool:
    return bool(await notes.schemas(tx, user.id))


async def notebook_around(
    tx: Tx, user: User, fresh: Sequence[Memory], *, with_own_schemas: bool = True
) -> Notebook:
    """Only the notes that these memories are part of, with every schema."""
    stored = await notes.schemas(tx, user.id) if with_own_schemas else []
    said = {memory.id: memory for memory in fresh}
    subjects = {memories.subject_key(fact.subject): fact.subject for memory in fresh for fact in memory.facts}
    for key, subject in subjects.items():
        stored += (await notes.about(tx, user.id, key))[:1] if key else []
        said = {memory.id: memory for memory in await memories.about(tx, user.id, subject)} | said
    # An older memory may speak of other subjects too, whose notes would be only half here.
    for memory_id, memory in said.items():
        others = [
            at for at, fact in enumerate(memory.facts) if memories.subject_key(fact.subject) not in subjects
        ]
        said[memory_id] = memory.model_copy(update={"retired_facts": memory.retired_facts + others})
    return _notebook(user, stored, list(said.values()))


def gathered(
    user: User, stored: Sequence[StoredNote], said: Sequence[Memory]
) -> tuple[list[Gathered], list[NoteError]]:
    parsed, broken = parse_all((note.path, note.text) for note in stored)
    backing = {note.memory_id: note.path for note in stored if note.memory_id}
    return gather(parsed, backing, said, user.zone), broken


def _notebook(user: User, stored: Sequence[StoredNote], said: Sequence[Memory]) -> Notebook:
    cancelled = {memory.id for memory in said if memory.status == "cancelled"}
    found, broken = gathered(
        user,
        [note for note in stored if note.memory_id not in cancelled],
        [memory for memory in said if memory.id not in cancelled],
    )
    book = Notebook((each.note for each in found), broken, parsed_starters())
    book.secrets = sorted({s for memory in said for s in memory.secrets if s}, key=len, reverse=True)
    return book


def describing(found: Iterable[Note], entity: str) -> list[Note]:
    """The schema notes for a type, broken ones too."""
    return [
        note
        for note in found
        if note.is_schema and type_key(str(lookup(note.frontmatter, "entity"))) == type_key(entity)
    ]


async def own_schemas(tx: Tx, user: User, entity: str) -> list[Note]:
    stored = await notes.schemas(tx, user.id)
    return describing(parse_all((note.path, note.text) for note in stored)[0], entity)


async def save_schema(tx: Tx, user: User, entity: str, text: str | None) -> dict[str, str | None]:
    """Make this the user's one schema for a type; None removes it. Returns the texts replaced, by path."""
    old: dict[str, str | None] = {note.path: note.text for note in await own_schemas(tx, user, entity)}
    for path in old:
        await notes.restore(tx, user.id, path, None)
    if text is not None:
        path = next(iter(old), None) or Paths(await notes.paths(tx, user.id)).new(FOLDER, entity)
        await notes.put(tx, user.id, StoredNote(path, text))
        old.setdefault(path, None)
    return old
