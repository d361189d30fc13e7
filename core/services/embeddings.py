"""Text as vectors: an OpenAI-compatible endpoint, or a model on this machine."""

import asyncio
import importlib
import math
import threading
from collections.abc import Sequence
from typing import Any, Protocol

from core.model.jobs import JobError

ENDPOINT_SECONDS = 60


class Embedder(Protocol):
    name: str
    """Vectors are compared only with others of the same name."""

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        """One vector for each text. A failure raises `JobError`."""


def open_embedder(model: str, base_url: str | None, api_key: str | None) -> Embedder:
    return EndpointEmbedder(model, base_url, api_key) if base_url else LocalEmbedder(model)


class EndpointEmbedder:
    def __init__(self, model: str, base_url: str, api_key: str | None) -> None:
        self.name, self._base_url, self._api_key = model, base_url, api_key

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        # The import takes half a second, which the event loop cannot spare.
        await asyncio.to_thread(importlib.import_module, "openai")
        import openai

        client = openai.AsyncOpenAI(
            base_url=self._base_url, api_key=self._api_key or "none", timeout=ENDPOINT_SECONDS, max_retries=0
        )
        try:
            async with client:
                result = await client.embeddings.create(
                    model=self.name, input=list(texts), encoding_format="float"
                )
            found = [[float(value) for value in item.embedding] for item in result.data]
        except openai.APIStatusError as error:
            passing = error.status_code in (408, 409, 429) or error.status_code >= 500
            raise JobError(f"embedding endpoint: HTTP {error.status_code}", final=not passing) from None
        except (openai.APIError, ValueError, TypeError, AttributeError) as error:
            raise JobError(f"embedding endpoint: {type(error).__name__}") from None
        if len(found) != len(texts) or not all(one and math.isfinite(sum(one)) for one in found):
            raise JobError("embedding endpoint: not one vector for each text")
        return found


class LocalEmbedder:
    """A sentence-transformers model, by its name on the Hugging Face hub or by its folder."""

    def __init__(self, model: str) -> None:
        self.name = model
        self._model: Any = None
        self._lock = threading.Lock()

    async def embed(self, texts: Sequence[str]) -> list[list[float]]:
        return await asyncio.to_thread(self._embed, list(texts))

    def _embed(self, texts: list[str]) -> list[list[float]]:
        with self._lock:
            try:
                if self._model is None:
                    from sentence_transformers import SentenceTransformer

                    self._model = SentenceTransformer(self.name, device="cpu")
                found: list[list[float]] = self._model.encode(texts, show_progress_bar=False).tolist()
            except ImportError:
                raise JobError(
                    "a local embedding model needs the extra: kept[semantic]", final=True
                ) from None
            except (OSError, ValueError) as error:
                raise JobError(f"the embedding model cannot be loaded: {type(error).__name__}") from None
            return found
