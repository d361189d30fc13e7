import pytest

from core.chinese.place_phrases import (
    Edit,
    Move,
    asks_for_places,
    asks_nearby,
    names_a_shop,
    read_edit,
    read_naming,
    read_new_name,
    read_report,
)
from core.chinese.shop_names import fits, saved_as, signs
from core.model.geo import Shop


@pytest.mark.parametrize(
    ("place", "leaving", "phrases"),
    [
        (
            "家",
            False,
            "到家啦 我到家了。 终于到家了😮‍💨 刚到家 回到家了 已经到家咯 我到家裡了",
        ),
        ("家", False, "下班到家了 我回来啦 到家了，有什么要做的"),
        ("药房", False, "我在药房 在药房呢 到了药房 正路过药房 我现在在药房门口 進藥房了 到药房了要买啥？"),
        ("书店", False, "在逛书店 我在书店买东西 来书店了 我们到书店啦！"),
        ("家", True, "出门啦 我出門了 准备出门 要出门了 出门上班了 出门去机场了 从家里出发了 刚出门"),
        ("公司", True, "下班咯 终于下班了 刚下班 下班回家了 离开公司啦 从公司出来了 我出公司了"),
    ],
)
def test_moves(place, leaving, phrases):
    for phrase in phrases.split():
        assert read_report(phrase).moves == (Move(place, leaving),), phrase


@pytest.mark.parametrize(
    "phrases",
    [
        "到家了吗 到家了？ 我在哪",
        "还没到家 快到药房了 昨天到书店了 六点下班",
        "妈妈到家了 包裹到公司了",
        "到家了提醒我喂鱼 到家了，提醒我喂鱼 我到家了，记得喂鱼 到公司了，给财务打电话",
        "下班了去跑步 出门带钥匙 到家",
    ],
)
def test_no_report_of_a_move(phrases):
    assert [phrase for phrase in phrases.split() if read_report(phrase)] == []


def test_a_report_may_go_on():
    assert read_report("我到家了，今天好累").rest == read_report("到家了 困死了").rest == "more"
    assert read_report("下班啦，路过药房").moves == (Move("公司", True), Move("药房", False))


def test_what_names_a_shop():
    assert all(map(names_a_shop, ["药房", "楼下的便利店", "华联超市", "宜家徐汇店"]))
    assert not any(
        map(names_a_shop, ["找药房", "超市买过米", "开会", "银行上过班", "超市提醒我去药店", "期"])
    )


@pytest.mark.parametrize(
    ("phrase", "name", "needs_pin"),
    [
        ("这儿就是我家。", "我家", False),
        ("這裡是單位", "單位", False),
        ("把这个位置记为「Amy家」", "Amy家", False),
        ("记住，这里是健身房", "健身房", False),
        ("我住这儿", "家", False),
        ("这是外婆家", "外婆家", True),
        ("这是我家的位置", "我家", True),
        ("公司在这里", "公司", True),
    ],
)
def test_naming(phrase, name, needs_pin):
    naming = read_naming(phrase)
    assert (naming.name, naming.needs_pin) == (name, needs_pin)


@pytest.mark.parametrize("phrase", ["这里是哪", "这里是公司吗", "这是什么", "这里是家，到家提醒我喂鱼"])
def test_no_naming(phrase):
    assert read_naming(phrase) is None


def test_editing_places():
    for phrase in "删除地点泳池", "把泳池这个地点删了", "忘掉泳池的位置":
        assert read_edit(phrase) == Edit("泳池")
    for phrase in "把泳池改名叫游泳馆", "地点泳池重命名为游泳馆", "把泳池的名字改成游泳馆":
        assert read_edit(phrase) == Edit("泳池", "游泳馆")
    assert read_edit("删除泳池") is None
    assert read_edit("删除 泳池", about_places=True) == Edit("泳池")
    assert [read_new_name(text) for text in ("就叫游泳馆吧", "算了", "明天提醒我游泳")] == [
        "游泳馆",
        None,
        None,
    ]


def test_questions():
    nearby = "附近有啥要买的？ 这附近有什么事要办吗 周围有没有可以顺便办的事 看看附近的待办 我在这儿要买什么"
    assert [phrase for phrase in nearby.split() if not asks_nearby(phrase)] == []
    assert not any(map(asks_nearby, ["附近有什么好吃的", "附近有家新开的面馆", "有什么要办的"]))
    assert all(map(asks_for_places, ["我的地点", "我存了哪些地点？", "看看保存的地点"]))


@pytest.mark.parametrize(
    ("value", "name", "kind", "expected"),
    [
        ("watsons", "Watson's 屈臣氏", "drugstore", True),
        ("watsons", "屈臣氏(西湖店)", "supermarket", True),
        ("watsons", "万宁", "drugstore", False),
        ("ikea", "ＩＫＥＡ Espoo", None, True),
        ("ikea", "Oikea Kauppa", None, False),
        ("ikea", "宜家小炒", "restaurant", False),
        ("阿婆生煎", "阿婆生煎（總店）", "restaurant", True),
        ("bank", "Bank Street Cafe", "cafe", False),
    ],
)
def test_which_shops_fit(value, name, kind, expected):
    assert fits(value, Shop(name, 0, 0, (kind,) if kind else (), signs([name]))) is expected


def test_names_of_one_saved_place():
    saved = ["home", "work", "Amy家", "我妈家"]
    found = [saved_as(name, saved) for name in ("我家", "我们单位", "amy家", "老妈家", "学校")]
    assert found == [*saved, None]
