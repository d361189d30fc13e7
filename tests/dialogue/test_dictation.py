"""A request counts the same with its commas or without them, and a statement stays a statement."""

import pytest


@pytest.fixture
async def two_errands(chat):
    await chat.say("明天上午十点提醒我取窗帘")
    await chat.say("后天下午三点提醒我交物业费")
    await chat.wait(hours=1)
    return chat


async def fired(chat):
    sent = await chat.wait_until("03-20 23:00")
    return sent.when("窗帘"), sent.when("物业")


CURTAINS, FEE = ["03-12 10:00"], ["03-13 15:00"]


@pytest.mark.parametrize(
    ("words", "word", "first"),
    [
        ("明天三点开会提前半小时提醒我", "开会", "03-12 14:30"),
        ("周五上午十点社区体检提前一个小时提醒我一下", "体检", "03-13 09:00"),
        ("每周六上午九点书法课提前二十分钟提醒我", "书法", "03-14 08:40"),
    ],
)
async def test_a_lead_with_no_comma_before_it_is_part_of_a_new_reminder(two_errands, words, word, first):
    assert "没找到" not in (await two_errands.say(words)).text
    sent = await two_errands.wait_until("03-20 23:00")
    assert (sent.when(word)[0], sent.when("窗帘"), sent.when("物业")) == (first, CURTAINS, FEE)


@pytest.mark.parametrize("comma", ["，", ""])
@pytest.mark.parametrize(
    ("words", "curtains"),
    [
        ("店里说没做好，窗帘那个给我改到周六", ["03-14 10:00"]),
        ("取窗帘改到周六，周五我得加班", ["03-14 10:00"]),
        ("我周五要出差，取窗帘的事儿挪到周六，你看着办", ["03-14 10:00"]),
        ("窗帘往后错两天，师傅还没回来", ["03-14 10:00"]),
        ("窗帘那个啊，我上午走不开，给我改到下午两点", ["03-12 14:00"]),
        ("不知道啥时候能做好，窗帘的提醒取消", []),
        ("明天可能下雨，窗帘那个取消吧", []),
        ("窗帘不取了，他们给送上门", []),
        ("我要去趟外地，明天的事儿都给我取消", []),
        ("取消窗帘的提醒，我不想要了", []),
        ("刚才没啥事，窗帘我已经取回来了", []),
        ("窗帘取回来了，颜色不太对", []),
        ("窗帘啊，我中午下楼的时候，已经取了", []),
    ],
)
async def test_a_request_is_found_among_its_reasons(two_errands, words, curtains, comma):
    await two_errands.say(words.replace("，", comma))
    assert await fired(two_errands) == (curtains, FEE)


@pytest.mark.parametrize(
    "words",
    [
        "我还以为窗帘取回来了",
        "等窗帘取回来了再擦窗户",
        "窗帘取了一半还有一半没好",
        "吃完饭把窗帘取了",
        "窗帘的事你可别给我取消",
        "我没说要把窗帘取消",
        "要是下大雨窗帘就改到周六",
        "取窗帘可能得改到周六",
        "隔壁老王家窗帘取回来了挺好看的",
        "窗帘太贵了下回不在这家做",
        "物业费涨了大家都不乐意",
        "物业费老李交了我还没交",
        "今天太累了什么都不想干",
        "窗帘取回来了吗我记不清了",
        "邻居说他的物业费已经交了",
        "取消明天的游泳课我腿不舒服",
    ],
)
async def test_talk_that_only_sounds_like_a_request_changes_nothing(two_errands, words):
    before = await two_errands.memories()
    await two_errands.say(words)
    after = {one.id: one for one in await two_errands.memories()}
    assert [after[one.id] for one in before] == before


@pytest.mark.parametrize(
    "words",
    ["单位来人了体检取消", "我妈生日改到周五", "看病改到周五", "取消健身房的预约谢谢你啊", "太极课取消"],
)
async def test_an_unknown_target_does_not_fall_on_the_last_reminder(chat, words):
    await chat.say("明天上午十点提醒我取窗帘")
    await chat.say(words)
    assert (await chat.wait(days=5)).when("窗帘") == CURTAINS


@pytest.mark.parametrize(
    "words", ["上午有点忙改到下午两点", "十点还在开车呢换成下午两点", "改到下午两点上午我走不开"]
)
async def test_a_reason_is_not_taken_for_the_target(chat, words):
    await chat.say("明天上午十点提醒我取窗帘")
    await chat.say(words)
    assert (await chat.wait(days=5)).when("窗帘") == ["03-12 14:00"]


async def test_a_cycle_is_paused_and_resumed_in_one_breath_each(chat):
    await chat.say("每天晚上八点提醒我练字")
    await chat.say("我出门玩三天练字的提醒先给我停一停等我回来再说")
    assert (await chat.wait(days=5)).when("练字") == []
    await chat.say("手腕好了练字那个给我恢复了吧")
    assert (await chat.wait(days=1)).when("练字") == ["03-16 20:00"]


@pytest.mark.parametrize(
    "words",
    [
        "哎哟按错了把刚才那一下撤销",
        "等等撤销撤销我记混了",
        "刚才那句不算我看岔了",
        "不对我记错了窗帘还没取呢",
        "窗帘其实还没取",
    ],
)
async def test_a_report_is_taken_back(two_errands, words):
    await two_errands.say("窗帘取回来了")
    await two_errands.say(words)
    assert await fired(two_errands) == (CURTAINS, FEE)


@pytest.mark.parametrize(
    "words",
    [
        "窗帘还没挂呢",
        "他把申请撤回了我还没看",
        "明天把手机铃声改回去",
        "这点钱不算多我先垫上",
        "撤销我明天的请假申请",
    ],
)
async def test_other_talk_takes_nothing_back(two_errands, words):
    await two_errands.say("窗帘取回来了")
    await two_errands.say(words)
    assert (await chat_open(two_errands)).count("取窗帘") == 0


async def chat_open(chat):
    return [one.summary for one in await chat.memories() if one.status == "open"]


async def test_a_verb_that_fits_two_memories_asks_which(chat):
    await chat.say("明天九点提醒我洗球鞋")
    await chat.say("明天四点提醒我洗窗纱")
    asked = (await chat.say("那个洗东西的提醒取消"))[-1].text
    assert "球鞋" in asked and "窗纱" in asked
    assert await chat_open(chat) == ["洗球鞋", "洗窗纱"]


async def test_saying_it_again_in_case_makes_no_duplicate(chat):
    await chat.say("周五下午两点提醒我发面")
    await chat.say("也不知道说没说啊周五下午两点提醒我发面")
    assert await chat_open(chat) == ["发面"]
