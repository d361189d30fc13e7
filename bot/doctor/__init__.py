"""`kept doctor`: what is wrong with an installation, and how to mend it. It repairs nothing."""

from collections.abc import AsyncIterator

from bot.doctor.finding import Finding
from bot.doctor.local import check_backups, check_database, check_modes, check_settings
from bot.doctor.services import check_services
from bot.settings import load_settings
from core.model.errors import KeptError


async def examine() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except KeptError as error:
        remedy = "Correct it in the environment or in .env. The other checks need valid settings."
        yield Finding("FAULT", "Settings", str(error), remedy)
        return
    for check in check_settings, check_database, check_modes, check_backups:
        try:
            for finding in check(settings):
                yield finding
        except OSError as error:
            remedy = "Run this as the user that Kept runs as, who must own the data folder and all in it."
            yield Finding("FAULT", "Files", f"cannot read {error.filename} ({error.strerror})", remedy)
            break
    async for finding in check_services(settings):
        yield finding
