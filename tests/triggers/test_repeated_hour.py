"""A frequent cycle when daylight saving ends."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from core.model.memory import Trigger
from core.triggers import cycles

NEW_YORK = ZoneInfo("America/New_York")


def test_a_cycle_moves_forward_through_the_repeated_hour():
    trigger = Trigger(type="periodic", value="FREQ=MINUTELY;INTERVAL=20;X-START=20261101T011000")
    now, fired = datetime(2026, 11, 1, 1, 30, tzinfo=NEW_YORK), []
    for _ in range(5):
        cycles.advance(trigger, now)
        now = trigger.fire_at.astimezone(NEW_YORK)
        fired.append(f"{now.astimezone(UTC):%H:%M}")
    assert fired == ["05:50", "06:10", "06:30", "06:50", "07:10"]
