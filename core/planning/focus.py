"""What a question is about: its topic words, the attribute wanted, and the form of the answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from core.chinese.lexicon import (
    brand_named,
    categories,
    good,
    kin_terms,
    members,
    roles,
    surnames,
    synonyms,
    titles,
)
from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.chinese.vocabulary import blank, has, is_all, pattern, word_class
from core.chinese.words import Word, words
from core.model.times import Span
from core.planning.aspects import Aspect, aspects

Wanted = Literal["place", "time", "person", "number"]
Form = Literal["last_time", "count", "history", "next"]

_MOST_TERMS = 8
_FULL_NAME = (
    r"(?:欧阳|司马|上官|诸葛|司徒)?(?:(?![的是在和与跟])[一-鿿]){2,3}?(?=的|是|在|[今现]年|\d+岁|目前|现[任在]|担任|老家|祖籍|籍贯|来自|出生|平时|业余|喜欢"
    r"|爱好|有什么|有啥|已经|多大|几岁|做什么|住|则|电话|手机|毕业|从事|就职|负责|先生|女士|[,(]|$)"
)
_OF_A_PERSON = (
    r"^(?:[今现]年(?:\d|[一-九十]+岁|多|几)|,?\d+岁|先生|女士|几岁|多大[了年岁]|担任|现任|来自|是?哪[里儿]人|是?做什么|有什么爱好"
    r"|的?(?:老家|家乡|籍贯|祖籍|年[龄纪]|职[务位业称]|岗位|业余|爱好|兴趣|生日|手机号))"
)
_EMPTY_TAGS = ("u", "y", "p", "c", "e", "o", "r")
_LIST_WORDS = (
    "<agenda>|<things>|<upcoming>|<said_word>|<created>|<due>|<overdue>|<happened>|<finish>|<pending>|<promise>"
    "|<decision>|<important>|<show>|<shown>"
)
_WANTED: dict[Wanted, str] = {
    "time": "什么时候|啥时候|何时|几时|哪一?[天年]|几点|几月|几号(?![楼线门口厅床])|(?:周|星期|礼拜)几|日期|时间",
    "place": "哪(?![些个种款样位一本部首家只件条项])|什么地方|啥地方|何处|何地|位置|地点|几[楼层]|where",
    "person": "谁|哪位|(?:哪些|什么)人|who",
    "number": "多少|几",
}
_FORMS: dict[Form, str] = {
    "count": "(?:几|多少)[次回趟遍]|次数",
    "last_time": "<last_time>(?=.*(?:时候|哪天|几号|多久|何时|时间|周几))|(?:多久|多长时间|几天|多少天)没有?",
    "history": "(?<![周天号月点底一二三四五六日])<earlier>(?!\\W*$|[^,]{0,3}[说提讲记聊]|手机|电脑|书|衣|同事|家具)|(?:改|换|挪|搬)之前",
    "next": "下一[个次场趟班]|下次(?![见碰遇])",
}


@dataclass(frozen=True)
class Term:
    text: str
    kind: Literal["person", "thing", "deed"]
    start: int
    weight: float = 1

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True)
class Focus:
    text: str
    """The question, normalised."""
    terms: tuple[Term, ...]
    aspects: tuple[Aspect, ...]
    wanted: Wanted | None
    unit: str
    """What is counted: 楼 in 几楼."""
    form: Form | None

    @property
    def people(self) -> list[str]:
        return [term.text for term in self.terms if term.kind == "person"]

    @property
    def topic(self) -> list[Term]:
        """The terms that say something by themselves."""
        return [term for term in self.terms if term.weight == 1]

    @property
    def locates(self) -> bool:
        """Whether it asks where a thing was put."""
        return (
            self.wanted == "place"
            and not self.aspects
            and has(r"[在放搁藏收存停塞丢到]哪(?:儿|里|边)?(?:去?了|来着|<particle>|\W)*$|位置", self.text)
        )

    @property
    def exact(self) -> bool:
        """Whether it wants one value of one thing, which no other thing's will do for."""
        return (
            self.locates
            or self.form is not None
            or self.wanted == "time"
            or any(one.strict for one in self.aspects)
        )

    @property
    def wishes(self) -> bool:
        """Whether it asks what the user wants or means to do."""
        return has("想(?!不起|起|知道|问|查)|打算|<wish>|<decision>|计划", self.text)

    @property
    def about_self(self) -> bool:
        return not self.people and has("我(?![家们])", self.text)


