"""Each field of a plan changes the answer."""

from datetime import timedelta

import pytest

from core.model.extraction import Fact
from core.model.memory import Memory
from core.model.plan import ContextPlan
from core.planning.router import route
from core.recall import Recall
from core.store import memories, messages, users
from tests.chatting import START as NOW

DAY = timedelta(days=1)
THINGS = [
    (
        "给老王回电话",
        "action",
        "task",
        "open",
        {"event_time": NOW + 2 * DAY, "people": ["老王"], "importance": 0.9},
    ),
    ("交房租", "action", "deadline", "open", {"event_time": NOW + DAY, "said_at": NOW - 9 * DAY}),
    ("项目评审", "action", "appointment", "open", {"event_time": NOW + 3 * DAY}),
    ("修台灯", "action", "task", "done", {"closed_at": NOW - DAY}),
    ("做了手术", "knowledge", "event", "kept", {"event_time": NOW - DAY, "importance": 0.9}),
    ("看了画展", "knowledge", "event", "kept", {"event_time": NOW - 2 * DAY, "created_at": NOW - DAY}),
    ("不搬家了", "knowledge", "decision", "kept", {}),
    ("李大夫周四坐诊", "knowledge", "fact", "kept", {}),
    (
        "对花生过敏",
        "knowledge",
        "fact",
        "kept",
        {"facts": [Fact(subject="我", attribute="过敏", value="花生")]},
    ),
    ("养了只猫", "knowledge", "fact", "kept", {}),
]


@pytest.fixture
async def ask(chat):
    """Asks with the router's plan, changed at each `path.to.field`; gives the whole answer as text."""
    user_id = await chat.user_id()
    async with chat.db.write() as tx:
        for summary, type_, kind, status, more in THINGS:
            times = {"said_at": NOW - 2 * DAY, "created_at": NOW - 2 * DAY}
            memory = Memory(
                user_id=user_id,
                summary=summary,
                display=summary,
                type=type_,
                kind=kind,
                status=status,
                **times | more,
            )
            await memories.save(tx, memory)
            await messages.add(
                tx, user_id, "statement", f"记一下{summary}", memory.said_at, about=[memory.id]
            )
        await messages.add(tx, user_id, "statement", "印章在柜顶", NOW - DAY)
        await messages.add(tx, user_id, "notification", "该浇花了", NOW - DAY)
        user = await users.get(tx, user_id)

    async def answer(question, changes=None):
        plan = route(question, NOW, forced=True).as_json()
        for path, value in (changes or {}).items():
            *parents, name = path.split(".")
            part = plan[parents[0]] if parents else plan
            for one in part if isinstance(part, list) else [part]:
                one[name] = value
        found = await Recall().answer(chat.db, user, question, ContextPlan.model_validate(plan), NOW)
        return found and "\n".join([found.heading, *(f"{line.group} {line.text}" for line in found.lines)])

    return answer


def span(first, last):
    return {"start": (NOW + first * DAY).isoformat(), "end": (NOW + last * DAY).isoformat()}


def only(target):
    return {"targets": [{"type": target, "weight": 1}]}


PLANS, DONE, SAID = "这周有什么安排", "这周做了什么", "前天说了什么"


