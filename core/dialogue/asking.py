"""Sending an answer, with the buttons that page it and explain it."""

from core.dialogue.turn import Turn
from core.model.answer import Answer, Line
from core.model.events import Tapped
from core.model.outgoing import Button, Outgoing
from core.recall import LAST_QUESTION
from core.store import state
from core.wording import answers

_PAGE_LINES = 25
_PAGE_CHARS = 1500


async def send_answer(turn: Turn, answer: Answer) -> None:
    turn.heard_as = "question"
    if not answer.question:
        turn.reply(answer.heading)
        return
    number = await state.stash(turn.tx, turn.user.id, {"answer": answer.model_dump(mode="json")}, turn.now)
    await state.put(turn.tx, turn.user.id, LAST_QUESTION, {"answer": number, "at": turn.now.isoformat()})
    message = _send_page(turn, answer, number, 0)
    if len(answer.lines) <= 3:
        message.photo = next((line.photo for line in answer.lines if line.photo), None)


async def turn_page(turn: Turn, number: str, page: str) -> None:
    if answer := await _stashed(turn, number):
        message = _send_page(turn, answer, int(number), int(page))
        message.edits = turn.event.ref if isinstance(turn.event, Tapped) else None


async def explain(turn: Turn, number: str, page: str) -> None:
    if answer := await _stashed(turn, number):
        lines = _page(_pages(answer), int(page))
        _send(turn, answers.why(answer, lines, turn.now), lines)


async def show_near(turn: Turn, number: str) -> None:
    if answer := await _stashed(turn, number):
        _send(turn, answers.page(answers.NEAR_HEADING, answer.near, 0, 1), answer.near)


async def _stashed(turn: Turn, number: str) -> Answer | None:
    stashed = await state.unstash(turn.tx, turn.user.id, int(number)) if len(number) < 18 else None
    if isinstance(stashed, dict) and "answer" in stashed:
        return Answer.model_validate(stashed["answer"])
    turn.reply(answers.EXPIRED)
    return None


def _pages(answer: Answer) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    for line in answer.lines:
        if len(pages[-1]) == _PAGE_LINES or sum(len(one.text) for one in pages[-1]) > _PAGE_CHARS:
            pages.append([])
        pages[-1].append(line)
    return pages


def _page(pages: list[list[Line]], page: int) -> list[Line]:
    if not 0 <= page < len(pages):
        raise ValueError("no such page")
    return pages[page]


def _send_page(turn: Turn, answer: Answer, number: int, page: int) -> Outgoing:
    pages = _pages(answer)
    lines = _page(pages, page)
    message = _send(turn, answers.page(answer.heading, lines, page, len(pages)), lines)
    steps = ((answers.PREVIOUS, page - 1), (answers.NEXT, page + 1))
    message.buttons = [
        [
            *(Button(label, f"answer:{number}:{to}") for label, to in steps if 0 <= to < len(pages)),
            *([Button(answers.NEAR, f"near:{number}")] if answer.near else []),
            Button(answers.WHY, f"why:{number}:{page}"),
        ]
    ]
    return message


def _send(turn: Turn, text: str, lines: list[Line]) -> Outgoing:
    return turn.send(
        Outgoing(
            user_id=turn.user.id,
            text=text,
            hidden=list(dict.fromkeys(secret for line in lines for secret in line.hidden)),
            about=list(dict.fromkeys(id_ for line in lines for id_ in line.about)),
        )
    )
