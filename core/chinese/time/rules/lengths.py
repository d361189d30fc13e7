"""Lengths of time, and what is counted with them: relative times, leads and stretches from today."""

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import SECONDS, Length, LengthUnit, Parts
from core.chinese.time.tokens import Number
from core.chinese.time.vocabulary import day_part

Amount = tuple[float, bool]
"""How many, and whether only roughly."""


@rule("number", "number_word")
def english_number(value: int) -> Number:
    return Number(value, str(value))


@rule("amount", "number")
def whole_amount(number: Number) -> Amount:
    return number.value, False


@rule("amount", "count_word")
def spoken_amount(value: float) -> Amount:
    """俩, 半, an."""
    return value, False


@rule("amount", "decimal")
def decimal_amount(fields: tuple[str]) -> Amount:
    return float(fields[0]), False


@rule("amount", "number 点 number")
def spoken_decimal(whole: Number, tenths: Number) -> Amount | None:
    """一点五个小时."""
    return (whole.value + 0.5, False) if tenths.value == 5 and whole.value < 3 else None


@rule("amount", "rough_count")
def rough_amount(value: float) -> Amount:
    """几, 个把."""
    return value, True


@rule("amount", "digits")
def one_amount_or_the_next(pair: Number) -> Amount | None:
    """两三, 七八, 三五: the smaller."""
    smaller = 3 if pair.text == "三五" else pair.earlier
    return (smaller, True) if smaller else None


@rule("amount", "number 到 number")
def amount_in_a_range(low: Number, high: Number) -> Amount | None:
    return (low.value, True) if 0 < low.value < high.value <= 3 * low.value else None


@rule("amount", "number 多")
def amount_and_more(number: Number) -> Amount | None:
    """十多, 二十来."""
    return (number.value, True) if number.value >= 10 else None


@rule("simple_length", "amount 个? unit", "amount 个 counted_unit")
def counted_length(amount: Amount, unit: LengthUnit) -> Length | None:
    """三天, 两个月. A year with four figures is a date."""
    if unit == "year" and 1900 <= amount[0] <= 2200:
        return None
    return Length.of(amount[0], unit, amount[1])


@rule("simple_length", "count_word|rough_count 月")
def months_with_no_counter(count: float) -> Length:
    """俩月, 半月, 个把月."""
    return Length.of(count, "month")


@rule("simple_length", "number 月")
def two_months(number: Number) -> Length | None:
    """两月 is never February."""
    return Length(2, "month") if number.text == "两" else None


@rule("simple_length", "number 个 半 unit|counted_unit")
def and_a_half_before_unit(number: Number, unit: LengthUnit) -> Length:
    """一个半小时."""
    return Length.of(number.value + 0.5, unit)


@rule("simple_length", "个 半 unit|counted_unit")
def one_and_a_half(unit: LengthUnit) -> Length:
    """Cantonese drops the one: 个半钟."""
    return Length.of(1.5, unit)


@rule("simple_length", "simple_length AND_A_HALF")
def english_and_a_half(length: Length) -> Length:
    return Length.of(length.amount + 0.5, length.unit)


@rule("simple_length", "number 个? unit 半", "number clipped_unit 半 钟?")
def and_a_half_after_unit(number: Number, unit: LengthUnit) -> Length:
    """一年半, 两分半."""
    return and_a_half_before_unit(number, unit)


@rule("simple_length", "amount 个 多 unit|counted_unit", "amount 个? unit 多")
def length_and_more(amount: Amount, unit: LengthUnit) -> Length | None:
    """一个多月, 一年多."""
    return counted_length((amount[0], True), unit)


@rule("simple_length", "number 刻")
def quarter_hours(number: Number) -> Length | None:
    return Length(15 * number.value, "minute") if 1 <= number.value <= 3 else None


@rule("simple_length", "amount 个 季度")
def quarter_years(amount: Amount) -> Length:
    return Length.of(3 * amount[0], "month", amount[1])


@rule("simple_length", "rough_days")
def proverbial_length(days: int) -> Length:
    """十天半个月, 一年半载."""
    return Length(days, "day", rough=True)


@rule("clipped_length", "amount clipped_unit")
def clipped_length(amount: Amount, unit: LengthUnit) -> Length | None:
    """十分 and 三日 are lengths only where the words around them say so."""
    return counted_length(amount, unit)


