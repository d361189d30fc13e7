"""Requests that close something: it is called off, or it is done."""

import re
from collections.abc import Iterator
from dataclasses import replace

from core.chinese.patterns import Cue
from core.chinese.time import find_times
from core.chinese.words import Word, words
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause, Request
from core.dialogue.requests.description import Description, is_verb
from core.dialogue.requests.reasons import ends_a_clause
from core.model.change import Change, Verb


def cancel(clause: Clause) -> Request | None:
    """取消看牙; 不用买盐了; 会不开了; 算了."""
    verb: Verb = "skip" if clause.has(cues.NEXT_TIME) else "cancel"
    change = {"period": None} if clause.has(cues.FOR_GOOD) else {}
    if clause.has(cues.LEAVE_THE_REST):
        return None
    if clause.has(cues.KEEP):
        yields = not (clause.has(cues.REMOVE) or clause.has(cues.POINTER))
        sure = clause.has(cues.KEEP_AFTER_ALL)
        return Request(Change(verb="keep"), clause.without(cues.KEEP), clause, sure=sure, yields=yields)
    if found := cues.CANCEL.search(clause.masked):
        # 明天把照片删了 is a thing to do; 明天的会删了 is a request.
        sure = clause.has(cues.ENTRY) or not cues.ERRAND.within(clause.masked[: found.end()])
        about = clause.without(cues.CANCEL, cues.WONT)
        # In 出差的时候不用提醒我遛狗, what comes first is only when.
        is_its_object = found[0].endswith("我") and Description.of(about[found.end() :])
        return clause.asks(verb, about[found.end() :] if is_its_object else about, change, sure=sure)
    if clause.has(cues.SWITCH_OFF) and clause.has(cues.ENTRY):
        return clause.asks(verb, clause.without(cues.SWITCH_OFF), change, sure=True)
    found = _last(cues.CANNOT, clause) or _last(cues.WONT, clause)
    if found and cues.NOW_SO.search(clause.masked, found.start()):
        about = f"{clause.masked[: found.start()]} {found['deed']}{clause.masked[found.end() :]}"
        sure = bool(found.groupdict().get("need")) and is_verb(found["deed"])
        request = clause.asks(verb, about, change, sure=sure, deeds=[found["deed"]])
        before = clause.masked[: found.start()]
        is_why = is_verb(found["deed"]) and (ends_a_clause(before) or cues.HINDRANCE.within(before))
        # That one guest is not coming calls nothing off.
        yields = cues.VERDICT.within(clause.plain) or found["deed"] == "来"
        return replace(request, yields=yields, may_be_a_reason=is_why)
    if clause.has(cues.STILL_STOCKED) and Description.of(stocked := clause.without(cues.STILL_STOCKED)):
        return clause.asks(verb, stocked, change, only="purchase")
    if clause.has(cues.CALLED_OFF) or clause.has(cues.FORGET_IT):
        return clause.asks(verb, clause.without(cues.CALLED_OFF, cues.FORGET_IT), change, needs="fresh")
    return None


def _last(cue: Cue, clause: Clause) -> re.Match[str] | None:
    """A reason may come first, with a denial of its own: 天不好被子不晒了."""
    return next(reversed([*cue.finditer(clause.masked)]), None)


