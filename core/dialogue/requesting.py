"""Acting on the changes that a message asks for."""

import re
from collections.abc import Sequence
from datetime import datetime

from core.chinese.normalise import normalise
from core.chinese.words import words
from core.dialogue import choosing, replacing
from core.dialogue.aiming import find_aim
from core.dialogue.aiming.aim import Aim, Pair
from core.dialogue.aiming.by_words import CLOSE, FAIR
from core.dialogue.aiming.dictation import punctuated
from core.dialogue.aiming.matching import Candidate
from core.dialogue.remembering import as_note, remember
from core.dialogue.requests import Clause, Description, Message, Request, cues, read_requests
from core.dialogue.requests.description import fits_anything
from core.dialogue.requests.reasons import is_a_clause
from core.dialogue.requests.replacement import read_replacement
from core.dialogue.requests.telling import is_only_told
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.change import Change
from core.model.events import Said
from core.model.extraction import SELF, Draft, Extraction
from core.model.memory import Memory
from core.model.outgoing import Button
from core.store import state
from core.wording import changes as say

_BOOKING = re.compile("预[约订定]|預[約訂定]|^[约約订訂抢搶挂掛]一?[个個]?|[买買](?=.*票)|的?[号號]$")
_RECHECK = re.compile("[复複][查诊診]|回[诊診]")
_MEASURE = re.compile("^[根条把张只块节套瓶盒包袋]")
_ADDS_TO_A_CHANGE = ("lead", "nag", "calm")


def is_request(text: str, now: datetime) -> bool:
    """Whether the text can be nothing but a request for a change."""
    return any(request.sure for request in read_requests(text, now).requests)


def settles_on_a_time(text: str, now: datetime) -> bool:
    """还是周末吧, which the planner may take for a question about the weekend."""
    requests = read_requests(text, now).requests
    return "吧" in text and any(one.verb in ("move", "snooze") and one.needs == "fresh" for one in requests)


async def handle(turn: Turn, text: str, *, chatty: bool = False) -> bool:
    """False when the text asks for no change after all. A `chatty` one asks for none unless a memory fits."""
    message, (aim, rest, missed) = await _best_reading(turn, text)
    if isinstance(turn.event, Said) and turn.event.sender:
        return await _propose(turn, text, aim)
    if _stops_a_cycle_for_unknown_days(message, aim):
        turn.reply(say.WHICH_DAYS)
        return True
    if await _replace_in_cycles(turn, text, message, aim):
        return True
    if not aim and (chatty or not missed or is_only_told(text, message.requests)):
        return False
    await choosing.make(turn, aim.hits)
    if aim.choices:
        await choosing.ask_which(turn, aim.choices)
    if missed:
        await _not_found(turn, text, offer=not aim and any(not one.deeds for one in message.requests))
    if news := _news_in(turn, rest, aim.hits + aim.choices):
        await remember(turn, Extraction(memories=_in_context(turn, text, news)))
    return True


def _stops_a_cycle_for_unknown_days(message: Message, aim: Aim) -> bool:
    """休假那周不用提醒 is for a while only, and does not say when."""
    clauses = [*message.rest, *(request.clause for request in message.requests)]
    stops = any(one.cycle and change.verb == "cancel" and not change.period for one, change in aim.hits)
    return stops and any(clause.has(cues.UNDATED_STRETCH) for clause in clauses)


async def _best_reading(turn: Turn, text: str) -> tuple[Message, tuple[Aim, list[Clause], bool]]:
    """As it was said, or with the commas that it lacks, where they lead to a target."""
    message = read_requests(text, turn.said_at)
    aimed = await _aim_all(turn, message)
    if _leaves_no_word_over(message, aimed[0]) or (marked := await punctuated(turn, text)) == text:
        return message, aimed
    parted = read_requests(marked, turn.said_at)
    # New words end where the speaker ended them, so a comma must not make a rewrite.
    if _rewrites(parted) and not _rewrites(message):
        return message, aimed
    again = await _aim_all(turn, parted)
    # A guess at the commas and a guess at the target are one guess too many.
    if not any(request.sure for request in parted.requests) and again[0].choices and not aimed[0]:
        return (parted, again) if _are_named(parted, again[0].choices) else (message, aimed)
    if any(_names_only_a_person(request, again[0]) for request in parted.requests):
        return message, aimed
    if any(_is_news_of_another(request, again[0]) for request in message.requests):
        return message, aimed
    is_better = again[0].hits or (again[0].choices and not aimed[0])
    return (parted, again) if is_better else (message, aimed)


