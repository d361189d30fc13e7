"""Constructions in which a question word asks Kept nothing."""

from core.chinese.names import people_spans
from core.chinese.vocabulary import blank, has, is_all, pattern

TO_DO = ("something_or_other", "to_find_out")
"""The constructions that name a thing to do. The others tell something."""

_ASKS = r"哪几|<wh>|几|(?P<either>[^不没])[不没](?P=either)"
_OUTRIGHT = r"(?:[?吗]|来着)\W*$"
_KIN = "[爸妈爹娘哥姐弟妹爷奶姥舅姑姨叔婶嫂儿女老媳婆公岳师外闺同朋室]"
"""How a word begins that makes 我 into "my"."""
_TO_KEPT = f"[帮替]我(?!{_KIN})|给我(?!{_KIN})|告诉我|你(?!先?别管)|请问|想问|问一?下我"

_RAN_OUT = "(?:剩|[用吃喝贴写抽烧][完光]|见底|空[了的]|没[钱电油气墨纸]?了|说没就没|找不[着到]了)"
_GRUMBLE = (
    f"(?:怎么|咋)(?:[^,]{{2,4}}?(?=又))?(?:就|又|只|老是?|这么快就?)[^,]{{0,4}}?{_RAN_OUT}"
    f"|又[让被叫]谁给?{_RAN_OUT}"
    f"|{_RAN_OUT}.*(?:(?:咋|怎么)不早说|这还(?:咋|怎么)|可(?:咋整|咋办|怎么办)|谁这么|谁[用吃喝]完)"
)
_WHICHEVER = (
    "谁[^是欠]谁(?=[^的了]{2})|(?P<verb>[^有是了])(?:啥|什么)(?P=verb)(?:啊|呀|嘛|$)"
    "|(?:啥|什么)(?:毛病|问题|事儿?)[都也]?没有,|哪[个种家][^,]{2,5}都(?:不|[^,]{1,2}过了,)"
    "|有(?:什么|啥)事儿?就|不知道为(?:什么|啥),|别管(?:几|<wh>)|不定(?:什么|啥)时候|那个谁的.*(?:就是|定在)"
)
_SOME_DAY = (
    "^(?:(?:找|等|看)?哪个(?:周末|假期|晚上|下午|周[六日])(?:有空|得空|天气好)?(?=[带陪约请去])(?!.*[的了])"
    "|找个(?:周末|假期|时间|机会)去哪[儿里]?)"
    r"(?:[带陪约请].{1,6}[去来到吃]|.*(?:.个|一[趟下次回]|([逛玩转看走])\1))"
    "(?!.*(?:[的了过好]|合适|方便|体检|复[查诊]|医院|看病|考试)$)"
)
_IDLE = {"grumble": _GRUMBLE, "whichever": _WHICHEVER, "some_day": _SOME_DAY}

_TITLE = "(?:[书片剧歌课]名|课程名|标题|题目|选题|主题|推荐|[要想][看读听]):[^,]*$"
_FOUND_OUT = (
    "(?:定下来|[想算说定问谈]好|商量好|[弄搞问想查](?:明白|清楚)|想起来|[试问查算]出来"
    "|[比试问]过|[查问找]到|[定变改])了"
    "|记一?下|别(?:弄|搞|记)[混错]|不用[找查问]了|你猜|还不知道吧|[写记]在?这[儿里]"
)
_NO_ANSWER = (
    f"{_ASKS}|[^,]还是|[没不呢吧么]$|[帮给诉]我|忘|不记得|想不起|[列查找念说看]|按.*排|确认|核对|我[要得想]"
    "|不对|[那这]个$"
)

_SETTLE = "(?:[拿决商敲确]?定|想好|说好|商量好?|谈[拢妥好]|合计|纠结|考虑)"
_UNDECIDED = (
    f"待定|未定|没有?(?:{_SETTLE}|谱|着落)|(?:回头|以后|改天|到时候?|过[两几]天|再)(?:[说讲议]|{_SETTLE})"
    f"|先不(?:{_SETTLE}|[管想排])了?|还在(?:{_SETTLE}|想|权衡)|容我.{{2,4}}"
)
_WAVERS = "(?:我|还|在|正|暂时|先)*(?:纠结|犹豫|定不[了下]来?|拿不[定准]|[不没](?:决定|想好)|待定:).{0,4}"

_SOMETHING = "(?:[买送带挑找想学捎备弄做寄]|踅摸|置办)(?:[点些]儿?|个)(?:什么|啥)(?!时候)(?P<rest>[^,]*)"
_RECALLS = (
    f"了|过(?![年节]|生日)|[说记算划该需还]|^<earlier>|<last_time>|^我(?!{_KIN})|我[要得想]|[让叫]我"
    "|[昨前]天|上个?[周月]|一般|平时"
)
_WEIGHS = r"(?:(?<!不)好|合适|划算|呢|啊|呀|(?<!才)行)\W*$"

_AHEAD = (
    "[明后][天日早晚儿]|大后天|今晚|晚[上点些]|下午|午休|睡前|[待等一]会儿?|回头|回[去家]|改天|有空|抽空"
    "|[周月年][末底初]|下个?[周月]|(?:周|星期|礼拜)[一二三四五六日天]|这周|下班"
)
_INQUIRY = (
    "(?P<verb>[盘列搜查看想算数理对比估加找翻捋问弄搞]|总结|统计|核对|检查|确认|整理|比较|复盘|交代)"
    "(?:一?(?P=verb)|一?下|一眼|清楚|明白|出)|核实|(?<=我要)汇报"
)
_BY_HAND = "(?P<verb>[称量测尝闻摸套])(?:一?(?P=verb)|一下)|(?:观察|留意|打听|请教)(?![的了过])"
_RESOLVED = "(?:.我|^)(?:自己|要|得|打算|准备)|^我(?:自己|打算|准备)|[天早晚]得|想办法|^[让跟和找给][^我你]"


