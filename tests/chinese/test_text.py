"""Words, names, secrets and display text."""

import pytest

from core.chinese.display import fit, length, split_emoji
from core.chinese.names import find_people
from core.chinese.secrets import find_secrets, mask, unmask
from core.chinese.words import words


def test_words_cover_the_original():
    text = "買 3 斤Ａpple👍\ud800"
    found = words(text)
    assert "".join(text[word.start : word.end] for word in found) == text
    assert found[0].text == "买"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("跟老郑说一声", ["老郑"]),
        ("见Nora妈", ["Nora妈"]),
        ("碰到果果妈妈", ["果果妈妈"]),
        ("给王总打电话", ["王总"]),
        ("我的同学沈佳宁今年结婚", ["同学", "沈佳宁"]),
        ("跟淑芬碰面", ["淑芬"]),
        ("陳老師說的", ["陳老師"]),
        ("买小米和老姜", []),
        ("车钥匙在门口", []),
        ("看看PPT", []),
    ],
)
def test_people(text, expected):
    assert find_people(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("邮箱密码是Xy#9k2!q", ["Xy#9k2!q"]),
        ("門鎖密碼改成８８１２了", ["８８１２"]),
        ("开机密码是四五六七", ["四五六七"]),
        ("776655是保险箱的密码", ["776655"]),
        ("PIN: 0420", ["0420"]),
        ("卡号6222 0000 1111 2222", ["6222 0000 1111 2222"]),
        ("他的是11010119900307123X", ["11010119900307123X"]),
        ("明天3点提醒我改密码", []),
        ("路由器密码是多少", []),
        ("电话13500001111", []),
    ],
)
def test_secrets(text, expected):
    assert find_secrets(text) == expected


def test_masking_hides_every_copy_and_comes_back():
    text = "密码是k9x2m4，再说一遍，k9x2m4。[SECRET_1]"
    masked, mapping = mask(text)
    assert "k9x2m4" not in masked
    assert unmask(masked, mapping) == text


@pytest.mark.parametrize(
    ("text", "limit", "expected"),
    [
        ("浇花 🌷", 15, "浇花 🌷"),
        ("浇花 🌷", 3, "浇花🌷"),
        ("浇花 🌷", 2, "浇花"),
        ("🎉开会📅带电脑 💻", 15, "开会带电脑 💻"),
        ("整理会议记录和项目计划", 9, "整理会议记录…"),
        ("约 one-on-one 时间", 9, "约…"),
    ],
)
def test_fit(text, limit, expected):
    assert fit(text, limit) == expected


def test_a_family_emoji_is_one_character():
    assert length("全家👨‍👩‍👧") == 3
    assert split_emoji("全家 👨‍👩‍👧") == ("全家", "👨‍👩‍👧")
