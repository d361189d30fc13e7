"""Kept for programs: `kept serve` and `kept mcp`."""

import asyncio
import ipaddress
import logging
import signal
import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.inputs import UserOption, load_settings, tell_if_new
from bot.logs import start_logging
from core.model.errors import KeptError

if TYPE_CHECKING:
    from bot.settings import Settings

log = logging.getLogger(__name__)

STOP_SECONDS = 10


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
) -> None:
    """Run the HTTP API, with its OpenAPI docs at /docs. `kept token create` makes a token for it."""
    settings = load_settings()
    start_logging()
    with _listen(host, port) as listener:
        asyncio.run(_serve(settings, listener))
    log.info("stopped")


def _listen(host: str, port: int) -> socket.socket:
    # To a socket, a blank address means every interface; from a script, it is an unset variable.
    if not host.strip():
        raise KeptError("--host is empty. Name an address, such as 127.0.0.1.")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        raise KeptError(f"Cannot listen on {host}:{port}: {error}. Try another --host or --port.") from None


async def _serve(settings: "Settings", listener: socket.socket) -> None:
    import uvicorn

    from bot.api import build_api
    from bot.app import open_app

    async with open_app(settings) as app:
        # No access log: an address may hold a user's words.
        config = uvicorn.Config(
            build_api(app), log_config=None, access_log=False, timeout_graceful_shutdown=STOP_SECONDS
        )
        server = uvicorn.Server(config)
        # Having stopped, uvicorn raises the signal again, which would end us with the database open.
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, server.handle_exit)
        host, port = listener.getsockname()[:2]
        url = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        log.info("started", extra={"url": url, "data": settings.data_dir})
        if not ipaddress.ip_address(host).is_loopback:
            log.warning("listening beyond this machine without TLS; put an HTTPS proxy or a VPN in front")
        await server.serve([listener])


def mcp(user: UserOption = None) -> None:
    """Run the MCP server on standard input and output."""
    from bot.app import open_app
    from bot.mcp import build_server

    async def run(settings: "Settings") -> None:
        tell_if_new(settings.data_dir)
        async with open_app(settings) as app:
            await build_server(app, (await app.user(user)).id).run_stdio_async()

    start_logging()
    with suppress(KeyboardInterrupt):
        asyncio.run(run(load_settings()))
