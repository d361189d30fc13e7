"""What one clause does: instructs, wishes, states, asks, or only chats.

The rules are tried in order, and the first that knows the clause decides. Its neighbours have their say
later, in `grouping`.
"""

from collections.abc import Callable
from datetime import datetime

from core.chinese.lexicon import find_upkeep
from core.chinese.normalise import normalise
from core.extraction import (
    appointments,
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
)
from core.extraction.claims import claims_in
from core.extraction.phrase import TIME, Phrase
from core.extraction.reading import Act, Reading
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_ANNIVERSARY = Cue("<anniversary>(?!<celebration>)|出生的?$|生的$|结的婚|领的证")
_FOR_THE_DAY = Cue("[给帮陪替]|<buy>|订|准备|祝|参加|去")
_ROUTINE = Cue("<opening_hours>|<habit>")
_WEATHER = Cue("<weather>")
_FAULT = Cue("<fault>.{0,3}$")
_DECIDED = Cue("(?<![没不再])<decided>")
_DENIAL = Cue(
    "^(?:我们?|[他她]们?|这|那)?[还也都就]?[不没别]", "[不没]在家|没空|没人|有事$|不让|不能|不许|就不"
)
_REPORTED_TIME = Cue(f"说.?{TIME}")
_MEASURED = Cue(r"[\d一二两三四五六七八九十百千万]{2,}(?:<money>|[斤度分]|公斤|$)|\d$|^[量测称]的")
_NEXT_TIME = Cue("下次|下回")
_RELATIVE = Cue("<task_verb>的")
_TOPIC_THEN_VERB = Cue("[^是很在不没]{2,10}?(?:也|再|先|去)?<task_verb>(?:一下|一趟|下)$")
_NARRATING = Cue("^(?:才|发现|看到|看见|遇到|碰到)|正在|就是")
_UNDONE = Cue("<not_yet>")
_MODAL = Cue("<must>")
_FORECAST = Cue(".{0,4}[要会]<weather>了?")
_AS_EARLY_AS = Cue(f"{TIME}就(?!<must>|[把快可能])(?P<deed>.{{1,8}})了<final_particle>?$")
_COMING = Cue("[到来]|过来")
_ALL_THE_TIME = Cue("天天|成天|整天|年年|老是|经常")
_MISSED = Cue(".{0,8}?(?<!有)没有?能?(?:[见碰遇][到着上见]|见成)(?!.*(?:就|的话))")
_PER_PERIOD = Cue("每一?个?(?:月|季度?|半?年|周|星期|礼拜|学期)|按[月季年]|(?P<daily>每[天日晚])")
_SUM = Cue(
    r"[\d一二两三四五六七八九十百千]多?(?:<money>|[kw](?![a-z]))",
    r"(?P<bare>\d{2}|[百千][一二三四五六七八九]?)(?:多|左右|整)?了?$",
)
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
    return Act.CANCEL if moods.is_called_off(words) and not _DECIDED.within(words.plain) else None


def _pondering(r: Reading, now: datetime) -> Act | None:
    return Act.TASK if pondering.is_to_think_over(r) else None


def _question(r: Reading, now: datetime) -> Act | None:
    if (r.awaits and r.deed) or (r.prompted and not moods.ends_in_question_word(r.body)):
        return None
    if not moods.is_question(r.clause.said, r.body):
        return None
    if enquiries.is_only_told(r):
        ahead = r.dated and r.when and not (r.when.cycle or _is_loosely_today(r.when, now))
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


def _anniversary(r: Reading, now: datetime) -> Act | None:
    """妈妈生日是5月3号; but not 明天给妈妈过生日, which is a thing to do."""
    when = r.when
    if (
        when is None
        or when.problem
        or not _ANNIVERSARY.within(r.body.plain)
        or _FOR_THE_DAY.match(r.deed.plain)
        or (not when.cycle and telling.passes_on(r.deed))
    ):
        return None
    if when.cycle:
        return Act.ANNIVERSARY if when.cycle.unit == "year" else None
    return Act.ANNIVERSARY if when.has_day and not (when.has_clock or when.vague) else None


