"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """Only a FAULT fails the check. No field holds a key, a token or an address, which may carry one."""

    level: Literal["ok", "off", "note", "FAULT"]
    subject: str
    text: str
    remedy: str = ""

    def __str__(self) -> str:
        first = f"{self.level:<6}{self.subject}: {self.text}"
        return f"{first}\n      → {self.remedy}" if self.remedy else first
