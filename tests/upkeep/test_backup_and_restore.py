import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from core.model.errors import KeptError
from core.store import backups, schema
from tests.api.serving import serving
from tests.standins.bot_process import BotProcess
from tests.standins.telegram import BotApi
from tests.upkeep.files import DAMAGE, make_newer, query, spoil_page

NOW = datetime(2026, 3, 11, 2, tzinfo=UTC)
WEEK = timedelta(days=7)


def summaries(kept):
    return " ".join(memory["summary"] for memory in kept("export").json["memories"])


def names(database):
    return sorted(file.name for file in backups.folder(database).iterdir())


def test_a_backup_under_writes_holds_whole_transactions(kept, database):
    stop, writing = threading.Event(), threading.Event()

    def write():
        with closing(sqlite3.connect(database)) as db:
            while not stop.wait(0.001):
                with db:
                    for _ in range(10):
                        db.execute("INSERT INTO stash (user_id, at, value) VALUES (1, -1, zeroblob(500))")
                writing.set()

    writer = threading.Thread(target=write)
    writer.start()
    counts = []
    try:
        for _ in range(5):
            writing.clear()
            assert writing.wait(30)
            assert kept("backup", "副本 #1?/copy.db").code == 0
            assert query("副本 #1?/copy.db", "PRAGMA integrity_check") == [("ok",)]
            counts += query("副本 #1?/copy.db", "SELECT count(*) FROM stash WHERE at = -1")[0]
    finally:
        stop.set()
        writer.join()
    assert all(count and count % 10 == 0 for count in counts)
    assert counts[0] < counts[-1]
    assert [file.name for file in Path("副本 #1?").iterdir()] == ["copy.db"]


def test_a_backup_overwrites_nothing_but_a_backup(kept, database):
    Path("letter.txt").write_text("keep me")
    shutil.copy(database, "another-live.db")
    for target in (
        "letter.txt",
        "letter.txt/x",
        "another-live.db",
        database,
        f"{database}-wal",
        database.parent,
    ):
        assert kept("backup", target).code == 2
    assert Path("letter.txt").read_text() == "keep me"
    assert "剪刀" in summaries(kept)


def test_a_backup_of_nothing_is_refused(kept, tmp_path):
    assert "no database" in kept("backup", "copy.db").err
    assert list(tmp_path.iterdir()) == []


def test_a_restore_after_a_crash_keeps_the_old_log_out_and_the_old_data_aside(kept, database):
    kept("backup", "副本 #1?.db")
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None);"
        "db.execute(\"UPDATE memories SET body = replace(body, '剪刀', '胶水')\"); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, database], check=True)
    assert Path(f"{database}-wal").stat().st_size

    restored = kept("restore", "副本 #1?.db")
    assert restored.code == 0
    assert list(database.parent.glob("kept.db*")) == [database]
    assert "剪刀" in summaries(kept)

    [aside] = backups.folder(database).glob("replaced-*.db")
    assert str(aside) in restored.err
    assert kept("restore", aside).code == 0
    assert "胶水" in summaries(kept)


def test_a_restore_onto_a_new_machine(kept, database, tmp_path):
    kept("backup", "copy.db")
    assert kept("restore", "copy.db", data=tmp_path / "new" / "home").code == 0
    assert "剪刀" in summaries(kept)


@pytest.mark.parametrize("spoil", DAMAGE)
def test_a_corrupt_database_is_refused_untouched_with_the_way_to_restore(kept, database, spoil):
    kept("backup", "copy.db")
    spoil(database)
    spoilt, good = database.read_bytes(), Path("copy.db").read_bytes()
    for command in ("export",), ("backup", "copy.db"):
        ran = kept(*command)
        assert (ran.code, "kept restore" in ran.err) == (2, True)
    assert (database.read_bytes(), Path("copy.db").read_bytes()) == (spoilt, good)

    assert kept("restore", "copy.db").code == 0
    assert "剪刀" in summaries(kept)
    assert [file.read_bytes() for file in backups.folder(database).glob("replaced-*.db")] == [spoilt]


@pytest.mark.parametrize(
    "spoil",
    [
        *DAMAGE,
        make_newer,
        Path.unlink,
        lambda file: file.write_bytes(b""),
        lambda file: query(file, "DROP TABLE outbox"),
    ],
)
def test_a_bad_backup_is_not_restored(kept, database, spoil):
    kept("backup", "copy.db")
    spoil(Path("copy.db"))
    before = database.read_bytes()
    ran = kept("restore", "copy.db")
    assert (ran.code, "copy.db" in ran.err) == (2, True)
    assert database.read_bytes() == before
    assert not backups.folder(database).exists()


