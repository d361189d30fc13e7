"""A piece of a message that can be cut and joined while it keeps the user's own spelling."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from core.chinese.lazy import lazy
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


# Never changed, yet not frozen: a message makes dozens, and a frozen one takes thrice as long to make.
@dataclass(unsafe_hash=True)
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
        return self if plain == self.plain else Phrase(self.typed[part], plain)

    def __add__(self, other: "Phrase") -> "Phrase":
        if not (self.plain and other.plain):
            return self if self.plain else other
        return Phrase(self.typed + other.typed, self.plain + other.plain)

    @lazy
    def words(self) -> tuple[Word, ...]:
        return _words(self.plain)

    @lazy
    def people(self) -> list[Span]:
        return people_spans(self.typed)

    def is_a_name(self, ending: str = "") -> bool:
        """Whether it names one person and says nothing more, but for this ending."""
        return self.people == [(0, len(self.plain.removesuffix(ending)))]

    @lazy
    def _starts(self) -> set[int]:
        return {word.start for word in self.words}

    def breaks_at(self, at: int) -> bool:
        """Whether a cut here falls between words."""
        return at in (0, len(self.plain)) or at in self._starts

    def find(self, cue: Cue) -> re.Match[str] | None:
        """The first match made of whole words: the 得空 of 得空去玩, not that of 得空腹."""
        matches = cue.finditer(self.plain)
        return next((m for m in matches if self.breaks_at(m.start()) and self.breaks_at(m.end())), None)

    def covered(self, spans: Iterable[Span], mark: str) -> "Phrase":
        """The same text, with these stretches hidden from matching."""
        plain = self.plain
        for start, end in spans:
            plain = plain[:start] + mark * (end - start) + plain[end:]
        return self if plain is self.plain else Phrase(self.typed, plain)

    def cut(self, spans: Iterable[Span]) -> "Phrase":
        """What is left without these stretches."""
        if not (ordered := sorted(spans)):
            return self
        typed, plain, at = "", "", 0
        for start, end in ordered:
            typed, plain, at = typed + self.typed[at:start], plain + self.plain[at:start], max(at, end)
        return Phrase(typed + self.typed[at:], plain + self.plain[at:])

    def without(self, cue: Cue) -> "Phrase":
        return self.cut(cue.spans(self.plain)) if cue.within(self.plain) else self

    def after(self, cue: Cue) -> "Phrase":
        """What is left once the cue's words, however many, are taken off the front."""
        at = 0
        while (match := cue.match(self.plain, at)) and match.end() > at:
            at = match.end()
        return self[at:] if at else self

    def before(self, cue: Cue) -> "Phrase":
        """What is left once the cue's words, however many, are taken off the end. The cue ends in `$`."""
        end = len(self.plain)
        while (match := cue.search(self.plain[max(end - _LONGEST_WORD, 0) : end])) and match[0]:
            end -= len(match[0])
        return self[:end] if end < len(self.plain) else self

    def trimmed(self) -> "Phrase":
        """Without spaces and punctuation at its ends."""
        if self.plain.strip(_EDGES) == self.plain:
            return self
        return self[len(self.plain) - len(self.plain.lstrip(_EDGES)) : len(self.plain.rstrip(_EDGES))]


def join(phrases: Iterable[Phrase], between: str = "") -> Phrase:
    """The phrases that are not empty, in a row."""
    parts = [phrase for phrase in phrases if phrase.plain]
    if len(parts) == 1:
        return parts[0]
    return Phrase(between.join(p.typed for p in parts), normalise(between).join(p.plain for p in parts))


@lru_cache(maxsize=64)
def _words(plain: str) -> tuple[Word, ...]:
    glued = _glued()
    found: list[Word] = []
    for word in words(plain):
        if word.text in glued:
            text, start, end, _ = word
            found += Word(text[0], start, start + 1, glued[text]), Word(text[1:], start + 1, end, "v")
        else:
            found.append(word)
    return tuple(found)


@cache
def _glued() -> dict[str, str]:
    """Dictionary words such as 要续 and 险要, which are two to the rules, with the tag of the first."""
    pairs = {adverb + verb for adverb in "要得没再就也都先该把给" for verb in word_class("task_verb")}
    return dict.fromkeys(pairs - word_class("fused"), "d") | dict.fromkeys(word_class("glued"), "n")
