"""Which of the things said of a subject answers the question."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from core.chinese.normalise import normalise
from core.chinese.patterns import read_yaml
from core.chinese.secrets import find_secrets
from core.chinese.vocabulary import has
from core.planning.aspects import Aspect
from core.recall.dossiers import Dossier, Passage
from core.recall.excerpts import LOOSE, leans_on_the_rest
from core.recall.matching import KIND_OF, PART, RELATED, Sought
from core.recall.passages import Section
from core.recall.ranking import Query, gives_in

_ENOUGH = {"person": 0.33, "thing": 0.33, "part": 0.6}
_MINOR = 0.3
"""The weight of what only tips the balance."""
_WHOLE = 90
"""A passage of at most this many characters is shown whole unless one clause plainly answers."""
_FRAMING = (
    "意思",
    "情况",
    "具体",
    "方面",
    "应该",
    "一共",
    "总共",
    "至少",
    "最多",
    "配套",
    "时候",
    "产品",
    "机器",
    "设备",
    "活动",
    "会议",
    "持续",
    "大概",
    "主要",
    "官方",
)
_MANY = (
    "费用",
    "原因",
    "距离",
    "高度",
    "厚度",
    "温度",
    "成立",
    "含义",
    "负责人",
    "场地",
    "开始",
    "结束",
    "人数",
)
_FORMERLY = "曾|[以之此从]前|原[先来任]|早年|年轻时|当年|退休前|不再"


@cache
def _facets() -> tuple[Aspect, ...]:
    return tuple(Aspect(**row) for row in read_yaml(Path(__file__).with_name("facets.yaml")))


@dataclass(frozen=True)
class _Attribute:
    aspect: Aspect
    weight: float
    words: str
    """How the question put it."""

    @property
    def is_distinct(self) -> bool:
        """A product has one capacity, whatever else the question says, but many prices."""
        return self.aspect in _facets() and self.aspect.name not in _MANY

    def told_in(self, plain: str) -> float:
        """The question's own word for it counts for a little more than another."""
        told = self.aspect.told_in(plain)
        if self.words in plain and (told or re.search(f"{re.escape(self.words)}则?[是为]", plain)):
            return 1
        faint = not told and self.aspect.traces and has(self.aspect.traces, plain)
        return RELATED if faint else 0.9 * told


@dataclass
class _Asked:
    """What a question wants to know of its subject."""

    query: Query
    attributes: list[_Attribute]
    terms: list[tuple[Sought, float]]

    def weigh(self, clauses: Sequence[str]) -> float:
        """From 0 to 1, how much of it these clauses hold."""
        section, focus = Section(tuple(clauses)), self.query.focus
        parts = [(one.weight, one.told_in(section.plain)) for one in self.attributes]
        parts += [(weight, one.find(section)[0]) for one, weight in self.terms]
        if focus.wanted and not focus.aspects:
            given = gives_in(focus, section.plain) or (focus.wanted == "person" and bool(section.people))
            parts.append((2 * _MINOR if focus.wanted == "number" else _MINOR, given))
        return sum(weight * held for weight, held in parts) / sum(weight for weight, _ in parts)

    def score(self, clauses: Sequence[str]) -> float:
        """What one clause says all of beats what is spread out, and the present beats the past."""
        past = has(_FORMERLY, self.query.focus.text)
        each = (self.weigh([one]) - _MINOR * (past != has(_FORMERLY, one)) for one in clauses)
        return 0.7 * self.weigh(clauses) + 0.3 * max(each)

    def is_met(self, clauses: Sequence[str], *, throughout: bool) -> bool:
        """Every attribute is told, and the words that narrow it are borne out: some, or all `throughout`."""
        section = Section(tuple(clauses))
        needed = [one for one in self.attributes if one.weight == 1]
        named = [one for one, weight in self.terms if weight == 1]
        if not all(one.told_in(section.plain) for one in needed):
            return False
        if not named or (not throughout and any(one.is_distinct for one in needed)):
            return bool(needed) and not (throughout and self.query.focus.people)
        # One character in common, as 车 in 停车费 and 车程, is chance.
        borne = [
            held >= PART or (held >= RELATED and len(form) > 1) or _is_spread(one.term.text, clauses)
            for one in named
            for held, form in [one.find(section)]
        ]
        sizes = [len(one.term.text) for one in named]
        share = sum(size for size, held in zip(sizes, borne, strict=True) if held) / sum(sizes)
        return share >= (1 if throughout else 0.4)


