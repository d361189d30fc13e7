"""Embeddings of memories, and the search among them."""

import heapq
import json
import math
import operator
import struct
from collections.abc import Sequence

from core.model.memory import Memory
from core.store import memories
from core.store.database import Tx

_SHORTLIST = 64


def _unit(vector: Sequence[float]) -> list[float]:
    length = math.hypot(*vector) or 1
    return [value / length for value in vector]


def _signs(vector: Sequence[float]) -> int:
    return sum(1 << at for at, value in enumerate(vector) if value > 0)


async def missing(tx: Tx, user_id: int, model: str, limit: int) -> list[Memory]:
    """Memories that this model has not embedded as they are now worded."""
    return await memories.where(
        tx,
        user_id,
        "NOT EXISTS (SELECT 1 FROM vectors AS v WHERE v.memory_id = memories.id AND v.model = ? "
        "AND v.key = memories.key) LIMIT ?",
        model,
        limit,
    )


async def put(tx: Tx, memory: Memory, model: str, vector: Sequence[float]) -> None:
    """Store a vector, unless its memory has been erased meanwhile."""
    await tx.run(
        "INSERT OR REPLACE INTO vectors SELECT id, user_id, ?, ?, ?, ? "
        "FROM memories WHERE id = ? AND user_id = ?",
        model,
        memories.key(memory),
        _signs(vector).to_bytes(len(vector) // 8 + 1),
        struct.pack(f"<{len(vector)}e", *_unit(vector)),
        memory.id,
        memory.user_id,
    )


async def nearest(tx: Tx, user_id: int, model: str, vector: Sequence[float], limit: int) -> dict[int, float]:
    """The closest memories, each with its cosine. Signs pick a shortlist, and whole vectors rank it."""
    signs, unit = _signs(vector), _unit(vector)
    rows = await tx.all(
        "SELECT memory_id, signs FROM vectors WHERE user_id = ? AND model = ?", user_id, model
    )
    short = heapq.nsmallest(_SHORTLIST, rows, key=lambda row: (int.from_bytes(row[1]) ^ signs).bit_count())
    whole = await tx.all(
        "SELECT memory_id, vector FROM vectors WHERE memory_id IN (SELECT value FROM json_each(?))",
        json.dumps([row[0] for row in short]),
    )
    cosines = {
        memory_id: sum(map(operator.mul, unit, struct.unpack(f"<{len(unit)}e", packed)))
        for memory_id, packed in whole
        if len(packed) == 2 * len(unit)
    }
    return dict(heapq.nlargest(limit, cosines.items(), key=operator.itemgetter(1)))
