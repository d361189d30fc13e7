"""The instance lock: one process at a time fires and delivers a data folder's reminders."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from core.model.errors import KeptError

FILE_NAME = "kept.lock"


@contextmanager
def if_free(folder: Path) -> Iterator[bool]:
    """Hold the lock unless another process does, and say which. The system frees it if we die."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / FILE_NAME, mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        taken = False
    else:
        taken = True
    try:
        yield taken
    finally:
        lock.release()


@contextmanager
def held(folder: Path) -> Iterator[None]:
    """Hold the lock, or refuse to go on."""
    with if_free(folder) as taken:
        if not taken:
            raise KeptError(
                f"Kept is already running on {folder} (as `kept run` or `kept chat`). "
                "Stop that one first, or set another KEPT_DATA_DIR."
            )
        yield
