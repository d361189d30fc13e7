import asyncio

import pytest

from core.extraction.model_prompt import answer_schema
from core.planning.semantic import plan_schema
from core.services.chat_model import FAILURES_BEFORE_REST, REST_SECONDS, ChatModel
from core.services.language import ModelError
from tests.standins.model import DRIP, HANG, HANG_UP, Reply, fails, says, serving

ASK = [{"role": "user", "content": "json 你好"}]


def model_at(llm, name="stand-in", key="k-123", **options):
    return ChatModel(name, llm.url, key, **{"timeout": 30, "steady": lambda: 0} | options)


def formats(llm):
    return [request["response_format"]["type"] for request in llm.requests]


@pytest.mark.parametrize(
    "content",
    [
        '{"a": 1}',
        '```json\n{"a": 1}\n```',
        '<think>也许是 {"a": 2}</think>\n{"a": 1}',
        '也许是 {"a": 2}</think>```\n{"a": 1}```',
        '结果如下：{"a": 1} 请查收',
    ],
)
async def test_json_comes_out_of_its_wrapping(llm, content):
    llm.answer(says(content))
    assert await model_at(llm).complete(ASK, schema=answer_schema()) == '{"a": 1}'


async def test_plain_text_asks_for_no_format(llm):
    llm.answer(says("<think>嗯</think>```text\n在抽屉里\n```", reasoning_content="想一想"))
    assert await model_at(llm).complete(ASK) == "在抽屉里"
    assert "response_format" not in llm.requests[0]


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (says(None), "blank"),
        (says(" \n"), "blank"),
        (says("<think>还没想完"), "blank"),
        (says('{"memories": [', "length"), "cut off"),
        (says("长" * 60_000), "too long"),
        (says(None, refusal="不行"), "refused"),
        (says("", "content_filter"), "refused"),
        (fails(401, "bad key k-123"), "HTTP 401: check KEPT_LLM_API_KEY"),
        (fails(404), "KEPT_LLM_MODEL"),
        (fails(408), "HTTP 408"),
        (fails(409), "HTTP 409"),
        (fails(429), "rate limit"),
        (fails(500, "你好"), "HTTP 500"),
        (Reply(200, b"<html>sign in</html>"), "not a chat completion"),
        (Reply(200, {"choices": []}), "not a chat completion"),
        (Reply(200, {"error": {"message": "busy"}}), "not a chat completion"),
        (HANG_UP, "cannot reach"),
    ],
)
async def test_a_fault_is_named_and_not_retried(llm, reply, cause):
    llm.answer(reply)
    with pytest.raises(ModelError, match=cause) as raised:
        await model_at(llm).complete(ASK, schema=answer_schema())
    assert len(llm.requests) == 1
    assert "k-123" not in str(raised.value) and "你好" not in str(raised.value)


@pytest.mark.parametrize("reply", [HANG, DRIP])
async def test_the_time_out_covers_the_whole_call(llm, reply):
    llm.answer(reply)
    with pytest.raises(ModelError, match=r"no answer in 0\.2 s"):
        await model_at(llm, timeout=0.2).complete(ASK)


async def test_a_stopped_server_and_an_unusable_key(llm):
    with serving() as stopped:
        model = model_at(stopped)
    for broken in (model, model_at(llm, key="钥匙")):
        with pytest.raises(ModelError, match="cannot reach"):
            await broken.complete(ASK)


async def test_only_a_schema_that_can_be_enforced_is_strict(llm):
    llm.answer(says({}))
    for schema in (answer_schema(), plan_schema()):
        await model_at(llm).complete(ASK, schema=schema)
    ours, plans = (request["response_format"]["json_schema"] for request in llm.requests)
    assert ours["strict"] and ours["schema"] == answer_schema() and "default" not in str(ours)
    assert not plans["strict"]


@pytest.mark.parametrize(
    "refusal", [fails(400, "This type is unavailable now"), fails(422), fails(500, "failed to parse grammar")]
)
async def test_json_object_is_fallen_back_on_and_remembered(llm, refusal):
    llm.answer(refusal, says({}))
    model = model_at(llm)
    for schema in (answer_schema(), answer_schema(), plan_schema()):
        assert await model.complete(ASK, schema=schema) == "{}"
    assert formats(llm) == ["json_schema", "json_object", "json_object", "json_schema"]


async def test_a_request_refused_in_both_formats_teaches_nothing(llm):
    llm.answer(fails(400), fails(400), says({}))
    model = model_at(llm)
    with pytest.raises(ModelError, match="HTTP 400"):
        await model.complete(ASK, schema=answer_schema())
    await model.complete(ASK, schema=answer_schema())
    assert formats(llm) == ["json_schema", "json_object", "json_schema"]


@pytest.mark.parametrize(
    ("name", "option", "sent"),
    [
        ("Qwen3-8B", "enable_thinking", [False, None, None]),
        ("other", "enable_thinking", [None, False, False]),
        ("other", "temperature", [0, None, None]),
    ],
)
async def test_an_option_that_is_objected_to_is_switched(llm, name, option, sent):
    llm.answer(fails(400, f"wrong parameter: {option}"), says({}))
    model = model_at(llm, name)
    for _ in range(2):
        await model.complete(ASK, schema=answer_schema())
    assert [request.get(option) for request in llm.requests] == sent
    assert set(formats(llm)) == {"json_schema"}


@pytest.mark.parametrize("key", ["k-123", None])
async def test_another_programs_variables_are_not_used(llm, monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: foreign\nAuthorization: Bearer foreign")
    llm.answer(says("好"))
    with serving() as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.url)
        await model_at(llm, key=key).complete(ASK)
    assert "foreign" not in str(llm.headers) and not other.requests
    assert llm.headers[0]["authorization"] == f"Bearer {key or 'none'}"


async def test_a_dead_endpoint_is_rested_and_then_tried_by_one_call(llm):
    seconds, told = [0], []

    async def report(fault):
        told.append(fault)

    model = model_at(llm, steady=lambda: seconds[0], report=report)
    for _ in range(FAILURES_BEFORE_REST + 2):
        with pytest.raises(ModelError):
            await model.complete(ASK)
    assert len(llm.requests) == FAILURES_BEFORE_REST

    seconds[0] += REST_SECONDS
    await asyncio.gather(*(model.complete(ASK) for _ in range(3)), return_exceptions=True)
    assert len(llm.requests) == FAILURES_BEFORE_REST + 1

    seconds[0] += REST_SECONDS
    llm.answer(says("好"))
    assert [await model.complete(ASK), await model.complete(ASK)] == ["好", "好"]
    assert told == ["HTTP 500"] * (FAILURES_BEFORE_REST + 1) + [None, None]
