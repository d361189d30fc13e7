"""How well some words describe a memory."""

import re
from functools import lru_cache
from itertools import pairwise

from core.chinese.lexicon import categories, find_goods, find_upkeep, good, person_aliases, synonyms
from core.chinese.normalise import normalise
from core.dialogue.requests import cues
from core.dialogue.requests.description import Description, Term, fits_anything, is_verb, stand_ins
from core.model.memory import Memory
from core.store.memories import subject_key

_NAMED = 0.6
"""The least credit at which a word counts as naming the memory."""
_ANOTHER_WAY = 0.7
_THEIR_OCCASION = 0.7
_CLOSE = 0.12
"""Fits this near the best are as good as it."""
_NOT_THE_DEED = re.compile("^见.{1,8}?时|提醒")
_DIRECTIONS = "回来去上下进出过"
_READ_CHARS = 200
# Each description is compared with each cycle, and reading a chore is the slow part of that.
_chore_in = lru_cache(maxsize=128)(find_upkeep)


@lru_cache(maxsize=1024)
def _read(
    summary: str, source: str, items: tuple[str, ...], entities: tuple[str, ...], people: tuple[str, ...]
) -> tuple[str, str, tuple[Term, ...], frozenset[str], frozenset[str]]:
    """A candidate's summary, text, terms, people and words. The same open memories come up over and over."""
    named = normalise(" ".join([summary, *items]))
    terms = Description.of(summary).terms
    return (
        named,
        normalise(" ".join([named, source, *entities])),
        terms,
        frozenset([*(term.text for term in terms if term.is_person), *map(subject_key, people)]),
        frozenset([*(term.text for term in terms), *map(normalise, items)]),
    )


