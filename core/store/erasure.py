"""Erasing from the file, and pruning what has served its purpose."""

import json
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain

from core.chinese.secrets import find_secrets
from core.model.memory import Memory
from core.store import memories, messages, search
from core.store.database import Tx

ERASED_AT = "erased_at"
"""The key in `state` of when the user last erased anything."""
VAULT_MARK = "vault_mark"
"""The key in `state` of the random mark by which a user's exported folders are known."""

_KEPT_FOR = {
    "inbox WHERE state = 'handled' AND received_at": timedelta(days=3),
    "stash WHERE at": timedelta(days=30),
    "journal WHERE at": timedelta(days=90),
    "notices WHERE at": timedelta(days=90),
    "messages WHERE kind IN ('reply', 'notification') AND id NOT IN (SELECT message_id FROM outbox) AND at": (
        timedelta(days=400)
    ),
}
# These hold no words of the user's, and keep them a user.
_SPARED = ("users", "tokens")
_ONLY = {"inbox": " AND state = 'set_aside'", "state": f" AND key != '{VAULT_MARK}'"}


async def erase(tx: Tx, user_id: int, doomed: Sequence[Memory], message_ids: Sequence[int]) -> None:
    """Remove memories and messages, with all else that holds their words."""
    listed = json.dumps(list(message_ids))
    stray = await messages.where(tx, user_id, "id IN (SELECT value FROM json_each(?))", listed)
    ids = {memory.id for memory in doomed}
    ids |= {id_ for message in stray for id_ in await messages.memories_of(tx, user_id, message.id)}
    snapshots = await tx.all(
        "DELETE FROM journal WHERE user_id = ? AND EXISTS (SELECT 1 FROM json_each(body, '$.memories') "
        "WHERE CAST(key AS INTEGER) IN (SELECT value FROM json_each(?))) RETURNING body",
        user_id,
        json.dumps(list(ids)),
    )
    for memory in doomed:
        await memories.delete(tx, memory)
    # What was said in one breath with them stands; an edit's earlier versions are gone but for the dialogue.
    ids |= {int(id_) for row in snapshots for id_ in json.loads(row[0])["memories"]}
    for sibling in await memories.get_many(tx, user_id, ids):
        ids.remove(sibling.id)
        if any(sibling.source == memory.source for memory in doomed):
            sibling.source = sibling.summary
            await memories.save(tx, sibling)
    holding = stray + await messages.mentioning(tx, user_id, ids)
    said = [memory.source for memory in doomed] + [message.text for message in stray]
    secrets = [secret for memory in doomed for secret in memory.secrets]
    for words in {words for words in (*said, *secrets, *chain(*map(find_secrets, said))) if len(words) > 3}:
        holding += await messages.where(tx, user_id, "instr(text, ?)", words)
        await tx.run("DELETE FROM journal WHERE user_id = ? AND instr(body, ?)", user_id, words)
        await tx.run(
            "UPDATE inbox SET event = NULL WHERE user_id = ? AND state = 'set_aside' AND instr(event, ?)",
            user_id,
            words,
        )
    for message_id in {message.id for message in holding}:
        await messages.delete(tx, user_id, message_id)
    await tx.run("DELETE FROM stash WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM state WHERE user_id = ? AND key IN ('expected', 'last_question')", user_id)
    await search.scrub(tx)


async def erase_everything(tx: Tx, user_id: int) -> None:
    """Empty every table of the user's rows. They stay a user, and updates already seen stay seen."""
    for memory in await memories.everything(tx, user_id):
        await memories.delete(tx, memory)
    for message in await messages.everything(tx, user_id):
        await messages.delete(tx, user_id, message.id)
    tables = await tx.all(
        "SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c "
        "WHERE t.type = 'table' AND c.name = 'user_id'"
    )
    for (table,) in tables:
        if table not in _SPARED:
            await tx.run(f'DELETE FROM "{table}" WHERE user_id = ?{_ONLY.get(table, "")}', user_id)
    await search.scrub(tx)


async def drop_messages(tx: Tx, user_id: int, ids: Sequence[int]) -> None:
    """Remove many messages at once."""
    gone = await tx.all(
        "DELETE FROM messages WHERE +user_id = ? AND id IN (SELECT value FROM json_each(?)) RETURNING id",
        user_id,
        json.dumps(list(ids)),
    )
    for (message_id,) in gone:
        await search.unindex_message(tx, message_id)


async def prune(tx: Tx, now: datetime) -> None:
    """Drop bookkeeping that is past its use. What users said is never pruned."""
    for rows, age in _KEPT_FOR.items():
        await tx.run(f"DELETE FROM {rows} < ?", now - age)
