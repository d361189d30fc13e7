import asyncio
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.app import open_app
from bot.settings import Settings
from core.model.errors import KeptError
from core.model.events import JobDone, Said
from core.runtime import scheduler
from core.runtime.pace import Limits, Rate
from core.runtime.workers import MAX_DEATHS
from core.store import health, jobs
from core.wording.general import SET_ASIDE


def intercept(live, before):
    """Have `before(event)` run ahead of each handling."""
    handle = live.assistant.handle

    async def intercepted(user_id, event, now, **options):
        await before(event)
        return await handle(user_id, event, now, **options)

    live.assistant.handle = intercepted


def count_tries(live):
    tries = []

    async def note(event):
        tries.append(event)

    intercept(live, note)
    return tries


async def test_a_users_events_keep_their_order_and_do_not_hold_up_others(live):
    release = asyncio.Event()

    async def stall(event):
        if "茶叶" in event.text:
            await release.wait()

    intercept(live, stall)
    async with live.running():
        await live.say("/help", user=2)
        await live.drained()
        await live.say("茶叶在餐边柜里")
        await live.say("印章在保险箱里")
        await live.say("梯子在阳台上", user=2)
        await live.heard("梯子", user=2)
        assert live.texts(1) == []
        release.set()
        await live.drained()
    assert ["茶叶" in text for text in live.texts()] == [True, False]


async def test_an_event_that_always_raises_is_set_aside_and_one_that_raised_once_is_not(live):
    failures = {"总是出错": 99, "偶尔出错": 1}

    async def fail(event):
        if failures[event.text]:
            failures[event.text] -= 1
            raise RuntimeError

    intercept(live, fail)
    await live.say("总是出错")
    await live.say("偶尔出错")
    async with live.running():
        await live.drained()
    assert [text == SET_ASIDE for text in live.texts()] == [True, False]


async def test_a_death_is_counted_in_advance_but_a_clean_stop_is_not_one(live):
    counted = []

    async def hang(event):
        counted.append(await live.value("SELECT attempts FROM inbox"))
        await asyncio.Event().wait()

    intercept(live, hang)
    await live.say("很慢的一条")
    async with live.running():
        assert await live.until(lambda: counted) == [1]
    assert await live.value("SELECT attempts FROM inbox") == 0


async def test_an_event_that_keeps_killing_the_process_is_set_aside_untried(live):
    tries = count_tries(live)
    await live.say("致命的一条")
    await live.sql(f"UPDATE inbox SET attempts = {MAX_DEATHS}")
    async with live.running():
        await live.drained()
    assert (tries, live.texts()) == ([], [SET_ASIDE])


async def test_a_job_that_keeps_killing_the_process_is_given_up(live):
    async def fatal(job, now):
        pytest.fail("it was run again")

    live.jobs["transcribe"] = fatal
    async with live.db.write() as tx:
        await jobs.add(tx, 1, "transcribe", {}, live.now)
        await jobs.add(tx, 1, "handled elsewhere", {}, live.now)
        await tx.run("UPDATE jobs SET deaths = ?", MAX_DEATHS)
    async with live.running():
        await live.heard("没转成文字")
    assert await live.value("SELECT group_concat(kind) FROM jobs") == "handled elsewhere"


async def test_a_job_whose_outcome_cannot_be_stored_is_given_up(live):
    async def unstorable(job, now):
        return JobDone(at=now, kind="transcribe", result={"what": object()})

    live.jobs["transcribe"] = unstorable
    async with live.db.write() as tx:
        await jobs.add(tx, 1, "transcribe", {}, live.now)
    async with live.running():
        assert await live.heard("没转成文字")