def _is_spread(word: str, clauses: Sequence[str]) -> bool:
    """致辞 in 致欢迎辞, and 一桌 in 每桌."""
    spread = re.sub("^一", "[每单]", "[^，]{0,3}".join(map(re.escape, word)))
    return len(word) > 1 and not word.isascii() and re.search(spread, "，".join(clauses)) is not None


def _by_characters(asked: _Asked, dossier: Dossier) -> list[Passage]:
    """A last guess: the one passage with half the characters of what was asked, and a value of that kind."""
    focus = asked.query.focus
    chars = {char for one, weight in asked.terms if weight == 1 for char in one.term.text} - set("一每")
    if dossier.kind != "thing" or not chars or "".join(chars).isascii():
        return []
    found = []
    for passage in dossier.passages:
        section = Section(passage.clauses)
        told = all(one.told_in(section.plain) for one in asked.attributes if one.weight == 1)
        given = not focus.wanted or gives_in(focus, section.plain)
        # A character that many sentences share tells none of them apart.
        shared = [
            char
            for char in chars
            if char in section.plain and sum(char in one.entry.text for one in dossier.passages) < 3
        ]
        if told and given and len(shared) >= len(chars) / 2 and not find_secrets(passage.entry.text):
            found.append(replace(passage, score=_ENOUGH["thing"]))
    return found if len(found) < 3 else []


def _read_asked(query: Query, dossier: Dossier) -> _Asked:
    text = query.focus.text
    rest = " " * dossier.end + text[dossier.end :]
    attributes = []
    for facet in _facets():
        if found := re.search(facet.asks, rest):
            attributes.append(_Attribute(facet, 1, found[0]))
            rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
    specific = bool(attributes)
    for aspect in query.focus.aspects:
        if found := re.search(aspect.asks, text):
            taken = " " in rest[slice(*found.span())] or (specific and aspect.name in LOOSE)
            attributes.append(_Attribute(aspect, 1 if aspect.strict and not taken else _MINOR, found[0]))
    # Of a person, 私人号码 and 在医院的职位 are still their number and their post.
    narrowing = dossier.kind == "person" and any(one.weight == 1 for one in attributes)
    terms = []
    for one in query.sought:
        term = one.term
        if term.start < dossier.end or term.start >= len(text):
            terms += [(one, 0.05)] * (dossier.kind == "thing")
        elif term.text in _FRAMING or " " in rest[term.start : term.end] or (narrowing and not one.is_person):
            terms.append((one, _MINOR / 2))
        else:
            terms.append((one, term.weight))
    if not any(weight == 1 for weight in (*(one.weight for one in attributes), *(w for _, w in terms))):
        attributes = [replace(one, weight=1) for one in attributes]
    return _Asked(query, attributes, terms)


def consult(query: Query, dossier: Dossier) -> list[Passage]:
    """The passages that answer, best first and cut to the clauses that do. At most two."""
    asked = _read_asked(query, dossier)
    scored = [
        replace(one, score=asked.score(one.clauses))
        for one in reversed(dossier.passages)
        if asked.is_met(one.clauses, throughout=dossier.kind == "part") and not find_secrets(one.entry.text)
    ]
    scored.sort(key=lambda one: -one.score)
    if not scored or scored[0].score < _ENOUGH[dossier.kind]:
        return [one for one in _by_characters(asked, dossier) if sum(map(len, one.clauses)) <= _WHOLE]
    margin = 0.04 if scored[0].score >= KIND_OF else 0.12
    close = [one for one in scored[:2] if one.score >= scored[0].score - margin]
    changed = [one for one in scored if has("<changed>", normalise(one.entry.text)) and one.later]
    close = changed[:1] or close
    return [replace(one, clauses=tuple(_telling(asked, one))) for one in close]


def _telling(asked: _Asked, passage: Passage) -> Iterator[str]:
    """The clauses that plainly say all, or else the sentence."""
    scores = [asked.weigh([clause]) for clause in passage.clauses]
    best = max(scores)
    chosen = [one for one, score in zip(passage.clauses, scores, strict=True) if score >= best - 0.15]
    valued = any(one.weight == 1 and one.aspect.name not in LOOSE for one in asked.attributes) and all(
        has(r"[\d二两三四五六七八九十]|[是为].", one) for one in chosen
    )
    plain = valued and best >= max(asked.weigh(passage.clauses), KIND_OF)
    if plain and not leans_on_the_rest(normalise("，".join(chosen))):
        yield from chosen
    elif sum(map(len, passage.clauses)) <= _WHOLE:
        yield from passage.clauses
    else:
        at = scores.index(best)
        yield from (one[:_WHOLE] for one in passage.clauses[at : at + 2])
