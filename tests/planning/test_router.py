import json
from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from core.planning import Planner
from core.planning.router import route
from core.planning.semantic import plan_schema
from core.services.language import ModelError
from core.wording import smalltalk
from tests.chatting import START as NOW

KINDS = {
    "task_execution": """
        老板问我周末能不能加班 周五跟小李商量一下去哪团建 明天查一下航班几点到 想去云南玩几天
        今天买了几本书 不知道送妈妈什么好，回头看看 牙膏怎么又没了 锅碗瓢盆什么的都放储藏室了
        我爸什么都不忌口 好了 下午 挪到五点行吗？ 能把明天的会改到下午吗 你知道吗，Amy下个月结婚
        明天三点开会，记住了吗 哪天有空去把车洗了 要确认一下酒店有没有停车位 问下物业几点停水 还没取快递呢
        谢谢王姐帮我带饭，下次请她喝奶茶 查一下社保 告诉老王会议改期了 明天提醒我看看有没有降价
        我对花生过敏 想学怎么做提拉米苏 茶几下面有遥控器 不管多少钱都要买到票 最近在看《为什么我们要睡觉》
        把昨天记的那条删了 快递到了的话告诉我一声 让小王把上周的报告发给我 我终于知道护照在哪了，在书包里
        啥时候路过邮局的话提醒我寄信 几个同事约了周五聚餐
        """,
    "memory_lookup": """
        我把车停哪儿了 盐买了没 我有没有说过想学什么 我多久没给妈打电话了 帮我找一下房东的电话
        降压药一天吃几片 你还记得我的车牌号吗 见到老张要问他什么 我哪天去体检 忘了备用钥匙放哪了
        把老王的电话发我 教务系统密码是多少 張醫生的電話是多少 老周坐高铁还是坐飞机 /recall
        """,
    "profile_only": """
        你对我有多少了解 我有什么忌口 我的血型是什么 我平时几点睡觉 介绍一下我自己 我的基本情况你说一下
        """,
    "general_chat": """
        晚安啦 你能干什么 讲个笑话吧 今天天气怎么样 12乘8等于几 太感谢了，你帮了我大忙 好无聊啊 👍
        猫能吃巧克力吗 失眠怎么办 现在几点了
        """,
}


@pytest.mark.parametrize(("text", "kind"), [(t, k) for k, texts in KINDS.items() for t in texts.split()])
def test_query_type(text, kind):
    assert route(text, NOW).query_type == kind


@pytest.mark.parametrize(
    ("text", "mode", "days", "label"),
    [
        ("昨天干嘛了", "OCCURRED_IN", "03-10 03-10", "yesterday"),
        ("上周末我去哪了", "OCCURRED_IN", "03-07 03-08", None),
        ("这个月游了几次泳", "OCCURRED_IN", "03-01 03-31", "this_month"),
        ("上周我跟你吐槽过什么", "MENTIONED_IN", "03-02 03-08", "last_week"),
        ("最近我有没有提过老王", "MENTIONED_IN", "03-05 03-11", "recent_days"),
        ("今天新建了几条提醒", "CREATED_IN", "03-11 03-11", "today"),
        ("上个月存了些啥", "CREATED_IN", "02-01 02-28", "last_month"),
        ("下周三有空吗", "PLANNED_IN", "03-18 03-18", None),
        ("看看这周的安排", "PLANNED_IN", "03-09 03-15", "this_week"),
        ("明天有作业要交吗", "DUE_IN", "03-12 03-12", None),
        ("/recall 前天", "AMBIGUOUS", "03-09 03-09", "day_before_yesterday"),
    ],
)
def test_mode_and_range(text, mode, days, label):
    plan = route(text, NOW)
    assert (plan.query_type, plan.temporal_mode) == ("personal_temporal_recall", mode)
    assert f"{plan.period.start:%m-%d} {plan.period.end - timedelta(seconds=1):%m-%d}" == days
    assert plan.time.relative_label == label
    assert (plan.time.mention_range.start.year == 1970) == (mode in ("OCCURRED_IN", "PLANNED_IN", "DUE_IN"))


def test_filters_targets_and_output():
    owed = route("我答应过老王的事还有哪些没办", NOW)
    assert (owed.filters.status, owed.filters.participants) == ("unresolved", ["老王"])
    assert [target.type for target in owed.targets] == ["commitment"]
    assert route("下个月哪些会到期", NOW).filters.status == "unresolved"
    assert route("上周完成了哪些任务", NOW).filters.status == "completed"
    weighty = route("上个月最重要的事有哪些", NOW)
    assert weighty.filters.importance_min > 0.5
    assert weighty.output.group_by == "importance"
    assert "大夫" in route("医生说了啥来着", NOW).retrievals[0].expanded_queries


PIECES = "我 你 的 哪 几 什么 吗 呢 没 了 昨天 下周 9999年 提醒我 说 老王 妈 放 《 》 ? ， 电话 😀 a1"


@hypothesis_settings(max_examples=150)
@given(st.lists(st.sampled_from([*PIECES.split(), "\n", " ", '"']), max_size=10).map("".join), st.booleans())
def test_every_text_gets_a_valid_plan(text, forced):
    Draft202012Validator(plan_schema()).validate(route(text, NOW, forced=forced).as_json())


def test_small_talk_is_answered_in_kind():
    assert "不客气" in smalltalk.reply("多謝啦")
    assert "晚安" in smalltalk.reply("我先睡了")
    assert "撤销" in smalltalk.reply("你又搞错了")
    assert "/help" in smalltalk.reply("你是谁")
    assert "/recall" in smalltalk.reply("月球离地球多远")


class Model:
    def __init__(self, answer):
        self.answer, self.asked = answer, []

    async def complete(self, messages, *, schema=None):
        self.asked.append(json.dumps(messages, ensure_ascii=False))
        if isinstance(self.answer, Exception):
            raise self.answer
        return self.answer


UNSURE = "门锁密码zq7Hx91k还能用？"


async def test_an_unsure_text_goes_to_the_model_without_its_secret():
    model = Model(route("昨天干嘛了", NOW).model_dump_json())
    plan = await Planner(model).plan(UNSURE, NOW)
    assert (plan.temporal_mode, plan.planner_meta.level) == ("OCCURRED_IN", "semantic_planner")
    assert "门锁" in model.asked[0]
    assert "zq7hx91k" not in model.asked[0].lower()


async def test_a_sure_text_skips_the_model():
    model = Model("{}")
    await Planner(model).plan("护照在哪", NOW)
    assert model.asked == []


@pytest.mark.parametrize(
    "answer",
    [
        "好的",
        '{"query_type": "memory_lookup"}',
        ModelError("timed out"),
        json.dumps(route("护照在哪", NOW).as_json() | {"retrievals": []}),
        json.dumps(route("护照在哪", NOW).as_json() | {"mood": "fine"}),
    ],
)
async def test_a_bad_plan_falls_back_on_the_routers(answer):
    assert await Planner(Model(answer)).plan(UNSURE, NOW) == route(UNSURE, NOW)
