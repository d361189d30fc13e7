"""The short ways in which people answer a reminder, and what must not pass for an answer."""

import pytest


@pytest.mark.parametrize(
    ("reminder", "fires", "report"),
    [
        ("明天早上提醒我带工牌", "03-12 08:05", "带了"),
        ("明早七点叫我", "03-12 07:02", "起来了"),
        ("明早七点叫我起来和面", "03-12 07:02", "起了"),
        ("每天晚上九点提醒我给宝宝吃钙", "03-11 21:02", "喂了"),
        ("每月15号还车贷", "03-15 09:05", "车贷扣了"),
        ("花呗是每月20号", "03-20 09:05", "花呗还了"),
        ("明天提醒我回房东的消息", "03-12 08:00", "房东的消息回了"),
        ("明天去买两只烤鸭", "03-12 16:00", "鸭子买了"),
    ],
)
async def test_it_is_done(chat, reminder, fires, report):
    await chat.say(reminder)
    await chat.wait_until(fires)
    assert "✓" in (await chat.say(report)).text


async def test_a_while_longer_is_a_snooze(chat):
    await chat.say("二十分钟后提醒我关火")
    await chat.wait_until("03-11 10:21")
    await chat.say("再炖十分钟")
    assert (await chat.wait(hours=1)).when("关火") == ["03-11 10:31"]


async def test_a_late_train_moves_its_appointment(chat):
    await chat.say("明天下午三点姐姐的高铁到杭州东")
    await chat.wait_until("03-12 09:00")
    assert "3月12日 周四 17:00" in (await chat.say("姐姐的高铁要五点才到")).text
    assert "03-12 13:00" not in (await chat.wait_until("03-13 00:00")).when("高铁")


@pytest.mark.parametrize("words", ["今天带豆豆去了表哥的生日会，玩疯了", "八点跟豆豆班主任请个假"])
async def test_a_name_alone_does_not_touch_that_persons_class(chat, words):
    await chat.say("豆豆每周五晚上六点书法课")
    await chat.wait(days=1)
    assert "记下了" in (await chat.say(words)).text
    assert (await chat.wait_until("03-14 00:00")).when("书法") == ["03-13 18:00"]


async def test_getting_ready_does_not_end_the_occasion(chat):
    await chat.say("明天下午三点同事婚礼，要先取现金")
    await chat.wait_until("03-12 10:00")
    await chat.say("现金取好了")
    assert "03-12 14:00" in (await chat.wait_until("03-13 00:00")).when("婚礼")


async def test_what_is_still_at_home_comes_off_the_list(chat):
    await chat.say("买生抽和料酒")
    assert "还剩料酒" in (await chat.say("生抽家里还有")).text


async def test_second_thoughts_bring_it_back(chat):
    await chat.say("明天下午三点提醒我取相框")
    await chat.say("相框那个取消")
    await chat.say("算了还是留着吧")
    assert (await chat.wait_until("03-13 00:00")).when("相框") == ["03-12 15:00"]


@pytest.mark.parametrize(
    ("words", "left"), [("把周六的网球删了", []), ("把这周六的网球删了", ["03-21 09:00"])]
)
async def test_deleting_a_weekly_thing_by_its_weekday_ends_it(chat, words, left):
    await chat.say("每周六上午九点打网球")
    await chat.say(words)
    assert (await chat.wait_until("03-22 00:00")).when("网球") == left


@pytest.mark.parametrize(
    ("task", "words", "said"),
    [
        ("改论文", "论文改了", "✓"),
        ("改论文", "论文不用改了", "已取消"),
        ("催发票", "发票不用催了", "已取消"),
        ("寄论文", "论文不用改了", "照常"),
    ],
)
async def test_a_task_may_share_its_verb_with_a_request(chat, task, words, said):
    await chat.say(f"明天下午三点提醒我{task}")
    assert said in (await chat.say(words)).text


@pytest.mark.parametrize(
    ("reminder", "answers", "word", "fires"),
    [
        ("十一点提醒我问物业电梯修好没有", ["问了，还没好，后天再问"], "电梯", "03-13 11:00"),
        ("每天十一点提醒我量体温", ["量了，有点高，下午再量一次"], "体温", "03-11 15:00"),
        ("十一点提醒我交申请表", ["交了", "不对，少一页，下午再去交"], "申请表", "03-11 15:00"),
        ("十一点提醒我去理发", ["人太多，算了，下周再说"], "理发", "03-18 11:00"),
        ("十一点提醒我去听讲座", ["讲座听完了，要写一篇笔记，周五交"], "笔记", "03-13 09:00"),
    ],
)
async def test_what_is_still_to_do_is_not_closed_with_it(chat, reminder, answers, word, fires):
    await chat.say(reminder)
    await chat.wait_until("03-11 11:05")
    for answer in answers:
        await chat.say(answer)
    assert fires in (await chat.wait_until("03-19 00:00")).when(word)
