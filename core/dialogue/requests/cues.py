"""The constructions by which people ask for a change. In a clause's masked text, □ covers each time."""

from pathlib import Path

from core.chinese.patterns import Vocabulary, read_yaml

VOCABULARY = Vocabulary(lambda: read_yaml(Path(__file__).with_name("words.yaml")))
cue = VOCABULARY.cue

_END = "(?:<particle>|[~ ])*$"
_LENGTH = "<amount>+ ?个?半?<unit>"

# What a message is.
QUESTION = cue(
    r"\?", f"[吗么]{_END}", "什么|啥(?!的)|哪[儿里个天些]?|几[点号]|周几|多少|是不是|有没有|怎么", "了没有?$"
)
NOT_ASKED = cue(
    "(?:[没那凭]|那个)(?:啥|什么)(?!时候)|(?:啥|什么|哪儿?|怎么)[也都]",
    "不?(?:知道|晓得)?(?:啥|什么)时候.{0,6}(?:不知道|不一定|没准|没定|再)",
    "(?:不知道|不晓得|说不[好准]|不管|忘了)[^,?]{0,4}(?:啥|什么|哪|几[点号]|多少|怎么)",
)
"""A question word that asks nothing."""
ASKS_OUTRIGHT = cue(r"\?", f"[吗么]{_END}", "了没有?$|来着")
SUPPOSING = cue("(?<!不)<supposing>")
HEDGE = cue("(?<!不)<hedge>(?!.*<remind>)")
POLITE = cue("能不能|可不可以|(?:能|可以)(?:帮|把|给|改|取消|删)|好吗|行吗|可以吗|什么的|没什么")
NEW_REMINDER = cue(
    "(?<![别不再用要甭])(?<!再来)(?:提醒一?下?我|[叫喊]我|记得(?!住)|别忘[了记]?|不要忘[了记]?|记着|记一下)"
    f"(?![的了]|(?:一[下声次])?□*(?:就[行好]|好不好|行不行)?{_END})"
)
"""What follows is the content of a new reminder, whatever verbs it has."""
ABOUT_A_REMINDER = cue("的?[那这][个条件笔].*(?:<remove>|改|不[用要])")
CONNECTIVE = cue("<connective>")
UNFINISHED_TASK = cue("^(?P<task>.{2,}?)(?:来不及|[做写弄搞办交]不完|没[做写弄搞办][完好])")
EXCUSE = cue("<excuse>")
ON_SECOND_THOUGHTS = cue("还是|要不|干脆")
IN_THE_WAY = cue("^[^□]{0,2}□+.{0,4}?(?:要|得|有|在)")
I_AM_BUSY = cue("(?:□+我|我□+).{0,2}(?:要|得|有|在)")
STILL_HAS_TO = cue("^我?(?:还[要得]|需要|[要得](?![不是了]))")
OBLIGED = cue("^(?:我|还|先|正|在|[要得])")
OBJECTION = cue("呢$|不了|不来|没法|不在|[人车]太?多|太..?了|堵|□+我(?:要|得|在|有|还)")
HINDRANCE = cue("<excuse>", "不了|不来|没法|不在|不开门|不上班|没人|约满|没号", "<hindrance>")
REQUEST_WORD = cue(
    "[了啦]|完毕|<done>|<remove>|<change>|<put_off>|<place_at>[到在]",
    "吧$|打开|[停歇跳催再缓关]|恢复|继续|接着|<needless>|往[前后]|[叫喊]我$",
)

# Where clauses end.
BREAK = cue(
    r"[,;!?。\n…~]+ *",
    r"(?<!\d)\.+ *",
    r"(?<=[^\x00-\x7f]) +(?=[^\x00-\x7f])",
    # Dictation has no commas: a particle ends a clause, and so does 了 before a fresh start.
    "(?<=[啦吧呢啊呀呗哈])(?!<particle>|$)(?<!酒吧|网吧)",
    "(?<=[^还给借找欠]了)(?=<opener>)",
    "(?<=[^到成在为至]了)(?=□+(?![□的]))",
    "(?<!□)(?=□+(?:再|还是)?(?:照常|照旧|恢复))(?<=[我了])",
    "(?<=[好完过]了)(?!一半)(?=.{2,}[了啦]$)",
    "(?<=[了啦])(?!一?[小大]?半)(?=[^,]{1,8}(?:也|还没|没).+)",
)
UNFINISHED = cue(
    "□的?(?:那一?[个场条件])(?:事[儿情]?|<entry>)?[啊呀呢]?$",
    "<change>[到成为至]$",
    "是$",
    "^(?!.*那[个条件]□).*(?<![再别用要])(?:提醒我|记得|别忘了)(?:一下)?<particle>?$",
)

