"""News of other people's plans, in which the user has no part: it is kept, and sets no reminder."""

from core.chinese.lexicon import kin_terms
from core.extraction.need import Need
from core.extraction.reading import Act, Reading
from core.extraction.vocabulary import Cue

_INVOLVING = Cue(".我|我们|咱|[接送陪跟和带来回给请约]|一起|落地|抵达|(?<![改挪推迟前延调])到")
_JOURNEY = Cue("<flight>|<train>|出差")
_THEIR_OWN = Cue("家长会|考试|面试|体检|手术|复查|答辩|[公单][司位].{0,4}会")
_AT_WORK = Cue("(?:的|[公单][司位].{0,4})(?:会议?|[例周年]会)$")
_MOVED = Cue("[改挪推调]到|改[成签在]|推迟|提前到|延[误期]")
_HOUSEHOLD = Cue("家的?|的|[他她]")
_ON_THEIR_OWN = Cue("自己|一个人")
_PET_NAME = Cue(r"(?P<syllable>.)(?P=syllable)")
_GROWN_UP = Cue("^老|邻居|同事|朋友|领导|闺蜜|(?:[总姐哥师]|经理|主任)$")
_NEIGHBOUR = Cue("(?:听说)?(?:我们?家?的?|隔壁|对门|楼[上下])?")


def is_anothers_affair(need: Need) -> bool:
    """邻居的航班改期了. Any other clause that asks for something makes it the user's affair too."""
    head = need.head
    if need.act not in (Act.APPOINTMENT, Act.TASK) or head.when is None or head.when.cycle:
        return False
    if not head.body.people or any(
        r.prompted or r.awaits or (r is not head and r.act is not Act.REMARK) for r in need.near
    ):
        return False
    return not any(_INVOLVING.within(r.body.plain) for r in need.near) and _is_theirs(head)


def _is_theirs(r: Reading) -> bool:
    """The family's exams and check-ups are the user's to remember, and a colleague's meeting may be."""
    plain, people = r.body.plain, r.body.people
    if not people or not _NEIGHBOUR.fullmatch(plain[: people[0][0]]):
        return False
    start, end = people[0]
    timed = r.when is not None and r.when.has_clock
    if _ON_THEIR_OWN.match(plain, end):
        return not timed
    name = plain[start:end]
    if name in kin_terms() or _PET_NAME.fullmatch(name):
        return _MOVED.within(r.said) and not timed and (_JOURNEY.within(plain) or _AT_WORK.within(plain))
    their_kin = any(_HOUSEHOLD.fullmatch(plain[end:at]) for at, _ in people[1:2])
    # A bare name before 家长会 is the child's.
    as_a_parent = "家长会" in plain and _GROWN_UP.within(name)
    return _JOURNEY.within(plain) or (_THEIR_OWN.within(plain) and (their_kin or as_a_parent))
