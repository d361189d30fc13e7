"""Reading that the last change is to be taken back, among whatever else is said in the same breath."""

from core.dialogue.requests import cues
from core.dialogue.requests.cues import cue
from core.dialogue.requests.reasons import ends_a_clause, is_a_clause

_THAT = (
    "(?:<pointer>|上一[步个]|刚[说改删弄]的)(?:我?[说改删弄办]的|的)?"
    "(?:[那这]一?[条个步下句次回]话?)?(?:操作|修改|取消|改动)?"
)
_VERB = cue(
    "<undo>|[改弄挪调变退]回[去来]|(?:改回|恢复)(?:原样|原来|刚才)|不[算作]数?(?![了啦]?[太很多贵少])"
)
_REQUEST = cue(
    f"(?:你|还是|快|先|请|赶紧|麻烦|[帮给]我|把)*(?P<before>{_THAT})?(?:[啊呀, ]|你|[帮给]我?|先|还是)*"
    f"(?P<verb>(?:(?:{_VERB.source}) ?)+)(?:一下|掉|的(?:时间|样子)?)?"
    f"(?P<after>{_THAT})?(?P<close>了?[吧啊呀哈, ]*)"
)
_STEP = cue(
    "(?:上一[步句]|<pointer>的?[那这]一?[步句下])话?(?:你|就|[给帮]我)*(?:撤[了掉]|当我没说|收回|作废)"
)
_REGRETS = cue("<mistake>|手滑|[点按删消改]错|不小心|等会|等等|等一?下")
_SEAM = cue("(?:<interjection>|<particle>|<mistake>|手滑|等会儿?|等等|等一?下|[,。 ])$")
_AFTERTHOUGHT = cue("我|人家|<courtesy>|[他她你]|还没|其实|刚才|那个?还|<mistake>|<undo>|.{1,6}(?:还没|又)")
_SOMETHING_ELSE = cue(
    r"[\d一二两三四五六七八九十]点|<change>[到成为]|应该是|不是[^不]+[^的]是|[吗么?]$|怎么|"
    "(?<!再)(?<!考虑)<hedge>|[别不没]要?用?(?:<undo>|改回)"
)


def takes_back(bare: str) -> bool:
    """哎呀按错了把刚才那一步撤销; 撤销撤销人家又说能来了. Not 把申请撤回, which names its own object."""
    if (
        not (_VERB.within(bare) or _STEP.within(bare))
        or _SOMETHING_ELSE.within(bare)
        or cues.NEW_REMINDER.within(bare)
    ):
        return False
    if _STEP.within(bare):
        return True
    for found in _REQUEST.finditer(bare):
        left, tail, verb = bare[: found.start()], bare[found.end() :], found["verb"]
        points = bool(found["before"] or found["after"])
        insists = len(list(_VERB.finditer(verb))) > 1
        regrets = _REGRETS.within(left) or _REGRETS.within(tail)
        # 不算 and 改回去 are said of many things.
        if not (
            points
            or (not verb.startswith("不") and (insists or regrets or (tail and not left and verb[0] == "撤")))
        ):
            continue
        opens = (
            not left
            or _SEAM.within(left)
            or (_REGRETS.within(left) and "不是" in left)
            or ((points or insists) and ends_a_clause(left))
            or found["before"]
        )
        is_parted = found["close"].strip("了") or insists or points
        closes = not tail or (is_a_clause(tail) and bool(is_parted or _AFTERTHOUGHT.match(tail)))
        if opens and closes and not tail.startswith("的") and not cues.ENTRY.within(tail[-3:]):
            return True
    return False


class Undo:
    """Stands among the cues of whole messages, for one that no single pattern describes."""

    def fullmatch(self, bare: str) -> bool:
        return cues.UNDO.fullmatch(bare) is not None or takes_back(bare)


UNDO = Undo()
