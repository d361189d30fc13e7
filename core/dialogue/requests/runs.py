"""Putting back the commas that dictation leaves out, on either side of a request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from core.chinese.names import people_spans
from core.chinese.words import words
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause
from core.dialogue.requests.cues import cue
from core.dialogue.requests.description import is_verb
from core.dialogue.requests.reasons import ends_a_clause, is_a_clause

_SHORTEST, _LONGEST = 6, 120
_STOP = re.compile(r"[,;!?。\n…~]|(?<=[^\x00-\x7f]) (?=[^\x00-\x7f])")
_LENGTH = cues.LENGTH.source
_SPAN = f"(?:□+|{_LENGTH})"
_TELL = "<remind>(?:一?[下声次遍回])?我?(?:一[下声次遍回])?"

_ORDER = cue(
    "(?:[往向][前后])?(?:<change>|<place_at>(?=[到在]))一?下?了?(?:时间)?[到成为在至]了?[那这]?个?(?=□)",
    "(?:[改挪推]|make it ?)(?=□)",
    "□+你?就?催(?:一?[下次遍回]|我)*(?:.{0,8}为止)?",
    f"{_SPAN}(?:以?后|之后)?(?:你?再来?{_TELL}|再说)",
    f"<later>儿?你?再(?:{_TELL}|说)",
    f"(?:再?过|等){_SPAN}{_TELL}",
    f"□+你?{_TELL}<particle>*$",
    "□+吧$",
    "你?[给帮]我?改(?:改|一下)<particle>*$",
    cues.CALM.source,
    cues.RESUME.source,
    cues.SKIP.source,
    cues.PAUSE.source,
    "<remove>",
    f"<dont>再?(?:给我|帮我)?{_TELL}",
    "(?:<needless>|免)了",
    "<needless>再?(?:惦记着?|操心|记着|管它?)[了啦]",
)
_TIME_GIVEN = cue(f"(?:个|到|至)?{_SPAN}(?:的(?=了|$))?(?:{_TELL})?")
_TAKES_A_TIME = cue("[到成为在至了那这个停歇改挪推t ]$")
_TWICE = cue("(?P<twice>[^了])了(?P=twice)了")
_REPORT = cue(
    _TWICE.source,
    "(?:<needless>|不想|不打算|不)再?去?[^了啦的□]{1,2}了",
    "不去[^了啦的□]{3,5}了",
    "[^□]不[了成]了?",
    "(?:<done>|完毕)了?",
    "(?!<result>[了啦])[^了啦□]<result>?[了啦]|<result>[了啦]",
    "已经?[^经□](?=剩下|其[他它余]|别的)",
)
_TRAILS = cue(
    f"(?:掉|一下|一[次回]|一?阵子|一?段时间|些日子|几天|{_TELL}|就[行好]|[好得算]了|好不好|行不行|去(?=吧|$)|<particle>)*"
)
_NAMES_NOTHING = cue("<filler>", "<entry>", "<every>", "□+", "[那这]一?[个条项件]", "过(?=□)")
_OBJECT_ENDS = cue("的?(?:[那这]一?[个条项件]|<entry>)+")
_ADDRESSED = cue("<entry>|[给帮替]我|你|[那这]个")
_PAST = cue("了|刚|已经|[昨前][天儿]|总算|终于")
_OWN_REPORT = cue("已|刚|我|提前|早就")
_GOVERNS = cue(
    "以为|(?<!等)等(?![等会下])|如果|要是|的话|梦[见到]|假装|差一?点(?!儿?忘)|上次|上回|去年|以前|当年|那年|小时候|<others>"
)
_LEANS_RIGHT = cue(
    "(?:[给跟和与向替帮被让叫要该得别不没未能甭]|(?<![想了])想|没有|没说|不[用必是]|打算|准备|记得|忘了|差点儿?|<hedge>[儿会]?)$"
)
_TAKES_NO_OBJECT = cue("(?:(?:<remind>我?|□|[完好定齐])了|(?P<twice>.)了(?P=twice)了|为止|一[次回停]|阵子)$")
_WHOLE = cue("(?:□|<unit>|<remind>我|[吧啊呀呢啦])了?$")
_AFRESH = cue("[我你他她](?![的们])|人家|等|还|没|太|刚|忘|<courtesy>|<excuse>|□+(?![□的那])")
_TAKES_A_PERSON = cue("[还给借找欠]了[我你他她]")
_TELLS_A_DEED = cue("<done>|完毕|<result>[了啦]|不|已")
_ANOTHERS = cue("<others>(?:那[儿边里]|家|小区|单位)?$")
_STILL_TO_DO = cue("把[^了]*$|必须|一定|务必|[得要该需]去|记得")
_POINTS_BACK = cue("这一?[个条]|<pointer>")
_FURTHEST_NAME = 3
_LONGEST_TOPIC = 4
_LEANS_LEFT = cue(
    "的|[之以]?[前后](?![天来面头]|再?还?照[常旧]|继续|接着|恢复)|才|再(?!见)|就(?![□这是])|没有?$|[吗么]|一?半|一?[部大小]|[一两几][点些个]|<mistake>|不是"
)


@dataclass(frozen=True)
class _Run:
    """A stretch with no punctuation. `marks` has, for each character, what it can be in a request."""

    clause: Clause
    marks: str
    """`n` names a memory, `v` is a lone character of one, `.` names nothing, `x` is anything else."""
    named_before: bool


def may_hide_a_request(plain: str) -> bool:
    """A quick look at normalised text, which spares most statements any further work."""
    return _SHORTEST <= len(plain) <= _LONGEST and cues.REQUEST_WORD.within(plain)


def has_a_seam_to_find(whole: Clause) -> bool:
    """Whether a verb that could be a request's stands among other words. Only then are memories looked up."""
    text = whole.masked
    new = cues.NEW_REMINDER.search(text)
    return any(
        is_order or _is_a_deed(text, begin, end)
        for begin, end, is_order in _verbs(_Run(whole, "x" * len(text), named_before=False))
        if not new or begin < new.end() or _STOP.search(text, new.end(), begin)
        if is_order or _is_crowded(text, begin, end)
    )


