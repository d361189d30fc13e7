"""A request that names only a time finds whatever falls then, however it came to."""

import pytest


@pytest.mark.parametrize(
    ("earlier", "request_"),
    [
        (["每天下午三点提醒我拉伸"], "明天三点的取消"),
        (["每天早上九点提醒我拉伸"], "明天九点的取消"),
        (["每天下午四点提醒我拉伸", "明天的拉伸改到下午三点"], "明天三点的取消"),
        (["每天上午八点到下午六点每小时提醒我拉伸"], "明天八点的取消"),
        (["下个月5号下午三点提醒我拉伸"], "把三点的那个取消"),
        (["记得拉伸", "每10分钟催我直到完成"], "今天的都取消"),
    ],
)
async def test_it_is_found(chat, earlier, request_):
    for said in *earlier, "后天晚上七点半提醒我倒垃圾":
        await chat.say(said)
    reply = (await chat.say(request_)).text
    assert "拉伸" in reply
    assert "倒垃圾" not in reply


async def test_a_cycle_at_another_hour_is_not(chat):
    await chat.say("每天下午四点提醒我拉伸")
    assert "没找到" in (await chat.say("明天三点的取消")).text
