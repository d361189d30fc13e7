"""What only tells of something sets no reminder, and what is barely said still gets a useful name."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.chinese.names import find_people
from core.extraction import extract

NOW = datetime(2026, 3, 11, 16, tzinfo=ZoneInfo("Asia/Shanghai"))


def one(text):
    [memory] = extract(text, NOW).memories
    return memory


@pytest.mark.parametrize(
    "text",
    [
        "今天面试面得一塌糊涂",
        "今天跟甲方聊得挺愉快",
        "今天陪我姐逛到腿软",
        "今天带儿子练琴练到崩溃",
        "今天去银行排了半天队",
        "今天陪奶奶挂了两瓶水",
        "我妈今天自己去买了条鱼",
        "没碰上老何",
        "今天没能见到孙经理",
    ],
)
def test_a_diary_remark_is_an_event(text):
    memory = one(text)
    assert (memory.kind, memory.triggers) == ("event", [])


@pytest.mark.parametrize("text", ["停车费是每年2400", "房租每月三千五", "我的退休金是每个月4200块"])
def test_an_amount_per_period_is_a_fact(text):
    memory = one(text)
    assert (memory.kind, memory.summary, memory.triggers) == ("fact", text, [])


@pytest.mark.parametrize(
    "text",
    [
        "我姐的高铁改到周六了",
        "老何后天早上八点的飞机",
        "邻居家儿子的考试推迟到下周一了",
        "明天我爸自己去医院",
    ],
)
def test_anothers_plans_are_only_kept(text):
    memory = one(text)
    assert (memory.type, memory.triggers) == ("knowledge", [])


@pytest.mark.parametrize(
    "text",
    [
        "今天得去一趟医院",
        "今天约了理发师",
        "今天送女儿送到学校",
        "今晚跟老何吃饭",
        "每月还车贷2600",
        "每月8号房租3500",
        "女儿的家长会改到周五了",
        "孙经理的会改到周五了",
        "老何后天早上八点的飞机，我去送他",
        "我姐周六下午三点的高铁到",
        "提醒我老何的航班改到周六了",
    ],
)
def test_the_users_own_plans_keep_their_reminder(text):
    assert {trigger.type for trigger in one(text).triggers} & {"time", "periodic"}


@pytest.mark.parametrize("text", ["我爸的茶叶喝完了", "我妈茶叶快没了", "奶奶的茶叶没了"])
def test_an_item_is_named_without_its_owner(text):
    assert one(text).items == ["茶叶"]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("明天早上六点半叫我", "起床"),
        ("工作日七点二十喊我", "起床"),
        ("晚上八点叫我", "叫你一声"),
        ("二十分钟后提醒我", "提醒你一声"),
    ],
)
def test_a_bare_call_has_a_name(text, name):
    assert one(text).summary == name


@pytest.mark.parametrize(
    ("text", "first"),
    [("周六中午跟老何吃饭", "14T11:00"), ("明天下午面试", "12T14:00"), ("明天下午交水费", "12T15:00")],
)
def test_a_meeting_in_a_part_of_the_day_is_announced_ahead(text, first):
    assert one(text).triggers[0].value[8:16] == first


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("我妈的膝盖拍完片了，大夫让两个月后复查", "我妈复查膝盖"),
        ("何医生说恢复得不错，两周后复诊", "找何医生复诊"),
    ],
)
def test_a_recheck_says_whom_it_is_for(text, shown):
    assert extract(text, NOW).memories[-1].display.split(" ")[0] == shown


@pytest.mark.parametrize(
    ("text", "people"), [("老张家的猫跑了", ["老张"]), ("乐乐洗澡了", ["乐乐"]), ("张家界的门票", [])]
)
def test_a_name_that_opens_a_sentence(text, people):
    assert find_people(text) == people