# Which things, and which of their times.
ENTRY = cue("<entry>")
POINTER = cue("<pointer>")
EVERY = cue("<every>", "全(?![家麦程场国身面职脂天])(?<![安完齐]全)", "[两三]个|两[件样]|俩")
EVERYTHING = cue("(?:所有|全部)的?<entry>", "清空.{0,3}<entry>", "<entry>(?:全部|全都|统统)")
HOW_MANY = cue("(?P<count>[两俩三四])[个件样条]?事?都")
ORDINAL = cue(
    r"第(?P<number>[一二两三四五六七八九十\d]+)[个条项件]?",
    "最后一?[个条项件]",
    r"(?<![^ 、,和])(?P<digits>\d{1,2})(?![^ 、,和都])",
)
ORDINAL_RANGE = cue(
    r"第?(?P<first>\d{1,2}) ?[到至~-] ?第?(?P<last>\d{1,2})[个条项件]?",
    "前(?P<count>[两三四五\\d])[个条项件]",
)
OVERDUE = cue("(?:过期|逾期|过了时间)的")
TIME_NAMES_IT = cue("□ ?(?:的|那一?[个场条件])")
NAMES_BY_ITS_TIME = cue(TIME_NAMES_IT.source, "□.{0,3}的?<entry>")
NAMES_BY_TIME = cue("□的|(?:□|[那当]天).*<every>", "(?:所有|全部)的?<entry>")
FOR_GOOD = cue("<for_good>", "□[起开]|从□")
FROM_THEN = cue("从.{2,8}(?:起|开始)|[天周月号一二三四五六日](?:起(?![床来飞])|开始)")
AWAY = cue("出差|旅[游行]|不在|回老家|住院|[去到回].{1,8}[住玩待]")
A_NEAR_DAY = cue("(?:[今明后]天|[今明][晚早]|[这本下]个?(?:周|星期|礼拜))(?!.*(?:起|开始))")
THESE_DAYS = cue("这[两三四五几]天|这段时间")
UNDATED_STRETCH = cue("那一?个?(?:周|星期|礼拜|月)|那[几两]天|那段时间|那阵|期间")
PART_OF_THE_WEEK = cue(
    "(?<![这下本上])(?<![这下上]个)(?:(?P<weekend>周末|周六周?日|双休日)|工作日|上班日|周一到周五)"
)
THIS_TIME = cue("<this_time>")
NEXT_TIME = cue("<next_time>")
LENGTH = cue(_LENGTH)
FILLER = cue("<filler>")

