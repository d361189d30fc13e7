"""Validating a vault, against only reading it and parsing its frontmatter with PyYAML's C loader."""

import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

from tests.bench.figures import Figure

LIMIT = 6

SCHEMA = """---
type: schema
entity: 植物
schema:
  学名: string
  高度?: number, 厘米
  光照(enum): [全日照, 半阴, 耐阴]
  养护?(array): string
  来自?: 商店
settings:
  frontmatter:
    tags?(array): string
---
"""


def write_vault(folder: Path, count: int) -> None:
    chance = random.Random(7)
    (folder / "schema.md").write_text(SCHEMA, "utf-8")
    for number in range(count):
        lines = [
            f"- [学名] Planta {number}",
            f"- [高度] {chance.randrange(5, 200)} (春天量的)",
            f"- [光照] {chance.choice(['全日照', '半阴', '耐阴', '不清楚'])}",
            "- [养护] 土干透再浇 #浇水",
            "- [养护] 冬天搬进屋",
            f"- [价格] {chance.randrange(10, 90)}",
            f"- 来自 [[花市 {number % 40}]]",
            "- [ ] 换盆",
        ]
        head = f"title: 植物 {number}\ntype: 植物\n" + chance.choice(["", "", "tags: [阳台, 绿植]\n"])
        prose = f"摆在 [[植物 {number // 2}]] 旁边。"
        listed = "\n".join(line for line in lines if chance.random() < 0.85)
        file = folder / str(number % 20) / f"植物 {number}.md"
        file.parent.mkdir(exist_ok=True)
        file.write_text(f"---\n{head}---\n\n# 植物 {number}\n\n{prose}\n\n## 记录\n\n{listed}\n", "utf-8")


def _read_frontmatter(folder: Path) -> None:
    for file in folder.rglob("*.md"):
        yaml.load(file.read_text("utf-8").split("---\n", 2)[1], yaml.CSafeLoader)


def _validate(folder: Path) -> None:
    command = [sys.executable, "-m", "bot", "schema", "validate", "--vault", str(folder), "--json"]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def _processor_seconds() -> float:
    """This process's and its children's, which other work on the machine disturbs less than the clock."""
    return sum(os.times()[:4])


def measure(count: int = 10_000, rounds: int = 3) -> tuple[float, float]:
    """The best processor seconds of the whole command (start-up and JSON too), and of the baseline."""
    seconds: dict[object, list[float]] = {_validate: [], _read_frontmatter: []}
    with tempfile.TemporaryDirectory() as name:
        write_vault(Path(name), count)
        for _ in range(rounds):
            for work in _validate, _read_frontmatter:
                start = _processor_seconds()
                work(Path(name))
                seconds[work].append(_processor_seconds() - start)
    return min(seconds[_validate]), min(seconds[_read_frontmatter])


def figures():
    return [Figure("validating 10,000 notes", *measure(), "s", LIMIT, "against parsing their frontmatter")]
