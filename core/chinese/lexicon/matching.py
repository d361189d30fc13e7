"""Finding known words in running text, in time linear in its length."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

T = TypeVar("T")


def _splits_latin(text: str, at: int) -> bool:
    """Whether a cut here falls inside a Latin word or a number."""
    if not 0 < at < len(text):
        return False
    pair = text[at - 1 : at + 1]
    return pair.isascii() and (pair.isalpha() or pair.isdigit())


class WordFinder(Generic[T]):
    """Longest matches from left to right.

    A decoy is a word that holds or overlaps an entry without meaning it (可乐 in 可乐观, 全家 in 全家福).
    It uses up its characters and yields nothing.
    """

    def __init__(self, entries: Mapping[str, T], decoys: Iterable[str] = ()) -> None:
        self._entries: dict[str, T | None] = {**dict.fromkeys(decoys), **entries}
        self._longest: dict[str, int] = {}
        for word in self._entries:
            if len(word) > self._longest.get(word[0], 0):
                self._longest[word[0]] = len(word)

    def find(self, text: str) -> list[tuple[int, int, T]]:
        """Start, end and value of each match, with no overlaps."""
        found = []
        start = 0
        while start < len(text):
            end = self._match_end(text, start)
            if end and (value := self._entries[text[start:end]]) is not None:
                found.append((start, end, value))
            start = end or start + 1
        return found

    def _match_end(self, text: str, start: int) -> int | None:
        longest = self._longest.get(text[start])
        if longest is None or _splits_latin(text, start):
            return None
        for end in range(min(start + longest, len(text)), start, -1):
            if text[start:end] in self._entries and not _splits_latin(text, end):
                return end
        return None


class Cues:
    """Patterns of words in any order: `头发+剪|理` needs 头发, and one of 剪 and 理."""

    def __init__(self, patterns: Iterable[str], unless: Iterable[str] = ()) -> None:
        self._patterns = [[group.split("|") for group in pattern.split("+")] for pattern in patterns]
        self._unless = tuple(unless)

    def strength(self, text: str) -> int:
        """How many characters the best pattern accounts for; 0 when none fits."""
        best = max(_covered(groups, text) for groups in self._patterns)
        return 0 if best and any(word in text for word in self._unless) else best


def _covered(groups: list[list[str]], text: str) -> int:
    total = 0
    for group in groups:
        present = [word for word in group if word in text]
        if not present:
            return 0
        word = max(present, key=len)
        total += len(word)
        # One word cannot serve two groups: the 洗 of 洗衣机 does not say that the machine is being washed.
        text = text.replace(word, " ", 1)
    return total
