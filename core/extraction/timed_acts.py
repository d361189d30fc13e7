"""The rules of `acts` that go by a clause's time: what it sets, and when it is only mentioned."""

from datetime import datetime

from core.chinese.normalise import normalise
from core.extraction import (
    appointments,
    facts,
    moods,
    syntax,
    telling,
    tense,
)
from core.extraction.claims import claims_in
from core.extraction.phrase import TIME
from core.extraction.reading import Act, Reading
from core.extraction.verdicts import as_deed, as_fact
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_ANNIVERSARY = Cue("<anniversary>(?!<celebration>)|出生的?$|生的$|结的婚|领的证")
_FOR_THE_DAY = Cue("[给帮陪替]|<buy>|订|准备|祝|参加|去")
_ROUTINE = Cue("<opening_hours>(?![券卡])|<habit>")
_WEATHER = Cue("<weather>")
_DENIAL = Cue(
    "^(?:我们?|[他她]们?|这|那)?[还也都就]?[不没别]", "[不没]在家|没空|没人|有事$|不让|不能|不许|就不"
)
_REPORTED_TIME = Cue(f"说.?{TIME}")
_MEASURED = Cue(r"[\d一二两三四五六七八九十百千万]{2,}(?:<money>|[斤度分]|公斤|$)|\d$|^[量测称]的")
_RELATIVE = Cue("<task_verb>的")
_MODAL = Cue("<must>")
_FORECAST = Cue(".{0,4}[要会]<weather>了?")
_AS_EARLY_AS = Cue(f"{TIME}就(?!<must>|[把快可能])(?P<deed>.{{1,8}})了<final_particle>?$")
_ONLY_THEN = Cue(f"只[有在]{TIME}+才?[有在开能收办卖]")
_DID_SOMETHING = Cue("我?(?:[给帮替].{1,12}|把.{1,10}(?=换了个)|在.{1,10}(?=[做当干]了))[换做当干]了(?!$)")
_COMING = Cue("[到来]|过来")
_ALL_THE_TIME = Cue("天天|成天|整天|年年|老是|经常")
_PER_PERIOD = Cue("每一?个?(?:月|季度?|半?年|周|星期|礼拜|学期)|按[月季年]|(?P<daily>每[天日晚])")
_SUM = Cue(
    r"[\d一二两三四五六七八九十百千]多?(?:<money>|[kw](?![a-z]))",
    r"(?P<bare>\d{2}|[百千][一二三四五六七八九]?)(?:多|左右|整)?了?$",
)


def anniversary(r: Reading, now: datetime) -> Act | None:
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


def cycle(r: Reading, now: datetime) -> Act | None:
    """A cycle is a thing to do, unless it is a complaint (天天加班), opening hours or someone's habit."""
    if r.when is None or r.when.cycle is None:
        return None
    if _ALL_THE_TIME.fullmatch(r.when.text) and not (r.prompted or _MODAL.within(r.body.plain)):
        return Act.REMARK
    if _is_a_rate(r, r.when):
        return as_fact(r)
    opening_hours = _ROUTINE.within(r.body.plain) and not r.instructs
    habit = r.is_about_another and not (
        r.when.cycle.times or moods.is_obliged(r.body) or _MODAL.within(r.body.plain)
    )
    return (
        as_fact(r)
        if (opening_hours or habit or r.body.plain.startswith(("他", "她"))) and not r.prompted
        else Act.TASK
    )


def _is_a_rate(r: Reading, when: TimeExpression) -> bool:
    """房租每月三千 says how much, and names no day on which anything is to be done."""
    period, amount = _PER_PERIOD.fullmatch(normalise(when.text)), _SUM.search(r.body.plain)
    if not (period and amount) or (period["daily"] and amount["bare"]):
        return False
    return not (r.prompted or r.instructs or moods.is_obliged(r.body))


