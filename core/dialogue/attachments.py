"""Recordings and files. A job fetches each; what it finds comes back as an event."""

from base64 import b64decode

from core.dialogue import files
from core.dialogue.turn import Turn
from core.model.events import Attached, JobDone, JobFailed, Said
from core.model.limits import FILE_BYTES, RECORDING_SECONDS
from core.model.outgoing import Button
from core.store import inbox, journal, state
from core.wording import attachments as wording

TRANSCRIBE = "transcribe"
DOWNLOAD = "download"
CHANGE = "change"
"""The key under which a download carries its import's place in the journal. Older ones have none."""


async def receive(turn: Turn, event: Attached) -> None:
    if event.caption.strip():
        caption = Said(
            at=event.at, ref=event.ref, text=event.caption, reply_to=event.reply_to, sender=event.sender
        )
        await inbox.add(turn.tx, turn.user.id, caption, turn.now)
    if refusal := _refusal(turn, event):
        turn.reply(refusal)
    else:
        await _fetch(turn, event)


async def transcribed(turn: Turn, outcome: JobDone | JobFailed) -> None:
    """Words come back as `Said`, so this hears only of silence and of failure."""
    if isinstance(outcome, JobFailed):
        await _tell_failure(turn, outcome)
    else:
        turn.reply(wording.RECORDING_TOO_LONG if outcome.result.get("too_long") else wording.NOTHING_HEARD)


async def downloaded(turn: Turn, outcome: JobDone | JobFailed) -> None:
    change_id = (outcome.payload if isinstance(outcome, JobFailed) else outcome.result).get(CHANGE)
    if change_id and not await journal.stands(turn.tx, turn.user.id, change_id):
        return
    if isinstance(outcome, JobDone):
        content = b64decode(outcome.result["content"])
        await files.receive(turn, outcome.result["name"], content, change_id or await files.begin(turn))
        return
    if change_id and outcome.final:
        await journal.remove(turn.tx, turn.user.id, change_id)
    await _tell_failure(turn, outcome)


async def retry(turn: Turn, *args: str) -> None:
    [number] = map(int, args)
    match await state.unstash(turn.tx, turn.user.id, number):
        case {"event": "attached"} as attached:
            await state.take_stashed(turn.tx, turn.user.id, number)
            await _fetch(turn, Attached.model_validate(attached))
            turn.reply(wording.RETRYING, in_place=True)
        case _:
            turn.reply(wording.RETRY_GONE)


def _refusal(turn: Turn, event: Attached) -> str | None:
    if event.media == "other":
        return wording.CAPTION_ONLY if event.caption.strip() else wording.NOT_UNDERSTOOD
    if event.media == "document":
        return wording.FILE_TOO_BIG if event.size > FILE_BYTES else None
    if not turn.abilities.voice:
        return wording.VOICE_OFF
    return (
        wording.RECORDING_TOO_LONG if event.size > FILE_BYTES or event.seconds > RECORDING_SECONDS else None
    )


async def _fetch(turn: Turn, event: Attached) -> None:
    payload = event.model_dump(mode="json")
    if event.media == "audio":
        await turn.start_job(TRANSCRIBE, payload)
    else:
        await turn.start_job(DOWNLOAD, payload | {CHANGE: await files.begin(turn)})


async def _tell_failure(turn: Turn, failure: JobFailed) -> None:
    text = wording.failed(spoken=failure.kind == TRANSCRIBE, final=failure.final, reason=failure.reason)
    buttons = []
    if failure.final:
        number = await state.stash(turn.tx, turn.user.id, failure.payload, turn.now)
        buttons = [[Button(wording.RETRY, f"refetch:{number}")]]
    turn.reply(text, buttons)
