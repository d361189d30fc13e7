"""A confirmation shows the end of whatever was given one."""

import pytest


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("明天两点到四点半培训", "3月12日 周四 14:00–16:30"),
        ("下周二至周四去深圳出差", "3月17日 周二 到 3月19日 周四\n"),
        ("周五晚上十点到凌晨两点值班", "3月13日 周五 22:00 到 3月14日 周六 02:00"),
    ],
)
async def test_a_span_is_confirmed_with_its_end(chat, said, shown):
    assert shown in (await chat.say(said)).text


@pytest.mark.parametrize("said", ["明天下午开会", "周末洗车", "等到周末洗车", "2026-03-20下午开会"])
async def test_a_rough_time_has_no_end(chat, said):
    text = (await chat.say(said)).text
    assert "⏰" in text
    assert " 到 " not in text
    assert "–" not in text


async def test_a_moved_span_keeps_its_length(chat):
    await chat.say("明天两点到四点培训")
    assert "15:00–17:00" in (await chat.say("改到三点")).text
