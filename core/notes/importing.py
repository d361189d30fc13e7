"""Taking in an export or a folder of notes. What is already there is recognised, and never doubled."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TypeVar

from core.chinese.display import fit
from core.chinese.secrets import find_secrets
from core.model.errors import KeptError
from core.model.limits import MESSAGE_CHARS
from core.model.memory import Memory
from core.model.note import Note, NoteError, lookup
from core.model.user import Profile, User
from core.notes import service
from core.notes.archive import Archive, ArchivedNote
from core.notes.bundle import Bundle
from core.notes.edits import Edit, weigh
from core.notes.gathering import memory_stamp, note_stamp, subject_type
from core.notes.markdown import one_line, split_frontmatter, stem
from core.notes.notebook import Notebook, Track, parse_all
from core.notes.paths import Paths, safe_path
from core.recall.calendar_import import CalendarFile, read_calendar, store_calendar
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
    """What it has replaced or added, for undo."""
    read: Callable[[], AbstractAsyncContextManager[Tx]] | None = None
    """Opens a reader, so that looking through what is there holds up no writer."""
    replaced: int = 0
    """How many of the notes took the place of an earlier one at their path."""
    unscheduled: list[str] = field(default_factory=list)
    """The paths of the edited notes that show a reminder, which an edit does not change."""
    _exported: set[int] = field(default_factory=set, init=False)

    def _batches(self, items: Sequence[Item]) -> Iterator[Sequence[Item]]:
        for start, _ in enumerate(self.track(list(items))):
            if start % BATCH == 0:
                yield items[start : start + BATCH]

    async def take(self, bundle: Bundle) -> None:
        events = await self._read_events(bundle)
        if bundle.archive:
            await self._archive(bundle.archive)
        await self._notes(bundle.notes)
        async with self.write() as tx:
            now = self.now.astimezone(self.user.zone)
            if events:
                await self._events(tx, events)
            await link_meetings(tx, self.user, now)
            await schedule_digest(tx, self.user, now)

    async def _read_events(self, bundle: Bundle) -> CalendarFile | None:
        text = bundle.archive.calendar if bundle.archive else bundle.calendar
        try:
            return await read_calendar(text, self.user, self.now) if text else None
        except KeptError as error:
            # The rest of an export is worth having without it.
            if not bundle.archive:
                raise
            self.skipped_events = [f"the export's calendar: {error}"]
            return None

    async def _events(self, tx: Tx, file: CalendarFile) -> None:
        old = await calendar.rows(tx, self.user.id)
        await store_calendar(tx, self.user, file)
        new = await calendar.rows(tx, self.user.id)
        old_texts, new_texts = ({row[-1] for row in rows.values()} for rows in (old, new))
        self.skipped_events = file.skipped
        self.added["events"] = len(new_texts - old_texts)
        self.known += len(file.series) - self.added["events"]
        for uid in old.keys() | new.keys() if old_texts != new_texts else ():
            if old.get(uid) != new.get(uid):
                self.before.events.setdefault(uid, old.get(uid))

    async def _archive(self, archive: Archive) -> None:
        """Add what is missing. Where both have a thing, the user's present one stays as it is."""
        if archive.settings:
            await self._settings(archive.settings)
        ids = await self._memories(archive)
        self._exported = set(ids.values())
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
            if self.user.profile != mine:
                self.before.profile = self.before.profile or mine

    async def _memories(self, archive: Archive) -> dict[int, int]:
        """Returns each memory's id here by its id in the export."""
        present: dict[tuple[datetime, str], list[Memory]] = {}
        async with (self.read or self.write)() as tx:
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
                        self.before.memories[memory.id] = None
                    ids[theirs.id] = memory.id
        return ids

    async def _messages(self, archive: Archive, ids: dict[int, int]) -> None:
        async with (self.read or self.write)() as tx:
            present = Counter((m.at, m.kind, m.text) for m in await messages.everything(tx, self.user.id))
        for batch in self._batches(sorted(archive.messages + archive.replies, key=lambda m: m.id)):
            async with self.write() as tx:
                for each in batch:
                    if present[each.at, each.kind, each.text]:
                        present[each.at, each.kind, each.text] -= 1
                        continue
                    about = [ids[old] for old in each.about if old in ids]
                    await messages.add(
                        tx, self.user.id, each.kind, each.text, each.at, spoken=each.spoken, about=about
                    )
                    number = await messages.newest_id(tx)
                    if each.retracted:
                        await messages.set_retracted(tx, self.user.id, number, True)
                    self.added["messages"] += 1
                    self.before.messages.append(number)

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
                        path = paths.claim(note.path)
                        await notes.put(tx, self.user.id, _stored(path, note, memory_id))
                        self.before.notes.setdefault(path, None)
                        self.added["notes"] += 1

    def _parsed(self, files: Iterable[tuple[str, str | NoteError]]) -> list[Note]:
        parsed, broken = parse_all(files)
        self.broken += broken
        return parsed

    async def _notes(self, files: Iterable[tuple[str, str | NoteError]]) -> None:
        """Add notes, each in place of the user's note at its path. A broken one is listed and left out."""
        paths = Paths()
        placed = ((paths.claim(safe_path(path)), text) for path, text in files)
        parsed = await asyncio.to_thread(self._parsed, placed)
        # A broken schema must not push out one that works.
        unusable = Notebook(parsed).broken
        self.broken += unusable
        skipped = {error.path for error in unusable}
        incoming = {note.path for note in parsed}
        news = await self._news([note for note in parsed if note.path not in skipped], incoming)
        for batch in self._batches(news):
            async with self.write() as tx:
                for note in batch:
                    await self._note(tx, note, incoming)

    async def _news(self, found: list[Note], incoming: set[str]) -> list[Note]:
        """Without those that are here word for word, be it at their path or in another folder."""
        if not found:
            return []
        async with (self.read or self.write)() as tx:
            mine = {note.path: note.text for note in await notes.everything(tx, self.user.id)}
            reminders = {memory_stamp(m, self.user.zone) for m in await memories.all_open(tx, self.user.id)}
        elsewhere = {(stem(path), text) for path, text in mine.items() if path not in incoming}
        news = [
            note
            for note in found
            if (
                mine[note.path] != note.text
                if note.path in mine
                else (stem(note.path), note.text) not in elsewhere
            )
        ]
        self.known += len(found) - len(news)
        self.replaced += sum(note.path in mine for note in news)
        self.unscheduled += [note.path for note in news if note_stamp(note) in reminders]
        return news

    async def _note(self, tx: Tx, note: Note, incoming: set[str]) -> None:
        old = await notes.get(tx, self.user.id, note.path)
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
        old = await memories.get(tx, self.user.id, memory_id) if memory_id else None
        edit = await weigh(tx, self.user.id, note, old, self._exported)
        for said, positions in edit.corrected:
            if said.status == "kept":
                await self._retire(tx, said, positions)
            elif said.status == "open" and note.path not in self.unscheduled:
                self.unscheduled.append(note.path)
        memory = _memory_of(note, edit, self.user, self.now)
        if old:
            memory.id, memory.created_at = old.id, old.created_at
        await memories.save(tx, memory)
        self.before.memories.setdefault(memory.id, old)
        return memory.id

    async def _retire(self, tx: Tx, memory: Memory, positions: list[int]) -> None:
        self.before.memories.setdefault(memory.id, memory.model_copy(deep=True))
        memory.retired_facts += positions
        if not memory.current_facts:
            memory.status, memory.closed_at = "replaced", self.now
        await memories.save(tx, memory)


def _identity(memory: Memory) -> tuple[datetime, str]:
    """What stays the same while a memory is moved, ticked off or finished."""
    return memory.created_at, memory.source or memory.summary


def _stored(path: str, note: Note, memory_id: int | None) -> StoredNote:
    return StoredNote(
        path, note.text, memory_id, "" if note.is_schema else memories.subject_key(note.title) or path
    )


def _memory_of(note: Note, edit: Edit, user: User, now: datetime) -> Memory:
    facts = edit.fresh + edit.stale
    body = split_frontmatter(note.text)[2].strip()[:MESSAGE_CHARS]
    prose = [one_line(line) for line in body.split("\n") if line.strip() and not line.startswith("#")]
    summary = wording.imported(
        note.title, [wording.stated(fact.attribute, fact.value) for fact in edit.fresh] or prose
    )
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
        retired_facts=list(range(len(edit.fresh), len(facts))),
        secret=bool(secrets),
        secrets=secrets,
        said_at=now,
        created_at=now,
    )
