"""Putting clauses as they were meant: slips corrected, and each time with the clause that it dates."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

from core.chinese.lexicon import find_goods, find_places
from core.chinese.normalise import normalise
from core.extraction import encounters, occasions, rhetoric, syntax, telling, tense, tidy
from core.extraction.clauses import Clause, Joint
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue
from core.model.times import Span, TimeExpression

_CORRECTION = Cue("<interjection>*+(?:<correction><final_particle>?){1,4}+")
_CORRECTED = Cue("(?:应该|我说的)?是")
_REQUEST = Cue("<remember>|<remind>我")
_REPORTING = Cue(
    "[跟和给向](?![你我][说讲]).{1,8}?(?:说|讲|提一?下|商量|聊|谈|确认|打听)[^,]{0,12}$",
    "(?:告诉(?![我你])|转告|问|^就?说(?!是)|^让[他她])[^,]{0,12}$",
)
_GOVERNING = Cue("(?:把|叫|<arranging>|<buy>)(?:一下|一?<measure>)?$")
_AT_A_MEETING = Cue("(?:下[次回]|等)?[见碰遇][到着见]?.")
_MOVED_TO = Cue("(?:<moved_to>|改)$")
_LONGEST_NAME = 8
_JUST_SAY = Cue(f"^[^跟和向]*(?P<lead>{TIME})(?:说|讲)(?:一声|一下)?<final_particle>?$")
_A_TIME = Cue(f"{TIME}+")
_LISTED_TIMES = Cue(f"(?<!{TIME}){TIME}++(?:(?:[和跟、及]|还有|以及){TIME}++){{1,7}}(?:[都各](?=.))?")
_WAYS_TO_NAME_A_DAY = (
    Cue("(?:周|星期|礼拜)[一二三四五六日天]"),
    Cue("[今明后][天早晚]"),
    Cue(r"[\d一二三四五六七八九十][号日]"),
)


def mended(found: list[Clause]) -> list[Clause]:
    """The clauses, ready to be read."""
    found = [_plainly(clause) for clause in found]
    first = next((at for at, clause in enumerate(found) if clause.times), None)
    if first is not None and found[first].times[0].text.startswith(("那", "当", "當")):
        found = [*found[:first], _without_unknown_day(found[first]), *found[first + 1 :]]
    if found[1:]:
        found = _messages_attached(_aims_attached(_times_attached(_days_attached(_corrected(found)))))
    return [_with_own_times(one) for clause in found for one in _for_each_time(_days_parted(clause))]


def _plainly(clause: Clause) -> Clause:
    said = rhetoric.plainly(clause.said)
    if clause.times and clause.times[-1].kind == "lead" and (bare := _JUST_SAY.search(said.plain)):
        said = said[: bare.end("lead")] + Phrase.of("提醒我")
    return clause if said is clause.said else replace(clause, said=said)


def _are_listed_days(first: TimeExpression, second: TimeExpression) -> bool:
    """Two days that are named alike, as those of a list are."""
    if not (first.start and second.start) or {first.kind, second.kind} != {"moment"}:
        return False
    one, other = normalise(first.text), normalise(second.text)
    # 今天周三 names one day twice, and opens no list.
    ways = [way for way in _WAYS_TO_NAME_A_DAY if way.within(one)]
    alike = len(ways) == 1 and ways[0].within(other)
    return alike and first.start.date() != second.start.date() and not (first.past or second.past)


def _days_attached(found: list[Clause]) -> list[Clause]:
    """周六 周日八点上课: the pause lies inside a list of days."""
    kept = found[-1:]
    for clause in reversed(found[:-1]):
        rest = kept[0]
        goes_on = rest.joint is Joint.PAUSE and rest.times and rest.said.plain.startswith(TIME)
        if goes_on and _is_bare_time(clause) and _are_listed_days(clause.times[-1], rest.times[0]):
            said = clause.said + Phrase.of("、") + rest.said
            kept[0] = replace(clause, said=said, end=rest.end, times=clause.times + rest.times)
        else:
            kept.insert(0, clause)
    return kept


def _days_parted(clause: Clause) -> Clause:
    """周六周日八点上课 lists its days with nothing between them."""
    said = clause.said
    for first, second in pairwise(clause.times):
        before, after = (one.text[: one.spans[0][1] - one.spans[0][0]] for one in (first, second))
        if (at := said.typed.find(before + after)) >= 0 and _are_listed_days(first, second):
            said = said[: at + len(before)] + Phrase.of("、") + said[at + len(before) :]
    return clause if said is clause.said else replace(clause, said=said)


def _for_each_time(clause: Clause) -> list[Clause]:
    """九点和三点量体温 is said once for each time, so that finishing the first spares the second."""
    if len(clause.times) < 2:
        return [clause]
    listed = _LISTED_TIMES.search(clause.said.plain)
    moments = [time for time in clause.times if time.kind == "moment"]
    places = [match.span() for match in _A_TIME.finditer(listed[0])] if listed else []
    if listed is None or len(places) != len(moments):
        return [clause]
    said, others = clause.said, [time for time in clause.times if time.kind != "moment"]
    front, times, back = said[: listed.start()], said[listed.start() : listed.end()], said[listed.end() :]
    return [
        replace(
            clause,
            said=front + times[start:end] + back,
            times=[time, *others],
            joint=Joint.NEW_TOPIC if start else clause.joint,
        )
        for time, (start, end) in zip(moments, places, strict=True)
    ]


def _corrected(found: list[Clause]) -> list[Clause]:
    """找老何，不对，是老贺: the second name, good or place takes the place of the first."""
    kept: list[Clause] = []
    correcting = False
    for clause in found:
        slip = _CORRECTION.match(clause.said.plain)
        if slip and slip.end() == len(clause.said) and kept:
            correcting = True
            continue
        rest = clause.said[slip.end() :] if slip else clause.said
        announced = correcting or (slip and _CORRECTED.match(rest.plain))
        fixed = _mend(kept[-1].said, rest.after(_CORRECTED)) if kept and announced else None
        if fixed:
            kept[-1] = replace(kept[-1], said=fixed, end=clause.end, times=kept[-1].times + clause.times)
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
    """A time that stands alone joins the clause that it dates: 体检，下周二一早."""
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


def _aims_attached(found: list[Clause]) -> list[Clause]:
    """三点去银行，见何行长 is one call, comma or no comma."""
    kept = found[:1]
    for clause in found[1:]:
        way = kept[-1]
        follows = way.times and not clause.times and clause.joint is Joint.PAUSE
        if follows and encounters.is_the_aim(tidy.content(way.said), clause.said):
            kept[-1] = replace(way, said=way.said + clause.said, end=clause.end)
        else:
            kept.append(clause)
    return kept


def _messages_attached(found: list[Clause]) -> list[Clause]:
    """今晚转告姐姐，周日聚餐: the second clause is the message, unless both are lines of a timetable."""
    dated = [at for at, clause in enumerate(found) if clause.times]
    for at in reversed(dated[:-1]):
        first, second = found[at : at + 2]
        if not second.times or second.joint is not Joint.PAUSE or first.times[0].past:
            continue
        if not telling.is_its_message(first.said, second.said):
            continue
        in_a_timetable = at - 1 in dated or at + 2 in dated
        another_day = second.times[0].has_day or second.times[0].cycle
        if (another_day and not in_a_timetable) or telling.is_to_many(first.said):
            said = first.said + Phrase.of("，") + second.said
            both = replace(first, said=said, end=second.end, times=first.times + second.times)
            found = [*found[:at], both, *found[at + 2 :]]
    return found


def _is_bare_time(clause: Clause) -> bool:
    dated = any(time.kind in ("moment", "cycle") for time in clause.times)
    return dated and not tidy.content(clause.said) and not tidy.is_request(clause.said.plain)


def _fused(first: Clause, second: Clause) -> Clause:
    said = first.said + Phrase(" ", TIME) + second.said
    return replace(first, said=said, end=second.end, times=first.times + second.times)


def _with_own_times(clause: Clause) -> Clause:
    """Times that belong to the content stay in it: the 周五 of 订周五的票, or of what is to be told."""
    if not clause.times:
        return clause
    said = clause.said
    dated = [(time, _place_of(time, said)) for time in clause.times if time.kind in ("moment", "cycle")]
    own = [(time, place) for time, place in dated if not _is_content(time, place, said)]
    if len(own) > 1 and _only_says_which(own[0], own[1], said):
        own = own[1:]
    # A second time counts only when it is that of the reminder: 三点开会两点提醒我.
    if len(own) > 1 and (tidy.is_request(said.plain[: own[1][1][0]]) or not tidy.is_request(said.plain)):
        own = own[:1]
    if len(own) == len(dated) <= 2:
        return clause
    repeats = any(time.cycle for time, _ in own)
    content = [(time, place) for time, place in dated if all(time is not kept for kept, _ in own[:2])]
    for time, (start, end) in reversed(content):
        words = tense.lasting(time, said.typed[start:end], repeats=repeats)
        if own and _is_given_up(said, end, own[0][1][0]):
            words, end = "", end + said.plain.startswith("的", end)
        said = said[:start] + Phrase.of(words) + said[end:]
    gone = {id(time) for time, _ in content}
    return replace(clause, said=said, times=[time for time in clause.times if id(time) not in gone])


def _only_says_which(
    first: tuple[TimeExpression, Span], second: tuple[TimeExpression, Span], said: Phrase
) -> bool:
    """这个月房租周五前交, 周五的会改到周一: the first time names the thing, and the second says when."""
    (which, (_, start)), (when, (end, _)) = first, second
    if which.cycle or which.deadline or when.past or not (which.start and when.start) or end - start < 1:
        return False
    between = said[start:end]
    if _MOVED_TO.search(between.plain, 1):
        return True
    if not when.has_day or when.offset is not None or between.plain[-1] in "和跟与":
        return False
    if between.plain[0] == "的":
        fits = which.vague or (when.start < which.start and not which.has_clock)
        thing = between[1:]
    else:
        fits, thing = which.vague and not when.vague, between
        fits = fits and not (syntax.opens_with_instruction(thing) or syntax.is_appointment(thing))
    told = not tidy.is_request(said.plain) or which.vague
    return fits and told and 0 < len(thing) <= _LONGEST_NAME


def _is_given_up(said: Phrase, end: int, new: int) -> bool:
    """Whether the time that ends here is the one that a thing is moved from."""
    return end < new and _MOVED_TO.within(said.plain[end:new])


def _without_unknown_day(clause: Clause) -> Clause:
    """The 那天晚上 of 他生日那天晚上 is on a day that the message does not give."""
    start, end = _place_of(clause.times[0], clause.said)
    said = clause.said[:start] + Phrase.of(clause.said.typed[start:end]) + clause.said[end:]
    if not occasions.names_a_day(said.plain[: start + 2]):
        return clause
    return replace(clause, said=said, times=clause.times[1:])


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
    far_off = time.start and time.end and time.end - time.start > timedelta(weeks=2)
    if before.endswith(("叫", "名字是", "叫做")) or (far_off and before.endswith("说")):
        return True
    if after.startswith("的") and not after.startswith("的时候"):
        if time.vague and _AT_A_MEETING.match(said.plain):
            return True
        return time.past or _GOVERNING.within(before) or _REPORTING.within(before)
    told = _REPORTING.within(before) and "说好" not in before and "了" not in before
    return told and not tidy.is_request(after[:6])
