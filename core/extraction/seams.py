"""Where one clause ends and the next begins, in speech with no punctuation.

Each rule sees the words on either side of a point, and knows one kind of seam.
"""

from collections.abc import Callable, Collection, Iterator

from core.chinese.lexicon import find_goods
from core.extraction import syntax, telling, tidy
from core.extraction.anchors import Anchor
from core.extraction.encounters import find_person, is_the_aim
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue, word_class
from core.extraction.whereabouts import find_place

_FRESH_START = (
    f"{TIME}|<remind>我|<remember>|<must>|<some_day>|<later_on>|<wish>|<passing>|<reach_home>|<buy>|<filler>"
    "|再|我"
)
FRESH_START = Cue(_FRESH_START)
"""Words that open a clause more often than they go on with one."""

_SIDE = 30
_LONGEST_CLAUSE = 60
"""Past this length with no seam, it is a list or a text, and only a word such as 另外 cuts it."""

_LIKELY = Cue(
    "(?<=[了啦呢吧敏里上取拿买交]).",
    _FRESH_START,
    "<new_topic>|<addition>|<chore>|<meeting>|<arriving>|<leaving>|<with>|[、去并给他她家可不免省娃孩宝儿女老]",
)
_PREAMBLE = Cue(f"{TIME}*+(?:提醒我|记得)?")
_NEW_TOPIC = Cue("<new_topic>")
_NO_NEW_TOPIC = Cue("[答说猜做选不就才核找]对了|.另外[一的那]")
_ADDITION = Cue("<addition>(?=.)")
_STILL_THERE = Cue(r"[里家上面]还有|.还有(?:[\d一二两三四五六七八九十几半多]|不到|没有)")
_ADVERB_TOO = Cue("还[得要]|顺[便带]|同时|接着")
_CLOSED = Cue("(?:了|啦|呢|过敏)<final_particle>?$")
_NOT_CLOSED = Cue("(?:忘记?|为|除)了$|^(?:等|以后|哪天|改天|有.{1,3}了$)")
_RUNS_ON = Cue(
    "[的之以后就吗没?]|来着|多[久少长]|几[个天次]|什么$|啥$",
    r"[\d一两二三四五六七八九十几半好]{1,3}个?(?:小时|分钟|钟头|星期|[天周月年次回遍])",
)
_COUNTED = Cue("[一两二三四五六七八九十几半](?![点些])(?:<measure>|[盘局圈趟场])[^没要得该]{1,6}$")
_COMPLAINT = Cue("(?:<run_out>|<fault>|<worn_out>|<mood>|[好完到亮])[了啦]?<final_particle>?$")
_REQUEST = Cue("<remember>|<remind>我")
_ANCHORING = Cue("<later_on>|<passing>|<arriving>|<leaving>|<leave_home>|<meeting>|等")
_SETS_THE_SCENE = Cue("下[次回]|.*[坐乘].{0,6}[路线车]$")
_WISH = Cue("好想|改天|有机会|有空|以后想|还想")
_NEXT_CHORE = Cue("[和跟、再并](?=<chore>|[去给把])")
_ERRAND = Cue("[取拿寄]个?快递|交.{1,2}费|交房租|倒垃圾|给.{1,3}[打回]个?电话|买")
_CHORE = Cue("<chore>")
_WARNING = Cue("可别|不然|要不然|免得|省得")
_NEW_SUBJECT = Cue("[他她]们?(?![的家爸妈])..")
_TELLING = Cue("<ask_verb>")
_WITH_SOMEONE = Cue("<coverb>|[去到在]")
_THERE_IS_ONE = Cue("还有(?:俩|<measure>)")
_SOMEWHERE = Cue(".{0,4}(?:<locker>|<room>|<shop_ending>)")
_TO_BUY = Cue(".(?:[得要该]|还没)买$")
_CONSUMING = Cue("们?[都也就最]?(?:[吃喝用要想说]|<liking>)")
_ORDERED = Cue("[买订寄拍购]的.{1,8}$")
_SHOP_ERRAND = Cue("<buy>|[取寄]")
_DUE_THEN_GO = Cue("该.{1,6}了[得要]去")
_DATED_THING = Cue(f"{TIME}+的(?!时候|话)[^{TIME}要得了]{{1,4}}")
_PENDING = Cue("..没去?[取拿交还寄买]$")
_OPENERS = (_NEW_TOPIC, _ADDITION, _ANCHORING, _WISH, _REQUEST, _NEXT_CHORE, _ERRAND, _WARNING, _NEW_SUBJECT)
_SIGN = Cue(
    f"[{TIME}去家]|(?<=[了啦呢敏买吧])|(?<=[了啦呢敏].)",
    *(cue.source for cue in _OPENERS),
    f".{{1,16}}{_CONSUMING.source}",
)
"""What the rules look for first, on either side of a point. Where there is none, they are not asked."""


