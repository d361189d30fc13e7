"""The words that stand around the times in a text."""

import re
from collections.abc import Iterable

from core.chinese.lazy import lazy
from core.chinese.time.parts import Phrase
from core.chinese.time.vocabulary import cue

_TAKEN = "\0"
_REACH = 40
# A space parts clauses in a transcript, but not around Latin words and figures.
_BREAK = re.compile(r"[,;!?。\n]|(?<=[^\x01-\x7f]) (?=[^\x01-\x7f])")


class Setting:
    """A normalised text with its times blanked out. Every look is short, to keep reading linear."""

    def __init__(self, text: str, phrases: Iterable[Phrase]) -> None:
        self.text = text
        pieces: list[str] = []
        at = 0
        for start, end in sorted([span for phrase in phrases for span in phrase.spans]):
            pieces += text[at:start], _TAKEN * (end - max(start, at))
            at = max(at, end)
        self.rest = "".join(pieces) + text[at:]

    @lazy
    def _clauses(self) -> str:
        return _BREAK.sub("\n", self.rest)

    def give_back(self, phrase: Phrase) -> None:
        """Count a phrase as content after all."""
        start, end = phrase.start, phrase.end
        self._clauses = self._clauses[:start] + self.text[start:end] + self._clauses[end:]

    def before(self, phrase: Phrase) -> str:
        """Its clause's words before it, back to any other time."""
        return self._leading(phrase).rpartition(_TAKEN)[2]

    def after(self, phrase: Phrase) -> str:
        """Its clause's words after it, up to any other time."""
        return self._trailing(phrase).partition(_TAKEN)[0]

    def clause(self, phrase: Phrase) -> str:
        """All its clause's words that are not times."""
        return (self._leading(phrase) + self._trailing(phrase)).replace(_TAKEN, "")

    def between(self, first: Phrase, second: Phrase) -> str:
        return self.rest[max(first.end, second.start - 3 * _REACH) : second.start].replace(_TAKEN, "")

    def together(self, first: Phrase, second: Phrase) -> bool:
        """Whether two phrases are in one clause."""
        return second.start - first.end < _REACH and "\n" not in self._clauses[first.end : second.start]

    def bare(self, phrase: Phrase) -> bool:
        """Whether its clause says nothing but when."""
        return cue("bare").fills(self.clause(phrase))

    def _leading(self, phrase: Phrase) -> str:
        return self._clauses[max(phrase.start - _REACH, 0) : phrase.start].rpartition("\n")[2]

    def _trailing(self, phrase: Phrase) -> str:
        words = self._clauses[phrase.end : phrase.end + _REACH]
        if self.text[phrase.end : phrase.end + 1] == " " and not self._leading(phrase):
            # A pause after a time that opens its clause does not end the clause.
            words = words[1:]
        return words.partition("\n")[0]
