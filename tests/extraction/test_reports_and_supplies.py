"""What only reports, and what is to be bought. It is Wednesday 11 March 2026, 07:20."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.extraction.rules import extract

NOW = datetime(2026, 3, 11, 7, 20, tzinfo=ZoneInfo("Asia/Shanghai"))


@pytest.mark.parametrize(
    "text",
    [
        "今早测的血糖6.1",
        "凌晨三点楼下的警报响了几分钟就停了",
        "从宿舍骑车十五分钟到公司",
        "从火车站坐3号线五站到家",
    ],
)
def test_a_report_sets_no_reminder(text):
    [memory] = extract(text, NOW).memories
    assert (memory.type, memory.triggers) == ("knowledge", [])


def test_a_journey_at_a_time_is_still_reminded_of():
    [memory] = extract("明天九点从家坐3号线到机场", NOW).memories
    assert memory.type == "action"


@pytest.mark.parametrize(("text", "item"), [("保鲜袋见底了", "保鲜袋"), ("米袋空了", "米")])
def test_a_bag_is_bought_only_when_it_is_the_good(text, item):
    [memory] = extract(text, NOW).memories
    assert memory.items == [item]


@pytest.mark.parametrize("text", ["拼多多上补三卷封箱带", "京东再来6瓶苏打水"])
def test_restocking_online_is_a_purchase_with_no_shop(text):
    [memory] = extract(text, NOW).memories
    assert (memory.type, memory.triggers) == ("action", [])


@pytest.mark.parametrize("text", ["幸亏有你", "太好了，还好有你在"])
def test_gratitude_is_not_kept(text):
    assert extract(text, NOW).memories == []


def test_after_something_in_the_evening_is_not_two_evenings_on():
    [memory] = extract("每周六收摊后晚上九点盘货", NOW).memories
    assert f"{memory.triggers[0].upcoming[0]:%d %H:%M}" == "14 21:00"


def test_the_last_good_of_a_list_is_no_task_of_its_own():
    [memory] = extract("买牙膏和香皂还有卷纸", NOW).memories
    assert memory.items == ["牙膏", "香皂", "卷纸"]
