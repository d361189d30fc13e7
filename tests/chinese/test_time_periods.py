"""Periods in questions, lengths, and moving a moment. It is Wednesday 11 March 2026, 10:00."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.chinese.time import find_duration, find_period, reschedule

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


@pytest.mark.parametrize(
    ("prefer", "text", "start", "end", "label"),
    [
        ("past", "昨儿", "2026-03-10", "2026-03-11", "yesterday"),
        ("past", "前天下午", "2026-03-09 12:00", "2026-03-09 18:00", "day_before_yesterday"),
        ("past", "上礼拜", "2026-03-02", "2026-03-09", "last_week"),
        ("past", "本月", "2026-03-01", "2026-04-01", "this_month"),
        ("past", "最近", "2026-03-05", "2026-03-12", "recent_days"),
        ("past", "过去三天", "2026-03-09", "2026-03-12", "recent_days"),
        ("past", "周末", "2026-03-07", "2026-03-09", None),
        ("past", "12月", "2025-12-01", "2026-01-01", None),
        ("past", "上半年", "2026-01-01", "2026-07-01", None),
        ("past", "去年", "2025-01-01", "2026-01-01", None),
        ("past", "上周一到周三", "2026-03-02", "2026-03-05", None),
        ("past", "元旦以来", "2026-01-01", "2026-03-12", None),
        ("past", "过年的时候", "2026-02-15", "2026-02-24", None),
        ("past", "春节那天", "2026-02-17", "2026-02-18", None),
        ("past", "昨天和今天", "2026-03-10", "2026-03-12", None),
        ("future", "明后天", "2026-03-12", "2026-03-14", None),
        ("future", "周五之前", "2026-03-11", "2026-03-14", None),
        ("future", "接下来一周", "2026-03-11", "2026-03-18", None),
        ("future", "十一假期", "2026-10-01", "2026-10-08", None),
        ("future", "三点到五点", "2026-03-11 15:00", "2026-03-11 17:00", None),
    ],
)
def test_periods(prefer, text, start, end, label):
    period = find_period(f"{text}有哪些事", NOW, prefer=prefer)
    bounds = [f"{at:%F %H:%M}".removesuffix(" 00:00") for at in (period.start, period.end)]
    assert (*bounds, period.label, period.spans) == (start, end, label, ((0, len(text)),))


@pytest.mark.parametrize(
    "text", ["伞放哪了", "《昨天》那本书呢", "最近一次洗牙", "2月30号有什么事", "每周三要干嘛"]
)
def test_questions_with_no_period(text):
    assert find_period(text, NOW, prefer="past") is None


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("半个钟头", 30),
        ("一刻钟", 15),
        ("俩小时", 120),
        ("提前一小时十分", 70),
        ("两周", 20160),
        ("三点", None),
    ],
)
def test_durations(text, minutes):
    assert find_duration(text) == (minutes and timedelta(minutes=minutes))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("四点", "03-12 16:00"),
        ("十一点", "03-12 11:00"),
        ("周五", "03-13 15:30"),
        ("下周", "03-19 15:30"),
        ("后天上午", "03-13 09:00"),
        ("把周四的课改到五点", "03-12 17:00"),
        ("往后推半小时", "03-12 16:00"),
        ("再晚一点", "03-12 16:00"),
        ("提前一天", "03-11 15:30"),
        ("往前挪一个小时", "03-12 14:30"),
        ("晚两天", "03-14 15:30"),
        ("半小时后", "03-11 10:30"),
        ("改到25点", None),
        ("换个说法", None),
    ],
)
def test_moving_tomorrow_half_past_three(text, expected):
    moved = reschedule(text, NOW.replace(day=12, hour=15, minute=30), NOW)
    assert (moved and f"{moved:%m-%d %H:%M}") == expected


def test_a_bare_hour_stays_in_the_old_half_of_the_day():
    assert reschedule("九点", NOW.replace(hour=20), NOW).hour == 21
    assert reschedule("六点", NOW.replace(day=12, hour=7), NOW).hour == 6


@pytest.mark.parametrize(
    ("hour", "text", "day"), [(1, "明天", 20), (1, "后天下午", 21), (1, "昨天", 19), (5, "明天", 21)]
)
def test_tomorrow_in_the_small_hours_is_the_day_that_has_begun(hour, text, day):
    assert find_period(f"{text}有哪些事", NOW.replace(day=20, hour=hour), prefer="future").start.day == day


@pytest.mark.parametrize(
    ("text", "month"), [("这个月宝宝要打哪些针", 3), ("下月的宝宝体检", 4), ("六月份宝宝有什么课", 6)]
)
def test_a_month_before_a_baby_is_still_a_month(text, month):
    assert find_period(text, NOW, prefer="future").start.month == month


@pytest.mark.parametrize("text", ["六月宝宝辅食", "七个月宝宝吃什么", "五月大的猫"])
def test_an_age_in_months_is_no_period(text):
    assert find_period(text, NOW, prefer="future") is None
