"""YAML as people type it, read within limits.

Values are built from the parser's events, so that depth and aliases are counted before anything is
expanded. Scalars follow YAML 1.2: `no`, `007`, `12:30` and dates stay the text that was written.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Self

import yaml

from core.model.note import MAX_DEPTH, Cause, NoteError, as_text

MAX_ALIASED = 100_000
"""How many characters and nodes all the aliases of a document may stand for."""

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,30})(\.[0-9]+(?:[eE][-+]?[0-9]{1,2})?)?")
_TEXT_TAGS = {"!", "tag:yaml.org,2002:str", "tag:yaml.org,2002:timestamp"}
_TAGS = {None, *_TEXT_TAGS} | {
    f"tag:yaml.org,2002:{name}" for name in ("int", "float", "bool", "null", "map", "seq")
}

# Most frontmatter is a few lines of `key: some words`, which need no parser.
_FLAT = re.compile(r"(?:\w{1,100}: \w++(?:[ ./-]\w++)*+\n)++")

_MAY_NEED_REPAIR = re.compile(r"[：\u3000\xa0\t]|:\S|\] *[,，]")
_INDENTS = str.maketrans({"\u3000": "  ", "\xa0": " ", "\t": "  "})
_KEY = re.compile(
    r"""("[^"]*"|'[^']*'|[^\s"'#\[{](?:[(（][^()（）:]{0,200}[)）]|[^:：])*+)"""
    r"(：|:(?:\s|$)|(?<!\d):(?![/\\]))\s*(.*)"
)
_DESCRIBED_LIST = re.compile(r"\[[^\[\]]*\] *[,，].*")
_PLAIN_WITH_COLON = re.compile(r"""[^"'\[{#][^#]*?:(?:\s|$)""")
_NO_VALUE = re.compile(r"(?:&\S+\s*)?(?:#.*)?")


class _Decimal(float):
    """A number that keeps its spelling, since `1.10` may be a title or a choice."""

    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number

    def __str__(self) -> str:
        return self.text


@dataclass(slots=True)
class _Node:
    value: Any
    size: int = 1
    height: int = 0


def load_yaml(text: str, *, first_line: int = 1) -> Any:
    """One document as plain data. `first_line` is where the text starts in its file."""
    if _FLAT.fullmatch(text):
        pairs = [line.split(": ") for line in text[:-1].split("\n")]
        flat = {key: _plain(value) for key, value in pairs}
        if len(flat) == len(pairs):
            return flat
    return _Builder(text, first_line, None).document()


def line_of(text: str, keys: tuple[str, ...], *, first_line: int = 1) -> int | None:
    """The line of the key that `keys` leads to, or of the nearest one above it."""
    lines: dict[tuple[str, ...], int] = {}
    _Builder(text, first_line, lines).document()
    wanted = tuple(key.lower() for key in keys)
    return next((lines[wanted[:n]] for n in range(len(keys), 0, -1) if wanted[:n] in lines), None)


def dump_yaml(value: Any) -> str:
    return yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1_000_000)


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True


def _represent_text(out: _Dumper, text: str) -> yaml.ScalarNode:
    """Quote whatever reading it back would repair, or take for something other than text."""
    plain = text.isprintable() and not re.search("[:：]", text) and text.lower() not in _WORDS
    return out.represent_scalar("tag:yaml.org,2002:str", text, style=None if plain else '"')


_Dumper.add_representer(str, _represent_text)
_Dumper.add_representer(_Decimal, lambda out, n: out.represent_scalar("tag:yaml.org,2002:float", n.text))
_Dumper.add_representer(
    list,
    lambda out, items: out.represent_sequence(
        "tag:yaml.org,2002:seq", items, flow_style=not any(isinstance(i, dict | list) for i in items)
    ),
)


def _repair(text: str) -> str:
    """Put right what a Chinese keyboard or a phone does to keys and indents, line for line."""
    if not _MAY_NEED_REPAIR.search(text):
        return text
    lines = []
    value_indent = None  # Lines indented beyond this go on with a value, and are left alone.
    for line in text.split("\n"):
        content = line.lstrip(" \t\u3000\xa0")
        indent = line[: len(line) - len(content)].translate(_INDENTS)
        if not content or (value_indent is not None and len(indent) > value_indent):
            lines.append(line if content else "")
            continue
        if not content.startswith(("- ", "? ", ": ")) and (found := _KEY.fullmatch(content)):
            key, colon, value = found.groups()
            has_colon = colon != ": " and _PLAIN_WITH_COLON.match(value)
            if _DESCRIBED_LIST.fullmatch(value) or (has_colon and colon[0] == "："):
                content = f"{key.rstrip()}: '" + value.replace("'", "''") + "'"
            elif not has_colon:  # Otherwise the first colon is part of a key, as in `og:image: x`.
                content = f"{key.rstrip()}: {value}"
            value_indent = None if _NO_VALUE.fullmatch(value) else len(indent)
        else:
            value_indent = None if content.startswith("#") else len(indent)
        lines.append(indent + content)
    return "\n".join(lines)


