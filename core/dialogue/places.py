"""Locations in conversation."""

from collections.abc import Iterable

from core.dialogue.turn import Turn
from core.model.memory import Memory
from core.store import state
from core.wording import places as wording


async def sharing_hint(turn: Turn, memories: Iterable[Memory]) -> str | None:
    """A line for a confirmation, each said once: that a saved place is not set, or how to share a location."""
    values = [trigger.value for memory in memories for trigger in memory.triggers_of("location")]
    if not values:
        return None
    told = await state.get(turn.tx, turn.user.id, "place_hints") or []
    hints = {
        name: wording.not_set(name)
        for name in values
        if name in ("home", "work") and name not in turn.user.profile.places
    }
    hints["sharing"] = wording.HOW_TO_SHARE
    fresh = [topic for topic in hints if topic not in told]
    if fresh:
        await state.put(turn.tx, turn.user.id, "place_hints", told + fresh)
    return "\n".join(hints[topic] for topic in fresh) or None