def _is_a_deed(text: str, begin: int, end: int) -> bool:
    return is_verb(text[begin]) or _TELLS_A_DEED.within(text[begin:end])


def _is_crowded(text: str, begin: int, end: int) -> bool:
    """A report with no more than its topic before it, and nothing after, has been read as it stands."""
    before, after = _STOP.split(text[:begin])[-1], _STOP.split(text[end:])[0]
    return len(before) > _LONGEST_TOPIC or len(after) > 1


def punctuate(whole: Clause, names: Sequence[str]) -> str:
    """The text with commas round each request in it. `names` are those of the memories it may be about."""
    cuts: list[int] = []
    start, named = 0, False
    for end in [*(found.start() for found in _STOP.finditer(whole.plain)), len(whole.plain)]:
        if end > start:
            clause = whole.part(start, end)
            run = _Run(clause, _marks(clause, names), named)
            cuts += [start + at for at in _seams(run)]
            named = named or "n" in run.marks
        start = end + 1
    typed = "".join(p if t == " " else t for t, p in zip(whole.typed, whole.plain, strict=True))
    edges = [0, *sorted(set(cuts)), len(typed)]
    # Across a mere comma, a second time would be read as correcting the first.
    return "；".join(typed[begin:end] for begin, end in pairwise(edges))


def _marks(clause: Clause, names: Sequence[str]) -> str:
    text = _NAMES_NOTHING.blank(clause.masked, " ")
    marks = ["x"] * len(text)
    small = cues.VOCABULARY.words("small")
    for word in words(text):
        if word.text in small or not word.text.isalnum():
            marks[word.start : word.end] = "." * len(word.text)
        elif any(all(char in name for char in word.text) for name in names):
            is_a_name = len(word.text) > 1 or word.tag[0] == "n"
            marks[word.start : word.end] = "nv"[not is_a_name] * len(word.text)
    for at in range(len(text) - 1):
        pair = text[at : at + 2]
        if pair.isalnum() and not small & set(pair) and any(pair in name for name in names):
            marks[at : at + 2] = "nn"
    return "".join(marks)


