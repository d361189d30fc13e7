"""A Markdown note, and the ways in which a note or a schema can be broken."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import lru_cache
from typing import Any

from core.model.errors import KeptError

MAX_NOTE_BYTES = 1024 * 1024
MAX_DEPTH = 32
LINKS_TO = "links_to"
SCHEMA_TYPE = "schema"


@dataclass(slots=True)
class Observation:
    """`- [category] content #tag (context)`. Tags stay in the content."""

    category: str
    content: str
    tags: tuple[str, ...] = ()
    context: str | None = None


@dataclass(slots=True)
class Relation:
    """`- name [[target]] (context)`."""

    name: str
    target: str
    context: str | None = None


@dataclass(slots=True)
class Note:
    """`path` is relative to the vault, with forward slashes. `text` is the whole file."""

    path: str
    title: str
    type: str = "note"
    observations: list[Observation] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    frontmatter: dict[str, Any] = field(default_factory=dict)
    text: str = ""

    @property
    def is_schema(self) -> bool:
        return type_key(self.type) == SCHEMA_TYPE


_WORD_START = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_SEPARATORS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=1024)
def type_key(name: str) -> str:
    """Types compare in snake_case: `WeeklyReview` and `weekly review` are one."""
    spaced = _WORD_START.sub("_", unicodedata.normalize("NFKC", name))
    return _SEPARATORS.sub("_", spaced).strip("_").lower()


def lookup(mapping: Mapping[str, Any], key: str) -> Any:
    """The value of one of Kept's own keys, in whatever letter case it was typed."""
    if key in mapping:
        return mapping[key]
    for name in mapping:
        if str(name).lower() == key:
            return mapping[name]
    return None


def as_text(value: object) -> str:
    """A YAML scalar, spelled as YAML spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


class Cause(Enum):
    """Why a note or a schema was refused. `{}` stands for the key or value at fault."""

    TOO_BIG = "larger than 1 MB"
    EMPTY = "there is nothing in it"
    TOO_DEEP = "nested more than 32 deep"
    ALIAS_BOMB = "aliases or references expand too far"
    NOT_TEXT = "not text in UTF-8, UTF-16 or GB18030"
    UNREADABLE = "cannot be read: {}"
    BAD_YAML = "not valid YAML: {}"
    YAML_TAG = "the YAML tag {} is not allowed"
    DUPLICATE = "'{}' is given twice"
    UNCLOSED = "the frontmatter has no closing ---"
    NOT_MAPPING = "{} must be a mapping of 'name: value' lines"
    NO_ENTITY = "a schema note needs 'entity', the type that it describes"
    NO_FIELDS = "a schema note needs 'schema', its fields"
    NO_NAME = "the field '{}' has no name"
    NO_TYPE = "'{}' needs a type, such as string"
    LIST_AS_TYPE = "'{}' has a list for a type: mark it (enum), or write (array) with one type"
    BAD_ENUM = "the enum '{}' needs a list of choices, such as [a, b]"
    BAD_OBJECT = "the object '{}' needs its fields indented below it"
    BAD_MODE = "validation is '{}', and must be warn, strict or off"
    BAD_VERSION = "version is '{}', and must be a whole number"


class NoteError(KeptError):
    """A broken note or schema. `keys` leads to the fault in the YAML, from which its line is found."""

    def __init__(
        self, cause: Cause, subject: str = "", *, keys: tuple[str, ...] = (), line: int | None = None
    ) -> None:
        super().__init__(cause, subject)
        self.cause = cause
        self.subject = subject[:120]
        self.keys = keys
        self.line = line
        self.path = ""

    @property
    def reason(self) -> str:
        return self.cause.value.format(self.subject)

    def __str__(self) -> str:
        where = [self.path, f"line {self.line}" if self.line else ""]
        return ": ".join(filter(None, [*where, self.reason]))
