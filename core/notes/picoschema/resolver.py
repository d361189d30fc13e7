"""Which schema a note answers to."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from core.model.note import as_text, lookup, type_key
from core.notes.picoschema.parser import SchemaDefinition, parse_definition, parse_schema_note

Found = Sequence[Mapping[str, Any] | SchemaDefinition]
Search = Callable[[str], Awaitable[Found] | Found]


async def resolve_schema(note_frontmatter: Mapping[str, Any], search_fn: Search) -> SchemaDefinition | None:
    """Inline, then the schema that the note names, then its type's, then none.

    `search_fn`, plain or async, is given a name. It returns the schema notes, as frontmatter or parsed,
    that have it as their entity, title, path or stem.
    """
    named = lookup(note_frontmatter, "schema")
    kind = as_text(lookup(note_frontmatter, "type") or "note").strip()
    if isinstance(named, Mapping):
        return parse_definition(note_frontmatter, kind)
    if isinstance(named, str) and (found := await _search(search_fn, named.strip())):
        return _describing(named, found) or found[0]
    return _describing(kind, await _search(search_fn, kind))


async def _search(search_fn: Search, name: str) -> list[SchemaDefinition]:
    answer = search_fn(name)
    found = answer if isinstance(answer, Sequence) else await answer
    return [each if isinstance(each, SchemaDefinition) else parse_schema_note(each) for each in found]


def _describing(entity: str, schemas: list[SchemaDefinition]) -> SchemaDefinition | None:
    matching = [schema for schema in schemas if type_key(schema.entity) == type_key(entity)]
    return matching[0] if matching else None
