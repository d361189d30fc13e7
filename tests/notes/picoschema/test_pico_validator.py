import pytest

from core.notes.markdown import parse_note
from core.notes.picoschema import parse_schema_note, validate_note


async def check(fields, text, **settings):
    schema = parse_schema_note({"entity": "Pet", "schema": fields, "settings": settings})
    return await validate_note(parse_note(text, "pets/团子.md"), schema)


def statuses(result):
    return {each.field.name: each.status for each in result.field_results}


async def test_fields_are_met_by_their_own_kind_of_line():
    fields = {"breed": "string", "owner": "Person", "vet": "Clinic", "food": "string", "toy?": "string"}
    text = "- [breed] 橘猫\n- [breed] 短毛\n- owner [[小满]]\n- [vet] 街角那家\n- food [[鱼干]]"
    result = await check(fields, text)
    assert list(statuses(result).values()) == ["present", "present", "missing", "missing", "missing"]
    assert result.field_results[0].values == ["橘猫", "短毛"]
    assert (result.unmatched_observations, result.unmatched_relations) == ({"vet": 1}, ["food"])
    assert (result.note_identifier, result.schema_entity, len(result.warnings)) == ("pets/团子.md", "Pet", 2)


@pytest.mark.parametrize(
    ("mode", "passed", "warnings", "errors"),
    [("warn", True, 2, 0), ("strict", False, 0, 2), ("off", True, 0, 0)],
)
async def test_modes(mode, passed, warnings, errors):
    result = await check({"breed": "string", "age?": "integer"}, "- [age] 很老", validation=mode)
    assert (result.passed, len(result.warnings), len(result.errors)) == (passed, warnings, errors)
    assert statuses(result) == {"breed": "missing", "age": "type_mismatch"}


@pytest.mark.parametrize(
    ("kind", "good", "bad"),
    [
        ("integer", ["7", "-3", "１２", "1,200", "4 (大概)"], ["4.5", "七", "1_0", "12,34"]),
        ("number", ["4.5", ".5", "1e3", "7"], ["nan", "inf", "4斤"]),
        ("boolean", ["true", "False", "是"], ["maybe", "2"]),
    ],
)
async def test_types(kind, good, bad):
    for value in good + bad:
        result = await check({"v": kind}, f"- [v] {value}")
        assert statuses(result) == {"v": "present" if value in good else "type_mismatch"}, value


async def test_every_value_of_an_enum_must_be_a_choice():
    result = await check({"size?(enum)": ["S", "M"]}, "- [size] S\n- [size] m")
    assert result.warnings == ["size: expected one of S, M, found 'm'"]


async def test_names_match_across_punctuation_widths():
    assert statuses(await check({"体重(kg)": "number"}, "- 【体重（kg）】4.2")) == {"体重(kg)": "present"}


@pytest.mark.parametrize(
    ("key", "text", "wanted"),
    [
        ("home(object)", "- [home.city] 苏州", []),
        ("home(object)", "", ["home.city"]),
        ("home?(object)", "", []),
        ("home?(object)", "- [home.floor] 3", ["home.city"]),
        ("home?(object)", "- [home] 河边", ["home.city"]),
    ],
)
async def test_children_of_an_object(key, text, wanted):
    result = await check({key: {"city": "string", "floor?": "integer"}}, text)
    assert [warning.split()[-1] for warning in result.warnings] == wanted
    assert result.unmatched_observations == {}


async def test_required_object_with_only_optional_children():
    result = await check({"home": {"city?": "string"}}, "")
    assert result.warnings == ["missing required field: home"]


async def test_wildcard_types_what_is_undeclared():
    result = await check(
        {"(*)": "number", "breed": "string"}, "- [breed] 柴犬\n- [kg] 9\n- [cm] 高\n- a [[b]]"
    )
    assert statuses(result) == {"breed": "present", "kg": "present", "cm": "type_mismatch"}
    assert (result.unmatched_observations, result.unmatched_relations) == ({}, ["a"])


async def test_wildcards_over_relations_and_objects():
    result = await check({"(*)": "Person"}, "- walker [[小满]]\n\n见 [[别处]]")
    assert (statuses(result), result.unmatched_relations) == ({"walker": "present"}, ["links_to"])
    result = await check({"(*)": {"dose": "integer"}}, "- [驱虫.dose] 半片")
    assert statuses(result) == {"驱虫": "present", "驱虫.dose": "type_mismatch"}


async def test_frontmatter_follows_the_fields():
    keys = {"tags(array)": "string", "chip": "integer", "born": "string", "vet": {"open": "boolean"}}
    text = "---\ntags: [a, b]\nchip: none\nborn:\nvet: {open: true}\n---\n- [breed] 柴犬"
    result = await check({"breed": "string"}, text, frontmatter=keys)
    assert list(statuses(result).items()) == [
        ("breed", "present"),
        ("tags", "present"),
        ("chip", "type_mismatch"),
        ("born", "missing"),
        ("vet", "present"),
        ("vet.open", "present"),
    ]


async def test_given_frontmatter_wins():
    schema = parse_schema_note(
        {"entity": "Pet", "schema": {}, "settings": {"frontmatter": {"chip": "integer"}}}
    )
    result = await validate_note(parse_note("", "a.md"), schema, {"chip": 5})
    assert result.field_results[0].values == ["5"]


async def test_a_line_of_the_right_name_and_the_wrong_form_is_explained():
    result = await check({"高度": "int", "来自": "string"}, "- [高度] 30\n- 来自 [[花市]]")
    height, origin = result.warnings
    assert "its type int is none of string, integer" in height
    assert origin.endswith("来自 (it needs an observation, not a relation)")
