from hypothesis import given, settings
from hypothesis import strategies as st

from bot.telegram.rendering import split, to_html
from core.model.outgoing import Button, Document, Outgoing, Spot

BUTTONS = [[Button("好", "ok")]]


def parts(text, **more):
    return split(Outgoing(user_id=1, text=text, **more))


def test_markup_stays_text_and_secrets_are_hidden():
    assert to_html("<i>码</i> a&b 和 a&b1", ["a&b", "a&b1", ""]) == (
        "&lt;i&gt;码&lt;/i&gt; <tg-spoiler>a&amp;b</tg-spoiler> 和 <tg-spoiler>a&amp;b1</tg-spoiler>"
    )


def test_a_secret_is_not_found_inside_an_escape():
    assert to_html("& amp", ["amp"]) == "&amp; <tg-spoiler>amp</tg-spoiler>"


def test_a_long_list_is_split_between_lines_with_the_buttons_last():
    lines = [f"第{n}件事" * 10 for n in range(200)]
    pieces = parts("\n".join(lines), buttons=BUTTONS, edits="7")
    assert [line for piece in pieces for line in piece.text.split("\n")] == lines
    assert [piece.edits for piece in pieces] == ["7", None, None]
    assert [piece.buttons for piece in pieces] == [[], [], BUTTONS]


def test_an_emoji_is_not_cut():
    family = "👩‍👩‍👦"
    assert [piece.text for piece in parts("一" + family * 600)] == ["一" + family * 511, family * 89]


def test_a_secret_is_not_cut():
    assert parts("字" * 4092 + "pw123456", hidden=["pw123456"])[1].text == "pw123456"


@settings(derandomize=True, max_examples=40, deadline=None)
@given(
    st.lists(
        st.tuples(st.sampled_from(["字", "😀", "e\u0301", "\u0301", "<"]), st.integers(1, 5000)), max_size=3
    )
)
def test_every_piece_fits_and_nothing_is_lost(runs):
    text = "".join(piece * count for piece, count in runs)
    pieces = [piece.text for piece in parts(text)]
    assert "".join(pieces) == text
    assert all(len(piece.encode("utf-16-le")) <= 2 * 4096 for piece in pieces)


def test_short_words_ride_on_a_photo_and_long_ones_follow_it():
    assert [(part.photo, part.text) for part in parts("发票", photo="p")] == [("p", "发票")]
    assert [(part.photo, len(part.text)) for part in parts("字" * 1025, photo="p")] == [
        ("p", 0),
        (None, 1025),
    ]


def test_a_pin_follows_the_text_that_holds_the_buttons():
    file, spot = Document(name="a.json", content=b"{}"), Spot(name="药店", lat=1, lon=2)
    first, second = parts("在这里", document=file, spot=spot, buttons=BUTTONS)
    assert (first.document, first.text, first.buttons) == (file, "在这里", BUTTONS)
    assert (second.spot, second.buttons) == (spot, [])
