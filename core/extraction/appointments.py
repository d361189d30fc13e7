"""Telling an appointment, which is announced ahead, from a task, which is due when it is said to be."""

from core.extraction import encounters, moods, syntax, telling
from core.extraction.phrase import TIME
from core.extraction.reading import Reading
from core.extraction.vocabulary import Cue, word_class

_ARRANGING = Cue("<arranging>(?![了的好到着在])")
_BOOKED = Cue("<booked>")
_TOGETHER = Cue("<together>")
_COMPANY = Cue("[跟和与约请陪见]|一起|with")
_NOT_IN_COMPANY = Cue("<remote>|<telling>|对账")
_CALLING_ON = Cue("去?见|去.{1,5}家(?:吃|做客|玩|坐|拜)")
_BEFORE_AN_AUDIENCE = Cue(
    "(?:去[^来的]{0,8}?)?(?:拜访|走访|拜会|参观|考察)(?!报告|记录|计划|的)",
    "(?:[去到给向在].{1,10}?)?做?个?(?:产品|方案)?(?:演示(?!文稿|稿|视频|环境)|宣讲|讲标|试讲|演讲(?!稿))",
    "[去到].{2,12}(?:汇报(?:工作)?|提案|谈合[同作]|签合同)$",
    "去?听.{0,8}(?:报告|演讲|分享)$",
)
_PART_OF_A_TALK = Cue("做|报告|汇报")
_DONE_TO = Cue("一下|掉$")
_PROMISED = Cue("答应")
_CALLER = Cue("(?![我把给叫让找])[^把给]{1,8}?(?<![起出回下进过上])(?:要|会)?(?:来(?!$)|过来|到[家店])")
_AT_A_CLINIC = Cue("[去到在].{0,8}(?:医院|诊所)(?!.{0,3}[取拿送接交])")
_DUE = Cue("<due>")
_THERE_IS = Cue(f"{TIME}(?:我|我们)?(?:有|的(?!时候|话))")
_EVENT_NAME = Cue(".<event_ending>$|[一二三四终初复]面")


def is_appointment(r: Reading) -> bool:
    """A named appointment that nothing is done to, something done with others, or what simply takes place."""
    plain = r.body.plain
    if is_booked(r) and not r.timed_request:
        return True
    if telling.passes_on(r.deed):
        return False
    if r.when and r.when.has_clock and not r.timed_request and _is_before_an_audience(r):
        return True
    if _CALLER.match(plain) and not r.instructs and not r.prompted:
        return True
    if (at := syntax.appointment_start(r.body)) is not None:
        return (_THERE_IS.within(r.said) and not r.prompted) or not _is_arranged(r, at)
    if is_with_others(r) or _AT_A_CLINIC.within(plain):
        return True
    if r.prompted or r.instructs or moods.is_obliged(r.body) or _DUE.within(plain):
        return False
    if _THERE_IS.within(r.said) or any(start <= 2 for start, _ in r.body.people):
        return True
    return _EVENT_NAME.within(plain) or _is_a_bare_name(r)


def _is_before_an_audience(r: Reading) -> bool:
    """A visit, a talk or a demonstration; but 给他发演示的链接 is only about one."""
    found = _BEFORE_AN_AUDIENCE.match(r.deed.plain)
    return found is not None and not _ARRANGING.within(_PART_OF_A_TALK.blank(found[0]))


def _is_a_bare_name(r: Reading) -> bool:
    """Nothing in it could be a verb, not even one that the dictionary misses: 两小时后rerun一下."""
    plain = r.body.plain
    soon = r.when is not None and r.when.offset is not None
    if soon or _DONE_TO.within(plain) or plain[:1] in word_class("task_verb"):
        return False
    return not any(word.tag[0] == "v" or syntax.is_verb(word) for word in r.body.words)


def is_booked(r: Reading) -> bool:
    """约了…, …定在…. An afterthought such as 我答应过的 books nothing."""
    return _BOOKED.within(r.said if TIME in r.said else _PROMISED.blank(r.said))


def is_with_others(r: Reading) -> bool:
    """A meal or a game in company, a call on someone, or someone's coming."""
    plain = r.deed.plain
    if (r.person and r.person.occasion) or (_TOGETHER.within(plain) and _COMPANY.within(plain)):
        return True
    if _CALLING_ON.match(plain) or (_CALLER.match(plain) and (not r.instructs or "的" in plain[:5])):
        return True
    if encounters.is_a_call(r.body):
        return True
    return plain.startswith(("跟", "和", "陪")) and bool(r.body.people) and not _NOT_IN_COMPANY.within(plain)


def _is_arranged(r: Reading, at: int) -> bool:
    """订会议室 and 买话剧的票 are tasks, though each names an appointment."""
    body = r.body
    return any(
        verb.start() == 0 or (body.breaks_at(verb.start()) and body.breaks_at(verb.end()))
        for verb in _ARRANGING.finditer(body.plain)
        if verb.start() < at
        and not (verb[0] == "做" and at - verb.end() <= 1)
        and not syntax.names_a_team(body[verb.start() :])
    )