def _names_only_a_person(request: Request, aim: Aim) -> bool:
    """Cut from 带朵朵去了生日会, 带朵朵去了 would fit whatever 朵朵 has to do."""
    people = {name for memory, _ in aim.hits + aim.choices for name in Candidate(memory).people}
    named = [term for term in request.description.terms if not term.is_verb]
    return not request.sure and bool(named) and all(term.is_person or term.text in people for term in named)


def _is_news_of_another(request: Request, aim: Aim) -> bool:
    """Cut from 我妈复查改到周五了, 改到周五了 would move whatever was last spoken of."""
    description = request.description
    if request.verb != "move" or request.sure or not description or is_a_clause(request.about):
        return False
    return any(not any(map(Candidate(memory).has, description.terms)) for memory, _ in aim.hits)


def _rewrites(message: Message) -> bool:
    return any(request.verb == "rewrite" for request in message.requests)


def _are_named(message: Message, pairs: list[Pair]) -> bool:
    described = [request.description for request in message.requests if request.description]
    return all(any(Candidate(memory).fit(one) >= CLOSE for one in described) for memory, _ in pairs)


def _leaves_no_word_over(message: Message, aim: Aim) -> bool:
    targets = [Candidate(memory) for memory, _ in aim.hits + aim.choices]
    return (
        bool(targets)
        and not message.rest
        and all(
            request.verb != "rewrite"
            and not Description.of(Clause.of(request.change.when, request.clause.now).masked)
            and (not request.description or any(one.fit(request.description) > 0.9 for one in targets))
            for request in message.requests
        )
    )


async def _replace_in_cycles(turn: Turn, text: str, message: Message, aim: Aim) -> bool:
    """When a thing that a cycle names is replaced. `aim` is what the message comes to otherwise."""
    said = read_replacement(text, turn.said_at)
    if not said or (said.is_order and not said.owner and not said.old):
        return False
    rewrites = [memory for memory, change in aim.hits + aim.choices if change.verb == "rewrite"]
    if not all(memory.cycle for memory in rewrites) or not (
        found := await replacing.aim_at_cycles(turn, said)
    ):
        return False
    told = normalise(said.said)
    others = [one for one in message.requests if one.clause.plain.strip() not in told]
    more, rest, _ = await _aim_all(turn, Message(tuple(one for one in others if one.description)))
    rest = [one for one in (*message.rest, *rest) if one.plain.strip() not in told]
    # 药换成X了，改到九点 goes on about the same cycle.
    timing = [one.clause for one in others if one.verb in ("move", "snooze") and not one.description]
    timing += [
        one for one in rest if one.has(cues.REMIND_ME) and not Description.of(one.without(cues.REMIND_ME))
    ]
    moves = [Change(verb="move", when=time.text) for one in timing for time in one.times[:1]]
    moved = [(memory, move) for memory, _ in found.hits for move in moves]
    # News is kept as well, since it answers 妈吃的什么药.
    besides = [one.typed for one in rest if not (moved and one in timing)]
    if not said.is_order:
        news = extract("，".join([said.said, *besides]), turn.said_at, places=turn.user.profile.places)
        await remember(turn, news if news.memories else as_note(text))
    elif drafts := _news_in(turn, rest, found.hits + found.choices):
        await remember(turn, Extraction(memories=drafts))
    await choosing.make(turn, found.hits + moved + more.hits)
    if more.choices:
        await choosing.ask_which(turn, more.choices)
    if found.choices:
        await replacing.offer(turn, found.choices)
    return True


