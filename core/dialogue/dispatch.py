"""Deciding what an event is, and handing it to the part that answers it."""

import inspect
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from difflib import SequenceMatcher

from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.dialogue import requesting, routes
from core.dialogue.asking import send_answer
from core.dialogue.remembering import as_note, remember
from core.dialogue.requests import Description, cues
from core.dialogue.turn import Turn
from core.dialogue.undo import revert
from core.extraction import extract
from core.model.events import JobDone, JobFailed, Said, Tapped
from core.model.extraction import Extraction
from core.model.limits import MESSAGE_CHARS
from core.recall import Answer
from core.store import journal, messages, state
from core.wording import confirmations, general, smalltalk

_COMMAND = re.compile(r"/([a-z0-9_]+)(?:@\w+)?(?:\s+|$|(?=[^\x00-\x7f]))")
_WHAT_I_SAID = re.compile(r"^(?:不对|错了|听错了)?[,\s]*(?:我说的是|我是说)[:,\s]*")
_ANSWER_WITHIN = timedelta(days=1)


@dataclass(frozen=True)
class Reading:
    """What was worked out about a text before the transaction, where a model may have been asked."""

    small_talk: bool = False
    answer: Answer | None = None
    extraction: Extraction | None = None


def command_in(text: str) -> tuple[str, str] | None:
    """A command's name and argument, whether typed with a slash or said in words."""
    text = text.strip()
    plain = normalise(text[:80])
    if found := _COMMAND.match(plain):
        return found[1], text[found.end() :].strip()
    bare = cues.bare(plain).removeprefix("帮我")
    return next(
        ((name, "") for name, words in routes.COMMAND_WORDS.items() if re.fullmatch(words, bare)), None
    )


async def dispatch(turn: Turn, reading: Reading) -> None:
    match event := turn.event:
        case Said():
            await _hear(turn, event, reading)
        case Tapped():
            await _press(turn, event)
        case JobDone() | JobFailed():
            if handler := routes.JOB_RESULTS.get(event.kind):
                await handler(turn, event)
        case _:
            await routes.EVENTS[type(event)](turn, event)


async def _press(turn: Turn, tap: Tapped) -> None:
    verb, *arguments = tap.data.split(":")
    try:
        handler = routes.BUTTONS[verb]
        try:
            inspect.signature(handler).bind(turn, *arguments)
        except TypeError:
            raise LookupError(verb) from None
        await handler(turn, *arguments)
    except (LookupError, ValueError, OverflowError):
        # Once something has changed, the fault is Kept's own, and the transaction must fail.
        if turn.before:
            raise
        turn.reply(general.STALE_BUTTON)


async def _hear(turn: Turn, said: Said, reading: Reading) -> None:
    text = said.text.strip()
    if len(text) > MESSAGE_CHARS and not said.spoken:
        turn.reply(general.TOO_LONG)
    elif not text and not said.photo:
        turn.reply(general.EMPTY)
    elif earlier := await _version_before(turn, said):
        await _redo(turn, said, earlier, reading)
    else:
        await _respond(turn, said, text, reading)
    if said.spoken and (first := next((one for one in turn.sent if one.kind == "reply"), None)):
        first.text = f"{confirmations.transcript(text)}\n{first.text}"
        first.hidden += find_secrets(text)


async def _respond(turn: Turn, said: Said, text: str, reading: Reading) -> None:
    own_words = not said.sender and not said.photo
    if own_words and (command := command_in(text)) and not reading.answer:
        name, argument = command
        if name in routes.COMMANDS:
            await routes.COMMANDS[name](turn, argument)
        else:
            turn.reply(general.UNKNOWN_COMMAND)
        return
    zone = turn.user.zone
    if own_words and not text.startswith("/") and await _taken(turn, text):
        return
    # A question changes nothing, however much it sounds like a report: 昨天我干了啥.
    asks_only = text.startswith("/") or (reading.answer and not requesting.is_request(text, turn.said_at))
    if not said.photo and not asks_only and await requesting.handle(turn, text):
        return
    if reading.answer:
        turn.heard_as = "question"
        await send_answer(turn, reading.answer)
    else:
        # An extraction made before the zone moved would be on the old clock.
        await _remember(turn, said, text, reading if zone == turn.user.zone else Reading())


async def _taken(turn: Turn, text: str) -> bool:
    """Whether the text answers Kept's last question, or is one of the set phrases."""
    asked = await state.take(turn.tx, turn.user.id, "expected")
    fresh = asked and turn.now - datetime.fromisoformat(asked["at"]) < _ANSWER_WITHIN
    if fresh and await routes.ANSWERS[asked["topic"]](turn, text, **asked["details"]):
        return True
    for phrase in routes.PHRASES:
        if await phrase(turn, text):
            return True
    return False


async def _remember(turn: Turn, said: Said, text: str, reading: Reading) -> None:
    extraction = reading.extraction or extract(text, turn.said_at, places=turn.user.profile.places)
    mere_assent = (
        len(text) < 10 and not Description.of(text).terms and not extraction.times and text.isalpha()
    )
    if reading.small_talk or mere_assent or not extraction.memories:
        if not said.photo and not said.sender:
            turn.heard_as = "chat" if reading.small_talk else "statement"
            turn.reply(smalltalk.reply(text) if reading.small_talk else general.NOTHING_TO_KEEP)
            return
        extraction = as_note(text or confirmations.PHOTO)
    await remember(turn, extraction)
    if not text:
        turn.sent[-1].text += f"\n{confirmations.PHOTO_HINT}"


async def _version_before(turn: Turn, said: Said) -> messages.Message | None:
    """The message that this one takes the place of: before its edit, or as it was misheard."""
    if said.edited and said.ref:
        return await messages.by_ref(turn.tx, turn.user.id, said.ref)
    replied = await messages.by_ref(turn.tx, turn.user.id, said.reply_to) if said.reply_to else None
    if replied and not replied.from_user:
        replied = await messages.answered_by(turn.tx, turn.user.id, replied)
    if not replied or not replied.spoken or replied.retracted:
        return None
    plain = normalise(said.text)
    alike = SequenceMatcher(None, plain[:200], normalise(replied.text[:200])).ratio() >= 0.5
    return (
        replied
        if _WHAT_I_SAID.match(plain) or (alike and not requesting.is_request(said.text, turn.now))
        else None
    )


async def _redo(turn: Turn, said: Said, earlier: messages.Message, reading: Reading) -> None:
    if said.text == earlier.text:
        turn.heard_as = None
        return
    turn.event = said = said.model_copy(update={"at": earlier.at})
    change = await journal.made_by(turn.tx, turn.user.id, earlier.id)
    removed = (await revert(turn, change)).removed if change else []
    await messages.set_retracted(turn.tx, turn.user.id, earlier.id, True)
    turn.before.retracted.append(earlier.id)
    opening = _WHAT_I_SAID.match(normalise(said.text))
    text = said.text[opening.end() if opening else 0 :].strip()
    await _respond(turn, said, text, reading if said.edited else Reading(answer=reading.answer))
    # Mending a typo in a reminder that has already arrived does not make it arrive again.
    arrived = {trigger.value for old in removed for trigger in old.triggers_of("time") if trigger.fired_at}
    for memory_id in list(turn.before.memories) if arrived else []:
        if memory := await turn.memory(memory_id):
            for trigger in memory.triggers_of("time"):
                if trigger.value in arrived:
                    trigger.fire_at, trigger.fired_at = None, trigger.fire_at
            await turn.save(memory)
