"""Every text gets a ContextPlan: from rules, or from a language model where the rules are unsure."""

import logging
from datetime import datetime

from core.model.plan import ContextPlan
from core.planning.router import route
from core.planning.semantic import plan_with_model
from core.services.language import LanguageModel, ModelError

log = logging.getLogger(__name__)

_SURE = 0.7


class Planner:
    def __init__(self, model: LanguageModel | None = None) -> None:
        self._model = model

    async def plan(self, text: str, now: datetime) -> ContextPlan:
        draft = route(text, now)
        if self._model is None or draft.planner_meta.confidence >= _SURE:
            return draft
        try:
            return await plan_with_model(self._model, text, now, draft)
        except (ModelError, ValueError) as error:
            log.warning("the router's plan stands", extra={"reason": type(error).__name__})
            return draft
