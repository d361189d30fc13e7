"""JSON Schemas and the starter Picoschema notes, shipped as package data."""
