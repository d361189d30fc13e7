"""What is told in passing, in a regional voice too, is found again."""

import pytest


@pytest.mark.parametrize(
    ("told", "asked", "word"),
    [
        ("今天在公园跟人下了两盘围棋", "我昨天都做了些什么", "围棋"),
        ("今天给客户的车换了水泵", "我昨天都做了些什么", "水泵"),
        ("今天在会展中心做了一场口译", "我昨天都做了些什么", "口译"),
        ("蜡烛在鞋柜最上层", "哎呀蜡烛藏哪儿了咧", "鞋柜"),
        ("花椒的进价是四十五块一斤", "花椒好多钱一斤", "四十五"),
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
        ("对门的关爷爷七十九了，耳朵背", "关爷爷多大岁数了", "七十九"),
        ("对门的关爷爷耳朵背", "把关爷爷的事给我说说", "耳朵背"),
        ("摩托车的保险是在平安上的", "摩托车保险是哪家公司的", "平安"),
        ("经济舱行李可以带20kg", "行李可以带几kg", "20"),
        ("电话套餐每个月59块", "电话套餐多少钱", "59"),
        ("公公不吃生姜", "给公公做菜有什么不能放的", "生姜"),
        ("上个月检查仓库发现灭火器过期", "上回检查仓库发现啥问题了", "灭火器"),
        ("记得交物业费", "把没办完的事给我列列", "物业费"),
    ],
)
async def test_a_question_as_it_is_spoken_finds_it(chat, told, asked, word):
    await chat.say(told)
    await chat.wait(hours=2)
    assert word in (await chat.say(asked)).text
    assert len(await chat.memories()) == 1


@pytest.mark.parametrize(
    ("asked", "own", "anothers"),
    [("二叔的电话是多少", "13900001111", "13700002222"), ("阚敏华担任什么职务", "总监", "工程师")],
)
async def test_a_sons_number_and_a_colleagues_post_stay_their_own(chat, asked, own, anothers):
    await chat.say("二叔闻绍康现年六十八岁，祖籍浙江绍兴，联系电话为13900001111，平素喜好垂钓。")
    await chat.say(
        "堂弟闻致和系二叔长子，三十五岁，目前在杭州一家企业担任经理，电话13700002222，业余坚持游泳。"
    )
    await chat.say("冼志明并非本部门同事，此人三十岁，广西梧州人，任助理工程师，爱好骑行。")
    await chat.say("市场部由阚敏华任总监，她出生于辽宁丹东，现年五十岁，其个人爱好为昆曲。")
    answer = (await chat.say(asked)).text
    assert own in answer and anothers not in answer


@pytest.mark.parametrize(
    ("first", "news", "asked", "current", "outdated"),
    [
        ("店里房租一个月3200", "房租涨了，现在一个月3500", "店里房租现在是多少", "3500", "3200"),
        ("店里房租一个月3200", "仓库房租涨了，现在一个月900", "店里房租现在是多少", "3200", "900"),
        ("财务部Ada的电话是28310001", "Ada的电话改了，现在是28310002", "Ada电话几号", "0002", "0001"),
    ],
)
async def test_news_that_names_the_thing_briefly_outdates_it(chat, first, news, asked, current, outdated):
    await chat.say(first)
    await chat.wait(days=2)
    await chat.say(news)
    answer = (await chat.say(asked)).text
    assert current in answer and outdated not in answer
