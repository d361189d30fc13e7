"""Clock times and parts of the day."""

from core.chinese.time.grammar import PIECE, rule
from core.chinese.time.parts import Clock, Parts
from core.chinese.time.tokens import Number
from core.chinese.time.vocabulary import day_part


def _hour(number: Number) -> Clock:
    return Clock(number.value, settled=not 1 <= number.value <= 12 or (number.padded and number.arabic))


@rule("hour", "number 点")
def spoken_hour(number: Number) -> Clock | None:
    """三点. Morning or evening is settled later."""
    return _hour(number) if number.value <= 24 and len(number.text) <= 3 else None


@rule("hour", "number 时")
def written_hour(number: Number) -> Clock | None:
    """15时."""
    return spoken_hour(number) if number.text != "两" else None


@rule("clock", "number 点|时 半?")
def hour_off_the_dial(number: Number) -> Clock | None:
    """25点, which is asked about."""
    return _hour(number) if 24 < number.value < 100 else None


@rule("clock", "digits 点 钟|多?")
def one_hour_or_the_next(pair: Number) -> Clock | None:
    """七八点 is the earlier."""
    return Clock(pair.earlier) if pair.earlier else None


@rule("clock", "十一二 点 钟|多?")
def eleven_or_twelve() -> Clock:
    return Clock(11)


@rule("clock", "hour")
def bare_hour(clock: Clock) -> Clock | None:
    return clock if clock != Clock(1) else None


@rule("clock", "hour")
def bare_one_o_clock(clock: Clock) -> Clock | None:
    """一点 is far more often "a little", so it has guards of its own."""
    return clock if clock == Clock(1) else None


@rule("clock", "hour 钟|整|多", "hour 钟|多 钟|整")
def on_or_about_the_hour(clock: Clock) -> Clock:
    """三点钟, 三点整, 三点多."""
    return clock


@rule("minutes", "number 分")
def counted_minutes(number: Number) -> int | None:
    return number.value if number.value < 100 else None


@rule("minutes", "number 刻")
def quarters(number: Number) -> int | None:
    return 15 * number.value if 1 <= number.value <= 3 else None


@rule("minutes", "number 个字")
def dial_marks(number: Number) -> int | None:
    """Cantonese counts in the marks of the dial: 三点四个字 is 3:20."""
    return 5 * number.value if number.value < 12 else None


@rule("clock", "hour 半 钟|多?")
def half_past(clock: Clock) -> Clock:
    return clock._replace(minutes=30)


@rule("clock", "hour 过|零? minutes 整|多?")
def minutes_past(clock: Clock, minutes: int) -> Clock:
    """三点十分, 八点过五分, 九点一刻."""
    return clock._replace(minutes=minutes)


@rule("clock", "hour number")
def minutes_with_no_unit(clock: Clock, number: Number) -> Clock | None:
    """三点二十, 十一点零八. One digit would make it a decimal."""
    fits = number.value < 60 and (number.value >= 10 or number.padded)
    return clock._replace(minutes=number.value) if fits else None


@rule("clock", "hour 过|零 number")
def few_minutes_with_no_unit(clock: Clock, number: Number) -> Clock | None:
    """八点过五, 8点零5."""
    return clock._replace(minutes=number.value) if 0 < number.value < 30 else None


@rule("clock", "hour 搭 number")
def marks_past(clock: Clock, marks: Number) -> Clock | None:
    """三点搭四."""
    return clock._replace(minutes=5 * marks.value) if marks.value < 12 else None


@rule("clock", "hour number")
def marks_with_no_unit(clock: Clock, marks: Number) -> Clock | None:
    """三点三 is a quarter past, among Cantonese words."""
    return marks_past(clock, marks) if marks.value < 10 and not marks.padded else None


@rule("clock", "hour minutes number 秒")
def to_the_second(clock: Clock, minutes: int, seconds: Number) -> Clock:
    return clock._replace(minutes=minutes, seconds=seconds.value)


@rule("clock", "差 minutes 到? hour")
def minutes_before_hour(minutes: int, clock: Clock) -> Clock:
    """差十分八点."""
    return clock._replace(minutes=-minutes)


@rule("clock", "hour 差 minutes")
def hour_less_minutes(clock: Clock, minutes: int) -> Clock:
    """八点差十分."""
    return minutes_before_hour(minutes, clock)


@rule("clock", "hour 差 number")
def hour_less_a_few(clock: Clock, number: Number) -> Clock | None:
    """十二点差五."""
    return minutes_before_hour(number.value, clock) if 0 < number.value <= 20 else None


@rule("clock", "colon_time 分|点|整?")
def digital_time(fields: tuple[str, str, str | None]) -> Clock | None:
    clock = _hour(Number(int(fields[0]), fields[0]))
    clock = clock._replace(minutes=int(fields[1]), seconds=int(fields[2] or 0))
    return clock if clock.possible else None


