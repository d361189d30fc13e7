"""What Kept asks of a language model."""

from typing import Any, Literal, Protocol, TypedDict


class ChatMessage(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class ModelError(Exception):
    """The model gave no usable answer. The message names the cause and holds no user text."""


class SpoiltAnswer(ModelError):
    """The endpoint works, but this answer was blank or cut off. Asking again may help."""


class LanguageModel(Protocol):
    """Callers mask secrets before they ask, and fall back on the rules after a `ModelError`."""

    async def complete(self, messages: list[ChatMessage], *, schema: dict[str, Any] | None = None) -> str:
        """The answer's text, without reasoning blocks or code fences: JSON, if a schema is given."""
