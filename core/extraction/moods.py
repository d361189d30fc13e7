"""The mood of a clause: question, wish, duty, refusal, praise or plain description."""

import re

from core.chinese.lexicon import errand_kinds, find_goods
from core.extraction import syntax
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue

_PLEASANTRY = Cue(r"<pleasantry>|<pleasantry_glue>|[\W_]")
_GRATEFUL = Cue("[谢亏]|幸好")
_KIND_WORD = Cue("<pleasantry>")
_TO_THE_BOT = Cue("^(?:谢谢|多谢|感谢|辛苦|麻烦|有|亏了?)?[你您]", "^(?:谢谢|多谢)(?![他她])[^\u4e00]{0,3}$")
_TO_A_CUSTOMER = Cue("您.{0,2}的.{1,6}[已将]")

_QUESTION_WORD = Cue("<question_word>")
_NO_QUESTION = Cue(
    "<no_question>",
    "哪天(?=.{4})(?!.*(?:[?吗呢的]|来着)$)",
    "(?:啥|什么)时候(?=有空|去|再|想|带|得|一起|方便|也|能去|要是|我也|.{1,12}(?:<tentative>|的话|了$))",
    "几(?=<measure>..)(?!点|个?月)",
    "(?<=了)几(?=(?:分钟|个?小时|[秒天下声圈])就.{1,6}了$)",
)
_A_FEW = Cue("[跑走游练背读转遛刷跳骑绕抄弹做]几[圈趟遍组页步段道篇首]")
_SOMETHING = Cue(
    "(?:[买带送挑找想学备捎做]|准备)(?:点儿?|个)(?:什么|啥)(?!.*(?:好|合适|来着|[呢啊呀]|东西|事儿?|[了过])$)"
)
_MEANT_AS_A_TASK = Cue("^(?!我?[要该]|.*[该应]).*(?:得|随便|[给帮].|(?:什么|啥)..)")
_ASKS_ABOUT = Cue("<ask_verb>")
_ASKS_THE_BOT = Cue("告诉我|帮?我?查|看看?我|你")
_ASKED = Cue(
    "[?]", "(?<![这那什怎多要])[吗么][!~ ]*$", "(?:[了过]|有)没有?$", "^[^还在正]{1,6}(?<![着没])呢$"
)
_ENDS_ASKING = Cue("^(?:的?是?|做|干|了)(?:什么|啥|哪些|嘛).{0,3}$", "^.{0,2}(?:什么|啥|哪些).{0,2}$")

_REFUSAL = Cue(
    "<no_need>再?(?:帮我|给我)?(?:买|提醒|记(?![得错])|催|叫我)(?!.{1,8}的$)",
    "(?:不用|不必|甭|不需要|无需|用不着|先不)(?!担心|急|着急).{0,14}了$",
    "(?:(?<![特分区级告])别|不要|(?<![再要])不想?|不打算)再?去?<dropped>[^就]{0,6}了$",
    "^[^把说问]*(?<![去要得结计打核预])<called_off>了?$",
    "^(?:取消|删掉|删除).{0,14}提醒$",
)
_REFUSING = Cue("[不别甭删]|无需|取消|<no_need>|<called_off>")
_FOR_GOOD = Cue("(?:再也[不别]|(?:以后|往后|今后)[可都就也]?[不别]再?|别再|不要再|不会再)[去买吃用点找来]")
_OF_AN_ENTRY = Cue("提醒|[这那]条|不用了")
_SHORTEST_REASON = 5
_PROMPT = Cue("提醒我|记得|[说问]|下[次回]")

_WISH = Cue("<wish>")
_NOT_WISH = Cue("<not_wish>|(?<![老总直])想着|想[问让跟].{0,6}[说下]")
_SOME_DAY = Cue("(?<![没不])<some_day>")
_FITTING_IN = Cue("我?<must>?<fitting_in>")
_SOME_OTHER_TIME = Cue("<some_day>|<later_on>|等|以后|要是|如果|下[次回]")
_ONE_DAY = Cue("^(?:等(?![会下一])|以后)[^,]{2,10}(?:[了完再]|以后|之后|的时候)")
_ROUTINE_JOB = Cue("<parcel>|[交取还寄发晾收关回问说拿]|打电话")
_LATER = Cue("<later_on>|要是|如果")
_TENTATIVE = Cue("<tentative>")
_OUTING_NEXT_TIME = Cue("(?:下次|下回|以后)[再还]?(?:去|来|带.{1,4}[去来]|可以|要去|也要)")
_WARNING = Cue("别|不要|不能|注意|小心|少|不许|避开")

