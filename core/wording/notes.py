"""The words in the notes that Kept writes."""

TYPES = {"action": "待办", "intent": "心愿", "recurring": "周期", "knowledge": "记录"}
STATUSES = {"open": "未完成", "kept": "已记下", "done": "已完成", "cancelled": "已取消", "replaced": "已更新"}
TRIGGERS = {"time": "提醒", "periodic": "重复", "location": "地点", "person": "见到"}
CONTENT = "内容"
STATUS = "状态"
TIME = "时间"
INVOLVES = "涉及"
SAID = "## 原话"
OUTDATED = "（已更新）"
HIDDEN = "••••"


def stated(attribute: str, value: str) -> str:
    """One fact of an imported note. 在 is what marks any word at all as a place."""
    return f"在{value.removeprefix('在')}" if attribute == "位置" else f"{attribute} {value}"


def imported(title: str, parts: list[str]) -> str:
    """An imported note as one line."""
    return f"{title}：{'；'.join(parts)}" if parts else title
