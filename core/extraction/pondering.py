"""A task to think something over. Its question word is what is to be settled, and asks Kept nothing."""

from core.extraction import moods
from core.extraction.phrase import TIME
from core.extraction.reading import Reading
from core.extraction.vocabulary import Cue

_PONDERING = Cue("<pondering>")
_WEIGHING = Cue(
    "(?:<manner>|认真|全家|一家人|大家|[我咱][们俩]|开个?会)*+(?:[跟和找][^,]{1,6}?(?:<manner>|开个?会)?)?"
    "(?P<verb>(?><pondering>))(?P<softened>一?下|清楚|明白|好|(?P=verb))?+"
    "(?![了的课组室所生院区]|会(?!不会)|过(?![年节]|生日|[两几]天|周末))"
    "(?P<lead>.{0,16}?)(?P<asks><question_word>|(?P<either>.)不(?P=either))"
)
_WHICH = Cue("什么|啥|哪[个些]?|几|多少")
_ASKING = Cue("(?:[?吗]|(?<![什怎])么|来着|[了的]呢?)$")


def is_to_think_over(r: Reading) -> bool:
    """下周想想暑假去哪; but 下周讨论什么 and 想想我下周有什么事 are questions."""
    if not (r.when or r.prompted) or not _PONDERING.within(r.body.plain):
        return False
    found = _WEIGHING.match(moods.without_idle_questions(r.deed.plain))
    # After 的 it is a noun: 后天的讨论.
    if found is None or _ASKING.within(r.said) or f"的{found['verb']}" in r.said:
        return False
    is_its_object = not (found["softened"] or found["lead"]) and _WHICH.fullmatch(found["asks"])
    if is_its_object and not r.prompted:
        return False
    set_ahead = r.when is not None and not r.when.past and TIME in r.said.partition(found["verb"])[0]
    return set_ahead or (r.prompted and not moods.ends_in_question_word(r.body))
