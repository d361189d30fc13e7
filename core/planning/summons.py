"""Asking without a question: an order to show or tell what is kept, or the bare name of it."""

from core.chinese.names import find_people
from core.chinese.vocabulary import has, is_all, pattern
from core.chinese.words import words
from core.planning.own_traits import PORTRAIT

_DAYS = (
    r"(?:[今明后昨前本这上下去个周月天日号份末年早晚午每儿两几半\d一二三四五六七八九十]"
    r"|星期|礼拜|最近|过去|季度|学期|假期|阵子|段时间)"
)
_BYGONE = r"^(?:我|咱们?)?的?(?:昨|前[天晚几两]|上个?(?:周|月|星期|礼拜)|最近|过去|去年|刚才)"
_RECORDS = (
    r"<agenda>|(?:[过了的做买办]|没.)的?(?:那[几些].?)?<things>|记录|的会议?$|的(?:对话|聊天|话|经历)"
    r"|[记存说提]过?的$|(?:周|星期|礼拜|月|天)那些<things>$"
)
_DETAIL = r"密码|电话|号码|手机号|生日|地址|[卡账税学工单户编证]号|位置|邮箱|尺码|车牌|取件码"
_ADDRESSED = r"[帮给替跟和让]我|告诉我|我想(?:知道|回顾)|^你|麻烦|^请|咱"
_LATER = (
    r"[\d一-十两]点(?!东西|事)|分钟|小时|的时候|(?<![说讲])的话(?!$|[都再给])"
    r"|[到好完]了(?![些什啥哪的])|记得|^[让叫催](?!你)"
)
_RECOUNT = r"(?P<verb><recount>)(?:一?(?P=verb)|一?下|一遍|出来|来我?听听)"
_GATHER = r"(?P<verb><recount>|整理|统计|罗列|[盘拉拢唠]|(?<![检复审抽])[看瞅瞧查])"
_GATHERING = (
    rf"(?:<polite>|[都跟和]我?|给)*{_GATHER}"
    r"(?:一?(?P=verb)|一?下|一[遍眼份]|出来|(?:成|成?一?[个份张])(?:清单|单子|表)|(?<=汇总|盘点|罗列))(?:给我|看看|听听)?<particle>?"
)
_ON_THE_AGENDA = (
    r"(?:[要得该需待]|必须)(?:提交|参加|<errand>|[开见上吃赶考])的|(?:到期|截止|过期|<finish>)的"
    r"|(?:<said>|记|存)[过了到]?的|的(?:<agenda>|事[情儿]?|会议?|课|记录|ddl|开销)都?$"
)


def summons(said: str) -> tuple[str, float] | None:
    """The rule by which a normalised text calls something up, and how sure that is."""
    said = said.rstrip("。!. ")
    if _own_portrait(said) or _verb_last(said) or _gathered(said) or _dug_out(said):
        return "show_me", 0.9
    if _presumed_kept(said):
        return "presumed_kept", 0.75
    if confidence := _verb_first(said):
        return "show_me", confidence
    if confidence := _bare_topic(said):
        return "bare_topic", confidence
    return None


def _gathered(said: str) -> bool:
    """A verb of showing, first or last, over what a period holds: 本月要付的款理一理."""
    found = pattern(rf"^{_GATHERING}|{_GATHERING.replace('verb', 'last')}$").search(said)
    if not found:
        return False
    wanted = pattern("^<polite>*把?").sub("", said[: found.start()] + said[found.end() :]).strip(", ")
    period = pattern(rf"我?(?:{_DAYS}{{2,}}|<upcoming>)").match(wanted)
    # 周五把要交的表整理一下 names when to do it, and 整理一下明天要带的行李 is done by hand.
    if not period or "的" not in wanted or has(rf"{_LATER}|[把,]|<edit>|[跟和给向][^我你的]{{1,4}}$", wanted):
        return False
    if has("(?:作业|报告|稿子?|方案)$", wanted) and has("^[看查过]", found[0]):
        return False
    return has(_ON_THE_AGENDA, wanted) or (has(_BYGONE, wanted) and has("[帮给替]我", said))


