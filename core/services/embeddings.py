"""Text as vectors: an OpenAI-compatible endpoint, or a model on this machine."""

import asyncio
import math
import threading
from collections.abc import Sequence
from typing import Any, Protocol

from core.model.jobs import JobError
from core.services.openai_client import as_job, connect

ENDPOINT_SECONDS = 120
TEXTS_PER_REQUEST = 10
"""Alibaba's Model Studio refuses more."""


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
        found: list[list[float]] = []
        async with (
            as_job("embedding endpoint", ENDPOINT_SECONDS),
            connect("embeddings", self._base_url, self._api_key) as client,
        ):
            for start in range(0, len(texts), TEXTS_PER_REQUEST):
                batch = list(texts[start : start + TEXTS_PER_REQUEST])
                result = await client.embeddings.create(model=self.name, input=batch, encoding_format="float")
                # No order is promised, and some endpoints leave out an index of 0.
                items = sorted(result.data, key=lambda item: item.index or 0)
                found += [[float(value) for value in item.embedding] for item in items]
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
