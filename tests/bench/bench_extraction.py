"""A whole extraction by the rules, against dateparser only finding the dates in the same texts."""

import random
from datetime import datetime
from zoneinfo import ZoneInfo

from core.extraction import extract
from tests.bench.figures import Figure, timed
from tests.bench.sayings import statement

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def figures(count=1000, warm_up=300):
    from dateparser.search import search_dates

    settings = {"RELATIVE_BASE": NOW.replace(tzinfo=None), "PREFER_DATES_FROM": "future"}
    chance, texts = random.Random(1), {}
    # Each text is read once, so that no cache holds its answer.
    while len(texts) < warm_up + count:
        texts[statement(chance)] = None
    kept, baseline = [], []
    for text in texts:
        with timed(kept):
            extract(text, NOW)
        with timed(baseline):
            search_dates(text, languages=["zh"], settings=settings)
    means = (sum(taken[warm_up:]) / count for taken in (kept, baseline))
    return [Figure("a whole extraction", *means, "ms", 1, "against dateparser's `search_dates`")]
