"""The state, the people and the period that a question asks about."""

from datetime import timedelta

import pytest

from core.planning.router import route
from tests.chatting import START as NOW

STATES = {
    "unresolved": """
        还有哪些快递没拆 哪几张表还没填 没盖章的文件有哪些 还在推进的事有什么 有哪些已经过期了
        不看做完的，还有啥没排版
        """,
    "completed": "哪些稿子已经校对了 清单里买好了哪几样 我看完了哪些书 待办里划掉的有哪些",
    "any": "冰箱里有没有鸡蛋 我为什么还没退群 哪些调料用完了",
}


@pytest.mark.parametrize(("text", "state"), [(t, s) for s, texts in STATES.items() for t in texts.split()])
def test_status(text, state):
    assert route(text, NOW, forced=True).filters.status == state


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("大孟家住几单元", ["大孟"]),
        ("娟姐推荐的面霜叫什么", ["娟姐"]),
        ("上周栓子说了什么", ["栓子"]),
        ("劉醫師的電話是多少", ["劉醫師"]),
        ("昨天我是怎么夸Mia的", ["Mia"]),
        ("药店的电话是多少", []),
        ("说明书说的是几伏", []),
        ("房子的合同放哪了", []),
    ],
)
def test_participants_are_named_as_typed(text, names):
    assert route(text, NOW).filters.participants == names


@pytest.mark.parametrize(
    ("text", "mode", "days"),
    [
        ("后天要开总结会，上周我都干了些啥", "OCCURRED_IN", "03-02 03-08"),
        ("昨天累得够呛，明天有什么安排", "PLANNED_IN", "03-12 03-12"),
        ("关于下周的面试，我前天说过什么", "MENTIONED_IN", "03-09 03-09"),
        ("上周我说过下个月要干什么", "MENTIONED_IN", "03-02 03-08"),
        ("刚到家你帮我看看周六有什么安排", "PLANNED_IN", "03-14 03-14"),
        ("这个月剩下的日子有哪些安排", "PLANNED_IN", "03-11 03-31"),
        ("下周工作日有什么安排", "PLANNED_IN", "03-16 03-20"),
        ("后天起五天有哪些安排", "PLANNED_IN", "03-13 03-17"),
        ("从明天起到下周二有什么安排", "PLANNED_IN", "03-12 03-17"),
        ("下个双休日有什么计划", "PLANNED_IN", "03-21 03-22"),
        ("前天晚饭以后我去了哪儿", "OCCURRED_IN", "03-09 03-09"),
    ],
)
def test_the_period_is_the_one_asked_about(text, mode, days):
    plan = route(text, NOW)
    assert plan.temporal_mode == mode
    assert f"{plan.period.start:%m-%d} {plan.period.end - timedelta(seconds=1):%m-%d}" == days


@pytest.mark.parametrize(
    "question",
    ["明天全天的议程", "昨天真是忙坏了，明天都有哪些安排", "明天的安排按先后顺序捋一捋", "明天要办的念一念"],
)
async def test_the_way_of_asking_is_not_taken_for_a_topic(chat, question):
    await chat.say("明天下午三点去口腔医院拔牙")
    assert "拔牙" in (await chat.say(question)).text


async def test_calls_to_make_are_no_phone_numbers(chat):
    for text in "还要给小李回电话", "得去补个胎", "房东的电话是13800001111":
        await chat.say(text)
    answer = (await chat.say("还有哪些电话没打")).text
    assert "小李" in answer
    assert "补个胎" not in answer
    assert "138" not in answer
