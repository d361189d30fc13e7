"""Taking in an export or a folder of notes. What is already there is recognised, and never doubled."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from core.chinese.display import fit
from core.chinese.secrets import find_secrets
from core.model.extraction import Fact
from core.model.limits import MESSAGE_CHARS
from core.model.memory import Memory
from core.model.note import LINKS_TO, Note, NoteError, lookup
from core.model.user import Profile, User
from core.notes import service
from core.notes.archive import Archive, ArchivedNote
from core.notes.bundle import Bundle
from core.notes.gathering import claim, subject_type
from core.notes.markdown import one_line, split_frontmatter
from core.notes.notebook import Notebook, Track, parse_all
from core.notes.paths import Paths, safe_path
from core.recall.calendar import import_calendar
from core.store import calendar, memories, messages, notes, users
from core.store.database import Tx
from core.store.journal import Before
from core.store.notes import StoredNote
from core.triggers.digest import schedule_digest
from core.triggers.people import link_meetings
from core.wording import notes as wording

BATCH = 200
SUMMARY_CHARS = 200

Item = TypeVar("Item")


@dataclass
class Importer:
    """`write` opens a transaction. Each holds one batch, so a running bot is never kept waiting."""

    write: Callable[[], AbstractAsyncContextManager[Tx]]
    user: User
    now: datetime
    track: Track = iter
    added: Counter[str] = field(default_factory=Counter)
    """How many memories, messages, places, notes and events were new or changed."""
    known: int = 0
    broken: list[NoteError] = field(default_factory=list)
    skipped_events: list[str] = field(default_factory=list)
    """Why each unreadable calendar event was left out."""
    before: Before = field(default_factory=Before)
    """What importing notes replaced, for undo."""

    def _batches(self, items: Sequence[Item]) -> Iterator[Sequence[Item]]:
        for start, _ in enumerate(self.track(list(items))):
            if start % BATCH == 0:
                yield items[start : start + BATCH]

    async def take(self, bundle: Bundle) -> None:
        if bundle.archive:
            await self._archive(bundle.archive)
        await self._notes(bundle.notes)
        async with self.write() as tx:
            now = self.now.astimezone(self.user.zone)
            if events := bundle.archive.calendar if bundle.archive else bundle.calendar:
                held = set(await calendar.everything(tx, self.user.id))
                count, self.skipped_events = await import_calendar(tx, self.user, events, now)
                self.added["events"] = len(set(await calendar.everything(tx, self.user.id)) - held)
                self.known += count - self.added["events"]
            await link_meetings(tx, self.user, now)
            await schedule_digest(tx, self.user, now)

    async def _archive(self, archive: Archive) -> None:
        """Add what is missing. Where both have a thing, the user's present one stays as it is."""
        if archive.settings:
            await self._settings(archive.settings)
        ids = await self._memories(archive)
        await self._messages(archive, ids)
        await self._archived_notes(archive.notes, ids)

    async def _settings(self, theirs: Profile) -> None:
        async with self.write() as tx:
            mine = (await users.get(tx, self.user.id)).profile
            untouched = Profile(timezone=mine.timezone)
            changes = {
                name: value for name, value in theirs if getattr(mine, name) == getattr(untouched, name)
            }
            changes["places"] = theirs.places | mine.places
            # Someone who has reminders here already lives in the zone that they are set in.
            if await memories.any_kept(tx, self.user.id):
                del changes["timezone"]
            self.added["places"] += len(changes["places"]) - len(mine.places)
            self.user.profile = mine.model_copy(update=changes)
            await users.save_profile(tx, self.user)

    async def _memories(self, archive: Archive) -> dict[int, int]:
        """Returns each memory's id here by its id in the export."""
        present: dict[tuple[datetime, str], list[Memory]] = {}
        async with self.write() as tx:
            for memory in await memories.everything(tx, self.user.id):
                present.setdefault(_identity(memory), []).append(memory)
        ids = {}
        for batch in self._batches(archive.memories):
            async with self.write() as tx:
                for theirs in batch:
                    if twins := present.get(_identity(theirs)):
                        memory = next((twin for twin in twins if twin.summary == theirs.summary), twins[0])
                        twins.remove(memory)
                        self.known += 1
                    else:
                        memory = Memory.model_validate(vars(theirs) | {"id": 0, "user_id": self.user.id})
                        await memories.save(tx, memory)
                        self.added["memories"] += 1
                    ids[theirs.id] = memory.id
        return ids

    async def _messages(self, archive: Archive, ids: dict[int, int]) -> None:
        async with self.write() as tx:
            present = Counter((m.at, m.kind, m.text) for m in await messages.everything(tx, self.user.id))
        for batch in self._batches(sorted(archive.messages + archive.replies, key=lambda m: m.id)):
            async with self.write() as tx:
                for each in batch:
                    if present[each.at, each.kind, each.text]:
                        present[each.at, each.kind, each.text] -= 1
                        continue
                    about = [ids[old] for old in each.about if old in ids]
                    number = await messages.add(
                        tx, self.user.id, each.kind, each.text, each.at, spoken=each.spoken, about=about
                    )
                    if each.retracted:
                        await messages.set_retracted(tx, self.user.id, number, True)
                    self.added["messages"] += 1

    async def _archived_notes(self, theirs: list[ArchivedNote], ids: dict[int, int]) -> None:
        async with self.write() as tx:
            mine = await notes.everything(tx, self.user.id)
        texts, backed = {note.text for note in mine}, {note.memory_id for note in mine if note.memory_id}
        paths = Paths(note.path for note in mine)
        for batch in self._batches(theirs):
            async with self.write() as tx:
                for each in batch:
                    memory_id = ids.get(each.memory or 0)
                    if memory_id in backed if memory_id else each.text in texts:
                        self.known += 1
                        continue
                    for note in self._parsed([(safe_path(each.path), each.text)]):
                        await notes.put(tx, self.user.id, _stored(paths.claim(note.path), note, memory_id))
                        self.added["notes"] += 1

    def _parsed(self, files: Iterable[tuple[str, str | NoteError]]) -> list[Note]:
        parsed, broken = parse_all(files)
        self.broken += broken
        return parsed

    async def _notes(self, files: Iterable[tuple[str, str | NoteError]]) -> None:
        """Add notes, each in place of the user's note at its path. A broken one is listed and left out."""
        paths = Paths()
        parsed = self._parsed((paths.claim(safe_path(path)), text) for path, text in files)
        # A broken schema must not push out one that works.
        unusable = Notebook(parsed).broken
        self.broken += unusable
        skipped = {error.path for error in unusable}
        incoming = {note.path for note in parsed}
        for batch in self._batches([note for note in parsed if note.path not in skipped]):
            async with self.write() as tx:
                for note in batch:
                    await self._note(tx, note, incoming)

    async def _note(self, tx: Tx, note: Note, incoming: set[str]) -> None:
        old = await notes.get(tx, self.user.id, note.path)
        if old and old.text == note.text:
            self.known += 1
            return
        memory_id = old.memory_id if old else None
        if not note.is_schema:
            memory_id = await self._remember(tx, note, memory_id)
        else:
            for rival in await service.own_schemas(tx, self.user, str(lookup(note.frontmatter, "entity"))):
                if rival.path not in incoming:
                    self.before.notes.setdefault(rival.path, rival.text)
                    await notes.restore(tx, self.user.id, rival.path, None)
        self.before.notes.setdefault(note.path, old.text if old else None)
        await notes.put(tx, self.user.id, _stored(note.path, note, memory_id))
        self.added["notes"] += 1

    async def _remember(self, tx: Tx, note: Note, memory_id: int | None) -> int:
        """The memory through which a note is recalled. It leaves out the facts that were said already."""
        others = [m for m in await memories.about(tx, self.user.id, note.title) if m.id != memory_id]
        key = memories.subject_key(note.title)
        said = {claim(f) for m in others for f in m.current_facts if memories.subject_key(f.subject) == key}
        memory = _memory_of(
            note, [fact for fact in _facts(note) if claim(fact) not in said], self.user, self.now
        )
        old = await memories.get(tx, self.user.id, memory_id) if memory_id else None
        if old:
            memory.id, memory.created_at = old.id, old.created_at
        await memories.save(tx, memory)
        self.before.memories.setdefault(memory.id, old)
        return memory.id


