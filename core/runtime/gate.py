"""Letting events into the inbox, or not. Nothing of a stranger's is stored."""

import hmac
import logging
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from core.model import codes
from core.model.events import Event, Said
from core.model.outgoing import Outgoing
from core.model.user import User
from core.runtime.clock import steady
from core.runtime.pace import Pace, Rate
from core.store import access, inbox, outbox, users
from core.store.database import Tx
from core.wording import access as wording

log = logging.getLogger(__name__)

GUESS_MINUTES = 10
GUESSES = Rate(1 / (60 * GUESS_MINUTES), burst=5)


@dataclass(frozen=True)
class Refusal:
    text: str


class Gate:
    """`allowed` is a list of Telegram ids, the owner's first; or `*`; or None, for pairing alone."""

    def __init__(self, allowed: tuple[int, ...] | Literal["*"] | None, timezone: str) -> None:
        self._everyone = allowed == "*"
        self._listed = allowed if isinstance(allowed, tuple) else ()
        self._timezone = timezone
        self._pairing_code: str | None = None
        self._guesses: dict[int, Pace] = {}

    async def open(self, tx: Tx) -> str | None:
        """Settle who the owner is. Returns the pairing code, when the bot still needs one."""
        if self._listed:
            if not await access.make_owner(tx, self._listed[0], self._timezone):
                log.warning("the first allowed user is not the owner: `kept chat` has memories of its own")
        elif not await _is_paired(tx):
            self._pairing_code = codes.new_code()
        return self._pairing_code

    async def receive(
        self, tx: Tx, telegram_id: int, name: str, event: Event, now: datetime, *, key: str
    ) -> Refusal | None:
        """Put a private chat's event in the inbox, once for each key, if its sender is let in."""
        user = await users.by_telegram_id(tx, telegram_id)
        welcome = await self._is_welcome(tx, telegram_id, user)
        code = code_in(event)
        if code and (self._pairing_code or not welcome):
            outcome = await self._try_code(tx, code, telegram_id, name, now)
            if isinstance(outcome, User):
                user, welcome, event = outcome, True, Said(at=event.at, ref=event.ref, text="/start")
            elif not welcome:
                return outcome
        if not welcome:
            return Refusal(wording.STRANGER)
        user = user or await users.add(tx, self._timezone, telegram_id=telegram_id)
        await inbox.put(tx, user, event, now, key=key)
        return None

    async def _is_welcome(self, tx: Tx, telegram_id: int, user: User | None) -> bool:
        if self._everyone or telegram_id in self._listed or (user and user.is_owner):
            return True
        return await access.is_member(tx, telegram_id)

    async def _try_code(
        self, tx: Tx, code: str, telegram_id: int, name: str, now: datetime
    ) -> User | Refusal:
        if not self._may_guess(telegram_id):
            return Refusal(wording.too_many_guesses(GUESS_MINUTES))
        if self._pairing_code and hmac.compare_digest(code, self._pairing_code) and not await _is_paired(tx):
            owner = await access.make_owner(tx, telegram_id, self._timezone)
            user = owner or await self._enrol(tx, telegram_id)
            greeting = wording.PAIRED if owner else wording.TWO_HISTORIES
            await outbox.post(tx, Outgoing(user_id=user.id, text=greeting), now)
            return user
        if await access.redeem(tx, code, telegram_id, name, now):
            if owner := await users.owner(tx):
                await outbox.post(tx, Outgoing(user_id=owner.id, text=wording.joined(name)), now)
            return await self._enrol(tx, telegram_id)
        return Refusal(wording.WRONG_CODE if len(code) == codes.LENGTH else wording.STRANGER)

    def _may_guess(self, telegram_id: int) -> bool:
        now = steady()
        self._guesses = {id_: pace for id_, pace in self._guesses.items() if pace.full_at > now}
        pace = self._guesses.setdefault(telegram_id, Pace(GUESSES))
        if now < pace.free_at:
            return False
        pace.take(now)
        return True

    async def _enrol(self, tx: Tx, telegram_id: int) -> User:
        known = await users.by_telegram_id(tx, telegram_id)
        return known or await users.add(tx, self._timezone, telegram_id=telegram_id)


def code_in(event: Event) -> str | None:
    """What may be a pairing code or an invitation."""
    return codes.read_code(event.text) if isinstance(event, Said) else None


async def _is_paired(tx: Tx) -> bool:
    owner = await users.owner(tx)
    return owner is not None and owner.telegram_id is not None