def _seams(run: _Run) -> Iterator[int]:
    text, floor = run.clause.masked, 0
    new = cues.NEW_REMINDER.search(text)
    verbs = _verbs(run)
    if (wait := cues.HOLD_ON.match(run.clause.plain)) and _POINTS_BACK.match(run.clause.plain, wait.end()):
        yield (floor := wait.end())
    for begin, end, is_order in verbs:
        # What follows 提醒我 is the content of a reminder, whatever verbs it has.
        if begin < floor or (new and new.end() <= begin):
            continue
        start = _opening(run, floor, begin)
        # A word or two may stand between the target and the verb: 接狗要早两个小时.
        near = run.marks.rfind("n", max(floor, start - _FURTHEST_NAME - 1), start)
        if near >= 0 and is_order and "n" not in run.marks[start:end] and not ends_a_clause(text[:start]):
            start = _opening(run, floor, near)
        named = "n" in run.marks[start:end]
        points = start == 0 or _POINTS_BACK.within(text[:begin])
        if not is_order and not (named or run.named_before or "n" in run.marks[:start] or points):
            continue
        if not is_order and not (named or _is_a_deed(text, begin, end)):
            continue
        if not is_order and _GOVERNS.within(run.clause.plain[:begin]):
            return
        stop = _closing(run, end, named=named, others=[one[0] for one in verbs if one[0] >= end and one[2]])
        opens = start == floor or _may_end(run, floor, start, stop, is_order=is_order)
        closes = stop == len(text) or _may_begin(run, stop, named="n" in run.marks[:stop] or run.named_before)
        if not is_order and not (opens and closes):
            continue
        yield from [start] * (opens and start > floor) + [stop] * (closes and stop < len(text))
        floor = stop if closes else floor


def _verbs(run: _Run) -> list[tuple[int, int, bool]]:
    """Where each verb stands with what it takes, and whether it orders a change or only reports one."""
    plain, masked = run.clause.plain, run.clause.masked
    # 推迟半小时 is covered as a time, verb and all.
    by = [(one.start(), cues.LENGTH.match(plain, one.end())) for one in cues.MOVE_BY.finditer(plain)]
    orders = [(begin, length.end()) for begin, length in by if length]
    for found in _ORDER.finditer(masked):
        time = _TAKES_A_TIME.within(found[0]) and _TIME_GIVEN.match(masked, found.end())
        orders.append((found.start(), _own_time(run.clause, *time.span()) if time else found.end()))
    # The 取消 of a reminder to cancel something is a part of its name.
    orders = [(begin, end) for begin, end in orders if set(run.marks[begin:end]) != {"n"}]
    reports = [
        found.span()
        for found in _REPORT.finditer(masked)
        if not any(begin <= found.end() and found.start() < end for begin, end in orders)
    ]
    return sorted([(*span, True) for span in orders] + [(*span, False) for span in reports])


def _own_time(clause: Clause, start: int, end: int) -> int:
    """Where a new time ends. In 改到周六周五我加班 the second day opens the reason."""
    plain, said = clause.plain, cues.ONE_TIME.match(clause.plain, start)
    while said and said[0] and (slip := cues.SLIP.match(plain, _past_trails(plain, said.end()))):
        said = cues.ONE_TIME.match(plain, slip.end())
    second = cues.ONE_TIME.match(plain, _past_trails(plain, said.end())) if said and said[0] else None
    if said and second and second[0] and said.end() < end and is_a_clause(clause.masked[end:]):
        return end if cues.MISTAKE.search(plain, said.end()) else _past_trails(plain, said.end())
    return end


def _opening(run: _Run, floor: int, verb: int) -> int:
    """Back from the verb, over all that may name its target."""
    text, at = run.clause.masked, verb
    while at > floor and run.marks[at - 1] != "x" and text[at - 1] not in "了呢啦吧":
        at -= 1
    # A word is not cut in two, and the 事 of 有事 or the 你 of 告诉你 stays with its own clause.
    inside = next((word for word in words(text) if word.start < at < word.end), None)
    if inside and run.marks[at] != "n":
        at = inside.end if inside.end <= verb else max(floor, inside.start)
    while floor < at < verb and text[at] in "事儿里啊呀":
        at += 1
    return at


def _closing(run: _Run, verb_end: int, *, named: bool, others: list[int]) -> int:
    """On from the verb, over its particles, and over its target where that comes last.

    Words that lead up to one of the `others`, the later orders, are that order's target.
    """
    text = run.clause.masked
    at = _past_trails(text, verb_end)
    if not named and text[at - 1] not in "吧啊呀呢啦" and not _TWICE.match(text, max(0, at - 4)):
        reach = at
        while reach < len(text) and run.marks[reach] != "x":
            reach += 1
        if any(at < other <= reach for other in others):
            return at
        ends = [one.end() for one in _OBJECT_ENDS.finditer(text[:reach]) if one.start() >= at]
        at = max([at, *ends, *(one + 1 for one in range(at, reach) if run.marks[one] != ".")])
    elif entry := cues.ENTRY.match(text, at):
        at = entry.end()
    return _past_trails(text, at)


def _past_trails(text: str, at: int) -> int:
    found = _TRAILS.match(text, at)
    return found.end() if found else at


