"""No answer gives a day that was never said. The chat begins on Wednesday, 11 March 2026."""

import re

import pytest

A_DAY = r"\d+月\d+日(?!前后)|周[一二三四五六日]"


@pytest.mark.parametrize(
    ("when", "shown"),
    [
        ("上个月", "2月"),
        ("上周", "上周"),
        ("上周末", "上周末"),
        ("去年", "2025年"),
        ("去年十月", "2025年10月"),
        ("去年夏天", "2025年6月到8月"),
        ("上个月底", "2月下旬"),
        ("两个月前", "1月前后"),
        ("两周前", "2月25日前后"),
    ],
)
async def test_it_is_as_rough_as_it_was_said(chat, when, shown):
    await chat.say(f"{when}去了洛阳")
    for question in "我啥时候去的洛阳", "上次去洛阳是什么时候", "去了几次洛阳":
        text = (await chat.say(question)).text
        assert shown in text
        assert not re.search(A_DAY, text)


@pytest.mark.parametrize(
    ("when", "shown"), [("上个月8号", "2月8日"), ("上周五", "3月6日"), ("三天前", "3月8日")]
)
async def test_a_day_that_was_said_is_given(chat, when, shown):
    await chat.say(f"{when}去了洛阳")
    assert f"{shown} 周" in (await chat.say("我啥时候去的洛阳")).text


async def test_it_is_in_its_month_but_on_none_of_its_days(chat):
    for text in "上个月去了洛阳", "上个月8号配了眼镜":
        await chat.say(text)
    month = (await chat.say("上个月我做了什么")).text
    assert "没说哪天\n· 2月 去了洛阳" in month
    assert "2月1日" not in month
    assert "洛阳" not in (await chat.say("2月1号我做了什么")).text


async def test_last_week_is_not_called_so_for_ever(chat):
    await chat.say("上周补了牙")
    await chat.wait(days=60)
    assert "3月上旬那周" in (await chat.say("什么时候补的牙")).text


async def test_a_plan_for_a_month_has_no_day_until_it_gets_one(chat):
    await chat.say("下个月去体检")
    assert "· 4月（" in (await chat.say("什么时候体检")).text
    await chat.say("体检改到4月9号")
    assert "4月9日" in (await chat.say("什么时候体检")).text


async def test_long_ago_is_not_the_day_of_the_telling(chat):
    await chat.say("小时候去过峨眉山")
    assert "上次是" not in (await chat.say("上次去峨眉山是什么时候")).text
    assert "峨眉山" not in (await chat.say("今天做了什么")).text
