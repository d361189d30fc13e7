"""What a note says under each name, and whether a value fits a field."""

import re
import unicodedata

from core.model.note import Note
from core.notes.picoschema.parser import SchemaField
from core.notes.picoschema.syntax import fold

Values = dict[str, list[str]]

_WHOLE = r"(?:\d{1,3}(?:,\d{3})+|\d+)"
_SHAPES = {
    "integer": re.compile(rf"[-+−]?{_WHOLE}"),
    "number": re.compile(rf"[-+−]?(?:{_WHOLE}(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"),
    "boolean": re.compile("true|false|yes|no|是|否", re.IGNORECASE),
}


def observed(note: Note) -> Values:
    values: Values = {}
    for observation in note.observations:
        values.setdefault(fold(observation.category), []).append(observation.content)
    return values


def related(note: Note) -> Values:
    values: Values = {}
    for relation in note.relations:
        values.setdefault(fold(relation.name), []).append(relation.target)
    return values


def misfits(field: SchemaField, values: list[str]) -> list[str]:
    """The values that are not of the field's type, or not among its choices."""
    if field.is_enum:
        return [value for value in values if value not in field.enum_values]
    if shape := _SHAPES.get(field.type):
        return [value for value in values if not shape.fullmatch(unicodedata.normalize("NFKC", value))]
    return []


def quoted(value: str) -> str:
    """A value as a message shows it."""
    return repr(value[:60])


def describe_misfits(field: SchemaField, wrong: list[str]) -> str:
    expected = f"one of {', '.join(field.enum_values)}" if field.is_enum else field.type
    shown = ", ".join(quoted(value) for value in list(dict.fromkeys(wrong))[:3])
    return f"{field.name}: expected {expected}, found {shown}"
