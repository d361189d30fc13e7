"""Ways of asking, venting and telling that have no question word to go by."""

from datetime import timedelta

import pytest

from core.planning.router import route
from tests.chatting import START as NOW

KINDS = {
    "memory_lookup": """
        大门的密码你还记得不 舅舅家住几零几 车位是B几 我交没交水费 小赵能吃辣不 讲一下老赵这个人
        房东电话给我一下 忘了保险柜密码了 财务室分机号 婆婆的药怎么吃 女子组的冠军奖金是多少
        嗯那个我想问一下就是存折在哪 门禁码邻居问我呢是多少
        儿子问我户口本放哪了，帮我想想
        当初为啥选这家供应商 当时为什么要换房子 为什么决定不考研了
        孙阿姨家的收货地址 物业的报修电话 幼儿园的账号 表姐的邮箱
        驾校的地址我记过吧 我跟你说过舅舅的车牌号吧 把我上次记的菜谱找出来 我以前说的那家民宿翻出来
        三号仓库的面积是多少 5号塔吊是谁负责的
        """,
    "profile_only": """
        你了解我不 聊聊你眼中的我 给我画个像 讲讲你记下的我的习惯 我的个人档案 我这老头子是个什么样的人
        替我写段自我介绍 按你了解的帮我来个个人简介
        凭你的印象，给我画个像吧 认识这么久了，给我写个人物小传 用一句话总结我 你掌握了我多少老底
        """,
    "general_chat": """
        累死了不想上班 压力好大，想哭 带娃好累啊 终于下班了，眼睛都睁不开了 夸夸我 手机怎么截长图
        狗能吃葡萄不 鸡蛋煮几分钟能熟 教我叠衬衫 拿铁和摩卡差在哪 长江有多长 你有名字吗 活不下去了
        能听到我说话吗 最近怪孤独的 又挂科了，学习真难 当妈真不容易 地铁挤死了
        娃终于睡了，清静 可算消停了 虚惊一场 你这脑子比我好使 你怎么这么啰嗦 还是你靠得住
        终于把娃哄睡了 你咋啥都记得 你好聪明啊，比我强
        时间过得真快 总算忙完了，真舒坦
        编个请假理由 给奶茶店起个名字 来句励志的 写段年会开场白
        把这句话翻译成英文 你还挺聪明的嘛
        烦死了，陪我唠几句 外面晒死了，来个笑话 早上好，又是搬砖的一天 向日葵的花语是啥 做会计有前途吗
        """,
    "task_execution": """
        下周一复盘一下项目 周六过一下方案 明天把合同发我邮箱 家里一个鸡蛋都没有 酱油没了 老板问我去不
        胃有点难受 我妈最近很累 烦死了，明天还要交报告 晚上教孩子怎么系鞋带 理一下发 想去海边歇几天
        累死了，钥匙放鞋柜了 好开心，我升职了 那家烤鱼真好吃 空调太吵了
        马桶太堵了 脖子特别难受 预算很紧张 给我回个电话
        写一句祝福发给小王 下班写个文案 写个检讨 起个名字叫豆豆
        说个事，我换电话 推荐一本书：百年孤独
        整理一下明天要带的行李 周六把没洗的衣服整理一下
        明天要交的报告检查一下
        你王叔比我大三岁 你真棒，钥匙在抽屉里 合同终于签了，松了一口气 明天准备自我介绍
        老师让周五交手工 周五帮我想想送什么礼物 药吃完了，总算解脱了
        明天问老师几点放学，帮我想想 孩子终于会走了
        周日去公园找人给我画个像
        确认客户的收货地址 更新公司的邮箱 这是表姐的邮箱 物业的电话是87654321 明天要房东的账号
        我跟你说过我对芒果过敏吧 门禁是2468我记过吧 我写的稿子明天找出来 把厚被子找出来
        注销网盘的账号 备份平板的密码
        有几件衬衫要熨 明天有几场面试要去，得穿正装 护照在书柜里，讲个笑话 我升职了，陪我聊会儿
        早啊，车停在负二层 早，又是胃疼的一天
        """,
}
MODES = {
    "OCCURRED_IN": """
        这个月，给我总结总结 昨天我去健身没 上周参加了什么活动 上周我存了多少钱 上周出差的行程都去了哪儿
        老公问我上周六去哪了，帮我想想
        2月3号那天我在忙啥
        """,
    "MENTIONED_IN": "上周聊的内容回顾一下 最近我提过小美没 昨天我跟你分享了什么",
    "CREATED_IN": """
        上周写的备忘有哪些 本周新添的提醒 昨天我记没记东西
        昨天往你这儿塞了啥 上周在你这里放了哪些东西
        """,
    "PLANNED_IN": "后天有课没 下周，帮我过一遍 明天的日程让我扫一眼 明天有啥要交代孩子的 报一下明天的课 "
    "后天有几单货要送 下周有几场面试要去",
    "DUE_IN": """
        明天有东西要交没 本月应缴的费用有哪些 这周哪些是非还不可的
        学校下周叫交啥 物业这个月催着交什么 老师让明天交哪些东西 这周有人催我交东西吗
        本月要还的钱理一理 汇总本月到期的合同
        """,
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


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("下礼拜哪天得送乐乐上课", ["乐乐"]),
        ("上礼拜带豆豆去了哪些地方", ["豆豆"]),
        ("昨天带电脑去了哪儿", []),
        ("昨天我和吴设计师聊了什么", ["吴设计师"]),
        ("上周跟马监理去了哪儿", ["马监理"]),
        ("领导问我上个月都干了啥，你还记得吗", []),
    ],
)
def test_whoever_is_taken_along_takes_part_and_whoever_asks_does_not(text, people):
    assert route(text, NOW).filters.participants == people


def test_a_given_name_is_known_by_its_place():
    assert route("明天跟冠霖约了几点", NOW).filters.participants == ["冠霖"]
    assert route("最近提到过装修吗", NOW).filters.participants == []


@pytest.mark.parametrize(("text", "behind"), [("周三干嘛来着", True), ("周六要干嘛来着", False)])
def test_a_bare_weekday_is_recollected_unless_something_looks_ahead(text, behind):
    friday = NOW + timedelta(days=(4 - NOW.weekday()) % 7)
    assert (route(text, friday).time.event_range.start < friday) == behind


def test_a_number_is_a_day_unless_it_labels_a_thing():
    assert route("5号房租交了吗", NOW).time.event_range is not None
    assert route("5号线上会议几点", NOW).time.event_range is not None
    assert route("5号房间住的是谁", NOW).time.event_range is None


def test_the_end_of_a_word_is_no_surname():
    assert "程监理" not in route("上周工程监理说了什么", NOW).filters.participants
