"""A second reading, for a subject that was described at length over several messages.

Sentence by sentence, 该机… or 他… or a bare 电池容量… is about nothing. Read in order, each clause has a
subject, and only the attribute is left to match.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from core.chinese.lexicon import kin_terms, roles
from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, is_all, pattern
from core.recall.cast import Cast, Person, is_label
from core.recall.entries import Entry
from core.recall.passages import sections
from core.recall.ranking import Query, judge
from core.recall.rivals import is_rival

FORMAL = 16
"""The characters of a sentence that may be part of a description."""
_FEWEST = 4
"""So many such sentences in a sitting make it a description of something."""
_WRITTEN = "[。；]$|[于其该由均系]|为(?!什么|啥)|本[次届机品]|[现担]任"
_LONGEST_BRAND = 7
_LEAD_IN = "^(?:请问|那么?|请告诉我)?(?:我们?的?|[这那本该][个款台届次场位]?)?"
_MODEL = r"[a-z]+-?\d+[a-z\d]*(?: ?(?:pro|max|plus|mini|ultra|lite|air))?"
_OCCASION = (
    "(?:[峰大年晚展]会|研讨会|发布会|博览会|运动会|论坛|[乐术化影]节|[大比]赛|马拉松|婚礼|[程年人童]组)"
)
_PARTS = "[分主子]论坛|(?:新闻)?发布会|[欢闭开颁].晚会|[预初复决]赛"
"""Occasions that lie within a larger one."""
_THIS = "本[届次场]|[该此这]|整[个场]|为期|[上下]一?届"


@dataclass(frozen=True)
class Passage:
    """What one message says of the subject."""

    entry: Entry
    clauses: tuple[str, ...]
    score: float = 0
    later: bool = False
    """It was said after the description."""


@dataclass(frozen=True)
class Dossier:
    subject: str
    """As the question put it."""
    kind: Literal["person", "thing", "part"]
    """With `part`, the question names no subject, and all its words are to be found."""
    end: int
    """Where the question has finished naming it."""
    passages: list[Passage]
    names: tuple[str, ...] = ()


def is_written(text: str) -> bool:
    """Whether it is a full sentence of written Chinese, as a jotted note is not."""
    return len(text) >= FORMAL and has(_WRITTEN, text)


def is_description(sitting: Sequence[Entry]) -> bool:
    """Whether messages are connected prose, rather than notes that happen to follow one another."""
    formal = sum(is_written(entry.text) for entry in sitting)
    return formal >= max(_FEWEST, len(sitting) / 2)


def compile_dossier(query: Query, sitting: Sequence[Entry]) -> Dossier | None:
    """All that a sitting's messages, oldest first, say of the question's subject."""
    messages = [[clause for part in sections(entry.text) for clause in part.clauses] for entry in sitting]
    text = query.focus.text
    cast = Cast(messages, text)
    lead = pattern(_LEAD_IN).match(text)
    start = lead.end() if lead else 0
    mentions = cast.mentions(text)
    modelled = has(f"^[一-鿿]{{0,4}} ?{_MODEL}", text[start:])
    found = None if modelled else cast.asked(text) or _described(query, cast)
    # In 某某的秘书是谁 the one asked for is named in what is said of the other.
    if found and query.focus.wanted == "person" and mentions:
        owner = cast.named(text[slice(*mentions[0])]) if len(mentions) > 1 else None
        found = (owner, mentions[0][1]) if owner else found if mentions == [(start, found[1])] else None
    if found:
        person, end = found
        passages = [
            Passage(entry, own)
            for entry, clauses, subjects in zip(sitting, messages, cast.about, strict=True)
            if (own := tuple(one for one, about in zip(clauses, subjects, strict=True) if about is person))
        ]
        return Dossier(text[start:end], "person", end, passages, tuple(sorted(person.names)))
    named = [text[a:b] for a, b in mentions if a < len(text) / 2 and not modelled]
    if query.focus.about_self or any(
        name in kin_terms() or name in query.focus.people for name in named if name not in roles()
    ):
        return None
    return _of_thing(query, sitting, messages, start) or _of_whatever(query, sitting, messages)


def _of_whatever(query: Query, sitting: Sequence[Entry], messages: list[list[str]]) -> Dossier:
    """A question may name only a part of what was described: 水箱多大."""
    passages = []
    for entry, clauses in zip(sitting, messages, strict=True):
        hit = judge(query, entry)
        if not (hit.owner or is_rival(query.focus, query.sought, hit.section, hit.forms)):
            passages.append(Passage(entry, hit.section.clauses if query.focus.people else tuple(clauses)))
    return Dossier("", "part", 0, passages)


def _described(query: Query, cast: Cast) -> tuple[Person, int] | None:
    """Someone who is asked about by their post: 研究院的总工程师."""
    focus = query.focus
    asked = min(
        (one.start() for aspect in focus.aspects if (one := re.search(aspect.asks, focus.text))), default=0
    )
    terms = [term for term in focus.topic if term.end <= asked]
    if not terms or any(term.text in kin_terms() for term in terms):
        return None
    person = cast.described([term.text for term in terms])
    if person is None and len(terms) > 1 and is_label(terms[-1].text) and has("^我们?", focus.text):
        person = cast.described([terms[-1].text])
    return (person, terms[-1].end) if person else None


def _of_thing(
    query: Query, sitting: Sequence[Entry], messages: list[list[str]], start: int
) -> Dossier | None:
    """A product or an event holds the floor until another of its kind is named."""
    text = query.focus.text
    plains = [normalise(entry.text) for entry in sitting]
    parts, end = _name_of_thing(query, plains)
    if not parts:
        return None
    model = parts[0] if is_all(_MODEL, parts[0]) else ""
    introduction = next(plain for plain in plains if all(part in plain for part in parts))
    passages: list[Passage] = []
    held = introduction is plains[0] or not pattern(f"{_MODEL}|{_OCCASION}").search(plains[0])
    for entry, clauses in zip(sitting, messages, strict=True):
        own = []
        for at, clause in enumerate(clauses):
            said = normalise(clause)
            if model in pattern(_MODEL).findall(said) if model else all(part in said for part in parts):
                # What leads up to the name is about it too, unless another was named there.
                own += (
                    [] if held or pattern(_MODEL).search(normalise("".join(clauses[:at]))) else clauses[:at]
                )
                held = True
            elif _turns_away(said, introduction, model, opens=not at):
                held = False
            own += [clause] * held
        if own:
            passages.append(Passage(entry, tuple(dict.fromkeys(own))))
    return Dossier(text[start:end] * bool(model), "thing", end, passages) if len(passages) > 1 else None


def _name_of_thing(query: Query, plains: list[str]) -> tuple[list[str], int]:
    """The question's first words, as far as they name what the messages are mainly about."""
    text, terms = query.focus.text, list(query.focus.terms)
    model = pattern(_MODEL).search(text)
    if model and model.start() < _LONGEST_BRAND and not has("(?:代码|型号|编号)$", text[: model.start()]):
        return ([model[0]], model.end()) if any(model[0] in plain for plain in plains) else ([], 0)
    if occasion := pattern(_OCCASION).search(text):
        terms = [term for term in terms if term.start < occasion.end()]
    terms = [term for term in terms if not is_all(f"{_THIS}|[去届次台款]", term.text)]
    for size in range(len(terms), 0, -1):
        parts, end = [term.text for term in terms[:size]], terms[size - 1].end
        if has("[的是有在被]|<wh>", text[terms[0].start : end]) or len("".join(parts)) < 2:
            continue
        holders = [at for at, plain in enumerate(plains) if all(part in plain for part in parts)]
        introduced = holders[:1] == [0] and (len(holders) > 1 or size > 1 or len(parts[0]) > 2)
        if holders and (occasion or introduced or len(holders) > len(plains) / 3):
            return parts, end
        if occasion:
            break
    return [], 0


def _turns_away(clause: str, introduction: str, model: str, *, opens: bool) -> bool:
    """Whether a clause is about another model, another occasion, or the user's own affairs."""
    other = pattern(f"^(?:而|至于)?[一-鿿]{{0,4}} ?({_MODEL})").match(clause)
    if other and model and other[1] != model:
        brand = clause[: other.start(1)].lstrip("而至于")
        return brand in introduction
    occasion = pattern(f"^(?:而|至于|[一-鿿]{{2,10}}的)?([一-鿿]{{1,10}}?{_OCCASION})").match(clause)
    if occasion and (opens or has("^而|^至于", clause)) and not model and not has(_THIS, occasion[1]):
        return (
            occasion[1][-6:] not in introduction
            and not has("[的在于了与和及为]", occasion[1])
            and not has(f"^(?:{_PARTS})$", occasion[1])
        )
    elsewhere = pattern("(?:我(?![们司])|家里|小区|公司|单位|学校|记得|提醒|[今明昨]天)").match(clause)
    return opens and elsewhere is not None and elsewhere[0] not in introduction and not has(_WRITTEN, clause)
