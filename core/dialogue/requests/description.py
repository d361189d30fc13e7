"""The words of a request that could name something."""

from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from core.chinese.lexicon import person_aliases, synonyms
from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.chinese.words import words
from core.dialogue.requests import cues
from core.store.memories import subject_key

_TAKES_A_PERSON = tuple("给跟和向找让叫托问见还与同")
_LONGEST_CACHED = 60


@cache
def _stand_ins() -> dict[str, frozenset[str]]:
    groups = [group.split("/") for group in cues.VOCABULARY.words("same_deed")]
    verbs = {verb for group in groups for verb in group} | cues.VOCABULARY.words("other_deed")
    return {verb: frozenset([verb]).union(*(group for group in groups if verb in group)) for verb in verbs}


def stand_ins(verb: str) -> frozenset[str]:
    """The verb, and those that report the same deed."""
    return _stand_ins().get(verb) or synonyms(verb) | {verb}


def fits_anything(verb: str) -> bool:
    return verb in cues.VOCABULARY.words("any_deed")


def is_verb(word: str) -> bool:
    return word in _stand_ins() or fits_anything(word)


@dataclass(frozen=True)
class Term:
    text: str
    is_person: bool = False

    @cached_property
    def is_verb(self) -> bool:
        return not self.is_person and is_verb(self.text)

    @cached_property
    def is_thing(self) -> bool:
        return not self.is_person and not self.is_verb

    @property
    def weight(self) -> float:
        return (
            1
            if self.is_person
            else 0.4
            if self.is_verb and len(self.text) < 2
            else min(len(self.text) + 1, 4) / 3
        )


@dataclass(frozen=True)
class Description:
    text: str
    terms: tuple[Term, ...]
    bystanders: frozenset[str] = frozenset()
    """People whose own doings are told: the 室友 of 室友都交了, but not of 室友帮我交了."""

    @classmethod
    def of(cls, text: str) -> "Description":
        # Each step of aiming asks again for the request's words.
        return _remembered(text) if len(text) <= _LONGEST_CACHED else cls._read(text)

    @classmethod
    def _read(cls, text: str) -> "Description":
        said = normalise(text)
        plain = cues.FILLER.blank(said.replace("□", " "), " ")
        terms: list[Term] = []
        bystanders, start = {found[0] for found in cues.OTHERS.finditer(said)}, 0
        for begin, end in people_spans(plain):
            person = subject_key(plain[begin:end])
            terms += map(Term, _content_words(plain[start:begin]))
            is_subject, start = not said[:begin].endswith(_TAKES_A_PERSON), end
            if is_subject and (news := cues.BRINGS_NEWS.match(said, end)):
                start = news.end()  # 老板说会不开了 is not about the boss.
                continue
            terms.append(Term(person, is_person=True))
            # With the thing named first (鸡蛋婆婆买了), it is the user's own errand that was run.
            after_the_topic = any(term.is_thing for term in terms) and not said.startswith("的", end)
            in_a_reason = "了" in said[end:].rstrip("了 ")
            if is_subject and not (after_the_topic or in_a_reason) and not cues.ON_MY_BEHALF.match(said, end):
                bystanders.add(person)
        return cls(plain, (*terms, *map(Term, _content_words(plain[start:]))), frozenset(bystanders))

    def __bool__(self) -> bool:
        """A bare 买 or 做 names nothing; 复查 does, and so does the 发 of 发理了."""
        deeds = {term.text for term in self.terms if not fits_anything(term.text)}
        return len(deeds) > 1 or any(
            not term.is_verb or (len(term.text) > 1 and not fits_anything(term.text)) for term in self.terms
        )

    @property
    def search_words(self) -> list[str]:
        """Its words, and others that a memory might use for them."""
        others = (person_aliases(term.text) if term.is_person else synonyms(term.text) for term in self.terms)
        return [
            *(term.text for term in self.terms),
            *(word for group in others for word in sorted(group)[:4]),
        ]


_remembered = lru_cache(maxsize=128)(Description._read)


def _content_words(text: str) -> list[str]:
    found: list[str] = []
    for word in words(text):
        if word.text in cues.VOCABULARY.words("small") or not word.text.isalnum():
            continue
        verb, rest = word.text[0], word.text[1:]
        joined = is_verb(verb) and not is_verb(word.text)
        # The dictionary joins a verb to its result (买好) and to some objects (打电话).
        if joined and rest in cues.VOCABULARY.words("result"):
            found.append(verb)
        elif joined and len(rest) > 1 and word.tag[0] in "vli":
            found += [verb, rest]
        else:
            found.append(word.text)
    return found
