"""A question less what speech adds to it: regional words, a last particle, an aside."""

import re

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, pattern
from core.chinese.words import words
from core.planning.people import all_people

_REGIONAL = {
    "啥子": "什么",
    "么子": "什么",
    "咋个": "怎么",
    "啷个": "怎么",
    "是好多": "是多少",
    "好多钱": "多少钱",
    "几多": "多少",
    "共有好多": "共有多少",
    "是好久": "是什么时候",
}
_REGIONAL_PARTICLES = "喃咧撒噻嗦哩伐啵嘎哟咯"
_ASKING = r"哪[儿里]?|多[少大]|什么(?:时候|地方)?|啥(?:时候)?|谁|几[点号楼]"


def in_standard_words(question: str) -> str:
    """Otherwise the 子 of 啥子 would be searched for."""
    for regional, standard in _REGIONAL.items():
        question = re.sub(f"(?<!什){regional}(?![弹女孙])", standard, question)
    return question


def plainly(question: str) -> str:
    """A second reading of the question, which ends where the asking ends."""
    question = question.replace("哪点", "哪里")
    # 什么时候过期 asks for a date, where 什么过期了 asks for a list.
    question = pattern("(?<=时候|哪天|几号|几月|多久)(?:会|就)?过期").sub("到期", question)
    plain = normalise(question)
    asking = pattern(_ASKING).search(plain)
    if not asking:
        return question
    close = pattern(rf"(?:<particle>|来着|[{_REGIONAL_PARTICLES}]|[,?!。~ ])+").search(plain, asking.end())
    if close and _is_aside(question[close.end() :]):
        return question[: close.start()] + "了" * close[0].startswith("了")
    last = question[asking.end() :]
    if len(last) == 1 and not words(last)[0].tag.startswith(("n", "v", "q", "m", "a")):
        return question[: asking.end()]
    return question


def _is_aside(tail: str) -> bool:
    """救命 is one, and so is a purpose. In 密码是多少啊邮箱的, the tail says what is meant."""
    if has(r"^[^的]{0,4}(?:想|要|打算|准备)[^的]+$|^[写做].{2,4}用\W*$", normalise(tail)):
        return not has("<wh>|[几吗]", tail)
    return not (
        has(r"<wh>|[a-z\d]|(?:的|[那这]个)\W*$", normalise(tail))
        or all_people(tail)
        or any(word.tag.startswith("n") and len(word.text) > 1 for word in words(tail))
    )
