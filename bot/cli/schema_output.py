"""What `kept schema` prints: tables or JSON on standard output, progress and faults on standard error."""

import sys
from collections.abc import Iterable, Sequence
from typing import Any

from pydantic_core import to_json

from core.notes.notebook import Track, ValidationReport
from core.notes.picoschema import FieldFrequency, InferenceResult, SchemaDrift
from core.notes.safe_yaml import dump_yaml

PROGRESS_FROM = 500
# Laying out a table takes about a millisecond a row, so a longer one is printed as plain lines.
TABLE_UP_TO = 200
_NOTHING_CHECKED = "Nothing was checked: no note that was asked for has a schema to answer to."


def progress(description: str) -> Track:
    def tracked(items: list[Any]) -> Iterable[Any]:
        if len(items) < PROGRESS_FROM or not sys.stderr.isatty():
            return items
        from rich.console import Console
        from rich.progress import track

        return track(items, description, console=Console(stderr=True), transient=True)

    return tracked


def show_json(result: object) -> None:
    sys.stdout.buffer.writelines([to_json(result, indent=2 if sys.stdout.isatty() else None), b"\n"])


def show_broken(broken: Iterable[object]) -> None:
    for each in broken:
        print(f"kept: {_printable(str(each))}", file=sys.stderr)


def _printable(text: str) -> str:
    """A note's words must not be able to drive the terminal."""
    return text if text.isprintable() else "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def _table(columns: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if len(rows) > TABLE_UP_TO:
        print("\n".join("\t".join(_printable(cell).replace("\n", "; ") for cell in row) for row in rows))
    elif rows:
        from rich import box
        from rich.console import Console
        from rich.table import Column, Table
        from rich.text import Text

        table = Table(*(Column(name, overflow="fold") for name in columns), box=box.SIMPLE_HEAD)
        for row in rows:
            table.add_row(*(Text(_printable(cell)) for cell in row))
        Console(width=None if sys.stdout.isatty() else 160).print(table)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def show_report(report: ValidationReport) -> None:
    """Each note, or in a long report only those with a fault."""
    rows = [
        (
            each.note_identifier,
            each.schema_entity,
            "failed" if each.errors else "warning" if each.warnings else "ok",
            "\n".join(each.errors + each.warnings),
        )
        for each in report.results
        if each.errors or each.warnings or report.total_notes <= 20
    ]
    _table(("Note", "Schema", "Result", "Faults"), rows)
    counts = [f"{report.valid_count} of {_count(report.total_notes, 'note')} passed"]
    counts += [_count(report.warning_count, "warning"), _count(report.error_count, "error")]
    counts += [_count(len(report.broken), "broken file")] if report.broken else []
    print(", ".join(counts) if report.results or report.broken else _NOTHING_CHECKED)


def _use(each: FieldFrequency) -> str:
    return f"{each.count}/{each.total} ({each.percentage:.0%})"


def show_inference(result: InferenceResult) -> None:
    verdicts = dict.fromkeys(result.suggested_required, "required")
    verdicts |= dict.fromkeys(result.suggested_optional, "optional")
    rows = [
        (
            f.name,
            f.source,
            _use(f),
            verdicts.get(f.name, "excluded"),
            ", ".join(v[:30] for v in f.sample_values[:3]),
        )
        for f in result.field_frequencies
    ]
    print(f"{_count(result.notes_analyzed, 'note')} of type {result.entity_type}")
    _table(("Field", "Source", "Notes", "Verdict", "Examples"), rows)
    print(dump_yaml({"schema": result.suggested_schema}), end="")


def show_drift(drift: SchemaDrift) -> None:
    rows = [("new", f"{each.name}: in {_use(each)}") for each in drift.new_fields]
    rows += [("dropped", f"{each.name}: in {_use(each)}") for each in drift.dropped_fields]
    rows += [("cardinality", change) for change in drift.cardinality_changes]
    rows += [("type", mismatch) for mismatch in drift.type_mismatches]
    _table(("Drift", "Field"), rows)
    if not rows:
        print("No drift.")
