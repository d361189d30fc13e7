"""Reading a request: which verb, which target, which new value. Nothing here touches the store."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from functools import lru_cache
from typing import Any

from core.chinese.normalise import normalise
from core.chinese.time import find_duration, find_period, find_times
from core.chinese.words import words
from core.dialogue import cues
from core.dialogue.changes import Change, Verb
from core.dialogue.matching import Description, is_verb
from core.model.times import TimeExpression

_LONGEST = 200
_BREAK = re.compile(
    r"[,;!?。\n…]+ *|(?<!\d)\.+ *|(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f])|(?<=[了啦吧])(?=另外|还有|对了|然后)"
)
_OPEN_END = re.compile(r"(?:[改换挪调推延移][到成为至]|不是.*|是)$")
_MIDDLE = re.compile(r"(?<=[好完过]了)(?=.{2,}[了啦]$)|(?<=了)(?=.{1,8}(?:也|还没|没).+)")


@dataclass
class Request:
    change: Change
    about: str
    """The words that describe its target; without any, it is the thing in focus."""
    clause: str = ""
    sure: bool = True
    """It can be nothing but a request. Otherwise it is one only if it has a target."""
    deeds: list[str] = field(default_factory=list)
    """Verbs, one of which must be the doing of the target."""
    clock: time | None = None
    every: bool = False
    fresh_only: bool = False
    """With no description, it holds only for a reply, or for what has only just been said or announced."""
    after_notice: bool = False
    """With no description, it holds only for a notification: after a confirmation, 好了 is mere assent."""


@dataclass(frozen=True)
class Clause:
    """`plain` is normalised; `masked` also has its times covered. All three have the same length."""

    typed: str
    plain: str
    masked: str
    times: tuple[TimeExpression, ...]
    now: datetime

    @classmethod
    def of(cls, typed: str, now: datetime) -> "Clause":
        plain, times = normalise(typed), tuple(find_times(typed, now))
        masked = list(plain)
        for start, end in (span for said in times for span in said.spans):
            masked[start:end] = "□" * (end - start)
        return cls(typed, plain, "".join(masked), times, now)

    def part(self, start: int, end: int | None = None) -> "Clause":
        return Clause.of(self.typed[start:end], self.now)

    def without(self, *patterns: re.Pattern[str]) -> str:
        text = self.masked
        for pattern in patterns:
            text = pattern.sub(" ", text)
        return text

    @property
    def period(self) -> tuple[datetime, datetime] | None:
        found = (
            find_period(self.typed, self.now, prefer="future") if self.times or "这" in self.plain else None
        )
        if found and not any(said.has_clock or said.cycle for said in self.times):
            return found.start, found.end
        day = next(
            (said.start for said in self.times if said.has_day and said.start and not said.cycle), None
        )
        midnight = day and day.replace(hour=0, minute=0, second=0)
        return (midnight, midnight + timedelta(days=1)) if midnight else None

    @property
    def clock(self) -> time | None:
        return next(
            (one.start.time() for one in self.times if one.has_clock and one.start and not one.offset), None
        )

    @property
    def is_only_a_time(self) -> bool:
        return bool(self.times) and not Description.of(self.without(cues.CORRECTION, cues.RIGHT_ONE)).terms

    def request(
        self, verb: Verb, about: str, *, change: dict[str, Any] | None = None, **more: Any
    ) -> Request:
        """A request whose target may be told by this clause's time."""
        fields = {"period": self.period, "this_time": bool(cues.THIS_TIME.search(self.plain))} | (
            change or {}
        )
        every = bool(cues.EVERY.search(self.masked))
        return Request(Change(verb=verb, **fields), about, clock=self.clock, every=every, **more)


@dataclass(frozen=True)
class Message:
    requests: list[Request]
    rest: list[Clause]
    """The clauses that ask for no change: reasons, descriptions, or new things to remember."""


@lru_cache(maxsize=16)
def _cached(text: str, now: datetime, _zone: object) -> Message:
    whole = Clause.of(text, now)
    if corrected := _correction(whole):
        return Message([corrected], [])
    requests: list[Request] = []
    rest: list[Clause] = []
    setting_up = False
    for clause in _clauses(whole):
        setting_up = setting_up or (is_new := bool(cues.NEW_REMINDER.search(clause.masked)))
        request = _read(clause)
        # After 提醒我…, a clause with no subject of its own adds to that new reminder.
        if request is None or (setting_up and not Description.of(request.about)):
            rest.append(clause)
        elif request.change.verb == "resume" and requests and requests[-1].change.verb in ("pause", "skip"):
            if requests[-1].change.verb == "pause" and (resumes := clause.period):
                requests[-1].change.period = (now, resumes[0])
        else:
            request.clause = clause.typed
            requests.append(request)
    return Message(requests, rest)