_OBLIGATION = Cue("<must>|(?P<undone><not_yet>|没(?=[取拿交还寄]))")
_OVERWHELMED = Cue("(?:被.{1,6}?)?<overwhelmed>了?")
_SPEAKER = Cue("(?:我们?|咱们?)?(?:<when_needed>|是不是|感觉|回头|另外)*")
_SOFTENED = Cue("一下|一趟|一声|^把|^去|^拿去|^送去")
_METHOD = Cue("[用先放少多从往吃喝趁]|空腹|饭[前后]")
_DUE_AGAIN = Cue(
    "(?<![不应])该(?![有是不]|去?[取拿]).{0,14}了",
    "又[得要].{1,12}了",
    "<overdue>",
    "(?:差不多|也|又|^)该(?![有是不系]|去?[取拿])",
)

_DESCRIBING = Cue("<describing>")
_CONSEQUENCE = Cue("就|才|的话|得|要|比例|可以|能")
_RELATIVE_CLAUSE = Cue("[^把给跟]{2,10}的.{1,10}[在是叫有放]", ".{1,6}的时候.{0,6}说")
_ROUTE = Cue("[去到].{1,10}[坐乘走转].{0,6}(?:路|线|地铁|公交|高速)")
_DIRECTIONS = Cue(
    r"(?:从|去(?=.{1,12}?[坐乘搭].{1,4}(?:号线|路)))[^把]{1,12}?(?:[坐乘搭走骑]|步行|开车|打车)[^把]{0,12}?[\d一二两三四五六七八九十半几]个?(?:多?[站米]|号线|路|分钟|小时|公里)"
    "[^把]{0,10}到(?:(?!<chore>|<remind>|[了后时]).){0,8}了?$"
)
_RULE_OF_THUMB = Cue("[了完](?:就|要|会|才|可以|以后|之后)(?!.{0,4}[买补囤])..")
_PRAISE = Cue("(?<!不)(?<!不太)<praise>")
_TASTY = Cue("(?<![最才更不会])好[吃喝玩]")
_OUTING = Cue("<hearsay>|<outing>|^听.{1,4}说")
_MOOD = Cue("<mood>")
_DUE = Cue("<due>|[^开]关$")
_DECIDED = Cue("(?<![没不再])<decided>")
_PROMISE = Cue("我?(?:答应|说好|承诺)")
_CHANGING = Cue("[太快要该就不可最老得].{1,4}了$")
_FINISHED = Cue(
    "^我?(?:刚|已经|终于)|[完好过]了",
    r"了(?:一?会儿?|一阵子?|没多久|[\d一两二三四五六七八九十几半好]{1,3}个?(?:分钟|小时|[秒下声圈]))[就才便又](?![可行好能该要得把]).{1,6}了$",
)
_NOT_YET = Cue("<not_yet>")
_ERRAND_VERB = Cue("去?<chore>")
_ASKS_ABOUT_ME = Cue(
    "来着$|想(?:知道|问)|(?:什么|啥|哪[儿里]?|谁).{0,2}$|是不是|有没有|^我(?:什么|啥)时候|的$"
)
_FARTHEST_MODAL = 30


def is_pleasantry(plain: str) -> bool:
    """Nothing but greetings, thanks, assent and signs."""
    at = 0
    while word := _PLEASANTRY.match(plain, at):
        at = word.end()
    if at < len(plain) or ("提醒" in plain and not _GRATEFUL.within(plain[: plain.index("提醒")])):
        return False
    return _KIND_WORD.within(plain) or not any(c.isalnum() for c in plain)


def is_to_the_bot(body: Phrase) -> bool:
    """你真能干: a few words about Kept itself."""
    if len(body) > 10 or not _TO_THE_BOT.within(body.plain) or any(c.isdigit() for c in body.plain):
        return False
    if _TO_A_CUSTOMER.match(body.plain):
        return False
    return not (body.plain[0] == "你" and len(body) > 4 and any(start == 1 for start, _ in body.people))


def without_idle_questions(plain: str) -> str:
    """The text with the question words that ask nothing blanked out: 什么都, 好几."""
    return _NO_QUESTION.blank(plain)


def is_question(said: Phrase, body: Phrase) -> bool:
    """A question word counts unless it is what someone is to ask or find out: 问问他几点到."""
    if not (_QUESTION_WORD.within(body.plain) or _ASKED.within(said.plain)):
        return False
    plain = without_idle_questions(body.plain)
    if "该" in plain and plain.endswith("了") and not ends_in_question_word(body):
        return False
    if _A_FEW.within(plain) and syntax.opens_with_instruction(body) and not said.plain.startswith("我"):
        plain = _A_FEW.blank(plain)
    if _SOMETHING.within(plain) and not _ASKED.within(said.plain) and _MEANT_AS_A_TASK.within(plain):
        plain = _SOMETHING.blank(plain)
    word = _QUESTION_WORD.search(plain)
    if word is None:
        return _ASKED.within(said.plain) and not _ASKS_ABOUT.match(plain)
    front = body[: word.start()]
    if not _ASKS_ABOUT.within(front.plain) or (_ASKS_THE_BOT.match(plain) and TIME not in said.plain):
        return True
    a_noun = f"{TIME}的{body.plain[:2]}" in said.plain
    told = (syntax.opens_with_instruction(body) and not a_noun) or is_obliged(body)
    return not told or syntax.has_aspect(front) or plain.endswith("来着")


