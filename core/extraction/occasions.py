"""A day that is named only by what falls on it: 他生日那天. The message does not say when that is."""

from core.extraction import moods, syntax, tidy
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import KeyedCue

_ON_THE_DAY = KeyedCue(
    "(?:<anniversary>|<appointment>)的?[那当][天晚](?P<hour>[早晚]上|[上中下]午)?", key="[那当][天晚]"
)


def names_a_day(plain: str) -> bool:
    """生日那天, 考试当天."""
    return _ON_THE_DAY.within(plain)


def sets_an_errand(body: Phrase) -> bool:
    """他生日那天订束花, as against 他生日那天下了雨."""
    day = _ON_THE_DAY.search(body.plain)
    if day is None:
        return False
    rest = body[day.end() :]
    if rest.words and rest.words[0].tag == "m" and "点" in rest.plain[:4]:
        rest = rest[rest.plain.index("点") + 1 + ("点半" in rest.plain[:5]) :]
    deed = tidy.instruction(rest)
    told = moods.is_finished(deed) or moods.is_remark(deed) or "的" in (deed.plain[1:2], deed.plain[-1:])
    return syntax.opens_with_instruction(deed) and not told