def _plain(text: str) -> Any:
    if len(text) < 6 and text.lower() in _WORDS:
        return _WORDS[text.lower()]
    if number := _NUMBER.fullmatch(text):
        return _Decimal(text) if number[1] else int(text)
    return text


class _Builder:
    def __init__(self, text: str, first_line: int, lines: dict[tuple[str, ...], int] | None) -> None:
        self.text = _repair(text)
        self.first_line = first_line
        self.lines = lines
        self.anchors: dict[str, _Node] = {}
        self.aliased = 0
        self.events: Iterator[Any] = yaml.parse(self.text, _LOADER)

    def document(self) -> Any:
        found = None
        try:
            for event in self.events:
                if type(event) is yaml.DocumentStartEvent:
                    value = self._node(next(self.events), ()).value
                    if found is not None and value is not None:
                        raise self._refuse(event, Cause.BAD_YAML, "more than one document")
                    found = value if found is None else found
        except yaml.MarkedYAMLError as error:
            # An unclosed bracket or quote is noticed further down than where it was typed.
            opened = error.context and "block" not in error.context
            mark = error.context_mark if opened else error.problem_mark
            line = self.first_line + (mark.line if mark else 0)
            # While it looks ahead, libyaml can meet a depth limit of its own first.
            cause = Cause.TOO_DEEP if "nesting" in str(error.problem) else Cause.BAD_YAML
            raise NoteError(cause, str(error.problem), line=line) from None
        except (yaml.YAMLError, UnicodeError):
            raise NoteError(Cause.BAD_YAML, "it holds a control character") from None
        return found

    def _refuse(self, event: Any, cause: Cause, subject: str = "") -> NoteError:
        return NoteError(cause, subject, line=self.first_line + event.start_mark.line)

    def _node(self, event: Any, keys: tuple[str, ...]) -> _Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._alias(event, len(keys))
        if event.tag not in _TAGS:
            raise self._refuse(event, Cause.YAML_TAG, event.tag)
        if kind is yaml.ScalarEvent:
            is_text = event.style or event.tag in _TEXT_TAGS
            node = _Node(event.value if is_text else _plain(event.value), 1 + len(event.value))
        elif len(keys) >= MAX_DEPTH:
            raise self._refuse(event, Cause.TOO_DEEP)
        else:
            node = self._mapping(keys) if kind is yaml.MappingStartEvent else self._sequence(keys)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _alias(self, event: Any, depth: int) -> _Node:
        node = self.anchors.get(event.anchor)
        if node is None:
            raise self._refuse(event, Cause.BAD_YAML, f"the alias *{event.anchor} stands for nothing")
        self.aliased += node.size
        if self.aliased > MAX_ALIASED:
            raise self._refuse(event, Cause.ALIAS_BOMB)
        if depth + node.height > MAX_DEPTH:
            raise self._refuse(event, Cause.TOO_DEEP)
        return node

    def _sequence(self, keys: tuple[str, ...]) -> _Node:
        node = _Node([], height=1)
        while type(event := next(self.events)) is not yaml.SequenceEndEvent:
            item = self._node(event, (*keys, ""))
            node.value.append(item.value)
            node.size += item.size
            node.height = max(node.height, item.height + 1)
        return node

    def _mapping(self, keys: tuple[str, ...]) -> _Node:
        node = _Node({}, height=1)
        merged: dict[str, Any] = {}
        while type(event := next(self.events)) is not yaml.MappingEndEvent:
            if type(event) is yaml.ScalarEvent and not (event.anchor or event.tag):
                key = event.value
            else:
                # A template's `{{date}}` has a mapping for a key. Spelling such keys out grows exponentially.
                value = self._node(event, (*keys, "")).value
                key = f"?{len(node.value)}" if isinstance(value, dict | list) else as_text(value)
            merging = key == "<<" and not getattr(event, "style", None)
            path = (*keys, key.lower())
            if self.lines is not None:
                self.lines[path] = self.first_line + event.start_mark.line
            item = self._node(next(self.events), path)
            node.size += len(key) + item.size
            node.height = max(node.height, item.height + 1)
            if merging:
                for source in item.value if isinstance(item.value, list) else [item.value]:
                    if not isinstance(source, dict):
                        raise self._refuse(event, Cause.NOT_MAPPING, "<<")
                    merged.update({name: source[name] for name in source if name not in merged})
            elif node.value.setdefault(key, item.value) != item.value:
                raise self._refuse(event, Cause.DUPLICATE, key)
        if merged:
            node.value = merged | node.value
        return node