@pytest.mark.parametrize(
    ("question", "changes", "goes", "stays"),
    [
        (PLANS, {"time.event_range": span(1.5, 5)}, "房租", "评审"),
        (PLANS, {"time.mention_range": span(-3, 0)}, "房租", "评审"),
        (SAID, {"time.mention_range": span(-1.5, 0)}, "手术", "印章"),
        (PLANS, {"time.relative_label": None}, "这周", "评审"),
        (PLANS, {"temporal_mode": "DUE_IN"}, "评审", "房租"),
        (
            "前天记了什么",
            {"temporal_mode": "MENTIONED_IN", "time.mention_range": span(-10, -8)},
            "评审",
            "房租",
        ),
        (PLANS, only("schedule"), "房租", "评审"),
        (PLANS, only("todo") | {"targets.weight": 0}, "房租", "没找到"),
        (PLANS, only("commitment"), "房租", "老王"),
        (PLANS, only("calendar_event"), "评审", "没找到"),
        (DONE, only("event"), "搬家", "台灯"),
        (DONE, only("decision"), "台灯", "搬家"),
        (DONE, only("important_event"), "画展", "手术"),
        ("印章在哪", {"sources.meinput": 0}, "柜顶", "没找到"),
        (PLANS, {"sources.calendar": 0}, "评审", "没找到"),
        (DONE, {"sources.memory_v2": 0}, "手术", "没找到"),
        ("昨天提醒了我什么", {"sources.chat": 0}, "浇花", "没找到"),
        ("印章在哪", {"retrievals.source": "memory_v2"}, "柜顶", "没找到"),
        ("印章在哪", {"retrievals.weight": 0.2}, "柜顶", "没找到"),
        ("印章在哪", {"retrievals.skip_below": 0.95}, "柜顶", "没找到"),
        (SAID, {"retrievals.query_type": "important_mentions"}, "画展", "手术"),
        (SAID, {"retrievals.query_type": "commitments_and_decisions"}, "画展", "搬家"),
        (SAID, {"retrievals.query_type": "events"}, "老王", "画展"),
        (PLANS, {"filters.importance_min": 0.8}, "房租", "老王"),
        (SAID, {"filters.status": "unresolved"}, "台灯", "评审"),
        (SAID, {"filters.status": "completed"}, "评审", "台灯"),
        (SAID, {"filters.status": "planned"}, "手术", "评审"),
        (PLANS, {"filters.participants": ["老王"]}, "房租", "回电话"),
        (PLANS, {"output.max_items": 1}, "评审", "房租"),
        ("宠物", {"output.wide_recall": False}, "猫", "没找到"),
        (DONE, {"context_needs.temporal_recall": "SKIP", "filters.status": "unresolved"}, "画展", "没找到"),
        ("印章在哪", {"context_needs.memory_retrieval": "SKIP"}, "柜顶", "没找到"),
        (
            "我对什么过敏",
            {"context_needs.user_snapshot": "SKIP", "context_needs.memory_retrieval": "SKIP"},
            "花生",
            "没找到",
        ),
    ],
)
async def test_a_field_narrows_the_answer(ask, question, changes, goes, stays):
    assert goes in await ask(question)
    changed = await ask(question, changes)
    assert goes not in changed
    assert stays in changed


@pytest.mark.parametrize("query_type", ["general_chat", "task_execution"])
async def test_only_a_question_is_searched_for(ask, query_type):
    assert await ask("印章在哪", {"query_type": query_type}) is None


async def test_the_snapshot_answers_with_no_search(ask):
    assert "花生" in await ask("我对什么过敏", {"context_needs.memory_retrieval": "SKIP"})


async def test_created_is_not_said(ask):
    assert "画展" in await ask("昨天记了什么")
    assert "画展" not in await ask("昨天说了什么")


async def test_expanded_queries_find_what_the_words_do_not(ask):
    assert "没找到" in await ask("莫奈")
    assert "画展" in await ask("莫奈", {"retrievals.expanded_queries": ["画展"]})


async def test_weights_order_a_list_that_is_no_timeline(ask):
    weighted = {"targets": [{"type": "schedule", "weight": 1}, {"type": "todo", "weight": 0.5}]}
    by_time = await ask(PLANS, weighted)
    by_weight = await ask(PLANS, weighted | {"output.timeline": False})
    assert by_time.index("房租") < by_time.index("评审")
    assert by_weight.index("评审") < by_weight.index("房租")


async def test_grouping(ask):
    by_importance = await ask(PLANS, {"output.group_by": "importance"})
    assert by_importance.index("老王") < by_importance.index("房租")
    assert "3月14日 周六 10:00 项目评审" in await ask(PLANS)
    assert "日历" in await ask(PLANS, {"output.group_by": "source"})
    assert "待办" in await ask(PLANS, {"output.group_by": "type"})


async def test_dedupe(ask):
    assert (await ask("李大夫")).count("坐诊") == 1
    assert (await ask("李大夫", {"output.dedupe": False})).count("坐诊") == 2
