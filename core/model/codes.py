"""Pairing and invitation codes: forty bits, in letters that cannot be misread."""

import re
import secrets
import unicodedata

_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
LENGTH = 8


def new_code() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(LENGTH))


def read_code(text: str) -> str | None:
    """The code that a message may be, however it was typed: alone, or after /start or a label."""
    plain = unicodedata.normalize("NFKC", text[:200]).upper().removeprefix("/START").rpartition(":")[2]
    found = re.fullmatch(r"[0-9A-Z]{4,16}", re.sub(r"[\s.。-]", "", plain))
    return found[0] if found else None
