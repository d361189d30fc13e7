from collections import Counter
from itertools import pairwise
from typing import get_args
from zoneinfo import available_timezones

import pytest
import regex
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from core.chinese import lexicon
from core.chinese.lexicon import files
from core.chinese.normalise import normalise

FILES = sorted(path.stem for path in files.DATA.glob("*.yaml"))


def raw(name):
    return yaml.safe_load((files.DATA / f"{name}.yaml").read_bytes())


def repeated(words):
    return [word for word, count in Counter(words).items() if count > 1]


def words_of(lines):
    return [word for line in lines for word in line.split()]


def walk(node):
    yield node
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            yield key
            yield from walk(value)
    elif isinstance(node, yaml.SequenceNode):
        for child in node.value:
            yield from walk(child)


@pytest.mark.parametrize("name", FILES)
def test_no_key_is_overwritten_and_every_word_can_match_normalised_text(name):
    nodes = list(walk(yaml.compose((files.DATA / f"{name}.yaml").read_bytes())))
    for node in nodes:
        if isinstance(node, yaml.MappingNode):
            assert repeated(key.value for key, _ in node.value) == []
    words = words_of(node.value for node in nodes if isinstance(node, yaml.ScalarNode))
    # Labels of chains and names of zones keep their capitals.
    fold = str.lower if name in ("brands", "zones") else str
    assert [word for word in words if normalise(word) != fold(word)] == []


def test_a_word_has_one_meaning_in_each_table():
    goods, people = raw("goods"), raw("people")
    places = [*lexicon.place_kinds().values(), *lexicon.brands().values()]
    assert repeated(words_of([*(group["words"] for group in goods["groups"]), goods["decoys"]])) == []
    assert repeated(words_of(group.get("endings", "") for group in goods["groups"])) == []
    assert repeated(name for place in places for name in place.names) == []
    assert repeated(brand for chains in raw("brands")["chains"].values() for brand in chains) == []
    assert repeated(words_of([*people["kin"], *people["same_roles"], people["roles"]])) == []
    assert repeated(words_of(raw("emoji")["topics"].values())) == []
    assert repeated(words_of(raw("zones")["zones"].values())) == []
    assert repeated(words_of(raw("categories")["categories"])) == []


def test_every_emoji_is_one_character_as_a_person_counts():
    emoji = [
        *raw("emoji")["topics"],
        *raw("emoji")["vague"],
        *(group["emoji"] for group in raw("goods")["groups"]),
        *(chore[1] for chore in raw("upkeep")["chores"].values()),
        *(kind.emoji for kind in lexicon.place_kinds().values()),
    ]
    assert [e for e in emoji if not regex.fullmatch(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f", e)] == []


def test_a_mistake_in_a_file_is_refused(tmp_path, monkeypatch):
    class Shop(files.Entry):
        kinds: files.Kinds

    (tmp_path / "shop.yaml").write_text("kinds: supermarket farmacy")
    monkeypatch.setattr(files, "DATA", tmp_path)
    with pytest.raises(ValidationError, match="farmacy"):
        files.load("shop", Shop)


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("洋芋", "supermarket"),
        ("洗发精", "supermarket"),
        ("眼霜", "drugstore"),
        ("氯雷他定", "pharmacy"),
        ("生料带", "hardware_store"),
        ("康乃馨", "florist"),
        ("黑松露酱", "supermarket"),
        ("奥硝唑片", "pharmacy"),
        ("柠檬片", "supermarket"),
        ("维生素c咀嚼片", "pharmacy"),
        ("坎地沙坦", "pharmacy"),
        ("低糖全麦吐司", "bakery"),
        ("猫饼干", "pet_store"),
        ("狗尿片", "pet_store"),
        ("猫山王榴莲", "supermarket"),
    ],
)
def test_a_good_known_or_not_has_a_shop(word, kind):
    found = lexicon.guess_good(word)
    assert (found.name, found.kinds[0]) == (word, kind)


