"""What one clause does: instructs, wishes, states, asks, or only chats.

The rules are tried in order, and the first that knows the clause decides. Its neighbours have their say
later, in `grouping`.
"""

from collections.abc import Callable
from datetime import datetime

from core.chinese.lexicon import find_upkeep
from core.extraction import (
    encounters,
    enquiries,
    errands,
    facts,
    moods,
    occasions,
    pondering,
    shopping,
    syntax,
    telling,
    tense,
    tidy,
    timed_acts,
)
from core.extraction.claims import claims_in
from core.extraction.phrase import Phrase
from core.extraction.reading import Act, Reading
from core.extraction.verdicts import as_deed, as_fact
from core.extraction.vocabulary import Cue

_FAULT = Cue("<fault>.{0,3}$")
_NEXT_TIME = Cue("下次|下回")
_TOPIC_THEN_VERB = Cue("[^是很在不没]{2,10}?(?:也|再|先|去)?<task_verb>(?:一下|一趟|下)$")
_NARRATING = Cue("^(?:才|发现|看到|看见|遇到|碰到)|正在|就是")
_PUT_OFF = Cue("回头再?去?(?:[找跟].{1,4})?<chore>")
_FALLEN_THROUGH = Cue(
    "(?:[来去到赶走回办]不[了成上]|来不及.{0,2}?|不(?:[来去坐开办上飞]|过[来去]|参加|回来?))了$",
    "..(?<!有)没有?[来去](?![得过])[^就再]{0,4}$",
)
_IF_NOT = Cue("再不|不然|否则|[就怕别]|要是|如果|的话|快|可能|[问说]")
_UNDONE = Cue("<not_yet>")
_MISSED = Cue(".{0,8}?(?<!有)没有?能?(?:[见碰遇][到着上见]|见成)(?!.*(?:就|的话))")
_RAN_INTO = Cue("在.{1,8}?[碰遇][到着上见](?!.*(?:就|的话|时))")
_SOME_DAY_WITH = Cue("<some_day>.{0,2}[跟和找].{1,8}(?<!见面)(?<!碰面)(?<![了候时话])$")


def classify(r: Reading, now: datetime) -> Reading:
    """The reading, with its act."""
    for rule in _RULES:
        if act := rule(r, now):
            r.act = act
            break
    return r


def _chat(r: Reading, now: datetime) -> Act | None:
    if moods.is_pleasantry(r.uncovered.plain):
        return Act.CHAT
    if not r.body.plain:
        return Act.OCCASION if r.times or r.prompted else Act.CHAT
    return Act.CHAT if not (r.prompted or r.dated or r.awaits) and moods.is_to_the_bot(r.body) else None


def _cancellation(r: Reading, now: datetime) -> Act | None:
    if not moods.may_be_called_off(r.said) or (
        r.dated and telling.passes_on(r.deed) and "的事" not in r.said
    ):
        return None
    words = tidy.without_times(tidy.statement(r.clause.said))
    if not r.when and moods.is_called_off(words) and moods.is_verdict(words.plain):
        return Act.REMARK
    return Act.CANCEL if moods.is_called_off(words) and not moods.is_decided(words.plain) else None


def _pondering(r: Reading, now: datetime) -> Act | None:
    return Act.TASK if pondering.is_to_think_over(r) else None


def _question(r: Reading, now: datetime) -> Act | None:
    if (r.awaits and r.deed) or (r.prompted and not moods.ends_in_question_word(r.body)):
        return None
    if not moods.is_question(r.clause.said, r.body):
        return None
    if enquiries.is_only_told(r):
        ahead = r.dated and r.when and not (r.when.cycle or timed_acts.is_loosely_today(r.when, now))
        return Act.TASK if ahead else Act.REMARK
    if enquiries.is_to_find_out(r, now):
        return Act.TASK
    only_muses = (r.awaits or moods.is_wish(r.body)) and not moods.is_plainly_asked(r.clause.said)
    return None if only_muses else Act.QUESTION


def _on_an_occasion(r: Reading, now: datetime) -> Act | None:
    """他生日那天订束花 wants a reminder, on a day that is still to be learnt."""
    if r.when or r.awaits or not occasions.sets_an_errand(r.body):
        return None
    r.requested = r.prompted = True
    return Act.TASK


def _meeting_told(r: Reading, now: datetime) -> Act | None:
    """没碰上老何 tells of a meeting that did not happen, and 今天在菜场碰见老何 of one that did."""
    if r.prompted:
        return None
    if r.when and _RAN_INTO.match(r.body.plain) and not r.when.has_clock:
        nothing_to_do = r.person is None or r.person.end == len(r.body)
        if nothing_to_do and (r.when.past or not r.when.has_day or tense.is_today(r.when)):
            return Act.EVENT
    return Act.EVENT if _MISSED.match(r.body.plain) and not r.awaits else None


def _upkeep(r: Reading, now: datetime) -> Act | None:
    """该理发了, 好久没洗牙了."""
    if r.awaits or r.person or (r.dated and r.when and r.when.offset is None):
        return None
    if not moods.is_due_again(r.uncovered) or shopping.to_restock(r.body) is not None:
        return None
    return Act.UPKEEP if find_upkeep(r.body.plain) and not moods.is_low_on_fuel(r.said) else None


def _implied_errand(r: Reading, now: datetime) -> Act | None:
    if r.dated and errands.is_ready(r.body):
        return Act.TASK
    return Act.TASK if not r.person and errands.is_implied(r.body) else None


def _directions(r: Reading, now: datetime) -> Act | None:
    """The 到公司 of 从家坐两站到公司 is where the way ends, and nothing waits for it."""
    return as_fact(r) if not (r.when or r.prompted) and moods.gives_directions(r.body) else None