# Nagging, and cycles.
CALM = cue("<dont>再?(?:一直|老是?|总是?)?催我?了?", "停止催促?")
NAG = cue(
    "(?:一直|不停地?|反复|使劲|多)(?:催|提醒)着?我?",
    "(?:催|提醒)我?直?到我?.{0,3}(?:完|好|为止).*",
    "催着我点?",
    "催到.{0,6}为止",
)
NAG_WORDS = cue("催|直到.*|为止|[没不].{1,3}就")
RESUME = cue(
    "resume|unpause|取消暂停|恢复(?:正常)?|重启|开回来",
    "(?:继续|接着|照常|照旧)(?:提醒|叫|喊|吧|$)",
    "(?:重新|再)(?:[给帮]我)?(?:开始|开启|打开|启用|开起来?|开开)",
    f"(?<=提醒)(?:再|该|可以|[给帮]我)*(?:打开|开启|开了)(?={_END})",
    "(?<=[给帮]我)(?:开开|开起来|续上)",
)
GO_ON = cue("继续|接着|照常|照旧|又?能.{1,3}了")
PAUSE = cue(
    "(?:暂停|(?<![a-z])(?:pause|hold)(?![a-z])) ?(?:一下|住)?",
    f"先(?:[给帮]我)?(?:缓一?缓|搁一?搁|[关停]个?(?={_LENGTH}|□)|[关停][了掉])",
    "先停(?:一?下|掉|了)?|先关[掉了]|先搁着|先放一?放|暂时?先?[停关]掉?",
    "[停歇]一?(?:阵[子儿]?|段时间|停|些日子)",
    f"[停歇]个?(?=□|{_LENGTH})",
    "(?:暂时|先|这阵子|这段时间|最近)都?先?<dont>再?<remind>我?",
)
FOR_A_WHILE = cue("最近|这阵|这段|这几天|一?阵子|一?段时间")
UNTIL = cue("[到至]□")
END = cue("[到至]?□+就?(?:停止?|结束|为止|截止|<dont>再?<remind>我?)了?", "只?<remind>我?到□")
ASKS_LEAVE_OF = cue("[跟向找给和].{1,8}请一?[次回天个]?假")
SKIP = cue("(?:跳过|略过|跳掉|skip ?)[去掉]?(?:一[次回])?", "[停歇免空少]一[次回]", "请一?[次回天个]?假")

# Times.
LEAD = cue(f"□+就?[再也先]?<remind>我?(?:一[下声次])?(?:就[行好])?{_END}", "提醒.*□")
LEAD_IS_ASKED = cue(f"提[前早]{_LENGTH}就?<remind>")
MOVES_A_DAY = cue("[改挪推调换延][到成至]|^把")
LEAD_WORDS = cue("[改换][成为到]|<remind>")
AGAIN = cue(
    "(?<![别不甭用要必])再来?(?:<remind>|说|讲|问|来|去?(?:看看|试试)(?=<particle>*$))(?:一?[下声次遍回]|我)*"
)
HOLD_ON = cue("<interjection>*(?:等一?下|等会儿?|等等)<particle>?")
LATER = cue("<later>儿?")
WAIT = cue(f"再?(?:等我?|过|睡|躺|给我|缓|歇|拖)个?(?=□|{_LENGTH})")
A_WHILE_LONGER = cue(f"^(?:那|还得|得|要)?再[^□来]{{1,2}}?个?{_LENGTH}{_END}")
LATE_AFTER_ALL = cue("□+才能?(?:到|来|开始?|起飞|发车)")
DO_THEN = cue("□+(?:吧|回[来去家])?(?:才能?|再)去?(?P<deed>[^吧])")
WILL_DO = cue(
    "^(?P<topic>[^□]*)□+(?:一早|一定要?|回[去来家]|有空|抽空|在[^□]{1,4}[上里])?"
    "去?(?!开始|起$)(?P<deed>[^□吧]{1,2}?)(?:一下|[他她])?吧?$"
)
IS_AT = cue(f"^(?P<topic>[^□是]{{2,}}?)(?:还|应该|其实)?是□+的?{_END}")
THAT_ONE_THEN = cue(f"^(?P<topic>[^□]{{2,10}})那[个条件]事?儿?□+<remind>我{_END}")
NOT_YET = cue(f"^我?还没(?:有|来得及)?(?P<deed>.)??{_END}")
REMIND_ME = cue(f"<remind>(?:一?[下声次]|我)*(?:就[行好])?{_END}")
_A_LITTLE = "(?:一下|下(?![下午周个月班半旬]|星期|礼拜))?"
"""The 下 of 改下周三 belongs to the time."""
MOVE_TO = cue(
    f"(?!改明儿[^,吧]{{4}})(?:[往向][前后])?(?P<plainly><change>){_A_LITTLE}了?"
    "(?:时间)?(?: ?to| ?[到成为在至去回作])?了?[ :]*",
    "<place_at>[到在]了?",
)
MOVE_BY = cue(
    f"再?(?:[往向朝][前后][头面边]?儿?[给再]?[推挪延移调改拖提错顺放赶搁]?一?|<put_off>)"
    f"个?了?个? ?(?={_LENGTH})"
)
HOW_EARLY = cue(f"(?:提[前早]|[早晚迟])个?{_LENGTH}(?!钟)(?:左右)?(?P<next>[一-鿿]+)")
"""With a verb next, it says how early or late that is done: 提前半小时到."""
LATENESS = cue("比.{1,6}[早晚迟]|延误|晚点了")
MOVE_SOMEWHEN = cue(
    "[改换调](?:一?下|个)时间|时间[改换调变](?:一?下|了)|改期了?|改[签约]了(?!.)|改天(?:吧|再.)",
    f"(?:推迟|延期|延后|改)(?:一?下|了|改){_END}",
)
RATHER = cue("(?:还是|要不|不如|干脆)(?=□)")
NOT_UNTIL = cue(f"(?:得|只能|要)(?:等到?|到)?(?=□+(?:才.{{0,4}}|再.{{1,2}})?{_END})")
UNABLE = cue("(?P<deed>[^□])不[了成]了?")
AFTER_THE_TIME = cue("提醒我?|叫我|再.*")
BY_REQUEST = cue("把|帮我|<entry>")

