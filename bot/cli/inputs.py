"""Reading what commands are given."""

import json
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from zoneinfo import ZoneInfo

import typer

from core.model.errors import KeptError
from core.model.textfile import decode
from core.model.zones import zone_name

if TYPE_CHECKING:
    from bot.settings import Settings
    from core.model.user import User
    from core.store.database import Database

UserOption = Annotated[
    int | None,
    typer.Option("--user", metavar="ID", min=1, max=2**62, help="A Telegram id; by default the owner."),
]

SQLITE_HEADER = b"SQLite format 3\0"


def load_settings() -> "Settings":
    """Imported late, as it brings pydantic, which `--help` and work on a vault can do without."""
    from bot import settings

    return settings.load_settings()


def tell_if_new(folder: Path) -> None:
    """Run from another folder, a command misses `.env`, and would work on an empty database in silence."""
    from core.store.database import FILE_NAME

    if not (folder / FILE_NAME).exists():
        print(
            f"kept: starting a new database in {folder}. If yours is elsewhere, set KEPT_DATA_DIR.",
            file=sys.stderr,
        )


@asynccontextmanager
async def opened(telegram_id: int | None) -> AsyncIterator[tuple["Database", "User"]]:
    """The database and the user that `--user` names, without the rest of the assistant."""
    from core.store import users
    from core.store.database import Database

    settings = load_settings()
    tell_if_new(settings.data_dir)
    async with Database.open(settings.data_dir) as db:
        async with db.write() as tx:
            user = await users.chosen(tx, telegram_id, settings.timezone)
        yield db, user


def is_stream(path: Path) -> bool:
    """`-` stands for standard input or output."""
    return str(path) == "-"


def at_home(path: Path) -> Path:
    """A shell leaves the `~` in `--out=~/vault` as it is."""
    return Path.home().joinpath(*path.parts[1:]) if path.parts[:1] == ("~",) else path


def standard_input() -> str:
    return read_file(Path("-"))


def read_bytes(path: Path) -> bytes:
    """A file, or standard input for `-`."""
    if is_stream(path):
        return sys.stdin.buffer.read() if sys.stdin else b""
    try:
        return path.read_bytes()
    except OSError as error:
        raise KeptError(f"Cannot read {path}: {error.strerror}") from None


def read_file(path: Path) -> str:
    """A text file, or standard input for `-`."""
    data = read_bytes(path)
    try:
        return decode(data)
    except KeptError as error:
        raise KeptError(f"Cannot read {'standard input' if is_stream(path) else path}: {error}") from None


def json_lines(text: str) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object of a JSON Lines text, with its line's number from 1."""
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            raise KeptError(f"line {number}: not JSON ({error})") from None
        if not isinstance(row, dict):
            raise KeptError(f"line {number}: not a JSON object")
        yield number, row


def read_zone(text: str) -> ZoneInfo:
    if name := zone_name(text):
        return ZoneInfo(name)
    raise KeptError(f"{text!r} is not a time zone; use a name such as Asia/Shanghai.")


def read_moment(value: object, zone: ZoneInfo, name: str) -> datetime:
    """An ISO 8601 moment, on the wall clock of `zone` if it has no offset."""
    try:
        moment = datetime.fromisoformat(str(value))
    except ValueError:
        raise KeptError(f"{name} must be an ISO time such as 2026-03-11T10:00, not {value!r}") from None
    if not 1971 <= moment.year <= 2099:
        raise KeptError(f"{name} must lie between the years 1971 and 2099")
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