def read_requests(text: str, now: datetime) -> Message:
    """The changes that a text asks for. The result is shared: copy a request before altering it."""
    return _cached(text, now, now.tzinfo) if len(text) <= _LONGEST else Message([], [])


def _clauses(whole: Clause) -> Iterator[Clause]:
    start = 0
    breaks = sorted(
        {found.span() for pattern in (_BREAK, _MIDDLE) for found in pattern.finditer(whole.masked)}
    )
    for begin, end in [*breaks, (len(whole.plain), len(whole.plain))]:
        so_far, last = whole.masked[start:begin], end == len(whole.plain)
        unfinished = _OPEN_END.search(so_far) or (
            cues.REMIND_LAST.search(so_far)
            and not cues.AGAIN.search(so_far)
            and not cues.CANCEL.search(so_far)
        )
        if begin > start and (last or not unfinished):
            yield whole if (start, begin) == (0, len(whole.plain)) else whole.part(start, begin)
        if last or not unfinished:
            start = max(start, end)


def _read(clause: Clause) -> Request | None:
    new = cues.NEW_REMINDER.search(clause.masked)
    if new and not cues.ENTRY.search(clause.masked[new.end() :]) and not _about_an_old_reminder(clause, new):
        return None
    return (
        next(filter(None, (rule(clause) for rule in _RULES)), None)
        if not new or _about_an_old_reminder(clause, new)
        else None
    )


def _about_an_old_reminder(clause: Clause, new: re.Match[str]) -> bool:
    """提醒我 can stand inside a request: 把提醒我浇花的那条删了, 改成四点提醒我浇花."""
    before, after = clause.masked[: new.start()], clause.masked[new.end() :]
    opens = (cues.CANCEL, cues.MOVE_TO, cues.PAUSE, cues.NAG)
    return bool(
        any((found := cue.search(before)) and not Description.of(before[: found.start()]) for cue in opens)
        or re.search("继续|接着|恢复", before)
        or re.search("的?(?:那|这)[个条件].*(?:取消|删|改|不[用要])", after)
    )


def _correction(whole: Clause) -> Request | None:
    """说错了，是周四; 不是盐，是糖; or a time and nothing else."""
    if (
        whole.is_only_a_time
        and whole.times[-1].kind in ("moment", "cycle")
        and not cues.REMIND_ME.search(whole.masked)
    ):
        swapped = cues.NOT_BUT.search(whole.plain)
        when = (
            whole.typed[slice(*swapped.span("new" if swapped["new"] else "new2"))] if swapped else whole.typed
        )
        corrects = bool(cues.CORRECTION.search(whole.plain))
        return Request(Change(verb="move", when=when), "", whole.typed, sure=False, fresh_only=not corrects)
    if cues.NEW_REMINDER.search(whole.masked):
        return None
    if swapped := cues.NOT_BUT.search(whole.plain):
        old, new = (
            whole.part(*swapped.span(name if swapped["new"] else f"{name}2")) for name in ("old", "new")
        )
        about = whole.part(0, swapped.start()).without(cues.CORRECTION)
        return _replacement(about, old.typed.strip(" 。.!！"), new, whole.typed)
    opening = cues.CORRECTION.search(whole.plain)
    if opening and not Description.of(whole.masked[: opening.start()]) and opening[0] != "不是":
        tail = whole.part(opening.start())
        right = [*cues.RIGHT_ONE.finditer(tail.plain)]
        if right and not cues.MOVE_TO.search(tail.masked) and not cues.REWRITE.search(tail.masked):
            about = tail.part(0, right[0].start()).without(cues.CORRECTION)
            return _replacement(about, "", tail.part(right[0].end()), whole.typed)
    return None


def _replacement(about: str, old: str, new: Clause, typed: str) -> Request:
    if new.is_only_a_time:
        return Request(Change(verb="move", when=new.typed), about, typed, sure=False)
    content = "".join(char for char, mask in zip(new.typed, new.masked, strict=True) if mask != "□")
    content = re.sub("^(?:提醒我|记得)|[吧啊哦了啦。.!！ ]+$", "", content.strip())
    change = Change(verb="rewrite", old=old, new=content, when=new.typed if new.times else "")
    return Request(change, f"{about} {old}", typed, sure=False)


