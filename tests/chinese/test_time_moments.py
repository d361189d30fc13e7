"""Single moments. Unless a test says otherwise, it is Wednesday 11 March 2026, 10:00."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from core.chinese.time import find_times

SHANGHAI = ZoneInfo("Asia/Shanghai")
NOW = datetime(2026, 3, 11, 10, tzinfo=SHANGHAI)


def at(text):
    return datetime.fromisoformat(text if text[4] == "-" else f"2026-{text}").replace(tzinfo=SHANGHAI)


def starts(text, now=NOW, **options):
    return [time.start for time in find_times(text, now, **options)]


def content(text):
    taken = {index for time in find_times(text, NOW) for span in time.spans for index in range(*span)}
    return "".join(char for index, char in enumerate(text) if index not in taken)


MEANINGS = {
    # Clock times
    "03-11 15:00": "三点|3点钟|下午三点整|15时|15:00|3pm|三点多|三点来钟|约3点左右|三四点|"
    "三到五点|下午3-5点|this afternoon",
    "03-11 19:45": "差一刻八点|八点差十五分|晚7:45|七点三刻|晚上7.45|７：４５ＰＭ|夜晚七點九個字|七点搭九",
    "03-11 10:05": "十点零五|10点5分|十点过五分|五分钟后|in 5 min|定个五分钟的闹钟|再过五分钟|5分钟叫我",
    "03-11 11:30": "一个半小时后|1.5小时以后|过九十分钟|一小时三十分后|十一点半|从现在起一个半钟头",
    "03-11 10:30": "饭还有半小时熟|待会儿|等会|半个钟头之后|in half an hour|今天晚点提醒我|半個鐘之後",
    "03-11 18:00": "傍晚|下班的时候|六点|今天|今儿个|吃晚饭的时候|18.00叫我",
    "03-12 00:00": "今晚十二点|午夜|零点|今天24点|明天零点",
    "03-12 01:00": "今晚一点|今天夜里一点|半夜一点|今晚凌晨1点|凌晨一点",
    # Days
    "03-12 08:00": "明早|明儿一大早|早上|聽朝八點|明天八点|早八点|明天起床提醒我|"
    "tomorrow morning|嗯明天呃那个早上吧",
    "03-12 10:00": "明天这个时候|24小时后|十点上班",
    "03-13 09:00": "后天|後日|周五|这礼拜五|本周5|过两天|两天后|13号|三月十三|3.13|3/13|"
    "2026-03-13|Friday|March 13th",
    "03-13 14:00": "周五两点|3月13日（周五）下午2:00|后儿下晌两点|两天后的下午两点|2pm on Friday",
    "03-14 10:00": "周末|这个周末|this weekend",
    "03-14 02:00": "周五半夜两点|周六凌晨两点",
    "03-16 09:00": "周一|下星期一|下周的周一|三个工作日后|next Monday|下周一定闹钟",
    "03-18 09:00": "周三|下周三|一周后|下周的今天|下周三(18号)|下周中",
    "03-25 09:00": "下下周三|两个礼拜以后|两周后的周三|这个月25|本月第四个周三",
    "03-31 09:00": "月底|三月末|这个月最后一天|月底最后一天|本季度末",
    "04-01 09:00": "月初|下月初|1号|四月一日|愚人节|下个月第一个工作日",
    "04-30 09:00": "下个月底|下个月31号|4月最后一个工作日",
    "12-31 09:00": "年底|今年年末|跨年夜",
    "2027-01-05 09:00": "1月5号|二零二七年一月五日|27年1月5号|明年1月5日|5 Jan 2027|Jan 5th, 2027",
    "2028-02-29 09:00": "2月29号",
    # Festivals and the lunar calendar
    "09-25 09:00": "中秋|农历八月十五|八月十五|阴历8月15号",
    "09-30 09:00": "国庆前夕|国庆前最后一个工作日|三季度末",
    "04-15 09:00": "下个月十几号|4月中旬",
    "12-31 23:00": "跨年夜十一点",
    "09-24 19:00": "中秋节前一天晚上",
    "08-15 09:00": "8月15号|阳历八月十五",
    "10-07 09:00": "国庆假期最后一天",
    "10-08 09:00": "国庆节后|过完国庆|国庆后第一个工作日",
    "05-10 09:00": "母亲节|五月第二个星期天",
    "04-05 09:00": "清明那天|复活节",
    "2027-02-05 09:00": "除夕|大年三十|腊月三十|明年除夕",
    "2027-02-10 09:00": "正月初五|大年初五",
    "2028-06-23 09:00": "闰五月初一",
    # What one does at that hour
    "03-12 06:00": "明天六点起床|六点叫醒我|明早六点",
    "03-12 19:00": "明天七点吃晚饭|明晚",
    "03-12 15:00": "明天三点买早餐券|明天晚些时候",
    # Another zone
    "03-12 21:00": "纽约时间周四上午九点",
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, moment) for moment, texts in MEANINGS.items() for text in texts.split("|")]
)
def test_a_phrase_names_its_moment(text, expected):
    assert starts(text) == [at(expected)]


@pytest.mark.parametrize(
    ("now", "text", "expected"),
    [
        ("03-11 17:30", "今天", "03-11 18:30"),
        ("03-11 20:00", "今晚", "03-11 21:00"),
        ("03-11 16:00", "三点", "03-12 15:00"),
        ("03-11 13:00", "两点叫我起床", "03-11 14:00"),
        ("03-11 10:00", "今天八点", "03-11 20:00"),
        ("03-11 10:00", "周三下午四点", "03-11 16:00"),
        ("03-11 10:00", "周三八点", "03-18 08:00"),
        ("03-11 23:00", "今天凌晨两点", "03-12 02:00"),
        ("03-11 01:30", "后天", "03-12 09:00"),
        ("03-11 00:30", "今晚一点", "03-11 01:00"),
        ("03-14 11:00", "周末", "03-15 10:00"),
        ("03-15 11:00", "周末", "03-21 10:00"),
        ("03-15 11:00", "下周一", "03-16 09:00"),
        ("02-01 11:00", "30号", "03-30 09:00"),
        ("02-13 11:00", "下个工作日", "02-14 09:00"),
        ("01-10 11:00", "腊月廿八", "02-15 09:00"),
    ],
)
def test_the_reading_depends_on_when_it_is_said(now, text, expected):
    assert starts(text, at(now)) == [at(expected)]


def test_a_date_in_words_with_no_unit_may_be_lunar():
    [time] = find_times("九月十二", NOW)
    assert (time.start, time.alternative) == (at("09-12 09:00"), at("10-21 09:00"))


def test_tomorrow_in_the_small_hours_is_the_day_after_sleep():
    [time] = find_times("明天九点", at("03-11 01:30"))
    assert (time.start, time.alternative) == (at("03-11 09:00"), at("03-12 09:00"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("下周二三点，不对，四点", "03-17 16:00"),
        ("明晚八点 哦不是 九点半", "03-12 21:30"),
        ("下周二，说错了，是周四下午", "03-19 15:00"),
        ("明天下午三点不对后天", "03-13 15:00"),
        ("4月5号，啊不，6号", "04-06 09:00"),
        ("不是周四，是周五", "03-13 09:00"),
        ("周五，不是周四", "03-13 09:00"),
        ("十分钟后，不对，二十分钟", "03-11 10:20"),
        ("明天上午十点，算了，两点吧", "03-12 14:00"),
        ("原定周四的课改到周五", "03-13 09:00"),
        ("一点叫我，不对，两点，一点我在外面", "03-11 14:00"),
        ("周五提醒我寄合同，下午四点", "03-13 16:00"),
        ("明天提醒我晚上八点浇花", "03-12 20:00"),
        ("周六有场球，下午四点开始", "03-14 16:00"),
        ("九月十二去看舅舅，是阴历的", "10-21 09:00"),
        ("她过农历，九月十二", "10-21 09:00"),
        ("周五上午九点连线，纽约时间", "03-13 21:00"),
        ("明天的课不是三点是四点", "03-12 16:00"),
        ("营业时间9:00-21:00", "03-12 09:00"),
        ("六点下班叫我买葱", "03-11 18:00"),
    ],
)
def test_pieces_of_one_time_merge(text, expected):
    assert starts(text) == [at(expected)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("后天早上七点遛狗，晚上八点拖地", ["03-13 07:00", "03-13 20:00"]),
        ("明晚七点吃饭，九点看戏", ["03-12 19:00", "03-12 21:00"]),
        ("明早七点的船，五点叫我", ["03-12 07:00", "03-12 05:00"]),
        ("明早八点的船，晚上提醒我收拾箱子", ["03-12 08:00", "03-11 19:00"]),
        ("明天上午寄书，另外晚上八点叫我练字", ["03-12 09:00", "03-11 20:00"]),
        ("昨天装了窗帘，下午三点提醒我付钱", ["03-10 09:00", "03-11 15:00"]),
        ("下周一交稿，周五校对", ["03-16 09:00", "03-20 09:00"]),
        ("周四和周五下午两点值班", ["03-12 14:00", "03-13 14:00"]),
        ("下周五出发，周四收拾", ["03-20 09:00", "03-19 09:00"]),
        ("四点提醒我明天要带伞", ["03-11 16:00", "03-12 09:00"]),
        ("周六到杭州，第二天上午爬山", ["03-14 09:00", "03-15 09:00"]),
    ],
)
def test_separate_times_share_a_day_only_where_a_person_would(text, expected):
    assert starts(text) == [at(moment) for moment in expected]


def test_a_context_lends_its_day():
    [friday] = find_times("周五", NOW)
    assert starts("下午四点", context=friday) == [at("03-13 16:00")]
    [night] = find_times("周六凌晨", NOW)
    assert starts("三点", context=night) == [at("03-14 03:00")]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("大概下午三点左右取蛋糕", "取蛋糕"),
        ("端午那天包粽子", "包粽子"),
        ("最晚周五之前寄出", "寄出"),
        ("两点提醒我浇花，哦不对，是三点", "提醒我浇花"),
        ("從下週一開始每天跑步", "跑步"),
        ("周五前台来人", "前台来人"),
    ],
)
def test_cutting_the_spans_leaves_the_content(text, left):
    assert content(text) == left


@pytest.mark.parametrize(
    "text", ["周五前", "最迟周五", "by Friday", "两天内", "截止日期是周五", "周五截止", "周五前一定寄"]
)
def test_deadlines(text):
    [time] = find_times(text, NOW)
    assert time.deadline
    assert time.start == at("03-13 09:00")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("昨晚九点", "03-10 21:00"),
        ("上礼拜五", "03-06 09:00"),
        ("今天早上", "03-11 08:00"),
        ("今天上午称的体重", "03-11 09:00"),
        ("三天前", "03-08 09:00"),
        ("周一去了牙科", "03-09 09:00"),
    ],
)
def test_past_times(text, expected):
    [time] = find_times(text, NOW)
    assert time.past
    assert time.start == at(expected)


@pytest.mark.parametrize("text", ["周一把被子晒了", "周一约了牙医", "周一发了工资还花呗"])
def test_a_le_alone_does_not_put_a_time_in_the_past(text):
    assert starts(text) == [at("03-16 09:00")]


def test_the_past_can_be_preferred():
    assert starts("周五", prefer="past") == [at("03-06 09:00")]
    assert starts("20号", prefer="past") == [at("02-20 09:00")]
    assert starts("八点", prefer="past") == [at("03-11 08:00")]


@pytest.mark.parametrize(
    ("text", "end"),
    [
        ("明天", "03-13 00:00"),
        ("下周", "03-23 00:00"),
        ("明晚七点到九点", "03-12 21:00"),
        ("4月1到3号", "04-04 00:00"),
    ],
)
def test_a_span_has_its_end(text, end):
    assert [time.end for time in find_times(text, NOW)] == [at(end)]


@pytest.mark.parametrize(
    ("text", "notice", "length"),
    [
        ("周五三点面谈，提前半小时叫我", "03-13 14:30", timedelta(minutes=30)),
        ("周五三点面谈，前一天晚上八点叫我", "03-12 20:00", timedelta(days=1)),
        ("周五三点面谈，开始前十分钟提醒我", "03-13 14:50", timedelta(minutes=10)),
        ("提前两天提醒我，下周五三点面谈", "03-18 15:00", timedelta(days=2)),
    ],
)
def test_leads(text, notice, length):
    [lead] = [time for time in find_times(text, NOW) if time.kind == "lead"]
    assert (lead.start, lead.offset) == (at(notice), length)


@pytest.mark.parametrize(
    "text",
    [
        "2月30号",
        "25点叫我",
        "9999999年后",
        "13月1号",
        "2027年2月29日",
        "明天26:00",
        "三点七十分",
        "每年4月31号",
        "每0天",
    ],
)
def test_impossible_times_are_flagged(text):
    assert [(time.start, time.problem) for time in find_times(text, NOW)] == [(None, "impossible")]


@pytest.mark.parametrize("text", ["凌晨", "明天半夜", "每天凌晨"])
def test_the_night_with_no_hour_is_flagged(text):
    assert [(time.start, time.problem) for time in find_times(text, NOW)] == [(None, "night")]


LOOKALIKES = (
    "加一点醋|有一点冷|一点都不辣|早一点叫我|一点一点来|坐8号线|两节5号电池|十分感谢|提了三点建议|有两点要说|周迅|小周三十岁|"
    "第二个路口|中山路18号|他住在6号|9.9一杯|六块五一斤|净重三点二公斤|体温37点5|比分2:10|比例16:10|版本3.12|血糖6.5|"
    "电话021-62345678|车位B2-15|取件码8-3-2019|二年级|上一年级|蒸十分钟|睡了八小时|睡一会儿|孩子上初二|十一个人|买元宵|圣诞树|"
    "《明天你好》|每日坚果|五月天|大家早上好|然后天气转晴|一下午都在忙|航班晚点了|定期存款|第3天|一周年|May说不来|7-11|"
    "写weekly|四号货柜|有三点comments|新同事叫周一凡|"
    "每小时80公里|八点档|一年三十万|戴14号圈|这一点十分关键|有家叫四点半的店|他还没下班|https://example.com/3/15"
)


@pytest.mark.parametrize("text", LOOKALIKES.split("|"))
def test_lookalikes_are_left_alone(text):
    assert find_times(text, NOW) == []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("下周一起吃火锅", "下周"),
        ("提醒我一下周五寄书", "周五"),
        ("马上周末了", "周末"),
        ("设一个星期五的闹钟", "星期五"),
        ("十一点点外卖", "十一点"),
        ("三点一起走", "三点"),
        ("三点水电工上门", "三点"),
        ("三天后天气转凉", "三天后"),
        ("下周五点外卖", "下周五"),
        ("三点整理论文", "三点"),
        ("八点二十米粉店见", "八点二十"),
        ("15号车站接人", "15号"),
        ("月底下单", "月底"),
        ("统一月底交", "月底"),
        ("老王明早来", "明早"),
        ("下周六级考试", "下周"),
        ("周二十点", "周二十点"),
    ],
)
def test_a_time_is_cut_cleanly_from_its_neighbours(text, said):
    assert [time.text for time in find_times(text, NOW)] == [said]


def test_a_relative_time_is_real_time_across_a_clock_change():
    now = datetime(2026, 3, 8, 1, 30, tzinfo=ZoneInfo("America/New_York"))
    assert starts("一小时后", now)[0].isoformat() == "2026-03-08T03:30:00-04:00"
