"""Cutting a message into clauses. It cuts readily: `grouping` joins again what belongs together."""

import re
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from core.chinese.secrets import secret_spans
from core.extraction.phrase import LINK, QUOTED, TIME, Phrase
from core.extraction.seams import FRESH_START, seams
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

_TITLES_AND_LINKS = re.compile(rf"《[^《》\n]{{1,40}}》|{LINK.pattern}")
_HAN = f"[\u3400-\u9fff{TIME}]"
_LINE = r"\s*[\n;]\s*(?:[-*•·] ?)?"
_LIST_NUMBER = r"(?:(?<![^\s,。;:])\(?\d{1,2}[.、)](?!\d)|[①-⑩]) ?"
_FULL_STOP = r"。+|[!?]+(?![!-~])"
_COMMA = r"(?<!\d),|,(?!\d{3})"
_TRAILING_OFF = rf"…+|\.{{3,}}|(?<={_HAN})(?:[.~]+(?!\w)|\.(?={_HAN}))"
_MARKS = re.compile(
    rf"(?P<NEW_TOPIC>{_LINE}|{_LIST_NUMBER})|(?P<SENTENCE>{_FULL_STOP})"
    rf"|(?P<PAUSE>{_COMMA}|{_TRAILING_OFF}|[ \t]+)"
)
_LATIN = string.ascii_letters + string.digits + string.punctuation + QUOTED
_LONGEST_LATIN = 12

_OPENS_TOPIC = Cue(
    "(?:<interjection>|那个)*+<new_topic>", "另$", "(?:[二三]是|第[一二三四五])(?=件|是|<chore>|<coverb>|去)"
)
_OPENS_ADDITION = Cue("(?:<interjection>|那个)*+<addition>")


class Joint(IntEnum):
    """How far a clause stands from the one before it."""

    GLUED = 0
    PAUSE = 1
    ADDITION = 2
    SENTENCE = 3
    NEW_TOPIC = 4


@dataclass(frozen=True)
class Clause:
    """`said` has its times, titles and secrets covered."""

    said: Phrase
    start: int
    end: int
    joint: Joint
    times: list[TimeExpression] = field(default_factory=list)


def clauses(text: str, times: Sequence[TimeExpression]) -> list[Clause]:
    """The clauses of a message, each with the times that start in it."""
    hidden = [match.span() for match in _TITLES_AND_LINKS.finditer(text)] + secret_spans(text)
    whole = Phrase.of(text).covered([span for time in times for span in time.spans], TIME)
    whole = whole.covered(hidden, QUOTED)
    starting = {time.spans[0][0]: time for time in times}
    found = []
    for start, end, joint in _punctuated(whole):
        run = whole[start:end]
        own = {at - start: starting[at] for at in starting.keys() & range(start, end)}
        for first, last in pairwise([0, *seams(run, own), end - start]):
            said = run[first:last]
            inside = [own[at] for at in range(first, last) if at in own] if own else []
            found.append(
                Clause(
                    said, start + first, start + last, _joint(said, Joint.GLUED if first else joint), inside
                )
            )
    return found


def _punctuated(whole: Phrase) -> Iterator[tuple[int, int, Joint]]:
    start, joint = 0, Joint.NEW_TOPIC
    for mark in _MARKS.finditer(whole.plain):
        if mark.lastgroup == "PAUSE" and mark[0].isspace() and not _is_pause(whole, *mark.span()):
            continue
        # A question keeps its mark.
        end = mark.end() if "?" in mark[0] else mark.start()
        if end > start:
            yield start, end, joint
            joint = Joint.GLUED
        start, joint = mark.end(), max(joint, Joint[mark.lastgroup or ""])
    if start < len(whole.plain):
        yield start, len(whole.plain), joint


def _is_pause(whole: Phrase, start: int, end: int) -> bool:
    """A space beside Latin letters or figures is only spelling, unless something new plainly follows."""
    before, after = whole.plain[start - 1 : start], whole.plain[end : end + 1]
    if not before or not after:
        return True
    if after == "我" and whole.plain.endswith("remind", 0, start):
        return False
    if before == TIME:
        return not (whole.typed[start - 1].isascii() or after in _LATIN)
    if after in _LATIN:
        return before in "了啦呢"
    if before not in _LATIN:
        return True
    # Someone who sets a Latin word off with a space before it puts one after it too.
    spaced = whole.plain[max(start - _LONGEST_LATIN, 0) : start].rstrip(_LATIN).endswith(" ")
    fresh = FRESH_START.match(whole.plain, end) and not (
        after == TIME and whole.plain.rfind(TIME, max(start - 30, 0), start) >= 0
    )
    return before != ":" and (not spaced or bool(fresh))


def _joint(clause: Phrase, punctuated: Joint) -> Joint:
    """An opening 另外 or 还有 sets a clause further off than its punctuation does."""
    if punctuated is Joint.NEW_TOPIC or _OPENS_TOPIC.match(clause.plain):
        return Joint.NEW_TOPIC
    return max(punctuated, Joint.ADDITION) if _OPENS_ADDITION.match(clause.plain) else punctuated
