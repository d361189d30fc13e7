"""The grammar's words, cues and look-alikes, read from the data folder on first use."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from core.chinese.calendars import festivals, load_data
from core.chinese.lazy import lazy
from core.chinese.time.parts import DayPart

_LOOK_BACK = 12
_LONGEST_WORD = 4


def _fragments(entries: Any) -> Iterator[str]:
    """A list's entries; lists nest so that YAML anchors can share them, and spaces part alternatives."""
    if isinstance(entries, list):
        for entry in entries:
            yield from _fragments(entry)
    else:
        yield from str(entries).split()


@lru_cache(maxsize=1024)
def _begins_a_word(characters: str) -> bool:
    if len(characters) < 2 or not all("\u4e00" <= char <= "\u9fff" for char in characters[:2]):
        return False
    import rjieba

    word, tag = rjieba.tag(characters, False)[0]
    return len(word) > 1 and tag not in ("m", "q", "mq")  # The dictionary lists 米宽 as a measure.


def is_noun(characters: str) -> bool:
    """Whether the dictionary takes them for a thing, and not for a place or a person that has a name."""
    import rjieba

    return all(tag.startswith("n") and tag not in ("ns", "nt") for _, tag in rjieba.tag(characters, False))


class Cue:
    """A set of words or patterns to look for beside a time. Each form is compiled when first used."""

    def __init__(self, entries: Any) -> None:
        self._source = "|".join(sorted(_fragments(entries), key=len, reverse=True)) or "(?!)"

    @lazy
    def _anywhere(self) -> re.Pattern[str]:
        return re.compile(self._source)

    @lazy
    def _opening(self) -> re.Pattern[str]:
        return re.compile(f" ?(?:{self._source})")

    @lazy
    def _closing(self) -> re.Pattern[str]:
        return re.compile(rf"(?:{self._source}) ?\Z")

    def after(self, text: str, position: int, limit: int | None = None) -> re.Match[str] | None:
        """The cue that starts at `position`, spaces aside."""
        found = self._opening.match(text, position)
        return found if found and (limit is None or found.end() <= limit) else None

    def before(self, text: str, position: int, limit: int = 0) -> re.Match[str] | None:
        """The cue that ends at `position`, spaces aside."""
        return self._closing.search(text, max(limit, position - _LOOK_BACK), position)

    def follows_as_word(self, text: str, position: int) -> bool:
        """As `after`, but a lone character that only begins another word is no cue: the 米 of 米粉."""
        if not (found := self._opening.match(text, position)):
            return False
        if len(found[0]) != 1 or not _begins_a_word(text[position : position + _LONGEST_WORD]):
            return True
        ends = range(position + 2, position + _LONGEST_WORD + 1)
        return any(self._anywhere.fullmatch(text, position, end) for end in ends)

    def within(self, text: str) -> re.Match[str] | None:
        return self._anywhere.search(text)

    def remove(self, text: str, filler: str = "") -> str:
        """The text with each character of each cue replaced by `filler`."""
        return self._anywhere.sub(lambda found: filler * len(found[0]), text)

    def fills(self, text: str) -> bool:
        """Whether the text is nothing but these cues."""
        return not text or not self.remove(text)


@dataclass(frozen=True)
class Guard:
    """What tells a time from its look-alike. lookalikes.yaml explains the fields."""

    never_after: Cue | None = None
    never_before: Cue | None = None
    only_after: Cue | None = None
    only_before: Cue | None = None
    unless_after: Cue | None = None

    def allows(self, text: str, start: int, end: int) -> bool:
        if self.unless_after and self.unless_after.before(text, start):
            return True
        if self.never_before and self.never_before.follows_as_word(text, end):
            return False
        if self.never_after and self.never_after.before(text, start):
            return False
        if not self.only_after and not self.only_before:
            return True
        return bool(
            (self.only_before and self.only_before.after(text, end))
            or (self.only_after and self.only_after.before(text, start))
        )


@cache
def _file(name: str) -> Any:
    return load_data(name)


@cache
def cue(name: str) -> Cue:
    """A list of cues.yaml."""
    return Cue(_file("cues")[name])


@cache
def any_cue(*names: str) -> Cue:
    """Several lists of cues.yaml as one."""
    return Cue([_file("cues")[name] for name in names])


def cue_table(name: str) -> dict[str, Cue]:
    """A table of lists in cues.yaml."""
    return {key: Cue(entries) for key, entries in _file("cues")[name].items()}


@cache
def masks() -> Cue:
    return Cue(_file("lookalikes")["masks"])


@cache
def guards() -> dict[str, list[Guard]]:
    """Guards by what they are for: a rule's name, a word, or `symbol:word`."""
    found = defaultdict(list)
    for row in _file("lookalikes")["guards"]:
        guard = Guard(**{key: Cue(entries) for key, entries in row.items() if key != "for"})
        for name in _fragments(row["for"]):
            found[name].append(guard)
    return dict(found)


@cache
def day_part(name: str) -> DayPart:
    return DayPart(**_file("words")["day_parts"][name])


@cache
def words() -> dict[str, list[tuple[str, Any]]]:
    """Each word, with every symbol that it can be and its value as that symbol."""
    data = _file("words")
    found: dict[str, list[tuple[str, Any]]] = defaultdict(list)
    for symbol, entries in data["particles"].items():
        for word in _fragments(entries):
            found[word.replace("_", " ")].append((symbol, None))
    for symbol, table in data["values"].items():
        for value, entries in table.items():
            for word in _fragments(entries):
                found[word.replace("_", " ")].append((symbol, value))
    for name, festival in festivals().items():
        for word in (name, *festival.also):
            found[word].append(("festival", name))
    return dict(found)