def is_news(r: Reading) -> bool:
    """明天要下雨, 她下个月要搬家了: the 要 says what will happen, and asks nothing of the user."""
    some_time = r.when is not None and not (r.when.has_clock or r.when.deadline) and r.when.vague
    return _FORECAST.fullmatch(r.body.plain) is not None or (r.is_about_another and some_time)


def as_early_as(r: Reading, now: datetime) -> Act | None:
    """孩子九点就睡了 tells how early someone did or does it; but 客户三点就到了 may announce a visit."""
    when = r.when
    if when is None or when.has_day or when.offset is not None or r.prompted:
        return None
    if not (told := _AS_EARLY_AS.search(r.said)) or tense.has_happened(r.body, when, now):
        return None
    only_told = not _COMING.match(told["deed"]) if r.is_about_another else r.said.startswith("我")
    return Act.REMARK if only_told else None


def past(r: Reading, now: datetime) -> Act | None:
    """An event, unless what happened leaves a fact: 昨天密码改成了…"""
    if r.when is None or not tense.has_happened(r.body, r.when, now):
        return None
    # 给他的车换了水泵 tells what was done, though 换了 may also give a new value.
    is_a_deed = _DID_SOMETHING.match(r.body.plain)
    r.claims = [one for one in claims_in(r.body) if not is_a_deed or one.attribute in facts.LOOKED_UP]
    if moods.is_decided(r.body.plain):
        return Act.DECISION
    lasting = any(claim.single and claim.attribute not in (facts.CONTENT, "价格") for claim in r.claims)
    return Act.FACT if lasting else Act.EVENT


def due(r: Reading, now: datetime) -> Act | None:
    """周五截止, 月底前交; but 一周内不能洗澡 sets nothing to do."""
    if r.when is None:
        return None
    plain = r.body.plain
    limit = r.when.deadline and (not _DENIAL.within(plain) or "再不" in plain)
    if limit and r.instructs:
        return as_deed(r)
    return Act.TASK if limit or moods.falls_due(plain) else None


def dated(r: Reading, now: datetime) -> Act | None:
    """Something at a time to come is something to be reminded of, unless the clause only describes."""
    when = r.when
    if when is None or _only_mentions_its_time(r, when, now):
        return None
    if r.instructs:
        return as_deed(r)
    if _ROUTINE.within(r.body.plain):
        return as_fact(r)
    named = syntax.is_appointment(r.body)
    if appointments.is_booked(r) or (named and when.has_clock):
        return as_deed(r)
    if moods.describes(r.body):
        return None
    if named or appointments.is_with_others(r):
        return as_deed(r)
    if when.vague or (is_loosely_today(when, now) and not (when.has_part and syntax.names_a_deed(r.body))):
        return None
    r.guessed = not when.has_clock
    return as_deed(r)


def _only_mentions_its_time(r: Reading, when: TimeExpression, now: datetime) -> bool:
    """今天体重62公斤, 中午吃的面太咸, 明天不在家, 明天下雨."""
    plain = r.body.plain
    if (when.vague and _REPORTED_TIME.within(r.said)) or (_RELATIVE.match(plain) and moods.describes(r.body)):
        return True
    if (
        is_loosely_today(when, now)
        and _MEASURED.within(plain)
        and (not r.instructs or _RELATIVE.match(plain))
    ):
        return True
    if is_news(r) or (not when.has_day and _ONLY_THEN.search(r.said)):
        return True
    if r.instructs:
        return r.said.find(TIME) > 2 and moods.is_remark(r.deed)
    if _ROUTINE.within(plain):
        return False
    noted = any(claim.attribute in facts.LOOKED_UP for claim in claims_in(r.body))
    a_fact = noted and not (when.has_clock or syntax.is_appointment(r.body))
    return a_fact or _DENIAL.within(plain) or _WEATHER.within(plain)


def is_loosely_today(when: TimeExpression, now: datetime) -> bool:
    return when.start is not None and when.start.date() == now.date() and not when.has_clock
