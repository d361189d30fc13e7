"""Statements as subject, attribute and value."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.extraction import extract

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def facts(text):
    return [fact for memory in extract(text, NOW).memories for fact in memory.facts]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我的毕业证放在书柜顶上了", "毕业证 位置 书柜顶上"),
        ("把卷尺塞工具箱里了", "卷尺 位置 工具箱里"),
        ("剪刀和胶带都在玄关抽屉", "剪刀 位置 玄关抽屉; 胶带 位置 玄关抽屉"),
        ("存折在床头柜（下层）", "存折 位置 床头柜"),
        ("通下水的孙师傅手机号是13500002222", "孙师傅 电话 13500002222"),
        ("保险箱密码换成了4417", "保险箱 密码 4417"),
        ("小宝对花生和虾过敏", "小宝 过敏 花生; 小宝 过敏 虾"),
        ("表妹说她不吃羊肉", "表妹 忌口 羊肉"),
        ("我爸不爱喝绿茶了，改喝红茶", "爸 不再喜欢 绿茶; 爸 喜欢 红茶"),
        ("老何从邮局辞职了", "老何 不再就职于 邮局"),
        ("外婆搬到苏州了", "外婆 住址 苏州"),
        ("老婆穿38码的鞋", "老婆 尺码 38码"),
        ("今天体重61.2公斤", "我 体重 61.2公斤"),
        ("老何的儿子叫亮亮，今年六岁", "老何 儿子 亮亮; 亮亮 年龄 六岁"),
        (
            "沈佳宁现年29岁，籍贯是福建泉州，目前在一家出版社担任编辑",
            "沈佳宁 年龄 29岁; 沈佳宁 老家 福建泉州; 沈佳宁 就职于 出版社; 沈佳宁 职位 编辑",
        ),
        ("我的同学沈佳宁今年29岁", "沈佳宁 关系 同学; 沈佳宁 年龄 29岁"),
        ("沈佳宁的邮箱是sjn@example.com，办公室在五楼", "沈佳宁 邮箱 sjn@example.com; 沈佳宁 办公室 五楼"),
        ("远山X2的售价为899元，整机重量为2公斤", "远山X2 价格 899元; 远山X2 重量 2公斤"),
        ("书展由市图书馆主办，咨询电话是66001234", "书展 主办方 市图书馆; 书展 咨询电话 66001234"),
        ("项目的负责人是韩冬，毕业于武汉大学", "项目 负责人 韩冬; 韩冬 毕业于 武汉大学"),
    ],
)
def test_facts(text, expected):
    found = [f"{fact.subject} {'不再' * fact.negated}{fact.attribute} {fact.value}" for fact in facts(text)]
    assert "; ".join(found) == expected


@pytest.mark.parametrize(
    ("first", "later"),
    [
        ("我的毕业证在书柜里", "毕业证挪到保险箱了"),
        ("那把雨伞挂在门后", "雨伞现在放在车里"),
        ("路由器的密码是abc12345", "路由器密码改成xyz67890了"),
        ("老何在邮局上班", "老何跳槽到了银行"),
        ("老何住在城东", "老何家搬到城西了"),
        ("房东的电话是13500001111", "房东手机号换成13500003333了"),
    ],
)
def test_a_new_value_has_the_subject_and_attribute_of_the_old(first, later):
    [old], [new] = facts(first), facts(later)
    assert (new.subject, new.attribute) == (old.subject, old.attribute)
    assert old.single and new.single and new.value != old.value


@pytest.mark.parametrize("text", ["老何对芒果过敏", "今天体重61公斤", "今天吃了火锅，花了两百块"])
def test_some_values_pile_up(text):
    assert [fact.single for fact in facts(text)] == [False]
