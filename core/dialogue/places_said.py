"""Saying where one is (到超市了, 出门了), and asking what can be done nearby."""

from datetime import timedelta

from core.chinese.normalise import normalise
from core.chinese.place_phrases import asks_nearby, names_a_shop, read_move
from core.chinese.shop_names import fits, shop_called
from core.dialogue.places_session import Session, fetch_missing, open_session, within
from core.dialogue.turn import Turn
from core.model.geo import Point
from core.triggers.place_rules import OVERNIGHT, SAME_OUTING, Alert, declare
from core.triggers.places import BASES, Errands, saved_name, spot_of
from core.wording import places as wording

NEARBY_METRES = 1000
QUESTION_LASTS = timedelta(minutes=10)


async def said_where(turn: Turn, text: str) -> bool:
    move = read_move(text)
    if move is None:
        return False
    name = saved_name(move.place, turn.user.profile.places)
    is_shop = name not in BASES and names_a_shop(move.place)
    shop = shop_called(move.place, Point(0, 0))
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    waits = [
        wait
        for wait in errands.waits
        if (wait.saved and wait.values == (name,))
        or (
            not wait.saved
            and any(fits(v, shop) if is_shop else normalise(v) == move.place for v in wait.values)
        )
    ]
    if not (name or is_shop or waits):
        return False
    current = within(OVERNIGHT if name and not move.leaving else SAME_OUTING, turn.said_at, turn.now)
    alerts = declare(errands.track, waits, turn.said_at, leaving=move.leaving) if current else []
    await errands.save()
    if alerts:
        turn.send(await errands.notification(alerts))
    if move.rest == "more":
        return False
    if not alerts or move.rest == "what_to_do":
        ids = dict.fromkeys(wait.memory_id for wait in waits if wait.leaving == move.leaving)
        due = [errands.memories[id_] for id_ in ids]
        things = [memory.display for memory in due]
        turn.reply(wording.due_here(name or move.place, things, leaving=move.leaving), about=due)
    return True


async def asked_nearby(turn: Turn, text: str) -> bool:
    if not asks_nearby(text):
        return False
    turn.heard_as = "question"
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    if not errands.waits:
        turn.reply(wording.NOTHING_WAITS)
        return True
    async with open_session(turn) as session:
        session.nearby_at = turn.now
        if not await answer_awaited(turn, session, errands):
            turn.reply(wording.LOOKING if errands.track.latest else wording.NO_POSITION)
    return True


async def answer_awaited(turn: Turn, session: Session, errands: Errands) -> bool:
    """Answer an open question about what is nearby, once the position and the shops are known."""
    fix = errands.track.latest
    if fix is None or not within(QUESTION_LASTS, session.nearby_at, turn.now):
        return False
    missing = await fetch_missing(turn, session, errands, fix)
    if missing and not session.map_down:
        return False
    session.nearby_at = None
    options = [
        Alert(wait.memory_id, place, place.metres_from(fix))
        for wait, places in await errands.places_near(fix, NEARBY_METRES)
        for place in places
    ]
    nearest: dict[int, Alert] = {}
    for option in sorted(options, key=lambda option: option.metres):
        if option.metres <= NEARBY_METRES:
            nearest.setdefault(option.memory_id, option)
    lines = [
        wording.thing_at(errands.memories[id_].display, place.name, metres)
        for id_, place, metres in nearest.values()
        if place
    ]
    text = wording.nearby(lines, len(errands.memories) - len(lines), turn.now - fix.at)
    reply = turn.reply(
        text + f"\n{wording.MAP_INCOMPLETE}" * bool(missing), about=[errands.memories[id_] for id_ in nearest]
    )
    reply.spot = spot_of(list(nearest.values())) if nearest else None
    return True
