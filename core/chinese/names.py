"""The people that a text speaks of: kin, roles, 老张, 王总, Amy, 朵朵, 乐乐妈妈, 沈佳宁."""

import re
import string
from collections.abc import Iterator
from functools import cache, lru_cache

from core.chinese.lexicon import (
    brand_named,
    canonical_person,
    find_goods,
    good,
    kin_terms,
    roles,
    surnames,
    titles,
)
from core.chinese.lexicon.files import Entry, Words, WordSet, load
from core.chinese.normalise import normalise
from core.chinese.patterns import beginnings
from core.chinese.words import Word, words
from core.model.times import Span

_LATIN = re.compile(r"[a-z]{2,12}(?![a-z\d])")
_HONORIFIC = re.compile(r"(?:miss|mrs?|ms|dr|prof)(?![a-z])\.? ?")
_HAN_PAIR = re.compile("[\u4e00-\u9fff]{2}")
_PARENT = re.compile("[他她]?(?:爸爸?|妈妈?|爹)")
_CHILDREN = ("孩子", "宝宝")
_FAMILIAR = "老小阿大"
_DOUBLED_IN_NAMES = frozenset("朵乐豆果萌甜妞婷丽玲娜莉芳琪涵轩浩彤欣悦瑶璐佳倩茜妮媛晨阳东强军亮鹏磊凯壮")
_GLUED_VERBS = "给跟见问找和"
_LONGEST_TERM = 5


class _Signs(Entry):
    common_surnames: WordSet
    before: Words
    after: Words
    company: Words
    never_in_a_name: WordSet
    not_names: WordSet
    names_in_company: WordSet


@cache
def _signs() -> _Signs:
    return load("names", _Signs)


@cache
def _terms() -> frozenset[str]:
    return kin_terms() | roles()


@cache
def _endings() -> frozenset[str]:
    return titles() | kin_terms()


@cache
def _term_initials() -> frozenset[str]:
    return frozenset(term[0] for term in _terms() | _endings())


@cache
def _initials() -> frozenset[str]:
    """What a name can begin with, unless it is Latin, doubled (朵朵) or introduced (跟淑芬)."""
    return frozenset(word[0] for word in (*_terms(), *surnames(), *_FAMILIAR))


@cache
def _openings() -> re.Pattern[str]:
    """The characters at which a name could begin. Most texts have few, and many have none."""
    known = beginnings([*_terms(), *_FAMILIAR, *string.ascii_lowercase, *surnames()]).pattern
    company = "|".join(map(re.escape, _signs().company))
    doubled, in_company = r"(\w)(?=\1)", f".(?=.(?:{company}))"
    return re.compile(f"{known}|{doubled}|{in_company}")


def find_people(text: str) -> list[str]:
    """Each person once, as typed."""
    return list({text[start:end]: None for start, end in _spans(text)})


def people_spans(text: str) -> list[Span]:
    """Where people are named, in order."""
    return list(_spans(text))


@lru_cache(maxsize=64)
def _spans(text: str) -> tuple[Span, ...]:
    plain = normalise(text)
    starts = list(map(re.Match.start, _openings().finditer(plain)))
    if not starts:
        return ()
    reader = _Reader(text, plain)
    spans: list[Span] = []
    last = -1
    for start in starts:
        word = reader.at[start]
        if word.start < last:
            continue
        if word.start == start:
            end = reader.person_end(word, after_person=start == last)
        elif word.start == start - 1 and word.text[0] in _GLUED_VERBS:
            # The dictionary glues some verbs to what follows them: 见老 + 张.
            end = reader.person_end(Word(word.text[1:], start, word.end, "x"), after_person=False)
            end = end if end != start + 1 else None
        else:
            continue
        if end:
            spans.append((start, end))
            last = end
    return tuple(spans)


