"""Cycles as they are said and as they fall. It is Wednesday 11 March 2026, 10:00."""

from datetime import datetime, time, timedelta
from itertools import islice
from zoneinfo import ZoneInfo

import pytest
from dateutil.rrule import rrulestr

from core.chinese.calendars import workdays_known
from core.chinese.recurrence import occurrences, to_rrule, upcoming
from core.chinese.time import find_times
from core.model.cycle import Cycle
from core.model.errors import KeptError
from core.wording import times as wording

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
NEW_YORK = ZoneInfo("America/New_York")


def cycle_of(text):
    [found] = find_times(text, NOW)
    assert found.kind == "cycle"
    return found.cycle


def next_few(cycle, now=NOW, form="%m-%d %H:%M"):
    return ", ".join(f"{at:{form}}" for at in upcoming(cycle, now))


FIXED = {
    "每晚十点|天天晚上10点|以后晚上十点叫我|daily 10pm": "03-11 22:00, 03-12 22:00, 03-13 22:00",
    "每天八点、一点和六点|每天三次，8点13点18点": "03-11 13:00, 03-11 18:00, 03-12 08:00",
    "早晚各一次|每天早晚": "03-11 19:00, 03-12 08:00, 03-12 19:00",
    "一日三次": "03-11 12:00, 03-11 18:00, 03-12 08:00",
    "每周一三五七点|周一、周三、周五早上七点|每周135早7点": "03-13 07:00, 03-16 07:00, 03-18 07:00",
    "周一到周五七点|每周一至五七点|工作日七点|每天七点，周末除外": "03-12 07:00, 03-13 07:00, 03-16 07:00",
    "每晚九点，周五周六除外": "03-11 21:00, 03-12 21:00, 03-15 21:00",
    "每周末|每逢周末": "03-14 10:00, 03-21 10:00, 03-28 10:00",
    "每周五晚上十二点|每周五纽约时间中午十二点": "03-14 00:00, 03-21 00:00, 03-28 00:00",
    "隔周五|每两周的周五|every other Friday": "03-13 09:00, 03-27 09:00, 04-10 09:00",
    "隔天晚上八点|每隔一天晚八点|每两天晚上8点": "03-11 20:00, 03-13 20:00, 03-15 20:00",
    "每月31号|每月底|每个月最后一天": "03-31 09:00, 04-30 09:00, 05-31 09:00",
    "每月1号和15号|每月1、15日": "03-15 09:00, 04-01 09:00, 04-15 09:00",
    "每月最后一个周五": "03-27 09:00, 04-24 09:00, 05-29 09:00",
    "每月第二和第四个周四": "03-12 09:00, 03-26 09:00, 04-09 09:00",
    "每月第一个工作日": "04-01 09:00, 05-06 09:00, 06-01 09:00",
    "每季度末": "03-31 09:00, 06-30 09:00, 09-30 09:00",
    "每三个月": "06-11 09:00, 09-11 09:00, 12-11 09:00",
    "每逢初一十五|农历每月初一和十五": "03-19 09:00, 04-02 09:00, 04-17 09:00",
    "每年农历八月十五|每年中秋|阴历八月十五，每年都提醒我": "09-25 09:00, 09-15 09:00, 10-03 09:00",
    "每年除夕|每年腊月三十": "02-05 09:00, 01-25 09:00, 02-12 09:00",
    "每年母亲节前一天": "05-09 09:00, 05-08 09:00, 05-13 09:00",
    "每年2月29号": "02-28 09:00, 02-29 09:00, 02-28 09:00",
    "每两小时|every 2 hours": "03-11 12:00, 03-11 14:00, 03-11 16:00",
    "工作日9点到12点每小时": "03-11 11:00, 03-11 12:00, 03-12 09:00",
    "从下周二开始每三天|下周二起，每隔三天": "03-17 09:00, 03-20 09:00, 03-23 09:00",
    "每周三，不对，周四": "03-12 09:00, 03-19 09:00, 03-26 09:00",
    # These end.
    "每天八点，到13号为止|连续两天早上八点": "03-12 08:00, 03-13 08:00",
    "每天八点吃药，连吃两天|每天叫我，早上八点，一共两次": "03-12 08:00, 03-13 08:00",
    "从明天起连续两天提醒我": "03-12 09:00, 03-13 09:00",
    "每月头一天，共两期": "04-01 09:00, 05-01 09:00",
    "明天早晚各一次": "03-12 08:00, 03-12 19:00",
    "下周二四晚上七点": "03-17 19:00, 03-19 19:00",
    "这个月每周五晚上，提醒两次": "03-13 19:00, 03-20 19:00",
    "每周三练琴直到月底": "03-18 09:00, 03-25 09:00",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(t, when) for texts, when in FIXED.items() for t in texts.split("|")]
)
def test_a_fixed_cycle_falls_as_said_and_survives_storage(text, expected):
    cycle = cycle_of(text)
    assert next_few(cycle) == expected
    assert Cycle.parse(cycle.rule) == cycle


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("大概三周一次", "3weeks"),
        ("半年左右洗一次", "6months"),
        ("个把月浇一回", "1month"),
        ("三个月换一次刷头", "3months"),
        ("差不多十天喂一次就行", "10days"),
        ("隔三差五", "1week"),
        ("定期除尘", "1month;X-VAGUE"),
        ("时不时叫我除尘，两周一次", "2weeks"),
    ],
)
def test_fuzzy_cycles(text, rule):
    cycle = cycle_of(text)
    assert cycle.rule == rule
    assert Cycle.parse(rule) == cycle
    assert upcoming(cycle, NOW)[0] == (NOW + cycle.fuzzy).replace(hour=9)


