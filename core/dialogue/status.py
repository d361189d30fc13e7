"""The owner's commands: /status and /invite."""

from datetime import timedelta

from core.dialogue.turn import Turn
from core.model.codes import new_code
from core.model.outgoing import Button
from core.store import access, health
from core.wording import access as wording
from core.wording import service

INVITATION_DAYS = 7
MEMBERS_SHOWN = 30


async def show_status(turn: Turn, argument: str) -> None:
    if _from_owner(turn):
        turn.reply(service.status(await health.status(turn.tx, turn.now), turn.user.zone))


async def invite(turn: Turn, argument: str) -> None:
    """A new code, with a button to remove each person who has been invited before."""
    if not _from_owner(turn):
        return
    code = new_code()
    await access.invite(turn.tx, code, turn.now, turn.now + timedelta(days=INVITATION_DAYS))
    members = list((await access.members(turn.tx)).items())[:MEMBERS_SHOWN]
    buttons = [[Button(wording.remove(name), f"uninvite:{id_}")] for id_, name in members]
    turn.reply(wording.invitation(code, INVITATION_DAYS), buttons)


async def uninvite(turn: Turn, *args: str) -> None:
    [telegram_id] = args
    if _from_owner(turn):
        name = await access.remove_member(turn.tx, int(telegram_id))
        turn.reply(wording.NOT_A_MEMBER if name is None else wording.removed(name))


def _from_owner(turn: Turn) -> bool:
    if not turn.user.is_owner:
        turn.reply(wording.OWNER_ONLY)
    return turn.user.is_owner
