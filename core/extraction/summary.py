"""Summaries, in the user's own words."""

from functools import lru_cache

from core.extraction import encounters, moods, syntax, tense, tidy
from core.extraction.need import Need
from core.extraction.phrase import TIME, Phrase, join
from core.extraction.reading import DEEDS, Act, Reading
from core.extraction.vocabulary import Cue
from core.model.times import TimeExpression

UNNAMED = "提醒你一声"
"""The text of a reminder that was given no content."""

_UNTOLD = frozenset({Act.OCCASION, Act.CANCEL})
_ADVERBS = (
    "(?:<must>|<not_yet>|<insisting>|(?:可以|能)(?=去?[取拿领])|没|差不多|好像|是不是|[也都又还就快可再我])"
)
_TOPIC_FIRST = Cue(
    f"(?P<thing>[^把给跟]{{1,14}}?){_ADVERBS}{{1,4}}(?P<verb>去?<task_verb>)(?:一[下次回]|[了掉上])?"
)
_WITH_BA = Cue("把(?P<thing>[^到给在]{1,16}?)给?(?P<verb><task_verb>)(?:一下|了|掉了?)")
_NO_OBJECT_TAKEN = Cue(
    "充电|换水|施肥|消毒|驱虫|去|来|到|走|说|问|跑|弄|发?出.|起.|睡|上线|休息|<intransitive>"
)
_OWN = Cue("(?:我们?的|我那个|那个|这个(?!月|星期|礼拜|季度|学期)|我(?=那))(?=..)")
_DUE_AGAIN = Cue(
    "^(?:我|差不多|好像|感觉|是不是|[也又都]|应?该|[得要]|是时候|到了?){1,4}(?=..)",
    "(?:好像|差不多|是不是|[也又都]){0,3}应?该(?=.)",
    "(?<=..)(?:的时候)?了$",
)
_WANTING = Cue(
    "我们?|<later_on>|<some_day>|的话|的时候|真的|一直|特别|突然|最近|有点|要是|如果|可以|一定要|[也还就都老总要得]",
    "[好很真挺特]?想[着要]?|打算|考虑|寻思着?|琢磨着?|希望能?",
)
_ARRIVING = Cue("(?:高铁|火车|动车|飞机|大巴|船)(?=[去回到飞].)")

_URGING = Cue("^来(?=[把给])|(?<=...)好了$")
_TIME_TO = Cue("我?[也又]?[该得要][^把说]{2,20}了")
_ONLY_DATING = Cue("[再就]?(?:搞定|弄|弄完|弄好|办|完成|处理|解决|做|做完)")
_NEWS_OF_A_CHANGE = Cue(
    f"<moved_to>(?<=[至为]){TIME}",
    f"(?:^.?|[把将].{{1,12}}|这[回次期]|[说都])(?:<moved_to>{TIME}|改{TIME}+[了啦吧]?$)",
    f"(?:提早|[调延换])到{TIME}+<task_verb>",
)
_NAMES_NOTHING = Cue("[把将]|(?:.|<moved_to>)$")
_ONE_TIME = Cue(f"[^{TIME}]*{TIME}+[^{TIME}]*")
_WILL_HAPPEN = Cue(f"[^{TIME}]*{TIME}+[^{TIME}把]*就要?[^{TIME}把得该]{{1,4}}了")
_VERB_LAST = Cue(
    "<later_on>?(?P<thing>[^把给跟让帮找请没不我你他她:]{1,14}?)(?P<verb><handling>)(?P<softened>一下|掉)?"
)
_AGENT = Cue("(?:<department>|<audience>|<own_place>|<shop_ending>|那边|对方|[商厂卖]家)$")
_FOR_A_PET = Cue("喂(?P<whose>.{1,4})的(?P<thing>.+)")
_PROMISED = Cue(f"[^我]说{TIME}+[^{TIME}]{{1,2}}$")


def told(need: Need) -> list[Reading]:
    """The clauses that say something of the need, less grumbles and bare occasions."""
    found = [r for r in need.readings if r.body.plain and r.act not in _UNTOLD]
    if len(found) < 2:
        return found
    found = [r for r in found if r is need.head or not moods.is_grumble(r.body)] or found
    if found[0].act is Act.EVENT:
        return found
    return [r for r in found if r is found[0] or not (r.times and _ONLY_DATING.fullmatch(r.deed.plain))]


def whole(need: Need) -> Phrase:
    """All of a need's words, with each deed as it would stand on a list."""
    readings = told(need)
    if len(readings) == 2 and need.when and need.when.cycle and (again := _done_and_to_repeat(*readings)):
        return again
    return join((_in_full(reading, need) or deed_of(reading) for reading in readings), "，")


def _done_and_to_repeat(first: Reading, second: Reading) -> Phrase | None:
    """今天换了滤芯，以后三个月换一次 is 换滤芯."""
    verb, aspect, thing = first.body.plain.partition("了")
    repeats = aspect and thing and second.deed.plain.removeprefix("以后") == verb
    return first.body[: len(verb)] + first.body[len(verb) + 1 :] if repeats else None


