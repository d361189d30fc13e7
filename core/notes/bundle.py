"""A user's whole vault, as a folder or a zip.

Beside the notes lies a hidden folder with the JSON export and a digest of each note. The export carries
what Markdown cannot, such as triggers; the digests tell the notes that were edited from those that were not.
"""

import codecs
import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from core.model.errors import KeptError
from core.model.note import MAX_NOTE_BYTES, Cause, NoteError
from core.model.textfile import decode
from core.model.user import User
from core.notes import service
from core.notes.archive import Archive, read_archive
from core.notes.markdown import decode_note, stem
from core.notes.notebook import Notebook, Track
from core.notes.paths import Paths
from core.notes.schema_notes import parsed_starters, starters
from core.notes.vault import inside, is_hidden, read_text, vault_files, write_file
from core.store.notes import StoredNote

ARCHIVE = ".kept/export.json"
DIGESTS = ".kept/digests.json"
MAX_UNZIPPED_BYTES = 256 * 1024 * 1024

File = tuple[str, str | NoteError]


class UnknownFile(KeptError):
    """A kind of file that Kept does not import."""


@dataclass
class Bundle:
    """What there is to import: the export if there is one, and the notes that it does not account for."""

    archive: Archive | None
    notes: list[File]
    calendar: str | None = None

    @property
    def is_empty(self) -> bool:
        return not (self.archive or self.notes or self.calendar)


def vault_of(archive: Archive, user: User) -> dict[str, str]:
    """The text of every file, by path."""
    stored = [StoredNote(note.path, note.text, note.memory) for note in archive.notes]
    found, _ = service.gathered(user, stored, archive.memories)
    texts = {note.path: note.text for note in stored} | {each.note.path: each.text() for each in found}
    book = Notebook((each.note for each in found), starters=parsed_starters())
    paths = Paths()
    files = {paths.claim(path): text for path, text in texts.items()}
    for entity, (note, _) in book.schemas.items():
        if texts.get(note.path) != note.text and note in starters() and book.of_type(entity):
            files[paths.claim(note.path)] = note.text
    digests = {path: _digest(text) for path, text in files.items()}
    return files | {ARCHIVE: archive.as_json(), DIGESTS: json.dumps(digests, ensure_ascii=False, indent=0)}


def _digest(text: str) -> str:
    """Line endings and trailing space are left out: editors and Git change them unasked."""
    return hashlib.sha256(text.replace("\r\n", "\n").replace("\r", "\n").strip().encode()).hexdigest()[:24]


def _digests(data: bytes | None) -> dict[str, str]:
    try:
        found = json.loads(decode(data)) if data else {}
    except (ValueError, RecursionError, KeptError):
        found = None
    if not isinstance(found, dict):
        raise KeptError(f"{DIGESTS} is damaged: delete it, and every note counts as edited")
    return found


def _bytes(file: Path) -> bytes | None:
    return file.read_bytes() if file.is_file() else None


def _digest_on_disk(file: Path) -> str | None:
    try:
        return _digest(read_text(file))
    except NoteError:
        return None


def write_folder(folder: Path, files: dict[str, str], track: Track = iter) -> None:
    """Write a vault, or bring an earlier one up to date. A file that Kept did not write is never replaced."""
    if folder.exists() and not folder.is_dir():
        raise KeptError(f"{folder} is not a folder")
    earlier = _digests(_bytes(folder / DIGESTS))
    imported = {_digest(note["text"]) for note in json.loads(files[ARCHIVE])["notes"]}
    for path, text in files.items():
        file = inside(folder, path)
        ours = {earlier.get(path, ""), _digest(text)} if file.exists() and not is_hidden(path) else None
        if ours and (found := _digest_on_disk(file)) not in ours and found not in imported:
            raise KeptError(f"{file} has changes that would be lost: import the folder first, or use another")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in earlier.keys() - files.keys():
        if _digest_on_disk(file := inside(folder, path)) == earlier[path]:
            file.unlink()
    for path in track(list(files)):
        write_file(folder, path, files[path], private=True)


