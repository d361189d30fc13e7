"""Questions about the world, as against questions about the user's own life."""

from core.chinese.lexicon import kin_terms
from core.chinese.names import find_people
from core.chinese.vocabulary import blank, has, pattern
from core.chinese.words import words
from core.planning.people import all_people

NEEDS_NO_MEMORY = (
    r"^(?:请问|你知道)?(?:现在|今天|明天)是?(?:几点钟?|几月几[号日]"
    r"|几号|(?:周|星期|礼拜)几|农历[几多初].?)<particle>*吗?\W*$"
    r"|^(?:<polite>|算一?[下算])*[\d一二两三四五六七八九十百千.]+ ?"
    r"(?:[-+*/×÷加减乘除]以? ?[\d一二两三四五六七八九十百千.]+ ?)+(?:等于"
    r"|是|=|得)(?:几|多少|\?)"
    r"|^\w{1,2}(?:公[里顷]|英[里尺寸]|公?斤|磅|亩|两|升|盎司)(?:是|等于|有)(?:多少|几)"
    r"|^<polite>*(?:翻译|解释|科普)一?下(?!.*(?:合同|文件|给))|^(?:帮我|请)把.{1,20}翻译成"
    r"|\d ?.{0,3}(?:是|等于|合|换算成|折合)多少(?:[摄华]氏度|公里|英[里尺寸]|公?斤|千?克|磅|毫升|厘米"
    r"|平方?米|人民币|美元)"
    r"|^一(?:年|天|周|小时)有(?:多少|几)[天个周秒分]|^今天是(?:什么|啥)(?:节日|节气)"
    r"|^<polite>*教教?我(?![家的们妈爸儿女孩弟妹])[^,的]{2,12}$"
    r"|^(?:你|请|能)*[帮给替]我(?:写|编|想|起|取|润色)一?[个段句篇首条几下].{0,12}<composition>"
)
_PERSONAL = r"我(?!国)|咱|来着|记(?!忆)|说过|提过|上次|上回|那[个家本位台]|家里|公司|单位"
_OWN_HISTORY = (
    r"当初|当时|那会儿|那时|那次|原先|^(?:之前|以前|先前|后来|最后)|(?:为什么|为啥)没?(?:决定|放弃|选了)"
)
_NOT_ABOUT_ME = (
    r"告诉我|[帮给教跟]我|我想(?:知道|问)|我(?=应?该?(?:怎么|怎样|如何|咋)样?(?:才|提高|改善|克服))"
    r"|^我(?=.{1,8}(?:怎么|咋)办)"
)
_AS_KEEPER = (
    r"记|存|知道|晓得|了解|认识|清楚|懂|提醒|叫|通知|说|看|查|找|告诉|[帮给跟对]我|印象|[眼心][里中]"
    r"|那[儿里]?有|这[儿里]?有|我(?!很?烦)|列|讲|有没有|安排|<agenda>|会议"
)
_ANY_CHILD = frozenset({"孩子", "小孩", "宝宝", "娃", "婴儿", "老人"})
_DATED = r"[今明昨前后][天晚早儿]|[上下这本]个?(?:周|月|星期|礼拜)|周[一二三四五六日末]|最近|\d[月号]"
_FACTS = (
    r"^(?:猫|狗|孕妇|老人|小孩|婴儿|高血压|糖尿病|感冒|空腹|隔夜|哺乳期|怀孕|痛风).{0,6}(?:能|可以)"
    r"|^.{1,3}节是(?:哪|几|什么)|<world>|^你(?:觉得|认为|怎么看)|^.{0,4}(?:中国|世界)"
    r"|[英日韩法德俄][语文]该?要?(?:怎么|咋|是什么|是啥)|[和跟与].{1,10}(?:差在哪|差别|不同在哪|差异)"
    r"|^从?.{2,4}[到离].{2,8}(?:多远|多久|几个?小时|多少公里)"
)
_ADVICE = (
    r"<how_to>|(?:怎么|怎样|咋)(?!样|联系|去|走|说|了|安排|称呼|收费|没|还|不|过)[一-鿿a-z]"
    r"|[和跟与].{1,8}(?:哪个|哪种|谁)[更比最]?[^是在的]{1,4}$|需要签证|[煮蒸炖烤泡焯腌煎].{0,3}"
    r"(?:多久|几分钟|多长时间)"
    r"|多久.{1,2}一次|(?:一般|通常)(?:要|需要|是|有)?(?:多|几)|包括哪些|(?:能不能|可不可以|能"
    r"|可以)一起[吃喝用]"
    r"|(?:什么|啥|哪些|哪[里儿]).{0,6}(?:合适|划算|值得|好玩|最好|好)(?:呢|啊|呀|\W)*$|有(?:什么"
    r"|啥)好的?.{0,2}[法招]"
    r"|^[^,]{2,8}(?:会不会|对.{1,4}(?:好|有害|有用)[吗不])|[前后时]要不要|几个?(?:月|岁)(?:可以|能|开始)"
    r"|^(?:正常|标准|法定)|最[长短]多久|(?:什么|啥)时候.{1,4}最|有(?:什么|啥)好[玩吃看逛听]"
    r"|^为(?:什么|啥)|适合.{0,5}(?:什么|啥|哪)|^[a-z]{2,12} ?是(?:什么|啥)\W*$"
)
_REPORTED = (
    r"(?<!^你)说|推荐[的过]|的<how_to>|^(?!为).*(?<!怎么[形来])(?<![是成])"
    r"(?<!好[玩吃看逛听])[了的][ ?]*$|[了过](?:什么|啥|哪)|<agenda>|<due>"
)


