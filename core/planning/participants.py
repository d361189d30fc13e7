"""Whom a question is about. Beside the names that are known by their form, a name is known by its place."""

from core.chinese.normalise import normalise
from core.chinese.vocabulary import has, is_all, pattern
from core.chinese.words import words
from core.model.times import Span
from core.planning.focus import Focus
from core.planning.people import is_known

_HAN = "(?![的我你他她它俺咱是在和与跟有都了过这那哪])[一-鿿]"
_NAME = rf"(?P<name>(?:{_HAN}){{2,3}}?|[a-z]{{3,12}}(?: [a-z]{{2,12}})?)"
_OPENS = r"(?:^|[, □]|那个|就是|查查|看看|问下)"
_ONLY_PEOPLE = (
    r"说[过了的]|推荐|借[了给我走]|送[过了给]?我|跟我|[他她]|家?住|来家|[爱喜]欢?[吃喝]|喝[酒茶咖]|唱"
    r"|是?对.{1,4}过敏|在哪个学校|有什么课"
    r"|的(?:电话|手机号|生日|邮箱|媳妇|老婆|老公|孩子|儿子|女儿|老家|微信)"
)
_IN_COMPANY = r"约|有约|是不是|一[块起]|[去做聊说谈见吃开]|什么事|几[次回]"
_PLACES = (
    rf"{_OPENS}{_NAME}(?={_ONLY_PEOPLE})",
    rf"(?:[跟和与](?:那个)?|见[过了]|答应过?){_NAME}(?={_IN_COMPANY})",
    rf"(?<=[手师长理员友事学居])(?=[大小老阿]){_NAME}(?={_ONLY_PEOPLE})",
    rf"关于{_NAME}(?=[我的你都])",
    r"(?:[说提夸骂]|关于)(?P<name>[a-z]{3,12})(?![a-z ])",
)
_BY_FORM = r"[大小老阿二].|.[子哥姐总叔姨妈爸]|(.)\1[妈爸]?"


def participants(focus: Focus, text: str, period: tuple[Span, ...]) -> list[str]:
    """Each as it was typed. `period` is where the question names its time."""
    plain = normalise(text)
    people = [term for term in focus.terms if term.kind == "person"]
    known = {(term.start, term.end): term.text for term in people}
    covered = plain
    for start, end in period:
        covered = covered[:start] + "□" * (end - start) + covered[end:]
    for found in (match for place in _PLACES for match in pattern(place).finditer(covered)):
        start, end = found.span("name")
        touched = [(a, b) for a, b in known if a < end and start < b]
        # 芳姐 is more than the 姐 in it.
        if _may_be_a_name(found["name"]) and all(start < a and b == end for a, b in touched):
            known = {span: name for span, name in known.items() if span not in touched}
            known[start, end] = found["name"]
    return [text[a:b] if plain[a:b] == name else name for (a, b), name in sorted(known.items())]


def _may_be_a_name(name: str) -> bool:
    if is_known(name) or has("<wh>|<framing>|<things>|<agenda>|<earlier>|<last_time>|<polite>|[几家]", name):
        return False
    cut = words(name)
    if is_all("<function>+|大[家伙概约]|老是|[房车孩日单]子", name):
        return False
    unknown = len(cut) > 1 and all(len(word.text) == 1 or word.tag.startswith("nr") for word in cut)
    verbal = cut[0].tag.startswith(("v", "d", "p")) or cut[-1].tag.startswith(("d", "p", "u"))
    return is_all(_BY_FORM, name) or name.isascii() or cut[0].tag.startswith("nr") or (unknown and not verbal)
