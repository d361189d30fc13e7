"""How strongly a text holds one word of a question: as it is, by another name, or by association."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from core.chinese.lexicon import categories, good, kin_terms, members, person_aliases, roles, synonyms, titles
from core.chinese.patterns import read_yaml
from core.chinese.vocabulary import has, word_class
from core.chinese.words import words
from core.planning.focus import Term
from core.recall.passages import Section

SAME = 0.9
"""Another word for the same thing."""
KIND_OF = 0.8
PART = 0.6
RELATED = 0.45
DISTANT = 0.4
HINT = 0.3

_RANKS = "大二三四五小"
CHILDREN = ("孩子", "宝宝")
_SPOUSES = {
    "老伴": ("老公", "老婆", "爱人"),
    "爱人": ("老公", "老婆", "老伴"),
    "对象": ("老公", "老婆", "男朋友", "女朋友"),
    "老公": ("老伴",),
    "老婆": ("老伴",),
}
_NICKNAMED = ("女儿", "儿子", "爸爸", "妈妈")
_AFFIXES = frozenset("子头儿大小老")
_MOST_MEMBERS = 900
_LONGEST_PHRASE = 5


@dataclass
class Sought:
    """A term, and each form that it may take, with how much that form counts."""

    term: Term
    forms: dict[str, float]
    sound: re.Pattern[str] | None = None
    _by_strength: list[tuple[str, float]] = field(default_factory=list)

    @property
    def is_person(self) -> bool:
        return self.term.kind == "person"

    @property
    def is_child(self) -> bool:
        return self.is_person and person_aliases(self.term.text)[0] in CHILDREN

    @property
    def letters(self) -> str:
        """The characters of a short word that is sought widely."""
        word = self.term.text
        return word * (
            1 < len(word) < 5 and len(self.forms) > 1 and not word.isascii() and not self.is_person
        )

    def spellings(self, least: float) -> list[str]:
        return [form for form, strength in self.forms.items() if strength >= least]

    def find(self, section: Section) -> tuple[float, str]:
        """The strength of the best form in a section, and that form."""
        if len(self._by_strength) != len(self.forms):
            self._by_strength = sorted(self.forms.items(), key=lambda pair: (-pair[1], -len(pair[0])))
        best, found = 0.0, ""
        for form, strength in self._by_strength:
            if strength <= best:
                break
            if form in section.plain and (held := strength * self._standing(form, section)) > best:
                best, found = held, form
        if best < RELATED and self.letters and all(char in section.plain for char in self.letters):
            # 刷头 is short for 牙刷的替换头.
            best, found = RELATED, self.letters[-1]
        if not best and self.is_child:
            # Parents call their own child by a pet name.
            found = next((name for name in section.people if _is_pet_name(name)), "")
            best = PART * bool(found)
        if best < PART and self.sound and (heard := self.sound.search(section.plain)):
            return PART, heard[0]
        return best, found

    def _standing(self, form: str, section: Section) -> float:
        """How far the characters that are there really are this word: 车 in 火车票 is not."""
        if form.isascii():
            return float(
                bool(
                    re.search(
                        rf"(?<![a-z]){re.escape(form)}" + "(?![a-z])" * form[-1].isalpha(), section.plain
                    )
                )
            )
        rank = self.term.text[0] * (self.is_person and self.term.text[1:] in kin_terms())
        if (
            rank
            and rank in _RANKS
            and any(other + form in section.people for other in _RANKS if other != rank)
        ):
            # 二儿子 may be called 儿子, but is not 大儿子.
            return 0
        if self.is_person and (form in kin_terms() or form in roles()):
            return max((_same_person(form, named) for named in section.people), default=float(len(form) > 1))
        if self.is_person and any(form in _paraphrases()[name] for name in _NICKNAMED):
            # 楼下老太太 is not the user's mother.
            return float(has(f"(?:^|[,我俺咱给带陪接送跟和]|我们?家|答应){form}", section.plain))
        if (
            self.forms[form] < PART
            and len(form) > 1
            and not has(f"{re.escape(form)}(?![厅室楼馆])", section.plain)
        ):
            # 报告厅 has nothing to do with a report.
            return 0
        if len(form) > 1 or not form.isalpha():
            return 1
        holders = [word.text for word in section.words if form in word.text]
        if self.forms[form] == PART and self.term.text.startswith(form):
            # 跑了五公里 is 跑步 with another object; otherwise a first character says less.
            split = form in holders and re.search(f"{form}[了过完]", section.plain)
            return 1 if split else RELATED / PART * self._kinship(form, holders)
        return self._kinship(form, holders)

    def _kinship(self, form: str, holders: list[str]) -> float:
        """How far the words that hold one character share its sense."""
        if form in holders or (form == self.term.text and form + "子" in holders):
            return 1
        if form == self.term.text:
            verb = self.term.kind == "deed"
            return KIND_OF if any(one.endswith(form) or (verb and one[0] == form) for one in holders) else 0.5
        if form in self.term.text:
            # 租约 and 续租 are akin; 护照 and 驾照 are two of a kind.
            akin = [one for one in holders if not are_siblings(one, self.term.text)]
            place = self.term.text.index(form)
            stem = (
                self.forms[form] == KIND_OF
                or self.term.kind == "deed"
                or (len(self.term.text) == 3 and not place)
            )
            return max((1 if stem or one.index(form) != place else 0.7 for one in akin), default=0)
        return 0.75 * any(
            len(one) <= 3 and (one.endswith(form) or one[1:] in ("了", "过", "去", "到", "给", "叫"))
            for one in holders
        )


def _is_pet_name(name: str) -> bool:
    return len(name) == 2 and name not in kin_terms() and (name[0] == name[1] or name[1] in "宝仔妞")


def _same_person(form: str, named: str) -> float:
    """Whether a person in the text is the one sought: 姑妈 is not 妈, and 王姐 is nobody's sister."""
    if named == form or form not in named:
        return float(named == form)
    if form in roles() or (named.endswith(form) and named[: -len(form)] in ("我", "我的", "我家")):
        return 1
    owned = named.endswith(form) and named not in kin_terms() and form not in titles()
    return RELATED if owned else 0


