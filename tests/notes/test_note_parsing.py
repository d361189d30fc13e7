import codecs

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.model.note import MAX_NOTE_BYTES, Cause, NoteError, Observation, Relation
from core.notes.markdown import decode_note, observation_line, parse_note, relation_line, write_note
from core.notes.safe_yaml import load_yaml


def observations(text):
    return [(each.category, each.content, each.context) for each in parse_note(text, "a.md").observations]


def relations(text):
    return [(each.name, each.target) for each in parse_note(text, "a.md").relations]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- [口味] 偏辣 #吃 (最近)", ("口味", "偏辣 #吃", "最近")),
        ("1. [next step] call *her* & `ask`", ("next step", "call *her* & `ask`", None)),
        ("[口味] 偏辣", ("口味", "偏辣", None)),
        ("* [口味]偏辣（最近（夏天））", ("口味", "偏辣", "最近（夏天）")),
        ("- 【口味】：偏辣", ("口味", "偏辣", None)),
        ("-【口味】偏辣", ("口味", "偏辣", None)),
        ("－\u3000[口味]\xa0偏辣", ("口味", "偏辣", None)),
        ("- [电话]: 5550101", ("电话", "5550101", None)),
        ("- [姓] 欧阳", ("姓", "欧阳", None)),
        ("- 上层\n  - [口味] 偏辣\n    不吃香菜", ("口味", "偏辣 不吃香菜", None)),
        ("- [site] see [here](https://example.org)", ("site", "see [here](https://example.org)", None)),
        ("改天再去 #想法", ("note", "改天再去 #想法", None)),
    ],
)
def test_observation(text, expected):
    assert observations(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "- [ ] 浇花 #家",
        "- [X] 浇花",
        "- [/] 浇花",
        "- [01:02:03] 开场",
        "- [地图](https://example.org) 在这里",
        "> - [口味] 偏辣",
        "~~~\n- [口味] 偏辣\n~~~",
        "    - [口味] 偏辣",
        "- `[口味] #辣`",
        "# [口味] 偏辣",
        "- [[小满]]",
        "- [口味]",
    ],
)
def test_not_an_observation(text):
    assert observations(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- rents_from [[房东]] (2020)\n- rents_from [[房东|他]]", [("rents_from", "房东")]),
        ('- "rents from" [[房东]]', [("rents from", "房东")]),
        ("- 住在【【河西】】（暂时）", [("住在", "河西")]),
        ("- rents from [[房东]]", [("links_to", "房东")]),
        ("- owes [[甲]] and [[乙]]", [("links_to", "甲"), ("links_to", "乙")]),
        ("owes [[甲]]\n\n> [[乙]]\n\n## [[丙]]", [("links_to", name) for name in "甲乙丙"]),
        (
            "[租约](./docs/my%20lease.md#p2) [图](a.png) [站](https://example.org/a.md)",
            [("links_to", "docs/my lease")],
        ),
        ("`[[甲]]` \\[[丙]]\n\n```\n[[乙]]\n```", []),
    ],
)
def test_relations(text, expected):
    assert relations(text) == expected


def test_title_and_type():
    assert (parse_note("", "a/v1.2.md").title, parse_note("---\n---\n", "a.md").type) == ("v1.2", "note")
    for title in ("007", "1.10", "no", "12:30", "2024-13-45", "【重要】会议：周一"):
        assert parse_note(f"---\nTitle: {title}\n---\n", "a.md").title == title


def test_prose_between_two_rules_is_no_frontmatter():
    assert observations("---\n\n开场白\n\n---\n- [口味] 偏辣") == [("口味", "偏辣", None)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "schema：\n\u3000名字？：string，叫什么\n\u3000年纪:integer",
            {"schema": {"名字？": "string，叫什么", "年纪": "integer"}},
        ),
        ("a:\n\tb(array, 注：多个): string", {"a": {"b(array, 注：多个)": "string"}}),
        ("og:image: a.png\ntitle：Dune: Part Two", {"og:image": "a.png", "title": "Dune: Part Two"}),
        ("a(enum): [x, y], which", {"a(enum)": "[x, y], which"}),
        (
            "a: |\n  注意：别改\nb:\n- 甲：乙\nc:\n  https://example.org",
            {"a": "注意：别改\n", "b": ["甲：乙"], "c": "https://example.org"},
        ),
        ("a: &x {b: 1}\nc: {<<: *x, d: true}", {"a": {"b": 1}, "c": {"b": 1, "d": True}}),
    ],
)
def test_yaml_as_people_type_it(text, expected):
    assert load_yaml(text) == expected


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25))


@pytest.mark.parametrize(
    ("text", "cause", "line"),
    [
        ("---\ntitle: a\ntags: [b\ntype: c\n---\n", Cause.BAD_YAML, 3),
        ("---\ntitle: a\ntitle: b\n---\n", Cause.DUPLICATE, 3),
        ("---\ntitle: a\n", Cause.UNCLOSED, 1),
        ("---\na: !!python/name:os.getcwd\n---\n", Cause.YAML_TAG, 2),
        ("---\na: &a [*a]\n---\n", Cause.BAD_YAML, 2),
        (f"---\n{BOMB}---\n", Cause.ALIAS_BOMB, 11),
        ("---\na: " + "[" * 200_000 + "\n---\n", Cause.TOO_DEEP, 2),
        ("> " * 33 + "deep", Cause.TOO_DEEP, None),
        ("字" * (MAX_NOTE_BYTES // 3 + 1), Cause.TOO_BIG, None),
    ],
    ids=lambda value: value.name if isinstance(value, Cause) else "",
)
def test_refusals(text, cause, line):
    with pytest.raises(NoteError, match=r"^bad\.md: ") as caught:
        parse_note(text, "bad.md")
    assert (caught.value.cause, caught.value.line) == (cause, line)


def test_mappings_as_keys_stay_small():
    assert len(str(load_yaml("? " * 30 + "a: b"))) < 100
    assert parse_note("---\ncreated: {{date}}\ntitle: 模板\n---\n", "a.md").title == "模板"


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("a字0 1._-/", min_size=1).filter(lambda text: text[0].isalnum()))
def test_a_comment_changes_nothing(value):
    assert load_yaml(f"k: {value}\n") == load_yaml(f"# comment\nk: {value}\n")


def test_thirty_two_deep_is_allowed():
    assert str(load_yaml("[" * 32 + "]" * 32)).count("[") == 32


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gb18030", "utf-16"])
def test_files_saved_on_windows(encoding):
    note = parse_note(
        decode_note(codecs.encode("---\r\ntype: 人物\r\n---\r\n- [口味] 偏辣\r\n", encoding)), "a.md"
    )
    assert (note.type, note.observations) == ("人物", [Observation("口味", "偏辣")])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("字a 1*_`<>&:：#-\"'()（）\\\n", min_size=1).filter(lambda text: text.strip()))
def test_what_is_written_reads_back(value):
    lines = [observation_line(Observation("备注", value)), relation_line(Relation("lives in", "河西"))]
    note = parse_note(write_note({"title": value}, ["\n".join(lines)]), "a.md")
    assert note.title == value.strip()
    assert [each.content for each in note.observations] == [" ".join(value.split())]
    assert note.relations == [Relation("lives in", "河西")]
