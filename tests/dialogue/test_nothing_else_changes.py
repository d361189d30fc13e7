"""Among many open things, a message changes the one that it means, and no other."""

import pytest


async def open_summaries(chat):
    return [one.summary for one in await chat.memories() if one.status == "open"]


async def test_a_shared_aspect_word_names_nothing(chat):
    await chat.say("宽带3月20号到期")
    await chat.say("消防检查过了，让我们一周内把整改单交上去")
    await chat.wait(hours=1)
    await chat.say("宽带已经续过了，别再提醒了")
    [left] = await open_summaries(chat)
    assert "整改单" in left


async def test_an_undo_among_second_thoughts_cancels_nothing(chat):
    await chat.say("有空想去学游泳")
    await chat.say("20号去武汉参加培训")
    await chat.say("武汉那个培训不去了")
    await chat.say("等一下，撤销，我再考虑考虑")
    assert len(await open_summaries(chat)) == 2


async def test_a_bare_verb_does_not_close_what_is_not_yet_due(chat):
    await chat.say("周六带女儿去配眼镜")
    await chat.say("每天早上七点吃钙片")
    await chat.wait_until("03-12 07:02")
    await chat.say("带了")
    assert (await chat.wait_until("03-14 23:00")).when("眼镜")


async def test_the_one_thing_that_was_not_got_stays(chat):
    await chat.say("买料酒")
    await chat.say("就料酒没买到，别的都买了")
    assert "买料酒" in await open_summaries(chat)


async def test_one_item_of_a_list_said_first_is_replaced(chat):
    await chat.say("牙膏、垃圾袋、香醋，下次去超市捎回来")
    await chat.say("香醋不要了，家里还有，换成料酒")
    [memory] = await chat.memories()
    assert memory.items == ["牙膏", "垃圾袋", "料酒"]


async def test_one_more_thing_joins_the_things_before_it(chat):
    await chat.say("每周日晚上八点提醒我浇花")
    await chat.say("牙膏和香皂还没买，还有料酒")
    assert (await open_summaries(chat))[0] == "浇花"


async def test_a_callers_delay_does_not_move_what_was_announced(chat):
    await chat.say("明天上午九点提醒我交水费")
    await chat.say("明天下午三点王阿姨来量尺寸")
    await chat.wait_until("03-12 09:30")
    await chat.say("王阿姨打电话来，说要晚一个小时")
    await chat.tap("量尺寸")
    sent = await chat.wait_until("03-12 23:00")
    assert (sent.when("水费"), sent.when("量尺寸")) == ([], ["03-12 15:00", "03-12 16:00"])


async def test_what_has_no_time_is_not_put_off_by_an_hour(chat):
    await chat.say("找老周吃饭")
    await chat.wait(days=2)
    await chat.say("吃饭推迟半小时")
    assert not (await chat.wait(days=1)).notifications


async def test_a_new_thing_with_its_own_notice_snoozes_nothing(chat):
    await chat.say("每天晚上六点吃钙片")
    await chat.wait_until("19:30")
    await chat.say("女儿明天要带彩纸，早上七点提醒我")
    sent = await chat.wait_until("03-12 12:00")
    assert (sent.when("钙片"), sent.when("彩纸")) == ([], ["03-12 07:00"])


async def test_what_a_repair_took_is_nothing_to_buy(chat):
    await chat.say("今天上午十一点师傅来修热水器")
    await chat.wait(hours=3)
    await chat.say("热水器修好了，换了根水管，180")
    assert await open_summaries(chat) == []


@pytest.mark.parametrize(
    ("thing", "report"),
    [
        ("今天中午十二点提醒奶奶吃缬沙坦", "奶奶药吃过了"),
        ("今天中午十二点张敏来烫头", "张敏烫完了"),
        ("今天中午十二点提醒我乐乐的止咳药", "喝了"),
    ],
)
async def test_a_report_in_other_words_answers_its_notification(chat, thing, report):
    await chat.say(thing)
    await chat.wait_until("12:10")
    await chat.say(report)
    assert await open_summaries(chat) == []


