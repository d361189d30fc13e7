"""Validation in chat: the report, the quiet line in a confirmation, and filling in what is missing."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from core.chinese.display import fit
from core.chinese.secrets import find_secrets
from core.dialogue.schema_buttons import buttons_for, rows_of
from core.dialogue.schema_editing import NEVER_MIND
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.errors import KeptError
from core.model.extraction import SELF, Draft, Extraction, Fact
from core.model.memory import Memory
from core.model.note import Note, type_key
from core.model.outgoing import Button
from core.notes import service
from core.notes.gathering import subject_type, takes_facts
from core.notes.picoschema import FieldResult, SchemaField, ValidationResult
from core.notes.picoschema.values import misfits
from core.notes.schema_notes import starters
from core.store import state
from core.store.memories import subject_key
from core.wording import schemas as wording

TOPIC = "schema_value"
MAX_FILL_BUTTONS = 8
MAX_CHOICES = 12
MAX_VALUE_CHARS = 80

_ANOTHER_TOPIC = re.compile(r"提醒|叫我|记得|别忘|^(?:撤销|你好|谢谢)|(?:[?？吗呢]|在哪[里儿]?|什么|多少)$")
_LEAD_IN = re.compile(r"^(?:[他她它]的?)?(?:应该|好像|就)?是(?=.)")


@dataclass
class _Blank:
    """One field of one note, waiting for its value."""

    title: str
    subject_type: str
    field: SchemaField

    @classmethod
    def read(cls, held: dict[str, Any]) -> "_Blank":
        return cls(held["title"], held["subject_type"], SchemaField(**held["field"]))

    @property
    def choices(self) -> list[str]:
        return list(wording.YES_NO) if self.field.type == "boolean" else self.field.enum_values[:MAX_CHOICES]


def _faulty(result: ValidationResult) -> list[FieldResult]:
    return [each for each in result.field_results if each.message] if result.warnings or result.errors else []


def _faults(note: Note, result: ValidationResult) -> str:
    found = _faulty(result)
    return wording.faults(
        note.title,
        [each.field.name for each in found if each.status == "missing"],
        [
            (each.field.name, wording.expected(each.field.type, each.field.enum_values))
            for each in found
            if each.status != "missing"
        ],
    )


def _invites_a_hint(memory: Memory, fact: Fact) -> bool:
    """A first word about someone else does; a password, or news of the user, is no moment for it."""
    return fact.subject != SELF and not memory.secret and memory.kind == "fact"


async def schema_warning(turn: Turn, memories: Iterable[Memory]) -> str | None:
    """One line on how the notes of these memories miss their schemas.

    Nobody asked for the starter schemas, so each of them speaks up only once.
    """
    fresh = list(memories)
    if not fresh:
        return None
    types = {fact.subject_type for memory in fresh for fact in memory.facts if _invites_a_hint(memory, fact)}
    has_own = await service.has_schemas(turn.tx, turn.user)
    if not types and not has_own:
        return None
    told = await state.get(turn.tx, turn.user.id, "starter_hints") or []
    if types <= set(told) and not has_own:
        return None
    book = await service.notebook_around(turn.tx, turn.user, fresh, with_own_schemas=has_own)
    notes = {note.path: note for note in book.notes}
    faulty = [result for result in (await book.validate()).results if result.errors or result.warnings]
    for result in sorted(faulty, key=lambda result: result.passed):
        if book.schemas.get(type_key(result.schema_entity), (None,))[0] in starters():
            if result.schema_entity in told:
                continue
            await state.put(turn.tx, turn.user.id, "starter_hints", [*told, result.schema_entity])
        return wording.quiet_line(_faults(notes[result.note_identifier], result), strict=not result.passed)
    return None


async def check(turn: Turn, target: str) -> None:
    """Report on every note, or on a type or a note, with a button for each thing to fill in."""
    book = await service.notebook(turn.tx, turn.user)
    try:
        report = await book.validate(target or None)
    except KeptError:
        turn.reply(wording.unknown_type(target))
        return
    if not report.results and not report.broken:
        if book.of_type(target):
            offers = await buttons_for(turn, target, infer=wording.INFER, edit=wording.NEW)
            turn.reply(wording.no_schema(target), [offers])
        else:
            turn.reply(wording.NOTHING_TO_CHECK)
        return
    notes = {note.path: note for note in book.notes}
    results = sorted(filter(_faulty, report.results), key=lambda result: result.passed)
    faulty = [(notes[result.note_identifier], result) for result in results]
    rows = [(_faults(note, result), not result.passed) for note, result in faulty]
    blanks = [(note, each) for note, result in faulty for each in _faulty(result) if _fillable(note, each)]
    buttons = []
    for note, each in blanks[:MAX_FILL_BUTTONS]:
        held = {"blank": asdict(_Blank(note.title, subject_type(note), each.field))}
        label = wording.fill(note.title, each.field.name, missing=each.status == "missing")
        buttons.append(
            Button(label, f"schema:fill:{await state.stash(turn.tx, turn.user.id, held, turn.now)}")
        )
    broken = [wording.unchecked(each.path, each.line) for each in report.broken]
    turn.reply(wording.checked(report.total_notes, rows, broken), rows_of(buttons, 2))


def _fillable(note: Note, result: FieldResult) -> bool:
    """A fact can add a value or replace a single one. It cannot change frontmatter."""
    if result.in_frontmatter or result.field.children or not takes_facts(note):
        return False
    return result.status == "missing" or not result.field.is_array


async def fill(turn: Turn, held: dict[str, Any], choice: int | None = None) -> None:
    """Ask for a field's value, or take the choice that was tapped."""
    blank = _Blank.read(held)
    if choice is not None:
        if not 0 <= choice < len(blank.choices):
            raise ValueError(choice)
        await _keep(turn, blank, blank.choices[choice])
        return
    number = await state.stash(turn.tx, turn.user.id, {"blank": held}, turn.now)
    buttons = [
        Button(wording.short(name), f"schema:fill:{number}:{at}") for at, name in enumerate(blank.choices)
    ]
    await turn.expect(TOPIC, blank=held)
    turn.reply(wording.ask_value(blank.title, blank.field.name), rows_of(buttons, 3))


