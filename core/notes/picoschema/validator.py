"""A note against its schema."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from core.model.note import LINKS_TO, Note, as_text
from core.notes.picoschema.parser import SchemaDefinition, SchemaField
from core.notes.picoschema.syntax import SCALARS, WILDCARD, fold
from core.notes.picoschema.values import Values, describe_misfits, misfits, observed, related

_OWN_KEYS = {"title", "type", "schema", "settings", "permalink"}


@dataclass(slots=True)
class FieldResult:
    """`status` is present, missing or type_mismatch. Only a fault has a `message`."""

    field: SchemaField
    status: str
    values: list[str]
    message: str | None = None
    in_frontmatter: bool = False


@dataclass(slots=True)
class ValidationResult:
    note_identifier: str
    schema_entity: str
    passed: bool
    field_results: list[FieldResult] = field(default_factory=list)
    unmatched_observations: dict[str, int] = field(default_factory=dict)
    unmatched_relations: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


async def validate_note(
    note: Note, schema: SchemaDefinition, frontmatter: Mapping[str, Any] | None = None
) -> ValidationResult:
    """Check observations, relations and frontmatter, which is the note's own unless one is given."""
    body = _Check(observed(note), related(note), "field", {LINKS_TO})
    results = body.run(schema.fields)
    if schema.frontmatter_fields:
        values: Values = {}
        for key, value in (note.frontmatter if frontmatter is None else frontmatter).items():
            _flatten(fold(as_text(key)), value, values)
        for result in _Check(values, values, "frontmatter key", _OWN_KEYS).run(schema.frontmatter_fields):
            result.in_frontmatter = True
            results.append(result)
    faults = [result.message for result in results if result.message]
    errors = faults if schema.validation_mode == "strict" else []
    return ValidationResult(
        note.path,
        schema.entity,
        not errors,
        results,
        {name: len(found) for name, found in body.observations.items()},
        list(body.relations),
        faults if schema.validation_mode == "warn" else [],
        errors,
    )


def _flatten(name: str, value: object, into: Values) -> None:
    """Frontmatter under the dotted names that observations use. Null is absent."""
    if isinstance(value, Mapping):
        into.setdefault(name, []).append("{…}")
        for key, child in value.items():
            _flatten(f"{name}.{fold(as_text(key))}", child, into)
    elif isinstance(value, list):
        into.setdefault(name, [])
        for item in value:
            _flatten(name, item, into)
    elif value is not None:
        into.setdefault(name, []).append(as_text(value))


@dataclass(slots=True)
class _Check:
    """Each field takes its values out of the two pools, so what stays in them is undeclared."""

    observations: Values
    relations: Values
    noun: str
    never_wild: set[str]

    def run(self, fields: list[SchemaField], prefix: str = "", expected: bool = True) -> list[FieldResult]:
        results = []
        wildcard = None
        for each in fields:
            if each.name == WILDCARD:
                wildcard = each
            else:
                named = replace(each, name=prefix + each.name) if prefix else each
                results += self._field(named, expected)
        if wildcard:
            for name in self._undeclared(wildcard, fold(prefix)):
                results += self._field(replace(wildcard, name=name), expected)
        return results

    def _undeclared(self, wildcard: SchemaField, prefix: str) -> list[str]:
        pool = self.relations if wildcard.is_entity_ref else self.observations
        rests = [name[len(prefix) :] for name in pool if name.startswith(prefix)]
        names = [prefix + (rest.partition(".")[0] if wildcard.children else rest) for rest in rests]
        return [name for name in dict.fromkeys(names) if name not in self.never_wild]

    def _field(self, each: SchemaField, expected: bool) -> list[FieldResult]:
        key = fold(each.name)
        values = (self.relations if each.is_entity_ref else self.observations).pop(key, None)
        if each.children:
            return self._object(each, values, expected)
        if values is None:
            return [self._missing(each, expected)]
        if wrong := misfits(each, values):
            return [FieldResult(each, "type_mismatch", values, describe_misfits(each, wrong))]
        return [FieldResult(each, "present", values)]

    def _object(self, each: SchemaField, values: list[str] | None, expected: bool) -> list[FieldResult]:
        prefix = fold(each.name) + "."
        pools = (self.observations, self.relations)
        present = values is not None or any(name.startswith(prefix) for pool in pools for name in pool)
        children = self.run(each.children, f"{each.name}.", present or (expected and each.required))
        if present:
            return [FieldResult(each, "present", values or []), *children]
        # Naming the children that are wanted says more than naming their parent as well.
        return [self._missing(each, expected and not any(child.message for child in children)), *children]

    def _missing(self, each: SchemaField, expected: bool) -> FieldResult:
        message = f"missing required {self.noun}: {each.name}" if expected and each.required else None
        return FieldResult(each, "missing", [], message and message + self._near_miss(each))

    def _near_miss(self, each: SchemaField) -> str:
        """Why a line with the field's very name does not count, as under a misspelt type such as `str`."""
        if each.is_entity_ref and fold(each.name) in self.observations:
            return f" (its type {each.type} is none of {', '.join(SCALARS)}, so it needs a relation)"
        if not each.is_entity_ref and fold(each.name) in self.relations:
            return " (it needs an observation, not a relation)"
        return ""