def seams(run: Phrase, time_starts: Collection[int]) -> Iterator[int]:
    """The points at which to cut. A time is cut off only where it starts, not at a later piece of it."""
    plain, last = run.plain, 0
    preamble = _PREAMBLE.match(plain)
    at = preamble.end() if preamble else 0
    while likely := _LIKELY.search(plain, at + 1):
        at = likely.start()
        if (plain[at] == TIME and at not in time_starts) or not _SIGN.match(plain, at):
            continue
        left, right = run[max(last, at - _SIDE) : at], run[at : at + _SIDE]
        rules = _RULES if at - last <= _LONGEST_CLAUSE else (_at_marker,)
        if any(rule(left, right) for rule in rules) and run.breaks_at(at) and tidy.content(left):
            yield at
            last = at


def _at_marker(left: Phrase, right: Phrase) -> bool:
    """…对了…, …还有…; but not 说对了, 另外一把, or 冰箱里还有三个."""
    across = left.plain[-1] + right.plain
    if _NEW_TOPIC.match(right.plain):
        return not _NO_NEW_TOPIC.match(across)
    if not _ADDITION.match(right.plain) or left.plain.endswith(("我", "记得")):
        return False
    if _is_one_more_good(left, right):
        return False
    body = tidy.content(left)
    if _STILL_THERE.match(across):
        return left.plain[-1] in "里上面" and syntax.is_located(body)
    if _ADVERB_TOO.match(right.plain):
        return left.plain[-1] != TIME and syntax.names_a_deed(body) and not _only_waits(body)
    return not (_THERE_IS_ONE.match(right.plain) and _SOMEWHERE.fullmatch(body.plain))


def _is_one_more_good(left: Phrase, right: Phrase) -> bool:
    """The 抽纸 of 买盐和醋还有抽纸 ends the list, though it could be a verb and its object."""
    named = right.plain.removeprefix("还有")
    is_a_good = any((start, end) == (0, len(named)) for start, end, _ in find_goods(named))
    return is_a_good and "买" in left.plain and any(end == len(left) for _, end, _ in find_goods(left.plain))


def _after_change_of_state(left: Phrase, right: Phrase) -> bool:
    """盐没了 | 快递还没取: a final 了 closes a clause, where the 了 of 买了盐 does not."""
    if not _CLOSED.within(left.plain) or _NOT_CLOSED.within(left.plain) or _RUNS_ON.match(right.plain):
        return False
    if not _closes_before(left, right) or tidy.is_booking(left):
        return False
    return len(tidy.content(right)) > 1 and not _only_waits(tidy.content(left))


def _closes_before(left: Phrase, right: Phrase) -> bool:
    """Whether this 了 is a final one, given what follows it."""
    if right.plain[0] in "得要" and _DUE_THEN_GO.within(left.plain[-8:] + right.plain[:2]):
        return True
    if syntax.ends_in_verb_and_aspect(left) and not _COMPLAINT.within(left.plain):
        return _REQUEST.match(right.plain) is not None or (len(left) > 4 and right.plain[0] == TIME)
    if _COUNTED.match(right.plain) and not (_COMPLAINT.within(left.plain) or syntax.is_shortage(left)):
        return False
    if left.plain.endswith(("好了", "完了", "到了")) and not syntax.is_shortage(left):
        return FRESH_START.match(right.plain) is not None and right.plain[0] not in "再我"
    return len(left) > 2