@pytest.mark.parametrize("word", ["", "猫", "耐心", "毕业照片", "考试结果", "获奖证书", "薪水", "狗年"])
def test_other_nouns_are_no_goods(word):
    assert lexicon.guess_good(word) is None


def test_good_is_exact():
    assert lexicon.good("蚝油").category == "调料"
    assert lexicon.good("特级蚝油") is None


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("捎瓶番茄酱和两斤番茄", ["番茄酱", "番茄"]),
        ("油盐醋都见底了", ["油", "盐", "醋"]),
        ("米快吃完了,再囤点纸", ["米", "纸"]),
        ("买a4纸和5号电池", ["a4纸", "5号电池"]),
        ("面试完去酒店见面", []),
        ("游了800米", []),
        ("在咖啡馆留了手机号", []),
        ("把钱花了", []),
        ("svchost占内存", []),
    ],
)
def test_goods_in_a_text(text, names):
    found = lexicon.find_goods(text)
    assert [text[start:end] for start, end, _ in found] == [item.name for *_, item in found] == names


def test_every_kind_can_be_looked_up_on_both_maps():
    kinds = lexicon.place_kinds()
    assert tuple(kinds) == get_args(files.KindName)
    for kind in kinds.values():
        assert kind.osm and all(key in ("shop", "amenity") and value for key, value in kind.osm)
        assert kind.amap and all(regex.fullmatch(r"\d{6}", code) for code in kind.amap)


def test_places_by_name():
    assert lexicon.kind_named("药局").kind == "pharmacy"
    assert lexicon.brand_named("好市多") is lexicon.brands()["costco"]
    assert lexicon.brand_named("family mart").label == "全家"
    assert lexicon.kind_named("月球") is lexicon.brand_named("月球") is None
    assert [lexicon.saved_place_named(word) for word in ("家里", "单位", "她家")] == ["home", "work", None]
    assert "拼多多" in lexicon.online_shops()


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("先去宜家再去菜场", ["宜家", "菜市场"]),
        ("路过全家带个饭团", ["全家"]),
        ("去711", ["7-11"]),
        ("全家一起拍全家福", []),
        ("把银行卡交给市场部", []),
        ("门牌是17110", []),
        ("施工行业的报告", []),
        ("treatment", []),
    ],
)
def test_places_in_a_text(text, labels):
    assert [place.label for *_, place in lexicon.find_places(text)] == labels


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("有两个包裹还没拿", ("express_pickup",)),
        ("车快没油了", ("gas_station",)),
        ("换点日元", ("bank",)),
        ("把明信片寄了", ("post_office",)),
        ("钥匙得多配一把", ("hardware_store",)),
        ("大衣送去干洗", ("laundry",)),
        ("给队友加油打气", ()),
        ("参加油画班", ()),
        ("取消那个快递", ()),
        ("给经理发周报", ()),
    ],
)
def test_errands(text, kinds):
    assert lexicon.errand_kinds(text) == kinds


@pytest.mark.parametrize(
    "names",
    [
        "妈妈 妈 老妈 我妈 母亲 我的妈妈",
        "外婆 姥姥 我姥姥",
        "lily妈妈 Lily妈 LILY的妈妈 lily她妈",
        "老陈老婆 老陈的太太 老陈媳妇",
        "同事妈妈 我同事的妈",
        "房东 我们房东",
    ],
)
def test_names_of_one_person(names):
    names = names.split()
    assert {lexicon.canonical_person(name) for name in names} == {names[0]}
    assert {lexicon.canonical_person(alias) for alias in lexicon.person_aliases(names[-1])} == {names[0]}


def test_different_people_stay_apart():
    names = ["老陈", "小陈", "陈姐", "陈的姐姐", "陈太太", "陈大妈", "lily", "lily妈", "妈", "舅妈", "干妈"]
    assert repeated(lexicon.canonical_person(name) for name in names) == []
    for name in ("陈姐", "陈太太", "陈大妈", "陈大夫", "林姑娘", "王老板娘", "师娘", "新娘"):
        assert lexicon.canonical_person(name) == name


