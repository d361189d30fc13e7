"""The attributes that a question can ask for, and how a statement gives them."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

NUMBER = r"(?:\d[\d.]*|[零〇一二两三四五六七八九十百千万半]+)"


@dataclass(frozen=True)
class Aspect:
    name: str
    asks: str
    tells: str
    strict: bool = False

    @property
    def cues(self) -> list[str]:
        """Words to search for it by."""
        return [self.name, *re.findall(r"(?<=\|)[一-鿿]{2,}(?=\|)", f"|{self.tells}|")]

    def told_in(self, text: str) -> bool:
        return re.search(self.tells.replace("#", NUMBER), text) is not None


@cache
def aspects() -> tuple[Aspect, ...]:
    text = (Path(__file__).parent / "aspects.yaml").read_bytes()
    return tuple(
        Aspect(**row) for row in yaml.load(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    )
