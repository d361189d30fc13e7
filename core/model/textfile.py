"""Text from files as people really save them."""

import codecs
import re

from core.model.errors import KeptError

_MARKED = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FOLD_IN_CHARACTER = re.compile(rb"\r?\n[ \t](?=[\x80-\xbf])")


def decode(data: bytes) -> str:
    """Read UTF-8, marked UTF-16 or GB18030, with every line ending made a newline."""
    if b"BEGIN:VCALENDAR" in data[:32].upper():
        # Calendars fold their lines by bytes, some in the middle of a character (RFC 5545, 3.1).
        data = _FOLD_IN_CHARACTER.sub(b"", data)
    marked = [encoding for mark, encoding in _MARKED if data.startswith(mark)]
    for encoding in marked or ("utf-8", "gb18030"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    raise KeptError("not text in UTF-8, UTF-16 or GB18030")
