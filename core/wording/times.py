"""Moments, lengths and cycles in words."""

from datetime import date, datetime, timedelta

from core.chinese.numerals import spell
from core.model.cycle import DEFAULT_TIME, Cycle, in_largest_unit

_WEEKDAYS = "一二三四五六日"
_NEAR_DAYS = {-2: "前天", -1: "昨天", 0: "今天", 1: "明天", 2: "后天"}
UNITS = {"minute": "分钟", "hour": "小时", "day": "天", "week": "周", "month": "个月", "year": "年"}
_DAY_KINDS = {"work": "工作日", "rest": "休息日"}


def moment(at: datetime, now: datetime, *, all_day: bool = False) -> str:
    """明天 3月12日 周四 15:00, in `now`'s zone."""
    return day(at, now) if all_day else f"{day(at, now)} {_clock(at, now)}"


def day(at: datetime, now: datetime) -> str:
    """明天 3月12日 周四."""
    there = at.astimezone(now.tzinfo).date()
    near = _NEAR_DAYS.get((there - now.date()).days, "")
    return f"{near} {_date(there, now.year)} 周{_WEEKDAYS[there.weekday()]}".lstrip()


def span(start: datetime, length: timedelta, now: datetime, *, all_day: bool = False) -> str:
    """明天 3月12日 周四 15:00–17:00, or 3月16日 周一 到 3月18日 周三."""
    first, end = moment(start, now, all_day=all_day), start.astimezone(now.tzinfo) + length
    if end.date() == start.astimezone(now.tzinfo).date():
        return f"{first}–{end:%H:%M}"
    return f"{first} 到 {moment(end, now, all_day=not length.seconds)}"


def short_moment(at: datetime, now: datetime, *, all_day: bool = False) -> str:
    """For lists: 明天 15:00, 周六 10:00, 4月2日 09:00."""
    there = at.astimezone(now.tzinfo).date()
    ahead = (there - now.date()).days
    if ahead in _NEAR_DAYS:
        name = _NEAR_DAYS[ahead]
    elif 0 < ahead < 7:
        name = f"{'下' * (there.weekday() < now.weekday())}周{_WEEKDAYS[there.weekday()]}"
    else:
        name = _date(there, now.year)
    return name if all_day else f"{name} {_clock(at, now)}"


def ending(start: datetime, length: timedelta, now: datetime) -> str:
    """What follows a start in a list: –17:00, or 到 周五."""
    end = start.astimezone(now.tzinfo) + length
    if end.date() == start.astimezone(now.tzinfo).date():
        return f"–{end:%H:%M}"
    return f" 到 {short_moment(end, now, all_day=not length.seconds)}"


def cycle(repeat: Cycle) -> str:
    """每周一、三、五 07:00, or 大约每 3 周."""
    if repeat.fuzzy:
        amount, unit = in_largest_unit(repeat.fuzzy)
        return f"大约{_every(amount, unit)}"
    words = _within_day(repeat) if repeat.unit in ("minute", "hour") else _on_days(repeat)
    if repeat.until:
        words += f"，到{_date(repeat.until, (repeat.start or repeat.until).year)}为止"
    if repeat.count:
        words += f"，共 {repeat.count} 次"
    return words


def _date(when: date, this_year: int) -> str:
    return f"{f'{when.year}年' * (when.year != this_year)}{when.month}月{when.day}日"


def _clock(at: datetime, now: datetime) -> str:
    imminent = at.second and abs(at.timestamp() - now.timestamp()) < 120
    return at.astimezone(now.tzinfo).strftime("%H:%M:%S" if imminent else "%H:%M")


def _every(amount: int, unit: str) -> str:
    return f"每{UNITS[unit].removeprefix('个')}" if amount == 1 else f"每 {amount} {UNITS[unit]}"


def _within_day(repeat: Cycle) -> str:
    days = _DAY_KINDS.get(repeat.day_kind or "") or (_weekdays(repeat.weekdays) if repeat.weekdays else "")
    window = "–".join(f"{at:%H:%M}" for at in repeat.window or ())
    return " ".join(filter(None, (days, window, _every(repeat.interval, repeat.unit))))


def _on_days(repeat: Cycle) -> str:
    every, which = _every(repeat.interval, repeat.unit), _which_days(repeat)
    if repeat.interval > 1:
        days = f"{every}的{which}" if which else every
    elif repeat.unit in ("day", "week") and which.startswith("周"):
        days = f"每{which}"
    elif repeat.unit == "day" and which:
        days = f"每个{which}"
    elif repeat.unit == "month" and repeat.months:
        days = f"每年{which}"
    elif repeat.unit == "month" and repeat.lunar:
        days = f"农历{every}{which}"
    else:
        days = every + which
    if repeat.shift:
        days += f"{'前' if repeat.shift < 0 else '后'} {abs(repeat.shift)} 天"
    return f"{days} {'、'.join(f'{at:%H:%M}' for at in repeat.times or (DEFAULT_TIME,))}"


def _which_days(repeat: Cycle) -> str:
    if repeat.festival:
        return repeat.festival
    if repeat.lunar:
        names = ({1: "正", 12: "腊"}.get(month) or spell(month) for month in repeat.months)
        months = "、".join(f"{'闰' * repeat.leap}{name}月" for name in names)
        return f"{'农历' * bool(months)}{months}{'、'.join(map(_lunar_day, repeat.monthdays))}"
    words = "、".join(f"{month}月" for month in repeat.months)
    words += "、".join(f"{n}日" if n > 0 else f"{_nth(n)}天" for n in repeat.monthdays)
    words += "、".join(f"{_nth(n)}个" for n in repeat.positions)
    kind = _DAY_KINDS.get(repeat.day_kind or "", "")
    if repeat.weekdays:
        return f"{words}{_weekdays(repeat.weekdays)}{f'（限{kind}）' * bool(kind)}"
    return words + kind


def _nth(position: int) -> str:
    return "最后一" if position == -1 else f"{'倒数' * (position < 0)}第{spell(abs(position))}"


def _weekdays(days: tuple[int, ...]) -> str:
    if len(days) > 3 and list(days) == list(range(days[0], days[-1] + 1)):
        return f"周{_WEEKDAYS[days[0]]}至周{_WEEKDAYS[days[-1]]}"
    return "周" + "、".join(_WEEKDAYS[index] for index in days)


def _lunar_day(number: int) -> str:
    if number < 0:
        return f"{_nth(number)}天"
    return f"廿{spell(number - 20)}" if 20 < number < 30 else f"{'初' * (number <= 10)}{spell(number)}"
