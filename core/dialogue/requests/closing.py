"""Requests that close something: it is called off, or it is done."""

from core.chinese.time import find_times
from core.chinese.words import words
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause, Request
from core.dialogue.requests.description import Description, is_verb
from core.model.change import Change, Verb


def cancel(clause: Clause) -> Request | None:
    """取消看牙; 不用买盐了; 会不开了; 算了."""
    verb: Verb = "skip" if clause.has(cues.NEXT_TIME) else "cancel"
    change = {"period": None} if clause.has(cues.FOR_GOOD) else {}
    if clause.has(cues.KEEP):
        return Request(Change(verb="keep"), clause.without(cues.KEEP), clause)
    if found := cues.CANCEL.search(clause.masked):
        # 明天把照片删了 is a thing to do; 明天的会删了 is a request.
        sure = clause.has(cues.ENTRY) or not cues.ERRAND.within(clause.masked[: found.end()])
        return clause.asks(verb, clause.without(cues.CANCEL, cues.WONT), change, sure=sure)
    if clause.has(cues.SWITCH_OFF) and clause.has(cues.ENTRY):
        return clause.asks(verb, clause.without(cues.SWITCH_OFF), change, sure=True)
    found = cues.CANNOT.search(clause.masked) or cues.WONT.search(clause.masked)
    if found and cues.NOW_SO.search(clause.masked, found.start()):
        about = f"{clause.masked[: found.start()]} {found['deed']}{clause.masked[found.end() :]}"
        sure = bool(found.groupdict().get("need")) and is_verb(found["deed"])
        return clause.asks(verb, about, change, sure=sure, deeds=[found["deed"]])
    if clause.has(cues.CALLED_OFF) or clause.has(cues.FORGET_IT):
        return clause.asks(verb, clause.without(cues.CALLED_OFF, cues.FORGET_IT), change, needs="fresh")
    return None


def finish(clause: Clause) -> Request | None:
    """搞定; 房租转过去了; 好了."""
    text = clause.without(cues.EXCEPT)
    if is_not_done(cues.FILLER.blank(text) if clause.has(cues.EXCEPT) else text):
        return None
    is_order = _is_ahead(clause) and not any(map(clause.has, (cues.TIME_NAMES_IT, cues.ALREADY, cues.STRIKE)))
    if is_order:
        return None
    if cues.DONE.within(text):
        about = clause.without(cues.EXCEPT, cues.DONE, cues.STRIKE, cues.HAPPENED)
        bare = not Description.of(about)
        return (
            clause.asks("finish", about, sure=bare or clause.has(cues.STRIKE))
            if bare or clause.has(cues.SAID_DONE)
            else None
        )
    if cues.HAPPENED.within(text) and (deeds := _deeds(text)):
        about = clause.without(cues.EXCEPT, cues.HAPPENED)
        return clause.asks(
            "finish", about, deeds=deeds, needs="notice" if clause.has(cues.RAN_OUT) else "focus"
        )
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
    # In 快递到了 the verb is 到.
    for done in cues.HAPPENED.finditer(text):
        if done[0][0] == "已":
            bearing += [
                word.text
                for word in words(text[done.end() :])[:1]
                if word.tag[0] == "v" and not is_verb(word.text[0])
            ]
        for last in words(text[: done.start()])[-1:] if done[0][0] != "已" else ():
            if len(last.text) > 1 and done[0][0] == "到":
                continue
            bearing += [last.text[-1]] * (is_verb(last.text[-1]) or done[0][0] in "完掉")
            bearing += [last.text[0]] * (len(last.text) == 2 and is_verb(last.text[0]) and last.tag[0] == "v")
            bearing += [last.text] * (last.tag[0] == "v" and not is_verb(last.text[0]))
    terms = Description.of(cues.HAPPENED.blank(text, " ")).terms
    return bearing or [term.text for term in terms if term.is_verb and term.text != "要"]
