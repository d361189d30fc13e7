"""What a request comes to: changes that are clear, and choices to ask about."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from core.chinese.normalise import normalise
from core.dialogue.aiming.matching import Candidate
from core.dialogue.aiming.reach import settle_reach
from core.dialogue.requests import Description, Request, cues
from core.dialogue.turn import Turn
from core.model.change import Change, Verb
from core.model.memory import Memory
from core.triggers import agenda
from core.triggers.quiet import midnight

Pair = tuple[Memory, Change]
ON_CYCLES = ("skip", "pause", "resume")


@dataclass
class Aim:
    hits: list[Pair] = field(default_factory=list)
    choices: list[Pair] = field(default_factory=list)
    """Several fit, or one fits too loosely to act on unasked."""

    @classmethod
    def at(cls, pairs: list[Pair], *, all_meant: bool = False) -> "Aim":
        return cls(hits=pairs) if len(pairs) == 1 or all_meant else cls(choices=pairs)

    def __bool__(self) -> bool:
        return bool(self.hits or self.choices)

    def add(self, other: "Aim") -> None:
        self.hits += other.hits
        self.choices = self.choices or other.choices


def does(request: Request, candidate: Candidate) -> bool:
    kind = "cycle" if candidate.memory.cycle else candidate.memory.kind
    if request.only == "one-off":
        return bool(candidate.memory.event_time) and kind != "cycle"
    if request.only not in (None, kind):
        return False
    return not request.deeds or any(map(candidate.is_done_by, request.deeds))


def time_searched(turn: Turn, request: Request) -> tuple[datetime, datetime]:
    """The period that the request names, or else all that is ahead."""
    return request.change.period or (midnight(turn.now), midnight(turn.now, 400))


def is_then(turn: Turn, request: Request, memory: Memory) -> bool:
    """Whether it falls at the time by which the request names its target."""
    period, clock = request.change.period, request.clock
    start, end = time_searched(turn, request)
    at = agenda.falls_in(memory, start.astimezone(turn.user.zone), end) if period or clock else None
    if at is None or clock is None:
        return at is not None
    return at.astimezone(turn.user.zone).strftime("%I%M") == clock.strftime("%I%M")


def not_yet_done(turn: Turn) -> Description:
    """What the message excepts from its report: 除了盐, 就差盐, 盐没买到."""
    text = normalise(turn.text)
    excepted = [found["spared"] or found["left"] for found in cues.EXCEPT.finditer(text)]
    return Description.of(
        " ".join(
            [
                *excepted,
                *(part for part in re.split("[,;。 了]", text) if "没" in part or part.endswith("忘")),
            ]
        )
    )


def pair(turn: Turn, request: Request, candidate: Candidate, description: Description | None = None) -> Pair:
    """The change as it applies to one memory: to which items, and to which words."""
    change, memory = request.change.model_copy(), candidate.memory
    if change.verb in ("finish", "cancel") and len(memory.items) > 1:
        change.items = candidate.items_in(description) if description else []
        excepted = not_yet_done(turn) if change.verb == "finish" else None
        spared = candidate.items_in(excepted) if excepted is not None and excepted.text.strip() else []
        change.items = [item for item in change.items if item not in spared]
        if spared and not change.items:
            change.items = [item for item in memory.items if item not in spared]
    # 钙片先不吃了 leaves the way back open.
    for_now = request.clause.has(cues.FOR_NOW) and not any(
        map(request.clause.has, (cues.FOR_GOOD, cues.REMOVE))
    )
    if change.verb == "cancel" and memory.cycle and for_now and not (change.period or change.this_time):
        change.verb = "pause"
    change.verb = _by_its_own_verb(request, candidate) or change.verb
    if change.verb == "snooze" and _puts_off_the_event(request, memory):
        change.verb = "move"
    if memory.cycle:
        settle_reach(turn, request, memory, change)
    if change.verb == "rewrite" and (
        normalise(change.old) not in candidate.summary or _is_whole(change, memory)
    ):
        change.old = ""
    return memory, change


def _by_its_own_verb(request: Request, candidate: Candidate) -> Verb | None:
    """Of 改简历, 简历改了 and 简历不用改了 speak of the task, and ask Kept to change nothing."""
    said = cues.KEPTS_VERB_AS_A_DEED.search(request.clause.plain)
    if request.verb not in ("keep", "calm", "move") or not (said and request.description):
        return None
    if said["deed"] not in candidate.summary or "时间" in request.clause.plain:
        return None
    return "cancel" if said["not"] else "finish"


def _puts_off_the_event(request: Request, memory: Memory) -> bool:
    """周五再去 gives an appointment another day, where 周五再提醒我 leaves it as it is."""
    another_day = any(said.has_day and not said.past for said in request.clause.times)
    return memory.kind == "appointment" and not memory.cycle and bool(request.deeds) and another_day


def _is_whole(change: Change, memory: Memory) -> bool:
    """把眼镜改成取蛋糕 brings a verb of its own, so it is not one word of 取眼镜 that changes."""
    brings_verb = any(term.is_verb for term in Description.of(change.new).terms[:1])
    return (
        brings_verb
        and not any(term.is_verb for term in Description.of(change.old).terms)
        and len(memory.items) < 2
    )
