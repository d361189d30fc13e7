"""Times that only their surroundings settle. It is Wednesday 11 March 2026, 10:00."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from core.chinese.time import find_times

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def read(text, now=NOW):
    return [f"{time.start:%Y-%m-%d %H:%M}".removeprefix("2026-") for time in find_times(text, now)]


def cases(table):
    return [(text, meaning) for meaning, texts in table.items() for text in texts.split("|")]


ONE_TIME = {
    # A later clause tells the hour.
    "03-13 14:00": "周五验车，师傅让我两点过去|周五复试，通知的是下午两点|周五看房，房东两点才有空"
    "|周五看展，买的两点那场|周五下午签约，中介说两点|后天团建，两点楼下集合",
    "03-13 19:00": "七点吃晚饭，是后天|周六的前一天晚上打包",
    "03-12 05:30": "明天得早起，五点半的车|早点出发，明天5:30接人|明天五点半起|明早5.30叫我|明天0530集合",
    # A number that says which one.
    "03-12 09:00": "3号摊的菜明天拿|5号牛明天打针|给7号客人明天回电|过一宿再看|20260312交表",
    "03-20 09:00": "20号厂家来人|20号站会取消|下周最后一个工作日|end of next week|下周Fri",
    # Around the new year, the holidays and the dog days.
    "2027-02-04 09:00": "年廿八洗邋遢|年二十八蒸馒头|大年二十八到家",
    "2027-02-20 09:00": "年十五看灯",
    "04-03 09:00": "节前把货发了|放假前交表",
    "04-07 09:00": "节后交方案|过完节再说|节后第一个工作日",
    "07-15 09:00": "入伏吃饺子|三伏天贴膏药|头伏贴三伏贴",
    "08-14 09:00": "末伏复诊",
    "12-22 09:00": "数九那天炖羊肉",
    "12-22 19:00": "冬至那晚包汤圆|冬至当晚",
    "2027-01-09 09:00": "三九天包水管",
    "09-07 09:00": "白露前后收花生|白露摘棉花",
    # Counted from another day.
    "05-08 09:00": "母亲节前的那个周五",
    "04-11 09:00": "清明后的第一个周六",
    "03-15 09:00": "下周一的前一天|明天起三天后|后天算起第三天|本周最后一天",
    "12-31 09:00": "今年最后一天",
    # Second thoughts, and short ways to say a time.
    "03-11 16:00": "三点太早了，四点吧|下午三点，哦四点|今16:00",
    "03-19 14:00": "下周嗯下周四两点",
    "03-11 11:30": "个半钟后收衫|in an hour and a half",
    "03-11 11:55": "十二点差五",
    "03-11 23:00": "晚上十一二点",
    "03-02 09:00": "三月二号我丢了钥匙",
}


@pytest.mark.parametrize(("text", "meaning"), cases(ONE_TIME))
def test_one_time_is_read(text, meaning):
    assert read(text) == [meaning]


@pytest.mark.parametrize(
    "text",
    [
        "周五交报告，我妈下午三点到",
        "周五交报告，球赛是晚上八点",
        "周五交报告，老板说三点开会",
        "周五还书，另外快递说三点到",
        "周五前交表，老师说三点到",
        "周五请假，我两点才睡",
        "20号婚礼下周三买衣服",
    ],
)
def test_two_things_keep_a_time_each(text):
    assert len(read(text)) == 2


@pytest.mark.parametrize(
    "text",
    [
        "今年二十八岁",
        "一年二十五万",
        "这个环节后再说",
        "第三节后休息",
        "三九感冒灵",
        "人数九个",
        "其中伏特加两瓶",
        "一三五是单数",
        "订单号20260401",
        "明朝的瓷器",
        "赶明儿有空去看看",
        "白露是我同事",
    ],
)
def test_look_alikes_are_not_times(text):
    assert read(text) == []


def test_a_space_does_not_make_a_sunday():
    assert read("考试周 日记先停") == []


def test_the_holiday_meant_is_the_one_under_way():
    assert read("节后报销", NOW.replace(month=10, day=3)) == ["10-08 09:00"]


@pytest.mark.parametrize(("year", "day"), [(2023, "07-11"), (2024, "07-15"), (2025, "07-20")])
def test_the_dog_days_begin_on_the_third_geng_day(year, day):
    assert read("入伏", NOW.replace(year=year)) == [f"{year}-{day} 09:00"]
