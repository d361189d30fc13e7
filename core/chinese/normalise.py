"""One spelling for matching, character for character, so that spans carry over to the original."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Any

# Forms that OpenCC leaves alone, or that pass for Simplified because GB2312 holds them.
_VARIANTS = dict(
    zip("後著乾麽於夥徵瞭妳牠祂裏甦唸姪菸砲锺鍾摺", "后着干么于伙征了你它他里苏念侄烟炮钟钟折", strict=True)
) | {"∶": ":", "〜": "~", "\u00a0": " ", "\u3000": " "}
# Simplified Chinese has these words too, and spells them so.
_KEPT_AS_WRITTEN = re.compile("著[名作称稱者述]|[显顯名原土巨专專编編卓论論]著|乾[隆坤清]|瞭望")
_CACHED_BELOW = 0x10000
_LONGEST_CACHED = 200


@cache
def _converter() -> Any:
    from opencc import OpenCC

    return OpenCC("t2s")


def _fold(char: str) -> str:
    if char in _VARIANTS:
        return _VARIANTS[char]
    if "\u3400" <= char <= "\u9fff":
        # OpenCC is loaded only for a character that everyday Simplified text lacks.
        return char if char.encode("gb2312", "ignore") else str(_converter().convert(char))
    if "\ufe50" <= char <= "\ufe6b" or "\uff01" <= char <= "\uff64" or "\uf900" <= char <= "\ufaff":
        char = unicodedata.normalize("NFKC", char)
    return char.lower()


class _Table(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __missing__(self, code: int) -> str:
        folded = _fold(chr(code))
        if len(folded) != 1:
            folded = chr(code)
        if code < _CACHED_BELOW:
            self[code] = folded
            if folded == chr(code):
                _UNCHANGED.add(folded)
        return folded


_TABLE = _Table()
_UNCHANGED: set[str] = set()
"""The characters met so far that stay as they are. Most texts have no others."""


def normalise(text: str) -> str:
    """Traditional to Simplified, full-width to half-width, Latin to lower case; the length is kept.

    ，！？：；（） become their ASCII forms. 。 and 、 have none, and stay.
    """
    return _cached(text) if len(text) <= _LONGEST_CACHED else _folded(text)


def _folded(text: str) -> str:
    if _UNCHANGED.issuperset(text):
        return text
    folded = text.translate(_TABLE)
    for word in _KEPT_AS_WRITTEN.finditer(text):
        spelt = "".join(c if c in "著乾瞭" else _TABLE[ord(c)] for c in word[0])
        folded = folded[: word.start()] + spelt + folded[word.end() :]
    return folded


_cached = lru_cache(maxsize=64)(_folded)
