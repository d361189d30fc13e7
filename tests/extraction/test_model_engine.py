import json

import pytest

from bot.app import build_extractor, build_planner
from bot.settings import Settings
from core.chinese.display import length
from core.extraction import extract
from core.extraction.model_engine import LONGEST_MESSAGE
from core.extraction.model_prompt import EXAMPLE
from core.model.errors import KeptError
from core.store import users
from tests.chatting import START, at
from tests.standins.model import HANG, fails, says

VAGUE = "阳台那盆绿萝蔫蔫的"


def entry(said, summary, type="action", **fields):
    return {"said": said, "type": type, "summary": summary} | fields


def reads(*entries):
    return says({"memories": list(entries)})


def triggers(draft):
    return [(trigger.type, trigger.value) for trigger in draft.triggers]


async def read(llm, text, *replies, places=(), **settings):
    llm.answer(*replies)
    return await build_extractor(Settings(**llm.settings(**settings))).extract(text, START, places=places)


async def test_the_prompts_own_example_is_understood(llm):
    text = "，".join(one.said for one in EXAMPLE.memories)
    result = await read(llm, text, says(EXAMPLE.model_dump()), places=["健身房"])
    litter, visit, key = result.memories
    assert result.engine == "model" and [time.text for time in result.times][:1] == ["周五下午两点"]
    assert triggers(litter) == [("location", "pet_store"), ("location", "supermarket")]
    assert visit.event_time == at("03-13 14:00")
    assert triggers(visit)[0] == ("time", at("03-13 13:45").isoformat())
    assert [(fact.subject, fact.attribute, fact.single) for fact in key.facts] == [("备用钥匙", "位置", True)]
    prompt = llm.requests[0]["messages"][0]["content"]
    assert all(words in prompt for words in ("json", "2026-03-11 10:00 周三", "健身房", "pet_store"))


@pytest.mark.parametrize(
    ("text", "fields", "expected"),
    [
        (
            "后天下午两点，不对，五点给花浇水",
            {"when": "后天下午两点"},
            [("time", "2026-03-13T17:00:00+08:00")],
        ),
        ("后天给花浇水，晚上八点", {"when": "后天晚上八点"}, [("time", "2026-03-13T20:00:00+08:00")]),
        ("後天晚上８點给花浇水", {"when": "后天晚上8点"}, [("time", "2026-03-13T20:00:00+08:00")]),
        (
            "晚上八点给花浇水",
            {"when": "晚上八点", "places": ["florist"]},
            [("time", "2026-03-11T20:00:00+08:00")],
        ),
        ("花该浇水了", {"type": "recurring", "every": "5days"}, [("periodic", "5days")]),
        ("花有点干", {"type": "recurring", "every": "often"}, []),
        ("进了家门给花浇水", {"places": ["home"]}, [("location", "home")]),
        ("到小院给花浇水", {"places": ["小院"]}, [("location", "小院")]),
        ("路过宜家看看给花浇水的壶", {"places": ["宜家", "ikea"]}, [("location", "ikea")]),
        (
            "碰上老郑问问怎么给花浇水",
            {"person": "老郑", "summary": "问老郑怎么给花浇水"},
            [("person", "老郑")],
        ),
        ("得给花浇水", {"when": None, "places": None, "unknown": 1}, []),
    ],
)
async def test_code_makes_the_triggers(llm, text, fields, expected):
    result = await read(llm, text, reads(entry(text, "给花浇水") | fields), places=["小院"])
    assert (result.engine, triggers(result.memories[0])) == ("model", expected)


async def test_a_fixed_cycle_and_a_birthday(llm):
    result = await read(
        llm,
        "每周二晚上七点练琴，另外姥姥生日是5月6号",
        reads(
            entry("每周二晚上七点练琴", "练琴", "recurring", when="每周二晚上七点"),
            entry("姥姥生日是5月6号", "姥姥生日", "recurring", kind="anniversary", when="5月6号"),
        ),
    )
    assert result.engine == "model"
    assert [one.triggers[0].upcoming[0] for one in result.memories] == [at("03-17 19:00"), at("05-06 09:00")]


