import jsonschema
import pytest

from core.notes.picoschema import NoteError, to_json_schema


def test_export_is_a_schema_that_checks_data():
    schema = to_json_schema(
        {
            "名字": "string, 叫什么",
            "toys?(array, favourites)": "string, one toy",
            "size?(enum)": "[S, M], how big",
            "home(object)": {"floor?": "integer", "(*)": "boolean"},
            "owner?": "Person",
            "misc?": "any",
        }
    )
    assert schema["required"] == ["名字", "home"]
    assert schema["properties"]["toys"] == {
        "type": ["array", "null"],
        "description": "favourites",
        "items": {"type": "string", "description": "one toy"},
    }
    assert schema["properties"]["size"] == {"enum": ["S", "M", None], "description": "how big"}
    checker = jsonschema.Draft202012Validator(schema)
    assert checker.is_valid(
        {"名字": "团子", "home": {"lift": True}, "owner": "小满", "size": None, "misc": [1]}
    )
    assert not checker.is_valid({"名字": "团子", "home": {"lift": "yes"}})
    assert not checker.is_valid({"名字": "团子", "home": {}, "extra": 1})


def test_bare_scalar():
    assert to_json_schema("integer, legs, usually four") == {
        "type": "integer",
        "description": "legs, usually four",
    }


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "integer", "minimum": 0, "description": "legs"},
        {"type": ["string", "null"]},
        {"type": "array", "items": {"type": "string"}},
        {"anyOf": [{"type": "string"}]},
        {"enum": ["a", "b"]},
    ],
)
def test_json_schema_passes_through(schema):
    assert to_json_schema(schema) == schema


def test_properties_imply_an_object():
    assert to_json_schema({"properties": {"legs": {}}}) == {"type": "object", "properties": {"legs": {}}}


@pytest.mark.parametrize("other", [{"name": "string"}, {"title": "string"}, {"size?(enum)": ["S"]}])
def test_a_field_may_be_called_type(other):
    assert to_json_schema({"type": "string"} | other)["properties"]["type"] == {"type": "string"}


def test_named_schemas_are_inlined_and_left_unchanged():
    named = {
        "Age": {"type": ["integer", "null"], "description": "years"},
        "Pet": {"age?": "Age, now", "mum?": "Pet"},
    }
    assert to_json_schema("Pet", named)["properties"] == {
        "age": {"type": ["integer", "null"], "description": "now"},
        "mum": {"type": ["string", "null"]},
    }
    assert named["Age"]["description"] == "years"


def test_inlining_has_limits():
    with pytest.raises(NoteError, match="32 deep"):
        to_json_schema("N0", {f"N{n}": f"N{n + 1}" for n in range(40)})
    with pytest.raises(NoteError, match="expand too far"):
        to_json_schema("N0", {f"N{n}": dict.fromkeys("abcdef", f"N{n + 1}") for n in range(9)})


@pytest.mark.parametrize("schema", [None, ["a"], "two loose words", {"a": None}])
def test_what_is_no_schema_is_refused(schema):
    with pytest.raises(NoteError):
        to_json_schema(schema)
