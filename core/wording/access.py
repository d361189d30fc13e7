"""Pairing, invitations, refusals, and the command menu."""

MENU = {
    "list": "还没办的事",
    "today": "今天的安排",
    "recall": "找我记过的事",
    "undo": "撤销上一步",
    "places": "地点和位置提醒",
    "settings": "早报和免打扰",
    "timezone": "改时区",
    "schema": "检查笔记的格式",
    "export": "导出我的全部记录",
    "forget": "彻底删除",
    "invite": "邀请家人朋友",
    "help": "怎么用",
}

STRANGER = "你好，这是一个私人的提醒助手，你的消息我不会保存。有配对码或邀请码的话，直接发给我就能用。"
PRIVATE_ONLY = "抱歉，我只在私聊里工作，群里的消息我不会保存。"
WRONG_CODE = "这个码不对，或者已经失效了，请再核对一下。"
PAIRED = "配对成功，你是我的主人了。想让家人也用，发 /invite。"
TWO_HISTORIES = (
    "没能配对：你在这里和在 kept chat 里各有一份记录。先发 /export 存下这里的，再发 /forget 清空，"
    "然后重发配对码，最后把导出的文件发回给我，两份就合在一起了。"
)
OWNER_ONLY = "这个只有主人能用。"
NOT_A_MEMBER = "这个人已经不在名单里了。"


def too_many_guesses(minutes: int) -> str:
    return f"试的次数太多了，请过 {minutes} 分钟再试。"


def invitation(code: str, days: int) -> str:
    return f"邀请码：{code}\n请对方私聊我，把它发过来。{days} 天内有效，只能用一次；你们的记录互相看不到。"


def joined(name: str) -> str:
    return f"{name} 用你的邀请码加入了。"


def remove(name: str) -> str:
    return f"移除 {name}"


def removed(name: str) -> str:
    return f"已移除 {name}，我不再接收对方的消息。对方的记录和已定的提醒还在，重新邀请就能接着用。"
