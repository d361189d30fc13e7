"""What a message does: it states or requests, asks, or chats. In doubt it states, which loses nothing."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.smalltalk import small_talk
from core.chinese.vocabulary import blank, has, is_all, pattern
from core.planning.own_traits import INTRODUCTION
from core.planning.summons import summons
from core.planning.unasked import unasked
from core.planning.worldly import NEEDS_NO_MEMORY, worldly

QUOTED = r"《[^》]{0,40}》|“[^”]{0,80}”|「[^」]{0,80}」|\"[^\"]{0,80}\"|https?://\S+"
_LONGEST_QUESTION = 120
_CLAUSES = re.compile(r"(?:[^,。!?;\n ]|(?<=[a-z0-9]) | (?=[a-z0-9]))+[ ?]*")
_END = r"<particle>*[ ?]*$"
_MARKED = rf"\?|(?:吗|来着){_END}"
_KNOWS = (
    r"你(?:还|那儿?|这儿?)?(?:知道|晓得|记得|记着|清楚|了解|有记录|有印象|有)(?:[不没么]|没有)(?:啊|呀|\W)*$"
    r"|(?:你还?|还)(?:记得|知道)吧\W*$"
)
THINK_BACK = (
    r"[, ]+(?:<polite>*(?:想想|想一?下|回忆回忆|回忆一?下|回想一?下)"
    r"|<polite>+(?:[看查找翻]{2}|[看查找翻]一?下)"
    r"|你?还?(?:记得|有印象)[吗不么没])<particle>*\W*$"
)
"""A closing plea that turns a reported question into the user's own."""
_REPORTED_QUESTION = (
    r"^[^,]{0,8}(?:问|忘了|想不起|记不[清得])[^,]*(?:<wh>|几|(.)[不没]\1)[^,]*?"
    rf"(?:,我[^,]{{2,6}})?{THINK_BACK}"
)
_ADDRESSED = "(?:你|你?帮我)(?:看看|查查|[看查]一?下)|顺便问一?下(?=[我今明后昨前这上下本])"
_TURNS_TO_KEPT = rf"(?<=\w{{3}})(?<![天早晚午点候让请叫烦能你])(?={_ADDRESSED})"
"""Where dictation, with no comma, turns from a remark to a question."""
_YET_TO_ASK = r"^[^,]*(?:问问|[要得去]问|问一?下)|^我?(?:[明后][天早晚儿]|下?周.|待会儿?|回头)我?问"
# In the south-west 好多 asks, and elsewhere it only means a lot.
_REGIONAL_HOW_MUCH = (
    r"(?<=..是)好多(?=[ ?喃]*$)|(?<=[卖是价])好多(?=钱)|好多(?=钱一)|(?:(?<=[一总]共)|(?<=共有))好多"
    r"|好[多久](?=.{0,6}喃)|(?<=..是)好久(?![没不以前])"
)
# Only the measures of booked work: 有几件衣服要洗 tells of a few.
_WORKLOAD = rf"(?<![也又])有几(?:[场单节趟班门]|台(?=手术))[^了要得]{{0,5}}(?:需?要|得)[^了]{{1,2}}{_END}"
_YES_OR_NO = (
    r"(?:吗|(?<![什怎这那多要])么|了嘛|(?<=[了过])没有?|(?<=[有在去要行对空])不(?!了)"
    r"|[是对]吧(?=\?))<particle>*[ ?]*$"
    r"|(?<=..[^还都也并可却从真就全才偏绝决说好行成淹埋沉出吞我他她])(?:没|不)[啊呀]?[ ?]*$"
    r"|有.{1,8}没得[ ?]*$|(?:了解|认识|记得|懂|[欠找给帮])[我他她][不没][啊呀]?[ ?]*$"
    r"|[有了过].{1,10}(?<![还都也并可却从真就全说])没有[啊呀]?[ ?]*$"
)


class Act(NamedTuple):
    kind: Literal["task", "question", "chat"]
    rule: str
    confidence: float = 0.9