def _nagging(clause: Clause) -> Request | None:
    if cues.CALM.search(clause.masked):
        return clause.request("calm", clause.without(cues.CALM))
    every = next((said.offset for said in clause.times if said.kind == "nag"), None)
    if not every and not cues.NAG.search(clause.masked):
        return None
    every = every or find_duration(clause.typed)
    about = re.sub("催|直到.*|为止", " ", clause.without(cues.NAG))
    minutes = max(1, every // timedelta(minutes=1)) if every else None
    return Request(Change(verb="nag", minutes=minutes), about, sure=False)


def _cycle_control(clause: Clause) -> Request | None:
    sure = bool(cues.ENTRY.search(clause.masked))
    if cues.RESUME.search(clause.masked):
        return clause.request(
            "resume", clause.without(cues.RESUME), sure=sure or clause.plain.startswith("恢复")
        )
    if found := cues.SKIP.search(clause.masked):
        return clause.request("skip", clause.without(cues.SKIP), sure="假" not in found[0])
    if not cues.PAUSE.search(clause.masked) or cues.AGAIN.search(clause.masked):
        return None
    period, length = clause.period, find_duration(clause.typed)
    if period and re.search("[到至]□", clause.masked):
        period = (clause.now, period[0] if period[0] > clause.now else period[1])
    elif length and not (period and "这" in clause.plain):
        period = (clause.now, clause.now + length)
    elif re.search("最近|这阵|这段|这几天", clause.plain):
        period = None
    about = re.sub(r"到|[一两几半\d]+个?(?:天|周|月|礼拜|星期)", " ", clause.without(cues.PAUSE))
    return clause.request("pause", about, change={"period": period})


def _lead(clause: Clause) -> Request | None:
    ahead = any(said.kind == "lead" for said in clause.times)
    if not ahead or not (cues.LEAD.search(clause.masked) or re.search("提醒.*□", clause.masked)):
        return None
    about = re.sub("[改换][成为到]|叫|喊|通知|说", " ", clause.without(cues.LEAD))
    dated = any(said.kind != "lead" for said in clause.times) and "□的" not in clause.masked
    return None if dated else Request(Change(verb="lead", when=clause.typed), about, sure=False)


def _move(clause: Clause) -> Request | None:
    found = cues.MOVE_BY.search(clause.plain) if not cues.AGAIN.search(clause.masked) else None
    if (
        found
        and not clause.masked[found.start() - 1 : found.start() + 1] == "□□"
        and find_duration(clause.typed[found.start() :])
    ):
        left = clause.part(0, found.start())
        return left.request(
            "move", left.masked, change={"when": clause.typed[found.start() :]}, sure=_is_order(clause)
        )
    for found in re.finditer(cues.MOVE_TO.pattern.removesuffix("(?=□)"), clause.plain):
        left, right = clause.part(0, found.start()), clause.part(found.end())
        explicit = re.search("改|换|挪|调|移|推|延|提", found[0])
        if not right.masked.lstrip("那这个").startswith("□") or not (
            explicit or re.search("到|在", found[0])
        ):
            continue
        tail = re.sub("提醒我?|叫我|再.*", " ", right.masked)
        if Description.of(tail) and not Description.of(left.masked) and re.search("成|为", found[0]):
            return _replacement(left.masked, "", right, clause.typed)
        about = left.masked if Description.of(left.masked) else tail
        change = {"when": right.typed}
        return left.request("move", about, change=change, sure=bool(explicit) and _is_order(clause))
    if cues.MOVE_SOMEWHEN.search(clause.plain):
        return clause.request("move", clause.without(cues.MOVE_SOMEWHEN), sure=False)
    return None


def _is_order(clause: Clause) -> bool:
    """把会改到周五 asks Kept to move something. 会改到周五了 may just as well be news of it."""
    return not re.search("[了啦]", clause.plain.removesuffix("好了")) or bool(
        re.search("把|帮我|提醒", clause.plain)
    )


def _snooze(clause: Clause) -> Request | None:
    moments = [said for said in clause.times if said.kind == "moment"]
    about = re.sub(
        r"[半一两俩几二三四五六七八九十\d]+个?半?(?:分钟?|小时|钟头|刻钟|天)",
        " ",
        clause.without(cues.AGAIN, cues.LATER, cues.WAIT, cues.REMIND_ME),
    )
    change = Change(verb="snooze", when=clause.typed)
    if cues.AGAIN.search(clause.masked) and (
        moments or cues.LATER.search(clause.plain) or "提醒" in clause.plain or find_duration(clause.typed)
    ):
        return Request(change, about, sure=False)
    if moments and (then := cues.DO_THEN.search(clause.masked)):
        return Request(change, about.replace("再", " "), sure=False, deeds=[then["deed"]])
    waits = cues.LATER.search(clause.plain) or (
        cues.WAIT.search(clause.plain) and find_duration(clause.typed)
    )
    if Description.of(about).terms or not (waits or (moments and cues.REMIND_ME.search(clause.masked))):
        return None
    return Request(change, "", sure=False, fresh_only=True)


def _cancel(clause: Clause) -> Request | None:
    change = {"period": None} if cues.FOR_GOOD.search(clause.masked) else {}
    verb: Verb = "skip" if cues.NEXT_TIME.search(clause.plain) else "cancel"
    if found := cues.CANCEL.search(clause.masked):
        # 明天把照片删了 is a thing to do; 明天的会删了 is a request.
        errand = re.search("□(?![□的那这都全所])|[要得该想]去?(?:把|取消|删)", clause.masked[: found.end()])
        mild = found[0] == "算了"
        sure = not mild and (not errand or bool(cues.ENTRY.search(clause.masked)))
        if not mild or not cues.WONT.search(clause.masked):
            about = clause.without(cues.CANCEL, cues.WONT) if mild else clause.without(cues.CANCEL)
            return clause.request(verb, about, change=change, sure=sure, fresh_only=mild)
    if cues.CALLED_OFF.search(clause.masked):
        return clause.request(
            verb, clause.without(cues.CALLED_OFF), change=change, sure=False, fresh_only=True
        )
    found = cues.CANNOT.search(clause.masked) or cues.WONT.search(clause.masked)
    if not found or not re.search("[了啦咯喽]|不用|甭", clause.masked[found.start() :]):
        return None
    about = f"{clause.masked[: found.start()]} {found['deed']}{clause.masked[found.end() :]}"
    sure = bool(found.groupdict().get("need")) and is_verb(found["deed"])
    return clause.request(verb, about, change=change, sure=sure, deeds=[found["deed"]])


def _rewrite(clause: Clause) -> Request | None:
    if not (found := cues.REWRITE.search(clause.masked)):
        return None
    left = clause.part(0, found.start())
    old = re.split("把|将|里的|中的|那条的?", left.typed)[-1].strip()
    old = old if Description.of(normalise(old)) and not left.times else ""
    request = _replacement(left.masked, old, clause.part(found.end()), clause.typed)
    request.about, request.change.period = left.masked, left.period
    return request


def _finish(clause: Clause) -> Request | None:
    text = cues.EXCEPT.sub(" 都", clause.masked)
    if cues.NOT_DONE.search(
        "".join(word.text if len(word.text) < 2 or word.tag[0] != "n" else "·" for word in words(text))
    ):
        return None
    if cues.DONE.search(text):
        to_come = any(
            not said.past and said.start and said.start.date() > clause.now.date() for said in clause.times
        )
        if (to_come or any(said.deadline for said in clause.times)) and not re.search("□的|已经", text):
            return None
        about = cues.HAPPENED.sub(" ", cues.DONE.sub(" ", text))
        said_so = (
            re.search("[了啦咯喽]|已|[划勾]|标", text)
            or not Description.of(about)
            or re.search("(?:搞定|完成|done)$", text)
        )
        if not said_so or (
            clause.times and "把" in text and not re.search("已|[划勾]|标", text) and _is_ahead(clause)
        ):
            return None
        about = re.sub("标记?[为成]?", " ", about)
        return clause.request(
            "finish", about, sure=bool(re.search("[划勾]掉|标记", text)) or not Description.of(about)
        )
    if not cues.HAPPENED.search(text) or (
        clause.times and _is_ahead(clause) and "□的" not in text and "已" not in text
    ):
        return None
    about = cues.HAPPENED.sub(" ", text)
    if deeds := _deeds(text):
        return clause.request(
            "finish", about, sure=False, deeds=deeds, after_notice=bool(cues.RUN_OUT.search(text))
        )
    if cues.ALL_GOOD.search(text):
        return clause.request(
            "finish",
            cues.HAPPENED.sub(" ", cues.ALL_GOOD.sub(" ", text)),
            sure=False,
            after_notice=not Description.of(about),
        )
    return None


def _is_ahead(clause: Clause) -> bool:
    """It names a time still to come, so its 了 is an order: 晚上把碗洗了."""
    for said in find_times(clause.typed, clause.now, prefer="past" if "把" not in clause.plain else "future"):
        today = (
            said.start and said.start.date() == clause.now.date() and not said.has_clock and not said.has_part
        )
        if said.cycle or said.deadline or (said.start and said.start > clause.now and not today):
            return True
    return False


def _deeds(text: str) -> list[str]:
    """The verbs that the clause says were done."""
    terms = Description.of(cues.HAPPENED.sub(" ", text)).terms
    found = [term.text for term in terms if term.is_verb and term.text != "要"]
    for done in cues.HAPPENED.finditer(text):
        last = words(text[: done.start()])[-1:] if not done[0].startswith("已") else ()
        if last and is_verb(last[0].text[-1]):
            found.append(last[0].text[-1])
        if last and not done[0].startswith("到") and (last[0].tag[0] == "v" or is_verb(last[0].text[0])):
            found.append(last[0].text)
    return found


_RULES: tuple[Callable[[Clause], Request | None], ...] = (
    _nagging,
    _cycle_control,
    _lead,
    _move,
    _snooze,
    _rewrite,
    _cancel,
    _finish,
)
