import pytest


async def test_done_ends_the_occurrence_and_not_the_cycle(chat):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.wait_until("21:05")
    await chat.tap("完成")
    assert (await chat.wait(days=2)).when() == ["03-12 21:00", "03-13 21:00"]


async def test_doing_it_early_spares_that_notification(chat):
    await chat.say("每天晚上九点提醒我吃钙片")
    await chat.wait_until("20:30")
    await chat.say("钙片吃过了")
    assert (await chat.wait_until("03-12 23:00")).when() == ["03-12 21:00"]


@pytest.mark.parametrize(
    ("words", "days"),
    [
        ("拉伸跳过一次", [12, 13, 14]),
        ("明天不用提醒拉伸了", [11, 13, 14]),
        ("今晚有应酬，拉伸就不做了", [12, 13, 14]),
        ("拉伸暂停两天", [13, 14]),
        ("拉伸先停一下，周六恢复", [14]),
        ("以后都不用提醒我拉伸了", []),
    ],
)
async def test_occurrences_are_skipped(chat, words, days):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.say(words)
    assert (await chat.wait_until("03-14 23:00")).when() == [f"03-{day} 21:00" for day in days]


async def test_what_fell_in_a_pause_stays_unsent(chat):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.say("暂停")
    assert not (await chat.wait_until("03-14 10:00")).notifications
    assert not (await chat.say("恢复吧")).notifications
    assert (await chat.wait(days=1)).when() == ["03-14 21:00"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("游泳改到八点", ["03-14 08:00", "03-21 08:00"]),
        ("游泳改成每周日", ["03-15 09:00", "03-22 09:00"]),
        ("这周六的游泳改到周日", ["03-15 09:00", "03-21 09:00"]),
    ],
)
async def test_a_cycle_or_one_occurrence_moves(chat, words, expected):
    await chat.say("每周六上午九点提醒我去游泳")
    await chat.say(words)
    assert (await chat.wait_until("03-23 00:00")).when() == expected


async def test_a_missed_cycle_arrives_once(chat):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.say("明天三点开会")
    await chat.go_down(until="03-18 12:00")
    sent = await chat.wait_until("03-18 22:00")
    assert (sent.when("拉伸"), sent.when("开会")) == (["03-18 12:00", "03-18 21:00"], ["03-18 12:00"])


async def test_a_fuzzy_cycle_restarts_and_learns(chat):
    await chat.say("该理发了")
    assert (await chat.wait_until("04-02 12:00")).when() == ["04-01 09:00"]
    for day in "04-02", "05-02", "06-01":
        await chat.wait_until(f"{day} 12:00")
        await chat.say("头发剪了")
    assert (await chat.wait_until("07-10 12:00")).when() == ["07-01 09:00"]


async def test_it_nags_until_done(chat):
    await chat.say("三点提醒我关水阀")
    await chat.say("每五分钟催我一次，直到我做完")
    assert (await chat.wait_until("15:12")).when() == ["03-11 15:00", "03-11 15:05", "03-11 15:10"]
    await chat.say("关了")
    assert not (await chat.wait(days=1)).notifications


async def test_a_medicine_offers_nagging(chat):
    await chat.say("每天晚上九点提醒我吃降压药")
    await chat.tap("催")
    assert len((await chat.wait_until("21:25")).notifications) == 3
    await chat.tap("完成")
    assert (await chat.wait_until("03-12 21:05")).when() == ["03-12 21:00"]


async def test_a_birthday_comes_three_days_ahead_and_on_its_morning(chat):
    await chat.say("外公的生日是4月10号")
    sent = await chat.wait_until("05-01 00:00")
    assert sent.when("生日") == ["04-07 09:00", "04-10 09:00"]
    assert "3天后" in sent.notifications[0].text


async def test_cycles_follow_a_new_zone_and_single_reminders_keep_their_instant(chat):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.say("明天早上八点提醒我转账")
    await chat.say("我到东京了")
    sent = await chat.wait_until("03-12 12:00")
    assert (sent.when("拉伸"), sent.when("转账")) == (["03-11 20:00"], ["03-12 08:00"])


@pytest.mark.parametrize(("start", "end"), [("2027-03-12", "2027-03-16"), ("2026-10-30", "2026-11-03")])
@pytest.mark.parametrize("clock", ["一点半", "两点半"])
async def test_a_clock_time_that_daylight_saving_skips_or_repeats_fires_once(chat, start, end, clock):
    await chat.say("/timezone 纽约")
    await chat.wait_until(f"{start} 20:00")
    await chat.say(f"每天凌晨{clock}提醒我喂奶")
    assert len((await chat.wait_until(f"{end} 20:00")).notifications) == 4


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("拉伸提醒到周五就停", ["03-11 21:00", "03-12 21:00", "03-13 21:00"]),
        ("拉伸以后每周六做", ["03-14 21:00"]),
        ("拉伸练完了，往后不用再提醒了", []),
        ("今天拉伸就不做了这回别叫我明天照常", ["03-12 21:00", "03-13 21:00", "03-14 21:00"]),
    ],
)
async def test_a_cycle_ends_or_changes_from_now_on(chat, words, expected):
    await chat.say("每天晚上九点提醒我拉伸")
    await chat.say(words)
    assert (await chat.wait_until("03-14 23:00")).when() == expected
