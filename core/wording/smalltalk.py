"""Short replies to what needs no memory."""

from core.chinese.normalise import normalise
from core.chinese.smalltalk import small_talk

_REPLIES: dict[str | None, str] = {
    "greeting": "在呢 👋 有什么要记的，直接说就好。",
    "thanks": "不客气，有事随时说 😊",
    "praise": "谢谢夸奖，我会好好记着的 😊",
    "farewell": "好，回头见。该提醒的我都记着。",
    "laughter": "😄",
    "assent": "嗯，有事随时叫我。",
    "blessing": "谢谢，也祝你顺顺利利 🎉",
    "mood": "我在呢。要操心的事交给我记着，你照顾好自己。",
    "despair": "听起来你很难受。别一个人扛，找个信任的人说说，或者打心理援助热线 12356；有危险请立刻打 120。",
    "cheer": "真好 😊",
    "sleepless": "心里有事的话说给我，我替你记着，你安心睡。",
    "goodnight": "晚安 🌙 该提醒的我都记着。",
    "complaint": "抱歉。刚才那条不对的话，说「撤销」就能退回，再告诉我一遍就好。",
    "puzzled": "哪里没说清楚？/help 里有例子。",
    "about_kept": (
        "我是「别忘了」：你说一句，我记下来，到时间、到地方、见到人时提醒你。"
        "想不起来也可以问我，/help 有例子。"
    ),
    "pastime": "这个我不拿手 😅 记事和提醒可以放心交给我。",
    "remark": "嗯，我在听。",
    None: "这个我答不上来：我只知道你告诉过我的事，里面没找到。换个关键词，可以发 /recall 再查。",
}


KEEP_IT = "记下来"


def reply(text: str, kind: str | None = None) -> str:
    """`kind` is the planner's guess, for what the rules cannot name. A question has no reply of its own."""
    return _REPLIES.get(small_talk(normalise(text).strip()) or kind, _REPLIES[None])
