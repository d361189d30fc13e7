"""Saying where one is (到超市了, 出门了), and asking what can be done nearby."""

from datetime import timedelta

from core.chinese.place_phrases import asks_nearby, ends_in_name, names_a_shop, read_report
from core.chinese.shop_names import fits, place_key, shop_called
from core.dialogue.places_session import Session, fetch_missing, open_session, within
from core.dialogue.turn import Turn
from core.model.geo import Point
from core.triggers.place_rules import OVERNIGHT, SAME_OUTING, Alert, Wait, declare
from core.triggers.places import BASES, Errands, saved_name, spot_of
from core.wording import places as wording

NEARBY_METRES = 1000
QUESTION_LASTS = timedelta(minutes=10)


def _waits_at(turn: Turn, errands: Errands, place: str) -> list[Wait] | None:
    """All that waits on a place as the user calls it. None when the words are not known to be a place."""
    name = saved_name(place, turn.user.profile.places)
    shop = shop_called(place, Point(0, 0)) if name not in BASES and names_a_shop(place) else None

    def meant(value: str) -> bool:
        return bool(shop and fits(value, shop)) or ends_in_name(place_key(place), place_key(value))

    waits = [w for w in errands.waits if (w.values == (name,) if w.saved else any(map(meant, w.values)))]
    return waits if name or shop or waits else None


async def said_where(turn: Turn, text: str) -> bool:
    """With more to the message than that, the place still counts, and the rest is read as usual."""
    report = read_report(text)
    if report is None:
        return False
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    known = [(m, waits) for m in report.moves if (waits := _waits_at(turn, errands, m.place)) is not None]
    if not known:
        return False
    alerts = []
    for move, waits in known:
        stays = not move.leaving and all(wait.saved for wait in waits)
        if within(OVERNIGHT if stays else SAME_OUTING, turn.said_at, turn.now):
            alerts += declare(errands.track, waits, turn.said_at, leaving=move.leaving)
    await errands.save()
    if alerts:
        turn.send(await errands.notification(alerts))
    if report.rest == "more" or len(known) < len(report.moves):
        return False
    if not alerts or report.rest == "what_to_do":
        move, waits = known[-1]
        ids = dict.fromkeys(wait.memory_id for wait in waits if wait.leaving == move.leaving)
        due = [errands.memories[id_] for id_ in ids]
        place = saved_name(move.place, turn.user.profile.places) or move.place
        turn.reply(
            wording.due_here(place, [memory.display for memory in due], leaving=move.leaving), about=due
        )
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
