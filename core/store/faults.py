"""Telling the storage's faults from those of the work that met them."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from core.store import schema

_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


def is_passing(error: BaseException) -> bool:
    """A full disk, a locked database and the like: the same work will succeed later."""
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return _primary_code(error) in _PASSING


def is_damage(error: BaseException) -> bool:
    return _primary_code(error) in _DAMAGE


@contextmanager
def damage_explained(path: Path) -> Iterator[None]:
    """Turn the error of a damaged file into one that says how to restore it."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise schema.damaged(path, str(error)) from error
        raise


def _primary_code(error: BaseException) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF
