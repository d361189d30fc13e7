"""Questions that lean on the one before: 那下周呢, 我爸呢, 他多大."""

import re
from datetime import datetime

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, pattern
from core.planning.router import read_question
from core.planning.speech import is_elliptical

_PRONOUN = re.compile(r"^(那么?,?)?([他她它])(?!们)")


def leans_back(text: str, now: datetime) -> bool:
    said = normalise(text).strip()
    return is_elliptical(said) or _PRONOUN.match(said) is not None or _lacks_subject(said, now)


def names_a_thing(text: str, now: datetime) -> bool:
    """相机的电池呢 says whose and what, so it may be a question by itself."""
    if not is_elliptical(said := normalise(text).strip()):
        return False
    topic = read_question(text, now).focus.topic
    return len(topic) > 1 and topic[-1].kind == "thing" and "的" in said[topic[0].end : topic[-1].start]


def _lacks_subject(said: str, now: datetime) -> bool:
    """之前放哪, 多少钱."""
    if len(said) > 8 or "我" in said:
        return False
    reading = read_question(said, now)
    focus = reading.focus
    return not (focus.terms or focus.about_self or reading.period) and bool(
        focus.aspects or focus.wanted in ("place", "time")
    )


def complete(text: str, previous: str, now: datetime) -> str:
    """The question in full: what it says takes the place of the same part of the previous one."""
    said, old = normalise(text).strip(), read_question(previous, now)
    focus = old.focus
    subject = [term for term in focus.terms if term.kind == "person"] or focus.topic
    named = previous[subject[0].start : subject[-1].end] if subject else ""
    if pronoun := _PRONOUN.match(said):
        return named + text.strip()[pronoun.end() :] if named else text
    if _lacks_subject(said, now) and not is_elliptical(said):
        # After 我妈的存折在哪, 密码多少 is that of her 存折.
        whole = subject and focus.exact
        return (previous[focus.topic[0].start : focus.topic[-1].end] if whole else named) + text.strip()
    piece = pattern(r"^(?:那么?|还有)?[,，]?|呢\W*$").sub("", text.strip())
    new = read_question(piece, now)
    if new.period and not new.focus.terms:
        start, end = (
            (old.period.spans[0][0], old.period.spans[-1][1]) if old.period and old.period.spans else (0, 0)
        )
        return previous[:start] + piece + previous[end:]
    if has("^再?<earlier>的?$", normalise(piece)):
        return piece + re.sub("现在|目前", "", previous)
    if new.focus.aspects and not new.focus.terms:
        return f"{named}的{piece}" if named else piece
    replaced = subject if new.focus.people else [term for term in focus.topic if term.kind != "person"]
    if focus.topic and names_a_thing(text, now):
        replaced = [term for term in focus.topic if term.kind != "deed"] if new.focus.people else replaced
    if replaced and new.focus.terms and not new.focus.aspects:
        return previous[: replaced[0].start] + piece + previous[replaced[-1].end :]
    return piece
