"""Reading requests: which verb, which target, which new value. Nothing here touches the store."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache

from core.dialogue.requests import closing, content, cues, telling, timing
from core.dialogue.requests.clause import Clause, Request
from core.dialogue.requests.description import Description

__all__ = ["Clause", "Description", "Message", "Request", "read_requests"]

_LONGEST = 200

_RULES: tuple[Callable[[Clause], Request | None], ...] = (
    timing.nagging,
    timing.ending,
    timing.cycle_control,
    timing.lead,
    timing.move,
    timing.that_one_then,
    timing.snooze,
    content.rewrite,
    content.addition,
    closing.cancel,
    timing.going_on,
    timing.from_now_on,
    closing.finish,
    timing.bare_time,
    timing.will_do,
    timing.is_at,
)
"""The first rule that reads a clause has it."""


@dataclass(frozen=True)
class Message:
    requests: tuple[Request, ...] = ()
    rest: tuple[Clause, ...] = ()
    """The clauses that ask for no change: reasons, descriptions, or new things to remember."""


def read_requests(text: str, now: datetime) -> Message:
    return _read_message(text, now, now.tzinfo) if len(text) <= _LONGEST else Message()


@lru_cache(maxsize=16)
def _read_message(text: str, now: datetime, _zone: object) -> Message:
    whole = Clause.of(text, now)
    doubtful = _is_doubtful(whole)
    if doubtful and cues.ASKS_OUTRIGHT.within(whole.plain):
        return Message()
    if not doubtful and (corrected := content.correction(whole)):
        return Message((corrected,))
    requests: list[Request] = []
    rest: list[Clause] = []
    previous: Clause | None = None
    for clause in _clauses(whole):
        request = _read_clause(clause) if not doubtful else _order_beside_a_doubt(clause, rest)
        if request and requests and _is_denied(requests[-1], clause):
            request = None
        if not doubtful and previous and (later := timing.put_off(previous, clause)):
            requests = [one for one in requests if one.clause is not previous]
            rest, request = [one for one in rest if one is not previous], later
        previous = clause
        # After 提醒我…, a clause with no subject of its own adds to that new reminder.
        if not request or (not request.description and any(one.has(cues.NEW_REMINDER) for one in rest)):
            if requests and _is_denied(requests[-1], clause):
                rest.append(requests.pop().clause)
            elif requests and requests[-1].verb == "move" and (instead := _time_instead(clause)):
                requests[-1] = _with(requests[-1], when=f"{requests[-1].change.when}，不对，{instead}")
                continue
            rest.append(clause)
        elif requests and (joined := _join(requests[-1], request)):
            requests[-1] = joined
        else:
            requests.append(request)
    reasons = rest + [request.clause for request in requests if not request.sure]
    if requests and telling.is_a_notice(text):
        requests = [replace(request, yields=True) for request in requests]
    return Message(tuple(_with_time_from(request, reasons) for request in requests), tuple(rest))


def _is_doubtful(clause: Clause) -> bool:
    """It asks, or it tells of what may happen and has not: 要是下雨就不去了."""
    asks = cues.QUESTION.within(clause.plain) and cues.QUESTION.within(cues.NOT_ASKED.blank(clause.plain))
    if asks and not cues.POLITE.within(clause.plain):
        return True
    return clause.has(cues.HEDGE) and not clause.has(cues.BY_REQUEST)


def _order_beside_a_doubt(clause: Clause, earlier: list[Clause]) -> Request | None:
    """A plain order stands though its reason is unsure (可能下雨，钓鱼取消吧), unless it hangs on an if."""
    if _is_doubtful(clause) or any(one.has(cues.SUPPOSING) or one.plain.endswith("的话") for one in earlier):
        return None
    request = _read_clause(clause)
    return request if request and request.sure and clause.is_an_order else None


def _clauses(whole: Clause) -> Iterator[Clause]:
    start = 0
    for found in cues.BREAK.finditer(whole.masked):
        so_far = whole.masked[start : found.start()]
        if not cues.UNFINISHED.within(so_far):
            yield from [whole.part(start, found.start())] if so_far else ()
            start = found.end()
    if whole.masked[start:]:
        yield whole.part(start)


def _read_clause(clause: Clause) -> Request | None:
    if (new := cues.NEW_REMINDER.search(clause.masked)) and not cues.DETAIL.match(clause.plain):
        # 提醒我 can stand inside a request: 把提醒我浇花的那条删了, 改成四点提醒我浇花.
        before = clause.masked[: new.start()]
        openings = (cue.search(before) for cue in (cues.CANCEL, cues.MOVE_TO, cues.PAUSE, cues.NAG))
        inside = any(found and not Description.of(before[: found.start()]) for found in openings)
        if not (
            inside or cues.GO_ON.within(before) or cues.ABOUT_A_REMINDER.search(clause.masked, new.end())
        ):
            return None
    return next(filter(None, (rule(clause) for rule in _RULES)), None)


def _is_denied(report: Request, after: Clause) -> bool:
    """房租老李交了，我还没交."""
    mine = cues.NOT_BY_ME.match(after.plain) if report.verb == "finish" else None
    return mine is not None and mine["deed"] in report.deeds and not Description.of(after.plain[mine.end() :])


def _time_instead(clause: Clause) -> str:
    """改到十号吧，哦不九号: the time that it puts in place of the one just said."""
    slip = cues.SLIP.match(clause.plain)
    said = slip and cues.ONE_TIME.match(clause.plain, slip.end())
    return said[0] if said else ""


def _join(first: Request, second: Request) -> Request | None:
    """Two clauses that make one request."""
    bare = not second.description
    # The 等一下 of 等一下，这个不要了 only holds the floor.
    if first.verb == "snooze" and cues.HOLD_ON.fullmatch(first.clause.plain):
        return second
    # So does the 算了 of 算了，改到后天.
    is_dated = bool(second.clause.times) and not cues.LATER.within(second.clause.plain)
    goes_on = second.verb == "move" or (second.verb == "snooze" and is_dated)
    if first.verb == "cancel" and goes_on and cues.FORGET_IT.fullmatch(cues.bare(first.clause.plain)):
        return second
    if first.verb == "cancel" and first.deeds and second.verb == "move" and bare and second.change.when:
        # 不去了，改下周日 calls nothing off.
        plain = replace(first, sure=first.sure or second.sure, yields=False, deeds=[])
        plain = replace(plain, about=plain.about.replace(" 来", " "))
        return _with(plain, verb="move", when=second.change.when)
    if first.verb == "calm" and second.verb == "snooze" and bare:
        return replace(second, about=first.about)
    goes_on_later = second.verb == "resume" or (second.verb == "snooze" and bare)
    if first.verb in ("pause", "skip", "cancel") and goes_on_later:
        return _stopped_until(first, second)
    if {first.verb, second.verb} <= {"move", "snooze"} and bare:
        return _at_the_clearer_time(first, second)
    return None


def _stopped_until(stop: Request, then: Request) -> Request:
    """先停一下，周六恢复; 今天不去了，周五再去."""
    if stop.verb == "pause" and (resumes := then.clause.period):
        return _with(stop, period=(stop.clause.now, resumes[0]))
    is_dated = then.verb == "snooze" and any(not said.vague for said in then.clause.times)
    return _with(stop, when=then.change.when) if stop.verb == "cancel" and is_dated else stop


def _at_the_clearer_time(first: Request, second: Request) -> Request:
    """等会儿，半小时后再叫我; 四点再说，改一下."""
    if first.verb == "snooze" and not first.change.when:
        return second
    timed = [one for one in (first, second) if one.change.when]
    definite = [one for one in timed if not cues.LATER.within(one.clause.plain)] or timed
    is_a_move = len(timed) < 2 or (second.verb == "move" and second.needs != "fresh")
    return (
        _with(first, verb="move" if is_a_move else first.verb, when=definite[-1].change.when)
        if timed
        else first
    )


def _with_time_from(request: Request, rest: list[Clause]) -> Request:
    """A request takes the time that it lacks from the clauses beside it."""
    if request.verb == "move" and not request.change.when:
        times = [clause.typed for clause in rest if clause.is_only_a_time]
        preferred = [
            clause.part(found.end()).times[0].text
            for clause in rest
            if (found := cues.RATHER.search(clause.masked)) and clause.part(found.end()).times
        ]
        return _with(request, when="".join((times or preferred)[-1:]))
    away = next((one.period for one in rest if one.has(cues.AWAY) and one.period), None)
    if away and request.verb in ("cancel", "skip", "pause") and cues.THESE_DAYS.within(request.clause.plain):
        return _with(request, period=away)
    if request.verb == "pause":
        return _while_away(request, away)
    if request.verb not in ("cancel", "skip") or request.change.period:
        return request
    # 这周六不在家，跳过一次: the reason names the occurrence. It does not narrow an outright 取消游泳.
    if request.clause.has(cues.FOR_GOOD) or (request.clause.has(cues.REMOVE) and request.description):
        return request
    ahead = (clause.period for clause in rest if clause.times and not any(said.past for said in clause.times))
    return _with(request, period=next(filter(None, ahead), None))


def _while_away(pause: Request, away: tuple[datetime, datetime] | None) -> Request:
    """下周出差，跑步停一周 begins when the absence does."""
    now, length = pause.clause.now, pause.change.period
    if not (away and length) or away[0] <= now or pause.clause.times:
        return pause
    return _with(pause, period=(away[0], away[0] + (length[1] - length[0])))


def _with(request: Request, **fields: object) -> Request:
    return replace(request, change=request.change.model_copy(update=fields))
