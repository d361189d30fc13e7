"""Summaries and display texts, in the user's own words."""

from collections.abc import Iterator, Sequence

from core.chinese.display import LIMIT, fit, length, split_emoji, without_emoji
from core.chinese.lexicon import emoji_for
from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.extraction import encounters, moods, shopping, syntax, tense, tidy
from core.extraction.need import Need
from core.extraction.phrase import TIME, Phrase, join
from core.extraction.reading import DEEDS, Act, Reading
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

UNNAMED = "时间到了"
"""The text of a reminder that was given no content."""

_ADVERBS = "(?:<must>|<not_yet>|<insisting>|没|差不多|好像|是不是|[也都又还就快可再我])"
_TOPIC_FIRST = Cue(
    f"(?P<thing>[^把给跟]{{1,14}}?){_ADVERBS}{{1,4}}(?P<verb>去?<task_verb>)(?:一[下次回]|[了掉上])?"
)
_WITH_BA = Cue("把(?P<thing>[^到给在]{1,16}?)给?(?P<verb><task_verb>)(?:一下|了|掉了?)")
_NO_OBJECT_TAKEN = Cue(
    "充电|换水|施肥|消毒|驱虫|去|来|到|走|说|问|跑|弄|发?出.|起.|睡|上线|休息|<intransitive>"
)
_OWN = Cue("(?:我们?的|我那个|那个|这个|我(?=那))(?=..)")
_DUE_AGAIN = Cue(
    "^(?:我|差不多|好像|感觉|是不是|[也又都]|应?该|[得要]|是时候|到了?){1,4}(?=..)",
    "(?:好像|差不多|是不是|[也又都]){0,3}应?该(?=.)",
    "(?<=..)(?:的时候)?了$",
)
_WANTING = Cue(
    "我们?|<later_on>|<some_day>|的话|的时候|真的|一直|特别|突然|最近|有点|要是|如果|可以|一定要|[也还就都老总要得]",
    "[好很真挺特]?想[着要]?|打算|考虑|寻思着?|琢磨着?|希望能?",
)
_BESIDE_THE_POINT = Cue("过了就|不然|要不然?|否则|免得|省得|怕|因为|准时|我还没|这个?可不")
_UNSAID_OBJECT = Cue("^告诉.{1,4}$|^.给|(?:<task_verb>|<result>|一下|一声|一<measure>|一版|过来)$")
_PERSON_PRONOUN = Cue("(?<![其吉])[他她](?!们)")
_ARRIVING = Cue("(?:高铁|火车|动车|飞机|大巴|船)(?=[去回到飞].)")

_SHORTENINGS = (
    Cue(
        "一下|一声|一趟|一次|[那这][个些份张本把条家台件]|顺便|记得|赶紧|重新|我们?的|(?<=[打回发买做洗换])一?个"
    ),
    Cue("(?<=[买带拿取称捎送交订])[一两几]?<measure>(?=..)|(?<=..)(?:出去|出来|起来|回来|的事儿?|了)$"),
    Cue("(?<=[跟给问让])[他她]们?|帮我|帮忙"),
    Cue("(?:^|(?<=[把给跟买取拿带交问收发还寄修订]))[^把给跟,]{2,12}?的(?=..)"),
    Cue(
        "^[去到在从][^把给跟,]{2,10}?(?=<task_verb>..)|^[跟给和向找].{1,8}?(?:说|讲|打个?电话|发个?消息)(?=....)"
    ),
)
_DETAIL = Cue("在(?!忙)|地点|带|穿")
_OBJECT_FIRST = Cue("把(?P<thing>.{2,24}?)(?P<verb><chore>)")
_OBJECT_LAST = Cue("(?P<verb>[^a-z]{1,12}|<task_verb>) ?(?P<thing>[a-z][a-z\\d ]+)")
_DEADLINE = Cue("的? ?(?:deadline|ddl|due)(?![a-z])")
_URGING = Cue("^来(?=[把给])|(?<=...)好了$")
_TIME_TO = Cue("我?[也又]?[该得要][^把说]{2,20}了")
_VENUE = Cue("在[^,]{2,12}?(?:召开|举行|举办)")
_PROMISED = Cue(f"[^我]说{TIME}+[^{TIME}]{{1,2}}$")
_BESIDE_A_CLOCK = LIMIT - len("15:00 ")
_TROLLEY = "🛒"
_MOST_SHOWN = 4


def told(need: Need) -> list[Reading]:
    """The clauses that say something of the need, less grumbles and bare occasions."""
    found = [r for r in need.readings if r.body and r.act not in (Act.OCCASION, Act.CANCEL)]
    return [r for r in found if r is need.head or not moods.is_grumble(r.body)] or found


def whole(need: Need) -> Phrase:
    """All of a need's words, with each deed as it would stand on a list."""
    return join((deed_of(reading) for reading in told(need)), "，")


def deed_of(reading: Reading) -> Phrase:
    """A clause as it would stand on a list."""
    if reading.act is Act.UPKEEP:
        return _verb_first(reading.deed).without(_DUE_AGAIN)
    if reading.when and _PROMISED.within(reading.said):
        return _with_its_date(reading, reading.when)
    if reading.act not in DEEDS:
        return reading.body
    if reading.act is Act.APPOINTMENT:
        deed = tidy.instruction(reading.body)
        return Phrase.of("坐") + deed if _ARRIVING.match(deed.plain) else deed
    deed = Phrase.of("起床") if reading.deed.plain == "起来" else reading.deed.without(_URGING)
    if meeting := encounters.meeting_unnamed(deed):
        deed = tidy.instruction(deed[meeting.end :])
    deed = _verb_first(deed or reading.body)
    # The 了 of 该交房租了 goes with its 该.
    return (
        deed[:-1]
        if _TIME_TO.fullmatch(reading.body.plain) and deed.plain.endswith("了") and len(deed) > 2
        else deed
    )


