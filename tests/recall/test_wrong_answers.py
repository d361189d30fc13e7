"""Answers that would mislead: another's thing, half a list, an open task that looks done."""

import pytest


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("婆婆的存折密码是906142", "我的存折密码是多少"),
        ("我爸手机密码是906142", "我手机密码是啥"),
        ("我妈的工资卡密码是906142", "我的密码是多少"),
        ("我爸有张公交卡，密码是906142", "我的公交卡密码是多少"),
        ("我妈说她的存折密码是906142", "我的存折密码是多少"),
        ("公婆家wifi密码是906142", "我家wifi密码是多少"),
        ("爸妈家的大门密码是906142", "我们家大门密码是什么"),
        ("姐姐家的备用钥匙在地垫下", "我家备用钥匙在哪"),
        ("老婆的护照在书柜里", "我的护照放哪了"),
        ("同事老孟的工牌在前台", "我的工牌在哪"),
    ],
)
async def test_anothers_thing_is_not_mine(chat, note, question):
    await chat.say(note)
    assert (await chat.say(question)).text.startswith("没找到")


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("我妈把我的护照放书柜里了", "我的护照在哪"),
        ("外婆给我的镯子在书柜里", "我的镯子在哪"),
        ("护照在书柜里", "我的护照在哪"),
        ("老公的车钥匙在书柜里", "我家车钥匙在哪"),
        ("我爸的护照在书柜里", "告诉我护照在哪"),
        ("我爸的护照在书柜里", "我爸的护照在哪"),
    ],
)
async def test_a_relative_in_the_note_does_not_hide_it(chat, note, question):
    await chat.say(note)
    assert "书柜" in (await chat.say(question)).text


async def test_mine_beside_anothers(chat):
    for text in "我的存折密码是112358", "婆婆的存折密码是906142":
        await chat.say(text)
    text = (await chat.say("我的存折密码是多少")).text
    assert "112358" in text
    assert "906142" not in text


@pytest.mark.parametrize("ending", ["啊救命", "儿喃", "里撒", "，急死了", "呀快点", "儿咧", "呢我要迟到了"])
async def test_what_follows_the_question_is_not_looked_for(chat, ending):
    await chat.say("充电宝在书包里")
    assert (await chat.say(f"我充电宝在哪{ending}")).text.startswith("充电宝在书包里")


async def test_an_afterthought_that_names_the_thing_counts(chat):
    await chat.say("门锁密码是906142")
    assert "906142" not in (await chat.say("密码是多少啊，邮箱的")).text


@pytest.mark.parametrize("what", ["什么", "啥子"])
async def test_every_allergy_is_listed(chat, what):
    allergies = ["鸡蛋", "头孢", "柳絮", "螃蟹", "尘螨"]
    for one in allergies:
        await chat.say(f"外孙对{one}过敏")
    await chat.say("我对酒精过敏")
    text = (await chat.say(f"外孙对{what}过敏")).text
    assert all(one in text for one in allergies)
    assert "酒精" not in text
    assert "可能" not in text


@pytest.mark.parametrize("question", ["取暖费交过了吗", "取暖费交了没", "我交取暖费了吗", "取暖费交没交"])
async def test_an_open_task_is_not_done_yet(chat, question):
    await chat.say("下周二交取暖费")
    assert (await chat.say(question)).text.startswith("还没交")
    await chat.say("取暖费交了")
    assert "还没" not in (await chat.say(question)).text


async def test_an_earlier_payment_is_shown_after_the_open_one(chat):
    for text in "下周二交取暖费", "取暖费交了":
        await chat.say(text)
    await chat.wait(days=30)
    await chat.say("下周二交取暖费")
    text = (await chat.say("取暖费交过了吗")).text
    assert text.startswith("还没交")
    assert "✅" in text.splitlines()[-1]


async def test_asking_whether_it_was_noted_is_not_asking_whether_it_was_done(chat):
    await chat.say("下周二交取暖费")
    assert "还没" not in (await chat.say("我说过交取暖费吗")).text


async def test_a_list_is_called_what_was_asked_for(chat):
    assert (await chat.say("我有啥想做的")).text == "没找到想做的事。"
    for text in "记得买酱油", "周六上午十点游泳":
        await chat.say(text)
    assert (await chat.say("还得买什么")).text.startswith("要买的东西")
    assert (await chat.say("周末有啥安排")).text.startswith("这周末的安排")
    assert (await chat.say("下周末有啥安排")).text == "没找到下周末的安排。"


async def test_the_last_time_does_not_seem_told_before_it_happened(chat):
    await chat.say("后天下午三点去洗牙")
    await chat.wait(days=5)
    await chat.say("洗牙完成了")
    text = (await chat.say("上次洗牙是哪天")).text
    assert text.startswith("上次是")
    assert text.endswith("安排的）")
