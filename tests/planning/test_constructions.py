"""Ways of asking, venting and telling that have no question word to go by."""

import pytest

from core.planning.router import route
from tests.chatting import START as NOW

KINDS = {
    "memory_lookup": """
        大门的密码你还记得不 舅舅家住几零几 车位是B几 我交没交水费 小赵能吃辣不 讲一下老赵这个人
        房东电话给我一下 忘了保险柜密码了 财务室分机号 婆婆的药怎么吃 女子组的冠军奖金是多少
        嗯那个我想问一下就是存折在哪 门禁码邻居问我呢是多少
        """,
    "profile_only": """
        你了解我不 聊聊你眼中的我 给我画个像 讲讲你记下的我的习惯 我的个人档案 我这老头子是个什么样的人
        """,
    "general_chat": """
        累死了不想上班 压力好大，想哭 带娃好累啊 终于下班了，眼睛都睁不开了 夸夸我 手机怎么截长图
        狗能吃葡萄不 鸡蛋煮几分钟能熟 教我叠衬衫 拿铁和摩卡差在哪 长江有多长 你有名字吗 活不下去了
        能听到我说话吗 最近怪孤独的
        """,
    "task_execution": """
        下周一复盘一下项目 周六过一下方案 明天把合同发我邮箱 家里一个鸡蛋都没有 酱油没了 老板问我去不
        胃有点难受 我妈最近很累 烦死了，明天还要交报告 晚上教孩子怎么系鞋带 理一下发 想去海边歇几天
        """,
}
MODES = {
    "OCCURRED_IN": """
        这个月，给我总结总结 昨天我去健身没 上周参加了什么活动 上周我存了多少钱 上周出差的行程都去了哪儿
        2月3号那天我在忙啥
        """,
    "MENTIONED_IN": "上周聊的内容回顾一下 最近我提过小美没 昨天我跟你分享了什么",
    "CREATED_IN": "上周写的备忘有哪些 本周新添的提醒 昨天我记没记东西",
    "PLANNED_IN": "后天有课没 下周，帮我过一遍 明天的日程让我扫一眼 明天有啥要交代孩子的",
    "DUE_IN": "明天有东西要交没 本月应缴的费用有哪些 这周哪些是非还不可的",
}


def cases(table):
    return [(text, label) for label, texts in table.items() for text in texts.split()]


@pytest.mark.parametrize(("text", "kind"), cases(KINDS))
def test_query_type(text, kind):
    assert route(text, NOW).query_type == kind


@pytest.mark.parametrize(("text", "mode"), cases(MODES))
def test_the_verb_sets_the_mode(text, mode):
    plan = route(text, NOW)
    assert (plan.query_type, plan.temporal_mode) == ("personal_temporal_recall", mode)


def test_a_given_name_is_known_by_its_place():
    assert route("明天跟冠霖约了几点", NOW).filters.participants == ["冠霖"]
    assert route("最近提到过装修吗", NOW).filters.participants == []
