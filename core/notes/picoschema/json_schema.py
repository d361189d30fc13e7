"""Picoschema as JSON Schema."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from core.model.note import MAX_DEPTH, Cause, NoteError, as_text
from core.notes.picoschema.parser import parse_picoschema
from core.notes.picoschema.syntax import SCALARS, WILDCARD, Key, split_enum, split_key, split_value

Json = dict[str, Any]

MAX_INLINED = 10_000
_JSON_TYPES = ("string", "integer", "number", "boolean", "null", "object", "array")
_STRUCTURAL = ("$schema", "$ref", "$defs", "anyOf", "oneOf", "allOf")
_TEXT_KEYWORDS = {"title", "description", "format", "pattern", "default", "const"}


def to_json_schema(schema: object, schemas: Mapping[str, Any] | None = None) -> Json:
    """Export a Picoschema mapping or a bare `type[, description]`; JSON Schema passes through.

    The named `schemas`, in either notation, are inlined. Any other entity reference is a string.
    """
    return _Export(schemas or {}).root(schema, ())


def _is_json_schema(schema: Mapping[str, Any]) -> bool:
    """A Picoschema may have a field called `type`, which its other fields then give away."""
    kind, properties = schema.get("type"), schema.get("properties")
    if any(key in schema for key in _STRUCTURAL) or kind in ("object", "array"):
        return True
    if kind is None:
        nested = isinstance(properties, Mapping) and all(isinstance(p, Mapping) for p in properties.values())
        return nested or isinstance(schema.get("enum"), list)
    others = [(key, value) for key, value in schema.items() if key != "type"]
    kinds = kind if isinstance(kind, list) else [kind]
    return all(each in _JSON_TYPES for each in kinds) and not any(_is_field(*other) for other in others)


def _is_field(key: object, value: object) -> bool:
    if split_key(as_text(key)) != Key(as_text(key), True, None, None):
        return True
    return isinstance(value, str) and (key not in _TEXT_KEYWORDS or split_value(value)[0] in SCALARS)


def _described(schema: Json, description: str | None) -> Json:
    return schema | {"description": description} if description else schema


def _nullable(schema: Json) -> Json:
    changes = {}
    for keyword, null in (("type", "null"), ("enum", None)):
        if keyword in schema:
            allowed = schema[keyword] if isinstance(schema[keyword], list) else [schema[keyword]]
            changes[keyword] = allowed if null in allowed else [*allowed, null]
    return schema | changes


@dataclass(slots=True)
class _Export:
    """`within` is the way down to a value: a name for each schema inlined, None for each object."""

    named: Mapping[str, Any]
    inlined: int = 0

    def root(self, schema: Any, within: tuple[str | None, ...]) -> Json:
        if isinstance(schema, Mapping) and _is_json_schema(schema):
            return ({"type": "object"} if "properties" in schema else {}) | deepcopy(dict(schema))
        if not (isinstance(schema, str) and len(split_value(schema)[0].split()) == 1):
            parse_picoschema(schema)
        return self._value(schema, within)

    def _value(self, value: Any, within: tuple[str | None, ...]) -> Json:
        if len(within) > MAX_DEPTH:
            raise NoteError(Cause.TOO_DEEP)
        if isinstance(value, Mapping):
            return self._object(value, (*within, None))
        name, description = split_value(value)
        return _described(self._type(name, within), description)

    def _type(self, name: str, within: tuple[str | None, ...]) -> Json:
        if name in SCALARS:
            return {} if name == "any" else {"type": name}
        # A schema that refers to itself cannot be inlined for ever.
        if name not in self.named or name in within:
            return {"type": "string"}
        self.inlined += 1
        if self.inlined > MAX_INLINED:
            raise NoteError(Cause.ALIAS_BOMB)
        return self.root(self.named[name], (*within, name))

    def _object(self, fields: Mapping[str, Any], within: tuple[str | None, ...]) -> Json:
        schema: Json = {"type": "object", "properties": {}, "additionalProperties": False}
        for text, value in fields.items():
            key = split_key(as_text(text))
            exported = self._property(key, value, within)
            if key.name == WILDCARD:
                schema["additionalProperties"] = exported
            elif key.required:
                schema["properties"][key.name] = exported
                schema.setdefault("required", []).append(key.name)
            else:
                schema["properties"][key.name] = _nullable(exported)
        return schema

    def _property(self, key: Key, value: Any, within: tuple[str | None, ...]) -> Json:
        if key.kind == "enum":
            choices, description = split_enum(value)
            return _described({"enum": choices}, key.description or description)
        schema = self._value(value, within)
        return _described(
            {"type": "array", "items": schema} if key.kind == "array" else schema, key.description
        )
