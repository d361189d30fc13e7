"""Stated limits. Input past one gets a quick refusal."""

MESSAGE_CHARS = 4096
