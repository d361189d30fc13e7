"""Messages that are nothing but courtesy, feeling, or talk about Kept itself."""

from typing import Literal

from core.chinese.lexicon.goods import find_goods
from core.chinese.lexicon.places import Brand, find_places
from core.chinese.names import find_people
from core.chinese.vocabulary import blank, has, is_all, pattern
from core.chinese.words import words as segment

Talk = Literal[
    "thanks",
    "farewell",
    "greeting",
    "praise",
    "laughter",
    "assent",
    "blessing",
    "mood",
    "despair",
    "cheer",
    "sleepless",
    "goodnight",
    "complaint",
    "puzzled",
    "about_kept",
    "pastime",
]
_FORMULAS: tuple[Talk, ...] = ("thanks", "farewell", "greeting", "praise", "laughter", "assent")
_LONGEST = 40
_YOU = (
    r"你(?:是谁|叫什么|叫啥|是什么|是啥|是(?:不是)?(?:真人|机器人"
    r"|人|ai)|多大|几岁|[是的用].{0,3}(?:名字|性别|模型)|是男|是女"
    r"|(?:都|还|到底)?(?:会|能|可以)(?:帮我)?[做干]?[些点]?(?:什么|啥"
    r"|嘛)|有(?:什么|啥|哪些)(?:功能|用|本事)|是[干做](?:什么|啥|嘛)"
    r"|(?:今天|最近)?(?:过得|心情)?(?:怎么样|好吗|还好|开心)|在[干忙做](?:嘛"
    r"|啥|什么)|吃(?:饭)?了|(?:会不会|会)?累|喜欢(?:什么|啥|我|吃)"
    r"|有(?:没有)?感情|会(?:不会)?(?:做梦|睡觉|唱歌|说英)|(?:都|还)?会[些点](?:什么|啥)|喜欢.{1,3}还是)"
)
_VENT = (
    r"(?:<vent>|(?:天气|心情|状态)<degree>*(?:不错|不?太?好|不太?行|差|糟糕?|美美|美丽|低落)|(?:什么"
    r"|啥)[都也]不想[干做]"
    r"|<mood>(?:死我?|坏|爆|炸|透|疯|哭|瘫|趴|屁|惨|到|得不行|得要[死命]|到爆|成狗)?|不想<chore>|被?[气吓]死|"
    r"(?:陪我|随便)?(?:聊|唠)(?:聊|唠|会儿?)天?"
    r"|周五啦|太好了|(?:总算|终于|可算)(?:[一-鿿]完[一-鿿]?|下[班课]|放[假学]|熬到.{2})了"
    r"|(?:[腿腰脚手人头]|脑子|眼睛|嗓子)[都快要]+(?:不是自己的|断|废|炸|麻|散架|瞎|冒烟|转不动|睁不开)了"
    r"|<daily_grind>|<degree>|<particle>)++"
)
_WORN_OUT = (
    r"(?:<particle>|我|今天|最近)*(?:[带写改搬考加开陪做赶背挤][^\d了要]{1,3}?)[得到]?我?"
    r"(?:<degree>+(?:累|烦|难|无聊|崩溃|心累)|快?(?:累|烦|困|气)(?:死|疯|瘫|坏)我?)<particle>*"
)
_DESPAIR = (
    r"(?:<particle>|我|<degree>|感觉|觉得|最近|现在|快|都)*"
    r"(?:不想活|活不下去|想(?:自杀|轻生|一了百了)|活着<degree>?没(?:意思|劲|意义))[^\d]{0,10}"
)
_COMFORT = (
    r"(?:<polite>|<degree>|<mood>|<particle>)*+(?:(?:夸|安慰|鼓励|哄){1,2}一?下?我(?:一?下|[两几一]句)?|求(?:安慰|夸|抱抱)"
    r"|(?<=给我)(?:打打气|加加油)|陪我(?:聊|说|唠).{0,3}|[说讲]?[点句些](?:好听的|正能量|开心的事?"
    r"|鼓励的话))<particle>*"
)
_LONGEST_REMARK = 26
_WHEN = (
    r"[明后昨前][天早晚儿年]|[上下本]个?(?:周|月|星期|礼拜)|(?:周|星期|礼拜)[一二三四五六日天]|月[底初]|年底"
    r"|[\d一-十两]+[点号]|[上中下]午|今晚|待会|等会|一会|回头|改天|有空|每|之前|以后|的时候|<remind>|<keep>"
)
_FACT = (
    rf"{_WHEN}|<edit>|<changed>|<wish>|<due>|[\d两二三四五六七八九十百千万]|[把买放搁借欠交寄取换修约订]"
    r"|(?<![觉过活变显懒])[得要该](?=[去给做找打带])|别|需要|没有?了|用完|坏了|丢了|过敏|喜欢|爱|讨厌|怕"
    r"|[吃喝疼痛痒晕烧咳病药](?!苦|快)|<body>|那[家个]|这家|我对|密码|预算|库存|(?:时间|钱).*紧张|不[太够][冷热]"
)
_INTENSE = r"(?:<degree>|这么|那么|可|够|越来越|有些|简直|[让令]人|比.{2,3}还)"
_FELT = r"(?:<mood>|<pleased>|<displeased>)"
_TO_THE_FULL = r"(?:死个?人?我?|坏|爆|炸|透|疯|哭|瘫|惨|极|得很|得慌|得不行|得要[死命]|到爆|到不行)"
_VERDICT = (
    rf"(?P<subject>.{{0,8}}?)(?:{_INTENSE}+[是的小]?{_FELT}{{1,2}}{_TO_THE_FULL}?|{_FELT}{_TO_THE_FULL}"
    r"|<outburst>|破防|心累|绷不住)(?:<particle>|的|家人们|姐妹们|兄弟们)*"
)
_SIGH = (
    r"(?:<particle>|我|今天|最近|这几天|好家伙|我去|天哪|家人们|说实话|甲方|这?<ambience>|<greeting>|[又还]是?在?|老是?|一直|总算|终于|可算)*"
    r"(?:<setback>|想回家|.个[没不][完停]|.{1,2}完|.了一(?:整?天|晚上?|宿|路).{0,2}|<mood>|<pleased>|<displeased>)?"
    r"(?:到现在|一天|一顿|<particle>)*"
)
_PIECE = r"(?:<composition>|<pastime>|<lines>)"
_COMPOSING = (
    rf"(?:<polite>|随便)*(?:[给帮替为].{{1,8}}?)?(?:[写编讲说想起取来出整给灌]|推荐|生成|润色)我?"
    rf"(?:[一几两三]?[个段句首条碗]|一?[点些]|一?下|想)(?:.{{0,14}}{_PIECE}(?:给我|听听|看看)?|(?<=句).{{1,8}}的?)"
    r"(?:<particle>|吗)*"
    r"|<polite>*(?:把?这[句段个].{0,12}翻译?成.{1,2}[文语]|[想说]{1,2}.{0,4}[吃玩]点?(?:什么|啥)好?)<particle>*"
)
_AT_LAST = r"(?:<particle>|终于|总算|可算|这下|现在|今天|呼)"
_RELIEF = (
    rf"(?:{_AT_LAST}|<degree>|我|整个|世界|家里|屋里|耳根子?|心里的?|人|都|是|能|可以)*"
    r"<relief>(?:下来|多了|一?会儿?|<particle>)*"
    rf"|{_AT_LAST}*(?:终于|总算|可算)(?:把?(?:娃|孩子|宝宝)哄?睡着?|忙完|熬过去)<particle>*"
    r"|呼+"
)
_LULL = (
    rf"(?:[两俩仨三]个?|娃|孩子|宝宝|神兽|小祖宗|客人|们|全?都|也|{_AT_LAST})*"
    r"(?:哄?睡着?|睡下|走|.完|下班|放假|到家|收工)<particle>*"
)
_MANNER = r"(?:<degree>|[可还也就倒真都]|是|一?个|小|大|怎么|咋|那么|越来越|简直|果然|确实|最|更|够|我的)"
_TEASING = (
    rf"(?:<laughter>|<particle>|还是|我看|我发现|我觉得|看来|没想到)*你(?:这个?)?(?:家伙|小子|机器人)?{_MANNER}*"
    rf"(?:的?(?:记性|脑子|脑瓜子?|嘴巴?|反应|说话))?{_MANNER}*"
    rf"(?:比(?:我.{{0,3}}?|.{{1,4}}?)(?:记性|脑子)?{_MANNER}*)?"
    r"(?:<praise>|<flattery>|<jibe>|<complaint>)(?:鬼|多了|得多|死了|极了|的|<particle>|<laughter>)*"
    r"|你(?:咋|怎么)?(?:啥|什么)都(?:记得住?|知道|懂|会)<particle>*|你这(?:记性|脑子|嘴)真?绝了"
    r"|(?:有你在?|幸亏有你|幸好有你|还好有你)(?:我|就|<degree>)*(?:<relief>|<pleased>)?<particle>*"
    r"|(?:没有?|离了)你我?可?(?:真不行|怎么办|咋办|咋整|怎么活)<particle>*"
)
_HELLO = r"^<greeting><particle>*[,!。~ ]+"
_ANOTHER_DAY = r"(?:<particle>|今天)*又是.{1,5}的一天<particle>*\W*"