def _dug_out(said: str) -> bool:
    """Words once said or written, to be fetched now. With a time or a purpose it is the user's own task."""
    return is_all(
        r"<polite>*把?我?(?:<earlier>|<last_time>|那天)?我?(?:[跟给让]你)?(?:[写记存]下?|<said>|<said_word>)过?的"
        r"[^,]{1,12}?<polite>*[找翻调搜查]出来(?:给我|看看|一下|<particle>)*",
        said,
    ) and not has(
        rf"{_LATER}|[今明后][天晚早]|下个?[周月]|周.|星期|礼拜|[待等一]会|回头|有空|[要得]|存的", said
    )


def _presumed_kept(said: str) -> bool:
    """…我记过吧: it names a thing, gives no value for it, and expects Kept to have one."""
    found = pattern(
        r"([^,]{0,16}?),?我(?:<earlier>|应该|好像|是|有)*(?:(?:[让叫]你|在你这儿?)?[存记]|[跟和]你<said>|告诉)过你?"
        r"([^,]{0,14}?)[的了]?,?[对是]?吧"
    ).fullmatch(said)
    if not found:
        return False
    named = found[1] + found[2]
    return len(named) > 1 and (_is_noun_phrase(named) or _names_an_attribute(named))


def _names_an_attribute(said: str) -> bool:
    """Somebody's address or number, with no value and no verb."""
    found = pattern("(.{1,12})的(.{0,4}?)<attribute_use>?<attribute>").fullmatch(said)
    return found is not None and _is_noun_phrase(found[1]) and _is_noun_phrase(found[2])


def _is_noun_phrase(said: str) -> bool:
    if has(
        r"[\W\d]|[是在要得没不别了给把换改问发等接回打]|[今明后昨][天早晚]|周[一二三四五六日末]|<edit>", said
    ):
        return False
    for name in find_people(said):
        said = said.replace(name, "的")
    return all(
        word.tag.startswith(("n", "r", "s", "f", "j", "b", "q", "uj", "eng")) or word.text in ("的", "家")
        for word in words(said)
    )


def _own_portrait(said: str) -> bool:
    if has(PORTRAIT, said) and not has(rf"{_LATER}|{_DAYS}{{2,}}.*[去找]|[找请让叫][^你]|师", said):
        return True
    return has(
        r"(?:形容|描述|介绍|评价|点评|概括|概述|总结|分析|说说|讲讲|聊聊|谈谈|说一?下|讲一?下|猜猜)(?:一?下)?"
        r"(?:(?:你对)?我(?:这个?人|自己|的?<self_whole>|的(?:了解|认识|(?:个人)?情况)|吧|$)|你.{1,5}我)"
        r"|^<polite>*[给帮]我(?:[画做写来]一?[个份].{0,3}自我介绍|贴.{0,3}标签)"
        r"|^<polite>*把?我的<self_whole>+(?:啥的|什么的)?都?(?:[给跟]我)?<recount>"
        r"|^<polite>*把你.{2,8}我的?.{0,5}(?:说|讲|列|告诉)",
        said,
    ) or is_all("我的(?:个人|用户)?(?:档案|画像|资料|基本信息|<self_whole>)", said)


def _verb_first(said: str) -> float:
    """列一下…, 说说…, 帮我查查…"""
    opening = pattern(
        rf"(?:<polite>|[跟和]我)*(?:{_RECOUNT}|<show>|(?<=我想)问一?下(?=[^,]{{2,8}}的(?:{_DETAIL})$)"
        r"|(?P<look>(?P<seek><look>)(?:一下|下|(?P=seek))?)"
        rf"|(?P<digest>来[个份]|[做写出]一?[个份下](?=.*(?:总结|小结|回顾|复盘|盘点|[周日月]报)$)))"
    ).match(said)
    if not opening or has("<edit>(?![了过的好为]|$)|因为|[回打]个电话", said):
        return 0
    rest = said[opening.end() :].lstrip(",: ")
    addressed = has(_ADDRESSED, opening[0])
    dated = is_all(
        rf"我?的?{_DAYS}{{2,}}(?:的?(?:情况|总结|小结|回顾|复盘|盘点|[周日月]报))?<particle>?", rest
    )
    if opening["digest"]:
        return 0.75 * (dated and (addressed or opening["digest"][0] == "来"))
    personal = dated or has(
        rf"^我|^{_DAYS}{{2,}}.{{0,4}}的(?:情况|经历)|^关于|{_RECORDS}|(?:{_DETAIL}|这个?人)$", rest
    )
    if opening["look"] is None:
        telling = has("^(?:说|讲|聊|介绍)", opening["verb"] or "") and not has(f",|{_LATER}", rest)
        if addressed or personal or (telling and rest) or has("列|回顾|复盘|搜索|查[看询找]", opening[0]):
            return 0.9
    if addressed and (
        dated or (opening["seek"] in ("查", "找", "搜") and rest) or has("的$|<things>$", rest)
    ):
        return 0.7
    shown = dated or has(r"^[查找搜]|(?:<agenda>|的<things>|项目)$", said)
    return 0.75 * (personal and shown and not has("[做建加]", opening[0] + rest[:1]))