def test_a_gap_of_days_has_a_second_reading():
    [found] = find_times("每隔两天", NOW)
    assert (found.cycle.interval, found.alternative_cycle.interval) == (2, 3)


def test_one_every_covers_the_next_clause():
    cycles = [wording.cycle(found.cycle) for found in find_times("每天七点遛狗，晚上九点泡脚", NOW)]
    assert cycles == ["每天 07:00", "每天 21:00"]
    assert [found.kind for found in find_times("每周三练琴。周五之前交谱", NOW)] == ["cycle", "moment"]


def test_two_dates_a_year_are_two_cycles():
    cycles = [wording.cycle(found.cycle) for found in find_times("每年4月8号和10月1号晚上", NOW)]
    assert cycles == ["每年4月8日 19:00", "每年10月1日 19:00"]


@pytest.mark.parametrize("text", ["八点关阀门，每5分钟催我直到完成", "八点关阀门，没关就每隔五分钟叫我一次"])
def test_nagging(text):
    moment, nag = find_times(text, NOW)
    assert (moment.kind, nag.kind, nag.offset) == ("moment", "nag", timedelta(minutes=5))
    assert nag.spans[-1][1] == len(text)


def test_a_birthday_keeps_its_calendar():
    solar, lunar = (find_times(text, NOW)[0].yearly for text in ("1990年4月2号", "农历三月初二"))
    assert next_few(solar, form="%F") == "2026-04-02, 2027-04-02, 2028-04-02"
    assert next_few(lunar, form="%F") == "2026-04-18, 2027-04-08, 2028-03-27"


def test_a_leap_month_counts_only_when_named():
    now = NOW.replace(year=2028)
    assert next_few(cycle_of("每年五月初一"), now, "%F").startswith("2028-05-24, 2029")
    assert next_few(cycle_of("每年闰五月初一"), now, "%F").startswith("2028-06-23, 2029")


def test_working_days_follow_make_up_days():
    assert next_few(cycle_of("工作日"), NOW.replace(month=9, day=18), "%a %d") == "Sun 20, Mon 21, Tue 22"
    assert workdays_known(2026)
    assert not workdays_known(2090)


@pytest.mark.parametrize(
    ("clock", "after", "expected"),
    [
        (
            time(2, 30),
            datetime(2026, 3, 7, 12, tzinfo=NEW_YORK),
            "08 03:30-0400, 09 02:30-0400, 10 02:30-0400",
        ),
        (
            time(1, 30),
            datetime(2026, 10, 31, 12, tzinfo=NEW_YORK),
            "01 01:30-0400, 02 01:30-0500, 03 01:30-0500",
        ),
        (
            time(1, 30),
            datetime(2026, 11, 1, 1, 10, fold=1, tzinfo=NEW_YORK),
            "02 01:30-0500, 03 01:30-0500, 04 01:30-0500",
        ),
    ],
)
def test_a_skipped_or_repeated_clock_time_comes_once(clock, after, expected):
    assert next_few(Cycle(times=(clock,)), after, "%d %H:%M%z") == expected


