"""The door to extraction."""

from collections.abc import Collection
from datetime import datetime

from core.extraction.rules import extract
from core.model.extraction import Extraction
from core.services.language import LanguageModel


class Extractor:
    """Reads messages with the rules engine."""

    def __init__(self, model: LanguageModel | None = None, *, always: bool = False) -> None:
        self.model = model
        self.always = always

    async def extract(self, text: str, now: datetime, *, places: Collection[str] = ()) -> Extraction:
        """The memories in a message said at `now`. `places` are the names of the speaker's saved places."""
        return extract(text, now, places=places)
