"""Markdown notes: reading and writing them, gathering memories into them, and their schemas."""
