"""Kept's decisions, free of any front end.

The names in `__all__`, and those of `core.notes.picoschema`, are public. Every other module is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from core.chinese.time import find_times
    from core.extraction import extract
    from core.model.errors import KeptError
    from core.model.extraction import Extraction
    from core.model.plan import ContextPlan
    from core.planning.router import route as plan

    __version__: str

__all__ = ["ContextPlan", "Extraction", "KeptError", "__version__", "extract", "find_times", "plan"]

# Every import of a submodule passes through this file, so each name is loaded on first use.
_HOMES = {
    "ContextPlan": "core.model.plan:ContextPlan",
    "Extraction": "core.model.extraction:Extraction",
    "KeptError": "core.model.errors:KeptError",
    "extract": "core.extraction:extract",
    "find_times": "core.chinese.time:find_times",
    "plan": "core.planning.router:route",
}


def __getattr__(name: str) -> object:
    if name == "__version__":
        return import_module("importlib.metadata").version("kept")
    if name not in _HOMES:
        raise AttributeError(f"module 'core' has no attribute {name!r}")
    module, _, attribute = _HOMES[name].partition(":")
    return getattr(import_module(module), attribute)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
