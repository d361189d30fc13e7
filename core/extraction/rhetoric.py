"""Questions in form only, put as what they mean: a polite request, or a complaint that something ran out."""

from core.extraction import syntax
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue

_SIGN = Cue("[能可吗咋]|怎么")
_COULD_YOU = Cue(
    "(?:<interjection>|请问)*+[你您]?(?:能不能|可不可以|能否|可否|是否可以|是否能|可以|能)?"
    "(?:麻烦你?|请你?)?(?:[帮替为给]我|帮忙)?"
)
_TAG = Cue("(?:[好行成]|可以)?[吗么]?[啊呀呢]?[? ]*$")
_WHEN = f"在?{TIME}+"
_NOTING = Cue("(?:记一下|记下来?|记住|存一下|保存)(?!我?(?:什么|啥|多少|哪))")
_ENTERING = Cue(f"(?P<when>{_WHEN})(?:[帮替给]我)?(?:[记加添]|登记|安排)一?[个条次](?P<thing>..+)")
_ENTERING_FOR = Cue(f"(?:[记加添]|登记|安排|增加)一?[个条次场](?P<when>{TIME}+)的(?P<thing>.+)")
_PLACING = Cue(f"把(?P<thing>[^{TIME}]{{2,12}}?)(?:安排|[定排记约])[在到]?(?P<when>{TIME}+)")
_WAKING = Cue(f"{_WHEN}把我")
_HOW_COME = Cue("(?:怎么|咋)(?=又|就剩|就没)")


def plainly(said: Phrase) -> Phrase:
    """能帮我在周五记一个还书吗 is 周五还书. Anything else is left as it is."""
    if not _SIGN.within(said.plain):
        return said
    if _HOW_COME.within(said.plain):
        return said.without(_HOW_COME) if syntax.is_shortage(said) or "又没" in said.plain else said
    opening, tag = _COULD_YOU.match(said.plain), _TAG.search(said.plain)
    if not (opening and opening[0] and tag):
        return said
    asked = said[opening.end() : tag.start()]
    if _WAKING.match(asked.plain) or asked.plain.startswith("记着"):
        return asked
    if noting := _NOTING.match(asked.plain):
        return Phrase.of("记一下") + asked[noting.end() :]
    for cue in (_ENTERING, _ENTERING_FOR, _PLACING):
        if found := cue.fullmatch(asked.plain):
            return asked[slice(*found.span("when"))] + asked[slice(*found.span("thing"))]
    return said
