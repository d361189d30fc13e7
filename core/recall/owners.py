"""Whose a thing is: what belongs to a relative is no answer about the user's own."""

import re

from core.chinese.lexicon import canonical_person, kin_terms, person_aliases
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.chinese.vocabulary import has, pattern
from core.model.times import Span
from core.planning.focus import ONESELF, Focus
from core.recall.passages import Section
from core.wording import answers

_MINE = (
    rf"(?<![诉给帮跟问醒替让对])(?:[我俺咱]?(?:{ONESELF})|[我俺咱]|my )"
    "(们?家里?|(?<=自家))?(的|[那这][个张把本台部])?"
)
_HOUSEHOLD = ("老公", "老婆", "老伴", "爱人", "儿子", "女儿", "孩子", "宝宝")
_OTHER_HOMES = "爸爸妈妈|爸妈|父母|公婆|岳父母|爷爷奶奶|外公外婆|邻居|隔壁|[娘婆老](?=家)|丫头|老爷子|老太太"
_DESKS = "物业|前台|财务|会计|人事|行政|法务|客服|销售|门卫|保安|学生|家长|客户|业主|护士|医生"
"""Roles that also name a place or a system, as in 前台电脑."""
_OPENER = r"(?:<keep>|<filler>|那个|对了|还有|另外|这是|[今昨前]天|刚刚?|[ :])*"
_LEAD = rf"(?:^|[,:]){_OPENER}(?:[我俺咱他她]们?家?的?)?"
_ON_BEHALF = r"(?:^|[,:])[^,]{0,5}[给帮替](?:[我俺咱]们?家?的?)?"
_LINK = (
    "(?:[说把]?[他她]们?|自己)?(家里?|那边|那儿)?"
    "((?:[新常在]?[用办买换开]|名下)?的|[有那这]一?[张个把台部辆本]?|:)?"
)
_PROVIDED = "新?[办设开买换改注申弄装][^,的了]?[的了]一?[张个把台部辆本]?"
_NO_MODIFIER = "[我,给送借把在是有说让帮买放拿]"


def owner_of(focus: Focus, section: Section, forms: list[str], sender: str | None = None) -> str:
    """Whose the text's X is, found as `forms`, if neither the user's nor anyone's that the question names."""
    if focus.people or focus.wanted == "person":
        return ""
    plain = section.plain
    names = [*forms, *(aspect.name for aspect in focus.aspects)]
    places = [at for name in names if name and (at := plain.find(name)) >= 0]
    if not places:
        return ""
    owners = [*section.spans, *(found.span() for found in pattern(_OTHER_HOMES).finditer(plain))]
    starts = {start for start, _ in owners}
    if any(own.end() not in starts for own in re.finditer("我们?(?:家的?|自己的?|的)", plain)):
        # In a forwarded message, 我 is its sender.
        return sender or ""
    if has("^[他她]们?(?![说让叫给])", plain) and _is_secret_asked(focus, section):
        return answers.SOMEONE_ELSE
    for span in owners:
        name = plain[span[0] : span[1]]
        name += "家" * (name in "娘婆老")
        if name not in focus.text and _owns(focus, plain, span, owners, min(places)):
            return (
                canonical_person(name) if name in kin_terms() else section.text[span[0] : span[0] + len(name)]
            )
    return ""


def _owns(focus: Focus, plain: str, span: Span, owners: list[Span], thing: int) -> bool:
    start, end = span
    # In 借给老王的书 he is not the owner; in 同事老王的书 he is.
    before = plain[: min((first for first, last in owners if last == start), default=start)]
    if end > thing:
        return has("(?<!不)是[我俺咱]?$", before) and has("^家?的(?:$|,)", plain[end:])
    if has(f"{_ON_BEHALF}$", before) and (provided := pattern(_PROVIDED).match(plain, end)):
        return thing - provided.end() <= 5
    link = pattern(_LINK).match(plain, end)
    if not link or not (has(f"{_LEAD}$", before) or has(r"^[a-z\d]{4,} ?[,这]*是[我俺咱]?$", before)):
        return False
    name, between, claim = plain[start:end], plain[link.end() : thing], _claim(focus)
    secret = any(aspect.name == "密码" for aspect in focus.aspects)
    if claim and claim[1] is not None and not link[1] and set(person_aliases(name)) & set(_HOUSEHOLD):
        return False
    if not (link[0] or claim) and has(f"^(?:{_DESKS})$", name):
        return False
    # 我妈的卡是工行的，密码是… goes on about her card.
    if secret and link[2] and has("^[^我]*,$", between):
        return True
    return not has(_NO_MODIFIER, between) and len(between) <= (8 if secret else 5 if link[0] else 0)


def rules_out(focus: Focus, section: Section) -> bool:
    """Whether another's thing will not do: the user's own is asked for, or the answer would be a secret."""
    return _claim(focus) is not None or _is_secret_asked(focus, section)


def _is_secret_asked(focus: Focus, section: Section) -> bool:
    if focus.aspects:
        return any(aspect.name == "密码" for aspect in focus.aspects)
    return not (focus.locates or focus.wanted == "time") and bool(find_secrets(section.text))


def unasked_secrets(focus: Focus, section: Section, *, theirs: bool) -> set[int]:
    """The clauses with a secret of someone who was not asked about. All of the section may be `theirs`."""
    if focus.people or focus.wanted == "person" or len(section.clauses) < 2:
        return set()
    if not (secrets := find_secrets(section.text)):
        return set()
    found = set()
    for at, clause in enumerate(section.clauses):
        spans, plain = Section((clause,)).spans, normalise(clause)
        if spans and has(f"^{_LEAD}$", plain[: spans[0][0]]) and has("^[的家]", plain[spans[0][1] :]):
            theirs = True
        elif has("^我的|^我自己", plain):
            theirs = False
        if theirs and (any(secret in clause for secret in secrets) or has(r"的是 ?[a-z\d]{4}", plain)):
            found.add(at)
    return found


def _claim(focus: Focus) -> re.Match[str] | None:
    """The words by which a question calls a thing the user's own."""
    if focus.people or focus.wanted == "person":
        return None
    things = {term.start for term in focus.topic if term.kind == "thing" or focus.locates}
    claims = pattern(_MINE).finditer(focus.text)
    return next((one for one in claims if one[1] is not None or one[2] or one.end() in things), None)
