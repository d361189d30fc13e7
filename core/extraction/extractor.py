"""The door to extraction."""

import logging
from collections.abc import Collection
from datetime import datetime

from core.extraction.model_engine import extract_with_model, is_worth_asking
from core.extraction.rules import extract
from core.model.extraction import Extraction
from core.services.language import LanguageModel, ModelError

log = logging.getLogger(__name__)


class Extractor:
    """Reads messages with the rules, and asks a model where they are unsure, or `always`."""

    def __init__(self, model: LanguageModel | None = None, *, always: bool = False) -> None:
        self.model = model
        self.always = always

    async def extract(self, text: str, now: datetime, *, places: Collection[str] = ()) -> Extraction:
        """The memories in a message said at `now`. `places` are the names of the speaker's saved places."""
        by_rules = extract(text, now, places=places)
        if self.model and is_worth_asking(text, by_rules, always=self.always):
            try:
                return await extract_with_model(self.model, text, now, places, by_rules)
            except ModelError as error:
                log.warning("the rules' reading stands: %s", error)
            except Exception:
                # A model can answer anything at all, and none of it may cost the user their message.
                log.exception("the rules' reading stands")
        return by_rules
