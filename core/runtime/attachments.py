"""The jobs that fetch a user's recordings and files."""

from base64 import b64encode
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from core.dialogue.attachments import CHANGE, DOWNLOAD, TRANSCRIBE
from core.model.events import Attached, Event, JobDone, Said
from core.model.jobs import Job, JobError, JobHandler
from core.services.speech import Speech, TooLong
from core.store import jobs, recordings
from core.store.database import Database

Fetch = Callable[[str], Awaitable[bytes]]
"""A front end's way to download a file by its id. It raises `JobError`."""


def handlers(db: Database, fetch: Fetch, speech: Speech | None) -> dict[str, JobHandler]:
    return {DOWNLOAD: partial(_download, fetch), TRANSCRIBE: partial(_transcribe, db, fetch, speech)}


async def _download(fetch: Fetch, job: Job, now: datetime) -> Event:
    file = Attached.model_validate(job.payload)
    content = b64encode(await fetch(file.file_id)).decode()
    result = {"name": file.name, "content": content, CHANGE: job.payload.get(CHANGE)}
    return JobDone(at=now, kind=DOWNLOAD, result=result)


async def _transcribe(
    db: Database, fetch: Fetch, speech: Speech | None, job: Job, now: datetime
) -> Event | None:
    if speech is None:
        raise JobError("KEPT_STT_MODEL is not set", final=True)
    voice = Attached.model_validate(job.payload)
    async with db.read() as tx:
        audio = await recordings.get(tx, job.user_id, voice.file_id)
    if audio is None:
        audio = await fetch(voice.file_id)
        async with db.write() as tx:
            if not await jobs.is_wanted(tx, job):
                return None
            await recordings.keep(tx, job.user_id, voice.file_id, audio, now)
    try:
        outcome = _heard(voice, await speech.transcribe(audio, voice.name), now)
    except TooLong:
        outcome = JobDone(at=now, kind=TRANSCRIBE, result={"too_long": True})
    async with db.write() as tx:
        await recordings.discard(tx, job.user_id, voice.file_id)
    return outcome


def _heard(voice: Attached, text: str, now: datetime) -> Event:
    if not any(character.isalnum() for character in text):
        return JobDone(at=now, kind=TRANSCRIBE)
    # 十分钟后 counts from when it was spoken, however long the transcript took.
    return Said(
        at=voice.at, ref=voice.ref, text=text, spoken=True, reply_to=voice.reply_to, sender=voice.sender
    )
