"""What people say about where they are, and about their saved places."""

import re
from dataclasses import dataclass
from itertools import dropwhile, takewhile
from typing import Literal

from core.chinese.lexicon import Brand, find_places
from core.chinese.normalise import normalise

MAX_CHARS = 60
_PAUSE = re.compile(r"[,。!;~…\n]+|(?<=[了啦])(?: +|(?=.{0,4}(?:什么|啥)))")
_TAIL = re.compile(r"[^\w?]+$")
_ASKS = re.compile(r"[吗么嘛哪啥谁?]|什么|没有?$|是不是|怎么")

_ME = r"(?:好的?|ok|[嗯哦噢哎唉呃啊诶欸呀哟 ]|那个)*(?:我们|我|咱们|俺)?"
_JUST = r"(?:现在|已经|已|刚刚|刚好|正好|刚|终于|总算|正|这会儿?|人|也|又|先|安全|平安|顺利|顺路)*"
_DONE = r"(?:了|啦|咯|喽|囉|啰|咗|嘞)+[啊呀哦噢哈呢]*"
_ABOUT_TO = r"(?:准备|就要|马上要?|要|这就)?"
_REACH = r"(?:下班|开车|走路)?(?:回到|来到|走到|开到|到达|抵达|返到|到|走进|进|路过|经过|回(?=家)|来)"
_BUSY = r"(?:买东西|买菜|购物|排队|逛逛|逛街|逛|加班|办事|加油|取钱|取快递|拿快递|吃饭|喝咖啡)?"
_SPOT = r"(?:里面|里边|里头|门口|楼下|附近|旁边|这儿|这里|这边|里)?"
_PLACE = rf"(?P<place>[\w'&. -]{{1,16}}?){_SPOT}"
_ERRAND = r"(?:上班|去\w{1,6}?|回家)?"

_MOVES: tuple[tuple[re.Pattern[str], str, bool], ...] = tuple(
    (re.compile(f"{_ME}{_JUST}{pattern}"), place, leaving)
    for pattern, place, leaving in (
        (rf"{_ABOUT_TO}(?:出门|出家门|离家|从家里?出发){_ERRAND}{_DONE}", "家", True),
        (rf"(?:准备|马上|这就|(?<=[刚在已经正]))出门{_ERRAND}", "家", True),
        (rf"{_ABOUT_TO}(?:下班|收工|放工)(?:回家)?{_DONE}", "公司", True),
        (r"(?:准备|(?<=[刚已经]))下班", "公司", True),
        (rf"{_ABOUT_TO}(?:离开|走出|出){_PLACE}{_DONE}", "", True),
        (rf"(?:准备|(?<=[刚已经正]))离开{_PLACE}", "", True),
        (rf"{_ABOUT_TO}从{_PLACE}(?:出来|出发|走|离开)(?:{_DONE})?", "", True),
        (rf"(?<=我)回来{_DONE}", "家", False),
        (rf"{_REACH}{_PLACE}{_BUSY}{_DONE}", "", False),
        (rf"(?:到|进)[了咗]{_PLACE}(?:{_DONE})?", "", False),
        (rf"{_PLACE}(?:已经)?到{_DONE}", "", False),
        (rf"路过{_PLACE}", "", False),
        (rf"(?<=[我刚已经正好于全安]){_REACH}{_PLACE}", "", False),
        (rf"(?:在逛|在|逛){_PLACE}{_BUSY}(?:{_DONE}|[呢呐啊呀哦])?", "", False),
    )
)
_SURELY_NOW = re.compile("^[^,。 ]*(?:我|刚|已|终于|总算|现在)|[好真太][累困饿冷热]|[累困饿冷热]死|哈哈|晚安")
_FOR_LATER = re.compile("(?:请|你|麻烦|帮我|一定|千万)*(?:提醒|叫我|喊我|告诉我|记得|别忘|[就再要])")
_SETS_UP = re.compile(
    "提醒|记得|别忘|叫我|等|如果|要是|[明后昨前]天|[周点号]|下次|待会|一会|晚上|早上|[上中下]午"
)
_ASIDE = re.compile(r"[a-z啊呀哈嘿哦呼 ]*|终于|总算|可算")
# With one of these before it, a shop is talked about, not stood in.
_NOT_A_NAME = re.compile("[找想去等看买查搜问说给和跟与不没要聊画开做写网装修用了过是醒叫记忘时再]")