async def _aim_all(turn: Turn, message: Message) -> tuple[Aim, list[Clause], bool]:
    """Returns what is aimed at, the clauses that are no request, and whether a sure one has no target."""
    aim, rest, missed = Aim(), list(message.rest), False
    for request in sorted(message.requests, key=lambda one: not one.description):
        if (aim or missed) and _goes_on_with_news(request):
            rest.append(request.clause)
        elif not request.description and (aim or missed):
            _follow_on(aim, request)
        elif found := await find_aim(turn, request, rest):
            aim.add(found)
        elif request.sure:
            missed = missed or bool(request.description) or request is message.requests[-1]
        else:
            rest.append(request.clause)
    return aim, rest, missed


def _goes_on_with_news(request: Request) -> bool:
    """After a change, 三个月后再来复查 and 他们改成线上会 tell what comes next, not of another memory."""
    if request.verb == "snooze":
        return request.yields or (len(request.description.terms) < 3 and bool(_RECHECK.search(request.about)))
    has_an_agent = request.verb == "rewrite" and bool(cues.AN_AGENT.fullmatch(normalise(request.change.old)))
    return has_an_agent and not request.clause.has(cues.BY_REQUEST)


def _follow_on(aim: Aim, request: Request) -> None:
    """A clause with no subject goes on about the last target, and often only says the same again."""
    if not aim.hits:
        return
    memory, earlier = aim.hits[-1]
    if request.verb in _ADDS_TO_A_CHANGE and request.verb != earlier.verb:
        aim.hits.append((memory, request.change))
    elif earlier.verb == "finish" and _is_to_repeat(memory, request):
        # 问了，后天再问 leaves it open. A cycle's occurrence is done, and gets one more notice.
        if not memory.cycle:
            aim.hits.pop()
        aim.hits.append((memory, request.change))
    elif earlier.verb == "cancel" and request.verb == "rewrite":
        # 牛奶不用买了，换成酸奶.
        aim.hits[-1] = memory, request.change.model_copy(update={"old": "".join(earlier.items[:1])})
    elif earlier.verb == "cancel" and request.verb == "snooze" and request.deeds and request.clause.period:
        # 今天去不成了，临时有事，后天再去.
        aim.hits[-1] = memory, earlier.model_copy(update={"when": request.change.when})
    elif memory.cycle and earlier.verb == "finish" and request.verb in ("cancel", "pause", "skip"):
        # 课上完了，不用再提醒了 ends the cycle, not one occurrence.
        aim.hits[-1] = memory, request.change
    elif memory.cycle and earlier.verb == "cancel" and request.verb == "pause":
        # 药先别吃了，提醒停一阵 says how it is to stop.
        aim.hits[-1] = memory, request.change
    elif earlier.verb == "cancel" and request.verb == "cancel" and request.clause.has(cues.FOR_GOOD):
        aim.hits[-1] = memory, request.change


def _is_to_repeat(memory: Memory, request: Request) -> bool:
    if request.verb != "snooze" or not request.clause.times:
        return False
    if not request.deeds:
        return not memory.cycle and "再说" not in request.clause.plain
    return any(not fits_anything(deed) and deed in memory.summary for deed in request.deeds)


