"""What Kept says about finishing, moving, cancelling, undoing and erasing."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from core.model.memory import Memory
from core.wording import times
from core.wording.memories import label, line, title

_MOST_LINES = 10

PAST = "这个时间已经过了，或者我没看懂，所以没改。换个时间告诉我吧。"
NOT_FOUND = "没找到对得上的提醒，什么都没改。这句话我先记着，/list 可以看全部待办。"
WHICH_DAYS = "是哪几天？我先没改。带上日期再说一遍吧，比如「下周不用提醒健身」。"
IF_A_MOVE = "如果是改原来的安排，点下面那一件："
GONE_BY = "不过它的时间已经过了。要再提醒的话，告诉我改到什么时候。"
NEXT_VISIT = "好，下次到了再提醒你。"
ON_IT = "好，做完了跟我说一声。"
NEVER_MIND = "好，那就不动。"
ALL_OF_THEM = "都是"
NONE_OF_THEM = "都不是"
AS_NEW = "记成新提醒"
GO_AHEAD = "照着改"
LEAVE_IT = "不用改"
LONGER = {"30分钟后": 30, "1小时后": 60, "3小时后": 180}

NOTHING_TO_UNDO = "没有可以撤销的了。"
UNDONE_ALREADY = "这一步已经撤销过了。"
CHANGED_SINCE = "这条后来又改过，直接撤销会盖掉后面的改动。可以用 /undo 一步步退回去。"

ERASE = "确认彻底删除"
KEEP = "留着"
ERASE_ALL = "清空我的全部数据"
ERASE_WHAT = "想彻底删除哪一条？比如：/forget 护照"
ERASE_ALL_QUESTION = "要清空你的全部记忆、消息、笔记和地点吗？删了就找不回来，可以先 /export 留一份。"
ERASE_NOT_FOUND = "没找到这样的记录，什么都没删。"


def _name(memory: Memory) -> str:
    return f"「{title(memory, 30)}」"


def _next(at: datetime | None, now: datetime) -> str:
    return f"下次是 {times.moment(at, now)}。" if at else "后面没有了。"


def finished(memory: Memory) -> str:
    return f"✓ 完成：{title(memory, 30)}"


def ticked(items: Sequence[str], memory: Memory) -> str:
    return f"✓ {'、'.join(items)}，划掉了。还差{'、'.join(memory.open_items)}。"


def ticked_already(items: Sequence[str]) -> str:
    return f"{'、'.join(items)}已经划掉了。"


def dropped(items: Sequence[str], memory: Memory) -> str:
    return f"好，{'、'.join(items)}不要了。还剩{'、'.join(memory.open_items)}。"


def occurrence_done(memory: Memory, following: datetime | None, now: datetime) -> str:
    return f"✓ {title(memory, 30)}，这次完成了。{_next(following, now)}"


def occurrence_done_already(memory: Memory) -> str:
    return f"{_name(memory)}这次已经完成了。"


def closed_already(memory: Memory) -> str:
    state = {"done": "已经完成了", "cancelled": "已经取消了", "replaced": "已经有新的说法了"}
    return f"{_name(memory)}{state.get(memory.status, '只是一条记录，没有提醒')}。"


def cancelled(memory: Memory) -> str:
    if memory.status == "kept":
        return f"好，{_name(memory)}不记了。"
    return f"已取消{_name(memory)}" + ("，以后都不提醒了。" if memory.cycle else "。")


def skipped(
    memory: Memory, period: tuple[datetime, datetime] | None, following: datetime | None, now: datetime
) -> str:
    one_day = period and period[1] - period[0] <= timedelta(days=1)
    which = f"{times.day(period[0].astimezone(now.tzinfo), now)} 的" if period and one_day else ""
    return f"好，{which}{_name(memory)}跳过。{_next(following, now)}"


def paused(memory: Memory) -> str:
    return f"{_name(memory)}暂停了。想继续时跟我说「恢复」。"


def paused_until(memory: Memory, following: datetime | None, now: datetime) -> str:
    return f"好，{_name(memory)}先停一停。{_next(following, now)}"


def paused_during(memory: Memory, period: tuple[datetime, datetime], now: datetime) -> str:
    start, end = (at.astimezone(now.tzinfo) for at in period)
    first, last = times.day(start, now), times.day(end - timedelta(seconds=1), now)
    return f"好，{first if first == last else f'{first} 到 {last}'} 的{_name(memory)}先停一停，其余照常。"


def several(outcomes: Sequence[str]) -> str:
    more = [f"……一共 {len(outcomes)} 件。"] if len(outcomes) > _MOST_LINES else []
    return "\n".join([*outcomes[:_MOST_LINES], *more])


def unchanged(memory: Memory, schedule: Sequence[str]) -> str:
    return "\n".join([f"放心，{_name(memory)}照常提醒。", *schedule])


def resumed(memory: Memory, schedule: Sequence[str]) -> str:
    return "\n".join([f"{_name(memory)}恢复了。", *schedule])


def snoozed(memory: Memory, at: datetime, now: datetime) -> str:
    return f"好，{times.moment(at.astimezone(now.tzinfo), now)} 再提醒你：{title(memory, 30)}"


def nagging(memory: Memory) -> str:
    return f"好，{_name(memory)}到点后每 {memory.nag_minutes} 分钟催一次，直到你说做完了。"


def calmed(memory: Memory) -> str:
    return f"好，{_name(memory)}不催了。"


def changed(memory: Memory, schedule: Sequence[str]) -> str:
    return "\n".join([f"改好了：{title(memory)}", *schedule])


def other_days(cycle: str) -> str:
    return f"其余的日子照旧：{cycle}"


def moved_already(memory: Memory, schedule: Sequence[str]) -> str:
    return "\n".join([f"{_name(memory)}已经改过时间了，现在是：", *schedule])


def which(candidates: Sequence[Memory], now: datetime) -> str:
    return "\n".join(
        ["你说的是哪一个？", *(f"{at}. {line(one, now)}" for at, one in enumerate(candidates, 1))]
    )


def choice(number: int, memory: Memory) -> str:
    return f"{number}. {label(memory.summary, memory, 14)}"


def move_instead(memory: Memory) -> str:
    return f"改「{label(memory.summary, memory, 14)}」"


def finish_too(memory: Memory) -> str:
    return f"划掉「{label(memory.summary, memory, 14)}」"


def forwarded_change(memory: Memory, now: datetime) -> str:
    return f"这条转发说的好像是「{line(memory, now)}」。要照着改吗？"


def reword_offer(reworded: Sequence[tuple[Memory, str]], now: datetime) -> str:
    """Each cycle comes with the words that it would have."""
    if len(reworded) == 1:
        [(memory, words)] = reworded
        return f"「{line(memory, now)}」还是原来的说法。要改成「{words}」吗？"
    lines = (f"{at}. {line(memory, now)} → {words}" for at, (memory, words) in enumerate(reworded, 1))
    return "\n".join(["这几条提醒还是原来的说法，要改哪一条？", *lines])


def undone(removed: Sequence[Memory], restored: Sequence[Memory], now: datetime) -> str:
    lines = [f"不记{_name(memory)}了" for memory in removed] + [
        f"恢复了：{line(one, now)}" for one in restored
    ]
    if len(lines) == 1:
        return f"已撤销，{lines[0]}。"
    return f"已撤销。\n{several(lines)}" if lines else "已撤销，改回原来的样子了。"


def erase_question(doomed: Sequence[Memory], messages: int, now: datetime) -> str:
    lines = [f"· {line(memory, now)}" for memory in doomed] + [f"· {messages} 条提到它的旧消息"] * bool(
        messages
    )
    return f"要彻底删除吗？连同原话一起删，不能撤销。\n{several(lines)}"


def erased(backup_days: int) -> str:
    backups = f"每日备份里的副本会在 {backup_days} 天内轮换掉。" if backup_days else ""
    return f"已彻底删除。{backups}聊天窗口里的消息要你自己删。"
