"""The mood of a clause: question, wish, duty, refusal, praise or plain description."""

from core.extraction import syntax
from core.extraction.phrase import TIME, Phrase
from core.extraction.vocabulary import Cue, word_class

_PLEASANTRY = Cue(r"<pleasantry>|<pleasantry_glue>|[\W_]")
_KIND_WORD = Cue("<pleasantry>")
_QUESTION_WORD = Cue("<question_word>")
_NO_QUESTION = Cue(
    "<no_question>|(?:哪天|啥时候|什么时候)(?=有空|去|再|想|带|得|一起|方便|也|要是|我也|.{1,12}(?:<tentative>|的话|了$))|几(?=个?<measure>..)(?!点|个?月)"
)
_ASKS_ABOUT = Cue("<ask_verb>")
_ASKED = Cue("[?]|[吗么嘛][?!~ ]*$|(?:[了过]|有)没有?[?]?$|^.{1,6}(?<![着没])呢$")
_ENDS_ASKING = Cue("^(?:的?是?|做|干|了)(?:什么|啥|哪些|嘛).{0,3}$|来着$|^.{0,2}(?:什么|啥|哪些).{0,2}$")
_REFUSAL = Cue(
    "<no_need>再?(?:帮我|给我)?(?:买|提醒|记(?![得错])|催|叫我)(?!.{1,8}的$)",
    "(?:不用|不必|甭|不需要|无需|用不着|别(?!忘|给|把|弄|迟|错|漏|搞)|不要(?!忘)|先不)(?:再|去)?.{0,14}了$",
    "不(?:想|打算)?(?:去|买|要|用|取|寄|交|办|开|约)(?:.{0,6})了$",
    "(?<![去要得把])<called_off>了?$|^(?:取消|删掉|删除).{0,14}提醒$",
)
_NOT_CALLED_OFF = Cue("不用担心|不要紧|怪不得|要不|别的|特别|分别|区别|级别|告别|提醒我|记得")
_WISH = Cue("<wish>")
_NOT_WISH = Cue("<not_wish>|(?<![老总直])想着|想[问让跟].{0,6}[说下]")
_SOME_DAY = Cue("(?<![没不])<some_day>")
_LATER = Cue("<later_on>|^等(?!会|下|一|我?到)|要是|如果")
_TENTATIVE = Cue("<tentative>")
_NEXT_TIME = Cue("^(?:下次|下回|以后)(?:再|还)?(?:去|来|到|带.{1,4}去|可以|要去|也要)")
_WARNING = Cue("别|不要|不能|注意|小心|少|不许|避开")
_MUST = Cue("<must>")
_NOT_YET = Cue("<not_yet>")
_DESCRIBING = Cue("<describing>")
_PRAISE = Cue("(?<!不)(?<!不太)<praise>")
_OUTING = Cue("<hearsay>|<outing>")
_MOOD = Cue("<mood>")
_PROMISE = Cue("^我?(?:答应|说好|承诺)")
_CHANGING = Cue("(?:太|快|要|该|就|不|可|最|老|都).{1,4}了$")
_FINISHED = Cue("^我?(?:刚|已经|终于)|(?:完|好|过)了")
_RULE_OF_THUMB = Cue("(?:了|完)(?:就|要|会|才|可以|以后|之后)(?!.{0,4}[买补囤])..")
_GIFT_OF_VERB = Cue("^[^把给跟]{2,10}的.{1,10}(?:在|是|叫|有|放)")
_SOFTENED = Cue("一下|一趟|一声|^把|^去")


def is_pleasantry(plain: str) -> bool:
    """Nothing but greetings, thanks, assent and signs."""
    at = 0
    while word := _PLEASANTRY.match(plain, at):
        at = word.end()
    if at < len(plain) or "提醒我" in plain and "谢" not in plain[: plain.index("提醒")]:
        return False
    return _KIND_WORD.within(plain) or not any(c.isalnum() for c in plain)


def is_question(said: Phrase, body: Phrase) -> bool:
    """A question word counts unless it is what someone is to ask or find out: 问问他几点到."""
    plain = _NO_QUESTION.blank(body.plain)
    if word := _QUESTION_WORD.search(plain):
        asking = _ASKS_ABOUT.search(plain[: word.start()])
        embedded = (
            asking
            and syntax.opens_with_instruction(body)
            and not plain.startswith(("告诉我", "查", "帮我查"))
        )
        embedded = embedded or (asking and (TIME in said.plain and plain[0] != "我" or is_obliged(body)))
        if not embedded and not (word[0] == "是不是" and "该" in plain):
            return True
    return _ASKED.search(said.plain) is not None and not ("该" in plain and plain.endswith("了"))


def ends_in_question_word(body: Phrase) -> bool:
    """提醒我什么来着."""
    return _ENDS_ASKING.within(body.plain)


def is_called_off(phrase: Phrase) -> bool:
    """不用买盐了, 会取消了."""
    refusal = _REFUSAL.search(phrase.plain[-40:])
    if refusal is None:
        return False
    kept = _NOT_CALLED_OFF.search(phrase.plain[-40:])
    return kept is None or kept[0] == "提醒我" and kept.start() > refusal.start()


