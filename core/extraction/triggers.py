"""The places and people that bring a need back."""

from core.chinese.lexicon import brand_named, errand_kinds, find_places, guess_good, place_kinds
from core.extraction import encounters, shopping, syntax
from core.extraction.anchors import Anchor
from core.extraction.need import Need
from core.extraction.phrase import Phrase
from core.extraction.reading import Act, Reading
from core.extraction.vocabulary import Cue
from core.model.extraction import TriggerSpec
from core.wording import labels

_TAKING = Cue("[带捎拎买](?![上着去他她我了])")
_BELONGINGS = Cue("<belongings>")
_VISITING = Cue("见|看望|探望|拜访|去看|去.{1,6}家|做客|吃饭|聚|回.{0,2}家")
_HANDING_OVER = Cue("(?:还给?|告诉|问问?|跟)[他她]")
_PARCEL = Cue("<locker>|<parcel>(?!的?<about_parcels>)")
_NO_CASH = Cue("(?:现金|零钱).{0,4}<run_out>|没有?(?:现金|零钱)了")


def place_triggers(need: Need) -> list[TriggerSpec]:
    """The place that was named, or else those that the need implies.

    A clock time is occasion enough, so then only a shop said as the occasion (路过…) counts.
    """
    when, place = need.when, need.place
    if need.act is Act.APPOINTMENT or (need.act is Act.WISH and not (place and place.kinds)):
        return []
    if place and place.occasion and (place.kinds or not (when and when.has_clock)):
        return [_at(place)]
    if need.act is Act.WISH or (when and (when.has_clock or when.cycle)):
        return []
    if place and (place.kinds or not when):
        return [_at(place)]
    if shopping.is_online(need.text):
        return []
    if kinds := shopping.shops_for(need.items):
        return _near(kinds)
    kinds = _where_it_waits(need) or errand_places(need.text)
    waits = when is None or when.vague or kinds == ("express_pickup",)
    return _near(kinds) if waits and not need.person else []


def errand_places(plain: str) -> tuple[str, ...]:
    """Where an errand gets done, whether it is said outright (取快递) or only implied (没现金了)."""
    if _NO_CASH.within(plain):
        return ("bank",)
    return errand_kinds(plain) or (
        ("express_pickup",) if _PARCEL.within(plain) and "上门" not in plain else ()
    )


def _where_it_waits(need: Need) -> tuple[str, ...]:
    """照片还在邮局放着."""
    text = need.text
    return next(
        ((place.kind,) for at, _, place in find_places(text) if text.endswith(("在", "到"), 0, at)), ()
    )


def _at(place: Anchor) -> TriggerSpec:
    brand = brand_named(place.value)
    name = brand.label if brand else place.name
    label = labels.place(name, nearby=bool(place.kinds), leaving=place.leaving)
    return TriggerSpec(
        type="location", value=place.value, confidence=0.95, label=label, leaving=place.leaving
    )


def _near(kinds: tuple[str, ...]) -> list[TriggerSpec]:
    return [
        TriggerSpec(
            type="location",
            value=kind,
            confidence=0.7 if rank else 0.85,
            label=labels.place(place_kinds()[kind].label, nearby=True),
        )
        for rank, kind in enumerate(kinds)
    ]


def person_awaited(need: Need) -> str | None:
    """Whom the need waits for. One with a time of its own waits for nobody."""
    if need.when and not need.when.vague:
        return None
    if (person := need.person) and (person.occasion or not need.place):
        return person.name
    if any(map(_is_in_person, need.doing)):
        return next((r.body.typed[slice(*r.body.people[0])] for r in need.near if r.body.people), None)
    return None


def _is_in_person(reading: Reading) -> bool:
    return bool(encounters.meeting_unnamed(reading.body) or _HANDING_OVER.match(reading.deed.plain))


def person_trigger(name: str, *, prepare: bool) -> TriggerSpec:
    """With `prepare`, it arms a notice for the day before, once the meeting has a date."""
    label = labels.person(name, day_before=prepare)
    return TriggerSpec(type="person", value=name, label=label, role="prepare" if prepare else "due")


def things_to_get(need: Need) -> list[shopping.Item]:
    """What is to be taken to someone and has to be got first: 桂花糕, but not one's own 电脑."""
    if not any(_TAKING.within(r.body.plain) for r in need.near):
        return []
    visiting = any(r.body.people and _VISITING.within(r.body.plain) for r in need.near)
    if not (visiting or (need.person and (need.person.occasion or not need.when))) or any(
        r.timed_request for r in need.near
    ):
        return []
    found = (
        _gifts(r.body[:60], verb.start()) for r in need.near for verb in _TAKING.finditer(r.body.plain[:60])
    )
    return next(filter(None, found), [])


def _gifts(body: Phrase, at: int) -> list[shopping.Item]:
    rest = body[at + 1 :]
    someone = any(start == 0 for start, _ in rest.people) and not guess_good(rest.plain)
    if someone or "把" in body.plain[:at] or syntax.is_appointment(rest):
        return []
    items = (item for item in shopping.items_in(rest) if not _BELONGINGS.within(item.name.plain))
    return [item for item in items if item.good or len(item.described) < len(rest)]
