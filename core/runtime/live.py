"""The assistant on the real clock."""

from collections.abc import Mapping

from core.assistant import Assistant, read_ahead
from core.model.events import Event
from core.model.jobs import JobHandler
from core.runtime.backups import back_up_daily
from core.runtime.channel import Channel
from core.runtime.clock import Clock, system_clock
from core.runtime.health import Health
from core.runtime.job_loop import JobLoop
from core.runtime.patience import together
from core.runtime.scheduler import Scheduler
from core.runtime.sender import Sender
from core.runtime.workers import Workers
from core.store import faults, inbox
from core.store.database import Tx


class Runtime:
    """Handles the inbox, fires what is due, runs jobs, and delivers the outbox through a channel.

    Run it only while holding `core.runtime.lock`. It takes up whatever reaches those tables: this
    process's writes at once, and another's within a second.
    """

    def __init__(
        self,
        assistant: Assistant,
        jobs: Mapping[str, JobHandler],
        channel: Channel,
        *,
        clock: Clock = system_clock,
    ) -> None:
        self._db, self._clock = assistant.db, clock
        self._backup_days = assistant.abilities.backup_days
        self.health = Health(self._db, clock)
        self._workers = Workers(assistant, clock, channel.limits.from_user)
        self._sender = Sender(self._db, channel, clock, self.health)
        self._scheduler = Scheduler(assistant, clock)
        self._jobs = JobLoop(self._db, jobs, clock, self.health)

    async def receive(self, user_id: int, event: Event) -> None:
        """Store an event. It is handled in its turn, and its replies go through the channel."""
        async with self._db.write() as tx:
            await inbox.add(tx, user_id, event, self._clock())

    async def run(self) -> None:
        """Run until cancelled; sends under way are then finished. Only a damaged database ends it sooner."""
        self._db.after_commit.append(self._wake)
        self._db.read_ahead = read_ahead
        try:
            with faults.damage_explained(self._db.path):
                await self._workers.note_leftovers()
                backups = back_up_daily(self._db.path, self._backup_days, self._clock, self.health)
                loops = self._workers.run(), self._sender.run(), self._scheduler.run(), self._jobs.run()
                await together(*loops, backups)
        finally:
            self._db.after_commit.remove(self._wake)
            self._db.read_ahead = None

    def _wake(self, committed: Tx) -> None:
        self._sender.offer(committed)
        if committed.received:
            # The other loops would only get in the reply's way. Handling the event wakes them.
            self._workers.offer(committed.received)
        else:
            self._scheduler.bell.ring()
            self._jobs.bell.ring()
