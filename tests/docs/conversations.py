"""The example conversations in the docs. `python -m tests.docs.conversations` updates them.

An example is a ```chat block. A line `你（3-11 10:00）：…` is what the user says, or presses if it is in
square brackets; a line `🔔（3-11 15:00）…` lets time pass until then. All other lines are the bot's.
"""

import asyncio
import re
import tempfile
from pathlib import Path

from bot.settings import Settings
from tests.chatting import Chat

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?<=```chat\n).*?(?=```)", re.DOTALL)
_CUE = re.compile(r"(你|🔔)(?:（(\d+)-(\d+) (\d\d:\d\d)）|(?=：))：?(.*)")


async def played(example):
    """The example as Kept plays it today."""
    with tempfile.TemporaryDirectory() as folder:
        chat = Chat(Settings(data_dir=Path(folder), overpass_url=None))
        await chat.start()
        try:
            cues = filter(None, map(_CUE.fullmatch, example.splitlines()))
            return "".join([f"{line}\n" for cue in cues for line in await _play(chat, cue)])
        finally:
            await chat.stop()


async def _play(chat, cue):
    who, month, day, clock, words = cue.groups()
    lines = _lines(await chat.wait_until(f"{month:0>2}-{day:0>2} {clock}"), replies=False) if clock else []
    if who == "你":
        sent = await (chat.tap(words[1:-1]) if words.startswith("[") else chat.say(words))
        lines += [cue[0], *_lines(sent, replies=True)]
    return lines


def _lines(sent, *, replies):
    lines = []
    for at, message in zip(sent.times, sent, strict=True):
        if message.kind == "notification":
            lines.append(f"🔔（{at.month}-{at.day} {at:%H:%M}）{message.text}")
        elif replies:
            first, *rest = message.text.split("\n")
            lines += [f"别忘了：{first}", *(f"　　{line}".rstrip() for line in rest)]
    return lines


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(
            BLOCK.sub(lambda block: asyncio.run(played(block[0])), page.read_text("utf-8")), "utf-8"
        )