@lru_cache(maxsize=8)
def speech_act(text: str) -> Act:
    said = blank(QUOTED, normalise(text).strip())
    if len(said) > _LONGEST_QUESTION and not has(rf"(?:{_MARKED})$", said[-12:]):
        return Act("task", "long_statement")
    if kind := small_talk(said):
        return Act("chat", f"small_talk:{kind}")
    said = pattern(r"^(?:<aside>|<greeting>(?=<particle>*[,! ]))<particle>*[,!? ]*(?=.{3})").sub("", said)
    said = pattern(r"^(?:<filler>[, ]*|那个(?=[你帮给]))+(?=.{4})").sub("", said)
    said = pattern(r"(?<=.{4})[, ]+<tag>[?!。 ]*$").sub("", said)
    said = pattern(_TURNS_TO_KEPT).sub(",", said)
    clauses = [clause.strip() for clause in _CLAUSES.findall(said[-4 * _LONGEST_QUESTION :])]
    if has(_KNOWS, said) and not has("<remind>|^记", said):
        return Act("question", "do_you_know")
    if _requests(said, clauses):
        return Act("task", "request")
    if has(INTRODUCTION, said):
        return Act("question", "introduce_me")
    if has(_REPORTED_QUESTION, said) and not has(_YET_TO_ASK, said):
        return Act("question", "think_back")
    if has(NEEDS_NO_MEMORY, said):
        return Act("chat", "needs_no_memory")
    asked = next(filter(None, (_asks(clauses, at) for at in range(len(clauses)))), None)
    if asked and (construction := unasked(said)):
        return Act("task", construction)
    if asked is None and (summoned := summons(said)):
        asked = Act("question", *summoned)
    if asked is None:
        return Act("task", "statement", 0.55 if has(r"<wh>|\?", blank("<not_wh>", said)) else 0.9)
    general = worldly(said, text, ordered=asked.rule == "show_me")
    return Act("chat", *general) if general else asked


def _requests(said: str, clauses: list[str]) -> bool:
    """Whether something is to be set, kept or changed, however politely it is put."""
    if is_all(r"你?提醒我?一?下我?[, ]*[^,]{2,14}(?:来着|放哪.?了?|是多少|是什么|是啥)[?。]?", said):
        return has("问|查|看", said)
    return any(_commands(clause) for clause in clauses)


def _commands(clause: str) -> bool:
    for verb in pattern("<remind>|<keep>").finditer(clause):
        before, after = clause[: verb.start()], clause[verb.end() :]
        reported = has(r"(?:[让叫要请托]你|有没有|是不是|是否)(?:帮我|给我)?.{0,8}$", before) and has(
            rf"<wh>|几|{_MARKED}|有没有|是不是|的<things>", clause
        )
        questioned = has(r"(?:<wh>|几点)(?:时候|天|时间|<things>)?(?:是|会|要|需要|得|该)*$", before)
        bygone = has(
            r"^[下录上]?(?:来)?(?:[了过]?[些点]?(?:什么|啥|哪些)|[了过的].*(?:<wh>|几|吗|没|<things>))", after
        )
        questioned = questioned or (
            has("<wh>", blank("<not_wh>|<someday>", before))
            and not has("<embedding>|的话|时候|[就都也]$|[就都也].{0,2}$", before)
        )
        remembering = verb[0] in ("记得", "记着") and (
            has("(?:还|你|你都|我|不|可)$", before) or has(rf"(?:吗|不|么){_END}", after)
        )
        # 你记住的…, 让你记着的那些: what has been kept, not something to keep.
        remembering = remembering or (
            verb[0][0] == "记" and has("你[都还]?$", before) and has("^的|^了?(?:关于)?我的?<wh>", after)
        )
        # 有人催我交表吗 asks about others, and orders nothing.
        reported = reported or (has("有人$", before) and has(f"[吗没]{_END}", after))
        # 同事叫我去打球 tells who asked, and orders nothing.
        reported = reported or (
            verb[0] in ("叫我", "喊我", "催我") and find_people(before) == [before] and bool(after)
        )
        checked = has(rf"(?:了吗|了没有?|来着){_END}", after) and not has("<embedding>", after)
        if not (reported or questioned or bygone or remembering or checked):
            return True
    if has(rf"(?:[了过](?:吗|么|嘛|没有?)|来着){_END}|有没有|是不是|^[你我]有", clause):
        return False
    asking = has("<wh>|几", blank("<not_wh>", clause))
    verb_ = r"<edit>(?![了过的好])"
    if has(
        rf"(?:能不能|可不可以|能否|可以|能|帮我|麻烦|请)(?:[^我]|[帮给替把让]我|我的){{0,20}}{verb_}", clause
    ):
        return not asking or has("可以", clause)
    return not asking and has(rf"^(?:那就?|就)?(?:把.+)?{verb_}|{verb_}.*(?:<tag>|吧)[ ?]*$", clause)


