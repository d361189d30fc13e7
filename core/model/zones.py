"""Time zone names."""

from functools import cache
from importlib.resources import files


@cache
def _names() -> dict[str, str]:
    # tzdata's own list is the same on every host, and far quicker than walking the system's folder.
    return {name.lower(): name for name in (files("tzdata") / "zones").read_text("utf-8").split()}


def zone_name(text: str) -> str | None:
    """The IANA name that the text spells, in any letter case."""
    return _names().get(text.strip().lower().replace(" ", "_"))
