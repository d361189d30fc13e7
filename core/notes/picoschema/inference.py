"""A schema suggested by what the notes of a type really hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.model.note import Note, type_key
from core.notes.picoschema.syntax import split_key, split_value
from core.notes.picoschema.values import observed, related

SAMPLES = 5

Usage = dict[tuple[str, str], list[list[str]]]
"""For each name and source, the values in each note that has it."""


@dataclass(slots=True)
class FieldFrequency:
    name: str
    source: str
    count: int
    total: int
    percentage: float
    sample_values: list[str] = field(default_factory=list)
    is_array: bool = False
    target_type: str | None = None


@dataclass(slots=True)
class InferenceResult:
    entity_type: str
    notes_analyzed: int
    field_frequencies: list[FieldFrequency]
    suggested_schema: dict[str, str]
    suggested_required: list[str]
    suggested_optional: list[str]
    excluded: list[str]


async def infer_schema(
    entity_type: str,
    notes: Sequence[Note],
    required_threshold: float = 0.95,
    optional_threshold: float = 0.25,
    *,
    known_notes: Sequence[Note] = (),
) -> InferenceResult:
    """Suggest a schema for `notes`. The targets of relations are looked up in `known_notes` too."""
    types = note_types([*known_notes, *notes])
    result = InferenceResult(
        entity_type, len(notes), frequencies(usage(notes), len(notes), types), {}, [], [], []
    )
    seen = set()
    for each in result.field_frequencies:
        # A name used both ways can be declared once: the commoner use comes first, and wins.
        if each.name in seen:
            continue
        seen.add(each.name)
        # A name that ends like Picoschema syntax can only be declared with the `?` after it.
        required = each.percentage >= required_threshold and split_key(each.name).name == each.name
        key = each.name + ("" if required else "?") + ("(array)" if each.is_array else "")
        if (not required and each.percentage < optional_threshold) or split_key(key).name != each.name:
            result.excluded.append(each.name)
            continue
        (result.suggested_required if required else result.suggested_optional).append(each.name)
        result.suggested_schema[key] = "string" if each.source == "observation" else _entity(each.target_type)
    return result


def usage(notes: Sequence[Note]) -> Usage:
    used: Usage = {}
    for note in notes:
        for source, values in (("observation", observed(note)), ("relation", related(note))):
            for name, found in values.items():
                used.setdefault((name, source), []).append(found)
    return used


def note_types(notes: Sequence[Note]) -> dict[str, str]:
    """The type of each note, under the names that a link may call it by."""
    types = {}
    for note in notes:
        path = note.path.casefold().removesuffix(".md")
        for name in (path, path.rpartition("/")[2], note.title.casefold()):
            types[name] = type_key(note.type)
    return types


def frequencies(used: Usage, total: int, types: Mapping[str, str]) -> list[FieldFrequency]:
    """The commonest first."""
    found = []
    for (name, source), per_note in used.items():
        values = Counter(value for each in per_note for value in each)
        targets = [types.get(value.casefold()) for value in values.elements()] if source == "relation" else []
        commonest = Counter(filter(None, targets)).most_common(1)
        found.append(
            FieldFrequency(
                name,
                source,
                len(per_note),
                total,
                len(per_note) / total,
                [value for value, _ in values.most_common(SAMPLES)],
                is_array=2 * sum(len(each) > 1 for each in per_note) > len(per_note),
                target_type=commonest[0][0] if commonest else None,
            )
        )
    return sorted(found, key=lambda each: -each.count)


def _entity(target_type: str | None) -> str:
    words = split_value(target_type or "")[0].split("_")
    name = "".join(word.capitalize() for word in words)
    return name if name[:1].isalpha() else "Entity"
