"""/list and /today."""

from core.chinese.display import split_emoji
from core.dialogue.changes import apply
from core.dialogue.turn import UNDO, Turn
from core.model.change import Change
from core.model.memory import Memory
from core.model.outgoing import Button, Keyboard
from core.store import memories, state
from core.triggers import agenda
from core.triggers.digest import plan_day
from core.wording import lists
from core.wording.memories import label

PAGE = 20
_MOST_TICKS = 40


async def show_list(turn: Turn, _argument: str = "") -> None:
    await turn_page(turn, "0")


async def turn_page(turn: Turn, number: str) -> None:
    entries = agenda.in_order(await memories.all_open(turn.tx, turn.user.id), turn.now)
    undo = [UNDO] if turn.before else []
    if not entries:
        turn.reply(lists.NOTHING_OPEN, [undo], in_place=True)
        return
    pages = -(-len(entries) // PAGE)
    page = max(0, min(int(number), pages - 1))
    entries = entries[page * PAGE : (page + 1) * PAGE]
    shown = [memory for _, memory in entries]
    await state.put(turn.tx, turn.user.id, "listed", [memory.id for memory in shown])
    moves = [(lists.PREVIOUS, page - 1), (lists.NEXT, page + 1)]
    paging = [Button(words, f"list:{to}") for words, to in moves if 0 <= to < pages]
    buttons = [*tick_buttons(shown, f"list-tick:{page}"), paging + undo]
    turn.reply(lists.page(entries, turn.now, page, pages), buttons, about=shown, in_place=True)


def tick_buttons(shown: list[Memory], prefix: str) -> Keyboard:
    """A button for each open thing, or for each item of one that has several."""
    ticks = []
    for memory in shown:
        if memory.status != "open" or memory.kind == "anniversary":
            continue
        items = memory.open_items if len(memory.items) > 1 else []
        ticks += [
            Button(
                f"✓ {label(words, memory, 7)}",
                f"{prefix}:{memory.id}:{memory.items.index(words) if items else ''}",
            )
            for words in items or [split_emoji(memory.display)[0] or memory.summary]
        ]
    return [ticks[at : at + 3] for at in range(0, min(len(ticks), _MOST_TICKS), 3)]


async def tick_off(turn: Turn, memory_id: str, position: str) -> bool:
    """Finish what a tick button names. When there is nothing to finish, say what is the case."""
    memory = await turn.memory(int(memory_id))
    if memory is None:
        raise LookupError(memory_id)
    outcome = await apply(
        turn, memory, Change(verb="finish", items=[memory.items[int(position)]] if position else [])
    )
    if not turn.before or memory.cycle:
        turn.reply(outcome, about=[memory])
    return bool(turn.before)


async def tick(turn: Turn, page: str, memory_id: str, position: str) -> None:
    if await tick_off(turn, memory_id, position):
        await turn_page(turn, page)


async def show_today(turn: Turn, _argument: str = "") -> None:
    plan = await plan_day(turn.tx, turn.user, turn.now)
    turn.reply(plan.text or lists.NOTHING_TODAY, about=plan.memories)
