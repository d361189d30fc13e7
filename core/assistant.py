"""The one door: an event in, messages out, and `tick` for what the clock brings."""

import logging
import sqlite3
from contextlib import suppress
from datetime import datetime, timedelta

from core.chinese.normalise import normalise
from core.dialogue.dispatch import Reading, command_in, dispatch
from core.dialogue.remembering import as_note
from core.dialogue.requesting import is_request
from core.dialogue.turn import Turn
from core.extraction import Extractor
from core.model.events import Event, Said
from core.model.extraction import Extraction
from core.model.limits import MESSAGE_CHARS
from core.model.memory import Memory
from core.model.outgoing import Outgoing
from core.model.plan import ContextPlan
from core.model.user import Abilities, User
from core.planning import Planner
from core.planning.mixed import split_mixed
from core.planning.router import route, talk_in
from core.planning.unasked import TO_DO, unasked
from core.planning.weighing import MAY_STATE, NOT_A_STATEMENT
from core.recall import Answer, Recall
from core.store import erasure, inbox, memories, messages, outbox, shops, users
from core.store.database import Database, Tx
from core.triggers.digest import schedule_digest, send_digest
from core.triggers.firing import fire
from core.triggers.people import link_changed, link_meetings
from core.wording import answers, general

log = logging.getLogger(__name__)

_BATCH = 50
"""Reminders fired in one transaction: few enough that a reply never waits long for the writer."""
_LINGER = timedelta(days=3)
_READ_AHEAD_CHARS = 60
_PROMPT = "别忘了"
"""It makes a thing to do of whatever follows."""


def read_ahead(user: User, event: Event) -> None:
    """Read a short message by the rules, only so that their caches hold it when its turn comes."""
    if (
        isinstance(event, Said)
        and 0 < len(text := event.text.strip()) <= _READ_AHEAD_CHARS
        and text[0] != "/"
    ):
        said_at = event.at.astimezone(user.zone)
        # Its turn will meet the same fault, and knows what to do about it.
        with suppress(Exception):
            if not route(text, said_at).is_question:
                is_request(text, said_at)


def _is_doubted(plan: ContextPlan, answer: Answer | None) -> bool:
    """Whether the reply should offer to keep the message after all."""
    hits = plan.planner_meta.rule_hits
    if NOT_A_STATEMENT in hits:
        return True
    if answer is None:
        return MAY_STATE in hits and talk_in(plan) == "world"
    return MAY_STATE in hits and (
        not answer.lines or answer.heading in (answers.MAYBE, answers.MAYBE_SEVERAL)
    )


