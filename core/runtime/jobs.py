"""Running one job, with retries."""

import logging
from collections.abc import Mapping
from datetime import datetime, timedelta

from core.model.events import Event, JobFailed
from core.model.jobs import Job, JobError, JobHandler
from core.store import inbox, jobs
from core.store.database import Database

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120, 600, 3600)


async def run_job(
    db: Database, handlers: Mapping[str, JobHandler], job: Job, now: datetime
) -> inbox.Received | None:
    """Do the work; then, in one transaction, settle the job and post its outcome to the inbox."""
    outcome: Event | None
    wait = None
    try:
        if job.kind not in handlers:
            raise JobError("not configured", final=True)
        outcome = await handlers[job.kind](job, now)
    except Exception as error:
        # An unforeseen error's own text could hold a token or a user's words.
        failure = error if isinstance(error, JobError) else JobError(type(error).__name__)
        log.warning(
            "job failed", extra={"kind": job.kind, "attempt": job.attempts + 1, "reason": str(failure)}
        )
        if not failure.final and job.attempts < len(RETRY_SECONDS):
            wait = timedelta(seconds=max(RETRY_SECONDS[job.attempts], failure.retry_after))
        told = JobFailed(at=now, kind=job.kind, payload=job.payload, reason=str(failure), final=wait is None)
        outcome = told if told.final or not job.attempts else None
    async with db.write() as tx:
        if not await jobs.is_wanted(tx, job):
            return None
        if wait:
            await jobs.postpone(tx, job, now + wait)
        else:
            await jobs.remove(tx, job)
        return await inbox.add(tx, job.user_id, outcome, now) if outcome else None
