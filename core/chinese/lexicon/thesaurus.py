"""Words that widen a search: those that mean the same, and those that fall under a category."""

from collections.abc import Iterable, Mapping
from functools import cache

from core.chinese.lexicon.files import Entry, Words, load
from core.chinese.lexicon.goods import all_goods


class _Synonyms(Entry):
    groups: tuple[Words, ...]


class _Categories(Entry):
    categories: dict[Words, Words]


@cache
def _groups() -> dict[str, list[tuple[str, ...]]]:
    index: dict[str, list[tuple[str, ...]]] = {}
    for group in load("synonyms", _Synonyms).groups:
        for word in group:
            index.setdefault(word, []).append(group)
    return index


def synonyms(word: str) -> frozenset[str]:
    """The other words of every group that holds this one."""
    return frozenset(other for group in _groups().get(word, ()) for other in group if other != word)


@cache
def _table() -> dict[tuple[str, ...], tuple[str, ...]]:
    """The names of each category, and its members. Goods join the category that they name."""
    stock: dict[str, list[str]] = {}
    for item in all_goods().values():
        stock.setdefault(item.category, []).append(item.name)
    table = {
        names: (*words, *(word for name in names for word in stock.pop(name, ()) if word not in names))
        for names, words in load("categories", _Categories).categories.items()
    }
    return table | {(name,): tuple(words) for name, words in stock.items()}


@cache
def _below() -> dict[str, tuple[str, ...]]:
    return {name: words for names, words in _table().items() for name in names}


@cache
def _above() -> dict[str, tuple[str, ...]]:
    index: dict[str, tuple[str, ...]] = {}
    for names, words in _table().items():
        for word in words:
            index[word] = index.get(word, ()) + names
    return index


def _reach(word: str, steps: Mapping[str, Iterable[str]]) -> frozenset[str]:
    seen = {word}
    waiting = [word]
    while waiting:
        fresh = set(steps.get(waiting.pop(), ())) - seen
        seen |= fresh
        waiting += fresh
    return frozenset(seen - {word})


def members(category: str) -> frozenset[str]:
    """Members and tell-tale words, at any depth: 药 holds 止痛药, and so 布洛芬."""
    return _reach(category, _below())


def categories(word: str) -> frozenset[str]:
    """Every name of every category that holds this word, at any depth."""
    return _reach(word, _above())
