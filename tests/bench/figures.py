"""What a benchmark reports, and how it measures."""

import os
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    baseline: float
    unit: str
    at_most: float | None
    note: str = ""

    @property
    def ratio(self):
        return self.value / self.baseline

    @property
    def holds(self):
        return self.at_most is None or self.ratio <= self.at_most


@contextmanager
def timed(into):
    """Append the processor milliseconds of all threads, which other work disturbs less than the clock."""
    start = time.process_time()
    yield
    into.append(1000 * (time.process_time() - start))


def resident_mib(pid=None):
    pid = pid or os.getpid()
    if (status := Path(f"/proc/{pid}/status")).exists():
        return int(status.read_text().partition("VmRSS:")[2].split()[0]) / 1024
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) / 1024
