"""Finding known words in running text, in time linear in its length."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from core.chinese.patterns import beginnings

T = TypeVar("T")


def _splits_latin(text: str, at: int) -> bool:
    """Whether a cut here falls inside a Latin word or a number."""
    if not 0 < at < len(text):
        return False
    pair = text[at - 1 : at + 1]
    return pair.isascii() and (pair.isalpha() or pair.isdigit())


def _cuts_latin(text: str, start: int, end: int) -> bool:
    return (text[start].isascii() and _splits_latin(text, start)) or (
        text[end - 1].isascii() and _splits_latin(text, end)
    )


class WordFinder(Generic[T]):
    """Longest matches from left to right.

    A decoy is a word that holds or overlaps an entry without meaning it (可乐 in 可乐观, 全家 in 全家福).
    It uses up its characters and yields nothing.
    """

    def __init__(self, entries: Mapping[str, T], decoys: Iterable[str] = ()) -> None:
        self._entries: dict[str, T | None] = {**dict.fromkeys(decoys), **entries}
        self._beginnings = beginnings(self._entries)
        self._sizes: dict[str, tuple[int, ...]] = {}
        """The lengths to try after these two characters, longest first."""
        for word in sorted(self._entries, key=len):
            known = self._sizes.get(word[:2], (1,))
            self._sizes[word[:2]] = known if len(word) in known else (len(word), *known)

    def find(self, text: str) -> list[tuple[int, int, T]]:
        """Start, end and value of each match, with no overlaps."""
        found = []
        at = 0
        while beginning := self._beginnings.search(text, at):
            start, at = beginning.span()
            for size in self._sizes.get(text[start : start + 2], (1,)):
                word, end = text[start : start + size], start + size
                if word in self._entries and end <= len(text) and not _cuts_latin(text, start, end):
                    if (value := self._entries[word]) is not None:
                        found.append((start, end, value))
                    at = end
                    break
        return found


class Cues:
    """Patterns of words in any order: `头发+剪|理` needs 头发, and one of 剪 and 理."""

    def __init__(self, patterns: Iterable[str], unless: Iterable[str] = ()) -> None:
        self._patterns = [[group.split("|") for group in pattern.split("+")] for pattern in patterns]
        self._unless = tuple(unless)
        self.openings = {word for groups in self._patterns for word in groups[0]}
        """No pattern fits a text that has none of these words."""

    def strength(self, text: str) -> int:
        """How many characters the best pattern accounts for; 0 when none fits."""
        best = max(_covered(groups, text) for groups in self._patterns)
        return 0 if best and any(word in text for word in self._unless) else best


class CueTable(Generic[T]):
    """Things that are each known by their cues."""

    def __init__(self, rows: Iterable[tuple[Cues, T]]) -> None:
        self._rows = list(rows)
        self._by_initial: dict[str, list[tuple[str, int]]] = {}
        for row, (cues, _) in enumerate(self._rows):
            for word in cues.openings:
                self._by_initial.setdefault(word[0], []).append((word, row))

    def best(self, text: str) -> T | None:
        """The one whose cues account for most of the text; the earlier wins a tie."""
        initials = self._by_initial.keys() & text
        likely = {row for initial in initials for word, row in self._by_initial[initial] if word in text}
        most, best = 0, None
        for row in sorted(likely):
            cues, thing = self._rows[row]
            if (strength := cues.strength(text)) > most:
                most, best = strength, thing
        return best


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
