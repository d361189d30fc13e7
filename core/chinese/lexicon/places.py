"""Kinds of place, chains, and the errands that call for one."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from core.chinese.lexicon.files import Entry, KindName, Kinds, Words, WordSet, load
from core.chinese.lexicon.matching import Cues, CueTable, WordFinder

SavedPlace = Literal["home", "work"]


@dataclass(frozen=True, slots=True)
class PlaceKind:
    """A kind of place, with the tags and codes by which maps know it."""

    kind: str
    label: str
    names: tuple[str, ...]
    emoji: str
    osm: tuple[tuple[str, str], ...]
    amap: tuple[str, ...]
    amap_keyword: str


@dataclass(frozen=True, slots=True)
class Brand:
    """A chain, and the place kind nearest to it."""

    id: str
    label: str
    names: tuple[str, ...]
    kind: str
    specialist: bool = False
    """Filed under its kind for want of a nearer one: 宜家 is no place to buy eggs."""


class _Kind(Entry):
    label: str
    names: Words
    emoji: str
    osm: Words
    amap: Words
    amap_keyword: str = ""


class _Errand(Entry):
    kinds: Kinds
    cues: Words
    unless: Words = ()


class _Places(Entry):
    kinds: dict[KindName, _Kind]
    saved: dict[SavedPlace, Words]
    online: Words
    errands: tuple[_Errand, ...]
    decoys: Words


class _Brands(Entry):
    chains: dict[KindName, dict[str, Words]]
    specialists: Words
    everyday_words: WordSet
    before: Words
    after: Words


@cache
def _places() -> _Places:
    return load("places", _Places)


@cache
def _brands() -> _Brands:
    return load("brands", _Brands)


@cache
def place_kinds() -> dict[str, PlaceKind]:
    """Every kind of place, by its English name."""
    return {
        kind: PlaceKind(
            kind,
            entry.label,
            (entry.label, *entry.names),
            entry.emoji,
            tuple((key, value) for key, _, value in (tag.partition("=") for tag in entry.osm)),
            entry.amap,
            entry.amap_keyword,
        )
        for kind, entry in _places().kinds.items()
    }


@cache
def brands() -> dict[str, Brand]:
    """Every chain, by id."""
    return {
        brand_id: Brand(
            brand_id,
            names[0],
            tuple(dict.fromkeys(name.lower() for name in names)),
            kind,
            brand_id in _brands().specialists,
        )
        for kind, chains in _brands().chains.items()
        for brand_id, names in chains.items()
    }


@cache
def _kinds_by_name() -> dict[str, PlaceKind]:
    return {name: kind for kind in place_kinds().values() for name in kind.names}


@cache
def _brands_by_name() -> dict[str, Brand]:
    return {name: brand for brand in brands().values() for name in brand.names}


def kind_named(word: str) -> PlaceKind | None:
    """The kind that a word such as 药房 or `pharmacy` names."""
    return _kinds_by_name().get(word) or place_kinds().get(word)


def brand_named(word: str) -> Brand | None:
    """The chain with this name or id."""
    return _brands_by_name().get(word) or brands().get(word)


@cache
def _finder() -> WordFinder[PlaceKind | Brand]:
    return WordFinder({**_kinds_by_name(), **_brands_by_name()}, _places().decoys)


def find_places(text: str) -> list[tuple[int, int, PlaceKind | Brand]]:
    """Start, end and meaning of each name of a kind or a chain.

    A name that is also an everyday word counts only where it reads as a place: 路过全家, not 全家出游.
    """
    if not (found := _finder().find(text)):
        return []
    file = _brands()
    return [
        (start, end, place)
        for start, end, place in found
        if text[start:end] not in file.everyday_words
        or end - start == len(text)
        or text.endswith(file.before, 0, start)
        or text.startswith(file.after, end)
    ]


@cache
def online_shops() -> frozenset[str]:
    """Words which say that something is bought online."""
    return frozenset(_places().online)


def saved_place_named(word: str) -> SavedPlace | None:
    """Whether a word means the user's home or place of work."""
    return next((place for place, names in _places().saved.items() if word in names), None)


@cache
def _errands() -> CueTable[tuple[str, ...]]:
    return CueTable((Cues(errand.cues, errand.unless), errand.kinds) for errand in _places().errands)


def errand_kinds(text: str) -> tuple[str, ...]:
    """Where an errand that is no purchase gets done (取快递, 配钥匙), best first."""
    return _errands().best(text) or ()
