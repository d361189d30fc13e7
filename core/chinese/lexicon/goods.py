"""Things that people buy, and the kinds of shop that sell them."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from core.chinese.lexicon.files import Entry, Kinds, Words, load
from core.chinese.lexicon.matching import WordFinder

_LONGEST_HEAD = 10


@dataclass(frozen=True, slots=True)
class Good:
    """`kinds` are the place kinds that sell it, best first; there may be none."""

    name: str
    category: str
    kinds: tuple[str, ...]
    emoji: str


class _Group(Entry):
    category: str
    kinds: Kinds = ()
    emoji: str
    words: Words
    endings: Words = ()


class _Pets(Entry):
    prefixes: Words
    like: str


class _File(Entry):
    groups: tuple[_Group, ...]
    forms: Words
    pets: _Pets
    decoys: Words
    before: Words
    after: Words


@cache
def _file() -> _File:
    return load("goods", _File)


@cache
def all_goods() -> dict[str, Good]:
    """Every known good, by name."""
    return {
        word: Good(word, group.category, group.kinds, group.emoji)
        for group in _file().groups
        for word in group.words
    }


@cache
def _heads() -> dict[str, Good]:
    """What a compound can end in. An ending overrules the word itself: 水 is a drink, but …水 need not be."""
    endings = {
        ending: Good(ending, group.category, group.kinds, group.emoji)
        for group in _file().groups
        for ending in group.endings
    }
    return all_goods() | endings


@cache
def _finder() -> WordFinder[Good]:
    return WordFinder(all_goods(), _file().decoys)


def good(word: str) -> Good | None:
    """The good with exactly this name."""
    return all_goods().get(word)


def guess_good(word: str) -> Good | None:
    """The good that a noun names, known or not. Compounds are head-final, so its ending decides."""
    if known := good(word):
        return known
    head = _head(word)
    pets = _file().pets
    if word.startswith(pets.prefixes) and word not in pets.prefixes and not word.startswith(_file().decoys):
        supply = all_goods()[pets.like]
        head = head if head and head.category == supply.category else supply
    return replace(head, name=word) if head else None


def _head(word: str) -> Good | None:
    """The longest good or ending that closes an unknown word, unless a decoy is longer."""
    file = _file()
    for start in range(max(len(word) - _LONGEST_HEAD, 0), len(word)):
        tail = word[start:]
        if tail in file.decoys:
            return None
        if start and (head := _heads().get(tail)):
            return head
        if tail[-1] in file.forms and (stem := good(tail[:-1])) and (not start or len(stem.name) > 1):
            return stem
    return None


def find_goods(text: str) -> list[tuple[int, int, Good]]:
    """Start, end and good of each longest match.

    A good of one character counts only where it stands as a word: the 面 of 买点面, not that of 面试.
    """
    return list(_goods_in(text))


@lru_cache(maxsize=32)
def _goods_in(text: str) -> list[tuple[int, int, Good]]:
    found = _finder().find(text)
    if not found or all(end - start > 1 for start, end, _ in found):
        return found
    file = _file()
    starts = {start for start, _, _ in found}
    ends = {end for _, end, _ in found}

    def stands_alone(at: int) -> bool:
        opens = at in ends or not _is_han(text[at - 1 : at]) or text.endswith(file.before, 0, at)
        closes = at + 1 in starts or not _is_han(text[at + 1 : at + 2]) or text.startswith(file.after, at + 1)
        # After a figure it is a unit: 100米.
        return opens and closes and not text[at - 1 : at].isdigit()

    return [(start, end, item) for start, end, item in found if end - start > 1 or stands_alone(start)]


def _is_han(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"
