"""News of a change often names its thing more briefly than the first telling did, and still outdates it."""

from collections.abc import Sequence

from core.chinese.vocabulary import has, pattern
from core.recall.matching import SAME, Sought
from core.recall.ranking import Hit, Query

_SAYS_NOTHING_NEW = "^.{1,4}?(?:说了?|通知)|^(?:我们?的?|那个|这个|现在)+"


def search_for(thing: Sought) -> list[list[str]]:
    return [thing.spellings(SAME), list("改换涨降搬挪调")]


def latest_news(best: Hit, read: Sequence[Hit], query: Query) -> Hit | None:
    """房租涨了，现在3500, said after 店里房租3200."""
    if not best.sure or query.focus.form or not (told := best.entry.said_at):
        return None
    later = [
        (at, hit) for hit in read if (at := hit.entry.said_at) and at > told and _changes(hit, best, query)
    ]
    return max(later, key=lambda pair: pair[0])[1] if later else None


def _changes(hit: Hit, earlier: Hit, query: Query) -> bool:
    plain = hit.section.plain
    is_known = all(memory.type == "knowledge" for memory in hit.entry.memories)
    if hit.barred or hit.owner or not is_known or not has("<changed>", plain):
        return False
    topic = [form for one, form in zip(query.sought, hit.forms, strict=True) if one.term.weight == 1]
    shared = [plain.find(form) for held, form in topic if held >= SAME and form]
    if not shared or topic[-1][0] < SAME:
        return False
    # Any word before the thing's name that the first telling lacks makes it another's: 仓库房租.
    return pattern(_SAYS_NOTHING_NEW).sub("", plain[: min(shared)]) in earlier.section.plain