def _identity(memory: Memory) -> tuple[datetime, str]:
    """What stays the same while a memory is moved, ticked off or finished."""
    return memory.created_at, memory.source or memory.summary


def _stored(path: str, note: Note, memory_id: int | None) -> StoredNote:
    return StoredNote(
        path, note.text, memory_id, "" if note.is_schema else memories.subject_key(note.title) or path
    )


def _facts(note: Note) -> list[Fact]:
    common = {"subject": note.title, "subject_type": subject_type(note)}
    rows = [(each.category, each.content, False) for each in note.observations]
    rows += [(each.name, each.target, True) for each in note.relations if each.name != LINKS_TO]
    return [Fact.model_validate(common | {"attribute": a, "value": v, "relation": r}) for a, v, r in rows]


def _memory_of(note: Note, facts: list[Fact], user: User, now: datetime) -> Memory:
    body = split_frontmatter(note.text)[2].strip()[:MESSAGE_CHARS]
    prose = [one_line(line) for line in body.split("\n") if line.strip() and not line.startswith("#")]
    summary = wording.imported(note.title, [f"{fact.attribute} {fact.value}" for fact in facts] or prose)
    # Secrets are found in sentences, which a note's brackets would break up.
    plain = [body, *(f"{note.title}{fact.attribute}是{fact.value[:SUMMARY_CHARS]}" for fact in facts)]
    secrets = list(dict.fromkeys(find_secrets("\n".join(plain))))
    end = SUMMARY_CHARS
    for secret in secrets:  # Half of a secret could not be hidden.
        end = at if 0 <= (at := summary.find(secret, max(0, end - len(secret) + 1))) < end else end
    return Memory(
        user_id=user.id,
        type="knowledge",
        kind="fact" if facts else "note",
        status="kept",
        summary=summary[:end] + "…" * (len(summary) > end),
        display=fit(note.title[:SUMMARY_CHARS]),
        source=f"{note.title}\n{body}",
        entities=[note.title],
        people=[note.title] if subject_type(note) == "人物" else [],
        facts=facts,
        secret=bool(secrets),
        secrets=secrets,
        said_at=now,
        created_at=now,
    )
