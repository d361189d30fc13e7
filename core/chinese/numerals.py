"""Numbers as people write them: 25, 二十五, 廿五, 两百五, 二零二六, 零八, 俩, 半."""

import re

DIGITS = {
    char: value
    for value, chars in enumerate(("零〇", "一幺", "二两", "三", "四", "五", "六", "七", "八", "九"))
    for char in chars
}
CHARACTERS = "".join(DIGITS) + "十廿卅百千万"
"""What a Chinese numeral is spelt with."""

_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10_000}
_COUNTS = {"俩": 2, "仨": 3}
_DIGIT = f"[{''.join(char for char, value in DIGITS.items() if value)}]"
_POSITIONAL = re.compile(
    f"(?:{_DIGIT}千[零〇]?)?(?:{_DIGIT}百[零〇]?)?(?:[一二三四五六七八九]?十)?{_DIGIT}?(?<![零〇])(?<!十两)"
)
_ARABIC = re.compile(r"[0-9]{1,18}")


def parse_digits(text: str) -> int | None:
    """A number read digit by digit: 二零二六, 零八."""
    if 0 < len(text) <= 18 and all(char in DIGITS for char in text):
        return int("".join(str(DIGITS[char]) for char in text))
    return None


def parse_counted(text: str) -> int | None:
    """A number with place words (二十五, 一百零八, 两百五), or a single digit."""
    if text in DIGITS:
        return DIGITS[text]
    high, myriad, low = text.replace("廿", "二十").replace("卅", "三十").partition("万")
    if not myriad:
        return _below_myriad(high)
    upper = _below_myriad(high)
    lower = DIGITS[low] * 1000 if low in DIGITS else _below_myriad(low.lstrip("零〇")) if low else 0
    return None if upper is None or lower is None else upper * 10_000 + lower


def _below_myriad(text: str) -> int | None:
    if not text or not _POSITIONAL.fullmatch(text):
        return None
    total = digit = 0
    for char in text:
        if char in _PLACES:
            total += (digit or 1) * _PLACES[char]
        digit = DIGITS.get(char, 0)
    # A last digit straight after a place word stands for the next place down: 两百五 is 250.
    return total + digit * (_PLACES.get(text[-2:-1], 10) // 10)


def parse_integer(text: str) -> int | None:
    """A whole number in any spelling, or None when the text is not just one."""
    if _ARABIC.fullmatch(text):
        return int(text)
    counted = _COUNTS.get(text) or parse_counted(text)
    return parse_digits(text) if counted is None else counted


def spell(number: int) -> str:
    """0 to 99 in Chinese numerals."""
    tens, ones = divmod(number, 10)
    names = "零一二三四五六七八九"
    if not tens:
        return names[ones]
    return f"{names[tens] * (tens > 1)}十{names[ones] * (ones > 0)}"
