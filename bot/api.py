"""The HTTP API."""

from typing import Annotated

from fastapi import APIRouter, FastAPI, HTTPException, Path, Query, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict, Field

import core
from bot.api_guard import Caller, Guard, GuardedRoute
from bot.app import App
from bot.remote import Listing, Name, Question, Reply, Share, Text
from core.model.events import Located, Tapped
from core.model.plan import ContextPlan
from core.notes import service
from core.notes.notebook import OPTIONAL_FROM, ValidationReport
from core.notes.picoschema import InferenceResult, SchemaDrift
from core.store import memories

PAGE = 200


class _Body(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Message(_Body):
    text: Text = Field(examples=["后天下午两点看牙"])


class Asking(_Body):
    text: Question = Field(examples=["剪刀在哪"])


class Tap(_Body):
    data: str = Field(min_length=1, max_length=64, description="The `data` of a button in a reply.")


class Position(_Body):
    lat: float = Field(ge=-90, le=90, description="WGS-84, as GPS gives it.")
    lon: float = Field(ge=-180, le=180)
    accuracy: float | None = Field(default=None, ge=0, le=1e6, description="In metres.")
    live: bool = Field(default=False, description="One of a stream of fixes, and not a pin sent by hand.")


class Validating(_Body):
    entity_type: Name | None = None
    identifier: Name | None = Field(default=None, description="One note's path or title.")
    strict: bool = False


class Inferring(_Body):
    entity_type: Name = Field(examples=["人物"])
    threshold: Share = OPTIONAL_FROM


class Refusal(BaseModel):
    detail: str


routes = APIRouter(
    route_class=GuardedRoute,
    responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}},
    generate_unique_id_function=lambda route: route.name,
)


@routes.post("/say", tags=["memories"])
async def say(caller: Caller, body: Message) -> Reply:
    """Say anything that the bot understands: a reminder, a fact, a change, a question or a command."""
    return await caller.say(body.text)


@routes.post("/recall", tags=["memories"])
async def recall(caller: Caller, body: Asking) -> Reply:
    """Ask memory. The text is taken as a question whatever its form, and makes no memory."""
    return await caller.recall(body.text)


@routes.post("/plan", tags=["memories"])
async def plan(caller: Caller, body: Message) -> ContextPlan:
    """What a text would need from memory. Nothing is stored."""
    return await caller.app.assistant.planner.plan(body.text, caller.now)


@routes.get("/memories", tags=["memories"])
async def list_open(
    caller: Caller,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=PAGE)] = PAGE,
) -> Listing:
    """What is open, in the order of /list."""
    return await caller.listing(offset, limit)


@routes.post("/memories/{memory_id}/finish", tags=["memories"])
async def finish(caller: Caller, memory_id: Annotated[int, Path(ge=1, lt=2**63)]) -> Reply:
    """Mark a thing as done. Of a cycle, one occurrence is done."""
    async with caller.app.db.read() as tx:
        if await memories.get(tx, caller.user.id, memory_id) is None:
            raise HTTPException(404, f"You have no memory {memory_id}.")
    return await caller.send(Tapped(at=caller.now, data=f"do:finish:{memory_id}"))


@routes.post("/tap", tags=["memories"])
async def tap(caller: Caller, body: Tap) -> Reply:
    """Press a button of an earlier reply."""
    return await caller.send(Tapped(at=caller.now, data=body.data))


@routes.post("/location", tags=["memories"])
async def post_location(caller: Caller, body: Position) -> Reply:
    """Say where you are. A place reminder that this sets off is also sent to Telegram."""
    return await caller.send(Located(at=caller.now, **body.model_dump()))


@routes.post("/schema/validate", tags=["schema"])
async def validate_schema(caller: Caller, body: Validating | None = None) -> ValidationReport:
    """Check notes against their schemas: all of them, those of a type, or one."""
    body = body or Validating()
    return await caller.validate(body.entity_type, body.identifier, strict=body.strict)


@routes.post("/schema/infer", tags=["schema"])
async def infer_schema(caller: Caller, body: Inferring) -> InferenceResult:
    """Suggest a schema from the notes of a type. Nothing is saved."""
    async with caller.app.db.read() as tx:
        return await service.infer(tx, caller.user, body.entity_type, body.threshold)


@routes.get("/schema/diff/{entity_type:path}", tags=["schema"])
async def diff_schema(caller: Caller, entity_type: Name) -> SchemaDrift:
    """How the notes of a type have drifted from its schema."""
    async with caller.app.db.read() as tx:
        return await service.diff(tx, caller.user, entity_type)


def _own_fault(_request: Request, _error: Exception) -> JSONResponse:
    """In the shape of every other error. The server logs the cause."""
    return JSONResponse({"detail": "Kept could not handle this request; its log has the cause."}, 500)


def build_api(app: App) -> FastAPI:
    api = FastAPI(
        title="Kept",
        summary="Reminders and memory in everyday Chinese. Every route acts as the token's user.",
        version=core.__version__,
        redoc_url=None,
    )
    api.state.guard = Guard(app)
    api.include_router(routes)
    api.add_exception_handler(Exception, _own_fault)
    return api
