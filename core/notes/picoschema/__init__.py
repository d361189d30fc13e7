"""Picoschema for notes: parse, resolve, validate, infer, diff, and export to JSON Schema. No I/O."""

from core.model.note import Note, NoteError, Observation, Relation
from core.notes.picoschema.diff import SchemaDrift, diff_schema
from core.notes.picoschema.inference import FieldFrequency, InferenceResult, infer_schema
from core.notes.picoschema.json_schema import to_json_schema
from core.notes.picoschema.parser import SchemaDefinition, SchemaField, parse_picoschema, parse_schema_note
from core.notes.picoschema.resolver import resolve_schema
from core.notes.picoschema.validator import FieldResult, ValidationResult, validate_note

__all__ = [
    "FieldFrequency",
    "FieldResult",
    "InferenceResult",
    "Note",
    "NoteError",
    "Observation",
    "Relation",
    "SchemaDefinition",
    "SchemaDrift",
    "SchemaField",
    "ValidationResult",
    "diff_schema",
    "infer_schema",
    "parse_picoschema",
    "parse_schema_note",
    "resolve_schema",
    "to_json_schema",
    "validate_note",
]
