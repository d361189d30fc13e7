"""What is told in passing, in a regional voice too, is found again."""

import pytest


@pytest.mark.parametrize(
    ("told", "asked", "word"),
    [
        ("今天在公园跟人下了两盘围棋", "我昨天都做了些什么", "围棋"),
        ("今天在江边捡到一个贝壳", "我昨天都做了些什么", "贝壳"),
        ("新买的冲锋衣659，有点贵", "冲锋衣多少钱买的", "659"),
        ("卖花盆那家在三号馆十八号摊位", "卖花盆那家在哪", "十八号"),
        ("居委会在二楼，只有下午有人", "居委会在几楼", "二楼"),
    ],
)
async def test_it_is_found_and_sets_no_reminder(chat, told, asked, word):
    await chat.say(told)
    assert not (await chat.wait(days=1)).notifications
    assert word in (await chat.say(asked)).text
    assert not (await chat.wait(days=30)).notifications


async def test_a_regional_question_word_is_no_topic(chat):
    await chat.say("下周二中午十二点同学聚餐")
    await chat.say("下周五下午三点去接孙子")
    answer = (await chat.say("下周有啥子安排")).text
    assert "聚餐" in answer and "孙子" in answer


async def test_where_one_thing_is_put_does_not_replace_where_another_is(chat):
    await chat.say("我的毕业证和那几张奖状，都收在皮箱最底下")
    await chat.say("我的旧相机和两个镜头，都放在衣柜顶上")
    assert [one.status for one in await chat.memories()] == ["kept", "kept"]
    assert "皮箱" in (await chat.say("奖状收到哪里去了")).text


@pytest.mark.parametrize(
    ("told", "asked", "word"),
    [
        ("修空调的师傅姓鲍，上门费80", "鲍师傅上门费多少", "80"),
        ("爷爷对头孢克肟过敏", "爷爷对什么药过敏", "头孢"),
        ("乐乐对头孢过敏", "乐乐对啥过敏，他爸要给他买药", "头孢"),
        ("保险箱钥匙在书柜顶上", "保险箱钥匙在哪，小何要用", "书柜"),
        ("外甥对荞麦过敏", "荞麦是谁会过敏啊", "外甥"),
        ("儿子现在穿36码的鞋", "儿子脚多大了，想给他买双鞋", "36"),
        ("东头那块地一共是七亩", "东头那块地有几亩", "七亩"),
        ("出差住宿上限每天400", "嗯住宿上限是多少", "400"),
        ("仓库的门牌号是218", "仓库的门牌号是好多", "218"),
        ("记得交物业费", "把没办完的事给我列列", "物业费"),
    ],
)
async def test_a_question_as_it_is_spoken_finds_it(chat, told, asked, word):
    await chat.say(told)
    await chat.wait(hours=2)
    assert word in (await chat.say(asked)).text
    assert len(await chat.memories()) == 1
