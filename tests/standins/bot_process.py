"""The real `kept run`, in a process of its own, against the Bot API stand-in."""

import os
import subprocess
import sys
from pathlib import Path

from tests.standins.telegram import PATIENCE_SECONDS, TOKEN

KEPT_RUN = (sys.executable, "-m", "bot", "run")


class BotProcess:
    """Use it as a context manager, which kills whatever is still running."""

    def __init__(self, api, folder, command=KEPT_RUN):
        self.api, self.folder, self.command = api, folder, command
        self.data = folder / "data"
        self.processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait()

    @property
    def process(self):
        return self.processes[-1]

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8")

    def launch(self, **variables):
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("KEPT_", "OPENAI_")) and not name.upper().endswith("_PROXY")
        }
        ours = {
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "KEPT_DATA_DIR": str(self.data),
            "KEPT_TELEGRAM_TOKEN": TOKEN,
            "KEPT_TELEGRAM_API_URL": self.api.url,
            "KEPT_ALLOWED_USERS": "*",
            "KEPT_OVERPASS_URL": "off",
        }
        with (self.folder / "log").open("ab") as log:
            options = {"cwd": self.folder, "stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            self.processes.append(subprocess.Popen(self.command, env=inherited | ours | variables, **options))
        return self.process

    def start(self, **variables):
        """Launch it, and wait for its first poll."""
        polls = len(self.api.called("getUpdates"))
        self.launch(**variables)
        try:
            self.api.until(lambda: len(self.api.called("getUpdates")) > polls)
        except AssertionError:
            raise AssertionError(f"it never polled:\n{self.log}") from None

    def exit_status(self):
        return self.process.wait(PATIENCE_SECONDS)
