"""Display texts: the thing itself, in as much of the user's wording as a notification holds."""

import re
from collections.abc import Iterator, Sequence

from core.chinese.display import LIMIT, fit, length, split_emoji, without_emoji
from core.chinese.lexicon import emoji_for
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import shopping, syntax, tidy
from core.extraction.need import Need
from core.extraction.phrase import LINK, Phrase, join
from core.extraction.reading import DEEDS, Act, Reading
from core.extraction.summary import UNNAMED, deed_of, is_a_warning, told
from core.extraction.vocabulary import Cue

_MOST_SHOWN = 4
_BESIDE_A_CLOCK = LIMIT - len("15:00 ")
_TROLLEY = "🛒"

_BESIDE_THE_POINT = Cue("过了就|不然|要不然?|否则|免得|省得|怕|因为|准时|我还没|这个?可不")
_UNSAID_OBJECT = Cue("^告诉.{1,4}$|^.给|(?:<task_verb>|<result>|一下|一声|一<measure>|一版|过来)$")
_PERSON_PRONOUN = Cue("(?<![其吉])[他她](?!们)")
_DETAIL = Cue("在(?!忙)|地点|带|穿")
_SENDER = Cue("【[^】]{1,12}】(?:您的)?(?=.{4})")
_VENUE = Cue("在[^,]{2,12}?(?:召开|举行|举办)")
_OBJECT_FIRST = Cue("把(?P<thing>.{2,24}?)(?P<verb><chore>)")
_OBJECT_LAST = Cue("(?P<verb>[^a-z]{1,12}|<task_verb>) ?(?P<thing>[a-z][a-z\\d ]+)")
_DEADLINE = Cue("的? ?(?:deadline|ddl|due)(?![a-z])")

_LIGHT_WORDS = Cue("一[下声趟次]|[那这]<measure>|顺便|记得|赶紧|重新|我们?的", "(?<=[打回发买做洗换])一?个")
_AMOUNTS_AND_ENDINGS = Cue(
    "(?<=[买带拿取称捎送交订])[一两几]?<measure>(?=..)", "(?<=..)(?:[出起回]来|出去|的事儿?|了)$"
)
_PRONOUNS = Cue("(?<=[跟给问让])[他她]们?|帮我|帮忙")
_MODIFIERS = Cue("(?:^|(?<=[把给跟买取拿带交问收发还寄修订]))[^把给跟,]{2,12}?的(?:时候)?+(?=..)")
_WHERE_AND_TO_WHOM = Cue(
    "^[去到在从][^把给跟,]{2,10}?(?=<task_verb>..)",
    "^[跟给和向找].{1,8}?(?:说|讲|打个?电话|发个?消息)(?=....)",
)
_SHORTENINGS = (_LIGHT_WORDS, _AMOUNTS_AND_ENDINGS, _PRONOUNS, _MODIFIERS, _WHERE_AND_TO_WHOM)


def choices(need: Need) -> list[Phrase]:
    """Display texts, best first: the deed, with its topic when it does not say what it is done to."""
    clauses = [r for r in told(need) if r is need.head or not _is_beside_the_point(r)]
    if not (clauses := clauses[:_MOST_SHOWN]):
        return []
    head = next((reading for reading in clauses if reading is need.head), clauses[0])
    deed = _with_name(deed_of(head), need)
    deed = deed.after(_SENDER) or deed
    if len(clauses) == 1 and need.act is not Act.APPOINTMENT:
        return [deed]

    def together(readings: list[Reading]) -> Phrase:
        return join((deed if r is head else deed_of(r) for r in readings), "，")

    deeds = [r for r in clauses if r is head or r.act in DEEDS]
    doing = together([r for r in clauses if r in deeds or _DETAIL.match(r.body.plain)])
    if need.act is Act.APPOINTMENT and len(deeds) == 1 and len(doing) > _BESIDE_A_CLOCK:
        # Its start matters more than its venue.
        doing = deed = deed.after(_VENUE)
    topic = next((r for r in clauses if r is not head and syntax.has_object(r.deed)), None)
    if topic is None:
        return [doing, deed]
    bare = not syntax.has_object(deed_of(head)) or (Need.of(head).leans and not need.person)
    unfinished = _UNSAID_OBJECT.within(deed.plain)
    if topic.clause.start > head.clause.start:
        to_come = bare or (unfinished and need.person)
        return [together(clauses), together([head, topic])] if to_come else [doing, deed]
    if bare or unfinished:
        labelled = [join([item.name, deed], "：") for item in shopping.topic_of(topic.body)[:1]]
        return [together(clauses), together([topic, head]), *labelled, deed_of(topic) if bare else deed]
    return [together([topic, head]), doing, deed] if _explains(topic, deed, need) else [doing, deed]


