"""People and things that were described over several formal sentences."""

import pytest

FAMILY = (
    "我的内弟名叫逄立诚，现年三十三岁，在一家船厂担任焊接工程师。",
    "他生在山东荣成，直到参加工作方才离开。",
    "若要找他，可以拨打13563100214，白天多半无人接听。",
    "我们实验室的首席科学家是宓清芷，英文名为Helen，今年五十一岁。",
    "宓清芷祖籍浙江慈溪，闲来以抄写碑帖自娱。",
    "Helen的手机号码为13905740088，其丈夫的号码则是13905740099。",
    "我的堂嫂蒯文君今年四十岁，任区图书馆采编，目前旅居新西兰。",
)
KETTLE = (
    "沐泉W2是青禾电器面向母婴家庭推出的一款恒温水壶。",
    "该产品的内胆以医用不锈钢打造，容积为1.8升。",
    "加热时的运行噪声仅为38分贝，保温时则几乎无声。",
    "沐泉W2的零售价为329元，持会员卡者可按279元购得。",
    "外观共有米白与雾蓝两种涂装，表面均作磨砂处理。",
    "如需除垢，应同时按住保温键与童锁键三秒。",
    "厂家为整机提供两年质保，温控器的质保期则为五年。",
)


async def told(chat, sentences):
    for sentence in sentences:
        await chat.say(sentence)


async def test_a_person_is_found_by_any_of_their_names(chat):
    await told(chat, FAMILY)
    for question, wanted, others in [
        ("逄立诚是哪里人？", "荣成", "慈溪"),
        ("我小舅子的电话是多少？", "13563100214", "1390574"),
        ("宓清芷的手机号是多少？", "13905740088", "13905740099"),
        ("Helen的老家在哪？", "慈溪", "荣成"),
        ("首席科学家有什么爱好？", "碑帖", "焊接"),
        ("堂嫂住在哪里？", "新西兰", "荣成"),
        ("蒯文君是做什么的？", "采编", "焊接"),
    ]:
        text = (await chat.say(question)).text
        assert wanted in text, question
        assert others not in text, question


async def test_what_was_not_said_of_a_person_is_not_borrowed(chat):
    await told(chat, FAMILY)
    for question in ["堂嫂的电话是多少？", "逄立诚的血型是什么？", "我姑父是哪里人？"]:
        assert "没找到" in (await chat.say(question)).text, question


async def test_later_news_under_another_name_wins(chat):
    await told(chat, FAMILY)
    await chat.wait(days=3)
    await chat.say("逄立诚的电话换成13700001111了")
    text = (await chat.say("我内弟的电话是多少？")).text
    assert "13700001111" in text
    assert "13563100214" not in text


async def test_sentences_with_no_subject_go_on_about_the_product(chat):
    await told(chat, KETTLE)
    for question, wanted in [
        ("沐泉W2能装多少水？", "1.8升"),
        ("沐泉W2吵不吵？", "38分贝"),
        ("沐泉W2有哪些颜色？", "雾蓝"),
        ("沐泉W2的内胆是什么材料？", "不锈钢"),
        ("沐泉W2的厂商是哪家？", "青禾电器"),
        ("沐泉W2的温控器保修几年？", "五年"),
        ("沐泉W2会员买多少钱？", "279"),
        ("沐泉W2怎么除垢？", "童锁键"),
    ]:
        text = (await chat.say(question)).text
        assert wanted in text, question
        assert len(text) < 200


@pytest.mark.parametrize("question", ["沐泉W2的设计师是谁？", "沐泉W3的容量是多少？", "洗衣机保修几年？"])
async def test_what_was_not_said_of_a_product_is_not_guessed(chat, question):
    await told(chat, KETTLE)
    assert "没找到" in (await chat.say(question)).text


async def test_two_models_keep_their_own_values(chat):
    await told(
        chat,
        (*KETTLE, "沐泉W5是该系列的旗舰型号，零售价为599元。", "其容积达到2.5升，适合人口较多的家庭。"),
    )
    text = (await chat.say("沐泉W5的容量是多少？")).text
    assert "2.5升" in text
    assert "1.8升" not in text
    text = (await chat.say("沐泉W2的容量是多少？")).text
    assert "1.8升" in text
    assert "2.5升" not in text


async def test_a_faint_trace_of_an_attribute_is_offered_as_a_guess(chat):
    await told(chat, (*FAMILY, "蒯文君是本地合唱团的骨干，其嗓音在亲友之间颇受称道。"))
    text = (await chat.say("蒯文君有什么爱好？")).text
    assert "合唱团" in text
    assert "可能" in text
