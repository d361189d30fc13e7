"""How much of a cycle a change is for: one turn, some days of each week, all from a date, or all."""

from datetime import datetime

from core.chinese.normalise import normalise
from core.dialogue.requests import Clause, Request, cues
from core.dialogue.turn import Turn
from core.model.change import Change, Days
from core.model.cycle import Cycle
from core.model.memory import Memory
from core.triggers import agenda

_THE_OTHER_DAYS: dict[Days, str] = {
    "weekend": "每周一到周五",
    "weekdays": "每周六、周日",
    "workdays": "每个休息日",
}


def settle_reach(turn: Turn, request: Request, memory: Memory, change: Change) -> None:
    """Amend a change to a cycle by what the message says of its turns."""
    if change.verb == "move":
        if part := _part_of_the_week(request, memory):
            (change.days, change.when), change.period = part, None
        elif onward := _from_then_on(turn, request):
            since, change.when = onward
            change.since, change.period = since if since > turn.said_at else None, None
        elif not (change.period or request.clause.has(cues.FOR_GOOD)):
            change.period = _occurrence_in_the_reason(turn, request, memory)
    elif change.verb == "cancel":
        if not change.period and (days := _named_days(request, memory)):
            change.verb, change.when = "move", _THE_OTHER_DAYS[days]
        elif _names_the_whole_cycle(request, memory):
            change.period = None
    elif change.verb == "resume" and change.period and _is_to_wait_until(request, memory):
        change.verb, change.period = "pause", (turn.said_at, change.period[0])


def _from_then_on(turn: Turn, request: Request) -> tuple[datetime, str] | None:
    """In 下周起改到八点, the first time says when the change begins. Returns that, and the new time."""
    clause = request.clause
    if not (to := cues.MOVE_TO.search(clause.plain)):
        return None
    before = turn.text[: turn.text.rfind(clause.typed[to.start() :])]
    since = cues.FROM_THEN.search(normalise(before))
    period = Clause.of(before[: since.end()], turn.said_at).period if since else None
    return (period[0], clause.typed[to.end() :]) if period else None


def _is_to_wait_until(request: Request, memory: Memory) -> bool:
    """周四再开始提醒, of a cycle that is running."""
    running = memory.cycle and not memory.paused and not memory.cycle.skipped
    return bool(running) and "□再" in request.clause.masked


def _named_days(request: Request, memory: Memory) -> Days | None:
    """The 周末 or 工作日 that is said of a plain daily cycle."""
    said = cues.PART_OF_THE_WEEK.search(request.clause.plain)
    cycle = Cycle.parse(memory.cycle.value) if memory.cycle else None
    if not (said and cycle) or cycle != Cycle(times=cycle.times[:1], start=cycle.start, until=cycle.until):
        return None
    return "weekend" if said["weekend"] else "weekdays" if "周一" in said[0] else "workdays"


def _part_of_the_week(request: Request, memory: Memory) -> tuple[Days, str] | None:
    """周末改到九点, of what is daily, is meant for every weekend. Returns the days, and their hour."""
    days, to = _named_days(request, memory), cues.MOVE_TO.search(request.clause.plain)
    if not (days and to):
        return None
    new = request.clause.part(to.end())
    return (days, new.typed) if new.clock and not any(one.has_day or one.cycle for one in new.times) else None


def _occurrence_in_the_reason(
    turn: Turn, request: Request, memory: Memory
) -> tuple[datetime, datetime] | None:
    """明天有考试，视频改周一 moves tomorrow's, and not every week's."""
    reason = Clause.of(turn.text.partition(request.clause.typed)[0], turn.said_at)
    if (
        request.clause.typed not in turn.text
        or reason.has(cues.FOR_GOOD)
        or not cues.A_NEAR_DAY.within(reason.plain)
    ):
        return None
    period = reason.period
    return (
        period
        if period and agenda.falls_in(memory, period[0].astimezone(turn.user.zone), period[1])
        else None
    )


def _names_the_whole_cycle(request: Request, memory: Memory) -> bool:
    """把周日的游泳删了, of what is on every Sunday and no other day."""
    if not (memory.cycle and cues.DELETES_A_WEEKDAY.within(request.clause.plain)):
        return False
    return len(Cycle.parse(memory.cycle.value).weekdays) == 1
