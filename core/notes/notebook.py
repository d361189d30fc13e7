"""A set of notes, from a folder or from a user, and the schema operations on it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any

from core.model.errors import KeptError
from core.model.note import Note, NoteError, lookup, type_key
from core.notes.markdown import parse_note, split_frontmatter, stem
from core.notes.picoschema import (
    InferenceResult,
    SchemaDefinition,
    SchemaDrift,
    ValidationResult,
    diff_schema,
    infer_schema,
    parse_schema_note,
    resolve_schema,
    validate_note,
)
from core.notes.safe_yaml import line_of

REQUIRED_FROM = 0.95
OPTIONAL_FROM = 0.25

Track = Callable[[list[Any]], Iterable[Any]]
"""Wraps a long list as it is worked through, to show progress."""


@dataclass(slots=True)
class BrokenNote:
    path: str
    line: int | None
    cause: str

    def __str__(self) -> str:
        return f"{self.path}: line {self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


@dataclass(slots=True)
class ValidationReport:
    results: list[ValidationResult]
    total_notes: int
    valid_count: int
    warning_count: int
    error_count: int
    broken: list[BrokenNote]

    @property
    def passed(self) -> bool:
        return not self.error_count and not self.broken


class Notebook:
    """`starters` are parsed schema notes that serve the types which have no schema among `notes`."""

    def __init__(
        self,
        notes: Iterable[Note],
        broken: Iterable[NoteError] = (),
        starters: Iterable[tuple[Note, SchemaDefinition]] = (),
    ) -> None:
        self.notes: list[Note] = []
        self.broken = list(broken)
        self.secrets: list[str] = []
        """The passwords and numbers among a user's notes, the longest first."""
        self.schemas: dict[str, tuple[Note, SchemaDefinition]] = {}
        self._named: dict[str, list[SchemaDefinition]] = {}
        for note in notes:
            if note.is_schema:
                self._add_schema(note)
            else:
                self.notes.append(note)
        for note, schema in starters:
            if type_key(schema.entity) not in self.schemas:
                self._register(note, schema)

    def _add_schema(self, note: Note) -> None:
        try:
            schema = parse_schema_note(note.frontmatter)
        except NoteError as error:
            self.broken.append(located(error, note))
        else:
            self._register(note, schema)

    def _register(self, note: Note, schema: SchemaDefinition) -> None:
        self.schemas.setdefault(type_key(schema.entity), (note, schema))
        for name in {_name_key(name) for name in (schema.entity, note.title, note.path, stem(note.path))}:
            self._named.setdefault(name, []).append(schema)

    def _search(self, name: str) -> list[SchemaDefinition]:
        return self._named.get(_name_key(name), [])

    def types(self) -> Counter[str]:
        """How many notes each type has, under its commonest spelling."""
        spellings = Counter(note.type for note in self.notes)
        names: dict[str, str] = {}
        counts: Counter[str] = Counter()
        for spelling, count in spellings.most_common():
            counts[names.setdefault(type_key(spelling), spelling)] += count
        return counts

    def of_type(self, entity_type: str) -> list[Note]:
        wanted = type_key(entity_type)
        return [note for note in self.notes if type_key(note.type) == wanted]

    def schema_of(self, entity_type: str) -> SchemaDefinition | None:
        found = self.schemas.get(type_key(entity_type))
        return found[1] if found else None

    async def validate(
        self, target: str | None = None, *, strict: bool = False, track: Track = iter
    ) -> ValidationReport:
        """Every note, or those that `target` names: a type, or a note's path or title."""
        notes, broken = self._select(target) if target else (self.notes, list(self.broken))
        results = []
        by_type: dict[str, SchemaDefinition | None] = {}
        for note in track(notes):
            try:
                if lookup(note.frontmatter, "schema") is not None:
                    schema = await resolve_schema(note.frontmatter, self._search)
                elif note.type in by_type:
                    schema = by_type[note.type]
                else:
                    schema = by_type[note.type] = await resolve_schema({"type": note.type}, self._search)
            except NoteError as error:
                broken.append(located(error, note))
                continue
            if schema is None:
                continue
            if strict and schema.validation_mode == "warn":
                schema = replace(schema, validation_mode="strict")
            results.append(await validate_note(note, schema))
        return ValidationReport(
            results,
            len(results),
            sum(result.passed for result in results),
            sum(len(result.warnings) for result in results),
            sum(len(result.errors) for result in results),
            [BrokenNote(error.path, error.line, error.reason) for error in broken],
        )

    def _select(self, target: str) -> tuple[list[Note], list[NoteError]]:
        if (notes := self.of_type(target)) or self.schema_of(target):
            return notes, list(self.broken)
        wanted = _path_key(target)
        notes = [note for note in self.notes if _path_key(note.path) == wanted] or [
            note for note in self.notes if wanted in (note.title.casefold(), stem(note.path).casefold())
        ]
        broken = [e for e in self.broken if wanted in (_path_key(e.path), stem(e.path).casefold())]
        if not notes and not broken and not self._search(target):
            raise KeptError(f"no note or type is called '{target}'{self._known_types()}")
        # A note's schema may be among the broken files, and then it would pass in silence.
        return notes, broken or [error for error in self.broken if error.keys]

    async def infer(self, entity_type: str, threshold: float = OPTIONAL_FROM) -> InferenceResult:
        if not 0 <= threshold <= 1:
            raise KeptError(f"the threshold is a share from 0 to 1, not {threshold:g}")
        notes = self.of_type(entity_type)
        if not notes:
            raise KeptError(f"no note has the type '{entity_type}'{self._known_types()}")
        required = max(REQUIRED_FROM, threshold)
        return await infer_schema(entity_type, notes, required, threshold, known_notes=self.notes)

    async def diff(self, entity_type: str) -> SchemaDrift:
        schema = self.schema_of(entity_type)
        if schema is None:
            raise KeptError(f"the type '{entity_type}' has no schema to compare with: infer and save one")
        return await diff_schema(schema, self.of_type(entity_type), known_notes=self.notes)

    def _known_types(self) -> str:
        names = [name for name, _ in self.types().most_common(12)]
        return f"; the types are {', '.join(names)}" if names else "; there are no notes"


def parse_all(files: Iterable[tuple[str, str | NoteError]]) -> tuple[list[Note], list[NoteError]]:
    """Notes from paths and their texts. One that is broken does not stop the rest."""
    notes, broken = [], []
    for path, text in files:
        try:
            if isinstance(text, NoteError):
                raise text
            notes.append(parse_note(text, path))
        except NoteError as error:
            error.path = path
            broken.append(error.with_traceback(None))
    return notes, broken


def located(error: NoteError, note: Note) -> NoteError:
    """A schema's fault, with the file and line that it is in."""
    head, first_line, _ = split_frontmatter(note.text)
    error.path, error.line = note.path, line_of(head or "", error.keys, first_line=first_line)
    return error


def _path_key(path: str) -> str:
    return path.replace("\\", "/").removeprefix("./").casefold().removesuffix(".md")


def _name_key(name: str) -> str:
    key = type_key(name.removeprefix("[[").removesuffix("]]"))
    return _path_key(key)