def finish(clause: Clause) -> Request | None:
    """搞定; 房租转过去了; 好了."""
    text = clause.without(cues.EXCEPT)
    if not any(mark.within(text) for mark in (cues.DONE, cues.HAPPENED, cues.ALL_GOOD)):
        return None
    if is_not_done(cues.FILLER.blank(text) if clause.has(cues.EXCEPT) else text):
        return None
    if clause.has(cues.DISMAY) and len(clause.plain) > 2:
        return None
    if clause.has(cues.AWAKE):
        return clause.asks("finish", "", deeds=["起", "醒", "叫", "闹"])
    if cues.PARTLY.within(clause.plain) or cues.ON_IT.fullmatch(clause.plain):
        return None
    is_order = _is_ahead(clause) and not any(map(clause.has, (cues.TIME_NAMES_IT, cues.ALREADY, cues.STRIKE)))
    if is_order:
        return None
    if cues.DONE.within(cues.NOT_STRUCK.blank(text)):
        about = clause.without(cues.EXCEPT, cues.DONE, cues.STRIKE, cues.HAPPENED)
        bare = not Description.of(about)
        if bare and clause.times and not (cues.HAPPENED.within(text) or clause.has(cues.STRIKE)):
            # 这周搞定 may be a resolve.
            return clause.asks("finish", about, yields=True)
        return (
            clause.asks("finish", about, sure=bare or clause.has(cues.STRIKE))
            if bare or clause.has(cues.SAID_DONE)
            else None
        )
    if cues.HAPPENED.within(text) and (deeds := _deeds(text)):
        about = clause.without(cues.EXCEPT, cues.HAPPENED)
        needs = "notice" if clause.has(cues.RAN_OUT) else "focus"
        return clause.asks("finish", about, deeds=deeds, needs=needs, yields=clause.has(cues.DISMAY))
    if cues.ALL_GOOD.within(text):
        # After a confirmation, a bare 好了 is mere assent.
        about = clause.without(cues.ALL_GOOD, cues.HAPPENED)
        return clause.asks("finish", about, needs="focus" if Description.of(about) else "notice")
    return None


def is_not_done(text: str) -> bool:
    """It is denied, planned or supposed. The 要 of 摘要 and the 不 of 不锈钢 say nothing of the kind."""
    marks = cues.VOCABULARY.words("not_done")
    return any(
        word.text in marks
        or (word.text[0] in "没不未" and word.tag[0] in "vdlc" and len(word.text) < 4)
        or (word.text == "快" and "了" in text[word.end :])
        for word in words(text)
    )


def _is_ahead(clause: Clause) -> bool:
    """It names a time still to come, so its 了 is an order: 晚上把碗洗了."""
    now = clause.now
    times = (
        clause.times
        if "把" in clause.plain or not clause.times
        else find_times(clause.typed, now, prefer="past")
    )
    return any(
        said.cycle
        or said.deadline
        or (
            said.start
            and said.start > now
            and (said.has_clock or said.has_part or said.start.date() > now.date())
        )
        for said in times
    )


def _deeds(text: str) -> list[str]:
    """The verbs that bear the aspect (交了); where an object bears it (打电话了), the verbs before."""
    bearing = []
    for mark in cues.HAPPENED.finditer(text):
        beside = words(text[mark.end() :])[:1] if mark[0][0] == "已" else words(text[: mark.start()])[-1:]
        bearing += [verb for word in beside for verb in _verbs_in(word, mark[0][0])]
    terms = Description.of(cues.HAPPENED.blank(text, " ")).terms
    verbs = bearing or [term.text for term in terms if term.is_verb and term.text != "要"]
    if not verbs and cues.HANDED_OVER.within(text):
        return ["给"]
    # With no verb before it, the 回 of 消息回了 is the verb itself.
    return verbs or [mark[0][0] for mark in cues.HAPPENED.finditer(text) if is_verb(mark[0][0])]


def _verbs_in(word: Word, mark: str) -> Iterator[str]:
    """What was done, if this word beside a mark of aspect or result says so."""
    first, last, is_one = word.text[0], word.text[-1], len(word.text) == 1
    if mark == "到" and not is_one:
        return  # In 快递到了 the verb is 到.
    if is_verb(last) or mark in "完掉":
        yield last
    if word.tag[0] == "v" and (mark != "已" or not is_one):
        yield first if is_verb(first) else word.text
    # Whatever an unknown verb may mean, with 完 it says that the work is over.
    if mark == "完" and is_one and not is_verb(last):
        yield "弄"
