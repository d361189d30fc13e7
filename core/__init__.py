"""Kept's decisions, free of any front end.

The names in `__all__`, and those of `core.notes.picoschema`, are public. Every other module is internal.
"""

# Every import of a submodule passes through this file, so it loads nothing, not even `typing`.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.model.errors import KeptError
    from core.model.extraction import Extraction
    from core.model.plan import ContextPlan
    from core.public import extract, find_times, plan

    __version__: str

__all__ = ["ContextPlan", "Extraction", "KeptError", "__version__", "extract", "find_times", "plan"]

_HOMES = {
    "ContextPlan": "core.model.plan",
    "Extraction": "core.model.extraction",
    "KeptError": "core.model.errors",
    "extract": "core.public",
    "find_times": "core.public",
    "plan": "core.public",
}


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name == "__version__":
        return import_module("importlib.metadata").version("kept")
    if name not in _HOMES:
        raise AttributeError(f"module 'core' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