@pytest.mark.parametrize(
    ("text", "when", "ask"),
    [("等雨停了给花浇水", "等雨停了", "when"), ("4月31号提醒我给花浇水", "4月31号", "impossible")],
)
async def test_a_time_that_cannot_be_dated_is_asked_about(llm, text, when, ask):
    result = await read(llm, text, reads(entry(text, "给花浇水", when=when)))
    assert (result.engine, result.memories[0].ask, result.memories[0].triggers) == ("model", ask, [])


async def test_what_has_happened_is_dated_backwards(llm):
    text = "周一给花换了盆"
    result = await read(llm, text, reads(entry(text, "给花换了盆", "knowledge", kind="event", when="周一")))
    assert result.engine == "model" and result.memories[0].event_time.date() == at("03-09 09:00").date()


async def test_the_display_is_held_to_the_limit(llm):
    wordy = "给阳台上那盆已经蔫了的绿萝浇一点水"
    [draft] = (await read(llm, VAGUE, reads(entry(VAGUE, wordy, display=f"🌿快{wordy}💧🪴")))).memories
    assert draft.summary == wordy and length(draft.display) <= 15 and draft.display.startswith("快给阳台")


async def test_a_display_that_does_not_say_the_thing_gives_way_to_the_summary(llm):
    [draft] = (await read(llm, VAGUE, reads(entry(VAGUE, "给绿萝浇水", display="那盆 🐱")))).memories
    assert draft.display == "给绿萝浇水"


@pytest.mark.parametrize(
    "wrong",
    [
        says("记下啦"),
        says('{"memories": [{"said": "阳台'),
        says('{"memories": [', "length"),
        says(None),
        says([]),
        says({"memories": [{"type": 3}]}),
        reads(entry("猫砂见底了", "给绿萝浇水")),
        reads(entry(VAGUE, "购买猫砂")),
        reads(entry(VAGUE, "给绿萝浇500毫升水")),
        reads(entry(VAGUE, "绿萝需要每天浇水施肥", "knowledge")),
        reads(entry(VAGUE, "给绿萝浇水", when="明天上午")),
        reads(entry(VAGUE, "给绿萝浇水", when="2026-03-12T09:00:00+08:00")),
        reads(entry(VAGUE, "给绿萝浇水", places=["ikea"])),
        reads(entry(VAGUE, "给绿萝浇水", places=["work"])),
        reads(entry(VAGUE, "给绿萝浇水", places=["花鸟城"])),
        reads(entry(VAGUE, "给绿萝浇水", person="老郑")),
    ],
)
async def test_one_repair_and_then_the_rules(llm, wrong):
    mended = await read(llm, VAGUE, wrong, reads(entry(VAGUE, "给绿萝浇水")))
    assert [draft.summary for draft in mended.memories] == ["给绿萝浇水"]
    assert await read(llm, VAGUE, wrong) == extract(VAGUE, START)
    assert len(llm.requests) == 4


async def test_a_repair_says_what_was_wrong(llm):
    await read(llm, VAGUE, reads(entry(VAGUE, "给绿萝浇水", when="明天")))
    answer, complaint = llm.requests[1]["messages"][2:]
    assert "明天" in answer["content"] and "memories.0.when" in complaint["content"]


@pytest.mark.parametrize("fault", [fails(500), says(None, refusal="不行"), HANG])
async def test_no_answer_gets_no_repair(llm, fault):
    assert await read(llm, VAGUE, fault, llm_timeout=0.3) == extract(VAGUE, START)
    assert len(llm.requests) <= 1


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        ("后天下午两点提醒我给花浇水", "给花浇水"),
        ("陈醋和白糖都没了", "购买陈醋"),
        ("陈醋没了", "购买陈醋"),
        ("雨伞放在鞋柜旁边", "备用钥匙在鞋柜旁边"),
        ("雨伞放在鞋柜旁边", "雨伞在鞋柜旁边"),
        ("物业电话是62881234", "物业电话"),
        ("记得给花浇水，另外要把车送去修", "给花浇水"),
    ],
)
async def test_an_answer_that_loses_something_is_not_taken(llm, text, summary):
    assert await read(llm, text, reads(entry(text, summary))) == extract(text, START)


async def test_what_the_model_passes_over_is_kept_from_the_rules(llm):
    result = await read(llm, f"后天提醒我交水费。另外{VAGUE}", reads(entry(VAGUE, "给绿萝浇水")))
    assert result.engine == "model" and [draft.summary for draft in result.memories] == [
        "交水费",
        "给绿萝浇水",
    ]