def ends_in_question_word(body: Phrase) -> bool:
    """提醒我什么来着."""
    return _ENDS_ASKING.within(body.plain)


def is_plainly_asked(said: Phrase) -> bool:
    """It ends as a question does, or asks about the user: 我想去哪来着."""
    return _ASKED.within(said.plain) or _ASKS_ABOUT_ME.within(said.plain)


def may_be_called_off(plain: str) -> bool:
    """Whether it has any of the words that a refusal needs."""
    return _REFUSING.within(plain)


def is_called_off(phrase: Phrase) -> bool:
    """不用买盐了, 会取消了; but not 跟他说不用来了."""
    plain = phrase.plain[-40:]
    refusal = _REFUSAL.search(plain)
    return refusal is not None and not _PROMPT.within(plain[: refusal.start()].removesuffix("没"))


def gives_up_for_good(plain: str) -> bool:
    """再也不去了, 别再买: a resolve about a shop or a thing, and no single errand called off."""
    return _FOR_GOOD.within(plain) and not _OF_AN_ENTRY.within(plain)


def is_verdict(plain: str) -> bool:
    """那家的面太咸再也不去了 says why, and so is worth keeping."""
    return gives_up_for_good(plain) and _FOR_GOOD.search(plain, _SHORTEST_REASON) is not None


def says_want(body: Phrase) -> bool:
    """想, 打算 and the like, of the speaker."""
    want = _WISH.search(body.plain) and _WISH.search(_NOT_WISH.blank(body.plain))
    if want is None:
        return False
    front = body[: want.start()]
    named = any(start <= 2 and end >= len(front) - 3 for start, end in front.people)
    as_noun = want[0] in ("计划", "考虑", "希望") and any(map(syntax.is_verb, front.words))
    return not (named or as_noun or front.plain.startswith(("他", "她")))


def is_tentative(body: Phrase) -> bool:
    """试试, 看看, 一定要去."""
    return _TENTATIVE.within(body.plain)


def is_wish(body: Phrase) -> bool:
    """想…, 改天…, 等有钱了…, or 下次 with something to try."""
    plain = body.plain
    if says_want(body):
        return True
    if not _SOME_OTHER_TIME.within(plain) or is_lesson(body):
        return False
    someday = _SOME_DAY.search(plain)
    if someday and (someday[0][0] == "等" or body.breaks_at(someday.end())):
        return not _ASKS_ABOUT.within(plain[: someday.start()].replace("说不定", ""))
    if one_day := _ONE_DAY.match(plain):
        return not _ROUTINE_JOB.within(plain[one_day.end() :] or plain)
    if _LATER.within(plain) and (is_tentative(body) or plain.endswith("就好了")):
        return True
    return _OUTING_NEXT_TIME.match(plain) is not None


def is_to_be_fitted_in(said: str, body: Phrase) -> bool:
    """找个时间去银行: within a week or a month that is named, only the hour is left open."""
    found = _FITTING_IN.match(body.plain)
    if found is None or TIME not in said.partition(found[0][-2:])[0] or says_want(body):
        return False
    return syntax.opens_with_instruction(body[found.end() :])


def is_lesson(body: Phrase) -> bool:
    """下次少放盐: something to bear in mind, with nothing to finish."""
    return _WARNING.within(body.plain) and not is_tentative(body)


def is_obliged(body: Phrase) -> bool:
    """得交房租, 车险要续了, 快递还没取; but not a rule such as 羊毛衫要用冷水洗."""
    modals = _OBLIGATION.finditer(body.plain[:_FARTHEST_MODAL])
    return any(_obliges(body, modal) for modal in modals)


def _obliges(body: Phrase, modal: re.Match[str]) -> bool:
    topic, rest = body[: modal.start()], body[modal.end() : modal.end() + _FARTHEST_MODAL]
    if (
        not rest
        or _OVERWHELMED.fullmatch(rest.plain)
        or topic.plain.endswith(("不", "没", "如", "无", "若"))
        or not (body.breaks_at(modal.start()) or len(modal[0]) > 1)
    ):
        return False
    instructs = syntax.opens_with_instruction(rest) or (
        modal[0] == "该" and len(rest) == 2 and rest.plain[1] == "了"
    )
    if _SPEAKER.fullmatch(topic.plain[:10]):
        if modal["undone"] and not (
            _ERRAND_VERB.match(rest.plain) or (instructs and syntax.has_object(rest))
        ):
            return False
        return instructs or (rest.words[0].tag[0] == "v" and rest.plain[0] not in "是不了")
    if not instructs or describes(topic) or describes(rest[:5]):
        return False
    if modal["undone"] or rest.plain.endswith("了") or _SOFTENED.within(rest.plain):
        return True
    if modal[0] == "得" and topic.words[-1].tag[0] in "va" and not syntax.has_object(topic[:-1]):
        return False
    how_to = syntax.opens_with_instruction(topic) and "的" not in topic.plain
    someone_else = any(end == len(topic) for _, end in topic.people)
    return not (how_to or someone_else or _METHOD.match(rest.plain))


