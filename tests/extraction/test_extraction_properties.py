"""What holds for any text at all."""

import json
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.chinese.display import LIMIT, length
from core.extraction import extract
from core.model.extraction import Extraction
from core.model.limits import MESSAGE_CHARS

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
SCHEMA = Path(__file__).parents[2] / "schemas" / "extraction.schema.json"
LINES = Path(__file__).with_name("messages.txt").read_text("utf-8").splitlines()
MESSAGES = [line.partition(" =>")[0] for line in LINES if line and line[0] != "#"]

scraps = st.builds(
    lambda message, start, size: message[start : start + size],
    st.sampled_from(MESSAGES),
    st.integers(0, 12),
    st.integers(1, 30),
)
texts = st.lists(scraps | st.sampled_from("，。 \n？《》👨‍👩‍👧") | st.text(max_size=4), max_size=8).map(
    "".join
)
moments = st.datetimes(datetime(2024, 1, 1), datetime(2032, 1, 1), timezones=st.just(NOW.tzinfo))  # noqa: DTZ001


def check(text, now):
    for memory in extract(text, now).memories:
        assert memory.summary
        if memory.triggers:
            assert 0 < length(memory.display) <= LIMIT
            assert not any(secret in memory.display for secret in memory.secrets)
        for trigger in memory.triggers:
            fires = [datetime.fromisoformat(trigger.value)] if trigger.type == "time" else trigger.upcoming
            assert all(moment >= now for moment in fires)


@settings(
    max_examples=400, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(texts, moments)
def test_no_text_raises_or_gives_a_past_trigger_or_a_long_display(text, now):
    check(text, now)


@pytest.mark.parametrize(
    "unit",
    ["啊", "到家", "都也", "买盐、", "明天三点", "密码是a1b2 ", "👨‍👩‍👧", "\ue000", "".join(MESSAGES)],
    ids=range(9),
)
def test_the_longest_message_gives_no_past_trigger_or_long_display(unit):
    check((unit * MESSAGE_CHARS)[:MESSAGE_CHARS], NOW)


def test_the_published_schema_is_current():
    """After a change to the model, write `Extraction.model_json_schema()` to the file."""
    assert json.loads(SCHEMA.read_text("utf-8")) == Extraction.model_json_schema()
