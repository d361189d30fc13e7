"""How well some words describe a memory."""

from dataclasses import dataclass
from functools import cache

from core.chinese.lexicon import categories, find_goods, find_upkeep, person_aliases, synonyms
from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.chinese.words import words
from core.dialogue import cues
from core.model.memory import Memory
from core.store.memories import subject_key

_MATCHED = 0.6


@cache
def _stand_ins() -> dict[str, frozenset[str]]:
    *classes, singles = (row.split() for row in cues.VERB_CLASSES)
    verbs = {verb for row in (*classes, singles) for verb in row}
    return {
        verb: frozenset([verb, *(other for row in classes if verb in row for other in row)]) for verb in verbs
    }


def is_verb(word: str) -> bool:
    return word in _stand_ins() or word in cues.ANY_DEED


@dataclass(frozen=True)
class Term:
    text: str
    is_person: bool = False

    @property
    def is_verb(self) -> bool:
        return not self.is_person and is_verb(self.text)

    @property
    def weight(self) -> float:
        return 0.4 if self.is_verb else 1 if self.is_person else min(len(self.text) + 1, 4) / 3


@dataclass(frozen=True)
class Description:
    """The words of a request that could name something."""

    text: str
    terms: tuple[Term, ...]

    @classmethod
    def of(cls, text: str) -> "Description":
        plain = cues.FILLER.sub(" ", normalise(text).replace("□", " "))
        terms, start = [], 0
        for begin, end in [*people_spans(plain), (len(plain), len(plain))]:
            terms += [Term(word) for word in _content_words(plain[start:begin])]
            terms += [Term(subject_key(plain[begin:end]), is_person=True)] * (end > begin)
            start = end
        return cls(plain, tuple(terms))

    def __bool__(self) -> bool:
        return any(not term.is_verb for term in self.terms)

    @property
    def search_words(self) -> list[str]:
        """Its words, and others that a memory might use for them."""
        others = (person_aliases(term.text) if term.is_person else synonyms(term.text) for term in self.terms)
        return [
            *(term.text for term in self.terms),
            *(word for group in others for word in sorted(group)[:4]),
        ]


def _content_words(text: str) -> list[str]:
    found: list[str] = []
    for word in words(text):
        if word.text in cues.SMALL_WORDS or not word.text.isalnum():
            continue
        verb, rest = word.text[0], word.text[1:]
        # The dictionary joins a verb to its result (买好) and to some objects (打电话).
        if is_verb(verb) and rest and not is_verb(word.text) and cues.HAPPENED.fullmatch(rest + "了"):
            found.append(verb)
        elif is_verb(verb) and len(rest) > 1 and word.tag[0] in "vli":
            found += [verb, rest]
        else:
            found.append(word.text)
    return found


class Candidate:
    """A memory, ready to be compared."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.summary = normalise(" ".join([memory.summary, *memory.items]))
        self.text = normalise(" ".join([self.summary, memory.source[:200], *memory.entities, *memory.people]))
        self.terms = Description.of(memory.summary[:200]).terms
        self.people = {term.text for term in self.terms if term.is_person} | set(
            map(subject_key, memory.people)
        )
        self.words = {term.text for term in self.terms} | set(map(normalise, memory.items))

    def _credit(self, term: Term) -> float:
        word = term.text
        if term.is_person:
            named = word in self.people or (
                not self.people and any(name in self.text for name in (word, *person_aliases(word)))
            )
            return float(named or any(word == one.text for one in self.terms))
        if term.is_verb:
            return float(self.is_done_by(word))
        if word in self.words or (len(word) > 1 and word in self.summary):
            return 1
        if word in (self.text if len(word) > 1 else self.summary):
            return 0.8
        if any(other in self.words or (len(other) > 1 and other in self.summary) for other in synonyms(word)):
            return 0.8
        return self._partial_credit(word)

    def _partial_credit(self, word: str) -> float:
        if len(word) > 1 and not word.isascii() and all(char in self.summary for char in word):
            return 0.8
        if any(word in categories(own) for own in self.words):
            return 0.65
        # 火车票 can be the 票 of 抢票, but on a shopping list 酱油 is not 油.
        if self.memory.kind != "purchase" and any(
            word.endswith(own) and not is_verb(own) for own in self.words
        ):
            return 0.7
        shares_a_pair = any(word[at : at + 2] in self.summary for at in range(len(word) - 1))
        return 0.6 if shares_a_pair and not word.isascii() and self.memory.kind != "purchase" else 0

    def is_done_by(self, verb: str) -> bool:
        """Whether this verb could be the doing of the thing."""
        kin = _stand_ins().get(verb) or synonyms(verb) | {verb}
        if self.memory.kind == "purchase" and "买" in kin:
            return True
        return verb in cues.ANY_DEED or any(other in self.summary for other in kin)

    def fit(self, description: Description) -> float:
        """From 0, for another thing, to 1, when each of its words is accounted for."""
        if (
            self.memory.cycle
            and (upkeep := find_upkeep(description.text))
            and upkeep == find_upkeep(self.text)
        ):
            return max(0.7, self._fit(description)) if not self._is_rival(description) else 0
        return self._fit(description)

    def _fit(self, description: Description) -> float:
        credits = {term: self._credit(term) for term in description.terms}
        things = [credit for term, credit in credits.items() if not term.is_verb and not term.is_person]
        people = [credit for term, credit in credits.items() if term.is_person]
        has_things = any(not term.is_verb and not term.is_person for term in self.terms)
        if max(things if things and has_things else things + people, default=0) < _MATCHED:
            return 0
        if (people and self.people and not any(people)) or self._is_rival(description):
            return 0
        return sum(term.weight * credit for term, credit in credits.items()) / sum(t.weight for t in credits)

    def _is_rival(self, description: Description) -> bool:
        """Both have the same head under different modifiers: 港澳通行证 against 台湾通行证."""
        mine = {head.text: before for before, head in zip(self.terms, self.terms[1:], strict=False)}
        return any(
            (other := mine.get(head.text))
            and not (head.is_verb or head.is_person or before.is_verb or other.is_verb or other.is_person)
            and before.text + head.text in description.text
            and other.text + head.text in self.summary
            and other.text not in description.text
            and not self._credit(before)
            and len(before.text) > 1
            for before, head in zip(description.terms, description.terms[1:], strict=False)
        )

    def items_in(self, description: Description) -> list[str]:
        """The items of its list that the words name."""
        goods = {description.text[start:end] for start, end, _ in find_goods(description.text)}
        named = goods | {term.text for term in description.terms if not term.is_verb}
        items = {normalise(item): item for item in self.memory.items}
        exact = {
            plain
            for plain in items
            if plain in named or (plain in description.text and not any(plain in word for word in named))
        }
        loose = {
            plain
            for word in named
            if not any(word in plain for plain in exact)
            and not any(word != good and word in good for good in goods)
            for plain in items
            if word in plain or plain in synonyms(word)
        }
        return [item for plain, item in items.items() if plain in exact | loose]
