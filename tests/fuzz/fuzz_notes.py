"""Fuzz the note and Picoschema parsers: python tests/fuzz/fuzz_notes.py [notes|picoschema] [SECONDS] [SEED]

Whatever the input, a parser gives a result or a NoteError, and soon.
"""

import asyncio
import json
import random
import sys
import time
from contextlib import suppress

from core.model.note import NoteError
from core.notes.markdown import decode_note, parse_note, write_note
from core.notes.notebook import Notebook
from core.notes.picoschema import parse_picoschema, parse_schema_note
from core.notes.schema_notes import json_schema_of, read_definition

SLOW_SECONDS = 1.0

NOTE = """---
title: 团子
type: pet
tags: [猫, &old 橘色, *old]
schema: {体重: number, 主人?: Person}
---
# 团子

- [体重] 4.5 #健康 (上个月)
  - 【口味】鱼干（只吃一种）
- 主人 [[小满|她]] (2021)
- "seen by" [[安心诊所]]
- [x] 驱虫 `[[code]]`

> [!tip] 见 [病历](vet/record%201.md)

```
- [体重] 99
```
"""
SCHEMA = """---
type: schema
entity: pet
version: 2
schema:
  体重: number, 公斤
  口味？（array，爱吃的）：string
  size?(enum): "[S, M], how big"
  mood(enum): [calm, 1.50, true]
  home(object, where):
    city: string
    (*): any
  主人?: Person
settings:
  validation: strict
  frontmatter:
    tags(array): string
---
prose
"""
PIECES = [
    *"[](){}【】（）：:，,?？#*&!|>-`'\"\\\t\n \u3000\u2028\x85\x00\ufeff%@<.0",
    *["[[", "]]", "\n---\n", "\n- ", "\n  ", "\n> ", "```", "(array)", "(enum)", "(object)", "(*)", "<<: "],
    *[
        "&a ",
        "*a",
        "!!str ",
        "? ",
        "null",
        "type: ",
        "schema: ",
        "properties: ",
        "entity: ",
        "[]",
        "{}",
        "🐈",
    ],
]


def mutate(chance: random.Random, text: str) -> str:
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 3, 12, 60])
        other = chance.randrange(len(text) + 1)
        piece = chance.choice([chance.choice(PIECES), chance.choice(PIECES), "", text[other : other + 25]])
        text = text[:start] + piece * chance.choices([1, 40, 20_000], [200, 10, 1])[0] + text[end:]
    return text


async def exercise(note_text: str, schema_text: str) -> None:
    book = Notebook([parse_note(note_text, "note.md"), parse_note(schema_text, "schema.md")])
    await book.validate()
    for kind in book.types():
        parse_picoschema((await book.infer(kind)).suggested_schema)
        if book.schema_of(kind):
            await book.diff(kind)


async def try_note(text: str) -> None:
    try:
        note = parse_note(decode_note(text.encode()), "note.md")
    except NoteError:
        return
    await exercise(note.text, SCHEMA)


async def try_schema(text: str) -> None:
    with suppress(NoteError):
        json.dumps(json_schema_of(text), allow_nan=False)
    try:
        head, _ = read_definition(text, "pet")
    except NoteError:
        return
    written = write_note(head | {"type": "schema"}, [])
    assert parse_schema_note(parse_note(written, "schema.md").frontmatter) == parse_schema_note(head)
    await exercise(NOTE, written)


TARGETS = {
    "notes": (try_note, [NOTE]),
    "picoschema": (try_schema, [SCHEMA, SCHEMA.split("schema:\n")[1][:150]]),
}


async def fuzz(target: str, seconds: float, seed: int) -> int:
    """Returns how many inputs were tried. The first that fails is printed, and its error raised."""
    attempt, seeds = TARGETS[target]
    chance, stop, runs = random.Random(seed), time.monotonic() + seconds, 0
    while time.monotonic() < stop:
        text, start = mutate(chance, chance.choice(seeds)), time.process_time()
        try:
            await attempt(text)
            assert time.process_time() - start < SLOW_SECONDS * (1 + len(text) / 100_000), "too slow"
        except BaseException:
            print(ascii(text[:1500]), file=sys.stderr)
            raise
        runs += 1
    return runs


if __name__ == "__main__":
    chosen, seconds, seed = [*sys.argv[1:], *["", "120", "1"][len(sys.argv) - 1 :]]
    for name in [chosen] if chosen else TARGETS:
        print(f"{name}: {asyncio.run(fuzz(name, float(seconds), int(seed)))} inputs, no fault")
