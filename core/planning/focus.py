"""What a question is about: its topic words, the attribute wanted, and the form of the answer."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from core.chinese.lexicon import (
    good,
    kin_terms,
    roles,
)
from core.chinese.normalise import normalise
from core.chinese.vocabulary import blank, has, is_all, pattern, word_class
from core.chinese.words import Word, words
from core.model.times import Span
from core.planning.aspects import Aspect, aspects
from core.planning.people import all_people, is_known, roundabout

Wanted = Literal["place", "time", "person", "number"]
Form = Literal["last_time", "count", "history", "next"]

ONESELF = "本人|自己(?!人)|自个儿?|自家|鄙人|阿拉(?![伯善斯])|老子(?=的)|偶(?=的)|人家(?=的)|^个人(?=的)"
"""Words for the user, besides 我."""
_ANYONE = ("先生", "大哥", "大姐", "大爷", "大妈", "小弟", "小妹")
_GADGETS = "东西|玩意|工具|机器|机子|家伙|设备|仪器"
_MOST_TERMS = 8
_EMPTY_TAGS = ("u", "y", "p", "c", "r")
_LIST_WORDS = (
    "<agenda>|<things>|<upcoming>|<said_word>|<created>"
    "|<due>|<overdue>|<happened>|<finish>|<pending>|<promise>"
    "|<decision>|<important>|<show>|<shown>|愿望|心愿|种草"
    "|重复|周期性?|循环|(?<=[没未])(?:处理|办理|落实|解决)"
)
_WHICH_PLACE = "哪一?[个间](?:房间|屋子?|城市|地区|角落)"
_WANTED: dict[Wanted, str] = {
    "time": (
        "什么时候|啥时候|何时|几时|哪一?[天年]|几点|几月|几号(?![楼线门口厅床])|(?:周|星期|礼拜)几|日期|时间"
    ),
    "place": (
        f"{_WHICH_PLACE}|哪(?![些个种款样位一本部首家只件条项])"
        "|什么地方|啥地方|何处|何地|位置|地点|几[楼层]|where"
    ),
    "person": "谁|哪位|(?:哪些|什么)人|who",
    "number": "多少|几",
}
_FORMS: dict[Form, str] = {
    "count": "(?:几|多少)[次回趟遍]|次数",
    "last_time": (
        "<last_time>(?=.*(?:时候|哪天|几号|多久|何时|时间|周几|几点))|(?:多久|多长时间|几天|多少天)没有?"
    ),
    "history": (
        "(?<![周天号月点底一二三四五六日])<earlier>(?!\\W*$"
        "|[^,]{0,3}[说提讲记聊]|手机|电脑|书|衣|同事|家具)|(?:改|换|挪|搬)之前"
    ),
    "next": "下一[个次场趟班]|下次(?![见碰遇])",
}


@dataclass(frozen=True)
class Term:
    text: str
    kind: Literal["person", "thing", "deed"]
    start: int
    weight: float = 1
    also: str = ""
    """How the question put it, where `text` is a plainer word."""

    @property
    def end(self) -> int:
        return self.start + len(self.also or self.text)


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
    def describes(self) -> bool:
        """Whether it says what a thing is for, in place of its name."""
        return has(f"[一-鿿]{{2}}(?:的[那这]一?<measure>|(?:的|那<measure>?)(?:{_GADGETS}))|用的", self.text)

    @property
    def exact(self) -> bool:
        """Whether it wants one value of one named thing, which no other thing's will do for."""
        one_value = self.locates or self.form is not None or self.wanted == "time"
        return (one_value and not self.describes) or any(one.strict for one in self.aspects)

    @property
    def wants_a_code(self) -> bool:
        """Whether it asks for the number of a flight, a seat, a parcel or the like."""
        return any(one.shape for one in self.aspects)

    @property
    def wishes(self) -> bool:
        """Whether it asks what the user wants or means to do."""
        return has("想(?!不起|起|知道|问|查)|打算|<wish>|<decision>|计划", self.text)

    @property
    def about_self(self) -> bool:
        return not self.people and has(f"[我俺](?![家们])|{ONESELF}", self.text)