def unasked(said: str) -> str | None:
    """The construction by which a normalised text, for all its question words, is a statement."""
    said = said.rstrip("。!~ ")
    asking = list(pattern(_ASKS).finditer(blank("(?<=给)几", said)))
    if not asking or has(_OUTRIGHT, said):
        return None
    before, after = said[: asking[0].start()], said[asking[0].start() :]
    if _answered(before, after):
        return "answered"
    if has(_TO_KEPT, said):
        return None
    # A later clause may ask in earnest: 纸又用完了，上次在哪买的.
    for name, construction in _IDLE.items():
        found = pattern(construction).search(said)
        if found and asking[-1].start() < found.end() and not has("[查看]|[没不呢]$", said[found.end() :]):
            return name
    if len(asking) > 1 or has(",.*[没不呢]$", after):
        return None
    checks = {
        "undecided": _undecided,
        "passed_on": _passed_on,
        "something_or_other": _something_or_other,
        "to_find_out": _to_find_out,
    }
    return next((name for name, check in checks.items() if check(before, after)), None)


def _answered(before: str, after: str) -> bool:
    """谁去定下来了，是小林; 打印机怎么连：先按蓝键. Or it is only a title: 书名：你在哪."""
    asked = f"[^,:]*?(?:{_FOUND_OUT})[,:]|(?:怎么|如何|咋)[^,:]+:"
    told = pattern(f"(?:{asked})(?P<answer>.{{2,}})").fullmatch(after)
    if told and not has("[、或]", told["answer"]):
        return not has(_NO_ANSWER, told["answer"])
    return has(_TITLE, before)


def _undecided(before: str, after: str) -> bool:
    """婚礼在哪办还没定; but 还有什么没定 asks for a list."""
    if has("有$|[说提记]过|<earlier>", before) or has("^(?:哪些|哪[项样件条]|怎么还|咋还)|<things>", after):
        return False
    if is_all(_WAVERS, before):
        return len(after) > 3
    return bool(before) and not before.endswith("为") and has(f"^[^为].*(?:{_UNDECIDED})吧?$", after)


def _passed_on(before: str, after: str) -> bool:
    """房东问我几号搬: somebody asked, and the user does not ask in turn."""
    asked = pattern(
        "(?P<asker>[^,问]{1,6}?)(?:刚才?|又|打?来?电话来?)?(?:问|打听)(?:了(?=我)|(?![题卷诊的了]|过(?![年节])))"
        "(?P<lead>[^,]*)"
    ).fullmatch(before)
    if not asked or "," in after or has("[的是]$", asked["lead"]):
        return False
    # 老师问了我什么 asks for what was asked.
    if is_all("我?[了过]?些?", asked["lead"]) and has("^(?:什么|啥|哪些|几个)(?!时候)", after):
        return False
    asker = asked["asker"]
    return any(end == len(asker) for _, end in people_spans(asker)) or has("[官员方长]$", asker)


def _something_or_other(before: str, after: str) -> bool:
    """给奶奶买点什么补品: it says whom it is for, or what for, and does not ask what was meant."""
    found = pattern(_SOMETHING).search(before + after)
    if not found or found.start() > len(before) or has(_WEIGHS, after):
        return False
    lead = before[: found.start()].rpartition(",")[2]
    if has(_RECALLS, lead) or has("^.?[了的]$|^东西$|^(?:牌子|颜色|型号|样)", found["rest"]):
        return False
    if has("[当给来再去把垫].|带着", found["rest"]):
        return True
    # On a near day there is likely a plan already: 明天给孩子带点什么.
    planned = has("[要想]", lead) or (not found["rest"] and has("[今明后][天早晚]|周.", lead))
    return not planned and has("给.|随便$" + "|得$" * bool(found["rest"]), lead)


def _to_find_out(before: str, after: str) -> bool:
    """周六量量阳台有多宽: the question is the object of something that the user is to do."""
    if has(f"^问我{_KIN}", before):
        return not has("的|<attribute>|生日|电话", before)
    # 对账是哪天 asks about the task itself.
    if before.endswith("是") and not (before.endswith("到底是") or after.startswith("谁")):
        return False
    if verb := pattern(_BY_HAND).search(before):
        bygone = has("[了过的说]|<earlier>|<last_time>", before[: verb.end() + 1]) or "," in before
        return not bygone and (verb.end() < len(before) or len(after) > 3)
    if not (verb := pattern(_INQUIRY).search(before)):
        return False
    lead, between = before[: verb.start()], before[verb.end() :]
    if has("^[了过的]|.,", between) or (between == "," and not verb[0].endswith("清楚")):
        return False
    # 明天要核实什么 asks for the verb's own object.
    if has(",|[了过的]|[昨上][天周个]|^<earlier>", lead) or (not between and len(after) < 5):
        return False
    if has(_RESOLVED, lead):
        return True
    # What Kept could list at once is listed, whatever day is named: 明天看看我有什么安排.
    listed = has("<agenda>|<due>|<said>|<created>", between + after) or has("^我|[有做干]$", between)
    return has(f"^我?(?:{_AHEAD})", lead) and not (listed and not has("^(?:多少|谁)", after))