def is_due_again(phrase: Phrase) -> bool:
    """该…了, 又得…了, 好久没…."""
    return _DUE_AGAIN.within(phrase.plain)


def is_low_on_fuel(plain: str) -> bool:
    """该加油了 cannot wait for a cycle to pass; only 又 makes it a round."""
    return errand_kinds(plain)[:1] == ("gas_station",) and "又" not in plain


def describes(body: Phrase) -> bool:
    """Whether a word such as 很, 是 or 会 makes it a description."""
    signs = (sign for sign in _DESCRIBING.finditer(body.plain) if _is_describing_word(body, sign))
    return any(not _is_in_a_good(body, sign.start()) for sign in signs)


def _is_in_a_good(body: Phrase, at: int) -> bool:
    """The 方便 of 方便面 and the 能 of 节能灯 say nothing."""
    return any(start <= at < end for start, end, _ in find_goods(body.plain))


def _is_describing_word(body: Phrase, sign: re.Match[str]) -> bool:
    if sign[0] == "会" and (sign.end() == len(body) or "开" in body.plain[: sign.start()]):
        return False
    return body.breaks_at(sign.start()) and (
        len(sign[0]) > 1 or sign[0] in "很挺" or body.breaks_at(sign.end())
    )


def is_remark(body: Phrase) -> bool:
    """It opens with a verb and yet instructs nobody: 喝咖啡会失眠, 修车的师傅姓王."""
    plain = body.plain
    if _ASKS_ABOUT.within(plain[:10]) or plain.startswith("把") or "让" in plain:
        return False
    own_part = body[max(plain.rfind("的", 0, -2) + 1, 1) :]
    if describes(own_part) or ("是" in plain and describes(body)):
        return True
    if _RELATIVE_CLAUSE.match(plain) or _ROUTE.match(plain):
        return True
    consequence = body[2:].find(_CONSEQUENCE)
    return consequence is not None and not _is_in_a_good(body, consequence.start() + 2)


def gives_directions(body: Phrase) -> bool:
    """从南门走五分钟到地铁口: how far it is, or by which line."""
    return body.plain.startswith(("从", "去")) and _DIRECTIONS.match(body.plain) is not None


def is_order(body: Phrase) -> bool:
    """把碗洗了 and 跟他说… are instructions, whatever follows."""
    plain = body.plain
    asking = body[:10].find(_ASKS_ABOUT)
    if plain.startswith("让") or (asking and not syntax.has_aspect(body[: asking.end() + 1])):
        return True
    at = plain.find("把")
    if at < 0 or _FINISHED.within(plain) or syntax.has_aspect(body[:at]):
        return False
    put_away = plain.endswith("了") and syntax.is_located(body[at + 1 :])
    return (at == 0 or plain[0] in "去到顺先再跟给帮") and not put_away


def is_finished(body: Phrase) -> bool:
    """It tells of something done."""
    if _NOT_YET.within(body.plain):
        return False
    return _FINISHED.within(body.plain) or (syntax.has_aspect(body) and not _CHANGING.within(body.plain[-6:]))


def is_praise(body: Phrase) -> bool:
    """街口的面馆挺好: somewhere to go back to, or something to try."""
    plain = body.plain
    return (_PRAISE.within(plain) and _OUTING.within(plain)) or (_TASTY.within(plain) and not body.people)


def falls_due(plain: str) -> bool:
    """截止, 到期, 五点关."""
    return _DUE.within(plain)


def is_decided(plain: str) -> bool:
    """决定, 就定; but not 没决定."""
    return _DECIDED.within(plain)


def is_promise(body: Phrase) -> bool:
    """答应了陪他去买车."""
    return _PROMISE.match(body.plain) is not None


def is_grumble(body: Phrase) -> bool:
    """烦死了, 我老是忘: how the user feels, which no summary needs."""
    plain = body.plain
    return len(plain) <= 10 and _MOOD.within(plain) and not plain[1:].endswith(("坏了", "完了"))


def is_rule_of_thumb(body: Phrase) -> bool:
    """墨用完了就摇一摇."""
    return _RULE_OF_THUMB.within(body.plain)