def _before_another_time(left: Phrase, right: Phrase) -> bool:
    """十点取药 | 四点接人."""
    if right.plain[0] != TIME or left.plain[-1] in f"{TIME}的到至在是把订买约抢你":
        return False
    body, rest = tidy.content(left), right.plain.lstrip(TIME)
    if len(tidy.content(right)) < 2 or (rest.startswith("的") and syntax.opens_with_verb(body[-2:])):
        return False
    asked, timed = tidy.is_request(rest[:5]), TIME in left.plain
    if not asked and _DATED_THING.fullmatch(left.plain) and not syntax.is_appointment(body):
        return False
    if (
        timed
        and not asked
        and (telling.awaits_its_message(body) or _awaits_its_object(body, tidy.content(right)))
    ):
        return False
    if asked and (_CLOSED.within(left.plain) or (timed and syntax.has_object(body))):
        return True
    whole = syntax.names_a_deed(body) or syntax.is_appointment(body)
    if _is_one_of_two_deeds(left, tidy.content(right)):
        return True
    return syntax.is_located(body) or _PENDING.within(left.plain) or (whole and (timed or asked))


def _awaits_its_object(body: Phrase, rest: Phrase) -> bool:
    """跟甲方开 has yet to say what: the time that follows only describes it, as in 元旦排班的会."""
    last = body.words[-1].text if body else ""
    if last not in word_class("making") or "把" in body.plain or not _WITH_SOMEONE.match(body.plain):
        return False
    return "的" in rest.plain or not syntax.opens_with_instruction(rest)


def _is_one_of_two_deeds(left: Phrase, second: Phrase) -> bool:
    """去药房买纱布 | 周五交电费, and two dated deeds, though the first has a verb that is not listed."""
    first = tidy.content(left)
    if not syntax.is_complete(first) or _TELLING.within(first.plain):
        return False
    if left.plain[0] == TIME:
        opens = first.words[0].tag == "v" and len(first.words) > 1 and "的" not in left.plain
        return opens and syntax.opens_with_instruction(second) and syntax.has_object(second)
    return _is_a_shop_errand(first) and _ERRAND.match(second.plain) is not None and len(second) > 2


def _is_a_shop_errand(body: Phrase) -> bool:
    """去药房买纱布: the shop, and then what to do there."""
    shop = find_place(body)
    return bool(shop and shop.kinds and shop.start == 0 and _SHOP_ERRAND.match(body.plain, shop.end))


def _before_another_shop(left: Phrase, right: Phrase) -> bool:
    """买两斤虾 | 去药房买纱布; but not 取钱去超市买米, where one is for the other."""
    if right.plain[0] != "去" or not _SHOP_ERRAND.within(right.plain) or not _is_a_shop_errand(right):
        return False
    body = tidy.content(left)
    bought = "买" in body.plain and _ends_in_a_good(body)
    return bought or (_is_a_shop_errand(body) and syntax.is_complete(body))


def _before_another_anchor(left: Phrase, right: Phrase) -> bool:
    """到家收衣服 | 到公司打卡."""
    if not _ANCHORING.match(right.plain):
        return False
    body = tidy.content(left)
    if len(body) < 3 or (right.plain[0] == "到" and _takes_a_goal(left.words[-1].text)):
        return False
    if not _opening_anchor(right) or is_the_aim(body, right) or _only_says_where(body, right):
        return False
    if (
        (right.plain[0] == "到" and right.plain.endswith("了") and _ORDERED.within(body.plain))
        or _only_waits(body)
        or (_SETS_THE_SCENE.match(body.plain) and not _opening_anchor(body))
    ):
        return False
    return syntax.is_located(body) or (syntax.has_object(body) and syntax.is_complete(body))


def _only_says_where(body: Phrase, right: Phrase) -> bool:
    """在食堂 is no clause before 遇到了老何的女儿."""
    return body.plain[0] == "在" and bool(right.people) and not any(map(syntax.is_verb, body.words[2:]))


