"""Tasks whose content holds a question or a later time. It is Wednesday 11 March 2026, 10:00."""

import pytest

from core.extraction.rules import extract
from tests.extraction.reminders import NOW, reminders


@pytest.mark.parametrize(
    ("text", "summary", "at"),
    [
        ("后天想想暑假带孩子去哪", "想想暑假带孩子去哪", "13T09:00"),
        ("今晚八点琢磨一下阳台种什么", "琢磨一下阳台种什么", "11T20:00"),
        ("周六决定要不要换宽带", "决定要不要换宽带", "14T09:00"),
        ("明天得考虑清楚买哪台冰箱", "考虑清楚买哪台冰箱", "12T09:00"),
        ("周五确定一下谁来值班", "确定一下谁来值班", "13T09:00"),
        ("明天跟姐姐商量卖不卖老房子", "跟姐姐商量卖不卖老房子", "12T09:00"),
    ],
)
def test_thinking_something_over_is_a_task(text, summary, at):
    assert reminders(text) == [(summary, [at])]


@pytest.mark.parametrize(
    "text", ["想想我后天有啥安排", "我前天决定买哪台了", "周五要决定什么来着", "明天能确定谁来值班吗"]
)
def test_a_question_about_a_decision_is_still_a_question(text):
    assert reminders(text) == []


def test_a_question_word_that_asks_nothing_leaves_a_decision():
    [memory] = extract("今天决定什么都不囤", NOW).memories
    assert memory.type == "knowledge"


@pytest.mark.parametrize(
    ("text", "summary", "at"),
    [
        ("后天通知全组周日培训", "通知全组周日培训", "13T09:00"),
        ("明天两点跟同事们说周五开会", "跟同事们说周五开会", "12T14:00"),
        ("今晚八点提醒我告诉我妈周六体检", "告诉我妈周六体检", "11T20:00"),
        ("明天十点邀请老陈周日来吃饭", "邀请老陈周日来吃饭", "12T10:00"),
        ("明天在群里说一声周六聚餐", "在群里说一声周六聚餐", "12T09:00"),
        ("明天催小赵周五前交稿", "催小赵3月13日前交稿", "12T09:00"),
    ],
)
def test_telling_of_a_later_event_is_one_task(text, summary, at):
    assert reminders(text) == [(summary, [at])]


@pytest.mark.parametrize(
    "text", ["明天通知全组培训周六交电费", "今天通知了全组周六开会", "明天告诉老陈周六提醒我交电费"]
)
def test_a_finished_telling_leaves_the_later_time_its_own_reminder(text):
    assert reminders(text)[-1][1] == ["14T09:00"]
