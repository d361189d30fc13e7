"""Whom a clause waits to meet (下次见老张), or has something to tell or hand over to (跟Amy说)."""

from collections.abc import Callable

from core.chinese.lexicon import find_places, kin_terms, roles
from core.extraction.anchors import REACH, Anchor, is_awaited, widened
from core.extraction.phrase import QUOTED, Phrase
from core.extraction.vocabulary import Cue
from core.model.times import Span

_WHICH = " ?(?:我们?家?的?|咱|<nearby>|<department>部?的?|隔壁|对门)?$"
_MEETING = Cue(f"<meeting>{_WHICH}", "(?:<running_into>|下[次回]见)[^,]{1,6}的$")
_WITH = Cue(f"<with>{_WHICH}", "<with>(?:..[他她]|[^,]{2,5}的)$")
_TELL = Cue(f"<tell>{_WHICH}")
_TOGETHER = Cue(" ?(?:再|一起)?(?:<meeting_after>|(?!<telling>|.?<remote>)[^,]{1,5}?(?=的时候))")
_TURNING_UP = Cue(" ?(?:下次|下回|再)?<turning_up>(?:[^,]{1,6}?(?=的时候))?")
_THEIR_PLACE = Cue("家里?|那[儿里边]?")
_TELLING = Cue(" ?(?:当面|好好|再)?<telling>")
_REMOTE = Cue("<remote>")
_UNKNOWN_NAME = Cue(
    "(?:下[次回][再去]?<meeting>|<running_into>|^见(?![底效到着了]))(?:我们?家?的?)?(?P<name>[^,的了面着到他她][^,的了]{1,5}?)(?:的人)?"
    "(?=的时候|的话|[时了要得把跟问给带让还说]|$)"
)
_NOT_A_PERSON = Cue("(?:问题|情况|困难|麻烦|事)$")
_NAMELESS = Cue(
    "(?:<later_on>|再|等|改天)(?:[见碰]面|(?:<running_into>|见)(?:[他她]们?|(?=的时候|[时了]|<task_verb>|<coverb>)))",
    "见面(?=的时候|[时再])",
    "<running_into>[他她]们?",
)
_NOT_MET = Cue("没有?能?<meeting>")
_WAY_THERE = Cue(
    "(?:我们?|<must>|<manner>)*(?:(?:[坐开打骑].{1,2})?[去到在飞]|[陪跟和带])(?:(?![了把时]|<chore>).){1,12}?(?:再|一起)?"
)
_CALLING_ON = Cue("<calling_on>(?![到着了过面效底证])")
_MOST_PEOPLE = 4


def find_person(body: Phrase) -> Anchor | None:
    """The person awaited, or else the one to be told."""
    if _NOT_MET.within(body.plain):
        # The verb of 没见到 awaits nobody, though a later one may.
        body = body.covered((match.span() for match in _NOT_MET.finditer(body.plain)), QUOTED)
    if not (people := body.people[:_MOST_PEOPLE]):
        return _stranger(body)
    named = _with_roles(body, people)
    for opening, start, end in named if _CALLING_ON.search(body.plain, 2) else ():
        if (verb := _verb_before(_MEETING, body, opening)) and is_the_aim(body[:verb], body[verb:]):
            return Anchor(body.typed[start:end], body.typed[start:end], start, start, occasion=False)
    for rule in _MEETINGS:
        for opening, start, end in named:
            if span := rule(body, opening, end):
                return Anchor(body.typed[start:end], body.typed[start:end], *span)
    told = (
        Anchor(body.typed[start:end], body.typed[start:end], start, start, occasion=False)
        for opening, start, end in named
        if _is_told(body, opening, end)
    )
    return _stranger(body) or next(told, None)


def is_the_aim(way: Phrase, meeting: Phrase) -> bool:
    """The 见老何 of 去银行见老何 is what the trip is for, and no occasion for something else."""
    if not (_CALLING_ON.match(meeting.plain) and _WAY_THERE.fullmatch(way.plain)):
        return False
    return not any(is_awaited(meeting, 0, end) for _, end in meeting.people[:2])


