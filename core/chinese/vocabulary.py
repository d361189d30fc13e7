"""Word classes of conversation, and patterns written over them."""

import re
from functools import cache
from pathlib import Path

from core.chinese.patterns import Vocabulary, read_yaml

_VOCABULARY = Vocabulary(lambda: read_yaml(Path(__file__).with_suffix(".yaml")))
word_class = _VOCABULARY.words


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A regular expression in which `<name>` stands for any word of that class, longest first."""
    return re.compile(_VOCABULARY.expand(source))


def has(source: str, text: str) -> bool:
    return pattern(source).search(text) is not None


def is_all(source: str, text: str) -> bool:
    return pattern(source).fullmatch(text) is not None


def blank(source: str, text: str, filler: str = "□") -> str:
    """Cover each match, keeping the text's length."""
    return pattern(source).sub(lambda found: filler * len(found[0]), text)
