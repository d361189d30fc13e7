"""Reading and spoiling database files."""

import sqlite3
from contextlib import closing


def query(file, sql):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        return db.execute(sql).fetchall()


def spoil_header(file):
    file.write_bytes(b"\x5a" * 100 + file.read_bytes()[100:])


def spoil_page(file):
    """The file still opens; the damage shows when memories are read."""
    [(page,)] = query(file, "SELECT rootpage FROM sqlite_master WHERE name = 'memories'")
    [(size,)] = query(file, "PRAGMA page_size")
    with file.open("r+b") as target:
        target.seek((page - 1) * size)
        target.write(b"\x5a" * size)


def cut_short(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def make_newer(file):
    query(file, "PRAGMA user_version = 9999")


DAMAGE = (spoil_header, spoil_page, cut_short)