MAY_BE_A_MOVE = cue("<change>[到成为至了]|改[签期约]|[^□]不[了成]|不在|缺货|才能|[约排订]满|没号")
"""Beside a time to come, it may be news that something which Kept has is off until then."""

# Corrections and content.
MISTAKE = cue("<mistake>[了啦]?", "^不(?=[, ])")
SLIP = cue("(?:<interjection>|<mistake>|不行|不|了|还是|是)*(?:<mistake>|不)(?:还是|是|改[到成]?)?")
_NUMBER = r"[\d零一二两三四五六七八九十]{1,3}"
DAY = cue(f"(?:[这下]个?)?(?:周|星期|礼拜)[一二三四五六日天]|大?[今明后]天|(?:{_NUMBER}月)?{_NUMBER}[号日]")
PART_OF_DAY = cue("[上中下]午|[早晚]上|傍晚")
CLOCK = cue(f"{_NUMBER}点(?:半|钟|[一三]刻|{_NUMBER}(?![点\\d一二三四五六七八九十])分?)?")
ONE_TIME = cue(f"(?=.)(?:{DAY.source})?(?:{PART_OF_DAY.source})?(?:{CLOCK.source})?")
RIGHT_ONE = cue("(?<!不)(?:应该是|我是说|我说的是|其实是|而是|还是|是|应该|要)")
NOT_BUT = cue("不是(?P<old>[^,]+?)[, ]*(?:而是|应该是|是)(?P<new>[^,]+)")
BUT_NOT = cue("(?<!不)是(?P<new>[^,]+?)[, ]*不是(?P<old>[^,]+)")
REWRITE = cue("(?:改|换|更改|修改)一?下?[成为作]", "改(?=[买带取拿吃去给])", "^换(?=[他她].{0,3}[来去])")
DENIED = cue("(?:没有?|不用?|别|不要)$")
ADD = cue("^(?:再|还要|还得|顺便|另外)(?:加上|加|添)(?:一?个|一?下)?", "^加上", "^补充一?下?[:,]?")
AND_ALSO = cue("^(?:哦|对了)?还有个?")

SAID_BEFORE = cue(
    "[说讲记设提]过?[没了]有?[没吗啊呀]|[说讲记设]过没|(?P<verb>[说讲记设])没(?P=verb)",
    "(?:有没有|是不是).{0,4}[说讲记设]",
    "再说一[遍次回]|怕你[忘没]",
)
LEAVE_IT_AS_IT_WAS = cue(
    f"(?:<regret>|[, ]|那)*(?:还是)?(?:[不别]要?[改挪]了|按?照?原来的(?:时间)?|照旧){_END}"
)
NOT_AFTER_ALL = cue("还没|其实没|没.{1,6}呢|没[^,]{1,2}[完成好上]")
STILL_UNDONE = cue(f"(?P<thing>[^,]{{2,}})还没有?(?:来得及)?去?(?P<deed>.){_END}")
NOT_YET_DONE = cue("没有?(?:来得及)?去?(?P<deed>.)")
BY_ITS_VERB = cue(
    "(?P<verb>[^ □])(?:东西|啥|什么)?的? *(?:[那这]一?[个条件]|<entry>|事)", "(?P<deed>[^ □])东西"
)

