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


async def test_a_newer_figure_comes_first_though_it_lacks_the_verb(chat):
    await chat.say("豆豆英语考了88")
    await chat.wait_until("2026-04-20 10:00")
    for text in "豆豆月考物理79英语93", "豆豆英语3号要补课":
        await chat.say(text)
    text = (await chat.say("豆豆英语考了多少")).text
    assert text.index("93") < text.index("88")


async def test_an_illness_is_no_other_errand_of_the_child(chat):
    await chat.say("今天带豆豆打了乙肝疫苗")
    assert "没找到" in (await chat.say("豆豆这个月生过病吗")).text
    await chat.say("豆豆今天发烧了")
    assert "发烧" in (await chat.say("豆豆这个月生过病吗")).text


async def test_a_recurring_bill_falls_due_without_a_verb(chat):
    for text in "花呗是每月20号", "每月18号给花施肥":
        await chat.say(text)
    text = (await chat.say("这个月有什么要交的")).text
    assert "花呗" in text
    assert "施肥" not in text


async def test_one_fee_is_not_another(chat):
    await chat.say("周五要交班费120")
    await chat.say("下周一交材料费60")
    assert "没找到" in (await chat.say("取暖费多少钱")).text
    await chat.say("取暖费下周三之前得交，1930")
    assert "1930" in (await chat.say("取暖费多少钱")).text


@pytest.mark.parametrize("dose", ["给她喂了泰诺林，四个小时后提醒我量体温", "给她喂了泰诺林"])
async def test_the_last_dose_is_timed_by_its_telling(chat, dose):
    await chat.say("豆豆发烧了")
    await chat.wait_until("2026-03-11 10:20")
    await chat.say(dose)
    await chat.wait_until("2026-03-11 16:00")
    text = (await chat.say("豆豆上次喂泰诺林是几点")).text
    assert "10:20" in text
    assert "14:20" not in text


async def test_a_dose_told_afterwards_is_not_timed_by_its_telling(chat):
    await chat.say("半夜给豆豆喂了泰诺林")
    assert "10:00" not in (await chat.say("豆豆上次喂泰诺林是几点")).text


async def test_what_follows_from_a_visit_is_about_the_same_child(chat):
    await chat.say("下午两点带豆豆去医院看牙")
    await chat.wait_until("2026-03-11 16:00")
    await chat.say("牙看完了，医生说两个月后复查")
    assert "5月11日" in (await chat.say("豆豆什么时候复查牙齿")).text


async def test_a_title_after_a_name_is_not_another_holder(chat):
    for text in (
        "本所研究部主任方怀远同志现年五十八岁，长期从事材料研究。",
        "方怀远主任的办公室位于三楼东侧，其业余爱好为围棋。",
        "综合部副主任孟静宜今年四十一岁，系山东青岛人。",
        "孟静宜于二〇一五年调入本所，现负责人事与后勤。",
    ):
        await chat.say(text)
    text = (await chat.say("方怀远主任今年多大年纪？")).text
    assert "五十八" in text
    assert "四十一" not in text


@pytest.mark.parametrize(
    ("note", "question", "answer"),
    [
        (
            "这台净水器由宁波清源环保科技有限公司生产，产地为浙江慈溪，整机保修三年。",
            "净水器的产地在哪里",
            "慈溪",
        ),
        (
            "书展由市出版工作者协会主办，区图书馆负责承办，协办单位为城南新华书店。",
            "书展的主办单位是哪家",
            "出版工作者",
        ),
        ("店里房租一个月六千", "铺子租金多少", "六千"),
        ("江边那家叫半山的茶馆很安静，改天想带爸妈去", "我说过想去哪些地方", "半山"),
    ],
)
async def test_the_clause_that_answers_is_shown(chat, note, question, answer):
    await chat.say(note)
    assert answer in (await chat.say(question)).text


async def test_a_thing_named_in_full_need_not_share_the_last_question(chat):
    for text in "洗牙花了300", "相机的保修卡在书柜里", "洗牙花了多少钱":
        await chat.say(text)
    assert "书柜" in (await chat.say("相机的保修卡呢")).text
