"""A whole extraction by the rules, against dateparser only finding the dates in the same texts."""

import random
from datetime import datetime
from functools import partial
from statistics import median
from zoneinfo import ZoneInfo

from core.extraction import extract
from tests.bench.figures import Figure, timed
from tests.bench.sayings import statement

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
_BATCH = 50


def _milliseconds(readers, batches, warm_up=5):
    """For each reader, the median batch's mean. A text is read once, so that no cache holds its answer."""
    chance, unique = random.Random(1), {}
    while len(unique) < (warm_up + batches) * _BATCH:
        unique[statement(chance)] = None
    texts, taken = list(unique), [[] for _ in readers]
    for start in range(0, len(texts), _BATCH):
        for read, times in zip(readers, taken, strict=True):
            with timed(times):
                for text in texts[start : start + _BATCH]:
                    read(text)
    return [median(times[warm_up:]) / _BATCH for times in taken]


def figures():
    from dateparser.search import search_dates

    readers = partial(extract, now=NOW), search_dates, partial(search_dates, languages=["zh"])
    kept, plain, told = _milliseconds(readers, batches=15)
    return [
        Figure("a whole extraction", kept, plain, "ms", 1, "against dateparser's `search_dates(text)`"),
        Figure("a whole extraction", kept, told, "ms", None, 'against the same with `languages=["zh"]`'),
    ]