ADD_A_TIME = cue(f"^(?:再|还要|另外)?(?:加上?|添)(?:一?[个次遍])?□+的?(?:<entry>)?{_END}")
DETAIL = cue(
    "^(?P<opening>(?:那天|到时候?|去的时候)?(?:还?要|还?得|记得|别忘了)?)(?:带(?![好上过]?[了啦])|地点|地址)"
)
AS_WELL = cue("再|也")
ALARM = cue("闹[钟铃]|倒?计时")
WAKE = cue("[叫喊]醒?我")

# Cancelling.
CANCEL = cue(
    "(?![抹销撤]了[^吧啊呀哈呗我, ])<remove>掉?了?",
    f"<dont>你?再?(?:给我|帮我)?(?:<remind>我?|(?:记着?|管它?|惦记着?|操心|理它?)(?={_END}))了?",
    "<switch_off>(?=.*<entry>)",
    f"(?<![告分区离识])(?:<needless>|免)[了啦]{_END}",
    "当我没说",
    "不用我[管去做弄]?了",
)
KEEP_AFTER_ALL = cue(f"^(?:那|算了)?还是(?:先|给我)?(?:留着|保留){_END}")
KEEP = cue(
    "(?<!能)(?!(?<=[走搬拿跑干提挪爬骑])不动)(?:<needless>|不能|不许|不(?!能|可以)|没)(?:给我|帮我|把.{1,8})?(?:<remove>|改|动)[了掉]?",
    "(?:加|找|弄)回来",
    KEEP_AFTER_ALL.source,
    "不是(?:说|要)?(?:不要|<remove>)了?",
    "没(?:说|[让叫]你)要?(?:把.{1,8})?<remove>",
    "不用?变$",
)
DELETES_A_WEEKDAY = cue(
    "^(?!.*[这本下上]个?(?:周|星期|礼拜))(?=.*删).*(?:周|星期|礼拜)[一二三四五六日天][^的]{0,5}的"
)
KEPTS_VERB_AS_A_DEED = cue(f"(?P<not><needless>|不)?(?P<deed>[改删催]|取消)<aspect>{_END}")
REMOVE = cue("<remove>")
SWITCH_OFF = cue("<switch_off>")
STILL_STOCKED = cue(f"(?:家里|原来|其实|冰箱里)还有(?:好多|很多|不少|的)?{_END}")
LEAVE_THE_REST = cue("(?:别的|其[他它余]的?)都?先?<needless>[管理]")
VERDICT = cue("再也|下[次回]|别再")
FORGET_IT = cue("算了|罢了|拉倒")
CALLED_OFF = cue("<called_off>")
WONT = cue("(?:(?P<need><needless>)|不想|不打算|不准备|不)再?(?:去(?=[^了啦]))?(?P<deed>[^了啦的人及])")
CANNOT = cue("(?P<deed>[去开来做办上])不[了成]")
NOW_SO = cue("<aspect>|不用|甭")
IS_NEWS = cue(f"<aspect>{_END}", "<change>[到成为]?了")
ERRAND = cue("□(?![□的那这都全所 ])", "[要得该想]去?(?:把|<remove>)")

