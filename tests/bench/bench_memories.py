"""Saving and answering for a user with 10,000 memories, against one with 1,000.

Both have talked for the same two years, so the larger has ten times as much of everything: open tasks,
things to buy, people to meet, appointments ahead, and sentences said before.
"""

import asyncio
import random
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack
from datetime import datetime, timedelta
from pathlib import Path
from statistics import mean, median
from zoneinfo import ZoneInfo

from bot.app import open_app
from bot.settings import Settings
from core.extraction import extract
from core.model.events import Said
from core.model.extraction import Content
from core.model.memory import Memory
from core.store import memories, messages
from core.triggers.firing import arm
from core.triggers.people import link_meetings
from tests.bench.figures import Figure, timed
from tests.bench.sayings import fill, statement

NOW = datetime(2026, 3, 11, 10, tzinfo=ZoneInfo("Asia/Shanghai"))
_SPAN = timedelta(days=730)
_LEFT_OPEN = 0.4
_UNUSUAL = "古筝 滑板 鱼竿 烤箱 吉他 缝纫机 投影仪 望远镜 加湿器 跑步机 打印机 电饭煲 洗碗机 显微镜 手风琴"
"""One for each round. No earlier memory has these words, so a request about one has a single target."""

SAVING = {
    "a reminder": "后天{hour}提醒我修{unusual}",
    "moving it": "修{unusual}改到下周二上午十一点",
    "finishing it": "{unusual}修好了",
    "a reminder said before": "{day}{hour}提醒我取快递",
    "an appointment": "{day}{hour}和{person}吃饭",
    "moving the last thing": "推迟一小时",
    "cancelling by time": "把明天下午三点的取消",
    "a purchase": "{goods}用完了",
    "finishing one of many": "{goods}买好了",
    "a person trigger": "下次见到{person}记得把{thing}还给他",
    "a cycle": "{cycle}提醒我{habit}",
    "a new fact": "{unusual}放在{spot}",
    "a changed fact": "{sort}{thing}放在{spot}",
    "an event": "今天和{person}去吃了{dish}，花了{3}块",
}
ANSWERING = {
    "a rare thing": "{unusual}在哪",
    "a common thing": "{thing}放哪了",
    "a number": "{person}的电话是多少",
    "a person": "{kin}喜欢吃什么",
    "an absent thing": "潜水证放在哪里了",
    "an absent attribute": "{person}的车牌号是多少",
    "tomorrow": "明天有什么安排",
    "last week": "上周我都做了什么",
    "the last time": "上次吃{dish}是什么时候",
    "the shopping list": "还有什么要买的",
}


def _as_of_now(draft, user_id, said_at, chance):
    """The memory as time has left it: past reminders have fired, and some were never ticked off."""
    cycle = any(trigger.type == "periodic" for trigger in draft.triggers)
    memory = Memory(
        **{name: getattr(draft, name) for name in Content.model_fields},
        user_id=user_id,
        status="kept" if draft.type == "knowledge" and not draft.triggers else "open",
        said_at=said_at,
        created_at=said_at,
        triggers=arm(draft.triggers, NOW if cycle else said_at),
    )
    for trigger in memory.triggers:
        if trigger.fire_at and trigger.fire_at <= NOW:
            trigger.fire_at, trigger.fired_at = None, trigger.fire_at
    over = memory.status == "open" and not memory.next_fire_at
    if over and (memory.kind == "appointment" or chance.random() > _LEFT_OPEN):
        memory.status, memory.closed_at = "done", min(NOW, memory.event_time or said_at + timedelta(days=1))
    return memory


async def fill_store(app, count):
    user, chance, stored = await app.user(), random.Random(2), 0
    async with app.db.write() as tx:
        while stored < count:
            text, said_at = statement(chance), NOW - _SPAN * (1 - stored / count)
            made = [_as_of_now(draft, user.id, said_at, chance) for draft in extract(text, said_at).memories]
            for memory in made:
                await memories.save(tx, memory)
            for kind, words in ("statement", text), ("reply", f"记下了：{text}"):
                await messages.add(tx, user.id, kind, words, said_at, about=[memory.id for memory in made])
            stored += len(made)
        await link_meetings(tx, user, NOW)
    return user.id


async def talk(runs):
    """Each kind of message, said to the stores in turn. Returns each store's milliseconds by kind."""
    chance, now, taken = random.Random(3), NOW, [defaultdict(list) for _ in runs]
    turns = list(zip(runs, taken, strict=True))
    for unusual in _UNUSUAL.split():
        # The first to hear a text fills the caches for the other.
        turns.reverse()
        for kind, pattern in (SAVING | ANSWERING).items():
            now += timedelta(seconds=5)
            said = Said(at=now, text=fill(pattern, chance, {"unusual": unusual}))
            for (app, user_id), times in turns:
                with timed(times[kind]):
                    [reply, *_] = await app.assistant.handle(user_id, said, now)
                assert "{unusual}" not in pattern or unusual in reply.text, (said.text, reply.text)
    return taken


async def measure(counts=(10_000, 1000)):
    async with AsyncExitStack() as stack:
        runs = []
        for count in counts:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            settings = Settings(data_dir=folder, overpass_url=None)
            app = await stack.enter_async_context(open_app(settings, durable=False))
            runs.append((app, await fill_store(app, count)))
        return [{kind: median(times) for kind, times in taken.items()} for taken in await talk(runs)]


def figures():
    many, few = asyncio.run(measure())

    def figure(name, kinds, at_most):
        worst = max(kinds, key=lambda kind: many[kind] / few[kind])
        note = f"against 1,000; steepest: {worst}, {many[worst]:.1f} ms, {many[worst] / few[worst]:.1f}×"
        means = (mean(medians[kind] for kind in kinds) for medians in (many, few))
        return Figure(f"{name}, 10,000 memories", *means, "ms", at_most, note)

    return [figure("saving", SAVING, 2), figure("answering", ANSWERING, 3)]
