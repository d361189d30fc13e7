"""A calendar put straight into the store."""

from core.recall.calendar_import import read_calendar, store_calendar


async def import_calendar(tx, user, text, now):
    """Returns how many events were read, and why each of the others was not."""
    file = await read_calendar(text, user, now)
    await store_calendar(tx, user, file)
    return len(file.series), file.skipped