def _news_in(turn: Turn, rest: Sequence[Clause], changed: Sequence[Pair]) -> list[Draft]:
    """The new things said beside a request, as against its reasons."""
    news: list[Draft] = []
    after_a_report = all(change.verb == "finish" for _, change in changed)
    for at, clause in enumerate(rest):
        if after_a_report and changed and clause.has(cues.STILL_HAS_TO):
            # 培训完了，要写心得，周五交.
            told = "，".join(one.typed for one in rest[at:])
            drafts = extract(told, turn.said_at, places=turn.user.profile.places).memories
            return news + [draft for draft in drafts if draft.type == "action"]
        description = Description.of(clause.masked)
        if len(description.terms) > 2:
            turn.heard_as = "statement"
        marked = clause.has(cues.NEW_REMINDER) or cues.CONNECTIVE.match(clause.plain)
        ahead = any(not said.past for said in clause.times)
        about_the_target = any(Candidate(memory).fit(description) >= FAIR for memory, _ in changed)
        is_booked = after_a_report and ahead and any(_BOOKING.search(one.summary) for one, _ in changed)
        if clause.has(cues.TIME_NAMES_IT) and not (marked or is_booked or description.terms[1:]):
            continue
        if about_the_target and not (ahead and (marked or after_a_report)):
            continue
        if (
            after_a_report
            and changed
            and clause.is_only_a_time
            and any(said.has_day for said in clause.times)
            and _BOOKING.search(booked := changed[-1][0].summary)
        ):
            # 体检约好了，28号八点: the booking is done, and what was booked has its time.
            details = [one.typed for one in rest if not one.times and not is_a_clause(one.plain)]
            news += extract(
                "，".join([clause.typed + _BOOKING.sub("", booked), *details]), turn.said_at
            ).memories
            continue
        if after_a_report and changed and not (marked or ahead) and _only_names(clause):
            continue
        for draft in extract(clause.typed, turn.said_at, places=turn.user.profile.places).memories:
            follows_up = after_a_report and bool(description) and ahead and bool(draft.triggers)
            news += [draft] if marked or follows_up or _stands_by_itself(draft, clause) else []
    return news


def _only_names(clause: Clause) -> bool:
    """After 礼物买了, 一条围巾 is what was bought."""
    return all(word.tag[0] in "nmqab" for word in words(_MEASURE.sub("", clause.plain)))


def _in_context(turn: Turn, text: str, news: list[Draft]) -> list[Draft]:
    """牙看完了，三个月后复查: only the rest of the message says what is to be looked at again."""
    if len(news) != 1 or not _RECHECK.search(news[0].summary):
        return news
    whole = extract(text, turn.said_at, places=turn.user.profile.places).memories
    return [draft for draft in whole if draft.triggers and draft.event_time == news[0].event_time][:1] or news


def _stands_by_itself(draft: Draft, clause: Clause) -> bool:
    """It would be no reason for a change: a thing to buy, an appointment, a deadline, a plain fact."""
    if draft.kind in ("purchase", "deadline"):
        return bool(draft.triggers or draft.items)
    if draft.kind == "appointment":
        return clause.clock is not None and not clause.has(cues.EXCUSE)
    return not clause.has(cues.EXCUSE) and any(fact.single and fact.subject != SELF for fact in draft.facts)


async def _not_found(turn: Turn, text: str, *, offer: bool) -> None:
    turn.heard_as = "statement"
    buttons = []
    if offer:
        number = await state.stash(
            turn.tx, turn.user.id, {"text": text, "at": turn.said_at.isoformat()}, turn.now
        )
        buttons.append(Button(say.AS_NEW, f"as-new:{number}"))
    turn.reply(say.NOT_FOUND, [buttons])


async def as_new(turn: Turn, number: str) -> None:
    """What looked like a request was a thing to remember."""
    if not (stashed := await state.take_stashed(turn.tx, turn.user.id, int(number))):
        raise LookupError(number)
    said_at = datetime.fromisoformat(stashed["at"]).astimezone(turn.user.zone)
    text = re.sub("[改换挪调][到成为至]", " ", stashed["text"])
    extraction = extract(f"提醒我{text}", said_at, places=turn.user.profile.places)
    await remember(turn, extraction if extraction.memories else as_note(stashed["text"]))


async def _propose(turn: Turn, text: str, aim: Aim) -> bool:
    """A forwarded message changes nothing unasked. It is kept, as its sender's words."""
    pairs = [pair for pair in aim.hits + aim.choices if pair[1].verb in ("move", "cancel")][:1]
    if pairs:
        await remember(turn, as_note(text))
        number = await choosing.offer(turn, pairs)
        buttons = [Button(say.GO_AHEAD, f"choose:{number}:0"), Button(say.LEAVE_IT, f"drop:{number}")]
        turn.reply(say.forwarded_change(pairs[0][0], turn.now), [buttons], about=[pairs[0][0]])
    return bool(pairs)
