"""Homophones, for words that speech recognition or a keyboard got wrong."""

import json
import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def _tables() -> tuple[dict[str, list[str]], dict[str, str]]:
    """Each everyday character's readings, and the characters of each reading."""
    # Importing pypinyin would also load its phrases: a third of a second, and 50 MiB.
    spec = find_spec("pypinyin")
    assert spec and spec.origin
    table = json.loads(Path(spec.origin).with_name("pinyin_dict.json").read_bytes())
    readings: dict[str, list[str]] = {}
    spelt: dict[str, str] = {}
    for code, said in table.items():
        if (char := chr(int(code))).encode("gb2312", "ignore"):
            readings[char] = list(dict.fromkeys(map(_toneless, said.split(",")[:2])))
            spelt[readings[char][0]] = spelt.get(readings[char][0], "") + char
    return readings, spelt


def _toneless(syllable: str) -> str:
    return unicodedata.normalize("NFD", syllable).encode("ascii", "ignore").decode()


def sound_alikes(word: str) -> list[str] | None:
    """For each character of a Chinese word, all that sound like it."""
    if not 2 <= len(word) <= 6 or not re.fullmatch("[一-鿿]+", word):
        return None
    readings, spelt = _tables()
    return [char + "".join(spelt.get(said, "") for said in readings.get(char, ())) for char in word]
