"""Reading that one thing has taken another's place: 爸的药换成X了; 改喝X了; 不吃A了，改吃B."""

import re
from dataclasses import dataclass
from datetime import datetime

from core.chinese.names import people_spans
from core.chinese.normalise import normalise
from core.dialogue.requests import cues
from core.dialogue.requests.clause import Clause
from core.store.memories import subject_key

TAKING = "吃服喝滴涂抹喷贴打喂用"
"""The verbs by which a medicine, a food or a supply is taken."""

_LONGEST = 80
_AT_ALL = re.compile("[改换換]|[现現]在|[以今][后後]")
_CLAUSE = re.compile("[^,;。!\n]+")
_SWITCH = re.compile(
    f"(?:更换|替换|改|换)(?:了?[成为作](?P<then>[{TAKING}](?!的))?|(?P<verb>[{TAKING}]))了?(?P<new>[^ ].*)"
)
_GIVEN_UP = re.compile(f"(?:(?:不再?|不用再?|别)[{TAKING}]|换(?=药))(?P<old>[^了啦]*)[了啦]|(?:停掉?|换)了$")
_NOW_TAKES = re.compile(f"(?:现在|以后|今后)(?P<verb>[{TAKING}])的?是?(?P<new>.+)")
_ON_ADVICE = re.compile("^.*?(?:医生|大夫|医院|兽医)(?:说|让|叫|建议)?")
_SMALL = re.compile(
    f"□+(?:起|开始)?|帮我|我们?家?|每天|已经|现在|以后|今后|最近|原来|之前|那个|[{TAKING}]的"
    "|[从把将给也又都就的 ]"
)
_TAIL = re.compile("[了啦吧啊呀哦哈~. ]+$")
_NO_THING = re.compile(
    r"^(?:[\d半]|[一两二三四五六七八九十]+[片粒颗次袋支包毫克滴顿天种个])|□|的$"
    "|^(?:饭[前后]|空腹|线[上下]$|网上$|进口$|国产$)"
)
"""A dose, a time, a number or a quality."""


@dataclass(frozen=True)
class Replacement:
    owner: str
    """The key of the person whose it is, or an animal as named. None is named when it is empty."""
    old: str
    """What is given up, normalised. With 改吃 it may go unsaid."""
    new: str
    said: str
    """The clauses that tell of it, as typed."""
    is_order: bool
    is_ahead: bool
    """It takes effect on a later day."""


def read_replacement(text: str, now: datetime) -> Replacement | None:
    if len(text) > _LONGEST or not _AT_ALL.search(text):
        return None
    whole = Clause.of(text, now)
    if cues.QUESTION.within(whole.plain) or whole.has(cues.HEDGE):
        return None
    before: re.Match[str] | None = None
    for clause in _CLAUSE.finditer(whole.masked):
        if cues.NEW_REMINDER.within(clause[0]):
            return None
        gone = _GIVEN_UP.search(whole.masked, *before.span()) if before else None
        found = _SWITCH.search(whole.masked, *clause.span())
        if found := found or (gone and _NOW_TAKES.search(whole.plain, *clause.span())):
            start = before.start() if before and gone else clause.start()
            return _read(whole, start, found, gone or _GIVEN_UP.search(whole.masked, start, found.start()))
        before = clause
    return None


def _read(whole: Clause, start: int, found: re.Match[str], gone: re.Match[str] | None) -> Replacement | None:
    left = whole.masked[start : (gone or found).start()]
    new = _TAIL.sub("", found["new"])
    is_denied = not gone and re.search("[不没别想][^的]{0,2}$|打算|准备|考虑", left)
    if not new or is_denied or _NO_THING.search(new):
        return None
    owner, old = _owner_and_thing(_ON_ADVICE.sub("", re.sub("[从由][^□]+$", "", left)))
    if named := re.search("[从由]([^□]+)$", left):
        old = named[1]
    if gone and gone["old"]:
        owner, old = owner or old, gone["old"]
    elif found["verb"] and not gone and len(old) == 1 and old != "药":
        owner, old = owner or old, ""
    part = whole.part(start, found.end())
    return Replacement(
        owner,
        normalise(old),
        new=whole.typed[found.start("new") :][: len(new)],
        said=part.typed,
        is_order=not gone and part.is_an_order and not _ON_ADVICE.match(left),
        is_ahead=any(said.start and said.start.date() > whole.now.date() for said in part.times),
    )


def _owner_and_thing(words: str) -> tuple[str, str]:
    words = re.sub("[把将给]", " ", words)
    for begin, end in people_spans(words)[-1:]:
        return subject_key(words[begin:end]), _SMALL.sub("", words[end:])
    owner, _, thing = re.sub(f"[{TAKING}]的", "的", words).rpartition("的")
    return _SMALL.sub("", owner), _SMALL.sub("", thing)
