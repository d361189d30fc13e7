"""Saved places: naming a position, and /places."""

from datetime import timedelta
from zlib import crc32

from core.chinese.place_phrases import asks_for_places, read_edit, read_naming, read_new_name
from core.chinese.shop_names import place_key, saved_as
from core.dialogue.places_session import Session, open_session, within
from core.dialogue.turn import UNDO, Turn
from core.model.memory import Memory
from core.model.outgoing import Button
from core.model.user import SavedPlace
from core.store import memories, state
from core.triggers.place_track import Fix
from core.triggers.places import BASES, Errands, saved_name
from core.wording import places as wording

MAX_PLACES = 40
"""Each has two buttons in /places, and Telegram shows at most 100."""
PAIRING = timedelta(minutes=30)
"""How far apart a pin and its name may be sent."""
JUST_SENT = timedelta(minutes=3)


def _stored_name(turn: Turn, name: str) -> str:
    key = place_key(name)
    return (
        key if key in BASES else saved_as(name, turn.user.profile.places) or name.removeprefix("我的") or name
    )


async def _waiting_at(turn: Turn) -> dict[str, list[Memory]]:
    saved = turn.user.profile.places
    waiting = await memories.waiting_on_places(turn.tx, turn.user.id)
    return {
        name: [
            m for m in waiting if any(saved_name(t.value, saved) == name for t in m.triggers_of("location"))
        ]
        for name in saved
    }


async def _set_places(turn: Turn, places: dict[str, SavedPlace]) -> None:
    await turn.save_profile(turn.user.profile.model_copy(update={"places": places}))


async def _save(turn: Turn, session: Session, name: str, fix: Fix) -> None:
    places = turn.user.profile.places
    session.name = session.name_at = None
    if name not in places and len(places) >= MAX_PLACES:
        turn.reply(wording.too_many(MAX_PLACES))
        return
    await _set_places(turn, places | {name: SavedPlace(lat=fix.lat, lon=fix.lon)})
    session.named_fix_at = fix.at
    waiting = len((await _waiting_at(turn))[name])
    turn.reply(wording.saved(name, moved=name in places, waiting=waiting), [[UNDO]], in_place=True)


async def said_name(turn: Turn, text: str) -> bool:
    """这里是家: it names the position just sent, or else the next."""
    naming = read_naming(text)
    if naming is None:
        return False
    name = _stored_name(turn, naming.name)
    track = (await Errands.load(turn.tx, turn.user, turn.now)).track
    async with open_session(turn) as session:
        pin = track.pin if track.pin and track.pin.at != session.named_fix_at else None
        if naming.needs_pin and name not in BASES and not (pin and within(JUST_SENT, pin.at, turn.said_at)):
            return False
        fix = next((f for f in (pin, *track.fixes[-1:]) if f and within(PAIRING, f.at, turn.said_at)), None)
        if fix:
            await _save(turn, session, name, fix)
            return True
        session.name, session.name_at = name, turn.said_at
    # Should no pin follow, the words can still be recalled.
    turn.heard_as = "statement"
    buttons = []
    if track.pin and within(PAIRING, track.pin.at, turn.said_at):
        number = await state.stash(turn.tx, turn.user.id, {"place": name}, turn.now)
        buttons.append(Button(wording.USE_LAST_POSITION, f"place-here:{number}:{_stamp(track.pin)}"))
    turn.reply(wording.send_pin(name), [buttons])
    return True


async def name_awaited(turn: Turn, session: Session, fix: Fix) -> bool:
    """Give a position the name that was said just before it."""
    if session.name is None or not within(PAIRING, session.name_at, fix.at):
        return False
    await _save(turn, session, session.name, fix)
    return True


def _stamp(fix: Fix) -> str:
    """Tells a button's pin from a later one, without the button holding a position."""
    return f"{crc32(f'{fix.at.timestamp()},{fix.lat},{fix.lon}'.encode()):x}"


def naming_buttons(turn: Turn, pin: Fix) -> list[Button]:
    unset = [name for name in BASES if name not in turn.user.profile.places]
    return [Button(wording.here_is(name), f"place-here:{name}:{_stamp(pin)}") for name in unset]


async def tap_here(turn: Turn, which: str, stamp: str) -> None:
    stashed = {"place": which} if which in BASES else await state.unstash(turn.tx, turn.user.id, int(which))
    name = stashed.get("place") if isinstance(stashed, dict) else None
    pin = (await Errands.load(turn.tx, turn.user, turn.now)).track.pin
    if not isinstance(name, str) or pin is None or _stamp(pin) != stamp:
        turn.reply(wording.PIN_GONE)
        return
    async with open_session(turn) as session:
        await _save(turn, session, name, pin)


def _tag(name: str) -> str:
    """A name may be too long for a button's data."""
    return f"{crc32(name.encode()):x}"


def _tagged(turn: Turn, tag: str) -> str | None:
    name = next((name for name in turn.user.profile.places if _tag(name) == tag), None)
    if name is None:
        turn.reply(wording.PLACE_GONE)
    return name


async def show_places(turn: Turn, argument: str = "") -> None:
    """/places, and `/places 删除 健身房`."""
    if await _edit(turn, argument, about_places=True):
        return
    counts = {name: len(waiting) for name, waiting in (await _waiting_at(turn)).items()}
    buttons = [
        [
            Button(wording.rename_button(name), f"place-rename:{_tag(name)}"),
            Button(wording.remove_button(name), f"place-remove:{_tag(name)}"),
        ]
        for name in counts
    ]
    turn.reply(wording.listing(counts) if counts else wording.NO_PLACES, buttons)


async def said_edit(turn: Turn, text: str) -> bool:
    if asks_for_places(text):
        await show_places(turn)
        return True
    return await _edit(turn, text)


async def _edit(turn: Turn, text: str, *, about_places: bool = False) -> bool:
    edit = read_edit(text, about_places=about_places)
    if edit is None or (name := saved_as(edit.name, turn.user.profile.places)) is None:
        return False
    await (_rename(turn, name, edit.new_name) if edit.new_name else _remove(turn, name))
    return True


async def tap_remove(turn: Turn, tag: str) -> None:
    if name := _tagged(turn, tag):
        await _remove(turn, name)


async def tap_rename(turn: Turn, tag: str) -> None:
    if name := _tagged(turn, tag):
        await turn.expect("place-name", name=name)
        turn.reply(wording.ask_name(name))


async def answer_name(turn: Turn, text: str, *, name: str) -> bool:
    new_name = read_new_name(text)
    if new_name is None or name not in turn.user.profile.places:
        return False
    await _rename(turn, name, new_name)
    return True


async def _remove(turn: Turn, name: str) -> None:
    waiting = len((await _waiting_at(turn))[name])
    await _set_places(turn, {known: at for known, at in turn.user.profile.places.items() if known != name})
    turn.reply(wording.removed(name, waiting), [[UNDO]])


async def _rename(turn: Turn, old: str, said: str) -> None:
    """What waits on the place follows it."""
    places, new = turn.user.profile.places, _stored_name(turn, said)
    if new in places:
        turn.reply(wording.name_taken(new))
        return
    for memory in (await _waiting_at(turn))[old]:
        for trigger in memory.triggers_of("location"):
            if saved_name(trigger.value, places) == old:
                trigger.value = new
                trigger.label = trigger.label.replace(wording.place_label(old), wording.place_label(new))
        await turn.save(memory)
    await _set_places(turn, {new if name == old else name: at for name, at in places.items()})
    turn.reply(wording.renamed(old, new), [[UNDO]])
