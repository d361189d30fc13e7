"""The labelled examples. In each file, `# intent` or `# chat kind` labels the lines below it."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from zlib import crc32
from zoneinfo import ZoneInfo

EXAMPLES = Path(__file__).with_name("examples")
_NEW_YEAR = datetime(2026, 1, 1, tzinfo=ZoneInfo("Asia/Shanghai"))


@dataclass(frozen=True)
class Example:
    text: str
    intent: str
    talk: str | None
    """Its kind of chat, where that is labelled."""

    @property
    def lot(self) -> int:
        """A number that looks random, and is the same in every run."""
        return crc32(self.text.encode())

    @property
    def now(self) -> datetime:
        """Each is said at another hour of a year, so that no date is always past."""
        return _NEW_YEAR + timedelta(hours=self.lot % (365 * 24))


def examples() -> Iterator[Example]:
    for path in sorted(EXAMPLES.glob("*.txt")):
        intent, talk = "", ""
        for line in path.read_text("utf-8").splitlines():
            if line.startswith("# "):
                intent, _, talk = line[2:].partition(" ")
            elif line:
                yield Example(line, intent, talk or None)
