"""Questions, asked of a diary through the whole assistant."""

import pytest

from core.model.events import Said, Tapped


async def tell(chat, lines):
    for line in lines.split():
        await chat.say(line)


DIARY = """
    户口本和结婚证都锁在主卧保险柜里 公司门禁密码是7731 我儿子叫乐乐，在实验小学读三年级
    乐乐的班主任是周老师，电话13700112233 我对青霉素过敏 婆婆吃的是氨氯地平 老公的衬衫穿41码
    通马桶找的刘师傅 阿May推荐了一本《置身事内》 我家狗叫可乐 可乐上周做了绝育 老陈不吃香菜 老陈的儿子学建筑
    Kindle借给Leo了 丈母娘是潮州人 李大夫让我少喝啤酒 雨伞挂在门后
"""


async def test_finding(chat):
    await tell(chat, DIARY)
    asked = {
        "结婚证在哪": "保险柜",
        "伞搁哪了": "门后",
        "/recall 戶口本": "保险柜",
        "/recall 户口奔": "保险柜",
        "kindle借给谁了": "Leo",
        "婆婆吃什么降压药": "氨氯地平",
        "李医生说了什么": "啤酒",
        "下水道堵了找谁": "刘师傅",
        "儿子的班主任电话是多少": "13700112233",
        "狗是什么时候绝育的": "可乐",
        "老婆她妈是哪里人": "潮州",
        "别人推荐过什么书": "置身事内",
        "我对什么过敏": "青霉素",
    }
    for question, answer in asked.items():
        text = (await chat.say(question)).text
        assert answer in text, question
        assert "今天说的" in text
        assert len(text) < 200


async def test_nothing_rather_than_the_nearest_wrong_thing(chat):
    await tell(chat, DIARY)
    for question in [
        "房产证在哪",
        "公司wifi密码是多少",
        "老陈的电话是多少",
        "我妈吃什么药",
        "老公穿几码的鞋",
        "老李有什么忌口",
    ]:
        assert (await chat.say(question)).text.startswith("没找到"), question
    reply = await chat.say("老陈的生日是哪天")
    assert "香菜" not in reply.text
    assert "香菜" in (await chat.tap("相近")).text


async def test_a_later_word_about_someone_comes_first(chat):
    await tell(chat, "外婆每天吃二甲双胍 外婆的药换成阿卡波糖了")
    assert "阿卡波糖" in (await chat.say("外婆吃什么药")).text.split("\n")[0]


async def test_a_how_to_is_answered_only_from_a_note_on_it(chat):
    await chat.say("酸梅汤做法：乌梅山楂泡一小时再煮")
    assert "乌梅" in (await chat.say("酸梅汤怎么做")).text
    assert "答不上来" in (await chat.say("绿豆汤怎么做")).text


async def test_lists_by_name(chat):
    await tell(chat, "要买酱油 每周三晚上七点提醒我浇花 老陈的电话是13700112233")
    for question, answer, other in [
        ("我有哪些重复的提醒", "浇花", "酱油"),
        ("购物清单", "酱油", "浇花"),
        ("老陈电话", "13700112233", "记下"),
        ("明天有空吗", "有空", "浇花"),
    ]:
        text = (await chat.say(question)).text
        assert answer in text, question
        assert other not in text, question


async def test_a_question_is_never_stored(chat):
    await chat.say("护照在保险柜里吗")
    assert await chat.memories() == []
    assert "没找到" in (await chat.say("/recall 护照")).text


async def test_all_about_a_person_and_about_the_user(chat):
    await tell(chat, DIARY)
    about = (await chat.say("说说老陈的情况")).text
    assert "香菜" in about
    assert "建筑" in about
    assert "乐乐" not in about
    own = (await chat.say("你都知道我些什么")).text
    assert "青霉素" in own
    assert "香菜" not in own


async def test_one_attribute_of_one_person(chat):
    await tell(
        chat,
        """
        我的大舅陈志远今年五十八岁，现任市水利局副局长，老家在浙江绍兴，业余爱好是钓鱼。
        陈志远的联系电话是13805750011，办公室位于三层。
        财务部的马春梅今年52岁，来自辽宁鞍山；她的助理程诺今年28岁，来自河北保定，喜欢弹吉他。
        马春梅的邮箱是mcm@example.com，办公室位于七层。
        小姨的名字叫宋佳宁，在县人民医院当儿科医生，平时很少休假。
        她的老家在安徽歙县，电话是13855900077，爱好是唱黄梅戏。
        云雀S2的续航里程可达80公里，建议零售价为2799元，充满电约需6小时。
        云雀S3的续航里程为110公里，零售价3699元。
        """,
    )
    for question, answer, others in [
        ("大舅是做什么工作的", "副局长", "绍兴"),
        ("大舅的电话是多少", "13805750011", "13855900077"),
        ("陈志远的办公室在几层", "三层", "七层"),
        ("马春梅是哪里人", "鞍山", "保定"),
        ("程诺多大", "28", "52"),
        ("宋佳宁的电话是多少", "13855900077", "13805750011"),
        ("程诺的电话是多少", "没找到", "138"),
        ("云雀S2卖多少钱", "2799", "3699"),
    ]:
        text = (await chat.say(question)).text
        assert answer in text, question
        assert others not in text, question
        assert len(text) < 50


