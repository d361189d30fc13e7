"""People in questions and in formal sentences: full names, and roundabout words for relatives."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from core.chinese.lexicon import (
    brand_named,
    canonical_person,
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
from core.chinese.patterns import read_yaml
from core.chinese.vocabulary import has, is_all, pattern, word_class
from core.chinese.words import words
from core.model.times import Span

_FULL_NAME = (
    r"(?:欧阳|司马|上官|诸葛|司徒)?(?:(?![的是在和与跟])[一-鿿]){2,3}?(?=的|是|在|[今现]年|\d+岁|目前"
    r"|现[任在]|担任|老家|祖籍|籍贯|来自|出生|平时|业余|喜欢"
    r"|爱好|有什么|有啥|已经|多大|几岁|做什么|住|则|电话|手机|毕业|从事|就职|负责|平日|曾|早年|拥有"
    r"|身高|出任|任(?=..)|供职|年仅|对|有多|于\d|先生|女士|这个?人|[,(]|$)"
)
_OF_A_PERSON = (
    r"^(?:[今现]年(?:\d|[一-九十]+岁|多|几)|,?\d+岁|先生|女士|几岁|多大[了年岁]|担任|现任|来自"
    r"|这个?人|是?哪[里儿]人|是?做什么|有什么爱好"
    r"|的?(?:老家|家乡|籍贯|祖籍|年[龄纪]|职[务位业称]|岗位|业余|爱好|兴趣|生日|手机号))"
)
_GIVEN_NAME = (
    r"(?:[跟和与]|[提说聊][到起]过?|提过|念叨过|见[过了])([一-鿿]{2})"
    r"(?=[约做去聊说谈见吃开碰讨有都]|一[起块]|的|[吗没啥]|什么|\W*$)"
)
_TAKEN_ALONG = (
    r"(?<![皮领胶磁地迎直间链赠配发])[带陪接送]着?(?![薪宽货队头])([一-鿿]{2})"
    r"(?=[去到上回看玩吃做打逛买干练学]|放学|下[课班]|出[去门]|一[起块]|都|是?几)"
)
_LIKE_NAMES = (
    "马拉松|高尔夫|普拉提|麦克风|夏令营|安全帽|荣幸|路由器|康乃馨"
    "|[曾常时历向](?:长期|先后|多次|连续|[担出历兼]?任|[获驻]).?"
)
"""Everyday words, and adverbs that begin like a surname."""


def is_known(word: str) -> bool:
    """Whether the lexicon has it as an everyday word."""
    return bool(good(word) or synonyms(word) or categories(word) or members(word))


def all_people(text: str) -> list[Span]:
    """Where people are named, with the full names that only their place in a sentence gives away."""
    plain, spans = normalise(text), people_spans(text)
    labelled = [end for start, end in spans if plain[start:end] in kin_terms() or plain[start:end] in roles()]
    opened = (
        found.end()
        for found in pattern(
            "^(?:请问|关于|[说讲聊]{2}|(?:说|讲|介绍)一?下)?|[,。;:、 ]|叫做?|名为|[由是和与跟的]"
        ).finditer(plain)
    )
    for start in sorted({*labelled, *opened}):
        name = pattern(_FULL_NAME).match(plain, start)
        if not name and start in labelled and (end := _name_after_label(plain, start)):
            spans = [(a, b) for a, b in spans if b <= start or a >= end] + [(start, end)]
        if not name or any(a <= start and name.end() <= b for a, b in spans):
            continue
        vouched = has(_OF_A_PERSON, plain[name.end() :]) or (
            start in labelled and has("^[是在的,]", plain[name.end() :])
        )
        vouched = vouched or (
            len(words(name[0])) > 1 and has("^(?:的?电话|喜欢|多大|住)", plain[name.end() :])
        )
        vouched = vouched or (len(name[0]) == 3 and _reads_as_name(name[0]))
        if _could_be_name(name[0], vouched=vouched):
            spans = [(a, b) for a, b in spans if b <= start or a >= name.end()] + [name.span()]
    for start, end in (*_tradespeople(plain), *_titled(plain, spans)):
        if not any(a < start < b or (a == start and b >= end) for a, b in spans):
            spans = [(a, b) for a, b in spans if b <= start or a >= end] + [(start, end)]
    for given in pattern(_GIVEN_NAME).finditer(plain):
        start, end = given.span(1)
        if not any(a < end and start < b for a, b in spans) and _reads_as_given_name(given[1]):
            spans.append((start, end))
    for taken in pattern(_TAKEN_ALONG).finditer(plain):
        start, end = taken.span(1)
        if not any(a < end and start < b for a, b in spans) and _reads_as_pet_name(taken[1]):
            spans.append((start, end))
    for latin in re.finditer(
        r"(?:(?<=关于)|(?<=[过了说提夸骂])|^) ?([A-Z][a-z]{2,9})(?= ?(?:[的我你都什有么哪]|$))", text
    ):
        if latin.span(1) not in spans and not (is_known(latin[1].lower()) or brand_named(latin[1].lower())):
            spans.append(latin.span(1))
    people = (span for span in spans if not _is_nobody(plain[span[0] : span[1]]))
    return sorted(span for span in people if not _holds_a_post(plain, span, spans))


def _holds_a_post(plain: str, span: Span, spans: list[Span]) -> bool:
    """The 任 of 由某某任总监 and of 任助理工程师 is a verb, and no surname."""
    start, end = span
    beside_another = any(b == start or a == end for a, b in spans)
    return plain[start] == "任" and plain[start + 1 : end] in titles() | roles() and beside_another


def _is_nobody(name: str) -> bool:
    """A question word, or an app such as 支付宝 that begins like a surname."""
    return has(f"<wh>|几|^(?:{_LIKE_NAMES})$", name) or (len(name) == 3 and "软件" in categories(name))


def _tradespeople(plain: str) -> Iterator[Span]:
    """A surname before a trade, unless it ends another word, as 程 does in 工程监理."""
    for found in pattern("([一-鿿])<trade>").finditer(plain):
        if found[1] not in surnames() or is_all("<function>|<light>|[高全同连管包]", found[1]):
            continue
        last = words(plain[: found.end(1)])[-1].text
        if is_all("[跟和与找问给见约请]?.", last):
            yield found.span()


def _titled(plain: str, spans: list[Span]) -> Iterator[Span]:
    """A full name before a title: 方志远主任."""
    for start, end in spans:
        name = plain[max(start - 3, 0) : start]
        if plain[start:end] not in titles() or not is_all("[一-鿿]{3}", name) or name[0] not in surnames():
            continue
        opens = has("(?:^|[,。;:、 问的是和与跟由给找])$", plain[: start - 3])
        everyday = any(
            is_all("<function>|<wh>|<framing>", word.text) or (len(word.text) > 1 and is_known(word.text))
            for word in words(name)
        )
        office = has("[部科室处院校班组队店]$", name)
        if opens and not (everyday or office) and len(words(name)[0].text) == 1:
            yield start - 3, start


def _reads_as_name(name: str) -> bool:
    """Three characters that the dictionary cuts into pieces which make no phrase: 常 + 远航, 夏天 + 宇."""
    cut = words(name)
    if len(cut) == 1 or any(is_all("<function>|<light>|<wh>|<framing>", word.text) for word in cut[1:]):
        return False
    if len(cut[0].text) == 2:
        return cut[1].tag.startswith(("nr", "x")) and not is_known(cut[1].text)
    return not any(is_known(word.text) for word in cut[1:]) and not cut[0].tag.startswith(
        ("p", "v", "a", "m", "q")
    )


def _reads_as_given_name(name: str) -> bool:
    """Two characters in a person's place that are no everyday word."""
    cut = words(name)
    if name[0] in "小阿" and not is_known(name) and cut[0].tag.startswith(("nr", "x")):
        return True
    if any(is_known(word.text) or is_all("<function>|<light>|<wh>|<framing>", word.text) for word in cut):
        return False
    return len(cut) == 2 or cut[0].tag.startswith(("nr", "x"))


