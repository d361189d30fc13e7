"""Telling somebody something, or asking them to do it. A time inside the message sets no reminder."""

from core.extraction import syntax, tidy
from core.extraction.phrase import Phrase
from core.extraction.vocabulary import Cue

_TO_WHOM = Cue(
    "(?:<informing>|<bidding>|问问?|请)(?:一?下|一声)?(?P<told>.{1,8}?)(?:一下|一声)?说?$",
    "[跟和给向在](?P<spoken_to>.{1,8}?)(?:说|讲|商量|讨论|确认|发个?(?:消息|微信|短信|邮件|通知))(?:一?下|一声)?$",
)
_AUDIENCE = Cue(".{0,4}<audience>")
_MY = Cue("我们?的?")
_SPEAKING = Cue("<informing>|<bidding>|[问说讲]|发个?(?:消息|微信|短信|邮件)")
_ENOUGH_ALONE = Cue("催|邀请|<bidding>(?<!让)")
_ASKS = Cue("<question_word>|[吗?]|(?P<either>.)[不没](?P=either)")
_PASSING_ON = Cue(
    "<informing>(?![的有说了])",
    "(?:[跟和给向].{1,8}?|在.{0,4}群里)(?:说(?![好定话])|发个?(?:消息|微信|短信|邮件|通知)).",
    r"<bidding>.{1,8}?(?:(?:周|星期|礼拜)[一二三四五六日天末]|\d日|\d号)",
)


def passes_on(deed: Phrase) -> bool:
    """The deed is the telling, whatever meeting or birthday it tells of."""
    return _PASSING_ON.match(deed.plain) is not None


def awaits_its_message(body: Phrase) -> bool:
    """通知全组 and 跟房东说一声 say who is to be told. What follows, with its time, is what they are told."""
    told = _TO_WHOM.search(body.plain)
    if told is None or syntax.has_aspect(body):
        return False
    if told.start() and not syntax.opens_with_instruction(tidy.instruction(body)):
        return False
    whom = body[slice(*told.span(told.lastgroup or 0))]
    return _AUDIENCE.fullmatch(whom.plain) is not None or whom.after(_MY).is_a_name()


def is_its_message(first: Phrase, second: Phrase) -> bool:
    """The same across a comma, where 催他 and 叫孩子 may well be all that there is to do."""
    verb = _SPEAKING.search(first.plain[-14:])
    if verb is None or tidy.is_request(second.plain) or not awaits_its_message(tidy.content(first)):
        return False
    if verb[0] == "问":
        return _ASKS.within(second.plain)
    return not _ENOUGH_ALONE.search(verb[0])


def is_to_many(said: Phrase) -> bool:
    """Whether those who are told are a group."""
    return _AUDIENCE.within(said.plain[-8:].replace("他", "").replace("她", ""))
