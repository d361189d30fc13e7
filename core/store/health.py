"""How the installation is doing. These figures are about no one user."""

from datetime import datetime, timedelta

from core.model.status import Lateness, Queues, ServiceState, Status
from core.store.database import Tx, moment

_HOURS_KEPT = 24


async def set_service(tx: Tx, name: str, fault: str | None, now: datetime) -> None:
    await tx.run("INSERT OR REPLACE INTO services VALUES (?, ?, ?)", name, fault, now)


async def note_delivery(tx: Tx, due: datetime, now: datetime) -> None:
    """Count a reminder's lateness in its hour's row. The rows are reused each day."""
    hour = int(now.timestamp() // 3600)
    await tx.run(
        "INSERT INTO lateness VALUES (?1, ?2, 1, ?3, ?3) ON CONFLICT (slot) DO UPDATE SET hour = ?2, "
        "count = 1 + count * (hour = ?2), total = ?3 + total * (hour = ?2), "
        "worst = max(?3, worst * (hour = ?2))",
        hour % _HOURS_KEPT,
        hour,
        max(0.0, (now - due).total_seconds()),
    )


async def status(tx: Tx, now: datetime) -> Status:
    [queues] = await tx.all(
        "SELECT (SELECT count(*) FROM inbox WHERE state = 'waiting'),"
        " (SELECT count(*) FROM inbox WHERE state = 'set_aside'),"
        " (SELECT count(*) FROM outbox), (SELECT count(*) FROM jobs),"
        " (SELECT count(*) FROM memories WHERE next_fire_at IS NOT NULL),"
        " (SELECT count(*) FROM memories WHERE next_fire_at < ?)",
        now - timedelta(minutes=1),
    )
    [lateness] = await tx.all(
        "SELECT ifnull(sum(count), 0), ifnull(sum(total) / sum(count), 0), ifnull(max(worst), 0) "
        "FROM lateness WHERE hour > ?",
        int(now.timestamp() // 3600) - _HOURS_KEPT,
    )
    services = await tx.all("SELECT * FROM services ORDER BY name")
    return Status(
        users=await tx.value("SELECT count(*) FROM users"),
        database_bytes=await tx.value(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        ),
        queues=Queues(*queues),
        lateness=Lateness(*lateness),
        services=[ServiceState(row["name"], row["fault"], moment(row["since"])) for row in services],
    )