def _shortage(r: Reading, now: datetime) -> Act | None:
    if not shopping.may_be_short(r.body.plain) or ((r.prompted or r.awaits or r.person) and r.instructs):
        return None
    items = shopping.to_restock(r.body)
    if items is None and not moods.is_rule_of_thumb(r.body):
        items = shopping.run_out(r.body)
    if items is None:
        return None
    r.items = items
    return Act.SHORTAGE


def _wish(r: Reading, now: datetime) -> Act | None:
    """What waits for a meeting or a shop is a task, even after 改天, unless 想 says otherwise."""
    meeting = (
        r.person is not None
        and r.person.occasion
        and (bool(r.deed) or not _SOME_DAY_WITH.match(r.body.plain))
    )
    if (r.prompted and r.dated) or (r.requested and r.awaits) or meeting:
        return None
    if r.when and r.when.has_day and not r.when.past and moods.is_to_be_fitted_in(r.said, r.body):
        return as_deed(r)
    at_a_shop = r.place is not None and bool(r.place.kinds)
    if r.place and r.awaits and not moods.says_want(r.body) and (at_a_shop or not moods.is_tentative(r.body)):
        return None
    # The grammar may have taken 改天 for a time.
    vague = r.when is not None and r.when.vague and moods.is_wish(r.uncovered)
    return Act.WISH if vague or moods.is_wish(r.body) else None


def _bare_occasion(r: Reading, now: datetime) -> Act | None:
    """到家了. With a date it is itself the thing to do: 周六见老张."""
    if not r.awaits or r.deed:
        return None
    if r.when and not r.prompted and tense.has_happened(r.body, r.when, now):
        return Act.EVENT
    own_place = r.place is not None and r.place.value in ("home", "work") and "的时候" in r.said
    return as_deed(r) if r.dated and not ((r.prompted and not r.timed_request) or own_place) else Act.OCCASION


def _prompted(r: Reading, now: datetime) -> Act | None:
    """提醒我…, 记得…, 得…, 还没…; though 记得他不吃辣 only asks that a fact be kept."""
    if r.prompted and not (r.requested or r.when or r.awaits or r.instructs):
        r.claims = [claim for claim in claims_in(r.body) if claim.firm]
        if r.claims:
            return Act.FACT
    if r.prompted:
        return as_deed(r)
    past = r.when is not None and r.when.past
    owed = moods.is_obliged(r.body) and (not past or _UNDONE.within(r.body.plain))
    return as_deed(r) if owed and not timed_acts.is_news(r) else None


def _fallen_through(r: Reading, now: datetime) -> Act | None:
    """老何今晚来不了了, 下午的课不上了: the time is that of something which will not happen."""
    if not r.dated or r.awaits or not _FALLEN_THROUGH.within(r.body.plain):
        return None
    return None if _IF_NOT.within(r.body.plain) or moods.is_order(r.body) else Act.REMARK


def _awaiting(r: Reading, now: datetime) -> Act | None:
    """到家把肉冻上, 下回碰面再还他; but not 路过花店买了束花."""
    next_time = _NEXT_TIME.match(r.body.plain) is not None
    if encounters.meeting_unnamed(r.body) or (next_time and not moods.is_lesson(r.body)):
        return as_deed(r)
    if not r.awaits or _NARRATING.within(r.deed.plain):
        return None
    if r.instructs:
        return None if moods.is_finished(r.deed) and not moods.is_order(r.deed) else as_deed(r)
    return None if moods.is_finished(r.deed) or moods.describes(r.deed) else as_deed(r)


def _statement(r: Reading, now: datetime) -> Act | None:
    as_fact(r)
    if moods.is_decided(r.body.plain) and all(claim.attribute == facts.CONTENT for claim in r.claims):
        return Act.DECISION
    if shopping.orders_online(r.body) and not moods.describes(r.body):
        r.claims = []
        return as_deed(r)
    if moods.is_praise(r.body):
        return Act.PRAISE
    if any(claim.firm for claim in r.claims) and not (moods.is_order(r.body) and _instructs(r.body)):
        return Act.FACT
    if _instructs(r.body) and (moods.is_order(r.body) or not moods.is_finished(r.body)):
        r.claims, r.guessed = [], not _PUT_OFF.match(r.body.plain)
        return as_deed(r)
    return None


def _instructs(body: Phrase) -> bool:
    return syntax.opens_with_instruction(body) and not moods.is_remark(body)


def _remark(r: Reading, now: datetime) -> Act:
    r.items = shopping.worn_out(r.body)
    if r.items or _FAULT.within(r.body.plain):
        return Act.FAULT
    if moods.is_promise(r.body) or _TOPIC_THEN_VERB.fullmatch(r.body.plain):
        return Act.TASK
    if moods.is_finished(r.body) and not moods.is_grumble(r.body):
        return Act.EVENT
    r.items = shopping.only_goods(r.body)
    return Act.GOODS if r.items else Act.REMARK


_RULES: tuple[Callable[[Reading, datetime], Act | None], ...] = (
    _chat,
    _cancellation,
    _pondering,
    _question,
    _on_an_occasion,
    timed_acts.anniversary,
    timed_acts.cycle,
    _upkeep,
    _meeting_told,
    _implied_errand,
    _shortage,
    _wish,
    _directions,
    timed_acts.as_early_as,
    _bare_occasion,
    _prompted,
    timed_acts.past,
    _fallen_through,
    _awaiting,
    timed_acts.due,
    timed_acts.dated,
    _statement,
    _remark,
)
