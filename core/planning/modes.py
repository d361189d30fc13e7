"""How a question's period bears on what is asked: said, noted, done, planned or due in it."""

from datetime import datetime

from core.chinese.vocabulary import blank, has
from core.model.plan import TemporalMode
from core.model.times import Period
from core.planning.focus import Focus

PAST = (
    r"[一-鿿](?<![到为除])[了过](?![ ?]*$)|(?:[嘛啥么哪儿里谁]|地方).{0,2}了|<finish>[了的]|已经?<finish>"
    r"|总结|复盘|盘点|<happened>|(?<![要想得该没未待])[做干去见吃买]的|([^有])没\1"
)
UNDONE = r"(?:(?<!有)没有?|未|尚未)(?:来得及)?(?:<errand>|<finish>)"
NOTIFIED = r"提醒(?:[了过]我?|我[了过])|(?:发|收到|来)[了过]?.{0,3}(?:提醒|通知)"
_NOTED = (
    r"<created>|记.?(?:什么|啥|哪些)|记没记|[记存加录](?:了|过)?(?:些|点)?(?:几|多少)[条项]"
    r"|(?:[写添设定建存留][了过的下]|新).{0,4}(?:备忘|笔记|便签|待办|提醒|闹钟)"
    r"|[丢塞扔放甩](?:进来|给你)|[丢塞扔放甩存搁记][到在进]?你[这那]"
    r"|[往在朝]你[这那](?:儿|里|边)?都?(?!<said>|<said_word>|发)[一-鿿]{1,2}[了过的]"
)
_NOT_NOTING = (
    r"(?:聊天|运动|消费|看病|跑步|就诊)记录|[参增追]加|加[了过].{0,4}(?:[班油]|微信|好友)"
    r"|存[了过].{0,3}[钱款]"
    r"|登记[了过]?(?:结婚|入住)|忘记|[日书笔]记(?=[了过的])"
)
_SPOKEN = (
    r"<said_word>|<said>(?:[了过的起]|些|啥|什么|得?最多|到)|[我□是]说[要想]|发[了过]?.{0,3}消息|对话"
    r"|(?:怎么|咋|如何)(?:说|评价|形容)|([说提讲聊])没\1|(?:有没有|是不是|老|总|一直在?)[说提讲聊]"
    r"|[跟和对向给]你(?![记存])[一-鿿]{1,2}(?:[了过的]|啥|什么|些)"
)
_DUE = (
    r"<due>|(?:[要得该]|必须).{0,3}(?:交|缴)|(?:[前内].{0,6}|必须|一定要|一定得)(?:<finish>|[要得]做)"
    r"|没[交缴付]|(?:[要得]|必须).完|应[交缴付还]|非.{0,2}[交缴付还完].?不可|[要得该]结(?![婚束])"
    r"|(?:让|叫|催|要求|通知)着?[我咱你]?们?□*(?:之?前)?[上提补]?[交缴](?![了过警给通])"
)
_ARRANGED = r"(?<![搞决敲预签])[排约定订][了过好]|安排的|计划的|原定|本来"


def temporal_mode(
    said: str, period: Period | None, now: datetime, focus: Focus, *, listing: bool
) -> TemporalMode:
    """`said` has its period covered. The verb decides; a noun such as 活动 counts only where none does."""
    if period is None and not listing:
        return "OCCURRED_IN" if focus.form in ("last_time", "count") else "AMBIGUOUS"
    over = period is not None and period.end <= now
    ahead = period is not None and period.start > now
    if not ahead:
        if has(NOTIFIED, said):
            return "MENTIONED_IN"
        if has(_NOTED, blank(_NOT_NOTING, said, "_")):
            return "CREATED_IN"
        if has(_SPOKEN, blank("听说|小说|说明|提交|提醒|问题|说说|讲讲|聊聊|说道|讲座|提前", said, "_")):
            return "MENTIONED_IN"
    duties = blank("交[代流接通往换]|(?<=[交缴])没[交缴]" + "|没[交缴付]" * (over or not period), said, "_")
    if has(_DUE, duties) or (not over and has("(?:前|以内).*[要得该].*<finish>", focus.text)):
        return "DUE_IN"
    undone = has(UNDONE, blank(r"(.)没\1", said))
    done = has(PAST, blank(f"{_ARRANGED}|过一[下遍]|过过|[满空]了", said, "_")) and not (ahead or undone)
    if done and period and (has("<finish>|<happened>|[做干办]了", said) or not has(_ARRANGED, said)):
        digest = has("总结|复盘|盘点", said) and has("<agenda>", said) and not over
        return "PLANNED_IN" if digest else "OCCURRED_IN"
    if has(f"<agenda>|打算|{_ARRANGED}", said) and not has("参加[了过]|<happened>", said):
        return "PLANNED_IN"
    if has("<promise>", said) and not ahead and period:
        return "AMBIGUOUS"
    if ahead or undone:
        return "PLANNED_IN"
    if period is None and (focus.topic or has("<wish>", said)) and focus.form != "count":
        return "AMBIGUOUS"
    if done or focus.form == "count" or (over and has("[做干忙去见吃玩买弄整搞]|在哪", said)):
        return "OCCURRED_IN"
    if has("<planned>|<upcoming>|要|得|该|还剩", said) and not over:
        return "PLANNED_IN"
    if period and not over and has("有|几点|什么时候|[干做去]", said):
        return "PLANNED_IN"
    return "OCCURRED_IN" if over and (has("有", said) or focus.topic) else "AMBIGUOUS"
