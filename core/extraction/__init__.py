"""Reading a message as memories."""

from core.extraction.extractor import Extractor
from core.extraction.rules import extract

__all__ = ["Extractor", "extract"]
