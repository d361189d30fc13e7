"""The emoji that suits a text."""

from functools import cache

from core.chinese.lexicon.files import Entry, Words, load
from core.chinese.lexicon.goods import find_goods
from core.chinese.lexicon.matching import WordFinder


class _File(Entry):
    topics: dict[str, Words]
    vague: dict[str, Words]


@cache
def _finders() -> tuple[WordFinder[str], WordFinder[str]]:
    file = load("emoji", _File)
    topics, vague = (
        WordFinder({word: emoji for emoji, words in table.items() for word in words})
        for table in (file.topics, file.vague)
    )
    return topics, vague


def emoji_for(text: str) -> str | None:
    """That of the longest topic word, else of a good, else of a vague word such as 买."""
    topics, vague = _finders()
    found = (
        topics.find(text)
        or [(start, end, item.emoji) for start, end, item in find_goods(text)]
        or vague.find(text)
    )
    return max(found, key=lambda match: match[1] - match[0])[2] if found else None