async def answered(turn: Turn, text: str, **details: Any) -> bool:
    """The message after `fill`: the value, unless it is plainly about something else."""
    blank = _Blank.read(details["blank"])
    value = _LEAD_IN.sub("", " ".join(text.split())).rstrip("。！!")
    if NEVER_MIND.fullmatch(value):
        turn.reply(wording.NOT_FILLED)
    elif value not in blank.choices and _is_something_else(turn, value):
        return False
    elif misfits(blank.field, [value]):
        await turn.expect(TOPIC, **details)
        turn.reply(wording.ask_again(blank.field.name, wording.expected(blank.field.type, blank.choices)))
    else:
        await _keep(turn, blank, value)
    return True


def _is_something_else(turn: Turn, text: str) -> bool:
    if not text or len(text) > MAX_VALUE_CHARS or _ANOTHER_TOPIC.search(text):
        return True
    read = extract(text, turn.said_at)
    rest = text
    for time in read.times:
        rest = rest.replace(time.text, "")
    # A date alone is a value. A whole sentence, on this subject or another, is better read as one.
    return len(rest) > 1 and any(draft.facts or draft.triggers for draft in read.memories)


async def _keep(turn: Turn, blank: _Blank, value: str) -> None:
    # Remembering shows `schema_warning`, so it imports this module.
    from core.dialogue.remembering import remember

    field = blank.field
    sentence = wording.statement(blank.title, field.name, value)
    fact = Fact.model_validate(
        {
            "subject": blank.title,
            "subject_type": blank.subject_type,
            "attribute": field.name,
            "value": value,
            "single": not field.is_array,
            "relation": field.is_entity_ref,
        }
    )
    secrets = find_secrets(sentence)
    draft = Draft(
        type="knowledge",
        kind="fact",
        summary=sentence,
        display=fit(sentence),
        source=sentence,
        entities=[blank.title],
        people=[blank.title] if fact.subject_type == "人物" else [],
        secret=bool(secrets),
        secrets=secrets,
        confidence=1,
    )
    # Read as a sentence, a birthday also gets its yearly reminder.
    for read in extract(sentence, turn.said_at).memories:
        if any(
            (subject_key(f.subject), f.attribute) == (subject_key(blank.title), field.name)
            for f in read.facts
        ):
            draft = read
    draft.facts = [fact]
    turn.heard_as = "statement"
    await remember(turn, Extraction(memories=[draft]))
