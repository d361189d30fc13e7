"""Throw random heaps of the time grammar's own words at it, and check what must always hold.

python tests/fuzz/fuzz_time.py [SECONDS] [SEED]
"""

import random
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import pairwise
from zoneinfo import ZoneInfo

from core.chinese.recurrence import to_rrule, upcoming
from core.chinese.time import find_duration, find_period, find_times, reschedule
from core.chinese.time.vocabulary import words
from core.model.cycle import Cycle
from core.wording import times as wording

ZONES = [ZoneInfo(name) for name in ("Asia/Shanghai", "America/New_York", "Australia/Lord_Howe", "UTC")]
NUMBERS = "0 1 2 3 5 8 12 15 24 29 30 31 99 2027 9999999 零 一 二 两 三 七 十 十二 廿九 一万 1.5 8:30 3.31"
COMMON = (
    "每 每天 每周 每月 每年 点 点半 号 月 年 天 周 周五 个 小时 分钟 次 后 前 到 从 开始 为止 不对 "
    "提前 下午 明天 晚上 凌晨 农历 除了 连续 "
    "一共 催我 直到完成 提醒我 吃药 了 和 的 ， 。 、 之前 以来 最近 工作日 都 隔"
)
POOLS = [NUMBERS.split(), [*COMMON.split(), " ", "\n", "\0", "🎂", "週", "５"], sorted(words())]


def check(text, now):
    """Raises when the grammar does, or when it breaks a promise."""
    for prefer in ("future", "past"):
        found = find_times(text, now, prefer=prefer)
        spans = sorted(span for said in found for span in said.spans)
        assert all(0 <= start < end <= len(text) for start, end in spans)
        assert all(first[1] <= second[0] for first, second in pairwise(spans))
        for said in found:
            check_expression(said, now)
        if found:
            find_times(text, now, prefer=prefer, context=found[-1])
        if period := find_period(text, now, prefer=prefer):
            assert period.start < period.end
    assert (find_duration(text) or timedelta(1)) > timedelta(0)
    reschedule(text, now + timedelta(hours=29), now)


def check_expression(said, now):
    if said.kind in ("moment", "cycle"):
        assert (said.start is None) == (said.problem is not None)
    if said.start:
        wording.moment(said.start, now)
    if said.kind == "moment" and said.start:
        assert said.past or said.start.timestamp() >= now.timestamp() or said.end > now
    if said.yearly:
        upcoming(said.yearly, now)
    for cycle in filter(None, (said.cycle, said.alternative_cycle)):
        assert Cycle.parse(cycle.rule) == cycle
        stamps = [at.timestamp() for at in (now, *upcoming(cycle, now))]
        assert all(first < second for first, second in pairwise(stamps))
        wording.cycle(cycle)
        to_rrule(cycle)


def random_case(chance):
    pools = chance.choices(POOLS, weights=(3, 5, 2), k=chance.randint(1, 12))
    now = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=chance.randrange(4 * 365 * 24 * 60))
    return "".join(map(chance.choice, pools)), now.astimezone(chance.choice(ZONES))


def main(seconds=120, seed=0):
    chance, stop = random.Random(seed), time.monotonic() + seconds
    tried = failed = 0
    while time.monotonic() < stop:
        text, now = random_case(chance)
        tried += 1
        try:
            check(text, now)
        except Exception as error:
            failed += 1
            print(f"{text!r} at {now.isoformat()}: {error!r}".partition("\n")[0])
    print(f"{tried} texts, {failed} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
