"""Questions that come with a statement, follow another, or nearly fit the wrong thing."""

import pytest


@pytest.mark.parametrize(
    "text",
    ["驾照放鞋柜了，对了后天有什么安排", "后天有什么安排？另外驾照放鞋柜了", "驾照放鞋柜了。后天有啥事"],
)
async def test_a_statement_beside_a_question_is_kept(chat, text):
    await chat.say("后天下午三点看牙")
    reply = await chat.say(text)
    assert "看牙" in reply.text
    assert "鞋柜" in reply.text
    assert "鞋柜" in (await chat.say("驾照在哪")).text
    assert len(await chat.memories()) == 2


async def test_a_reminder_beside_a_question_is_set(chat):
    await chat.say("驾照在鞋柜里")
    assert "鞋柜" in (await chat.say("半小时后提醒我关火，对了驾照在哪")).text
    assert "关火" in (await chat.wait(minutes=31)).text


@pytest.mark.parametrize("text", ["我找不到了，驾照放哪了", "上周说的事，还有哪些没办", "不好意思，驾照在哪"])
async def test_the_lead_in_to_a_question_is_not_kept(chat, text):
    await chat.say(text)
    assert await chat.memories() == []


@pytest.mark.parametrize("follow_up", ["之前放哪", "那原来放在哪儿", "以前呢"])
async def test_a_follow_up_gives_the_history(chat, follow_up):
    for text in "印章在书柜里", "印章挪到床头柜了", "印章在哪":
        await chat.say(text)
    assert "书柜" in (await chat.say(follow_up)).text


async def test_another_named_place_is_no_answer(chat):
    for text in "财务处的分机号是3321", "碧水湾小区要从北门进":
        await chat.say(text)
    for question in "人事处的分机号是多少", "紫荆苑小区从哪个门进":
        assert "没找到" in (await chat.say(question)).text
    assert "北门" in (await chat.say("碧水湾小区从哪个门进")).text


async def test_who_has_a_thing(chat):
    for text in "充气泵借给老孟了", "车钥匙在玄关":
        await chat.say(text)
    assert "老孟" in (await chat.say("给车胎打气的东西在谁那儿")).text


async def test_an_amount_comes_from_the_clause_that_names_it(chat):
    await chat.say("今年秋季城市读书会的亲子场入场费用为每个家庭80元，现场开放的座位为120席。")
    assert "120" in (await chat.say("亲子场有多少个座位")).text


async def test_a_note_of_ones_own_answers_what_sounds_like_general_knowledge(chat):
    assert "没找到" in (await chat.say("打印机怎么换墨盒")).text
    await chat.say("打印机换墨盒的方法是按住蓝色卡扣往外拉")
    assert "卡扣" in (await chat.say("打印机怎么换墨盒")).text


async def test_all_about_someone_named_in_full(chat):
    for text in "我们组长叫雷向南", "雷向南不喝咖啡":
        await chat.say(text)
    reply = await chat.say("讲一下雷向南这个人")
    assert "组长" in reply.text
    assert "咖啡" in reply.text


async def test_a_general_verb_does_not_narrow_what_is_open(chat):
    for text in "记得整理书架", "记得给公交卡充钱":
        await chat.say(text)
    reply = await chat.say("我还有哪些事没处理")
    assert "书架" in reply.text
    assert "公交卡" in reply.text
