"""Everyday words as data: a new word is a line in `data/`, checked when its file is first needed.

Entries are in Simplified characters and lower-case Latin letters, so text is normalised before a look-up.
"""

from core.chinese.lexicon.emoji import emoji_for
from core.chinese.lexicon.goods import Good, find_goods, good, guess_good
from core.chinese.lexicon.people import canonical_person, kin_terms, person_aliases, roles, surnames, titles
from core.chinese.lexicon.places import (
    Brand,
    PlaceKind,
    brand_named,
    brands,
    errand_kinds,
    find_places,
    kind_named,
    online_shops,
    place_kinds,
    saved_place_named,
)
from core.chinese.lexicon.thesaurus import categories, members, synonyms
from core.chinese.lexicon.upkeep import Upkeep, find_upkeep
from core.chinese.lexicon.zones import zone_of_place

__all__ = [
    "Brand",
    "Good",
    "PlaceKind",
    "Upkeep",
    "brand_named",
    "brands",
    "canonical_person",
    "categories",
    "emoji_for",
    "errand_kinds",
    "find_goods",
    "find_places",
    "find_upkeep",
    "good",
    "guess_good",
    "kin_terms",
    "kind_named",
    "members",
    "online_shops",
    "person_aliases",
    "place_kinds",
    "roles",
    "saved_place_named",
    "surnames",
    "synonyms",
    "titles",
    "zone_of_place",
]
