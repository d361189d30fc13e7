"""A tick with nothing due, among 1,000,000 armed triggers against 10,000."""

import asyncio
import tempfile
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median

from bot.app import open_app
from bot.settings import Settings
from core.model.events import Said
from tests.bench.figures import Figure, timed

NOW = datetime(2026, 3, 11, 2, tzinfo=UTC)
_EACH_USER = 100
_APART_SECONDS = 30


async def _arm(app, count):
    """One real reminder, copied for ever more users and ever later moments. None of them is fired."""
    await app.assistant.handle((await app.user()).id, Said(at=NOW, text="后天上午九点提醒我还书"), NOW)
    numbers = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ? - 1)"
    async with app.db.write() as tx:
        await tx.run(
            f"{numbers} INSERT INTO users (profile, next_digest_at) "
            "SELECT profile, next_digest_at FROM numbers, users WHERE id = 1",
            count // _EACH_USER,
        )
        own = {"user_id": f"1 + n / {_EACH_USER}", "next_fire_at": f"next_fire_at + n * {_APART_SECONDS}"}
        columns = [row["name"] for row in await tx.all("PRAGMA table_info(memories)") if not row["pk"]]
        await tx.run(
            f"{numbers} INSERT INTO memories ({', '.join(columns)}) "
            f"SELECT {', '.join(own.get(name, name) for name in columns)} "
            "FROM numbers, memories WHERE id = 1",
            count,
        )
        assert await tx.value("SELECT count(*) FROM memories WHERE next_fire_at IS NOT NULL") == count


async def _measure(counts, ticks):
    async with AsyncExitStack() as stack:
        runs = []
        for count in counts:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            settings = Settings(data_dir=folder, overpass_url=None)
            app = await stack.enter_async_context(open_app(settings, durable=False))
            await _arm(app, count)
            runs.append((app.assistant, []))
        for second in range(ticks):
            now = NOW + timedelta(seconds=second)
            for assistant, taken in runs:
                with timed(taken):
                    due, fired = await assistant.next_due(), await assistant.tick(now)
                assert due > now and not fired
    return [median(taken) for _, taken in runs]


def figures():
    medians = asyncio.run(_measure((1_000_000, 10_000), ticks=500))
    return [Figure("an idle tick, 1,000,000 armed triggers", *medians, "ms", 2, "against 10,000")]
