"""The user says that they are with someone, or on the way."""

import re
from datetime import datetime, timedelta

from core.chinese.names import find_people
from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.dialogue.requests import read_requests
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.memory import Memory
from core.store import memories
from core.triggers.notices import notify
from core.triggers.people import is_named
from core.wording import memories as show

_AGAIN = timedelta(minutes=30)
_MOST_KNOWN = 6

_WITH = "(?:跟|和|同|与|陪|约了)"
_PRESENT = "(?:正在|正|在|现在|这会儿?|已经|此刻)"
_SOON = "(?:马上|这就|正要|正准备|准备|出发|快要?|就要|现在|在|正在?|出门)"
_CONSTRUCTIONS = [
    re.compile(pattern)
    for pattern in (
        r"(?:见到|见着|见上|碰到|碰见|碰上|遇到|遇见|遇上|看到|看见|撞见|接到|接上|找到|等到)(?:了(?P<who>.+)|(?P<whom>.+)[了啦咯喽])",
        r"刚刚?(?:见到|碰到|碰见|遇到|遇见)(?P<who>.+)",
        rf"{_PRESENT}.{{0,8}}?{_WITH}(?P<who>.+)",
        rf"{_WITH}(?P<who>.+?)(?:在一[起块]|在.+|(?:见上?面|碰上?[头面]|[会汇]合|见上|碰上|[吃聊喝]上)[了啦])",
        rf"{_WITH}(?P<who>.+)[呢中]$",
        rf"{_SOON}要?(?:去|过去|赶去)?(?:见|找|接|看|会)(?P<who>.+)",
        r"(?:去|往)(?:见|找|接|看)?(?P<who>.+?)的?(?:路上|途中)",
        r"^我?去(?:见|找|接)(?P<who>.+)[了啦]",
        r"(?:到|在|来|去)(?P<who>.+?)(?:家里?|这儿|这里|这边|那儿|那里|那边|办公室|店里)(?:楼下|门口)?(?:[了啦呢]|$)",
        r"^(?P<who>.+?)(?:已经|也|刚|马上就?|快)?(?:来了|到了|来啦|到啦|过来了|来.{1,4}了|就到|就?在我?(?:旁边|身边|对面|这儿|这里|家))",
    )
]
_SETS_UP = re.compile("下次|下回|要是|如果|[明后]天|周[一二三四五六日末]")
_PAUSE = re.compile(r"[,.!?;，。！？；\n]+")
_NOT_NOW = re.compile(
    "下次|下回|以后|改天|哪天|要是|如果|的话|的时候|记得|提醒|别忘|上次|没|不|吗|电话|微信|视频|消息|邮件|照片|[的说]"
)


def _company(text: str, now: datetime) -> list[str]:
    """For each clause that tells of present company, the words in which the person must stand."""
    found = []
    for clause in _PAUSE.split(normalise(text)):
        plain = clause.replace("的路上", "路上").strip()
        if _SETS_UP.search(plain) and not found:
            break
        match = next(filter(None, (pattern.search(plain) for pattern in _CONSTRUCTIONS)), None)
        if match and not _NOT_NOW.search(plain) and not _is_another_time(plain, now):
            found.append(match["who"] or match["whom"])
    return found


def _is_another_time(clause: str, now: datetime) -> bool:
    times = (said for said in find_times(clause, now) if said.text != "今天")
    return any(not said.start or abs(said.start - now) > timedelta(hours=1) for said in times)


async def with_someone(turn: Turn, text: str) -> bool:
    if len(text) > 60 or not (phrases := _company(text, turn.said_at)):
        return False
    met: dict[str, list[Memory]] = {}
    for memory in await memories.waiting_on_people(turn.tx, turn.user.id):
        for trigger in memory.triggers_of("person"):
            if any(is_named(trigger.value, phrase) for phrase in phrases):
                told_already = met.setdefault(trigger.value, [])
                if trigger.fired_at and turn.now - trigger.fired_at <= _AGAIN:
                    told_already.append(memory)
                else:
                    turn.send(await notify(turn.tx, [memory], turn.now, "person"))
                    trigger.fired_at = turn.now
                    await memories.save_schedule(turn.tx, memory)
                break
    notifications, turn.sent = turn.sent, []
    for person in met or {name: [] for phrase in phrases for name in find_people(phrase)}:
        waiting, known = met.get(person, []), await known_about(turn, person)
        parts = [show.meeting(person, waiting)] * bool(waiting) + [show.known_about(person, known)] * bool(
            known
        )
        if parts:
            turn.reply("\n\n".join(parts), about=waiting + known)
    turn.sent += notifications
    # With nothing waiting, it is still something that happened, and is remembered as that.
    if met:
        turn.heard_as = "statement"
    return bool(met) and not _asks_more(turn, text)


def _asks_more(turn: Turn, text: str) -> bool:
    others = [one for one in _PAUSE.split(text) if not _company(one, turn.said_at)]
    return extract("，".join(others), turn.said_at).has_triggers or bool(
        read_requests("，".join(others), turn.said_at).requests
    )


async def known_about(turn: Turn, person: str) -> list[Memory]:
    """What is known of someone, the important things first."""
    known = [one for one in await memories.about(turn.tx, turn.user.id, person) if one.kind != "anniversary"]
    known += [
        one
        for one in await memories.closed_sharing(turn.tx, turn.user.id, [person])
        if one.status == "kept"
        and one.kind != "event"
        and one not in known
        and is_named(person, one.summary, one.people)
    ]
    return sorted(known, key=lambda one: (-one.importance, -one.id))[:_MOST_KNOWN]
