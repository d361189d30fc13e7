"""Reading that the user is with someone, or on the way to them."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.dialogue.requests.cues import cue

_LONGEST = 60
_PAUSE = cue(r"[,.!?;。\n]+")
_UNSPOKEN_PAUSE = re.compile("(?<=[呢啊呀啦])(?=..)|(?<=了)(?=[他她][^们的]|就?在.)")
_CONSTRUCTIONS = (
    cue("<met>了(?P<who>.+)"),
    cue("<met>(?![头面]<aspect>)(?P<who>.+)<aspect>"),
    cue("(?:刚刚?|已经)<met>(?P<who>.+)"),
    cue("<present>.{0,8}?<with>(?P<who>.+)"),
    cue("<with>(?P<who>.+?)(?:在.+|<together><aspect>)"),
    cue("<with>(?P<who>.+)[呢中]$"),
    cue("<about_to>要?(?:去|过去|赶去)?[见找接看会](?P<who>.+)"),
    cue("[去往][见找接看]?(?P<who>.+?)(?:路上|途中)"),
    cue("^我?去[见找接](?P<who>.+)<aspect>"),
    cue("^(?P<who>.{2,8}?)也在(?:这[儿里]?)?呢?$"),
    cue("[到在来去](?P<who>.+?)<their_place>(?:楼下|门口)?(?:[了啦呢]|$)"),
    cue(
        "^(?P<who>.+?)(?:已经|也|刚|马上就?|快)?(?:(?:[过回]?来.{0,4}|[到回]家|到)<aspect>|就到|就?在我?<beside>)"
    ),
)
_SETS_UP = cue("<next_time>|要是|如果|[明后]天|周[一二三四五六日末]")
_NOT_IN_PERSON = cue("<not_present>")


class Company(NamedTuple):
    phrases: list[str]
    """For each clause that tells of it, the words in which the person must stand."""
    rest: str
    """The other clauses."""


def read_company(text: str, now: datetime) -> Company:
    phrases: list[str] = []
    rest: list[str] = []
    plain = _UNSPOKEN_PAUSE.sub("\n", normalise(text)) if len(text) <= _LONGEST else ""
    for clause in _PAUSE.blank(plain, "\n").split("\n") if plain else []:
        is_a_condition = not phrases and any(map(_SETS_UP.within, [*rest, clause]))
        if not is_a_condition and (who := _who(clause.replace("的路上", "路上").strip(), now)):
            phrases.append(who)
        else:
            rest.append(clause)
    return Company(phrases, "，".join(filter(None, rest)))


def _who(clause: str, now: datetime) -> str | None:
    found = next(filter(None, (construction.search(clause) for construction in _CONSTRUCTIONS)), None)
    if not found or _NOT_IN_PERSON.within(clause):
        return None
    times = (said.start for said in find_times(clause, now) if said.text != "今天")
    return found["who"] if all(at and abs(at - now) <= timedelta(hours=1) for at in times) else None
