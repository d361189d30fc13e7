import pytest

from core.model.jobs import JobError
from core.services import embeddings
from core.services.embeddings import open_embedder
from tests.standins.model import DRIP, Reply, fails, serving


@pytest.fixture
def endpoint():
    with serving() as endpoint:
        endpoint.answer(ten_at_most_and_backwards)
        yield endpoint


def ten_at_most_and_backwards(request):
    if len(request["input"]) > 10:
        return fails(400)
    data = [{"index": at, "embedding": [int(text)]} for at, text in enumerate(request["input"])]
    return Reply(200, {"data": data[::-1]})


async def test_each_of_many_texts_gets_its_own_vector(endpoint):
    found = await open_embedder("m", endpoint.url, None).embed([str(number) for number in range(23)])
    assert found == [[number] for number in range(23)]


async def test_another_programs_variables_are_not_used(endpoint, monkeypatch):
    for name in "API_KEY", "ORG_ID", "PROJECT_ID":
        monkeypatch.setenv(f"OPENAI_{name}", "foreign")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: foreign\nAuthorization: Bearer foreign")
    await open_embedder("m", endpoint.url, "k-123").embed(["1"])
    assert "foreign" not in str(endpoint.headers)
    assert endpoint.headers[0]["authorization"] == "Bearer k-123"


async def test_an_answer_that_never_ends_is_given_up(endpoint, monkeypatch):
    monkeypatch.setattr(embeddings, "ENDPOINT_SECONDS", 0.2)
    endpoint.answer(DRIP)
    with pytest.raises(JobError, match="TimeoutError"):
        await open_embedder("m", endpoint.url, None).embed(["1"])


async def test_a_key_that_cannot_be_sent_is_not_quoted(endpoint):
    with pytest.raises(JobError) as raised:
        await open_embedder("m", endpoint.url, "密钥-123").embed(["1"])
    assert "123" not in str(raised.value)