def all_people(text: str) -> list[Span]:
    """Where people are named, with the full names that only their place in a sentence gives away."""
    plain, spans = normalise(text), people_spans(text)
    labelled = [end for start, end in spans if plain[start:end] in kin_terms() or plain[start:end] in roles()]
    opened = (
        found.end()
        for found in pattern("^(?:请问|关于)?|[,。;:、 ]|叫做?|名为|[由是和与跟的]").finditer(plain)
    )
    for start in sorted({*labelled, *opened}):
        name = pattern(_FULL_NAME).match(plain, start)
        if not name or any(a <= start and name.end() <= b for a, b in spans):
            continue
        vouched = has(_OF_A_PERSON, plain[name.end() :]) or (
            start in labelled and has("^[是在的,]", plain[name.end() :])
        )
        vouched = vouched or (
            len(words(name[0])) > 1 and has("^(?:的?电话|喜欢|多大|住)", plain[name.end() :])
        )
        if _could_be_name(name[0], vouched=vouched):
            spans = [(a, b) for a, b in spans if b <= start or a >= name.end()] + [name.span()]
    for latin in re.finditer(
        r"(?:(?<=关于)|(?<=[过了])|^) ?([A-Z][a-z]{2,9})(?= ?(?:[的我你都什有么哪]|$))", text
    ):
        if latin.span(1) not in spans and not (_is_known(latin[1].lower()) or brand_named(latin[1].lower())):
            spans.append(latin.span(1))
    return sorted(span for span in spans if not has("<wh>|几", plain[span[0] : span[1]]))


def _could_be_name(name: str, *, vouched: bool) -> bool:
    if not (name[0] in surnames() or (name[:2] in surnames() and len(name) > 2)) or name[1:] in titles():
        return False
    if vouched:
        return not (
            _is_known(name) or name in word_class("framing") or name in kin_terms() or name in roles()
        )
    cut = words(name)
    if len(cut) == 1 or len(cut[0].text) > 1:
        return (
            cut[0].tag.startswith("nr")
            and not _is_known(cut[0].text)
            and cut[0].text not in word_class("framing")
        )
    # Where the surname is also an everyday word (高, 周, 方), the rest must not be one.
    plain_word = any(
        _is_known(word.text) or is_all("<function>|<light>|<measure>", word.text) for word in cut
    )
    return (cut[0].tag.startswith("nr") and not _is_known(name[1:])) or (len(name) == 3 and not plain_word)


def read_focus(text: str, without: Iterable[Span] = (), *, listing: bool = False) -> Focus:
    """`without` are stretches already understood, such as a period. A `listing` asks for no attribute."""
    plain = normalise(text)
    rest = plain
    for start, end in without:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    terms = [
        Term(plain[start:end], "person", start) for start, end in all_people(text) if rest[start:end].strip()
    ]
    for term in terms:
        rest = rest[: term.start] + " " * len(term.text) + rest[term.end :]
    form = next((name for name, cue in _FORMS.items() if has(cue, rest)), None)
    wanted = next((name for name, cue in _WANTED.items() if has(cue, rest)), None)
    unit = pattern(r"(?:几|多少)(<counted>|<measure>|瓦|毫安|英寸|像素|升|平)").search(rest)
    rest = _rejoin(rest)
    asked = []
    for aspect in aspects():
        if found := re.search(aspect.asks, plain):
            if not rest[found.start() : found.end()].strip() or (listing and aspect.name == "期限"):
                continue
            asked.append(aspect)
            rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
    for cue in (
        *_FORMS.values(),
        "<last_time>|<earlier>(?=[^手电书衣同家])",
        _WANTED["time"],
        r"(?:几|多少|哪一?)(?:<measure>|<counted>)(?![子店院司])",
    ):
        rest = blank(cue, rest, " ")
    if listing:
        rest = blank(_LIST_WORDS, rest, " ")
    terms += _terms(blank("<wh>", blank("哪[儿里些个边]|什么样|怎么样", rest, " "), " "))
    unique = {term.text: term for term in sorted(terms, key=lambda term: term.start)}
    return Focus(
        plain, tuple(unique.values())[:_MOST_TERMS], tuple(asked), wanted, unit[1] if unit else "", form
    )


