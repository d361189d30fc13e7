"""The grammar of one Picoschema line: `name[?][(kind[, description])]: type[, description]`."""

import re
from dataclasses import dataclass
from functools import lru_cache

SCALARS = ("string", "integer", "number", "boolean", "any")
WILDCARD = "(*)"

_MODIFIER = re.compile(r"[(（] ?(array|enum|object) ?(?:[,，]|(?=[)）]$))")
_COMMA = re.compile("[,，]")
_CHOICES = re.compile(r"[\[【［](.*?)[\]】］]\s*(?:[,，](.*))?", re.DOTALL)
_CHOICE = re.compile(r"""\s*+(?:"([^"]*)"|'([^']*)'|([^,，、]+))""")
_NARROW = str.maketrans("（）：，？＊．", "():,?*.")


@dataclass(frozen=True, slots=True)
class Key:
    name: str
    required: bool
    kind: str | None
    description: str | None


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Names match however they are spaced, and whichever width their punctuation has."""
    return " ".join(name.translate(_NARROW).split())


def split_key(key: str) -> Key:
    name, kind, description = " ".join(key.split()), None, None
    if name.endswith((")", "）")) and (found := _MODIFIER.search(name)):
        kind, description = found[1], name[found.end() : -1].strip() or None
        name = name[: found.start()].rstrip()
    optional = name.endswith(("?", "？"))
    name = name[:-1].rstrip() if optional else name
    if fold(name) == WILDCARD:
        return Key(WILDCARD, False, kind, description)
    return Key(name, not optional, kind, description)


def split_value(value: str) -> tuple[str, str | None]:
    """The type and the description, which starts after the first comma."""
    name, *rest = _COMMA.split(value, maxsplit=1)
    return name.strip(), "".join(rest).strip() or None


def split_enum(value: object) -> tuple[list[object], str | None]:
    """The choices and the description; no choices when the value is not an enum's."""
    if isinstance(value, str) and (found := _CHOICES.fullmatch(value.strip())):
        return _choices(found[1]), (found[2] or "").strip() or None
    if not isinstance(value, list) or any(isinstance(choice, dict | list) for choice in value):
        return [], None
    # To YAML, `[甲，乙]` is a list of one.
    if len(value) == 1 and isinstance(value[0], str) and re.search("[，、]", value[0]):
        return _choices(value[0]), None
    return [choice for choice in value if choice is not None], None


def _choices(text: str) -> list[object]:
    return [choice for groups in _CHOICE.findall(text) if (choice := "".join(groups).strip())]
