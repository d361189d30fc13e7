"""A simulated year of one heavy user: the process, and the bookkeeping in its database, must stay level."""

import asyncio
import tempfile
from pathlib import Path

from bot.settings import Settings
from tests.bench.figures import Figure, resident_mib
from tests.bench.life import BOOKKEEPING, Life, row_counts
from tests.chatting import Chat

_QUARTER_DAYS = 92
"""No bookkeeping is kept for longer than this."""


async def _live(folder):
    chat, quarters = Chat(Settings(data_dir=folder, overpass_url=None)), []
    await chat.start()
    try:
        life = Life(chat, messages_a_day=20)
        await life.move_in()
        for _ in range(4):
            await life.live(_QUARTER_DAYS)
            await chat.db.flush_log()
            sizes = {"resident": resident_mib(), "file": chat.db.path.stat().st_size / 2**20}
            async with chat.db.read() as tx:
                ever = dict(await tx.all("SELECT name, seq FROM sqlite_sequence"))
            quarters.append(sizes | await row_counts(chat.db, (*BOOKKEEPING, "memories")) | {"ever": ever})
    finally:
        await chat.stop()
    return life, quarters


def figures():
    with tempfile.TemporaryDirectory() as folder:
        life, quarters = asyncio.run(_live(Path(folder)))

    def by_quarter(name):
        return " / ".join(f"{quarter[name]:,.0f}" for quarter in quarters)

    resident = [quarter["resident"] for quarter in quarters]
    *_, third, last = quarters
    written = {table: last["ever"].get(table, 0) - third["ever"].get(table, 0) for table in BOOKKEEPING}
    fullest = max(BOOKKEEPING, key=lambda table: last[table] / max(written[table], 1))
    lived = (
        f"against the first quarter; by quarter {by_quarter('resident')} MiB; "
        f"{len(life.said):,} messages, {life.notified:,} notifications"
    )
    held = "; ".join(f"{table} {by_quarter(table)}" for table in (*BOOKKEEPING, "memories"))
    pruned = f"{fullest}, against its rows of the last quarter; {held}; file {by_quarter('file')} MiB"
    return [
        Figure("resident memory after a year", resident[3], resident[0], "MiB", 1.1, lived),
        Figure("fullest bookkeeping table after a year", last[fullest], written[fullest], "rows", 1, pruned),
    ]
