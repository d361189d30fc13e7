"""Search by meaning: the job that embeds memories, and the look-up of a question among them."""

import asyncio
import logging
from datetime import datetime

from core.chinese.secrets import mask
from core.model.jobs import Job, JobError, JobHandler
from core.model.memory import Memory
from core.services.embeddings import Embedder
from core.store import vectors
from core.store.database import Database, Tx

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""A reply waits no longer than this for the question's vector."""
_BATCH = 32
_LONGEST_TEXT = 500


def _public(memory: Memory) -> str:
    text = memory.summary
    for secret in memory.secrets:
        text = text.replace(secret, "***")
    return mask(text)[0][:_LONGEST_TEXT].strip() or "…"


def embed_job(db: Database, embedder: Embedder) -> JobHandler:
    """The handler of the job `embed`: it catches up with all of one user's memories."""

    async def embed(job: Job, now: datetime) -> None:
        while True:
            async with db.read() as tx:
                waiting = await vectors.missing(tx, job.user_id, embedder.name, _BATCH)
            if not waiting:
                return
            found = await embedder.embed([_public(memory) for memory in waiting])
            async with db.write() as tx:
                for memory, vector in zip(waiting, found, strict=True):
                    await vectors.put(tx, memory, embedder.name, vector)

    return embed


async def closest(tx: Tx, embedder: Embedder, user_id: int, question: str) -> dict[int, float]:
    """The nearest memories with their cosines; none when the embedder is slow or failing."""
    try:
        [vector] = await asyncio.wait_for(embedder.embed([mask(question)[0]]), PATIENCE_SECONDS)
    except (TimeoutError, JobError) as error:
        log.warning("answering without embeddings", extra={"reason": str(error) or "too slow"})
        return {}
    return await vectors.nearest(tx, user_id, embedder.name, vector, 8)
