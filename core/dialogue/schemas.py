"""/schema: the user's types, and each one's schema. Checking and editing have modules beside this one."""

import re
from collections.abc import Awaitable, Callable, Iterator

from core.chinese.normalise import normalise
from core.dialogue import schema_checks, schema_editing
from core.dialogue.schema_buttons import buttons_for, rows_of
from core.dialogue.schema_checks import schema_warning
from core.dialogue.turn import Turn
from core.model.note import type_key
from core.model.outgoing import Button
from core.notes import service
from core.notes.notebook import Notebook
from core.notes.picoschema import SchemaField
from core.notes.schema_notes import starters
from core.store import state
from core.wording import schemas as wording

__all__ = ["command", "phrase", "schema_warning", "tapped"]

MAX_TYPE_BUTTONS = 12

_VERBS = {
    "check": ("validate", "check", "检查", "校验", "验证"),
    "infer": ("infer", "推断"),
    "diff": ("diff", "对比"),
    "show": ("show", "查看"),
    "edit": ("edit", "define", "set", "new", "修改", "定义", "新建"),
    "warn": ("warn", "提示"),
    "strict": ("strict", "严格"),
    "off": ("off", "不检查"),
}
_ACTION_OF = {word: action for action, words in _VERBS.items() for word in words}
_ASKS_FOR_TYPES = re.compile(r"(?:看看|看一?下|查看|显示)?(?:我的|我有哪些)?(?:资料)?模板")
_ASKS_FOR_CHECK = re.compile(r"(?:帮我)?检查一?下?(?:我的)?资料|(?:我的)?资料还缺(?:什么|啥)")
_DEFINITION = re.compile(r"^(?:entity *[:：]|type *[:：] *schema *$)", re.MULTILINE | re.IGNORECASE)
_FIELDS = re.compile(r"^schema *[:：]", re.MULTILINE | re.IGNORECASE)


async def command(turn: Turn, argument: str) -> None:
    """`/schema [VERB] [TYPE]`, with YAML on the lines below it to define a schema."""
    first, _, rest = argument.strip().partition("\n")
    if re.search(r"[:：]|^---|^```|^#", first):
        first, rest = "", argument.strip()
    words = first.split()
    verb = next((word for word in words[:1] + words[-1:] if word.lower() in _ACTION_OF), None)
    entity = " ".join(word for word in words if word != verb)
    if rest.strip():
        await schema_editing.define(turn, rest, entity or None)
    else:
        await _ACTIONS[_ACTION_OF[verb.lower()] if verb else "show"](turn, entity)


async def phrase(turn: Turn, text: str) -> bool:
    """A whole schema pasted as a message, or the plain words for /schema."""
    if _DEFINITION.search(text) and _FIELDS.search(text):
        await schema_editing.define(turn, text, None)
        return True
    words = normalise(text).strip(" .!?。") if len(text) < 20 else ""
    for pattern, action in (_ASKS_FOR_TYPES, "show"), (_ASKS_FOR_CHECK, "check"):
        if pattern.fullmatch(words):
            await _ACTIONS[action](turn, "")
            return True
    return False


async def tapped(turn: Turn, *args: str) -> None:
    """`schema:ACTION:NUMBER[:CHOICE]`. The number finds what is stashed for the button; 0 is no type."""
    action, number, *choice = args
    held = await state.unstash(turn.tx, turn.user.id, int(number)) if int(number) else {"entity": ""}
    match action, held:
        case "fill", {"blank": dict(blank)}:
            await schema_checks.fill(turn, blank, *map(int, choice[:1]))
        case "save", {"entity": str(entity), "fields": dict(fields)}:
            await schema_editing.save_fields(turn, entity, fields)
        case _, {"entity": str(entity)} if action in _ACTIONS:
            await _ACTIONS[action](turn, entity)
        case _:
            turn.reply(wording.STALE)


def _owner(book: Notebook, entity: str) -> str | None:
    note, _ = book.schemas.get(type_key(entity), (None, None))
    return None if note is None else "starter" if note in starters() else "own"


