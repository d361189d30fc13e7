"""Telling a clause that can stand by itself, such as a reason, from the name of a thing."""

from core.chinese.names import people_spans
from core.chinese.words import Word, words
from core.dialogue.requests.cues import FILLER, VOCABULARY, cue

_STANDS = cue(
    "<excuse>|<courtesy>|[了呢啦]|有点|[得的](?:厉害|慌)|临时|突然|因为|下[大小]?[雨雪]|还[能有要是得行]|就行",
    "你歇|[我你](?:再?想|再考虑|再看看|还|也|都|就|实在|得|在|正|怕|跟你|看|觉得|知道|自己|已经|刚|要|这)|人家|等[我他她等会]|等一?下",
    "(?:[疼痛累困冷热堵死]|(?<!帮)忙)$",
)
_COMPLETE = cue(
    "(?:<excuse>|<courtesy>|[了呢啦]|[得的](?:厉害|慌|很)|下[大小]?[雨雪]|[疼痛累困冷热堵死]|(?<!帮)忙"
    "|[不得][了动开完及过到上下着成](?:来|去)?|想想|跟你说|一[趟会下]儿?|路上|在.{1,3}[上里]|在(?:外[头面边地]|家))$"
)


def is_a_clause(text: str) -> bool:
    """Somewhere it denies, grades or asserts something."""
    return _STANDS.within(text) or any(_opens_a_predicate(word) for word in words(text))


def ends_a_clause(text: str) -> bool:
    """Its last words complete a predicate, so they are not the name of what is spoken of next."""
    if _COMPLETE.within(text):
        return True
    *_, before, last = (None, None, *words(text))
    if last and len(last.text) > 1 and _opens_a_predicate(last):
        return True
    return before is not None and before.text in VOCABULARY.words("before_predicate")


def names_a_thing(text: str) -> bool:
    """It has a noun of its own, and neither stands as a reason nor could be a word for any occasion."""
    vague = VOCABULARY.words("any_occasion")
    found = (word for word in words(FILLER.blank(text, " ")) if "n" in word.tag)
    nouns = [word.text for word in found if len(word.text) > 1 and word.text not in vague]
    return not is_a_clause(text.rstrip("了啦 ")) and any(not people_spans(noun) for noun in nouns)


def _opens_a_predicate(word: Word) -> bool:
    """The 不 of 不动产 and the 太 of 太极 do not."""
    if word.text in VOCABULARY.words("before_predicate"):
        return True
    return word.text[0] in "没不太很" and word.tag[0] in "vdalci"
