"""The word classes of extraction, in `data/`, and the cues that are written over them."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from core.chinese import patterns

_DATA = Path(__file__).parent / "data"
_CLASS_FILES = ("talk", "verbs", "anchors", "facts", "things", "grammar")


@cache
def attributes() -> dict[str, tuple[str, bool]]:
    """For each way to say an attribute: its usual name, and whether it has one value at a time."""
    file = patterns.read_yaml(_DATA / "attributes.yaml")
    return {word: (word, True) for word in file["single_as_said"].split()} | {
        word: (name, group == "single")
        for group in ("single", "several")
        for name, others in file[group].items()
        for word in (name, *others.split())
    }


def _classes() -> dict[str, str]:
    files = (patterns.read_yaml(_DATA / f"{name}.yaml") for name in _CLASS_FILES)
    return {name: words for file in files for name, words in file.items()} | {
        "attribute": " ".join(attributes())
    }


_VOCABULARY = patterns.Vocabulary(_classes)
word_class = cache(_VOCABULARY.words)


class Cue(patterns.Cue):
    """A pattern over these classes. It fits when any of its alternatives does."""

    __slots__ = ()

    def __init__(self, *alternatives: str) -> None:
        super().__init__(_VOCABULARY, "|".join(alternatives))


class KeyedCue(Cue):
    """A pattern that is slow to fail, and so is only tried on a text that has its `key`."""

    __slots__ = ("_key",)

    def __init__(self, *alternatives: str, key: str) -> None:
        super().__init__(*alternatives)
        self._key = Cue(key)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._key.search(text) and super().search(text, start)

    def fullmatch(self, text: str) -> re.Match[str] | None:
        return self._key.search(text) and super().fullmatch(text)

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return super().finditer(text) if self._key.within(text) else iter(())

    def within(self, text: str) -> bool:
        return self._key.within(text) and super().within(text)
