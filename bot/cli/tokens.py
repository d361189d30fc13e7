"""`kept token`: bearer tokens for the HTTP API."""

import asyncio
import sys
from typing import Annotated

import typer

from bot.cli.inputs import UserOption, opened
from core.model.errors import KeptError

NAME_CHARS = 60

app = typer.Typer(help="Make, list and revoke tokens for the HTTP API.", no_args_is_help=True)


@app.command()
def create(
    name: Annotated[str, typer.Argument(help="What it is for, such as iPhone.")] = "", user: UserOption = None
) -> None:
    """Make a token and print it, this once. Example: kept token create iPhone"""
    from core.runtime.clock import system_clock
    from core.store import tokens

    if len(name) > NAME_CHARS or not name.isprintable():
        raise KeptError(f"A token's name is one line of at most {NAME_CHARS} characters.")

    async def run() -> tuple[int, str]:
        async with opened(user) as (db, holder), db.write() as tx:
            return await tokens.create(tx, holder.id, name, system_clock())

    number, secret = asyncio.run(run())
    print(f"Token {number} is made. Copy it now: Kept stores only its hash.", file=sys.stderr)
    print(secret)


@app.command("list")
def list_(user: UserOption = None) -> None:
    """Print the number, date and name of each of a user's tokens."""
    from core.store import tokens

    async def run() -> None:
        async with opened(user) as (db, holder), db.read() as tx:
            found = await tokens.everything(tx, holder.id)
        for token in found:
            print(f"{token.id}\t{token.created_at.astimezone(holder.zone):%Y-%m-%d %H:%M}\t{token.name}")
        if not found:
            print("No tokens. `kept token create` makes one.", file=sys.stderr)

    asyncio.run(run())


@app.command()
def revoke(
    number: Annotated[int, typer.Argument(min=1, max=2**62, help="From `kept token list`.")],
    user: UserOption = None,
) -> None:
    """Revoke a token. A running server refuses it from the next request on."""
    from core.store import tokens

    async def run() -> bool:
        async with opened(user) as (db, holder), db.write() as tx:
            return await tokens.revoke(tx, holder.id, number)

    if not asyncio.run(run()):
        raise KeptError(f"This user has no token {number}. See `kept token list`; another's needs --user.")
    print(f"Token {number} is revoked.", file=sys.stderr)
