"""English dates written out with a year, in whatever order. Everyday English is in the grammar itself."""

import re
from datetime import date
from functools import lru_cache

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEAR = r"(?:19|20)\d\d"
_GAP = r"(?: of |, ?|[ /-])"
_ORDERS = ((_MONTH, _DAY, _YEAR), (_DAY, _MONTH, _YEAR), (_YEAR, _MONTH, _DAY))
_DATE = re.compile("|".join(_GAP.join(order) + r"(?![0-9:])" for order in _ORDERS), re.ASCII)


def date_at(text: str, start: int) -> tuple[int, date] | None:
    """Where the date that begins at `start` ends, and its day."""
    found = _DATE.match(text, start)
    day = _read(found[0]) if found else None
    return (found.end(), day) if found and day else None


@lru_cache(maxsize=256)
def _read(words: str) -> date | None:
    import dateparser

    # Strict parsing takes nothing from the present, so no clock is involved.
    moment = dateparser.parse(words, languages=["en"], settings={"STRICT_PARSING": True})
    return moment.date() if moment else None