def small_talk(said: str) -> Talk | None:
    """What kind of small talk a normalised text is, when it holds nothing else."""
    return _one_kind(said) or (_in_turns(said) if len(said) <= _LONGEST else None)


def _in_turns(said: str) -> Talk | None:
    """A greeting and then a remark, or a remark and then a wish for company. Neither half holds a fact."""
    rest = pattern(_HELLO).sub("", said)
    if rest != said and (kind := _one_kind(rest) or _another_day(rest)):
        return kind
    halves = pattern(r"(.*\w)[,!。~ ]+(\w+)\W*").fullmatch(rest)
    if not halves or not (is_all(_COMFORT, halves[2]) or _one_kind(halves[2]) == "pastime"):
        return None
    remark = _one_kind(halves[1]) or _another_day(halves[1])
    return remark if remark in (None, "despair") else _one_kind(halves[2])


def _another_day(said: str) -> Talk | None:
    plain = is_all(_ANOTHER_DAY, said) and not has(_FACT, said) and not find_people(said)
    return "greeting" if plain else None


def _one_kind(said: str) -> Talk | None:
    if len(said) > _LONGEST:
        return "laughter" if set(said) <= set("哈h!。~ ") else None
    words = pattern(r"[^\w ]|_").sub(" ", said).strip()
    if not words:
        return "puzzled" if "?" in said else "assent"
    if is_all("<particle>*你(?:<degree>|怎么|又|是不是)*<complaint>(?:死了|<particle>)*", words):
        return "complaint"
    # Whatever is left over after the formulas is content, and makes the message a statement.
    if words in ("行", "妥了"):
        return None
    formulas = "|".join(f"<{kind}>" for kind in _FORMULAS)
    rest = pattern(formulas).sub(" ", words)
    if rest != words and not pattern(
        r"<degree>|<addressee>|<particle>|提醒|帮忙|今天[也又]|是个|[咋怎]么?这么|的|可|还|那|我[先又]?| "
    ).sub("", rest):
        if has("晚安|睡|好梦|night", words):
            return "goodnight"
        return next(kind for kind in _FORMULAS if has(f"<{kind}>", words))
    words = pattern(rf"^(?:(?:{formulas}|<particle>)+ +)+").sub("", words).replace(" ", "")
    if has(
        rf"^(?:那|请问)?{_YOU}(?!.*(?:提醒|记|我的))|^(?:这个|你)?怎么用你?<particle>?$|^介绍一?下你?自己",
        words,
    ):
        return "about_kept"
    if is_all(
        r"(?:<polite>|会)*(?:[讲说来唱写编出作背念]一?[个首段点]?.{0,6}?<pastime>.{0,3}"
        r"|陪我(?:聊|说).{0,4}|.{0,6}想[跟和找][你人](?:聊|说说话).{0,3}|聊聊天?吧?)",
        words,
    ):
        return "pastime"
    if ":" not in said and is_all(
        r"<polite>*(?:推荐(?:一[下个些部本首家]|[几个点])[^给]{1,10}|写一?[首篇].{0,10}(?:诗|歌|作文))", words
    ):
        return "pastime"
    if is_all(
        r"喂*你?能?听[得的]?[见到]我?(?:说话)?[吗不么没]|(?:你在|在)?[干忙](?:嘛|啥|什么)呢|在干嘛"
        r"|吃饭?了[吗没]|(?:最近|今天)(?:好吗|(?:过得)?怎么样)",
        words,
    ):
        return "greeting"
    if is_all(
        r"(?:祝你?)?(?:.{1,3}节|新的一天|今天也?要?|新年|元旦"
        r"|周末|圣诞|中秋|端午|国庆|假期)?<blessing><particle>*",
        words,
    ):
        return "blessing"
    if is_all(_COMFORT, words):
        return "mood"
    if _orders_a_text(said, words):
        return "pastime"
    return _feeling(said) or _remark(said) or _teasing(said) or _relief(said)


