"""Embeddings and a language model, against an endpoint on loopback."""

import pytest

from core.model.jobs import JobError
from core.recall import meaning
from core.services.embeddings import open_embedder
from tests.standins.model import HANG, Reply, fails, says, serving

SENSES = ("涂鸦|街头艺术", "证", "密码")


def vectors(request):
    """One dimension for each sense."""
    found = [
        [float(any(word in text for word in sense.split("|"))) for sense in SENSES] + [0.1]
        for text in request["input"]
    ]
    return Reply(200, {"data": [{"index": at, "embedding": one} for at, one in enumerate(found)]})


@pytest.fixture
def endpoint():
    with serving() as served:
        served.answer(vectors)
        yield served


@pytest.fixture
async def embedding_chat(open_chat, endpoint):
    chat = await open_chat(embedding_model="stand-in", embedding_base_url=endpoint.url)
    for text in "老厂房那片的涂鸦很漂亮", "学生证在书包里", "路由器密码是zq7Hx91k":
        await chat.say(text)
    return chat


async def test_meaning_finds_what_words_do_not(embedding_chat, chat):
    await chat.say("老厂房那片的涂鸦很漂亮")
    assert "没找到" in (await chat.say("/recall 街头艺术")).text
    assert "涂鸦" in (await embedding_chat.say("/recall 街头艺术")).text
    assert "没找到" in (await embedding_chat.say("/recall 街头艺术", user=2)).text


async def test_a_near_vector_does_not_make_one_thing_another(embedding_chat):
    assert "没找到" in (await embedding_chat.say("结婚证在哪")).text


async def test_secrets_are_never_embedded(embedding_chat, endpoint):
    await embedding_chat.say("/recall 保险柜密码是不是88ab2291")
    assert "路由器" in endpoint.heard
    assert "保险柜" in endpoint.heard
    assert "zq7Hx91k" not in endpoint.heard
    assert "88ab2291" not in endpoint.heard


@pytest.mark.parametrize("fault", [HANG, fails(500), Reply(200, {"data": []}), Reply(200, b"<html>")])
async def test_words_answer_when_the_endpoint_does_not(embedding_chat, endpoint, monkeypatch, fault):
    monkeypatch.setattr(meaning, "PATIENCE_SECONDS", 0.2)
    endpoint.answer(fault)
    assert "书包" in (await embedding_chat.say("学生证在哪")).text
    assert "没找到" in (await embedding_chat.say("/recall 街头艺术")).text


async def test_a_refusal_is_final_and_an_outage_is_not(endpoint):
    embedder = open_embedder("stand-in", endpoint.url, None)
    for status, final in (401, True), (503, False):
        endpoint.answer(fails(status))
        with pytest.raises(JobError, match=str(status)) as caught:
            await embedder.embed(["盐"])
        assert caught.value.final == final


@pytest.mark.parametrize(
    ("sentence", "shown"), [("找刘师傅通马桶。", True), ("打电话给13800001111。", False), ("NONE", False)]
)
async def test_a_model_words_an_answer_from_the_lines_alone(open_chat, endpoint, sentence, shown):
    chat = await open_chat(**endpoint.settings())
    endpoint.answer(fails(400))
    await chat.say("通马桶的是刘师傅")
    endpoint.answer(says(sentence))
    text = (await chat.say("下水道堵了找谁")).text
    assert text.startswith(sentence) == shown
    assert "通马桶的是刘师傅" in text
