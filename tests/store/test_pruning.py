from collections import Counter
from datetime import timedelta

from core.store import messages
from tests.bench.life import BOOKKEEPING, Life, row_counts


async def test_months_of_use_prune_the_bookkeeping_and_keep_every_word(chat):
    life = Life(chat, messages_a_day=5)
    await life.move_in()
    await chat.say("房产证在保险柜最下层")
    for _ in range(5):
        await life.live(days=2)
        await chat.wait(days=25)
    assert life.notified

    counts = await row_counts(chat.db)
    assert counts["inbox"] == counts["outbox"] == counts["jobs"] == 0
    async with chat.db.read() as tx:
        for table, days in ("journal", 90), ("notices", 90), ("stash", 30):
            oldest = await tx.value(f"SELECT min(at) FROM {table}")
            assert oldest >= (chat.now - timedelta(days=days)).timestamp(), table
        dialogue = await messages.everything(tx, await chat.user_id())
    assert Counter(life.said) <= Counter(one.text for one in dialogue if one.from_user)
    assert "保险柜最下层" in (await chat.say("房产证在哪")).text


async def test_a_long_silence_leaves_no_bookkeeping_and_all_the_memories(chat):
    for text in "备用钥匙在鞋柜里", "十分钟后提醒我关火", "备用钥匙在哪":
        await chat.say(text)
    await chat.wait(hours=1)
    assert all((await row_counts(chat.db, ("inbox", "journal", "notices", "stash"))).values())
    before = await chat.memories()

    await chat.wait(days=500)
    assert await row_counts(chat.db) == dict.fromkeys(BOOKKEEPING, 0)
    assert await chat.memories() == before
    async with chat.db.read() as tx:
        dialogue = await messages.everything(tx, await chat.user_id())
    assert [one.text for one in dialogue] == ["备用钥匙在鞋柜里", "十分钟后提醒我关火", "备用钥匙在哪"]
