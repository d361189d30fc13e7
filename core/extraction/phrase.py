"""A piece of a message that can be cut and joined while it keeps the user's own spelling."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.chinese.words import Word, words
from core.extraction.vocabulary import Cue, word_class
from core.model.times import Span

TIME = "\ue000"
"""Stands in `plain` for each character of a time expression."""
QUOTED = "\ue001"
"""Stands in `plain` for each character of a title or a secret, whose words mean nothing here."""

LINK = re.compile(r"https?://[!-~]+")

_LONGEST_WORD = 6
_EDGES = " \t\r\n,.;:!?、。…~"


@dataclass(frozen=True)
class Phrase:
    """`typed` is shown and `plain` is matched; they line up character for character."""

    typed: str = ""
    plain: str = ""

    @classmethod
    def of(cls, text: str) -> "Phrase":
        return cls(text, normalise(text))

    def __len__(self) -> int:
        return len(self.plain)

    def __getitem__(self, part: slice) -> "Phrase":
        plain = self.plain[part]
        # The whole phrase has its words and people worked out already.
        return self if len(plain) == len(self.plain) else Phrase(self.typed[part], plain)

    def __add__(self, other: "Phrase") -> "Phrase":
        if not (self.plain and other.plain):
            return self if self.plain else other
        return Phrase(self.typed + other.typed, self.plain + other.plain)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return _words(self.plain)

    @cached_property
    def people(self) -> list[Span]:
        return people_spans(self.typed)

    def is_a_name(self, ending: str = "") -> bool:
        """Whether it names one person and says nothing more, but for this ending."""
        return self.people == [(0, len(self.plain.removesuffix(ending)))]

    @cached_property
    def _starts(self) -> set[int]:
        return {word.start for word in self.words}

    def breaks_at(self, at: int) -> bool:
        """Whether a cut here falls between words."""
        return at == len(self) or at in self._starts

    def find(self, cue: Cue) -> re.Match[str] | None:
        """The first match made of whole words: the 得空 of 得空去玩, not that of 得空腹."""
        matches = cue.finditer(self.plain)
        return next((m for m in matches if self.breaks_at(m.start()) and self.breaks_at(m.end())), None)

    def covered(self, spans: Iterable[Span], mark: str) -> "Phrase":
        """The same text, with these stretches hidden from matching."""
        plain = self.plain
        for start, end in spans:
            plain = plain[:start] + mark * (end - start) + plain[end:]
        return Phrase(self.typed, plain)

    def cut(self, spans: Iterable[Span]) -> "Phrase":
        """What is left without these stretches."""
        if not (ordered := sorted(spans)):
            return self
        typed, plain, at = "", "", 0
        for start, end in ordered:
            typed, plain, at = typed + self.typed[at:start], plain + self.plain[at:start], max(at, end)
        return Phrase(typed + self.typed[at:], plain + self.plain[at:])

    def without(self, cue: Cue) -> "Phrase":
        return self.cut([match.span() for match in cue.finditer(self.plain)])

    def after(self, cue: Cue) -> "Phrase":
        """What is left once the cue's words, however many, are taken off the front."""
        at = 0
        while (match := cue.match(self.plain, at)) and match.end() > at:
            at = match.end()
        return self[at:] if at else self

    def before(self, cue: Cue) -> "Phrase":
        """What is left once the cue's words, however many, are taken off the end. The cue ends in `$`."""
        end = len(self)
        while (match := cue.search(self.plain[max(end - _LONGEST_WORD, 0) : end])) and match[0]:
            end -= len(match[0])
        return self[:end] if end < len(self) else self

    def trimmed(self) -> "Phrase":
        """Without spaces and punctuation at its ends."""
        start = len(self) - len(self.plain.lstrip(_EDGES))
        end = len(self.plain.rstrip(_EDGES))
        return self if (start, end) == (0, len(self)) else self[start:end]


def join(phrases: Iterable[Phrase], between: str = "") -> Phrase:
    """The phrases that are not empty, in a row."""
    parts = [phrase for phrase in phrases if phrase]
    if len(parts) == 1:
        return parts[0]
    return Phrase(between.join(p.typed for p in parts), normalise(between).join(p.plain for p in parts))


@lru_cache(maxsize=64)
def _words(plain: str) -> tuple[Word, ...]:
    return tuple(part for word in words(plain) for part in _unglued(word))


def _unglued(word: Word) -> tuple[Word, ...]:
    """The dictionary holds pairs such as 要续 and 险要, which are two words to the rules."""
    first, rest = word.text[0], word.text[1:]
    if word.text in word_class("glued"):
        return Word(first, word.start, word.start + 1, "n"), Word(rest, word.start + 1, word.end, "v")
    if (
        first not in "要得没再就也都先该把给"
        or rest not in word_class("task_verb")
        or word.text in word_class("fused")
    ):
        return (word,)
    return Word(first, word.start, word.start + 1, "d"), Word(rest, word.start + 1, word.end, "v")