def test_an_old_anchor_keeps_its_rhythm():
    cycle = Cycle("minute", 7, start=datetime.fromisoformat("1970-01-01T00:00"))
    first = upcoming(cycle, NOW)[0].replace(tzinfo=None)
    assert not (first - cycle.start) % timedelta(minutes=7)
    assert timedelta(0) < first - NOW.replace(tzinfo=None) <= timedelta(minutes=7)


def test_a_cycle_with_no_days_ends():
    assert list(occurrences(Cycle("year", festival="不存在"), NOW)) == []


@pytest.mark.parametrize(
    "text",
    [
        "每天八点和晚上八点",
        "隔周五",
        "每月30号",
        "每月31号",
        "每月最后一个周五",
        "每年2月29号",
        "每周二，共五次",
        "每季度末",
    ],
)
def test_the_rrule_falls_on_the_same_moments(text):
    cycle = cycle_of(text)
    expanded = rrulestr(to_rrule(cycle), dtstart=cycle.start)
    assert list(islice(expanded, 30)) == [at.replace(tzinfo=None) for at in upcoming(cycle, NOW, 30)]


@pytest.mark.parametrize("text", ["工作日", "每年中秋", "每天八点和晚上八点半", "大概三周一次"])
def test_what_an_rrule_cannot_say(text):
    assert to_rrule(cycle_of(text)) is None


def test_the_stored_form_is_stable():
    rule = "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR;X-TIMES=19:30;X-START=20260313T193000;COUNT=4"
    assert cycle_of("每两周的周五晚上七点半，一共四次").rule == rule


@pytest.mark.parametrize(
    "rule", ["", "soon", "0days", "FREQ=DAILY;INTERVAL=0", "FREQ=WEEKLY;BYDAY=XX", "FREQ=DAILY;X=1"]
)
def test_a_bad_rule_is_refused(rule):
    with pytest.raises(KeptError, match="Not a repeat rule"):
        Cycle.parse(rule)


def cycles_of(text):
    return [next_few(found.cycle, form="%a %H:%M") for found in find_times(text, NOW)]


@pytest.mark.parametrize(
    "text",
    [
        "每周一三五早上六点练声，二四晚上九点练字",
        "一三五六点起床二四晚九点练字",
        "周一三五早六点,二、四晚上9点",
    ],
)
def test_a_second_run_of_weekdays_needs_no_week(text):
    assert cycles_of(text)[-1] == "Thu 21:00, Tue 21:00, Thu 21:00"


@pytest.mark.parametrize("text", ["每天七点半叫我，周末十点", "工作日七点半叫我，周末十点"])
def test_the_weekend_can_have_an_hour_of_its_own(text):
    assert cycles_of(text) == ["Thu 07:30, Fri 07:30, Mon 07:30", "Sat 10:00, Sun 10:00, Sat 10:00"]


def test_a_weekend_cycle_can_name_its_days():
    assert cycles_of("每个周末两天都练车") == ["Sat 10:00, Sun 10:00, Sat 10:00"]
    assert cycles_of("每周末的周日晚上记账") == ["Sun 19:00, Sun 19:00, Sun 19:00"]


@pytest.mark.parametrize("said", ["00:30-04:00", "01:50-04:00", "01:10-05:00"])
@pytest.mark.parametrize(("text", "minutes"), [("每20分钟", 20), ("每25分钟，一共六次", 25), ("每小时", 60)])
def test_a_frequent_cycle_keeps_its_pace_through_the_repeated_hour(said, text, minutes):
    now = datetime.fromisoformat(f"2026-11-01T{said}").astimezone(NEW_YORK)
    stored = Cycle.parse(find_times(text, now)[0].cycle.rule)
    ahead = [(at.timestamp() - now.timestamp()) / 60 for at in upcoming(stored, now, 6)]
    assert ahead == [minutes * n for n in range(1, 7)]
