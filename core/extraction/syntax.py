"""Small questions about a phrase's grammar, which the other stages share."""

from functools import lru_cache

from core.chinese.lexicon import brand_named, find_goods, good, kind_named, online_shops
from core.chinese.words import Word
from core.extraction.phrase import QUOTED, Phrase
from core.extraction.vocabulary import Cue, word_class

_TASK_VERB = Cue("<task_verb>")
_MANNER = Cue("<manner> ?")
_COVERB = Cue("<coverb>")
_SHORTAGE = Cue("<run_out>")
_APPOINTMENT = Cue(
    "(?<=.)(?:review|demo|call|pitch)$",
    "<appointment>",
    "[开有个场的].{0,6}会$|.[^一学不机社体]会$|[^选备抢退订约排刷逃]课$",
    r"(?<![a-z])[gd]\d{2,4}次?(?=[去回到]|$)",
)
_LOCATED = Cue("^.{1,20}?(?:<put>|<move>到|在)(?!线|意|乎).{1,20}<spot>了?$")
_VERB_AND_RESULT = Cue("<task_verb>(?:<result>|一?下|起来|下来|出来|进来|进去|回去|一.)?了?")
_OPEN_END = Cue("(?:<coverb>|<manner>|<must>|[的去到在个点些我和再])$")
_BUYING = Cue("(?:再|重新|给.{1,4})?<buy>(?![的了])")
_UP_TO = Cue("上(?=趟|.{0,4}<shop_ending>|街|楼|网)")
_HIDDEN_VERB = Cue("[过对理捋顺](?:[一两]遍|一下(?!子))|用掉(?!了)")
_NO_VERB = Cue(
    "[听看].{0,5}(?:说|推荐)|看到|看见",
    "还(?:[没不有是在能会挺很好行算差剩可早]|一[个点直])",
    "来着|回头|到时|到现在|到处|点儿",
)
_COMPOUNDING = Cue("[官题本费站]|报告|记录|纪要|通知|材料|结果|名单|视频|照片|链接|总结")
_BEFORE_A_VERB = Cue(
    "(?:<audience>|<department>|一起|一块儿?|[再先]|[组部]里?|[甲乙对]方|产品|开发|设计|领导)$"
)
_TEAM = Cue("<line_of_work>(?:小?组|部门?|[科处室队]|中心)(?![长件装织合分署理])")
_FUNCTION_TAGS = tuple("uypcdrmqfeotk")


def opens_with_verb(phrase: Phrase) -> bool:
    """洗衣服, but not 洗衣液."""
    if not phrase.plain or _NO_VERB.match(phrase.plain):
        return False
    if _HIDDEN_VERB.match(phrase.plain):
        return True
    first = phrase.words[0]
    if first.text in word_class("stative") or good(first.text):
        return False
    if names_a_team(phrase):
        return False
    known = _TASK_VERB.match(phrase.plain) or _UP_TO.match(phrase.plain)
    if not ((known and phrase.breaks_at(known.end())) or is_verb(first)):
        return False
    return not any(start == 0 and end > 2 for start, end, _ in find_goods(phrase.plain[:8]))


def names_a_team(phrase: Phrase) -> bool:
    """备课组 and 采购部 open with what they do, and tell nobody to do it."""
    return _TEAM.match(phrase.plain) is not None


def is_verb(word: Word) -> bool:
    """Whether it is something to do. The dictionary takes many a verb with its object for a noun."""
    text, verbs = word.text, word_class("task_verb")
    if text in verbs or (text == text[0] * 2 and text[0] in verbs):
        return True
    if text in word_class("stative") or text in word_class("not_a_verb") or good(text):
        return False
    if text[-1] in word_class("noun_ending") and word.tag[0] != "v":
        return False
    return (
        word.tag[0] in "vnlim"
        if text[0] in word_class("plain_verb")
        else word.tag == "v" and text[0] in verbs
    )


