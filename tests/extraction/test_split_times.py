"""One need whose time is spread over several clauses. It is Wednesday 11 March 2026, 10:00."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.extraction.rules import extract

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def test_a_clause_that_only_tells_the_hour_leaves_no_stump():
    [memory] = extract("周六修空调，师傅说十点才有空", NOW).memories
    assert (memory.summary, f"{memory.event_time:%d %H:%M}") == ("修空调", "14 10:00")


@pytest.mark.parametrize(
    ("text", "notice"), [("周五出差，航班下午四点起飞", "13:00"), ("周五回老家，下午四点的高铁", "14:00")]
)
def test_a_departure_in_a_later_clause_has_its_lead(text, notice):
    [memory] = extract(text, NOW).memories
    assert memory.triggers[0].value.startswith(f"2026-03-13T{notice}")


@pytest.mark.parametrize("text", ["每周一三五七点，二四八点叫我起床", "每周一三五七点叫我起床，二四八点"])
def test_each_set_of_days_keeps_its_hour(text):
    firsts = [(one.summary, f"{one.triggers[0].upcoming[0]:%a %H}") for one in extract(text, NOW).memories]
    assert firsts == [("起床", "Fri 07"), ("起床", "Thu 08")]


def test_a_lead_said_first_is_not_listed_as_the_time():
    assert extract("提前十分钟叫我，周五三点面试", NOW).times[0].text == "周五三点"


@pytest.mark.parametrize(
    ("text", "summary", "moments"),
    [
        ("周六周日早上八点送孩子上课", "送孩子上课", ["14 08", "15 08"]),
        ("周六 周日早上八点送孩子上课", "送孩子上课", ["14 08", "15 08"]),
        ("下周三周四下午两点培训", "培训", ["18 14", "19 14"]),
        ("20号21号晚上七点排练", "排练", ["20 19", "21 19"]),
        ("明天后天都要早上六点起床", "起床", ["12 06", "13 06"]),
        ("明天和后天提醒我七点起床", "起床", ["12 07", "13 07"]),
    ],
)
def test_each_of_several_days_gets_the_thing_and_its_hour(text, summary, moments):
    found = [(one.summary, f"{one.event_time:%d %H}") for one in extract(text, NOW).memories]
    assert found == [(summary, at) for at in moments]


@pytest.mark.parametrize("text", ["连续三天，早上八点提醒我吃药", "早上八点提醒我吃药，连续三天"])
def test_a_run_of_days_may_have_a_clause_to_itself(text):
    [memory] = extract(text, NOW).memories
    assert memory.summary == "吃药"
    assert [f"{at:%d %H}" for at in memory.triggers[0].upcoming] == ["12 08", "13 08", "14 08"]


@pytest.mark.parametrize("text", ["明天开会，早上七点提醒我", "儿子明天要带跳绳，早上七点叫我"])
def test_the_hour_of_a_notice_has_no_lead(text):
    [memory] = extract(text, NOW).memories
    assert [trigger.value[8:16] for trigger in memory.triggers] == ["12T07:00"]


def test_a_cycle_counts_from_the_day_on_which_it_was_done():
    [memory] = extract("今天换了滤芯，以后每三个月换一次", NOW).memories
    assert (memory.summary, f"{memory.triggers[0].upcoming[0]:%m-%d}") == ("换滤芯", "06-11")