async def test_the_model_is_asked_only_when_it_may_help(llm):
    for text, when in (("后天下午两点提醒我交水费", "unsure"), (VAGUE * LONGEST_MESSAGE, "always")):
        await read(llm, text[:1000], fails(500), llm_when=when)
    await read(llm, VAGUE, fails(500), llm_model=None)
    assert llm.requests == []
    assert (await read(llm, VAGUE, reads(entry(VAGUE, "给绿萝浇水")), llm_when="unsure")).engine == "model"


def test_a_model_with_neither_address_nor_key_is_refused():
    with pytest.raises(KeptError, match="KEPT_LLM_BASE_URL"):
        build_extractor(Settings(llm_model="local"))


async def test_a_secret_is_masked_and_put_back(llm):
    said = "储物柜密码是[SECRET_1]"
    facts = [{"subject": "储物柜", "attribute": "口令", "value": "[SECRET_1]"}]
    dropped, kept = entry(said, "储物柜密码", "knowledge"), entry(said, said, "knowledge", facts=facts)
    result = await read(llm, "储物柜密码是Kx55pq", reads(dropped), reads(kept), places=["门禁码8642那栋"])
    [draft] = result.memories
    assert (result.engine, draft.summary, draft.secrets) == ("model", "储物柜密码是Kx55pq", ["Kx55pq"])
    assert [(fact.attribute, fact.value) for fact in draft.facts] == [("密码", "Kx55pq")]
    assert len(llm.requests) == 2 and "Kx55pq" not in llm.heard and "8642" not in llm.heard


async def test_a_secret_stays_out_of_the_notification(open_chat, llm):
    words = "门锁密码改成[SECRET_1]"
    llm.answer(reads(entry("改成[SECRET_1]", words, display="改门锁[SECRET_1]", when="晚上八点")))
    chat = await open_chat(**llm.settings())
    [reply] = await chat.say("晚上八点提醒我把门锁密码改成Kx55pq")
    [notice] = (await chat.wait_until("20:01")).notifications
    assert notice.text == "改门锁" and "Kx55pq" in reply.hidden


async def test_no_secret_reaches_a_request_or_the_log(open_chat, llm, caplog):
    secrets = ("Kx55pq", "11010519491231002X", "6222020200112233445")
    caplog.set_level("DEBUG", "core")
    llm.answer(says("不知道"))
    chat = await open_chat(**llm.settings())
    for text in (
        f"储物柜密码是{secrets[0]}",
        f"我的身份证号{secrets[1]}",
        f"房租打到银行卡{secrets[2]}",
        "储物柜在二楼东头",
        "雨伞放在鞋柜旁边",
        "雨衣放在鞋柜上面",
        "/recall 鞋柜",
        "/recall 储物柜",
        "/recall 房租",
        "/recall 身份证",
        f"储物柜密码是{secrets[0]}吗",
        f"/recall 鞋柜 {secrets[2]}",
        "今天说了什么",
    ):
        await chat.say(text)
    planner = build_planner(chat.settings)
    for secret in secrets:
        for text in (f"密码{secret}呢", f"密码是{secret}吗", f"那个密码{secret}？"):
            await planner.plan(text, START)
    assert secrets[0] in (await chat.say("储物柜密码是多少")).text
    asked_for = {
        request.get("response_format", {}).get("json_schema", {}).get("schema", {}).get("title")
        for request in llm.requests
    }
    assert asked_for == {"Entries", "ContextPlan", None}
    logged = json.dumps([vars(record) for record in caplog.records], default=str)
    assert not [secret for secret in secrets if secret.lower() in (llm.heard + logged).lower()]


async def test_status_shows_how_the_model_is_doing(open_chat, llm):
    chat = await open_chat(**llm.settings())
    async with chat.db.write() as tx:
        await users.add(tx, "Asia/Shanghai", telegram_id=1, is_owner=True)
    llm.answer(fails(401))
    assert "绿萝" in (await chat.say(VAGUE)).text
    assert "KEPT_LLM_API_KEY" in (await chat.say("/status")).text
    llm.answer(reads(entry(VAGUE, "给绿萝浇水")))
    assert "给绿萝浇水" in (await chat.say(VAGUE)).text
    assert "语言模型：正常" in (await chat.say("/status")).text
