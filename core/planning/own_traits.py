"""The ways of asking for the user's own traits, as patterns over the conversation's word classes."""

_WHAT_YOU_KNOW_OF_ME = (
    r"(?:知道|了解|记得|认识|记住|记了|懂)了?(?:关于)?我的?"
    r"(?:多少|[些点]?什么|[些点]?啥|哪些(?:事|信息|情况|\W*$)|吗|么|[不没]\W*$)"
    r"|我的(?:情况|事儿?)你.{0,2}(?:知道|了解|记得)|对[我俺](?:知道|了解)"
)
_THE_ME_YOU_KNOW = r"你.{0,5}(?:知道|了解|记得|记住|认识)的(?:关于)?我(?:的?<things>|的?都|\W*$)"
PORTRAIT = (
    r"[给帮替为]我(?:画一?[个张幅下]?像|[贴打].{0,3}标签"
    r"|[画做写来出整]一?[个份张下].{0,3}(?:画像|小传|侧写|(?:性格|人格)分析|人设))(?:<particle>|看看|试试|吗)*\W*$"
)
_SKETCH_ME = r"我画个?像|我贴.{0,3}标签|(?:总结|概述|定义)一?下?我(?:<particle>|\W)*$"
_TRADE = r"我是?[做干搞](?:什么|啥|哪一?)(?:工作|行)"
_PARTICULARS = r"我的?(?:个人|基本)(?:资料|信息|情况)"
_TELL_OF_ME = r"[说讲聊下]我(?:自己|的情况)\W*$|(?:说说|讲讲|聊聊)我吧?$"
_DESCRIBE_ME = r"(?:形容|描述|介绍|评价|点评|概括|分析)(?:一下|下)?我(?![的们家])"
_WHAT_KIND = (
    r"^我是.{1,4}[型派]还是|我(?:这.{1,3})?是(?:谁|个?(?:什么|啥|怎么?)样的?(?:一个)?人|个?(?:什么|啥)人)"
    r"|我(?:算(?!了)|属于|是不是个|是个|像)"
)
_IN_YOUR_EYES = r"(?:眼[里中]|心[里中目]|印象[里中]).{0,2}我|对我.{0,5}(?:了解|印象|认识|看法|评价)|你觉得我"
_ABOUT_ME = r"关于我(?![们家])(?:的?<things>|\W|你|自己|本人)|我这个?人"
_HABIT = (
    r"我(?:平时|一般|通常|平常|经常)(?:都|是|周末|晚上|早上)*(?:几点|喜欢|爱|吃|喝|怎么|咋|什么时候|做|干)"
)
_NAMED_TRAIT = (
    r"我(?:<habitually>|什么|啥|哪些|生活|饮食|消费|运动|东西|食物|药物?|吃饭|吃东西){0,6}"
    r"(?:<self_whole>|<self_trait>)"
)

OWN_TRAITS = (
    _WHAT_YOU_KNOW_OF_ME,
    _THE_ME_YOU_KNOW,
    PORTRAIT,
    _SKETCH_ME,
    _TRADE,
    _PARTICULARS,
    _TELL_OF_ME,
    _DESCRIBE_ME,
    _WHAT_KIND,
    _IN_YOUR_EYES,
    _ABOUT_ME,
    _HABIT,
    _NAMED_TRAIT,
)
