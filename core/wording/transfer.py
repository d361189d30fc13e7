"""What Kept says about exports, and about files sent to it."""

from collections.abc import Mapping, Sequence

from core.model.note import NoteError
from core.wording.schemas import broken_file, fault, listed, short

FORMATS = {"json": "JSON（全部数据）", "markdown": "Markdown 笔记（zip）", "ics": "日历（ics）"}
WHICH_FORMAT = "要哪种格式？"
CAPTIONS = {
    "json": "你的全部数据都在这里。把它发回给我就能恢复。",
    "markdown": "解压后可以用 Obsidian 打开。把压缩包发回给我就能恢复。",
    "ics": "可以导入手机或电脑的日历。",
}
HOLDS_SECRETS = "里面有密码之类的内容，收好别外传。"
TOO_BIG_TO_SEND = "文件太大，Telegram 发不了。请在服务器上运行 kept export。"
TOO_MUCH = "内容太多，在聊天里导入会耽误提醒。请在服务器上运行 kept import。"
PACKING = "内容不少，正在整理，好了就发给你。"
ERASE_WHILE_PACKING = (
    "你要的导出还没做好，现在删就收不到了，最好等收到文件再确认。\n"
    "要清空你的全部记忆、消息、笔记和地点吗？删了就找不回来。"
)
IMPORTING = "收到，正在导入，好了告诉你。发错了就说「撤销」。"
NOT_IMPORTING = "好，这个文件不导入了。"
NOT_EXPORTED = "文件没能做出来。可以再试一次，或者在服务器上运行 kept export。"
TRYING_AGAIN = "处理这个文件时出了点问题，我过一会儿再试。"
SEND_AGAIN = "这个文件没导完，请再发一次。已经导入的不会重复。"
TAKEN_BACK = "已撤销这次导入：导进来的都拿掉了，被它换掉的也恢复了。"
UNKNOWN_FILE = "这种文件我读不了。可以发日历（.ics）、模板（.yaml）、笔记（.md 或 zip），或者我导出的 JSON。"
NO_NOTES = "这里面没有能导入的内容。"
_UNITS = {
    "memories": "条记忆",
    "notes": "篇笔记",
    "events": "个日程",
    "places": "个地点",
    "messages": "条消息",
}
_KINDS = {
    "ics": "不是完整的日历文件",
    "json": "不是我导出的 JSON，或者被改坏了",
    "zip": "压缩包打不开，或者里面的内容不对",
}


def unreadable(name: str, kind: str, error: Exception) -> str:
    cause = (
        fault(error)
        if isinstance(error, NoteError)
        else f"{_KINDS.get(kind, '内容不对')}（{short(str(error), 160)}）"
    )
    return f"{short(name, 60)} 没导入：{cause}"


def skipped_events(count: int) -> str:
    return f"有 {count} 个日程读不懂，跳过了。"


def unscheduled(paths: Sequence[str]) -> str:
    head = f"有 {len(paths)} 篇只存成了笔记，对应的提醒没变。要改提醒，直接跟我说："
    return "\n".join([head, *listed([short(path, 60) for path in paths], 5)])


def imported(added: Mapping[str, int], broken: Sequence[NoteError], *, known: bool) -> str:
    counts = "、".join(f"{added[kind]} {unit}" for kind, unit in _UNITS.items() if added.get(kind))
    head = f"导入了 {counts}。" if counts else "这些都已经有了，没有重复导入。" if known else NO_NOTES
    left_out = [f"有 {len(broken)} 篇没导入：", *listed([broken_file(error) for error in broken], 5)]
    return "\n".join([head] * bool(counts or known or not broken) + left_out * bool(broken))
