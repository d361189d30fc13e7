"""The buttons of /schema. A type's name may not fit in 64 bytes, so they carry the number of a stash."""

from core.dialogue.turn import Turn
from core.model.outgoing import Button, Keyboard
from core.store import state


async def buttons_for(turn: Turn, entity: str, **labels: str | None) -> list[Button]:
    """A button for each action that has a label."""
    wanted = {action: label for action, label in labels.items() if label}
    number = (
        await state.stash(turn.tx, turn.user.id, {"entity": entity}, turn.now) if entity and wanted else 0
    )
    return [Button(label, f"schema:{action}:{number}") for action, label in wanted.items()]


def rows_of(buttons: list[Button], width: int) -> Keyboard:
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
