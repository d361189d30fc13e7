"""The model engine: ask, check the answer, and ask once more if it will not do."""

from collections.abc import Collection
from datetime import datetime

from pydantic import ValidationError

from core.chinese.secrets import mask
from core.extraction import model_prompt
from core.extraction.model_drafts import SURE, Grounding, Ungrounded
from core.model.extraction import Extraction
from core.services.language import ChatMessage, LanguageModel, ModelError, SpoiltAnswer

LONGEST_MESSAGE = 500
"""With the prompt and an answer, this fits the 4,096 tokens that a local server allows by default."""

_PROBLEMS_TOLD = 5
_LONGEST_ECHO = 2000


def is_worth_asking(text: str, by_rules: Extraction, *, always: bool) -> bool:
    unsure = any(draft.confidence < SURE for draft in by_rules.memories)
    return (always or unsure) and 0 < len(text.strip()) <= LONGEST_MESSAGE


async def extract_with_model(
    model: LanguageModel, text: str, now: datetime, places: Collection[str], by_rules: Extraction
) -> Extraction:
    """The model's reading, checked against the message and the rules' own. A failure raises `ModelError`."""
    masked, secrets = mask(text)
    grounding = Grounding(text, now, places, secrets, by_rules.memories)
    messages: list[ChatMessage] = [
        {"role": "system", "content": model_prompt.instructions(now, places)},
        {"role": "user", "content": masked},
    ]
    for _ in ("first try", "repair"):
        try:
            answer = await model.complete(messages, schema=model_prompt.answer_schema())
            drafts = grounding.drafts(model_prompt.Entries.model_validate_json(answer).memories)
        except SpoiltAnswer as error:
            problem = str(error)
            continue
        except ValidationError as error:
            problem = _in_words(error)
        except Ungrounded as error:
            problem = str(error)
        else:
            return Extraction(memories=drafts, times=by_rules.times, engine="model")
        messages = [
            *messages,
            {"role": "assistant", "content": answer[:_LONGEST_ECHO]},
            {"role": "user", "content": model_prompt.repair(problem)},
        ]
    raise ModelError(problem)


def _in_words(error: ValidationError) -> str:
    """Where and what, with none of the values: this is logged too."""
    return "; ".join(
        f"{'.'.join(map(str, one['loc'])) or 'the answer'}: {one['msg']}"
        for one in error.errors()[:_PROBLEMS_TOLD]
    )
