"""Every word and number that could be part of a time. They overlap: the grammar picks among them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from core.chinese import numerals
from core.chinese.time import english
from core.chinese.time.vocabulary import guards, words


class Token(NamedTuple):
    """A word, a number, or what a rule has made of several."""

    symbol: str
    start: int
    end: int
    value: Any = None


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


def _is_latin(text: str, position: int) -> bool:
    return 0 <= position < len(text) and "a" <= text[position] <= "z"


def tokens_at(text: str, start: int) -> list[Token]:
    """The tokens that begin at one position of a normalised text."""
    char = text[start]
    if "a" <= char <= "z" and _is_latin(text, start - 1):
        return []
    index = _words_by_opening()
    candidates = index.get(text[start : start + 2]) or index.get(char)
    found = list(_words_at(text, start, candidates)) if candidates else []
    if char not in numerals.CHARACTERS and not char.isascii():
        return found
    if "0" <= char <= "9":
        if text[start - 1 : start].isdecimal():
            return []
        found += _figures_at(text, start)
    elif text.endswith(_NOT_NUMBERS, 0, start + 1):
        return []
    elif char in numerals.CHARACTERS and (run := _NUMERAL.match(text, start)):
        found += (Token(symbol, start, start + len(n.text), n) for symbol, n in _numerals(run[0]))
    if char.isascii() and char.isalnum() and (dated := english.date_at(text, start)):
        found.append(Token("english_date", start, *dated))
    return found


def _words_at(text: str, start: int, candidates: list[str]) -> Iterator[Token]:
    for word in candidates:
        if not text.startswith(word, start):
            continue
        end = start + len(word)
        if _RUNS_ON.match(text, end - 1):
            continue
        if allowed(word, text, start, end):
            for symbol, value in words()[word]:
                if allowed(f"{symbol}:{word}", text, start, end):
                    yield Token(symbol, start, end, value)


def allowed(name: str, text: str, start: int, end: int) -> bool:
    """Whether the guards for a word or a rule let it stand here."""
    found = guards().get(name)
    return not found or all(guard.allows(text, start, end) for guard in found)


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
