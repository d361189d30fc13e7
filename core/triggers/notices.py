"""Making a notification."""

from collections.abc import Sequence
from datetime import datetime

from core.model.memory import Memory
from core.model.outgoing import Button, Outgoing, Spot
from core.store import notices
from core.store.database import Tx
from core.wording import buttons
from core.wording.notices import headline


async def notify(
    tx: Tx,
    about: Sequence[Memory],
    now: datetime,
    cause: notices.Cause,
    *,
    text: str | None = None,
    due: datetime | None = None,
    spot: Spot | None = None,
) -> Outgoing:
    """One notification for some memories of one user, with working buttons. The caller posts it."""
    user_id, ids = about[0].user_id, [memory.id for memory in about]
    notice = notices.Notice(at=now, due=due or now, cause=cause, memory_ids=ids, spot=spot)
    number = await notices.add(tx, user_id, notice)
    verbs = {
        buttons.DONE: "done",
        buttons.LATER: "later",
        buttons.TOMORROW: "tomorrow",
        buttons.DETAILS: "details",
    }
    return Outgoing(
        user_id=user_id,
        kind="notification",
        text=text or headline(about),
        buttons=[[Button(label, f"{verb}:{number}") for label, verb in verbs.items()]],
        about=ids,
        due=notice.due,
    )
