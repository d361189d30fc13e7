"""What a message said on Wednesday 11 March 2026 at 10:00 reminds of, and when."""

from datetime import datetime
from zoneinfo import ZoneInfo

from core.extraction.rules import extract

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def reminders(text):
    return [
        (memory.summary, [trigger.value[8:16] for trigger in memory.triggers if trigger.type == "time"])
        for memory in extract(text, NOW).memories
    ]
