"""How far the notes of a type have drifted from their schema."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from core.model.note import Note
from core.notes.picoschema.inference import FieldFrequency, frequencies, note_types, usage
from core.notes.picoschema.parser import SchemaDefinition, SchemaField
from core.notes.picoschema.syntax import WILDCARD, fold
from core.notes.picoschema.validator import validate_note
from core.notes.picoschema.values import describe_misfits, misfits

NEW_FROM = 0.25
DROPPED_BELOW = 0.10


@dataclass(slots=True)
class SchemaDrift:
    """The last three name the fields that `cardinality_changes` and `type_mismatches` speak of."""

    new_fields: list[FieldFrequency] = field(default_factory=list)
    dropped_fields: list[FieldFrequency] = field(default_factory=list)
    cardinality_changes: list[str] = field(default_factory=list)
    type_mismatches: list[str] = field(default_factory=list)
    now_many: list[str] = field(default_factory=list)
    now_single: list[str] = field(default_factory=list)
    mismatched: list[str] = field(default_factory=list)


async def diff_schema(
    schema: SchemaDefinition, notes: Sequence[Note], *, known_notes: Sequence[Note] = ()
) -> SchemaDrift:
    """Compare a schema, less its frontmatter fields, with real use. No notes, no drift."""
    drift = SchemaDrift()
    if not notes:
        return drift
    found = frequencies(usage(notes), len(notes), note_types([*known_notes, *notes]))
    by_use = {(each.name, each.source): each for each in found}
    declared = list(_declared(schema.fields, "", False))
    names = {fold(each.name) for each in declared}
    drift.new_fields = [each for each in found if each.name not in names and each.percentage >= NEW_FROM]
    for each in declared:
        if each.children:
            continue
        source = "relation" if each.is_entity_ref else "observation"
        use = by_use.get((fold(each.name), source), FieldFrequency(each.name, source, 0, len(notes), 0.0))
        if use.percentage < DROPPED_BELOW:
            drift.dropped_fields.append(use)
        if use.count and use.is_array != each.is_array:
            (drift.now_many if use.is_array else drift.now_single).append(each.name)
            drift.cardinality_changes.append(f"{each.name}: {'one → many' if use.is_array else 'many → one'}")
    for name, (each, wrong) in (await _mismatches(replace(schema, frontmatter_fields=[]), notes)).items():
        drift.mismatched.append(name)
        drift.type_mismatches.append(describe_misfits(each, wrong))
    return drift


def _declared(fields: list[SchemaField], prefix: str, repeated: bool) -> Iterator[SchemaField]:
    """Every field under its dotted name. The children of an array repeat with it."""
    for each in fields:
        if each.name != WILDCARD:
            named = replace(each, name=prefix + each.name, is_array=each.is_array or repeated)
            yield named
            yield from _declared(each.children, f"{named.name}.", named.is_array)


async def _mismatches(
    schema: SchemaDefinition, notes: Sequence[Note]
) -> dict[str, tuple[SchemaField, list[str]]]:
    found: dict[str, tuple[SchemaField, list[str]]] = {}
    for note in notes:
        for result in (await validate_note(note, schema)).field_results:
            if result.status == "type_mismatch":
                _, wrong = found.setdefault(result.field.name, (result.field, []))
                wrong.extend(misfits(result.field, result.values))
    return found
