"""Changes said in passing, among other open things, reach the one that is meant and no other."""

import pytest


async def fired(chat, word):
    return (await chat.wait_until("03-31 23:00")).when(word)


async def test_an_unanswered_question_does_not_capture_another_request(chat):
    await chat.say("每天晚上八点吃降压药")
    await chat.say("每天中午十二点吃胃药")
    await chat.say("今天十一点提醒我交网费")
    assert "哪一个" in (await chat.say("药的提醒取消")).text
    await chat.wait_until("03-11 11:05")
    assert "网费" in (await chat.say("明天再提醒我一次")).text
    assert [memory.status for memory in await chat.memories()] == ["open"] * 3


async def test_what_says_when_is_not_what_is_cancelled(chat):
    await chat.say("每天晚上九点喂鱼")
    await chat.say("周五去无锡培训")
    await chat.say("培训这两天不用提醒我喂鱼")
    assert await fired(chat, "培训") == ["03-13 09:00"]


async def test_where_i_am_is_why_and_not_what_moves(chat):
    await chat.say("周五早上九点提醒我订去苏州的车")
    await chat.say("周五下午两点提醒我交样品")
    await chat.say("不行，周五我在苏州，放到周六吧")
    sent = await chat.wait_until("03-31 23:00")
    assert (sent.when("苏州"), sent.when("样品")) == (["03-13 09:00"], ["03-14 14:00"])


@pytest.mark.parametrize(
    ("reminder", "words", "word", "fires"),
    [
        ("周日上午九点提醒我洗空调", "空调不洗了，改下周日", "空调", "03-22 09:00"),
        ("周五晚上七点请孙老师吃饭", "孙老师周五来不了了，改下周四，时间不变", "孙老师", "03-19 18:00"),
        ("周五晚上七点跟阿峰吃饭", "阿峰说周五晚上加班，改周六吧", "阿峰", "03-14 18:00"),
        ("周四下午两点去园区见何总", "何总的会往后推一个小时", "何总", "03-12 14:00"),
        ("周四下午两点去中医院看马医生", "马医生的号改到周五了", "马医生", "03-13 13:00"),
        ("周六下午跟老方看话剧", "话剧是两点半的", "话剧", "03-14 13:30"),
        ("周四上午八点的飞机去成都", "航班改成十点起飞", "成都", "03-12 07:00"),
        ("周五前还花呗", "花呗还了一半，剩下的18号还", "花呗", "03-18 09:00"),
    ],
)
async def test_it_moves_with_no_duplicate(chat, reminder, words, word, fires):
    await chat.say(reminder)
    await chat.wait(hours=2)
    await chat.say(words)
    assert len(await chat.memories()) == 1
    assert fires in await fired(chat, word)


@pytest.mark.parametrize("words", ["月报今天来不及了，明天上午写", "月报明天上午写", "明天上午写吧"])
async def test_a_plan_in_answer_to_a_notification_puts_it_off(chat, words):
    await chat.say("下午三点提醒我写月报")
    await chat.wait_until("03-11 15:05")
    await chat.say(words)
    assert len(await chat.memories()) == 1
    assert await fired(chat, "月报") == ["03-12 09:00"]


async def test_another_plan_after_a_notification_is_new(chat):
    await chat.say("下午三点提醒我写月报")
    await chat.wait_until("03-11 15:05")
    assert "记下了" in (await chat.say("同学约了爬山，周六去")).text
    assert await fired(chat, "月报") == []


async def test_a_shared_character_is_asked_about_by_the_verb(chat):
    await chat.say("每天早上七点提醒我喂团子")
    await chat.say("周五晚上八点抢猫粮")
    reply = await chat.say("喂猫推迟到八点")
    assert "喂团子" in reply.text
    assert await fired(chat, "猫粮") == ["03-13 20:00"]


async def test_half_done_stays_open(chat):
    await chat.say("周五提醒我订车票和民宿")
    await chat.say("车票订好了，民宿还没订")
    assert await fired(chat, "车票") == ["03-13 09:00"]


async def test_being_on_it_is_not_being_done(chat):
    await chat.say("下午三点提醒我写月报")
    await chat.wait_until("03-11 15:05")
    assert "做完了跟我说" in (await chat.say("在写了")).text
    assert [memory.status for memory in await chat.memories()] == ["open"]


@pytest.mark.parametrize(
    ("reminder", "words", "summary"),
    [
        ("周四上午十点跟何总开会", "明天的会改成线上", "跟何总开会，线上"),
        ("下午四点提醒我给何总寄样品", "不对，是给罗总", "给罗总寄样品"),
    ],
)
async def test_a_detail_does_not_replace_the_whole(chat, reminder, words, summary):
    await chat.say(reminder)
    await chat.say(words)
    assert [memory.summary for memory in await chat.memories()] == [summary]