_WHAT = r"(?:什么|啥|哪些|些啥|些什么|没有|没有什么)"
_DO = r"(?:顺便|顺路|顺手)?(?:办|买|做|干|取|拿|带|处理)"
_NEED = r"(?:还?(?:需要|要|得|可以|能|该))"
_THING = r"(?:事情|事儿?|东西|待办|任务|提醒)"
_WHAT_TO_DO = (
    rf"我?(?:还?有{_WHAT}?(?:{_THING}?我?{_NEED}{_DO}的?{_THING}?|待办|任务|提醒)|{_NEED}?{_DO}[点些]?{_WHAT}{_THING}?)"
    r"(?:来着)?[吗么呢啊呀没]?\??"
)
_HERE_TO_DO = re.compile(_WHAT_TO_DO)
_NEARBY = re.compile(
    rf"(?:帮我|给我)?(?:看看|看下|看一下|查查|查一下)?我?在?这?[儿里边]?(?:附近|周围|周边|旁边|一带|这里|这儿|这边)"
    rf"(?:{_WHAT_TO_DO}|的?(?:待办|任务|{_NEED}{_DO}的{_THING}?)(?:有{_WHAT})?\??)"
)

_HERE = (
    r"(?:这里|这儿|这边|此处|这个?(?:位置|地方|地点|定位|地址)"
    r"|(?:刚才|刚刚|刚发|上面|当前|现在)的?(?:那个)?(?:位置|定位))"
)
_NAME = r"[「“\"]?(?P<name>[\w'& -]{1,20}?)[」”\"]?"
_CALL = r"(?:设置|设定|设|保存|存|记录|记|标记|标|命名|定)(?:为|成|作|做)"
_END = r"[了啦啊呀哦吧]?"
_NOTE = r"(?:(?:请|帮我)?(?:记住|记一下|记下)[,: ]?)?"
_NAMINGS = tuple(
    re.compile(_NOTE + pattern + _END)
    for pattern in (
        rf"(?:请|帮我)?[把将]?{_HERE}(?:就?是|叫做?|{_CALL}){_NAME}",
        rf"{_NAME}(?:就?在|就?是)(?:这里|这儿|这个位置)",
        r"我(?P<name>住)在?(?:这里|这儿|这)",
    )
)
_NAMING_A_PIN = re.compile(rf"{_NOTE}(?:这就?是|{_CALL}){_NAME}(?:的?(?:位置|地址|定位))?{_END}")

_SAVED = r"(?:地点|位置|地址|定位)"
_DROP = r"(?:删除|删掉|删了|移除|去掉|忘掉|忘记|清除)"
_LABEL = rf"(?P<before>{_SAVED})?{_NAME}(?P<after>(?:的|这个)?{_SAVED})?"
_REMOVALS = (
    re.compile(rf"(?:请|帮我)?{_DROP} ?{_LABEL}{_END}"),
    re.compile(rf"(?:请|帮我)?把?{_LABEL}{_DROP}{_END}"),
)
_RENAMING = re.compile(
    rf"(?:请|帮我)?把?{_LABEL}(?:(?:改名|重命名|更名|改个名字?|的?名字改)[为成叫]?|改叫)"
    rf"[「“\" ]?(?P<new>[\w'& -]{{1,20}}?)[」”\"]?{_END}"
)
_NEW_NAME = re.compile(rf"(?:就?叫做?|改[成为叫])?{_NAME}吧?")
_NOT_AN_ANSWER = re.compile(
    "提醒|记得|取消|撤销|谢谢|^不|^[要得]|[今明后][天晚早]|[0-9一两三四五六七八九十]点|了$"
)
_LISTING = re.compile(
    r"(?:看看|查看|看一下|列出|显示)?我?(?:的|(?:保存|存|记)[过了]?的|常用的?)地点(?:有哪些|列表)?\??|地点列表"
    r"|[我你]?都?(?:保存|存|记|设置)[过了]?(?:哪些|什么|几个)(?:地点|位置)\??"
)


@dataclass(frozen=True)
class Move:
    """The user has reached a place, or is leaving it."""

    place: str
    leaving: bool


