"""Telegram's updates as the core's events."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from telegram import (
    CallbackQuery,
    Chat,
    Location,
    Message,
    MessageEntity,
    MessageOrigin,
    MessageOriginChannel,
    MessageOriginChat,
    MessageOriginHiddenUser,
    MessageOriginUser,
    Update,
)

from core.model.events import Attached, Event, Located, Said, StoppedSharing, Tapped
from core.model.limits import MESSAGE_CHARS
from core.wording import attachments

_ADDRESSED_COMMAND = re.compile(r"^(/\w+)@\w+", re.ASCII)
_OTHER_CONTENT = ("sticker", "animation", "video", "poll", "dice", "story", "game", "paid_media", "invoice")
_PLAIN_FIELDS = frozenset({"message_id", "date", "chat", "from", "text", "entities"})
_BLOCK_PARTS = ("summary", "text", "blocks", "items", "cells", "caption")


@dataclass(frozen=True)
class Incoming:
    update_id: int
    chat_id: int
    """In a private chat, also the user's id."""
    private: bool
    name: str
    event: Event


def translate(update: Update, now: datetime) -> Incoming | None:
    """None for what nobody said: a pinned message, a changed wallpaper and the like."""
    chat, person = update.effective_chat, update.effective_user
    event: Event | None = None
    if query := update.callback_query:
        event = _tap(query, now)
    elif message := update.message or update.edited_message:
        event = _event(message, edited=update.message is None)
    if not (chat and event):
        return None
    private = chat.type == Chat.PRIVATE and person is not None and person.id == chat.id
    return Incoming(update.update_id, chat.id, private, _clean(person.full_name) if person else "", event)


def plain_text(raw: dict[str, Any]) -> Incoming | None:
    """A private message with nothing but text: the commonest update, read without the library's objects."""
    match raw:
        case {
            "message": {
                "message_id": int(message_id),
                "date": int(date),
                "chat": {"id": int(chat_id), "type": "private"},
                "from": {"id": person_id, "first_name": str(first_name)} as person,
                "text": str(text),
            } as message
        } if message.keys() <= _PLAIN_FIELDS and person_id == chat_id and text:
            if any(entity["type"] == MessageEntity.TEXT_LINK for entity in message.get("entities", ())):
                return None
            name = " ".join(filter(None, (first_name, person.get("last_name"))))
            text = _clean(_ADDRESSED_COMMAND.sub(r"\1", text))
            said = Said(at=datetime.fromtimestamp(date, UTC), ref=str(message_id), text=text)
            return Incoming(raw["update_id"], chat_id, True, _clean(name), said)
    return None


def unreadable(raw: dict[str, Any], now: datetime) -> Incoming | None:
    """A message that could not be parsed is still answered, if it says whose it is."""
    match raw:
        case {"message": {"chat": {"id": int(chat_id), "type": "private"}}}:
            return Incoming(raw["update_id"], chat_id, True, "", Attached(at=now, media="other"))
    return None


def _tap(query: CallbackQuery, now: datetime) -> Tapped | None:
    if not (query.message and query.data):
        return None
    return Tapped(at=now, ref=str(query.message.message_id), data=_clean(query.data))


def _event(message: Message, *, edited: bool) -> Event | None:
    if place := message.venue.location if message.venue else message.location:
        return _position(message, place, edited=edited)
    origin, answered = message.forward_origin, message.reply_to_message
    common: dict[str, Any] = {
        "at": origin.date if origin else message.date,
        "ref": str(message.message_id),
        "reply_to": str(answered.message_id) if answered else None,
        "sender": _clean(_first_sender(origin)) if origin else None,
    }
    words = _words(message)
    attachment = _attachment(message)
    if message.photo or (words and not attachment):
        photo = message.photo[-1].file_id if message.photo else None
        return Said(text=words, edited=edited, photo=photo, **common)
    if edited:
        # A recording's transcript goes by the same ref, and a caption must not take its place.
        is_caption = words and attachment and attachment["media"] != "audio"
        return Said(text=words, edited=True, **common) if is_caption else None
    if attachment:
        return Attached(caption=words, **attachment, **common)
    return Attached(media="other", **common) if "rich_message" in message.to_dict() else None


def _position(message: Message, place: Location, *, edited: bool) -> Event:
    origin, ref = message.forward_origin, str(message.message_id)
    at = origin.date if origin else message.edit_date or message.date
    live = "live_period" in place.to_dict() and not origin
    if edited and not live:
        return StoppedSharing(at=at, ref=ref)
    return Located(
        at=at,
        ref=ref,
        lat=place.latitude,
        lon=place.longitude,
        accuracy=place.horizontal_accuracy,
        live=live,
        title=_clean(message.venue.title) if message.venue else None,
    )


def _attachment(message: Message) -> dict[str, Any] | None:
    # An animation comes with a document too, so these are looked at first.
    if any(getattr(message, content, None) for content in _OTHER_CONTENT):
        return {"media": "other"}
    file = message.voice or message.video_note or message.audio or message.document
    if not file:
        return None
    fields = file.to_dict()
    heard = file is not message.document or fields.get("mime_type", "").startswith("audio/")
    unnamed = "voice.ogg" if message.voice else "note.mp4" if message.video_note else "file"
    return {
        "media": "audio" if heard else "document",
        "file_id": file.file_id,
        "name": _clean(fields.get("file_name") or unnamed),
        "size": file.file_size or 0,
        "seconds": int(fields.get("duration", 0)),
    }


def _words(message: Message) -> str:
    if contact := message.contact:
        name = " ".join(filter(None, (contact.first_name, contact.last_name)))
        return _clean(attachments.contact(name, contact.phone_number))
    if checklist := message.checklist:
        to_do = [task.text for task in checklist.tasks if not task.completion_date]
        return _clean("\n".join([checklist.title, *to_do]))
    if not message.text and (rich := message.to_dict().get("rich_message")):
        return _clean("\n".join(filter(None, _lines(rich))))
    text = _ADDRESSED_COMMAND.sub(r"\1", message.text or message.caption or "")
    # An address behind a word is no part of the text, and would be lost.
    entities = (*message.entities, *message.caption_entities)
    links = [entity.url for entity in entities if entity.type == MessageEntity.TEXT_LINK and entity.url]
    with_links = " ".join([text, *dict.fromkeys(links)])
    return _clean(with_links if len(with_links) <= MESSAGE_CHARS else text)


def _lines(block: object) -> Iterator[str]:
    """The words of a rich message, which has blocks in place of a `text`."""
    if isinstance(block, str):
        yield block
    elif isinstance(block, list | tuple):
        for inner in block:
            yield from _lines(inner)
    elif isinstance(block, dict):
        for name in _BLOCK_PARTS:
            part = block.get(name)
            yield from [_inline(part)] if name in ("summary", "text") else _lines(part)


def _inline(text: object) -> str:
    match text:
        case str():
            return text
        case [*_]:
            return "".join(map(_inline, text))
        case {"text": inner}:
            return _inline(inner)
    return ""


def _first_sender(origin: MessageOrigin) -> str:
    match origin:
        case MessageOriginUser(sender_user=person):
            return person.full_name
        case MessageOriginHiddenUser(sender_user_name=name):
            return name
        case MessageOriginChat(sender_chat=chat) | MessageOriginChannel(chat=chat):
            return chat.effective_name or attachments.SOMEONE
    return attachments.SOMEONE


def _clean(text: str) -> str:
    """JSON can carry half of a surrogate pair, which UTF-8 and so the database cannot."""
    return text.encode("utf-8", "replace").decode()