async def test_one_of_a_days_times_moves(chat):
    await chat.say("每天早上七点和晚上九点提醒我喂鱼")
    await chat.wait_until("03-11 21:30")
    await chat.say("喂鱼早上那次改成八点")
    assert (await chat.wait_until("03-12 23:00")).when("喂鱼") == ["03-12 08:00", "03-12 21:00"]


async def test_a_moved_cycle_keeps_its_lead(chat):
    await chat.say("每周六上午十点击剑课，提前一小时叫我")
    assert "击剑课（11:00）" in (await chat.say("改到十一点")).text
    assert (await chat.wait_until("03-15 00:00")).when("击剑") == ["03-14 10:00"]


@pytest.mark.parametrize("words", ["1到2都完成了", "前两条都完成了"])
async def test_a_range_of_the_list_is_finished(chat, words):
    for text in "明天交电费", "后天交水费", "周日交网费", "/list", words:
        await chat.say(text)
    assert [memory.status for memory in await chat.memories()] == ["done", "done", "open"]


@pytest.mark.parametrize(
    ("reminder", "report"),
    [
        ("周五给何总报价", "报价给何总了"),
        ("周五给何总方案初稿", "方案初稿发何总了"),
        ("周五给爸买个生日礼物", "爸的礼物买了，一条皮带"),
    ],
)
async def test_a_report_finishes_it_and_adds_nothing(chat, reminder, report):
    await chat.say(reminder)
    await chat.say(report)
    assert [memory.status for memory in await chat.memories()] == ["done"]


async def test_what_is_needed_that_day_comes_before_an_early_start(chat):
    await chat.say("周五早上八点体检")
    await chat.wait(hours=3)
    await chat.say("体检那天要带医保卡")
    assert await fired(chat, "医保卡") == ["03-13 07:00"]


async def test_an_early_alarm_moves_earlier_and_not_to_the_afternoon(chat):
    await chat.say("明早五点半叫我起床")
    await chat.wait(minutes=30)
    await chat.say("来不及，改成四点四十")
    assert await fired(chat, "起床") == ["03-12 04:40"]


async def test_a_thing_to_look_up_keeps_its_own_time(chat):
    await chat.say("明天下午三点提醒我取相框")
    await chat.say("查查看签证要哪些材料，明天上午弄")
    sent = await chat.wait_until("03-13 00:00")
    assert (sent.when("相框"), sent.when("签证")) == (["03-12 15:00"], ["03-12 09:00"])


async def test_one_character_of_a_reason_picks_no_target(chat):
    await chat.say("20号早上九点提醒我取车")
    await chat.say("今天下午三点师傅来装窗帘")
    await chat.wait_until("03-11 14:05")
    await chat.say("师傅说堵车，要晚一个小时")
    sent = await chat.wait_until("03-31 23:00")
    assert sent.when("取车") == ["03-20 09:00"]
    assert "03-11 16:00" in sent.when("窗帘")


async def test_whoever_gives_the_reason_names_the_target(chat):
    await chat.say("周日中午跟表姐吃饭")
    await chat.say("明天下午五点提醒我取相框")
    await chat.say("表姐说中午有事，改成晚上")
    sent = await chat.wait_until("03-31 23:00")
    assert sent.when("相框") == ["03-12 17:00"]
    assert "03-15 19:00" in sent.when("表姐")


async def test_one_guest_not_coming_calls_nothing_off(chat):
    await chat.say("周五晚上六点部门聚餐")
    await chat.say("小马有事，她不来了")
    assert "03-13 17:00" in await fired(chat, "聚餐")


@pytest.mark.parametrize(
    ("reminder", "summary"),
    [("每天早上八点吃降糖药", "吃降糖药，半片"), ("每天早上八点吃降糖药两片", "吃降糖药半片")],
)
async def test_a_new_dose_keeps_the_medicine(chat, reminder, summary):
    await chat.say(reminder)
    await chat.say("降糖药改成半片")
    assert [memory.summary for memory in await chat.memories()] == [summary]


async def test_a_reason_on_one_day_moves_that_occurrence_alone(chat):
    await chat.say("每周四晚上八点跟女儿视频")
    await chat.wait(hours=1)
    await chat.say("她明天晚上有课，视频改周五")
    assert (await chat.wait_until("03-20 23:00")).when("视频") == ["03-13 20:00", "03-19 20:00"]


async def test_leaving_it_as_it_was_takes_back_a_move_and_nothing_else(chat):
    await chat.say("周五下午三点提醒我修鞋")
    await chat.say("算了不改了")
    await chat.say("修鞋改到周六")
    await chat.say("算了还是不改了")
    assert await fired(chat, "修鞋") == ["03-13 15:00"]