def _may_end(run: _Run, floor: int, at: int, stop: int, *, is_order: bool) -> bool:
    """Whether what stands before a request is a clause of its own, and not a part of its description."""
    left, request = run.clause.part(floor, at), run.clause.masked[at:stop]
    is_reason = is_a_clause(left.masked)
    if len(left.plain) < 2 or request[0] == "的" or _LEANS_RIGHT.within(left.masked):
        return False
    if _ANOTHERS.within(left.plain) or request.startswith(("他的", "她的", "他们", "她们")):
        return False
    if left.plain.endswith(("的", "去")) and not is_reason:
        return False
    if any(end == len(left.plain) for _, end in people_spans(left.plain)) and "n" in run.marks[at:stop][:1]:
        return False
    if not is_order:
        return _may_precede_a_report(run, left, at, stop)
    # 明天去营业厅把宽带取消了 is an errand.
    if "把" in request and not (is_reason or _ADDRESSED.within(request)):
        return False
    if "n" in run.marks[at:stop] or cues.NAMES_BY_TIME.within(request):
        return is_reason or _has_a_predicate(run, floor, at)
    # With no target of its own, the request would fall on whatever was last spoken of.
    is_described = (
        "把" in left.plain or request.startswith(("那个", "那条")) or _OBJECT_ENDS.within(left.masked)
    )
    stands = ends_a_clause(left.masked) and not is_described
    return (
        "n" in run.marks[floor:at]
        or run.named_before
        or stands
        or (is_reason and _POINTS_BACK.match(request) is not None)
    )


def _may_precede_a_report(run: _Run, left: Clause, at: int, stop: int) -> bool:
    request = run.clause.masked[at:stop]
    if cues.WONT.within(request) or cues.UNABLE.within(request):
        return "n" in run.marks[at:stop] and (is_a_clause(left.masked) or _has_a_predicate(run, 0, at))
    is_own = _OWN_REPORT.within(request)
    is_to_come = any(said.deadline or (said.has_clock and not said.past) for said in left.times)
    if not is_own and (is_to_come or _STILL_TO_DO.within(left.plain)):
        return False
    another_day = any(said.start and said.start.date() != left.now.date() for said in left.times)
    if left.plain.endswith(("的", "去")):
        return False
    if "n" not in run.marks[:stop] and not run.named_before:
        is_its_deed = "v" in run.marks[at:stop] and _POINTS_BACK.within(left.plain) and "把" not in left.plain
        return ends_a_clause(left.masked) or (is_its_deed and _OWN_REPORT.within(left.plain))
    if "n" not in run.marks[at:stop]:
        return bool(is_own or _PAST.within(left.plain)) and "把" not in left.plain
    # 吃完饭把碗洗了 is still to be done.
    if "把" in request and not (cues.ALREADY.within(request) or _PAST.within(left.plain + request[:-1])):
        return False
    return (is_own or not another_day) and (is_a_clause(left.masked) or _has_a_predicate(run, 0, at))


def _has_a_predicate(run: _Run, start: int, end: int) -> bool:
    """A verb or an adjective, other than the memory's own."""
    return end - start > 2 and any(
        word.tag[0] in "vaizl" and "x" in run.marks[start + word.start : start + word.end]
        for word in words(run.clause.masked[start:end])
    )


def _may_begin(run: _Run, at: int, *, named: bool) -> bool:
    """Whether what follows a request is an afterthought, and not the rest of its sentence."""
    tail = run.clause.masked[at:]
    if len(tail) < 2 or _LEANS_LEFT.match(tail) or _TAKES_A_PERSON.match(run.clause.plain, at - 2):
        return False
    if named:
        return len(tail) > 2 or is_a_clause(tail)
    is_closed = len(tail) > 3 and _TAKES_NO_OBJECT.within(run.clause.masked[:at])
    # In 取消游泳课我腿疼, the tail begins with an object that Kept does not know.
    if not (
        _TAKES_NO_OBJECT.within(run.clause.plain[:at])
        or _WHOLE.within(run.clause.masked[:at])
        or _AFRESH.match(tail)
    ):
        return False
    has_a_subject = words(tail)[0].tag[0] in "nsfr" and _has_a_predicate(run, at + 1, len(run.marks))
    is_an_object = _OBJECT_ENDS.within(tail) and not tail.startswith(("我", "等"))
    return not is_an_object and (is_a_clause(tail) or cues.GO_ON.within(tail) or is_closed or has_a_subject)