def _is_beside_the_point(reading: Reading) -> bool:
    return _BESIDE_THE_POINT.match(reading.body.plain) is not None or is_a_warning(reading)


def _explains(topic: Reading, deed: Phrase, need: Need) -> bool:
    """A bare noun or something broken says what the deed is about; so may any reason for a terse deed."""
    if topic.act is Act.FAULT or not any(word.tag[0] in "vad" for word in topic.body.words):
        return True
    return len(deed) <= 4 and topic.act is not Act.EVENT and need.act is not Act.UPKEEP


def _with_name(deed: Phrase, need: Need) -> Phrase:
    """问他… is 问老张…, when there is room."""
    pronoun = _PERSON_PRONOUN.search(deed.plain)
    if not (pronoun and (person := need.person)) or person.name in deed.typed:
        return deed
    named = tidy.spaced(deed[: pronoun.start()] + Phrase.of(person.name), deed[pronoun.end() :])
    return named if len(named) <= LIMIT else deed


def display(options: Sequence[Phrase], emoji: str | None = None, *, topic: str = "") -> str:
    """The first option that fits a notification, or else the last one made shorter."""
    words, own = split_emoji(_first_to_fit(options).typed)
    words = without_emoji(words).strip("，,、 ").removesuffix("和" if own else "") or UNNAMED
    return fit(f"{words} {own or emoji or _suited(words, topic)}")


def _suited(words: str, topic: str) -> str:
    emoji = emoji_for(normalise(words)) or emoji_for(topic) or ""
    # A good's emoji may only say where it is sold, which suits nothing but buying it.
    return "" if emoji == _TROLLEY and "买" not in words else emoji


def _first_to_fit(options: Sequence[Phrase]) -> Phrase:
    last = None
    for option in filter(None, options):
        last = _without_secrets(option)
        if length(last.typed) <= LIMIT:
            return last
    if last is None:
        return Phrase.of(UNNAMED)
    for shorter in _shorter(last):
        last = shorter
        if length(last.typed) <= LIMIT:
            break
    return last


def _without_secrets(phrase: Phrase) -> Phrase:
    """A link is no secret, but it fits a notification no better."""
    typed = LINK.sub("链接", phrase.typed)
    for secret in find_secrets(typed):
        typed = re.sub(f"[是为:： ]*{re.escape(secret)}", "", typed)
    return phrase if typed == phrase.typed else Phrase.of(typed)


def _shorter(phrase: Phrase) -> Iterator[Phrase]:
    """Ever shorter forms: without light words, then without what describes, then where and to whom."""
    if len(phrase) <= LIMIT:
        return
    phrase = phrase[: 4 * LIMIT]
    if due := _DEADLINE.search(phrase.plain):
        phrase = phrase[: due.start()] + Phrase.of("截止") + phrase[due.end() :]
        yield phrase
    for cue in _SHORTENINGS:
        for match in reversed([m for m in cue.finditer(phrase.plain) if phrase.breaks_at(m.end())]):
            phrase = tidy.spaced(phrase[: match.start()], phrase[match.end() :].trimmed())
        yield phrase
    yield from _gist(phrase)


def _gist(phrase: Phrase) -> Iterator[Phrase]:
    """The verb and its object, and at last the object alone: long Latin words leave room for no more."""
    if match := _OBJECT_FIRST.match(phrase.plain) or _OBJECT_LAST.fullmatch(phrase.plain):
        thing = phrase[slice(*match.span("thing"))].trimmed()
        yield tidy.spaced(phrase[slice(*match.span("verb"))], thing)
        if len(thing) <= LIMIT and thing.plain.isascii():
            yield thing
    yield phrase