async def _overview(turn: Turn, book: Notebook) -> None:
    counts = book.types()
    listed = {type_key(name) for name in counts}
    counts.update({schema.entity: 0 for key, (_, schema) in book.schemas.items() if key not in listed})
    rows = sorted(
        ((name, count, _owner(book, name)) for name, count in counts.items()),
        key=lambda row: (row[2] is None, -row[1]),
    )
    types: list[Button] = []
    for name, _, _ in rows[:MAX_TYPE_BUTTONS]:
        types += await buttons_for(turn, name, show=wording.short(name, 12))
    actions = await buttons_for(turn, "", check=wording.CHECK_ALL if book.notes else None, edit=wording.NEW)
    text = wording.overview(rows) + ("" if book.notes else f"\n\n{wording.NOTHING_YET}")
    turn.reply(text, [*rows_of(types, 3), actions], in_place=True)


def _field_lines(fields: list[SchemaField], prefix: str = "") -> Iterator[str]:
    for each in fields:
        yield wording.field_line(
            prefix + each.name,
            each.type,
            required=each.required,
            many=each.is_array,
            choices=each.enum_values,
            description=each.description,
        )
        yield from _field_lines(each.children, f"{prefix}{each.name}.")


async def _show(turn: Turn, entity: str) -> None:
    book = await service.notebook(turn.tx, turn.user)
    if not entity:
        return await _overview(turn, book)
    schema, count = book.schema_of(entity), len(book.of_type(entity))
    back = await buttons_for(turn, "", show=wording.BACK)
    if schema is None:
        offers = await buttons_for(turn, entity, infer=wording.INFER if count else None, edit=wording.NEW)
        text = wording.no_schema(entity) if count else wording.unknown_type(entity)
        turn.reply(text, [offers + back], in_place=True)
        return None
    labels: dict[str, str | None] = {"check": wording.CHECK, "infer": wording.INFER, "diff": wording.DIFF}
    labels = {**(labels if count else {}), "edit": wording.EDIT}
    modes = {mode: wording.switch_to(mode) for mode in wording.MODES if mode != schema.validation_mode}
    remove = wording.REMOVE if _owner(book, entity) == "own" else None
    lines = list(_field_lines(schema.fields + schema.frontmatter_fields))
    turn.reply(
        wording.schema(schema.entity, count, lines, schema.validation_mode),
        [
            await buttons_for(turn, entity, **labels),
            await buttons_for(turn, entity, **modes),
            await buttons_for(turn, entity, remove=remove) + back,
        ],
        in_place=True,
    )
    return None


async def _with_notes(turn: Turn, entity: str) -> Notebook | None:
    """The notebook, when the type has notes. Otherwise the user is told, or shown the types to pick from."""
    book = await service.notebook(turn.tx, turn.user)
    if not entity:
        await _overview(turn, book)
    elif not book.of_type(entity):
        turn.reply(wording.no_notes(entity))
    else:
        return book
    return None


async def _infer(turn: Turn, entity: str) -> None:
    if not (book := await _with_notes(turn, entity)):
        return
    result = await book.infer(entity)
    counts = {each.name: each.count for each in reversed(result.field_frequencies)}
    required = result.suggested_required
    rows = [(name, counts[name], name in required) for name in required + result.suggested_optional]
    number = await state.stash(
        turn.tx, turn.user.id, {"entity": entity, "fields": result.suggested_schema}, turn.now
    )
    save = Button(wording.REPLACE if _owner(book, entity) == "own" else wording.SAVE, f"schema:save:{number}")
    turn.reply(
        wording.inferred(entity, result.notes_analyzed, rows, result.excluded), [[save]] if rows else []
    )


async def _diff(turn: Turn, entity: str) -> None:
    if not (book := await _with_notes(turn, entity)):
        return
    offers = [await buttons_for(turn, entity, infer=wording.INFER, edit=wording.EDIT)]
    if not book.schema_of(entity):
        turn.reply(wording.no_schema(entity), offers)
        return
    drift = await book.diff(entity)
    text = wording.drift(
        entity,
        new=[each.name for each in drift.new_fields],
        dropped=[each.name for each in drift.dropped_fields],
        many=drift.now_many,
        single=drift.now_single,
        mismatched=drift.mismatched,
    )
    turn.reply(text, offers)


def _mode(mode: str) -> Callable[[Turn, str], Awaitable[None]]:
    return lambda turn, entity: schema_editing.set_mode(turn, entity, mode) if entity else _show(turn, "")


_ACTIONS: dict[str, Callable[[Turn, str], Awaitable[None]]] = {
    "show": _show,
    "check": schema_checks.check,
    "infer": _infer,
    "diff": _diff,
    "edit": schema_editing.ask,
    "remove": schema_editing.remove,
    **{mode: _mode(mode) for mode in wording.MODES},
}
