"""Inference and diff."""

from core.notes.markdown import parse_note
from core.notes.picoschema import SchemaDrift, diff_schema, infer_schema, parse_picoschema, parse_schema_note


def notes(total, shares):
    """`total` notes, of which the first so many hold each line."""
    texts = ("\n".join(line for line, count in shares.items() if n < count) for n in range(total))
    return [parse_note(text, f"{n}.md") for n, text in enumerate(texts)]


async def drift_of(fields, found):
    return await diff_schema(parse_schema_note({"entity": "Pet", "schema": fields}), found)


async def test_thresholds_are_inclusive():
    result = await infer_schema(
        "pet", notes(20, {"- [aa] 1": 19, "- [bb] 1": 18, "- [cc] 1": 5, "- [dd] 1": 4})
    )
    assert result.suggested_schema == {"aa": "string", "bb?": "string", "cc?": "string"}
    assert (result.suggested_required, result.suggested_optional, result.excluded) == (
        ["aa"],
        ["bb", "cc"],
        ["dd"],
    )
    assert [(f.count, f.total, f.percentage) for f in result.field_frequencies][2] == (5, 20, 0.25)


async def test_array_needs_repeats_in_more_than_half():
    result = await infer_schema("pet", notes(4, {"- [a] 1": 4, "- [a] 2": 2, "- [b] 1": 4, "- [b] 2": 3}))
    assert result.suggested_schema == {"a": "string", "b(array)": "string"}
    assert result.field_frequencies[0].sample_values == ["1", "2"]


async def test_relation_takes_the_type_of_its_targets():
    clinic = parse_note("---\ntype: animal clinic\n---", "places/安心.md")
    result = await infer_schema(
        "pet", notes(2, {"- vet [[安心]]": 2, "- from [[?]]": 2}), known_notes=[clinic]
    )
    assert result.suggested_schema == {"vet": "AnimalClinic", "from": "Entity"}


async def test_suggestion_parses_back_to_the_same_names():
    result = await infer_schema("pet", notes(3, {"- [why?] 1": 3, "- [vet] 1": 1, "- vet [[安心]]": 3}))
    fields = parse_picoschema(result.suggested_schema)
    assert [(field.name, field.is_entity_ref) for field in fields] == [("why?", False), ("vet", True)]


async def test_no_notes():
    assert (await infer_schema("pet", [])).suggested_schema == {}
    assert await drift_of({"a": "string"}, []) == SchemaDrift()


async def test_new_and_dropped():
    found = notes(20, {"- [new] 1": 5, "- [rare] 1": 4, "- [kept] 1": 2, "- [gone] 1": 1})
    drift = await drift_of({"kept?": "string", "gone?": "string", "never?": "Person", "(*)": "any"}, found)
    assert [each.name for each in drift.new_fields] == ["new"]
    assert [(each.name, each.source) for each in drift.dropped_fields] == [
        ("gone", "observation"),
        ("never", "relation"),
    ]


async def test_cardinality_and_types():
    fields = {"a": "integer", "b(array)": "string", "unused(array)": "string", "home": {"floor": "integer"}}
    drift = await drift_of(
        fields, notes(2, {"- [a] 1": 2, "- [a] 二": 2, "- [b] 1": 2, "- [home.floor] 3": 2})
    )
    assert drift.cardinality_changes == ["a: one → many", "b: many → one"]
    assert drift.type_mismatches == ["a: expected integer, found '二'"]
    assert (drift.now_many, drift.now_single, drift.mismatched, drift.new_fields) == (["a"], ["b"], ["a"], [])
