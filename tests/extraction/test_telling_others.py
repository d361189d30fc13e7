"""Telling, asking and reminding other people. It is Wednesday 11 March 2026, 10:00."""

import pytest

from core.extraction.rules import extract
from tests.extraction.reminders import NOW, reminders


@pytest.mark.parametrize(
    ("text", "summary", "at"),
    [
        ("后天告诉姐姐，周日聚餐", "告诉姐姐，周日聚餐", "13T09:00"),
        ("今晚八点跟房东说一声，周六修水管", "跟房东说一声，周六修水管", "11T20:00"),
        ("后天通知全组，下午两点培训", "通知全组，下午两点培训", "13T09:00"),
        ("后天通知家长们，周日的课取消了", "通知家长们，周日的课取消了", "13T09:00"),
        ("后天问问老陈，周日几点集合", "问问老陈，周日几点集合", "13T09:00"),
        ("后天让小赵周一寄合同", "让小赵周一寄合同", "13T09:00"),
        ("后天三点叫老陈周一来面试", "叫老陈周一来面试", "13T15:00"),
        ("今晚请表姐周日帮忙喂猫", "请表姐周日帮忙喂猫", "11T19:00"),
    ],
)
def test_the_message_stays_with_the_telling(text, summary, at):
    assert reminders(text) == [(summary, [at])]


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("后天催老陈，周日交电费", 2),
        ("后天问问老陈，周日交电费", 2),
        ("后天告诉姐姐，周日提醒我买花", 2),
        ("周四跟房东说一声，周五交报告，周六体检", 3),
    ],
)
def test_a_need_of_its_own_is_no_message(text, count):
    assert len(reminders(text)) == count


@pytest.mark.parametrize(
    ("text", "summary", "at"),
    [
        ("后天提醒爸爸周日去复查", "提醒爸爸周日去复查", "13T09:00"),
        ("后天三点提醒老陈开会", "提醒老陈开会", "13T15:00"),
        ("今晚提醒一下老公交水费", "提醒一下老公交水费", "11T19:00"),
        ("帮我后天提醒大家填表", "提醒大家填表", "13T09:00"),
        ("后天提醒我提醒姐姐还书", "提醒姐姐还书", "13T09:00"),
        ("后天提醒小赵，周一寄合同", "提醒小赵，周一寄合同", "13T09:00"),
        ("后天提醒交水费", "交水费", "13T09:00"),
        ("后天提醒学生证充磁", "学生证充磁", "13T09:00"),
        ("5pm remind我寄合同", "寄合同", "11T17:00"),
        ("5pm remind 我寄合同", "寄合同", "11T17:00"),
    ],
)
def test_reminding_keeps_its_verb_only_for_somebody_else(text, summary, at):
    assert reminders(text) == [(summary, [at])]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("跟司机刘师傅说一下后备箱有伞", "刘师傅"),
        ("下回碰到保安老马把钥匙给他", "老马"),
        ("告诉房东灯坏了", "房东"),
    ],
)
def test_a_role_before_a_name_is_the_same_person(text, name):
    [memory] = extract(text, NOW).memories
    assert [(trigger.type, trigger.value) for trigger in memory.triggers] == [("person", name)]


@pytest.mark.parametrize(
    ("text", "summary", "at"),
    [
        ("今晚合计一下过节给谁送礼", "合计一下过节给谁送礼", "11T19:00"),
        ("周六讨论一下暑假去哪", "讨论一下暑假去哪", "14T09:00"),
        ("后天全家商量选哪所学校", "全家商量选哪所学校", "13T09:00"),
        ("后天十点跟物业开中秋排班的会", "跟物业开中秋排班的会", "13T09:00"),
        ("后天画中秋主题的板报", "画中秋主题的板报", "13T09:00"),
    ],
)
def test_what_is_to_be_discussed_stays_in_the_task(text, summary, at):
    [(found, notices)] = reminders(text)
    assert (found, notices[0]) == (summary, at)


@pytest.mark.parametrize("text", ["后天讨论会几点开", "后天开会讨论啥", "后天的讨论谁主持"])
def test_a_question_about_a_discussion_is_no_task(text):
    assert reminders(text) == []
