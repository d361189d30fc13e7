"""Locations as they come in, and the jobs that they start."""

import asyncio
from collections.abc import Iterable
from datetime import timedelta

from core.dialogue import places_said, places_saved
from core.dialogue.places_session import Session, fetch_missing, open_session, within
from core.dialogue.turn import Turn
from core.dialogue.zones import offer_zone
from core.model.events import JobDone, JobFailed, Located, StoppedSharing
from core.model.geo import Point, distance
from core.model.memory import Memory
from core.services.maps import service_at
from core.store import jobs, shops
from core.triggers.place_jobs import LOOK_AGAIN
from core.triggers.place_rules import LONG_BEHIND
from core.triggers.place_track import USUAL_ACCURACY, VAGUE_METRES, Fix
from core.triggers.place_zones import other_zone
from core.triggers.places import BASES, Errands, saved_name
from core.wording import places as wording

CLOCK_SKEW = timedelta(minutes=5)
NEW_SHARING = timedelta(minutes=15)
"""Two devices that share at once take turns, and neither turn is a new start."""
NEW_UNNAMED_SHARING = timedelta(hours=8)
ZONE_RECHECK_METRES = 50_000


async def sharing_hint(turn: Turn, memories: Iterable[Memory]) -> str | None:
    """Lines for a confirmation, each said once: that a place is not set, and how to share a location."""
    saved = turn.user.profile.places
    names = [saved_name(t.value, saved) for memory in memories for t in memory.triggers_of("location")]
    if not names:
        return None
    hints = {name: wording.not_set(name) for name in BASES if name in names and name not in saved}
    hints["sharing"] = wording.HOW_TO_SHARE
    async with open_session(turn) as session:
        return "\n".join(hint for topic, hint in hints.items() if session.first_time(topic)) or None


async def located(turn: Turn, event: Located) -> None:
    fix = Fix(
        # A fix from the future would make all that follow it look late.
        at=event.at if event.at <= turn.now + CLOCK_SKEW else turn.now,
        lat=event.lat,
        lon=event.lon,
        accuracy=event.accuracy or USUAL_ACCURACY * event.live,
        live=event.live,
        title=event.title,
    )
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    async with open_session(turn) as session:
        started = event.live and _note_sharing(session, event.ref, fix)
        if started:
            errands.track.start(fix.at)
        usable = errands.track.record(fix)
        named = usable and (started or not fix.live) and await places_saved.name_awaited(turn, session, fix)
        if usable and not named:
            await _judge(turn, errands)
            # Tiles that are driven through, or long behind, are not worth a query.
            if errands.track.pace != "fast" and within(LONG_BEHIND, fix.at, turn.now):
                await fetch_missing(turn, session, errands, fix)
            await places_said.answer_awaited(turn, session, errands)
        await errands.save()
        if started or not fix.live:
            await _acknowledge(turn, session, fix)
        if not named:
            await _check_zone(turn, session, fix)


def _note_sharing(session: Session, ref: str | None, fix: Fix) -> bool:
    """Whether this live update is the first of a sharing."""
    last = session.shared_at
    pause = NEW_UNNAMED_SHARING if ref is None else NEW_SHARING
    started = last is None or ((ref is None or ref != session.sharing_ref) and fix.at - last > pause)
    session.sharing_ref, session.shared_at = ref, max(fix.at, last or fix.at)
    session.first_time("sharing")
    return started


async def _acknowledge(turn: Turn, session: Session, fix: Fix) -> None:
    """At most one reply. The first also says what the map service learns."""
    reply = next((message for message in turn.sent if message.kind == "reply"), None)
    source = service_at(fix, turn.abilities.maps)
    source = source or ("imported" if await shops.any_imported(turn.tx) else "none")
    first = session.first_time(f"map:{source}")
    if reply is None and fix.live:
        reply = turn.reply(wording.SHARING_STARTED)
    elif reply is None and fix.accuracy > VAGUE_METRES:
        reply = turn.reply(wording.TOO_VAGUE)
    elif reply is None and (first or not turn.sent):
        reply = turn.reply(wording.PIN_RECEIVED, [places_saved.naming_buttons(turn, fix)])
    if reply and first:
        reply.text += "\n" + wording.MAP_NOTES[source]


async def _judge(turn: Turn, errands: Errands, *, settled: bool = False) -> None:
    verdict = await errands.judge(settled=settled)
    if verdict.alerts:
        turn.send(await errands.notification(verdict.alerts))
    if verdict.look_again_at and (fix := errands.track.latest):
        payload = {"fix": fix.at.timestamp()}
        await jobs.add(turn.tx, turn.user.id, LOOK_AGAIN, payload, verdict.look_again_at, key=str(fix.at))


async def _check_zone(turn: Turn, session: Session, fix: Fix) -> None:
    if session.zone_checked and distance(session.zone_checked, fix) < ZONE_RECHECK_METRES:
        return
    session.zone_checked = Point(round(fix.lat, 1), round(fix.lon, 1))
    if name := await asyncio.to_thread(other_zone, fix, turn.user.zone, turn.now):
        await offer_zone(turn, name)


async def stopped_sharing(turn: Turn, event: StoppedSharing) -> None:
    async with open_session(turn) as session:
        # Telegram reports a reaction to an old pin just as it does the end of a sharing.
        if event.ref and event.ref != session.sharing_ref:
            return
        session.sharing_ref = session.shared_at = None
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    errands.track.stop()
    await errands.save()


async def look_again(turn: Turn, event: JobDone | JobFailed) -> None:
    """No newer fix has come, so the user has stayed where the last one put them."""
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    fix = errands.track.latest
    if isinstance(event, JobFailed) or fix is None or fix.at.timestamp() != event.result.get("fix"):
        return
    async with open_session(turn) as session:
        if session.shared_at == fix.at or not fix.live:
            await _judge(turn, errands, settled=True)
            await errands.save()


async def shops_fetched(turn: Turn, event: JobDone | JobFailed) -> None:
    """An area's shops have landed, and the latest fix is judged again; or they could not be had."""
    errands = await Errands.load(turn.tx, turn.user, turn.now)
    async with open_session(turn) as session:
        if isinstance(event, JobDone):
            session.map_down, session.map_gave_up_at = False, None
            await _judge(turn, errands)
            await errands.save()
        else:
            # A service that comes and goes is one outage.
            if not session.map_down and not within(timedelta(days=1), session.map_told_at, turn.now):
                turn.reply(wording.MAP_DOWN)
                session.map_told_at = turn.now
            session.map_down = True
            session.map_gave_up_at = turn.now if event.final else session.map_gave_up_at
        await places_said.answer_awaited(turn, session, errands)
