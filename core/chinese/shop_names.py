"""Whether a shop is the one that a location trigger names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from core.chinese.lexicon import Brand, brands, canonical_person, find_places, place_kinds, saved_place_named
from core.chinese.normalise import normalise
from core.model.geo import Position, Shop

MAX_NAME_CHARS = 60
# JSON can spell half of a surrogate pair, which SQLite refuses.
_UNPRINTABLE = re.compile(r"(?:\x1b\[[0-9;]*m|[\s\x00-\x1f\x7f\ud800-\udfff])+")
_GAPS = re.compile(r"[\W_]+")
_SILENT = str.maketrans("", "", "'’`")
# Maps file one chain under neighbouring kinds, but a grocer's name on a restaurant is a coincidence.
_TRADES = (
    {"supermarket", "convenience_store", "drugstore", "pharmacy", "market", "hardware_store"},
    {"cafe", "restaurant", "bakery"},
    {"express_pickup", "post_office"},
)


def shop_name(text: str) -> str:
    """A name from a map, fit to be shown on one line."""
    return _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", text)).strip()[:MAX_NAME_CHARS]


def _plain(name: str) -> str:
    return _GAPS.sub(" ", normalise(unicodedata.normalize("NFKC", name)).translate(_SILENT)).strip()


def signs(names: Iterable[str]) -> str:
    """A shop's names in the one spelling that they are searched in."""
    return "|".join(dict.fromkeys(filter(None, map(_plain, names))))


@lru_cache(maxsize=1024)
def spellings(value: str) -> tuple[str, ...]:
    """What the signs of a brand or a named shop may hold. A kind has none."""
    if value in place_kinds():
        return ()
    brand = brands().get(value)
    return tuple(filter(None, dict.fromkeys(map(_plain, brand.names if brand else [value]))))


@lru_cache(maxsize=1024)
def _pattern(value: str) -> re.Pattern[str]:
    def whole(word: str) -> str:
        before = "(?<![a-z0-9])" * word[0].isascii()
        return before + re.escape(word) + "(?![a-z0-9])" * word[-1].isascii()

    return re.compile("|".join(map(whole, spellings(value))) or "(?!)")


def fits(value: str, shop: Shop) -> bool:
    """Whether the shop is of this kind or brand, or has this name."""
    if value in shop.kinds:
        return True
    if not _pattern(value).search(shop.signs):
        return False
    brand = brands().get(value)
    if brand is None or not shop.kinds:
        return True
    return not next((trade for trade in _TRADES if brand.kind in trade), {brand.kind}).isdisjoint(shop.kinds)


def shop_called(name: str, at: Position) -> Shop:
    """A shop known only by its name: a venue, a saved place, or where the user says that they are."""
    found = [place for _, _, place in find_places(normalise(name))]
    kinds = [place.kind for place in found if not (isinstance(place, Brand) and place.specialist)]
    chains = [place.label for place in found if isinstance(place, Brand)]
    return Shop(name, at.lat, at.lon, tuple(kinds), signs([name, *chains]))


def place_key(name: str) -> str:
    """What the names of one saved place share: 单位 is `work`, and 我妈家 is 妈妈家."""
    word = "".join(normalise(name).split())
    bare = re.sub("^(?:我们|咱们|我|咱)的?(?=.)", "", word)
    if base := saved_place_named(word) or saved_place_named(bare):
        return base
    return canonical_person(bare[:-1]) + "家" if bare.endswith("家") else bare


def saved_as(name: str, saved: Iterable[str]) -> str | None:
    """Which of a user's saved places a name means."""
    key = place_key(name)
    return next((known for known in saved if place_key(known) == key), None)