@rule("clock", "colon_time")
def digital_time_off_the_dial(fields: tuple[str, str, str | None]) -> Clock | None:
    """25:00, which is asked about."""
    return None if digital_time(fields) else Clock(int(fields[0]), int(fields[1]), int(fields[2] or 0))


@rule("dial_reading", "short_date")
def dotted_time(fields: tuple[str, str, str]) -> Clock | None:
    """8.30, where something else shows it to be a time."""
    return digital_time((fields[0], fields[2], None)) if fields[1] == "." and len(fields[2]) == 2 else None


@rule("clock", "short_date")
def dotted_time_before_request(fields: tuple[str, str, str]) -> Clock | None:
    """14.30叫我 cannot be a date."""
    return dotted_time(fields) if int(fields[0]) > 12 or int(fields[2]) > 31 else None


@rule("dial_reading", "number")
def figure_as_time(number: Number) -> Clock | None:
    """8 or 830, likewise."""
    if number.arabic and len(number.text) in (3, 4) and number.text.isdecimal():
        return digital_time((number.text[:-2], number.text[-2:], None))
    return spoken_hour(number)


@rule("clock", "number")
def four_figure_time(number: Number) -> Clock | None:
    """明天0830."""
    fits = len(number.text) == 4 and number.arabic and not number.value % 5
    return figure_as_time(number) if fits and (number.padded or number.value % 100 in (15, 30, 45)) else None


@rule("clock", "clock|dial_reading meridiem")
def with_meridiem(clock: Clock, hours: int) -> Clock | None:
    """3pm."""
    if clock.hour > 12:
        return clock if hours and not clock.minutes % 5 else None
    return clock._replace(hour=clock.hour % 12 + hours, settled=True)


@rule("clock", "AT dial_reading", "AT? dial_reading OCLOCK")
def english_hour(clock: Clock) -> Clock:
    return clock


@rule("clock", "past_the_hour dial_reading")
def english_minutes_past(minutes: int, clock: Clock) -> Clock:
    return clock._replace(minutes=minutes)


@rule(PIECE, "AT? clock")
def clock_time(clock: Clock) -> Parts:
    return {"clock": clock}


@rule(PIECE, "number 到 clock")
def hours_sharing_a_unit(first: Number, last: Clock) -> Parts | None:
    """三到五点, 3-5pm."""
    opens = spoken_hour(first)
    if opens and last.settled and opens.hour + 12 < last.hour:
        opens = Clock(opens.hour + 12, settled=True)
    return {"clock": opens, "to": {"clock": last}} if opens and last.possible else None


@rule(PIECE, "part")
def part_of_day(name: str) -> Parts:
    return {"part": day_part(name)}


@rule(PIECE, "short_part clock")
def short_part_with_clock(name: str, clock: Clock) -> Parts | None:
    """早八点, 晚7:30. But 早一点 is "earlier"."""
    return {"part": day_part(name), "clock": clock} if clock != Clock(1) else None


@rule(PIECE, "short_part")
def short_part_after_day(name: str) -> Parts:
    """周五晚."""
    return part_of_day(name)


@rule(PIECE, "part|short_part dial_reading")
def part_with_figure(name: str, clock: Clock) -> Parts | None:
    """晚上8.30, 下午3."""
    return short_part_with_clock(name, clock)


@rule(PIECE, "near_day short_part")
def near_day_with_part(days: int, name: str) -> Parts:
    """今早, 明晚, 昨夜."""
    return {"days_on": days, "part": day_part(name)}


@rule(PIECE, "near_day short_part dial_reading")
def near_day_with_figure(days: int, name: str, clock: Clock) -> Parts | None:
    """明早7.15."""
    return near_day_with_part(days, name) | {"clock": clock} if clock != Clock(1) else None


@rule(PIECE, "near_day clock")
def near_day_with_clock(days: int, clock: Clock) -> Parts | None:
    """明16:00."""
    return {"days_on": days, "clock": clock} if days in (0, 1) and clock != Clock(1) else None


@rule(PIECE, "near_day part")
def near_day_with_long_part(days: int, name: str) -> Parts:
    """明早上, 今下午, 昨晚上."""
    return near_day_with_part(days, name)


@rule(PIECE, "当晚")
def the_same_evening() -> Parts:
    return {"days_after_previous": 0, "part": day_part("evening")}


@rule(PIECE, "night")
def english_night(days: int) -> Parts:
    return near_day_with_part(days, "evening")


@rule(PIECE, "THIS part")
def english_part_of_today(name: str) -> Parts:
    return near_day_with_part(0, name)


@rule(PIECE, "这时候")
def the_same_time() -> Parts:
    """明天这个时候."""
    return {"same_time": True}


@rule(PIECE, "zone")
def named_zone(name: str) -> Parts:
    """北京时间."""
    return {"zone": name}
