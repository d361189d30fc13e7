"""Picoschema YAML, once loaded, into typed fields."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from core.model.note import MAX_DEPTH, Cause, NoteError, as_text, lookup
from core.notes.picoschema.syntax import SCALARS, fold, split_enum, split_key, split_value

MODES = ("warn", "strict", "off")


@dataclass(slots=True)
class SchemaField:
    name: str
    type: str
    required: bool
    is_array: bool = False
    is_enum: bool = False
    enum_values: list[str] = field(default_factory=list)
    description: str | None = None
    is_entity_ref: bool = False
    children: list["SchemaField"] = field(default_factory=list)


@dataclass(slots=True)
class SchemaDefinition:
    entity: str
    version: int
    fields: list[SchemaField]
    validation_mode: str
    frontmatter_fields: list[SchemaField] = field(default_factory=list)


def parse_picoschema(yaml_dict: Mapping[str, Any]) -> list[SchemaField]:
    """Parse a Picoschema mapping. Raises `NoteError`, which names the key at fault."""
    return _fields(yaml_dict, ())


def parse_schema_note(frontmatter: Mapping[str, Any]) -> SchemaDefinition:
    """Parse a schema note's frontmatter."""
    entity = lookup(frontmatter, "entity")
    if entity is None or isinstance(entity, dict | list) or not as_text(entity).strip():
        raise NoteError(Cause.NO_ENTITY, keys=("entity",))
    version = lookup(frontmatter, "version")
    number = "1" if version is None else as_text(version).strip().removesuffix(".0")
    if not number.isdecimal() or len(number) > 18:
        raise NoteError(Cause.BAD_VERSION, number, keys=("version",))
    return parse_definition(frontmatter, as_text(entity).strip(), int(number))


def parse_definition(frontmatter: Mapping[str, Any], entity: str, version: int = 1) -> SchemaDefinition:
    """The `schema` and `settings` of a schema note, or of a note that carries its schema inline."""
    schema = lookup(frontmatter, "schema")
    if schema is None:
        raise NoteError(Cause.NO_FIELDS, keys=("schema",))
    settings = lookup(frontmatter, "settings") or {}
    if not isinstance(settings, Mapping):
        raise NoteError(Cause.NOT_MAPPING, "settings", keys=("settings",))
    return SchemaDefinition(
        entity,
        version,
        _fields(schema, ("schema",)),
        _mode(lookup(settings, "validation")),
        _fields(lookup(settings, "frontmatter") or {}, ("settings", "frontmatter")),
    )


def _mode(value: object) -> str:
    if value is None:
        return "warn"
    # YAML 1.1 loaders read a bare `off` as false.
    mode = "off" if value is False else as_text(value).strip().lower()
    if mode not in MODES:
        raise NoteError(Cause.BAD_MODE, mode, keys=("settings", "validation"))
    return mode


def _fields(mapping: object, keys: tuple[str, ...]) -> list[SchemaField]:
    if not isinstance(mapping, Mapping):
        raise NoteError(Cause.NOT_MAPPING, keys[-1] if keys else "schema", keys=keys)
    if len(keys) >= MAX_DEPTH:
        raise NoteError(Cause.TOO_DEEP, keys=keys)
    fields: dict[str, SchemaField] = {}
    for key, value in mapping.items():
        path = (*keys, as_text(key))
        parsed = _field(value, path)
        if fields.setdefault(fold(parsed.name), parsed) is not parsed:
            raise NoteError(Cause.DUPLICATE, parsed.name, keys=path)
    return list(fields.values())


def _field(value: object, keys: tuple[str, ...]) -> SchemaField:
    key = split_key(keys[-1])
    if not key.name:
        raise NoteError(Cause.NO_NAME, keys[-1], keys=keys)
    parsed = SchemaField(key.name, "object", key.required, is_array=key.kind == "array")
    description = None
    if key.kind == "enum":
        choices, description = split_enum(value)
        if not choices:
            raise NoteError(Cause.BAD_ENUM, key.name, keys=keys)
        parsed.type, parsed.is_enum, parsed.enum_values = "enum", True, [as_text(c) for c in choices]
    elif isinstance(value, Mapping):
        parsed.children = _fields(value, keys)
    elif key.kind == "object":
        raise NoteError(Cause.BAD_OBJECT, key.name, keys=keys)
    elif isinstance(value, list) or split_enum(value)[0]:
        raise NoteError(Cause.LIST_AS_TYPE, key.name, keys=keys)
    else:
        parsed.type, description = split_value(value if isinstance(value, str) else "")
        if not parsed.type:
            raise NoteError(Cause.NO_TYPE, key.name, keys=keys)
        parsed.is_entity_ref = parsed.type not in SCALARS
    parsed.description = key.description or description
    return parsed