def worldly(said: str, text: str, *, ordered: bool) -> tuple[str, float] | None:
    """The rule by which a question is no personal one. An `ordered` one came as 讲讲… or 介绍一下…"""
    if has("^你(?:觉得|认为|说)我(?:该|应该|要不要|是不是该)", said):
        return "opinion", 0.9
    if has("^你(?![们])", said) and not has(_AS_KEEPER, said):
        return "about_kept", 0.75
    people = set(find_people(text)) - _ANY_CHILD
    if has(_PERSONAL, blank(_NOT_ABOUT_ME, said)) or people & kin_terms():
        return None
    if has(_OWN_HISTORY, said) and not has("<world>|古人|古代", said):
        return None
    if has(_FACTS, said) or _of_a_landmark(said):
        return "world_knowledge", 0.75
    if has(_DATED, said) and not has(
        "(?:什么|啥|哪).{0,4}好(?:呢|啊|\\W)*$|适合|推荐(?![的过了])|怎么办|咋办|怎么(?:缓解|调理|改善)", said
    ):
        return None
    if names_an_acquaintance(text):
        return None
    impersonal = not people or (has("<how_to>", said) and not text.startswith(tuple(people)))
    if has(_ADVICE, said) and not has(_REPORTED, said) and impersonal:
        return "advice", 0.55
    told = pattern("(?:<polite>|跟我)*(?:讲讲|讲一?下|介绍一?下|科普)(.{2,10})").fullmatch(said)
    if ordered and told and not people and not has("<things>|<agenda>|这个?人|你|关于", told[1]):
        return "advice", 0.55
    return None


def names_an_acquaintance(text: str) -> bool:
    """It opens with a full name that the dictionary lacks, as it does not lack the famous."""
    return any(start == 0 and end == 3 and len(words(text[:end])) > 1 for start, end in all_people(text))


def _of_a_landmark(said: str) -> bool:
    """黄河有多长, 泰山多高: the measure of something on the map."""
    measured = pattern(r"(.{2,5}?)有?多[长高大深宽]\W*").fullmatch(said)
    return measured is not None and [word.tag for word in words(measured[1])] == ["ns"]
