import pytest


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("改到四点", "03-12 16:00"),
        ("改到周五", "03-13 15:00"),
        ("改成周六上午十点吧", "03-14 10:00"),
        ("往后推半小时", "03-12 15:30"),
        ("提前一个小时", "03-12 14:00"),
        ("推迟两天", "03-14 15:00"),
        ("说错了，是后天", "03-13 15:00"),
        ("不是三点，是五点", "03-12 17:00"),
        ("还是五点半吧", "03-12 17:30"),
        ("把浇花挪到下周一", "03-16 15:00"),
        ("澆花那個延到禮拜五好了", "03-13 15:00"),
        ("明天有事，改到后天吧", "03-13 15:00"),
        ("把明天三点的改到四点", "03-12 16:00"),
        ("浇花后天再提醒我", "03-13 15:00"),
    ],
)
async def test_a_reminder_moves(chat, words, expected):
    await chat.say("周日晚上提醒我洗车")
    await chat.say("明天下午三点提醒我浇花")
    await chat.say(words)
    sent = await chat.wait(days=7)
    assert (sent.when("浇花"), sent.when("洗车")) == ([expected], ["03-15 19:00"])


async def test_an_appointment_keeps_its_lead(chat):
    await chat.say("周五下午三点看牙，提前两小时提醒")
    await chat.say("看牙改到周六")
    assert (await chat.wait(days=5)).when("看牙")[0] == "03-14 13:00"


async def test_a_lead_can_be_set_afterwards(chat):
    await chat.say("周五下午三点看牙")
    await chat.say("提前半小时提醒我")
    assert (await chat.wait(days=5)).when("看牙")[0] == "03-13 14:30"


async def test_a_reply_names_its_memory(chat):
    first = await chat.say("三点提醒我浇花")
    await chat.say("改到五点", reply=True)
    assert "15:00" in first.text
    assert (await chat.wait(hours=12)).when() == ["03-11 17:00"]


async def test_a_past_time_changes_nothing(chat):
    await chat.say("三点提醒我浇花")
    assert "没改" in (await chat.say("改到昨天")).text
    assert (await chat.wait(hours=12)).when() == ["03-11 15:00"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("过二十分钟再提醒我", "03-11 15:22"),
        ("在开车，半小时后再叫我", "03-11 15:32"),
        ("再等十分钟", "03-11 15:12"),
        ("五点再说", "03-11 17:00"),
        ("明天再提醒我", "03-12 15:00"),
        ("一小时后提醒我", "03-11 16:02"),
    ],
)
async def test_a_snooze_counts_from_its_message(chat, words, expected):
    await chat.say("三点提醒我浇花")
    await chat.wait_until("15:02")
    await chat.say(words)
    assert (await chat.wait(days=3)).when("浇花") == [expected]


@pytest.mark.parametrize(("word", "expected"), [("稍后", "03-11 15:12"), ("明天", "03-12 15:00")])
async def test_buttons_put_a_reminder_off(chat, word, expected):
    await chat.say("三点提醒我浇花")
    await chat.wait_until("15:02")
    await chat.tap(word)
    await chat.tap(word)
    assert (await chat.wait(days=3)).when("浇花") == [expected]


async def test_a_move_drops_the_snooze_and_outranks_old_buttons(chat):
    await chat.say("三点提醒我浇花")
    await chat.wait_until("15:02")
    await chat.tap("稍后")
    await chat.say("浇花改到周五")
    assert "改过时间" in (await chat.tap("稍后")).text
    assert (await chat.wait(days=3)).when() == ["03-13 15:00"]


@pytest.mark.parametrize("words", ["改成浇菜", "不是花，是菜", "把浇花改成浇菜"])
async def test_content_changes_and_the_time_stays(chat, words):
    await chat.say("三点提醒我浇花")
    await chat.say(words)
    sent = await chat.wait(days=1)
    assert (sent.when("浇菜"), sent.when("浇花")) == (["03-11 15:00"], [])


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("明天下午两点", "03-12 14:00"), ("那就周末吧", "03-14 10:00"), ("半小时后", "03-11 10:30")],
)
async def test_it_asks_when_and_takes_the_answer(chat, answer, expected):
    assert "什么时候" in (await chat.say("提醒我擦皮鞋")).text
    await chat.say(answer)
    assert (await chat.wait(days=7)).when("皮鞋") == [expected]


async def test_a_new_reminder_is_not_taken_for_the_answer(chat):
    await chat.say("提醒我擦皮鞋")
    await chat.say("明天八点提醒我倒垃圾")
    sent = await chat.wait(days=7)
    assert (sent.when("垃圾"), sent.when("皮鞋")) == (["03-12 08:00"], [])


async def test_the_answer_can_be_a_button_or_a_place(chat):
    await chat.say("提醒我擦皮鞋")
    await chat.tap("今晚")
    await chat.say("提醒我收被子")
    await chat.say("到家的时候")
    assert (await chat.say("到家了")).when("被子")
    assert (await chat.wait(days=1)).when() == ["03-11 20:00"]


async def test_the_other_reading_is_one_tap_away(chat):
    await chat.wait_until("03-12 01:30")
    await chat.say("明天下午两点提醒我交稿")
    await chat.tap("3月13日")
    assert (await chat.wait(days=3)).when("交稿") == ["03-13 14:00"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("房东堵在路上了浇花往后推一小时", ["03-12 16:00"]),
        ("土还不干这花不用浇了", []),
        ("明天的事全帮我删掉", []),
    ],
)
async def test_a_reason_may_run_into_its_request(chat, words, expected):
    await chat.say("明天下午三点提醒我浇花")
    await chat.say("周日晚上提醒我洗车")
    await chat.say(words)
    assert (await chat.wait(days=2)).when() == expected
