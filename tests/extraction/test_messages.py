"""The messages of messages.txt, whose head explains the notation."""

from datetime import datetime
from itertools import permutations
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from core.extraction import extract

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
MARKS = {"T": "time", "R": "periodic", "@": "location", "P": "person"}
LINES = Path(__file__).with_name("messages.txt").read_text("utf-8").splitlines()


def values(memory, type):
    found = [trigger.value for trigger in memory.triggers if trigger.type == type]
    return [f"{min(map(datetime.fromisoformat, found)):%d-%H:%M}"] if found and type == "time" else found


def fits(label, memory):
    types, *terms = label.split()
    wanted = {MARKS[term[0]]: term[1:] for term in terms if term[0] in MARKS}
    words = [term for term in terms if term[0] not in (*MARKS, "*")]
    shown = [memory.summary, memory.display] if memory.triggers else [memory.summary]
    return (
        memory.type[0] in types
        and all(word in text for word in words for text in shown)
        and all(
            any(value.startswith(start) for value in values(memory, type)) for type, start in wanted.items()
        )
        and ("*" in terms or {trigger.type for trigger in memory.triggers} == set(wanted))
    )


@pytest.mark.parametrize("line", [line for line in LINES if line and line[0] != "#"])
def test_message(line):
    text, _, expected = line.partition(" =>")
    labels = [label for label in expected.split(";") if label.strip()]
    memories = extract(text.replace("\\n", "\n"), NOW).memories
    assert len(memories) == len(labels), memories
    assert any(all(map(fits, labels, order)) for order in permutations(memories)), memories
