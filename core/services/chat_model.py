"""A language model behind any OpenAI-compatible endpoint."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, ValidationError

from core.services.language import ChatMessage, ModelError, SpoiltAnswer
from core.services.openai_client import connect

if TYPE_CHECKING:
    from openai import AsyncOpenAI

OPENAI_URL = "https://api.openai.com/v1"
FAILURES_BEFORE_REST = 3
REST_SECONDS = 30

Report = Callable[[str | None], Awaitable[None]]
"""Hears how each call went: its fault, or None."""

_LONGEST_ANSWER = 50_000
_ABOUT_FORMAT = re.compile("response_format|schema|grammar")
_HINTS = {
    401: "check KEPT_LLM_API_KEY",
    402: "the account has no credit",
    403: "check KEPT_LLM_API_KEY",
    404: "check KEPT_LLM_MODEL and KEPT_LLM_BASE_URL",
    429: "over the rate limit or quota",
}


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


@dataclass(frozen=True)
class _Dialect:
    """The options that an endpoint takes."""

    json_schema: bool = True
    temperature: bool = True
    thinking_switch: bool = False

    def options(self, schema: dict[str, Any] | None) -> dict[str, Any]:
        options: dict[str, Any] = {"temperature": 0} if self.temperature else {}
        if self.thinking_switch:
            options["extra_body"] = {"enable_thinking": False}
        if schema and self.json_schema:
            named = {"name": "answer", "schema": schema, "strict": _is_strict(schema)}
            options["response_format"] = {"type": "json_schema", "json_schema": named}
        elif schema:
            options["response_format"] = {"type": "json_object"}
        return options

    def after(self, status: int, complaint: str, *, wants_json: bool) -> "_Dialect":
        """The options to try after a refused request: these same ones, when nothing else would help."""
        malformed = status in (400, 422)
        if malformed and "enable_thinking" in complaint:
            return replace(self, thinking_switch=not self.thinking_switch)
        if malformed and "temperature" in complaint and self.temperature:
            return replace(self, temperature=False)
        if wants_json and (malformed or _ABOUT_FORMAT.search(complaint)):
            return replace(self, json_schema=False)
        return self


class ChatModel:
    """`timeout` is for a whole call. `steady` gives seconds that never jump, by which a rest is timed."""

    def __init__(
        self,
        name: str,
        base_url: str | None,
        api_key: str | None,
        *,
        timeout: float,
        steady: Callable[[], float],
        report: Report | None = None,
    ) -> None:
        self._name, self._base_url, self._api_key = name, base_url or OPENAI_URL, api_key
        self._timeout, self._steady, self._report = timeout, steady, report
        # By the schema's title: an endpoint may take one schema and refuse another.
        self._dialects: dict[str | None, _Dialect] = {}
        self._failures = 0
        self._rest_ends = 0.0

    async def complete(self, messages: list[ChatMessage], *, schema: dict[str, Any] | None = None) -> str:
        if self._failures >= FAILURES_BEFORE_REST:
            if self._steady() < self._rest_ends:
                raise ModelError("resting after repeated failures")
            # This call finds out whether the endpoint is back. The others do not wait with it.
            self._rest_ends = self._steady() + self._timeout
        try:
            choice = await self._call(messages, schema)
        except ModelError as error:
            self._failures += 1
            self._rest_ends = self._steady() + REST_SECONDS
            await self._tell(str(error))
            raise
        self._failures = 0
        try:
            answer = _answer_in(choice, wants_json=schema is not None)
        except ModelError as error:
            await self._tell(str(error))
            raise
        await self._tell(None)
        return answer

    async def _tell(self, fault: str | None) -> None:
        if self._report:
            await self._report(fault)

    async def _call(self, messages: list[ChatMessage], schema: dict[str, Any] | None) -> _Choice:
        try:
            async with (
                connect("chat", self._base_url, self._api_key) as client,
                asyncio.timeout(self._timeout),
            ):
                body = await self._negotiate(client, messages, schema)
            return _Completion.model_validate_json(body).choices[0]
        except ModelError:
            raise
        except TimeoutError:
            raise ModelError(f"no answer in {self._timeout:g} s") from None
        except ValidationError:
            raise ModelError("not a chat completion; check KEPT_LLM_BASE_URL") from None
        except Exception as error:
            # A bad key, address or proxy raises from deep in the HTTP stack, in words that may quote it.
            raise ModelError(f"cannot reach the endpoint: {type(error).__name__}") from None

    async def _negotiate(
        self, client: "AsyncOpenAI", messages: list[ChatMessage], schema: dict[str, Any] | None
    ) -> bytes:
        """Ask, giving up whichever option the endpoint objects to, and remember what it took."""
        from openai import APIStatusError

        request: dict[str, Any] = {"model": self._name, "messages": messages}
        title = schema.get("title", "") if schema else None
        dialect = self._dialects.get(title) or _Dialect(thinking_switch="qwen" in self._name.lower())
        tried = set()
        while True:
            tried.add(dialect)
            try:
                response = await client.chat.completions.with_raw_response.create(
                    **request, **dialect.options(schema)
                )
            except APIStatusError as error:
                status = error.status_code
                dialect = dialect.after(status, error.message.lower(), wants_json=schema is not None)
                if dialect in tried:
                    hint = f": {_HINTS[status]}" if status in _HINTS else ""
                    raise ModelError(f"HTTP {status}{hint}") from None
            else:
                self._dialects[title] = dialect
                return bytes(response.content)


def _is_strict(schema: object) -> bool:
    """Whether OpenAI can enforce it: every object is closed, and requires all its keys."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    if schema.keys() & {"allOf", "oneOf", "if"}:
        return False
    if schema.get("type") == "object" and (
        schema.get("additionalProperties") is not False
        or set(schema.get("required", ())) != set(schema.get("properties", ()))
    ):
        return False
    return all(map(_is_strict, schema.values()))


def _answer_in(choice: _Choice, *, wants_json: bool) -> str:
    if choice.message.refusal or choice.finish_reason == "content_filter":
        raise ModelError("the model refused")
    if choice.finish_reason == "length":
        raise SpoiltAnswer("the answer was cut off")
    # Some chat templates write the opening tag themselves, so only the closing one arrives.
    text = (choice.message.content or "").rpartition("</think>")[2].partition("<think>")[0].strip()
    if len(text) > _LONGEST_ANSWER:
        raise SpoiltAnswer("the answer was too long")
    if wants_json and 0 <= (start := text.find("{")) < (end := text.rfind("}")):
        text = text[start : end + 1]
    elif text.startswith("```"):
        text = re.sub(r"\A```(?:\w*\n)?|```\Z", "", text).strip()
    if not text:
        raise SpoiltAnswer("the answer was blank")
    return text
