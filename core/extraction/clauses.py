"""Cutting a message into clauses, with or without punctuation.

It cuts readily: clauses that belong together are joined again in `needs`.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum

from core.chinese.lexicon import find_goods, find_places
from core.chinese.secrets import secret_spans
from core.extraction import anchors, syntax, tense, tidy
from core.extraction.phrase import QUOTED, TIME, Phrase
from core.extraction.vocabulary import Cue
from core.model.times import Span, TimeExpression


class Joint(IntEnum):
    """How far a clause stands from the one before it."""

    GLUED = 0
    PAUSE = 1
    ADDITION = 2
    SENTENCE = 3
    NEW_TOPIC = 4


@dataclass(frozen=True)
class Clause:
    """`said` has its times, titles and secrets covered."""

    said: Phrase
    start: int
    end: int
    joint: Joint
    times: list[TimeExpression] = field(default_factory=list)


_QUOTED = re.compile(r"《[^《》\n]{1,40}》|https?://[!-~]+")
_HAN = f"\u3400-\u9fff{TIME}"
_MARKS = re.compile(
    r"(?P<NEW_TOPIC>\s*[\n;]\s*(?:[-*•·] ?)?|(?:(?<![^\s,。;:])\(?\d{1,2}[.、)](?!\d)|[①-⑩]) ?)"
    r"|(?P<SENTENCE>。+|[!?]+(?![!-~]))"
    rf"|(?P<PAUSE>(?<!\d),|,(?!\d{{3}})|…+|\.{{3,}}|(?<=[{_HAN}])[.~]+(?!\w)|(?<=[{_HAN}])\.(?=[{_HAN}])|[ \t]+)"
)
_LONGEST_HALF = 30
_LONGEST_CLAUSE = 60
"""Past this length with no seam, it is a list or a text, and only a word such as 另外 cuts it."""

_NEW_TOPIC = Cue("<new_topic>")
_ADDITION = Cue("<addition>")
_OPENS_TOPIC = Cue(
    "(?:<interjection>|那个)*+(?:<new_topic>|[二三]是(?=<chore>)|第[一二三四五](?:件|是|(?=<chore>|<coverb>|去)))"
)
_OPENS_ADDITION = Cue("(?:<interjection>|那个)*+<addition>")
_QUANTITY_AHEAD = Cue(rf"[\d一二两三四五六七八九十几半多{TIME}]|不到|没有")
_FINISHED = Cue("(?:了|啦|呢|过敏)<final_particle>?$")
_COMPLAINT = Cue("(?:<run_out>|<fault>|<worn_out>|<mood>|好|完|到|亮)[了啦]?<final_particle>?$")
_FRESH_START = Cue(
    f"{TIME}|<remind>我|<remember>|<must>|<some_day>|<later_on>|<wish>|<passing>|<reach_home>|<buy>|<filler>|再|我"
)
_REQUEST = Cue("<remember>|<remind>我")
_WISH = Cue("(?:好想|有空想|改天|有机会|有空|以后想|还想)")
_NEXT_CHORE = Cue("(?:和|跟|、|再|并)(?=<chore>|去|给|把)")
_ERRAND = Cue("[取拿寄]个?快递|交.{1,2}费|交房租|倒垃圾|给.{1,3}[打回]个?电话|买")
_LISTED = Cue("<chore>")
_CORRECTION = Cue("<interjection>*+(?:<correction><final_particle>?){1,4}+")
_CORRECTED = Cue("(?:应该|我说的)?是")


def clauses(text: str, times: Sequence[TimeExpression]) -> list[Clause]:
    """The clauses of a message, each with the times that start in it."""
    hidden = [match.span() for match in _QUOTED.finditer(text)] + secret_spans(text)
    whole = Phrase.of(text).covered((span for time in times for span in time.spans), TIME)
    whole = whole.covered(hidden, QUOTED)
    starting = {time.spans[0][0]: time for time in times}
    found = [
        Clause(whole[a:b], a, b, joint, [starting[at] for at in range(a, b) if at in starting])
        for start, end, first in _punctuated(whole)
        for a, b, joint in _unpunctuated(whole, start, end, first, set(starting))
    ]
    return [_with_one_time(clause) for clause in _times_attached(_corrected(found))]


def _punctuated(whole: Phrase) -> Iterator[tuple[int, int, Joint]]:
    start, joint = 0, Joint.NEW_TOPIC
    for mark in _MARKS.finditer(whole.plain):
        if mark.lastgroup == "PAUSE" and mark[0].isspace() and not _is_pause(whole, *mark.span()):
            continue
        # A question keeps its mark.
        end = mark.end() if "?" in mark[0] else mark.start()
        if end > start:
            yield start, end, joint
            joint = Joint.GLUED
        start, joint = mark.end(), max(joint, Joint[mark.lastgroup or ""])
    if start < len(whole):
        yield start, len(whole), joint


def _is_pause(whole: Phrase, start: int, end: int) -> bool:
    """A space beside Latin letters or figures is only spelling, unless something new plainly follows."""
    before, after = whole.plain[start - 1 : start], whole.plain[end : end + 1]
    if not before or not after:
        return True
    if TIME in (before, after) and (
        (whole.typed[start - 1].isascii() and before == TIME)
        or (
            before.isascii()
            and " " in whole.plain[max(start - 12, 0) : start]
            and TIME in whole.plain[:start]
        )
    ):
        return False
    if after.isascii() or after == QUOTED:
        return before in "了啦呢"
    if before.isascii() or before == QUOTED:
        spaced = " " in whole.plain[max(start - 12, 0) : start].rstrip(_LATIN)[-1:]
        return before != ":" and (not spaced or _FRESH_START.match(whole.plain, end) is not None)
    return True


_LATIN = "".join(map(chr, range(ord("!"), ord("~") + 1))) + QUOTED


def _unpunctuated(
    whole: Phrase, start: int, end: int, joint: Joint, time_starts: set[int]
) -> Iterator[tuple[int, int, Joint]]:
    run = whole[start:end]
    last = 0
    for at in [word.start for word in run.words[1:] if _may_open(run, word.start)]:
        left, right = run[max(last, at - _LONGEST_HALF) : at], run[at : at + _LONGEST_HALF]
        if right.plain[0] == TIME and start + at not in time_starts:
            continue
        rules = _SEAMS if at - last <= _LONGEST_CLAUSE else _SEAMS[:1]
        if any(rule(left, right) for rule in rules) and tidy.content(left):
            yield start + last, start + at, _joint_of(run[last:at], joint)
            last, joint = at, Joint.GLUED
    yield start + last, end, _joint_of(run[last:], joint)


_OPENER = Cue("<new_topic>|<addition>|<chore>|<meeting>|<arriving>|<leaving>|<with>|[、并给他她家说可不免省]")
_REPORTING = Cue(
    "(?:[跟和给向](?![你我]说|[你我]讲).{1,8}?(?:说|讲|商量|聊|谈|确认|打听)|告诉(?![我你])|转告|问|^就?说(?!是)|^让[他她])[^,]{0,12}$"
)
_AWAITED = Cue("等|以后|哪天|改天|有.{1,3}了$")
_GOVERNING = Cue("(?:把|叫|<arranging>|<buy>)(?:一下|一?<measure>)?$")
_COMMENT = Cue("[他她]们?(?![的家爸妈])..|家里|可别|不然|要不然|免得|省得")
_TELLING = Cue("<ask_verb>")
_ANCHORING = Cue("<later_on>|<passing>|<arriving>|<leaving>|<leave_home>|<meeting>|等")
_SETS_THE_SCENE = Cue("下[次回]|.*[坐乘].{0,6}[路线车]$")


def _may_open(run: Phrase, at: int) -> bool:
    plain = run.plain
    return bool(
        plain[at - 1] in "了啦呢敏里上取拿买交" or _FRESH_START.match(plain, at) or _OPENER.match(plain, at)
    )


def _joint_of(clause: Phrase, joint: Joint) -> Joint:
    if _OPENS_TOPIC.match(clause.plain):
        return Joint.NEW_TOPIC
    return max(joint, Joint.ADDITION) if _OPENS_ADDITION.match(clause.plain) else joint


def _at_marker(left: Phrase, right: Phrase) -> bool:
    """…对了…, …还有…; but not 说对了, 另外一把, or 冰箱里还有三个."""
    if marker := _NEW_TOPIC.match(right.plain):
        if marker[0] == "对了":
            return not left.plain.endswith(tuple("答说猜做选不就才核找"))
        return marker[0] != "另外" or not right.plain[2:].startswith(("一", "的", "那"))
    marker = _ADDITION.match(right.plain)
    if not marker or len(right) == marker.end() or left.plain.endswith((TIME, "我", "记得")):
        return False
    if marker[0] == "还有":
        counted = _QUANTITY_AHEAD.match(right.plain, marker.end()) and right.plain[2] != TIME
        return not counted and not left.plain.endswith(("里", "家", "上", "面"))
    if marker[0] in ("还得", "还要", "顺便", "顺带", "同时", "接着"):
        return syntax.names_a_deed(tidy.content(left)) and not anchors.is_only_anchor(tidy.content(left))
    return True


def _after_change_of_state(left: Phrase, right: Phrase) -> bool:
    """盐没了 | 快递还没取: a final 了 closes a clause, where the 了 of 买了盐 does not."""
    if (
        not _FINISHED.within(left.plain)
        or len(tidy.content(right)) < 2
        or right.plain.startswith((*"的之以后就吗没?", "来着"))
    ):
        return False
    if _REQUEST.fullmatch(left.plain[-3:]) or left.plain.endswith(("忘了", "忘记了", "为了", "除了")):
        return False
    if anchors.is_only_anchor(tidy.content(left)) or tidy.is_booking(left) or _AWAITED.match(left.plain):
        return False
    if syntax.ends_in_verb_and_aspect(left) and not _COMPLAINT.within(left.plain):
        return _REQUEST.match(right.plain) is not None or (len(left) > 4 and right.plain[0] == TIME)
    if left.plain.endswith(("好了", "完了", "到了")) and not syntax.is_shortage(left):
        return _FRESH_START.match(right.plain) is not None and right.plain[0] not in "再我"
    return len(left) > 2


def _before_another_time(left: Phrase, right: Phrase) -> bool:
    """十点补货 | 四点擦门."""
    if (
        right.plain[0] != TIME
        or left.plain[-1] in f"{TIME}的到至在是把订买约抢你"
        or len(tidy.content(right)) < 2
    ):
        return False
    body, rest = tidy.content(left), right.plain.lstrip(TIME)
    if rest.startswith("的") and syntax.opens_with_verb(body[-2:]):
        return False
    asked = tidy.is_request(rest[:5])
    if syntax.is_located(body) or (asked and left.plain.rstrip("啊呀").endswith(("了", "呢"))):
        return True
    return (syntax.names_a_deed(body) or syntax.is_appointment(body)) and (TIME in left.plain or asked)


def _before_another_anchor(left: Phrase, right: Phrase) -> bool:
    """到家收衣服 | 到公司打卡."""
    if not _ANCHORING.match(right.plain) or not anchors.opens_with_anchor(right):
        return False
    body = tidy.content(left)
    if (
        len(body) < 3
        or anchors.is_only_anchor(body)
        or _SETS_THE_SCENE.match(body.plain)
        and not anchors.opens_with_anchor(body)
    ):
        return False
    return syntax.is_located(body) or (syntax.has_object(body) and syntax.is_complete(body))


def _before_a_wish(left: Phrase, right: Phrase) -> bool:
    """钥匙在门口 | 有空想学琴, and 钥匙在门口 | 记得取快递."""
    wishing = _WISH.match(right.plain)
    if not wishing and not _REQUEST.match(right.plain):
        return False
    body = tidy.content(left)
    if syntax.is_located(body):
        return True
    complete = syntax.names_a_deed(body) and syntax.is_complete(body) and not anchors.is_only_anchor(body)
    return complete and bool(wishing or _REQUEST.search(left.plain))


def _before_another_chore(left: Phrase, right: Phrase) -> bool:
    """交水费 | 和取快递, and 买盐 | 取快递."""
    link = _NEXT_CHORE.match(right.plain)
    if not link and not _ERRAND.match(right.plain):
        return False
    body, rest = tidy.content(left), right[link.end() if link else 0 :]
    listed = _LISTED.match(body.plain) or _ERRAND.search(body.plain)
    return (
        bool(listed)
        and syntax.is_complete(body)
        and syntax.names_a_deed(rest)
        and syntax.opens_with_verb(rest)
    )


def _corrected(found: list[Clause]) -> list[Clause]:
    """见小赵，不对，是小邵: the second name, good or place takes the place of the first."""
    kept: list[Clause] = []
    correcting = False
    for clause in found:
        slip = _CORRECTION.match(clause.said.plain)
        if slip and slip.end() == len(clause.said) and kept:
            correcting = True
            continue
        rest = clause.said[slip.end() :] if slip else clause.said
        announced = correcting or (slip and _CORRECTED.match(rest.plain))
        mended = _mend(kept[-1].said, rest.after(_CORRECTED)) if kept and announced else None
        if mended:
            kept[-1] = replace(kept[-1], said=mended, end=clause.end, times=kept[-1].times + clause.times)
        else:
            kept.append(clause)
        correcting = False
    return kept


def _mend(first: Phrase, second: Phrase) -> Phrase | None:
    for old, new in zip(_things(first), _things(second), strict=True):
        if old and new and new[0][0] <= 2:
            (start, end), (new_start, new_end) = old[-1], new[0]
            return first[:start] + second[new_start:new_end] + first[end:] + second[new_end:]
    return None


def _things(phrase: Phrase) -> tuple[list[Span], ...]:
    places = [found[:2] for found in find_places(phrase.plain)]
    return phrase.people, places, [found[:2] for found in find_goods(phrase.plain)]


def _times_attached(found: list[Clause]) -> list[Clause]:
    """A time that stands alone joins the clause that it dates: 家长会，周五下午三点."""
    kept: list[Clause] = []
    waiting: Clause | None = None
    for clause, following in zip(found, [*found[1:], None], strict=False):
        if waiting:
            clause, waiting = _fused(waiting, clause), None
        if not _is_bare_time(clause):
            kept.append(clause)
            continue
        forward = following is not None and following.joint <= Joint.PAUSE and not following.times
        backward = bool(kept) and clause.joint <= Joint.PAUSE and not kept[-1].times
        if backward and (not forward or (following and _REQUEST.match(following.said.plain))):
            kept[-1] = _fused(kept[-1], clause)
        elif forward:
            waiting = clause
        else:
            kept.append(clause)
    return kept


def _is_bare_time(clause: Clause) -> bool:
    dated = any(time.kind in ("moment", "cycle") for time in clause.times)
    return dated and not tidy.content(clause.said) and not tidy.is_request(clause.said.plain)


def _fused(first: Clause, second: Clause) -> Clause:
    said = first.said + Phrase(" ", TIME) + second.said
    return replace(first, said=said, end=second.end, times=first.times + second.times)


def _with_one_time(clause: Clause) -> Clause:
    """Times that belong to the content stay in it: the 周五 of 订周五的票, or of what is to be told."""
    said = clause.said
    dated = [(time, _place_of(time, said)) for time in clause.times if time.kind in ("moment", "cycle")]
    own = [(time, place) for time, place in dated if not _is_content(time, place, said)]
    # A second time counts only when it is that of the reminder: 三点开会两点提醒我.
    if len(own) > 1 and (tidy.is_request(said.plain[: own[1][1][0]]) or not tidy.is_request(said.plain)):
        own = own[:1]
    repeats = any(time.cycle for time, _ in own)
    content = [(time, place) for time, place in dated if all(time is not kept for kept, _ in own[:2])]
    for time, (start, end) in reversed(content):
        words = tense.lasting(time, said.typed[start:end], repeats=repeats)
        said = said[:start] + Phrase.of(words) + said[end:]
    gone = {id(time) for time, _ in content}
    return replace(clause, said=said, times=[time for time in clause.times if id(time) not in gone])


def _place_of(time: TimeExpression, said: Phrase) -> Span:
    size = time.spans[0][1] - time.spans[0][0]
    start = said.typed.find(time.text[:size])
    return (start, start + size) if start >= 0 else (0, 0)


def _is_content(time: TimeExpression, place: Span, said: Phrase) -> bool:
    before, after = said.plain[max(place[0] - 24, 0) : place[0]], said.plain[place[1] :]
    if after.startswith(("那个", "那份")) and not time.has_part and len(after) <= 6:
        return True
    if time.cycle or not before.strip():
        return False
    if after.startswith("的") and not after.startswith("的时候"):
        return time.past or _GOVERNING.within(before) or _REPORTING.within(before)
    told = _REPORTING.within(before) and "说好" not in before and "了" not in before
    return told and not tidy.is_request(after[:6])


def _before_a_comment(left: Phrase, right: Phrase) -> bool:
    """周五给妹妹打个电话 | 她腰不好."""
    if not _COMMENT.match(right.plain):
        return False
    body = tidy.content(left)
    if right.plain.startswith(("他", "她", "家里")):
        after_a_name = any(end == len(body) for _, end in body.people)
        buying = right.plain[0] != "家" or ("买" in body.plain and syntax.is_shortage(right))
        return (
            buying
            and not after_a_name
            and syntax.is_complete(body)
            and syntax.opens_with_instruction(tidy.instruction(body))
            and not _TELLING.within(body.plain)
        )
    return syntax.names_a_deed(body) or syntax.is_appointment(body)


_SEAMS: tuple[Callable[[Phrase, Phrase], bool], ...] = (
    _at_marker,
    _after_change_of_state,
    _before_another_time,
    _before_another_anchor,
    _before_a_wish,
    _before_another_chore,
    _before_a_comment,
)