@dataclass(frozen=True)
class Report:
    moves: tuple[Move, ...]
    rest: Literal["nothing", "what_to_do", "more"]
    """What else the message says."""


@dataclass(frozen=True)
class Naming:
    name: str
    needs_pin: bool
    """这是… names a place only just after one was sent."""


@dataclass(frozen=True)
class Edit:
    name: str
    new_name: str | None = None
    """None removes the place."""


def _clean(text: str) -> str:
    """Normalised, position for position with `text.strip()`; empty when too long to be one of these."""
    return _TAIL.sub("", normalise(text.strip())) if len(text) <= MAX_CHARS else ""


def read_report(text: str) -> Report | None:
    """到超市了, 在屈臣氏, 下班了，路过药房. A place is as said, and may be no place at all (到期了)."""
    clauses = _PAUSE.split(said := _clean(text))
    # A remark may come first (堵了一路，总算到家了); a time or a request makes what follows a condition.
    clauses = list(dropwhile(lambda clause: not _move(clause) and not _SETS_UP.search(clause), clauses))
    moves = tuple(filter(None, takewhile(bool, map(_move, clauses))))
    rest = "".join(clauses[len(moves) :]).strip()
    if not moves:
        return None
    if _ASIDE.fullmatch(rest):
        return Report(moves, "nothing")
    if _HERE_TO_DO.fullmatch(rest):
        return Report(moves, "what_to_do")
    # 到家了，提醒我… is a condition, and no report.
    return Report(moves, "more") if _SURELY_NOW.search(said) and not _FOR_LATER.match(rest) else None


def _move(clause: str) -> Move | None:
    for pattern, place, leaving in () if _ASKS.search(clause) else _MOVES:
        if found := pattern.fullmatch(clause):
            return Move(place or found["place"].strip().removeprefix("了"), leaving)
    return None


def ends_in_name(place: str, name: str) -> bool:
    """市图书馆 is a 图书馆."""
    return place.endswith(name) and not _NOT_A_NAME.search(place.removesuffix(name))


def names_a_shop(place: str) -> bool:
    """楼下的药房, 华联超市 and 宜家徐汇店 do; 找超市 and 超市买过盐 do not."""
    found = find_places(place)
    if not found:
        return False
    edges = [0, *(edge for start, end, _ in found for edge in (start, end)), len(place)]
    around = "".join(place[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
    branch = isinstance(found[-1][2], Brand) and place.endswith("店")
    return (found[-1][1] == len(place) or branch) and not _NOT_A_NAME.search(around)


def asks_nearby(text: str) -> bool:
    return bool(_NEARBY.fullmatch(_clean(text).replace(" ", "").replace(",", "")))


def _as_typed(text: str, found: re.Match[str], group: str) -> str:
    return text.strip()[found.start(group) : found.end(group)].strip()


def read_naming(text: str) -> Naming | None:
    """这里是家, 把这个位置记为健身房, 我家在这儿."""
    said = _clean(text)
    for pattern in *_NAMINGS, _NAMING_A_PIN:
        if not (found := pattern.fullmatch(said)) or _ASKS.search(found["name"]):
            continue
        if pattern is _NAMINGS[2]:
            return Naming("家", needs_pin=False)
        # 钥匙在这里 is about the keys, unless a pin has just been sent.
        return Naming(_as_typed(text, found, "name"), needs_pin=pattern is not _NAMINGS[0])
    return None


def read_edit(text: str, *, about_places: bool = False) -> Edit | None:
    """删除地点健身房, 把健身房改名叫游泳馆. A bare 删除健身房 could be about a memory."""
    said = _clean(text)
    if found := _RENAMING.fullmatch(said):
        return Edit(_as_typed(text, found, "name"), _as_typed(text, found, "new"))
    for pattern in _REMOVALS:
        if (found := pattern.fullmatch(said)) and (about_places or found["before"] or found["after"]):
            return Edit(_as_typed(text, found, "name"))
    return None


def asks_for_places(text: str) -> bool:
    return bool(_LISTING.fullmatch(_clean(text)))


def read_new_name(text: str) -> str | None:
    """The answer to "what shall it be called?", unless the user has gone on to something else."""
    found = _NEW_NAME.fullmatch(said := _clean(text))
    if found is None or _ASKS.search(said) or _NOT_AN_ANSWER.search(said):
        return None
    return _as_typed(text, found, "name")
