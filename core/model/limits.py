"""Stated limits. Input past one gets a quick refusal."""

MESSAGE_CHARS = 4096
RECORDING_SECONDS = 10 * 60
FILE_BYTES = 20 * 2**20
"""The most that Telegram lets a bot download."""