def is_a_call(body: Phrase) -> bool:
    """在苏州见供应商, 陪老板拜访客户."""
    verbs = _CALLING_ON.finditer(body.plain[:REACH])
    return any(body.breaks_at(at := verb.start()) and is_the_aim(body[:at], body[at:]) for verb in verbs)


def _with_roles(body: Phrase, people: list[Span]) -> list[tuple[int, int, int]]:
    """Each name, after where its mention opens: 保安老刘 is one person, who is called 老刘."""
    named: list[tuple[int, int, int]] = []
    for start, end in people:
        follows_role = named and named[-1][2] == start and body.plain[named[-1][1] : start] in roles()
        name = body.plain[start:end]
        is_theirs = follows_role and name not in roles() and name not in kin_terms()
        named.append((named.pop()[0] if is_theirs else start, start, end))
    return named


def meeting_unnamed(body: Phrase) -> Anchor | None:
    """下次见面…, where another clause says with whom. 见到他的时候他… only tells a story."""
    found = _NAMELESS.match(body.plain)
    if found is None or any(start <= found.end() for start, _ in body.people):
        return None
    _, end = widened(body, *found.span())
    return None if body.plain.startswith(("他", "她"), end) else Anchor("", "", 0, end)


def _verb_before(cue: Cue, body: Phrase, start: int) -> int | None:
    near = max(start - REACH, 0)
    verb = cue.search(body.plain[near:start]) if start else None
    return near + verb.start() if verb else None


def _met(body: Phrase, start: int, end: int) -> Span | None:
    """见到老张; but not 看到老张的车."""
    verb = _verb_before(_MEETING, body, start)
    if verb is None or (
        body.plain.startswith("的", end) and not body.plain.startswith(("的时候", "的话", "的人"), end)
    ):
        return None
    return widened(body, verb, end + 2 * body.plain.startswith("的人", end))


def _joined(body: Phrase, start: int, end: int) -> Span | None:
    """下次跟老张吃饭, and 跟老张见面 with more to follow."""
    link, together = _verb_before(_WITH, body, start), _TOGETHER.match(body.plain, end)
    if link is None or together is None:
        return None
    span = widened(body, link, together.end())
    goes_on = together[0].endswith(("见面", "碰面")) and span[1] < len(body)
    return span if goes_on or is_awaited(body, link, together.end()) else None


def _visited(body: Phrase, start: int, end: int) -> Span | None:
    """等老张来了, and 下次去老张家."""
    going = body.plain.endswith(("去", "到", "回"), 0, start)
    visit = _TURNING_UP.match(body.plain, end) or (_THEIR_PLACE.match(body.plain, end) if going else None)
    if visit is None:
        return None
    described = body.plain.startswith("等") and body.plain.endswith("的", 0, start)
    opening = 0 if described else start - going
    return widened(body, opening, visit.end()) if is_awaited(body, opening, visit.end()) else None


def _stranger(body: Phrase) -> Anchor | None:
    """After 遇到, even a word that does not look like a name is one."""
    found = _UNKNOWN_NAME.search(body.plain)
    if found is None or find_places(found["name"]) or _NOT_A_PERSON.within(found["name"]):
        return None
    name = body.typed[slice(*found.span("name"))]
    return Anchor(name, name, *widened(body, *found.span()))


def _is_told(body: Phrase, start: int, end: int) -> bool:
    """跟老张说, 告诉老张, 还给老张; but not by phone."""
    before = body.plain[max(start - REACH, 0) : start]
    spoken_to = _WITH.within(before) and _TELLING.match(body.plain, end) is not None
    brought_to = before.endswith("给") and body.plain.startswith("带", end)
    return (spoken_to or brought_to or _TELL.within(before)) and not _REMOTE.within(before)


_MEETINGS: tuple[Callable[[Phrase, int, int], Span | None], ...] = (_met, _joined, _visited)