class Candidate:
    """A memory, ready to be compared."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.summary, self.text, self.terms, self.people, self.words = _read(
            memory.summary[:_READ_CHARS],
            memory.source[:_READ_CHARS],
            tuple(memory.items),
            tuple(memory.entities),
            tuple(memory.people),
        )
        self._fits: dict[tuple[Description, bool], float] = {}

    def is_done_by(self, verb: str) -> bool:
        """Whether this verb could be the doing of the thing."""
        kin = stand_ins(verb)
        return (
            fits_anything(verb)
            or (self.memory.kind == "purchase" and "买" in kin)
            or (verb in cues.VOCABULARY.words("attend") and self._is_attended(verb))
            or (verb in cues.VOCABULARY.words("hand_over") and self._is_to_hand_over())
            or ("吃" in kin and self.summary.endswith("药") and not any(term.is_verb for term in self.terms))
            or (verb in cues.VOCABULARY.words("settle") and self._falls_due())
            # Meeting someone is when it is to be done, not the doing of it.
            or any(other in _NOT_THE_DEED.sub("", self.summary) for other in kin)
        )

    def _is_attended(self, verb: str) -> bool:
        return (
            self.memory.kind == "appointment"
            or bool(self.memory.cycle and verb == "上")
            or not any(is_verb(term.text[0]) for term in self.terms)
        )

    def _is_to_hand_over(self) -> bool:
        """给陈总初稿, in which 给 is the only verb."""
        return self.summary.startswith("给") and not any(is_verb(term.text[0]) for term in self.terms)

    def _falls_due(self) -> bool:
        """A deadline is met by handing something in, and so is a cycle that only names a bill."""
        nameless = bool(self.memory.cycle) and not any(term.is_verb for term in self.terms)
        return nameless or (self.memory.kind == "deadline" and not self.memory.items)

    def has(self, term: Term) -> bool:
        """Whether the word is its own, or another name for one."""
        return self._credit(term) > _ANOTHER_WAY

    def fit(self, description: Description, *, loosely: bool = False) -> float:
        """From 0, for another thing, to 1, when each of its words is accounted for.

        `loosely` forgives other words, such as a reason, once the thing is named.
        """
        if (fit := self._fits.get((description, loosely))) is None:
            fit = self._fits[description, loosely] = self._fit(description, loosely)
        return fit

    def _fit(self, description: Description, loosely: bool) -> float:
        credits = {term: self._credit(term) for term in description.terms}
        people = [credit for term, credit in credits.items() if term.is_person]
        if people and self.people and not any(people):
            return 0
        if any(people) and self.memory.kind == "appointment" and _is_only_their_occasion(description):
            return max(_THEIR_OCCASION, min(credits.values()))
        floor = _ANOTHER_WAY if self._is_said_another_way(description, loosely) else 0
        is_named = any(
            credit >= _NAMED and self._can_name(term, description) for term, credit in credits.items()
        )
        if not (is_named or floor) or self._is_rival(description):
            return 0
        if not is_named:
            return floor
        weight = sum(term.weight for term in credits)
        share = sum(term.weight * credit for term, credit in credits.items()) / weight
        named = (term for term, credit in credits.items() if credit >= 0.8 and not term.is_person)
        forgiven = loosely and any(len(term.text) > 1 for term in named)
        return max(floor, 0.5 + share / 2 if forgiven else share)

    def _is_said_another_way(self, description: Description, loosely: bool) -> bool:
        """剪头发 is the chore 理发; 把发理了 and 账对完了 take a two-character word apart."""
        chore = _chore_in("".join(description.text.split())) if self.memory.cycle else None
        if chore and chore == _chore_in(self.text):
            return True
        said = {term.text for term in description.terms}
        apart = not self.memory.items and any(len(own) == 2 and set(own) <= said for own in self.words)
        return apart and (loosely or len(said) < 4)

    def _can_name(self, term: Term, description: Description) -> bool:
        """A person names it only when no thing is spoken of on both sides; a verb, only if it is its own."""
        if term.is_person or term.text in self.people:
            sides = (description.terms, self.terms)
            return not all(
                any(one.is_thing and one.text not in self.people for one in side) for side in sides
            )
        is_a_head = term not in self._modifiers() and any(own.endswith(term.text) for own in self.words)
        if len(term.text) == 1 and not is_a_head:
            # The 狗 of 遛狗 is not that of 抢狗粮.
            verbs = (verb for verb, after in pairwise(description.terms) if after == term and verb.is_verb)
            return term.is_thing and all(self.is_done_by(verb.text) for verb in verbs)
        return term.is_thing or (len(term.text) > 1 and term.text in self.summary)

    def _modifiers(self) -> set[Term]:
        """The first halves of words that the dictionary has cut in two."""
        return {term for term, after in pairwise(self.terms) if after.is_thing and len(after.text) == 1}

    def _credit(self, term: Term) -> float:
        word = term.text
        if term.is_person:
            by_name = not self.people and any(name in self.text for name in (word, *person_aliases(word)))
            return float(word in self.people or word in self.words or by_name)
        if term.is_verb:
            return float(self.is_done_by(word))
        if word in self.words or (len(word) > 1 and word in self.summary):
            return 1
        if word in (self.text if len(word) > 1 else self.summary):
            return 0.95 if any(own.endswith(word) for own in self.words) else 0.8
        if any(other in self.words or (len(other) > 1 and other in self.summary) for other in synonyms(word)):
            return 0.8
        return 0 if word.isascii() else self._partial_credit(word)

    def _partial_credit(self, word: str) -> float:
        if len(word) > 1 and word.strip(_DIRECTIONS) and all(char in self.summary for char in word):
            return 0.8
        if any(word in categories(own) for own in self.words):
            return 0.65
        # 鸭子 is any kind of 鸭.
        if len(word) == 2 and word[1] in "子儿" and any(own[1:].endswith(word[0]) for own in self.words):
            return 0.7
        # 火车票 can be the 票 of 抢票; but 水费 is not the 费 of 燃气费, nor on a shopping list 酱油 the 油.
        if self.memory.kind == "purchase":
            return 0
        bare = (
            term
            for before, term in pairwise((Term("做"), *self.terms))
            if term.is_thing and not before.is_thing
        )
        modifiers = self._modifiers()
        if any(
            (word.endswith(term.text) and term not in modifiers)
            or (len(term.text) > 1 and word.startswith(term.text))
            for term in bare
        ):
            return 0.7
        return _NAMED if any(first + second in self.summary for first, second in pairwise(word)) else 0

    def _is_rival(self, description: Description) -> bool:
        """Both have the same head under different modifiers: 港澳通行证 against 台湾通行证."""
        mine = _compounds(self.terms, self.summary)
        return any(
            head in mine and mine[head].text not in description.text and not self._credit(modifier)
            for head, modifier in _compounds(description.terms, description.text).items()
        )

    def items_in(self, description: Description) -> list[str]:
        """The items of its list that the words name: exactly, or else by a part (蛋) or another name."""
        text = description.text
        goods = {text[start:end] for start, end, _ in find_goods(text)}
        named = goods | {
            term.text
            for term in description.terms
            if term.is_thing and not any(term.text in good for good in goods)
        }
        items = {normalise(item): item for item in self.memory.items}
        exact = {
            item
            for item in items
            if item in named or (item in text and not any(item in word for word in named))
        }
        loose = {
            item
            for word in named
            if not any(word in item for item in exact)
            for item in items
            if word in item or item in synonyms(word)
        }
        # Two goods said without a pause may have been taken for one, of which this is the first.
        firsts = {
            item: item[:at]
            for item in loose
            for at in range(2, len(item) - 1)
            if item[:at] in text and item[at:] not in text and good(item[at:])
        }
        return [
            typed[: len(firsts.get(item, typed))] for item, typed in items.items() if item in exact | loose
        ]


def _is_only_their_occasion(description: Description) -> bool:
    """刘总的会 and 张医生的号 are whatever is arranged with that person."""
    others = {term.text for term in description.terms if not term.is_person}
    return bool(others) and others <= cues.VOCABULARY.words("meeting")


def _compounds(terms: tuple[Term, ...], text: str) -> dict[str, Term]:
    """For each noun that stands straight after another, that other."""
    return {
        head.text: modifier
        for modifier, head in pairwise(terms)
        if modifier.is_thing
        and head.is_thing
        and len(modifier.text) > 1
        and modifier.text + head.text in text
    }


def best(
    found: list[Candidate], description: Description, least: float, *, loosely: bool = False
) -> list[Candidate]:
    """Those that fit best, and about equally."""
    fits = [(candidate.fit(description, loosely=loosely), candidate) for candidate in found]
    top = max((fit for fit, _ in fits), default=0)
    return [candidate for fit, candidate in fits if fit >= max(least, top - _CLOSE / (1 + loosely))]
