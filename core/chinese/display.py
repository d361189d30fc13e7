"""Text that fits a notification, counted as a person counts."""

import re
from functools import lru_cache

import regex

from core.chinese.words import Word, words

LIMIT = 15
ELLIPSIS = "…"

_CHARACTER = regex.compile(r"\X")
_PLAIN = re.compile("[ -~、。，：（）\\u4e00-\\u9fff]*")
"""Text in which each code point is a character, and none an emoji."""
_EMOJI = regex.compile(
    r"\p{Emoji_Presentation}|\p{Extended_Pictographic}|\p{Regional_Indicator}|.\ufe0f?\u20e3"
)
_LATIN = regex.compile(r"[!-~]{2}")
_LOOSE_ENDS = " \t\r\n,，、;；:：。(（《「“"
_LEANING_WORDS = frozenset("的和跟与把给在从对去到让要")


def length(text: str) -> int:
    """How many grapheme clusters there are."""
    return len(text) if _PLAIN.fullmatch(text) else len(_CHARACTER.findall(text))


def without_emoji(text: str) -> str:
    """The words alone."""
    if _PLAIN.fullmatch(text):
        return text.strip()
    return "".join(c for c in _CHARACTER.findall(text) if not _EMOJI.match(c)).strip()


def split_emoji(text: str) -> tuple[str, str]:
    """The words, and the emoji that ends them, if one does."""
    text = text.rstrip()
    plain = _PLAIN.match(text)
    plain_end = plain.end() if plain else 0
    if plain_end < len(text):
        last = _CHARACTER.findall(text, max(plain_end - 1, 0))[-1]
        if _EMOJI.match(last):
            return text.removesuffix(last).rstrip(), last
    return text, ""


def fit(text: str, limit: int = LIMIT) -> str:
    """One line of at most `limit` characters, with at most one emoji, at the end.

    The emoji goes first when room is short; then whole words do.
    """
    body, space, emoji = text.partition(" ")
    if body and len(text) <= limit and _PLAIN.fullmatch(body) and (not space or _is_one_emoji(emoji)):
        return text
    body, emoji = split_emoji(" ".join(text.split()))
    body = " ".join(without_emoji(body).split())
    room = limit - length(body)
    if room < 0:
        return _cut(body, limit)
    if not emoji or room == 0:
        return body
    return f"{body} {emoji}" if body and room > 1 else body + emoji


@lru_cache(maxsize=256)
def _is_one_emoji(text: str) -> bool:
    return bool(text) and split_emoji(f". {text}") == (".", text)


def _cut(text: str, limit: int) -> str:
    if limit < 1:
        return ""
    characters = _CHARACTER.findall(text)
    head = "".join(characters[: limit - 1])
    whole = [word for word in words("".join(characters[: limit * 2])) if word.end <= len(head)]
    while whole and not _may_end_on(whole[-1], text):
        whole.pop()
    # A single word longer than the limit, such as a link, can only be cut.
    return (text[: whole[-1].end] if whole else head) + ELLIPSIS


def _may_end_on(word: Word, text: str) -> bool:
    """Not on a sign, on a word that leans on the next, or inside one-on-one."""
    inside = _LATIN.fullmatch(text, word.end - 1, word.end + 1)
    return not (inside or word.text in _LEANING_WORDS or text[word.start] in _LOOSE_ENDS)
