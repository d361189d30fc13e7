"""A question that names nobody is about the user."""

import pytest

PIN = "246810"


@pytest.mark.parametrize(
    ("note", "question"),
    [
        ("姥姥的存折密码是{}", "存折密码多少"),
        ("姥姥的存折密码是{}", "密码是啥来着"),
        ("姥姥的存折密码是{}", "/recall 存折"),
        ("我弟的支付宝密码是{}", "支付宝密码是多少"),
        ("帮公公办了张公交卡，密码是{}", "公交卡密码是啥"),
        ("给我爸设的平板密码是{}", "平板密码多少"),
        ("记一下，岳母那张工资卡密码{}", "工资卡密码是多少"),
        ("{}是我姐的邮箱密码", "邮箱密码是什么"),
        ("保险箱密码{}，是我哥的", "保险箱密码多少"),
        ("爷爷的医保卡是建行的，密码是{}", "医保卡密码多少"),
        ("老婆的身份证号是11010119900307{}", "身份证号是多少"),
    ],
)
async def test_anothers_secret_is_not_volunteered(chat, note, question):
    await chat.say(note.format(PIN))
    text = (await chat.say(question)).text
    assert text.startswith("没找到")
    assert PIN not in text


@pytest.mark.parametrize(
    "own", ["俺的", "本人的", "自己的", "我自己的", "自个儿的", "咱的", "本人", "我那张"]
)
async def test_every_way_of_saying_mine(chat, own):
    await chat.say("舅舅的社保卡在五斗橱里")
    assert (await chat.say(f"{own}社保卡在哪")).text.startswith("没找到")
    await chat.say("我的社保卡在钱包里")
    text = (await chat.say(f"{own}社保卡在哪")).text
    assert "钱包" in text
    assert "五斗橱" not in text


async def test_it_says_whose_it_has_and_shows_it_on_request(chat):
    await chat.say(f"我妈的存折密码是{PIN}")
    assert (await chat.say("存折密码多少")).text == "没找到你自己的，只记过妈妈的。"
    assert PIN in (await chat.tap("相近")).text
    assert PIN in (await chat.say("我妈的存折密码多少")).text


async def test_own_comes_first_though_anothers_is_newer(chat):
    for text in "驾照在手套箱里", "老公的驾照挪到公文包里了":
        await chat.say(text)
    assert (await chat.say("驾照在哪")).text.startswith("驾照在手套箱里")


async def test_a_secret_beside_the_answer_is_left_out(chat):
    await chat.say(f"我的工资卡密码是135790，我爸的是{PIN}")
    await chat.say(f"外婆的存折在樟木箱里，密码是{PIN}")
    for question, answer in ("工资卡密码多少", "135790"), ("存折在哪", "樟木箱"):
        text = (await chat.say(question)).text
        assert answer in text
        assert PIN not in text


@pytest.mark.parametrize("note", ["刘姐说门禁密码是{}", "房东给的门禁密码是{}", "物业门禁密码是{}"])
async def test_whoever_passed_it_on_does_not_own_it(chat, note):
    await chat.say(note.format(PIN))
    assert PIN in (await chat.say("门禁密码多少")).text


async def test_a_follow_up_stays_with_her_thing(chat):
    for text in f"我妈的存折在衣柜里，密码是{PIN}", "我妈的手机密码是135790", "我妈的存折在哪":
        await chat.say(text)
    text = (await chat.say("密码多少")).text
    assert PIN in text
    assert "135790" not in text
