"""Taking away everything but the need itself: fillers, times, and the request to be reminded."""

from functools import lru_cache

from core.chinese.lexicon import find_goods, kin_terms
from core.chinese.normalise import normalise
from core.extraction import syntax
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue, KeyedCue, word_class
from core.model.times import Span

_LEAD_IN = "(?:<polite>|<insisting>|<then>){0,4}"
_ME = " ?下?<a_little>?我(?!们|[爸妈哥姐弟妹]|老[公婆])(?:<a_little>|下(?!\\w)|下(?=[要把给买]))?"
_REMIND_ME = KeyedCue(
    f"{_LEAD_IN}(?:<remind>{_ME}|<nudge>)",
    f"{_LEAD_IN}提醒(?:(?:<a_little>|下(?![午周个次班楼单]))(?![他她])|(?=[{TIME}:]|<final_particle>*+$))",
    f"{_LEAD_IN}[跟和给]我[说讲](?:<a_little>|下)",
    f"{_LEAD_IN}(?<![早晚])<set_verb>(?:一?[个条]|一下)?(?={TIME}*的?<alarm>)",
    f"(?<=[{TIME}的个条])(?:闹钟|闹铃|提醒)(?![他她])|^提醒:",
    f"{_LEAD_IN}把我[叫喊弄薅](?:起来|起床|醒)(?!了)",
    key="<remind>|<nudge>|<alarm>|提醒|闹[钟铃]|我[说讲叫喊弄薅]",
)
_REMINDING = Cue("提醒(?:<a_little>|下)?")
_OTHERS = Cue("<audience>")
_FOR_ME = Cue("(?:<polite>){1,2}(?=提醒)")
_OF_THEM = Cue("的|过?<anniversary>")
_CALL_ME = KeyedCue(f"{_LEAD_IN}<call>{_ME}", key="<call>")
_ALARM = Cue("的?(?:闹钟|闹铃|倒计时|计时器|定时器)$|^(?:定时|计时|倒计时|闹钟)$")
_TIMER = Cue("闹[钟铃]|计时|定时")
_ONLY_ORDERING = Cue("(?:<polite>|[我都也再还])*+(?:要|需要|<set_verb>|开始?)?(?:一?个|一下)?")
_SETTING = Cue("^<set_verb>?(?:一?个)?的?(?:闹钟|闹铃|提醒|待办|日程)(?!响|坏)[:,]?")
_REMEMBER = KeyedCue(
    "(?:<polite>|<insisting>|到时候|这个?你|要|得|还|也){0,3}(?<![不还])<remember>(?!住|清|很):?",
    key="<remember>",
)
_RECALLING = Cue("(?<![帮给替])我(?:还|好像|只)?记得|[还不]记得|[老总直]想着|惦记着|记着(?=呢)")
_NOTE_DOWN = KeyedCue(
    "^(?:<polite>){0,2}<note_down>(?:<final_particle>|[:,])*",
    "(?:<polite>){1,2}<note_down><final_particle>?$|记一下$",
    key="<note_down>|记一下",
)
_FILLER = Cue(
    r"<filler>|另$|[\s,:、~]|还?有一?[个件]事儿?",
    "(?:(?:尊敬|亲爱)的|各位)[^:,]{0,8}:|(?:尊敬|亲爱)的[^:,]{1,6}$",
    "[一二三]是(?=<chore>)|第[一二三四五](?:件事?是?|是|(?=<chore>|<coverb>|去))",
)
_HESITATION = Cue("[嗯呃那呢啊呀呐吧]")
_INNER_FILLER = Cue(
    "[嗯呃]+|那啥|就是那个",
    "(?<![哪是])那个(?=..)(?!时候|月|星期|礼拜)",
    "(?<=.)(?<![毛花])呢(?=[^子绒大料?]..)",
    "(?<=.)(?<!哎)[啊呀呐](?=[^?!])",
    "(?<=时候)吧",
)
_TAIL = Cue(r"(?:<final_particle>|好吗|好不好|行吗|行不行|可以吗|好么|谢谢|就行了?|就好|[\s?!~.])$")
_KEPT_TAIL = Cue("(?:酒|网|贴|水|书|清)吧$|[毛花]呢$|[花借]呗$|哈哈$|哈啦$")
_TIMES = Cue(f"{TIME}+")
_BEFORE_TIME = Cue(
    "^<towards_then>{1,3} ?$",
    "(?:(?<=..)(?:(?<!的)时间)?<moved_to>|(?:时间|日期)为|(?<=[可请须需应])于|约至) ?$",
    "(?:<booked>是?|<roughly>|(?<=[^现存正实])在|的?时间是|[就说]?是|你) ?$",
)
_CHANGED = Cue(f"(?<=[^{TIME}][^再要得修能想去又就也后话了间{TIME}])改(?={TIME}+[了啦吧]?$)")
_AFTER_TIME = Cue("<about_then>|前(?=[^台面往])|开始(?=.)|[吧啊呀呢哈呐 ]|的(?!话)")
_SPEAKER = Cue("(?:我们|咱们|我|咱)(?=<must>|<manner>|<coverb>|<task_verb>|<wish>|有)")
_MODAL = Cue(
    "<fitting_in>",
    "请(?![假教客])(?=<task_verb>|<manner>|[把给于])|<insisting>|<must>|<in_passing>|跟(?=<chore>)",
)
_THERE_IS = Cue("还?有(?:一?[个场节次])?(?!空|时间|机会|工夫|功夫|点|[个场节次]?.$)(?=..)")
_BOOKING = Cue("<booked>了?$")
_LISTING = Cue("[啊呀](?=..)")
_GOING_BACK = Cue("回(?:[家去电复]|老家|.{0,10}(?:<remote>|mail|信息|讯息))")
_LONGEST_OPENING = 12


