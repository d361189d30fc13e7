"""Whether a cycle's present turn has been done. The chat begins on Wednesday, 11 March 2026."""

import pytest


@pytest.mark.parametrize("day", ["03-12 10:00", "03-15 12:00", "03-28 10:00"])
@pytest.mark.parametrize("question", ["车贷还了吗", "这个月车贷还了没", "车贷还没还？", "车贷是不是还没还"])
async def test_an_open_turn(chat, day, question):
    await chat.say("每月15号还车贷")
    await chat.wait_until(day)
    assert (await chat.say(question)).text.startswith("还没还")


@pytest.mark.parametrize("paid", ["03-13 10:00", "03-15 12:00", "03-18 10:00"])
async def test_done_early_or_late_counts_for_its_month_alone(chat, paid):
    await chat.say("每月15号还车贷")
    await chat.wait_until(paid)
    await chat.say("车贷还了")
    assert (await chat.say("车贷还了吗")).text.startswith("还了")
    await chat.wait_until("03-25 10:00")
    assert (await chat.say("车贷还了吗")).text.startswith("还了")
    for day in "04-03 10:00", "04-20 10:00":
        await chat.wait_until(day)
        text = (await chat.say("车贷还了吗")).text
        assert text.startswith("还没还")
        assert "4月15日" in text
        assert f"上次是3月{paid[3:5]}日" in text


async def test_the_morning_dose_is_not_the_evening_one(chat):
    await chat.say("每天早上7点和晚上7点吃钙片")
    await chat.wait_until("03-12 07:10")
    await chat.say("钙片吃了")
    await chat.wait_until("03-12 15:00")
    assert (await chat.say("钙片吃了没")).text.startswith("吃了")
    await chat.wait_until("03-12 19:30")
    assert (await chat.say("钙片吃了没")).text.startswith("还没吃")
    assert (await chat.say("昨天钙片吃了吗")).text.startswith("没找到")


async def test_asking_when_is_not_asking_whether(chat):
    await chat.say("每月15号还车贷")
    assert "还没" not in (await chat.say("车贷几号还")).text
