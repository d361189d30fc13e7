"""A question inside a clause that asks Kept nothing: one to be found out, one reported, one left open."""

from datetime import datetime

from core.extraction import syntax, tidy
from core.extraction.phrase import TIME
from core.extraction.reading import Reading
from core.extraction.vocabulary import Cue

_QUESTION_WORD = Cue("<question_word>", "(?P<either>.)不(?P=either)", "没有?$", "吗")
_TO_KEPT = Cue("^(?:你|您|请问|帮我|给我(?![爸妈])|告诉我|我想[问知])|来着")
_ASKED = Cue("[?吗呢]$")
_AGENDA = Cue("<agenda>")
_OPENING = "(?:我自己|自己|<manner>|回去|回家|想办法|去[^看查问]{1,6}?|跟[^看查问]{1,6}?|把.{1,10}?拿去)*?"
_FINDING_OUT = Cue(
    f"{_OPENING}(?P<verb><finding_out>)(?P<softened>一?下|一眼|一遍|一?(?P=verb)|[好出])?+(?![了过的到])(?=...)"
)
_MAKING_SURE = Cue("(?:须|<must>)?<making_sure>(?![了过的没])")
_ASKING = Cue("(?P<verb><asking>)(?:(?P=verb)|一?下)?(?![了过的题卷诊我你])")
_ON_AN_OCCASION = Cue(
    "(?:下次|下回|等).{1,10}?(?=<asking>|<finding_out>)|.{2,10}?(?:的时候|时|之前)|.{0,6}会上"
)
_DUTY = Cue("我?(?:得|须|必须|还得)")
_RINGING = Cue("给.{1,6}?[打发]个?(?:电话|消息|微信)")
_REPORTED = Cue(
    "被?(?P<who>[^问]{1,8}?)(?:刚才?|又|还|[打来]{1,2}电话来?|在.{1,4}里)?(?:问(?:了(?=我))?|打听)[我咱]?们?:?+"
    "(?![了过的题卷诊问下起到]|一下|我|(?:什么|啥|哪些|谁|几).{0,2}$)..."
)
_NO_ASKER = Cue("(?:[我你您请想要得该去再没顾访疑学提]|帮我|帮忙)$")
_LEFT_OPEN = Cue("^.{0,4}<undecided>", "..(?:<left_open>|<cleared_up>)$", "^.{0,4}<heading>:")


def is_only_told(r: Reading) -> bool:
    """房东问几号交租, 去哪玩还没定."""
    plain = r.body.plain
    if _TO_KEPT.within(plain):
        return False
    if _LEFT_OPEN.within(plain):
        return not (_ASKED.within(r.said) or _AGENDA.within(plain) or _asks_which(plain))
    reported = _REPORTED.match(plain)
    if reported is None or _NO_ASKER.within(reported["who"]) or _QUESTION_WORD.within(reported["who"]):
        return False
    who = r.body[slice(*reported.span("who"))]
    if syntax.opens_with_instruction(who) or _ON_AN_OCCASION.match(plain[: len(who) + 1]):
        return False
    return bool(who.people) or any(word.tag[0] in "nre" or word.text == "有人" for word in who.words)


def _asks_which(plain: str) -> bool:
    """还有哪些没定 asks for the things that are open."""
    return any(words in plain for words in ("哪些", "有什么", "有啥", "什么还", "啥还"))


def is_to_find_out(r: Reading, now: datetime) -> bool:
    """月底算算花了多少; but 算算这个月花了多少 asks Kept."""
    plain = r.body.plain
    if _TO_KEPT.within(plain) or _ASKED.within(r.said) or _AGENDA.within(plain):
        return False
    if _MAKING_SURE.match(plain):
        return True
    occasion = _ON_AN_OCCASION.match(plain)
    front = occasion or _RINGING.match(plain)
    deed = tidy.instruction(r.body[front.end() :]) if front else r.deed
    verb = _ASKING.match(deed.plain) or _FINDING_OUT.match(deed.plain)
    if verb is None or _QUESTION_WORD.within(plain[: front.end()] if front else ""):
        return False
    # In 明天看什么电影 the question word is the verb's own object.
    asks = _QUESTION_WORD.search(deed.plain, verb.end())
    bare = verb.end() == verb.end("verb")
    if asks is None or (
        bare and (asks.start() == verb.end() or verb["verb"] in "看查算数列量称测盘估理搜翻找比对学试")
    ):
        return False
    return bool(front or _DUTY.match(plain)) or _is_set_ahead(r, verb["verb"], now)


def _is_set_ahead(r: Reading, verb: str, now: datetime) -> bool:
    """A time to come stands before the verb, and so dates the deed and not what it is about."""
    when, before = r.when, r.said.partition(verb)[0]
    if when is None or when.past or when.start is None or TIME not in before or f"{TIME}的" in before:
        return False
    return when.start.date() > now.date() or when.has_part or when.has_clock or when.deadline
