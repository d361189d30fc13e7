"""The MCP server. Its answers are read by a language model, so passwords and card numbers are covered."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

import core
from bot.app import App
from bot.remote import Name, Question, Remote, Reply, Share, Text, storage_fault
from core.dialogue.dispatch import command_in
from core.model.errors import KeptError
from core.notes import service
from core.notes.notebook import OPTIONAL_FROM
from core.store import users
from core.wording.notes import HIDDEN

Result = dict[str, Any]
"""The SDK gives no structured content for a dataclass with slots, so results go as mappings."""

_INSTRUCTIONS = (
    "Kept holds one person's reminders and memories. Speak to it in everyday Chinese, and leave times as "
    "they were said (后天下午两点): it knows the date and the user's time zone."
)
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_WRITES = ToolAnnotations(read_only_hint=False, destructive_hint=True, open_world_hint=False)


class Tools:
    """Each docstring is the tool's description."""

    def __init__(self, app: App, user_id: int) -> None:
        self._app, self._user_id = app, user_id

    @asynccontextmanager
    async def _remote(self) -> AsyncIterator[Remote]:
        try:
            # Read for each call: the user may have changed their time zone in Telegram meanwhile.
            async with self._app.db.read() as tx:
                user = await users.get(tx, self._user_id)
            yield Remote(self._app, user)
        except KeptError as error:
            raise ToolError(str(error)) from None
        except sqlite3.Error as error:
            raise ToolError(storage_fault(self._app, error)) from None

    async def remember(self, text: Text) -> str:
        """Tell Kept a reminder or a fact in Chinese, as the user would: 周五提醒我交水费, 剪刀在书桌上.

        It also takes changes (水费交了, 改到周六, 撤销). Returns what was understood, or a question to
        answer with another call.
        """
        if (command := command_in(text)) and command[0] != "undo":
            raise ToolError(f"That is the command /{command[0]}, which the user can give in chat.")
        async with self._remote() as remote:
            reply = await remote.say(text)
        if any(message.file for message in reply.messages):
            raise ToolError("That asks for a file, which the user can get in chat or with `kept export`.")
        return _covered(reply)

    async def recall(self, query: Question) -> str:
        """Ask the user's memories and calendar, in Chinese: 剪刀在哪, 这周有什么安排, or keywords."""
        async with self._remote() as remote:
            return _covered(await remote.recall(query))

    async def schema_validate(
        self, entity_type: Name | None = None, identifier: Name | None = None, strict: bool = False
    ) -> Result:
        """Check notes against their schemas: all, those of a type (人物, 物品, 地点), or one by its title."""
        async with self._remote() as remote:
            return asdict(await remote.validate(entity_type, identifier, strict=strict))

    async def schema_infer(self, entity_type: Name, threshold: Share = OPTIONAL_FROM) -> Result:
        """Suggest a Picoschema from the notes of a type. Nothing is saved."""
        async with self._remote() as remote, self._app.db.read() as tx:
            return asdict(await service.infer(tx, remote.user, entity_type, threshold))

    async def schema_diff(self, entity_type: Name) -> Result:
        """Show how the notes of a type have drifted from its schema."""
        async with self._remote() as remote, self._app.db.read() as tx:
            return asdict(await service.diff(tx, remote.user, entity_type))


def _covered(reply: Reply) -> str:
    text = reply.text
    secrets = {secret for message in reply.messages for secret in message.hidden if secret}
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return text


def build_server(app: App, user_id: int) -> MCPServer:
    server = MCPServer("kept", instructions=_INSTRUCTIONS, version=core.__version__, log_level=None)
    tools = Tools(app, user_id)
    server.add_tool(tools.remember, annotations=_WRITES)
    for tool in tools.recall, tools.schema_validate, tools.schema_infer, tools.schema_diff:
        server.add_tool(tool, annotations=_READS)
    return server