def _asks(clauses: list[str], at: int) -> Act | None:
    """Whether this clause is a direct question."""
    clause = pattern(_REGIONAL_HOW_MUCH).sub("多少", clauses[at])
    clause = blank("(?!(?<=有)没)<not_wh>|<not_embedding>", clause)
    # Looking something up is what Kept is asked to do, when the verb opens the message.
    if at == 0 or has(f"^(?:{_ADDRESSED})", clause):
        clause = pattern(
            r"^(?:顺便)?<polite>*(?:(?:查|找|搜|看|瞧|瞅|翻|想|算|数|统计|确认|检查)(?:一?下|[查找看瞧瞅翻想算数])"
            r"|(?:请问|问你|想问(?![他她])|问(?=(?:一下|下)?[我今明后昨前这上下本]))(?:一下|下)?)"
        ).sub("", clause)
    if has(rf"来着{_END}", clause) and has("<wh>|几|[吗?]", clause):
        return Act("question", "recollecting")
    marked = clause.endswith("?")
    if not marked and has(f"再(?:说|定|看){_END}", clause):
        return None
    word = _question_word(
        clause, marked=marked or has(_MARKED, clause), first=at == 0, last=at + 1 == len(clauses)
    )
    closing = pattern(_YES_OR_NO).search(clause)
    either = pattern(
        r"(?<!不)([^不没动时□])[不没]\1(?!.?该|得)|(?:^我.{2,4}|[天周午晚]我)是不是得"
        r"|(?<![最后还但可就])是.+还是"
        r"|(?:算(?!了)|选).+还是|([吃喝用穿坐开住去在买放])[^还]{1,6}还是先?\2(?![了得过])|(?:喜欢"
        r"|爱)[^还]{1,6}还是(?!.得)"
    ).search(clause)
    signs = {"question_word": word, "final_particle": closing, "either_or": either}
    for rule, sign in signs.items():
        if sign and (marked or not _embedded(clause, sign.start(), clauses[:at])):
            return Act("question", rule)
    if marked and at + 1 == len(clauses):
        return Act("question", "question_mark", 0.65)
    if len(clauses) == 1 and is_elliptical(clause):
        return Act("question", "follow_up", 0.7)
    return None


def is_elliptical(clause: str) -> bool:
    """那下周呢, 我的护照呢: a bare topic, with no predicate before the particle."""
    topic = pattern(r"(?:那么?|还有)?,?(.{1,12}?)呢[?。 ]*").fullmatch(clause)
    predicate = r"[还正才没不着了得很挺]|(?<!现)在|[要想等忙有是去吃睡玩好早]|开会|开车|上班|上课|加班"
    return topic is not None and not has(predicate, blank("早上|明早|今早|爱好|.+的", topic[1]))


def _question_word(clause: str, *, marked: bool, first: bool, last: bool) -> re.Match[str] | None:
    """The first question word that is not an indefinite: 什么都行, 哪天去逛逛, 买几个."""
    for word in pattern("<wh>|几").finditer(clause):
        before, rest = clause[: word.start()], clause[word.start() :]
        if word[0] == "几":
            if _how_many(before, rest[1:], marked=marked) or (first and last and has(_WORKLOAD, clause)):
                return word
        elif marked or not _indefinite(before, rest, word[0], first=first, last=last):
            return word
    return None


def _indefinite(before: str, rest: str, word: str, *, first: bool, last: bool) -> bool:
    after = rest[len(word) :]
    if word in ("怎么", "咋") and not first and not has("<said>|[做走去弄办]", after):
        return True
    if word.isascii():
        return bool(before) or not after.startswith(" ")
    if has("<someday>", rest[:4]) and (day := pattern("<someday>").match(rest)):
        then = rest[day.end() :]
        return (
            bool(then)
            and not is_all("有空|有时间|方便|不忙", then)
            and not (has("(?:周|星期|礼拜|月)我?$", before) and has("^[得要该]", then))
            and (
                has(r"(?:想|等|改|找|看|寻思|盼)着?$", before)
                or has(
                    r"^<at_leisure>(?!.*的$)|的话|([去来上到].*)(.)\2$|^试试|(?:一下|一趟|一次|一回"
                    r"|吧|试试|就好了)$",
                    then,
                )
                or (not before and not then.endswith("的") and not (first and last))
            )
        )
    return (
        (has(r"^[^,]{0,2}?(?<![成首])[都也](?![有是]?<wh>)", after) and not has("^些", after))
        or (
            word in ("什么", "啥")
            and has(r"^的(?:<particle>|$|都|也|.{3})", after)
            and not has("[做干搞学教卖]$", before)
        )
        or (
            word in ("什么", "啥")
            and has(r"(?:^|[想得要]|随便)[买吃喝做带送]点儿?$", before)
            and "我" not in before
        )
        or (
            has(r"(?:没|没有|不)[^我]?$", before) and word in ("什么", "啥") and not has("[还有吃喝]", before)
        )
        or (has(r"[还也都]?(?:不|没)(?:清楚|知道|确定|想好|定)$", after) and len(after) > 4)
        or (word == "什么" and has("个为$", before))
        or (word == "谁" and has("名?叫$", before) and len(after) > 3)
        or has(rf"就.*{word}|^.{{0,3}}{word}$", after)
    )


