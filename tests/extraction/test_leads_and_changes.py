"""Cycles with a lead, days that are not given, and what is left of a clause once its time is taken out."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.extraction import extract

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def only(text):
    [memory] = extract(text, NOW).memories
    return memory


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        ("每周五下午四点练琴，提前半小时叫我", ["03-13 15:30", "03-20 15:30", "03-27 15:30"]),
        ("每天晚上九点直播，提前五分钟提醒我", ["03-11 20:55", "03-12 20:55", "03-13 20:55"]),
        ("每两周周一上午十点例会，提前一天提醒我", ["03-15 10:00", "03-29 10:00", "04-12 10:00"]),
        ("每周五零点十分抢券，提前半小时叫我", ["03-12 23:40", "03-19 23:40", "03-26 23:40"]),
        ("每天晚上八点吃药，一共两次，提前十分钟叫我", ["03-11 19:50", "03-12 19:50"]),
        ("下周二到周三都要六点半的闹钟", ["03-17 06:30", "03-18 06:30"]),
        ("下周一到周二早上七点叫我", ["03-16 07:00", "03-17 07:00"]),
    ],
)
def test_a_cycle_misses_no_occurrence(text, notices):
    [trigger] = only(text).triggers
    assert [f"{moment:%m-%d %H:%M}" for moment in trigger.upcoming] == notices


def test_a_stretch_of_days_with_no_hour_is_one_thing():
    assert only("下周一到周三出差").type == "action"


@pytest.mark.parametrize("text", ["姐姐生日那天中午订束花", "姐姐生日那天订束花", "面试当天早上带上简历"])
def test_an_errand_on_a_day_that_is_not_given_asks_when(text):
    memory = only(text)
    assert (memory.type, memory.summary, memory.ask) == ("action", text, "when")
    assert not memory.triggers
    assert not memory.facts


def test_what_happened_on_a_birthday_is_not_its_date():
    memory = only("姐姐生日那天晚上我们吃了烤鸭")
    assert memory.type == "knowledge"
    assert not memory.triggers


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("每周五下午四点练琴，提前半小时叫我", "练琴（16:00）"),
        ("周五上午十点面试，提前一刻钟到", "面试，提前一刻钟到"),
        ("周五上午十点面试，提前一刻钟叫我", "面试"),
        ("下个月5号交保费，提前三天说一声", "交保费"),
        ("画展延期至4月8日，门票照用", "画展延期至4月8日，门票照用"),
        ("部门例会改周五上午十点", "部门例会"),
        ("您的复试时间为周五上午九点", "您的复试"),
        ("给爸挑双鞋，周末搞定", "给爸挑双鞋"),
        ("完了完了，签证下个月到期", "签证到期"),
        ("尊敬的住户：周五上午九点停电", "停电"),
        ("包裹到了放菜鸟驿站了 取件码 5512", "去菜鸟驿站取快递，取件码5512"),
        ("胃镜做完了，大夫说半年后复查", "复查胃（胃镜做完了）"),
    ],
)
def test_a_summary_has_no_stump(text, summary):
    assert only(text).summary == summary
