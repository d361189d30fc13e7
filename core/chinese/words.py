"""Text as words, each with its span and part of speech."""

import re
from functools import lru_cache, partial
from typing import NamedTuple

from core.chinese.normalise import normalise

_SURROGATE = re.compile("[\ud800-\udfff]")
# The dictionary would rather read 老公交 and 老公关 as 老 and a word.
_AFTER_HUSBAND = re.compile("(?<=老公)(?![公司园寓路房社馆章里]|交[车卡站线])")
_LONGEST_CACHED = 200


class Word(NamedTuple):
    """`text` is normalised; the span holds for the original too. `tag` is jieba's: n, v, m, eng, x."""

    text: str
    start: int
    end: int
    tag: str


def words(text: str) -> tuple[Word, ...]:
    """Every word, sign and space, in order. Together they cover the text."""
    plain = normalise(text)
    return _cached(plain) if len(plain) <= _LONGEST_CACHED else _segment(plain)


def _segment(plain: str) -> tuple[Word, ...]:
    import rjieba

    found = []
    start = 0
    text = _SURROGATE.sub("\ufffd", plain)
    # Jieba's guesses at unknown words glue names to verbs (郑说, 妈带), so only its dictionary is used.
    for piece in _AFTER_HUSBAND.split(text) if "老公" in text else (text,):
        for word, tag in rjieba.tag(piece, False):
            end = start + len(word)
            found.append(_word((word, start, end, tag)))
            start = end
    return tuple(found)


_word = partial(tuple.__new__, Word)  # Word(...), in half the time.
_cached = lru_cache(maxsize=128)(_segment)
