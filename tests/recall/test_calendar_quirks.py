"""Files as calendar programs write them, which is not always as RFC 5545 has it."""

from datetime import timedelta

import pytest

from core.model.errors import KeptError
from core.model.textfile import decode
from core.recall.calendar import events_between
from core.store import users
from tests.chatting import START, at
from tests.recall.calendars import import_calendar

TITLE = "钢琴课".encode()


async def imported(chat, *lines, summary=TITLE):
    head = b"BEGIN:VCALENDAR", b"BEGIN:VEVENT", b"UID:a", b"SUMMARY:" + summary
    file = b"\r\n".join([*head, *map(str.encode, lines), b"END:VEVENT", b"END:VCALENDAR"])
    user_id = await chat.user_id()
    async with chat.db.write() as tx:
        user = await users.get(tx, user_id)
        await import_calendar(tx, user, decode(file), START)
        return await events_between(tx, user, START, START + timedelta(days=30))


@pytest.mark.parametrize("start", ["DTSTART;TZID=Asia/Shanghai:20260312T190000", "DTSTART:20260312T190000"])
async def test_a_rule_that_ends_on_a_date_includes_that_day(chat, start):
    events = await imported(chat, start, "RRULE:FREQ=DAILY;UNTIL=20260314")
    assert [event.start.day for event in events] == [12, 13, 14]


async def test_an_end_beside_a_duration_is_taken(chat):
    [event] = await imported(chat, "DTSTART:20260312T110000Z", "DTEND:20260312T120000Z", "DURATION:PT0S")
    assert event.end == at("03-12 20:00")


async def test_a_day_that_ends_on_itself_lasts_all_day(chat):
    [event] = await imported(chat, "DTSTART;VALUE=DATE:20260311", "DTEND;VALUE=DATE:20260311")
    assert event.end == at("03-12 00:00")


async def test_a_line_folded_inside_a_character_is_joined(chat):
    [event] = await imported(chat, "DTSTART:20260312T110000Z", summary=TITLE[:4] + b"\r\n " + TITLE[4:])
    assert event.title == "钢琴课"


async def test_a_lunar_rule_is_refused_by_name(chat):
    with pytest.raises(KeptError, match="another calendar"):
        await imported(chat, "DTSTART;VALUE=DATE:20260312", "RRULE:RSCALE=CHINESE;FREQ=YEARLY")
