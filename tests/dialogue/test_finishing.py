import pytest


async def open_summaries(chat):
    return [memory.summary for memory in await chat.memories() if memory.status == "open"]


@pytest.mark.parametrize(
    ("task", "report"),
    [
        ("下午五点提醒我交电费", "电费交了"),
        ("下午五点提醒我交电费", "电费我已经缴过啦"),
        ("下午五点提醒我交电费", "交完电费了"),
        ("下午五点提醒我交电费", "交电费搞定"),
        ("下午五点提醒我交电费", "把交电费那条划掉"),
        ("下午五點提醒我繳電費", "電費繳好了喔"),
        ("下午五点提醒我给舅舅打电话", "给舅舅打过电话了"),
        ("下午五点提醒我给舅舅打电话", "舅舅的电话刚打完"),
        ("要去取快递", "快递拿回来了"),
        ("下次见老李把书还他", "书已经还给老李了"),
        ("下次见老李把书还他", "已经还他了"),
        ("晚上八点提醒我整理发票", "发票整理好了"),
        ("晚上八点提醒我抢票", "车票抢到了"),
        ("记得修水龙头", "嗯那个水龙头啊我弄好了"),
    ],
)
async def test_a_report_finishes_its_task_and_no_other(chat, task, report):
    await chat.say("明天九点提醒我交水费")
    await chat.say(task)
    await chat.wait(hours=1)
    assert "✓" in (await chat.say(report)).text
    assert await open_summaries(chat) == ["交水费"]


@pytest.mark.parametrize(
    ("task", "news"),
    [
        ("要买牛奶", "牛奶涨价了"),
        ("要买牛奶", "牛奶还没买"),
        ("要买牛奶", "牛奶买了吗"),
        ("要买牛奶", "早上喝了牛奶"),
        ("要买油", "酱油买了"),
        ("要去取快递", "快递到了"),
        ("明天提醒我交电费", "水费交了"),
        ("明天提醒我给舅舅打电话", "给姑姑打过电话了"),
        ("明天提醒我办居住证", "好了"),
        ("明天提醒我洗窗帘", "后天把窗帘洗了"),
        ("下周五上午体检", "上次体检做了心电图"),
    ],
)
async def test_other_news_finishes_nothing(chat, task, news):
    await chat.say(task)
    await chat.say(news)
    assert (await chat.memories())[0].status == "open"


@pytest.mark.parametrize(
    ("report", "left"),
    [
        ("醋买了", ["白糖", "料酒"]),
        ("醋和料酒都买好了", ["白糖"]),
        ("买了白糖，料酒没买到", ["醋", "料酒"]),
        ("除了白糖都买了", ["白糖"]),
        ("料酒不用买了", ["醋", "白糖"]),
        ("都买齐了", []),
    ],
)
async def test_items_are_ticked_off_singly(chat, report, left):
    await chat.say("要买醋、白糖和料酒")
    await chat.say(report)
    [memory] = await chat.memories()
    assert memory.open_items == left
    assert memory.status == ("open" if left else "done")


async def test_several_things_finish_at_once(chat):
    for task in "记得交水费", "记得交燃气费", "记得寄合同":
        await chat.say(task)
    await chat.say("水费和燃气费都交了")
    assert await open_summaries(chat) == ["寄合同"]


async def test_a_new_need_beside_a_report_is_kept(chat):
    await chat.say("要买醋")
    await chat.say("醋买了，另外明天八点提醒我倒垃圾")
    assert await open_summaries(chat) == ["倒垃圾"]


@pytest.mark.parametrize("word", ["好了", "搞定", "关了", "done", "弄完啦"])
async def test_a_bare_word_answers_the_notification(chat, word):
    await chat.say("明天提醒我浇花")
    await chat.say("十分钟后提醒我关烤箱")
    await chat.wait(minutes=12)
    await chat.say(word)
    assert await open_summaries(chat) == ["浇花"]


async def test_a_button_pressed_twice_says_what_is_the_case(chat):
    await chat.say("十分钟后提醒我关烤箱")
    await chat.wait(minutes=10)
    await chat.tap("完成")
    assert "已经完成" in (await chat.tap("完成")).text
    assert "已经完成" in (await chat.tap("稍后")).text
    assert not (await chat.wait(days=2)).notifications


async def test_saying_it_again_makes_no_duplicate_until_it_is_done(chat):
    await chat.say("要买醋和白糖")
    assert "已经记着" in (await chat.say("醋没了")).text
    await chat.say("都买了")
    await chat.say("醋没了")
    assert [memory.open_items for memory in await chat.memories()] == [[], ["醋"]]


async def test_the_same_thing_at_another_time_is_another_reminder(chat):
    for text in "三点提醒我喝水", "下午3点提醒我喝水", "五点提醒我喝水":
        await chat.say(text)
    assert (await chat.wait(hours=12)).when("喝水") == ["03-11 15:00", "03-11 17:00"]


async def test_the_list_is_grouped_and_ticks_off_in_place(chat):
    for text in (
        "十点半提醒我关窗",
        "五点提醒我接孩子",
        "后天提醒我交表",
        "要买醋和白糖",
        "下次见老李还书",
        "每天八点吃药",
        "想学陶艺",
    ):
        await chat.say(text)
    await chat.wait(hours=1)
    listing = (await chat.say("/list")).text
    order = ["过了时间", "关窗", "今天", "接孩子", "之后", "交表", "白糖", "还书", "吃药", "陶艺"]
    assert sorted(order, key=listing.index) == order
    [edited] = await chat.tap("白糖")
    assert edited.edits and "白糖" not in edited.text and "醋" in edited.text


async def test_a_long_list_pages(chat):
    for number in range(25):
        await chat.say(f"明天提醒我查单子N{number:02}")
    assert "N24" not in (await chat.say("/list")).text
    assert "N24" in (await chat.tap("下一页")).text


@pytest.mark.parametrize(
    ("news", "finished"),
    [
        ("同事的年报都交了", False),
        ("别人年报都交完了", False),
        ("年报同事帮我交了", True),
        ("年报我老公已经交上去了", True),
        ("年报交上去了不用再惦记了", True),
        ("昨天我干了啥", False),
    ],
)
async def test_whose_doing_it_is_matters(chat, news, finished):
    await chat.say("周五提醒我交年报")
    await chat.say(news)
    assert ((await chat.memories())[0].status == "done") is finished


async def test_more_goes_on_a_list_and_one_item_changes(chat):
    await chat.say("要买醋和白糖")
    await chat.say("再加个料酒")
    await chat.say("白糖换成冰糖")
    [memory] = await chat.memories()
    assert memory.items == ["醋", "冰糖", "料酒"]