def zipped(files: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        for path, text in files.items():
            packed.writestr(path, text)
    return buffer.getvalue()


def _bundle(export: bytes | None, digests: bytes | None, files: Iterable[File]) -> Bundle:
    if export is None:
        return Bundle(None, list(files))
    try:
        archive = read_archive(decode(export))
    except KeptError as error:
        raise KeptError(f"{ARCHIVE}: {error}") from None
    # By content, not by path: a note that was only moved or renamed is still accounted for.
    written = {str(digest) for digest in _digests(digests).values()}
    return Bundle(
        archive, [(p, text) for p, text in files if not isinstance(text, str) or _digest(text) not in written]
    )


def read_folder(folder: Path, track: Track = iter) -> Bundle:
    return _bundle(_bytes(folder / ARCHIVE), _bytes(folder / DIGESTS), vault_files(folder, track))


def read_file(name: str, content: bytes, limit: int = MAX_UNZIPPED_BYTES) -> Bundle:
    """A zip, a note, a calendar or an export, told apart by content where the name does not say."""
    suffix = name.lower().rpartition(".")[2]
    if suffix == "zip" or (content.startswith(b"PK\3\4") and "." not in name):
        return read_zip(content, limit)
    if suffix in ("md", "markdown"):
        return Bundle(None, [(f"{stem(name)}.md", decode_note(content))])
    encoding = "utf-16" if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    opening = content[:100].decode(encoding, "replace").lstrip().upper()
    if suffix == "ics" or opening.startswith("BEGIN:VCALENDAR"):
        return Bundle(None, [], decode(content))
    if suffix == "json" or opening.startswith("{"):
        return Bundle(read_archive(decode(content)), [])
    raise UnknownFile("not a JSON export, a note, a zip of notes or an .ics calendar")


def read_zip(content: bytes, limit: int = MAX_UNZIPPED_BYTES) -> Bundle:
    """A zipped vault, read in memory: nothing in it is ever written to disk under its own name."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as packed:
            entries = {_entry_name(entry): entry for entry in packed.infolist() if not entry.is_dir()}
            export = min((name for name in entries if name.endswith(ARCHIVE)), key=len, default=ARCHIVE)
            root = export.removesuffix(ARCHIVE)
            own = [entries.get(root + name) for name in (ARCHIVE, DIGESTS)]
            notes = {
                name.removeprefix(root): entries[name]
                for name in sorted(entries)
                if name.lower().endswith(".md")
                and not any(is_hidden(part) for part in name.split("/") if part.strip("."))
            }
            sizes = [min(entry.file_size, MAX_NOTE_BYTES) for entry in notes.values()]
            if sum(sizes) + sum(entry.file_size for entry in own if entry) > limit:
                raise KeptError(f"the zip unpacks to more than {limit // 2**20} MB")
            data = [_read(packed, entry, entry.file_size) if entry else None for entry in own]
            return _bundle(data[0], data[1], _zipped_notes(packed, notes))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise KeptError("not a zip that can be read: it is damaged, or has a password") from None


def _read(packed: zipfile.ZipFile, entry: zipfile.ZipInfo, most: int) -> bytes:
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise KeptError("the zip uses an unusual compression: make it again with the standard one")
    with packed.open(entry) as stream:
        return stream.read(most)


def _zipped_notes(packed: zipfile.ZipFile, entries: dict[str, zipfile.ZipInfo]) -> Iterator[File]:
    for path, entry in entries.items():
        try:
            if entry.file_size > MAX_NOTE_BYTES:
                raise NoteError(Cause.TOO_BIG)
            yield path, decode_note(_read(packed, entry, MAX_NOTE_BYTES))
        except NoteError as error:
            yield path, error


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """Windows and macOS leave names unmarked, in GB18030 and UTF-8, which zipfile takes for CP437."""
    if entry.flag_bits & 0x800 or entry.filename.isascii():
        return entry.filename.replace("\\", "/")
    try:
        return decode(entry.filename.encode("cp437")).replace("\\", "/")
    except (KeptError, UnicodeError):
        return entry.filename