def test_words_for_people():
    assert "阿嬷" in lexicon.kin_terms() - lexicon.roles()
    assert "导师" in lexicon.roles()
    assert "师傅" in lexicon.titles()
    assert {"欧阳", "陈"} <= lexicon.surnames()


@pytest.mark.parametrize(
    ("text", "name", "interval"),
    [
        ("头发该去剪剪了", "理发", "3weeks"),
        ("车子又到保养的时候了", "汽车保养", "6months"),
        ("牙刷得换了", "换牙刷", "3months"),
        ("该给猫剪指甲了", "给宠物剪指甲", "2weeks"),
        ("多肉该浇水了", "浇多肉", "2weeks"),
        ("洗衣机该洗一洗了", "清洗洗衣机", "3months"),
        ("净水器的滤芯要换", "换净水器滤芯", "6months"),
    ],
)
def test_upkeep(text, name, interval):
    found = lexicon.find_upkeep(text)
    assert (found.name, found.interval) == (name, interval)


@pytest.mark.parametrize(
    "text", ["", "洗衣机到货了", "该整理发票了", "该给经理发邮件了", "该买洗车液了", "该买运动鞋了"]
)
def test_no_upkeep(text):
    assert lexicon.find_upkeep(text) is None


def test_every_chore_is_found_by_its_name():
    assert [name for name in raw("upkeep")["chores"] if lexicon.find_upkeep(name).name != name] == []


@pytest.mark.parametrize(
    ("text", "emoji"),
    [("约人打羽毛球", "🏸"), ("买眼药水", "💊"), ("买那个", "🛒"), ("订高铁票", "🚄"), ("嗯嗯", None)],
)
def test_emoji(text, emoji):
    assert lexicon.emoji_for(text) == emoji


def test_synonyms_go_both_ways_and_do_not_chain():
    assert "籍贯" in lexicon.synonyms("老家") and "老家" in lexicon.synonyms("籍贯")
    assert "老公" not in lexicon.synonyms("老婆")
    assert lexicon.synonyms("量子") == frozenset()


@pytest.mark.parametrize(
    ("category", "word"),
    [
        ("止疼药", "布洛芬"),
        ("药", "布洛芬"),
        ("手工", "拉坯"),
        ("水果", "莲雾"),
        ("宠物", "柯基"),
        ("文具", "圆规"),
    ],
)
def test_categories_and_members_agree(category, word):
    assert word in lexicon.members(category)
    assert category in lexicon.categories(word)


@pytest.mark.parametrize(
    ("category", "word"),
    [("乐器", "篮球"), ("面", "寿司"), ("绿茶", "普洱"), ("青菜", "红烧肉"), ("退烧药", "胃药")],
)
def test_a_category_does_not_take_in_its_neighbours(category, word):
    assert word not in lexicon.members(category)


def test_no_category_holds_itself():
    for names in map(str.split, raw("categories")["categories"]):
        assert lexicon.members(names[0]) & lexicon.categories(names[0]) == frozenset(), names


def test_every_zone_exists():
    assert set(raw("zones")["zones"]) - available_timezones() == set()


@pytest.mark.parametrize(
    ("name", "zone"),
    [
        ("日本大阪", "Asia/Tokyo"),
        ("成都市", "Asia/Shanghai"),
        ("美国的西雅图", "America/Los_Angeles"),
        ("普吉岛", "Asia/Bangkok"),
        ("美国", None),
        ("楼下", None),
        ("", None),
    ],
)
def test_zone_of_place(name, zone):
    assert lexicon.zone_of_place(name) == zone


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("我的他妈姐老李买盐油米洗衣机液全家超市去猫a1 7-", max_size=14))
def test_any_text_gives_ordered_spans_and_a_stable_name(text):
    for found in (lexicon.find_goods(text), lexicon.find_places(text)):
        assert all(0 <= start < end <= len(text) for start, end, _ in found)
        assert all(first[1] <= second[0] for first, second in pairwise(found))
    assert lexicon.person_aliases(text)[0] == lexicon.canonical_person(text)
