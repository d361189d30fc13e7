"""The error that front ends show as it is."""


class KeptError(Exception):
    """Wrong usage, settings or input. The message names the cause, and holds no secret."""
