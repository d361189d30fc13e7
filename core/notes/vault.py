"""A folder of Markdown notes on disk."""

import os
from collections.abc import Iterator
from pathlib import Path

from core.model.errors import KeptError
from core.model.note import MAX_NOTE_BYTES, Cause, NoteError
from core.notes.markdown import decode_note
from core.notes.notebook import Notebook, Track, parse_all


def is_hidden(name: str) -> bool:
    """Obsidian's settings and trash, Git, and what macOS leaves in a zip."""
    return name.startswith(".") or name == "__MACOSX"


def read_vault(folder: Path, track: Track = iter) -> Notebook:
    return Notebook(*parse_all(vault_files(folder, track)))


def vault_files(folder: Path, track: Track = iter) -> Iterator[tuple[str, str | NoteError]]:
    """Each note's relative path, in order, with its text or the reason that it has none."""
    if not folder.is_dir():
        raise KeptError(f"{folder} is not a folder")
    for path, found in track(sorted(_walk(folder), key=lambda entry: entry[0])):
        try:
            yield path, found if isinstance(found, NoteError) else read_text(found)
        except NoteError as error:
            yield path, error


def _walk(folder: Path) -> Iterator[tuple[str, str | NoteError]]:
    pending = [("", str(folder))]
    while pending:
        prefix, directory = pending.pop()
        try:
            with os.scandir(directory) as entries:
                for entry in entries:
                    if is_hidden(entry.name):
                        continue
                    path = prefix + _readable(entry.name)
                    if entry.is_dir(follow_symlinks=False):
                        pending.append((f"{path}/", entry.path))
                    elif path.lower().endswith(".md") and entry.is_file():
                        yield path, entry.path
        except OSError as error:
            yield prefix or ".", NoteError(Cause.UNREADABLE, error.strerror or "")


def _readable(name: str) -> str:
    """A zip made on Chinese Windows unpacks to names in GB18030."""
    try:
        name.encode()
    except UnicodeEncodeError:
        return os.fsencode(name).decode("gb18030", errors="replace")
    return name


def read_text(file: str | Path) -> str:
    """A note's or a schema's text. No more of a file is read than it takes to refuse it."""
    try:
        with open(file, "rb") as stream:  # noqa: PTH123 (a Path for each of 10,000 notes is slow)
            size = os.fstat(stream.fileno()).st_size or MAX_NOTE_BYTES
            return decode_note(stream.read(min(size, MAX_NOTE_BYTES) + 1))
    except OSError as error:
        raise NoteError(Cause.UNREADABLE, error.strerror or "") from None


def inside(folder: Path, path: str) -> Path:
    """Where a relative path lies, provided that no `..` or link leads it out of the folder."""
    file = folder / path
    if not file.resolve().is_relative_to(folder.resolve()):
        raise KeptError(f"{file} leads outside {folder}")
    return file


def write_file(folder: Path, path: str, text: str, *, private: bool = False) -> None:
    """With `private`, what this creates is for its owner's eyes only."""
    file = inside(folder, path)
    try:
        file.parent.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
        if private:
            file.touch(mode=0o600)
        file.write_bytes(text.encode())
    except OSError as error:
        raise KeptError(f"cannot write {file}: {error.strerror}") from None