def says_want(body: Phrase) -> bool:
    """想, 打算 and the like, of the speaker."""
    want = _WISH.search(_NOT_WISH.blank(body.plain))
    if want is None:
        return False
    front = body[: want.start()]
    someone_else = any(start <= 2 and end >= len(front) - 3 for start, end in front.people) or front.plain[
        :1
    ] in ("他", "她")
    noun = want[0] in ("计划", "考虑", "希望") and front.words and any(map(syntax.is_verb, front.words))
    return not someone_else and not noun


def is_wish(body: Phrase) -> bool:
    """想…, 改天…, or 下次 with something to try."""
    plain = body.plain
    if says_want(body):
        return True
    if _WARNING.within(plain) and not _TENTATIVE.within(plain):
        return False
    someday = _SOME_DAY.search(plain)
    if someday and not any(map(syntax.is_verb, body[: someday.start()].words[-1:])):
        return not _ASKS_ABOUT.search(plain[: someday.start()])
    return (
        bool(_LATER.search(plain) and _TENTATIVE.within(plain) or _NEXT_TIME.match(plain))
        or plain.endswith("就好了")
        and "能" in plain
    )


def is_obliged(body: Phrase) -> bool:
    """得交房租, 车险要续了, 快递还没取; but not a rule such as 羊毛衫要用冷水洗."""
    for modal in (*_MUST.finditer(body.plain), *_NOT_YET.finditer(body.plain)):
        if modal.start() > 30:
            continue
        front, rest = body[: modal.start()], body[modal.end() : modal.end() + 30]
        if not body.breaks_at(modal.start()) or front.plain.endswith(("不", "没")):
            continue
        if front.plain.rstrip("还也又都就") in ("", "我", "我们", "咱", "咱们"):
            if syntax.opens_with_instruction(rest) or (
                rest and rest.words[0].tag[0] == "v" and rest.plain[0] not in "是不"
            ):
                return not (modal[0] == "得" and rest.plain.startswith("了"))
        elif _is_to_do(front, modal[0], rest):
            return True
    return False


def _is_to_do(topic: Phrase, modal: str, rest: Phrase) -> bool:
    if not syntax.opens_with_instruction(rest) or describes(topic) or describes(rest):
        return False
    if modal in word_class("not_yet") or rest.plain.endswith("了") or _SOFTENED.within(rest.plain):
        return True
    if modal == "得" and topic.words[-1].tag[0] in "va" and not syntax.has_object(topic[:-1]):
        return False
    how = (
        syntax.opens_with_verb(topic)
        and "的" not in topic.plain
        or rest.plain.startswith(("用", "先", "放", "少", "多", "空腹", "从", "往", "吃", "喝"))
    )
    return not how and not any(end == len(topic) for _, end in topic.people)


def describes(body: Phrase) -> bool:
    """Whether a word such as 很, 是 or 会 makes it a description."""
    return any(
        body.breaks_at(sign.start())
        and (len(sign[0]) > 1 or body.breaks_at(sign.end()) or sign[0] in "很挺")
        and not (sign[0] == "会" and (sign.end() == len(body) or "开" in body.plain[: sign.start()]))
        for sign in _DESCRIBING.finditer(body.plain)
    )


def is_remark(body: Phrase) -> bool:
    """It opens with a verb and yet instructs nobody: 喝咖啡会失眠, 修车的师傅姓王."""
    if _ASKS_ABOUT.search(body.plain[:10]) or body.plain.startswith(("把", "给")) and "是" not in body.plain:
        return False
    own_part = body[body.plain.rfind("的") + 1 :]
    return (
        describes(own_part)
        or "是" in body.plain
        and describes(body)
        or _GIFT_OF_VERB.match(body.plain) is not None
    )


def is_order(body: Phrase) -> bool:
    """把碗洗了 and 跟他说… are instructions, whatever else they look like."""
    plain = body.plain
    if _ASKS_ABOUT.search(plain[:10]) and not syntax.has_aspect(
        body[: _ASKS_ABOUT.search(plain[:10]).end() + 1]
    ):  # type: ignore[union-attr]
        return True
    return (
        plain.startswith(("把", "去把", "顺便把"))
        and not _FINISHED.within(plain)
        and not (plain.endswith("了") and syntax.is_located(body[1:]))
    )


def is_finished(body: Phrase) -> bool:
    """It tells of something done."""
    if _NOT_YET.within(body.plain):
        return False
    return _FINISHED.within(body.plain) or syntax.has_aspect(body) and not _CHANGING.within(body.plain[-6:])


def is_praise(body: Phrase) -> bool:
    """那家咖啡不错: somewhere to go back to, or something to try."""
    praise = _PRAISE.search(body.plain)
    return praise is not None and (
        _OUTING.within(body.plain)
        or praise[0] in ("好吃", "好喝", "好玩")
        and not body.people
        and "最" not in body.plain
        and "才" not in body.plain
        and "更" not in body.plain
    )


def is_promise(body: Phrase) -> bool:
    """答应了帮她改简历."""
    return _PROMISE.match(body.plain) is not None


def is_grumble(body: Phrase) -> bool:
    """困死了, 我老是忘: how the user feels, which no summary needs."""
    return (
        len(body) <= 10
        and _MOOD.within(body.plain)
        and not ("坏了" in body.plain[1:] or "完了" in body.plain[1:])
    )


def is_rule_of_thumb(body: Phrase) -> bool:
    """墨用完了就摇一摇."""
    return _RULE_OF_THUMB.within(body.plain)
