"""Word classes, kept as data, and the small patterns that are written over them."""

import re
from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

_DATA = Path(__file__).parent / "data"
_CLASS_FILES = ("talk", "verbs", "anchors", "facts")
_CLASS_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


def _read(name: str) -> Any:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((_DATA / f"{name}.yaml").read_bytes(), Loader=loader)


@cache
def attributes() -> dict[str, tuple[str, bool]]:
    """For each way to say an attribute: its usual name, and whether it has one value at a time."""
    file = _read("attributes")
    return {word: (word, True) for word in file["single_as_said"].split()} | {
        word: (name, group == "single")
        for group in ("single", "several")
        for name, others in file[group].items()
        for word in (name, *others.split())
    }


@cache
def _classes() -> dict[str, str]:
    classes = {name: entries for file in _CLASS_FILES for name, entries in _read(file).items()}
    return classes | {"attribute": " ".join(attributes())}


@cache
def word_class(name: str) -> frozenset[str]:
    """The words of a class, with those of the classes that it includes."""
    found: set[str] = set()
    for entry in _classes()[name].split():
        included = _CLASS_NAME.fullmatch(entry)
        found |= word_class(included[1]) if included else {entry.replace("~", " ")}
    return frozenset(found)


@cache
def _any_of(name: str) -> str:
    def whole(word: str) -> str:
        latin = word.isascii() and word[0].isalpha()
        return f"(?<![a-z]){re.escape(word)}(?![a-z])" if latin else re.escape(word)

    words = sorted(word_class(name), key=lambda word: (-len(word), word))
    # One look at the first character spares trying every word in turn.
    initials = re.escape("".join(sorted({word[0] for word in words})))
    return f"(?:(?=[{initials}])(?:{'|'.join(map(whole, words))}))"


class Cue:
    """A regular expression in which `<name>` is any word of that class. It is compiled on first use."""

    def __init__(self, *alternatives: str) -> None:
        self._source = "|".join(alternatives)

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(_CLASS_NAME.sub(lambda name: _any_of(name[1]), self._source), re.DOTALL)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._pattern.search(text, start)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._pattern.match(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._pattern.fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._pattern.finditer(text)

    def within(self, text: str) -> bool:
        return self._pattern.search(text) is not None

    def blank(self, text: str) -> str:
        """The text with every match overwritten, so that other cues pass it by."""
        return self._pattern.sub(lambda match: "_" * len(match[0]), text)
