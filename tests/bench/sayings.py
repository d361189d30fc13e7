"""What a busy person tells Kept: seeded messages, made from patterns and lists of words."""

import re

_WORDS = {
    "day": "明天 后天 大后天 周一 周二 周四 周六 下周三 下周五 下周日 下个月5号 下个月18号 月底 "
    "三天后 两周后",
    "hour": "早上七点半 上午九点 上午10:30 中午十二点 下午两点 下午三点一刻 下午4点 傍晚六点 "
    "晚上八点 晚上九点半",
    "soon": "二十分钟后 半小时后 45分钟以后 一个半小时后 过两个钟头",
    "cycle": "每天早上八点 每天晚上十点 每周一上午九点 每周三和周五晚上七点 每个工作日下午五点 "
    "每月12号 每两周 每隔三天",
    "surname": "赵 钱 孙 周 吴 郑 冯 蒋 沈 韩 杨 朱 秦 许 何 吕 曹 谢 邹 潘 范 彭 袁 唐 薛 雷 贺 罗 郝 顾",
    "given": "建华 晓东 雅琴 志强 海燕 文博 丽娟 俊杰 思远 佳怡 国庆 雪梅 子轩 "
    "永康 慧敏 天宇 静怡 立新 春燕 浩然",
    "person": "{surname}{given} {surname}{given} 老{surname} 小{surname} {surname}老师 {kin}",
    "kin": "妈妈 爸爸 姐姐 舅舅 外婆 表弟 二姨",
    "goods": "陈醋 蚝油 挂面 大米 酸奶 鸡蛋 豆腐 香菇 洗手液 垃圾袋 保鲜膜 牙线 抽纸 洗发水 电池 创可贴 "
    "碘伏 眼药水 猫砂 燕麦 蜂蜜 花椒 料酒 紫菜 咖啡豆 橙子 土豆 柔顺剂 棉签 胶带",
    "thing": "雨伞 充电宝 体温计 螺丝刀 相机 门禁卡 保温杯 羽毛球拍 卷尺 移动硬盘 围巾 墨镜 耳机 账本 "
    "帐篷 印章 手电筒 病历 保修单 相册",
    "sort": "备用 旧 新 黑色 蓝色 红色 白色 灰色 折叠 进口 公司的 孩子的",
    "spot": "{room}{holder}",
    "room": "书房 卧室 客厅 阳台 厨房 玄关 办公室 储藏室",
    "holder": "抽屉里 柜子里 架子上 纸箱里 收纳盒里 桌子上",
    "paper": "{topic}{document}",
    "topic": "采购 装修 培训 招聘 年会 保险 物流 租赁 差旅 推广 审计 绩效 展会 仓库 售后",
    "document": "合同 报告 预算 方案 发票 清单 报表 申请",
    "chore": "交电费 倒垃圾 取快递 收衣服 遛狗 浇花 还信用卡 给{person}打电话 给{person}回邮件 提交{paper} "
    "打印{paper} 核对{paper} 修{thing} 把{thing}寄给{person}",
    "habit": "量血压 背单词 拉伸 给鱼缸换水 写周报 备份照片 练琴 称体重 记账 擦油烟机 吃钙片 检查{thing}",
    "meeting": "和{person}吃饭 跟{person}开会 见{person} 去医院复查 去银行办卡 参加{topic}评审会 看牙医",
    "town": "泉州 大理 敦煌 青岛 扬州 喀什 景德镇 延吉 潮州 洛阳 婺源 威海",
    "dish": "酸菜鱼 烤鸭 小笼包 火锅 螺蛳粉 寿司 羊肉串 肠粉 芒果 榴莲",
    "shop": "超市 药店 便利店 邮局 花店 银行",
}

STATEMENTS = {
    "{day}{hour}提醒我{chore}": 18,
    "{soon}提醒我{chore}": 6,
    "{day}{hour}{meeting}": 10,
    "{day}之前要提交{paper}": 4,
    "记得{chore}": 5,
    "{goods}用完了": 6,
    "买{goods}、{goods}和{goods}": 3,
    "路过{shop}提醒我买{goods}": 2,
    "到家提醒我{chore}": 1,
    "下次见到{person}记得把{thing}还给他": 2,
    "{cycle}提醒我{habit}": 1,
    "有空想去{town}看看": 3,
    "{sort}{thing}放在{spot}": 8,
    "{paper}在{spot}": 4,
    "{person}的电话是139{8}": 6,
    "{person}喜欢吃{dish}": 4,
    "{person}对{dish}过敏": 1,
    "{person}的生日是{month}月{date}号": 1,
    "{room}保险箱的密码是{6}": 1,
    "今天和{person}去吃了{dish}，花了{3}块": 7,
    "{paper}定了，由{person}负责，总价{5}元": 4,
    "{day}{hour}{meeting}，顺便买点{goods}，回来记得{chore}": 3,
}
"""Each pattern, with its share of a hundred."""

QUESTIONS = (
    "{thing}放哪了",
    "{person}的电话是多少",
    "{person}喜欢吃什么",
    "{paper}是谁负责的",
    "明天有什么安排",
    "上周我都做了什么",
    "还有什么要买的",
    "上次吃{dish}是什么时候",
)


def fill(pattern, chance, chosen=None):
    """`{goods}` becomes one of those words, or the `chosen` one; `{6}` becomes six digits."""

    def word(slot):
        name = slot[1]
        if chosen and name in chosen:
            return chosen[name]
        if name.isdigit():
            return str(chance.randrange(10 ** (int(name) - 1), 10 ** int(name)))
        if name in ("month", "date"):
            return str(chance.randint(1, 12 if name == "month" else 28))
        return fill(chance.choice(_WORDS[name].split()), chance, chosen)

    return re.sub(r"\{(\w+)\}", word, pattern)


def statement(chance):
    [pattern] = chance.choices(list(STATEMENTS), list(STATEMENTS.values()))
    return fill(pattern, chance)


def question(chance):
    return fill(chance.choice(QUESTIONS), chance)