def _cycle(r: Reading, now: datetime) -> Act | None:
    """A cycle is a thing to do, unless it is a complaint (天天加班), opening hours or someone's habit."""
    if r.when is None or r.when.cycle is None:
        return None
    if _ALL_THE_TIME.fullmatch(r.when.text) and not (r.prompted or _MODAL.within(r.body.plain)):
        return Act.REMARK
    if _is_a_rate(r, r.when):
        return _fact(r)
    opening_hours = _ROUTINE.within(r.body.plain) and not r.instructs
    habit = r.is_about_another and not (
        r.when.cycle.times or moods.is_obliged(r.body) or _MODAL.within(r.body.plain)
    )
    return (
        _fact(r)
        if (opening_hours or habit or r.body.plain.startswith(("他", "她"))) and not r.prompted
        else Act.TASK
    )


def _is_a_rate(r: Reading, when: TimeExpression) -> bool:
    """房租每月三千 says how much, and names no day on which anything is to be done."""
    period, amount = _PER_PERIOD.fullmatch(normalise(when.text)), _SUM.search(r.body.plain)
    if not (period and amount) or (period["daily"] and amount["bare"]):
        return False
    return not (r.prompted or r.instructs or moods.is_obliged(r.body))


def _missed(r: Reading, now: datetime) -> Act | None:
    """没碰上老何 tells of a meeting that did not happen."""
    return Act.EVENT if _MISSED.match(r.body.plain) and not (r.prompted or r.awaits) else None


def _is_news(r: Reading) -> bool:
    """明天要下雨, 她下个月要搬家了: the 要 says what will happen, and asks nothing of the user."""
    some_time = r.when is not None and not (r.when.has_clock or r.when.deadline) and r.when.vague
    return _FORECAST.fullmatch(r.body.plain) is not None or (r.is_about_another and some_time)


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
    return _fact(r) if not (r.when or r.prompted) and moods.gives_directions(r.body) else None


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
        return _deed(r)
    at_a_shop = r.place is not None and bool(r.place.kinds)
    if r.place and r.awaits and not moods.says_want(r.body) and (at_a_shop or not moods.is_tentative(r.body)):
        return None
    # The grammar may have taken 改天 for a time.
    vague = r.when is not None and r.when.vague and moods.is_wish(r.uncovered)
    return Act.WISH if vague or moods.is_wish(r.body) else None


def _as_early_as(r: Reading, now: datetime) -> Act | None:
    """孩子九点就睡了 tells how early someone did or does it; but 客户三点就到了 may announce a visit."""
    when = r.when
    if when is None or when.has_day or when.offset is not None or r.prompted:
        return None
    if not (told := _AS_EARLY_AS.search(r.said)) or tense.has_happened(r.body, when, now):
        return None
    only_told = not _COMING.match(told["deed"]) if r.is_about_another else r.said.startswith("我")
    return Act.REMARK if only_told else None


def _bare_occasion(r: Reading, now: datetime) -> Act | None:
    """到家了. With a date it is itself the thing to do: 周六见老张."""
    if not r.awaits or r.deed:
        return None
    if r.when and not r.prompted and tense.has_happened(r.body, r.when, now):
        return Act.EVENT
    own_place = r.place is not None and r.place.value in ("home", "work") and "的时候" in r.said
    return _deed(r) if r.dated and not ((r.prompted and not r.timed_request) or own_place) else Act.OCCASION


def _prompted(r: Reading, now: datetime) -> Act | None:
    """提醒我…, 记得…, 得…, 还没…; though 记得他不吃辣 only asks that a fact be kept."""
    if r.prompted and not (r.requested or r.when or r.awaits or r.instructs):
        r.claims = [claim for claim in claims_in(r.body) if claim.firm]
        if r.claims:
            return Act.FACT
    if r.prompted:
        return _deed(r)
    past = r.when is not None and r.when.past
    owed = moods.is_obliged(r.body) and (not past or _UNDONE.within(r.body.plain))
    return _deed(r) if owed and not _is_news(r) else None


def _past(r: Reading, now: datetime) -> Act | None:
    """An event, unless what happened leaves a fact: 昨天密码改成了…"""
    if r.when is None or not tense.has_happened(r.body, r.when, now):
        return None
    r.claims = claims_in(r.body)
    if _DECIDED.within(r.body.plain):
        return Act.DECISION
    lasting = any(claim.single and claim.attribute not in (facts.CONTENT, "价格") for claim in r.claims)
    return Act.FACT if lasting else Act.EVENT


def _due(r: Reading, now: datetime) -> Act | None:
    """周五截止, 月底前交; but 一周内不能洗澡 sets nothing to do."""
    if r.when is None:
        return None
    plain = r.body.plain
    limit = r.when.deadline and (not _DENIAL.within(plain) or "再不" in plain)
    if limit and r.instructs:
        return _deed(r)
    return Act.TASK if limit or moods.falls_due(plain) else None


