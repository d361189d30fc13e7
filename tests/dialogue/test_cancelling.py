import pytest

from core.model.events import Said, Tapped


@pytest.mark.parametrize(
    "words",
    [
        "取消明天的看牙",
        "看牙取消了",
        "明天不去看牙了",
        "看牙那条删掉",
        "看牙不用提醒了",
        "算了，不用了",
        "把刚才那个刪掉",
        "下雨，不去了",
    ],
)
async def test_one_thing_is_cancelled(chat, words):
    await chat.say("明天五点提醒我洗车")
    await chat.say("明天下午三点看牙")
    await chat.say(words)
    sent = await chat.wait(days=3)
    assert (sent.when("牙"), sent.when("洗车")) == ([], ["03-12 17:00"])


async def test_a_whole_day_is_cancelled_and_cycles_only_skip_it(chat):
    for text in "明天五点提醒我洗车", "明天下午三点看牙", "每天晚上九点提醒我拉伸", "后天八点提醒我交表":
        await chat.say(text)
    await chat.say("明天的安排全部取消")
    assert (await chat.wait_until("03-13 23:00")).when() == ["03-11 21:00", "03-13 08:00", "03-13 21:00"]


async def test_a_reminder_to_cancel_something_is_a_reminder(chat):
    await chat.say("周五提醒我续视频会员")
    await chat.say("明天八点提醒我取消视频会员")
    assert (await chat.wait(days=3)).when("会员") == ["03-12 08:00", "03-13 09:00"]


@pytest.mark.parametrize("answer", ["第二个", "周五那个", "跟客户的", "2"])
async def test_it_asks_which_and_takes_a_typed_answer(chat, answer):
    await chat.say("明天三点跟设计部开会")
    await chat.say("周五三点跟客户开会")
    question = await chat.say("取消开会")
    assert "设计部" in question.text and "客户" in question.text
    await chat.say(answer)
    assert [memory.status for memory in await chat.memories()] == ["open", "cancelled"]


async def test_a_choice_button_works_once(chat):
    await chat.say("明天三点跟设计部开会")
    await chat.say("周五三点跟客户开会")
    await chat.say("把开会改到四点")
    await chat.tap("设计部")
    assert "过期" in (await chat.tap("客户")).text
    assert [memory.event_time.hour for memory in await chat.memories()] == [16, 15]


async def test_when_nothing_fits_it_says_so_and_keeps_the_message(chat):
    await chat.say("明天五点提醒我洗车")
    assert "没找到" in (await chat.say("取消周五的瑜伽课")).text
    assert "瑜伽" in (await chat.say("/recall 瑜伽")).text
    assert (await chat.wait(days=5)).when() == ["03-12 17:00"]


async def test_a_forwarded_message_asks_before_it_changes_anything(chat):
    await chat.say("明天三点开家长会")
    asked = await chat.send(Said(at=chat.now, text="家长会改到周五下午两点", sender="班主任"))
    assert (await chat.memories())[0].event_time.day == 12 and "照着改" in asked.labels
    await chat.tap("照着改")
    assert (await chat.wait(days=5)).when("家长会")[0] == "03-13 13:00"


@pytest.mark.parametrize(
    "data",
    [
        "done:1",
        "undo:1",
        "do:cancel:1",
        "move:1:1999999999",
        "retime:1",
        "list-tick:0:1:",
        "details:1",
        "x",
        "done",
        "done:a:b",
        f"done:{10**30}",
    ],
)
async def test_another_users_buttons_and_broken_ones_do_nothing(chat, data):
    await chat.say("十分钟后提醒我喂鱼")
    await chat.wait(minutes=10)
    before = await chat.memories()
    assert "过期" in (await chat.send(Tapped(at=chat.now, data=data), user=2)).text
    assert await chat.memories() == before


@pytest.mark.parametrize("words", ["洗车那条千万别删", "洗车不要取消啊", "洗车取消了吗", "洗车没改时间"])
async def test_a_denied_or_questioned_change_is_none(chat, words):
    await chat.say("明天五点提醒我洗车")
    await chat.say(words)
    assert (await chat.wait(days=2)).when() == ["03-12 17:00"]


async def test_a_cancelled_thing_can_be_called_back(chat):
    for text in "明天五点提醒我洗车", "洗车取消", "雨伞在玄关", "恢复洗车的提醒":
        await chat.say(text)
    assert (await chat.wait(days=2)).when() == ["03-12 17:00"]


async def test_a_new_fact_does_not_reword_a_reminder_about_the_same_person(chat):
    await chat.say("周六十点带豆豆去体检")
    await chat.say("豆豆的书包换成蓝色的了")
    assert "体检" in (await chat.memories())[0].summary
