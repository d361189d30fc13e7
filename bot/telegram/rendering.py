"""The core's plain messages in Telegram's form, and within its limits."""

import html
import re
from collections.abc import Iterator

import regex
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import MessageLimit

from core.model.outgoing import Keyboard, Outgoing


def to_html(text: str, hidden: list[str]) -> str:
    """Escaped, with each secret behind a spoiler."""
    pieces, done = [], 0
    for start, end in _secret_spans(text, hidden):
        secret = html.escape(text[start:end], quote=False)
        pieces += [html.escape(text[done:start], quote=False), f"<tg-spoiler>{secret}</tg-spoiler>"]
        done = end
    return "".join([*pieces, html.escape(text[done:], quote=False)])


def to_markup(buttons: Keyboard) -> InlineKeyboardMarkup | None:
    rows = [[InlineKeyboardButton(label, callback_data=data) for label, data in row] for row in buttons]
    return InlineKeyboardMarkup(rows) if rows else None


def split(message: Outgoing) -> list[Outgoing]:
    """One part for each call: the photo or file, the text in pieces, the map pin.

    The buttons go with the end of the text, and an edit replaces its beginning.
    """
    attached = message.photo or message.document or message.spot
    if not attached and message.text.strip() and _units(message.text) <= MessageLimit.MAX_TEXT_LENGTH:
        return [message]
    bare = Outgoing(user_id=message.user_id, kind=message.kind, text="", hidden=message.hidden)
    parts = [
        bare.model_copy(update={field: value})
        for field, value in (("photo", message.photo), ("document", message.document))
        if value
    ]
    if parts and _units(message.text) <= MessageLimit.CAPTION_LENGTH:
        parts[-1].text = message.text
    else:
        parts += [bare.model_copy(update={"text": text}) for text in _pieces(message.text, message.hidden)]
        if parts:
            parts[0].edits = message.edits
    pins = [bare.model_copy(update={"spot": message.spot})] if message.spot else []
    if last := parts[-1:] or pins:
        last[0].buttons = message.buttons
    return parts + pins


def _units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _pieces(text: str, hidden: list[str]) -> Iterator[str]:
    while text:
        cut = _cut(text, hidden) if _units(text) > MessageLimit.MAX_TEXT_LENGTH else len(text)
        if text[:cut].strip():
            yield text[:cut].rstrip("\n")
        text = text[cut:]


def _cut(text: str, hidden: list[str]) -> int:
    """After a line if one ends in the second half; never inside a secret or an emoji, if that can be."""
    room = len(text.encode("utf-16-le")[: 2 * MessageLimit.MAX_TEXT_LENGTH].decode("utf-16-le", "ignore"))
    cut = text.rfind("\n", room // 2, room) + 1
    if not cut:
        cut = [cluster.start() for cluster in regex.finditer(r"\X", text[: room + 1])][-1] or room
    return next((start for start, end in _secret_spans(text, hidden) if 0 < start < cut < end), cut)


def _secret_spans(text: str, hidden: list[str]) -> list[tuple[int, int]]:
    secrets = sorted(filter(None, hidden), key=len, reverse=True)
    if not secrets:
        return []
    return [found.span() for found in re.finditer("|".join(map(re.escape, secrets)), text)]