def _teasing(said: str) -> Talk | None:
    """A verdict on Kept, with nothing beside it but laughter or thanks."""
    aside = "(?:<laughter>|<thanks>|<assent>|<particle>)++|比我(?:<praise>|<flattery>)(?:多了)?"
    clauses = [clause for clause in pattern(r"\w+").findall(said) if not is_all(aside, clause)]
    if not clauses or not all(is_all(_TEASING, clause) for clause in clauses):
        return None
    return "complaint" if has("<jibe>|<complaint>", blank("比.{1,3}?(?=靠)|真不行", said)) else "praise"


def _relief(said: str) -> Talk | None:
    """A breath let out. Its cause may be a lull in the day, but nothing worth looking up later."""
    clauses = pattern(r"\w+").findall(said)
    causes = [clause for clause in clauses if not is_all(_RELIEF, clause)]
    if causes == clauses or is_all(r"<relief>(?<!...)\W*", said) or has("[?吃用喝花还交卖]", said):
        return None
    return "cheer" if all(is_all(_LULL, cause) or is_all(_VENT, cause) for cause in causes) else None


def _orders_a_text(said: str, words: str) -> bool:
    """An order for words or ideas, here and now. With a time or a recipient it is the user's own task."""
    timed = said.replace("点子", "")
    if has("检讨|作文|请假条|道歉信|自我评价", said) and not has("[帮给替]我", said):
        return False
    if not is_all(_COMPOSING, words) or has(
        f"{_WHEN}|[:]|[说记存提][过的]|[说讲想].?下|我.*的话$|^想点|^说一?句.?,", timed
    ):
        return False
    return has("[帮给替]我", said) or not find_people(said)


