"""Schema notes: the starters, and new ones from inferred fields or from what a user wrote."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from core.model.note import SCHEMA_TYPE, Cause, Note, NoteError, as_text, lookup, type_key
from core.notes.markdown import check_size, parse_note, split_frontmatter, write_note
from core.notes.picoschema import SchemaDefinition, parse_picoschema, parse_schema_note, to_json_schema
from core.notes.picoschema.syntax import SCALARS, split_value
from core.notes.safe_yaml import line_of, load_yaml

FOLDER = "schema"
_NOTE_KEYS = {"title", "type", "entity", "version", "schema", "settings"}
_FENCE = re.compile(r"\A(\s*)```[a-zA-Z]*\n(.*?)\n?```\s*\Z", re.DOTALL)


@cache
def starters() -> tuple[Note, ...]:
    found = [file for file in files("schemas").iterdir() if file.name.endswith(".md")]
    notes = [parse_note(file.read_text("utf-8"), file.name) for file in sorted(found, key=lambda f: f.name)]
    for note in notes:
        note.path = f"{FOLDER}/{note.title}.md"
    return tuple(notes)


@cache
def parsed_starters() -> tuple[tuple[Note, SchemaDefinition], ...]:
    return tuple((note, parse_schema_note(note.frontmatter)) for note in starters())


def schema_text(entity: str, fields: Mapping[str, Any], old: Note | None = None) -> str:
    """A schema note for these fields. One that replaces `old` keeps its settings and prose."""
    if old is None:
        head = {"title": entity, "type": SCHEMA_TYPE, "entity": entity, "version": 1, "schema": dict(fields)}
        return write_note(head | {"settings": {"validation": "warn"}}, [f"# {entity}"])
    return revised(old, schema=dict(fields), version=parse_schema_note(old.frontmatter).version + 1)


def revised(note: Note, **changes: Any) -> str:
    """The note's text with some frontmatter keys changed."""
    head = {key.lower() if key.lower() in changes else key: value for key, value in note.frontmatter.items()}
    return write_note(head | changes, [split_frontmatter(note.text)[2].strip("\n")])


def _load(text: str) -> tuple[Any, str, int]:
    """The YAML of a schema note or of a bare YAML file: its data, its text and its first line."""
    check_size(text)
    if not text.strip():
        raise NoteError(Cause.EMPTY)
    text = _FENCE.sub(r"\1\2", text)
    try:
        head, first_line, _ = split_frontmatter(text)
    except NoteError:
        head = None  # In a YAML file, `---` opens the document and nothing closes it.
    source, first_line = (text, 1) if head is None else (head, first_line)
    return load_yaml(source, first_line=first_line), source, first_line


def _is_whole_note(data: object) -> bool:
    """Whether this is a schema note's frontmatter, rather than only its fields."""
    if not isinstance(data, Mapping):
        return False
    if type_key(as_text(lookup(data, "type"))) == SCHEMA_TYPE:
        return True
    own = {key.lower() for key in data} <= _NOTE_KEYS
    named = lookup(data, "entity") is not None and lookup(data, "schema") is not None
    return named or (own and isinstance(lookup(data, "schema"), Mapping))


def read_definition(text: str, entity: str | None = None) -> tuple[dict[str, Any], str]:
    """What a user wrote, checked, as some of a schema note's frontmatter, and its prose.

    The text is a schema note, its frontmatter alone, or only the fields, for which `entity` is needed.
    """
    data, source, first_line = _load(text)
    try:
        if not _is_whole_note(data):
            parse_picoschema(data)
            data = {"schema": data}
        head = {key.lower() if key.lower() in _NOTE_KEYS else key: value for key, value in data.items()}
        head["entity"] = head.get("entity") or entity
        head["entity"] = parse_schema_note(head).entity
    except NoteError as error:
        error.line = line_of(source, error.keys, first_line=first_line) or _first_stray(
            source, first_line, error
        )
        raise
    return head, "" if source == _FENCE.sub(r"\1\2", text) else split_frontmatter(text)[2].strip("\n")


def _first_stray(source: str, first_line: int, error: NoteError) -> int | None:
    if error.cause is not Cause.NOT_MAPPING:
        return None
    return first_line + source[: len(source) - len(source.lstrip())].count("\n")


def is_plain_note(text: str) -> bool:
    """Whether frontmatter with no schema in it has a `title` or `type` that declares no field."""
    data, source, _ = _load(text)
    if source is text or not isinstance(data, Mapping) or _is_whole_note(data) or lookup(data, "schema"):
        return False
    own = (lookup(data, key) for key in ("title", "type"))
    return any(isinstance(value, str) and split_value(value)[0] not in SCALARS for value in own)


def json_schema_of(text: str, named: Mapping[str, Any] | None = None) -> dict[str, Any]:
    """The JSON Schema of a schema note, of a note with an inline schema, or of a Picoschema YAML file."""
    data, source, first_line = _load(text)
    is_note = source is not text and isinstance(data, Mapping) and lookup(data, "schema") is not None
    keys = ("schema",) if is_note or _is_whole_note(data) else ()
    try:
        return to_json_schema(lookup(data, "schema") if keys else data, named)
    except NoteError as error:
        error.line = line_of(source, keys + error.keys, first_line=first_line)
        raise