def _reads_as_pet_name(name: str) -> bool:
    """A doubled character or a given name, in the place of someone who is taken along."""
    if is_known(name) or has("<things>|<wh>|[了过的着我你他她]", name):
        return False
    return name[0] == name[1] or _reads_as_given_name(name)


def _could_be_name(name: str, *, vouched: bool) -> bool:
    if not (name[0] in surnames() or (name[:2] in surnames() and len(name) > 2)) or name[1:] in titles():
        return False
    if vouched:
        return not (is_known(name) or name in word_class("framing") or name in kin_terms() or name in roles())
    cut = words(name)
    if len(cut) == 1 or len(cut[0].text) > 1:
        return (
            cut[0].tag.startswith("nr")
            and not is_known(cut[0].text)
            and cut[0].text not in word_class("framing")
        )
    # Where the surname is also an everyday word (高, 周, 方), the rest must not be one.
    plain_word = any(is_known(word.text) or is_all("<function>|<light>|<measure>", word.text) for word in cut)
    return (cut[0].tag.startswith("nr") and not is_known(name[1:])) or (len(name) == 3 and not plain_word)


def _name_after_label(plain: str, start: int) -> int | None:
    """Where the name ends that follows 同事 or 岳母: on a word's end, two or three characters on."""
    cut = [word for word in words(plain) if word.end > start][:3]
    if (
        not cut
        or plain[start] not in surnames()
        or (
            len(cut[0].text) > 1
            and not cut[0].tag.startswith("nr")
            and not _reads_as_name(plain[start : start + 3])
        )
    ):
        return None
    end = None
    for word in cut:
        if (
            word.end > start + 3
            or is_all(r"<function>|<light>|[\W\da-z]+", word.text)
            or (len(word.text) > 1 and is_known(word.text))
        ):
            break
        end = word.end
    named = any(word.tag.startswith(("nr", "x")) for word in cut if end and word.end <= end)
    return end if end and end - start > 1 and (named or end - start == len(cut) == 3) else None


@cache
def _kinship() -> dict[str, str]:
    rows = read_yaml(Path(__file__).with_name("kinship.yaml"))
    return {way: relative for relative, ways in rows.items() for way in ways.split()}


def roundabout(plain: str) -> Iterator[tuple[Span, str]]:
    """Each stretch such as 哥哥的妻子, with the one word for that relative."""
    kin = "|".join(sorted(kin_terms(), key=len, reverse=True))
    for found in re.finditer(f"({kin})(?:的|他|她|家的?)({kin})", plain) if has("[的他她家]", plain) else ():
        if relative := _kinship().get(f"{canonical_person(found[1])}+{canonical_person(found[2])}"):
            yield found.span(), relative
    for way, relative in _kinship().items():
        if (at := plain.find(way)) >= 0:
            yield (at, at + len(way)), relative
