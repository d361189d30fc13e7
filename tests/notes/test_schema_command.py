import pytest

from tests.notes.running import write_files

SCHEMA = (
    "---\ntitle: Greens\ntype: schema\nentity: HousePlant\nschema:\n  light: string\n  height?: number\n---\n"
)


@pytest.fixture
def vault(tmp_path):
    return write_files(
        tmp_path / "vault",
        {
            "meta/plants.md": SCHEMA,
            "fern.md": "---\ntype: house plant\n---\n- [light] shade\n- [pot] clay",
            "room/绿萝.MD": "---\r\ntype：House-Plant\r\n---\r\n- 【height】很高\r\n- [pot] 瓷".encode(
                "gb18030"
            ),
            "named.md": "---\nschema: meta/plants.md\n---\n- [light] sun",
            "loose.md": "- [light] none",
            ".trash/old.md": "---\ntype: house plant\n---",
        },
    )


def test_validate_warns_and_strict_fails(kept, vault):
    ran = kept("schema", "validate", "--vault", vault, "--json")
    warned = {each["note_identifier"]: len(each["warnings"]) for each in ran.json["results"]}
    assert (ran.code, warned) == (0, {"fern.md": 0, "named.md": 0, "room/绿萝.MD": 2})
    ran = kept("schema", "validate", "绿萝", "--vault", vault, "--json", "--strict")
    [result] = ran.json["results"]
    assert (ran.code, result["passed"], result["warnings"], ran.json["error_count"]) == (1, False, [], 2)


def test_tables(kept, vault):
    assert "height: expected number, found '很高'" in kept("schema", "validate", "--vault", vault).out
    assert "pot: string" in kept("schema", "infer", "house_plant", "--vault", vault).out
    assert "pot: in 2/2 (100%)" in kept("schema", "diff", "house_plant", "--vault", vault).out


def test_broken_files_are_named_and_the_rest_go_on(kept, vault):
    bad_schema = "---\ntype: schema\nentity: x\nschema:\n  a: string\n  b(enum): no\n---\n"
    write_files(vault, {"big.md": "x" * (2**20 + 1), "s.md": bad_schema, "bin.md": b"\xff\xff\x00"})
    ran = kept("schema", "validate", "--vault", vault, "--json")
    assert (ran.code, len(ran.json["results"])) == (1, 3)
    for fault in ("big.md: larger than 1 MB", "s.md: line 6: the enum 'b'", "bin.md: not text"):
        assert fault in ran.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["validate", "cactus"], "no note or type is called 'cactus'"),
        (["infer", "cactus"], "no note has the type 'cactus'"),
        (["infer", "note", "--threshold", "25"], "from 0 to 1"),
        (["diff", "note"], "has no schema"),
    ],
)
def test_wrong_usage(kept, vault, args, cause):
    ran = kept("schema", *args, "--vault", vault)
    assert (ran.code, ran.out, cause in ran.err) == (2, "", True)


def test_save_never_overwrites_unasked(kept, vault):
    assert kept("schema", "infer", "note", "--vault", vault, "--save").code == 0
    assert "light: string" in (vault / "schema/note.md").read_text("utf-8")
    ran = kept("schema", "infer", "house plant", "--vault", vault, "--save")
    assert (ran.code, "--force" in ran.err, (vault / "meta/plants.md").read_text("utf-8")) == (
        2,
        True,
        SCHEMA,
    )
    assert kept("schema", "infer", "house plant", "--vault", vault, "--save", "--force").code == 0
    assert kept("schema", "diff", "house plant", "--vault", vault).out == "No drift.\n"


def test_on_a_users_notes(kept, vault):
    kept("import", vault)
    assert (
        kept("schema", "validate", "--json").json
        == kept("schema", "validate", "--vault", vault, "--json").json
    )
    assert kept("schema", "infer", "note", "--save").err == "Saved schema/note.md\n"
    assert kept("schema", "infer", "note", "--save").code == 2
    assert kept("schema", "validate", "loose", "--json").json["valid_count"] == 1


@pytest.mark.parametrize(
    "text",
    [
        SCHEMA,
        "light: string\nheight?: number",
        "---\nschema：\n\u3000light：string\n\u3000height？：number\n",
    ],
)
def test_json_schema(kept, tmp_path, text):
    (tmp_path / "s.yaml").write_text(text, "utf-8-sig")
    assert kept("schema", "json", "s.yaml").json["properties"] == {
        "light": {"type": "string"},
        "height": {"type": ["number", "null"]},
    }


def test_json_schema_names_the_line(kept, tmp_path):
    (tmp_path / "s.yaml").write_text("a: string\nb:\n", "utf-8")
    assert "s.yaml: line 2: 'b' needs a type" in kept("schema", "json", "s.yaml").err
