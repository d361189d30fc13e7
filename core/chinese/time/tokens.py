"""Every word and number that could be part of a time. They overlap: the grammar picks among them."""

import re
import string
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

from core.chinese import numerals
from core.chinese.patterns import beginnings
from core.chinese.time import english
from core.chinese.time.vocabulary import guards, words


class Token(NamedTuple):
    """A word, a number, or what a rule has made of several."""

    symbol: str
    start: int
    end: int
    value: Any = None


new_token = partial(tuple.__new__, Token)
"""A token from the tuple of its fields, in half the time: a chart holds dozens."""


class Number(NamedTuple):
    value: int
    text: str

    @property
    def arabic(self) -> bool:
        return self.text.isascii()

    @property
    def earlier(self) -> int | None:
        """Of two digits that run on, as in 七八 for "seven or eight", the first."""
        first, second = divmod(self.value, 10)
        return first if first and second == first + 1 else None

    @property
    def padded(self) -> bool:
        """Written with a leading zero: 08, 零八."""
        return len(self.text) > 1 and self.text[0] in "0零〇"


_LONGEST_NUMERAL = 7
_LONGEST_FIGURE = 12
_NOT_NUMBERS = ("统一", "万一", "唯一", "逐一")
_NUMERAL = re.compile(f"[{numerals.CHARACTERS}]{{1,{_LONGEST_NUMERAL}}}")
_FIGURE = re.compile(r"[0-9]+")
_RUNS_ON = re.compile(r"[a-z]{2}|[0-9]{2}")
# Digits and signs that are read as one: none is cut out of a longer run, such as a version number.
_SHAPES = {
    "colon_time": r"(?<![0-9]:)(\d\d?) ?: ?(\d\d)(?::(\d\d))?(?![0-9]|:[0-9])",
    "full_date": r"(?<![0-9][./-])((?:19|20)\d\d)([./-])(\d\d?)\2(\d\d?)(?![0-9]|[./][0-9])",
    "short_date": r"(?<![0-9][./:])(\d\d?)([./-])(\d\d?)(?![0-9]|[./:][0-9])",
    "decimal": r"(?<![0-9]\.)(\d{1,4}\.\d\d?)(?![0-9]|\.[0-9])",
}
_SHAPE_PATTERNS = {symbol: re.compile(shape, re.ASCII) for symbol, shape in _SHAPES.items()}


@cache
def _words_by_opening() -> dict[str, list[str]]:
    """The words that can start where a text has these two characters, or this one and any other."""
    index: dict[str, list[str]] = {}
    for word in words():
        index.setdefault(word[:2], []).append(word)
    return {key: found + index.get(key[0], []) if key[1:] else found for key, found in index.items()}


@cache
def _beginnings() -> re.Pattern[str]:
    return beginnings([*words(), *numerals.CHARACTERS, *string.digits, *string.ascii_lowercase])


def _continues(text: str, position: int) -> bool:
    """Whether a Latin letter or a digit follows another."""
    before, char = text[position - 1 : position], text[position]
    return ("a" <= char <= "z" and "a" <= before <= "z") or ("0" <= char <= "9" and before.isdecimal())


def openings(text: str) -> list[int]:
    """The positions at which a token could begin."""
    return list(map(re.Match.start, _beginnings().finditer(text)))


def tokens_at(text: str, start: int) -> list[Token]:
    """The tokens that begin at one position of a normalised text."""
    char = text[start]
    if char.isascii() and _continues(text, start):
        return []
    index = _words_by_opening()
    candidates = index.get(text[start : start + 2]) or index.get(char)
    found = _words_at(text, start, candidates) if candidates else []
    if not char.isascii() and char not in numerals.CHARACTERS:
        return found
    if "0" <= char <= "9":
        found += _figures_at(text, start)
    elif text.endswith(_NOT_NUMBERS, 0, start + 1):
        return []
    elif char in numerals.CHARACTERS and (run := _NUMERAL.match(text, start)):
        found += [Token(symbol, start, start + len(n.text), n) for symbol, n in _numerals(run[0])]
    if char.isascii() and char.isalnum() and (dated := english.date_at(text, start)):
        found.append(Token("english_date", start, *dated))
    return found


def _words_at(text: str, start: int, candidates: list[str]) -> list[Token]:
    found, guarded = [], guards()
    for word in candidates:
        end = start + len(word)
        if not text.startswith(word, start) or (word[-1].isascii() and _RUNS_ON.match(text, end - 1)):
            continue
        if word not in guarded or allowed(word, text, start, end):
            for symbol, value, sense in _senses(word):
                if sense not in guarded or allowed(sense, text, start, end):
                    found.append(new_token((symbol, start, end, value)))
    return found


@cache
def _senses(word: str) -> list[tuple[str, Any, str]]:
    """Each symbol that a word can be, with its value, and the name that guards know it by."""
    return [(symbol, value, f"{symbol}:{word}") for symbol, value in words()[word]]


def allowed(name: str, text: str, start: int, end: int) -> bool:
    """Whether the guards for a word or a rule let it stand here."""
    for guard in guards().get(name, ()):  # noqa: SIM110  A generator would cost more than most guards.
        if not guard.allows(text, start, end):
            return False
    return True


def _figures_at(text: str, start: int) -> Iterator[Token]:
    for symbol, pattern in _SHAPE_PATTERNS.items():
        if shape := pattern.match(text, start):
            yield Token(symbol, start, shape.end(), shape.groups())
    figure = _FIGURE.match(text, start)
    is_fraction = start > 1 and text[start - 1] in ".:" and text[start - 2].isdecimal()
    # "1.3点开会" is the first item of a list.
    is_item = is_fraction and text[start - 1] == "." and text[max(start - 3, 0) : start - 2] in ("", "\n")
    if figure and len(figure[0]) <= _LONGEST_FIGURE and (is_item or not is_fraction):
        yield Token("number", start, figure.end(), Number(int(figure[0]), figure[0]))


@lru_cache(maxsize=2048)
def _numerals(run: str) -> list[tuple[str, Number]]:
    """Each way that a run of numerals can begin: 周二十点 has to be cut after the 二."""
    found = []
    for spelt in (run[:size] for size in range(1, len(run) + 1)):
        if (value := numerals.parse_counted(spelt)) is not None:
            found.append(("number", Number(value, spelt)))
        elif (value := numerals.parse_digits(spelt)) is not None:
            number = Number(value, spelt)
            found.append(("number" if number.padded and len(spelt) == 2 else "digits", number))
    return found
