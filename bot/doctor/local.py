"""The checks that stay on this machine: settings, the database, file modes and backups."""

import os
import shlex
import shutil
import sqlite3
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from bot.doctor.finding import Finding
from bot.settings import ENV_FILE, PREFIX, Settings, given_values
from core.model.errors import KeptError
from core.runtime.clock import system_clock
from core.store import backups, inspection, schema
from core.store.database import FILE_NAME

_MB = 2**20
_SPARE_BYTES = 20 * _MB
_STALE_DAYS = 2


def check_settings(settings: Settings) -> Iterator[Finding]:
    yield Finding("ok", "Settings", f"valid; new users are in {settings.timezone}")
    given = given_values()
    for name in sorted(given.keys() - Settings.model_fields.keys()):
        close = get_close_matches(name, Settings.model_fields, n=1)
        remedy = f"Did you mean {PREFIX}{close[0].upper()}?" if close else "Remove it."
        yield Finding("note", "Settings", f"{PREFIX}{name.upper()} is not a setting, and is ignored", remedy)
    for misnamed in f"{ENV_FILE}.txt", "env", "env.txt":
        if Path(misnamed).is_file() and not ENV_FILE.exists():
            yield Finding("note", "Settings", f"{misnamed} is not read", f"Rename it to {ENV_FILE}.")
    for service in "llm", "stt", "embedding":
        if given.keys() & {f"{service}_base_url", f"{service}_api_key"} and f"{service}_model" not in given:
            remedy = f"Set {PREFIX}{service.upper()}_MODEL."
            yield Finding("note", "Settings", "an address or key is unused, since no model is named", remedy)
    if settings.allowed_users == "*":
        remedy = "Unless that is meant, list ids in KEPT_ALLOWED_USERS, or unset it and use /invite."
        yield Finding("note", "Settings", "anyone on Telegram may use this bot", remedy)
    if any(name.endswith(("_token", "_key")) for name in given) and _is_exposed(ENV_FILE):
        yield Finding("note", "Settings", f"others can read {ENV_FILE}", f"chmod 600 {ENV_FILE}")


def check_database(settings: Settings) -> Iterator[Finding]:
    path = settings.data_dir.absolute() / FILE_NAME
    nearest = next(place for place in (path, *path.parents) if os.path.lexists(place))
    if not os.access(nearest, os.W_OK) or not (nearest == path or nearest.is_dir()):
        remedy = "Run Kept as the user who owns it, or set KEPT_DATA_DIR to a folder that it can write to."
        yield Finding("FAULT", "Database", f"cannot write to {nearest}", remedy)
        return
    size = path.stat().st_size if nearest == path else 0
    yield _look_into(path, size) if nearest == path else Finding("ok", "Database", f"{path} will be created")
    if (free := shutil.disk_usage(nearest).free) < size + _SPARE_BYTES:
        remedy = "Free some space: a backup needs as much as the database."
        yield Finding("FAULT", "Disk", f"only {free / _MB:.0f} MB are free", remedy)


def _look_into(path: Path, size: int) -> Finding:
    if not size and backups.newest_daily(path):
        return Finding("FAULT", "Database", str(schema.damaged(path, "it is empty")))
    try:
        with inspection.reading_live(path) as db:
            inspection.verify(db)
            count, older = inspection.count_memories(db), inspection.format_of(db) < max(schema.migrations())
    except KeptError as error:
        return Finding("FAULT", "Database", str(error))
    except sqlite3.Error as error:
        remedy = "Close any other program that has it open, and check the disk and the folder's permissions."
        return Finding("FAULT", "Database", f"cannot read {path} ({error})", remedy)
    upgrade = "; the next start backs it up and upgrades its format" if older else ""
    return Finding("ok", "Database", f"{path} is sound ({count} memories, {size / _MB:.1f} MB){upgrade}")


def check_modes(settings: Settings) -> Iterator[Finding]:
    if os.name == "nt" or not settings.data_dir.is_dir():
        return
    ours = [*settings.data_dir.glob("kept.*"), *backups.folder(settings.data_dir / FILE_NAME).glob("*")]
    if exposed := sorted(str(file) for file in ours if _is_exposed(file)):
        yield Finding("FAULT", "File modes", "others can open data files", f"chmod 600 {shlex.join(exposed)}")
    else:
        yield Finding("ok", "File modes", "only their owner can read the data files")


def _is_exposed(file: Path) -> bool:
    return os.name != "nt" and file.is_file() and bool(file.stat().st_mode & 0o077)


def check_backups(settings: Settings) -> Iterator[Finding]:
    if not settings.backup_days:
        yield Finding("off", "Backups", "KEPT_BACKUP_DAYS is 0")
    elif not (newest := backups.newest_daily(settings.data_dir / FILE_NAME)):
        yield Finding("note", "Backups", "none yet; the running bot makes one a day")
    elif (days := int((system_clock().timestamp() - newest.stat().st_mtime) // 86_400)) >= _STALE_DAYS:
        remedy = "If Kept has been running meanwhile, /status names the cause."
        yield Finding("note", "Backups", f"the newest, {newest}, is {days} days old", remedy)
    else:
        yield Finding("ok", "Backups", f"the newest is {newest}")
