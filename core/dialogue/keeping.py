"""A way back for a message that may have been a statement, and was taken for a question or for chat."""

from datetime import datetime

from core.dialogue.remembering import as_note, remember
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.outgoing import Button
from core.store import state
from core.wording import smalltalk


async def offer(turn: Turn, text: str) -> None:
    """Put the button under the latest reply."""
    stashed = {"text": text, "at": turn.said_at.isoformat()}
    number = await state.stash(turn.tx, turn.user.id, stashed, turn.now)
    turn.sent[-1].buttons.append([Button(smalltalk.KEEP_IT, f"keep:{number}")])


async def keep(turn: Turn, number: str) -> None:
    """Its times count from when it was said."""
    if not (stashed := await state.take_stashed(turn.tx, turn.user.id, int(number))):
        raise LookupError(number)
    said_at = datetime.fromisoformat(stashed["at"]).astimezone(turn.user.zone)
    extraction = extract(stashed["text"], said_at, places=turn.user.profile.places)
    await remember(turn, extraction if extraction.memories else as_note(stashed["text"]))
