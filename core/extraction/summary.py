"""Summaries and display texts, in the user's own words."""

from collections.abc import Iterator, Sequence

from core.chinese.display import LIMIT, fit, length, split_emoji, without_emoji
from core.chinese.lexicon import emoji_for
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import syntax
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue

_ADVERBS = "(?:<must>|<not_yet>|差不多|好像|是不是|[也都又还就快可再]|我)"
_TOPIC_FIRST = Cue(
    f"(?P<thing>[^把给跟]{{1,14}}?){_ADVERBS}{{1,4}}(?P<verb>去?<task_verb>)(?:一下|一次|一回|了|呢)?"
)
_WITH_BA = Cue("把(?P<thing>.{1,16}?)给?(?P<verb><task_verb>)(?:一下|了|掉|掉了)")
_NOT_MOVED = ("去", "来", "到", "走", "说", "问", "跑", "起床", "出发", "出门", "睡", "起来", "上线", "休息")
_OWN = Cue("(?:我们?的|我那个|那个|这个|我(?=那))(?=..)")
_DUE_AGAIN = Cue("^(?:我|差不多|好像|是不是|[也又都]|应?该|[得要]|是时候|到了?)+(?=..)|(?<=..)(?:的时候)?了$")
_WANTING = Cue(
    "(?:我们?|<later_on>|<some_day>|的话|的时候|真的|[也还就都老总]|一直|特别|突然|最近|有点|要是|如果|(?:好|很|真|挺|特)?想[着要]?|打算|考虑|寻思着?|琢磨着?|希望能?|可以|一定要|要|得)"
)
_LIGHT = (
    Cue(
        "一下|一声|一趟|一次|那个|这个|那些|那[份张本把条家台件]|这[份张本把条家台件]|顺便|记得|赶紧|重新|我们的|我的|(?<=[打回发买做洗换])一?个"
    ),
    Cue("(?<=[买带拿取称捎送交订])[一两几]?<measure>(?=..)|(?<=..)(?:出去|出来|起来|回来|的事儿?|了)$"),
)
_MODIFIER = Cue("(?:^|(?<=[把给跟买取拿带交问收发还寄修订]))[^把给跟,]{2,12}?的(?=..)")
_ADVERBIAL = Cue(
    "^[去到在从][^把给跟,]{2,10}?(?=<task_verb>..)|^[跟给和向找].{1,8}?(?:说|讲|打个?电话|发个?消息|发个?微信)(?=....)"
)


def as_deed(phrase: Phrase) -> Phrase:
    """The verb first, as on a list: 车险要续了 is 续车险, and 把物业费交了 is 交物业费."""
    match = _WITH_BA.fullmatch(phrase.plain) or _TOPIC_FIRST.fullmatch(phrase.plain)
    if match is None or match["verb"] in _NOT_MOVED or not phrase.breaks_at(match.end("thing")):
        return phrase
    thing = phrase[slice(*match.span("thing"))].after(_OWN)
    if (
        not syntax.has_object(thing)
        or syntax.opens_with_verb(thing)
        and "的" not in thing.plain
        or "在" in thing.plain
    ):
        return phrase
    if any(end == len(thing) for _, end in thing.people) or thing.plain.endswith(("该", "得", "要")):
        return phrase
    return phrase[slice(*match.span("verb"))] + thing


def as_chore(phrase: Phrase) -> Phrase:
    """该理发了 is 理发."""
    return as_deed(phrase).without(_DUE_AGAIN)


def as_wish(phrase: Phrase) -> Phrase:
    """The thing wished for, without 以后 and 好想."""
    at = 0
    while (word := _WANTING.match(phrase.plain, at)) and word.end() < len(phrase) - 1:
        if len(word[0]) == 1 and not phrase.breaks_at(word.end()) and word[0] not in "想要我":
            break
        at = word.end()
    return phrase[at:].trimmed()


def display(choices: Sequence[Phrase], emoji: str | None, *, topic: str = "") -> str:
    """The first choice that fits a notification, or else the last one made shorter."""
    choices = [_without_secrets(choice) for choice in choices if choice]
    shorter = _shorter(choices[-1]) if choices else iter(())
    text = next((c.typed for c in (*choices, *shorter) if 0 < length(c.typed) <= LIMIT), None)
    if text is None:
        *_, shortest = Phrase(), *choices[-1:], *(_shorter(choices[-1]) if choices else ())
        text = shortest.typed
    words, own = split_emoji(text)
    words = without_emoji(words).strip("，, ") or "提醒"
    return fit(f"{words} {own or emoji or emoji_for(normalise(words)) or emoji_for(normalise(topic)) or ''}")


def _without_secrets(phrase: Phrase) -> Phrase:
    typed = phrase.typed
    for secret in find_secrets(typed):
        typed = typed.replace(secret, "")
    return phrase if typed == phrase.typed else Phrase.of(typed.rstrip("是为:： "))


def _shorter(phrase: Phrase) -> Iterator[Phrase]:
    """Ever shorter forms: without light words, then without what describes, then without where and to whom."""
    phrase = phrase[: 4 * LIMIT]
    for cue in (*_LIGHT, _MODIFIER, _ADVERBIAL):
        whole = [m.span() for m in cue.finditer(phrase.plain) if phrase.breaks_at(m.end())]
        if whole:
            phrase = phrase.cut(whole)
            yield phrase
