"""Messages that are nothing but courtesy, feeling, or talk about Kept itself."""

from typing import Literal

from core.chinese.vocabulary import has, is_all, pattern

Talk = Literal[
    "thanks",
    "farewell",
    "greeting",
    "praise",
    "laughter",
    "assent",
    "blessing",
    "mood",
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
    r"|有(?:没有)?感情|会(?:不会)?(?:做梦|睡觉|唱歌|说英))"
)


def small_talk(said: str) -> Talk | None:
    """What kind of small talk a normalised text is, when it holds nothing else."""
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
    if rest != words and not pattern(r"<degree>|<addressee>|<particle>|提醒|帮忙|的|我先?| ").sub("", rest):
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
        r"(?:<polite>|会)*(?:[讲说来唱写编出作]一?[个首段点]?.{0,6}?<pastime>.{0,3}"
        r"|陪我(?:聊|说).{0,4}|.{0,6}想[跟和找]你聊.{0,3}|聊聊天?吧?)",
        words,
    ):
        return "pastime"
    if is_all(
        r"<polite>*(?:推荐(?:一[下个些部本首家]|[几个点])[^给]{1,10}|写一?[首篇].{0,10}(?:诗|歌|作文))", words
    ):
        return "pastime"
    if is_all(
        r"(?:你在|在)?[干忙](?:嘛|啥|什么)呢|在干嘛|吃了吗|吃饭了吗|(?:最近|今天)(?:好吗|(?:过得)?怎么样)",
        words,
    ):
        return "greeting"
    if is_all(
        r"(?:祝你?)?(?:.{1,3}节|新的一天|今天也?要?|新年|元旦"
        r"|周末|圣诞|中秋|端午|国庆|假期)?<blessing><particle>*",
        words,
    ):
        return "blessing"
    feeling = (
        r"(?:<degree>+<mood>|<mood>(?:死我?了|坏了|爆了|<particle>)"
        r"|无聊|睡不着|(?:天气|心情)<degree>*(?:不错|不?太?好|差|糟))"
    )
    if is_all(rf"<particle>*(?:我|今天|最近|现在|感觉|外面|上班)*(?:{feeling}<particle>*){{1,2}}", words):
        glad = has("(?<!不)(?:开心|高兴|兴奋|爽|舒服)|不错|[天心][气情](?:真|很|挺|超)?好", words)
        return "sleepless" if "睡不着" in words else "cheer" if glad else "mood"
    return None