@lru_cache(maxsize=64)
def request_spans(plain: str) -> tuple[Span, ...]:
    """Where the user asks to be reminded. 妈妈叫我买盐 is not such a place."""
    spans = [_short_of_anothers(plain, *span) for span in _REMIND_ME.spans(plain)]
    for start, end in _CALL_ME.spans(plain):
        before = Phrase.of(plain[max(start - 8, 0) : start])
        reported = any(at >= len(before) - 1 for _, at in before.people) and "见" not in before.plain
        if not reported and not before.plain.endswith(tuple("他她都别")):
            spans.append((start, end))
    if TIME in plain and (alarm := _ALARM.search(plain.replace(TIME, ""))):
        at = plain.rfind(alarm[0])
        spans += [(at, at + len(alarm[0]))] * (at >= 0)
    return tuple(sorted(spans))


def _short_of_anothers(plain: str, start: int, end: int) -> Span:
    """The 提醒 of 明天提醒姐姐… asks for a reminder and is also the thing to do, so it is not cut out."""
    verb = plain.rfind("提醒", start, end)
    if verb < 0 or "我" in plain[verb:end] or plain.endswith(("个", "条", "的"), 0, verb):
        return start, end
    return (start, verb) if _reminds_another(plain[verb:]) else (start, end)


def _reminds_another(plain: str) -> bool:
    """提醒姐姐…, but not 提醒姐姐的生日."""
    verb = _REMINDING.match(plain)
    if verb is None:
        return False
    rest = plain[verb.end() : verb.end() + _LONGEST_OPENING]
    after = _after_whom(rest.removeprefix("我们").removeprefix("我"))
    return after is not None and not _OF_THEM.match(after)


def _after_whom(plain: str) -> str | None:
    """What follows the person or the group that it opens with, if it does."""
    # After a verb such as 问, more is taken for a name.
    said = Phrase.of("问" + plain)
    ends = [end for start, end in said.people if start == 1 and plain[0] not in word_class("task_verb")]
    ends += [size + 1 for size in (3, 2) if plain[:size] in kin_terms()]
    if (others := _OTHERS.match(said.plain, 1)) and said.breaks_at(others.end()):
        ends.append(others.end())
    return said.plain[ends[0] :] if ends else None


def is_request(plain: str) -> bool:
    """提醒我, 叫我, 定个闹钟."""
    return bool(request_spans(plain))


def is_urged(plain: str) -> bool:
    """记得, 别忘了; but not 我记得."""
    return bool(_urging_spans(plain))


@lru_cache(maxsize=64)
def _urging_spans(plain: str) -> list[Span]:
    return _REMEMBER.spans(_RECALLING.blank(plain)) if _REMEMBER.within(plain) else []


def is_booking(phrase: Phrase) -> bool:
    """Whether it ends in 约了 or the like, which a time may follow."""
    return _BOOKING.within(phrase.plain)


@lru_cache(maxsize=64)
def statement(said: Phrase) -> Phrase:
    """Without fillers, and with its times."""
    phrase = _without_fillers(said)
    rest = _listed(phrase).without(_INNER_FILLER) if _HESITATION.within(phrase.plain) else phrase
    rest = rest.without(_NOTE_DOWN)
    return _without_tail(phrase if rest is phrase else _without_fillers(rest))


