"""What is told in passing, in a regional voice too, is found again."""

import pytest


@pytest.mark.parametrize(
    ("told", "asked", "word"),
    [
        ("今天在公园跟人下了两盘围棋", "我昨天都做了些什么", "围棋"),
        ("今天在江边捡到一个贝壳", "我昨天都做了些什么", "贝壳"),
        ("新买的冲锋衣659，有点贵", "冲锋衣多少钱买的", "659"),
        ("卖花盆那家在三号馆十八号摊位", "卖花盆那家在哪", "十八号"),
        ("居委会在二楼，只有下午有人", "居委会在几楼", "二楼"),
    ],
)
async def test_it_is_found_and_sets_no_reminder(chat, told, asked, word):
    await chat.say(told)
    assert not (await chat.wait(days=1)).notifications
    assert word in (await chat.say(asked)).text
    assert not (await chat.wait(days=30)).notifications


async def test_a_regional_question_word_is_no_topic(chat):
    await chat.say("下周二中午十二点同学聚餐")
    await chat.say("下周五下午三点去接孙子")
    answer = (await chat.say("下周有啥子安排")).text
    assert "聚餐" in answer and "孙子" in answer


async def test_where_one_thing_is_put_does_not_replace_where_another_is(chat):
    await chat.say("我的毕业证和那几张奖状，都收在皮箱最底下")
    await chat.say("我的旧相机和两个镜头，都放在衣柜顶上")
    assert [one.status for one in await chat.memories()] == ["kept", "kept"]
    assert "皮箱" in (await chat.say("奖状收到哪里去了")).text
