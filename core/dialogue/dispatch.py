"""Deciding what an event is, and handing it to the part that answers it."""

import inspect
import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from core.chinese.normalise import normalise
from core.chinese.secrets import find_secrets
from core.dialogue import editing, following, keeping, requesting, routes, second_readings
from core.dialogue.asking import send_answer
from core.dialogue.remembering import as_note, remember
from core.dialogue.requests import Description, cues
from core.dialogue.turn import Turn
from core.extraction import extract
from core.model.events import JobDone, JobFailed, Said, Tapped
from core.model.extraction import Extraction
from core.model.limits import MESSAGE_CHARS
from core.recall import Answer
from core.store import state
from core.wording import confirmations, general, smalltalk

_COMMAND = re.compile(r"/([a-z0-9_]+)(?:@\w+)?(?:\s+|$|(?=[^\x00-\x7f]))")
_ANSWER_WITHIN = timedelta(days=1)
_COURTESIES = ("greeting", "farewell", "goodnight", "thanks", "assent", "laughter", "praise", "blessing")


@dataclass(frozen=True)
class Reading:
    """What was worked out about a text before the transaction, where a model may have been asked."""

    small_talk: bool = False
    answer: Answer | None = None
    extraction: Extraction | None = None
    statement: str = ""
    """What the text tells besides the question that `answer` answers."""
    talk: str | None = None
    """The kind of small talk."""
    doubted: bool = False
    """It has the form of a statement, and only the classifier took it for something else."""


def command_in(text: str) -> tuple[str, str] | None:
    """A command's name and argument, whether typed with a slash or said in words."""
    text = text.strip()
    plain = normalise(text[:80])
    if found := _COMMAND.match(plain):
        return found[1], text[found.end() :].strip()
    bare = cues.bare(plain).removeprefix("帮我")
    return next(((name, "") for name, words in routes.COMMAND_WORDS.items() if words.fullmatch(bare)), None)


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
    elif await editing.is_no_edit(turn, said, earlier := await editing.version_before(turn, said)):
        turn.heard_as = None
    elif earlier:
        text = await editing.take_back(turn, said, earlier)
        # A correction was read as of now, and counts from when its recording was sent.
        undated = Reading(answer=reading.answer, statement=reading.statement)
        await _respond(turn, said, text, reading if said.edited else undated)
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
    if reading.answer and reading.statement:
        await _respond(turn, said, reading.statement, Reading(extraction=reading.extraction))
        heard_as = turn.heard_as
        await send_answer(turn, reading.answer)
        turn.heard_as = heard_as
        return
    zone = turn.user.zone
    if own_words and not text.startswith("/") and await _taken(turn, text):
        return
    # A question changes nothing, however much it sounds like a report: 昨天我干了啥.
    asks_only = text.startswith("/") or (reading.answer and not _may_ask_for_a_change(text, turn.said_at))
    chatty = reading.small_talk and reading.talk in _COURTESIES
    # 我先撤了 takes leave, and withdraws nothing.
    leaving = reading.doubted and reading.talk == "farewell"
    if not (said.photo or asks_only or leaving) and await requesting.handle(turn, text, chatty=chatty):
        return
    if reading.answer:
        turn.heard_as = "question"
        await send_answer(turn, reading.answer)
        if reading.doubted:
            await keeping.offer(turn, text)
    else:
        # An extraction made before the zone moved would be on the old clock.
        await _remember(turn, said, text, reading if zone == turn.user.zone else Reading())


def _may_ask_for_a_change(text: str, now: datetime) -> bool:
    return requesting.is_request(text, now) or requesting.settles_on_a_time(text, now)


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
    whole = text if said.sender or reading.small_talk else await following.filled_in(turn, text)
    extraction = reading.extraction if whole == text else None
    extraction = extraction or extract(whole, turn.said_at, places=turn.user.profile.places)
    mere_assent = (
        len(text) < 10 and not Description.of(text).terms and not extraction.times and text.isalpha()
    )
    if reading.small_talk or mere_assent or not extraction.memories:
        if not said.photo and not said.sender:
            turn.heard_as = "chat" if reading.small_talk and not _tells_something(text) else "statement"
            turn.reply(smalltalk.reply(text, reading.talk) if reading.small_talk else general.NOTHING_TO_KEEP)
            if reading.doubted and reading.talk not in _COURTESIES:
                await keeping.offer(turn, text)
            return
        extraction = as_note(text or confirmations.PHOTO)
    await remember(turn, extraction)
    if not said.sender and not said.photo:
        await second_readings.offer(turn, text, extraction)
    if not text:
        turn.sent[-1].text += f"\n{confirmations.PHOTO_HINT}"


def _tells_something(text: str) -> bool:
    """Small talk that has words of substance can be recalled, in case it was meant to be."""
    things = [term for term in Description.of(text).terms if term.is_thing]
    return len(things) > 1 and not cues.QUESTION.within(normalise(text))