def _verb_first(phrase: Phrase) -> Phrase:
    """车险要续了 is 续车险, and 把碗洗了 is 洗碗."""
    match = _WITH_BA.fullmatch(phrase.plain) or _TOPIC_FIRST.fullmatch(phrase.plain)
    if match is None or _NO_OBJECT_TAKEN.fullmatch(match["verb"]) or not phrase.breaks_at(match.end("thing")):
        return phrase
    thing = phrase[slice(*match.span("thing"))].after(_OWN)
    a_deed = syntax.opens_with_verb(thing) and "的" not in thing.plain and phrase.plain[0] != "把"
    a_clause = a_deed or "在" in thing.plain
    a_person = any(end == len(thing) for _, end in thing.people)
    if a_clause or a_person or not syntax.has_object(thing) or thing.plain.endswith(("该", "得", "要")):
        return phrase
    return phrase[slice(*match.span("verb"))] + thing


def as_wish(phrase: Phrase) -> Phrase:
    """The thing wished for, without 以后 and 好想."""
    at = 0
    while (word := _WANTING.match(phrase.plain, at)) and word.end() < len(phrase) - 1:
        if len(word[0]) == 1 and not phrase.breaks_at(word.end()) and word[0] not in "想要我":
            break
        at = word.end()
    return phrase[at:].trimmed()


def choices(need: Need) -> list[Phrase]:
    """Display texts, best first: the deed, with its topic when it does not say what it is done to."""
    clauses = [r for r in told(need) if r is need.head or not _BESIDE_THE_POINT.match(r.body.plain)][
        :_MOST_SHOWN
    ]
    if not clauses:
        return []
    head = next((reading for reading in clauses if reading is need.head), clauses[0])
    deed = _with_name(deed_of(head), need)

    def together(readings: list[Reading]) -> Phrase:
        return join((deed if r is head else deed_of(r) for r in readings), "，")

    doing = together([r for r in clauses if r is head or r.act in DEEDS or _DETAIL.match(r.body.plain)])
    topic = next((r for r in clauses if r is not head and syntax.has_object(r.deed)), None)
    bare = not syntax.has_object(deed_of(head)) or (Need.of(head).leans and not need.person)
    if (
        need.act is Act.APPOINTMENT
        and len(doing) > _BESIDE_A_CLOCK
        and all(r is head or r.act not in DEEDS for r in clauses)
    ):
        doing = deed = deed.after(_VENUE) if len(deed) > _BESIDE_A_CLOCK else deed
    if topic is None:
        return [doing, deed]
    if topic.clause.start > head.clause.start:
        message = need.person is not None and _UNSAID_OBJECT.within(deed.plain)
        return [together(clauses), together([head, topic])] if bare or message else [doing, deed]
    if not (bare or _UNSAID_OBJECT.within(deed.plain)):
        return (
            [together([topic, head]), doing, deed]
            if _is_topic(topic)
            or (len(deed) <= 4 and topic.act is not Act.EVENT and need.act is not Act.UPKEEP)
            else [doing, deed]
        )
    labelled = [join([item.name, deed], "：") for item in shopping.topic_of(topic.body)[:1]]
    return [together(clauses), together([topic, head]), *labelled, deed_of(topic) if bare else deed]


def _is_topic(reading: Reading) -> bool:
    """A bare noun, or something broken: the deed after it is about that."""
    return reading.act is Act.FAULT or not any(word.tag[0] in "vad" for word in reading.body.words)


def _with_name(deed: Phrase, need: Need) -> Phrase:
    """问他… is 问老张…, when there is room."""
    person, pronoun = need.person, _PERSON_PRONOUN.search(deed.plain)
    if not (person and pronoun) or person.name in deed.typed:
        return deed
    named = tidy.spaced(deed[: pronoun.start()] + Phrase.of(person.name), deed[pronoun.end() :])
    return named if len(named) <= LIMIT else deed


def display(options: Sequence[Phrase], emoji: str | None = None, *, topic: str = "") -> str:
    """The first option that fits a notification, or else the last one made shorter."""
    texts = [_without_secrets(option) for option in options if option] or [Phrase.of(UNNAMED)]
    texts += _shorter(texts[-1])
    text = next((text for text in texts if length(text.typed) <= LIMIT), texts[-1])
    words, own = split_emoji(text.typed)
    words = without_emoji(words).strip("，, ") or UNNAMED
    suited = emoji_for(normalise(words)) or emoji_for(topic)
    # A good's emoji may only say where it is sold, which suits nothing but buying it.
    if suited == _TROLLEY and "买" not in words:
        suited = None
    return fit(f"{words} {own or emoji or suited or ''}")


def _without_secrets(phrase: Phrase) -> Phrase:
    typed = phrase.typed
    for secret in find_secrets(typed):
        typed = typed.replace(secret, "")
    return phrase if typed == phrase.typed else Phrase.of(typed.rstrip("是为:： "))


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


def _with_its_date(reading: Reading, when: TimeExpression) -> Phrase:
    """他说月底还 means nothing without its time."""
    said = tidy.statement(reading.clause.said)
    start, end = said.plain.index(TIME), said.plain.rindex(TIME) + 1
    return said[:start] + Phrase.of(tense.lasting(when, said.typed[start:end], repeats=False)) + said[end:]
