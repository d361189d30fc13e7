"""A message that takes another's place: its edit, or the correction of what was misheard."""

import re
from datetime import datetime
from difflib import SequenceMatcher

from core.chinese.normalise import normalise
from core.chinese.time import find_times
from core.dialogue.requesting import is_request
from core.dialogue.turn import Turn
from core.dialogue.undo import revert
from core.model.events import Said
from core.store import journal, memories, messages, state
from core.store.erasure import ERASED_AT

_WHAT_I_SAID = re.compile(r"^(?:不对|错了|听错了)?[,\s]*(?:我说的是|我是说)[:,\s]*")
_COMPARED_CHARS = 200


async def version_before(turn: Turn, said: Said) -> messages.Message | None:
    if said.edited and said.ref:
        return await messages.by_ref(turn.tx, turn.user.id, said.ref)
    replied = await messages.by_ref(turn.tx, turn.user.id, said.reply_to) if said.reply_to else None
    if replied and not replied.from_user:
        replied = await messages.answered_by(turn.tx, turn.user.id, replied)
    if not replied or not replied.spoken or replied.retracted:
        return None
    new, heard = (normalise(text[:_COMPARED_CHARS]) for text in (said.text, replied.text))
    alike = SequenceMatcher(None, new, heard).ratio() >= 0.5 and not is_request(said.text, turn.now)
    return replied if alike or _WHAT_I_SAID.match(new) else None


async def is_no_edit(turn: Turn, said: Said, earlier: messages.Message | None) -> bool:
    """Telegram reports a reaction as an edit. It must neither redo a message nor bring back an erased one."""
    if earlier:
        return said.text == earlier.text
    erased_at = await state.get(turn.tx, turn.user.id, ERASED_AT) if said.edited else None
    return erased_at is not None and said.at <= datetime.fromisoformat(erased_at)


async def take_back(turn: Turn, said: Said, earlier: messages.Message) -> str:
    """Undo the earlier version, and return the text to be read in its place, as of when that was sent."""
    turn.event = said.model_copy(update={"at": earlier.at})
    tx, user_id = turn.tx, turn.user.id
    made = await memories.get_many(tx, user_id, await messages.memories_of(tx, user_id, earlier.id))
    # Taking back an edit brings back the version before it, which must go in its turn.
    for version in await messages.versions(tx, user_id, earlier):
        if change := await journal.made_by(tx, user_id, version.id):
            await revert(turn, change)
        await messages.set_retracted(tx, user_id, version.id, True)
    removed = [memory for memory in made if not await turn.memory(memory.id)]
    turn.before.retracted.append(earlier.id)
    opening = _WHAT_I_SAID.match(normalise(said.text))
    text = said.text[opening.end() if opening else 0 :].strip()
    old, new = (
        [normalise(time.text) for time in find_times(one, turn.said_at)] for one in (earlier.text, text)
    )
    # With its times unchanged, it is the same reminder under other words, and keeps what has become of it.
    turn.reworded = removed if old and old == new else []
    return text
