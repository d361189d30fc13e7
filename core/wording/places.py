"""What Kept says about places."""

from core.chinese.lexicon import brands, place_kinds

_SAVED = {"home": "家", "work": "公司"}

HOW_TO_SHARE = "📍 点 📎 → 位置 → 共享实时位置，走到了我就提醒你；不想共享，到了跟我说一声也行。"


def place_label(value: str) -> str:
    """A location trigger's value as the user would say it: supermarket is 超市, home is 家."""
    known = place_kinds().get(value) or brands().get(value)
    return known.label if known else _SAVED.get(value, value)


def not_set(name: str) -> str:
    label = place_label(name)
    return f"📍 还不知道{label}在哪：发个位置给我，再说「这里是{label}」。"
