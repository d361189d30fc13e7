"""Word classes kept as data, and small patterns written over them."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

_CLASS_NAME = re.compile(r"(?<!\?P)<([a-z_]+)>")


def read_yaml(path: Path) -> Any:
    """One of Kept's own data files."""
    return yaml.load(path.read_bytes(), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def one_of(characters: Iterable[str]) -> str:
    """A regular expression for any of these characters."""
    listed = re.escape("".join(sorted(set(characters))))
    return f"[{listed}]" if listed else "(?!)"


def beginnings(words: Collection[str]) -> re.Pattern[str]:
    """Finds each character at which one of the words might begin, far sooner than a look-up at each could."""
    first, second = one_of(word[0] for word in words), one_of(word[1] for word in words if word[1:])
    alone = one_of(word for word in words if not word[1:])
    return re.compile(f"{first}(?:(?={second})|(?<={alone}))")


class Vocabulary:
    """Classes of words, each a string with spaces between them. `~` is a space, `<name>` another class."""

    def __init__(self, load: Callable[[], Mapping[str, str]]) -> None:
        self._load = load
        self._words: dict[str, frozenset[str]] = {}

    @cached_property
    def _classes(self) -> Mapping[str, str]:
        return self._load()

    def words(self, name: str) -> frozenset[str]:
        if name not in self._words:
            found: set[str] = set()
            for entry in self._classes[name].split():
                included = _CLASS_NAME.fullmatch(entry)
                found |= self.words(included[1]) if included else {entry.replace("~", " ")}
            self._words[name] = frozenset(found)
        return self._words[name]

    def expand(self, source: str) -> str:
        """A regular expression with each `<name>` spelt out, the longest word first."""
        return _CLASS_NAME.sub(lambda name: self._any_of(name[1]), source)

    def _any_of(self, name: str) -> str:
        def whole(word: str) -> str:
            latin = word.isascii() and word[0].isalpha()
            return f"(?<![a-z]){re.escape(word)}(?![a-z])" if latin else re.escape(word)

        words = sorted(self.words(name), key=lambda word: (-len(word), word))
        # One look at the first character spares trying every word in turn.
        return f"(?:(?={one_of(word[0] for word in words)})(?:{'|'.join(map(whole, words))}))"

    def cue(self, *alternatives: str) -> "Cue":
        return Cue(self, "|".join(alternatives))


class Cue:
    """A regular expression in which `<name>` is any word of that class. It is compiled on first use."""

    __slots__ = ("_pattern", "_source", "_vocabulary")

    def __init__(self, vocabulary: Vocabulary, source: str) -> None:
        self._vocabulary, self._source = vocabulary, source
        self._pattern: re.Pattern[str] | None = None

    @property
    def source(self) -> str:
        return self._source

    def _compile(self) -> re.Pattern[str]:
        self._pattern = re.compile(self._vocabulary.expand(self._source), re.DOTALL)
        return self._pattern

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return (self._pattern or self._compile()).search(text, start)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return (self._pattern or self._compile()).match(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return (self._pattern or self._compile()).fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return (self._pattern or self._compile()).finditer(text)

    def within(self, text: str) -> bool:
        return (self._pattern or self._compile()).search(text) is not None

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Where each match is."""
        return list(map(re.Match.span, self.finditer(text)))

    def blank(self, text: str, filler: str = "_") -> str:
        """The text with every match overwritten, so that other cues pass it by."""
        return (self._pattern or self._compile()).sub(lambda match: filler * len(match[0]), text)
