"""A note from its text, and the text of a note."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from core.model.errors import KeptError
from core.model.note import (
    MAX_NOTE_BYTES,
    Cause,
    Note,
    NoteError,
    Observation,
    Relation,
    as_text,
    lookup,
)
from core.model.textfile import decode
from core.notes.body import parse_body, split_context
from core.notes.safe_yaml import dump_yaml, load_yaml

_OPENING = re.compile(r"\s*+---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_OWN_KEY = re.compile(r"^(?:title|type|entity|schema|tags) *[:：]", re.MULTILINE | re.IGNORECASE)
_BRACKETS = str.maketrans("[]【】［］|", "()()()｜")


def decode_note(data: bytes) -> str:
    if len(data) > MAX_NOTE_BYTES:
        raise NoteError(Cause.TOO_BIG)
    try:
        text = decode(data)
    except KeptError:
        raise NoteError(Cause.NOT_TEXT) from None
    if "\0" in text:
        raise NoteError(Cause.NOT_TEXT)
    return text


def check_size(text: str) -> None:
    if len(text) > MAX_NOTE_BYTES // 4 and len(text.encode(errors="replace")) > MAX_NOTE_BYTES:
        raise NoteError(Cause.TOO_BIG)


def split_frontmatter(text: str) -> tuple[str | None, int, str]:
    """The YAML if there is any, the line that it starts on, and the body."""
    opening = _OPENING.match(text)
    if not opening:
        return None, 1, text
    first_line = opening[0].count("\n") + 1
    if closing := _CLOSING.search(text, opening.end()):
        return text[opening.end() : closing.start()], first_line, text[closing.end() :]
    if _OWN_KEY.match(text, opening.end()):
        raise NoteError(Cause.UNCLOSED, line=first_line - 1)
    return None, 1, text


def parse_note(text: str, path: str) -> Note:
    """Raises `NoteError`, with the path, for a broken note or one past a limit."""
    try:
        check_size(text)
        return _parse(text, path)
    except NoteError as error:
        error.path = path
        raise


def _parse(text: str, path: str) -> Note:
    head, first_line, body = split_frontmatter(text)
    frontmatter = load_yaml(head, first_line=first_line) if head else None
    if frontmatter is None:
        frontmatter = {}
    elif not isinstance(frontmatter, dict):
        if _OWN_KEY.search(head or ""):
            raise NoteError(Cause.NOT_MAPPING, "frontmatter", line=first_line)
        frontmatter, body = {}, text  # Two rules with prose between them.
    title = _name(lookup(frontmatter, "title")) or stem(path)
    kind = _name(lookup(frontmatter, "type")) or "note"
    return Note(path, title, kind, *parse_body(body), frontmatter, text)


def _name(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(_name, value))
    return "" if value is None else as_text(value).strip()


def stem(path: str) -> str:
    name = path.rpartition("/")[2]
    return name.rpartition(".")[0] or name


def one_line(text: str) -> str:
    return " ".join(text.split())


def label(text: str) -> str:
    """Text made fit to stand between brackets, as a category or a link's target."""
    return one_line(text).translate(_BRACKETS)


def observation_line(observation: Observation) -> str:
    content = one_line(observation.content)
    context = one_line(observation.context or "")
    # A value's own closing parentheses would be read as its context, unless a context follows them.
    tail = f" ({context})" if context or split_context(content)[0] != content else ""
    return f"- [{label(observation.category)}] {content}{tail}"


def relation_line(relation: Relation) -> str:
    name = label(relation.name).replace('"', "'")
    name = name if re.fullmatch(r"\w+", name) else f'"{name}"'
    tail = f" ({one_line(relation.context)})" if relation.context else ""
    return f"- {name} [[{label(relation.target)}]]{tail}"


def write_note(frontmatter: Mapping[str, Any], blocks: Iterable[str]) -> str:
    """The file for a frontmatter and some blocks of Markdown."""
    body = "".join(f"\n{block}\n" for block in blocks if block)
    return f"---\n{dump_yaml(dict(frontmatter))}---\n{body}"
