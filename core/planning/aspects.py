"""The attributes that a question can ask for, and how a statement gives them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from core.chinese.patterns import read_yaml

NUMBER = r"(?:\d[\d.]*|[零〇一二两三四五六七八九十百千万半]+)"


@dataclass(frozen=True)
class Aspect:
    name: str
    asks: str
    tells: str
    hints: str = ""
    strict: bool = False
    traces: str = ""
    shape: str = ""
    within: str = ""

    @property
    def cues(self) -> list[str]:
        """Words to search for it by."""
        told = re.findall(r"(?<=\|)[一-鿿]{2,}(?=\|)", f"|{self.tells}|")
        return [self.name, *told, *filter(None, self.within.split("|"))]

    def told_in(self, text: str) -> float:
        """1 where the text gives it, less where it only may, and otherwise 0."""
        if re.search(self.tells.replace("#", NUMBER), text):
            return 1
        if self.shape and re.search(self.within, text) and re.search(self.shape, text):
            return 1
        return 0.6 * bool(self.hints and re.search(self.hints.replace("#", NUMBER), text))


@cache
def aspects() -> tuple[Aspect, ...]:
    return tuple(Aspect(**row) for row in read_yaml(Path(__file__).with_suffix(".yaml")))
