import asyncio

from core.model.outgoing import Outgoing
from core.runtime.channel import TryLater, Undeliverable
from core.store import health, messages, outbox


async def post(live, *texts, user=1):
    async with live.db.write() as tx:
        for text in texts:
            await outbox.post(tx, Outgoing(user_id=user, text=text), live.now)


async def test_a_chat_keeps_its_order_through_an_outage(live):
    live.channel.faults[1] += [TryLater("down")] * 6
    await post(live, "一", "二", "三")
    async with live.running():
        await live.drained()
    assert live.texts() == ["一", "二", "三"]


async def test_one_chats_trouble_holds_no_other_and_shows_in_the_status(live):
    live.channel.faults[1].append(TryLater("busy", retry_after=3600))
    async with live.running():
        await post(live, "等着")
        await live.until(lambda: not live.channel.faults[1])
    async with live.db.read() as tx:
        status = await health.status(tx, live.now)
    faults = {service.name: service.fault for service in status.services}
    assert (status.queues.outbox, faults["sending"]) == (1, "busy")

    live.channel.faults[1].append(TryLater("busy", retry_after=3600))
    async with live.running():
        await post(live, "照常", user=2)
        await live.heard("照常", user=2)
    assert live.texts(1) == []


async def test_what_can_never_be_sent_is_dropped_and_the_rest_goes_on(live):
    live.channel.faults[1] += [Undeliverable("blocked"), *[RuntimeError("a bug")] * 3]
    await post(live, "拒收", "出错", "送到")
    async with live.running():
        await live.drained()
    assert live.texts() == ["送到"]


async def test_a_message_erased_while_queued_is_not_sent(live):
    live.channel.faults[1] += [TryLater("down")] * 10_000
    await post(live, "要删的", "留下的")
    async with live.running():
        await live.until(lambda: len(live.channel.faults[1]) < 10_000)
        async with live.db.write() as tx:
            await messages.delete(tx, 1, (await messages.everything(tx, 1))[0].id)
        tried = len(live.channel.faults[1])
        await live.until(lambda: len(live.channel.faults[1]) < tried)
        live.channel.faults[1].clear()
        await live.drained()
    assert live.texts() == ["留下的"]


async def test_messages_wait_for_a_user_to_be_paired(live):
    await live.sql("UPDATE users SET telegram_id = NULL WHERE id = 1")
    await post(live, "配对前的")
    await post(live, "别人的", user=2)
    async with live.running():
        await live.heard("别人的", user=2)
        await live.sql("UPDATE users SET telegram_id = 77 WHERE id = 1")
        await live.drained()
    assert live.texts(77) == ["配对前的"]


async def test_a_failure_midway_repeats_no_part(live):
    send, failures = live.channel.send, [TryLater("down")]

    async def fail_on_the_second(user, part):
        if part.text == "乙" and failures:
            raise failures.pop()
        return await send(user, part)

    live.channel.split = lambda message: [message.model_copy(update={"text": c}) for c in message.text]
    live.channel.send = fail_on_the_second
    await post(live, "甲乙丙")
    async with live.running():
        await live.drained()
    assert live.texts() == ["甲", "乙", "丙"]
    assert await live.value("SELECT ref FROM messages") == "m3"


async def test_a_stop_finishes_the_send_under_way(live):
    started = asyncio.Event()

    async def slow(user, part):
        started.set()
        await asyncio.sleep(0.05)

    live.channel.send = slow
    await post(live, "最后一条")
    async with live.running():
        await started.wait()
    assert await live.value("SELECT count(*) FROM outbox") == 0


async def test_a_reply_erased_while_it_waits_for_another_try_is_not_sent(live):
    async with live.running():
        await post(live, "先")
        await live.drained()
        live.channel.faults[1] += [TryLater("down")] * 10_000
        await post(live, "秘密")
        await live.until(lambda: len(live.channel.faults[1]) < 10_000)
        async with live.db.write() as tx:
            [secret] = await messages.latest(tx, 1, 1)
            await messages.delete(tx, 1, secret.id)
        tried = len(live.channel.faults[1])
        await post(live, "后")
        await live.until(lambda: len(live.channel.faults[1]) < tried)
        live.channel.faults[1].clear()
        await live.drained()
    assert live.texts() == ["先", "后"]
