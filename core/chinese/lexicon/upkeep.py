"""Chores that come round by themselves, and how often they usually do."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import StringConstraints

from core.chinese.lexicon.files import Entry, Words, load
from core.chinese.lexicon.matching import Cues, CueTable


@dataclass(frozen=True, slots=True)
class Upkeep:
    """`interval` is a count and a unit: 10days, 3weeks, 6months."""

    name: str
    interval: str
    emoji: str


_Interval = Annotated[str, StringConstraints(pattern=r"^[1-9]\d*(days|weeks|months)$")]


class _File(Entry):
    chores: dict[str, tuple[_Interval, str, Words]]
    decoys: Words


@cache
def _file() -> _File:
    return load("upkeep", _File)


@cache
def _chores() -> CueTable[Upkeep]:
    return CueTable(
        (Cues((name, *cues)), Upkeep(name, interval, emoji))
        for name, (interval, emoji, cues) in _file().chores.items()
    )


def find_upkeep(text: str) -> Upkeep | None:
    """The chore that accounts for most of the text; the earlier entry wins a tie."""
    for decoy in _file().decoys:
        text = text.replace(decoy, " ")
    return _chores().best(text)