class Assistant:
    """Everything that Kept decides. It is handed the time, and never reads a clock."""

    def __init__(
        self, db: Database, extractor: Extractor, planner: Planner, recall: Recall, abilities: Abilities
    ) -> None:
        self.db = db
        self.extractor = extractor
        self.planner = planner
        self.recall = recall
        self.abilities = abilities

    async def handle(
        self, user_id: int, event: Event, now: datetime, *, inbox_id: int | None = None
    ) -> list[Outgoing]:
        """Answer an event in one transaction.

        One from the inbox is marked handled, and its replies are queued. Otherwise the caller shows the
        replies, and only notifications are queued.
        """
        reading = await self._read(user_id, event, now) if isinstance(event, Said) else Reading()
        async with self.db.write() as tx:
            user = await (users.get(tx, user_id) if inbox_id is None else inbox.claim(tx, inbox_id))
            if user is None:
                return []
            turn = Turn(tx, user, event, now, self.abilities, direct=inbox_id is None)
            await dispatch(turn, reading)
            await self._settle(turn)
            await turn.close(queue_replies=inbox_id is not None)
        if turn.erased:
            await self.db.flush_log()
        return turn.sent

    async def _read(self, user_id: int, said: Said, now: datetime) -> Reading:
        """Plan the text, then answer or extract it. Models are asked here, outside any transaction."""
        command = None if said.sender or said.photo else command_in(said.text)
        forced = bool(command and command[0] == "recall")
        text = command[1] if command else said.text.strip()
        if not text or (command and not forced) or (len(text) > MESSAGE_CHARS and not said.spoken):
            return Reading()
        async with self.db.read() as tx:
            user = await users.get(tx, user_id)
        said_at = said.at.astimezone(user.zone)
        if not said.sender and not said.photo:
            mixed = None if forced else split_mixed(text, said_at)
            asked = mixed.question if mixed else text
            plan = await self.planner.plan(asked, said_at)
            answer = await self.recall.answer(self.db, user, asked, plan, said_at, forced=forced)
            if answer and mixed:
                told = await self.extractor.extract(mixed.statement, said_at, places=user.profile.places)
                return Reading(answer=answer, extraction=told, statement=mixed.statement)
            if answer or (plan.query_type == "general_chat" and not mixed):
                doubted = not forced and _is_doubted(plan, answer)
                return Reading(answer=answer, small_talk=not answer, talk=talk_in(plan), doubted=doubted)
        if is_request(text, said_at):
            return Reading()
        return Reading(extraction=await self._extract(text, said_at, user))

    async def _extract(self, text: str, said_at: datetime, user: User) -> Extraction:
        """Extraction passes over what looks like a question, so one that asks nothing is read again."""
        places = user.profile.places
        found = await self.extractor.extract(text, said_at, places=places)
        if found.memories or not (construction := unasked(normalise(text))):
            return found
        if construction not in TO_DO:
            return as_note(text)
        found = await self.extractor.extract(_PROMPT + text, said_at, places=places)
        for draft in found.memories:
            draft.source = draft.source.removeprefix(_PROMPT)
        understood = found.memories and all(_PROMPT not in draft.summary for draft in found.memories)
        return found if understood else as_note(text)

    async def _settle(self, turn: Turn) -> None:
        """Bring along what depends on the things that the turn changed."""
        if turn.before.profile or turn.before.memories or turn.erased:
            await schedule_digest(turn.tx, turn.user, turn.now)
        if not turn.undoable or turn.erased:
            await link_meetings(turn.tx, turn.user, turn.now)
        elif earlier := [memory for memory in turn.before.memories.values() if memory]:
            current = await memories.get_many(turn.tx, turn.user.id, turn.before.memories)
            await link_changed(turn.tx, turn.user, earlier + current, turn.now)
        if turn.before.memories and self.abilities.embeddings:
            await turn.start_job("embed", {}, key="all")

    async def set_aside(self, received: inbox.Received, now: datetime) -> None:
        """Give up on an event that keeps failing: keep its words, and tell its user."""
        async with self.db.write() as tx:
            await inbox.set_aside(tx, received.id)
            if isinstance(said := received.event, Said):
                await messages.add(tx, received.user_id, "statement", said.text, said.at, ref=said.ref)
            await outbox.post(tx, Outgoing(user_id=received.user_id, text=general.SET_ASIDE), now)

    async def next_due(self) -> datetime | None:
        async with self.db.read() as tx:
            return await memories.next_due(tx)

    async def tick(self, now: datetime) -> int:
        """Fire one batch of what is due into the outbox, reminders before digests. Returns its size."""
        async with self.db.write() as tx:
            due = await memories.due(tx, now, _BATCH)
            owners: dict[int, User] = {}
            for memory in due:
                if memory.user_id not in owners:
                    owners[memory.user_id] = await users.get(tx, memory.user_id)
                await self._fire(tx, owners[memory.user_id], memory, now)
            waking = [] if due else await users.due_for_digest(tx, now, _BATCH // 5)
            for user in waking:
                await self._start_day(tx, user, now)
        return len(due) + len(waking)

    async def _fire(self, tx: Tx, user: User, memory: Memory, now: datetime) -> None:
        """A memory that cannot be fired is shown to its user, and holds up nobody else's."""
        try:
            async with tx.attempt():
                await fire(tx, user, memory, now)
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("a reminder failed", extra={"memory": memory.id})
            for trigger in memory.triggers:
                trigger.fire_at = None
            await memories.save_schedule(tx, memory)
            told = Outgoing(
                user_id=user.id, text=general.failed(memory.summary), hidden=memory.secrets, about=[memory.id]
            )
            await outbox.post(tx, told, now)

    async def _start_day(self, tx: Tx, user: User, clock: datetime) -> None:
        now = clock.astimezone(user.zone)
        await schedule_digest(tx, user, now)
        try:
            async with tx.attempt():
                await link_meetings(tx, user, now)
                await send_digest(tx, user, now)
        except sqlite3.Error:
            raise
        except Exception:
            log.exception("a digest failed", extra={"user": user.id})

    async def tidy(self, now: datetime) -> None:
        """Daily: prune bookkeeping, and take appointments and cycles that are well over off the open list."""
        async with self.db.write() as tx:
            await erasure.prune(tx, now)
            await shops.prune(tx, now)
            for memory in await memories.run_out(tx, now - _LINGER):
                ended = memory.cycle.fired_at if memory.cycle else memory.event_time
                if ended and ended < now - _LINGER and not memory.paused:
                    memory.status, memory.closed_at = "done", ended
                    await memories.save_schedule(tx, memory)
            # For the others, the start of their day links the meetings that have come into view.
            for user in await users.waiting_without_digest(tx):
                await link_meetings(tx, user, now.astimezone(user.zone))
