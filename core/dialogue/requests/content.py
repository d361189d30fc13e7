"""Requests about what: corrections, rewrites and additions."""

import re
from dataclasses import replace
from datetime import datetime

from core.chinese.normalise import normalise
from core.chinese.words import words
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause, Request
from core.dialogue.requests.description import Description, is_verb
from core.dialogue.requests.reasons import is_a_clause
from core.model.change import Change

_AROUND_CONTENT = re.compile("^(?:提醒我|记得|[ :：,，])+|[吧啊哦喔了啦。.!！ ]+$")
_BEFORE_OLD = re.compile("把|将|將|[里裡中]的|那[条條]的?")


def correction(whole: Clause) -> Request | None:
    """A whole message that corrects the last: 说错了，是周四; 不是盐，是糖; or a time and nothing else."""
    swapped = cues.NOT_BUT.search(whole.plain) or cues.BUT_NOT.search(whole.plain)
    if whole.has(cues.NEW_REMINDER) or whole.has(cues.REMIND_ME):
        return None
    if swapped:
        about = whole.part(0, swapped.start()).without(cues.MISTAKE)
        if cues.REMOVE.within(swapped["old"]) and (new := whole.part(*swapped.span("new"))).times:
            # 不是取消，是改到周三 takes the cancelling back as well.
            return Request(Change(verb="keep", when=new.typed), about, whole, sure=True)
        return replacement(
            whole, about, whole.typed[slice(*swapped.span("old"))], whole.part(*swapped.span("new"))
        )
    if whole.is_only_a_time:
        needs_talk = cues.MISTAKE.within(whole.plain)
        if cues.ALARM.within(whole.plain) and not needs_talk:
            return None
        change = Change(verb="move", when=whole.typed, period=_day_that_gets_an_hour(whole))
        return Request(change, "", whole, needs="focus" if needs_talk else "fresh")
    opening = cues.MISTAKE.search(whole.plain)
    if not opening or whole.has(cues.MOVE_TO) or whole.has(cues.REWRITE):
        return None
    right = cues.RIGHT_ONE.search(whole.plain, opening.start())
    before = whole.part(0, right.start()) if right else None
    # 周三浇花，不对，是周四 corrects itself, and nothing earlier.
    if not right or not before or before.part(0, opening.start()).times:
        return None
    return replacement(whole, before.without(cues.MISTAKE), "", whole.part(right.end()))


def _day_that_gets_an_hour(clause: Clause) -> tuple[datetime, datetime] | None:
    """The 后天 of 后天改到八点, which reads as one time, also says which occurrence is meant."""
    if not (found := cues.MOVE_TO.search(clause.plain)):
        return None
    day, hour = clause.part(0, found.start()), clause.part(found.end())
    return None if day.clock or any(said.has_day for said in hour.times) else day.period


def replacement(clause: Clause, about: str, old: str, new: Clause) -> Request:
    """Something is to be `new` instead: a time, some words, or both."""
    if new.is_only_a_time:
        return Request(Change(verb="move", when=new.typed), about, clause)
    # 是后天，明天人家不开门: what follows the time is why.
    first = cues.ONE_TIME.match(new.plain)
    if first and first[0] and is_a_clause(new.plain[first.end() :]) and not new.has(cues.MISTAKE):
        return Request(Change(verb="move", when=new.typed[: first.end()]), about, clause)
    content = "".join(char for char, mask in zip(new.typed, new.masked, strict=True) if mask != "□")
    if new.times and normalise(_AROUND_CONTENT.sub("", content)) in cues.VOCABULARY.words("starts"):
        return Request(Change(verb="move", when=new.typed), about, clause)
    old = _AROUND_CONTENT.sub("", old)
    change = Change(
        verb="rewrite", old=old, new=_AROUND_CONTENT.sub("", content), when=new.typed if new.times else ""
    )
    return Request(change, f"{about} {old}", clause, needs="focus" if old else "fresh")


def rewrite(clause: Clause) -> Request | None:
    """把牛奶换成酸奶; 改成给李总发邮件."""
    # 鞋换成22码了 is news of a fact, not an order.
    if not (found := cues.REWRITE.search(clause.masked)) or not clause.is_an_order:
        return None
    left = clause.part(0, found.start())
    if left.has(cues.DENIED):
        return None
    old = _BEFORE_OLD.split(left.typed)[-1]
    request = replacement(
        clause, "", old if Description.of(old) and not left.times else "", clause.part(found.end())
    )
    change = request.change.model_copy(update={"period": left.period})
    # In 门禁码原来是1357，现在改成2468, the first clause says of what.
    yields = "现在" in left.plain or change.new.isdecimal()
    return replace(request, change=change, about=left.masked, clock=left.clock, needs="focus", yields=yields)


def _one_more_thing(clause: Clause) -> re.Match[str] | None:
    """还有袜子, where nothing but the name of a thing follows."""
    found = cues.AND_ALSO.match(clause.masked)
    name = _AROUND_CONTENT.sub("", clause.plain[found.end() :]) if found else ""
    if (
        not 0 < len(named := words(name)) < 3
        or len(name) < 2
        or name in cues.VOCABULARY.words("any_occasion")
    ):
        return None
    is_a_noun = named[-1].tag[0] == "n" and named[0].tag != "m" and not is_verb(named[0].text)
    return found if is_a_noun and Description.of(name) else None


def addition(clause: Clause) -> Request | None:
    """再加个酱油; 再加一个早上八点的; and, just after an appointment, 那天要带医保卡."""
    if clause.has(cues.ADD_A_TIME):
        return Request(Change(verb="add", when=clause.times[0].text), "", clause, needs="fresh")
    if (detail := cues.DETAIL.match(clause.plain)) and not clause.part(detail.end()).times:
        new = _AROUND_CONTENT.sub("", clause.typed[detail.end("opening") :])
        return Request(Change(verb="add", new=new), "", clause, needs="fresh", only="appointment")
    found = cues.ADD.match(clause.masked) or _one_more_thing(clause)
    new = _AROUND_CONTENT.sub("", clause.typed[found.end() :]) if found and not clause.times else ""
    return Request(Change(verb="add", new=new), "", clause, needs="fresh") if new else None