async def test_a_stop_for_days_that_are_not_given_asks_for_them(chat):
    await chat.say("每周四晚上八点去游泳")
    assert "哪几天" in (await chat.say("培训那周游泳不用提醒")).text
    assert (await chat.wait(days=2)).when("游泳") == ["03-12 20:00"]
    await chat.say("下周不用提醒游泳")
    assert (await chat.wait_until("03-27 00:00")).when("游泳") == ["03-26 20:00"]


async def test_one_character_of_an_excuse_picks_no_target(chat):
    await chat.say("有机会想去趟青海")
    await chat.say("今天十一点提醒我交周报")
    await chat.wait_until("11:05")
    await chat.say("在开会 半小时以后再叫我")
    sent = await chat.wait(hours=2)
    assert (sent.when("周报"), sent.when("青海")) == (["03-11 11:35"], [])


async def test_what_the_other_side_changes_rewords_no_task(chat):
    await chat.say("把合同发给客户")
    await chat.say("周五去苏州出差")
    await chat.say("苏州不用去了，客户改成线上会")
    assert await open_summaries(chat) == ["把合同发给客户"]


async def test_a_check_up_after_a_visit_is_not_anothers_put_off(chat):
    await chat.say("两周后复查")
    await chat.say("今天十一点带奶奶看眼睛")
    await chat.wait_until("13:00")
    await chat.say("奶奶眼睛看完了，三个月后再来复查")
    assert (await chat.wait_until("03-26 00:00")).when("复查")


async def test_a_monthly_turn_moved_to_a_weekday_leaves_the_other_months(chat):
    await chat.say("每个月12号给猫驱虫")
    await chat.say("驱虫改到周六晚上吧")
    assert (await chat.wait_until("04-20 00:00")).when("驱虫") == ["03-14 19:00", "04-12 09:00"]


async def test_that_one_gets_its_time_and_no_twin(chat):
    await chat.say("记得取现金包红包")
    await chat.say("取现金那个周六上午提醒我")
    assert len(await open_summaries(chat)) == 1
    assert (await chat.wait_until("03-15 00:00")).when("现金") == ["03-14 09:00"]


async def test_a_deadline_put_off_until_tomorrow_is_quiet_today(chat):
    await chat.say("今天下班前把报价发给客户")
    await chat.wait_until("17:20")
    await chat.say("报价还差个数，明早再弄")
    assert (await chat.wait_until("03-12 12:00")).when("报价") == ["03-12 08:00"]


async def test_an_unknown_last_thing_is_an_item_of_its_own(chat):
    await chat.say("要买手套还有蓑衣")
    await chat.say("蓑衣买到了")
    assert (await chat.memories())[0].open_items == ["手套"]


@pytest.mark.parametrize(
    "messages",
    [
        ["下午五点提醒我把钥匙交到门卫", "一直忙那个钥匙还没交呢", "钥匙交给门卫了"],
        ["每5分钟催我一次交日报，交完为止", "日报交了，莫催了"],
        ["下午四点提醒我回归登录模块", "回归登录模块 done ✅"],
        ["明天上午九点提醒我磨刀", "磨刀就不用你提醒了"],
        ["哪天碰到保安队老耿提醒我还伞", "碰到老耿了", "伞还了"],
    ],
)
async def test_nothing_is_left_open_once_it_is_reported(chat, messages):
    for message in messages:
        await chat.say(message)
    assert await open_summaries(chat) == []


async def test_a_slip_of_the_hand_corrects_the_hour(chat):
    await chat.say("明晚7点提醒我关水阀")
    await chat.say("手滑打错了，是8点不是7点")
    assert (await chat.wait(days=2)).when("水阀") == ["03-12 20:00"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("周六中午十二点同学聚餐", "20号我回不来，我爸体检改约到23号上午九点了"),
        ("乐乐生日是3月14号", "乐乐生日会定在周六中午十二点"),
        ("周日晚上八点提醒我收拾箱子", "聚餐咋跑到27号去了，是这周六中午十二点"),
    ],
)
async def test_news_of_one_thing_does_not_move_the_last_thing_said(chat, first, second):
    await chat.say(first)
    [before] = await chat.memories()
    await chat.say(second)
    assert (await chat.memories())[0].triggers == before.triggers


async def test_what_was_forgotten_is_not_ticked_off(chat):
    await chat.say("去药店买布洛芬和棉签")
    await chat.say("药买了，棉签忘了")
    assert (await chat.memories())[0].open_items == ["棉签"]
