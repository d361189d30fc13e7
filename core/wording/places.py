"""What Kept says about places."""

from collections.abc import Sequence
from datetime import timedelta

from core.chinese.lexicon import brands, place_kinds

_SAVED = {"home": "家", "work": "公司"}

HOW_TO_SHARE = "📍 点 📎 → 位置 → 共享实时位置，走到了我就提醒你；不想共享，到了跟我说一声也行。"
SHARING_STARTED = "📍 看到你的实时位置了。到了有事要办的地方我会提醒你，其余时候不打扰。"
PIN_RECEIVED = "📍 收到位置。想记住这个地方，就说「这里是家」，或者起个别的名字。"
TOO_VAGUE = "📍 这个位置误差太大，看不出你在哪。打开精确定位再发一次吧。"
_CREDIT = "地图数据 © OpenStreetMap contributors"
MAP_NOTES = {
    "overpass": f"查附近的店时，只把约 2 公里见方的地图格发给地图服务，不发你的位置。{_CREDIT}",
    "amap": "查附近的店时，只把约 1 公里见方的地图格和要找的店发给高德地图，不发你的位置。",
    "imported": f"附近的店在本机查，位置不会发给地图服务。{_CREDIT}",
    "none": "这里没有店铺地图，我只认得你保存过的地点；到了店里跟我说一声就行。",
}
MAP_DOWN = "地图服务暂时连不上，附近的店我可能认不出，到了跟我说一声就行。保存的地点和其他提醒照常。"

NO_POSITION = "还不知道你在哪。点 📎 → 位置发给我，我看看附近有什么要办的。"
NOTHING_WAITS = "现在没有要到某个地方才办的事。"
LOOKING = "我查一下附近的店，马上告诉你。"
MAP_INCOMPLETE = "地图服务暂时连不上，可能有漏掉的店。"

NO_PLACES = "还没有保存地点。发个位置给我，再说「这里是家」或「这里是公司」，别的名字也行。"
PLACE_GONE = "这个地点已经不在了，/places 可以看现有的。"
PIN_GONE = "这个位置有点久了，再发一次吧。"
USE_LAST_POSITION = "就用刚才的位置"
MAX_LINES = 15


def place_label(value: str) -> str:
    """A location trigger's value as the user would say it: supermarket is 超市, home is 家."""
    known = place_kinds().get(value) or brands().get(value)
    return known.label if known else _SAVED.get(value, value)


def not_set(name: str) -> str:
    label = place_label(name)
    return f"📍 还不知道{label}在哪：发个位置给我，再说「这里是{label}」。"


def here_is(name: str) -> str:
    return f"这里是{place_label(name)}"


def send_pin(name: str) -> str:
    return f"好，点 📎 → 位置，把{place_label(name)}的位置发给我就行。"


def saved(name: str, *, moved: bool, waiting: int) -> str:
    label = place_label(name)
    head = f"📍 {label}的位置更新了。" if moved else f"📍 记住了，这里是{label}。"
    return head + (
        f"有 {waiting} 件事等着在这儿提醒你。" if waiting else f"以后可以说「到{label}提醒我……」。"
    )


def too_many(limit: int) -> str:
    return f"地点最多存 {limit} 个，先用 /places 删掉一个吧。"


def listing(waiting: dict[str, int]) -> str:
    lines = [
        f"• {place_label(name)}" + f"（{count} 件事等着）" * bool(count) for name, count in waiting.items()
    ]
    return "\n".join(["📍 保存的地点", *lines, "要换位置，发个新位置再说一次「这里是……」。"])


def rename_button(name: str) -> str:
    return f"改名：{place_label(name)}"


def remove_button(name: str) -> str:
    return f"删除：{place_label(name)}"


def ask_name(name: str) -> str:
    return f"「{place_label(name)}」改叫什么？"


def renamed(old: str, new: str) -> str:
    return f"好，「{place_label(old)}」现在叫「{place_label(new)}」。"


def name_taken(name: str) -> str:
    return f"已经有一个地点叫「{place_label(name)}」了，换个名字吧。"


def removed(name: str, waiting: int) -> str:
    label = place_label(name)
    return f"删掉了地点「{label}」。" + f"等在那儿的 {waiting} 件事还在，到了跟我说一声就行。" * bool(waiting)


def _bullets(lines: Sequence[str]) -> list[str]:
    more = len(lines) - MAX_LINES
    return [f"• {line}" for line in lines[:MAX_LINES]] + [f"还有 {more} 件，/list 看全部。"] * (more > 0)


def due_here(place: str, things: Sequence[str], *, leaving: bool) -> str:
    where = f"离开{place_label(place)}时" if leaving else f"在{place_label(place)}"
    where = "出门时" if leaving and place == "home" else where
    return "\n".join([f"{where}要办的：", *_bullets(things)]) if things else f"好，{where}没有要办的事。"


def thing_at(thing: str, place: str, metres: float) -> str:
    return f"{thing}：{place}，" + ("就在这儿" if metres < 30 else f"约 {round(metres / 10) * 10} 米")


def nearby(lines: Sequence[str], elsewhere: int, age: timedelta) -> str:
    said = ["📍 附近可以办：", *_bullets(lines)] if lines else ["附近 1 公里内没找到能办事的地方。"]
    if elsewhere:
        said.append(f"另有 {elsewhere} 件要到别处办，/list 可以看。")
    if (minutes := int(age.total_seconds() // 60)) >= 10:
        ago = (
            f"{age.days} 天" if age.days else f"{minutes // 60} 小时" if minutes >= 60 else f"{minutes} 分钟"
        )
        said.append(f"这是按 {ago}前的位置算的，发个新位置会更准。")
    return "\n".join(said)
