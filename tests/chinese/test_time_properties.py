"""What holds for any text, and for the grammar's data."""

import re
from datetime import UTC, datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from core.chinese.calendars import load_data
from core.chinese.normalise import normalise
from core.chinese.numerals import parse_integer, spell
from core.chinese.time import rules
from core.chinese.time.vocabulary import guards, words
from tests.fuzz.fuzz_time import POOLS, ZONES, check

SEEDED = settings(derandomize=True, deadline=None, max_examples=200, database=None)
HEAPS = st.lists(st.one_of(*map(st.sampled_from, POOLS)), max_size=12).map("".join)
NOWS = st.builds(
    lambda seconds, zone: datetime.fromtimestamp(seconds, zone),
    st.integers(1_700_000_000, 1_900_000_000),
    st.sampled_from(ZONES),
)


@SEEDED
@given(HEAPS | st.text(max_size=40), NOWS)
def test_any_text_is_read_without_a_broken_promise(text, now):
    check(text, now)


def test_the_longest_message_is_read():
    check(("明天三点，每周一和" * 500)[:4096], datetime(2026, 3, 11, tzinfo=UTC))


@SEEDED
@given(st.text())
def test_normalising_keeps_the_length(text):
    assert len(normalise(text)) == len(text)


def test_normalising():
    assert normalise("後天見著妳，什麼時候去乾洗？ＯＫ１２") == "后天见着你,什么时候去干洗?ok12"
    assert normalise("乾隆年間的名著") == "乾隆年间的名著"


def test_numerals():
    assert all(parse_integer(spell(number)) == number for number in range(100))
    spellings = {
        "两": 2,
        "仨": 3,
        "廿三": 23,
        "零八": 8,
        "两百五": 250,
        "一百零八": 108,
        "一万二": 12000,
        "二〇二六": 2026,
    }
    spellings |= {"十十": None, "万": None, "": None}
    assert {text: parse_integer(text) for text in spellings} == spellings


def test_words_are_in_normalised_spelling():
    assert [word for word in words() if normalise(word) != word] == []


def test_every_guard_is_for_exactly_one_word_or_rule():
    names = {name for module in rules.__all__ for name in vars(getattr(rules, module))}
    known = {f"{symbol}:{word}" for word, readings in words().items() for symbol, _ in readings}
    assert [name for name in guards() if (name in names) + (name in words()) + (name in known) != 1] == []


def test_every_cue_is_a_pattern():
    def patterns(node):
        if isinstance(node, dict | list):
            for child in node.values() if isinstance(node, dict) else node:
                yield from patterns(child)
        else:
            yield from str(node).split()

    for name in ("cues", "lookalikes"):
        assert all(re.compile(pattern) for pattern in patterns(load_data(name)))
