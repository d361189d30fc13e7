"""Every benchmark, or those that are named, as a Markdown table. Exits 1 when a figure is over its limit."""

import argparse
import os
import platform
import sqlite3
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path

NAMES = sorted(file.stem.removeprefix("bench_") for file in Path(__file__).parent.glob("bench_*.py"))


def _in_a_new_process(name):
    """No benchmark inherits another's caches or memory."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        return pool.submit(import_module(f"tests.bench.bench_{name}").figures).result()


def _amount(value, unit):
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f} {unit}"


def _row(figure):
    amounts = (_amount(value, figure.unit) for value in (figure.value, figure.baseline))
    ratio = f"{figure.ratio:.2f}×" + ("" if figure.holds else " **over**")
    limit = f"{figure.at_most}×" if figure.at_most else "none"
    return f"| {' | '.join([figure.name, *amounts, ratio, limit, figure.note])} |"


def main():
    parser = argparse.ArgumentParser("python -m tests.bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := sorted(set(names) - set(NAMES)):
        parser.error(f"no benchmark is called {', '.join(unknown)}; choose from {', '.join(NAMES)}")
    for variable in [name for name in os.environ if name.startswith(("KEPT_", "OPENAI_"))]:
        del os.environ[variable]
    os.environ["KEPT_OVERPASS_URL"] = "off"

    print("| Benchmark | Kept | Baseline | Ratio | Limit | Notes |")
    print("| --- | ---: | ---: | ---: | ---: | --- |", flush=True)
    began, sound = time.monotonic(), True
    for name in names:
        try:
            figures = _in_a_new_process(name)
        except Exception:
            traceback.print_exc()
            print(f"| {name} | | | **failed** | | |", flush=True)
            sound = False
        else:
            print(*map(_row, figures), sep="\n", flush=True)
            sound &= all(figure.holds for figure in figures)
    print(
        f"\n{platform.system()} on {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}; {time.monotonic() - began:.0f} s."
    )
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
