"""Whether a clause with a time in it tells of the past."""

from datetime import datetime, timedelta

from core.chinese.normalise import normalise
from core.chinese.time import find_period, find_times
from core.extraction import moods, syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue, word_class
from core.model.times import TimeExpression

_HALF_A_YEAR = timedelta(days=183)
_BOOKED = Cue("<booked>|买了.{0,8}票|^[^了]*<due>|(?!就)<due>")
_TODAY = Cue("今[天儿晚早日]|刚|现在")
_DEICTIC = Cue("[今昨前明后][天儿晚早日年]|[上下这本]个?(?:周|星期|礼拜|月)|去年|刚|现在|最近|[前后]$")
_DONE_THEN = Cue("[量测称换做打交买]的")
_HAD = Cue("(?:我们?)?(?:[在跟和].{1,6}?)?[吃喝点]的(?!时候|话|药)")
_OUTCOME = Cue(
    r"(?P<verb>[^\W\d一天])[^得到了]{1,5}(?P=verb)(?:得|了(?=.)|到(?:[很好太]晚|天[黑亮]))",
    "[^记觉懂值免省晓舍懒难不我们还也就都]得(?:[很挺太真特贼]|好[累慢快晚]|不[错行好]|有点|要[命死]|厉害|还[行可不]|够呛)",
    "[钓捡看遇碰收抢抓挖吃学]到(?:[一两三几]|好几)[个条只位本张件把封]",
    "(?<![帮燃煤加])[忙累困热冷气饿疼吓笑哭急烦冻堵吵]得.",
    "[^记][得到].{0,2}(?:崩溃|[疼痛酸软麻晕吐哭撑]|头大|抽筋|没劲|心累|冒烟|怀疑人生)了?$",
)
_SPENT = Cue(
    r"了(?:快|整整|足足|将近)?[\d一二两三四五六七八九十半几好]{1,3}个?[多半]?(?:小时|钟头|分钟|天|[上下]午|晚上)",
    "[排挂]了.{0,5}[队水]",
    "买了(?!.*(?:[票场课]|<flight>|<train>))",
)
_STILL_TO_DO = Cue("[要再别把]|必须|争取|打算|准备|[了完].{1,6}[就去]|约了|订了")


def is_deictic(time: TimeExpression) -> bool:
    """Whether its words go stale: 昨天 does, 5月3号 does not."""
    return _DEICTIC.within(normalise(time.text))


def looking_back(time: TimeExpression, now: datetime) -> TimeExpression:
    """The same words as they read in a sentence about the past: 周六 is then the last one."""
    if time.past:
        return time
    back = next(iter(find_times(time.text, now, prefer="past")), time)
    # 假批了，11月16号, said in October, is not of last year.
    is_nearer = time.start and back.start and now - back.start > max(time.start - now, _HALF_A_YEAR)
    return time if is_nearer else back


def has_happened(body: Phrase, time: TimeExpression, now: datetime) -> bool:
    """昨天…, 周六去爬了山; but not 周六把碗洗了, nor 周六约了牙医."""
    if time.kind != "moment" or time.start is None:
        return False
    if _is_diary(body, time, now) or _is_what_was_had(body, time, now):
        return True
    finished = moods.is_finished(body) or _DONE_THEN.match(body.plain) is not None
    if time.past:
        missed = time.start.date() == now.date() and syntax.opens_with_instruction(body)
        return finished or not missed
    if not finished or (_BOOKED.within(body.plain) and not body.plain.endswith("定了")):
        return False
    back = looking_back(time, now)
    if back.start is None or back.start.date() > now.date():
        return False
    if _is_report(body) or (time.has_clock and "就" in body.plain and "把" not in body.plain):
        return True
    if back.start.date() == now.date():
        return back.start <= now or not (time.has_clock or time.has_part) or _is_just_done(body, time, now)
    return not ("把" in body.plain or time.deadline or time.has_clock)


def _is_just_done(body: Phrase, time: TimeExpression, now: datetime) -> bool:
    """早上称的…, said at seven: the morning has begun, though its usual hour has not come."""
    if time.has_clock or not _DONE_THEN.match(body.plain) or _STILL_TO_DO.within(body.plain):
        return False
    part = find_period(time.text, now)
    return part is not None and part.start <= now


def _is_what_was_had(body: Phrase, time: TimeExpression, now: datetime) -> bool:
    """中午吃的饺子, said once noon has come; but not 中午吃的药要带上."""
    had = _HAD.match(body.plain)
    if had is None or time.has_clock or time.deadline or _STILL_TO_DO.within(body.plain):
        return False
    began = looking_back(time, now).start
    if began is None or began.date() != now.date() or began > now:
        return False
    return not any(word.text in word_class("chore") for word in body[had.end() :].words[1:])


def _is_diary(body: Phrase, time: TimeExpression, now: datetime) -> bool:
    """今天逛街逛得腿软, 今天等了半天号: how something turned out, or what it took, is told afterwards."""
    if time.start is None or time.start.date() != now.date() or time.has_clock or time.deadline:
        return False
    if time.offset is not None or _STILL_TO_DO.within(body.plain):
        return False
    if not (_OUTCOME.within(body.plain) or _SPENT.within(body.plain)):
        return False
    began = looking_back(time, now).start
    return not time.has_part or (began is not None and began.date() == now.date() and began <= now)


def _is_report(body: Phrase) -> bool:
    """A final 了 may only urge (把碗洗了); one before the object always reports (洗了碗)."""
    plain = body.plain
    if plain.startswith("把") and not plain.endswith("了"):
        return False
    return syntax.has_aspect(body[:-1]) or plain.startswith(("刚", "终于")) or "已经" in plain


def is_today(time: TimeExpression) -> bool:
    """Whether it says 今天, 刚才 or 现在."""
    return _TODAY.within(normalise(time.text))


def lasting(time: TimeExpression, said: str, *, repeats: bool) -> str:
    """Words for the time that will still be true when they are read: 明天 becomes its date."""
    start = time.start
    one_day = start is not None and (time.end is None or time.end - start <= timedelta(days=1))
    if start is None or repeats or not (one_day and time.has_day and is_deictic(time)):
        return said
    clock = f"{start:%H:%M}" if time.has_clock else ""
    return f"{start.month}月{start.day}日{clock}{'前' * time.deadline}"
