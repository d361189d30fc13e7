"""A clause, and the request that it can be."""

from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Any, Literal

from core.chinese.normalise import normalise
from core.chinese.patterns import Cue
from core.chinese.time import find_period, find_times
from core.dialogue.requests import cues
from core.dialogue.requests.description import Description
from core.model.change import Change, Verb
from core.model.times import TimeExpression


@dataclass(frozen=True)
class Clause:
    """`plain` is normalised; `masked` also has its times covered. All three texts have the same length."""

    typed: str
    plain: str
    masked: str
    times: tuple[TimeExpression, ...]
    now: datetime

    @classmethod
    def of(cls, typed: str, now: datetime) -> "Clause":
        plain = normalise(typed)
        # The 刚才 of 刚才那条 points at a message, and is not the time of anything.
        for found in cues.POINTER.finditer(plain):
            typed = typed[: found.start()] + " " * len(found[0]) + typed[found.end() :]
        times = tuple(find_times(typed, now))
        masked = list(plain)
        for start, end in (span for said in times for span in said.spans):
            masked[start:end] = "□" * (end - start)
        return cls(typed, plain, "".join(masked), times, now)

    def part(self, start: int, end: int | None = None) -> "Clause":
        typed = self.typed[start:end]
        if typed == self.typed:
            return self
        plain = self.plain[start:end]
        return Clause.of("".join(p if t == " " else t for t, p in zip(typed, plain, strict=True)), self.now)

    def has(self, cue: Cue) -> bool:
        return cue.within(self.masked)

    def without(self, *spent: Cue) -> str:
        text = self.masked
        for cue in spent:
            text = cue.blank(text, " ")
        return text

    @property
    def period(self) -> tuple[datetime, datetime] | None:
        """The day, week or part of a day that it names."""
        found = (
            find_period(self.typed, self.now, prefer="future") if self.times or "这" in self.plain else None
        )
        if found and not any(said.has_clock or said.cycle for said in self.times):
            return found.start, found.end
        days = (said.start for said in self.times if said.has_day and said.start and not said.cycle)
        midnight = next((day.replace(hour=0, minute=0, second=0) for day in days), None)
        return (midnight, midnight + timedelta(days=1)) if midnight else None

    @property
    def clock(self) -> time | None:
        exact = (said.start for said in self.times if said.has_clock and not said.offset)
        return next((at.time() for at in exact if at), None)

    @property
    def is_only_a_time(self) -> bool:
        named = any(said.kind in ("moment", "cycle") for said in self.times)
        return named and not Description.of(self.without(cues.MISTAKE, cues.RIGHT_ONE)).terms

    @property
    def is_an_order(self) -> bool:
        """把会改到周五 asks Kept to do something; 会改到周五了 may just as well be the first news of it."""
        return self.has(cues.BY_REQUEST) or not cues.IS_NEWS.search(self.plain.removesuffix("好了"))

    @property
    def over_by(self) -> datetime | None:
        """For a report, the end of the time that it tells of."""
        times = find_times(self.typed, self.now, prefer="past") if self.times else []
        return next((said.end or said.start for said in times if said.past), None)

    def asks(self, verb: Verb, about: str, change: dict[str, Any] | None = None, **more: Any) -> "Request":
        """A request whose target, or which occurrence of it, is told by this clause's time."""
        fields = {"period": self.period, "this_time": self.has(cues.THIS_TIME)} | (change or {})
        return Request(Change(verb=verb, **fields), about, self, clock=self.clock, **more)


@dataclass(frozen=True)
class Request:
    change: Change
    about: str
    """The words that describe its target. Without any, it is the thing in focus."""
    clause: Clause
    sure: bool = False
    """It can be nothing but a request. Otherwise it is one only if it has a target."""
    deeds: list[str] = field(default_factory=list)
    """Verbs, one of which must be the doing of the target."""
    clock: time | None = None
    """The target's present time."""
    needs: Literal["focus", "fresh", "notice"] = "focus"
    """What a request with no description must follow: any talk, talk only just now, or a notification."""
    only: Literal["cycle", "appointment", "purchase", "one-off"] | None = None
    """It is a request only when its target is of this kind."""
    may_be_a_reason: bool = False
    """Its description may be no more than an excuse: 还没吃饭呢半小时后再叫我."""
    yields: bool = False
    """Beside words about something else, it is said of that: 那家面太咸，下次不去了."""

    @property
    def verb(self) -> Verb:
        return self.change.verb

    @property
    def description(self) -> Description:
        return Description.of(self.about)

    @property
    def reports_running_out(self) -> bool:
        """药吃完了 can finish what a notification has just brought up, and nothing else."""
        named = self.verb == "finish" and self.needs == "notice" and bool(self.description)
        return named and not cues.ORDINAL.within(self.about) and not self.clause.has(cues.HOW_MANY)

    @property
    def every(self) -> bool:
        return self.clause.has(cues.EVERY)
