"""What Kept promises to programs. A name here is never removed or renamed."""

import subprocess
import sys
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

import core
from core.notes import picoschema

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))


def test_the_names_are_pinned_and_documented():
    assert set(core.__all__) == {
        *("extract", "plan", "find_times", "Extraction", "ContextPlan", "KeptError", "__version__")
    }
    assert set(picoschema.__all__) == {
        *("parse_picoschema", "parse_schema_note", "resolve_schema", "validate_note", "infer_schema"),
        *("diff_schema", "to_json_schema", "SchemaField", "SchemaDefinition", "FieldResult", "Note"),
        *("ValidationResult", "FieldFrequency", "InferenceResult", "SchemaDrift", "NoteError"),
        *("Observation", "Relation"),
    }
    manual = (Path(__file__).parents[1] / "docs/api.md").read_text("utf-8")
    assert [name for name in core.__all__ + picoschema.__all__ if f"`{name}" not in manual] == []
    assert set(core.__all__) <= set(dir(core))
    with pytest.raises(AttributeError):
        _ = core.nothing


def test_the_names_work():
    extraction = core.extract("明早八点提醒我喂鱼", NOW)
    assert isinstance(extraction, core.Extraction)
    assert extraction.memories[0].triggers[0].value == "2026-03-12T08:00:00+08:00"
    assert [time.start for time in core.find_times("明早八点", NOW)] == [NOW.replace(day=12, hour=8)]
    plan = core.plan("剪刀在哪", NOW)
    assert (type(plan), plan.query_type) == (core.ContextPlan, "memory_lookup")
    assert issubclass(picoschema.NoteError, core.KeptError)


@pytest.mark.parametrize("name", ["extract", "plan", "find_times"])
def test_a_time_with_no_zone_and_an_endless_text_are_refused(name):
    with pytest.raises(core.KeptError, match="time zone"):
        getattr(core, name)("明早八点", NOW.replace(tzinfo=None))
    with pytest.raises(core.KeptError, match="4096"):
        getattr(core, name)("字" * 4097, NOW)


def python(*arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=Path(__file__).parents[1], text=True)


def test_importing_core_loads_nothing_more():
    loaded = python("-c", "import sys, core; print(*sys.modules)").split()
    assert [name for name in loaded if name.startswith(("core.", "pydantic", "importlib.metadata"))] == []


def test_the_version():
    assert python("-m", "bot", "--version") == f"kept {version('kept')}\n"
