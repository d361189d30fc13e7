"""Greetings, help, and what is said when something cannot be done."""

from core.model.limits import MESSAGE_CHARS

START = """\
你好，我是「别忘了」。有事随口说一句，该想起来的时候我叫你。

试试这三句：
· 十分钟后提醒我关火
· 盐没了
· 护照在书房抽屉里（以后问我「护照放哪了」）

更多用法见 /help"""

HELP = """\
像跟人说话一样告诉我就行，打字、语音都可以。

记事：周五三点开会 / 每天八点吃药 / 盐没了 / 下次见老张还钱 / 该理发了
改动：盐买了 / 改到四点 / 取消明天的牙医 / 半小时后再叫我 / 跳过一次 / 撤销
提问：护照放哪了 / 下周有什么安排 / 上次理发是什么时候

/list 所有待办　/today 今天的事
/recall 查一查　/undo 撤销上一步
/places 我的地点　/schema 人和物的档案
/settings 早报和免打扰　/timezone 时区
/export 导出　/forget 彻底删除
/invite 邀请别人"""

UNKNOWN_COMMAND = "没有这个命令。直接说事就行，或者看看 /help"
RECALL_WHAT = "想查什么？比如：/recall 护照"
STALE_BUTTON = "这个按钮已经过期了。用 /list 看看现在的情况吧。"
NOTHING_TO_KEEP = "好，知道了。"
EMPTY = "这条消息是空的，没什么可记。"
TOO_LONG = f"这条太长了，一条最多 {MESSAGE_CHARS} 个字。分开发给我吧。"
SET_ASIDE = "抱歉，刚才那条我没处理成，也没设提醒。原话我留着，换个说法再发一次吧。"

TERMINAL = (
    "我是「别忘了」。直接说事，比如「十分钟后提醒我关火」。输入数字是按按钮，/help 看用法，/quit 退出。"
)
TERMINAL_BESIDE_BOT = f"{TERMINAL}\nTelegram 机器人正在运行，提醒会发到那边。"


def failed(summary: str) -> str:
    return f"到点了：{summary}\n这条提醒出了故障，之后不会再响，麻烦重新告诉我一次。"


def saved_as(name: str) -> str:
    return f"文件存在 {name}"
