"""The machinery of the rules: a chart of everything that they can make, and the best cover of the text.

A rule's pattern is a row of symbols. A name (`hour`) is a value from words.yaml or another rule's result, and
is handed to the rule. A particle (`差`, `IN`) stands for its synonyms in words.yaml, and is not handed over.
`a|b` is either, and `a?` may be missing. A rule that returns None does not apply.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple, TypeVar

from core.chinese import numerals
from core.chinese.time.tokens import Token, allowed, new_token, openings, tokens_at

PIECE = "piece"
"""The symbol of the rules that yield `Parts`: what the rest of the package works with."""

_Build = TypeVar("_Build", bound=Callable[..., Any])
_Chart = dict[int, dict[str, list[Token]]]


class _Rule(NamedTuple):
    symbol: str
    build: Callable[..., Any]
    slots: tuple[int | None, ...] | None
    """For each argument, which of the matched tokens it is, if any. None when it simply takes them all."""


class _Node:
    """Patterns that begin alike share a path."""

    def __init__(self) -> None:
        self.next: dict[str, _Node] = defaultdict(_Node)
        self.rules: list[_Rule] = []


_ROOT = _Node()


def rule(symbol: str, *patterns: str) -> Callable[[_Build], _Build]:
    """Declare that any of the patterns makes a `symbol`, whose value the function gives."""

    def register(build: _Build) -> _Build:
        for pattern in patterns:
            elements = pattern.split()
            choices = [element.rstrip("?").split("|") + [""] * element.endswith("?") for element in elements]
            for row in product(*choices):
                node, slots, matched = _ROOT, list[int | None](), 0
                for element, chosen in zip(elements, row, strict=True):
                    if element.islower():
                        slots.append(matched if chosen else None)
                    if chosen:
                        node, matched = node.next[chosen], matched + 1
                takes_all = slots == list(range(matched))
                node.rules.append(_Rule(symbol, build, None if takes_all else tuple(slots)))
        return build

    return register


def _make(node: _Node, values: list[Any], start: int, end: int, chart: _Chart, text: str) -> list[Token]:
    """What the rules make of the tokens matched so far, alone or with those that follow."""
    made = []
    for symbol, build, slots in node.rules:
        value = (
            build(*values) if slots is None else build(*[None if at is None else values[at] for at in slots])
        )
        if value is not None and allowed(build.__name__, text, start, end):
            made.append(new_token((symbol, start, end, value)))
    if node.next and (following := chart.get(end + 1 if text[end : end + 1] == " " else end)):
        for symbol in following:
            if symbol in node.next:
                for token in following[symbol]:
                    made += _make(node.next[symbol], [*values, token.value], start, token.end, chart, text)
    return made


def _chart(text: str) -> _Chart:
    """Filled from the right, so that whatever can follow a token is known by the time it is reached."""
    chart: _Chart = {}
    for start in reversed(openings(text)):
        agenda = tokens_at(text, start)
        if not agenda:
            continue
        here: dict[str, list[Token]] = {}
        for token in agenda:
            symbol, _, end, value = token
            known = here.setdefault(symbol, [])
            if token not in known:
                known.append(token)
                if symbol in _ROOT.next:
                    agenda += _make(_ROOT.next[symbol], [value], start, end, chart, text)
        chart[start] = here
    return chart


def _worth(piece: Token) -> float:
    """Cover as much as can be covered, in as few pieces; a bare length gives way to anything."""
    size = piece.end - piece.start
    return size / 10 if "length" in piece.value else size - 0.6


def pieces(text: str) -> list[Token]:
    """The pieces of time in a normalised text, in order and not overlapping."""
    return [Token(PIECE, start, end, parts.copy()) for _, start, end, parts in _cover(text)]


@lru_cache(maxsize=8)
def _cover(text: str) -> list[Token]:
    """Kept for a moment, since one message is searched for times, lengths and periods in turn."""
    starting = {start: here[PIECE] for start, here in _chart(text).items() if PIECE in here}
    if not starting:
        return []
    # From a position, the worth of the best cover that ends there, and its last piece.
    best: dict[int, tuple[float, Token]] = {}
    previous: dict[int, Token | None] = {}
    leader: tuple[float, Token | None] = (0.0, None)
    for start in range(len(text) + 1):
        if start in best and best[start][0] > leader[0]:
            leader = best[start]
        if start not in starting or (start not in best and _splits_numeral(text, start)):
            continue
        previous[start] = leader[1]
        for piece in starting[start]:
            worth = leader[0] + _worth(piece)
            if piece.end not in best or worth > best[piece.end][0] + 1e-9:
                best[piece.end] = (worth, piece)
    cover, last = [], leader[1]
    while last:
        cover.append(last)
        last = previous[last.start]
    return cover[::-1]


def _splits_numeral(text: str, position: int) -> bool:
    return (
        position > 0
        and text[position] in numerals.CHARACTERS
        and text[position - 1] in numerals.CHARACTERS
        and not text.endswith(("千万", "万一", "统一", "张三", "李四"), 0, position)
    )
