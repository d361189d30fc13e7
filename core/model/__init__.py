"""Data that every layer shares. No I/O."""
