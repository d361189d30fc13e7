from datetime import timedelta

import pytest

from core.model.errors import KeptError
from core.recall.calendar import events_between
from core.recall.calendar_export import export_calendar, export_imported
from core.store import users
from tests.chatting import at
from tests.recall.calendars import import_calendar


def ics(*events):
    body = "".join(f"BEGIN:VEVENT\n{event.replace(' | ', chr(10))}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\n{body}END:VCALENDAR\n"


WEEKLY = (
    "UID:a | SUMMARY:周会 | DTSTART;TZID=China Standard Time:20260302T100000 | RRULE:FREQ=WEEKLY;COUNT=5"
    " | EXDATE;TZID=China Standard Time:20260316T100000"
)
MOVED = "UID:a | SUMMARY:周会改期 | RECURRENCE-ID:20260323T020000Z | DTSTART:20260324T060000Z"
DROPPED = "UID:a | RECURRENCE-ID:20260330T020000Z | DTSTART:20260330T020000Z | STATUS:CANCELLED"
TRIP = "UID:b | SUMMARY:出差 | LOCATION:成都 | DTSTART;VALUE=DATE:20260312 | DTEND;VALUE=DATE:20260314"
CALL = "UID:c | SUMMARY:纽约电话 | DTSTART;TZID=America/New_York:20260312T090000"
FLOATING = "UID:d | SUMMARY:看牙 | DTSTART:20260318T150000"


async def on_calendar(chat, work, *arguments, user=1):
    user_id = await chat.user_id(user)
    async with chat.db.write() as tx:
        return await work(tx, await users.get(tx, user_id), *arguments)


async def march(chat, user=1):
    events = await on_calendar(chat, events_between, at("03-01 00:00"), at("04-01 00:00"), user=user)
    return [f"{event.start:%d %H} {event.title}" for event in events]


async def test_recurrences_exceptions_and_zones(chat):
    text = ics(WEEKLY, MOVED, DROPPED, TRIP, CALL, FLOATING)
    assert await on_calendar(chat, import_calendar, text, chat.now) == (4, [])
    assert await march(chat) == [
        "02 10 周会",
        "09 10 周会",
        "12 00 出差",
        "12 21 纽约电话",
        "18 15 看牙",
        "24 14 周会改期",
    ]
    assert await march(chat, user=2) == []


async def test_events_answer_questions(chat):
    await on_calendar(chat, import_calendar, ics(WEEKLY, TRIP, FLOATING), chat.now)
    assert "出差（成都）" in (await chat.say("后天有什么安排")).text
    assert "没找到" in (await chat.say("这周六有什么安排")).text
    assert "3月18日 周三 15:00" in (await chat.say("看牙是什么时候")).text
    assert "3月23日" in (await chat.say("下次周会是哪天")).text
    assert "3月9日" in (await chat.say("上次周会是哪天")).text
    assert "周会" in (await chat.say("前天做了什么")).text


async def test_spaces_at_the_ends_of_lines_are_ignored(chat):
    await on_calendar(chat, import_calendar, ics(FLOATING).replace("\n", "  \r\n"), chat.now)
    assert await march(chat) == ["18 15 看牙"]


async def test_importing_again_updates(chat):
    await on_calendar(chat, import_calendar, ics(TRIP, FLOATING), chat.now)
    await on_calendar(chat, import_calendar, ics(CALL), chat.now)
    await on_calendar(chat, import_calendar, ics(FLOATING.replace("0318", "0319")), chat.now)
    assert await march(chat) == ["12 21 纽约电话", "19 15 看牙"]


async def test_an_export_reads_back(chat):
    assert await on_calendar(chat, export_imported) is None
    await on_calendar(chat, import_calendar, ics(CALL), chat.now)
    for text in "明天下午三点开会", "每周五早上八点提醒我倒垃圾", "周六上午十点提醒我改门锁，密码是8823zq":
        await chat.say(text)
    text = (await on_calendar(chat, export_calendar, chat.now)).decode()
    assert "8823zq" not in text
    await on_calendar(chat, import_calendar, text, chat.now, user=2)
    theirs = await march(chat, user=2)
    assert theirs[:3] == ["12 15 开会", "12 21 纽约电话", "13 08 倒垃圾"]
    assert "27 08 倒垃圾" in theirs
    await on_calendar(chat, import_calendar, text, chat.now + timedelta(days=1))
    assert await march(chat) == ["12 21 纽约电话"]
    assert "开会" not in await on_calendar(chat, export_imported)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("买盐", "BEGIN:VCALENDAR"),
        (ics(TRIP)[:60], "cut short"),
        (ics("UID:x | SUMMARY:没日期"), "没日期"),
        (ics("UID:x | SUMMARY:坏日期 | DTSTART:20261345"), "坏日期"),
        (ics(f"{FLOATING} | RRULE:FREQ=SECONDLY"), "hourly"),
        (ics(f"{FLOATING} | RRULE:FREQ=DAILY;INTERVAL=0"), "INTERVAL"),
        (ics(f"{FLOATING} | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"), "does not exist"),
        (ics(f"{FLOATING} | RRULE:FREQ=SOMETIMES"), "看牙"),
    ],
)
async def test_a_broken_file_is_refused_with_its_cause(chat, text, cause):
    with pytest.raises(KeptError, match=cause):
        await on_calendar(chat, import_calendar, text, chat.now)


async def test_an_unreadable_event_is_skipped_and_the_rest_imported(chat):
    text = ics("UID:x | SUMMARY:坏日期 | DTSTART:20261345", FLOATING)
    events, skipped = await on_calendar(chat, import_calendar, text, chat.now)
    assert (events, len(skipped)) == (1, 1)
    assert "坏日期" in skipped[0]
    assert await march(chat) == ["18 15 看牙"]


@pytest.mark.parametrize(("zone", "hour"), [("Asia/Tokyo", 14), ("Nowhere/Land", 15)])
async def test_floating_times_are_in_the_zone_that_the_file_names(chat, zone, hour):
    daily = f"{FLOATING} | RRULE:FREQ=DAILY;UNTIL=20260320T150000 | EXDATE:20260319T150000"
    text = ics(daily).replace("BEGIN:VEVENT", f"X-WR-TIMEZONE:{zone}\nBEGIN:VEVENT")
    await on_calendar(chat, import_calendar, text, chat.now)
    assert await march(chat) == [f"18 {hour} 看牙", f"20 {hour} 看牙"]