def read_focus(text: str, without: Iterable[Span] = (), *, listing: bool = False) -> Focus:
    """`without` are stretches already understood, such as a period. A `listing` asks for no attribute."""
    plain = normalise(text)
    rest = plain
    for start, end in without:
        rest = rest[:start] + " " * (end - start) + rest[end:]
    terms = [
        Term(plain[start:end], "person", start)
        for start, end in all_people(re.sub("^把", " ", text))
        if rest[start:end].strip()
    ]
    # 送货的先生 is just a man.
    terms = [
        term
        for term in terms
        if not (term.text in _ANYONE and has("[^我]的$|那[位个]$", plain[: term.start]))
        and term.text not in word_class("promise")
    ]
    terms = [_with_rank(term, plain) for term in terms]
    for (start, end), relative in roundabout(plain):
        terms = [term for term in terms if not start <= term.start < end]
        terms.append(Term(relative, "person", start, also=plain[start:end]))
    for term in terms:
        rest = rest[: term.start] + " " * (term.end - term.start) + rest[term.end :]
    form = next((name for name, cue in _FORMS.items() if has(cue, rest)), None)
    wanted = next((name for name, cue in _WANTED.items() if has(cue, rest)), None)
    unit = pattern(r"(?:几|多少)(<counted>|<measure>|瓦|毫安|英寸|像素|升|平)").search(rest)
    rest = _rejoin(blank(f"(?<= )这个?人|{ONESELF}|^my ", rest, " "))
    asked = []
    for aspect in aspects():
        if found := re.search(aspect.asks, plain):
            if not rest[found.start() : found.end()].strip() or (listing and aspect.name == "期限"):
                continue
            # 哪家公司 asks where someone works only when it is about someone.
            if aspect.name == "单位" and not (terms or has("[我他她]|工作|上班|[就任供]职|任教|高就", plain)):
                continue
            # In 量尺寸的工具 it describes a thing, and is not what is asked for.
            if has(f"^用?的(?:那<measure>)?(?:{_GADGETS})", plain[found.end() :]):
                continue
            asked.append(aspect)
            rest = rest[: found.start()] + " " * len(found[0]) + rest[found.end() :]
    for cue in (
        *_FORMS.values(),
        "<last_time>|<earlier>(?=[^手电书衣同家])",
        _WANTED["time"],
        "[收搁塞藏丢扔]到?(?=哪)|跑(?=去?哪)",
        "[嗯呃]|(?<=谁)会|(?<=[么啥])活儿?\\W*$|(?<![a-z])(?:hor|la[hr]|leh|lor|meh)\\W*$",
        _WHICH_PLACE,
        "(?<![一总])共[有计](?=多少|几)",
        r"(?:几|多少|哪一?)(?:<measure>|<counted>)(?![子店院司])",
    ):
        rest = blank(cue, rest, " ")
    if listing:
        rest = blank(_LIST_WORDS, rest, " ")
    terms += _terms(blank("<wh>", blank("哪[儿里些个边]|什么样|怎么样", rest, " "), " "))
    if "多大" in plain and terms and all(term.kind == "person" or term.weight < 1 for term in terms):
        age = next(aspect for aspect in aspects() if aspect.name == "年龄")
        asked = [age if aspect.name == "尺寸" else aspect for aspect in asked]
    if (
        not (asked or wanted or any(term.weight == 1 for term in terms))
        and is_all(r"\w{1,4}", rest)
        and not has(f"{_LIST_WORDS}|<wish>|<function>|<wh>", rest)
    ):
        terms = [Term(rest, "thing", 0)]
    if any(aspect.name == "过敏" for aspect in asked):
        terms = [_as_kind_of_answer(term, plain) for term in terms]
    if len(terms) > 1:
        # In 打孔的工具 the use says it all.
        vague = pattern(f"(?:的|那<measure>?)({_GADGETS})").search(plain)
        terms = [replace(one, weight=0.4) if vague and one.text == vague[1] else one for one in terms]
    unique = {term.text: term for term in sorted(terms, key=lambda term: term.start)}
    return Focus(
        plain, tuple(unique.values())[:_MOST_TERMS], tuple(asked), wanted, unit[1] if unit else "", form
    )


def _as_kind_of_answer(term: Term, plain: str) -> Term:
    """The 药 of 对什么药过敏 need not be said of the one that it is."""
    return replace(term, weight=0.4) if plain.endswith(("什么", "啥"), 0, term.start) else term


def _with_rank(term: Term, plain: str) -> Term:
    """二儿子 is one word, though the lexicon lists only 大 and 小."""
    if term.text in ("儿子", "女儿", "闺女") and has("(?:^|[我的家])[二三四]$", plain[: term.start]):
        return Term(plain[term.start - 1 : term.end], "person", term.start - 1)
    return term


def _rejoin(text: str) -> str:
    """跑了几次步 and 理的发 split one word in two."""

    def join(found: re.Match[str]) -> str:
        whole = found[1] + found[3]
        return (whole if len(words(whole)) == 1 else found[0]).ljust(len(found[0]))

    split = r"([一-鿿])([了过]?(?:几|多少)[次回趟遍]|[过的])([一-鿿])(?=<particle>|来着|[吗没]|\W|$)"
    return pattern(split).sub(join, text)


def _is_empty(word: Word) -> bool:
    text = word.text
    return (
        not any(char.isalnum() for char in text)
        or is_all("[子们钟喃咧哦噢喔哟咯嘞撒噻]|哎[呀哟呦]?|点儿", text)
        or text in word_class("framing")
        or is_all("<things>|<said_word>|<show>|<function>", text)
        or (is_all("<function>+", text) and not word.tag.startswith("n") and not is_known(text))
        or (
            word.tag.startswith(_EMPTY_TAGS)
            and not text.isascii()
            and (len(text) > 1 or word.tag != "r")
            and not is_known(text)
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
        if text[: word.start].endswith("的") and len(word.text) > 1 and word.tag in ("d", "f"):
            # After 的 it is a noun, whatever the dictionary says: 终点, 上限.
            term = replace(term, weight=1) if has("[点限端处]$", word.text) else term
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
        or is_known(word.text)
        or not (is_known(left) or is_known(right))
    ):
        return [word]
    return [word._replace(text=left, end=word.start + 2), word._replace(text=right, start=word.start + 2)]


def _term(word: Word) -> Term:
    if word.text in _ANYONE:
        return Term(word.text, "thing", word.start, 0.4)
    if word.text in kin_terms() or word.text in roles() or is_all("[二三四](?:儿子|女儿|闺女)", word.text):
        return Term(word.text, "person", word.start)
    light = (
        word.text in word_class("light")
        or is_all("[一每半]个?(?:<measure>|月)", word.text)
        or (word.tag.startswith(("d", "f", "a", "z")) and not is_known(word.text))
    )
    verb = word.tag in ("v", "vg", "vd") and not good(word.text)
    return Term(word.text, "deed" if verb else "thing", word.start, 0.4 if light else 1)


def _one_word(left: Term, right: Term) -> bool:
    """Whether the dictionary has cut a word that it lacks: u + 盘, 保修 + 卡."""
    whole = left.text + right.text
    return is_known(whole) or (whole.isascii() and whole.isalnum())
