import pytest

from core.notes.picoschema import parse_schema_note, resolve_schema

PET = {"title": "Animals", "entity": "HousePet", "schema": {"breed": "string"}}
TITLED_LIKE_A_TYPE = {"title": "house pet", "entity": "Plant", "schema": {"light": "string"}}
FOUND = {"Animals": [PET], "house pet": [TITLED_LIKE_A_TYPE, PET], "garden": [TITLED_LIKE_A_TYPE]}


async def search(name):
    return FOUND.get(name, [])


@pytest.mark.parametrize(
    ("frontmatter", "entity"),
    [
        ({"type": "house pet", "schema": {"x": "string"}}, "house pet"),
        ({"type": "other", "schema": "Animals"}, "HousePet"),
        ({"type": "other", "schema": "house pet"}, "HousePet"),
        ({"type": "house pet", "schema": "garden"}, "Plant"),
        ({"type": "house pet", "schema": "unheard of"}, "HousePet"),
        ({"type": "house pet"}, "HousePet"),
        ({"type": "Animals"}, None),
        ({}, None),
    ],
)
async def test_order(frontmatter, entity):
    schema = await resolve_schema(frontmatter, search)
    assert (schema and schema.entity) == entity


async def test_inline_schema_takes_its_own_mode():
    schema = await resolve_schema({"schema": {"x": "string"}, "settings": {"validation": "strict"}}, search)
    assert (schema.entity, schema.validation_mode) == ("note", "strict")


async def test_search_may_be_plain_and_give_parsed_schemas():
    parsed = parse_schema_note(PET)
    assert await resolve_schema({"type": "House-Pet"}, lambda _: [parsed]) is parsed