def _before_a_wish_or_request(left: Phrase, right: Phrase) -> bool:
    """钥匙在门口 | 有空想学琴, and 钥匙在门口 | 记得取快递."""
    wishing = _WISH.match(right.plain) is not None
    if not wishing and not _REQUEST.match(right.plain):
        return False
    body = tidy.content(left)
    complete = syntax.names_a_deed(body) and syntax.is_complete(body) and not _only_waits(body)
    return syntax.is_located(body) or (complete and (wishing or _REQUEST.within(left.plain)))


def _before_another_chore(left: Phrase, right: Phrase) -> bool:
    """交水费 | 和取快递, and 买盐 | 取快递."""
    link = _NEXT_CHORE.match(right.plain)
    if not link and not _ERRAND.match(right.plain):
        return False
    body, rest = tidy.content(left), right[link.end() if link else 0 :]
    listed = _CHORE.match(body.plain) is not None or _ERRAND.within(body.plain)
    return listed and syntax.is_complete(body) and syntax.names_a_deed(rest) and syntax.opens_with_verb(rest)


def _before_a_reason(left: Phrase, right: Phrase) -> bool:
    """晚上去看看姑姑 | 她刚出院, 买点姜 | 家里没了, and 早点出门 | 不然堵车."""
    if _WARNING.match(right.plain):
        body = tidy.content(left)
        return syntax.names_a_deed(body) or syntax.is_appointment(body)
    if _is_about_goods(left, right):
        return any(map(syntax.is_verb, left.words))
    if not _NEW_SUBJECT.match(right.plain):
        return False
    deed = tidy.instruction(tidy.content(left))
    if any(end == len(deed) for _, end in deed.people) or _TELLING.within(deed.plain):
        return False
    return syntax.is_complete(deed) and syntax.opens_with_instruction(deed)


def _after_goods_to_buy(left: Phrase, right: Phrase) -> bool:
    """鸡蛋得买 | 醋也没了: the verb has had its object already."""
    if not _TO_BUY.within(left.plain) or not find_goods(left.plain):
        return False
    return syntax.is_shortage(right) or "也" in right.plain[:8]


def _after_a_suggestion(left: Phrase, right: Phrase) -> bool:
    """网上买把伞吧 | 省事."""
    if (
        not left.plain.endswith("吧")
        or left.words[-1].text != "吧"
        or TIME in (left.plain[-2:-1], right.plain[0])
    ):
        return False
    deed = tidy.instruction(tidy.content(left))
    return syntax.opens_with_instruction(deed) and syntax.is_complete(deed)


def _takes_a_goal(verb: str) -> bool:
    """A 到 after it only ends the verb: 放到, 寄到."""
    transitive = verb in word_class("chore") and verb not in word_class("intransitive")
    return transitive or verb in word_class("put") or verb in word_class("move")


def _ends_in_a_good(phrase: Phrase) -> bool:
    return any(end == len(phrase) for _, end, _ in find_goods(phrase.plain))


def _is_about_goods(left: Phrase, right: Phrase) -> bool:
    """家里没了, 孩子爱喝: why they are wanted."""
    if right.plain.startswith("家里"):
        return syntax.is_shortage(right) and _ends_in_a_good(left)
    if not (_CONSUMING.search(right.plain, 1) and _ends_in_a_good(left)):
        return False
    return any(start == 0 and _CONSUMING.match(right.plain, end) for start, end in right.people)


def _opening_anchor(phrase: Phrase) -> Anchor | None:
    found = (find(phrase) for find in (find_place, find_person))
    return next((anchor for anchor in found if anchor and anchor.occasion and anchor.start == 0), None)


def _only_waits(body: Phrase) -> bool:
    """到家了, with nothing yet to do there."""
    anchor = _opening_anchor(body)
    return anchor is not None and anchor.end >= len(body)


_RULES: tuple[Callable[[Phrase, Phrase], bool], ...] = (
    _at_marker,
    _after_change_of_state,
    _before_another_time,
    _before_another_anchor,
    _before_another_shop,
    _before_a_wish_or_request,
    _before_another_chore,
    _before_a_reason,
    _after_goods_to_buy,
    _after_a_suggestion,
)