def _how_many(before: str, after: str, *, marked: bool) -> bool:
    """几 asks for a number, or only means a few."""
    if (has("[好十前这那没近头过]$", before) and not has("^[次回趟遍]", after)) or has("[好十没茶]$", before):
        return False
    if has("^[乎率何十百千万]", after):
        return False
    # A number with a digit left open: 几零几, B几, 是几.
    if has("^[零0][几\\d]", after) or (has("[是a-z]$", before) and is_all(_END, after)):
        return True
    if marked or has("(?:周|星期|礼拜|第|初)$", before) or has("^<counted>(?!建议|意见|要求|想法)", after):
        return True
    if has("一共|总共|到底|究竟|分别|(?:还能|还可以|最多能|应该).{1,2}$", before) or (
        has("(?:[了过]|有)$", before) and has("^[次回趟遍]", after)
    ):
        return True
    if is_all(rf"(?:多[钱岁个]?|k[gm]|ml|[gm]b?){_END}", after):
        return True
    if has("[有是穿]$", before) and is_all(rf"[一-鿿]的?{_END}", after):
        return True
    if has("<created>了?$|<finish>了$", before) or (has("要$", before) and has("^[天日]内", after)):
        return True
    if has("^<measure>(?:月|小时)?(?:能|才|可以)", after) and not has("[再多等过]$", before):
        return True
    if has("[买带拿捎备囤歇等玩住待缓晚早多再找挑]了?$|^想.*[^是有]$", before):
        return has("这个?(?:周|月|星期|礼拜)|本[周月]|今年|上个月", before) and before.endswith("了")
    if is_all(rf"<measure>(?:月|小时|星期|钟头|单位)?(?:合适|最好|才够|比较好)?{_END}", after):
        return True
    return has("[有是剩差]$|(?:周|月|年|我).*了$", before) and is_all(
        rf"<measure>[^了要没得]{{1,3}}{_END}", after
    )


def _embedded(clause: str, at: int, earlier: list[str]) -> bool:
    """Whether the question is only the object of a verb: 打听一下他住哪儿."""
    verbs = list(pattern("<embedding>").finditer(clause, 0, at))
    if not verbs:
        return bool(earlier) and has(
            r"问(?:问|一下|下)?[^我你题一下]{1,4}$|(?:商量|打听|确认)一?下?$", earlier[-1]
        )
    between, rest = clause[verbs[-1].end() : at], clause[at:]
    # 上回检查发现啥了 and 他是教我怎么弄的 look back, and set nothing to do.
    looks_back = has("^(?:上[次回]|那[天次回])|是$", clause[: verbs[-1].start()]) and has(
        f"[了的]{_END}", rest
    )
    if looks_back and not has("问|打听|知道|晓得|清楚|确定|没", verbs[-1][0]):
        return False
    # A particle closes the clause of the verb, and what follows is asked afresh: 有人问我呢是啥.
    if has("^我?[呢啊呀]", between):
        return False
    if "的" in between and has("是$|在$|放$|结果|报告", between) and not has("问|打听|确认", verbs[-1][0]):
        return False
    # 要问老张什么 and 跟他商量了啥 ask for the verb's own object.
    own_object = is_all(rf"(?:[什甚]么|啥|哪些|谁)(?:<things>|□□)?{_END}", rest) and not has(
        "[吃喝要想买带是叫做干有用缺找]", between
    )
    return not (own_object or has("^[了过的]", between) or has("^是(?:在)?$", between))
