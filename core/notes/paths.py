"""File names that stay inside a vault, whatever a title says."""

import os
import re
import unicodedata
from collections.abc import Iterable

MAX_STEM_BYTES = 150

# Windows refuses the first nine, and an Obsidian link cannot name a file with the next four.
_UNSAFE = re.compile(r'[\\/:*?"<>|#^\[\]\x00-\x1f\x7f\ud800-\udfff]')
_RESERVED = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)
_NEVER_IN_A_NAME = re.compile(r'[\\:*?"<>|\x00-\x1f]' if os.name == "nt" else r"[\\\x00-\x1f]")


def safe_name(title: str) -> str:
    """One visible file or folder name, valid on every system."""
    name = " ".join(_UNSAFE.sub(" ", title).split())
    name = name.encode()[:MAX_STEM_BYTES].decode(errors="ignore").strip(". ") or "untitled"
    return f"_{name}" if _RESERVED.match(name) else name


def safe_path(path: str) -> str:
    """A note's relative path, changed only where it could leave the vault, hide, or not be written."""
    parts = [
        safe_name(part)
        if part[0] == "." or _NEVER_IN_A_NAME.search(part) or len(part.encode()) > 250
        else part
        for part in path.split("/")
        if part not in ("", ".", "..")
    ]
    joined = "/".join(parts) or "untitled"
    return joined if joined.lower().endswith(".md") else f"{joined}.md"


class Paths:
    """Hands out paths that differ even on a disk that ignores letter case."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self._taken = {self._key(path) for path in taken}
        self._last: dict[str, int] = {}

    def new(self, folder: str, title: str) -> str:
        return self.claim(f"{safe_name(folder)}/{safe_name(title)}.md")

    def claim(self, wanted: str) -> str:
        path = wanted
        while self._key(path) in self._taken:
            self._last[wanted] = self._last.get(wanted, 1) + 1
            path = f"{wanted[:-3]} {self._last[wanted]}.md"
        self._taken.add(self._key(path))
        return path

    @staticmethod
    def _key(path: str) -> str:
        return unicodedata.normalize("NFC", path).casefold()
