"""Whether a question asks for what is open, for what is finished, or for either."""

from core.chinese.vocabulary import blank, has
from core.model.plan import StatusFilter
from core.planning.modes import UNDONE

_LISTS = "什么|啥|哪[些几样个件项笔]|几[个件条项笔样]|多少|有没有|还有.*[吗没不]"
_NOT_A_STATE = r"谁|多久没|天没|[了过]没|(?<!该)(.)没\1|为什么|为啥|怎么"
_SET_ASIDE = r"(?:别管|不管|不看|不要|不用|除了)[^,]*,|是不是都[^,]*,"
# Any verb will do after 还…没, but not 没有 for lack, nor 没 closing a question.
_NOT_YET = (
    r"(?:还|至今|一直|仍然?|迟迟|尚)[^,]{0,12}?(?<!有)(?:没有?(?![有\W]|<particle>|$)|未)"
    r"|(?<![有还])没(?!有)[^\W了]{1,3}的"
)
_UNDER_WAY = (
    r"进行中|到一半|(?:还在|正在)(?:跟进?|办|做|弄|处理|进行|等|推进)|[悬搁拖压挂]着|等着我|遗留|有待|拖到现在"
    r"|pending|overdue|outstanding|in progress"
)
_FINISHED = (
    r"<finish>(?:了|的)|已经?(?:<finish>|<errand>)|已办|买[好到齐]了|打[过了]勾|[勾划清销]掉[了的]|实现了"
    r"|(?<![有没])[^\W没未要得该]完[了的啥]|已经[^,没]{1,4}了|done|finish"
)


_USED_UP = r"[用吃喝花卖]完|(?:[要得该]|必须)[^,]{0,3}完|待完成|已经(?:<overdue>|[多几有到说记定约排])"
"""These finish no task."""


def asked_status(said: str) -> StatusFilter:
    """`said` is normalised, with its period covered."""
    said = blank(_SET_ASIDE, said, " ").replace("还有没做", "还有未做")
    stateful = not has(_NOT_A_STATE, said.replace("有没有", "有无"))
    listing = has(_LISTS, said)
    if stateful and (has(UNDONE, said) or (listing and has(f"{_NOT_YET}|{_UNDER_WAY}", said))):
        return "unresolved"
    if has(_FINISHED, said) and has("什么|啥|哪些|的|几|多少", said) and not has(_USED_UP, said):
        return "completed"
    if stateful and has("<pending>|<overdue>的|[些么啥].*<overdue>|还有剩", said):
        return "unresolved"
    if has("^(?:我|家里)?还?(?:缺|少|差)(?:些|点)?(?:什么|啥|哪些)", said):
        return "unresolved"
    to_do = r"(?:[要得该]|需要)(?:<errand>)(?:的|些?什么|些?啥|哪些|\W*$|吗)|还剩.{0,3}<things>"
    return "unresolved" if has(to_do, said) and "□" not in said and has("还|什么|啥|哪些|的", said) else "any"