@cache
def _situations() -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for row in read_yaml(Path(__file__).with_name("topics.yaml")):
        for word in row.split():
            related.setdefault(word, set()).update(row.split())
    return related


@cache
def _paraphrases() -> dict[str, dict[str, float]]:
    """For a word or a phrase, the other names of the thing, or the things that serve that purpose."""
    table = read_yaml(Path(__file__).with_name("paraphrases.yaml"))
    found: dict[str, dict[str, float]] = {}
    for things, uses in table["uses"].items():
        for use in uses.split():
            found.setdefault(use, {}).update(dict.fromkeys(things.split(), PART))
    for row in table["names"]:
        for name in row.split():
            found.setdefault(name, {}).update(dict.fromkeys(row.split(), KIND_OF))
    return found


@cache
def _useful() -> frozenset[str]:
    return frozenset(thing for things in _paraphrases().values() for thing in things)


def names_for(word: str) -> list[str]:
    """The other everyday names of a thing or a person."""
    return [name for name, held in _paraphrases().get(word, {}).items() if held == KIND_OF]


def has_uses(word: str) -> bool:
    """Whether it is a thing whose other names and purposes are listed."""
    return word in _useful()


def widen(sought: list[Sought], text: str) -> None:
    """Each piece of a phrase that the dictionary has cut (手绘 + 板) is found by what the whole means."""
    for start in range(len(text) - 1):
        for end in range(start + 2, min(start + _LONGEST_PHRASE, len(text)) + 1):
            phrase = text[start:end]
            if not (phrase in _paraphrases() or phrase in _situations() or synonyms(phrase)):
                continue
            pieces = [one for one in sought if one.term.start < end and start < one.term.end]
            if any(one.term.start <= start and end <= one.term.end for one in pieces):
                continue
            near = [other for other in _situations().get(phrase, ()) if not are_siblings(phrase, other)]
            meant = dict.fromkeys(near, RELATED) | _paraphrases().get(phrase, {})
            meant |= dict.fromkeys(synonyms(phrase), KIND_OF)
            for one in pieces:
                if start <= one.term.start and one.term.end <= end and not one.is_person:
                    one.forms |= {form: held for form, held in meant.items() if held > one.forms.get(form, 0)}


def abbreviate(sought: list[Sought]) -> None:
    """Two words side by side may have been said as one, with a character of each: 存款的单子, 存单."""
    things = [one for one in sought if not one.is_person and one.term.weight == 1]
    for left, right in pairwise(things):
        if right.term.start - left.term.end > 1 or (left.term.text + right.term.text).isascii():
            continue
        pairs = (first + second for first in left.term.text[:4] for second in right.term.text[:4])
        for short in (pair for pair in pairs if len(words(pair)) == 1 and words(pair)[0].tag == "n"):
            for one in left, right:
                one.forms.setdefault(short, PART)


