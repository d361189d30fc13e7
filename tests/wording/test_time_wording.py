from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.chinese.time import find_times
from core.wording import times

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


@pytest.mark.parametrize(
    ("ahead", "long", "short"),
    [
        (timedelta(hours=29), "明天 3月12日 周四 15:00", "明天 15:00"),
        (timedelta(seconds=6), "今天 3月11日 周三 10:00:06", "今天 10:00:06"),
        (timedelta(minutes=5, seconds=6), "今天 3月11日 周三 10:05", "今天 10:05"),
        (timedelta(days=3), "3月14日 周六 10:00", "周六 10:00"),
        (timedelta(days=5), "3月16日 周一 10:00", "下周一 10:00"),
        (timedelta(days=365), "2027年3月11日 周四 10:00", "2027年3月11日 10:00"),
    ],
)
def test_a_moment_is_shown_in_the_users_zone(ahead, long, short):
    at = (NOW + ahead).astimezone(UTC)
    assert (times.moment(at, NOW), times.short_moment(at, NOW)) == (long, short)


def test_a_whole_day_has_no_clock():
    assert times.moment(NOW - timedelta(days=1), NOW, all_day=True) == "昨天 3月10日 周二"


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ("每周一三五早七点", "每周一、三、五 07:00"),
        ("周一到周五七点", "每周一至周五 07:00"),
        ("工作日八点", "每个工作日 08:00"),
        ("隔周五", "每 2 周的周五 09:00"),
        ("每月最后一个周五", "每月最后一个周五 09:00"),
        ("每月底", "每月最后一天 09:00"),
        ("每年腊月二十三", "每年农历腊月廿三 09:00"),
        ("每逢初一十五", "农历每月初一、十五 09:00"),
        ("每年冬至前一天", "每年冬至前 1 天 09:00"),
        ("工作日9点到18点每小时", "工作日 09:00–18:00 每小时"),
        ("每天早晚，到月底为止", "每天 08:00、19:00，到3月31日为止"),
        ("每周二，共三次", "每周二 09:00，共 3 次"),
        ("大概三周一次", "大约每 3 周"),
    ],
)
def test_cycles(said, words):
    assert times.cycle(find_times(said, NOW)[0].cycle) == words