def _verb_last(said: str) -> bool:
    """…给我看看, …捋一捋, …发我."""
    handed = pattern(
        rf"(?:[都再你]|<polite>|[跟和]我)*(?:(?P<shown><shown>|给我(?:一下|下)?$)|{_RECOUNT}"
        r"|[给帮跟替让]我(?P<seek><look>|<recount>|翻|发)(?:一?(?P=seek))?|做个(?:总结|回顾|复盘))"
        r"(?:一?下|一遍|一眼|出来|给我|看|听|瞅|瞧|[个张份](?:单子|清单|表))*<particle>?$"
    ).search(said)
    if not handed:
        return False
    wanted = pattern("^<polite>*把?").sub("", said[: handed.start()]).rstrip(", ")
    if has(_LATER, wanted) or has("[跟和给向找对][^我你的]{1,4}$", wanted):
        return False
    addressed = has(_ADDRESSED, said) or bool(handed["shown"])
    if is_all(rf"我?的?{_DAYS}{{2,}}", wanted):
        return has(_BYGONE, wanted) or (has("[帮给跟替]我", said) and "发" not in handed[0])
    if addressed:
        return has(rf"{_RECORDS}|关于|的|{_DETAIL}|号|这个?人|<wh>", wanted)
    # With nobody addressed, it may be the user's own task: 周五把错题过一遍.
    timed_task = has(rf"^{_DAYS}{{2,}}[要得再把]", wanted)
    return not timed_task and (has(_RECORDS, wanted) or (has(_BYGONE, wanted) and "的" in wanted))


def _bare_topic(said: str) -> float:
    if has("^<upkeep>(?!人|方式|的).+的", said):
        return 0
    if is_all(
        r"[^是为改换设问给要发打记查存:\d]{1,8}(?:的?密码|的电话|的?(?:电话|手机)号码?"
        r"|的.{0,3}[卡账税证户]号|分机号?|座机号?|税号|户号|取件码|车牌号|(?:护照|身份证|社保|银行卡)号)",
        said,
    ) and not has("[今明后昨][天早晚]|点|周|忘|重置|等|接|回|删", said):
        return 0.6
    if _names_an_attribute(said):
        return 0.6
    whose = pattern("(.{1,6}?)的?(?:电话|手机号|地址)").fullmatch(said)
    if whose and find_people(whose[1]) == [whose[1]]:
        return 0.6
    if is_all(rf"我?又?(?:忘了|忘记|想不起来?|记不[得清]).{{1,8}}(?:{_DETAIL})了?", said) and not has(
        "[改换存记打回发给问填写设过]", said[3:]
    ):
        return 0.6
    if is_all("我(?:之前|上次)?[存记]过?的那.{2,7}", said) and not has("[在是了要]", said):
        return 0.6
    if is_all(r"(?:所有|全部)?(?:关于|有关).{1,10}的(?:所有|全部)?(?:<things>|一切)", said):
        return 0.75
    listed = (
        r"(?:(?:举行|到来|发生|到期|截止|[要待该没][做交买办]|[没未已]?完成"
        r"|新?(?:[做干说记提存加添建聊]|保存|记录|添加|创建|录入|发生)到?[过了下]?)的|购物|工作|截止"
        r"|到期|重要|新增|待交)"
    )
    scope = rf"(?:我|的|那天|当前|最新|所有|全部|<upcoming>|{_DAYS})*"
    if is_all(
        rf"{scope}{listed}?(?:<agenda>{{1,2}}|(?<=[的增])(?:<things>|经历|课表|排班|会议)|ddl)(?:是|有)?",
        said,
    ) and has(rf"的|待办|清单|日程|事项|新增|ddl|<upcoming>|^{_DAYS}{{2,}}(?:安排|行程|计划)$", said):
        return 0.75
    return 0.75 * (has(_BYGONE, said) and is_all(f"{scope}(?:回顾|总结|复盘|盘点)", said))