def _rejoin(text: str) -> str:
    """跑了几次步 and 理的发 split one word in two."""

    def join(found: re.Match[str]) -> str:
        whole = found[1] + found[3]
        return (whole if len(words(whole)) == 1 else found[0]).ljust(len(found[0]))

    return pattern(r"([一-鿿])([了过]?(?:几|多少)[次回趟遍]|[过的])([一-鿿])(?=<particle>|来着|\W|$)").sub(
        join, text
    )


def _is_known(word: str) -> bool:
    return bool(good(word) or synonyms(word) or categories(word) or members(word))


def _is_empty(word: Word) -> bool:
    text = word.text
    return (
        not any(char.isalnum() for char in text)
        or text in word_class("framing")
        or is_all("<things>|<said_word>|<show>|<function>", text)
        or (is_all("<function>+", text) and not word.tag.startswith("n") and not _is_known(text))
        or (
            word.tag.startswith(_EMPTY_TAGS)
            and not text.isascii()
            and not _is_known(text)
            and text not in word_class("light")
        )
    )


def _terms(text: str) -> Iterator[Term]:
    found = [half for word in words(text) for half in _halves(word)]
    held: Term | None = None
    for at, word in enumerate(found):
        # 会 is a meeting where a noun is expected.
        meeting = (
            word.text == "会"
            and has(r"(?:的|个|[开有] *| )$", text[: word.start])
            and not has("^[一-鿿]", pattern("^[是在几吗要定]").sub(" ", text[word.end :]))
        )
        if _is_empty(word) and not meeting:
            continue
        if (
            (word.tag == "q" or word.text in word_class("measure"))
            and at
            and found[at - 1].text in "这那哪一几"
        ):
            continue
        term = _term(word)
        if held and held.end == term.start and _one_word(held, term):
            held = replace(held, text=held.text + term.text, kind="thing", weight=1)
            continue
        if held:
            yield held
        held = term
    if held:
        yield held


def _halves(word: Word) -> list[Word]:
    """电脑内存 is in the dictionary, but is said as two words as often as one."""
    left, right = word.text[:2], word.text[2:]
    if (
        len(right) != 2
        or word.text.isascii()
        or _is_known(word.text)
        or not (_is_known(left) or _is_known(right))
    ):
        return [word]
    return [word._replace(text=left, end=word.start + 2), word._replace(text=right, start=word.start + 2)]


def _term(word: Word) -> Term:
    if word.text in kin_terms() or word.text in roles():
        return Term(word.text, "person", word.start)
    light = word.text in word_class("light") or (
        word.tag.startswith(("d", "f", "a", "z")) and not _is_known(word.text)
    )
    verb = word.tag in ("v", "vg", "vd") and not good(word.text)
    return Term(word.text, "deed" if verb else "thing", word.start, 0.4 if light else 1)


def _one_word(left: Term, right: Term) -> bool:
    """Whether the dictionary has cut a word that it lacks: u + 盘, 保修 + 卡."""
    whole = left.text + right.text
    return _is_known(whole) or (whole.isascii() and whole.isalnum())