async def test_the_current_value_and_its_history(chat):
    await tell(chat, "护照在书桌抽屉里 护照挪到保险柜了")
    now = (await chat.say("护照放哪了")).text
    assert "保险柜" in now
    assert "抽屉" not in now
    before = (await chat.say("之前放哪")).text
    assert before.index("抽屉") < before.index("保险柜")


async def test_what_was_undone_or_cancelled_answers_nothing(chat):
    await tell(chat, "存折在米缸里 /undo 明天下午三点去洗牙 取消洗牙")
    for question in "存折在哪", "明天有什么安排", "洗牙是几点":
        assert "没找到" in (await chat.say(question)).text


async def test_last_time_and_counts(chat):
    await chat.say("今天跑了5公里")
    await chat.wait(days=2)
    await tell(chat, "今天晨跑了三公里 下周六去跑步")
    await chat.wait(days=4)
    assert "3月13日 周五，距今 4 天" in (await chat.say("我多久没跑步了")).text
    assert "一共 2 次" in (await chat.say("这个月跑了几次步")).text


async def test_cycles_are_plans_and_their_turns_are_things_done(chat):
    await chat.say("每周三晚上七点提醒我浇花")
    assert "浇花" in (await chat.say("下周有什么安排")).text
    assert "没找到" in (await chat.say("明天有什么安排")).text
    await chat.wait_until("19:01")
    await chat.tap("完成")
    await chat.wait(days=1)
    assert "昨天 19:01 完成" in (await chat.say("昨天浇花了吗")).text
    assert "浇花" in (await chat.say("昨天做了什么")).text
    assert "浇花" in (await chat.say("昨天你提醒了我什么")).text


async def test_open_finished_and_overdue(chat):
    await tell(chat, "要买盐和酱油 盐买了 记得修台灯 台灯修好了 十一点提醒我寄合同 想去冰岛")
    await chat.wait(hours=3)
    left = (await chat.say("还有哪些事没做")).text
    assert [word for word in ("酱油", "合同", "盐", "台灯", "冰岛") if word in left] == ["酱油", "合同"]
    assert "合同" not in (await chat.say("还有什么要买的")).text
    assert "台灯" in (await chat.say("今天完成了什么")).text
    late = (await chat.say("有什么逾期的")).text
    assert "合同" in late
    assert "酱油" not in late
    assert "冰岛" in (await chat.say("我有哪些愿望")).text


async def test_follow_ups(chat):
    await tell(
        chat,
        "周五下午三点开会 下周二上午十点体检 老陈的电话是13700112233 老陈是湖南人 老李的电话是13900445566",
    )
    await chat.say("这周有什么安排")
    following = (await chat.say("那下周呢")).text
    assert "体检" in following
    assert "开会" not in following
    await chat.say("老李的电话是多少")
    assert "13700112233" in (await chat.say("老陈呢")).text
    assert "湖南" in (await chat.say("他是哪里人")).text


async def test_a_long_answer_pages_and_explains_itself(chat):
    for number in range(30):
        await chat.say(f"样品{number}A的批号是X{number}")
        await chat.wait(minutes=1)
    first = await chat.say("今天我说了什么")
    assert "X0" in first.text
    assert "X29" not in first.text
    [second] = await chat.tap("下一页")
    assert "X29" in second.text
    assert second.edits
    why = (await chat.tap("为什么")).text
    assert "今天提到的事" in why
    assert "[你的原话]" in why


async def test_secrets_and_photos_come_with_their_memories(chat):
    await chat.say("路由器密码是zq7Hx91k")
    await chat.send(Said(at=chat.now, text="保修卡在鞋盒里", photo="photo-1"))
    password, card = await chat.memories()
    [answer] = await chat.say("路由器密码是多少")
    assert (answer.hidden, answer.about) == (["zq7Hx91k"], [password.id])
    assert (await chat.tap("为什么"))[0].hidden == ["zq7Hx91k"]
    [answer] = await chat.say("保修卡在哪")
    assert (answer.photo, answer.about) == ("photo-1", [card.id])


async def test_one_user_never_reads_anothers(chat):
    await chat.say("存折在米缸里")
    [answer] = await chat.say("存折在哪")
    assert "没找到" in (await chat.say("存折在哪", user=2)).text
    forged = await chat.send(Tapped(at=chat.now, data=answer.buttons[0][-1].data), user=2)
    assert "米缸" not in forged.text


@pytest.mark.parametrize(
    "text", ['" OR * NEAR( %_ \\', "😀😀", "a" * 3000, "哪" * 500, "9999年做了什么", "《"]
)
async def test_odd_searches_find_nothing(chat, text):
    await chat.say("存折在米缸里")
    assert "没找到" in (await chat.say(f"/recall {text}")).text
