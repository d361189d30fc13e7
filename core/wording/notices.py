"""A notification's text: at most 15 characters, with at most one emoji, at the end."""

from collections.abc import Sequence
from datetime import datetime

from core.chinese.display import fit, length, split_emoji
from core.model.memory import Memory

LIMIT = 15


def headline(about: Sequence[Memory]) -> str:
    """The thing itself; for several, as many as fit, and how many there are."""
    words, emoji = split_emoji(about[0].display)
    if len(about) == 1 and not about[0].done_items:
        return _with_emoji(fit(_public(words, about[0]), LIMIT), emoji)
    things = list(dict.fromkeys(thing for memory in about for thing in _things(memory)))
    for count in range(min(len(things), LIMIT), 0, -1):
        text = "、".join(things[:count]) + (f"等{len(things)}项" if count < len(things) else "")
        if length(text) <= LIMIT:
            return _with_emoji(text, emoji)
    more = f"等{len(things)}项" * (len(things) > 1)
    return fit(things[0], LIMIT - length(more)) + more


def ahead_of(memory: Memory, start: datetime, now: datetime, *, all_day: bool) -> str:
    """The headline behind when the thing starts, as far as that fits."""
    start = start.astimezone(now.tzinfo)
    days = (start.date() - now.date()).days
    day = {0: "", 1: "明天", 2: "后天"}.get(days, f"{days}天后" if days > 0 else "")
    clock = "" if all_day or days < 0 else f"{start:%H:%M}"
    words, emoji = split_emoji(headline([memory]))
    for when in f"{day}{clock}", day:
        if when and length(text := f"{when} {words}") <= LIMIT:
            return _with_emoji(text, emoji)
    return _with_emoji(words, emoji)


def _things(memory: Memory) -> list[str]:
    things = memory.open_items if memory.kind == "purchase" or memory.done_items else []
    return [_public(thing, memory) for thing in things or [split_emoji(memory.display)[0]]]


def _public(text: str, memory: Memory) -> str:
    for secret in memory.secrets:
        text = text.replace(secret, "")
    return text.strip() or "你记的那件事"


def _with_emoji(words: str, emoji: str) -> str:
    return next(
        (text for text in (f"{words} {emoji}".strip(), words + emoji) if length(text) <= LIMIT), words
    )
