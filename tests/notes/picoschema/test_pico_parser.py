import pytest

from core.model.note import Cause
from core.notes.picoschema import NoteError, SchemaField, parse_picoschema, parse_schema_note


@pytest.mark.parametrize(
    ("key", "value", "expected"),
    [
        ("breed", "string", SchemaField("breed", "string", True)),
        (
            "age?",
            "integer, years, roughly",
            SchemaField("age", "integer", False, description="years, roughly"),
        ),
        ("toys(array)", "string", SchemaField("toys", "string", True, is_array=True)),
        (
            "toys?(array, (old) ones)",
            "any, lost",
            SchemaField("toys", "any", False, True, description="(old) ones"),
        ),
        ("vet?", "Clinic", SchemaField("vet", "Clinic", False, is_entity_ref=True)),
        (
            "主人？",
            "人物，谁养的",
            SchemaField("主人", "人物", False, description="谁养的", is_entity_ref=True),
        ),
        ("玩具？（array，旧的）", "string", SchemaField("玩具", "string", False, True, description="旧的")),
        ("weight(kg)", "number", SchemaField("weight(kg)", "number", True)),
        ("weight(kg)?(array)", "number", SchemaField("weight(kg)", "number", False, is_array=True)),
        ("size(arrays)", "string", SchemaField("size(arrays)", "string", True)),
        ("（*）", "number", SchemaField("(*)", "number", False)),
        (2024, "string", SchemaField("2024", "string", True)),
    ],
)
def test_field(key, value, expected):
    assert parse_picoschema({key: value}) == [expected]


@pytest.mark.parametrize(
    ("value", "choices", "description"),
    [
        (["cat", "dog"], ["cat", "dog"], None),
        ([1, True, None], ["1", "true"], None),
        ("[cat, 'dog, big'], what it is", ["cat", "dog, big"], "what it is"),
        ("【猫，狗】，种类", ["猫", "狗"], "种类"),
        (["猫，狗、鱼"], ["猫", "狗", "鱼"], None),
    ],
)
def test_enum(value, choices, description):
    [field] = parse_picoschema({"kind(enum)": value})
    assert (field.is_enum, field.enum_values, field.description) == (True, choices, description)


@pytest.mark.parametrize("key", ["home(object)", "home", "home(array)"])
def test_mapping_is_an_object(key):
    [field] = parse_picoschema({key: {"city": "string"}})
    assert (field.type, field.children) == ("object", [SchemaField("city", "string", True)])


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ("string", Cause.NOT_MAPPING),
        ({"?": "string"}, Cause.NO_NAME),
        ({"a": None}, Cause.NO_TYPE),
        ({"a": ", only a description"}, Cause.NO_TYPE),
        ({"a": ["x", "y"]}, Cause.LIST_AS_TYPE),
        ({"a": "【甲，乙】"}, Cause.LIST_AS_TYPE),
        ({"a(enum)": "string"}, Cause.BAD_ENUM),
        ({"a(enum)": []}, Cause.BAD_ENUM),
        ({"a(enum)": [["x"]]}, Cause.BAD_ENUM),
        ({"a(object)": "string"}, Cause.BAD_OBJECT),
        ({"a": "string", "a?": "number"}, Cause.DUPLICATE),
    ],
)
def test_bad_fields(schema, cause):
    with pytest.raises(NoteError) as caught:
        parse_picoschema(schema)
    assert caught.value.cause is cause


def test_a_mapping_that_holds_itself_is_too_deep():
    loop = {}
    loop["again"] = loop
    with pytest.raises(NoteError, match="32 deep"):
        parse_picoschema(loop)


def test_schema_note_defaults():
    schema = parse_schema_note({"Entity": "Pet", "schema": {"breed": "string"}})
    assert (schema.entity, schema.version, schema.validation_mode) == ("Pet", 1, "warn")
    assert schema.frontmatter_fields == []


@pytest.mark.parametrize(("written", "mode"), [(False, "off"), ("off", "off"), ("Strict", "strict")])
def test_schema_note_settings(written, mode):
    settings = {"validation": written, "frontmatter": {"tags?(array)": "string"}}
    schema = parse_schema_note({"entity": "Pet", "version": "3", "schema": {}, "settings": settings})
    assert (schema.version, schema.validation_mode, schema.frontmatter_fields[0].name) == (3, mode, "tags")


@pytest.mark.parametrize(
    ("change", "cause", "keys"),
    [
        ({"entity": None}, Cause.NO_ENTITY, ("entity",)),
        ({"schema": None}, Cause.NO_FIELDS, ("schema",)),
        ({"schema": {"a": {"b": 3}}}, Cause.NO_TYPE, ("schema", "a", "b")),
        ({"version": "new"}, Cause.BAD_VERSION, ("version",)),
        ({"settings": "strict"}, Cause.NOT_MAPPING, ("settings",)),
        ({"settings": {"validation": "loud"}}, Cause.BAD_MODE, ("settings", "validation")),
    ],
)
def test_bad_schema_note(change, cause, keys):
    with pytest.raises(NoteError) as caught:
        parse_schema_note({"entity": "Pet", "schema": {"breed": "string"}} | change)
    assert (caught.value.cause, caught.value.keys) == (cause, keys)