def _remark(said: str) -> Talk | None:
    """A verdict or a feeling on nothing that could be looked up or done later."""
    plain = blank("<outburst>|<setback>|真的|特别|放假|一把年纪|外头|心疼|盼头", said)
    if len(said) > _LONGEST_REMARK or has(rf"{_FACT}|<wh>|[?吗几]|来着|(.)[不没]\1", plain):
        return None
    clauses = pattern(r"\w+").findall(said)
    others = [clause for clause in clauses if not _is_verdict(clause)]
    felt = others != clauses or any(is_all(f"{_FELT}<particle>*", one) for one in clauses[1:])
    if not felt or not all(is_all(_SIGH, one) or is_all(_VENT, one) for one in others):
        return None
    if set(find_people(pattern("当.|家人们|姐妹们|兄弟们").sub("", said))) - {"娃", "孩子", "甲方"}:
        return None
    if find_goods(said) or any(isinstance(place, Brand) for *_, place in find_places(said)):
        return None
    if any(word.tag in ("ns", "nt") for word in segment(blank("<ambience>", said))):
        return None
    glad = has("(?<!不)(?<!不太)(?:<pleased>|开心|高兴|兴奋|激动|爽|舒服|幸福|不错|[真太很][好美棒])", said)
    return "cheer" if glad and not has("(?!被夸|被表扬)<setback>", said) else "mood"


def _is_verdict(clause: str) -> bool:
    if found := pattern(_VERDICT).fullmatch(clause):
        return not has(
            "[在有去到住用]|[这那][^破也可天日班]|[^老]了", blank("有你在|年纪了", found["subject"])
        )
    # Any adjective will do for the weather or for life at large, but 空调太吵 may be worth keeping.
    found = pattern(rf"(?:<ambience>|[这的也]|过得)+{_INTENSE}+(.{{1,2}}?)<particle>*").fullmatch(clause)
    return found is not None and segment(found[1])[0].tag.startswith("a")


def _feeling(said: str) -> Talk | None:
    """A mood and nothing else: each clause is a feeling, a sigh, or a wish to give up."""
    clauses = pattern(r"\w+").findall(pattern("^<greeting><particle>*[,! ]").sub("", said))
    if any(is_all(_DESPAIR, clause) for clause in clauses):
        return "despair"
    if not all(is_all(_VENT, clause) or is_all(_WORN_OUT, clause) for clause in clauses):
        return None
    if not has(
        "<mood>|<vent>|不想|[都快要][不断废炸麻散瞎冒转睁]|[聊唠]|天气|心情|啊啊|唉|呜呜", said
    ) or is_all("<mood>(?<!..)", said):
        return None
    if set(find_people(said)) - {"娃", "孩子"}:
        return None
    glad = has(
        "(?<!不)(?<!不太)(?:开心|高兴|兴奋|爽|舒服|幸福)|不错|美|[天心][气情](?:真|很|挺|超)?好(?![差糟])",
        said,
    )
    return "sleepless" if "睡不着" in said else "cheer" if glad else "mood"
