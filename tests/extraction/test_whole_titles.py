"""A title keeps its words, in an order that reads; and only what is to come sets a reminder."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.chinese.names import find_people
from core.extraction import extract

NOW = datetime(2026, 3, 11, 13, tzinfo=ZoneInfo("Asia/Shanghai"))


def only(text):
    [memory] = extract(text, NOW).memories
    return memory


def notices(memory):
    return [f"{datetime.fromisoformat(t.value):%d %H:%M}" for t in memory.triggers if t.type == "time"]


@pytest.mark.parametrize(
    "call",
    [
        "去银行见何行长",
        "在苏州见供应商",
        "到园区拜访马总谈续约",
        "陪老板拜访客户",
        "去总部做年度汇报",
    ],
)
def test_a_call_somewhere_is_one_appointment(call):
    memory = only(f"周五下午三点{call}")
    assert (memory.summary, notices(memory)) == (call, ["13 14:00", "13 15:00"])


def test_a_comma_does_not_part_a_trip_from_its_aim():
    assert only("周五三点去工厂，见马总").summary == "去工厂见马总"


@pytest.mark.parametrize(
    "text", ["在公司碰到老何问他借书", "在公司见到老何提醒我", "去成都见老何的时候带茶叶"]
)
def test_a_meeting_said_as_an_occasion_is_still_awaited(text):
    assert [t.value for t in only(text).triggers if t.type == "person"] == ["老何"]


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("停车费周五之前交", "交停车费"),
        ("会议纪要后天发", "发会议纪要"),
        ("汤圆的化毛膏每周六喂", "给汤圆喂化毛膏"),
        ("以后滤芯三个月换一回", "换滤芯"),
        ("房东周五修", "房东修"),
        ("马总约了周五四点", "见马总"),
        ("哪家搬家公司便宜，周五前定下来", "哪家搬家公司便宜，定下来"),
        ("四点叫我，该去车站了", "去车站"),
        ("老何已经报名了，我还没交", "老何已经报名了，我还没交"),
        ("六点提醒我核快递月结单", "核快递月结单"),
        ("高铁票垫了二百，回头找财务报销", "高铁票垫了，二百，找财务报销"),
    ],
)
def test_title(text, title):
    memory = only(text)
    assert memory.type != "knowledge"
    assert memory.summary.replace("，", "") == title.replace("，", "")


@pytest.mark.parametrize(
    ("text", "title", "expected"),
    [
        ("五点过一下讲稿", "过一下讲稿", ["11 17:00"]),
        ("五点过五提醒我关火", "关火", ["11 17:05"]),
        ("今晚对一遍名单", "对一遍名单", ["11 19:00"]),
        ("明晚上传作业", "上传作业", ["12 19:00"]),
        ("周六用掉打折券", "用掉打折券", ["14 09:00"]),
        ("周五还没到就问一下客服", "还没到就问一下客服", ["13 09:00"]),
        ("周六让老何帮忙搬桌子，明天跟他说一声", "让老何帮忙搬桌子", ["12 09:00", "14 09:00"]),
        ("每5分钟催我报名直到完成，今晚通道就关了", "报名", ["11 13:05"]),
    ],
)
def test_notices(text, title, expected):
    memory = only(text)
    assert memory.display.startswith(title)
    assert notices(memory) == expected


def test_a_course_of_medicine_has_its_hours_and_its_end():
    memory = only("消炎药一天两次吃三天，早九点晚九点")
    [trigger] = memory.triggers
    assert memory.summary == "吃消炎药"
    assert "X-TIMES=09:00,21:00" in trigger.value
    assert "UNTIL=" in trigger.value


@pytest.mark.parametrize(
    "text",
    [
        "中午吃的饺子，馅有点少",
        "早上喝的豆浆",
        "小何今天好像没去公司",
        "下午的网课不上了",
        "马总明天来不了了",
        "方案今天来不及了",
        "今天在超市碰见何老师",
    ],
)
def test_what_is_over_or_off_sets_nothing(text):
    assert not extract(text, NOW).has_triggers


@pytest.mark.parametrize("text", ["明天中午吃饺子", "学费明天再不交就来不及了", "明天告诉马总我去不了了"])
def test_what_only_looks_over_or_off_is_still_set(text):
    assert notices(only(text))


@pytest.mark.parametrize(("text", "people"), [("电费老公交了", ["老公"]), ("那辆老公交车停运了", [])])
def test_a_husband_is_no_bus(text, people):
    assert find_people(text) == people


def test_a_breed_is_not_the_pets_name():
    facts = only("旺财是我家狗，柯基，两岁了").facts
    assert [fact.subject for fact in facts if fact.attribute == "年龄"] == ["旺财"]


@pytest.mark.parametrize(
    ("text", "kind", "summary"),
    [
        ("周五晚上七点子涵家长会", "appointment", "子涵家长会"),
        ("明天晚上九点关窗，到点叫我", "task", "关窗"),
        ("老何交了1000，还剩3500", "event", "老何交了1000，还剩3500"),
        ("每天下午五点提醒我写工作日报", "task", "写工作日报"),
        ("每年正月初三提醒我去看望姑妈", "task", "去看望姑妈"),
        ("3号躺椅坏了，明天找人修", "task", "3号躺椅坏了，找人修"),
        ("奶奶对青霉素过敏，这个你记着", "fact", "奶奶对青霉素过敏，这个你记着"),
    ],
)
def test_what_only_looks_like_a_date_a_lack_or_a_deed_is_none(text, kind, summary):
    assert [(one.kind, one.summary) for one in extract(text, NOW).memories] == [(kind, summary)]