async def test_a_full_disk_delays_an_event_and_never_sets_it_aside(live):
    tries = count_tries(live)
    await live.say("储藏室里有" + "x" * 4000)
    await live.sql("PRAGMA max_page_count = 1")
    async with live.running():
        await live.until(lambda: len(tries) > 2 * MAX_DEATHS)
        assert live.texts() == []
        await live.sql("PRAGMA max_page_count = 100000")
        await live.drained()
    assert SET_ASIDE not in live.texts()
    assert (
        await live.value("SELECT count(*) FROM messages WHERE text LIKE '储藏室%' AND kind != 'reply'") == 1
    )


async def test_a_locked_database_delays_an_event_and_never_sets_it_aside(live):
    with closing(sqlite3.connect(live.db.path, isolation_level=None)) as other:
        tries = []

        async def lock(event):
            tries.append(event)
            if len(tries) == 1:
                other.execute("BEGIN IMMEDIATE")
            elif len(tries) == 2 * MAX_DEATHS:
                other.execute("ROLLBACK")

        async with live.running():
            await live.say("/help", user=2)
            await live.drained()
            intercept(live, lock)
            await live.say("针线盒在床头柜里")
            await live.drained()
    [reply] = live.texts()
    assert "针线盒" in reply


async def test_damage_stops_the_runtime_with_the_way_to_restore(live, tmp_path):
    async def read_rubbish(event):
        (tmp_path / "rubbish").write_bytes(b"not a database" * 100)
        with closing(sqlite3.connect(tmp_path / "rubbish")) as db:
            db.execute("SELECT * FROM sqlite_master")

    intercept(live, read_rubbish)
    await live.say("/list")
    with pytest.raises(KeptError, match="restore"):
        await live.runtime().run()
    assert await live.value("SELECT state FROM inbox") == "waiting"


async def test_the_clock_may_jump_either_way(live):
    start = live.now
    async with live.running():
        await live.say("下午两点提醒我取快递")
        await live.say("晚上八点提醒我练琴")
        await live.drained()
        live.now = start + timedelta(hours=5)
        await live.heard("取快递", kind="notification")

        live.now = start - timedelta(days=1)
        await live.say("/list")
        await live.drained()
        live.now = start + timedelta(hours=10)
        await live.heard("练琴", kind="notification")
        await live.drained()
    assert len(live.texts(kind="notification")) == 2
    async with live.db.read() as tx:
        lateness = (await health.status(tx, live.now)).lateness
    assert (lateness.count, lateness.mean_seconds, lateness.worst_seconds) == (2, 1800, 3600)


async def test_another_processs_write_is_noticed(live, tmp_path):
    async with live.running(), open_app(Settings(data_dir=tmp_path, overpass_url="off")) as other:
        earlier = live.now - timedelta(minutes=10)
        await other.assistant.handle(1, Said(at=earlier, text="五分钟后提醒我关窗"), earlier)
        assert await live.heard("关窗", kind="notification")


async def test_a_flood_is_slowed_with_one_word_of_it_and_nothing_is_lost(live):
    live.channel.limits = Limits(from_user=Rate(50, burst=3))
    for number in range(12):
        await live.say(f"第{number}箱书在车库")
    async with live.running():
        await live.drained()
    assert ["消息有点多" in text for text in live.texts()] == [True] + [False] * 12


async def test_a_flood_does_not_slow_others(live):
    live.channel.limits = Limits(from_user=Rate(0.001, burst=2))
    for _ in range(50):
        await live.say("/list")
    await live.say("梯子在阳台上", user=2)
    async with live.running():
        await live.heard("梯子", user=2)
        await live.until(lambda: len(live.texts()) == 3)
    assert await live.value("SELECT count(*) FROM inbox WHERE state = 'waiting'") == 48


async def test_tidying_comes_round_again_after_a_failure(live, monkeypatch):
    monkeypatch.setattr(scheduler, "FIRST_TIDY_SECONDS", 0)
    monkeypatch.setattr(scheduler, "TIDY_SECONDS", 0.01)
    rounds = []

    async def tidy(now):
        rounds.append(now)
        raise RuntimeError

    live.assistant.tidy = tidy
    async with live.running():
        assert await live.until(lambda: len(rounds) > 1)
