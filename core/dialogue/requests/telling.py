"""Words in the form of a request that ask nothing of Kept: news of a change, and advice."""

from collections.abc import Sequence

from core.chinese.normalise import normalise
from core.dialogue.requests.clause import Request
from core.dialogue.requests.cues import cue

_NOTICE = cue(r"^(?:[【\[][^】\]]{1,12}[】\]]|尊敬的|亲爱的|各位|(?:温馨)?提示|[^,:]{0,6}通知:)")
_REPORTED = cue(
    _NOTICE.source,
    r"^[^,:\d]{1,6}:(?!\d)",
    "^[^,]{1,10}(?<![我再没不])(?:说(?![错岔反的])|通知(?![我的])|留言).",
    "^(?:根据|按照?|经|由于)",
)
_ADDRESSED = cue(
    "把|(?<!别)[帮给]我|请你|麻烦你|你[给帮]|[吧呗]$|<pointer>|[那这][条项]",
    "提醒|闹[钟铃]|待办|<remind>我",
)
_ADVICE = cue(
    "(?:别|不要)再?(?![再买催叫喊了啦]|提醒)",
    "<needless>[^了啦]*$",
    "不[响闹吵烦]",
)


def is_a_notice(text: str) -> bool:
    """It was written by somebody else for many readers, and pasted in."""
    return _NOTICE.within(normalise(text))


def is_only_told(text: str, requests: Sequence[Request]) -> bool:
    """Whether requests that found no target are themselves the thing to remember."""
    reported = _REPORTED.within(normalise(text))
    return not any(
        _ADDRESSED.within(request.clause.plain)
        or not (reported or (request.verb in ("cancel", "pause") and _ADVICE.within(request.clause.plain)))
        for request in requests
        if request.sure
    )