def test_a_newer_format_is_refused_untouched(kept, database):
    make_newer(database)
    before = database.read_bytes()
    ran = kept("export")
    assert (ran.code, "Upgrade Kept" in ran.err) == (2, True)
    assert database.read_bytes() == before


def test_a_migration_is_preceded_by_a_backup(kept, database, monkeypatch):
    scripts = schema.migrations()
    old = max(scripts)
    monkeypatch.setattr(schema, "migrations", lambda: scripts | {old + 1: "CREATE TABLE later (x);\n"})
    assert "剪刀" in summaries(kept)
    [copy] = backups.folder(database).iterdir()
    assert [query(file, "PRAGMA user_version") for file in (copy, database)] == [[(old,)], [(old + 1,)]]
    assert copy.stat().st_mode & 0o077 == 0

    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    assert kept("restore", copy).code == 0
    assert "剪刀" in summaries(kept)


def test_a_restore_is_refused_while_only_the_api_runs(kept, database, tmp_path):
    kept("backup", "copy.db")
    with serving(tmp_path):
        ran = kept("restore", "copy.db")
    assert (ran.code, "kept serve" in ran.err) == (2, True)
    assert names(database) == []


def test_the_running_bot_backs_up_is_healthy_and_keeps_its_files_private(kept, database, tmp_path):
    assert (kept("health").code, "not running" in kept("health").out) == (1, True)
    umask = os.umask(0)
    try:
        kept("backup", database.parent / "by-hand.db")
        kept("restore", database.parent / "by-hand.db")
        with BotApi() as api, BotProcess(api, tmp_path) as bot:
            bot.start(KEPT_ALLOWED_USERS="1")
            assert any("每日备份：正常" in api.ask(1, "/status").text for _ in range(20))
            assert kept("health").code == 0
            daily = backups.newest_daily(database)
            assert "already running" in kept("restore", daily).err
            modes = {file.name: file.stat().st_mode for file in (bot.data, *bot.data.rglob("*"))}
    finally:
        os.umask(umask)
    assert {"kept.db", "kept.db-wal", "kept.db-shm", "kept.lock", "backups", daily.name} <= modes.keys()
    assert [name for name, mode in modes.items() if mode & 0o077] == []
    assert query(daily, "SELECT count(*) FROM memories") == [(1,)]


def test_rotation_goes_by_age_and_takes_every_copy_of_kepts_own(database):
    backups.keep_daily(database, NOW, WEEK)
    folder = backups.folder(database)
    for name in "before-format-2.db", "replaced-1.db", "replaced-1.db-wal", "daily-x.db.partial", "mine.db":
        (folder / name).touch()
        os.utime(folder / name, (NOW.timestamp(),) * 2)
    for hours in 0, 5:
        backups.keep_daily(database, NOW + timedelta(days=6, hours=hours), WEEK)
    assert len(names(database)) == 7
    backups.keep_daily(database, NOW + WEEK + timedelta(minutes=1), WEEK)
    assert names(database) == ["daily-2026-03-17.db", "daily-2026-03-18.db", "mine.db"]


def test_a_copy_dated_by_a_wrong_clock_does_not_stay(database):
    backups.keep_daily(database, NOW.replace(year=2036), WEEK)
    backups.keep_daily(database, NOW, WEEK)
    assert names(database) == ["daily-2026-03-11.db"]


def test_the_last_sound_copy_outlives_a_damaged_database(database):
    for day in range(2):
        backups.keep_daily(database, NOW + timedelta(days=day), WEEK)
    spoil_page(database)
    with pytest.raises(KeptError, match="damaged"):
        backups.keep_daily(database, NOW + 4 * WEEK, WEEK)
    assert names(database) == ["daily-2026-03-12.db"]


def test_a_database_cut_to_nothing_is_not_taken_for_a_new_one(kept, database):
    daily = backups.folder(database) / "daily-2026-03-11.db"
    kept("backup", daily)
    database.write_bytes(b"")
    assert "kept restore" in kept("export").err
    assert "kept restore" in kept("doctor").out
    assert kept("restore", daily).code == 0
    assert "剪刀" in summaries(kept)
