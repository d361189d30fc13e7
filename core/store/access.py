"""Who may use the bot: the owner, and the people whom the owner has invited."""

from datetime import datetime

from core.model.user import User
from core.store import users
from core.store.database import Tx


async def invite(tx: Tx, code: str, now: datetime, until: datetime) -> None:
    await tx.run("DELETE FROM invitations WHERE expires_at <= ?", now)
    await tx.run("INSERT INTO invitations VALUES (?, ?)", code, until)


async def redeem(tx: Tx, code: str, telegram_id: int, name: str, now: datetime) -> bool:
    """Use up an invitation, if it is still good."""
    if not await tx.value("DELETE FROM invitations WHERE code = ? AND expires_at > ? RETURNING 1", code, now):
        return False
    await tx.run("INSERT OR REPLACE INTO members VALUES (?, ?)", telegram_id, name)
    return True


async def is_member(tx: Tx, telegram_id: int) -> bool:
    return bool(await tx.value("SELECT 1 FROM members WHERE telegram_id = ?", telegram_id))


async def members(tx: Tx) -> dict[int, str]:
    """Names, by Telegram id."""
    return {row[0]: row[1] for row in await tx.all("SELECT telegram_id, name FROM members ORDER BY name")}


async def remove_member(tx: Tx, telegram_id: int) -> str | None:
    """Their name, if they were one."""
    name: str | None = await tx.value("DELETE FROM members WHERE telegram_id = ? RETURNING name", telegram_id)
    return name


async def make_owner(tx: Tx, telegram_id: int, timezone: str) -> User | None:
    """Make a Telegram user the owner, with all that the owner has said in the terminal.

    None, and no change, when they already have memories of their own beside those.
    """
    owner, known = await users.owner(tx), await users.by_telegram_id(tx, telegram_id)
    if owner and owner.telegram_id is None:
        if not (known and await _has_memories(tx, known)):
            await tx.run("UPDATE users SET telegram_id = NULL WHERE telegram_id = ?", telegram_id)
            await tx.run("UPDATE users SET telegram_id = ? WHERE id = ?", telegram_id, owner.id)
            return await users.owner(tx)
        if await _has_memories(tx, owner):
            return None
    known = known or await users.add(tx, timezone, telegram_id=telegram_id)
    await tx.run("UPDATE users SET is_owner = 0 WHERE is_owner AND id != ?", known.id)
    await tx.run("UPDATE users SET is_owner = 1 WHERE NOT is_owner AND id = ?", known.id)
    return await users.owner(tx)


async def _has_memories(tx: Tx, user: User) -> bool:
    return bool(await tx.value("SELECT 1 FROM memories WHERE user_id = ? LIMIT 1", user.id))