class _Reader:
    def __init__(self, text: str, plain: str) -> None:
        self.text, self.plain = text, plain
        self.at = [word for word in words(plain) for _ in word.text]
        """The word that each character is in."""
        self._signs = _signs()

    def person_end(self, word: Word, *, after_person: bool) -> int | None:
        """The end of the longest name that starts with this word, with any 妈 or 老师 after it."""
        first, second = word.text[0], self.plain[word.start + 1 : word.start + 2]
        likely = first in _initials() or first == second or "a" <= first <= "z"
        if not likely and not self._is_introduced(word.start):
            return None
        named = max(self._name_ends(word, after_person), default=None)
        term = self._word_end(word.start, _terms())
        if named and named > (term or 0):
            return self._word_end(named, _endings()) or named
        if (
            term
            and (parent := _PARENT.match(self.plain, term))
            and canonical_person(self.plain[word.start : term]) in _CHILDREN
        ):
            return parent.end()
        if term and self.plain[word.start : term] in roles():
            return self._word_end(term, _terms()) or term
        return term

    def _name_ends(self, word: Word, after_person: bool) -> Iterator[int]:
        plain, start = self.plain, word.start
        if plain[start].isascii():
            if end := self._honoured_end(start):
                yield end
            elif (latin := _LATIN.match(plain, start)) and self._is_latin_name(*latin.span()):
                yield latin.end()
            return
        pair = plain[start : start + 2]
        if not _HAN_PAIR.fullmatch(pair):
            return
        in_company = plain.startswith(self._signs.company, start + 2)
        if in_company and (pair in self._signs.names_in_company or self._is_given_name(word, pair)):
            yield start + 2
        if surnames().isdisjoint((pair[0], pair)) and pair[0] not in (*_FAMILIAR, pair[1]):
            return
        for size in (1, 2):
            if plain[start : start + size] in surnames() and (end := self._word_end(start + size, titles())):
                yield end
        if pair in self._signs.not_names:
            return
        if self._is_nickname(word, pair):
            ends = [start + 2]
        elif after_person or not plain[start - 1 : start].isalpha() or self._is_introduced(start):
            ends = list(self._full_name_ends(word, after_person))
        else:
            known = (
                word.tag.startswith("nr") and len(word.text) == 3 and pair[0] in self._signs.common_surnames
            )
            ends = [word.end] if known else []
        if ends and not self._is_a_thing(word):
            yield from ends

    def _is_a_thing(self, word: Word) -> bool:
        """A good or a brand; though after 见, 老 begins a name whatever else it could be."""
        if word.text[0] == "老" and self.plain.endswith(("见", "到", "跟"), 0, word.start):
            return False
        goods = find_goods(self.plain[word.start : word.start + 6])
        return any(at == 0 and end > 1 for at, end, _ in goods) or brand_named(word.text) is not None

    def _honoured_end(self, start: int) -> int | None:
        """Mr. Lee, Miss陈; but not MS Office."""
        title = _HONORIFIC.match(self.plain, start)
        if title is None or not (self.text[start : title.end()].istitle() or self._is_introduced(start)):
            return None
        if name := _LATIN.match(self.plain, title.end()):
            return None if name[0] in self._signs.not_names else name.end()
        return title.end() + 1 if self.plain[title.end() : title.end() + 1] in surnames() else None

    def _is_nickname(self, word: Word, pair: str) -> bool:
        """老张, 小雨, 阿凯, 朵朵."""
        start = word.start
        second = self.at[start + 1]
        overruns = second.end > start + 2
        if pair[0] in "老小" and pair[1] in surnames():
            at_theirs = self.plain[start + 2 : second.end] in ("家", "家里")
            return at_theirs or not overruns or (second.start > start and self._is_introduced(start))
        if overruns:
            return False
        cued = self._is_introduced(start) or self._is_followed(start + 2)
        if pair[0] == pair[1]:
            opens = not self.plain[start - 1 : start].isalpha() and pair[0] in _DOUBLED_IN_NAMES
            return opens or (cued and second.tag[0] not in "vduyeo")
        if pair[0] == "大":
            return cued and word.text == "大" and pair[1] in self._signs.common_surnames
        return pair[0] == "阿" or (
            pair[0] == "小" and cued and (second.tag.startswith("nr") or word.text == "小")
        )

    def _is_given_name(self, word: Word, pair: str) -> bool:
        """跟淑芬碰面: two characters that are no everyday word, where only a person could stand."""
        end, signs = word.start + 2, self._signs
        if not self.plain.endswith(signs.before, 0, word.start):
            return False
        unknown = (len(word.text) == 1 and self.at[end - 1].end == end) or (
            word.end == end and word.tag[:2] in ("nr", "nz")
        )
        return unknown and not any(c in signs.never_in_a_name for c in pair) and not good(pair)

    def _full_name_ends(self, word: Word, after_person: bool) -> Iterator[int]:
        """A surname, and one or two characters that are no everyday word, up to what follows a name."""
        start = word.start
        size = 2 if self.plain[start : start + 2] in surnames() else 1
        known = word.tag.startswith("nr") and len(word.text) > 1
        likely = surnames() if after_person else self._signs.common_surnames
        if not known and (len(word.text) > size or self.plain[start : start + size] not in likely):
            return
        for end in (start + size + 1, start + size + 2):
            given = self.plain[start + size : end]
            if (
                end > len(self.plain)
                or not given.isalpha()
                or given.isascii()
                or given[-1] in self._signs.never_in_a_name
            ):
                return
            last = self.at[end - 1]
            if last.end == end == word.end and known and (self._is_introduced(start) or len(word.text) == 3):
                yield end
            everyday = (len(last.text) > 1 and last.tag in ("n", "v", "vn", "t", "d", "f")) or good(given)
            if (
                last.end == end
                and not everyday
                and (self._is_followed(end) or not self.plain[end : end + 1].isalpha())
            ):
                yield end
                if self._is_followed(end):
                    return
        if size == 1 and self.plain[start + 1] in titles() and self._is_introduced(start):
            yield start + 2

    def _is_latin_name(self, start: int, end: int) -> bool:
        name = self.plain[start:end]
        if name in self._signs.not_names or brand_named(name) or good(name):
            return False
        titled = self._word_end(end, _endings()) is not None
        if self.text[start:end].istitle():
            return titled or self._is_introduced(start) or self._is_followed(end)
        return self.text[start:end].islower() and (titled or self._is_introduced(start))

    def _is_introduced(self, start: int) -> bool:
        return self.plain[max(start - 5, 0) : start].rstrip().endswith(self._signs.before)

    def _is_followed(self, end: int) -> bool:
        return self.plain[end : end + 5].lstrip().startswith(self._signs.after)

    def _word_end(self, start: int, terms: frozenset[str]) -> int | None:
        """The end of the longest term here that does not stop inside a longer word: 总 in 总结."""
        if self.plain[start : start + 1] not in _term_initials():
            return None
        for end in range(min(start + _LONGEST_TERM, len(self.plain)), start, -1):
            if self.plain[start:end] in terms:
                whole = self.at[end - 1].end == end
                if whole or (end - start > 1 and self.plain[end] in "家说们给的"):
                    return end
        return None
