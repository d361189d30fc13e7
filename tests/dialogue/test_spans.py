"""Something with an end shows it wherever it is listed."""

from datetime import date

import pytest
from icalendar import Calendar

from tests.chatting import at


@pytest.mark.parametrize(
    ("said", "listed"),
    [
        ("明天下午两点到四点开会", "明天 14:00–16:00"),
        ("明天晚上十点到凌晨一点值班", "明天 22:00 到 后天 01:00"),
        ("下周一到周三出差", "下周一 到 3月18日"),
    ],
)
async def test_the_list_shows_the_end(chat, said, listed):
    await chat.say(said)
    assert (await chat.say("/list")).text.endswith(listed)


async def test_today_shows_it_until_it_is_over(chat):
    await chat.say("今天下午两点到四点开会")
    assert "14:00–16:00 开会" in (await chat.say("/today")).text
    await chat.wait_until("15:00")
    assert "14:00–16:00 开会" in (await chat.say("/today")).text
    assert "过了时间" not in (await chat.say("/list")).text
    await chat.wait_until("16:30")
    assert "开会" not in (await chat.say("/today")).text


async def test_a_trip_stays_through_its_last_day_and_is_news_once(chat):
    await chat.say("3月16日到3月22日出差")
    assert "出差（到" in (await chat.wait_until("03-16 12:00")).text
    assert await chat.wait_until("03-22 20:00") == []
    assert "出差（到今天）" in (await chat.say("/today")).text


@pytest.mark.parametrize(
    ("change", "span"), [("推迟一小时", "15:00–17:00"), ("改到三点到六点", "15:00–18:00")]
)
async def test_a_move_keeps_the_length_unless_it_names_an_end(chat, change, span):
    await chat.say("明天下午两点到四点开会")
    await chat.say(change)
    assert span in (await chat.say("/list")).text


async def test_the_calendar_has_the_end(chat):
    for said in "明天下午两点到四点开会", "下周一到周三出差", "后天上午十点看牙":
        await chat.say(said)
    [sent] = await chat.say("/export ics")
    events = Calendar.from_ical(sent.document.content).walk("VEVENT")
    ends = [event["DTEND"].dt if "DTEND" in event else None for event in events]
    assert ends == [at("03-12 16:00"), date(2026, 3, 19), None]