def _in_full(reading: Reading, need: Need) -> Phrase | None:
    """The clause with its time left in, where it would be a stump without: 延期至5月3日."""
    if reading is not need.readings[0] and _is_in_contrast(reading, need.readings[0]):
        return reading.body
    if not reading.times:
        return None
    if reading.when and reading is not need.head and is_a_warning(reading):
        return _with_its_date(reading, reading.when)
    if (
        reading.deed.plain == "去买"
        and need.readings[0].act is Act.PURCHASE
        and reading is not need.readings[0]
    ):
        return Phrase.of("记得去买")
    return _as_changed(reading)


def _is_in_contrast(reading: Reading, first: Reading) -> bool:
    """老何交了，我还没交 contradicts itself without its 我."""
    return reading.body.plain.startswith("我") and first.act is Act.EVENT and first.is_about_another


def is_a_warning(reading: Reading) -> bool:
    """今晚窗口就关了 says what will happen, and tells nobody to do it."""
    if "就" not in reading.said or reading.prompted or reading.instructs:
        return False
    return _WILL_HAPPEN.fullmatch(reading.said) is not None


def _as_changed(reading: Reading) -> Phrase | None:
    when = reading.when
    if when is None or when.cycle or reading.prompted or not _NEWS_OF_A_CHANGE.within(reading.said):
        return None
    return _with_its_date(reading, when) if _ONE_TIME.fullmatch(reading.said) else None


def _with_its_lead(reading: Reading) -> Phrase | None:
    """提前十分钟到 says how early to come, and is a stump without that."""
    said = reading.clause.said
    lead = next((time for time in reading.times if time.kind == "lead"), None)
    if lead is None or reading.requested or not lead.text.startswith("提"):
        return None
    start = said.typed.find(lead.text)
    end = start + len(lead.text)
    if start < 0 or not tidy.content(said[end:]):
        return None
    return tidy.instruction(tidy.content(said[:start] + Phrase.of(lead.text) + said[end:]))


def deed_of(reading: Reading) -> Phrase:
    """A clause as it would stand on a list."""
    if reading.times and (early := _with_its_lead(reading)):
        return early
    if reading.times and _NAMES_NOTHING.match(reading.body.plain) and (news := _as_changed(reading)):
        return news
    if reading.act is Act.UPKEEP:
        return _verb_first(reading.deed).without(_DUE_AGAIN)
    if reading.when and _PROMISED.within(reading.said) and not reading.said.endswith(("复查", "复诊")):
        return _with_its_date(reading, reading.when)
    if reading.act not in DEEDS or (reading.act is Act.TASK and is_a_warning(reading)):
        return reading.body
    if reading.act is Act.APPOINTMENT:
        deed = tidy.instruction(reading.body)
        if deed.is_a_name() and "约" in reading.said:
            return Phrase.of("见") + deed
        return Phrase.of("坐") + deed if _ARRIVING.match(deed.plain) else deed
    deed = Phrase.of("起床") if reading.deed.plain == "起来" else reading.deed.without(_URGING)
    if meeting := encounters.meeting_unnamed(deed):
        deed = tidy.instruction(deed[meeting.end :])
    deed = _verb_first(reading.body if deed.plain in ("", "去") else deed)
    if reading.times:
        deed = _closed_up(deed, reading)
    # The 了 of 该交房租了 goes with its 该.
    return (
        deed[:-1]
        if deed.plain.endswith("了") and _TIME_TO.fullmatch(reading.body.plain) and len(deed) > 2
        else deed
    )


@lru_cache(maxsize=16)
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


def _closed_up(deed: Phrase, reading: Reading) -> Phrase:
    """房租周五交 is 交房租 once its time is cut; but in 房东周五修, the noun is who does it."""
    match = _VERB_LAST.fullmatch(deed.plain)
    if match is None:
        return deed
    thing, verb = deed[slice(*match.span("thing"))], deed[slice(*match.span("verb"))]
    if not (match["softened"] or verb.plain.endswith("掉") or f"{thing.plain[-1]}{TIME}" in reading.said):
        return deed
    if _AGENT.within(thing.plain) or any(end == len(thing) for _, end in thing.people):
        return deed
    if (syntax.opens_with_instruction(thing) and "的" not in thing.plain) or not syntax.has_object(thing):
        return deed
    turned = verb + thing.after(_OWN)
    if fed := _FOR_A_PET.fullmatch(turned.plain):
        return Phrase.of("给") + turned[slice(*fed.span("whose"))] + verb + turned[fed.start("thing") :]
    return turned


def as_wish(phrase: Phrase) -> Phrase:
    """The thing wished for, without 以后 and 好想."""
    at = 0
    while (word := _WANTING.match(phrase.plain, at)) and word.end() < len(phrase) - 1:
        if len(word[0]) == 1 and not phrase.breaks_at(word.end()) and word[0] not in "想要我":
            break
        at = word.end()
    return phrase[at:].trimmed()


def _with_its_date(reading: Reading, when: TimeExpression) -> Phrase:
    """他说月底还 means nothing without its time."""
    said = tidy.statement(reading.clause.said)
    start, end = said.plain.index(TIME), said.plain.rindex(TIME) + 1
    return said[:start] + Phrase.of(tense.lasting(when, said.typed[start:end], repeats=False)) + said[end:]
