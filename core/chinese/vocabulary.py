"""Word classes of conversation, and patterns written over them."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_CLASS = re.compile(r"(?<!\?P)<([a-z_]+)>")


def read_data(path: Path) -> Any:
    return yaml.load(path.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _classes() -> dict[str, tuple[str, ...]]:
    classes = read_data(Path(__file__).with_suffix(".yaml"))
    return {name: tuple(word.replace("~", " ") for word in row.split()) for name, row in classes.items()}


@cache
def word_class(name: str) -> frozenset[str]:
    return frozenset(_classes()[name])


def _any_of(name: re.Match[str]) -> str:
    words = sorted(_classes()[name[1]], key=len, reverse=True)
    spelt = (rf"(?<![a-z]){re.escape(word)}(?![a-z])" if word.isascii() else word for word in words)
    return f"(?:{'|'.join(spelt)})"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression in which `<name>` stands for any word of that class, longest first."""
    return re.compile(_CLASS.sub(_any_of, source))


def has(source: str, text: str) -> bool:
    return pattern(source).search(text) is not None


def is_all(source: str, text: str) -> bool:
    return pattern(source).fullmatch(text) is not None


def blank(source: str, text: str, filler: str = "□") -> str:
    """Cover each match, keeping the text's length."""
    return pattern(source).sub(lambda found: filler * len(found[0]), text)
