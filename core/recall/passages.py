"""A text as clauses, grouped by whom they are about, to keep one person's values from another's."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache

from core.chinese.lexicon import kin_terms, roles, titles
from core.chinese.normalise import normalise
from core.chinese.words import Word, words
from core.model.times import Span
from core.planning.people import all_people

_CLAUSE = re.compile(r"(?:《[^》]{0,40}》|\([^)]{0,40}\)|(?<=\d),(?=\d{3})|[^,。;!?\n])+")
_OPENING = re.compile(
    r"(?:另外|此外|还有|而|至于|同时)?(?:(?:我们?|[他她其])(?:家|的)?)?(?:[一-鿿]{1,5}的|公司|部门|单位)?"
)
_ANAPHOR = re.compile(
    r"[给带陪帮替][他她](?!们)|[他她它其该此本]|这[款台个次场位部家套项]|整[机车]|机身|产品|设备|会议|活动|大会|届时"
)
LONGEST = 600
"""A longer text is read in stretches of about this many characters."""


@dataclass(frozen=True)
class Section:
    """Clauses with one subject."""

    clauses: tuple[str, ...]
    """As typed."""
    owner: str = ""
    """For 他妻子… or 女儿…: the opening clause of the section that says whose."""

    @cached_property
    def text(self) -> str:
        return "，".join(self.clauses)

    @cached_property
    def plain(self) -> str:
        return normalise(self.text)

    @cached_property
    def words(self) -> tuple[Word, ...]:
        return words(self.text)

    @cached_property
    def spans(self) -> list[Span]:
        return all_people(self.text)

    @cached_property
    def people(self) -> list[str]:
        return [self.plain[start:end] for start, end in self.spans]

    @property
    def subjects(self) -> list[str]:
        """The people of the opening clause."""
        return [self.plain[start:end] for start, end in self.spans if start < len(self.clauses[0])]

    @property
    def refers_back(self) -> bool:
        """Whether its subject was named in an earlier message."""
        return _ANAPHOR.match(self.plain) is not None

    def only_owns(self, name: str) -> bool:
        """Whether someone is named only as another's relative: 老陈 in 老陈的儿子."""
        follows = [self.plain[found.end() :] for found in re.finditer(re.escape(name), self.plain)]
        return bool(follows) and all(_opens_with_relative(rest) for rest in follows)


def _opens_with_relative(rest: str) -> bool:
    linked = re.match("家的?|的|他|她", rest)
    rest = rest[linked.end() :] if linked else rest
    heads = [rest[:size] for size in (1, 2, 3)]
    return bool(re.match("[长次幼独之][子女]|之[妻夫]", rest)) or any(
        (head in kin_terms() and (linked or (len(head) > 1 and head not in titles())))
        or (linked and head in roles())
        for head in heads
    )


@lru_cache(maxsize=512)
def sections(text: str) -> tuple[Section, ...]:
    plain = normalise(text)
    clauses = [text[found.start() : found.end()].strip() for found in _CLAUSE.finditer(plain)]
    clauses = [clause[at : at + LONGEST] for clause in clauses for at in range(0, len(clause), LONGEST)]
    if len(clauses) < 2:
        return (Section(tuple(clauses) or (text,)),)
    found: list[Section] = []
    held: list[str] = []
    subjects: list[str] = []
    owner = ""
    for clause in clauses:
        named = _subject(clause)
        turns = (
            named
            and (subjects or len(held) > 1)
            and not any(named in one or one in named for one in subjects)
        )
        if held and (turns or sum(map(len, held)) > LONGEST):
            found.append(Section(tuple(held), owner))
            theirs = clause[0] in "他她其" or (named in kin_terms() and not clause.startswith("我"))
            owner, held, subjects = (owner or held[0]) * theirs, [], []
        if not subjects and (named or not held):
            subjects = [normalise(clause[start:end]) for start, end in all_people(clause)]
        held.append(clause)
    return (*found, Section(tuple(held), owner))


def _subject(clause: str) -> str:
    """The person that a clause opens with, if it goes on to say something of them."""
    plain = normalise(clause)
    for start, end in all_people(clause)[:1]:
        if _OPENING.fullmatch(plain[:start]) and end < len(plain) and not re.match("[是在为和与跟给]", plain):
            # 医生说… reports on the same subject.
            return "" if re.match("说|建议|让|叮嘱", plain[end:]) else plain[start:end]
    return ""