def _awaiting(r: Reading, now: datetime) -> Act | None:
    """到家把肉冻上, 下回碰面再还他; but not 路过花店买了束花."""
    next_time = _NEXT_TIME.match(r.body.plain) is not None
    if encounters.meeting_unnamed(r.body) or (next_time and not moods.is_lesson(r.body)):
        return _deed(r)
    if not r.awaits or _NARRATING.within(r.deed.plain):
        return None
    if r.instructs:
        return None if moods.is_finished(r.deed) and not moods.is_order(r.deed) else _deed(r)
    return None if moods.is_finished(r.deed) or moods.describes(r.deed) else _deed(r)


def _dated(r: Reading, now: datetime) -> Act | None:
    """Something at a time to come is something to be reminded of, unless the clause only describes."""
    when = r.when
    if when is None or _only_mentions_its_time(r, when, now):
        return None
    if r.instructs:
        return _deed(r)
    if _ROUTINE.within(r.body.plain):
        return _fact(r)
    named = syntax.is_appointment(r.body)
    if appointments.is_booked(r) or (named and when.has_clock):
        return _deed(r)
    if moods.describes(r.body):
        return None
    if named or appointments.is_with_others(r):
        return _deed(r)
    if when.vague or (_is_loosely_today(when, now) and not (when.has_part and syntax.names_a_deed(r.body))):
        return None
    r.guessed = not when.has_clock
    return _deed(r)


def _only_mentions_its_time(r: Reading, when: TimeExpression, now: datetime) -> bool:
    """今天体重62公斤, 中午吃的面太咸, 明天不在家, 明天下雨."""
    plain = r.body.plain
    if (when.vague and _REPORTED_TIME.within(r.said)) or (_RELATIVE.match(plain) and moods.describes(r.body)):
        return True
    if (
        _is_loosely_today(when, now)
        and _MEASURED.within(plain)
        and (not r.instructs or _RELATIVE.match(plain))
    ):
        return True
    if _is_news(r):
        return True
    if r.instructs:
        return r.said.find(TIME) > 2 and moods.is_remark(r.deed)
    if _ROUTINE.within(plain):
        return False
    noted = any(claim.attribute in facts.LOOKED_UP for claim in claims_in(r.body))
    a_fact = noted and not (when.has_clock or syntax.is_appointment(r.body))
    return a_fact or _DENIAL.within(plain) or _WEATHER.within(plain)


def _is_loosely_today(when: TimeExpression, now: datetime) -> bool:
    return when.start is not None and when.start.date() == now.date() and not when.has_clock


def _statement(r: Reading, now: datetime) -> Act | None:
    _fact(r)
    if _DECIDED.within(r.body.plain) and all(claim.attribute == facts.CONTENT for claim in r.claims):
        return Act.DECISION
    if shopping.orders_online(r.body) and not moods.describes(r.body):
        r.claims = []
        return _deed(r)
    if moods.is_praise(r.body):
        return Act.PRAISE
    if any(claim.firm for claim in r.claims) and not (moods.is_order(r.body) and _instructs(r.body)):
        return Act.FACT
    if _instructs(r.body) and (moods.is_order(r.body) or not moods.is_finished(r.body)):
        r.claims, r.guessed = [], True
        return _deed(r)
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


def _fact(r: Reading) -> Act:
    """A date that will not go stale may be the very value: 保修期到2028年5月."""
    lasting = r.when is not None and not tense.is_deictic(r.when)
    r.claims = claims_in(Phrase.of(tidy.statement(r.clause.said).typed) if lasting else r.body)
    return Act.FACT


def _deed(r: Reading) -> Act:
    """An appointment, a purchase or some other task."""
    if r.when and r.when.kind == "moment" and appointments.is_appointment(r):
        return Act.APPOINTMENT
    items = shopping.bought(r.deed, in_shop=bool(r.place and r.place.kinds))
    if items is None:
        return Act.TASK
    r.items = items
    return Act.PURCHASE


_RULES: tuple[Callable[[Reading, datetime], Act | None], ...] = (
    _chat,
    _cancellation,
    _pondering,
    _question,
    _on_an_occasion,
    _anniversary,
    _cycle,
    _upkeep,
    _missed,
    _implied_errand,
    _shortage,
    _wish,
    _directions,
    _as_early_as,
    _bare_occasion,
    _prompted,
    _past,
    _awaiting,
    _due,
    _dated,
    _statement,
    _remark,
)