@lru_cache(maxsize=64)
def opens_with_instruction(phrase: Phrase) -> bool:
    """A verb comes first, or 把, 给 or 跟 with more to follow, perhaps after a word such as 先 or 网上."""
    at = 0
    while not opens_with_verb(rest := phrase[at:] if at else phrase):
        coverb = _COVERB.match(rest.plain)
        if coverb and coverb[0] in "把给跟":
            return len(rest) > 2 and rest.words[0].text not in ("把手", "把握", "给力", "跟前")
        if coverb and rest.breaks_at(coverb.end()):
            return any(is_verb(word) or word.tag[0] in "vl" for word in rest.words[1:])
        manner = _MANNER.match(rest.plain)
        skipped = manner.end() if manner else _shop_end(rest.plain)
        if not skipped or at > 8:
            return False
        at += skipped
    return True


def names(phrase: Phrase) -> list[str]:
    """The words that say what it is about."""
    return [word.text for word in phrase.words if _is_name(word)]


def _is_name(word: Word) -> bool:
    text = word.text
    if text == QUOTED or text in word_class("intransitive"):
        return True
    if text in word_class("light") or _VERB_AND_RESULT.fullmatch(text) or not text.isalpha():
        return False
    if text in word_class("measure"):
        return good(text) is not None
    return not word.tag.startswith(_FUNCTION_TAGS) or good(text) is not None or text.isascii()


def has_object(phrase: Phrase) -> bool:
    """False for 得买个新的 and 记得去取, which lean on another clause."""
    return any(map(_is_name, phrase.words)) or bool(phrase.people)


def names_a_deed(phrase: Phrase) -> bool:
    """There is a verb, and something that it is done to."""
    return any(map(is_verb, phrase.words)) and has_object(phrase)


def is_complete(phrase: Phrase) -> bool:
    """Whether a clause could end here."""
    if not phrase or _OPEN_END.within(phrase.plain[-4:]):
        return False
    last = phrase.words[-1]
    return _is_name(last) or last.text in ("电话", "了")


def ends_in_verb_and_aspect(phrase: Phrase) -> bool:
    """…买了, which an object may follow."""
    if not phrase.plain.endswith("了") or len(phrase.words) < 2:
        return phrase.plain.endswith("了")
    verb = phrase.words[-2] if phrase.words[-1].text == "了" else phrase.words[-1]
    return verb.tag[0] in "vp" or is_verb(verb) or verb.text[-1] in word_class("task_verb")


def has_aspect(phrase: Phrase) -> bool:
    """Whether 了 or 过 says that it has happened."""
    return any(
        word.text == "了"
        or (word.tag == "ug" and not _goes_over(phrase, word))
        or (word.text[-1] in "了过" and word.text[:-1] in word_class("task_verb"))
        for word in phrase.words[1:]
    ) or (len(phrase) > 2 and phrase.plain[1] == "了" and phrase.plain[0] not in "为除")


def _goes_over(phrase: Phrase, word: Word) -> bool:
    """The 过 of 跟何总过预算 is itself the verb: no other stands before it, and its object follows."""
    if word.end == len(phrase) or phrase.plain[word.end] in "的了":
        return False
    front = phrase[: word.start]
    return _BEFORE_A_VERB.within(front.plain[-4:]) or any(end == len(front) for _, end in front.people)


def is_shortage(phrase: Phrase) -> bool:
    return _SHORTAGE.within(phrase.plain)


def is_located(phrase: Phrase) -> bool:
    return _LOCATED.within(phrase.plain) and not opens_with_instruction(phrase)


def is_appointment(phrase: Phrase) -> bool:
    return appointment_start(phrase) is not None


def appointment_start(phrase: Phrase) -> int | None:
    """Where a meeting, a journey or the like is named: not the 面试 of 面试官."""
    return next(
        (
            m.start()
            for m in _APPOINTMENT.finditer(phrase.plain)
            if not _COMPOUNDING.match(phrase.plain, m.end())
        ),
        None,
    )


def _shop_end(plain: str) -> int:
    """Where the shop ends in 淘宝买…, or in 在楼下买…; 0 when none comes before 买."""
    verb = _BUYING.search(plain[:12])
    if verb is None:
        return 0
    front = plain[: verb.start()].removesuffix("上").removesuffix("里")
    named = (
        front in online_shops() or front + "上" in online_shops() or brand_named(front) or kind_named(front)
    )
    return verb.start() if named or front.startswith(("在", "从")) else 0