def _listed(phrase: Phrase) -> Phrase:
    """The 啊 of 葱啊蒜啊 stands for 、."""
    if not _LISTING.within(phrase.plain):
        return phrase
    goods = find_goods(phrase.plain)
    between = {end for _, end, _ in goods} & {start - 1 for start, _, _ in goods}
    marks = {at for at in between if _LISTING.match(phrase.plain, at)}
    return Phrase(
        *(
            "".join("、" if at in marks else c for at, c in enumerate(text))
            for text in (phrase.typed, phrase.plain)
        )
    )


def _without_tail(phrase: Phrase) -> Phrase:
    for _ in range(4):
        tail = _TAIL.search(phrase.plain, max(len(phrase.plain) - 4, 0))
        if not tail or _KEPT_TAIL.search(phrase.plain, max(len(phrase) - 2, 0)):
            break
        # 啦 is 了 and 啊 in one.
        phrase = phrase[: tail.start()] + Phrase.of("了" * (tail[0] in "啦咯喽" and tail.start() > 1))
    return phrase


@lru_cache(maxsize=256)
def content(said: Phrase) -> Phrase:
    """Without fillers, times and requests. 得 and 想 stay: they tell what kind of need it is."""
    requests = request_spans(said.plain)
    stated = statement(said.cut((*requests, *_urging_spans(said.plain))))
    if stated is said and not requests and TIME not in said.plain:
        return said.trimmed()
    phrase = _without_fillers(without_times(stated))
    if requests:
        asked = phrase.after(_FOR_ME)
        phrase = asked if _reminds_another(asked.plain) else phrase.after(_SETTING)
    if (requests or TIME in said.plain) and _ONLY_ORDERING.fullmatch(phrase.plain) and is_for_an_alarm(said):
        return Phrase()
    return _without_tail(phrase).trimmed()


def is_for_an_alarm(said: Phrase) -> bool:
    """It names an alarm or a timer, which may be inside its time: 倒计时五分钟."""
    return _TIMER.within(normalise(said.typed))


def without_times(phrase: Phrase) -> Phrase:
    """Without the times, and the little words that tie them in."""
    if TIME not in phrase.plain:
        return phrase
    if "改" in phrase.plain:
        phrase = phrase.without(_CHANGED)
    result, at = Phrase(), 0
    for time in _TIMES.finditer(phrase.plain):
        if time.start():
            piece = phrase[at : time.start()]
            result = spaced(result, (piece.after(_AFTER_TIME) if at else piece).without(_BEFORE_TIME))
        at = time.end()
    rest = phrase[at:].after(_AFTER_TIME)
    return spaced(result, rest if rest.plain != "了" or not result else Phrase())


def spaced(left: Phrase, right: Phrase) -> Phrase:
    """The two in a row, with a space only between Latin words."""
    if not left.plain:
        return right
    left = left[: len(left.plain.rstrip())]
    latin = left and right and left.plain[-1].isascii() and right.plain[0].isascii()
    return left + Phrase.of(" ") + right if latin else left + right


def instruction(body: Phrase) -> Phrase:
    """Without 我, 得 and 要 at the front: the thing to do, as it would stand on a list."""
    rest = body
    while opening := _SPEAKER.match(rest.plain[:12]) or _MODAL.match(rest.plain):
        after = rest[opening.end() :].trimmed()
        a_word = rest.breaks_at(opening.end()) or syntax.opens_with_verb(after)
        if not a_word or _is_verb_itself(opening[0], after) or len(body) - len(rest) > _LONGEST_OPENING:
            break
        rest = after
    return rest.after(_THERE_IS) or body


def _is_verb_itself(word: str, rest: Phrase) -> bool:
    """The 还 of 还书, the 要 of 要发票 and 要回, the 和 of 和面."""
    if word == "和":
        return not syntax.opens_with_verb(rest)
    if word == "要" and rest.plain.startswith(("回", "一下", "个", "一份")):
        return not _GOING_BACK.match(rest.plain)
    if word not in ("还", "要", "可", "都") or (word == "要" and len(rest) > 3):
        return False
    return not (syntax.opens_with_instruction(rest) or _MODAL.match(rest.plain))


def _without_fillers(phrase: Phrase) -> Phrase:
    at = 0
    while (filler := _FILLER.match(phrase.plain, at)) and not phrase.plain.startswith(
        ("另外一", "不过敏"), at
    ):
        at = filler.end()
    return phrase[at:] if at else phrase
