"""A message that tells one thing and asks another."""

import re
from datetime import datetime
from typing import NamedTuple

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, pattern
from core.planning.router import LONGEST_QUESTION, read_question
from core.planning.speech import speech_act

_PIVOT = r"(?:哦|噢|啊|诶)?(?:对了|另外|话说|顺便问一?[下句]|再问一?[下句]|顺便)"
_SEAM = (
    rf"[,。!?;\n]+ *(?P<after_stop>{_PIVOT})?[, ]*|(?<![不做说猜答搞弄找核])(?P<bare>对了|顺便问一?下)[, ]*"
)
_PREDICATE = r".了|.[在是].|[放搁存].{2}|<remind>|<keep>|\d|[一-十两]点|[今明后][天晚早].{2}|周[一-六日].{2}"
_PREAMBLE = (
    r"找不[到着]|不见了|忘了|忘记|想不起|记不[得清]|不记得|问你|请问|着急|我记得|好像"
    r"|^(?:应该|不)?是|的(?:<things>|话)$"
)
_ONLY_WHEN = "^[^,]{0,2}[今明后周礼星][^,]{1,4}?再?(?:[弄办做搞]|处理)吧?$"
"""明天上午弄 says when the other half is to be done."""
_MOST_SEAMS = 6


class Mixed(NamedTuple):
    statement: str
    question: str


def split_mixed(text: str, now: datetime) -> Mixed | None:
    """The two halves, in either order, where each stands without the other."""
    if len(text) > LONGEST_QUESTION:
        return None
    seams = list(pattern(_SEAM).finditer(normalise(text)))[:_MOST_SEAMS]
    for seam in sorted(seams, key=lambda seam: not _turns(seam)):
        first, second = text[: seam.start()].strip(), text[seam.end() :].strip()
        if min(len(first), len(second)) < 3:
            continue
        for mixed in Mixed(first, second), Mixed(second, first):
            if _stands(mixed, now, turned=_turns(seam)) and (
                _turns(seam) or speech_act(text).kind == "question"
            ):
                return mixed
    return None


def _turns(seam: re.Match[str]) -> bool:
    """Whether the speaker marks a change of subject."""
    return bool(seam["after_stop"] or seam["bare"])


def _stands(mixed: Mixed, now: datetime, *, turned: bool) -> bool:
    told = normalise(mixed.statement)
    if speech_act(mixed.question).kind != "question" or speech_act(told).kind != "task":
        return False
    if has(_PREAMBLE, told.replace("别忘了", "")) or has(_ONLY_WHEN, told):
        return False
    if turned:
        return True
    asked = read_question(mixed.question, now)
    alone = bool(asked.period or asked.focus.topic) and not has(
        "^[那他她它这]|<wh>.*<remind>", asked.focus.text
    )
    return alone and has(_PREDICATE, told) and len(told) > 4
