"""The stretch of time that a question is about."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from core.chinese.numerals import parse_integer
from core.chinese.time import find_period
from core.chinese.vocabulary import blank, has, pattern, word_class
from core.chinese.words import words
from core.model.times import Period, Prefer
from core.planning.modes import PAST

# Each keeps its length, so that spans carry over.
_PLAINER: dict[str, str | Callable[[re.Match[str]], str]] = {
    "(?<=[这近前头])几日": "几天",
    "(?<=[这近前头])两日": "两天",
    "头(?=[两几]天)": "前",
    "(?<![今明去本\\d一二两三四五半])年内": "今年",
    "前(?=个(?:礼拜|星期))": "上",
    "(?<!礼)拜(?=[天一二三四五六])": "周",
    "以里": "以内",
    "双休日": "周末 ",
    "[两三五七]天假期?": lambda found: "的假期".ljust(len(found[0])),
    "起(?=[到至])": " ",
    "刚过去的这?个?(?=周末)": lambda found: "上个".rjust(len(found[0])),
    "夜来|昨昏": "昨天",
}
# Each stretch as its first month and its length in months, on the mainland's school calendar.
_SEASONS = {
    "暑假|暑期": (7, 2),
    "寒假": (1, 2),
    "春天|春季|开春": (3, 3),
    "夏天|夏季|入夏": (6, 3),
    "秋天|秋季|入秋": (9, 3),
    "冬天|冬季|入冬": (12, 3),
}
_TERM = "(?P<which>这个?|本|上个?|下个?)学期|开学(?=以来|到现在|至今)"
_PART = (
    r"的?(?:(?P<rest>(?:剩下|剩余|余下)的?这?(?:几天|日子|时间))|(?P<so_far>到(?:□□|今天)(?:为止)?|至今)"
    r"|(?:起|开始)的?(?P<count>\d{1,2}|[两二三四五六七八九十])天|工作日)"
)
_ASKS = "<wh>|几[个件条次]|有没有|是不是|[吗没]\\W*$|看[看一下]|来着"
_SEAM = (
    "[,。;! ]+|[哎唉诶]|对了|算了|先看看|问一?下|(?<=[^过的])了(?=[下上这本今明后昨前])|的事(?=我)|项目组?"
)
_SHORTEST_WITH_A_REMARK = 10
_NEAR = 7
"""How far into its clause a question's own period may stand."""
_SINCE = "以来|到现在|到如今|至今"


def _without_labels(said: str) -> str:
    """In 三号仓库 the number names a thing, and no day. In 三号房租 it is a day."""
    for number in pattern(
        r"(?<![月\d一二三四五六七八九十])[\d一二三四五六七八九十]+号(?=\w)(?!线[上下]|桌游)"
    ).finditer(said):
        if words(said[number.end() :])[0].text in word_class("numbered"):
            said = said[: number.start()] + "□" * len(number[0]) + said[number.end() :]
    return said


def asked_period(said: str, now: datetime, lean: Prefer | None) -> Period | None:
    """`said` is normalised. `lean` is the way that the question is known to look, if it is about a period."""
    # 今年多大 asks for an age, and 上次 for the latest of any time.
    said = blank(
        r"今年(?=有?多大|几岁|多少岁|高寿|的?年[龄纪])|<last_time>"
        r"|现在|目前|周几|星期几|礼拜几|几[点号月]|平时",
        _without_labels(said),
    )
    ahead = has("<planned>|<due>|<upcoming>|要|得|该", said)
    behind = has(f"{PAST}|<said_word>|<created>|那(?:几天|会儿|阵子?)我?都?在", said) and not has(
        "(?<![搞决敲])[排约定订]了", said
    )
    # 那天…来着 and 在干嘛 recollect a day, unless something in the question looks ahead.
    behind = behind or (has("那天.*(?:来着|在哪)|(?<![现□])在[干做忙]", said) and not ahead)
    # So does 来着 when the day is all that is named: 周三干嘛来着.
    behind = behind or (
        has(
            r"^我?(?:周|星期|礼拜).[^,几有去]{0,4}(?:什么|啥|嘛|哪儿?|[怎咋]么?回?)(?:情况|事儿?|了)?来着",
            said,
        )
        and not ahead
    )
    if lean:
        # 来着 outweighs a lean to the future, since the examples do not say when they were sent.
        lean = "past" if behind and said.endswith("来着") and not ahead else lean
        ahead, behind = lean == "future", lean == "past"
        for dialect, plain in _PLAINER.items():
            said = pattern(dialect).sub(plain, said)
    period = find_period(
        said, now, prefer=lean or ("past" if behind and not has("<due>", said) else "future")
    )
    if (
        period
        and period.label == "recent_days"
        and period.end <= now + timedelta(days=1)
        and ahead
        and not behind
    ):
        today = now.replace(hour=0, minute=0, second=0, microsecond=0)
        return Period(today, today + timedelta(days=8), period.spans, period.label)
    return _narrowed(period, said, now) if period else lean and (_term(said, now) or _season(said, now, lean))


