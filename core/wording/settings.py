"""/settings and /timezone."""

from datetime import datetime

from core.model.user import Profile

DIGEST_OFF = "关闭早报"
QUIET_OFF = "关闭免打扰"
SWITCH_ZONE = "切换时区"
UNKNOWN_ZONE = "没认出这个时区。试试城市名或标准写法，比如 /timezone 纽约、/timezone Europe/London"


def digest_at(hour: int) -> str:
    return f"早报 {hour}:00"


def quiet_from(start: int, end: int) -> str:
    return f"免打扰 {start}–{end}"


def overview(profile: Profile, *, changed: bool) -> str:
    digest = "关着" if profile.digest_at is None else f"{profile.digest_at:%H:%M}，有新内容才发"
    quiet = "{:%H:%M}–{:%H:%M}，你自己定的时间照常提醒".format(*profile.quiet) if profile.quiet else "关着"
    lines = [f"早报：{digest}", f"免打扰：{quiet}", f"时区：{profile.timezone}"]
    return "\n".join(
        ["改好了。", *lines] if changed else [*lines, "", "点按钮，或者直接说「早报改到七点半」。"]
    )


def _clock(now: datetime) -> str:
    return f"{now.month}月{now.day}日 {now:%H:%M}"


def zone_is(now: datetime) -> str:
    return f"你的时区是 {now.tzinfo}，现在 {_clock(now)}。要换的话说「我到纽约了」，或者 /timezone 纽约"


def zone_moved(now: datetime) -> str:
    return f"时区换成 {now.tzinfo} 了，现在是 {_clock(now)}。定期提醒按当地钟点走，单次提醒还在原来那一刻。"


def zone_offer(there: datetime) -> str:
    return f"你好像到了 {there.tzinfo} 时区，当地现在是 {_clock(there)}。要换过去吗？"
