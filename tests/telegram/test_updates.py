from datetime import UTC, datetime

import pytest
from telegram import Update

from bot.telegram.updates import plain_text, translate
from core.model.events import Attached, Located, Said, StoppedSharing, Tapped

NOW, SENT, EDITED, FIRST_SENT = (datetime(2026, 5, 4, hour, tzinfo=UTC) for hour in (9, 7, 8, 1))
PERSON = {"id": 5, "is_bot": False, "first_name": "小林"}
MESSAGE = {"message_id": 9, "date": SENT.timestamp(), "from": PERSON, "chat": {"id": 5, "type": "private"}}
HERE = {"latitude": 30.5, "longitude": 114.3}
FILE = {"file_id": "f", "file_unique_id": "u", "file_size": 70}
PICTURE = {**FILE, "width": 1, "height": 1}
FORWARD = {"type": "hidden_user", "sender_user_name": "驿站", "date": FIRST_SENT.timestamp()}
TASKS = [{"id": 1, "text": "买葱"}, {"id": 2, "text": "买姜", "completion_date": SENT.timestamp()}]
BLOCKS = [
    {"type": "paragraph", "text": ["周五", {"type": "bold", "text": "家长会"}]},
    {"type": "list", "items": [{"label": "•", "blocks": [{"type": "paragraph", "text": "带户口本"}]}]},
]


def incoming(**update):
    return translate(Update.de_json({"update_id": 1, **update}), NOW)


def said(text, **more):
    return Said(**{"at": SENT, "ref": "9", "text": text, **more})


def attached(media, name, **more):
    return Attached(at=SENT, ref="9", media=media, file_id="f", size=70, name=name, **more)


@pytest.mark.parametrize(
    ("content", "event"),
    [
        ({"text": "/recall@kept_bot 车位"}, said("/recall 车位")),
        ({"text": "半个\ud83d"}, said("半个?")),
        ({"text": "改天", "reply_to_message": MESSAGE | {"message_id": 3}}, said("改天", reply_to="3")),
        ({"text": "到件", "forward_origin": FORWARD}, said("到件", at=FIRST_SENT, sender="驿站")),
        (
            {
                "text": "菜谱",
                "entities": [{"type": "text_link", "offset": 0, "length": 2, "url": "http://a.test"}],
            },
            said("菜谱 http://a.test"),
        ),
        (
            {"photo": [PICTURE, PICTURE | {"file_id": "big"}], "caption": "保修单"},
            said("保修单", photo="big"),
        ),
        ({"contact": {"first_name": "房东", "phone_number": "5550100"}}, said("房东的电话是5550100")),
        ({"checklist": {"title": "采购", "tasks": TASKS}}, said("采购\n买葱")),
        ({"rich_message": {"blocks": BLOCKS}}, said("周五家长会\n带户口本")),
        ({"rich_message": {"blocks": [{"type": "divider"}]}}, Attached(at=SENT, ref="9", media="other")),
        ({"location": HERE}, Located(at=SENT, ref="9", lat=30.5, lon=114.3)),
        (
            {"location": HERE, "venue": {"location": HERE, "title": "花店", "address": "某路"}},
            Located(at=SENT, ref="9", lat=30.5, lon=114.3, title="花店"),
        ),
        ({"voice": FILE | {"duration": 4}}, attached("audio", "voice.ogg", seconds=4)),
        ({"video_note": FILE | {"duration": 4, "length": 1}}, attached("audio", "note.mp4", seconds=4)),
        ({"document": FILE | {"file_name": "a.m4a", "mime_type": "audio/mp4"}}, attached("audio", "a.m4a")),
        ({"document": FILE | {"file_name": "课表.ics"}}, attached("document", "课表.ics")),
        (
            {"animation": PICTURE | {"duration": 1}, "document": FILE},
            Attached(at=SENT, ref="9", media="other"),
        ),
    ],
)
def test_a_message_becomes_its_event(content, event):
    assert incoming(message=MESSAGE | content).event == event


@pytest.mark.parametrize(
    ("content", "event"),
    [
        ({"text": "改过了"}, said("改过了", edited=True)),
        ({"document": FILE, "caption": "周五交表"}, said("周五交表", edited=True)),
        (
            {"location": HERE | {"live_period": 0x7FFFFFFF, "horizontal_accuracy": 12}},
            Located(at=EDITED, ref="9", lat=30.5, lon=114.3, accuracy=12, live=True),
        ),
        ({"location": HERE}, StoppedSharing(at=EDITED, ref="9")),
    ],
)
def test_an_edit_becomes_its_event(content, event):
    assert incoming(edited_message=MESSAGE | content | {"edit_date": EDITED.timestamp()}).event == event


def test_a_tap_on_a_message_too_old_to_be_shown_still_counts():
    old = {"message_id": 9, "date": 0, "chat": MESSAGE["chat"]}
    query = {"id": "1", "from": PERSON, "chat_instance": "c", "data": "undo:1", "message": old}
    assert incoming(callback_query=query).event == Tapped(at=NOW, ref="9", data="undo:1")


def test_what_nobody_said_is_passed_over():
    assert incoming(message=MESSAGE | {"pinned_message": MESSAGE | {"text": "旧的"}}) is None
    assert incoming(edited_message=MESSAGE | {"voice": FILE | {"duration": 4}, "caption": "听"}) is None


def test_a_group_is_not_private():
    assert not incoming(message=MESSAGE | {"text": "在吗", "chat": {"id": -7, "type": "group"}}).private


@pytest.mark.parametrize("text", ["醋没了", "半个\ud83d", " <b>两行\n字 "])
@pytest.mark.parametrize("person", [PERSON, PERSON | {"last_name": "Lin"}])
def test_plain_text_reads_as_it_does_through_the_library(text, person):
    message = MESSAGE | {"date": int(SENT.timestamp()), "from": person, "text": text}
    assert plain_text({"update_id": 1, "message": message}) == incoming(message=message)


def test_a_command_is_plain_text():
    entities = [{"type": "bot_command", "offset": 0, "length": 16}]
    message = MESSAGE | {"date": int(SENT.timestamp()), "text": "/recall@kept_bot 醋", "entities": entities}
    assert plain_text({"update_id": 1, "message": message}).event.text == "/recall 醋"


@pytest.mark.parametrize(
    "more",
    [
        {"entities": [{"type": "text_link", "offset": 0, "length": 2, "url": "https://example.org/1"}]},
        {"forward_origin": FORWARD},
        {"chat": {"id": -5, "type": "group"}},
        {"from": PERSON | {"id": 6}},
    ],
)
def test_anything_more_than_plain_text_is_left_to_the_library(more):
    message = MESSAGE | {"date": int(SENT.timestamp()), "text": "到件"} | more
    assert plain_text({"update_id": 1, "message": message}) is None