def _narrowed(period: Period, said: str, now: datetime) -> Period:
    """With the words just after it that take a part of it, or count days from it."""
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    at = period.spans[-1][1] if period.spans else len(said)
    if not (found := pattern(_PART).match(said, at)):
        return period
    start, end = period.start, period.end
    if found["rest"]:
        start = max(start, today)
    elif found["so_far"]:
        end = min(end, today + timedelta(days=1))
    elif found["count"]:
        end = start + timedelta(days=parse_integer(found["count"]) or 1)
    elif end - start == timedelta(days=7):
        end -= timedelta(days=2)
    spans = (*period.spans, found.span())
    return replace(period, start=start, end=end, spans=spans, label=None) if start < end else period


def asking_part(said: str, now: datetime) -> int:
    """Where a question begins that comes after a remark with a time of its own; or else 0.

    In 明天要汇报，上周我做了什么 the period is 上周. In 上周我说过下周要干什么 it is 上周 too.
    """
    cues = list(pattern(_ASKS).finditer(said))
    head = said[: cues[-1].end()] if cues else ""
    if len(head) < _SHORTEST_WITH_A_REMARK or not (first := find_period(head, now)) or not first.spans:
        return 0
    for seam in reversed(list(pattern(_SEAM).finditer(head, first.spans[0][1]))):
        later = find_period(head[seam.end() :], now)
        if later and later.spans and later.spans[0][0] <= _NEAR and not has("^到", head[seam.end() :]):
            return first.spans[0][1] if has("^关于|的事.?$", head[: seam.end()]) else seam.end()
    return 0


def _months(now: datetime, first: int, count: int) -> tuple[datetime, datetime]:
    """`first` counts from January of this year as 1, either way."""
    start, end = (divmod(month - 1, 12) for month in (first, first + count))
    return (
        datetime(now.year + start[0], start[1] + 1, 1, tzinfo=now.tzinfo),
        datetime(now.year + end[0], end[1] + 1, 1, tzinfo=now.tzinfo),
    )


def _term(said: str, now: datetime) -> Period | None:
    """A school term, with the holiday after it: from March, or from September."""
    if not (found := pattern(f"(?:{_TERM})(?:{_SINCE})?").search(said)):
        return None
    shift = {"上": -6, "下": 6}.get((found["which"] or "这")[0], 0)
    return Period(*_months(now, now.month - (now.month - 3) % 6 + shift, 6), (found.span(),))


def _season(said: str, now: datetime, lean: Prefer) -> Period | None:
    """The one under way; or else the last, or the next."""
    for name, (first, count) in _SEASONS.items():
        if found := pattern(f"(?:{name})(?:(?P<since>{_SINCE})|期间|里|那阵[儿子]?)?").search(said):
            began = now.month - (now.month - first) % 12
            over = began + count <= now.month
            start, end = _months(now, began + 12 * (over and lean == "future"), count)
            return Period(start, max(end, now) if found["since"] else end, (found.span(),))
    return None
