"""Statements with a question word in them, beside the questions that look like them."""

import pytest

from core.planning.router import route
from tests.chatting import START as NOW

STATEMENTS = """
    给王姨买点什么当回礼 重阳节给外公送点啥 找个什么盒子把药装起来 哪个周末带孩子去露个营
    周六量量阳台有多宽 月底盘一下库房还有多少纸箱 跟会计核实上月到底报了多少 问我爸扳手搁哪了
    谁去接站定下来了，是二哥 打印机怎么连：先长按蓝键 书名：我们为什么要睡觉
    婚宴在哪办还没定 暑假报哪个班回头再说 还在犹豫换哪款手机 房东问我几号搬
    洗洁精咋就剩个底了 墨盒又让谁用光了 那条路谁走谁堵车 算了还是留着
    """
QUESTIONS = """
    我要给王姨买点什么 上次给王姨带了点什么 明天给孩子带点什么 给猫买个什么牌子的粮
    哪个周末带孩子去的海边 哪个周末有空 我要查一下存折在哪 明天看看有什么安排 跟会计对一下账是哪天
    问一下我爸生日是哪天 问我爸电话多少 医生说留意什么症状 存折在哪：急用 搬家还有啥没定
    房东问了我什么 墨盒怎么又没了，上次在哪买的 我和老赵谁欠谁钱
    """


@pytest.mark.parametrize("text", STATEMENTS.split())
def test_a_question_word_that_asks_nothing(text):
    assert route(text, NOW).query_type == "task_execution"


@pytest.mark.parametrize("text", QUESTIONS.split())
def test_a_question_word_that_asks(text):
    assert route(text, NOW).query_type != "task_execution"


async def test_something_to_find_out_is_a_reminder(chat):
    await chat.say("下周二盘一下库房还有多少纸箱")
    assert [memory.source for memory in await chat.memories()] == ["下周二盘一下库房还有多少纸箱"]
    assert await chat.wait_until("2026-03-17 07:00") == []
    assert any("库房" in notice.text for notice in await chat.wait_until("2026-03-17 09:01"))


async def test_an_answer_in_the_same_breath_is_kept(chat):
    assert "记下了" in (await chat.say("谁去接站定下来了，是二哥")).text
    assert "二哥" in (await chat.say("谁去接站")).text


async def test_a_question_that_may_be_a_statement_is_kept_with_one_tap(chat):
    assert "没找到" in (await chat.say("跟老赵喝了几杯")).text
    assert "记下了" in (await chat.tap("记下来")).text
