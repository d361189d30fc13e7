"""A confirmation gives no day that was never said."""

import re

import pytest


@pytest.mark.parametrize(
    ("text", "shown"), [("上个月换了轮胎", r"\d+月"), ("上周去了趟苏州", "上周"), ("去年搬了家", r"\d{4}年")]
)
async def test_an_event_of_a_whole_stretch_is_confirmed_with_it(chat, text, shown):
    assert re.search(f"📅 {shown}$", (await chat.say(text)).text, re.MULTILINE)


async def test_a_day_that_was_said_is_shown(chat):
    assert re.search(r"📅 .*\d+月8日 周", (await chat.say("上个月8号换了轮胎")).text)


async def test_a_reminder_for_a_whole_month_says_when_it_comes(chat):
    assert re.search(r"\d+月\d+日 周. \d\d:\d\d", (await chat.say("下个月提醒我换轮胎")).text)
