"""Whose a thing is: what belongs to a relative is no answer about the user's own."""

import re

from core.chinese.lexicon import person_aliases
from core.chinese.vocabulary import has, pattern
from core.planning.focus import Focus
from core.recall.passages import Section

_MINE = r"(?<![诉给帮跟问醒替让对])[我俺咱](?:自己|本人)?(们?家里?)?(的)?"
_HOUSEHOLD = ("老公", "老婆", "老伴", "爱人", "儿子", "女儿", "孩子", "宝宝")
_OTHER_HOMES = "爸爸妈妈|爸妈|父母|公婆|岳父母|爷爷奶奶|外公外婆|邻居|隔壁|[娘婆老](?=家)"
_LEAD = r"(?:^|,)(?:[我俺他她]们?家?的?)?"
_LINK = "(?:[说把]?[他她]们?)?(家里?|那边|那儿)?(的|有一?[张个把台部辆本]?)?"
_NO_MODIFIER = "[我,给送借把在是有说让帮买放拿]"


def belongs_to_another(focus: Focus, section: Section, forms: list[str]) -> bool:
    """Whether 我的X or 我家X is asked for, and the text's X, found as `forms`, is someone else's."""
    claim = _claim(focus)
    if claim is None:
        return False
    plain = section.plain
    secret = any(aspect.name == "密码" for aspect in focus.aspects)
    names = [*forms, *(aspect.name for aspect in focus.aspects)]
    places = [at for name in names if name and (at := plain.find(name)) >= 0]
    owners = [*section.spans, *(found.span() for found in pattern(_OTHER_HOMES).finditer(plain))]
    starts = {start for start, _ in owners}
    if not places or any(own.end() not in starts for own in re.finditer("我们?(?:家的?|自己的?|的)", plain)):
        return False
    for start, end in owners:
        # In 借给老王的书 he is not the owner; in 同事老王的书 he is.
        opening = min((first for first, last in owners if last == start), default=start)
        link = pattern(_LINK).match(plain, end)
        if not link or end > min(places) or not has(f"{_LEAD}$", plain[:opening]):
            continue
        name, between = plain[start:end], plain[link.end() : min(places)]
        shared = claim[1] and not link[1] and set(person_aliases(name)) & set(_HOUSEHOLD)
        if shared or name + "家" * (len(name) == 1) in focus.text or has(_NO_MODIFIER, between):
            continue
        if len(between) <= (5 if link[0] or secret else 0):
            return True
    return False


def _claim(focus: Focus) -> re.Match[str] | None:
    """The words by which a question calls a thing the user's own."""
    if focus.people or focus.wanted == "person":
        return None
    things = {term.start for term in focus.topic if term.kind == "thing"}
    claims = pattern(_MINE).finditer(focus.text)
    return next((one for one in claims if one[1] or one[2] or one.end() in things), None)