@rule("length", "simple_length")
def plain_length(length: Length) -> Length:
    return length


@rule("length", "length 零? simple_length|clipped_length")
def compound_length(large: Length, small: Length) -> Length | None:
    """一小时二十分, 一年零三个月."""
    ratio = SECONDS[large.unit] // SECONDS[small.unit]
    if not 1 < ratio <= 60 or not 0 < small.amount < ratio or "workday" in (large.unit, small.unit):
        return None
    return Length(large.amount * ratio + small.amount, small.unit)


@rule(PIECE, "length")
def bare_length(length: Length) -> Parts:
    return {"length": length}


@rule(PIECE, "length|clipped_length 左右? 后", "IN length", "现在起 length 后?")
def from_now(length: Length) -> Parts:
    """半小时后, in 10 min."""
    return {"offset": length}


@rule(PIECE, "再过 个? length 左右? 后?", "再过 个? clipped_length 后")
def after_waiting(length: Length) -> Parts:
    """过十分钟, 再等一刻钟."""
    return from_now(length)


@rule(PIECE, "number 个字 后")
def dial_marks_from_now(marks: Number) -> Parts | None:
    """两个字之后 is in ten minutes."""
    return from_now(Length(5 * marks.value, "minute")) if 0 < marks.value < 12 else None


@rule(PIECE, "过一夜")
def overnight() -> Parts:
    return {"days_on": 1}


@rule(PIECE, "还有 length")
def time_to_go(length: Length) -> Parts:
    """还有三天到期."""
    return from_now(length)


@rule(PIECE, "倒计时 个? length", "length 的? 倒计时")
def timer(length: Length) -> Parts | None:
    return from_now(length) if length.exact else None


@rule(PIECE, "length")
def length_before_request(length: Length) -> Parts | None:
    """十分钟叫我."""
    return timer(length)


@rule(PIECE, "soon")
def in_a_while(minutes: int) -> Parts:
    """待会儿."""
    return from_now(Length(minutes, "minute", rough=True))


@rule(PIECE, "length|clipped_length 内", "WITHIN length")
def within(length: Length) -> Parts:
    return {"offset": length, "deadline": True}


@rule(PIECE, "length 左右? 前")
def ago(length: Length) -> Parts:
    return from_now(length.times(-1))


@rule(PIECE, "提前 个? length|clipped_length", "length BEFORE")
def ahead_by(length: Length) -> Parts:
    return {"lead": length}


@rule(PIECE, "length 前", "前|早 个? length")
def ahead_by_before_request(length: Length) -> Parts:
    """出发前半小时叫我, 十分钟前提醒我."""
    return ahead_by(length)


@rule(PIECE, "前一天")
def the_day_before() -> Parts:
    return ahead_by(Length(1, "day"))


@rule(PIECE, "前一晚")
def the_night_before() -> Parts:
    return the_day_before() | {"part": day_part("evening")}


@rule(PIECE, "前 length")
def some_days_ago(length: Length) -> Parts | None:
    """前两天, 前几个月. In a question it reaches up to today."""
    if length.exact or length == Length(1, "day"):
        return None
    return {"offset": length.times(-1), "reach": length._replace(amount=-length.amount - 1), "vague": True}


@rule(PIECE, "过去 的? length 内|来?", "length 来")
def reaching_back(length: Length) -> Parts:
    """最近三天, 半年来."""
    return {"reach": length.times(-1), "only_asked": True}


@rule(PIECE, "未来 的? length 内?")
def reaching_ahead(length: Length) -> Parts:
    """接下来一周."""
    return {"reach": length}


@rule(PIECE, "这 length 内|来?")
def these_days(length: Length) -> Parts | None:
    """这两天, 这半年. 这一周 is the calendar's."""
    if length.exact or length.amount > 366 or (length.amount == 1 and length.unit != "year"):
        return None
    days = length.delta.days
    return {"around": 7 if length.rough and days < 7 else max(days, 3), "vague": True}


@rule(PIECE, "lately")
def lately(days: int) -> Parts:
    """最近."""
    return {"around": days, "only_asked": True}


@rule(PIECE, "a_while_back")
def a_while_back(days: int) -> Parts:
    """前阵子, 刚才."""
    return reaching_back(Length(days, "day"))
