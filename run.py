#!/usr/bin/env python3
"""Set Kept up in .venv, from pinned versions, and run it.

python3 run.py [ARGUMENTS]        the `kept` command
python3 run.py test [ARGUMENTS]   the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(requirements: str) -> None:
    """Do nothing when these very requirements are installed already."""
    pinned = b"".join(
        (ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt", requirements)
    )
    fingerprint = hashlib.sha256(pinned + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    print("Setting up .venv; this takes a minute or two, once.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for arguments in ["-r", requirements], ["--no-deps", "-e", "."]:
        subprocess.run(pip + arguments, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)
    stamp.write_text(fingerprint)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Kept needs Python 3.11 or later.")
    testing = arguments[:1] == ["test"]
    try:
        install("requirements-dev.txt" if testing else "requirements.txt")
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Setting up failed: {error}\nDebian and Ubuntu need the package python3-venv.")
    if testing:
        os.chdir(ROOT)
    command = [
        str(PYTHON),
        "-m",
        *(["pytest", "-n", "auto", *arguments[1:]] if testing else ["bot", *arguments]),
    ]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    # Kept takes this process's place, so that signals reach it.
    os.execv(command[0], command)


if __name__ == "__main__":
    main(sys.argv[1:])
