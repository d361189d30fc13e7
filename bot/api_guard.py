"""What stands before every route of the HTTP API: the token, the limits, and errors in one shape."""

import math
import sqlite3
from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from fastapi.security import HTTPBearer
from starlette.requests import ClientDisconnect
from starlette.types import Message

from bot.app import App
from bot.remote import Remote, storage_fault
from core.model.errors import KeptError
from core.model.textfile import decode
from core.model.user import User
from core.runtime.clock import steady
from core.runtime.pace import Pace, Rate
from core.store import access, tokens

BODY_BYTES = 64 * 1024
"""Room for the longest message with every character escaped."""
RATE = Rate(2, burst=60)

_bearer = HTTPBearer(auto_error=False, description="From `kept token create`.")


class Guard:
    def __init__(self, app: App) -> None:
        self.app = app
        self._paces: dict[int, Pace] = {}

    async def admit(self, request: Request) -> Remote:
        given = await _bearer(request)
        async with self.app.db.read() as tx:
            user = await tokens.holder(tx, given.credentials.strip()) if given else None
            invited = user and user.telegram_id and await access.is_member(tx, user.telegram_id)
        if user is None:
            raise HTTPException(
                401,
                "Send the header `Authorization: Bearer TOKEN`, with a token from `kept token create`.",
                {"WWW-Authenticate": "Bearer"},
            )
        allowed = self.app.settings.allowed_users or ()
        if not (user.is_owner or invited or allowed == "*" or user.telegram_id in allowed):
            raise HTTPException(403, "This token's user is neither invited nor in KEPT_ALLOWED_USERS.")
        self._count(user)
        return Remote(self.app, user)

    def _count(self, user: User) -> None:
        pace, now = self._paces.setdefault(user.id, Pace(RATE)), steady()
        if now < pace.free_at:
            raise HTTPException(
                429,
                f"Too many requests: the limit is {RATE.burst} at once, then {RATE.per_second:g} a second.",
                {"Retry-After": str(math.ceil(pace.free_at - now))},
            )
        pace.take(now)


class GuardedRoute(APIRoute):
    """The token is checked before the body is read, which a dependency could not do."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            guard: Guard = request.app.state.guard
            try:
                request.state.remote = await guard.admit(request)
                return await handle(await _as_json(request))
            except RequestValidationError as error:
                raise HTTPException(422, _first_fault(error)) from None
            except ClientDisconnect:
                # Phones lose their signal. Nobody reads this answer, but it keeps an error out of the log.
                raise HTTPException(400, "The body was cut short.") from None
            except KeptError as error:
                raise HTTPException(400, str(error)) from None
            except sqlite3.Error as error:
                raise HTTPException(503, storage_fault(guard.app, error), {"Retry-After": "5"}) from None

        return guarded


async def _admitted(request: Request, _: Annotated[object, Depends(_bearer)]) -> Remote:
    remote: Remote = request.state.remote
    return remote


Caller = Annotated[Remote, Depends(_admitted)]


async def _as_json(request: Request) -> Request:
    """The body as UTF-8 JSON, whatever it was labelled: `curl -d` calls it a form, and Windows sends GBK."""
    if request.method == "POST" and request.query_params:
        raise KeptError("Send the fields as JSON in the body, not in the address.")
    body = decode(await _limited_body(request)).encode()
    headers = [(name, value) for name, value in request.scope["headers"] if name != b"content-type"]
    request.scope["headers"] = [*headers, (b"content-type", b"application/json")]

    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    return Request(request.scope, receive)


async def _limited_body(request: Request) -> bytes:
    too_big = HTTPException(413, f"A request's body may have {BODY_BYTES // 1024} KB.")
    if int(request.headers.get("content-length", 0)) > BODY_BYTES:
        raise too_big
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > BODY_BYTES:
            raise too_big
    return bytes(body)


def _first_fault(error: RequestValidationError) -> str:
    # FastAPI's own answer repeats the input, and fails on one that JSON cannot hold, such as NaN.
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return f"The body is not JSON: {first['ctx']['error']}."
    return f"{first['loc'][-1]}: {first['msg']}"