@lru_cache(maxsize=4096)
def are_siblings(one: str, other: str) -> bool:
    """Two different things of one kind: to have said one is not to have said the other."""
    if one in other or other in one or other in synonyms(one):
        return False
    above_one, above_other = categories(one), categories(other)
    return bool(above_one & above_other) and one not in above_other and other not in above_one


def seek(term: Term, *, wide: bool) -> Sought:
    """With `wide` off, only the word itself and a person's aliases count."""
    forms: dict[str, float] = {}

    def add(found: Iterable[str], strength: float) -> None:
        for form in found:
            forms[form] = max(forms.get(form, 0), strength)

    word = term.text
    add([word], 1)
    if term.kind == "person":
        add([*person_aliases(word), term.also or word], 1)
        if word[1:] in titles():
            add([f"姓{word[0]}"], SAME)
    if not wide:
        return Sought(term, forms)
    for name in {word, *(person_aliases(word) if term.kind == "person" else synonyms(word))}:
        for other, strength in _paraphrases().get(name, {}).items():
            add([other], strength)
    if term.kind == "person":
        for names, strength in _other_names(word):
            add(names, strength)
            add([other for name in names if name in _NICKNAMED for other in _paraphrases()[name]], strength)
        return Sought(term, forms)
    same = {word, *synonyms(word)}
    add(same, SAME)
    add(sorted({member for name in same for member in members(name)})[:_MOST_MEMBERS], KIND_OF)
    if term.weight < 1:
        return Sought(term, forms)
    add([name for name in categories(word) if len(members(name)) < 40], RELATED)
    near = {other for name in same for other in _situations().get(name, ())}
    add([other for other in near if not are_siblings(word, other)], RELATED)
    kinds = [found for other in near if len(found := members(other)) < 40]
    add(
        [member for found in kinds for member in found if len(member) > 1 and not are_siblings(word, member)],
        DISTANT,
    )
    if len(word) == 2 and word[0] in word_class("light"):
        add(members(word[1]), PART)
    if not word.isascii() and len(word) > 1:
        for pieces, strength in _pieces(word):
            add(pieces, strength)
    return Sought(term, forms)


def _pieces(word: str) -> Iterator[tuple[Iterable[str], float]]:
    """What a compound is made of. Its end says what kind of thing it is."""
    pairs = [word[at : at + 2] for at in range(len(word) - 1)] if len(word) > 2 else []
    for part in (pair for pair in pairs if len(words(pair)) == 1):
        yield [part], PART if word.endswith(part) or len(word) > 3 else RELATED
        yield synonyms(part) | members(part), RELATED if word.endswith(part) else HINT
    if len(word) == 2 and word[1] in "子头儿":
        yield [word[0]], KIND_OF
    elif not good(word):
        empty = word_class("function") | word_class("light") | _AFFIXES
        yield [char for char in (word if len(word) == 2 else word[-1]) if char not in empty], RELATED
        if len(word) == 2 and word[0] not in empty and words(word)[0].tag.startswith(("v", "n")):
            yield [word[0]], PART
    if len(word) == 3 and words(word[0])[0].tag == "v":
        yield [word[0]], RELATED
    if len(word) > 2:
        yield _situations().get(word[-1], ()), RELATED if word[-1] in "书剧片歌戏" else DISTANT


def _other_names(name: str) -> list[tuple[list[str], float]]:
    aliases = person_aliases(name)
    if name in kin_terms():
        ranked = [rank + alias for alias in aliases for rank in _RANKS if rank + alias in kin_terms()]
        plain = person_aliases(name[1:]) if name[0] in _RANKS and name[1:] in kin_terms() else ()
        young = [other for member in members(aliases[0]) for other in person_aliases(member)]
        wider = person_aliases("孩子") if "孩子" in categories(aliases[0]) else ()
        spouses = [other for other in synonyms(name) if other in kin_terms()]
        if aliases[0] in _SPOUSES:
            spouses += [other for one in _SPOUSES[aliases[0]] for other in person_aliases(one)]
        if aliases[0] in CHILDREN:
            young += [other for one in (*CHILDREN, "儿子", "女儿") for other in person_aliases(one)]
        return [(ranked + young + spouses, KIND_OF), ([*plain, *wider], PART)]
    if name in roles():
        return [([*synonyms(name)], SAME), ([*_situations().get(name, ())], RELATED)]
    titled = [name[:at] + other for at in (1, 2) if name[at:] in titles() for other in synonyms(name[at:])]
    return [
        (titled, SAME),
        ([name[1:]] if len(name) == 3 and name[1:] not in titles() and not name.isascii() else [], KIND_OF),
    ]
