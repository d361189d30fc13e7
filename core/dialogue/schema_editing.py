"""Defining, changing and removing a schema in chat. Each change can be undone."""

import re
from collections.abc import Mapping
from typing import Any

from core.dialogue.schema_buttons import buttons_for
from core.dialogue.turn import UNDO, Turn
from core.model.note import SCHEMA_TYPE, NoteError, lookup, type_key
from core.notes import service
from core.notes.markdown import parse_note, write_note
from core.notes.picoschema import parse_schema_note
from core.notes.safe_yaml import dump_yaml
from core.notes.schema_notes import read_definition, revised, schema_text
from core.wording import schemas as wording

TOPIC = "schema_yaml"
NEVER_MIND = re.compile(r"(?:算了|取消|先?不[用改补要填]?了?|不知道|不清楚|跳过)[吧。！!]?")

_TYPED_FIELD = re.compile(
    r"[:：]\s*(?:string|integer|number|boolean|any)\b|[(（](?:array|enum|object)|[?？][:：]"
)
_KEYED_LINE = re.compile(r"^[^\n:：]*[^\d\n:：][:：]", re.MULTILINE)


async def ask(turn: Turn, entity: str) -> None:
    note, _ = (await service.schemas(turn.tx, turn.user)).schemas.get(type_key(entity), (None, None))
    current = dump_yaml(lookup(note.frontmatter, "schema")) if note else None
    await turn.expect(TOPIC, entity=entity)
    turn.reply(wording.ask_edit(entity, current) if entity else wording.ASK_NEW)


async def answered(turn: Turn, text: str, **details: Any) -> bool:
    """The message after `ask`. One that looks nothing like YAML is an ordinary message."""
    if NEVER_MIND.fullmatch(text.strip()):
        turn.reply(wording.NOT_EDITED)
    elif _TYPED_FIELD.search(text) or len(_KEYED_LINE.findall(text)) > 1:
        await define(turn, text, details["entity"] or None)
    else:
        return False
    return True


async def define(turn: Turn, text: str, entity: str | None) -> None:
    """Save a schema from YAML or a schema note. What it leaves unsaid, such as the mode, stays as it was."""
    try:
        head, prose = read_definition(text, entity)
        entity = head["entity"]
        note, old = (await service.schemas(turn.tx, turn.user)).schemas.get(
            type_key(head["entity"]), (None, None)
        )
        head["type"] = SCHEMA_TYPE
        if note and old and not prose:
            text = revised(note, **{"version": old.version + 1} | head)
        else:
            text = write_note({"title": entity, "type": SCHEMA_TYPE, "entity": entity} | head, [prose])
        await _save(turn, text)
    except NoteError as error:
        error.path = ""
        await turn.expect(TOPIC, entity=entity or "")
        turn.reply(wording.bad_schema(error))


async def save_fields(turn: Turn, entity: str, fields: Mapping[str, Any]) -> None:
    old = next(iter(await service.own_schemas(turn.tx, turn.user, entity)), None)
    await _save(turn, schema_text(entity, fields, old))


async def _save(turn: Turn, text: str) -> None:
    schema = parse_schema_note(parse_note(text, "").frontmatter)
    await _replace(turn, schema.entity, text)
    check = await buttons_for(turn, schema.entity, check=wording.CHECK)
    turn.reply(wording.saved(schema.entity, [each.name for each in schema.fields]), [[*check, UNDO]])


async def _replace(turn: Turn, entity: str, text: str | None) -> bool:
    replaced = await service.save_schema(turn.tx, turn.user, entity, text)
    turn.before.notes = replaced | turn.before.notes
    return bool(replaced)


async def set_mode(turn: Turn, entity: str, mode: str) -> None:
    note, _ = (await service.schemas(turn.tx, turn.user)).schemas.get(type_key(entity), (None, None))
    if note is None:
        turn.reply(
            wording.no_schema(entity),
            [await buttons_for(turn, entity, infer=wording.INFER, edit=wording.NEW)],
        )
        return
    settings = {key.lower(): value for key, value in (lookup(note.frontmatter, "settings") or {}).items()}
    await _replace(turn, entity, revised(note, settings=settings | {"validation": mode}))
    turn.reply(wording.mode_set(entity, mode), [[UNDO]])


async def remove(turn: Turn, entity: str) -> None:
    if not await _replace(turn, entity, None):
        turn.reply(wording.STALE)
        return
    starter = (await service.schemas(turn.tx, turn.user)).schema_of(entity)
    turn.reply(wording.removed(entity, starter_returns=starter is not None), [[UNDO]])