# Finishing.
DONE = cue("<done>", "[弄搞办做干整][好完妥掉过]", "处理[好完掉过]", "结束(?=了)")
NOT_STRUCK = cue("[划勾]了(?=[一-鿿])(?!<particle>|<opener>|它|[那这]|就[行好]|谢)", "[被遭].{0,5}划了")
"""With an object, or in the passive, it is rowing or a scratch."""
DISMAY = cue("^(?:完了)+$")
STRIKE = cue("<strike>")
SAID_DONE = cue("<aspect>|已|<strike>", f"<done>(?: ?[✅✔👌].?)?{_END}")
AWAKE = cue(f"^(?:我|已经|早就?)*(?:(?:起来?|起床|醒)<aspect>)+{_END}")
ON_IT = cue(f"(?:(?:我|已经)*(?:正?在[^家□]{{1,2}}?着?[了呢]|(?:马上|这就)去?[弄做办写去]))+{_END}")
HANDED_OVER = cue(f"给[^我了]{{1,4}}<aspect>{_END}")
ALL_GOOD = cue("(?:[好完妥齐成行有]|可以|ok)<aspect>", "(?:ok|✅|✔️?|👌)$")
HAPPENED = cue(
    "<result>*<aspect>",
    f"(?:完毕|[好完过清齐妥讫]){_END}",
    "已经?",
    "完(?!全|整|美)",
    "(?<![不经路难错度超太])过(?![敏期年节来去夜滤不])",
)
PARTLY = cue("差一?点儿?就?.[完好]", "了一?[小大]?半(?!个|天|小时|斤)")
NOT_BY_ME = cue("^(?:可是?|但是?|就)?我(?:自己|的)?还没(?P<deed>.)?")
AT_LAST = cue("总算|终于|已经")
MEANT_TO = cue("^[^没]*(?:就想|本来|一直想|早就?该)[^没]*$")
FOR_NOW = cue("先|暂时")
ALREADY = cue("已|提前|早就")
RAN_OUT = cue("<ran_out>")
EXCEPT = cue("除了(?P<spared>.+?)(?=[以之]外|其[他它余]|别的|剩下|都|,|$)", "[就只][差剩](?P<left>[^,]+)")
OTHERS = cue(
    "(?<![给跟和向找让去到])<others>(?!.{0,3}(?:帮|替)|给|说|通知|把)",
    "(?<![给跟和向找让去到])[老小].家(?=的)",
    "(?<=说)[他她]家?的",
)
HEARSAY = cue("<others>(?:那[儿边里]|家|小区|单位|的)[^把我]*<remove>了(?!吧)")
TOWARD_ME = cue("[给还找跟向]了?我(?!们|自己)")
OWED_TO_ME = cue("[给还找跟向欠]了?我(?!们|自己|[爸妈哥姐弟妹儿女老])|催|借给|[问找管跟].*要|[他她]说")
FOR_MYSELF = cue("给我?自己")
AN_AGENT = cue("<others>|[甲乙对厂院校]方|客户|公司|单位|学校|领导|老板|老师|医生|那边")
SENDS_WORD = cue("(?:[打来]个?电话|发个?(?:消息|微信|短信))(?:过?来)?说?")
BRINGS_NEWS = cue("(?:刚|来电话|打电话|发消息|来|了)*(?:说|通知|讲)(?![过了完好])")
ON_MY_BEHALF = cue("(?:已经|也)?(?:把|帮|替|给|说|那边|那儿|来|打电话|.{0,3}回来)")

_REGRET = "(?:<regret>|<mistake>|<particle>|[, ])*"
_JUST_THAT = "(?:(?:<pointer>|上一步)的?(?:那[条个步]|操作|修改|取消)?)?"
UNDO = cue(
    f"(?:{_REGRET}|.{{0,12}}[, 了啊呀呢](?<!去.{{3}}了))你?(?:还是|快|先|请|帮我|给我)*把?{_JUST_THAT}"
    f"(?:<undo> ?)+(?:一下|掉)?{_JUST_THAT}",
    f"{_REGRET}(?:(?:[删点按划]|取消)错了{_REGRET}(?:恢复|<undo>)?(?:一下)?|还是[改弄加]回[去来]|[改弄]回[去来]|[别不]取消了)",
    f"{_REGRET}(?<=不是)(?:让你|叫你|要你?)?(?:改|删|取消)(?![到成为除掉])"
    r"[^,!的\d天周点号]{2,8}(?:[,! ]+是(?![改删]|取消).+)?",
    f"{_REGRET}恢复(?:<pointer>的?(?:那[条个]|[删取].{{0,4}})?|回来)",
)
"""A whole message that takes the last change back."""

_WRAPPING = cue("^(?:<interjection>|[, ])+(?=.)", "(?<=.)(?:[吧啊呀哈哦喔呗!?.。~ ])+$")


def bare(text: str) -> str:
    """A short message without the noises that open and close it."""
    return _WRAPPING.blank(text, " ").strip()
